import type { Area, Cell } from './grid';

// A dictionary or a set that is keyed by place, as a grid.

/** The box starts at 0 where that adds no more empty rows, or columns, than this. */
const MOST_EMPTY = 16;
/** The parts of a complex number are floats: `3.0`. */
const WHOLE_NUMBER = /^\s*[+-]?\d+(?:\.0*)?\s*$/;
/** `3,4`, `3-4`, `3#4`, `(3, -4)`. A sign stands at the start or after a separator. */
const NUMBERS = /^[([]?-?\d+(?:[,;:#|_ -] ?-?\d+)+[)\]]?$/;
const NUMBER = /(?:(?<!\d)-)?\d+/g;

/** The least and the greatest row and column of some places, all included. */
export interface PlaceBounds {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** Its `row` and `column` are the place of the grid's top-left cell. */
export interface KeyedBox extends Area {
  readonly labels: { readonly rows: readonly string[]; readonly columns: readonly string[] };
}

/** The numbers of a key that is a string. None where it holds anything else. */
export const partsOfText = (key: string): string[] => (NUMBERS.test(key) ? (key.match(NUMBER) ?? []) : []);

/** From the row and then the column, which for a complex number are its imaginary and its real part. */
export function placeOfKey(parts: readonly string[]): Cell | undefined {
  if (parts.length !== 2 || !parts.every((part) => WHOLE_NUMBER.test(part))) return undefined;
  // Adding zero turns -0 into 0.
  const [row, column] = parts.map((part) => Number(part) + 0);
  return Number.isSafeInteger(row) && Number.isSafeInteger(column) ? { row, column } : undefined;
}

const startOf = (least: number): number => (least >= 0 && least <= MOST_EMPTY ? 0 : least);

const labelsFrom = (start: number, length: number): string[] =>
  Array.from({ length }, (_, index) => String(start + index));

/**
 * The cells that are shown for places within these bounds. The labels are made when they are first read, so that a
 * box that is far too large can be refused by its size.
 */
export function boxOf({ top, left, bottom, right }: PlaceBounds): KeyedBox {
  const row = startOf(top);
  const column = startOf(left);
  const rows = bottom - row + 1;
  const columns = right - column + 1;
  let labels: KeyedBox['labels'] | undefined;
  return {
    row,
    column,
    rows,
    columns,
    get labels() {
      return (labels ??= { rows: labelsFrom(row, rows), columns: labelsFrom(column, columns) });
    },
  };
}
