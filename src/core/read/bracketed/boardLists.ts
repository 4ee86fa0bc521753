import type { Value } from '../../grid';
import { looksLikeBoard } from '../rows/boardLike';
import { SAMPLE_LENGTH, SAMPLE_ROWS } from '../rows/rows';

// Lists of lists of strings, which may be one matrix or several boards.

/** Whether a list of lists of these values is several boards, rather than one matrix of short strings. */
export function areRowsOfBoards(values: readonly Value[]): boolean {
  const sample = values.slice(0, SAMPLE_ROWS);
  if (!sample.every(({ kind, text }) => kind === 'string' && text.length > 1)) return false;
  const rows = sample.map(({ text }) => text.slice(0, SAMPLE_LENGTH));
  if (rows.some((row) => /^.\uFE0F?$/u.test(row))) return false;
  if (rows.every((row) => /^\d+$/.test(row))) return rows.every((row) => /^[01]{3,}$/.test(row));
  const areOfOneWidth = rows.every(({ length }) => length === rows[0].length && length > 2);
  // Three letters alone are more often a code, such as an airport's.
  const mayBeDrawn = /[.#*_]/.test(rows.join('')) || rows[0].length > 3;
  const isDrawn = areOfOneWidth && mayBeDrawn && !rows.some((row) => /\d/.test(row)) && looksLikeBoard(rows);
  return isDrawn || rows.every((row) => /^\d+$/.test(row) || looksLikeBoard([row]));
}

/** Whether these values could be the rows of boards as well as cells: strings of one width that are no words. */
export function mayBeRowsOfBoards(values: readonly Value[]): boolean {
  const width = values[0].text.length;
  return values.every(
    ({ kind, text }) =>
      kind === 'string' && text.length === width && /^[!-~]{2,}$/.test(text) && !/[a-z]/.test(text),
  );
}
