import { decisionsOfAnswers, problemOfRules, RulesFileError } from '../problem/migrate';
import { readProblem } from '../problem/text';
import { Halt } from './halt';
import { HAS_HOLE } from './puzzles/lock';
import type { Reason } from './reasons';

// What release 2811843 stored of a problem, as a Problem's text and lines.

function reasonOf({ code, details }: RulesFileError): Reason {
  if (code === 'unexpected') return [code, details[0]];
  return code === 'other-arguments' ? [code] : ['bad-field', details.join(': ')];
}

/** `base` is the Problem that the examples give. Throws a Halt for a damaged file. */
export function migratedRules(
  json: string,
  file: { name: string; uri: string },
  base: string | undefined,
): string {
  try {
    return problemOfRules(json, base === undefined ? undefined : readProblem(base).problem);
  } catch (error) {
    if (!(error instanceof RulesFileError)) throw error;
    const { line } = error;
    throw new Halt(['bad-rules', file.name], ['other-line', line], reasonOf(error)).with({
      place: { in: 'rules', line, uri: file.uri },
    });
  }
}

/** `answers` says, by a doubt's id, whether the problem allows it. */
export function migratedAnswers(
  answers: Record<string, boolean>,
  parameterNames: readonly string[],
  text: string,
): string[] {
  const { problem } = readProblem(text);
  if (problem.solver === undefined) return decisionsOfAnswers(answers, parameterNames, problem);
  return 'no-holes' in answers ? [`${answers['no-holes'] ? 'ignored' : 'confirmed'}: ${HAS_HOLE}`] : [];
}
