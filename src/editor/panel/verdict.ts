import * as vscode from 'vscode';
import { withLine } from '../../core/check/result';
import { fingerprintOfText } from '../../core/pairing/follow';
import type { Verdict } from '../../verdict';
import { onDidMoveDocuments, openDocument } from '../document/moves';
import { FollowedLine } from '../tracker/line';
import type { Display } from './display';

/** The verdict, saying whether the code is still the one that was checked. */
function withStaleness(verdict: Verdict, document: vscode.TextDocument | undefined): Verdict {
  if (!document || verdict.fingerprint === undefined) return verdict;
  const isStale = fingerprintOfText(document.getText()) !== verdict.fingerprint;
  return isStale === Boolean(verdict.isStale) ? verdict : { ...verdict, isStale };
}

/** Keeps the verdict that is shown pointing at its file and its line as they move, and true to the code as it changes. */
export class VerdictFollower implements vscode.Disposable {
  private line: FollowedLine | undefined;
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => this.edited(event)),
    vscode.workspace.onDidOpenTextDocument(
      ({ uri }) => uri.toString() === this.verdict?.uri && this.restart(),
    ),
    onDidMoveDocuments((move) => {
      const { verdict } = this;
      const uri = verdict && move(vscode.Uri.parse(verdict.uri));
      const reference =
        verdict?.referenceUri === undefined ? undefined : move(vscode.Uri.parse(verdict.referenceUri));
      if (!verdict || !(uri ?? reference)) return;
      this.amend({
        ...verdict,
        uri: uri?.toString() ?? verdict.uri,
        referenceUri: reference?.toString() ?? verdict.referenceUri,
      });
    }),
  );

  constructor(private readonly display: Display) {}

  get verdict(): Verdict | undefined {
    return this.display.verdict;
  }

  /** Call when another verdict has been shown. */
  restart(): void {
    const { verdict } = this;
    const document = verdict && openDocument(verdict.uri);
    this.line = verdict?.line === undefined ? undefined : new FollowedLine(verdict.line, document?.getText());
    if (verdict) this.amend(withStaleness(verdict, document));
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private edited({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const { verdict } = this;
    if (verdict?.uri !== document.uri.toString()) return;
    this.line?.follow(contentChanges);
    const moved = this.line && this.line.line !== verdict.line ? withLine(verdict, this.line.line) : verdict;
    this.amend(withStaleness(moved, document));
  }

  private amend(verdict: Verdict): void {
    const { content, source, run } = this.display;
    if (verdict === this.verdict) return;
    if (content?.kind === 'verdict') this.display.show({ ...content, verdict }, source?.identity);
    else if (run) {
      run.ending = { ...run.ending, verdict };
      this.display.messenger.sendAll();
    }
  }
}
