import type { WebviewApi } from 'vscode-webview';
import { countPositionsFrom } from '../core/positions';
import type { Steps } from '../core/steps';
import { unpackGridLazily, type PackedGrid } from '../packing';
import type {
  CaseGrid,
  CellAddress,
  HostMessage,
  PageMessage,
  Pictured,
  SavedState,
  Subject,
  WatchBar,
} from '../protocol';
import { readTheme, watchAppearance } from './canvas/theme';
import { FrameBar } from './chrome/frameBar';
import { Layout } from './chrome/layout';
import { OverlayTabs } from './chrome/overlayTabs';
import { Toolbar } from './chrome/toolbar';
import { WatchTabs } from './chrome/watchTabs';
import { Exporter } from './export';
import { sceneOf } from './scenes';
import { captionOf, withChanges } from './scenes/changes';
import { withOverlays } from './scenes/overlays';
import type { Scene, SceneContext, View } from './scenes/scene';
import { withWatches } from './scenes/watched';
import { runInSlices } from './slices';
import { Stage } from './stage';
import { listenToHistoryKeys } from './stage/keyboard';
import { restoreView, viewsBeside } from './view';

type Message<Type> = Extract<HostMessage, { type: Type }>;

interface Drawn {
  readonly message: Message<'show'>;
  readonly subject: Subject;
  readonly scene: Scene;
  readonly context: SceneContext;
}

function* unpackSubject(subject: Subject<PackedGrid>): Steps<Subject> {
  if (subject.kind === 'verdict') {
    const grids: CaseGrid[] = [];
    for (const each of subject.shown.grids) grids.push({ ...each, grid: yield* unpackGridLazily(each.grid) });
    return { ...subject, shown: { ...subject.shown, grids } };
  }
  const grids: Pictured[] = [];
  for (const pictured of subject.grids)
    grids.push({ ...pictured, grid: yield* unpackGridLazily(pictured.grid) });
  return { ...subject, grids };
}

function* draw(message: Message<'show'>, context: SceneContext): Steps<Drawn> {
  const subject = yield* unpackSubject(message.subject);
  const { frame, watch, overlays } = message;
  let scene = yield* sceneOf(subject, context);
  if (subject.kind === 'matrix') {
    const main = Math.max(0, watch?.grids.findIndex(({ expression }) => expression === watch.picked) ?? 0);
    if (overlays.length > 0) scene = yield* withOverlays(scene, subject, main, overlays, context.theme);
    if (frame) scene = yield* withChanges(scene, subject.grids, frame, context.theme);
    if (watch) scene = withWatches(scene, subject, watch);
  }
  return { message, subject, scene, context };
}

/** Turns the host's messages into scenes, and keeps the saved state up to date. */
export class Page {
  private readonly stage = new Stage((type, cell) => this.actOn(type, cell));
  private readonly exporter = new Exporter({
    goTo: (index) => {
      this.frameBar.stop();
      this.post({ type: 'step', index });
    },
    post: (message) => this.post(message),
  });
  private readonly toolbar = new Toolbar(this.stage, (message) => this.post(message), this.exporter.elements);
  private readonly frameBar = new FrameBar((index) => this.post({ type: 'step', index }));
  private readonly watchTabs = new WatchTabs((request) => this.post({ type: 'watch', request }));
  private readonly overlayTabs = new OverlayTabs((message) => this.post(message));
  private readonly symbolHues = new Map<string, number>();
  private readonly layout = new Layout(
    [this.toolbar.element, this.watchTabs.element, this.frameBar.element, this.overlayTabs.element],
    this.stage.element,
  );
  /** The latest subject. `drawn` lags behind it while a large one is solved. */
  private latest: { readonly message: Message<'show'>; readonly view: View } | undefined;
  private drawn: Drawn | undefined;
  private status: Message<'status'> = { type: 'status', pinned: false };
  private waitingCursor: Message<'cursor'> | undefined;
  private work = new AbortController();
  private frame: number | undefined;
  private saved = '';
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
        const view = (isSame && this.latest?.view) || restoreView(this.host.getState(), message.identity);
        const count = this.latest?.message.frame?.count;
        this.latest = { message, view };
        countPositionsFrom(message.firstPosition);
        if (!isSame) {
          this.frameBar.stop();
          this.symbolHues.clear();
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
      case 'status':
        if (message.broken !== undefined) this.frameBar.stop();
        this.status = message;
        this.toolbar.showPinned(message.pinned);
        this.toolbar.offerWatches(message.hasWatchesAside ?? false);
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
        this.saved = '';
        this.store({ identity: '', source: message.source });
        this.layout.showEmpty(message.reason);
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
    runInSlices(draw(message, context), context.signal, (drawn) => {
      const { subject, scene } = (this.drawn = drawn);
      this.toolbar.show(subject, message.identity);
      this.overlayTabs.show(message.overlays, scene.overlayRemarks);
      this.watchTabs.show(message.watch);
      const { identity, frame } = message;
      const caption = captionOf(frame, scene);
      this.frameBar.show(frame, caption);
      this.layout.showScene(scene, context.theme, message.frame !== undefined);
      this.stage.show(scene, context);
      scene.start?.();
      if (this.waitingCursor) this.stage.follow(this.waitingCursor.cell);
      this.waitingCursor = undefined;
      this.changed();
      this.exporter.show({ identity, frame, scene, caption, theme: context.theme });
    });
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
    const { identity, source, revision } = message;
    // The source changes only with the revision.
    const summary = JSON.stringify([identity, revision, this.status.pinned, view]);
    if (summary === this.saved) return;
    this.saved = summary;
    this.store({ identity, source, pinned: this.status.pinned, view });
  }

  private store(state: Omit<SavedState, 'version' | 'earlier'>): void {
    const earlier = viewsBeside(this.host.getState(), state.identity);
    this.host.setState<SavedState>({ version: 1, ...state, earlier });
  }

  /** Quotes the revision that is on screen, which is the one the person acted on. */
  private actOn(type: 'pick' | 'toggle', cell: CellAddress): void {
    const expression = this.drawn?.message.watch?.grids.at(cell.grid)?.expression;
    if (expression !== undefined) this.post({ type: 'watch', request: { action: 'pick', expression } });
    if (!this.drawn || this.status.broken !== undefined) return;
    const { subject, message } = this.drawn;
    if (subject.kind === 'verdict') return;
    // The host says why a cell cannot be toggled.
    if (type === 'toggle' || subject.grids[cell.grid].linked)
      this.post({ type, revision: message.revision, cell });
  }
}
