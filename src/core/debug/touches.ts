import { t } from '@vscode/l10n';
import { areaOfItem, type Folding } from '../fold';
import { cellAtPlace, holds, type Cell } from '../grid';
import { indexOf, variablesOf } from './arithmetic';
import type { Dialect } from './dialects';
import type { Integers } from './fetcher';
import type { Access, PausedLine } from './line';
import type { Layer, Snapshot } from './snapshot';

/** A cell that the paused line reads or writes. */
export interface Touch extends Cell {
  /** Its subscripts as written: `i-1, j`. */
  readonly label: string;
  readonly use: 'read' | 'write' | 'outside';
}

export interface Touches {
  /** One that is outside has the place that it names, which the picture may not have. */
  readonly cells: readonly Touch[];
  /** What a ring cannot say. */
  readonly remarks: readonly string[];
}

/** The variables whose present values place these accesses. */
export function integersFor(line: PausedLine, accesses: readonly Access[]): string[] {
  const names = accesses.flatMap(({ subscripts }) => subscripts.flatMap(variablesOf));
  return [...new Set(names)].filter((name) => !line.rebinds(name));
}

/** Which subscripts are the row, the column and the layer. */
function axesOf({ shape }: Snapshot, { axis }: Layer): { row: number; column: number; layer?: number } {
  if (!shape.layers) return { row: 0, column: 1 };
  return axis === 0 ? { layer: 0, row: 1, column: 2 } : { row: 0, column: 1, layer: 2 };
}

const labelOf = (subscripts: Access['subscripts']): string =>
  subscripts.map(({ text }) => text.replace(/\s/g, '')).join(', ');

const wrapped = (index: number, length: number, { arithmetic }: Dialect): number =>
  arithmetic === 'python' && index < 0 && index >= -length ? index + length : index;

/** A cell to ring, or else what is to be said. */
type Finding = Cell | string;

/** A key is never outside: a store adds it. */
function findKey(text: string, [row, column]: readonly number[], { grid }: Snapshot): Finding {
  const cell = cellAtPlace(grid, { row, column });
  return holds(grid, cell.row, cell.column)
    ? cell
    : t('{0} is row {1}, column {2}, beyond the part shown.', text, row, column);
}

function findItem(text: string, index: number, length: number, folding: Folding): Finding {
  if (index < 0 || index >= length)
    return t('{0} is outside: item {1}, and the last is {2}.', text, index, length - 1);
  const { row, column } = areaOfItem(index, folding);
  return folding.kind === 'bits' ? t('{0} is row {1}.', text, row) : { row, column };
}

/** For a flat list, or a value that is keyed by place. */
function touchesOfItems(
  accesses: readonly Access[],
  integers: Integers,
  snapshot: Snapshot,
  dialect: Dialect,
): Touches {
  const { folding, items = 0 } = snapshot;
  const cells: Touch[] = [];
  const remarks: string[] = [];
  const find = ({ text, subscripts }: Access): Finding => {
    const indexes = subscripts.flatMap((each) => indexOf(each, integers, dialect) ?? []);
    if (indexes.length !== subscripts.length || indexes.length !== (folding ? 1 : 2))
      return t('{0} is not worked out.', text);
    return folding
      ? findItem(text, wrapped(indexes[0], items, dialect), items, folding)
      : findKey(text, indexes, snapshot);
  };
  for (const access of accesses) {
    if (access.subscripts.some(({ type }) => type === 'slice')) continue;
    const found = find(access);
    if (typeof found === 'string') remarks.push(found);
    else cells.push({ ...found, label: labelOf(access.subscripts), use: access.isWrite ? 'write' : 'read' });
  }
  return { cells, remarks };
}

export function touchesOf(
  accesses: readonly Access[],
  integers: Integers,
  snapshot: Snapshot,
  layer: Layer,
  dialect: Dialect,
): Touches {
  if (snapshot.folding ?? snapshot.bounds) return touchesOfItems(accesses, integers, snapshot, dialect);
  const { grid, shape } = snapshot;
  const axes = axesOf(snapshot, layer);
  const cells: Touch[] = [];
  const remarks: string[] = [];
  for (const { text, subscripts, isWrite } of accesses) {
    const count = shape.layers ? 3 : 2;
    if (subscripts.length < count || subscripts.some(({ type }) => type === 'slice')) continue;
    const indexes = subscripts.slice(0, count).flatMap((each) => indexOf(each, integers, dialect) ?? []);
    if (indexes.length < count) {
      remarks.push(t('{0} is not worked out.', text));
      continue;
    }
    if (axes.layer !== undefined && shape.layers) {
      const own = wrapped(indexes[axes.layer], shape.layers[layer.axis / 2], dialect);
      if (own !== layer.index) {
        remarks.push(t('{0} is in layer {1}.', text, own));
        continue;
      }
    }
    const row = wrapped(indexes[axes.row], shape.rows, dialect);
    const hasRow = row >= 0 && row < shape.rows;
    const length = (hasRow && !snapshot.crop?.unused ? grid.lengths?.[row] : undefined) ?? shape.columns;
    const column = wrapped(indexes[axes.column], length, dialect);
    const isInside = hasRow && column >= 0 && column < length;
    const inside = isWrite ? 'write' : 'read';
    const label = labelOf([subscripts[axes.row], subscripts[axes.column]]);
    cells.push({ row, column, label, use: isInside ? inside : 'outside' });
    if (!hasRow)
      remarks.unshift(t('{0} is outside: row {1}, and the last is {2}.', text, row, shape.rows - 1));
    else if (!isInside)
      remarks.unshift(t('{0} is outside: column {1}, and the last is {2}.', text, column, length - 1));
    else if (row !== indexes[axes.row])
      remarks.push(t('{0} has row {1}, which Python takes as row {2}.', text, indexes[axes.row], row));
    if (isInside && column !== indexes[axes.column])
      remarks.push(
        t('{0} has column {1}, which Python takes as column {2}.', text, indexes[axes.column], column),
      );
    if (isInside && (row >= grid.rows || column >= grid.columns))
      remarks.push(t('{0} is row {1}, column {2}, beyond the part shown.', text, row, column));
  }
  return { cells, remarks };
}
