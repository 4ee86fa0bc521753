import type { Area, Cell, Size } from '../../core/grid';

/** In CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const middle = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export const whole = ({ rows, columns }: Size): Area => ({ row: 0, column: 0, rows, columns });

export const single = ({ row, column }: Cell): Area => ({ row, column, rows: 1, columns: 1 });

export function grown({ row, column, rows, columns }: Area, by: number): Area {
  return { row: row - by, column: column - by, rows: rows + 2 * by, columns: columns + 2 * by };
}

function combine(one: Area, other: Area, start: typeof Math.min, end: typeof Math.min): Area {
  const [row, column] = [start(one.row, other.row), start(one.column, other.column)];
  return {
    row,
    column,
    rows: Math.max(0, end(one.row + one.rows, other.row + other.rows) - row),
    columns: Math.max(0, end(one.column + one.columns, other.column + other.columns) - column),
  };
}

export const union = (one: Area, other: Area): Area => combine(one, other, Math.min, Math.max);

export const intersection = (one: Area, other: Area): Area => combine(one, other, Math.max, Math.min);
