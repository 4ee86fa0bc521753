import type { Span } from '../../failure';
import { sizeText } from '../../grid';
import type { Steps } from '../../steps';
import { blockIndexAt, passageAt, readInPassage } from '../lines/passages';
import { accepted, cellSpan, extentOf, mayHoldOthers, refuse, type Matrix, type Reading } from '../matrix';
import { sampleOf, shapeOf } from '../rows/rows';
import { hasWords, patternOf } from '../rows/words';
import { bracketedIn } from '../span';
import { overlaps, type Source } from '../text/source';
import { withWrappers } from '../text/wrappers';
import { LONGEST_GAP, LONGEST_TITLE, MOST_TITLE_LINES, type FoundFrames, type Frame } from './stack';

// The frames of a printed trace, as bare rows or in brackets.

const haveSameSize = (a: Matrix, b: Matrix): boolean => sizeText(a.grid) === sizeText(b.grid);

function titleOf(text: string): string | undefined {
  const last = text.split('\n').findLast((line) => /[\p{L}\d]/u.test(line));
  return last?.trim().slice(0, LONGEST_TITLE).replace(/[:=]$/, '').trimEnd();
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
): FoundFrames {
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

export function* blockFrames(source: Source, matrix: Matrix): Steps<FoundFrames | undefined> {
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

/** Whether a matrix is a value in some data, as quotes or braces on its first or last line show. */
export const isAmongData = (before: string, after: string): boolean =>
  /["{}]/.test(before.slice(before.lastIndexOf('\n') + 1) + after.split('\n', 1)[0]);

const isData = (source: Source, { start, end }: Span): boolean =>
  isAmongData(source.before(start, LONGEST_GAP), source.text.slice(end, end + LONGEST_GAP));

/** Bracketed matrices that are printed one below another, with any text between them. */
export function* printedFrames(source: Source, matrix: Matrix): Steps<FoundFrames | undefined> {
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
