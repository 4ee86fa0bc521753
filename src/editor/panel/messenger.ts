import * as vscode from 'vscode';
import { firstPosition } from '../../core/positions';
import { packGrid } from '../../packing';
import type { FramePlace, HostMessage, OverlayLayer } from '../../protocol';
import { withoutCase, type Verdict } from '../../verdict';
import { Job, nextTurn } from '../document/job';
import type { Operand } from '../document/operand';
import type { Overlays } from '../overlays';
import { probe } from '../probe';
import type { Shelf } from '../sources/shelf';
import type { GridSource, Playhead } from '../sources/source';
import { guarded } from '../ui/guard';
import { subjectOf, type Content } from './content';
import type { StackKeeper } from './frames';
import type { TimelineInquiry } from './inquiry';
import type { RunSource } from './run';
import { Lender } from './run/lender';
import { saveMatrices, saveVerdict } from './saved';
import type { Visits } from './visits';

/** What the messages are made from: the Display, as it stands when it is read. */
export interface Displayed {
  readonly content: Content | undefined;
  readonly source: GridSource | undefined;
  readonly run: RunSource | undefined;
  readonly verdict: Verdict | undefined;
  readonly playhead: Playhead | undefined;
  readonly status: Extract<HostMessage, { type: 'status' }>;
  readonly whyEmpty: string;
  readonly inquiry: TimelineInquiry;
  readonly overlays: Overlays;
  readonly stack: StackKeeper;
  readonly visits: Visits;
}

/** Makes and sends the messages that keep the page in step with what is displayed. */
export class Messenger {
  readonly lender = new Lender((message) => this.post(message));
  /** Ends when the latest picture has been sent, and its stack looked for. */
  sent: Promise<unknown> | undefined;
  /** Whether the page lacks something that a step of a run leaves out. */
  private needsAll = true;
  /** Counts the pictures, each of which makes the one before it void. */
  private revision = 0;
  /** The grids of the latest picture. */
  private drawn: readonly Operand[] | undefined;

  constructor(
    private readonly display: Displayed,
    private readonly panel: vscode.WebviewPanel,
    private readonly log: vscode.LogOutputChannel,
    private readonly shelf: Shelf,
  ) {}

  hasDrawn({ operands }: GridSource): boolean {
    return operands === this.drawn;
  }

  /** Whether a message from the page is about the grids as they now stand. */
  isUpToDate(revision: number): boolean {
    const { source } = this.display;
    return revision === this.revision && source?.isCurrent === true && this.hasDrawn(source);
  }

  /** Makes the latest picture void, and stops one that is still being made. */
  dropPicture(): void {
    this.drawn = undefined;
    this.revision++;
  }

  /** The whole state, as a page that has just loaded needs it. */
  sendAll(): void {
    this.needsAll = true;
    this.sendChange();
  }

  /** Of a run, only what differs from step to step. */
  sendChange(): void {
    this.updateVisibility();
    this.sent = guarded(this.log, () => this.sendPicture())();
  }

  sendStatus(): void {
    this.post(this.display.status);
  }

  sendCursor(editor = vscode.window.activeTextEditor): void {
    const link = this.display.source?.link;
    if (!editor || !link || !this.isUpToDate(this.revision)) return;
    this.post({ type: 'cursor', cell: link.cellAt(editor.document, editor.selection.active) ?? null });
  }

  /** What follows a program reads only while it is seen. */
  updateVisibility(): void {
    const { source, overlays } = this.display;
    source?.live?.setVisible(this.panel.visible);
    overlays.setShown(this.panel.visible ? source?.identity : undefined);
  }

  /** A hidden panel has no page. It asks for everything when it is shown again. */
  post(message: HostMessage): boolean {
    if (PROBED && message.type === 'show') probe.shown = message;
    if (this.panel.visible) void this.panel.webview.postMessage(message);
    return this.panel.visible;
  }

  /** A full disk must not keep the picture from being shown. */
  private async save(content: Content, source: GridSource, job: Job): Promise<object> {
    const { verdict, overlays } = this.display;
    try {
      if (verdict) return await saveVerdict(verdict, this.shelf);
      const storing = { job, shelf: this.shelf };
      const kind = content.kind === 'comparison' ? content.kind : 'matrix';
      return {
        ...saveMatrices(kind, content, await source.save(storing)),
        ...(await overlays.save(storing)),
      };
    } catch (error) {
      if (!(error instanceof vscode.FileSystemError)) throw error;
      this.log.warn(`The panel's grids could not be saved: ${error.message}`);
      return verdict ? withoutCase(verdict) : {};
    }
  }

  private async sendPicture(): Promise<void> {
    const { display } = this;
    const { content, source, run, playhead, visits, stack } = display;
    this.dropPicture();
    const { revision } = this;
    if (!content || !source) this.post({ type: 'empty', reason: display.whyEmpty, source: visits.save() });
    if (!content || !source || !this.panel.visible) return;
    const job = new Job(() => revision !== this.revision);
    const { operands } = content;
    const { identity, live } = source;
    const isEmpty = operands.length === 0 && content.kind !== 'verdict';
    const isStep = run !== undefined && !this.needsAll;
    const grids = operands.map(({ grid }) => grid);
    const placeOf = async (at?: Playhead): Promise<FramePlace | undefined> =>
      at && job.run(display.inquiry.placeOf(at, grids, isStep));
    // Taken with the operands, before anything is awaited.
    const watch = live?.bar;
    const { runBar, layers = [], denseLogs = [] } = run ?? {};
    const saved = isStep ? undefined : { ...(await this.save(content, source, job)), ...visits.save() };
    if (isEmpty) {
      if (revision === this.revision)
        this.post({ type: 'empty', reason: source.obstacle ?? '', source: saved, watch });
      return;
    }
    const subject = await subjectOf(content, source, job);
    const frame = await placeOf(playhead);
    const overlays: OverlayLayer[] =
      content.kind === 'matrix' ? await display.overlays.layersOn(source, job) : [];
    for (const layer of layers)
      overlays.push({ ...layer, grid: layer.grid && (await job.run(packGrid(layer.grid))) });
    if (revision !== this.revision) return;
    this.drawn = operands;
    this.needsAll = false;
    this.post({
      type: 'show',
      subject: isStep ? this.lender.lighten(subject, denseLogs, playhead?.index ?? 0) : subject,
      frame,
      watch,
      run: runBar && { ...runBar, head: isStep ? undefined : run?.head },
      isStep,
      overlays,
      firstPosition: firstPosition(),
      source: saved,
      identity,
      revision,
    });
    if (!isStep) this.sendStatus();
    this.sendCursor();
    if (run && !content.solver) await this.lender.lend(run, job);
    if (!stack.needsSearch(content)) return;
    // The picture leaves first.
    await nextTurn();
    if (revision !== this.revision) return;
    await stack.search(content, job);
    if (revision !== this.revision) return;
    const found = await placeOf(display.playhead);
    if (revision === this.revision && (found ?? frame)) this.post({ type: 'frame', frame: found });
  }
}
