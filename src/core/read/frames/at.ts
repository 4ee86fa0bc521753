import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import { read } from '..';
import { readOpener } from '../bracketed/search';
import { passageAt } from '../lines/passages';
import { accepted, type Matrix, type Reading } from '../matrix';
import { codeIn } from '../text/lexer';
import { overlaps, type Source } from '../text/source';
import { withWrappers } from '../text/wrappers';
import { openersAfter, stackAround } from './around';
import { LONGEST_GAP, MOST_TITLE_LINES, type Stack } from './stack';

// From a cursor or a selection that is in no one frame to the stack that it means.

const MOST_OPENING_BRACKETS = 16;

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
