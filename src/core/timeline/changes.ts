import { compareInSteps } from '../compare';
import { allocateCells, holds, type Grid, type Size, type Value } from '../grid';
import type { Steps } from '../steps';
import { UNREAD, valueIn } from './snapshots';
import type { Track } from './timeline';

const CELLS_PER_STEP = 1 << 14;

/** Some cells of a grid, with another value for each. */
export interface CellList<Form = Grid> {
  /** Of the grid that the indexes count in. */
  readonly columns: number;
  /** Ascending. */
  readonly indexes: Uint32Array;
  /** One row, in the order of the indexes. */
  readonly values: Form;
}

/** The cells that a step wrote, with the values that they had. */
export interface Changes<Form = Grid> extends CellList<Form> {
  /** The size before, where that was another. */
  readonly was?: Size;
  /** Whether both sides of a snapshot changed, so that no cell is known to be the one that it overlaps. */
  readonly isReplaced?: boolean;
  /** Whether cells that are not shown may have changed too. */
  readonly isPart?: boolean;
  /** The cells that were not read at the step before, and so are not compared. Ascending. */
  readonly unread?: Uint32Array;
}

export function* cellList(
  columns: number,
  indexes: Uint32Array,
  valueOf: (row: number, column: number) => Value,
): Steps<CellList> {
  const numbers = new Map<Value, number>();
  const wide = new Uint32Array(indexes.length);
  for (let at = 0; at < indexes.length; at++) {
    const value = valueOf(Math.floor(indexes[at] / columns), indexes[at] % columns);
    wide[at] = numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
    if (at % CELLS_PER_STEP === 0) yield;
  }
  const cells = allocateCells(wide.length, numbers.size);
  cells.set(wide);
  return { columns, indexes, values: { rows: 1, columns: cells.length, cells, values: [...numbers.keys()] } };
}

function* differencesOf(before: Grid, grid: Grid): Steps<Uint32Array> {
  const { differences, shared } = yield* compareInSteps(before, grid);
  return differences.map((at) => Math.floor(at / shared.columns) * grid.columns + (at % shared.columns));
}

/** Gives the values of a step without making its grid. */
export type ValuesAt = (step: number) => (row: number, column: number) => Value;

/** `grid` is the track's at that step. Undefined for a snapshot that has none before it. */
export function* changesAt(
  track: Track,
  step: number,
  grid: Grid,
  valuesAt?: ValuesAt,
): Steps<Changes | undefined> {
  const written = track.writtenAt?.(step).filter(({ row, column }) => holds(grid, row, column));
  const isNeeded = step > 0 && written?.length !== 0;
  const quick = isNeeded && written ? valuesAt?.(step - 1) : undefined;
  const before = isNeeded && !quick ? track.gridAt(step - 1) : undefined;
  const listed = (indexes: Uint32Array): Steps<CellList> =>
    cellList(grid.columns, indexes, quick ?? ((row, column) => valueIn(before, row, column)));
  if (written)
    return yield* listed(
      Uint32Array.from(new Set(written.map(({ row, column }) => row * grid.columns + column))).sort(),
    );
  const coverage = track.coverageAt?.(step);
  if (!before || coverage === 'none') return undefined;
  const { rows, columns } = before;
  const was = rows === grid.rows && columns === grid.columns ? undefined : { rows, columns };
  const isReplaced = rows !== grid.rows && columns !== grid.columns;
  const indexes = isReplaced ? new Uint32Array() : yield* differencesOf(before, grid);
  if (coverage !== 'part') return { ...(yield* listed(indexes)), was, isReplaced };
  const isUnread = (at: number): boolean =>
    valueIn(before, Math.floor(at / grid.columns), at % grid.columns) === UNREAD;
  const compared = yield* listed(indexes.filter((at) => !isUnread(at)));
  return { ...compared, was, isReplaced, isPart: true, unread: indexes.filter(isUnread) };
}
