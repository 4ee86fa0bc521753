import { cellCount, rowsOf, type Input } from '../problem/datum';
import type { Problem } from '../problem/problem';
import { MOST_RECORDED_BYTES, MOST_RECORDED_CELLS, MOST_WRITES } from '../record/limits';
import type { Recording } from '../record/recording';
import { asJson, explainUnanswered } from './explain';
import { loadSides, type CodeToCheck, type LoadedSides } from './load';
import type { Puzzle } from './puzzles/puzzle';
import type { Reason } from './reasons';
import type { CheckResult } from './result';
import { isUnchanged } from './side';
import { shownCase } from './verdicts';

/** One input, which is run and not judged. */
export interface SingleRun {
  readonly input: Input;
  /** The argument that is shown as the call left it. */
  readonly grid: number;
  /** With it the run is recorded. `output` is all that was printed, of which a result has only the two ends. */
  readonly onRecorded?: (recording: Recording, output: string) => void;
  /** In place of the usual limit. */
  readonly mostWrites?: number;
}

/** A recorded run may take so many times the limit on time, and the runner gives it more for what it has logged. */
const RECORDED_TIME = 2;

async function resultOf(
  sides: LoadedSides,
  { input, grid }: SingleRun,
  seconds: number,
  allowed: number,
): Promise<CheckResult> {
  sides.solution.grid = grid < input.length ? grid : undefined;
  const outcome = await sides.solution.call(input, { seconds: allowed });
  const isDrawn = rowsOf(input[grid]) !== undefined && cellCount(input[grid]) > 0;
  const parts = input.map((value, index) => ({
    name: sides.parameterNames.at(index) ?? '',
    value,
    marks: index === grid && isDrawn ? [] : undefined,
  }));
  const shown = { cases: 1, callee: sides.callee, ...shownCase(sides, input, outcome), parts };
  if (outcome.kind === 'timeout') return { verdict: 'timeout', reasons: [['timeout', seconds]], ...shown };
  if (outcome.kind === 'crashed')
    return { verdict: 'crashed', reasons: explainUnanswered(outcome), ...shown };
  if (isUnchanged(outcome.left, input[grid])) return { verdict: 'ran', reasons: [], ...shown };
  return {
    verdict: 'ran',
    reasons: [['changed', parts[grid].name]],
    left: asJson(outcome.left ?? null),
    ...shown,
  };
}

/** What a recording lacks, and why. */
function notesOn({ plain, cut, tooLarge }: Recording, mostWrites = MOST_WRITES): Reason[][] {
  const notes: Reason[][] = [];
  if (plain)
    notes.push([['not-recorded', plain.cause, plain.line ?? 0, plain.text ?? ''], ['printed-steps']]);
  if (cut?.limit === 'writes') notes.push([['most-writes', mostWrites, cut.line ?? 0]]);
  if (cut?.limit === 'size') notes.push([['most-recorded', MOST_RECORDED_BYTES >> 20, cut.line ?? 0]]);
  if (tooLarge.length > 0) notes.push([['too-large-to-record', tooLarge.join(', '), MOST_RECORDED_CELLS]]);
  return notes;
}

export async function runOnce(
  code: CodeToCheck,
  run: SingleRun,
  problem: Problem,
  seconds: number,
  puzzle?: Puzzle,
): Promise<CheckResult> {
  const { file = code.solution, recorder } = run.onRecorded ? code.solution.recorded(run.mostWrites) : {};
  const sides = await loadSides({ ...code, solution: file, reference: undefined }, problem, seconds, puzzle);
  const result = await resultOf(sides, run, seconds, recorder ? seconds * RECORDED_TIME : seconds);
  if (!recorder) return result;
  const recording = await recorder.recording();
  const notes = notesOn(recording, run.mostWrites);
  run.onRecorded?.(recording, recorder.output);
  return notes.length > 0 ? { ...result, notes } : result;
}
