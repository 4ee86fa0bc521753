import { BLANKS, MARKS } from '../../board';
import { isName, isUnquotedLiteral } from '../text/literals';
import { areEven } from './rows';
import { withoutQuoted } from './words';

/** What separates the cells of rows. The empty string makes each character a cell. */
export type Delimiter = '\t' | ';' | ',' | ' ' | '';

const SPACES = /[\s\u200b-\u200f\u2060]+/;

export function fieldsOf(row: string, delimiter: Delimiter): string[] {
  const fields = delimiter === '' ? Array.from(row) : row.split(delimiter === ' ' ? SPACES : delimiter);
  return fields.map((field) => field.trim()).filter((field) => field !== '');
}

const trimmed = (sample: readonly string[]): string[] =>
  sample.map((row) => row.trim().replace(/[,;]$/, '')).filter((row) => row !== '');

const isInHalf = <Row>(rows: readonly Row[], test: (row: Row) => boolean): boolean =>
  rows.filter(test).length * 2 >= rows.length;

/** One character, or something in quotes. */
const isSymbol = (field: string): boolean => /^(?:.\uFE0F?|(["']).*\1)$/u.test(field);

export const isCell = (field: string): boolean =>
  isSymbol(field) || isUnquotedLiteral(field) || field === '...';

/** `..#` and `1*` are several cells with nothing between them. */
const isRunOfCells = (field: string): boolean => !isCell(field) && /^[^\p{L}\d]{2,}$|[*#@]/u.test(field);

/** Whether a board has marks and nothing but the space to stand for a blank. */
export function lacksBlanks(sample: readonly string[]): boolean {
  const characters = Array.from(sample.join(''));
  return characters.some((each) => MARKS.has(each)) && !characters.some((each) => /[-._·0]/.test(each));
}

/** `W  B` above ` B W`: rows of one width whose single signs do not stand in columns. */
export function spacesAreBlanks(rows: readonly string[]): boolean {
  const layoutOf = (row: string): string => row.replace(/\S/g, '#');
  // The rows of a hexagonal board are shifted, but evenly spaced and equally full.
  const isStaggered = new Set(rows.map((row) => layoutOf(row.trim()))).size === 1;
  return areEven(rows) && !isStaggered && rows.every((row) => !/[\d\t]|\S\S/.test(row));
}

/** Whether spaces separate the cells: `* .` and `1 1` are two cells, while `* *` is three. */
function isSpaced(sample: readonly string[], areStrings: boolean): boolean {
  const rows = trimmed(sample);
  const split = rows.map((row) => fieldsOf(row, ' '));
  const fields = split.flat();
  // `wK --` above `-- bP`.
  const hasNames = fields.some((field) => /^[\p{L}\d]{2,}$/u.test(field) && !isCell(field));
  const areColumns = areEven(split) && split[0].length > 1;
  if (fields.some(isRunOfCells))
    return areColumns && (hasNames || !areEven(rows)) && !fields.some((field) => /[*#@]{2}/.test(field));
  // `* 11` is a mine, a space and two counts.
  const hasCounts = fields.includes('*') && fields.some((field) => /^[1-8]{2,}$/.test(field));
  if (hasCounts && lacksBlanks(rows)) return false;
  const hasOwnBlank = fields.some((field) => BLANKS.has(field) || field === '0' || field === '?');
  const needsBlank = areStrings
    ? !hasNames && !fields.every(isUnquotedLiteral)
    : fields.every((field) => MARKS.has(field));
  if (needsBlank && !hasOwnBlank) return areStrings && areColumns && !areEven(sample);
  // `OO O` is drawn with one sign, and `cat dog` is not.
  if (hasNames && new Set(fields.join('')).size === 1) return false;
  return (
    areColumns ||
    isInHalf(split, (row) => row.length > 1 && row.every((field) => isCell(field) || isName(field)))
  );
}

/** One number or boolean a line. Lines of one width with their dots and dashes scattered are a board instead. */
function isColumnOfValues(sample: readonly string[]): boolean {
  const rows = sample.map((row) => row.trim());
  if (!rows.every((row) => isUnquotedLiteral(row) && !/^0\d/.test(row))) return false;
  if (!rows.some((row) => /^-\d|\d\.\d|[a-z]{3}/i.test(row)))
    return areEven(sample.map((row) => row.trimEnd())) && !areEven(rows);
  const shapes = new Set(rows.map((row) => row.replace(/\d/g, '0')));
  return shapes.size === 1 || !areEven(rows) || rows.some((row) => /[a-z]/i.test(row));
}

/** A tab between two cells, and not one that pads after a comma. */
const TAB_BETWEEN = /[^\s,;] *\t\s*\S/;
/** `1,5 2,5`: commas inside cells that spaces separate. */
const COMMAS_INSIDE = /^[^\s,]+,[^\s,]+(?: +[^\s,]+,[^\s,]+)+$/;

/** Whether a sign parts cells: it stands between them in half the rows, or as often in each, beside empty cells. */
function isDelimiter(sign: '\t' | ';' | ',', sample: readonly string[]): boolean {
  const split = sample.map((row) => withoutQuoted(row).split(sign));
  const isInEach = areEven(split) && split[0].length > 1;
  const rows = trimmed(sample);
  if (sign === '\t') {
    const indents = new Set(sample.map((row) => row.search(/\S/)));
    return (isInEach && indents.size > 1) || isInHalf(rows, (row) => TAB_BETWEEN.test(row));
  }
  // A semicolon may only end each row.
  if (isInEach && (sign === ',' || split[0].length > 2)) return true;
  // In lines of one length it may be a cell, unless what it separates are all values.
  const mayBeCell =
    areEven(sample) && !isInEach && !rows.every((row) => fieldsOf(row, sign).every(isUnquotedLiteral));
  return !mayBeCell && isInHalf(rows, (row) => row.includes(sign));
}

/** Chooses by a sample of rows. `areStrings` where each is a string of its own, so that its spaces may be cells. */
export function delimiterOf(sample: readonly string[], areStrings = false): Delimiter {
  const rows = trimmed(sample);
  if (rows.length === 0) return '';
  const sign = (['\t', ';', ','] as const).find((each) => isDelimiter(each, sample));
  if (sign) return sign === ',' && rows.every((row) => COMMAS_INSIDE.test(row)) ? ' ' : sign;
  if (!spacesAreBlanks(sample) && isSpaced(sample, areStrings)) return ' ';
  return !areStrings && isColumnOfValues(sample) ? ' ' : '';
}
