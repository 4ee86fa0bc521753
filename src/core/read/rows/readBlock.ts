import { fail, type Fault, type Span } from '../../failure';
import type { Grid } from '../../grid';
import { CHARACTERS_PER_STEP, type Steps } from '../../steps';
import { Builder } from '../builder';
import { refuse, type LeftOut, type Matrix, type Reading } from '../matrix';
import type { Source } from '../text/source';
import type { Spans } from '../text/spans';
import { unescape } from '../text/strings';
import type { RowBlock } from './blocks';
import { areWords, lookLikeMatrix, looksLikeRow } from './boardLike';
import { characterValue, ELISION, fieldSpans, fieldValues, splitCharacters } from './cells';
import { delimiterOf, fieldsOf, lacksBlanks, type Delimiter } from './delimiters';
import { crop } from './margins';
import { shapeOf } from './outline';
import { areEven, notARow, sampleOf, type Rows } from './rows';
import { readTable } from './tables';
import { hasNumberedAxis, headerOf } from './tables/header';
import { withoutBrackets, withoutMarkers } from './unwrap';

// The one reader of rows. A hover and a command split them alike, and differ only in what they take to be meant.

function* split(source: Source, rows: Rows, delimiter: Delimiter, isBare: boolean): Steps<Reading> {
  const { lines, form, wholes, extent = lines.extent } = rows;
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
      cells.add(spelling, field.start);
      if (cells.full) break;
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

/** A line that shows the rows not to be the whole matrix as they stand. */
function faultIn(
  source: Source,
  lines: Spans,
  sample: readonly string[],
  delimiter: Delimiter,
): Fault | undefined {
  const rows = sample.map((row) => row.trim());
  // Among characters, `5 5` is two numbers and not three cells, unless the space is the board's blank.
  const hasNumbers = (row: string): boolean =>
    delimiter === '' && /\d[\s,;]+-?\d/.test(row) && !lacksBlanks(rows);
  const foreign = rows.findIndex((row) => SCALE_LINE.test(row) || hasNumbers(row));
  if (foreign >= 0) return notARow(source, lines.at(foreign));
  const others = rows.filter((row) => !/^[01]+$/.test(row));
  const isElided = others.length === 1 && rows.length > 2 && ELISION.test(others[0]);
  return isElided ? fail({ code: 'truncated' }, lines.at(rows.indexOf(others[0]))) : undefined;
}

function chooseDelimiter(
  source: Source,
  sample: readonly string[],
  { form }: Rows,
  { columns, margin }: RowBlock,
): Delimiter {
  if (source.options.as === 'characters' || margin !== undefined) return '';
  const hasWidth = (delimiter: Delimiter): boolean =>
    sample.every((row) => (delimiter ? fieldsOf(row, delimiter) : Array.from(row.trim())).length === columns);
  const isPlain = !sample.some((row) => /[,;]|\[\d/.test(row));
  return (
    (isPlain ? ([' ', ''] as const).find(hasWidth) : undefined) ?? delimiterOf(sample, form === 'strings')
  );
}

/** Lines of different lengths are what any text is made of, so only plain rows, or those that were marked, are broken. */
function asBroken(
  source: Source,
  refusal: Fault & { extent: Span },
  sample: readonly string[],
  rows: Rows,
): Reading | undefined {
  if (refusal.problem.code !== 'ragged' && refusal.problem.code !== 'no-grid') return refusal;
  if (areEven(sample) && source.isGenerous) return { ...refusal, alternatives: ['characters'] };
  const isPlainRow = (row: string): boolean => looksLikeRow(row) && !/[[\](){}]/.test(row);
  return rows.form === 'selection' || rows.exact || source.language.records || sample.every(isPlainRow)
    ? refusal
    : undefined;
}

function* readCells(
  source: Source,
  rows: Rows,
  block: RowBlock,
  leftOut: LeftOut[],
): Steps<Reading | undefined> {
  const { exact, form, extent = rows.lines.extent } = rows;
  const isAsItStands = source.options.as === 'characters';
  const inside = form === 'strings' || isAsItStands ? undefined : withoutBrackets(source, rows.lines);
  const header =
    exact || inside || block.size || source.options.as ? undefined : headerOf(source, rows.lines);
  const body = inside ?? rows.lines.slice(header?.lines ?? 0);
  const sample = sampleOf(source, body).map((row) => (rows.escapes ? unescape(row) : row));
  const delimiter = chooseDelimiter(source, sample, rows, block) || (inside ? ',' : '');
  if (!source.isGenerous && !lookLikeMatrix(sample, delimiter, rows)) return undefined;
  const isPlain = exact === true || isAsItStands;
  if (!isPlain && sample.some((row) => OPENS_LIST.test(row))) return undefined;
  const fault = isPlain ? undefined : faultIn(source, body, sample, delimiter);
  const isWhole = delimiter === '' && (exact === true || block.margin !== undefined);
  const cropped = isWhole
    ? { lines: body.map(({ start, end }) => ({ start: start + (block.margin ?? 0), end })) }
    : crop(source, body, delimiter);
  const isBare = !inside && form !== 'items';
  const reading = fault
    ? { ...fault, extent }
    : yield* split(
        source,
        {
          ...rows,
          lines: cropped.lines,
          extent,
          wholes: rows.wholes ?? (inside && rows.lines.map((line) => source.trim(line))),
        },
        delimiter,
        isBare,
      );
  if (cropped.leftOut) leftOut.push(cropped.leftOut);
  if (!reading.ok) return isAsItStands ? reading : asBroken(source, reading, sample, rows);
  if (isAsItStands) return reading;
  const isFlatList = reading.grid.columns === 1 && delimiter === ',' && !inside;
  if (isFlatList) return undefined;
  if (!exact && !header && !block.size && source.options.as !== 'row' && hasNumberedAxis(reading.grid))
    return { ...refuse({ code: 'ambiguous', cause: 'labels' }, body.at(0), extent), alternatives: ['row'] };
  if (source.isGenerous && !source.isSelected && block.columns === undefined && areWords(sample))
    return { ...refuse({ code: 'no-grid', cause: 'words' }, extent), alternatives: ['characters'] };
  if (!header) return reading;
  leftOut.push('labels');
  const grid: Grid = { ...reading.grid, labels: { columns: header.names } };
  return { ...reading, grid, alternative: 'row' };
}

/** A block as a matrix, with a note on all that was left out. Undefined where it is not meant as one. */
export function* readBlock(
  source: Source,
  block: RowBlock,
  rows: Omit<Rows, 'lines'>,
): Steps<Reading | undefined> {
  const { above, doubt } = block;
  const first = block.lines.at(0);
  const shape = shapeOf(source, first);
  const couldBeRow = above && shapeOf(source, above) === shape && (shape < 0 || block.size !== undefined);
  const isTaken = couldBeRow === true && source.options.as === 'row';
  const marked = isTaken ? block.lines.below(above) : block.lines;
  const unmarked = rows.exact ? undefined : withoutMarkers(source, marked);
  const own = { ...rows, lines: unmarked ?? marked, extent: rows.extent ?? marked.extent };
  const leftOut = block.leftOut.filter((kind) => !isTaken || kind === 'text-below');
  if (unmarked) leftOut.push('marker');
  const table =
    rows.exact || block.columns || source.options.as === 'characters'
      ? undefined
      : yield* readTable(source, own);
  if (table && !source.isGenerous) return undefined;
  const reading = table ?? (yield* readCells(source, own, block, leftOut));
  if (reading && doubt) return { ...doubt, extent: own.extent };

  const withNotes = (matrix: Matrix): Matrix => {
    const notes = [...leftOut.map((kind) => ({ kind })), ...(matrix.notes ?? [])];
    if (block.mayHaveSize)
      return { ...matrix, notes: [...notes, { kind: 'first-row' }], alternative: 'size' };
    const alternative = couldBeRow && !isTaken ? 'row' : matrix.alternative;
    return { ...matrix, notes: notes.length > 0 ? notes : undefined, alternative };
  };
  if (!reading) return undefined;
  if (reading.ok) return withNotes(reading);
  const { padded } = reading;
  return {
    ...reading,
    padded:
      padded &&
      (() => {
        const matrix = padded();
        return matrix.ok ? withNotes(matrix) : matrix;
      }),
  };
}
