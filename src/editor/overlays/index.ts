import { t } from '@vscode/l10n';
import * as v from 'valibot';
import type * as vscode from 'vscode';
import { guessStyle } from '../../core/overlay/guess';
import { OVERLAY_STYLE, type OverlayStyle } from '../../core/overlay/style';
import { INDEX, parsed } from '../../core/schemas';
import { excerpt } from '../../core/wording';
import { packGrid } from '../../packing';
import { MOST_OVERLAYS, SAVED_STATE, type OverlayLayer } from '../../protocol';
import type { Watcher } from '../debug/watcher';
import type { Job } from '../document/job';
import { sourceOf } from '../sources';
import { restoreGrids, SAVED_GRIDS, type Storing } from '../sources/saved';
import type { GridSource } from '../sources/source';
import type { Tracker } from '../tracker';
import { notify } from '../ui/notify';
import { textFeed, type Feed } from './feed';
import { ProgramFeed } from './program';
import { askForRestyling } from './questions';

/** They stand beside the content in the host's part of the panel's saved state. */
const SAVED = v.object({
  overlays: v.object({
    version: v.literal(1),
    identity: v.string(),
    layers: v.array(
      v.object({
        slot: v.pipe(INDEX, v.maxValue(MOST_OVERLAYS - 1)),
        name: v.string(),
        style: OVERLAY_STYLE,
        container: v.optional(v.string()),
        from: v.union([v.object({ expression: v.string() }), SAVED_GRIDS]),
      }),
    ),
  }),
});

export interface LaidOverlay {
  readonly feed: Feed;
  style: OverlayStyle;
  /** What its style is guessed from as its value changes, until the person chooses. */
  container?: string;
}

export interface OverlayHost {
  readonly log: vscode.LogOutputChannel;
  readonly tracker: Tracker;
  readonly watcher: Watcher;
}

/** What is drawn over one of the panel's grids. It waits while the panel shows another. */
export class Overlays implements vscode.Disposable {
  private identity: string | undefined;
  /** By slot, the earliest first. */
  private readonly overlays = new Map<number, LaidOverlay>();

  constructor(private readonly changed: () => void) {}

  /** It takes the place of one with its name, or of the earliest if there is no room. */
  add(identity: string, overlay: LaidOverlay): void {
    if (identity !== this.identity) this.dispose();
    const slots = [...this.overlays.keys()];
    const nameAt = (slot: number): string => this.overlays.get(slot)?.feed.name ?? '';
    const same = slots.find((slot) => nameAt(slot) === overlay.feed.name);
    const free = [...Array(MOST_OVERLAYS).keys()].find((slot) => !slots.includes(slot));
    if ((same ?? free) === undefined)
      notify(
        'information',
        t('A grid has up to {0} overlays, so {1} was removed.', MOST_OVERLAYS, excerpt(nameAt(slots[0]))),
      );
    this.put(identity, same ?? free ?? slots[0], overlay);
    this.changed();
  }

  namesOn(identity: string | undefined): string[] {
    return identity === this.identity ? [...this.overlays.values()].map(({ feed }) => feed.name) : [];
  }

  /** Gives the name of a parameter of the grid, where the person wants to change one. */
  async act(slot: number, action: 'swap' | 'restyle' | 'remove'): Promise<string | undefined> {
    const overlay = this.overlays.get(slot);
    if (!overlay) return undefined;
    const { feed, style } = overlay;
    if (action === 'remove') this.remove(slot);
    else if (action === 'swap') overlay.style = { ...style, isSwapped: !style.isSwapped };
    else {
      const { change = {}, parameter } = await askForRestyling(
        feed.name,
        style,
        feed.valueAt(undefined).grid,
      );
      if (parameter) return parameter;
      overlay.style = { ...overlay.style, ...change };
      if (overlay.style.countsFromOne === style.countsFromOne) overlay.container = undefined;
    }
    this.changed();
    return undefined;
  }

  /** `identity` is that of the grid on screen, if one is. */
  setShown(identity: string | undefined): void {
    for (const { feed } of this.overlays.values()) feed.setShown?.(identity === this.identity);
  }

  async layersOn(source: GridSource, job: Job): Promise<OverlayLayer[]> {
    const board = (source.candidates ?? source.operands).at(0)?.grid;
    const layers: OverlayLayer[] = [];
    for (const [slot, overlay] of source.identity === this.identity ? [...this.overlays] : []) {
      const { feed, container } = overlay;
      const { grid, reason } = feed.valueAt(source.live?.visitedStop);
      if (board && container !== undefined)
        overlay.style = guessStyle({ name: feed.name, value: grid, container }, board, overlay.style);
      const { style } = overlay;
      layers.push({ slot, name: feed.name, style, reason, grid: grid && (await job.run(packGrid(grid))) });
    }
    return layers;
  }

  async save(storing: Storing): Promise<object> {
    const layers = [];
    for (const [slot, { feed, ...drawn }] of [...this.overlays])
      layers.push({ slot, name: feed.name, ...drawn, from: await feed.save(storing) });
    return layers.length > 0 ? { overlays: { version: 1, identity: this.identity, layers } } : {};
  }

  /** One whose text is no longer there is left out. */
  async restore(state: unknown, storing: Storing, { log, tracker, watcher }: OverlayHost): Promise<void> {
    const { identity = '', layers = [] } = parsed(SAVED, parsed(SAVED_STATE, state)?.source)?.overlays ?? {};
    for (const { slot, name, from, ...drawn } of layers) {
      const operands = 'operands' in from ? await restoreGrids(from, storing) : undefined;
      if (operands)
        this.put(identity, slot, { ...drawn, feed: textFeed(name, sourceOf({ operands }, tracker)) });
      if ('expression' in from)
        this.put(identity, slot, { ...drawn, feed: new ProgramFeed(from.expression, watcher, log) });
    }
  }

  dispose(): void {
    for (const slot of [...this.overlays.keys()]) this.remove(slot);
  }

  private put(identity: string, slot: number, overlay: LaidOverlay): void {
    this.remove(slot);
    this.identity = identity;
    this.overlays.set(slot, overlay);
    overlay.feed.onDidChange(this.changed);
  }

  private remove(slot: number): void {
    this.overlays.get(slot)?.feed.dispose();
    this.overlays.delete(slot);
  }
}
