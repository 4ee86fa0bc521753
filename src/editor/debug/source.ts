import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { linedUp } from '../../core/debug/earlier';
import type { Grid } from '../../core/grid';
import { excerpt } from '../../core/wording';
import type { FramePlace, WatchBar, WatchRequest } from '../../protocol';
import type { Target } from '../document/find';
import type { Operand } from '../document/operand';
import type { CellActions, GridSource, Live, SourceEnd } from '../sources/source';
import { chooseView, showMore } from './choices';
import type { Sighting } from './inspector';
import { choiceText, layerText, notesOn } from './notes';
import { stopIdOf } from './pause';
import type { Watcher } from './watcher';

interface Shown {
  readonly expression: string;
  readonly sighting: Sighting;
  readonly operand: Operand;
}

/** The watched grids, as the panel shows them: at the latest stop, or at one that a person went back to. */
export class WatchSource implements GridSource, Live {
  /** Which watch a grid came from, also after the program has moved on. */
  private static readonly expressions = new WeakMap<Operand, string>();
  operands: readonly Operand[] = [];
  readonly live = this;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly ended = new vscode.EventEmitter<SourceEnd>();
  readonly onDidEnd = this.ended.event;
  private readonly listener: vscode.Disposable;
  /** Undefined for the latest stop. */
  private visited: number | undefined;
  /** The expressions that a solver takes, in the order of its roles. */
  private taken: readonly string[] | undefined;
  private picked: string | undefined;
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
    return this.isPartial ? [] : this.pickedFirst().map(({ operand }) => operand);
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

  private get progressText(): string | undefined {
    const { progress } = this.watcher;
    return (
      progress && t('Reading {0}… {1}%', excerpt(progress.watch.expression), Math.floor(100 * progress.share))
    );
  }

  private get index(): number {
    return this.visited ?? this.watcher.stops.stops.length - 1;
  }

  get frame(): FramePlace<Grid> {
    const { stops, progress } = this.watcher;
    const { index } = this;
    if (this.isPartial) return { index: index + 1, count: index + 2, title: progress?.title, previous: [] };
    const gap = stops.gapBefore(index);
    const titles = [
      stops.stops[index].title,
      index > 0 && stops.stops[index - 1].session !== stops.stops[index].session && t('New session'),
      gap > 0 &&
        (gap === 1 ? t('1 stop before this was not read') : t('{0} stops before this were not read', gap)),
      stops.dropped > 0 && t('Earlier stops dropped: {0}', stops.dropped),
    ];
    const previous = this.shown.map(({ expression, sighting }) =>
      linedUp(stops.before(index, expression), sighting),
    );
    return { index, count: stops.stops.length, title: titles.filter(Boolean).join(' · '), previous };
  }

  get bar(): WatchBar {
    const { watches, stops, pauses } = this.watcher;
    const reasons = stops.stops.at(this.index)?.reasons;
    const isUnread = (expression: string): boolean =>
      this.isPartial && this.watcher.progress?.watch.expression !== expression;
    const tabs = watches.map(({ expression }) => {
      const sighting = this.all.find((each) => each.expression === expression)?.sighting;
      return {
        expression,
        layer: sighting && choiceText(sighting),
        isFolded: sighting?.folding && true,
        canGrow: sighting?.crop !== undefined && pauses.current !== undefined,
      };
    });
    return {
      tabs,
      picked: this.pickedFirst().at(0)?.expression,
      reading: this.isPartial ? this.progressText : undefined,
      grids: this.shown.map(({ expression, sighting }) => ({
        expression,
        touches: isUnread(expression) ? [] : (sighting.touches?.cells ?? []),
        isStale: this.isPartial ? isUnread(expression) : reasons?.has(expression) === true,
      })),
      notes: this.shown.flatMap(({ expression, sighting }) => notesOn(expression, sighting)),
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
    return operands.length > 0 && operands.every((operand) => WatchSource.expressions.has(operand));
  }

  target(): Target {
    return { operands: this.candidates };
  }

  actionsOn(): CellActions {
    return {};
  }

  /** The grids are not kept: the program that they came from ends with the window. */
  save(): Promise<object> {
    const watches = this.watcher.watches.map(({ expression, layer, folding }) => ({
      expression,
      layer,
      folding,
    }));
    return Promise.resolve({ kind: 'watch', version: 1, watches });
  }

  setVisible(isVisible: boolean): void {
    this.watcher.setShown(isVisible);
  }

  narrowTo(operands: readonly Operand[] | undefined): void {
    this.taken = operands?.flatMap((operand) => WatchSource.expressions.get(operand) ?? []);
    this.compose();
  }

  stepTo(index: number): void {
    this.visited = index < this.watcher.stops.stops.length - 1 ? index : undefined;
    this.compose();
    this.changed.fire();
  }

  async receive(request: WatchRequest): Promise<void> {
    const { watcher } = this;
    if (request.action === 'add') await vscode.commands.executeCommand('matrixLens.watch', { ask: true });
    else if (request.action === 'look') watcher.inView.set(request.expression, request.rows);
    else if (request.action === 'remove') watcher.remove(request.expression);
    else if (request.action === 'pick') this.pick(request.expression);
    else {
      const sighting = this.all.find(({ expression }) => expression === request.expression)?.sighting;
      if (sighting)
        await (request.action === 'layer' ? chooseView : showMore)(watcher, request.expression, sighting);
    }
  }

  dispose(): void {
    this.watcher.setShown(false);
    vscode.Disposable.from(this.listener, this.changed, this.ended).dispose();
  }

  private pick(expression: string): void {
    if (this.picked === expression) return;
    this.picked = expression;
    if (this.taken?.length === 1) this.taken = [expression];
    this.compose();
    this.changed.fire();
  }

  private pickedFirst(): Shown[] {
    const rank = ({ expression }: Shown): number =>
      Number(expression === this.picked) + 2 * Number(this.taken?.includes(expression) ?? false);
    return this.all.toSorted((a, b) => rank(b) - rank(a));
  }

  private compose(): void {
    const { watches, stops, progress } = this.watcher;
    this.wasPartial = this.isPartial;
    this.all = watches.flatMap(({ expression, layer }) => {
      const soFar = this.isPartial && progress?.watch.expression === expression ? progress.soFar : undefined;
      const sighting = soFar ? { ...soFar, layer } : stops.stops.at(this.index)?.sightings.get(expression);
      if (!sighting) return [];
      const operand = {
        grid: sighting.grid,
        name: sighting.shape.layers ? layerText(expression, sighting.layer) : expression,
      };
      WatchSource.expressions.set(operand, expression);
      return { expression, sighting, operand };
    });
    const taken = this.taken?.flatMap((name) => this.all.find(({ expression }) => expression === name) ?? []);
    // Where a solver's grid is gone, the first that is left stands in for it.
    this.shown = taken?.length === 0 ? this.all.slice(0, 1) : (taken ?? this.all);
    this.operands = this.shown.map(({ operand }) => operand);
  }
}
