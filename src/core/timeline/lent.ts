import type { Size } from '../grid';
import type { Steps } from '../steps';
import { Codes, plainNumberOf } from './codes';
import { narrowed, type NumberGrid } from './numbers';
import { WriteLog } from './writes';

// The writes to a large table of numbers, which the page is sent once, so that a seek has no cells to send.

const WRITES_PER_STEP = 1 << 15;

export interface LentWrites extends Size {
  readonly cells: Uint32Array;
  /** 0 for what is no plain number. A step's `others` has those. */
  readonly numbers: NumberGrid['numbers'];
}

export function* writesToLend(log: WriteLog): Steps<LentWrites> {
  const cells = new Uint32Array(log.count);
  const numbers = new Float64Array(log.count);
  for (let index = 0; index < log.count; index++) {
    cells[index] = log.cellAt(index);
    numbers[index] = plainNumberOf(log.codeOf(index)) || 0;
    if (index % WRITES_PER_STEP === WRITES_PER_STEP - 1) yield;
  }
  return { ...log.size, cells, numbers: narrowed(numbers) };
}

/** The page's side. */
export class BorrowedWrites {
  /** It only finds each cell's latest write. */
  private readonly log: WriteLog;

  constructor(private readonly writes: LentWrites) {
    this.log = new WriteLog(writes, new Codes());
  }

  /** Readies the first `count` writes. It may be left at any pause, and called again. */
  *prepare(count = this.writes.cells.length): Steps<void> {
    const { log, writes } = this;
    while (log.count < count) {
      log.add(0, writes.cells[log.count], 0);
      if (log.count % WRITES_PER_STEP === 0) yield;
    }
  }

  /** The top-left part of the table after the first `count` writes. */
  *numbersAfter(count: number, { rows, columns }: Size): Steps<Float64Array> {
    yield* this.prepare(count);
    const latest = this.log.latestAfter(count);
    const numbers = new Float64Array(rows * columns);
    for (let row = 0, at = 0; row < rows; row++)
      for (let column = 0; column < columns; column++)
        numbers[at++] = this.writes.numbers[latest[row * this.writes.columns + column]];
    return numbers;
  }
}
