import type { Input } from '../problem/datum';
import { wordsOf } from './reasons';
import type { CheckResult } from './result';

/** What Check My Solution resolves to: a result in words. */
export interface Report {
  readonly verdict: CheckResult['verdict'];
  readonly cases: number;
  /** The smallest failing arguments. A program has one, the text of its input. */
  readonly input?: Input;
  readonly expected?: unknown;
  readonly actual?: unknown;
  readonly message: string;
  /** What a pass took for granted, in sentences. */
  readonly notes?: readonly string[];
}

/** Of what a file printed before it failed to load. */
const LAST_CHARACTERS = 1000;

export function reportOf(result: CheckResult): Report {
  const { verdict, cases, reasons, stage, output = '', input, expected, actual } = result;
  const notes = result.notes?.map(wordsOf) ?? [];
  const quoted = verdict === 'not-run' ? [stage === 'load' ? output.slice(-LAST_CHARACTERS) : output] : [];
  const message = [wordsOf(stage ? [[stage], ...reasons] : reasons), ...notes, ...quoted].join('\n').trim();
  // The case of a pass is only a doubt.
  const failure = Object.entries(verdict === 'passed' ? {} : { input, expected, actual });
  return {
    verdict,
    cases,
    ...Object.fromEntries(failure.filter(([, value]) => value !== undefined)),
    message,
    ...(notes.length > 0 && { notes }),
  };
}
