import type { Span } from '../../failure';
import { isInvisible, type Source } from '../text/source';
import type { Spans } from '../text/spans';
import { lacksBlanks, spacesAreBlanks, type Delimiter } from './delimiters';
import { sampleOf } from './rows';

// What stands at the two ends of every row and is no cell.

export interface Cropped {
  readonly lines: Spans;
  /** Set where a column that could have been cells is left out. */
  readonly leftOut?: 'indentation' | 'last-delimiter';
}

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
  lines.map(({ start, end }) => ({ start: Math.min(start + margin, end), end }));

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
    start: start + Number(start < end && isInvisible(source.text.charCodeAt(start))),
    end,
  }));
  if (isPicture(source, lines)) {
    const margin = marginOf(source, lines);
    // A picture with a blank border has blank columns on its left too, and nobody indents by one space.
    const hasBorder =
      lines.every((line) => source.trim(line).end < line.end) ||
      !lines.every((line) => !source.isBlank(line));
    return hasBorder || margin <= 1
      ? { lines }
      : { lines: withoutMargin(lines, margin), leftOut: 'indentation' };
  }
  // What stands before the first row on its line, such as a quote or a label, takes the place of its indentation.
  const columnOf = ({ start }: Span): number => start - source.lineAt(start).start;
  const isCut = lines.length > 1 && columnOf(lines.at(0)) > columnOf(lines.at(1));
  const margin = marginOf(source, isCut ? lines.slice(1) : lines);
  return {
    lines: lines.map((line, index) => {
      const { start, end } = source.trim(line);
      return { start: isCut && index === 0 ? start : Math.min(start, line.start + margin), end };
    }),
  };
}

/** Records, less the tabs that indent them all, and less a delimiter that ends them where no other cell is empty. */
function cropRecords(source: Source, all: Spans, delimiter: Exclude<Delimiter, ''>): Cropped {
  const isIndented = delimiter === '\t' && !source.language.records;
  const lines =
    delimiter === '\t'
      ? withoutMargin(all, isIndented ? marginOf(source, all) : 0)
      : all.map((line) => source.trim(line));
  const endsIn = (line: Span, signs: string): boolean =>
    line.start < line.end && signs.includes(source.text[line.end - 1]);
  const hasOtherEmpty = sampleOf(source, lines).some(
    (row) => row.startsWith(delimiter) || row.includes(delimiter + delimiter),
  );
  const endsRows =
    delimiter !== ' ' &&
    !hasOtherEmpty &&
    lines.slice(0, lines.length - 1).every((line) => endsIn(line, delimiter));
  const counts = sampleOf(source, lines).map((row) => row.split(delimiter).length);
  // `1,` above `0,1` has an empty cell, where `1,0,` above `0,1` has none.
  const isTerminator =
    endsRows &&
    (endsIn(lines.at(-1), delimiter) || counts[0] !== counts.at(-1) || lines.length > counts.length);
  const signs = ',;'.replace(delimiter, '') + (isTerminator ? delimiter : '');
  const isEnded = isTerminator || (delimiter !== '\t' && endsIn(lines.at(0), signs));
  return {
    lines: isEnded
      ? lines.map((line) => (endsIn(line, signs) ? { start: line.start, end: line.end - 1 } : line))
      : lines,
    leftOut:
      isTerminator && source.language.prose && endsIn(lines.at(0), delimiter) ? 'last-delimiter' : undefined,
  };
}

export const crop = (source: Source, lines: Spans, delimiter: Delimiter): Cropped =>
  delimiter === '' ? cropCharacters(source, lines) : cropRecords(source, lines, delimiter);
