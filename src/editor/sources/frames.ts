import type * as vscode from 'vscode';
import type { Frame } from '../../core/read/frames/stack';
import { SnapshotTrack } from '../../core/timeline/snapshots';
import type { Step, Timeline, Track } from '../../core/timeline/timeline';
import type { Operand } from '../document/operand';

/** The timeline of a stack in some text, which has one track. A step takes no longer for there being more of them. */
export abstract class Frames implements Timeline {
  readonly count: number;
  readonly tracks: readonly [Track];

  constructor(
    private readonly titled: readonly Pick<Frame, 'title'>[],
    gridAt: Track['gridAt'],
    /** The first line, from 1, of each block that stands among them and cannot be one. */
    readonly skipped: readonly number[],
  ) {
    this.count = titled.length;
    this.tracks = [new SnapshotTrack('', this.count, gridAt)];
  }

  stepAt(index: number): Step {
    return { title: this.titled[index].title };
  }

  abstract operandAt(index: number): Operand;

  /** Undefined also once the text that the frames were read from has changed. */
  abstract indexOf(operand: Operand): number | undefined;

  /** The frame that a place in a document belongs to. */
  indexAt?(document: vscode.TextDocument, position: vscode.Position): number | undefined;
}
