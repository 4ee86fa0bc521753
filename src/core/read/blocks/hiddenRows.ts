import type { Span } from '../../failure';
import { areEven, textOf } from '../rows/rows';
import { delimitersIn, fieldsIn, hasWords, isValue, shareOf } from '../rows/words';
import type { TextOutline } from './outline';

// A line of words may have a row in it. Leaving it out would give a smaller grid that looks right.

/** Whether a text could be one more of some rows: as many values, or as many of their characters. */
function isRowLike(text: string, rows: readonly string[]): boolean {
  const split = rows.map(fieldsIn);
  const fields = fieldsIn(text);
  if (split[0].length > 1 && areEven(split))
    return (
      fields.length === split[0].length &&
      fields.every((field) => isValue(field) || split.flat().includes(field))
    );
  const signs = rows.join('');
  const isAsWide = text.length === rows[0].length || (!areEven(rows) && !/[,;\t|]/.test(signs));
  return (
    text.length > 2 && isAsWide && !hasWords(text) && shareOf(text, (sign) => signs.includes(sign)) > 0.5
  );
}

/** Whether a title is the header of a frame that a label has pushed aside, so that the first column below is its index. */
export const holdsHeader = (text: string, rows: readonly string[]): boolean =>
  /\S {2,}\S/.test(text) &&
  rows.every((row, index) => row.startsWith(`${index}  `)) &&
  fieldsIn(text).length >= fieldsIn(rows[0]).length;

/** Whether a line is a row with a remark after it, or a record with one spoiled field. */
export function holdsRow(text: string, rows: readonly string[]): boolean {
  const delimiters = delimitersIn(text);
  const fields = text.split(/[,;\t]/).map((field) => field.trim());
  const isRecord = delimiters !== '' && delimiters === delimitersIn(rows[0]) && fields.some(isValue);
  if (isRecord && fields.filter((field) => field === '' || isValue(field)).length * 2 >= fields.length)
    return true;
  return Array.from(text.matchAll(/\s+/g)).some(({ index }) => isRowLike(text.slice(0, index), rows));
}

/** `Input: `, `grid = `, `Input: grid = `. */
const LABEL = /^(?:.*[:=] (?!\s*[:=])\s*|[^:=]*:)/;
const NAMES_A_GRID = /\b(?:input|output|expected|actual|grid|board|matrix|maze|map)\b/i;

/** The first row, where it follows a label. That is sure if it lines up with the others, or the label names a grid. */
export function rowAfterLabel(
  outline: TextOutline,
  index: number,
  rows: readonly string[],
): { row: Span; isSure: boolean } | undefined {
  const { source, lines } = outline;
  const line = source.trim(lines.at(index));
  const next = source.trim(lines.at(index + 1));
  const shift = source.lineAt(next.start).start - source.lineAt(line.start).start;
  const column = next.start - shift;
  const label = LABEL.exec(source.slice(line, 80))?.[0];
  const hangs = column > line.start && source.text[column - 1] === ' ';
  const row = { start: label ? line.start + label.length : column, end: line.end };
  const text = row.start < row.end && (label !== undefined || hangs) ? textOf(source, row) : '';
  const isSize = text === `${outline.run(index + 1)} ${Math.abs(outline.shape(index + 1))}`;
  if (text === '' || isSize) return undefined;

  const isIndented = column > line.start;
  const linesUp = isIndented && (row.start === column || row.end + shift === next.end);
  const isAsLong = text.length === rows[0].length && fieldsIn(text).length === fieldsIn(rows[0]).length;
  const isNamed = NAMES_A_GRID.test(source.slice({ start: line.start, end: row.start }));
  const isOfSameSigns =
    isAsLong && shareOf(text, (sign) => /\W/.test(sign) && rows.join('').includes(sign)) === 1;
  if (isRowLike(text, rows) || isOfSameSigns)
    return { row, isSure: (linesUp && label !== undefined) || isNamed };
  // Only among characters can a first row be new in every cell. A number is not new among signs, but a count.
  const isCount = /^\d+$/.test(text) && !/\d/.test(rows.join(''));
  if (!isAsLong || isCount || (hasWords(text) && !linesUp)) return undefined;
  return (linesUp && label !== undefined) || isNamed
    ? { row, isSure: linesUp && (isNamed || !hasWords(text)) }
    : undefined;
}
