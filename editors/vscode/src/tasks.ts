// Building and running, as tasks: they start pasj with no shell, and keep its terminal open.
import { execFile } from "node:child_process";
import * as path from "node:path";
import * as vscode from "vscode";
import { getExecutablePath } from "./executable";
import { showError } from "./messages";

export interface PasjTaskDefinition extends vscode.TaskDefinition {
  command: "build" | "run";
  file?: string;
}

function createTask(
  pasj: string,
  definition: PasjTaskDefinition,
  scope: vscode.Task["scope"],
  workingDirectory?: string,
): vscode.Task {
  const file = definition.file ?? "${file}";
  const task = new vscode.Task(
    definition,
    scope ?? vscode.TaskScope.Workspace,
    definition.command,
    "pasj",
    new vscode.ProcessExecution(pasj, [definition.command, file], { cwd: workingDirectory }),
    // The server reports the errors of an open file's program, and clears them once fixed.
    workingDirectory === undefined && definition.file !== undefined ? "$pasj" : [],
  );
  if (definition.command === "build") task.group = vscode.TaskGroup.Build;
  task.presentationOptions = { clear: true, echo: false, focus: definition.command === "run" };
  return task;
}

export function createTaskProvider(context: vscode.ExtensionContext): vscode.TaskProvider {
  const buildTask: PasjTaskDefinition = { type: "pasj", command: "build" };
  return {
    provideTasks: () => [
      createTask(getExecutablePath(context), buildTask, vscode.TaskScope.Workspace),
    ],
    resolveTask: (task) =>
      createTask(getExecutablePath(context), task.definition as PasjTaskDefinition, task.scope),
  };
}

/** Returns the error message of `pasj java`, or undefined if it finds a usable JVM. */
function findJavaError(pasj: string): Promise<string | undefined> {
  return new Promise((resolve) =>
    execFile(pasj, ["java"], (error, _, stderr) => {
      resolve(error ? stderr.trim() || error.message : undefined);
    }),
  );
}

/** Saves all Pascal documents. Returns the file URI of `uri`, or undefined on cancel. */
export async function saveForRun(uri: vscode.Uri): Promise<vscode.Uri | undefined> {
  for (const document of vscode.workspace.textDocuments)
    if (document.languageId === "pascal" && document.isDirty && !document.isUntitled)
      if (!(await document.save())) return undefined;
  return uri.scheme === "untitled" ? vscode.workspace.saveAs(uri) : uri;
}

async function terminatePreviousRun(): Promise<void> {
  const previousRun = vscode.tasks.taskExecutions.find(
    ({ task }) => task.definition.type === "pasj" && task.definition.command === "run",
  );
  if (!previousRun) return;
  await new Promise<void>((resolve) => {
    const listener = vscode.tasks.onDidEndTask(({ execution }) => {
      if (execution !== previousRun) return;
      listener.dispose();
      resolve();
    });
    previousRun.terminate();
  });
}

export async function runProgram(pasj: string, program: vscode.Uri): Promise<void> {
  const file = program.fsPath;
  // VS Code expands variables in a task's arguments, and has no way to escape them.
  const errorMessage = file.includes("${")
    ? "VS Code cannot run a file whose path contains '${'. Rename it."
    : await findJavaError(pasj);
  if (errorMessage) {
    showError(errorMessage);
    return;
  }
  await terminatePreviousRun();
  const definition: PasjTaskDefinition = { type: "pasj", command: "run", file };
  await vscode.tasks.executeTask(
    createTask(pasj, definition, vscode.TaskScope.Workspace, path.dirname(file)),
  );
}
