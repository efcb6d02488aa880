// The status bar item that shows whether the last save compiled.
import * as vscode from "vscode";

export interface BuildStatus {
  uri: string;
  succeeded: boolean;
  message: string;
}

export class StatusItem implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem("pasj", vscode.StatusBarAlignment.Left);
  private readonly statusByUri = new Map<string, BuildStatus>();
  private readonly listener = vscode.window.onDidChangeActiveTextEditor(() => {
    this.updateItem();
  });

  constructor() {
    this.item.name = "Pascal Build";
    this.updateItem();
  }

  recordStatus(status: BuildStatus): void {
    this.statusByUri.set(vscode.Uri.parse(status.uri).toString(), status);
    this.updateItem();
  }

  private updateItem(): void {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.languageId !== "pascal") {
      this.item.hide();
      return;
    }
    const status = this.statusByUri.get(document.uri.toString());
    const failed = status?.succeeded === false;
    this.item.text = !status ? "pasj" : failed ? "$(error) Not compiled" : "$(check) Compiled";
    this.item.tooltip = status?.message ?? "Save to compile";
    this.item.command = failed ? "workbench.actions.view.problems" : "pasj.showOutput";
    this.item.show();
  }

  dispose(): void {
    this.listener.dispose();
    this.item.dispose();
  }
}
