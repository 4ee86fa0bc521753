import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Verdict } from '../../verdict';
import type { Operand } from '../document/operand';
import { Overlays } from '../overlays';
import { sourceOf } from '../sources';
import type { Shelf } from '../sources/shelf';
import type { GridSource, Playhead } from '../sources/source';
import type { Tracker } from '../tracker';
import { matrixContent, type Content } from './content';
import { StackKeeper } from './frames';
import { TimelineInquiry } from './inquiry';
import { Messenger, type Displayed } from './messenger';
import { RunSource } from './run';
import { Visits } from './visits';

interface Shown {
  readonly source: GridSource;
  /** As it was asked for. The source has its grids as they now stand. */
  readonly asked: Content;
  readonly listeners: vscode.Disposable;
}

/** What the panel shows. Its Messenger tells the page of each change. */
export class Display implements Displayed, vscode.Disposable {
  pinned = false;
  /** Which of two grids was last picked. It is the one that a command for a single grid acts on. */
  picked = 0;
  whyEmpty = t('Put the cursor in a matrix to see it here.');
  readonly visits = new Visits();
  readonly stack = new StackKeeper((content) => this.show(content, this.source?.identity));
  readonly overlays = new Overlays(() => this.messenger.sendAll());
  readonly messenger: Messenger;
  /** It is made anew for each identity. */
  inquiry = new TimelineInquiry();
  private shown: Shown | undefined;
  /** It is kept while something else is shown, since it cannot be read again. */
  private lastRun: RunSource | undefined;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly tracker: Tracker,
    log: vscode.LogOutputChannel,
    shelf: Shelf,
    private readonly hasWatches: () => boolean,
  ) {
    this.messenger = new Messenger(this, panel, log, shelf);
  }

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

  get playhead(): Playhead | undefined {
    const { content, source } = this;
    if (!content || !source || content.operands.length === 0) return undefined;
    return source.live?.playhead ?? this.stack.playheadOf(content, source.identity);
  }

  get status(): Displayed['status'] {
    const { source, pinned, run, lastRun } = this;
    const hasWatchesAside = (!source?.live || run !== undefined) && this.hasWatches();
    const hasRunAside = !run && lastRun !== undefined;
    return { type: 'status', pinned, broken: source?.obstacle, hasWatchesAside, hasRunAside };
  }

  /** Undefined while the source cannot be read. */
  async currentContent(): Promise<Content | undefined> {
    await this.source?.catchUp();
    return this.source?.isCurrent ? this.content : undefined;
  }

  /** Whether one of these matrices is shown, and not in a comparison or a verdict. */
  isAbout(operands: readonly Operand[]): boolean {
    const { content, source } = this;
    const isShown = ({ site }: Operand): boolean =>
      site !== undefined && source?.link?.touches(site.document, site.range) === true;
    return (
      content?.kind === 'matrix' && (source?.candidates ? source.holds(operands) : operands.some(isShown))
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
    if (run !== this.lastRun) this.messenger.lender.forget();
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
      if (this.source.isCurrent && !this.messenger.hasDrawn(this.source)) this.messenger.sendAll();
      await this.messenger.sent;
    }
    return this.source?.live || isKnown() ? this.playhead : undefined;
  }

  clear(reason: string): void {
    this.dispose();
    this.whyEmpty = reason;
    this.pinned = false;
    this.messenger.sendAll();
  }

  /** Undoes or redoes in the source, and takes the keyboard focus back. */
  async retrace(step: 'undo' | 'redo'): Promise<void> {
    if (!this.source?.retrace) return;
    await this.source.retrace(step);
    this.panel.reveal();
    // So soon after the editor had the focus, revealing can leave it in VS Code's frame around the page.
    this.messenger.post({ type: 'focus' });
  }

  recordVisit(): void {
    const { content, source } = this;
    if (source && content?.kind === 'matrix') this.visits.record(content, source.identity);
  }

  setPinned(pinned: boolean): void {
    this.pinned = pinned;
    this.messenger.sendStatus();
  }

  dispose(): void {
    this.shown?.listeners.dispose();
    this.shown?.source.dispose();
    this.shown = undefined;
    this.messenger.dropPicture();
  }

  /** Shows a source's grids in the way that `content` says. */
  adopt(content: Content, source: GridSource): void {
    const asked = { ...content, operands: [] };
    if (source.identity !== this.source?.identity)
      this.inquiry = source instanceof RunSource ? source.inquiry : new TimelineInquiry();
    if (source === this.source) this.shown?.listeners.dispose();
    else this.dispose();
    const listeners = vscode.Disposable.from(
      source.onDidChange(() =>
        this.messenger.hasDrawn(source) ? this.messenger.sendStatus() : this.messenger.sendChange(),
      ),
      source.onDidEnd((ending) => {
        this.recordVisit();
        if (this.pinned && ending.remains) this.adopt(this.content ?? asked, ending.remains());
        else this.clear(ending.reason);
      }),
      source.onDidReturn?.((operands) => this.show({ ...asked, operands }, source.identity)) ??
        vscode.Disposable.from(),
    );
    this.shown = { source, asked, listeners };
    this.picked = 0;
    this.messenger.sendAll();
  }
}
