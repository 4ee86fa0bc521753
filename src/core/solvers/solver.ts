import type { Board } from '../board';
import type { Puzzle } from '../check/puzzle';
import type { Problem } from '../failure';
import type { Area, Grid } from '../grid';
import type { Steps } from '../steps';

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
/** Which row of a tinted block this is, so that one outline can go round the block. */
export type Part = 'top' | 'middle' | 'bottom';
export type Tint = 'primary' | 'secondary' | 'good' | 'bad';

/**
 * A chip beside a cell, or a tint on it. Each label and tone costs a decoration type, so a solver has few.
 * Neighbouring cells that are given the very same object are tinted as one.
 */
export type Mark =
  | { readonly label: string; readonly tone: (typeof CHIP_TONES)[number] }
  | { readonly label?: undefined; readonly tone: Tint; readonly part?: Part };

export interface Explanation {
  readonly headline: string;
  readonly detail?: string;
  /** The cells worth a picture. It may reach past the grid. */
  readonly area: Area;
}

/** In every method, `grid` counts the solver's grids in the order of its roles. */
export interface Solution {
  readonly answer: number | boolean | Grid;
  summary(): string;
  mark(grid: number, row: number, column: number): Mark | undefined;
  explain(grid: number, row: number, column: number): Explanation;
  /** A few words for the end of a row's line. */
  note?(grid: number, row: number): string | undefined;
  /** The answer written into the board of characters that it came from. */
  inPlace?(grid: Grid): Grid;
  /** What the API returns, as plain data. */
  report(): object;
}

/** The part that one of two grids plays. */
export interface Role {
  /** Words of a name that give a matrix this role. */
  readonly words: readonly string[];
  label(): string;
}

/** What the panel knows of a matrix when it chooses a solver to open on. */
export interface Glance {
  readonly grid: Grid;
  readonly board: Board;
  /** Whether names mark it and a partner as this solver's pair. */
  readonly namedPair: boolean;
}

export interface Solver<Result extends Solution = Solution> {
  readonly id: string;
  readonly command: string;
  /** The command's title. */
  title(): string;
  /** The puzzle's name. */
  label(): string;
  /** Present when it takes two grids. */
  readonly roles?: readonly [Role, Role];
  objection?(boards: readonly Board[]): Problem | undefined;
  /** The panel opens on the solver with the highest appeal above 0. */
  appeal(glance: Glance): number;
  solve(boards: readonly Board[]): Steps<Result>;
  /** The cases for Check My Solution, from a module named `cases`, which only the checker's bundle holds. */
  puzzle(): Promise<Puzzle>;
}
