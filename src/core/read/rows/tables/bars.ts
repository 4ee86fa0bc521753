import type { Span } from '../../../failure';
import type { Value } from '../../../grid';
import { isUnquotedLiteral } from '../../text/literals';
import type { Source } from '../../text/source';
import { fieldValues, wordsIn } from '../cells';
import { SAMPLE_ROWS } from '../rows';
import { BAR, CORNER, countsUp, isRule, type Table } from './table';

// Tables whose cells stand between bars: Markdown, `console.table`, a Sudoku, noughts and crosses.

/** Where a rule meets a column of bars. */
const CROSSING = /[+|\u2502\u2503\u250c-\u254b\u2551-\u256c]/;

/** The fields of a line, with an empty one outside a bar that begins or ends it. */
function aroundBars(source: Source, line: Span): Span[] {
  const bars = Array.from(source.slice(line).matchAll(BAR), ({ index }) => line.start + index);
  return [line.start - 1, ...bars].map((bar, index) =>
    source.trim({ start: bar + 1, end: bars.at(index) ?? line.end }),
  );
}

const isEmpty = ({ start, end }: Span): boolean => start === end;
const areEven = (rows: readonly Span[][]): boolean =>
  rows.every(({ length }) => length > 0 && length === rows[0].length);

/** The fields of each line. A bar at a line's end is a frame, unless a rule or another row shows a blank cell there. */
function betweenBars(source: Source, lines: readonly Span[], rules: readonly string[]): Span[][] | undefined {
  const whole = lines.map((line) => aroundBars(source, line));
  const framed = whole.map((row) =>
    row.slice(Number(isEmpty(row[0])), isEmpty(row[row.length - 1]) ? -1 : undefined),
  );
  const ruled = rules.at(0)?.trim().split(CROSSING).filter(Boolean).length;
  const areAligned = new Set(lines.map((line) => source.slice(line).search(BAR))).size === 1;
  const mayBeOpen = rules.length > 0 || (areAligned && !whole.every(([first]) => isEmpty(first)));
  const readings = (mayBeOpen ? [framed, whole] : [framed]).filter(areEven);
  return readings.find(([row]) => row.length === ruled) ?? readings.at(0);
}

const charactersIn = ({ start, end }: Span): Span[] =>
  Array.from({ length: end - start }, (_, index) => ({ start: start + index, end: start + index + 1 }));

/** In a Sudoku the bars part boxes, each as many cells wide as there are boxes, or at least of several cells. */
function outOfBoxes(source: Source, rows: readonly Span[][]): Span[][] | undefined {
  for (const cellsIn of [(field: Span) => wordsIn(source, field), charactersIn]) {
    const boxes = rows.map((fields) => fields.map(cellsIn));
    const width = boxes[0][0].length;
    const isSquare = width * boxes[0].length === rows.length;
    const areAlike = width > 1 && boxes.flat().every(({ length }) => length === width);
    if (areAlike && (isSquare || cellsIn !== charactersIn)) return boxes.map((row) => row.flat());
  }
  return undefined;
}

/** Where a Sudoku's blanks are spaces, the columns in which its digits stand tell where its cells are. */
function outOfGappedBoxes(source: Source, rows: readonly Span[][]): Span[][] | undefined {
  if (rows.length > SAMPLE_ROWS || rows[0].length >= rows.length) return undefined;
  const lines = rows.map(([first]) => source.lineAt(first.start));
  const words = rows.map((fields) => fields.flatMap((field) => wordsIn(source, field)));
  const columns = new Set(words.flatMap((row, index) => row.map(({ start }) => start - lines[index].start)));
  const offsets = [...columns].sort((a, b) => a - b);
  const areSquare =
    offsets.length === rows.length && words.flat().every(({ start, end }) => end - start === 1);
  if (!areSquare || lines.some(({ start, end }) => start + offsets[offsets.length - 1] >= end))
    return undefined;
  return lines.map(({ start }) =>
    offsets.map((offset) => ({ start: start + offset, end: start + offset + 1 })),
  );
}

/** Markdown's escapes, as Copy Matrix As… writes them, and its marks for code and emphasis around a whole cell. */
function markdownValue(source: Source, spelling: string): Value {
  const bare = spelling.replace(/^(`|\*\*)(?=[^*`])(.+)(?<!\\)\1$/, '$2');
  const text = bare.replace(
    /\\([!-/:-@[-`{-~])|&#(\d{1,3});/g,
    (_, sign?: string, code?: string) => sign ?? String.fromCharCode(Number(code)),
  );
  return text === bare ? fieldValues(source, true)(text) : { kind: 'string', text };
}

/** A drawn maze or a board of pipes has bars too, with little between them and no spaces beside them. */
function areBarsBorders(
  source: Source,
  lines: readonly Span[],
  rows: readonly Span[][],
  isBoxed: boolean,
): boolean {
  const texts = lines.map((line) => source.slice(line).trim());
  const rules = texts.filter(isRule);
  const areSigns = !texts.some((text) => /[\s\p{L}\d\u2500-\u257f]/u.test(text));
  if (areSigns && !texts.every((text) => isRule(text) || /^[^|](?:\|[^|]){2,}$/.test(text))) return false;
  const isLattice =
    rows.length > 1 && rules.length >= rows.length - 1 && rows[0].length > 1 && rules.length > 1;
  if (isLattice && !rules.some((rule) => /\s/.test(rule))) return true;
  const fields = rows.flat();
  const filled = fields.filter(
    (field) =>
      /[^\s\-_+]/.test(source.slice(field)) || (source.text[field.start - 1] === ' ' && !isEmpty(field)),
  );
  if (filled.length * 4 < fields.length) return false;
  // `7 | J F`: among signs that spaces separate, a bar is one more.
  const hasPipes = fields.some((field) => /^\S(?: \S)+$/.test(source.slice(field)));
  if (hasPipes && rules.length === 0 && !isBoxed) return false;
  const isPadded = texts.some((text) => /\S [|│┃║]|[|│┃║] \S/.test(text));
  const isFull = rows[0].length > 2 && rows.length > 1 && filled.length === fields.length;
  return isPadded || isBoxed || isFull || isRule(texts.at(1) ?? '');
}

/** `0 | 1 2 3`: one bar, between a row's label and its cells. */
function isAfterLabels(source: Source, rows: readonly Span[][]): boolean {
  const isLabelled = ([label, cells]: readonly Span[]): boolean => {
    const words = wordsIn(source, cells).map((word) => source.slice(word));
    return (
      wordsIn(source, label).length <= 1 &&
      words.length > 1 &&
      words.every((word) => word.length === 1 || isUnquotedLiteral(word))
    );
  };
  return rows[0].length === 2 && rows.every(isLabelled);
}

/** Whether the first column holds labels: it has no heading, or it has letters beside numbers as in a DP table. */
function hasRowLabels(head: readonly string[], body: readonly string[][]): boolean {
  if (head.length < 2 || head.every((text) => text === '')) return false;
  const isLettered = ([label, ...cells]: readonly string[]): boolean =>
    /^(?:\p{L}|""|'')?$/u.test(label) && cells.length > 1 && cells.every(isUnquotedLiteral);
  return CORNER.test(head[0]) || (!countsUp(head) && body.every(isLettered));
}

export function barredTable(source: Source, lines: readonly Span[]): Table | undefined {
  const isRow = (line: Span): boolean => !isRule(source.slice(line));
  if (source.slice(lines[0]).trim().includes('\t')) return undefined;
  if (!lines.every((line) => source.slice(line).search(BAR) >= 0 || !isRow(line))) return undefined;
  const rules = lines.map((line) => source.slice(line)).filter(isRule);
  const rows = rules.length < lines.length ? betweenBars(source, lines.filter(isRow), rules) : undefined;
  if (!rows || (rows[0].length === 1 && rules.length === 0) || isAfterLabels(source, rows)) return undefined;
  const boxed = outOfBoxes(source, rows) ?? outOfGappedBoxes(source, rows);
  if (!areBarsBorders(source, lines, rows, boxed !== undefined)) return undefined;

  const decode = (spelling: string): Value => markdownValue(source, spelling);
  const isRuleAt = (index: number): boolean => index in lines && !isRow(lines[index]);
  const first = lines.findIndex(isRow);
  // Polars has the type of each column below its name.
  const hasTypes = isRuleAt(first + 3) && source.slice(lines[first + 3]).includes('╞');
  // A board has a rule below each row, and a table only below its header.
  const isHeaded =
    isRuleAt(first + 1) && rows.length > 1 && (rows.length === 2 || !isRuleAt(first + 3) || hasTypes);
  const [head, ...body] = rows.map((row) => row.map((field) => source.slice(field)));
  const isLikeBody =
    !head.includes('') &&
    !countsUp(head) &&
    head.every((text) => isUnquotedLiteral(text) || body.some((row) => row.includes(text)));
  if (!isHeaded || isLikeBody || source.options.as === 'row') return { body: boxed ?? rows, decode };
  if (hasTypes || !hasRowLabels(head, body))
    return { body: rows.slice(hasTypes ? 2 : 1), columnLabels: rows[0], decode };
  const [columnLabels, ...cells] = rows.map((row) => row.slice(1));
  return { body: cells, columnLabels, rowLabels: rows.slice(1).map(([label]) => label), decode };
}
