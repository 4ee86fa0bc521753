import type { Span } from '../../../failure';
import { isUnquotedLiteral } from '../../text/literals';
import type { Source } from '../../text/source';
import { fieldSpans, fieldValues, wordsIn } from '../cells';
import { SAMPLE_LENGTH, SAMPLE_ROWS } from '../rows';
import { areRowNumbers, CORNER, countsUp, isBoard, isLabel, isRule, type Table } from './table';

// Tables with labels on their axes and no frame, and one field for each: R, a DP table, a chessboard, CSV.

/** `0: 1 2`, `Row 1: 5 3`, `7) r n`, `A: 1 0` and `2 | 0 5`, up to the first cell. */
export const ROW_LABEL = /^\s*((?:\p{L}+ ?)?\d+|\p{L}(?=:)) ?[:)|│](?:\s+|$)/u;

const isValue = (text: string): boolean => isUnquotedLiteral(text) || /^.$/u.test(text);

/** How to split the lines of a table. Bars that follow its labels are no fields. */
function splitterFor(source: Source, lines: readonly Span[]): (line: Span) => Span[] {
  const sample = lines.slice(0, SAMPLE_ROWS).map((line) => source.slice(line, SAMPLE_LENGTH));
  // R labels a row `[1,]`.
  const delimiter = (['\t', ';', ','] as const).find((each) =>
    sample.every((row) => row.replace(/^\s*\[\d+,\]/, '').includes(each)),
  );
  if (delimiter) return (line) => fieldSpans(source, line, delimiter) ?? [];
  const hasBars = sample.every((row) => /^(?:\s*[^\s|│]+)?\s+[|│]\s/.test(row));
  return (line) => wordsIn(source, line).filter((word) => !hasBars || !/^[|│]$/.test(source.slice(word, 2)));
}

/** Rows that each begin with a label, and a line of labels for their columns. */
function withAxes(source: Source, axis: Span, lines: readonly Span[]): Table | undefined {
  const fieldsIn = splitterFor(source, lines);
  const texts = (fields: readonly Span[]): string[] => fields.map((field) => source.slice(field));
  const header = fieldsIn(axis);
  const blank = { start: axis.start, end: axis.start };
  const [first, second] = lines.slice(0, 2).map(fieldsIn);
  if (second.length < 3 || header.length === 0) return undefined;
  const isPastLabels = ([{ start }]: readonly Span[], line: Span): boolean =>
    start - line.start >= second[0].end - lines[1].start;
  // A DP table may leave the row and the column of the empty prefix unlabelled.
  const lacksLabel =
    first.length === second.length - 1 &&
    second[0].end - second[0].start < 3 &&
    isPastLabels(first, lines[0]);
  const rowAt = (line: Span, index: number): Span[] =>
    index === 0 && lacksLabel ? [blank, ...first] : fieldsIn(line);
  const sample = lines.slice(0, SAMPLE_ROWS).map(rowAt).map(texts);
  if (sample.some((row) => row.length !== second.length || !row.slice(1).every(isValue))) return undefined;
  const repeatsLabel =
    header.length === second.length - 2 && !lacksLabel && sample.every((row) => row[0] === row.at(-1));
  const columns = second.length - (repeatsLabel ? 2 : 1);

  const hasCorner = header.length === columns + 1 && CORNER.test(source.slice(header[0]));
  const names = texts(header.slice(-columns));
  const isOneShort = header.length === columns - 1 && names.every(isLabel);
  if (!hasCorner && !((header.length === columns || isOneShort) && isPastLabels(header, axis)))
    return undefined;
  // A first row that merely lacks a cell has neither names nor a count.
  const rowNames = sample.map(([label]) => label);
  if (
    !(countsUp(names) || names.some(isLabel)) ||
    !((names.some(isLabel) ? areRowNumbers : countsUp)(rowNames) || rowNames.some(isLabel))
  )
    return undefined;
  if (isBoard(rowNames, sample.flat())) return undefined;
  const rows = lines.map(rowAt);
  return {
    body: rows.map((row) => row.slice(1, repeatsLabel ? -1 : undefined)),
    columnLabels: [blank, ...header].slice(-columns),
    rowLabels: rows.map(([label]) => label),
    decode: fieldValues(source, true),
  };
}

/** The labels of the columns stand above the rows, below them, or both. */
export function labelledTable(source: Source, all: readonly Span[]): Table | undefined {
  const textOf = (line: Span): string => source.slice(line, SAMPLE_LENGTH);
  const lines = all.filter((line) => !source.isBlank(line) && !isRule(textOf(line)));
  if (lines.length < 3 || source.options.as === 'row') return undefined;
  const [top, foot] = [lines[0], lines[lines.length - 1]];
  const isRepeated = lines.length > 3 && textOf(top).trimEnd() === textOf(foot).trimEnd();
  const hasLettersBelow = /^\s+a\s+b\s/i.test(textOf(foot));
  return (
    withAxes(source, top, lines.slice(1, isRepeated ? -1 : undefined)) ??
    (hasLettersBelow ? withAxes(source, foot, lines.slice(0, -1)) : undefined)
  );
}

/** Rows that are numbered in order, as an adjacency list is printed. */
export function numberedTable(source: Source, lines: readonly Span[]): Table | undefined {
  const labelOf = (line: Span): RegExpExecArray | null => ROW_LABEL.exec(source.slice(line, 40));
  if (lines.length < 2 || !lines.every(labelOf)) return undefined;
  const rowLabels: Span[] = [];
  const body = lines.map((line) => {
    const [lead, label] = labelOf(line) ?? ['', ''];
    const start = line.start + lead.indexOf(label);
    rowLabels.push({ start, end: start + label.length });
    return wordsIn(source, { start: line.start + lead.length, end: line.end });
  });
  const numbers = rowLabels.map((label) => source.slice(label).replace(/\D/g, ''));
  const isCell = (field: Span): boolean => isValue(source.slice(field)) && !/[|│]/.test(source.slice(field));
  const areRows =
    body.slice(0, SAMPLE_ROWS).every((row) => row.every(isCell)) && body.some(({ length }) => length > 1);
  return areRows && (areRowNumbers(numbers) || numbers.every((number) => number === ''))
    ? { body, rowLabels, decode: fieldValues(source, true) }
    : undefined;
}
