import { bitOf, fold, foldedSize, itemOfCell, maskOf, type Folding } from '../fold';
import type { Cell, Grid } from '../grid';
import type { Steps } from '../steps';
import type { CellHistory, Track, Write } from './timeline';

const WRITES_PER_STEP = 4096;

/** The writes to a mask that changed one bit of it, as that bit's values. */
function* historyOfBit(masks: CellHistory, column: number): Steps<CellHistory> {
  const kept: number[] = [];
  const bitAt = (index: number): Write => {
    const { step, value } = masks.at(index);
    return { step, value: bitOf(value, column) };
  };
  let last: string | undefined;
  for (let index = 0; index < masks.count; index++) {
    const { text } = bitAt(index).value;
    if (text !== last) kept.push(index);
    last = text;
    if ((index + 1) % WRITES_PER_STEP === 0) yield;
  }
  return { count: kept.length, at: (index) => bitAt(kept[index]) };
}

/** Gives each bit of a mask the last step, up to `end`, that changed it. What it was at `start` is no change. */
function* markChanges(masks: CellHistory, start: number, end: number, steps: Int32Array): Steps<void> {
  let last: bigint | undefined;
  for (let index = 0; index < masks.count; index++) {
    const { step, value } = masks.at(index);
    if (step > end) return;
    const mask = maskOf(value);
    if (mask !== undefined && last !== undefined) {
      const digits = BigInt.asUintN(steps.length, mask ^ last).toString(2);
      for (let at = digits.indexOf('1'); at >= 0; at = digits.indexOf('1', at + 1))
        steps[digits.length - 1 - at] = step;
    } else if (index > 0 || step > start) steps.fill(step);
    last = mask;
    if ((index + 1) % WRITES_PER_STEP === 0) yield;
  }
}

/** A track of one row, seen through a folding. */
export class FoldedTrack implements Track {
  constructor(
    readonly list: Track,
    readonly folding: Folding,
  ) {}

  get name(): string {
    return this.list.name;
  }

  gridAt(step: number): Grid | undefined {
    const list = this.list.gridAt(step);
    return list && fold(list, this.folding);
  }

  *historyOf(cell: Cell): Steps<CellHistory> {
    const history = yield* this.historyOfItem(itemOfCell(cell, this.folding));
    return this.folding.kind === 'bits' ? yield* historyOfBit(history, cell.column) : history;
  }

  *lastWritesAt(step: number): Steps<Int32Array> {
    const items = yield* this.list.lastWritesAt(step);
    const { rows, columns } = foldedSize(items.length, this.folding);
    const steps = new Int32Array(rows * columns).fill(-1);
    if (this.folding.kind === 'rows') steps.set(items);
    else if (items.length > 0) {
      // The list is first seen with its first item. One that comes later is a write of all its bits.
      const start = (yield* this.historyOfItem(0)).at(0).step;
      for (let row = 0; row < rows; row++) {
        if (items[row] < 0) continue;
        const own = steps.subarray(row * columns, (row + 1) * columns);
        yield* markChanges(yield* this.historyOfItem(row), start, step, own);
        yield;
      }
    }
    return steps;
  }

  nextWrite(step: number, direction: 1 | -1): number | undefined {
    return this.list.nextWrite(step, direction);
  }

  private historyOfItem(column: number): Steps<CellHistory> {
    return this.list.historyOf({ row: 0, column });
  }
}
