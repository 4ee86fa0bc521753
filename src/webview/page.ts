import type { WebviewApi } from 'vscode-webview';
import { countPositionsFrom } from '../core/positions';
import type { CellAddress, HostMessage, PageMessage, SavedState, WatchBar } from '../protocol';
import { Borrowed } from './borrowed';
import { readTheme, watchAppearance } from './canvas/theme';
import { FrameBar } from './chrome/frameBar';
import { HistoryList } from './chrome/history';
import { Layout } from './chrome/layout';
import { OverlayTabs } from './chrome/overlayTabs';
import { RunTabs } from './chrome/runTabs';
import { Toolbar } from './chrome/toolbar';
import { WatchTabs } from './chrome/watchTabs';
import { completed, draw, leadsToDifference, type Drawn } from './draw';
import { Exporter } from './export';
import type { GridRoom } from './scenes/run';
import type { SceneContext, View } from './scenes/scene';
import { captionOf } from './scenes/steps';
import { Seeker } from './seeker';
import { runInSlices } from './slices';
import { Stage } from './stage';
import { listenToHistoryKeys } from './stage/keyboard';
import type { CellAction } from './stage/pointer';
import { restoreView, viewsBeside } from './view';

type Message<Type> = Extract<HostMessage, { type: Type }>;

/** In a document, a click may be the first of the two that toggle a cell, which must then stay under the pointer. */
const DOUBLE_CLICK_MS = 300;

/** Turns the host's messages into scenes, and keeps the saved state up to date. */
export class Page {
  private readonly stage = new Stage((type, cell) => this.actOn(type, cell));
  private readonly exporter = new Exporter({
    goTo: (index) => this.frameBar.goTo(index),
    post: (message) => this.post(message),
  });
  private readonly toolbar = new Toolbar(this.stage, (message) => this.post(message), this.exporter.elements);
  private readonly seeker = new Seeker((move) => this.post(move));
  private readonly frameBar = new FrameBar(this.seeker, (message) => this.post(message));
  private readonly history = new HistoryList(
    (step) => this.frameBar.goTo(step, true),
    () => this.closeHistory(),
  );
  private readonly runTabs = new RunTabs((message) => this.post(message));
  private readonly watchTabs = new WatchTabs((request) => this.post({ type: 'watch', request }));
  /** The chips of watches that have no picture yet. */
  private readonly waitingTabs = new WatchTabs((request) => this.post({ type: 'watch', request }));
  private readonly overlayTabs = new OverlayTabs((message) => this.post(message));
  private readonly symbolHues = new Map<string, number>();
  private readonly extents = new Map<string, GridRoom>();
  private readonly borrowed = new Borrowed();
  private readonly layout = new Layout(
    [this.toolbar, this.watchTabs, this.runTabs, this.frameBar, this.overlayTabs].map(
      ({ element }) => element,
    ),
    this.stage.element,
    this.history.element,
    this.runTabs.printed,
  );
  /** The latest subject. `drawn` lags behind it while a large one is solved. */
  private latest: { readonly message: Message<'show'>; readonly view: View } | undefined;
  private drawn: Drawn | undefined;
  private status: Message<'status'> = { type: 'status', pinned: false };
  private waitingCursor: Message<'cursor'> | undefined;
  private work = new AbortController();
  private frame: number | undefined;
  private saved = '';
  /** Of the latest message that had a source. */
  private sourceRevision = 0;
  /** Whether the host has answered a step that is not drawn yet. */
  private hasStepped = false;
  private historyTimer: ReturnType<typeof setTimeout> | undefined;
  /** Whether the keyboard asked for a history, which then takes the focus. */
  private entersHistory = false;
  /** By expression, the rows in view that the host knows of. */
  private readonly reported = new Map<string, string>();

  constructor(private readonly host: WebviewApi<unknown>) {
    watchAppearance(() => this.build());
    listenToHistoryKeys((type) => this.post({ type }));
  }

  post(message: PageMessage): void {
    this.host.postMessage(message);
  }

  receive(message: HostMessage): void {
    switch (message.type) {
      case 'show': {
        const isSame = this.latest?.message.identity === message.identity;
        // A page that has just loaded is sent everything next.
        if (message.isStep && !isSame) return;
        if (!message.isStep) this.sourceRevision = message.revision;
        const view = (isSame && this.latest?.view) || restoreView(this.host.getState(), message.identity);
        const count = this.latest?.message.frame?.count;
        this.latest = {
          message: message.isStep && this.latest ? completed(message, this.latest.message) : message,
          view,
        };
        countPositionsFrom(message.firstPosition);
        if (!isSame) {
          this.frameBar.stop();
          this.symbolHues.clear();
          this.extents.clear();
          this.reported.clear();
        }
        // A new stop takes the slider, wherever it was going.
        if (message.watch && message.frame?.count !== count) this.frameBar.stop();
        this.waitingCursor = undefined;
        this.build();
        return;
      }
      case 'frame':
        if (!this.latest) return;
        this.latest = { ...this.latest, message: { ...this.latest.message, frame: message.frame } };
        this.build();
        return;
      case 'writes':
        this.borrowed.take(message);
        return;
      case 'stepped':
        this.hasStepped = true;
        this.settleStep();
        return;
      case 'status':
        if (message.broken !== undefined) this.frameBar.stop();
        this.status = message;
        this.toolbar.showPinned(message.pinned);
        this.toolbar.offer(message.hasWatchesAside ?? false, message.hasRunAside ?? false);
        this.layout.showBroken(message.broken);
        this.save();
        return;
      case 'focus':
        window.focus();
        return;
      case 'cursor':
        if (this.drawn?.message === this.latest?.message) this.stage.follow(message.cell);
        else this.waitingCursor = message;
        return;
      case 'empty':
        this.work.abort();
        this.latest = this.drawn = undefined;
        this.frameBar.show(undefined);
        this.exporter.show(undefined);
        this.settleStep();
        this.saved = '';
        this.store({ identity: '', source: message.source });
        this.waitingTabs.show(message.watch);
        this.layout.showEmpty(message.reason, this.waitingTabs.element);
        return;
    }
  }

  private build(): void {
    if (!this.latest) return;
    const { message, view } = this.latest;
    this.work.abort();
    this.work = new AbortController();
    const context: SceneContext = {
      theme: readTheme(),
      view,
      symbolHues: message.frame && this.symbolHues,
      signal: this.work.signal,
      post: (request) => this.post(request),
      changed: () => this.changed(),
      goTo: (spot) => this.stage.goTo(spot),
    };
    this.layout.showBusy(true);
    runInSlices(draw(message, context, this.extents, this.borrowed), context.signal, (drawn) =>
      this.present(drawn),
    );
  }

  private present(drawn: Drawn): void {
    const opened = this.drawn?.message.frame?.history;
    const { message, subject, scene, context } = (this.drawn = drawn);
    const { identity, frame } = message;
    const caption = captionOf(frame, scene);
    this.layout.holdLegend(message.isStep ?? false);
    this.toolbar.show(subject, identity);
    this.overlayTabs.show(message.overlays, scene.overlayRemarks);
    this.watchTabs.show(message.watch);
    this.frameBar.show(frame, caption, subject.kind === 'matrix' && subject.solver === null);
    this.frameBar.highlightFirstDifference(leadsToDifference(message));
    this.layout.showScene(scene, context.theme, frame);
    this.runTabs.show(message.run);
    this.history.show(frame, subject.kind === 'verdict' ? [] : subject.grids, !this.seeker.hasNext);
    this.stage.show(scene, context);
    scene.start?.();
    if (this.waitingCursor) this.stage.follow(this.waitingCursor.cell);
    this.waitingCursor = undefined;
    this.changed();
    const { history } = frame ?? {};
    const isAnother = (['grid', 'row', 'column'] as const).some((key) => history?.[key] !== opened?.[key]);
    if (history && isAnother) this.stage.point(history);
    if (history && this.entersHistory) this.history.focus();
    this.entersHistory &&= !history;
    this.exporter.show({ identity, frame, scene, caption, theme: context.theme });
    this.settleStep();
  }

  /** The next step is asked for only once the last is drawn, or a quick drag would draw none. */
  private settleStep(): void {
    if (!this.hasStepped || this.drawn?.message !== this.latest?.message) return;
    this.hasStepped = false;
    this.seeker.arrived();
    this.frameBar.settle();
  }

  private closeHistory(): void {
    const cell = this.drawn?.message.frame?.history;
    if (cell && this.history.hasFocus) this.stage.point(cell)?.focus();
    this.post({ type: 'history' });
  }

  /** Text and state follow at once; the canvases wait for the next frame. */
  private changed(): void {
    if (!this.drawn) return;
    this.layout.update(this.drawn.scene, this.stage.description);
    this.stage.arrange();
    const { active } = this.stage;
    if (active) this.toolbar.showScale(active.camera.scale);
    this.save();
    this.reportView(this.drawn.message.watch);
    this.paintSoon();
  }

  /** A slow debugger is asked for the rows in view first. */
  private reportView(watch: WatchBar | undefined): void {
    for (const [grid, { row, rows }] of watch ? this.stage.views : []) {
      const expression = watch?.grids.at(grid)?.expression;
      if (expression === undefined || this.reported.get(expression) === `${row} ${rows}`) continue;
      this.reported.set(expression, `${row} ${rows}`);
      this.post({
        type: 'watch',
        request: {
          action: 'look',
          expression,
          rows: { start: Math.max(0, row), end: Math.max(0, row + rows) },
        },
      });
    }
  }

  private paintSoon(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (!this.drawn) return;
      const isFinished = this.stage.paint();
      this.layout.showBusy(!isFinished || this.drawn.context.signal.aborted);
      if (!isFinished) this.paintSoon();
    });
  }

  private save(): void {
    if (!this.latest) return;
    const { message, view } = this.latest;
    const { identity, source } = message;
    const summary = JSON.stringify([identity, this.sourceRevision, this.status.pinned, view]);
    if (summary === this.saved) return;
    this.saved = summary;
    this.store({ identity, source, pinned: this.status.pinned, view });
  }

  private store(state: Omit<SavedState, 'version' | 'earlier'>): void {
    const earlier = viewsBeside(this.host.getState(), state.identity);
    this.host.setState<SavedState>({ version: 1, ...state, earlier });
  }

  /** Quotes the revision that is on screen, which is the one the person acted on. */
  private actOn(action: CellAction, cell: CellAddress): void {
    clearTimeout(this.historyTimer);
    if (!this.drawn || this.drawn.subject.kind === 'verdict') return;
    const { subject, message } = this.drawn;
    const { linked } = subject.grids[cell.grid];
    const expression = message.watch?.grids.at(cell.grid)?.expression;
    if (expression !== undefined) this.post({ type: 'watch', request: { action: 'pick', expression } });
    // The host says why a cell cannot be toggled.
    if (this.status.broken === undefined && (action === 'toggle' || linked))
      this.post({ type: action === 'toggle' ? action : 'pick', revision: message.revision, cell });
    if (!message.frame || action === 'toggle') return;
    this.entersHistory = action === 'enter';
    const delay = linked && action === 'pick' ? DOUBLE_CLICK_MS : 0;
    this.historyTimer = setTimeout(() => this.post({ type: 'history', cell }), delay);
  }
}
