import type { Span } from '../../../failure';
import { isUnquotedLiteral } from '../../text/literals';
import type { Source } from '../../text/source';
import { characterValue } from '../cells';
import { areEven, SAMPLE_ROWS } from '../rows';
import { hasWords, shareOf } from '../words';
import { areRowNumbers, type Table } from './table';

// A board of characters with a number before each row, and perhaps a ruler of digits above:
//
//       012
//     0 #..
//     1 .#.

/** A row's number, any sign after it, and its cells: `0 #..`, `1. #..`, `2 | 010`. */
const NUMBERED_ROW = /^ *(\d+)([.:)]| ?[|│])? +([^\s,;]{2,}) *$/;
const RULER = /^ +(?:01|12)\d* *$/;

/** A span for each character, where a surrogate pair is one. */
const charactersOf = (text: string, start: number): Span[] =>
  Array.from(text.matchAll(/\S/gu), ({ 0: character, index }) => ({
    start: start + index,
    end: start + index + character.length,
  }));

export function numberedBoard(source: Source, all: readonly Span[]): Table | undefined {
  const ruler = RULER.test(source.slice(all[0])) ? all[0] : undefined;
  const lines = all.slice(ruler ? 1 : 0);
  const rows: { label: Span; sign?: string; cells: string; start: number }[] = [];
  for (const line of lines) {
    const match = NUMBERED_ROW.exec(source.slice(line));
    if (!match) return undefined;
    const [whole, number, sign, cells] = match;
    const start = line.start + whole.indexOf(number);
    const label = { start, end: start + number.length };
    rows.push({ label, sign, cells, start: line.start + whole.lastIndexOf(cells) });
  }
  const sample = rows.slice(0, SAMPLE_ROWS);
  const texts = sample.map(({ cells }) => cells);
  // `1 25` and `1 3/4` are two cells each. A board is mostly signs, or else bits that a sign or a ruler sets off.
  const hasSigns =
    shareOf(texts.join(''), (sign) => /[^\p{L}\d()[\]]/u.test(sign)) >= 0.5 &&
    !texts.every(isUnquotedLiteral);
  const areBits = sample.every(({ sign, cells }) => (sign ?? ruler) !== undefined && /^[01]+$/.test(cells));
  const isBoard = (hasSigns || areBits) && areEven(texts) && !texts.some(hasWords);
  const rowLabels = rows.map(({ label }) => label);
  if (rows.length < 2 || !isBoard || !areRowNumbers(rowLabels.map((label) => source.slice(label))))
    return undefined;
  const body = rows.map(({ cells, start }) => charactersOf(cells, start));
  const columnLabels = ruler && charactersOf(source.slice(ruler), ruler.start);
  if (columnLabels && columnLabels.length !== body[0].length) return undefined;
  return { body, rowLabels, columnLabels, decode: characterValue };
}
