import { ABSENT, allocateCells, cellOf, holds, type Cell, type Grid, type Size, type Value } from '../grid';
import { withLengths } from '../ragged';
import type { Steps } from '../steps';
import { ABSENT_CODE, type Codes } from './codes';
import { Column } from './column';
import type { CellHistory, Write } from './timeline';

const LEAST_WRITES_PER_COPY = 1 << 14;
const WRITES_PER_STEP = 1 << 17;
const NONE = -1;

/** The writes to one grid, in order. A copy of the whole now and then makes a seek cost the same anywhere. */
export class WriteLog {
  /** How many of the writes are the cells that it was first seen with. */
  firstCount = 0;
  private readonly steps = new Column();
  private readonly cells = new Column();
  private readonly values = new Column();
  /** For each cell, the index of its latest write. */
  private readonly latest: Int32Array;
  private readonly copies: Int32Array[] = [];
  /** So far apart, the copies take two bytes for each write. */
  private readonly writesPerCopy: number;

  /** `size` holds every cell that it will ever have. */
  constructor(
    readonly size: Size,
    private readonly codes: Codes,
  ) {
    this.latest = new Int32Array(size.rows * size.columns).fill(NONE);
    this.writesPerCopy = Math.max(LEAST_WRITES_PER_COPY, 2 * this.latest.length);
  }

  get count(): number {
    return this.steps.length;
  }

  /** What a cell holds after all the writes so far. Cells are numbered row by row. */
  latestCode(cell: number): number {
    return this.codeOf(this.latest[cell]);
  }

  add(step: number, cell: number, code: number): void {
    this.latest[cell] = this.count;
    this.steps.push(step);
    this.cells.push(cell);
    this.values.push(code);
    if (this.count % this.writesPerCopy === 0) this.copies.push(this.latest.slice());
  }

  at(index: number): Write & Cell {
    return {
      step: this.steps.at(index),
      value: this.codes.valueOf(this.values.at(index)),
      ...cellOf(this.size, this.cells.at(index)),
    };
  }

  cellAt(index: number): number {
    return this.cells.at(index);
  }

  countUpTo(step: number): number {
    return this.steps.countUpTo(step);
  }

  /** For each cell, the index of its last write among the first `count`, or -1. */
  latestAfter(count: number): Int32Array {
    const copy = Math.floor(count / this.writesPerCopy);
    const latest = copy > 0 ? this.copies[copy - 1].slice() : new Int32Array(this.latest.length).fill(NONE);
    for (let index = copy * this.writesPerCopy; index < count; index++) latest[this.cells.at(index)] = index;
    return latest;
  }

  codeOf(index: number): number {
    return index === NONE ? ABSENT_CODE : this.values.at(index);
  }

  /** The top-left part of the grid after the first `count` writes. With `isTrimmed`, no larger than its cells need. */
  gridAfter(count: number, part: Size, isTrimmed: boolean): Grid | undefined {
    const latest = this.latestAfter(count);
    const { rows, columns } = isTrimmed ? this.filledPart(latest, part) : part;
    if (rows === 0) return undefined;
    const values: Value[] = [];
    const indexes = new Map<number, number>();
    const wide = new Uint32Array(rows * columns);
    for (let row = 0, at = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const code = this.codeOf(latest[row * this.size.columns + column]);
        let index = indexes.get(code);
        if (index === undefined) indexes.set(code, (index = values.push(this.codes.valueOf(code)) - 1));
        wide[at++] = index;
      }
    }
    const cells = allocateCells(wide.length, values.length);
    cells.set(wide);
    return values.includes(ABSENT)
      ? withLengths({ rows, columns, cells, values })
      : { rows, columns, cells, values };
  }

  /** As a Track gives them, for the top-left part of the grid. */
  lastWritesAt(step: number, { rows, columns }: Size): Int32Array {
    const latest = this.latestAfter(this.countUpTo(step));
    return new Int32Array(rows * columns).map((_, at) => {
      const index = latest[Math.floor(at / columns) * this.size.columns + (at % columns)];
      return index < this.firstCount ? NONE : this.steps.at(index);
    });
  }

  *historyOf({ row, column }: Cell): Steps<CellHistory> {
    const cell = holds(this.size, row, column) ? row * this.size.columns + column : NONE;
    const indexes = new Column();
    for (let index = 0; index < this.count; index++) {
      if (this.cells.at(index) === cell) indexes.push(index);
      if (index % WRITES_PER_STEP === WRITES_PER_STEP - 1) yield;
    }
    return {
      count: indexes.length,
      at: (index) => {
        const { step, value } = this.at(indexes.at(index));
        return { step, value };
      },
    };
  }

  nextWrite(step: number, direction: 1 | -1): number | undefined {
    const index = direction > 0 ? this.countUpTo(step) : this.countUpTo(step - 1) - 1;
    return index >= 0 && index < this.count ? this.steps.at(index) : undefined;
  }

  writtenAt(step: number): Cell[] {
    const start = this.countUpTo(step - 1);
    return Array.from({ length: this.countUpTo(step) - start }, (_, index) =>
      cellOf(this.size, this.cells.at(start + index)),
    );
  }

  /**
   * The top-left part of a fixed array outside which no cell was ever unlike the last one. A step that writes the last
   * cell too, as `memset` does, is looked at once it is over.
   */
  *partInUse(): Steps<Size> {
    const used = { rows: 0, columns: 0 };
    const last = this.latest.length - 1;
    let unused = ABSENT_CODE;
    for (let start = 0, end; start < this.count; start = end) {
      end = this.countUpTo(this.steps.at(start));
      for (let index = start; index < end; index++)
        if (this.cells.at(index) === last) unused = this.values.at(index);
      for (let index = start; index < end; index++) {
        if (index % WRITES_PER_STEP === WRITES_PER_STEP - 1) yield;
        // A store of one cell is a use of it, whatever the value.
        if (end - start > 1 && this.values.at(index) === unused) continue;
        const { row, column } = cellOf(this.size, this.cells.at(index));
        used.rows = Math.max(used.rows, row + 1);
        used.columns = Math.max(used.columns, column + 1);
      }
    }
    return used;
  }

  private filledPart(latest: Int32Array, part: Size): Size {
    const filled = { rows: 0, columns: 0 };
    for (let row = 0; row < part.rows; row++) {
      let length = part.columns;
      while (length > 0 && this.codeOf(latest[row * this.size.columns + length - 1]) === ABSENT_CODE)
        length--;
      if (length > 0) filled.rows = row + 1;
      filled.columns = Math.max(filled.columns, length);
    }
    return filled;
  }
}
