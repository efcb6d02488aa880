import * as vscode from "vscode";
import { DidChangeConfigurationNotification, LanguageClient } from "vscode-languageclient/node";
import { BytecodeView } from "./bytecode";
import { getExecutablePath } from "./executable";
import { showError } from "./messages";
import { OnTypeFormatter } from "./on_type_formatter";
import { pickFile, queryFiles } from "./program_files";
import { ProgramTerminals } from "./program_terminals";
import { BuildStatus, StatusItem } from "./status";
import { runProgram, saveForRun, createTaskProvider } from "./tasks";
import { createLinkProvider } from "./terminal_links";

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("Pascal (pasj)", { log: true });
  const status = new StatusItem();
  const bytecode = new BytecodeView();
  const formatter = new OnTypeFormatter();
  const terminals = new ProgramTerminals();

  // A new client each time, since the executable may have changed.
  async function restartClient(): Promise<void> {
    await deactivate();
    client = new LanguageClient(
      "pasj",
      "Pascal (pasj)",
      { command: getExecutablePath(context), args: ["lsp"] },
      {
        documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "pascal" })),
        initializationOptions: vscode.workspace.getConfiguration("pasj"),
        outputChannel: output,
        // Also the problem matcher's owner, so that the server's diagnostics replace its entries.
        diagnosticCollectionName: "pasj",
        middleware: { provideOnTypeFormattingEdits: formatter.enqueueKeystroke },
      },
    );
    client.onNotification("pasj/buildStatus", (build: BuildStatus) => {
      status.recordStatus(build);
    });
    await client.start();
  }

  // The title button passes a URI, the code lens its text, and the palette nothing.
  async function runFile(target?: vscode.Uri | string): Promise<void> {
    const uri = typeof target === "string" ? vscode.Uri.parse(target) : target;
    const selectedUri = uri ?? vscode.window.activeTextEditor?.document.uri;
    const file = selectedUri && (await saveForRun(selectedUri));
    if (!file) return;
    const programs = await queryFiles(client, "pasj.programs", file);
    // If no program uses the file, pasj reports that in the terminal.
    const program = programs.length ? await pickFile(programs, "Select the program to run") : file;
    if (program) await runProgram(getExecutablePath(context), program);
  }

  async function runAgain(): Promise<void> {
    await runFile(await terminals.findProgram(vscode.window.activeTerminal));
  }

  async function findSources(terminal: vscode.Terminal): Promise<vscode.Uri[]> {
    const program = await terminals.findProgram(terminal);
    return program ? queryFiles(client, "pasj.sources", program) : [];
  }

  async function showBytecode(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    try {
      if (client && editor) await bytecode.showListing(client, editor);
    } catch (error) {
      showError(error instanceof Error ? error.message : String(error));
    }
  }

  context.subscriptions.push(
    output,
    status,
    formatter,
    terminals,
    vscode.commands.registerCommand("pasj.run", runFile),
    vscode.commands.registerCommand("pasj.runAgain", runAgain),
    vscode.commands.registerCommand("pasj.showBytecode", showBytecode),
    vscode.commands.registerCommand("pasj.restart", restartClient),
    vscode.commands.registerCommand("pasj.showOutput", () => {
      output.show();
    }),
    vscode.tasks.registerTaskProvider("pasj", createTaskProvider(context)),
    vscode.window.registerTerminalLinkProvider(createLinkProvider(findSources)),
    vscode.workspace.registerTextDocumentContentProvider(BytecodeView.scheme, bytecode),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("pasj.path")) await restartClient();
      else if (change.affectsConfiguration("pasj"))
        await client?.sendNotification(DidChangeConfigurationNotification.type, {
          settings: { pasj: vscode.workspace.getConfiguration("pasj") },
        });
    }),
  );
  await restartClient();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
