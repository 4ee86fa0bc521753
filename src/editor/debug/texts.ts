import * as vscode from 'vscode';

/** Parsing more than this would be felt at the first stop in a file. */
const MOST_LINES = 5000;
const MOST_CHARACTERS = 300_000;
const CELL_SCHEME = 'vscode-notebook-cell';

export const isParsable = (document: vscode.TextDocument): boolean =>
  document.lineCount <= MOST_LINES &&
  document.offsetAt(new vscode.Position(document.lineCount, 0)) <= MOST_CHARACTERS;

/** The URI of the document that Debug This Case runs in a session, or in its parent. */
const caseDocumentOf = (session: vscode.DebugSession | undefined): unknown =>
  session && (session.configuration.matrixLensDocument ?? caseDocumentOf(session.parentSession));

/** The code that a program was started with. It is made as the program starts, and listens to nothing. */
export class ProgramTexts {
  private readonly started = Date.now();
  /** By URI, the texts that the program has from disk. */
  private readonly saved = new Map<string, string>();
  /** By URI, those that it has from the screen: a notebook's cells, and the code of a case. */
  private readonly unsaved = new Map<string, string>();

  constructor(session: vscode.DebugSession) {
    for (const document of vscode.workspace.textDocuments.filter(isParsable)) {
      const key = document.uri.toString();
      if (document.uri.scheme === CELL_SCHEME || key === caseDocumentOf(session))
        this.unsaved.set(key, document.getText());
      else if (!document.isDirty) this.saved.set(key, document.getText());
    }
  }

  /** Undefined where it is not known. */
  async textOf(document: vscode.TextDocument): Promise<string | undefined> {
    const key = document.uri.toString();
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    // The document may have been opened, or read again, after the start.
    if (
      this.saved.get(key) !== document.getText() &&
      (await this.isAsStarted(document.uri)) &&
      !document.isDirty
    )
      this.saved.set(key, document.getText());
    return this.saved.get(key);
  }

  /** Whether a file has not been written since the start. The scheme `debug` is for text from the debugger itself. */
  private async isAsStarted(uri: vscode.Uri): Promise<boolean> {
    if (uri.scheme === 'debug') return true;
    return vscode.workspace.fs.stat(uri).then(
      ({ mtime }) => mtime <= this.started,
      () => false,
    );
  }
}
