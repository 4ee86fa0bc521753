import * as vscode from 'vscode';
import { hasCell } from '../../core/ragged';
import { strideFrom } from '../../core/timeline/seeking';
import type { CellAddress, PageMessage } from '../../protocol';
import { Job } from '../document/job';
import { rangeOfCell } from '../document/operand';
import type { Playhead } from '../sources/source';
import type { Display } from './display';
import { revealStep } from './lines';

// What the page can ask of the timeline that is shown, whatever its source.

type Move = Extract<PageMessage, { type: 'step' | 'stride' }>;

/** In a document, the editor's cursor goes to the same cell of the new frame. The keyboard focus stays. */
function seek(display: Display, playhead: Playhead, index: number): void {
  const link = display.source?.link;
  const editor = vscode.window.visibleTextEditors.find(({ document }) => document === link?.document);
  const cell = editor && link?.cellAt(editor.document, editor.selection.active);
  if (index !== playhead.index || display.source?.live) playhead.seek(index);
  const operands = display.content?.operands ?? [];
  const stepped = operands.filter(({ site }, grid) => site && playhead.tracks[grid]);
  const site = (stepped.find((each) => cell && each === operands[cell.grid]) ?? stepped.at(0))?.site;
  if (!editor || !site) return;
  const { start } =
    cell && hasCell(site.matrix.grid, cell.row, cell.column) ? rangeOfCell(site, cell) : site.range;
  editor.selection = new vscode.Selection(start, start);
  editor.revealRange(site.range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

function destinationOf({ timeline, index, tracks, laidTracks = [] }: Playhead, move: Move): number {
  if (move.type === 'step') return Math.min(move.index, timeline.count - 1);
  const shown = [...tracks.flatMap((each) => each?.track ?? []), ...laidTracks];
  return strideFrom(timeline, shown, index, move.by, move.count);
}

/** The page asks for no other step until it has the answer, so that stale ones never pile up. */
export async function step(display: Display, move: Move): Promise<void> {
  try {
    const playhead = await display.currentPlayhead();
    if (!playhead) return;
    const index = destinationOf(playhead, move);
    seek(display, playhead, index);
    if (move.type === 'step' && move.revealsLine) await revealStep(playhead.timeline.stepAt(index));
    await display.messenger.sent;
  } finally {
    display.messenger.post({ type: 'stepped' });
  }
}

/** Without a cell, it closes the history. */
export async function openHistory(display: Display, cell: CellAddress | undefined): Promise<void> {
  const track = cell && (await display.currentPlayhead())?.tracks.at(cell.grid);
  if (!cell) display.inquiry.close();
  else if (track) {
    display.inquiry.open(track, cell);
    display.run?.pick(track.key);
  } else return;
  display.messenger.sendChange();
}

export async function goToFirstWrong(display: Display): Promise<void> {
  const { inquiry } = display;
  const index = await new Job(() => display.inquiry !== inquiry).run(inquiry.openFirstWrong());
  const playhead = await display.currentPlayhead();
  if (!playhead || index === undefined || playhead.timeline !== inquiry.mismatch?.timeline) return;
  seek(display, playhead, index);
  display.messenger.sendAll();
  await revealStep(playhead.timeline.stepAt(index));
}
