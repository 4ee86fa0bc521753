import type { Span } from '../failure';
import { extentOf, type Matrix, type Reading } from '../read/matrix';
import { readingsIn } from '../read/span';
import { codeIn } from '../read/text/lexer';
import { Memo } from '../read/text/memo';
import { overlaps, type Source } from '../read/text/source';
import type { Steps } from '../steps';
import { commentedOutAlike } from './commentedOut';
import { NAMES } from './declarations';
import { nameBefore, namesByPlace } from './names';
import { columnNames, isCellGap } from './tables';
import { withWrappers } from '../read/text/wrappers';

/** How far to each side of a matrix its partner may begin or end. */
export const REACH = 12_000;
const MOST_NEIGHBOURS = 4000;

export interface Neighbour {
  readonly reading: Reading;
  /** With its wrappers. */
  readonly span: Span;
  name?: string;
  /** Equal for the matrices of one call, array, object or table row. */
  group: number;
  /** Where its name is passed as an argument, if that is what makes it a partner. */
  readonly passedAt?: number;
}

function codeBetween(source: Source, a: Span, b: Span): string {
  return codeIn(source, { start: a.end, end: b.start }).replaceAll('""', '');
}

/** Whether the second lies outside the brackets that the first is in. */
export function leavesScope(source: Source, a: Span, b: Span): boolean {
  let depth = 0;
  for (const [bracket] of codeBetween(source, a, b).matchAll(/[[\](){}]/g)) {
    if ((depth += '[({'.includes(bracket) ? 1 : -1) < 0) return true;
  }
  return false;
}

/** `, `, `, n, ` or `.copy(), `. */
const NEXT_ITEM = /^[\w .]*(?:[^\S ]\s*)?,/;
/** A bracket, a semicolon, or a line that ends after an item with no comma. */
const END_OF_LIST = /[[\](){};]|,[^,]*[^,\s][ \t]*\r?\n/;

function areOfOneList(source: Source, a: Span, b: Span): boolean {
  if (b.start - a.end > 400) return false;
  if (isCellGap(source.text.slice(a.end, b.start))) return true;
  const code = codeBetween(source, a, b).replace(/\[\w*\]|\(\w*\)|\\\r?\n/g, '');
  return NEXT_ITEM.test(code) && !END_OF_LIST.test(code);
}

/** Each matrix's place in its list, counted from the first's: other items may stand between them. */
function placesOf(source: Source, spans: readonly Span[]): number[] {
  let place = 0;
  return spans.map((span, index) =>
    index === 0 ? 0 : (place += codeBetween(source, spans[index - 1], span).split(',').length - 1),
  );
}

function nameGroup(source: Source, group: readonly Neighbour[]): void {
  const spans = group.map(({ span }) => span);
  const own = spans.map(({ start }) => nameBefore(source, start));
  // What stands before the first may name the whole list, if the others have no names of their own.
  const isList = group.length > 1 && own.slice(1).every((name) => name === undefined);
  const columns = group.length > 1 ? columnNames(source, spans) : [];
  const places = isList ? namesByPlace(source, spans[0].start, placesOf(source, spans)) : [];
  group.forEach((neighbour, index) => {
    neighbour.name = columns.at(index) ?? places.at(index) ?? own[index];
  });
}

/** Names and groups readings that are given in order. */
export function* nameAndGroup(source: Source, readings: readonly Reading[]): Steps<Neighbour[]> {
  const groups: Neighbour[][] = [];
  for (const reading of readings) {
    const span = withWrappers(source, extentOf(reading));
    const last = groups.at(-1)?.at(-1);
    if (!last || !areOfOneList(source, last.span, span)) groups.push([]);
    groups[groups.length - 1].push({ reading, span, group: groups.length });
    yield;
  }
  for (const group of groups) {
    nameGroup(source, group);
    yield;
  }
  return groups.flat();
}

function* readNeighbours(source: Source, matrix: Matrix): Steps<Neighbour[]> {
  const before = { start: Math.max(0, matrix.start - REACH), end: matrix.start };
  const after = { start: matrix.end, end: Math.min(source.text.length, matrix.end + REACH) };
  source.look(matrix.start - REACH, matrix.end + REACH);
  const isAlike = commentedOutAlike(source, matrix, { start: before.start, end: after.end });
  const belongs = (reading: Reading): boolean =>
    !overlaps(extentOf(reading), matrix) && isAlike(extentOf(reading));
  const sides: Reading[][] = [];
  for (const side of [before, after]) {
    sides.push(
      side.start < side.end ? (yield* readingsIn(source, side, MOST_NEIGHBOURS)).filter(belongs) : [],
    );
  }
  return yield* nameAndGroup(source, [...sides[0], matrix, ...sides[1]]);
}

const known = new Memo<Matrix, Neighbour[]>();

/** A matrix and those near it, in order. Commented-out matrices and live ones are not each other's neighbours. */
export function neighboursOf(source: Source, matrix: Matrix): Steps<Neighbour[]> {
  return known.once(source, matrix, () =>
    readNeighbours(matrix.isGenerous ? source.generous() : source, matrix),
  );
}

/** For each name in a line's code, the latest matrix of that name above it. */
export function* definitionsFor(source: Source, line: Span): Steps<Neighbour[]> {
  source.look(line.start - REACH);
  const above = { start: Math.max(0, line.start - REACH), end: line.start };
  const isAlike = commentedOutAlike(source, { start: line.start, end: line.start }, above);
  const readings = yield* readingsIn(source, above, MOST_NEIGHBOURS);
  const defined = yield* nameAndGroup(
    source,
    readings.filter((reading) => reading.ok && isAlike(reading)),
  );
  return [...new Set(codeIn(source, line).match(NAMES))].flatMap(
    (word) => defined.findLast(({ name }) => name === word) ?? [],
  );
}
