import { lazyValues, type Grid, type Size, type Value } from '../grid';
import { ABSENT_CODE, plainNumberOf } from './codes';
import type { WriteLog } from './writes';

// A large table of many different numbers. Making a text for each, sending it and reading it back would take most of a seek.

const MOST_OTHER_VALUES = 255;
const MOST_SAMPLED = 2048;

/** The cells as numbers, in the narrowest array that holds them, since every byte takes time to reach the page. */
export interface NumberGrid {
  readonly numbers: Int16Array | Int32Array | Float64Array;
  /** The cells that are no plain number, each as its value's index plus one. Without any, it has no cells. */
  readonly others: Grid;
}

export function narrowed(numbers: Float64Array): NumberGrid['numbers'] {
  let widest = 0;
  for (let at = 0; at < numbers.length; at++) {
    if (numbers[at] !== (numbers[at] | 0)) return numbers;
    widest = Math.max(widest, Math.abs(numbers[at]));
  }
  return widest < 1 << 15 ? new Int16Array(numbers) : new Int32Array(numbers);
}

/** The top-left part of a grid at a step. Undefined where it lacks a cell, or has many that are no plain number. */
export function numberGridAt(log: WriteLog, step: number, { rows, columns }: Size): NumberGrid | undefined {
  const latest = log.latestAfter(log.countUpTo(step));
  const numbers = new Float64Array(rows * columns);
  const cells = new Uint8Array(numbers.length);
  const values: Value[] = [];
  const indexes = new Map<number, number>();
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      const write = latest[row * log.size.columns + column];
      const code = log.codeOf(write);
      numbers[at] = plainNumberOf(code);
      if (!Number.isNaN(numbers[at])) continue;
      if (code === ABSENT_CODE || values.length === MOST_OTHER_VALUES) return undefined;
      if (!indexes.has(code)) indexes.set(code, values.push(log.at(write).value));
      numbers[at] = 0;
      cells[at] = indexes.get(code) ?? 0;
    }
  }
  const others = { rows, columns, cells: values.length > 0 ? cells : new Uint8Array(), values };
  return { numbers: narrowed(numbers), others };
}

/** Of the values that `drawable` made: each as a number, or NaN, and a few that stand for all. */
export const SPELLED_LATE = new WeakMap<readonly Value[], { numbers: Float64Array; sample: Value[] }>();

/** Only for drawing: its values repeat, and each is made as it is read. */
export function drawable({ numbers: byCell, others }: NumberGrid): Grid {
  const cells = new Uint32Array(byCell.length);
  const all = new Float64Array(others.values.length + byCell.length).fill(NaN);
  let length = others.values.length;
  for (let at = 0; at < cells.length; at++) {
    if (others.values.length > 0 && others.cells[at] > 0) cells[at] = others.cells[at] - 1;
    else all[(cells[at] = length++)] = byCell[at];
  }
  const valueAt = (index: number): Value =>
    others.values.at(index) ?? { kind: 'number', text: String(all[index]) };
  const values = lazyValues(length, valueAt);
  const stride = Math.ceil(length / MOST_SAMPLED);
  const sample = Array.from({ length: Math.ceil(length / stride) }, (_, at) => valueAt(at * stride));
  SPELLED_LATE.set(values, { numbers: all.subarray(0, length), sample: [...others.values, ...sample] });
  return { rows: others.rows, columns: others.columns, cells, values };
}
