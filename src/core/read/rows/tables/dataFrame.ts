import type { Span } from '../../../failure';
import type { Source } from '../../text/source';
import type { Spans } from '../../text/spans';
import { fieldValues } from '../cells';
import { SAMPLE_ROWS } from '../rows';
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
  const isTight =
    (gaps.length === 1 && rows.every((row) => row === '' || !isGap(row, margin))) ||
    rows.some((row) => /^(?:-|NaN)/.test(row.slice((last ?? 0) + 1)));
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

/** The lines above a frame's rows. */
interface Head {
  /** The last line of column names, and its number. */
  readonly names: string;
  readonly line: number;
  /** The short line below it that names the index, if there is one. */
  readonly indexName?: string;
  /** Where the labels of the rows begin. */
  readonly margin: number;
  readonly goesOn: boolean;
}

const textAt = (source: Source, lines: Spans, index: number): string =>
  index < lines.length ? source.slice(lines.at(index)).trimEnd() : '';

/** The ways in which the first lines may be a frame's head: with a name for the index, and without. */
function headsAt(source: Source, lines: Spans, start: number, isContinued: boolean): Head[] {
  const all = Array.from({ length: MOST_HEADER_LINES + 2 }, (_, line) => textAt(source, lines, start + line));
  const top = all.includes('') ? all.slice(0, all.indexOf('')) : all;
  if (top.length < 2) return [];
  const goesOn = top[0].endsWith(' \\');
  if (goesOn) top[0] = top[0].slice(0, -1).trimEnd();
  const margin = Math.min(...top.map(indentOf));
  const short = top.findIndex((text, line) => line > 0 && text.length < top[line - 1].length);
  const [names = '', indexName = '', row = ''] = short > 0 ? top.slice(short - 1) : [];
  const isNamed = row.length === names.length && indentOf(indexName) === margin && indentOf(row) === margin;
  // A name for the columns stands in the corner, and reaches past the label below it.
  const hasCorner =
    /^\s*\p{L}\S+ {2}/u.test(top[0]) &&
    !endsAt(top[1], top[0].indexOf(' ', margin)) &&
    indentOf(top[1]) === margin;
  const unnamed = top.findIndex((text) => indentOf(text) === margin) || Number(hasCorner);
  const isHeader = (count: number): boolean => {
    // pandas pads the lines of a header to one length. Any other line above it is a title.
    const lengths = new Set(Array.from(lines.slice(start, start + count), (line) => line.end - line.start));
    const isPadded = lengths.size === 1 || goesOn || isContinued;
    return count === 1 || (count > 1 && isPadded && top.slice(0, count).every((text) => /\p{L}/u.test(text)));
  };
  const headOf = (count: number, name?: string): Head[] =>
    isHeader(count)
      ? [{ names: top[count - 1], line: start + count - 1, indexName: name, margin, goesOn }]
      : [];
  return [...(isNamed ? headOf(short, indexName) : []), ...headOf(unnamed)];
}

/** Several cells that only line up like one: `1  2`, `1 2` or `# .`. */
const SEVERAL_CELLS = / {2}|^[-\d.]+ [-\d. ]+$|^\D(?: \D)+$/;

/** Whether columns that line up have the labels of a frame, unlike a board that begins with blanks. */
function isFrame(source: Source, { body, rowLabels, columnLabels }: Part, head: Head): boolean {
  const textsOf = (spans: readonly Span[]): string[] => spans.map((span) => source.slice(span));
  const names = textsOf(columnLabels);
  const index = textsOf(rowLabels);
  const cells = textsOf(body.slice(0, SAMPLE_ROWS).flat());
  const areLabels = (labels: readonly string[]): boolean =>
    labels.some((label) => isLabel(label) && !/[#@*]/.test(label)) || (labels[0] === '0' && countsUp(labels));
  // One column is a frame only with several rows, and one word in each.
  if (names.length === 1 && (index.length === 1 || !cells.every((cell) => /^[-\w.]+$/.test(cell))))
    return false;
  if ([...names, ...cells].some((text) => SEVERAL_CELLS.test(text))) return false;
  const isDrawn = isBoard(
    index.flatMap((label) => [...new Set(label)].join('')),
    cells,
  );
  if (isDrawn || head.indexName !== undefined) return !isDrawn;
  // With a name in its corner, the header could be a first row with a label of its own.
  if (indentOf(head.names) === head.margin)
    return names.every(isLabel) || (index[0] === '0' && countsUp(index));
  return (
    areLabels(names) ||
    (index.length > 1 && (areLabels(index) || names.every((name) => /^(?:19|20)\d\d$/.test(name))))
  );
}

function partBelow(source: Source, lines: Spans, head: Head): Part | undefined {
  const { names, indexName, margin, goesOn } = head;
  const first = head.line + (indexName === undefined ? 1 : 2);
  // A row ends where the names do, or sooner if its last cells are empty.
  const isRow = (text: string): boolean =>
    text !== names &&
    text.trim().includes(text.length === names.length ? ' ' : '  ') &&
    endsAt(names, text.length);
  const rows: string[] = [];
  for (let text; isRow((text = textAt(source, lines, first + rows.length)));) rows.push(text);

  const corner = indentOf(names) > margin ? 0 : names.indexOf('  ', margin);
  const ends = (rows.length > 0 && corner >= 0 ? columnEnds(names, rows, corner) : undefined) ?? [];
  const width = ends.length > 0 ? indexWidth([indexName ?? '', ...rows], margin, ends[0]) : undefined;
  if (width === undefined || width === margin || (indexName?.length ?? 0) > width) return undefined;
  const cut = (index: number, from: number, to: number): Span => {
    const line = lines.at(index);
    return source.trim({
      start: Math.min(line.start + from, line.end),
      end: Math.min(line.start + to, line.end),
    });
  };
  const cellsAt = (index: number, from: number): Span[] =>
    ends.map((end, column) => cut(index, ends[column - 1] ?? from, end));
  const part = {
    body: rows.map((_, row) => cellsAt(first + row, width)),
    rowLabels: rows.map((_, row) => cut(first + row, margin, width)),
    columnLabels: cellsAt(head.line, corner),
    end: first + rows.length,
    goesOn,
  };
  return isFrame(source, part, head) ? part : undefined;
}

const partAt = (source: Source, lines: Spans, start: number, isContinued = false): Part | undefined =>
  headsAt(source, lines, start, isContinued)
    .map((head) => partBelow(source, lines, head))
    .find(Boolean);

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
