import { fail, type Fault, type Span } from '../../failure';
import { CHARACTERS_PER_STEP, type Steps } from '../../steps';
import { Builder } from '../builder';
import { amended, MOST_CELLS, refuse, tooManyCells, type Matrix, type Note, type Reading } from '../matrix';
import type { Source } from '../text/source';
import type { Spans } from '../text/spans';
import { unescape } from '../text/strings';
import { areWords, lookLikeMatrix, looksLikeRow } from './boardLike';
import { characterValue, ELISION, fieldSpans, fieldValues, splitCharacters } from './cells';
import { delimiterOf, fieldsOf, lacksBlanks, type Delimiter } from './delimiters';
import { crop, withoutMargin } from './margins';
import { areEven, notARow, SAMPLE_ROWS, sampleOf, shapeOf, type RowBlock, type Rows } from './rows';
import { readTable } from './tables';
import { hasNumberedAxis, headerOf } from './tables/header';
import { withoutBrackets, withoutMarkers } from './unwrap';

// The one reader of rows. A hover and a command split them alike, and differ only in what they take to be meant.

type Placed = Rows & { readonly extent: Span };

function* split(source: Source, rows: Placed, delimiter: Delimiter, isBare: boolean): Steps<Reading> {
  const { lines, form, wholes, extent } = rows;
  const cells = new Builder(source, delimiter === '' ? characterValue : fieldValues(source, isBare));
  let pause = extent.start + CHARACTERS_PER_STEP;
  for (const line of lines) {
    if (line.start >= line.end && !rows.exact)
      return refuse({ code: 'ambiguous', cause: 'gap' }, line, extent);
    if (delimiter === '') splitCharacters(source, line, cells, rows.escapes ?? false);
    const fields = delimiter === '' ? [] : fieldSpans(source, line, delimiter);
    if (!fields) return { ...notARow(source, line), extent };
    for (const field of fields) {
      const spelling = source.slice(field);
      if (spelling.length <= 3 && ELISION.test(spelling)) return refuse({ code: 'truncated' }, field, extent);
      if (!cells.full) cells.add(spelling, field.start);
    }
    if (cells.full) break;
    const whole = wholes?.at(cells.rows) ?? line;
    cells.endRow(whole.start, whole.end);
    if (line.end < pause) continue;
    pause = line.end + CHARACTERS_PER_STEP;
    yield;
  }
  return cells.finish(form, extent);
}

/** MATLAB prints a common factor above the numbers: `1.0e+03 *`. */
const SCALE_LINE = /^\d\.\d+e[+-]\d+ \*$/;
/** A list of numbers that is still there once a row's own brackets are off belongs to the readers of brackets. */
const OPENS_LIST = /^\s*\[+ *-?\d[\d.]*[ ,]/;

/** `1,` above `0`, with one item on each line. */
const isFlatList = (sample: readonly string[], delimiter: Delimiter): boolean =>
  (delimiter === ',' || (delimiter === '' && sample[0].endsWith(','))) &&
  sample.every((row) => /^[^,]+,?$/.test(row.trim()));

/** A line that shows the rows not to be the whole matrix as they stand. */
function faultIn(
  source: Source,
  lines: Spans,
  sample: readonly string[],
  delimiter: Delimiter,
): Fault | undefined {
  const rows = sample.map((row) => row.trim());
  // Among characters, `5 5` is two numbers and not three cells, unless the space is the board's blank.
  const mayBeNumbers = delimiter === '' && !lacksBlanks(rows);
  const foreign = rows.findIndex(
    (row) => SCALE_LINE.test(row) || (mayBeNumbers && /\d[\s,;]+-?\d/.test(row)),
  );
  if (foreign >= 0) return notARow(source, lines.at(foreign));
  const others = rows.filter((row) => !/^[01]+$/.test(row));
  const isElided = others.length === 1 && rows.length > 2 && ELISION.test(others[0]);
  return isElided ? fail({ code: 'truncated' }, lines.at(rows.indexOf(others[0]))) : undefined;
}

/** Spaces or nothing, if that gives the width that a size line states. */
function delimiterForWidth(sample: readonly string[], columns?: number): Delimiter | undefined {
  const widthOf = (row: string, by: Delimiter): number =>
    (by ? fieldsOf(row, by) : Array.from(row.trim())).length;
  if (sample.some((row) => /[,;]|\[\d/.test(row))) return undefined;
  return ([' ', ''] as const).find((by) => sample.every((row) => widthOf(row, by) === columns));
}

/** What a reading is, once it is asked whether its rows were meant as a matrix at all. */
function vetted(
  source: Source,
  reading: Reading,
  sample: readonly string[],
  rows: Placed,
  block: RowBlock,
): Reading | undefined {
  if (!reading.ok) {
    if (reading.problem.code !== 'ragged' && reading.problem.code !== 'no-grid') return reading;
    if (areEven(sample) && source.isGenerous) return { ...reading, alternatives: ['characters'] };
    // Lines of different lengths are what any text is made of.
    const isMarked = rows.form === 'selection' || rows.exact === true || source.language.records === true;
    return isMarked || sample.every((row) => looksLikeRow(row) && !/[[\](){}]/.test(row))
      ? reading
      : undefined;
  }
  const isFirst = !rows.exact && !block.size && rows.lines.length === block.lines.length;
  if (isFirst && source.options.as !== 'row' && hasNumberedAxis(reading.grid))
    return {
      ...refuse({ code: 'ambiguous', cause: 'labels' }, rows.lines.at(0), rows.extent),
      alternatives: ['row'],
    };
  const isList = source.isGenerous && !source.isSelected && block.columns === undefined && areWords(sample);
  return isList
    ? { ...refuse({ code: 'no-grid', cause: 'words' }, rows.extent), alternatives: ['characters'] }
    : reading;
}

const noting = (matrix: Matrix, kinds: RowBlock['notes']): Matrix =>
  kinds.length > 0
    ? { ...matrix, notes: [...kinds.map((kind): Note => ({ kind })), ...(matrix.notes ?? [])] }
    : matrix;

/** How some rows are written, as the first few of them show. */
interface Spelling {
  readonly sample: readonly string[];
  readonly delimiter: Delimiter;
  /** Each row is one list: `[0, 1, 1]`. */
  readonly isListed: boolean;
}

function spellingOf(source: Source, { lines, form, escapes }: Rows, { columns, margin }: RowBlock): Spelling {
  const inside = form === 'strings' ? undefined : withoutBrackets(source, lines.slice(0, SAMPLE_ROWS));
  const sample = sampleOf(source, inside ?? lines).map((row) => (escapes ? unescape(row) : row));
  const stated = margin === undefined ? delimiterForWidth(sample, columns) : '';
  const delimiter = stated ?? delimiterOf(sample, form === 'strings');
  return { sample, delimiter: inside && delimiter === '' ? ',' : delimiter, isListed: inside !== undefined };
}

function* readCells(
  source: Source,
  rows: Placed,
  block: RowBlock,
  named?: number,
): Steps<Reading | undefined> {
  const { exact, extent } = rows;
  const { sample, delimiter, isListed } = spellingOf(source, rows, block);
  if (!source.isGenerous && !lookLikeMatrix(sample, delimiter, rows)) return undefined;
  if (!exact && sample.some((row) => OPENS_LIST.test(row))) return undefined;
  if (!exact && !isListed && isFlatList(sample, delimiter)) return undefined;
  if (rows.lines.length * fieldsOf(sample[0], delimiter).length > MOST_CELLS) return tooManyCells(extent);
  const body = isListed ? withoutBrackets(source, rows.lines) : withoutMargin(rows.lines, block.margin ?? 0);
  if (!body) return undefined;
  const fault = exact ? undefined : faultIn(source, body, sample, delimiter);
  if (fault) return vetted(source, { ...fault, extent }, sample, rows, block);

  const isWhole = delimiter === '' && (exact === true || block.margin !== undefined);
  const { lines, notes } = isWhole ? { lines: body, notes: [] } : crop(source, body, delimiter, named);
  const cells = yield* split(source, { ...rows, lines }, delimiter, !isListed);
  const reading = vetted(source, cells, sample, rows, block);
  return reading && amended(reading, (matrix) => noting(matrix, notes));
}

/** Rows as a table, or below a line of names, or as they stand. */
function* readBody(source: Source, rows: Placed, block: RowBlock): Steps<Reading | undefined> {
  const { as } = source.options;
  if (as === 'characters') {
    const lines = rows.exact ? rows.lines : crop(source, rows.lines, '').lines;
    return yield* split(source, { ...rows, lines }, '', true);
  }
  const table = rows.exact || block.columns ? undefined : yield* readTable(source, rows);
  if (table) return source.isGenerous ? table : undefined;
  const header = rows.exact || block.size || as ? undefined : headerOf(source, rows.lines);
  const lines = rows.lines.slice(header?.lines ?? 0);
  const reading = yield* readCells(source, { ...rows, lines }, block, header?.names.length);
  if (!header || !reading) return reading;
  return amended(reading, (matrix) => ({
    ...noting(matrix, ['labels']),
    grid: { ...matrix.grid, labels: { columns: header.names } },
    alternative: 'row',
  }));
}

/** A block as a matrix, with a note on all that was left out. Undefined where it is not meant as one. */
export function* readBlock(
  source: Source,
  block: RowBlock,
  rows: Omit<Rows, 'lines'>,
): Steps<Reading | undefined> {
  const { above, doubt } = block;
  const { as } = source.options;
  const shape = shapeOf(source, block.lines.at(0));
  const couldBeRow =
    above !== undefined && shapeOf(source, above) === shape && (shape < 0 || block.size !== undefined);
  const isTaken = couldBeRow && as === 'row';
  const marked = isTaken ? block.lines.below(above) : block.lines;
  const unmarked = rows.exact ? undefined : withoutMarkers(source, marked);
  const own = { ...rows, lines: unmarked ?? marked, extent: rows.extent ?? marked.extent };
  const reading = yield* readBody(source, own, block);
  if (!reading) return undefined;
  if (doubt) return { ...doubt, extent: own.extent };
  const notes = block.notes.filter((kind) => !isTaken || kind === 'lines-below');
  const other = notes.includes('first-row') ? 'size' : undefined;
  return amended(reading, (matrix) => ({
    ...noting(matrix, unmarked ? [...notes, 'marker'] : notes),
    alternative: couldBeRow && !isTaken ? 'row' : (other ?? matrix.alternative),
  }));
}
