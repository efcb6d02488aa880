// Makes the locations in a run-time error clickable. A class file records a source's name without
// its directory, so the name is resolved among the sources of the program that the terminal ran.
import * as path from "node:path";
import * as vscode from "vscode";
import { pickFile } from "./program_files";

class SourceLink extends vscode.TerminalLink {
  readonly terminal: vscode.Terminal;
  readonly fileName: string;
  readonly lineIndex: number;

  /** `match` is a result of one of `locationPatterns`. */
  constructor(terminal: vscode.Terminal, match: RegExpExecArray) {
    const [, prefix = "", fileName = "", lineNumber = ""] = match;
    super(prefix.length, `${fileName}:${lineNumber}`.length, "Go to the Pascal line");
    this.terminal = terminal;
    this.fileName = fileName;
    this.lineIndex = Math.max(Number(lineNumber) - 1, 0);
  }
}

// Each captures the text before the location, the file name and the line number.
const locationPatterns = [
  /^(\s+in \S+ \()([^/]+):(\d+)\)\s*$/,
  /^(.*?Runtime error \d+ at )([^/]+?):(\d+): /,
];

/** The fallback for a terminal whose program is unknown: open and workspace files. */
async function findFilesWithExtension(extension: string): Promise<vscode.Uri[]> {
  const files = await vscode.workspace.findFiles(`**/*${extension}`);
  for (const { uri } of vscode.workspace.textDocuments)
    if (uri.scheme === "file" && !files.some((file) => file.fsPath === uri.fsPath)) files.push(uri);
  return files;
}

/** `findSources` returns the source files of the program that a terminal ran, if it is known. */
export function createLinkProvider(
  findSources: (terminal: vscode.Terminal) => Promise<vscode.Uri[]>,
): vscode.TerminalLinkProvider<SourceLink> {
  return {
    provideTerminalLinks: ({ line, terminal }) =>
      locationPatterns.flatMap((pattern) => {
        const match = pattern.exec(line);
        return match ? new SourceLink(terminal, match) : [];
      }),

    async handleTerminalLink({ terminal, fileName, lineIndex }) {
      let files = await findSources(terminal);
      if (!files.length) files = await findFilesWithExtension(path.extname(fileName));
      const matches = files.filter((file) => path.basename(file.fsPath) === fileName);
      const file = await pickFile(matches, "Select the file to open");
      const selection = new vscode.Range(lineIndex, 0, lineIndex, 0);
      if (file) await vscode.window.showTextDocument(file, { selection });
    },
  };
}
