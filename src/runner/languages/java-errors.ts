import type { Halt } from '../../core/check/halt';
import { compileError } from '../errors';
import type { Build } from './toolchain';

/** A message's place and words, the line that it quotes, and the caret under that. */
const MESSAGE = /^Solution\.java:(\d+): (.*)(?:\n(.*)\n( *\^)$)?/gm;

/** javac's words, with the person's own file name and lines in place of the copy's. */
export function javaError(output: string, { source, fileName }: Build): Halt {
  const lines = source.trimEnd().split('\n');
  const lineAt = (number: string): number => Math.min(Number(number), lines.length);
  const own = output.replace(MESSAGE, (_, number: string, words: string, quoted?: string, caret?: string) => {
    const text = lines[lineAt(number) - 1];
    // The copy has more at the start of some lines.
    const shifted = quoted?.endsWith(text.trimStart()) ? caret?.slice(quoted.length - text.length) : '';
    const pointer = shifted ? `\n${shifted}` : '';
    return `${fileName}:${lineAt(number)}: ${words}\n${text}${pointer}`;
  });
  const first = /^Solution\.java:(\d+): error: (.*)/m.exec(output);
  const symbol = /^ +symbol: +(.*)/m.exec(output)?.[1];
  if (!first) return compileError(own, undefined, own);
  const summary = symbol && first[2] === 'cannot find symbol' ? `${first[2]}: ${symbol}` : first[2];
  return compileError(summary, lineAt(first[1]), own);
}
