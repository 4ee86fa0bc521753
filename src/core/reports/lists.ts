import type { Printed } from './runner';

const STRINGS = /(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/g;
/** What stands before a list's bracket: `array(`, `Array `, `Uint8Array(2) `. */
const WRAPPER = /^\s*(?:(?:array|matrix|tensor)\(|\w*Array(?:\(\d+\))? )?(?=[[(])/;
/** JavaScript's runners put a type before each row. */
const ROW_TYPE = /^([ \t]*)\w*Array(?:\(\d+\))? (?=\[)/gm;
/** Outside strings: an ellipsis, or Node's stand-in for a list that is nested too deep. */
const OMISSION = /\.\.\.|…|\[Array\]/;

/** The text with its strings blanked out, at the same offsets. */
export function withoutStrings(text: string): string {
  return text.replace(STRINGS, (string) => '_'.repeat(string.length));
}

export function opensList(text: string): boolean {
  return WRAPPER.test(text);
}

/** How many more brackets a line opens than it closes. */
export function depthChange(line: string): number {
  const code = withoutStrings(line);
  return code.replace(/[^[(]/g, '').length - code.replace(/[^\])]/g, '').length;
}

/** The list that a text begins with, less its wrapper. One that never closes runs to the end. */
export function listIn(printed: string): { text: string; isWhole: boolean } | undefined {
  const wrapper = WRAPPER.exec(printed);
  if (!wrapper) return undefined;
  const text = printed.slice(wrapper[0].length).replace(ROW_TYPE, '$1');
  const code = withoutStrings(text);
  let depth = 0;
  for (const { 0: bracket, index } of code.matchAll(/[[\]()]/g)) {
    depth += '[('.includes(bracket) ? 1 : -1;
    if (depth === 0)
      return { text: text.slice(0, index + 1), isWhole: !OMISSION.test(code.slice(0, index + 1)) };
  }
  return { text, isWhole: false };
}

/** The line on which the value that begins at or after line `from` ends. */
function endOfValue(lines: readonly string[], from: number): number {
  let depth = 0;
  for (let at = from; at < lines.length; at++) {
    depth += depthChange(lines[at]);
    if (depth <= 0 && lines[at].trim() !== '') return at;
  }
  return lines.length - 1;
}

/** Two values in a row, each after a label: on the label's line or below it. */
export function labelled(lines: readonly string[], first: RegExp, second: RegExp): Printed | undefined {
  const start = lines.findIndex((line) => first.test(line));
  const middle = lines.findIndex((line, at) => at > start && second.test(line));
  if (start < 0 || middle < 0) return undefined;
  const bare = lines
    .with(start, lines[start].replace(first, ''))
    .with(middle, lines[middle].replace(second, ''));
  const between = bare.slice(endOfValue(bare, start) + 1, middle);
  if (between.some((line) => line.trim() !== '')) return undefined;
  const length = endOfValue(bare, middle) + 1;
  return { sides: [[bare.slice(start, middle).join('\n'), bare.slice(middle, length).join('\n')]], length };
}
