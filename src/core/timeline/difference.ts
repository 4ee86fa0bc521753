import { compareInSteps } from '../compare';
import { allocateCells, cellOf, holds, type Cell, type Grid, type Size } from '../grid';
import { hasCell } from '../ragged';
import type { Steps } from '../steps';
import { cellList, type CellList } from './changes';
import { entryAt } from './seeking';
import { isSameValue, valueIn } from './snapshots';
import type { Timeline, Track } from './timeline';

// Where a timeline first goes wrong: beside another, or beside the grid that it should end as.

const CORNER: Cell = { row: 0, column: 0 };
/** Where an answer may begin in the array that holds it, the likeliest first. */
const ORIGINS: readonly Cell[] = [
  CORNER,
  { row: 1, column: 1 },
  { row: 1, column: 0 },
  { row: 0, column: 1 },
];
/** The history of so many wrong cells is searched for an earlier write of the same value. */
const MOST_TRACED = 32;
const WRITES_PER_STEP = 4096;

function* areEqualGrids(one: Grid | undefined, other: Grid | undefined): Steps<boolean> {
  if (!one || !other) return one === other;
  return (yield* compareInSteps(one, other)).orientation === 'same';
}

/** The first step at which the first tracks of two timelines differ. Undefined if they agree as far as both go. */
export function* firstParting(one: Timeline, other: Timeline): Steps<number | undefined> {
  for (let step = 0; step < Math.min(one.count, other.count); step++) {
    if (!(yield* areEqualGrids(one.tracks[0].gridAt(step), other.tracks[0].gridAt(step)))) return step;
    yield;
  }
  return undefined;
}

/** Undefined where the grid does not reach so far. */
function partOf(grid: Grid, { row, column }: Cell, { rows, columns }: Size): Grid | undefined {
  if (!holds(grid, row + rows - 1, column + columns - 1)) return undefined;
  const cells = allocateCells(rows * columns, grid.values.length);
  for (let at = 0; at < rows; at++) {
    const start = (row + at) * grid.columns + column;
    cells.set(grid.cells.subarray(start, start + columns), at * columns);
  }
  return { rows, columns, cells, values: grid.values };
}

/** Where a grid holds an answer, as one that is larger or counts from 1 may. */
export function* findAnswer(answer: Grid, grid: Grid): Steps<Cell | undefined> {
  for (const origin of ORIGINS) if (yield* areEqualGrids(answer, partOf(grid, origin, answer))) return origin;
  return undefined;
}

/** The cells of `last` in which `actual`, which it holds from `origin`, is not as expected, with the expected values. */
export function* wrongCellsOf(last: Grid, expected: Grid, actual = last, origin = CORNER): Steps<CellList> {
  const { differences, shared } = yield* compareInSteps(expected, actual);
  const indexes = differences.map(
    (at) =>
      (Math.floor(at / shared.columns) + origin.row) * last.columns + (at % shared.columns) + origin.column,
  );
  return yield* cellList(last.columns, indexes, (row, column) =>
    valueIn(expected, row - origin.row, column - origin.column),
  );
}

export interface FirstWrong {
  readonly cell: Cell;
  /** Absent where no wrong cell was ever written. */
  readonly step?: number;
  /** How many wrong cells were never written, and the first of them. */
  readonly unwritten: { readonly count: number; readonly first?: Cell };
}

/** The write that gave a cell the value that it has at `step`. If none ever changed it, the last is the one to blame. */
function* writeThatStays(track: Track, cell: Cell, step: number): Steps<number> {
  const history = yield* track.historyOf(cell);
  let index = entryAt(history, step);
  while (index > 0 && isSameValue(history.at(index - 1).value, history.at(index).value))
    if (--index % WRITES_PER_STEP === 0) yield;
  return index > 0 ? history.at(index).step : step;
}

/** The earliest write whose value stays wrong until the step `end`. There must be a wrong cell. */
export function* firstWrongWrite(track: Track, end: number, wrong: CellList): Steps<FirstWrong> {
  const last = track.gridAt(end);
  const lastWrites = yield* track.lastWritesAt(end);
  const cellAt = (index: number): Cell => cellOf({ rows: 0, columns: wrong.columns }, index);
  const wasWritten = (index: number): boolean => {
    const { row, column } = cellAt(index);
    return last !== undefined && hasCell(last, row, column) && lastWrites[index] >= 0;
  };
  const never = wrong.indexes.filter((index) => !wasWritten(index));
  const unwritten = { count: never.length, first: never.length > 0 ? cellAt(never[0]) : undefined };
  const written = wrong.indexes.filter(wasWritten).sort((a, b) => lastWrites[a] - lastWrites[b] || a - b);
  let first: FirstWrong = { cell: cellAt(wrong.indexes[0]), unwritten };
  for (const index of written.subarray(0, MOST_TRACED)) {
    const step = yield* writeThatStays(track, cellAt(index), lastWrites[index]);
    if (step < (first.step ?? Infinity)) first = { cell: cellAt(index), step, unwritten };
  }
  return first;
}
