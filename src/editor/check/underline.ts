import * as vscode from 'vscode';
import { reasonOfFault } from '../../core/check/problemText';
import { wordsOf } from '../../core/check/reasons';
import { LONGEST_STATEMENT } from '../../core/problem/statement';
import { readProblem } from '../../core/problem/text';
import { nameOf } from './beside';
import { PROBLEM_LANGUAGE } from './host';

/** A Problem is read again once typing has paused for this long. */
const PAUSE_MILLISECONDS = 150;
const MOST_MISTAKES = 100;

function mistakesIn(document: vscode.TextDocument): vscode.Diagnostic[] {
  const text = document.getText();
  if (text.length > LONGEST_STATEMENT)
    return [new vscode.Diagnostic(document.lineAt(0).range, wordsOf([['too-long', nameOf(document.uri)]]))];
  return readProblem(text)
    .faults.slice(0, MOST_MISTAKES)
    .map(
      (fault) =>
        new vscode.Diagnostic(
          new vscode.Range(fault.line - 1, fault.start, fault.line - 1, fault.end),
          wordsOf([reasonOfFault(fault)]),
        ),
    );
}

/** Underlines the mistakes in each Problem that is open. */
export function underlineMistakes(): vscode.Disposable {
  const diagnostics = vscode.languages.createDiagnosticCollection('matrixLens.problem');
  const timers = new WeakMap<vscode.TextDocument, NodeJS.Timeout>();
  const update = (document: vscode.TextDocument): void => {
    // One with a fragment is the unseen copy that `textAt` reads.
    if (document.languageId !== PROBLEM_LANGUAGE || document.uri.fragment !== '') return;
    clearTimeout(timers.get(document));
    const underline = (): void => {
      if (!document.isClosed)
        diagnostics.set(
          document.uri,
          mistakesIn(document).map((each) => Object.assign(each, { source: 'Matrix Lens' })),
        );
    };
    timers.set(document, setTimeout(underline, PAUSE_MILLISECONDS));
  };
  vscode.workspace.textDocuments.forEach(update);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(update),
    vscode.workspace.onDidChangeTextDocument(({ document }) => update(document)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => diagnostics.delete(uri)),
    diagnostics,
  );
}
