import { ABSENT, holds, valueAt, type Cell, type Grid, type Value } from '../grid';
import type { Steps } from '../steps';
import type { CellHistory, Track, Write } from './timeline';

const SNAPSHOTS_PER_STEP = 16;
const CELLS_PER_STEP = 1 << 15;

/** Stands in an earlier grid for a cell that was not read then. It is never drawn. */
export const UNREAD: Value = { kind: 'absent', text: '?' };

export const valueIn = (grid: Grid | undefined, row: number, column: number): Value =>
  grid && holds(grid, row, column) ? valueAt(grid, row, column) : ABSENT;

export const isSameValue = (one: Value, other: Value): boolean =>
  one.text === other.text && one.kind === other.kind;

const isChanged = (one: Value, other: Value): boolean =>
  one !== UNREAD && other !== UNREAD && !isSameValue(one, other);

export function differ(one: Grid, other: Grid): boolean {
  if (one === other) return false;
  if (one.rows !== other.rows || one.columns !== other.columns) return true;
  return one.cells.some((cell, at) => isChanged(one.values[cell], other.values[other.cells[at]]));
}

/** A grid that is known whole at each step. A write is then a difference from the step before. */
export class SnapshotTrack implements Track {
  /** The latest answer of `lastWritesAt`, which playing goes on from. */
  private known: { readonly step: number; readonly columns: number; readonly writes: Int32Array } | undefined;

  constructor(
    readonly name: string,
    private readonly count: number,
    readonly gridAt: (step: number) => Grid | undefined,
    readonly coverageAt?: Track['coverageAt'],
  ) {}

  *historyOf({ row, column }: Cell): Steps<CellHistory> {
    const writes: Write[] = [];
    let wasUnread = false;
    for (let step = 0; step < this.count; step++) {
      const grid = this.gridAt(step);
      const value = valueIn(grid, row, column);
      if (grid && isChanged(value, writes.at(-1)?.value ?? ABSENT))
        writes.push({ step, value, ...(wasUnread && { isFound: true }) });
      wasUnread = value === UNREAD;
      if (step % SNAPSHOTS_PER_STEP === 0) yield;
    }
    return { count: writes.length, at: (index) => writes[index] };
  }

  *lastWritesAt(step: number): Steps<Int32Array> {
    const { rows = 0, columns = 0 } = this.gridAt(step) ?? {};
    const { known } = this;
    const goesOn = known?.columns === columns && known.writes.length === rows * columns && known.step <= step;
    const writes = goesOn ? known.writes.slice() : new Int32Array(rows * columns).fill(-1);
    const start = goesOn ? known.step : 0;
    let before = this.gridAt(start);
    for (let next = start + 1; next <= step; next++) {
      const after = this.gridAt(next);
      for (let at = 0; before && after && before !== after && at < writes.length; at++) {
        const row = Math.floor(at / columns);
        const column = at - row * columns;
        if (isChanged(valueIn(before, row, column), valueIn(after, row, column))) writes[at] = next;
        if (at % CELLS_PER_STEP === 0) yield;
      }
      before = after ?? before;
    }
    this.known = { step, columns, writes };
    return writes;
  }

  nextWrite(step: number, direction: 1 | -1): number | undefined {
    for (let next = step + direction; next > 0 && next < this.count; next += direction) {
      const before = this.gridAt(next - 1);
      const after = this.gridAt(next);
      if (before && after && differ(before, after)) return next;
    }
    return undefined;
  }
}
