import type { Span } from '../failure';
import type { Grid } from '../grid';
import { delimiterOf, fieldsOf } from './layout';
import { holdsRow, isWordy, looksLikeRow, SAMPLE_LENGTH, SAMPLE_ROWS } from './looks';
import type { Source } from './source';

// What may stand above bare rows: titles, and a line that gives the size.

export const MOST_TITLES = 4;
const SIZE = /^(\d{1,8})(?:[\s,;x×]+(\d{1,8}))?[\s,;]*$/;

export function sampleOf(source: Source, lines: readonly Span[]): string[] {
  return lines.slice(0, SAMPLE_ROWS).map((line) => {
    const text = source.slice(line, SAMPLE_LENGTH);
    return text.length < SAMPLE_LENGTH ? text : text.replace(/(?<=[\s,;])[^\s,;]{1,40}$/, '');
  });
}

/** Column names and short capitals pass for a row, but not above rows that have no letters. */
function isLettered(line: string, below: readonly string[]): boolean {
  const delimiter = delimiterOf(below, false);
  if (below.some((row) => fieldsOf(row, delimiter).some(isWordy))) return false;
  const fields = fieldsOf(line, delimiter);
  const wordy = fields.filter(isWordy).length;
  return wordy * 2 > fields.length || (wordy > 0 && fields.every((field) => /\p{L}/u.test(field)));
}

/** Dashes are a rule, or a row of units, where no row below has them as cells. */
function isRule(line: string, below: readonly string[], underTitle: boolean): boolean {
  if (!/^[\s,;"-]+$/.test(line) || below.some((row) => /-(?!\d)/.test(row))) return false;
  return underTitle || below.every((row) => /^[\d\s,;.-]+$/.test(row) && /^\s*-?\d/.test(row));
}

/** How many of the first lines are titles, with the blank lines and underlines that go with them. */
export function countTitles(source: Source, lines: readonly Span[]): number {
  const sample = sampleOf(source, lines);
  let count = 0;
  for (let titles = 0; count < sample.length - 2 && titles < MOST_TITLES; count++) {
    const line = sample[count];
    if (/^[\s,;]*$/.test(line)) {
      if (count === 0) break;
      continue;
    }
    const below = sample.slice(count + 1).filter((row) => row.trim() !== '' && looksLikeRow(row));
    const isUnderline = isRule(line, below, count > 0);
    if (below.length === 0 || !(isUnderline || !looksLikeRow(line) || isLettered(line, below))) break;
    if (!isUnderline && holdsRow(line, below[below.length - 1])) break;
    titles++;
  }
  return count;
}

/** The numbers of a first line that could be the size of `rows` rows. */
export function claimedSize(line: string, rows: number): number[] | undefined {
  const found: (string | undefined)[] | null = SIZE.exec(line.trim());
  const numbers = found?.slice(1).flatMap((part) => (part === undefined ? [] : Number(part)));
  return numbers?.includes(rows) ? numbers : undefined;
}

/** A line that could also be a row must give the size exactly: rows then columns, or the side of a square. */
export function isSizeOf(claim: readonly number[], grid: Grid, couldBeRow: boolean): boolean {
  const [first, second = first] = claim;
  if (first === grid.rows && second === grid.columns) return true;
  return !couldBeRow && (claim.length === 1 || (first === grid.columns && second === grid.rows));
}
