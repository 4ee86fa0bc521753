import type * as vscode from 'vscode';
import type { Grid } from '../../core/grid';
import type { Operand } from '../document/operand';

/** Grids in order, of which the panel shows one. Nothing here takes longer for having more of them. */
export interface Frames {
  readonly count: number;
  /** The first line, from 1, of each block that stands among them and cannot be one. */
  readonly skipped: readonly number[];
  titleAt(index: number): string | undefined;
  gridAt(index: number): Grid;
  operandAt(index: number): Operand;
  /** Undefined also once the text that the frames were read from has changed. */
  indexOf(operand: Operand): number | undefined;
  /** The frame that a place in a document belongs to. */
  indexAt?(document: vscode.TextDocument, position: vscode.Position): number | undefined;
}
