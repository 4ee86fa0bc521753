import { t } from '@vscode/l10n';
import { areaOfItem, type Folding } from '../fold';
import { cellAtPlace, holds, type Cell } from '../grid';
import { indexOf, variablesOf } from './arithmetic';
import type { Dialect } from './dialects';
import type { Integers } from './fetcher';
import { isReached, variablesCompared } from './guards';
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

/** The variables whose present values place these accesses, and tell whether they happen. */
export function integersFor(line: PausedLine, accesses: readonly Access[]): string[] {
  const names = accesses.flatMap(({ subscripts, guards }) => [
    ...subscripts.flatMap(variablesOf),
    ...guards.flat().flatMap(({ condition }) => (condition ? variablesCompared(condition) : [])),
  ]);
  return [...new Set(names)].filter((name) => !line.rebinds(name));
}

/** Its indexes, up to the first that is not worked out. */
export function indexesOf({ subscripts }: Access, integers: Integers, dialect: Dialect): number[] {
  const indexes = subscripts.map((each) => indexOf(each, integers, dialect));
  const end = indexes.indexOf(undefined);
  return indexes.slice(0, end < 0 ? undefined : end).filter((each) => each !== undefined);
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

/** What an access comes to. It is astray if it is outside or wraps round, which is a fault only if it happens. */
interface Finding {
  readonly cell?: Cell;
  readonly remarks: readonly string[];
  readonly astray?: 'outside' | 'wraps';
}

const beyond = (text: string, { row, column }: Cell): string =>
  t('{0} is row {1}, column {2}, beyond the part shown.', text, row, column);

/** A key is never outside: a store adds it. */
function findKey(text: string, [row, column]: readonly number[], { grid }: Snapshot): Finding {
  const cell = cellAtPlace(grid, { row, column });
  return holds(grid, cell.row, cell.column)
    ? { cell, remarks: [] }
    : { remarks: [beyond(text, { row, column })] };
}

function findItem(
  { text, mayGrow }: Access,
  given: number,
  length: number,
  folding: Folding,
  dialect: Dialect,
): Finding {
  const index = wrapped(given, length, dialect);
  if (mayGrow && index >= length) return { remarks: [] };
  if (index < 0 || index >= length) {
    const remark = t('{0} is outside: item {1}, and the last is {2}.', text, index, length - 1);
    return { remarks: [remark], astray: 'outside' };
  }
  const { row, column } = areaOfItem(index, folding);
  const astray = index === given ? undefined : 'wraps';
  if (folding.kind === 'bits') return { remarks: [t('{0} is row {1}.', text, row)], astray };
  return { cell: { row, column }, remarks: [], astray };
}

function findCell(
  { text, mayGrow }: Access,
  given: Cell,
  { grid, shape, crop }: Snapshot,
  dialect: Dialect,
): Finding {
  const row = wrapped(given.row, shape.rows, dialect);
  const hasRow = row >= 0 && row < shape.rows;
  // The length of a vector that has not been read is not known.
  if (hasRow && row >= grid.rows && !crop?.unused) return { remarks: [beyond(text, given)] };
  const length = (hasRow && !crop?.unused ? grid.lengths?.[row] : undefined) ?? shape.columns;
  const column = wrapped(given.column, length, dialect);
  const cell = { row, column };
  if (!hasRow || column < 0 || (column >= length && !mayGrow)) {
    const remark = hasRow
      ? t('{0} is outside: column {1}, and the last is {2}.', text, column, length - 1)
      : t('{0} is outside: row {1}, and the last is {2}.', text, row, shape.rows - 1);
    return { cell, remarks: [remark], astray: 'outside' };
  }
  const wraps = [
    row !== given.row && t('{0} has row {1}, which Python takes as row {2}.', text, given.row, row),
    column !== given.column &&
      t('{0} has column {1}, which Python takes as column {2}.', text, given.column, column),
  ].filter((remark) => remark !== false);
  if (wraps.length > 0) return { cell, remarks: wraps, astray: 'wraps' };
  return { cell, remarks: holds(grid, row, column) ? [] : [beyond(text, cell)] };
}

function find(
  access: Access,
  indexes: readonly number[],
  snapshot: Snapshot,
  layer: Layer,
  dialect: Dialect,
): Finding {
  const { folding, items = 0, bounds, shape } = snapshot;
  const { text } = access;
  if (folding) return findItem(access, indexes[0], items, folding, dialect);
  if (bounds) return findKey(text, indexes, snapshot);
  const axes = axesOf(snapshot, layer);
  const given = { row: indexes[axes.row], column: indexes[axes.column] };
  if (axes.layer === undefined || !shape.layers) return findCell(access, given, snapshot, dialect);
  const index = indexes[axes.layer];
  const length = shape.layers[layer.axis / 2];
  const own = wrapped(index, length, dialect);
  const found =
    own === layer.index
      ? findCell(access, given, snapshot, dialect)
      : { remarks: [t('{0} is in layer {1}.', text, own)] };
  return index < 0 || index >= length ? { astray: 'wraps', ...found } : found;
}

export function touchesOf(
  accesses: readonly Access[],
  integers: Integers,
  snapshot: Snapshot,
  layer: Layer,
  dialect: Dialect,
): Touches {
  const { folding, bounds, shape } = snapshot;
  const axes = axesOf(snapshot, layer);
  const isTable = !folding && !bounds;
  const count = folding ? 1 : 2 + Number(shape.layers !== undefined);
  const cells: Touch[] = [];
  const faults: string[] = [];
  const remarks: string[] = [];
  for (const access of accesses) {
    const { text, subscripts, isWrite, guards } = access;
    if ((isTable && subscripts.length < count) || subscripts.some(({ type }) => type === 'slice')) continue;
    const indexes = indexesOf(access, integers, dialect);
    if (indexes.length < count || (!isTable && subscripts.length > count)) {
      remarks.push(t('{0} is not worked out.', text));
      continue;
    }
    const { cell, astray, remarks: own } = find(access, indexes, snapshot, layer, dialect);
    const happens = astray ? isReached(guards, integers, dialect) : true;
    if (happens === false) remarks.push(t('{0} depends on the condition, which skips it here.', text));
    if (happens === undefined)
      remarks.push(t('{0} depends on the condition: it would be [{1}].', text, indexes.join(', ')));
    if (!happens) continue;
    (astray === 'outside' ? faults : remarks).push(...own);
    const label = labelOf(isTable ? [subscripts[axes.row], subscripts[axes.column]] : subscripts);
    const use = isWrite ? 'write' : 'read';
    if (cell) cells.push({ ...cell, label, use: astray === 'outside' ? astray : use });
  }
  return { cells, remarks: [...faults, ...remarks] };
}
