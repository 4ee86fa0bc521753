import type * as vscode from 'vscode';
import type { Verdict, VerdictAction } from '../../verdict';
import type { Operand } from '../document/operand';

/** The language id of a Problem's file. */
export const PROBLEM_LANGUAGE = 'matrix-lens-problem';

/** What the checker's bundle needs from the extension. */
export interface CheckerHost {
  readonly context: vscode.ExtensionContext;
  readonly log: vscode.LogOutputChannel;
  /** Throws a CancellationError if the list is dismissed. */
  choose<Item extends vscode.QuickPickItem>(items: readonly Item[], placeholder: string): Promise<Item>;
  matrixAt(document: vscode.TextDocument, range: vscode.Range): Promise<Operand | undefined>;
  /** Resolves to whether the paused program has such a grid. */
  watch(expression: string): Promise<boolean>;
  /** Opens the panel on a verdict, pinned. */
  showVerdict(verdict: Verdict): Promise<void>;
  /** Whether the panel may hold an earlier verdict. */
  mayShowVerdict(): boolean;
}

export interface Checker {
  dispose(): void;
  /** `request` is the command's argument, unvalidated. Resolves to the command's Report. */
  check(document: vscode.TextDocument | undefined, request: unknown): Promise<unknown>;
  /** Calls a function of the first of these documents that holds code. */
  run(documents: readonly vscode.TextDocument[], matrix: Operand): Promise<unknown>;
  act(document: vscode.TextDocument, verdict: Verdict, action: VerdictAction): Promise<unknown>;
}

/** The export of `dist/checker.js`, which is loaded when code is first to be run. */
export interface CheckerModule {
  readonly createChecker: (host: CheckerHost) => Checker;
}
