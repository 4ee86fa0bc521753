import { distinctIn, type Input } from '../datum';
import { entriesIn, writeEntry } from '../entries';
import { readPage } from './page';
import { readProgram } from './program';
import { SentenceReader } from './sentences';

/** The caller refuses longer text. Below this, the cost is linear. */
export const LONGEST_STATEMENT = 1 << 20;

/** What is known beside the statement. The examples have no outputs. */
interface Given {
  readonly parameters?: readonly string[];
  readonly examples?: readonly Input[];
  readonly stdin?: readonly string[];
}

/** Whether text is a Problem's own, even a damaged one. */
export function isProblemText(text: string): boolean {
  return entriesIn(text).some(({ key }) => key === 'arguments');
}

/** Whether text is a judge's statement or a Problem's own text. */
export function isStatement(text: string): boolean {
  const { constraints, input, samples } = readPage(text);
  return isProblemText(text) || constraints.length + input.length + samples.length > 0;
}

/** The text of the Problem that a statement describes. */
export function readStatement(text: string, given: Given = {}): string {
  const read = readPage(text);
  const page = { ...read, samples: [...read.samples, ...(given.stdin ?? []).map((input) => ({ input }))] };
  const { form, lines, rest, aliases } = readProgram(page);
  const reader = new SentenceReader([form, ...lines], aliases);
  for (const sentence of rest) reader.constraint(sentence);
  for (const sentence of [...page.story, ...page.output]) reader.story(sentence);
  const samples = page.samples.flatMap((sample) => [
    writeEntry('example', sample.input, true),
    ...('output' in sample && sample.output ? [writeEntry('output', sample.output, true)] : []),
  ]);
  const time = page.seconds ? [`time: ${page.seconds} s`] : [];
  return `${[...distinctIn([form, ...lines, ...reader.lines]), ...time, ...samples].join('\n')}\n`;
}
