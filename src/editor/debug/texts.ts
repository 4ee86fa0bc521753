import * as vscode from 'vscode';

/** Parsing more than this would be felt at the first stop in a file. */
const MOST_LINES = 5000;
const MOST_CHARACTERS = 300_000;
const CELL_SCHEME = 'vscode-notebook-cell';

export const isParsable = (document: vscode.TextDocument): boolean =>
  document.lineCount <= MOST_LINES &&
  document.offsetAt(new vscode.Position(document.lineCount, 0)) <= MOST_CHARACTERS;

/** Whether Debug This Case started a session, or its parent. */
const isCase = (session: vscode.DebugSession | undefined): boolean =>
  session !== undefined &&
  (session.configuration.matrixLensCase !== undefined || isCase(session.parentSession));

/** The code that a program was started with. It is made as the program starts, and listens to nothing. */
export class ProgramTexts {
  private readonly started = Date.now();
  /** By URI. Undefined for a document whose text the program does not have. */
  private readonly texts = new Map<string, string | undefined>();

  /** A notebook's cells run as they are on screen, and so does a case. Any other program is read from disk. */
  constructor(session: vscode.DebugSession) {
    for (const document of vscode.workspace.textDocuments) {
      const isRun = !document.isDirty || isCase(session) || document.uri.scheme === CELL_SCHEME;
      this.texts.set(document.uri.toString(), isRun && isParsable(document) ? document.getText() : undefined);
    }
  }

  /** Undefined where it is not known, or is too long to parse. */
  async textOf(document: vscode.TextDocument): Promise<string | undefined> {
    const key = document.uri.toString();
    if (
      !this.texts.has(key) &&
      (await this.isUnchanged(document)) &&
      !document.isDirty &&
      isParsable(document)
    )
      this.texts.set(key, document.getText());
    return this.texts.get(key);
  }

  /** For a document that was not open at the start. One with the scheme `debug` comes from the debugger itself. */
  private async isUnchanged({ uri }: vscode.TextDocument): Promise<boolean> {
    if (uri.scheme === 'debug') return true;
    return vscode.workspace.fs.stat(uri).then(
      ({ mtime }) => mtime <= this.started,
      () => false,
    );
  }
}
