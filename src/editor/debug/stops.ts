import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { comparable, mayMissChanges } from '../../core/debug/earlier';
import { causeOf, History, isSameGrid, type PausedAt } from '../../core/debug/history';
import { describeMishap, type Unread } from '../../core/debug/snapshot';
import { valueOfScalar, type Grid } from '../../core/grid';
import { lenient, parsed } from '../../core/schemas';
import { differ, SnapshotTrack } from '../../core/timeline/snapshots';
import type { Step, Timeline, Track } from '../../core/timeline/timeline';
import type { Inspector, Sighting } from './inspector';
import type { Pause } from './pause';

const MOST_BYTES = 64_000_000;
const FRAME = v.object({ line: v.number(), name: lenient(v.string()) });

/** The watched grids at one stop of a program. */
export interface Stop {
  readonly session: string;
  readonly number: number;
  readonly frameId: number;
  readonly title: string;
  readonly place?: PausedAt;
  /** Whether it is a second reading, after a person set a value. */
  readonly isEdit?: boolean;
  /** By expression. One that could not be read has its last picture. */
  readonly sightings: ReadonlyMap<string, Sighting>;
  /** By expression, why it could not be read. */
  readonly reasons: ReadonlyMap<string, string>;
}

function placeOf(
  { pause, place: { document, text } }: Inspector,
  read: Sighting | undefined,
): PausedAt | undefined {
  const frame = parsed(FRAME, pause.overheard);
  if (!frame || !document) return undefined;
  const variables = Array.from(read?.integers ?? [], ([name, value]) => ({
    name,
    value: valueOfScalar(value),
  }));
  return { ...frame, ...pause.origin, variables, text, uri: document.uri.toString() };
}

const isSameView = (one: Sighting, other: Sighting): boolean =>
  JSON.stringify([one.layer, one.folding]) === JSON.stringify([other.layer, other.folding]);

function wasEdited(before: Stop, { sightings }: Stop): boolean {
  return [...sightings].some(([expression, now]) => {
    const was = before.sightings.get(expression);
    const grid = was && isSameView(was, now) ? comparable(was, now) : undefined;
    return grid !== undefined && differ(grid, now.grid);
  });
}

/** The stops at which something was read. */
export class Stops extends History<Stop> {
  /** Another stack frame of the latest stop, while a person looks at that. It is no part of the timeline. */
  aside: Stop | undefined;
  private lastPause: Pause | undefined;
  private known: Timeline | undefined;

  constructor() {
    super(({ sightings }) => Array.from(sightings.values(), ({ grid }) => grid), MOST_BYTES);
  }

  /** It is made anew when a stop is recorded. */
  get timeline(): Timeline {
    const { length: count } = this.stops;
    return (this.known ??= {
      count,
      tracks: [...(this.stops.at(-1)?.sightings.keys() ?? [])].flatMap(
        (expression) => this.trackOf(expression, count - 1) ?? [],
      ),
      stepAt: (index) => this.stepAt(index),
    });
  }

  /** Another reading of the same stop and stack frame takes its place. False if nothing was read. */
  record(inspector: Inspector, results: ReadonlyMap<string, Sighting | Unread>): boolean {
    this.aside = undefined;
    if (![...results.values()].some(({ ok }) => ok)) return false;
    const { pause } = inspector;
    const last = this.stops.at(-1);
    const stop = this.stopOf(inspector, results);
    const isAgain = last?.session === stop.session && last.number === stop.number;
    if (isAgain && last.frameId !== stop.frameId) {
      this.aside = stop;
      return true;
    }
    const isEdit = isAgain && pause !== this.lastPause && wasEdited(last, stop);
    if (isAgain && !isEdit) this.removeLast();
    this.add({ ...stop, isEdit: isEdit || (isAgain && last.isEdit) });
    this.lastPause = pause;
    this.known = undefined;
    return true;
  }

  /** A watch as one stop shows it, through the stops around that have the same session, layer and width. */
  trackOf(expression: string, index: number): Track | undefined {
    const { stops } = this;
    const now = stops[index].sightings.get(expression);
    if (!now) return undefined;
    const isAlike = (at: number): boolean => {
      const other = stops[at].sightings.get(expression);
      return other !== undefined && stops[at].session === stops[index].session && isSameView(other, now);
    };
    let first = index;
    let last = index;
    while (first > 0 && isAlike(first - 1)) first--;
    while (last < stops.length - 1 && isAlike(last + 1)) last++;
    const sightingAt = (step: number): Sighting | undefined =>
      step >= first && step <= last ? stops.at(step)?.sightings.get(expression) : undefined;
    const gridAt = (step: number): Grid | undefined => {
      const other = sightingAt(step);
      return other && comparable(other, now);
    };
    const coverageAt: Track['coverageAt'] = (step) => {
      const before = sightingAt(step - 1);
      const after = sightingAt(step);
      if (!before || !after || stops[step].reasons.has(expression)) return 'none';
      return mayMissChanges(before, after) ? 'part' : 'all';
    };
    return new SnapshotTrack(expression, stops.length, gridAt, coverageAt);
  }

  /** How many stops before this one went by unread. */
  gapBefore(index: number): number {
    const earlier = this.earlierThan(index);
    return earlier ? Math.max(0, this.stops[index].number - earlier.number - 1) : 0;
  }

  /** Undefined for the first of a session. */
  private earlierThan(index: number): Stop | undefined {
    const earlier = index > 0 ? this.stops[index - 1] : undefined;
    return earlier?.session === this.stops[index].session ? earlier : undefined;
  }

  private stepAt(index: number): Step {
    const stop = this.stops[index];
    const earlier = this.earlierThan(index);
    const gap = this.gapBefore(index);
    const titles = [
      stop.title,
      stop.isEdit && t('Set while paused'),
      index > 0 && !earlier && t('New session'),
      gap > 0 &&
        (gap === 1 ? t('1 stop before this was not read') : t('{0} stops before this were not read', gap)),
    ];
    // A grid that is back in scope may have changed at any time since it was last read.
    const isBack = [...(earlier?.reasons.keys() ?? [])].some(
      (expression) =>
        earlier?.sightings.has(expression) &&
        earlier.sightings.get(expression)?.grid !== stop.sightings.get(expression)?.grid,
    );
    const from = stop.isEdit || isBack ? undefined : earlier?.place;
    return {
      title: titles.filter(Boolean).join(' · '),
      ...(from && stop.place && causeOf(from, stop.place, gap === 0)),
    };
  }

  private stopOf(inspector: Inspector, results: ReadonlyMap<string, Sighting | Unread>): Stop {
    const { pause } = inspector;
    const { title } = inspector.place;
    const sightings = new Map<string, Sighting>();
    const reasons = new Map<string, string>();
    for (const [expression, result] of results) {
      const before = this.stops.at(-1)?.sightings.get(expression);
      if (result.ok) {
        const grid = before && isSameGrid(before.grid, result.grid) ? before.grid : result.grid;
        sightings.set(expression, { ...result, grid });
      } else {
        reasons.set(expression, describeMishap(result.mishap, expression));
        if (before) sightings.set(expression, { ...before, touches: undefined });
      }
    }
    const { session, frameId } = pause.item;
    const place = placeOf(
      inspector,
      [...results.values()].find((result) => result.ok),
    );
    return { session: session.id, number: pause.stop, frameId, title, place, sightings, reasons };
  }
}
