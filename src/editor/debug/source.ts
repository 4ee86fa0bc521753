import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { excerpt } from '../../core/wording';
import type { WatchBar, WatchRequest } from '../../protocol';
import type { Target } from '../document/find';
import type { Operand } from '../document/operand';
import { Picking, type Keyed } from '../sources/picking';
import type { CellActions, GridSource, Live, Playhead, SourceEnd } from '../sources/source';
import { chooseView, showMore } from './choices';
import type { Sighting } from './inspector';
import { choiceText, layerText, notesOn } from './notes';
import { stopIdOf } from './pause';
import type { Stop } from './stops';
import type { Watcher } from './watcher';

/** Its key is its expression. */
interface Shown extends Keyed {
  readonly sighting: Sighting;
}

/** The watched grids, as the panel shows them: at the latest stop, or at one that a person went back to. */
export class WatchSource implements GridSource, Live {
  /** Which watch a grid came from, also after the program has moved on. */
  static readonly expressions = new WeakMap<Operand, string>();
  operands: readonly Operand[] = [];
  readonly live = this;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly ended = new vscode.EventEmitter<SourceEnd>();
  readonly onDidEnd = this.ended.event;
  private readonly listener: vscode.Disposable;
  /** Undefined for the latest stop. */
  private visited: number | undefined;
  private readonly picking = new Picking(WatchSource.expressions);
  private all: readonly Shown[] = [];
  private shown: readonly Shown[] = [];
  private wasPartial = false;

  constructor(private readonly watcher: Watcher) {
    this.listener = watcher.onDidChange((what) => {
      if (watcher.watches.length === 0) {
        this.ended.fire({ reason: t('Nothing is watched. Put the cursor in a matrix to see it here.') });
        return;
      }
      if (what === 'stop') this.visited = undefined;
      const isRedrawn = what === 'stop' || this.isPartial || this.wasPartial || this.operands.length === 0;
      if (isRedrawn) this.compose();
      this.changed.fire();
    });
    this.compose();
  }

  get identity(): string {
    return this.watcher.identity;
  }

  get candidates(): readonly Operand[] {
    return this.isPartial ? [] : this.inOrder.map(({ operand }) => operand);
  }

  get isCurrent(): boolean {
    return !this.isPartial && this.operands.length > 0;
  }

  get isPartial(): boolean {
    return this.visited === undefined && this.watcher.progress?.soFar !== undefined;
  }

  get visitedStop(): string | undefined {
    const stop = this.visited === undefined ? undefined : this.watcher.stops.stops.at(this.visited);
    return stop && stopIdOf(stop.session, stop.number);
  }

  get obstacle(): string | undefined {
    if (this.operands.length === 0) return this.progressText ?? this.watcher.reason ?? t('Reading…');
    return this.visited !== undefined || this.isPartial
      ? undefined
      : (this.progressText ?? this.watcher.reason);
  }

  /** The picked grid first. One that is out of scope yields to those that are not, unless a solver shows it. */
  private get inOrder(): Shown[] {
    const isStale = ({ key }: Shown): number =>
      Number(!this.picking.isNarrowed && this.stop?.reasons.has(key) === true);
    return this.picking.pickedFirst(this.all).sort((a, b) => isStale(a) - isStale(b));
  }

  private get progressText(): string | undefined {
    const { progress } = this.watcher;
    return (
      progress && t('Reading {0}… {1}%', excerpt(progress.watch.expression), Math.floor(100 * progress.share))
    );
  }

  private get index(): number {
    return this.visited ?? this.watcher.stops.stops.length - 1;
  }

  private get stop(): Stop | undefined {
    const { stops } = this.watcher;
    return (this.visited === undefined ? stops.aside : undefined) ?? stops.stops.at(this.index);
  }

  get playhead(): Playhead {
    const { stops, progress } = this.watcher;
    const { index, stop, isPartial } = this;
    const seek = (to: number): void => {
      // While another stack frame is chosen, the latest stop is one to go back to as well.
      this.visited = to < stops.stops.length - Number(!stops.aside) ? to : undefined;
      this.compose();
      this.changed.fire();
    };
    const note = stops.dropped > 0 ? t('Earlier stops dropped: {0}', stops.dropped) : undefined;
    const { timeline } = stops;
    if (!isPartial && stop !== stops.aside) {
      const tracks = this.shown.map(({ key, sighting }) => {
        const track = stops.trackOf(key, index);
        return track && { key, track, origin: sighting.grid.origin };
      });
      return { timeline, index, tracks, unit: 'stop', note, seek };
    }
    // Rows that are still coming, and another stack frame, are shown at the end and compared with nothing.
    const last = index + Number(isPartial);
    const title = isPartial ? progress?.title : `${stop?.title ?? ''} · ${t('Another stack frame')}`;
    const stepAt: typeof timeline.stepAt = (at) => (at === last ? { title } : timeline.stepAt(at));
    return {
      timeline: { count: last + 1, tracks: [], stepAt },
      index: last,
      tracks: [],
      unit: 'stop',
      note,
      seek,
    };
  }

  get bar(): WatchBar {
    const { watches, pauses } = this.watcher;
    const reasons = this.stop?.reasons;
    const isUnread = (expression: string): boolean =>
      this.isPartial && this.watcher.progress?.watch.expression !== expression;
    const tabs = watches.map(({ expression }) => {
      const sighting = this.all.find((each) => each.key === expression)?.sighting;
      return {
        expression,
        layer: sighting && choiceText(sighting),
        isFolded: sighting?.folding && true,
        canGrow: sighting?.crop !== undefined && pauses.current !== undefined,
      };
    });
    return {
      tabs,
      picked: this.inOrder.at(0)?.key,
      reading: this.isPartial ? this.progressText : undefined,
      grids: this.shown.map(({ key: expression, sighting }) => ({
        expression,
        touches: isUnread(expression) ? [] : (sighting.touches?.cells ?? []),
        isStale: this.isPartial ? isUnread(expression) : reasons?.has(expression) === true,
      })),
      notes: this.shown.flatMap(({ key, sighting }) => notesOn(key, sighting)),
      remarks: this.isPartial
        ? []
        : [
            ...watches.flatMap(({ expression }) => reasons?.get(expression) ?? []),
            ...this.shown.flatMap(({ sighting }) => sighting.touches?.remarks ?? []),
          ],
    };
  }

  catchUp(): Promise<void> {
    return this.isPartial ? this.watcher.settled() : Promise.resolve();
  }

  holds(operands: readonly Operand[]): boolean {
    return this.picking.holds(operands);
  }

  target(): Target {
    return { operands: this.candidates };
  }

  actionsOn(): CellActions {
    return {};
  }

  /** The grids are not kept: the program that they came from ends with the window. */
  save(): Promise<object> {
    const watches = this.watcher.watches.map(({ expression, layer, folding, mayAct = false }) => ({
      expression,
      layer,
      folding,
      mayAct,
    }));
    return Promise.resolve({ kind: 'watch', version: 1, watches });
  }

  setVisible(isVisible: boolean): void {
    this.watcher.setShown(isVisible);
  }

  narrowTo(operands: readonly Operand[] | undefined): void {
    this.picking.narrowTo(operands);
    this.compose();
  }

  async receive(request: WatchRequest): Promise<void> {
    const { watcher } = this;
    if (request.action === 'add') await vscode.commands.executeCommand('matrixLens.watch', { ask: true });
    else if (request.action === 'look') watcher.inView.set(request.expression, request.rows);
    else if (request.action === 'remove') watcher.remove(request.expression);
    else if (request.action === 'pick') this.pick(request.expression);
    else {
      const sighting = this.all.find(({ key }) => key === request.expression)?.sighting;
      if (sighting)
        await (request.action === 'layer' ? chooseView : showMore)(watcher, request.expression, sighting);
    }
  }

  dispose(): void {
    this.watcher.setShown(false);
    vscode.Disposable.from(this.listener, this.changed, this.ended).dispose();
  }

  private pick(expression: string): void {
    if (!this.picking.pick(expression)) return;
    this.compose();
    this.changed.fire();
  }

  private compose(): void {
    const { watches, progress } = this.watcher;
    this.wasPartial = this.isPartial;
    this.all = watches.flatMap(({ expression, layer }) => {
      const soFar = this.isPartial && progress?.watch.expression === expression ? progress.soFar : undefined;
      const sighting = soFar ? { ...soFar, layer } : this.stop?.sightings.get(expression);
      if (!sighting) return [];
      const operand = {
        grid: sighting.grid,
        name: sighting.shape.layers ? layerText(expression, sighting.layer) : expression,
      };
      return { key: expression, sighting, operand };
    });
    this.shown = this.picking.shownAmong(this.all);
    this.operands = this.shown.map(({ operand }) => operand);
  }
}
