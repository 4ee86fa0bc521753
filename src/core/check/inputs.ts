import { boardOf } from '../board';
import { toRows } from '../grid';
import type { Input, Puzzle } from './puzzle';

export type Arguments = (number | boolean)[][][];

export function cellCount(input: Input): number {
  return input.reduce((count, { bits }) => count + bits.length, 0);
}

/** Each board as its rows, its columns and its cells, such as `2 3 010110`. Equal only for equal inputs. */
export function inputText(input: Input): string {
  return input.map(({ rows, columns, bits }) => `${rows} ${columns} ${bits.join('')}`).join(' ');
}

export function toArguments(input: Input, cells: Puzzle['cells']): Arguments {
  const cell = cells === 'boolean' ? Boolean : Number;
  return input.map((board) => toRows(board, (index) => cell(board.bits[index])));
}

function isMatrix(value: unknown): value is Arguments[number] {
  if (!Array.isArray(value) || !value.every((row): row is unknown[] => Array.isArray(row))) return false;
  const isCell = (cell: unknown): boolean => typeof cell === 'boolean' || cell === 0 || cell === 1;
  return value.length > 0 && value.every((row) => row.length === value[0].length && row.every(isCell));
}

/** Reads back arguments that were stored. Undefined unless they are a case of this puzzle. */
export function fromArguments(stored: unknown, puzzle: Puzzle): Input | undefined {
  if (!Array.isArray(stored) || stored.length !== puzzle.parameters.length || !stored.every(isMatrix)) {
    return undefined;
  }
  const input = stored.map(boardOf);
  return puzzle.allows(input) ? input : undefined;
}
