import { agree } from './answers';
import { rowsOf, type Input } from '../problem/datum';
import { isCostly, isList, type CallOutcome, type Submission } from './submission';

// A function that returns nothing answers with its first grid as it left it.

/** How a reference gives its answers. `nowhere` is by returning nothing and changing nothing. */
export type Answering = 'in-place' | 'returns-grid' | 'returns' | 'nowhere';

type Returning = Extract<CallOutcome, { kind: 'returned' }>;

export const isUnchanged = ({ left }: Returning, given: Input[number]): boolean =>
  left === undefined || agree(given, left, { joinsCharacters: true });

/** Goes by several inputs, since `None` may be the answer to one, as where there is no path. */
export async function howItAnswers(
  reference: Submission,
  inputs: Iterable<Input>,
  grid: number,
): Promise<Answering> {
  let answering: Answering = 'returns';
  for (const input of inputs) {
    const outcome = await reference.call(input);
    if (isCostly(outcome)) break;
    if (outcome.kind !== 'returned') continue;
    if (outcome.value !== null)
      return answering === 'returns' && rowsOf(outcome.value) ? 'returns-grid' : 'returns';
    if (answering !== 'in-place') answering = isUnchanged(outcome, input[grid]) ? 'nowhere' : 'in-place';
  }
  return answering;
}

/** The function with the grid that it leaves as its answer, wherever that is what it means. */
export function answeringAs(answering: Answering, submission: Submission, grid: number): Submission {
  const meansGrid = (outcome: Returning, input: Input): boolean =>
    answering === 'in-place'
      ? !(isList(outcome.value) && isUnchanged(outcome, input[grid]))
      : answering === 'returns-grid' && outcome.value === null && !isUnchanged(outcome, input[grid]);
  return {
    restart: () => submission.restart(),
    async call(input) {
      const outcome = await submission.call(input);
      if (outcome.kind !== 'returned' || !meansGrid(outcome, input)) return outcome;
      return { ...outcome, value: outcome.left ?? null };
    },
  };
}
