import { inputText } from '../problem/datum';
import type { Problem } from '../problem/problem';
import { parseExactly, type Agreement } from './answers';
import { haltAtLine } from './halt';
import type { Returned } from './runnable';

/** Statements round their outputs to five places. */
const STATED_TOLERANCE = 1e-5;

const holdsObject = (value: unknown): boolean =>
  Array.isArray(value) ? value.some(holdsObject) : typeof value === 'object' && value !== null;

/** The outputs that a Problem states, by the text of their inputs. Throws a Halt for one that no answer can equal. */
export function statedOutputs({ examples, isProgram }: Problem): Map<string, Returned> {
  const outputs = new Map<string, Returned>();
  for (const { input, output, line } of examples) {
    if (output === undefined) continue;
    if (!isProgram && holdsObject(JSON.parse(output))) throw haltAtLine(line.number, ['unsupported']);
    outputs.set(inputText(input), isProgram ? output : (parseExactly(output) as Returned));
  }
  return outputs;
}

/** How an answer is held against a stated output, which is of no language. */
export function withStatedOutput(agreement: Agreement): Agreement {
  return {
    ...agreement,
    joinsCharacters: true,
    tolerance: Math.max(agreement.tolerance ?? 0, STATED_TOLERANCE),
  };
}
