// Applies the server's on-type formatting. VS Code drops a response if another key arrives before
// it, which would leave lines unindented during fast typing. So keystrokes are queued here, and
// their requests are repeated until the edits apply to an unchanged document version.
import * as vscode from "vscode";
import type { ProvideOnTypeFormattingEditsSignature } from "vscode-languageclient/node";

interface Keystroke {
  document: vscode.TextDocument;
  /** The cursor after the keystroke, adjusted for later changes. */
  offset: number;
  requestEdits: (position: vscode.Position) => vscode.ProviderResult<vscode.TextEdit[]>;
}

/** Merges the `responses` to several keystrokes. For each line, the last one with edits wins. */
function mergeEdits(responses: vscode.TextEdit[][], editor: vscode.TextEditor): vscode.TextEdit[] {
  const editsByLine = new Map<number, vscode.TextEdit[]>();
  for (const edits of responses)
    for (const [line, lineEdits] of Map.groupBy(edits, ({ range }) => range.start.line))
      editsByLine.set(line, lineEdits);
  // Indentation on a blank line that the cursor has left would be trailing white space.
  return [...editsByLine].flatMap(([line, edits]) => {
    const { range, isEmptyOrWhitespace } = editor.document.lineAt(line);
    const isAbandoned = isEmptyOrWhitespace && editor.selection.active.line !== line;
    return isAbandoned ? vscode.TextEdit.delete(range) : edits;
  });
}

/** Resolves to false if the document has a newer version than the extension host has seen. */
function applyEdits(editor: vscode.TextEditor, edits: vscode.TextEdit[]): Thenable<boolean> {
  return editor.edit(
    (builder) => {
      // Unlike `replace`, `insert` moves a cursor at its position to the end of the new text.
      for (const { range, newText } of edits) {
        if (!range.isEmpty) builder.delete(range);
        if (newText) builder.insert(range.end, newText);
      }
    },
    { undoStopBefore: false, undoStopAfter: false },
  );
}

export class OnTypeFormatter implements vscode.Disposable {
  private readonly pendingKeystrokes = new Set<Keystroke>();
  private queueTail = Promise.resolve();
  private readonly cancellation = new vscode.CancellationTokenSource();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => {
      this.adjustOffsets(event);
    }),
    vscode.workspace.onWillSaveTextDocument((event) => {
      if (this.pendingKeystrokes.size) event.waitUntil(this.queueTail);
    }),
  );

  /** The language client's middleware. It returns no edits, since the queue applies them. */
  readonly enqueueKeystroke = (
    document: vscode.TextDocument,
    position: vscode.Position,
    character: string,
    options: vscode.FormattingOptions,
    _token: vscode.CancellationToken,
    next: ProvideOnTypeFormattingEditsSignature,
  ): vscode.TextEdit[] => {
    this.pendingKeystrokes.add({
      document,
      offset: document.offsetAt(position),
      requestEdits: (cursor) => next(document, cursor, character, options, this.cancellation.token),
    });
    // Each keystroke adds a task; a task finds the queue empty if an earlier one has drained it.
    this.queueTail = this.queueTail
      .then(() => this.drainQueue(document))
      .catch(() => {
        // The editor has closed, or a request failed and the language client has logged it.
        this.pendingKeystrokes.clear();
      });
    return [];
  };

  private async drainQueue(document: vscode.TextDocument): Promise<void> {
    for (;;) {
      const batch = [...this.pendingKeystrokes].filter((key) => key.document === document);
      if (!batch.length) return;
      if (await this.formatBatch(document, batch))
        for (const keystroke of batch) this.pendingKeystrokes.delete(keystroke);
    }
  }

  /** Returns false if `document` changed before the edits for `batch` could be applied. */
  private async formatBatch(document: vscode.TextDocument, batch: Keystroke[]): Promise<boolean> {
    const version = document.version;
    const responses = await Promise.all(
      batch.map(async (keystroke) => {
        const edits = (await keystroke.requestEdits(document.positionAt(keystroke.offset))) ?? [];
        if (!edits.length) this.pendingKeystrokes.delete(keystroke);
        return edits;
      }),
    );
    if (document.version !== version) return false;
    const editor = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
      (candidate) => candidate?.document === document,
    );
    if (!editor) return true;
    return (
      (await applyEdits(editor, mergeEdits(responses, editor))) || document.version === version
    );
  }

  private adjustOffsets(event: vscode.TextDocumentChangeEvent): void {
    for (const keystroke of this.pendingKeystrokes) {
      if (keystroke.document !== event.document) continue;
      // Only undo and redo have a reason.
      if (event.reason !== undefined) this.pendingKeystrokes.delete(keystroke);
      for (const { rangeOffset, rangeLength, text } of event.contentChanges)
        if (rangeOffset < keystroke.offset)
          keystroke.offset = Math.max(keystroke.offset - rangeLength, rangeOffset) + text.length;
    }
  }

  dispose(): void {
    this.listeners.dispose();
    this.cancellation.dispose();
  }
}
