import { isAtom, lettersOf, type Atom, type Datum } from '../../core/problem/datum';

/** A cell for a typed language, as its driver would pass it. `type` is the cell's own. */
export function typedAtom(atom: Atom, type: string): string {
  if (/bool/i.test(type)) return String(Boolean(atom));
  if (/string/i.test(type)) return JSON.stringify(atom);
  if (!/char/i.test(type)) return String(Number(atom));
  const letter = typeof atom === 'string' ? atom : String(Number(atom));
  return letter === "'" ? String.raw`'\''` : `'${JSON.stringify(letter).slice(1, -1)}'`;
}

/** A value at the depth that a type has, where a string may stand for its characters or they for it. */
export function atDepth(datum: Datum, depth: number): Datum {
  if (depth === 0) return isAtom(datum) ? datum : datum.join('');
  return (isAtom(datum) ? lettersOf(String(datum)) : datum).map((item) => atDepth(item, depth - 1));
}

export const braced = (items: string): string => `{${items}}`;

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'/g;

export const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');

/** Java or C++ with its comments and literals blanked. Offsets stay as they were. */
export function bareCode(source: string): string {
  return source.replace(COMMENT_OR_LITERAL, blanked);
}

/** A pair of braces, with the code that leads up to it from the previous statement. */
export interface Block {
  readonly head: string;
  readonly start: number;
  readonly body: string;
}

/** The outermost blocks of bare code. One that is never closed runs to the end. */
export function blocksOf(code: string): Block[] {
  const blocks: Block[] = [];
  let [depth, start, open] = [0, 0, 0];
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    if (mark === '{' && depth++ === 0) open = index;
    if (mark === '}' && --depth === 0) {
      blocks.push({ head: code.slice(start, open), start, body: code.slice(open + 1, index) });
    }
    if (depth === 0) start = index + 1;
  }
  if (depth > 0) blocks.push({ head: code.slice(start, open), start, body: code.slice(open + 1) });
  return blocks;
}
