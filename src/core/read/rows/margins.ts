import type { Span } from '../../failure';
import { isInvisible, type Source } from '../text/source';
import type { Spans } from '../text/spans';
import { fieldSpans } from './cells';
import { lacksBlanks, spacesAreBlanks, type Delimiter } from './delimiters';
import { sampleOf, type RowBlock } from './rows';

// What stands at the two ends of every row and is no cell.

/** Rows, and a note where a column that could have been cells is left out. */
type Cropped = Pick<RowBlock, 'lines' | 'notes'>;

const lengthOf = ({ start, end }: Span): number => end - start;
const haveOneLength = (lines: Spans): boolean =>
  lines.every((line) => lengthOf(line) === lengthOf(lines.at(0)));

/** The indentation that all lines share. */
export function marginOf(source: Source, lines: Spans): number {
  let margin = Infinity;
  for (const line of lines)
    if (!source.isBlank(line)) margin = Math.min(margin, source.trim(line).start - line.start);
  return margin;
}

export const withoutMargin = (lines: Spans, margin: number): Spans =>
  margin === 0 ? lines : lines.map(({ start, end }) => ({ start: Math.min(start + margin, end), end }));

/** Whether rows are a picture that is printed in full, with a space for each blank up to the right edge. */
export function isPicture(source: Source, lines: Spans): boolean {
  if (
    !haveOneLength(lines) ||
    lines.every((line) => source.trim(line).end === line.end && !source.isBlank(line))
  )
    return false;
  const sample = sampleOf(source, lines);
  const isFilled = !haveOneLength(lines.map((line) => source.trim(line)));
  return (
    isFilled ||
    lacksBlanks(sample) ||
    spacesAreBlanks(sample) ||
    new Set(sample.join('').replace(/\s/g, '')).size < 2
  );
}

/** Rows of characters, less the indentation that they share and the spaces that end them. */
function cropCharacters(source: Source, all: Spans): Cropped {
  const lines = all.map(({ start, end }) => ({
    start: start + Number(isInvisible(source.text.charCodeAt(start))),
    end,
  }));
  if (isPicture(source, lines)) {
    // A picture with a blank border has blank columns on its left too, and nobody indents by one space.
    const hasBorder =
      lines.every((line) => source.trim(line).end < line.end) ||
      !lines.every((line) => !source.isBlank(line));
    const margin = hasBorder ? 0 : marginOf(source, lines);
    return margin > 1
      ? { lines: withoutMargin(lines, margin), notes: ['indentation'] }
      : { lines, notes: [] };
  }
  // What stands before the first row on its line, such as a quote or a label, takes the place of its indentation.
  const columnOf = ({ start }: Span): number => start - source.lineAt(start).start;
  const cut = Number(lines.length > 1 && columnOf(lines.at(0)) > columnOf(lines.at(1)));
  const margin = marginOf(source, lines.slice(cut));
  const cropped = lines.map((line, index) => {
    const { start, end } = source.trim(line);
    return { start: index < cut ? start : Math.min(start, line.start + margin), end };
  });
  return { lines: cropped, notes: [] };
}

/**
 * Records, less the tabs that indent them all, and less a delimiter that ends them where no other cell is empty.
 * `named` is the number of columns that a header names, all of which are kept.
 */
function cropRecords(source: Source, all: Spans, delimiter: Exclude<Delimiter, ''>, named?: number): Cropped {
  const isSparse = sampleOf(source, all).some((row) => /\S\t(?:\t|$)|^\t+$/.test(row));
  const margin = delimiter === '\t' && !source.language.records && !isSparse ? marginOf(source, all) : 0;
  const lines = delimiter === '\t' ? withoutMargin(all, margin) : all.map((line) => source.trim(line));
  const sample = sampleOf(source, lines.slice(0, Math.max(1, lines.length - 1)));
  const ending = source.text[lines.at(0).end - 1];
  // The last row of a statement may end in a semicolon, where the others end in commas.
  const endings = ending === ',' ? ',;' : ending;
  const endsIn = ({ start, end }: Span): number =>
    Number(start < end && endings.includes(source.text[end - 1]));
  const last = source.slice(lines.at(-1));
  // `1,` above `0,1` has an empty cell, where `1,0,` above `0,1` has none.
  const isShort = last.split(ending).length < source.slice(lines.at(0)).split(ending).length;
  const hasOtherEmpty = [...sample, last].some((row) => (ending + row).includes(ending + ending));
  const endsRows = lines.every(
    (line, index) => endsIn(line) === 1 || (index === lines.length - 1 && isShort),
  );
  const isColumn =
    hasOtherEmpty ||
    !endsRows ||
    (named !== undefined && fieldSpans(source, lines.at(0), delimiter)?.length === named);
  if (![',', ';', delimiter].includes(ending) || (ending === delimiter && isColumn))
    return { lines, notes: margin > 0 && source.language.prose ? ['indentation'] : [] };
  const notes = ending === delimiter && source.language.prose ? (['last-delimiter'] as const) : [];
  return { lines: lines.map((line) => ({ start: line.start, end: line.end - endsIn(line) })), notes };
}

export const crop = (source: Source, lines: Spans, delimiter: Delimiter, named?: number): Cropped =>
  delimiter === '' ? cropCharacters(source, lines) : cropRecords(source, lines, delimiter, named);
