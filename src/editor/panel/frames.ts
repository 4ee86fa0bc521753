import type * as vscode from 'vscode';
import type { Grid } from '../../core/grid';
import type { FramePlace } from '../../protocol';
import { stampOf, type Job } from '../document/job';
import type { Operand, Site } from '../document/operand';
import type { Frames } from '../sources/frames';
import { stackOf } from '../sources/stack';
import { Trace } from '../sources/trace';

/** Rows in a string or a comment are told from code by lexing all the text above them. */
const MOST_LINES_UNASKED = 5000;
const MOST_SKIPPED_LINES = 3;

/** Which frame of which stack one of the panel's grids is. */
interface Position {
  readonly frames: Frames;
  readonly grid: number;
  readonly index: number;
}

/** Undefined also for a pair out of one stack, which is shown for being a pair. */
function positionIn(frames: Frames | undefined, operands: readonly Operand[]): Position | undefined {
  const positions = operands.flatMap((operand, grid) => {
    const index = frames?.indexOf(operand);
    return frames && index !== undefined ? { frames, grid, index } : [];
  });
  return positions.length === 1 ? positions[0] : undefined;
}

/** Keeps the stack that the panel's matrix is a frame of, so that a step reads nothing. */
export class StackKeeper {
  /** Whether a command chose the matrix, rather than a move of the cursor. */
  isAsked = true;
  private frames: Frames | undefined;
  private last: { readonly identity: string; readonly position: Position } | undefined;
  private readonly lone = new WeakSet<Grid>();

  /** Spares the search for a stack that a command has read already. */
  adopt(frames: Frames): void {
    this.frames = frames;
  }

  positionOf(operands: readonly Operand[]): Position | undefined {
    const trace = operands.map(({ grid }) => Trace.placeOf(grid)?.trace).find(Boolean);
    return positionIn(trace ?? this.frames, operands);
  }

  /** Whether this identity was a frame when it was last shown. */
  wasFrame(identity: string): boolean {
    return this.last?.identity === identity;
  }

  /** For the page. After an edit the last place stands until `search` has ended, so that the slider does not blink. */
  placeOf(operands: readonly Operand[], identity: string): FramePlace<Grid> | undefined {
    const isSought = this.wasFrame(identity) && this.needsSearch(operands);
    const position = this.positionOf(operands) ?? (isSought ? this.last?.position : undefined);
    this.last = position && { identity, position };
    if (!position || position.grid >= operands.length) return undefined;
    const { frames, grid, index } = position;
    const previous = operands.map((_, at) =>
      at === grid && index > 0 ? frames.gridAt(index - 1) : undefined,
    );
    const skipped = { count: frames.skipped.length, lines: frames.skipped.slice(0, MOST_SKIPPED_LINES) };
    return { index, count: frames.count, title: frames.titleAt(index), skipped, previous };
  }

  needsSearch(operands: readonly Operand[]): boolean {
    return !this.positionOf(operands) && operands.some((operand) => this.siteToSearch(operand));
  }

  async search(operands: readonly Operand[], job: Job): Promise<void> {
    for (const operand of operands) {
      const site = this.siteToSearch(operand);
      if (!site) continue;
      this.frames = await stackOf(site, job);
      if (this.positionOf(operands)) return;
      if (this.frames?.indexOf(operand) === undefined) this.lone.add(operand.grid);
    }
  }

  /** The frame that a cursor is in, if it is one of the stack that is shown. */
  frameAt(operands: readonly Operand[], { document, selection }: vscode.TextEditor): number | undefined {
    return this.positionOf(operands)?.frames.indexAt?.(document, selection.active);
  }

  private siteToSearch(operand: Operand): Site | undefined {
    const { grid, site } = operand;
    if (!site || site.stamp !== stampOf(site.document)) return undefined;
    if (this.lone.has(grid) || this.frames?.indexOf(operand) !== undefined) return undefined;
    const isCostly =
      ['text', 'comment'].includes(site.matrix.form) && site.document.lineCount > MOST_LINES_UNASKED;
    return isCostly && !this.isAsked ? undefined : site;
  }
}
