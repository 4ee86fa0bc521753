import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import type { Grid } from '../../core/grid';
import { stampOf, type Job } from '../document/job';
import type { Operand, Site } from '../document/operand';
import type { Frames } from '../sources/frames';
import type { Playhead } from '../sources/source';
import { stackOf } from '../sources/stack';
import { Trace } from '../sources/trace';
import type { Content } from './content';

/** Rows in a string or a comment are told from code by lexing all the text above them. */
const MOST_LINES_UNASKED = 5000;
const MOST_SKIPPED_LINES = 3;

/** Which frame the panel's grids are, and for each grid of which stack. */
interface Position {
  readonly stacks: readonly (Frames | undefined)[];
  /** The one that has the fewest frames. */
  readonly frames: Frames;
  readonly index: number;
}

function describeSkipped({ skipped }: Frames): string | undefined {
  if (skipped.length === 0) return undefined;
  if (skipped.length === 1) return t('The block on line {0} cannot be a frame, and is left out.', skipped[0]);
  const listed =
    skipped.slice(0, MOST_SKIPPED_LINES).join(', ') + (skipped.length > MOST_SKIPPED_LINES ? ', …' : '');
  return t('{0} blocks cannot be frames, and are left out (lines {1}).', skipped.length, listed);
}

/** Keeps the stack that the panel's matrix is a frame of, so that a step reads nothing. */
export class StackKeeper {
  /** Whether a command chose the matrix, rather than a move of the cursor. */
  isAsked = true;
  /** Two stacks that are compared frame by frame, and what was found. */
  pair: { readonly stacks: readonly Frames[]; readonly note: string } | undefined;
  private frames: Frames | undefined;
  private last: { readonly identity: string; readonly position: Position } | undefined;
  private readonly lone = new WeakSet<Grid>();

  constructor(private readonly show: (content: Content) => void) {}

  /** Spares the search for a stack that a command has read already. */
  adopt(frames: Frames): void {
    this.frames = frames;
  }

  /** Undefined also for a pair out of one stack, which is shown for being a pair. */
  positionOf({ kind, operands }: Content): Position | undefined {
    const trace = operands.map(({ grid }) => Trace.placeOf(grid)?.trace).find(Boolean);
    const known = { matrix: [trace ?? this.frames], comparison: this.pair?.stacks ?? [], verdict: [] }[kind];
    const stacks = operands.map((operand) => known.find((each) => each?.indexOf(operand) !== undefined));
    const found = stacks.filter((each) => each !== undefined).sort((a, b) => a.count - b.count);
    if (found.length === 0 || found.length !== known.length || found[0] === found.at(1)) return undefined;
    const [frames] = found;
    return { stacks, frames, index: frames.indexOf(operands[stacks.indexOf(frames)]) ?? 0 };
  }

  /** Whether this identity was a frame when it was last shown. */
  wasFrame(identity: string): boolean {
    return this.last?.identity === identity;
  }

  /** After an edit the last place stands until `search` has ended, so that the slider does not blink. */
  playheadOf(content: Content, identity: string): Playhead | undefined {
    const isSought = this.wasFrame(identity) && this.needsSearch(content);
    const position = this.positionOf(content) ?? (isSought ? this.last?.position : undefined);
    this.last = position && { identity, position };
    if (position?.stacks.length !== content.operands.length) return undefined;
    const { stacks, frames, index } = position;
    return {
      timeline: frames,
      index,
      tracks: stacks.map((each, grid) => each && { key: String(grid), track: each.tracks[0] }),
      unit: 'frame',
      note: content.kind === 'comparison' ? this.pair?.note : describeSkipped(frames),
      seek: (to) =>
        this.show({
          ...content,
          operands: content.operands.map((own, at) => stacks[at]?.operandAt(to) ?? own),
        }),
    };
  }

  needsSearch(content: Content): boolean {
    const { kind, operands } = content;
    return kind === 'matrix' && !this.positionOf(content) && operands.some((each) => this.siteToSearch(each));
  }

  async search(content: Content, job: Job): Promise<void> {
    for (const operand of content.operands) {
      const site = this.siteToSearch(operand);
      if (!site) continue;
      this.frames = await stackOf(site, job);
      if (this.positionOf(content)) return;
      if (this.frames?.indexOf(operand) === undefined) this.lone.add(operand.grid);
    }
  }

  /** The frame that a cursor is in, if it is one of the stack that is shown. */
  frameAt(content: Content, { document, selection }: vscode.TextEditor): number | undefined {
    return this.positionOf(content)?.frames.indexAt?.(document, selection.active);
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
