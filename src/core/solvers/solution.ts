import type { Board } from '../board';
import type { Area, Cell, Grid } from '../grid';
import type { Choices } from './parameter';

export const CHIP_TONES = [
  'count0',
  'count1',
  'count2',
  'count3',
  'count4',
  'count5',
  'count6',
  'count7',
  'count8',
] as const;
export const REGION_TINTS = ['region1', 'region2', 'region3', 'region4', 'region5', 'region6'] as const;
export const TINTS = ['primary', 'secondary', 'good', 'bad', ...REGION_TINTS] as const;
export type Tint = (typeof TINTS)[number];

/** The sides of a cell, as bits. */
export const [TOP, RIGHT, BOTTOM, LEFT] = [1, 2, 4, 8];

/** The sides of a cell that it shares with the rest of its piece. */
export function openSides(
  row: number,
  column: number,
  includes: (row: number, column: number) => boolean,
): number {
  return (
    (includes(row - 1, column) ? TOP : 0) |
    (includes(row, column + 1) ? RIGHT : 0) |
    (includes(row + 1, column) ? BOTTOM : 0) |
    (includes(row, column - 1) ? LEFT : 0)
  );
}

/** A few characters beside a cell. An empty label only keeps the columns in line. */
export interface Chip {
  readonly label: string;
  readonly tone: (typeof CHIP_TONES)[number];
  /** What a picture fills the cell with: a tint, or a place on a ramp from 0 to 1. */
  readonly ground?: Tint | number;
}

/** A colour and an outline on a cell. Neighbours in a row that are given the very same object are tinted as one. */
export interface Patch {
  readonly label?: undefined;
  readonly tone: Tint;
  /** The sides on which it goes on into the next cell, and so has no outline. */
  readonly open?: number;
}

export type Mark = Chip | Patch;

export interface Explanation {
  readonly headline: string;
  readonly detail?: string;
  /** The cells worth a picture. It may reach past the grid, and a small picture shows the part nearest the cell. */
  readonly area: Area;
  /** Whether a cell is of one piece with this one. */
  readonly includes?: (row: number, column: number) => boolean;
  /** The indexes of the cells on the way here, in order. */
  readonly path?: () => Uint32Array;
}

/** A cell that a picture names at any zoom. */
export interface Landmark extends Cell {
  readonly label: string;
  readonly tone: Tint;
}

/** A line of the legend. With `from`, it is the ramp. With no mark, it is a cell that is on. */
export interface Sign {
  readonly label: string;
  readonly from?: string;
  readonly mark?: Mark;
  readonly count?: number;
  /** Present where it stands for the solution's own path, or for the one that explains a cell. */
  readonly path?: 'own' | 'pointed';
}

export interface InPlace {
  /** Words for a list that offers this beside the plain answer. */
  readonly label: string;
  readonly detail: string;
  readonly plainDetail: string;
  fill(grid: Grid): Grid;
}

/** In every method, `grid` counts the solver's grids in the order of its roles. */
export interface Solution {
  readonly answer: number | boolean | Grid;
  /** Which cells were taken as on, where the solver tells on from off. */
  readonly boards?: readonly Board[];
  /** The characters of its longest label, if more than one. */
  readonly labelLength?: number;
  /** Every choice that went into it, also those that nobody made. */
  readonly taken?: Choices;
  summary(): string;
  /** Phrases that follow the summary. */
  particulars?(): string[];
  landmarks?(): Landmark[];
  /** The indexes of the cells of a path that is always drawn. */
  path?(): Uint32Array | undefined;
  legend?(): Sign[];
  mark(grid: number, row: number, column: number): Mark | undefined;
  explain(grid: number, row: number, column: number): Explanation;
  /** A few words for the end of a row's line. */
  note?(grid: number, row: number): string | undefined;
  /** Present where the answer can also be written into the board of characters that it came from. */
  readonly inPlace?: InPlace;
  /** What the API returns, as plain data. */
  report(): object;
}
