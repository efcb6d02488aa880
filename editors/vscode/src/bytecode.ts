// Shows the server's bytecode listing as a read-only document.
import * as vscode from "vscode";
import { ExecuteCommandRequest, LanguageClient } from "vscode-languageclient/node";

export class BytecodeView implements vscode.TextDocumentContentProvider {
  static readonly scheme = "pasj-bytecode";
  private readonly changeEmitter = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changeEmitter.event;
  private listing = "";

  provideTextDocumentContent(): string {
    return this.listing;
  }

  async showListing(client: LanguageClient, editor: vscode.TextEditor): Promise<void> {
    const positionParams = client.code2ProtocolConverter.asTextDocumentPositionParams(
      editor.document,
      editor.selection.active,
    );
    this.listing = (await client.sendRequest(ExecuteCommandRequest.type, {
      command: "pasj.bytecode",
      arguments: [positionParams],
    })) as string;
    const uri = vscode.Uri.from({ scheme: BytecodeView.scheme, path: "Bytecode" });
    this.changeEmitter.fire(uri);
    await vscode.window.showTextDocument(uri, {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
    });
  }
}
