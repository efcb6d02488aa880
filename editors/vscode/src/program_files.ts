// Finds the files that belong to a program, and lets the user select among several.
import * as path from "node:path";
import * as vscode from "vscode";
import { ExecuteCommandRequest, LanguageClient } from "vscode-languageclient/node";

/** Returns the result of the server's `command` for `file`; empty if the server is not running. */
export async function queryFiles(
  client: LanguageClient | undefined,
  command: "pasj.programs" | "pasj.sources",
  file: vscode.Uri,
): Promise<vscode.Uri[]> {
  if (!client?.isRunning()) return [];
  const uris = (await client.sendRequest(ExecuteCommandRequest.type, {
    command,
    arguments: [{ textDocument: { uri: file.toString() } }],
  })) as string[];
  return uris.map((uri) => vscode.Uri.parse(uri));
}

/** Prompts only if there are several `files`. Returns undefined if there is none, or on cancel. */
export async function pickFile(
  files: vscode.Uri[],
  placeHolder: string,
): Promise<vscode.Uri | undefined> {
  if (files.length <= 1) return files[0];
  const items = files.map((uri) => ({
    label: path.basename(uri.fsPath),
    description: vscode.workspace.asRelativePath(uri),
    uri,
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder, matchOnDescription: true }))?.uri;
}
