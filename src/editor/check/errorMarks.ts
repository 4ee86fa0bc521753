import * as vscode from 'vscode';
import { onDidMoveDocuments, openDocument } from '../document/moves';
import { FollowedLine } from '../tracker/line';

interface ErrorMark {
  readonly place: FollowedLine;
  readonly message: string;
}

/** For each file, the compile or load error of its last check, as a diagnostic that follows edits. */
export class ErrorMarks implements vscode.Disposable {
  private readonly errors = new Map<string, ErrorMark>();
  private readonly diagnostics = vscode.languages.createDiagnosticCollection('matrixLens');
  private readonly listeners = vscode.Disposable.from(
    this.diagnostics,
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      const error = this.errors.get(document.uri.toString());
      error?.place.follow(contentChanges);
      if (error) this.mark(document);
    }),
    vscode.workspace.onDidOpenTextDocument((document) => this.mark(document)),
    // A rename closes the document first, so its error is only hidden.
    vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled }) => {
      if (isUntitled) this.clear(uri);
      else this.diagnostics.delete(uri);
    }),
    onDidMoveDocuments((move) => {
      for (const [key, error] of [...this.errors]) {
        const uri = move(vscode.Uri.parse(key));
        if (!uri) continue;
        this.clear(vscode.Uri.parse(key));
        this.errors.set(uri.toString(), error);
        this.mark(openDocument(uri.toString()));
      }
    }),
  );

  /** `line` counts from 1. */
  set(document: vscode.TextDocument, line: number, message: string): void {
    this.errors.set(document.uri.toString(), {
      place: new FollowedLine(line, document.getText()),
      message,
    });
    this.mark(document);
  }

  clear(uri: vscode.Uri): void {
    this.errors.delete(uri.toString());
    this.diagnostics.delete(uri);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private mark(document: vscode.TextDocument | undefined): void {
    const error = document && this.errors.get(document.uri.toString());
    if (!error) return;
    const { range, firstNonWhitespaceCharacterIndex } = document.lineAt(
      Math.min(error.place.line, document.lineCount) - 1,
    );
    const diagnostic = new vscode.Diagnostic(
      range.with(range.start.translate(0, firstNonWhitespaceCharacterIndex)),
      error.message,
    );
    diagnostic.source = 'Matrix Lens';
    this.diagnostics.set(document.uri, [diagnostic]);
  }
}
