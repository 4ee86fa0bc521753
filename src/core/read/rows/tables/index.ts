import type { Span } from '../../../failure';
import type { Steps } from '../../../steps';
import { Builder } from '../../builder';
import { MOST_CELLS, refuse, tooManyCells, type Matrix, type Reading } from '../../matrix';
import type { Source } from '../../text/source';
import type { Spans } from '../../text/spans';
import { ELISION } from '../cells';
import { SAMPLE_ROWS, type Rows } from '../rows';
import { barredTable } from './bars';
import { dataFrameAt } from './dataFrame';
import { labelledTable, numberedTable } from './labels';
import { numberedBoard } from './numberedBoard';
import type { Table } from './table';

/** The kind of table is told from its first lines, since most rows are no table and may be millions. */
function tableOf(source: Source, lines: Spans): (Table & { goesOn?: boolean }) | 'too-large' | undefined {
  const frame = source.options.as ? undefined : dataFrameAt(source, lines, 0);
  if (frame?.end === lines.length) return frame;
  const top = [...lines.slice(0, 2 * SAMPLE_ROWS)];
  for (const read of [numberedBoard, barredTable, labelledTable, numberedTable]) {
    const table = read(source, top);
    if (!table) continue;
    const cells = (table.body.length * table.body[0].length * lines.length) / top.length;
    if (cells > MOST_CELLS) return 'too-large';
    return top.length === lines.length ? table : read(source, [...lines]);
  }
  return undefined;
}

/** Undefined where the lines are no table. */
export function* readTable(
  source: Source,
  { lines, form, extent = lines.extent }: Rows,
): Steps<Reading | undefined> {
  const table = tableOf(source, lines);
  if (!table) return undefined;
  if (table === 'too-large') return tooManyCells(extent);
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
