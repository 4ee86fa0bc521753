import { inputText } from '../problem/datum';
import type { Problem } from '../problem/problem';
import { parseExactly, type Agreement } from './answers';
import type { Returned } from './runnable';

/** Statements round their outputs to five places. */
const STATED_TOLERANCE = 1e-5;

/** The outputs that a Problem states, by the text of their inputs. */
export function statedOutputs({ examples, isProgram }: Problem): Map<string, Returned> {
  const valueOf = (output: string): Returned => (isProgram ? output : (parseExactly(output) as Returned));
  return new Map(
    examples.flatMap(({ input, output }) =>
      output === undefined ? [] : [[inputText(input), valueOf(output)]],
    ),
  );
}

/** How an answer is held against a stated output, which is of no language. */
export function withStatedOutput(agreement: Agreement): Agreement {
  return {
    ...agreement,
    joinsCharacters: true,
    tolerance: Math.max(agreement.tolerance ?? 0, STATED_TOLERANCE),
  };
}
