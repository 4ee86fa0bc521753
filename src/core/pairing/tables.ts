import type { Span } from '../failure';
import type { Source } from '../read/text/source';

// Matrices in the cells of a table take their names from its header.

const HEADER_REACH = 12_000;
/** The most that a row may hold before its first matrix, or after its last. */
const ROW_REACH = 400;
const MATRIX = '▯';

/** Other cells between tabs or bars; spaces alone; or the `",` between quoted fields. */
const TEXT_GAP = /^[^\n[\](){}\t|]*[\t|][^\n[\](){}]*$|^ +$|^["'] ?[,;] ?$/;
/** `</td><td>`, with any plain cells between. */
const HTML_GAP = /^(?:<\/code>)?<\/td>\s*(?:<td[^>]*>[^<[]*<\/td>\s*)*<td[^>]*>(?:<code>)?$/;
const IN_HTML_CELL = /<td[^>]*>(?:<code>)?$/;

/** Whether what stands between two matrices makes them cells of one row. */
export function isCellGap(gap: string): boolean {
  return TEXT_GAP.test(gap) || HTML_GAP.test(gap);
}

function htmlColumnName(source: Source, { start }: Span): string | undefined {
  const before = source.before(start, HEADER_REACH);
  const table = before.slice(before.lastIndexOf('<table'));
  const column = before.slice(before.lastIndexOf('<tr')).split('<td').length - 2;
  return Array.from(table.matchAll(/<th(?: [^>]*)?>(?:<\w+>)?([^<]*)/g), ([, name]) => name).at(column);
}

function cellsOf(line: string, separator: RegExp): string[] {
  return line
    .replace(/^\s*(?:\/\/|[#*]+ )?\s*\|?/, '')
    .trim()
    .split(separator)
    .map((cell) => cell.replace(/^[\s*`"]+|(?<![\s*`"])[\s*`"]+$/g, ''));
}

/** The line that the matrices stand on, with one character for each. */
function rowOf(source: Source, spans: readonly Span[]): string | undefined {
  const before = source.before(spans[0].start, ROW_REACH);
  if (!before.includes('\n')) return undefined;
  const after = spans.map(({ end }, index) =>
    source.slice({ start: end, end: spans.at(index + 1)?.start ?? Infinity }, ROW_REACH),
  );
  return [before.slice(before.lastIndexOf('\n') + 1), ...after].join(MATRIX).split('\n')[0];
}

/** The column names of the matrices of one row. None where they are not in a table with a header. */
export function columnNames(source: Source, spans: readonly Span[]): (string | undefined)[] {
  if (IN_HTML_CELL.test(source.before(spans[0].start, 80)))
    return spans.map((span) => htmlColumnName(source, span));
  const row = rowOf(source, spans);
  if (row === undefined || /[=()[\]{}]/.test(row)) return [];
  const header = source
    .before(spans[0].start, HEADER_REACH)
    .split('\n')
    .slice(0, -1)
    .findLast((line) => /\p{L}/u.test(line) && !/[[{]/.test(line));
  const separator = [/\|/, /\t/, /[,;]/, / +/].find((each) => each.test(header?.trim() ?? ''));
  if (header === undefined || !separator) return [];
  const [names, cells] = [cellsOf(header, separator), cellsOf(row, separator)];
  // Any sentence has commas or spaces, but only a header has as many as the row.
  const isHeader = /[|\t]/.test(header.trim()) || names.length === cells.length;
  const columns = cells.flatMap((cell, column) => (cell.includes(MATRIX) ? column : []));
  return isHeader && columns.length === spans.length ? columns.map((column) => names.at(column)) : [];
}
