import { cellOf, toRows, type Cell, type Size } from '../../grid';
import type { Atom, AtomRows } from '../../problem/datum';
import { allowsItem, areDistinct, inOrder, isSorted } from './items';
import { neighboursOf } from './patterns';
import type { GridRule, ValueRule } from './rules';
import { sizeOfGrid, steppedSide } from './sizes';

// The regularities of a grid's cells: whether it has them, and how to give it them.

const transposed = (rows: AtomRows): Atom[][] => rows[0].map((_, column) => rows.map((row) => row[column]));

export const isOnEdge = ({ rows, columns }: Size, { row, column }: Cell): boolean =>
  row === 0 || column === 0 || row === rows - 1 || column === columns - 1;

export const countOf = (cells: readonly Atom[], atom: Atom): number =>
  cells.filter((cell) => cell === atom).length;

export function isSortedBy(rows: AtomRows, order: GridRule['sorted'], descending?: boolean): boolean {
  if (order === undefined) return true;
  const lines = {
    rows: () => rows,
    'rows and columns': () => [...rows, ...transposed(rows)],
    'reading order': () => [rows.flat()],
  };
  return lines[order]().every((line) => isSorted(line, descending));
}

export function isSymmetric(rows: AtomRows, diagonal: Atom): boolean {
  const mirrors = (cell: Atom, row: number, column: number): boolean =>
    cell === (row === column ? diagonal : rows[column][row]);
  return (
    rows.length === rows[0].length &&
    rows.every((cells, row) => cells.every((cell, column) => mirrors(cell, row, column)))
  );
}

export const isConsecutive = (cells: readonly Atom[], least: number): boolean =>
  inOrder(cells).every((cell, index) => cell === least + index);

/** The indexes of each group of such cells, joined side to side. */
function regionsOf(rows: AtomRows, belongs: (cell: Atom) => boolean): number[][] {
  const size = sizeOfGrid(rows);
  const left = new Set(rows.flat().flatMap((cell, index) => (belongs(cell) ? index : [])));
  return Array.from(left.values(), (start) => {
    const region = [start];
    for (const index of region) region.push(...neighboursOf(size, index).filter((next) => left.delete(next)));
    return region;
  });
}

export const regionCount = (rows: AtomRows, atom: Atom): number =>
  regionsOf(rows, (cell) => cell === atom).length;

export function hasWay({ wayAround: wall, once = [] }: GridRule, rows: AtomRows): boolean {
  if (wall === undefined) return true;
  const cells = rows.flat();
  const ends = once.length > 1 ? once.map((atom) => cells.indexOf(atom)) : [0, cells.length - 1];
  return regionsOf(rows, (cell) => cell !== wall).some((region) => ends.every((end) => region.includes(end)));
}

/** The value that the rule fixes a cell to, if any. */
function fixedAt({ border, first, last, diagonal }: GridRule, size: Size, index: number): Atom | undefined {
  const cell = cellOf(size, index);
  if (border !== undefined && isOnEdge(size, cell)) return border;
  if (first !== undefined && index === 0) return first;
  if (last !== undefined && index === size.rows * size.columns - 1) return last;
  return cell.row === cell.column ? diagonal : undefined;
}

export function greatestAllowed({ atMost }: Pick<ValueRule, 'atMost'>, { rows, columns }: Size): number {
  const side = Math.min(rows, columns);
  return atMost ? { index: side - 1, side, cells: rows * columns }[atMost] : Infinity;
}

/** A number that is too great wraps round, so that the cells stay varied. */
function lowered(rule: GridRule, size: Size, atom: Atom): Atom {
  const [limit, least] = [greatestAllowed(rule, size), rule.range?.[0] ?? 0];
  if (typeof atom !== 'number' || atom <= limit || limit < least) return atom;
  const values = rule.values?.filter((each) => Number(each) <= limit);
  return values ? (values.at(atom % values.length) ?? atom) : least + ((atom - least) % (limit - least + 1));
}

export function allowsGrid(rule: GridRule, rows: AtomRows): boolean {
  const { once = [], present = [], last, diagonal, consecutive, range } = rule;
  const [size, cells] = [sizeOfGrid(rows), rows.flat()];
  return (
    (consecutive ? isConsecutive(cells, range?.[0] ?? 0) : cells.every((cell) => allowsItem(rule, cell))) &&
    cells.every((cell, index) => cell === (fixedAt(rule, size, index) ?? cell)) &&
    !cells.some((cell) => Number(cell) > greatestAllowed(rule, size)) &&
    cells.at(-1) === (last ?? cells.at(-1)) &&
    once.every((atom) => countOf(cells, atom) === 1) &&
    present.every((atom) => cells.includes(atom)) &&
    [size.rows, size.columns].every((side) => side === steppedSide(rule, side)) &&
    (!rule.atLeast || countOf(cells, rule.atLeast.of) >= rule.atLeast.count) &&
    (!rule.regions || regionCount(rows, rule.regions.of) === rule.regions.count) &&
    hasWay(rule, rows) &&
    (!rule.distinct || areDistinct(cells)) &&
    (diagonal === undefined || isSymmetric(rows, diagonal)) &&
    isSortedBy(rows, rule.sorted, rule.descending)
  );
}

function ranked(cells: readonly Atom[], least: number): Atom[] {
  const order = [...cells.keys()].sort((a, b) => Number(cells[a]) - Number(cells[b]));
  const ranks = [...cells];
  for (const [rank, index] of order.entries()) ranks[index] = least + rank;
  return ranks;
}

function sorted({ sorted: order, descending }: GridRule, size: Size, cells: Atom[]): Atom[] {
  if (order === undefined) return cells;
  if (order === 'reading order') return inOrder(cells, descending);
  const rows = toRows(size, (index) => cells[index]).map((row) => inOrder(row, descending));
  // Sorting the columns leaves the rows sorted.
  return (
    order === 'rows' ? rows : transposed(transposed(rows).map((column) => inOrder(column, descending)))
  ).flat();
}

/** The cells with the rule's regularities, as far as they have room. A value that is missing goes near `placeOf`. */
export function mended(rule: GridRule, size: Size, given: Atom[], placeOf: (atom: Atom) => number): AtomRows {
  const { once = [], present = [], diagonal, consecutive, range } = rule;
  const ordered = sorted(
    rule,
    size,
    consecutive ? ranked(given, range?.[0] ?? 0) : given.map((atom) => lowered(rule, size, atom)),
  );
  const cells = ordered.map((atom, index) => {
    const { row, column } = cellOf(size, index);
    const isMirrored = diagonal !== undefined && column < row && row < size.columns;
    return fixedAt(rule, size, index) ?? (isMirrored ? ordered[column * size.columns + row] : atom);
  });
  const needed = [...once, ...present];
  const isFree = (index: number): boolean =>
    fixedAt(rule, size, index) === undefined &&
    !(needed.includes(cells[index]) && countOf(cells, cells[index]) === 1);
  for (const atom of needed.filter((each) => !cells.includes(each))) {
    const start = placeOf(atom);
    const step = cells.findIndex((_, ahead) => isFree((start + ahead) % cells.length));
    if (step >= 0) cells[(start + step) % cells.length] = atom;
  }
  return toRows(size, (index) => cells[index]);
}
