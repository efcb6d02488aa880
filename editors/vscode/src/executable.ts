import * as path from "node:path";
import * as vscode from "vscode";

/** Returns the bundled pasj, unless the user's own settings name another executable. */
export function getExecutablePath(context: vscode.ExtensionContext): string {
  // A relative path would be looked up in the workspace.
  const configuredPath = vscode.workspace.getConfiguration("pasj").get("path", "");
  if (path.isAbsolute(configuredPath)) return configuredPath;
  return context.asAbsolutePath(path.join("bin", "pasj"));
}
