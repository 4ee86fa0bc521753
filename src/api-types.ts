// What other extensions may rely on. This file has no imports, so that they can copy it.

/** A cursor (`start` alone) or a selection, in UTF-16 offsets. */
export interface Place {
  start: number;
  end?: number;
  languageId?: string;
}

/** Answers to what a command would ask. */
export interface Options {
  /** The value that is on. */
  on?: string;
  /** Where the other grid is. */
  second?: Place;
  /** Key and lock exchanged. */
  swap?: boolean;
}

export interface Failure {
  ok: false;
  /** More codes may follow. */
  code:
    | 'no-grid'
    | 'ragged'
    | 'unclosed'
    | 'truncated'
    | 'too-large'
    | 'not-binary'
    | 'bad-size'
    | 'need-two'
    | 'need-option'
    | 'bad-option'
    | 'ambiguous';
  message: string;
  /** Where the cause stands in the text. */
  start: number;
  end: number;
}

export interface FramesRead {
  ok: true;
  frames: string[][][];
  index: number;
  /** Present where blocks among the frames of a trace cannot be frames. */
  skipped?: { start: number; end: number }[];
}

export interface MatrixLensApi {
  read(text: string, at: Place): { ok: true; cells: string[][]; start: number; end: number } | Failure;
  /** The stack that the matrix at this place is part of. A lone matrix is one frame. `read` gives `frames[index]`. */
  readFrames(text: string, at: Place): FramesRead | Failure;
  /** `dice` has each block's value. */
  solve(
    solver: 'dice',
    text: string,
    at: Place,
    options?: Options,
  ): { ok: true; answer: number; dice: number[][] } | Failure;
  solve(
    solver: 'mines',
    text: string,
    at: Place,
    options?: Options,
  ): { ok: true; answer: number[][] } | Failure;
  solve(
    solver: 'lock',
    text: string,
    at: Place,
    options?: Options,
  ):
    | {
        ok: true;
        answer: boolean;
        key: number[][];
        lock: number[][];
        placement: { turns: number; row: number; column: number } | null;
      }
    | Failure;
  /** Regions count from 1 in reading order, and `sizes[0]` is the first one's. A cell in none has the label 0. */
  solve(
    solver: 'regions',
    text: string,
    at: Place,
    options?: { on?: string | { except: string } | false; diagonal?: boolean },
  ): { ok: true; answer: number; labels: number[][]; sizes: number[] } | Failure;
  /** A wall, and a cell that cannot be reached, is -1. A cell is given as its row and column. */
  solve(
    solver: 'distances',
    text: string,
    at: Place,
    options?: {
      from?: string | [number, number][];
      to?: string | [number, number];
      walls?: string[];
      diagonal?: boolean;
    },
  ): { ok: true; answer: number[][]; path: [number, number][] | null } | Failure;
}

/** What the command `matrixLens.watch` resolves to: the first picture, or why there is none. */
export type WatchResult =
  | { readonly ok: true; readonly cells: string[][] }
  | { readonly ok: false; readonly code: string; readonly message: string };
