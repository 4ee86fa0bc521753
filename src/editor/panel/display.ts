import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { firstPosition } from '../../core/positions';
import { packGrid } from '../../packing';
import type { FramePlace, HostMessage, OverlayLayer } from '../../protocol';
import { withoutCase, type Verdict } from '../../verdict';
import { Job, nextTurn } from '../document/job';
import type { Operand } from '../document/operand';
import { Overlays } from '../overlays';
import { probe } from '../probe';
import { sourceOf } from '../sources';
import type { Shelf } from '../sources/shelf';
import type { GridSource, Playhead } from '../sources/source';
import type { Tracker } from '../tracker';
import { guarded } from '../ui/guard';
import { matrixContent, subjectOf, type Content } from './content';
import { StackKeeper } from './frames';
import { TimelineInquiry } from './inquiry';
import { RunSource } from './run';
import { Lender } from './run/lender';
import { saveMatrices, saveVerdict } from './saved';
import { Visits } from './visits';

interface Shown {
  readonly source: GridSource;
  /** As it was asked for. The source has its grids as they now stand. */
  readonly asked: Content;
  readonly listeners: vscode.Disposable;
}

/** What the panel shows, and the messages that keep the page in step with it. */
export class Display implements vscode.Disposable {
  pinned = false;
  /** Which of two grids was last picked. It is the one that a command for a single grid acts on. */
  picked = 0;
  readonly visits = new Visits();
  readonly stack = new StackKeeper((content) => this.show(content, this.source?.identity));
  readonly overlays = new Overlays(() => this.sendAll());
  readonly lender = new Lender((message) => this.post(message));
  /** It is made anew for each identity. */
  inquiry = new TimelineInquiry();
  /** Ends when the latest picture has been sent, and its stack looked for. */
  sent: Promise<unknown> | undefined;
  private shown: Shown | undefined;
  /** It is kept while something else is shown, since it cannot be read again. */
  private lastRun: RunSource | undefined;
  /** Whether the page lacks something that a step of a run leaves out. */
  private needsAll = true;
  private whyEmpty = t('Put the cursor in a matrix to see it here.');
  /** Counts the pictures, each of which makes the one before it void. */
  private revision = 0;
  /** The grids of the latest picture. */
  private drawn: readonly Operand[] | undefined;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly tracker: Tracker,
    private readonly log: vscode.LogOutputChannel,
    private readonly shelf: Shelf,
    private readonly hasWatches: () => boolean,
  ) {}

  get source(): GridSource | undefined {
    return this.shown?.source;
  }

  get run(): RunSource | undefined {
    return this.source instanceof RunSource ? this.source : undefined;
  }

  get verdict(): Verdict | undefined {
    return this.shown?.asked.kind === 'verdict' ? this.shown.asked.verdict : this.run?.ending.verdict;
  }

  /** With the last grids that could be read. */
  get content(): Content | undefined {
    if (!this.shown) return undefined;
    const { asked, source } = this.shown;
    return { ...asked, operands: source.operands, choices: source.choices ?? asked.choices };
  }

  /** Undefined while the source cannot be read. */
  async currentContent(): Promise<Content | undefined> {
    await this.source?.catchUp();
    return this.source?.isCurrent ? this.content : undefined;
  }

  /** Whether a message from the page is about the grids as they now stand. */
  isUpToDate(revision: number): boolean {
    return (
      revision === this.revision && this.source?.isCurrent === true && this.drawn === this.source.operands
    );
  }

  /** The same grids keep their view, when they are shown in another way and when the panel comes back to them. */
  show(content: Content, identity?: string): void {
    this.recordVisit();
    const own = identity === undefined && this.source?.holds(content.operands) ? this.source : undefined;
    own?.live?.narrowTo(content.solver && content.operands);
    // A source that follows text is made anew, since the solver has a say in how a pair is followed.
    if (own && !own.link) this.adopt(content, own);
    else
      this.adopt(
        content,
        sourceOf(
          content,
          this.tracker,
          identity ?? own?.identity ?? this.visits.identityOf(content.operands),
        ),
      );
  }

  /** By default it goes back to the latest. */
  showRun(run = this.lastRun): void {
    if (!run) return;
    this.recordVisit();
    if (run !== this.lastRun) this.lender.forget();
    this.lastRun = run;
    this.pinned = true;
    run.narrowTo(undefined);
    this.adopt(matrixContent({ operands: [] }), run);
  }

  /** Waits for the stack of a frame that has been edited. Undefined if what is shown is no step of a timeline. */
  async currentPlayhead(): Promise<Playhead | undefined> {
    const isKnown = (): boolean =>
      this.content !== undefined && this.stack.positionOf(this.content) !== undefined;
    if (this.source && !this.source.live && !isKnown() && this.stack.wasFrame(this.source.identity)) {
      await this.source.catchUp();
      if (this.source.isCurrent && this.source.operands !== this.drawn) this.sendAll();
      await this.sent;
    }
    return this.source?.live || isKnown() ? this.playhead : undefined;
  }

  clear(reason: string): void {
    this.dispose();
    [this.whyEmpty, this.pinned] = [reason, false];
    this.sendAll();
  }

  /** Undoes or redoes in the source, and takes the keyboard focus back. */
  async retrace(step: 'undo' | 'redo'): Promise<void> {
    if (!this.source?.retrace) return;
    await this.source.retrace(step);
    this.panel.reveal();
    // So soon after the editor had the focus, revealing can leave it in VS Code's frame around the page.
    this.post({ type: 'focus' });
  }

  recordVisit(): void {
    const { content, source } = this;
    if (source && content?.kind === 'matrix') this.visits.record(content, source.identity);
  }

  setPinned(pinned: boolean): void {
    this.pinned = pinned;
    this.sendStatus();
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

  sendCursor(editor = vscode.window.activeTextEditor): void {
    const link = this.source?.link;
    if (!editor || !link || !this.isUpToDate(this.revision)) return;
    this.post({ type: 'cursor', cell: link.cellAt(editor.document, editor.selection.active) ?? null });
  }

  dispose(): void {
    this.shown?.listeners.dispose();
    this.shown?.source.dispose();
    this.shown = this.drawn = undefined;
    this.revision++;
  }

  /** Shows a source's grids in the way that `content` says. */
  adopt(content: Content, source: GridSource): void {
    const asked = { ...content, operands: [] };
    if (source.identity !== this.source?.identity)
      this.inquiry = source instanceof RunSource ? source.inquiry : new TimelineInquiry();
    if (source === this.source) this.shown?.listeners.dispose();
    else this.dispose();
    const listeners = vscode.Disposable.from(
      source.onDidChange(() => (source.operands === this.drawn ? this.sendStatus() : this.sendChange())),
      source.onDidEnd((ending) => {
        this.recordVisit();
        if (this.pinned && ending.remains) this.adopt(this.content ?? asked, ending.remains());
        else this.clear(ending.reason);
      }),
      source.onDidReturn?.((operands) => this.show({ ...asked, operands }, source.identity)) ??
        vscode.Disposable.from(),
    );
    [this.shown, this.picked] = [{ source, asked, listeners }, 0];
    this.sendAll();
  }

  /** What follows a program reads only while it is seen. */
  updateVisibility(): void {
    const { source, panel } = this;
    source?.live?.setVisible(panel.visible);
    this.overlays.setShown(panel.visible ? source?.identity : undefined);
  }

  /** A hidden panel has no page. It asks for everything when it is shown again. */
  post(message: HostMessage): boolean {
    if (PROBED && message.type === 'show') probe.shown = message;
    if (this.panel.visible) void this.panel.webview.postMessage(message);
    return this.panel.visible;
  }

  private get playhead(): Playhead | undefined {
    const { content, source } = this;
    if (!content || !source || content.operands.length === 0) return undefined;
    return source.live?.playhead ?? this.stack.playheadOf(content, source.identity);
  }

  /** A full disk must not keep the picture from being shown. */
  private async save(content: Content, source: GridSource, job: Job): Promise<object> {
    const { verdict } = this;
    try {
      if (verdict) return await saveVerdict(verdict, this.shelf);
      const storing = { job, shelf: this.shelf };
      const kind = content.kind === 'comparison' ? content.kind : 'matrix';
      return {
        ...saveMatrices(kind, content, await source.save(storing)),
        ...(await this.overlays.save(storing)),
      };
    } catch (error) {
      if (!(error instanceof vscode.FileSystemError)) throw error;
      this.log.warn(`The panel's grids could not be saved: ${error.message}`);
      return verdict ? withoutCase(verdict) : {};
    }
  }

  private async sendPicture(): Promise<void> {
    const { content, source, run, playhead } = this;
    const revision = ++this.revision;
    this.drawn = undefined;
    if (!content || !source) this.post({ type: 'empty', reason: this.whyEmpty, source: this.visits.save() });
    if (!content || !source || !this.panel.visible) return;
    const job = new Job(() => revision !== this.revision);
    const { operands } = content;
    const { identity, live } = source;
    const isEmpty = operands.length === 0 && content.kind !== 'verdict';
    const isStep = run !== undefined && !this.needsAll;
    const grids = operands.map(({ grid }) => grid);
    const placeOf = async (at?: Playhead): Promise<FramePlace | undefined> =>
      at && job.run(this.inquiry.placeOf(at, grids, isStep));
    // Taken with the operands, before anything is awaited.
    const watch = live?.bar;
    const { runBar, layers = [], denseLogs = [] } = run ?? {};
    const saved = isStep ? undefined : { ...(await this.save(content, source, job)), ...this.visits.save() };
    if (isEmpty) {
      if (revision === this.revision)
        this.post({ type: 'empty', reason: source.obstacle ?? '', source: saved, watch });
      return;
    }
    const subject = await subjectOf(content, source, job);
    const frame = await placeOf(playhead);
    const overlays: OverlayLayer[] =
      content.kind === 'matrix' ? await this.overlays.layersOn(source, job) : [];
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
    if (!this.stack.needsSearch(content)) return;
    // The picture leaves first.
    await nextTurn();
    if (revision !== this.revision) return;
    await this.stack.search(content, job);
    if (revision !== this.revision) return;
    const found = await placeOf(this.playhead);
    if (revision === this.revision && (found ?? frame)) this.post({ type: 'frame', frame: found });
  }

  private sendStatus(): void {
    const { source, pinned, run, lastRun } = this;
    const hasWatchesAside = (!source?.live || run !== undefined) && this.hasWatches();
    const hasRunAside = !run && lastRun !== undefined;
    this.post({ type: 'status', pinned, broken: source?.obstacle, hasWatchesAside, hasRunAside });
  }
}
