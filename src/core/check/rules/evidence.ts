import { escapePattern } from '../../read/text/source';
import type { Input } from '../../problem/datum';
import type { LengthRule } from './rules';

/** What the layout of a program's input says of its parts. */
export interface LaidOut {
  readonly kinds: readonly ('grid' | 'tuples' | 'list' | 'value' | 'size')[];
  /** By argument, the measure that a size equals. */
  readonly sizes: ReadonlyMap<number, string>;
  /** By measure, such as `grid.rows`, the extents that are tied or fixed. */
  readonly extents: ReadonlyMap<string, LengthRule>;
  /** By argument, the line of the layout that it stands on. */
  readonly lines: readonly number[];
}

/** All that rules are inferred from. */
export interface Evidence {
  readonly names: readonly string[];
  readonly examples: readonly Input[];
  /** The text of each function, without comments. It settles only what the examples leave open. */
  readonly solution: string;
  readonly reference: string;
  readonly laidOut?: LaidOut;
}

const textOf = ({ solution, reference }: Evidence): string => `${solution}\n${reference}`;

const mentions = (evidence: Evidence, pattern: string): boolean => new RegExp(pattern).test(textOf(evidence));

const variable = (name: string): string => String.raw`(?<![\w.])${escapePattern(name)}(?:\[\d\])?`;

/** Whether the code takes 1 from each coordinate and never adds 1, as it would for a neighbour. */
export function countsFromOne(evidence: Evidence, names: readonly string[]): boolean {
  return names.every(
    (name) =>
      mentions(evidence, String.raw`${variable(name)}\s*(?:-=?\s*1\b|--)`) &&
      !mentions(evidence, String.raw`${variable(name)}\s*(?:\+\s*1\b|\]\s*\[)`),
  );
}

/** Which of x and y the code puts first in a subscript, if only one. */
export function rowLetter(evidence: Evidence): 'x' | 'y' | undefined {
  const leads = (first: string, second: string): boolean =>
    mentions(evidence, String.raw`\[\w*[${first}][^[\]]*\]\[\w*[${second}]`);
  const [isX, isY] = [leads('xX', 'yY'), leads('yY', 'xX')];
  if (isX === isY) return undefined;
  return isX ? 'x' : 'y';
}

/** Whether the code unpacks a pair with the column first. */
export function unpacksColumnFirst(evidence: Evidence, name: string): boolean {
  const row = rowLetter(evidence);
  const unpacked = String.raw`\w*${row === 'x' ? 'y' : 'x'}\w*\s*,\s*\w*${row}\w*[\])]?\s*(?:=|in|of|:)\s*`;
  return row !== undefined && mentions(evidence, unpacked + variable(name));
}

/** Whether the code slides a window of this size over the grid. */
export function slidesWindow(evidence: Evidence, name: string): boolean {
  const size = variable(name);
  return mentions(
    evidence,
    String.raw`-\s*${size}\s*\+\s*1|<=[^;\n]*-\s*${size}\b|\+\s*${size}\s*(?:<=|-\s*1\b|\])`,
  );
}

/** Whether the code has `[row][column]`. */
export const subscriptsWith = (evidence: Evidence, row: string, column: string): boolean =>
  mentions(evidence, String.raw`\w\[${variable(row)}\]\[${variable(column)}\](?!\[)`);

export const indexesBy = (evidence: Evidence, name: string): boolean =>
  mentions(evidence, String.raw`\[${variable(name)}\]`);

/** Whether the code picks a row or column by this number, or takes so many of them. */
export function picksBy(evidence: Evidence, name: string): boolean {
  const number = variable(name);
  // A third subscript is a state's, and a number that is taken modulo a size may exceed it.
  const subscript = String.raw`(?<!\]\[[^[\]]*\])\[(?::|0\.\.\.|0, ?)?${number}(?:\s*-\s*1)?\]`;
  const taking = String.raw`(?:slice\(0,|first\(|take\(|limit\(|begin\(\)\s*\+)\s*${number}\)`;
  return mentions(evidence, `${subscript}|${taking}`) && !mentions(evidence, String.raw`${number}\s*%`);
}

/** Whether the code halves a size and calls one function for each quarter. */
export function quarters({ solution, reference }: Evidence): boolean {
  return [solution, reference].some((text) => {
    const callees = [...text.matchAll(/\b(?!range\b)(\w+)\((?=[^()\n]*,[^()\n]*,)/g)].map(
      (found) => found[1],
    );
    // Its definition, and four calls.
    const isRepeated = (name: string): boolean => callees.filter((each) => each === name).length >= 5;
    return /(?:\/=?\s*2|>>=?\s*1)\b/.test(text) && callees.some(isRepeated);
  });
}

/** The number that the reference counts up by, as with `range(0, n, 3)`. */
export function stride({ reference }: Evidence): number | undefined {
  const found = /range\(0,[^,\n]+, ?([2-9])\)|;\s*\w+\s*\+=\s*([2-9])\s*\)|each_slice\(([2-9])\)/.exec(
    reference,
  );
  return found ? Number(found.slice(1).find(Boolean)) : undefined;
}

/** Whether the reference takes half of a size, as `n // 2` does and `(low + high) // 2` does not. */
export const halvesSize = ({ reference }: Evidence): boolean =>
  /(?:\w|\w\([^()+]*\))\s*(?:\/\/?\s*2|>>\s*1)\b/.test(reference);

/** How many things the code chooses in every way, as with `combinations(empty, 3)`. Else 0. */
export const choiceSize = (evidence: Evidence): number =>
  Number(/\bcombinations?\((?:[^,\n]+, ?)?(\d)\)/.exec(textOf(evidence))?.[1] ?? 0);

/** The side of a window of fixed size that the code slides, as with `range(n - 2)`. Else 0. */
export function fixedWindow(evidence: Evidence): number {
  const bounds = textOf(evidence).matchAll(
    /(?:range\((?:0, ?)?|;\s*\w+\s*<(=)?\s*)[\w.()[\]]+\s*-\s*(\d)\s*[);]/g,
  );
  return Math.max(0, ...[...bounds].map((found) => Number(found[2]) + (found[1] ? 0 : 1)));
}

/** Whether the code names a grid's last column by its number, as in `costs[i][2]`. */
export function assumesWidth(evidence: Evidence, name: string, width: number): boolean {
  const cells = textOf(evidence).matchAll(
    new RegExp(String.raw`${variable(name)}\[[^[\]]*[a-z][^[\]]*\]\[(\d)\]`, 'g'),
  );
  return width > 2 && Math.max(...[...cells].map((found) => Number(found[1]))) === width - 1;
}

/** Whether the code is written for one size, as for sudoku or noughts and crosses. */
export function assumesSide({ solution, reference }: Evidence, side: number): boolean {
  const bound = new RegExp(String.raw`(?:range\(|<\s*|\.\.\.)${side}\b|\b${side}\.times`);
  const measures = /\blen\(|\.(?:length|size|shape)\b|enumerate|\bzip\(|with_index/;
  return side === 9 ? bound.test(solution + reference) : bound.test(reference) && !measures.test(reference);
}
