import type { Span } from '../failure';
import type { Steps } from '../steps';
import { regionsIn } from './lexer';
import { extentOf, type Matrix, type Reading } from './matrix';
import { isCommentedOut, namesBefore, withWrappers } from './names';
import { readingsIn } from './scan';
import { overlaps, type Source } from './source';

/** How far to each side of a matrix its partner may begin or end. */
const REACH = 12_000;
const MOST_NEIGHBOURS = 4000;
const TABLE_GAP = /^(?:[ `]*[\t|][ `\t]*|(?:<\/code>)?<\/td>\s*<td[^>]*>(?:<code>)?| +)$/;

export interface Neighbour {
  readonly reading: Reading;
  /** With its wrappers. */
  readonly span: Span;
  name?: string;
  /** Equal for the matrices of one call, array, object or table row. */
  group: number;
}

/** The code between two spans, without its comments and strings. */
function codeBetween(source: Source, a: Span, b: Span): string {
  let [code, from] = ['', a.end];
  for (const region of regionsIn(source, { start: a.end, end: b.start })) {
    [code, from] = [code + source.text.slice(from, region.start), region.end];
  }
  return code + source.text.slice(from, b.start);
}

/** Whether the second lies outside the brackets that the first is in. */
export function leavesScope(source: Source, a: Span, b: Span): boolean {
  let depth = 0;
  for (const [bracket] of codeBetween(source, a, b).matchAll(/[[\](){}]/g)) {
    if ((depth += '[({'.includes(bracket) ? 1 : -1) < 0) return true;
  }
  return false;
}

function areOfOneList(source: Source, a: Span, b: Span): boolean {
  if (b.start - a.end > 400) return false;
  if (TABLE_GAP.test(source.text.slice(a.end, b.start))) return true;
  const code = codeBetween(source, a, b).replace(/(?:\[\w*\]|\(\w*\))+/g, '');
  return /^[\w .]*\s*,/.test(code) && !/[[\](){};]|,[^,]*[^,\s][ \t]*\r?\n/.test(code);
}

/** Column names of the table that a row of matrices is in, if it has a header close above. */
function tableHeader(source: Source, start: number): string[] {
  const line = source.lineAt(start);
  const before = source.before(start, 2000);
  if (/<td[^>]*>(?:<code>)?$/.test(before)) {
    const header = before.slice(before.lastIndexOf('<table'));
    const column = before.slice(before.lastIndexOf('<tr')).split('<td').length - 2;
    return Array.from(header.matchAll(/<th(?: [^>]*)?>([^<]*)/g), ([, name]) => name).slice(column);
  }
  const split = (text: string): string[] =>
    text
      .replace(/^[\s/#*]*\|?/, '')
      .split(/[\t|]/)
      .map((name) => name.trim());
  const column = split(source.text.slice(line.start, start)).length - 1;
  const above = before
    .split('\n')
    .slice(0, -1)
    .findLast((text) => /\p{L}/u.test(text) && !/[[{]/.test(text));
  return above !== undefined && /[\t|]/.test(above.trim()) ? split(above).slice(column) : [];
}

function nameGroup(source: Source, group: readonly Neighbour[]): void {
  const names = group.map(({ span }) => namesBefore(source, span.start));
  const isTuple = names[0].length === group.length && names.slice(1).every(({ length }) => length === 0);
  const header =
    group.length > 1 && names.every(({ length }) => length === 0)
      ? tableHeader(source, group[0].span.start)
      : [];
  group.forEach((neighbour, index) => {
    neighbour.name = isTuple ? names[0][index] : (names[index].at(-1) ?? header.at(index));
  });
}

/** Names and groups readings that are given in order. */
export function introduce(source: Source, readings: readonly Reading[]): Neighbour[] {
  const groups: Neighbour[][] = [];
  for (const reading of readings) {
    const span = withWrappers(source, extentOf(reading));
    const last = groups.at(-1)?.at(-1);
    if (!last || !areOfOneList(source, last.span, span)) groups.push([]);
    groups[groups.length - 1].push({ reading, span, group: groups.length });
  }
  for (const group of groups) nameGroup(source, group);
  return groups.flat();
}

/** A matrix and those near it, in order. Commented-out ones keep company only with each other. */
export function* neighboursOf(source: Source, matrix: Matrix): Steps<Neighbour[]> {
  const before = { start: Math.max(0, matrix.start - REACH), end: matrix.start };
  const after = { start: matrix.end, end: Math.min(source.text.length, matrix.end + REACH) };
  source.look(matrix.start - REACH, matrix.end + REACH);
  const commented = isCommentedOut(source, matrix.start);
  const home = source.lineAt(matrix.start);
  const belongs = (reading: Reading): boolean => {
    const extent = extentOf(reading);
    if (overlaps(extent, matrix)) return false;
    // Telling costs a pass over the line, too much to repeat in a minified file.
    return (
      (home.end - home.start > REACH && overlaps(extent, home)) ||
      isCommentedOut(source, extent.start) === commented
    );
  };
  const sides: Reading[][] = [];
  for (const side of [before, after]) {
    sides.push(
      side.start < side.end ? (yield* readingsIn(source, side, MOST_NEIGHBOURS)).filter(belongs) : [],
    );
  }
  return introduce(source, [...sides[0], matrix, ...sides[1]]);
}
