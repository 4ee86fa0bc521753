import * as vscode from 'vscode';
import { ALL_ROLES } from '../../core/solvers/registry';
import { survey } from '../document/find';
import { Job, passiveJob } from '../document/job';
import type { Operand } from '../document/operand';
import { isKnownMiss, rememberMiss } from '../document/readings';
import type { Tracker } from '../tracker';
import type { Ask } from '../tracker/ask';
import { openingAsk } from '../tracker/opening';
import { matrixContent } from './content';
import type { Display } from './display';

const DELAY_MS = 80;

/** The one matrix in a document that the person means. Undefined where they marked a pair. */
export function pointedAt(operands: readonly Operand[]): Operand | undefined {
  const selections = vscode.window.activeTextEditor?.selections ?? [];
  const meant = operands.filter(
    ({ site }) => site && (operands.length === 1 || selections.some((each) => site.range.intersection(each))),
  );
  return meant.length === 1 ? meant[0] : undefined;
}

/** Takes an unpinned panel to the matrix that the cursor moves into. */
export class Follower implements vscode.Disposable {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private moves = 0;

  constructor(
    private readonly display: Display,
    private readonly tracker: Tracker,
    private readonly run: (work: () => Promise<void>) => void,
  ) {}

  cursorMoved(editor: vscode.TextEditor): void {
    this.cancel();
    this.display.messenger.sendCursor(editor);
    this.timer = setTimeout(() => this.run(() => this.follow(editor)), DELAY_MS);
  }

  /** Drops a move that has not been acted on, because a command has since chosen what to show. */
  cancel(): void {
    this.moves++;
    clearTimeout(this.timer);
  }

  /** Shows a matrix as it was last shown, or else as `ask` has it. */
  async visit(ask: Ask, own: Operand): Promise<void> {
    const { display, moves } = this;
    display.recordVisit();
    const recalled = await display.visits.recall(ask, own, new Job(() => this.moves !== moves));
    if (this.moves === moves) display.show(matrixContent(recalled));
  }

  dispose(): void {
    this.cancel();
  }

  /** Whether the cursor is in the stack that is shown. A pinned panel follows it there too. */
  private async followInStack(editor: vscode.TextEditor): Promise<boolean> {
    const { display, moves } = this;
    if (display.source?.link?.document !== editor.document || display.content?.kind !== 'matrix')
      return false;
    const playhead = await display.currentPlayhead();
    if (!playhead || this.moves !== moves) return false;
    const index = display.stack.frameAt(display.content, editor);
    if (index !== undefined && index !== playhead.index) playhead.seek(index);
    return index !== undefined;
  }

  private async follow(editor: vscode.TextEditor): Promise<void> {
    const { display, moves } = this;
    if ((await this.followInStack(editor)) || this.moves !== moves) return;
    const { document, selection } = editor;
    const { source } = display;
    const point = new vscode.Range(selection.active, selection.active);
    const isWithin = source?.link?.touches(document, point) === true && source.obstacle === undefined;
    if (display.pinned || document.isClosed || isWithin || isKnownMiss(document, point.start)) return;
    const job = passiveJob(() => this.moves !== moves);
    const surveyed = await survey({ document, ranges: [point] }, job, ALL_ROLES);
    if (!surveyed.one.ok) {
      rememberMiss(document, point.start, surveyed.one);
      return;
    }
    const [own] = surveyed.one.operands;
    const ask = await openingAsk(own, surveyed, this.tracker);
    if (this.moves !== moves) return;
    display.stack.isAsked = false;
    await this.visit(ask, own);
  }
}
