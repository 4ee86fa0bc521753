import { isOn, type Board } from '../../board';
import type { Steps } from '../../steps';

const CELLS_PER_STEP = 1 << 20;

/** The mines among a cell's up to eight neighbours. */
export function minesAround(board: Board, row: number, column: number): number {
  let count = -Number(isOn(board, row, column));
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = column - 1; c <= column + 1; c++) count += Number(isOn(board, r, c));
  }
  return count;
}

/** Adds four cells at a time, one to each byte of a word. A count is at most 8, so no byte carries. */
function addNeighbours(padded: DataView, columns: number, counts: DataView, from: number, to: number): void {
  for (let above = from; above < to; above += 4) {
    const beside = above + columns;
    const below = beside + columns;
    const sum =
      padded.getInt32(above, true) +
      padded.getInt32(above + 1, true) +
      padded.getInt32(above + 2, true) +
      padded.getInt32(beside, true) +
      padded.getInt32(beside + 2, true) +
      padded.getInt32(below, true) +
      padded.getInt32(below + 1, true) +
      padded.getInt32(below + 2, true);
    counts.setInt32(above, sum, true);
  }
}

/** `minesAround` for every cell, row by row. */
export function* countMines(board: Board): Steps<Uint8Array> {
  const { rows, columns, bits } = board;
  const counts = new Uint8Array(Math.ceil(bits.length / 4) * 4);
  const padded = new Uint8Array(counts.length + 2 * (columns + 1));
  padded.set(bits, columns + 1);
  for (let from = 0; from < counts.length; from += CELLS_PER_STEP) {
    const to = Math.min(from + CELLS_PER_STEP, counts.length);
    addNeighbours(new DataView(padded.buffer), columns, new DataView(counts.buffer), from, to);
    yield;
  }
  // The words ran on from the end of one row into the next, so the outer columns are counted again.
  for (let row = 0; row < rows; row++) {
    counts[row * columns] = minesAround(board, row, 0);
    counts[(row + 1) * columns - 1] = minesAround(board, row, columns - 1);
    if (row % 65536 === 65535) yield;
  }
  return counts.subarray(0, bits.length);
}
