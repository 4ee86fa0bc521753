import type { Span } from '../../failure';
import type { Matrix } from '../matrix';

// The stack that a matrix is part of: the layers of a 3D array, a list of boards, or the steps of a printed trace.

export interface Frame {
  readonly matrix: Matrix;
  /** What was printed above it. */
  readonly title?: string;
}

export interface Stack {
  readonly frames: readonly Frame[];
  /** Which of them was asked about. */
  readonly index: number;
  /** What is printed among the frames and cannot be one. */
  readonly skipped: readonly Span[];
}

/** A stack before it is known which frame was asked about. */
export type FoundFrames = Omit<Stack, 'index'>;

/** Between two items of a list, in characters. */
export const LONGEST_GAP = 400;
export const MOST_TITLE_LINES = 4;
export const LONGEST_TITLE = 120;
