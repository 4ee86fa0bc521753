import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { larger } from '../../core/debug/extent';
import { FIRST_LAYER, orMiss, type Observer, type RowRange } from '../../core/debug/fetcher';
import { describeMishap, miss, type Unread, type Snapshot, type Watch } from '../../core/debug/snapshot';
import type { Size } from '../../core/grid';
import { MOST_WATCHES } from '../../protocol';
import { newIdentity } from '../sources/source';
import { guarded } from '../ui/guard';
import { Inspector, type Sighting } from './inspector';
import type { Pause } from './pause';
import { Pauses } from './pauses';
import { Stops } from './stops';

/** Nothing is said of a run or a reading shorter than this, so that a step does not flicker. */
const NOTICEABLE_MS = 300;

/** A reading that is taking long. */
export interface ReadingProgress {
  readonly watch: Watch;
  readonly share: number;
  readonly title: string;
  readonly soFar?: Snapshot;
}

/** Keeps the watched grids, and reads them at each stop while they are on screen. */
export class Watcher implements vscode.Disposable {
  watches: readonly Watch[] = [];
  stops = new Stops();
  /** Stays the same for as long as anything is watched. */
  identity = newIdentity();
  /** Why the latest stop in the history is not the present. */
  reason: string | undefined;
  progress: ReadingProgress | undefined;
  /** By expression, the rows that a person is looking at. */
  readonly inView = new Map<string, RowRange>();
  readonly pauses = new Pauses();
  private readonly changed = new vscode.EventEmitter<'stop' | 'progress' | 'reason'>();
  readonly onDidChange = this.changed.event;
  private isShown = false;
  /** A first reading goes on while the panel is not yet there. */
  private adding = 0;
  private reading: Promise<unknown> | undefined;
  /** What is known of the latest pause. */
  private known:
    { readonly inspector: Inspector; readonly results: Map<Watch, Sighting | Unread> } | undefined;
  /** In this session: the part of each fixed array that has been shown, and what the debugger hung on. */
  private session = { id: '', shown: new Map<string, Size>(), hung: new Set<string>() };
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.pauses.onDidChange(() => this.pauseChanged());
  }

  /** Ends when nothing is being read. */
  async settled(): Promise<void> {
    await this.reading;
  }

  setShown(isShown: boolean): void {
    this.isShown = isShown;
    this.read();
  }

  async inspect(pause: Pause): Promise<Inspector> {
    return this.known?.inspector.pause === pause
      ? this.known.inspector
      : Inspector.at(pause, this.extensionUri);
  }

  find(expression: string): Watch | undefined {
    return this.watches.find((each) => each.expression === expression);
  }

  /** The watches that give no grid now. The one that has gone longest without is first. */
  async stale(): Promise<Watch[]> {
    this.adding++;
    this.read();
    await this.settled();
    this.adding--;
    const results = this.known?.inspector.pause === this.pauses.current ? this.known?.results : undefined;
    const lastSeen = ({ expression }: Watch): number =>
      this.stops.stops.findLastIndex(
        (stop) => stop.sightings.has(expression) && !stop.reasons.has(expression),
      );
    return this.watches.filter((watch) => !results?.get(watch)?.ok).sort((a, b) => lastSeen(a) - lastSeen(b));
  }

  /** Reads an expression, and goes on watching it if that gave a grid or if `insists`. With no room, a stale one gives way. */
  async add(expression: string, insists = false, choices: Partial<Watch> = {}): Promise<Sighting | Unread> {
    if (!this.pauses.current && !insists) return miss({ code: 'not-paused' });
    const isFull = (): boolean => !this.find(expression) && this.watches.length >= MOST_WATCHES;
    const stalest = isFull() ? (await this.stale()).at(0) : undefined;
    if (isFull() && !stalest) return miss({ code: 'too-many', most: MOST_WATCHES });
    const old = this.find(expression);
    const before = this.watches;
    const watch = { layer: FIRST_LAYER, ...old, expression, ...choices };
    this.session.hung.delete(expression);
    this.adding++;
    const others = before.filter((each) => each !== stalest);
    const after = old ? before.map((each) => (each === old ? watch : each)) : [...others, watch];
    this.set(after);
    await this.settled();
    this.adding--;
    // Without a result the program was resumed meanwhile, and the next stop will tell.
    const result = this.known?.results.get(watch);
    if (result?.ok === false && !old && !insists) {
      if (this.watches === after) this.set(before);
      else this.remove(expression);
    }
    return result ?? miss({ code: 'not-paused' });
  }

  remove(expression: string): void {
    this.set(this.watches.filter((each) => each.expression !== expression));
  }

  revise(expression: string, change: Partial<Watch>): void {
    this.set(this.watches.map((each) => (each.expression === expression ? { ...each, ...change } : each)));
  }

  set(watches: readonly Watch[], identity = this.identity): void {
    [this.watches, this.identity] = [watches, identity];
    if (watches.length === 0) {
      [this.stops, this.identity] = [new Stops(), newIdentity()];
      this.known = this.progress = this.reason = undefined;
      this.session.id = '';
      this.inView.clear();
    } else if (!this.pauses.current) this.reason = this.whyNotPaused();
    this.changed.fire('stop');
    this.read();
  }

  dispose(): void {
    clearTimeout(this.timer);
    vscode.Disposable.from(this.pauses, this.changed).dispose();
  }

  private whyNotPaused(): string {
    if (this.pauses.isDebugging) return t('The program is running.');
    return this.stops.stops.length > 0
      ? t('The debug session has ended.')
      : t('Waiting for a program to pause.');
  }

  private pauseChanged(): void {
    if (this.watches.length === 0) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.watches.length === 0 || this.progress) return;
      if (!this.pauses.current) this.say(this.whyNotPaused());
      else if (this.unread().length > 0) this.say(t('Reading…'));
    }, NOTICEABLE_MS);
    this.read();
  }

  private say(reason: string | undefined): void {
    this.reason = reason;
    this.changed.fire('reason');
  }

  private unread(): readonly Watch[] {
    const { known, pauses } = this;
    if (!pauses.current) return [];
    return this.watches.filter(
      (watch) => known?.inspector.pause !== pauses.current || !known?.results.has(watch),
    );
  }

  /** One reading goes on at a time. Stops that pass meanwhile are skipped, never queued. */
  private read(): void {
    const isDue = (): boolean => (this.isShown || this.adding > 0) && this.unread().length > 0;
    if (this.reading || !isDue()) return;
    this.reading = guarded(this.log, async () => {
      try {
        for (let pause; (pause = this.pauses.current) && isDue();) await this.readAt(pause);
      } finally {
        this.reading = undefined;
      }
    })();
  }

  private async readAt(pause: Pause): Promise<void> {
    const watches = this.unread();
    if (this.session.id !== pause.item.session.id)
      this.session = { id: pause.item.session.id, shown: new Map(), hung: new Set() };
    try {
      const inspector = await this.inspect(pause);
      const results = await this.resultsOf(inspector, watches);
      if (pause.isOver) throw new vscode.CancellationError();
      if (this.known?.inspector !== inspector) this.known = { inspector, results: new Map() };
      for (const [watch, result] of results) this.known.results.set(watch, result);
      this.progress = undefined;
      this.record(inspector, this.known.results);
    } catch (error) {
      if (this.progress) {
        this.progress = undefined;
        this.changed.fire('progress');
        this.pauseChanged();
      }
      if (!(error instanceof vscode.CancellationError)) throw error;
    }
  }

  private async resultsOf(
    inspector: Inspector,
    watches: readonly Watch[],
  ): Promise<Map<Watch, Sighting | Unread>> {
    const { shown, hung } = this.session;
    const results = new Map<Watch, Sighting | Unread>(
      watches.map((watch) => [watch, miss({ code: 'timeout' })]),
    );
    const wanted = watches.filter(({ expression }) => !hung.has(expression));
    if (wanted.length === 0) return results;
    // The part that is shown never shrinks, so that the picture holds still.
    const asked = wanted.map((watch) => ({
      ...watch,
      least: larger(watch.least, shown.get(viewOf(watch))),
      former: this.sightingBefore(inspector.pause, watch)?.bounds,
    }));
    const read = await orMiss(() => inspector.read(asked, this.observerOf(inspector)));
    for (const [index, watch] of wanted.entries()) {
      const result = Array.isArray(read) ? read[index] : read;
      results.set(watch, result);
      if (result.ok && !result.folding && !result.bounds) shown.set(viewOf(watch), larger(result.grid));
    }
    // Those after it only waited behind it.
    const first = wanted.find((watch) => isTimeout(results.get(watch)));
    if (first && Array.isArray(read)) hung.add(first.expression);
    return results;
  }

  /** At the last stop of this session that is not this one. */
  private sightingBefore({ item, stop }: Pause, { expression }: Watch): Sighting | undefined {
    return this.stops.stops
      .slice(-2)
      .findLast(({ session, number }) => session === item.session.id && number !== stop)
      ?.sightings.get(expression);
  }

  private observerOf({ place: { title } }: Inspector): Observer {
    let last = Date.now();
    return {
      inView: ({ expression }) => this.inView.get(expression),
      progress: (watch, share, soFar) => {
        const isWanted = this.watches.some(({ expression }) => expression === watch.expression);
        if (!isWanted || !(this.isShown || this.adding > 0)) throw new vscode.CancellationError();
        if (Date.now() - last < NOTICEABLE_MS) return;
        this.progress = { watch, share, title, soFar: soFar?.() };
        this.changed.fire('progress');
        last = Date.now();
      },
    };
  }

  private record(inspector: Inspector, known: ReadonlyMap<Watch, Sighting | Unread>): void {
    const results = new Map<string, Sighting | Unread>();
    for (const watch of this.watches) {
      const result = known.get(watch);
      if (result) results.set(watch.expression, result);
    }
    clearTimeout(this.timer);
    this.timer = undefined;
    const reasons = [...results].flatMap(([expression, each]) =>
      each.ok ? [] : describeMishap(each.mishap, expression),
    );
    this.reason = this.stops.record(inspector, results) ? undefined : reasons.join(' ');
    this.changed.fire('stop');
  }
}

/** The layers along one index have the same rows and columns. */
const viewOf = ({ expression, layer }: Watch): string => `${layer.axis} ${expression}`;

const isTimeout = (result: Sighting | Unread | undefined): boolean =>
  result?.ok === false && result.mishap.code === 'timeout';
