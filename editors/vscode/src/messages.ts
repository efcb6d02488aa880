import * as vscode from "vscode";

/** Notifications turn `[text](command:...)` into a link, which a file's name must not become. */
export function showError(message: string): void {
  void vscode.window.showErrorMessage(message.replaceAll("](", "] ("));
}
