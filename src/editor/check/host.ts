import type * as vscode from 'vscode';
import type { Parse } from '../../core/syntax/parser';
import type { ShownRun, Verdict, VerdictAction } from '../../verdict';
import type { Operand } from '../document/operand';
import type { GridSource } from '../sources/source';
import type { Memory } from './memory';

/** The language id of a Problem's file. */
export const PROBLEM_LANGUAGE = 'matrix-lens-problem';

/** What the checker's bundle needs from the extension. */
export interface CheckerHost {
  readonly context: vscode.ExtensionContext;
  readonly log: vscode.LogOutputChannel;
  readonly parse: Parse;
  readonly memory: Memory;
  /** Throws a CancellationError if the list is dismissed. */
  choose<Item extends vscode.QuickPickItem>(items: readonly Item[], placeholder: string): Promise<Item>;
  matrixAt(document: vscode.TextDocument, range: vscode.Range): Promise<Operand | undefined>;
  /** Follows a matrix through the edits of its document. */
  follow(matrix: Operand): GridSource;
  /** Resolves to whether the paused program has such a grid. */
  watch(expression: string): Promise<boolean>;
  /** Opens the panel on a verdict, pinned. */
  showVerdict(verdict: Verdict): Promise<void>;
  showRun(run: ShownRun): Promise<void>;
  /** Whether the panel may hold an earlier verdict. */
  mayShowVerdict(): boolean;
}

export interface Checker {
  dispose(): void;
  /** `request` is the command's argument, unvalidated. Resolves to the command's Report. */
  check(document: vscode.TextDocument | undefined, request: unknown): Promise<unknown>;
  /** Records a run of the first of these documents that holds code, on the matrix or else on an example. */
  run(documents: readonly vscode.TextDocument[], matrix?: Operand): Promise<unknown>;
  /** The same on the input in the command's argument, unvalidated. Resolves to the command's report. */
  runGiven(documents: readonly vscode.TextDocument[], request: object): Promise<unknown>;
  act(document: vscode.TextDocument, verdict: Verdict, action: VerdictAction): Promise<unknown>;
}

/** The export of `dist/checker.js`, which is loaded when code is first to be run. */
export interface CheckerModule {
  readonly createChecker: (host: CheckerHost) => Checker;
}
