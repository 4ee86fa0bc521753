import type * as vscode from 'vscode';
import { languageOf } from '../../core/languages';
import { fingerprintOf } from '../../core/pairing/follow';
import { SOLVERS } from '../../core/solvers/registry';
import { runSolver } from '../../core/solvers/solver';
import type { Steps } from '../../core/steps';
import type { OtherAnswer } from '../../core/write/comment';
import { writeAnswer } from '../../core/write/result';
import type { Result } from '../tracker/summary';

// A first result is inserted bare. To label it when a second comes, Insert Result must know whose it is.

/** A longer answer is seldom inserted, and not worth solving for. */
const MOST_CELLS = 10_000;

/** For each matrix of a document, by its fingerprint, the answer that was last inserted. */
const inserted = new WeakMap<vscode.TextDocument, Map<number, OtherAnswer>>();

export function rememberInserted(
  { solver, operands }: Result,
  document: vscode.TextDocument,
  result: string,
): void {
  const known = inserted.get(document) ?? new Map<number, OtherAnswer>();
  inserted.set(
    document,
    known.set(fingerprintOf(operands[0].grid), { title: solver.title(), result, wasInserted: true }),
  );
}

/** Each other solver's answer for the same matrix: as it was inserted, or else as it would be now. */
export function* otherAnswers(
  { solver, operands, choices }: Result,
  document: vscode.TextDocument,
): Steps<OtherAnswer[]> {
  const [{ grid }] = operands;
  const last = inserted.get(document)?.get(fingerprintOf(grid));
  const answers: OtherAnswer[] = [];
  for (const other of SOLVERS.filter((each) => each !== solver)) {
    const title = other.title();
    const outcome = grid.cells.length > MOST_CELLS ? undefined : yield* runSolver(other, [grid], choices);
    const solution = outcome?.ok ? other.solutionOf(outcome.workings) : undefined;
    const result = solution && (yield* writeAnswer(solution.answer, languageOf(document.languageId)));
    answers.push(last?.title === title ? last : { title, result });
  }
  return answers;
}
