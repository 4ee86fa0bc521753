import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { Halt } from '../../core/check/halt';
import { asInputs } from '../../core/check/problemText';
import { rowsOf, type Input } from '../../core/problem/datum';
import { parsed } from '../../core/schemas';
import type { Verdict } from '../../verdict';
import type { OwnProblem } from './memory';
import { FUNCTION_NAME } from './request';

/** One run of a person's code. */
export interface Call {
  /** A program has one argument, its text. */
  readonly input: Input;
  readonly isProgram: boolean;
  readonly functionName?: string;
  /** The argument that is shown as the call left it. */
  readonly grid: number;
  /** The right answer, and the code that gave it, where they are known. */
  readonly expected?: unknown;
  readonly reference?: OwnProblem['reference'];
}

/** A call that can be made again, with its input as that then stands. */
export interface PlannedCall {
  readonly call: Call;
  again(): Promise<Call>;
  dispose?(): void;
}

export const fixedCall = (call: Call): PlannedCall => ({ call, again: () => Promise.resolve(call) });

export const programCall = (text: string): Call => ({ input: [text], isProgram: true, grid: 0 });

export function functionCall(input: Input, functionName: string | undefined): Call {
  const grid = input.findIndex((value) => rowsOf(value) !== undefined);
  return { input, isProgram: false, functionName, grid: Math.max(0, grid) };
}

/** The call that a verdict tells of. */
export function callOf({ input, callee, parts, isProgram, expected }: Verdict): Call {
  if (!input) throw new Halt(['case-lost']);
  if (isProgram) return { ...programCall(String(input[0])), expected };
  const grid = Math.max(0, parts?.findIndex(({ marks }) => marks) ?? 0);
  return { input, isProgram: false, functionName: callee, grid, expected };
}

const RUN = v.union([
  v.object({ function: FUNCTION_NAME, arguments: v.array(v.unknown()), stdin: v.optional(v.never()) }),
  v.object({ stdin: v.string(), arguments: v.optional(v.never()) }),
]);

/** The call that the command's argument asks for. */
export function callGiven(argument: object): Call {
  const run = parsed(RUN, argument);
  if (!run) throw new Halt(['bad-request'], ['run-fields']);
  if (run.stdin !== undefined) return programCall(run.stdin);
  return functionCall(asInputs([run.arguments], t('the command’s argument'))[0], run.function);
}
