import type { Span } from '../../failure';
import type { Language } from '../../languages';
import type { Steps } from '../../steps';
import { readOpener, searchBack } from '../bracketed/search';
import { accepted, type Form, type Matrix, type Reading } from '../matrix';
import { LIST_BUILDERS } from '../text/conversions';
import { codeIn } from '../text/lexer';
import type { Source } from '../text/source';
import { withWrappers } from '../text/wrappers';
import { blockFrames, isAmongData, printedFrames } from './printed';
import { LONGEST_GAP, LONGEST_TITLE, type FoundFrames, type Stack } from './stack';

// From one matrix to its stack: the other items of its list, or else the trace that it is printed in.

/** A type such as `new int[][]` has brackets of its own before the matrix's. */
const MOST_WRAPPER_BRACKETS = 6;
const BRACKETED: readonly Form[] = ['nested', 'strings', 'semicolons'];
const LINED: readonly Form[] = ['block', 'table', 'text', 'comment'];
/** What opens a list: `[`, `{`, `listOf(`, `array(`. */
const BEFORE_FIRST_ITEM = new RegExp(String.raw`(?:[[{]|(?:${LIST_BUILDERS}|\barray|\bArray|\bList)\()\s*$`);

/** Steps from a matrix to one side, for as long as `next` finds another. */
function* walk<Item>(from: Item, next: (item: Item) => Steps<Item | undefined>): Steps<Item[]> {
  const items: Item[] = [];
  for (let item = yield* next(from); item !== undefined; item = yield* next(item)) {
    items.push(item);
    yield;
  }
  return items;
}

function* matrixBefore(source: Source, { start }: Span): Steps<Reading | undefined> {
  const before = source.before(start, LONGEST_GAP);
  const closer = /[\]}](?=[^\]}]*$)/.exec(before) ?? /\)(?=[^)]*$)/.exec(before);
  source.look(start - LONGEST_GAP);
  return closer ? yield* searchBack(source, start - before.length + closer.index) : undefined;
}

/** The offsets of the first few opening brackets soon after an offset. */
export function openersAfter(source: Source, start: number, most: number): number[] {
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

function* bracketedFrames(source: Source, matrix: Matrix): Steps<FoundFrames | undefined> {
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
  let found: FoundFrames | undefined;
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
