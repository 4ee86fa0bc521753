import type { Cell, Grid, Value } from '../grid';
import type { Steps } from '../steps';

// Grids in order: the layers of a 3D array, a printed trace, a debugger's stops or a recorded run.

/** What a source knows of one step. */
export interface Step {
  /** A person's text, such as what was printed above a board. */
  readonly title?: string;
  /** The line that made the step's changes, from 1. */
  readonly line?: number;
  /** Where more than that line ran: what it calls, or all from there to another line. */
  readonly reach?: 'calls' | { readonly until: number };
  /** The line as it was written, and the URI of its document. */
  readonly text?: string;
  readonly uri?: string;
  /** Those of the loops around that line and of its subscripts. */
  readonly variables?: readonly { readonly name: string; readonly value: Value }[];
  /** How many characters the run had printed by the end of the step. */
  readonly printed?: number;
}

/** One value of a cell, and the step that gave it. */
export interface Write {
  readonly step: number;
  /** `ABSENT` where the cell was taken away. */
  readonly value: Value;
  /** Whether the cell was not read at the step before, so that any earlier one may have given the value. */
  readonly isFound?: boolean;
}

/** The values of one cell in order, the one that it was first seen with included. There may be millions. */
export interface CellHistory {
  readonly count: number;
  at(index: number): Write;
}

/** One named grid through the steps. A cell keeps its row and column while the grid grows or shrinks. */
export interface Track {
  /** A person's text. */
  readonly name: string;
  /** Undefined while it has no cells. */
  gridAt(step: number): Grid | undefined;
  historyOf(cell: Cell): Steps<CellHistory>;
  /** For each cell of `gridAt(step)`, row by row: the step that last wrote it, or -1 if it is as it was first seen. */
  lastWritesAt(step: number): Steps<Int32Array>;
  /** The nearest step after or before this one that writes to it. */
  nextWrite(step: number, direction: 1 | -1): number | undefined;
  /** The cells that a step wrote, where the source knows more of that than a comparison would show. */
  writtenAt?(step: number): readonly Cell[];
  /** How many of a step's changes the grids would show, where they may be only a part of the value, or out of date. */
  coverageAt?(step: number): 'all' | 'part' | 'none';
}

export interface Timeline<Own extends Track = Track> {
  /** Of steps. */
  readonly count: number;
  readonly tracks: readonly Own[];
  stepAt(index: number): Step;
  /** The last step of each pass of an outer loop, in order, where the source knows of loops. */
  readonly passEnds?: ArrayLike<number>;
}
