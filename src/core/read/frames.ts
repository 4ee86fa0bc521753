import type { Span } from '../failure';
import { sizeText } from '../grid';
import type { Language } from '../languages';
import type { Steps } from '../steps';
import { read } from '.';
import { readOpener, searchBack } from './bracketed/search';
import { blockIndexAt, passageAt, readInPassage } from './lines/passages';
import {
  accepted,
  cellSpan,
  extentOf,
  mayHoldOthers,
  refuse,
  type Form,
  type Matrix,
  type Reading,
} from './matrix';
import { shapeOf, sampleOf } from './rows/rows';
import { hasWords, patternOf } from './rows/words';
import { bracketedIn } from './span';
import { LIST_BUILDERS } from './text/conversions';
import { codeIn } from './text/lexer';
import { overlaps, type Source } from './text/source';
import { withWrappers } from './text/wrappers';

// The stack that a matrix is part of: the layers of a 3D array, a list of boards, or the steps of a printed trace.

export interface Frame {
  readonly matrix: Matrix;
  /** What was printed above it. */
  readonly title?: string;
}

export interface Stack {
  readonly frames: readonly Frame[];
  /** Which of them was asked about. */
  readonly index: number;
  /** What is printed among the frames and cannot be one. */
  readonly skipped: readonly Span[];
}

type Found = Omit<Stack, 'index'>;

/** Between two items of a list, in characters. */
export const LONGEST_GAP = 400;
const MOST_TITLE_LINES = 4;
const LONGEST_TITLE = 120;
/** A type such as `new int[][]` has brackets of its own before the matrix's. */
const MOST_WRAPPER_BRACKETS = 6;
const MOST_OPENING_BRACKETS = 16;
const BRACKETED: readonly Form[] = ['nested', 'strings', 'semicolons'];
const LINED: readonly Form[] = ['block', 'table', 'text', 'comment'];
/** What opens a list: `[`, `{`, `listOf(`, `array(`. */
const BEFORE_FIRST_ITEM = new RegExp(String.raw`(?:[[{]|(?:${LIST_BUILDERS}|\barray|\bArray|\bList)\()\s*$`);

const haveSameSize = (a: Matrix, b: Matrix): boolean => sizeText(a.grid) === sizeText(b.grid);

function titleOf(text: string): string | undefined {
  const last = text.split('\n').findLast((line) => /[\p{L}\d]/u.test(line));
  return last?.trim().slice(0, LONGEST_TITLE).replace(/[:=]$/, '').trimEnd();
}

/** Steps from a matrix to one side, for as long as `next` finds another. */
function* walk<Item>(from: Item, next: (item: Item) => Steps<Item | undefined>): Steps<Item[]> {
  const items: Item[] = [];
  for (let item = yield* next(from); item !== undefined; item = yield* next(item)) {
    items.push(item);
    yield;
  }
  return items;
}

/** Something in a trace that is meant as a matrix. */
interface Printed {
  readonly reading: Reading;
  readonly title?: string;
}

/** A long gap that has a code fence in it lies between two examples of a document, and not inside a trace. */
function endsTrace(source: Source, earlier: Printed, later: Printed): boolean {
  const gap = source.text.slice(extentOf(earlier.reading).end, extentOf(later.reading).start);
  return /^\s{0,8}(?:```|~~~)/m.test(gap) && (gap.match(/\S.*/g) ?? []).length > MOST_TITLE_LINES;
}

/**
 * The frames among all that is printed around one matrix. A broken matrix is reported as skipped, and so is another
 * that stands between two frames.
 */
function traceAround(
  source: Source,
  printed: readonly Printed[],
  home: number,
  isFrame: (index: number, matrix: Matrix) => boolean,
): Found {
  let first = home;
  let last = home;
  while (first > 0 && !endsTrace(source, printed[first - 1], printed[first])) first--;
  while (last + 1 < printed.length && !endsTrace(source, printed[last], printed[last + 1])) last++;
  const frames: Frame[] = [];
  const others: Reading[] = [];
  printed.slice(first, last + 1).forEach(({ reading, title }, at) => {
    if (reading.ok && (first + at === home || isFrame(first + at, reading)))
      frames.push({ matrix: reading, title });
    else others.push(reading);
  });
  const whole = { start: frames[0].matrix.start, end: frames[frames.length - 1].matrix.end };
  const skipped = others.filter((other) => !other.ok || overlaps(other, whole)).map(extentOf);
  return { frames, skipped: skipped.map(({ start, end }) => ({ start, end })) };
}

const areTitledAlike = (a: Printed, b: Printed): boolean =>
  patternOf(a.title ?? '') === patternOf(b.title ?? '');

/** Whether nothing stands between the cells of a row. */
const isDrawn = (matrix: Matrix): boolean =>
  matrix.grid.columns === 1 || cellSpan(matrix, 0).end === matrix.cellStarts[1];

function* blockFrames(source: Source, matrix: Matrix): Steps<Found | undefined> {
  const passage = yield* passageAt(source, matrix.cellStarts[0]);
  const own = passage ? blockIndexAt(passage, source.lineAt(matrix.cellStarts[0])) : -1;
  if (!passage || own < 0) return undefined;
  const printed: (Printed & { sizeShape?: number })[] = [];
  for (const [index, { lines, title, size }] of passage.blocks.entries()) {
    const found = index === own ? matrix : yield* readInPassage(source, passage, index);
    // Lines of words are chatter, and no broken frame.
    if (!found?.ok && sampleOf(source, lines).every(hasWords)) continue;
    const reading = found ?? refuse({ code: 'no-grid', cause: 'nothing' }, lines.extent);
    const sizeShape = size && Math.max(1, shapeOf(source, size));
    printed.push({
      reading: accepted(source, reading),
      title: title && titleOf(source.slice(title)),
      sizeShape,
    });
    yield;
  }
  const home = printed.findIndex(({ reading }) => reading === matrix);
  const signs = new Set(matrix.grid.values.map(({ text }) => text));
  return traceAround(source, printed, home, (index, other) => {
    const isTitledAlike = areTitledAlike(printed[index], printed[home]);
    if (haveSameSize(other, matrix) || (isTitledAlike && printed[home].title !== undefined)) return true;
    // The tests of one input each give their size in the same way.
    const shapes = [printed[index].sizeShape, printed[home].sizeShape];
    if (shapes.some((shape) => shape !== undefined)) return shapes[0] === shapes[1];
    const isSpelledAlike =
      isDrawn(other) === isDrawn(matrix) || other.grid.columns === 1 || matrix.grid.columns === 1;
    return isSpelledAlike && (isTitledAlike || other.grid.values.some(({ text }) => signs.has(text)));
  });
}

function* matrixBefore(source: Source, { start }: Span): Steps<Reading | undefined> {
  const before = source.before(start, LONGEST_GAP);
  const closer = /[\]}](?=[^\]}]*$)/.exec(before) ?? /\)(?=[^)]*$)/.exec(before);
  source.look(start - LONGEST_GAP);
  return closer ? yield* searchBack(source, start - before.length + closer.index) : undefined;
}

/** The offsets of the first few opening brackets soon after an offset. */
function openersAfter(source: Source, start: number, most: number): number[] {
  source.look(start, start + LONGEST_GAP);
  const brackets = source.text.slice(start, start + LONGEST_GAP).matchAll(/[[({]/g);
  return Array.from(brackets, ({ index }) => start + index).slice(0, most);
}

function* matrixAfter(source: Source, { end }: Span): Steps<Reading | undefined> {
  for (const at of openersAfter(source, end, MOST_WRAPPER_BRACKETS)) {
    const reading = yield* readOpener(source, at, true);
    if (reading) return reading;
  }
  return undefined;
}

/** The bracketed matrices on both sides of one, with nothing but commas and comments between them. */
function* itemsAround(source: Source, matrix: Matrix): Steps<Matrix[]> {
  const step = (side: 'before' | 'after') =>
    function* (from: Matrix): Steps<Matrix | undefined> {
      if (source.isTooShort) return undefined;
      const own = withWrappers(source, from);
      const reading = yield* (side === 'before' ? matrixBefore : matrixAfter)(source, own);
      const other = reading && accepted(source, reading);
      if (!other?.ok || other.form !== matrix.form) return undefined;
      const [earlier, later] =
        side === 'before' ? [withWrappers(source, other), own] : [own, withWrappers(source, other)];
      const gap = { start: earlier.end, end: later.start };
      return gap.start <= gap.end && /^[,;]?$/.test(codeIn(source, gap).trim()) ? other : undefined;
    };
  return [
    ...(yield* walk(matrix, step('before'))).reverse(),
    matrix,
    ...(yield* walk(matrix, step('after'))),
  ];
}

/** Whether a matrix is a value in some data, as quotes or braces on its first or last line show. */
const isAmongData = (before: string, after: string): boolean =>
  /["{}]/.test(before.slice(before.lastIndexOf('\n') + 1) + after.split('\n', 1)[0]);

const isData = (source: Source, { start, end }: Span): boolean =>
  isAmongData(source.before(start, LONGEST_GAP), source.text.slice(end, end + LONGEST_GAP));

/** Bracketed matrices that are printed one below another, with any text between them. */
function* printedFrames(source: Source, matrix: Matrix): Steps<Found | undefined> {
  if (!source.language.prose || isData(source, matrix)) return undefined;
  source.look(0, source.text.length);
  if (source.isTooShort) return undefined;
  const printed: Printed[] = [];
  let end = 0;
  for (const found of yield* bracketedIn(source, { start: 0, end: source.text.length }, Infinity)) {
    const isOwn = overlaps(extentOf(found), matrix);
    const reading = isOwn ? matrix : accepted(source, found);
    const whole = withWrappers(source, extentOf(reading));
    const before = source.text.slice(Math.max(end, whole.start - LONGEST_GAP), whole.start);
    const sharesLine = printed.length > 0 && !before.includes('\n');
    if (isOwn && sharesLine) return undefined;
    if (sharesLine || mayHoldOthers(reading) || isData(source, extentOf(reading))) continue;
    printed.push({ reading, title: titleOf(before) });
    end = whole.end;
    yield;
  }
  const home = printed.findIndex(({ reading }) => reading === matrix);
  const openerOf = (each: Matrix): string => `${each.form} ${source.text[each.rowBounds[0]]}`;
  const isFrame = (index: number, other: Matrix): boolean =>
    openerOf(other) === openerOf(matrix) &&
    (haveSameSize(other, matrix) || areTitledAlike(printed[index], printed[home]));
  return home < 0 ? undefined : traceAround(source, printed, home, isFrame);
}

function* bracketedFrames(source: Source, matrix: Matrix): Steps<Found | undefined> {
  const items = yield* itemsAround(source, matrix);
  const { start } = withWrappers(source, items[0]);
  // From the start of a line if that is near, since comments can be told only from there.
  const lead = Math.max(source.lineAt(Math.max(0, start - LONGEST_TITLE)).start, start - LONGEST_GAP);
  return BEFORE_FIRST_ITEM.test(codeIn(source, { start: lead, end: start }))
    ? { frames: items.map((each) => ({ matrix: each })), skipped: [] }
    : yield* printedFrames(source, matrix);
}

/** A lone matrix is one frame. */
export function* stackAround(asked: Source, matrix: Matrix): Steps<Stack> {
  const isBracketed = /[[({]/.test(asked.text[matrix.start]) && BRACKETED.includes(matrix.form);
  const source = asked.generous();
  let found: Found | undefined;
  if (isBracketed) found = yield* bracketedFrames(source, matrix);
  else if (LINED.includes(matrix.form)) found = yield* blockFrames(source, matrix);
  const { frames, skipped } =
    found && found.frames.length > 1 ? found : { frames: [{ matrix }], skipped: [] };
  return { frames, skipped, index: frames.findIndex((frame) => frame.matrix === matrix) };
}

/** Whether the text on both sides of a matrix leaves room for another frame. It spares most matrices a second read. */
export function mayBeStacked(form: Form, before: string, after: string, { prose }: Language): boolean {
  if (!BRACKETED.includes(form))
    return (form === 'selection' || LINED.includes(form)) && /[^\s"'`]/.test(before + after);
  if (prose && !isAmongData(before, after)) return /\S/.test(before + after);
  if (!prose && before.trimEnd().endsWith('=')) return false;
  return /[\]})]/.test(before) || /[[({]/.test(after);
}

/** The first bracketed matrix that opens soon after an offset. */
function* firstMatrixFrom(source: Source, start: number): Steps<Matrix | undefined> {
  for (const at of openersAfter(source, start, MOST_OPENING_BRACKETS)) {
    const reading = yield* readOpener(source, at, true);
    const matrix = reading && accepted(source, reading);
    if (matrix?.ok) return matrix;
  }
  return undefined;
}

/** The stack that opens on a cursor's line, or that closes just before the cursor. */
function* stackBeside(source: Source, cursor: number): Steps<Stack | undefined> {
  const line = source.lineAt(cursor);
  for (const start of [cursor, line.start]) {
    const matrix = yield* firstMatrixFrom(source.generous(), start);
    if (!matrix || source.isBlank(line)) continue;
    const lead = { start: line.end, end: Math.max(line.end, withWrappers(source, matrix).start) };
    const stack = /^[\s[({]*$/.test(codeIn(source, lead)) ? yield* stackAround(source, matrix) : undefined;
    if (stack && stack.frames.length > 1) return stack;
  }
  if (!/[\]})]/.test(source.text.charAt(cursor))) return undefined;
  const end = cursor - (/(?<![\s,;])[\s,;]*$/.exec(source.before(cursor, LONGEST_GAP))?.[0].length ?? 0);
  const last = yield* read(source, { start: Math.max(0, end - 1) });
  const stack = last.ok ? yield* stackAround(source, last) : undefined;
  return stack && stack.frames.length > 1 ? stack : undefined;
}

/** The stack of which a selection holds several frames, at the first of them. */
function* stackWithin(source: Source, selection: Span): Steps<Stack | undefined> {
  function* around(reading: Reading | undefined): Steps<Stack | undefined> {
    if (!reading?.ok) return undefined;
    const stack = yield* stackAround(source, reading);
    const selected = stack.frames.filter(({ matrix }) => overlaps(matrix, selection));
    return selected.length > 1 ? { ...stack, index: stack.frames.indexOf(selected[0]) } : undefined;
  }
  const { start } = source.trim(selection);
  let stack = yield* around(yield* firstMatrixFrom(source.generous(), start));
  const passage = stack ? undefined : yield* passageAt(source.generous(), start);
  for (const { lines } of passage?.blocks
    .filter((block) => overlaps(block.lines.extent, selection))
    .slice(0, MOST_TITLE_LINES) ?? [])
    stack ??= yield* around(yield* read(source, { start: source.trim(lines.at(0)).start }));
  return stack;
}

/** The stack that a place means as a whole, where it is in no one frame. It has two frames or more. */
export function stackAt(source: Source, place: Span): Steps<Stack | undefined> {
  return place.start < place.end ? stackWithin(source, place) : stackBeside(source, place.start);
}
