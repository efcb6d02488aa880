// Records which program each task terminal shows. VS Code reuses terminals between tasks, so the
// key is the process ID.
import * as path from "node:path";
import * as vscode from "vscode";
import type { PasjTaskDefinition } from "./tasks";

/** Returns the file that `task` runs, unless it is no run task or its path has variables. */
function getProgram(task: vscode.Task): vscode.Uri | undefined {
  const { type, command, file } = task.definition as PasjTaskDefinition;
  if (type !== "pasj" || command !== "run" || !file || file.includes("${")) return undefined;
  const directory = typeof task.scope === "object" ? task.scope.uri.fsPath : "";
  return vscode.Uri.file(path.resolve(directory, file));
}

export class ProgramTerminals implements vscode.Disposable {
  private readonly programsByProcessId = new Map<number, vscode.Uri>();
  private readonly listeners = vscode.Disposable.from(
    vscode.tasks.onDidStartTaskProcess(async ({ execution, processId }) => {
      const program = getProgram(execution.task);
      if (program) this.programsByProcessId.set(processId, program);
      await this.updateContextKey();
    }),
    vscode.tasks.onDidEndTaskProcess(() => this.updateContextKey()),
    vscode.window.onDidChangeActiveTerminal(() => this.updateContextKey()),
  );

  async findProgram(terminal: vscode.Terminal | undefined): Promise<vscode.Uri | undefined> {
    const processId = await terminal?.processId;
    return processId === undefined ? undefined : this.programsByProcessId.get(processId);
  }

  private async updateContextKey(): Promise<void> {
    const program = await this.findProgram(vscode.window.activeTerminal);
    await vscode.commands.executeCommand("setContext", "pasj.isProgramTerminalActive", !!program);
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
