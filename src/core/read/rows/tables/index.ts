import type { Span } from '../../../failure';
import type { Steps } from '../../../steps';
import { Builder } from '../../builder';
import { refuse, type Matrix, type Reading } from '../../matrix';
import type { Source } from '../../text/source';
import type { Spans } from '../../text/spans';
import { ELISION } from '../cells';
import type { Outline } from '../outline';
import { SAMPLE_ROWS, type Rows } from '../rows';
import { barredTable } from './bars';
import { dataFrameAt } from './dataFrame';
import { labelledTable, numberedTable } from './labels';
import { BAR, isRule, type Table } from './table';

/** A rule that is longer than the row beside it by more than this stands between tables, and is no part of one. */
const MOST_OVERHANG = 4;

/** Where the lines that a table has for certain end. Unless that is final, further rows may follow. */
export function tableEnd(outline: Outline, start: number): { end: number; isFinal?: boolean } | undefined {
  const { source, lines } = outline;
  if (outline.isBlank(start + 1) || /^\p{L}+: /u.test(outline.text(start))) return undefined;
  const frame = source.options.as ? undefined : dataFrameAt(source, lines, start);
  if (frame) return { end: frame.end, isFinal: true };
  const isBarred = (index: number): boolean => {
    const text = outline.text(index);
    const beside = Math.max(outline.text(index - 1).length, outline.text(index + 1).length);
    return text.search(BAR) >= 0 || (isRule(text) && text.length <= beside + MOST_OVERHANG);
  };
  let end = start;
  while (end < start + 2 * SAMPLE_ROWS && isBarred(end)) end++;
  if (end > start + 1 && barredTable(source, [...lines.slice(start, end)])) {
    while (isBarred(end)) end++;
    return { end };
  }
  // A header and two rows, with perhaps a rule below the header.
  const count = isRule(outline.text(start + 1)) ? 4 : 3;
  const isWhole =
    !outline.isBlank(start + 2) && !outline.isBlank(start + count - 1) && !isRule(outline.text(start));
  return isWhole && labelledTable(source, [...lines.slice(start, start + count)])
    ? { end: start + count - 1 + outline.run(start + count - 1) }
    : undefined;
}

/** The kind of table is told from its first lines, since most rows are no table and may be millions. */
function tableOf(source: Source, lines: Spans): (Table & { goesOn?: boolean }) | undefined {
  const frame = source.options.as ? undefined : dataFrameAt(source, lines, 0);
  if (frame?.end === lines.length) return frame;
  const top = [...lines.slice(0, 2 * SAMPLE_ROWS)];
  const read = [barredTable, labelledTable, numberedTable].find((each) => each(source, top));
  return read?.(source, [...lines]);
}

/** Undefined where the lines are no table. */
export function* readTable(
  source: Source,
  { lines, form, extent = lines.extent }: Rows,
): Steps<Reading | undefined> {
  const table = tableOf(source, lines);
  if (!table) return undefined;
  if (table.goesOn) return refuse({ code: 'truncated' }, lines.at(0), extent);
  const { body, columnLabels, rowLabels, decode } = table;
  const cells = new Builder(source, decode);
  for (const [index, fields] of body.entries()) {
    const label = rowLabels?.[index];
    // Where a column is narrow, pandas leaves rows out with two dots.
    const elided =
      label && source.slice(label) === '..'
        ? label
        : fields.find((field) => ELISION.test(source.slice(field)));
    if (elided) return refuse({ code: 'truncated' }, elided, extent);
    for (const field of fields) cells.add(source.slice(field), field.start);
    const parts = label && (label.start < label.end || fields.length === 0) ? [label, ...fields] : fields;
    cells.endRow(parts[0].start, Math.min(parts[parts.length - 1].end, source.lineAt(parts[0].start).end));
    if (cells.full) break;
    yield;
  }
  const reading = cells.finish(form, extent);
  if (!reading.ok) return reading;
  const matrix: Matrix = { ...reading, form: 'table' };
  if (!columnLabels && !rowLabels) return matrix;
  const textOf = (label: Span): string => decode(source.slice(label)).text;
  const labels = { columns: columnLabels?.map(textOf), rows: rowLabels?.map(textOf) };
  return {
    ...matrix,
    grid: { ...matrix.grid, labels },
    notes: [{ kind: 'labels' }],
    alternative: rowLabels ? undefined : 'row',
  };
}
