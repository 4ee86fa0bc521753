import { marginOf } from '../rows/margins';
import { SAMPLE_LENGTH, SAMPLE_ROWS } from '../rows/rows';
import { barredTable } from '../rows/tables/bars';
import { dataFrameAt } from '../rows/tables/dataFrame';
import { labelledTable } from '../rows/tables/labels';
import { BAR, CORNER, isRule } from '../rows/tables/table';
import type { TextOutline } from './outline';

// A table has words and rules of its own, which would be titles anywhere else.

/** A rule that is longer than the row beside it by more than this stands between tables, and is no part of one. */
const MOST_OVERHANG = 4;

function barredEnd(outline: TextOutline, start: number): number | undefined {
  const isBarred = (index: number): boolean => {
    const text = outline.text(index);
    if (text.search(BAR) >= 0) return true;
    const beside = (at: number): number => outline.text(at).length + MOST_OVERHANG;
    return isRule(text) && text.length <= Math.max(beside(index - 1), beside(index + 1));
  };
  if (!isBarred(start) || (outline.text(start - 1).search(BAR) >= 0 && !outline.isText(start - 1)))
    return undefined;
  let end = start;
  while (end < start + 2 * SAMPLE_ROWS && isBarred(end)) end++;
  if (end < start + 2 || !barredTable(outline.source, [...outline.lines.slice(start, end)])) return undefined;
  while (isBarred(end)) end++;
  return end;
}

/** The labels of the columns begin past those of the rows, or after a corner. */
function labelledEnd(outline: TextOutline, start: number): number | undefined {
  const { source, lines } = outline;
  // A header and two rows, with perhaps a rule below the header.
  const last = start + (isRule(outline.text(start + 1)) ? 3 : 2);
  if (outline.isBlank(start + 2) || outline.isBlank(last) || isRule(outline.text(start))) return undefined;
  const isIndented =
    marginOf(source, lines.slice(start, start + 1)) > marginOf(source, lines.slice(last, last + 1));
  const mayBeHeader = isIndented || CORNER.test(outline.text(start).split(/[\s,;]/, 1)[0]);
  return mayBeHeader && labelledTable(source, [...lines.slice(start, last + 1)])
    ? last + outline.run(last)
    : undefined;
}

/** Where the lines that a table has for certain end. Unless that is final, further rows may follow. */
export function tableEnd(
  outline: TextOutline,
  start: number,
): { end: number; isFinal?: boolean } | undefined {
  const { source, lines } = outline;
  if (outline.isBlank(start + 1) || /^\p{L}+: /u.test(outline.text(start))) return undefined;
  const mayBeFrame = !source.options.as && source.slice(lines.at(start), SAMPLE_LENGTH).includes('  ');
  const frame = mayBeFrame ? dataFrameAt(source, lines, start) : undefined;
  if (frame) return { end: frame.end, isFinal: true };
  const end = barredEnd(outline, start) ?? labelledEnd(outline, start);
  return end === undefined ? undefined : { end };
}
