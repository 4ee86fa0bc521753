import type { Span } from '../../../failure';
import type { Source } from '../../text/source';
import type { Spans } from '../../text/spans';
import { fieldValues } from '../cells';
import { countsUp, isBoard, isLabel, type Table } from './table';

// A printed data frame. Its labels and cells may have spaces in them, so its columns are told by where they end:
//
//     kind       rain  sun
//     town
//     New Town      3    4

/** Above the one that names each column, a header has a line for each further level of names. */
const MOST_HEADER_LINES = 4;

/** A frame that is too wide goes on in another part below a blank line, and says so with a backslash. */
interface Part extends Required<Omit<Table, 'decode'>> {
  readonly end: number;
  readonly goesOn: boolean;
}

const indentOf = (text: string): number => text.search(/\S/);
const isGap = (text: string, column: number): boolean => column >= text.length || text[column] === ' ';
const endsAt = (text: string, column: number): boolean => !isGap(text, column - 1) && isGap(text, column);

/** Where the labels of the rows end: at the first gap of two spaces, or else at one that leaves no room for a sign. */
function indexWidth(rows: readonly string[], margin: number, firstEnd: number): number | undefined {
  const gaps = Array.from({ length: firstEnd - margin }, (_, at) => margin + at).filter((at) =>
    rows.every((row) => isGap(row, at)),
  );
  const last = gaps.at(-1);
  const isTight = gaps.length === 1 || rows.some((row) => /^(?:-|NaN)/.test(row.slice((last ?? 0) + 1)));
  return gaps.find((gap, index) => gaps[index + 1] === gap + 1) ?? (isTight ? last : undefined);
}

/** The ends of the header's words at which a column ends. Undefined if the rows do not line up with it. */
function columnEnds(header: string, rows: readonly string[], from: number): number[] | undefined {
  const ends: number[] = [];
  for (const { 0: word, index } of header.slice(from).matchAll(/\S+/g)) {
    const end = from + index + word.length;
    const isApart = isGap(header, end + 1);
    const ending = rows.filter((row) => endsAt(row, end)).length;
    if (isApart && (ending === 0 || !rows.every((row) => isGap(row, end)))) return undefined;
    if (isApart || ending === rows.length) ends.push(end);
  }
  return ends;
}

function partAt(source: Source, lines: Spans, start: number, isContinued = false): Part | undefined {
  const textAt = (index: number): string =>
    index < lines.length ? source.slice(lines.at(index)).trimEnd() : '';
  const top = Array.from({ length: MOST_HEADER_LINES + 1 }, (_, line) => textAt(start + line));
  if (top[0] === '' || top[1] === '' || !top.some((text) => text.includes('  '))) return undefined;
  const goesOn = top[0].endsWith(' \\');
  if (goesOn) top[0] = top[0].slice(0, -1).trimEnd();
  const margin = Math.min(...top.slice(0, top.includes('') ? top.indexOf('') : undefined).map(indentOf));
  // The names of the index stand on a short line of their own, below the header.
  const short = top.findIndex((text, line) => line > 0 && text.length < top[line - 1].length);
  const below = textAt(start + short + 1);
  const isNamed =
    short > 0 &&
    below.length === top[short - 1].length &&
    [top[short], below].every((text) => indentOf(text) === margin);
  const named = isNamed ? short : -1;
  const count = named > 0 ? named : top.findIndex((text) => indentOf(text) <= margin);
  if (count < 1 || top.slice(0, count).some((text) => text === '' || (count > 1 && !/\p{L}/u.test(text))))
    return undefined;
  // pandas pads the lines of a header to one length. Any other line above it is a title.
  const lengths = Array.from(lines.slice(start, start + count), ({ start: from, end: to }) => to - from);
  if (!goesOn && !isContinued && new Set(lengths).size > 1) return undefined;
  const header = top[count - 1];
  const first = start + count + Number(named > 0);
  const isRow = (text: string): boolean =>
    text !== header &&
    text.trim().includes(' ') &&
    (text.length === header.length || (text.trim().includes('  ') && endsAt(header, text.length)));
  const rows: string[] = [];
  while (isRow(textAt(first + rows.length))) rows.push(textAt(first + rows.length));

  const corner = indentOf(header) > margin ? 0 : header.indexOf('  ', margin);
  const ends = rows.length > 0 && corner >= 0 ? columnEnds(header, rows, corner) : undefined;
  const width = ends?.length
    ? indexWidth(named > 0 ? [top[named], ...rows] : rows, margin, ends[0])
    : undefined;
  if (!ends || width === undefined || width === margin || (named > 0 && top[named].length > width))
    return undefined;
  const cut = (index: number, from: number, to: number): Span => {
    const line = lines.at(index);
    return source.trim({
      start: Math.min(line.start + from, line.end),
      end: Math.min(line.start + to, line.end),
    });
  };
  const cellsAt = (index: number, from: number): Span[] =>
    ends.map((end, column) => cut(index, ends[column - 1] ?? from, end));
  const body = rows.map((_, row) => cellsAt(first + row, width));
  const rowLabels = rows.map((_, row) => cut(first + row, margin, width));
  const columnLabels = cellsAt(start + count - 1, corner);

  const [names, index] = [columnLabels, rowLabels].map((labels) =>
    labels.map((label) => source.slice(label)),
  );
  const areLabels = (labels: readonly string[]): boolean =>
    labels.some((label) => isLabel(label) && /^[\p{L}\d"'[(_]/u.test(label) && !/[#@*]/.test(label)) ||
    (labels[0] === '0' && labels.length > 1 && countsUp(labels));
  const isOneCell = (cell: Span): boolean => !/ {2}|^[-\d.]+ [-\d. ]+$|^\S(?: \S)+$/.test(source.slice(cell));
  const isFrame =
    (ends.length > 1 || (rows.length > 1 && body.every(([cell]) => /^[-\w.]+$/.test(source.slice(cell))))) &&
    (named > 0 || areLabels(names) || (areLabels(index) && rows.length > 1)) &&
    columnLabels.every(isOneCell) &&
    body.every((cells) => cells.every(isOneCell));
  const firstRow = body[0].map((cell) => source.slice(cell));
  return isFrame &&
    !isBoard(
      index.map((label) => label.slice(0, new Set(label).size)),
      firstRow,
    )
    ? { body, rowLabels, columnLabels, end: first + rows.length, goesOn }
    : undefined;
}

function paragraphEnd(source: Source, lines: Spans, from: number): number {
  while (from < lines.length && !source.isBlank(lines.at(from))) from++;
  return Math.min(from, lines.length);
}

/** The frame whose header begins at a line, the line after it, and whether a part of it is missing. */
export function dataFrameAt(
  source: Source,
  lines: Spans,
  start: number,
): (Table & { end: number; goesOn: boolean }) | undefined {
  const decode = fieldValues(source, true);
  let frame = partAt(source, lines, start);
  while (frame?.goesOn) {
    const { body, rowLabels, columnLabels } = frame;
    const next = partAt(source, lines, frame.end + 1, true);
    if (next?.body.length !== body.length)
      return { ...frame, end: paragraphEnd(source, lines, frame.end + 1), decode };
    frame = {
      ...next,
      rowLabels,
      columnLabels: [...columnLabels, ...next.columnLabels],
      body: body.map((cells, row) => [...cells, ...next.body[row]]),
    };
  }
  return frame && { ...frame, decode };
}
