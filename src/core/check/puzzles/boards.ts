import { boardOf, isOn, type Board } from '../../board';
import type { Random } from '../../problem/random';
import { halvings } from '../../problem/space';

export function paint(rows: number, columns: number, on: (row: number, column: number) => boolean): Board {
  const bits = new Uint8Array(rows * columns);
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) bits[index++] = Number(on(row, column));
  }
  return { rows, columns, bits };
}

/** A board from rows of ones and zeros, such as `010/101`. */
export function sketch(text: string): Board {
  return boardOf(text.split('/').map((row) => Array.from(row, Number)));
}

export function scatter(random: Random, rows: number, columns: number, density: number): Board {
  return paint(rows, columns, () => random.chance(density));
}

export function flipped(board: Board, indexes: readonly number[]): Board {
  const bits = board.bits.slice();
  for (const index of indexes) bits[index] ^= 1;
  return { ...board, bits };
}

/** The indexes of the cells that are in a state. */
export function cellsIn(board: Board, state: number): number[] {
  return [...board.bits.keys()].filter((index) => board.bits[index] === state);
}

export function withoutRows(board: Board, first: number, count: number): Board {
  return paint(board.rows - count, board.columns, (row, column) =>
    isOn(board, row < first ? row : row + count, column),
  );
}

export function withoutColumns(board: Board, first: number, count: number): Board {
  return paint(board.rows, board.columns - count, (row, column) =>
    isOn(board, row, column < first ? column : column + count),
  );
}

/** The board less a run of rows or of columns, in multiples of `step`, the longest runs first. */
export function* slimmed(board: Board, step: number): Iterable<Board> {
  for (const steps of halvings(Math.max(board.rows, board.columns) / step)) {
    const count = steps * step;
    for (let first = board.rows - count; first >= 0 && count < board.rows; first -= count) {
      yield withoutRows(board, first, count);
    }
    for (let first = board.columns - count; first >= 0 && count < board.columns; first -= count) {
      yield withoutColumns(board, first, count);
    }
  }
}
