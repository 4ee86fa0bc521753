import { holds, type Cell, type Size } from '../../grid';
import { isAtom, type Datum, type Input, type AtomRows } from '../../problem/datum';
import { withAtom } from '../../problem/plainer';
import { indexOf, type PositionRule, type Rules } from './rules';
import { sizeOfGrid } from './sizes';

/** An argument's index, then the indexes that lead to one of its atoms. */
type Path = readonly number[];

/** One cell that some arguments point at. */
export interface Pointer {
  readonly rule: PositionRule;
  readonly row?: Path;
  readonly column?: Path;
  /** The one that it must not come before. */
  readonly leader?: Pointer;
}

/** Reads `start[0]`. */
export function placeNamed(text: string): { name: string; item?: number } {
  const [, name, item] = /^(.*)\[(\d+)\]$/.exec(text) ?? [];
  return item ? { name, item: Number(item) } : { name: text };
}

function pathsTo(rules: Rules, input: Input, place: string | undefined): Path[] {
  if (place === undefined) return [];
  const { name, item } = placeNamed(place);
  const argument = indexOf(rules, name);
  if (item === undefined) return [[argument]];
  if (rules.arguments[argument].kind !== 'tuples') return [[argument, item]];
  return (input[argument] as AtomRows).map((_, tuple) => [argument, tuple, item]);
}

export function pointersIn(rules: Rules, input: Input): Pointer[] {
  let before: Pointer[] = [];
  return (rules.positions ?? []).flatMap((rule) => {
    const [rows, columns] = [rule.row, rule.column].map((place) => pathsTo(rules, input, place));
    return (before = Array.from({ length: Math.max(rows.length, columns.length) }, (_, at) => ({
      rule,
      row: rows.at(at),
      column: columns.at(at),
      leader: rule.after ? before.at(at) : undefined,
    })));
  });
}

export function boardOf(rules: Rules, input: Input, { in: board }: PositionRule): Size {
  if (typeof board === 'string') return sizeOfGrid(input[indexOf(rules, board)]);
  const [rows, columns] = board.map((name) => Number(input[indexOf(rules, name)]));
  return { rows, columns };
}

/** Counted from 0. Where only a row or a column is given, the other is 0. */
export function cellAt(input: Input, { rule, row, column }: Pointer): Cell {
  const read = (path: Path | undefined): number =>
    path
      ? Number(path.reduce<Datum>((datum, index) => (isAtom(datum) ? datum : datum[index]), input)) -
        rule.from
      : 0;
  return { row: read(row), column: read(column) };
}

export function pointedAt(input: Input, pointer: Pointer, cell: Cell): Input {
  const write = (datum: Datum, axis: keyof Cell): Datum =>
    pointer[axis] ? withAtom(datum, pointer[axis], cell[axis] + pointer.rule.from) : datum;
  return write(write(input, 'row'), 'column') as Input;
}

/** The cells that a position may mean, where its order or its base is not known. */
export function meaningsOf({ eitherOrder, eitherBase }: PositionRule, cell: Cell): Cell[] {
  const cells = [cell, ...(eitherOrder ? [{ row: cell.column, column: cell.row }] : [])];
  return [
    ...cells,
    ...(eitherBase ? cells.map(({ row, column }) => ({ row: row - 1, column: column - 1 })) : []),
  ];
}

/** Whether a pointer may point at a cell, whatever the others do but its leader. */
export function mayPointAt(rules: Rules, input: Input, { rule, leader }: Pointer, cell: Cell): boolean {
  const size = boardOf(rules, input, rule);
  const grid = typeof rule.in === 'string' ? (input[indexOf(rules, rule.in)] as AtomRows) : undefined;
  const isOpen = ({ row, column }: Cell): boolean =>
    holds(size, row, column) &&
    !(rule.notFirst && row + column === 0) &&
    (!grid || !rule.on || rule.on.includes(grid[row][column]));
  const start = leader && cellAt(input, leader);
  const lead = start ? Math.min(cell.row - start.row, cell.column - start.column) : Infinity;
  return meaningsOf(rule, cell).every(isOpen) && lead >= (rule.strictly ? 1 : 0);
}

export const keyOf = ({ row, column }: Cell): string => `${row} ${column}`;

export function allowsPositions(rules: Rules, input: Input): boolean {
  const pointers = pointersIn(rules, input);
  const cells = pointers.map((pointer) => cellAt(input, pointer));
  return (
    pointers.every((pointer, index) => mayPointAt(rules, input, pointer, cells[index])) &&
    (!rules.apart || new Set(cells.map(keyOf)).size === cells.length)
  );
}
