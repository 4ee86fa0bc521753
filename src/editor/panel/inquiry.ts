import { t } from '@vscode/l10n';
import type { Cell, Grid } from '../../core/grid';
import { cellText } from '../../core/positions';
import { countUpTo } from '../../core/read/matrix';
import type { Steps } from '../../core/steps';
import { changesAt, type CellList } from '../../core/timeline/changes';
import { firstWrongWrite, type FirstWrong } from '../../core/timeline/difference';
import { entryAt } from '../../core/timeline/seeking';
import { valueIn } from '../../core/timeline/snapshots';
import type { CellHistory, Step, Timeline, Track } from '../../core/timeline/timeline';
import { excerpt, valueName } from '../../core/wording';
import { packGrid, type PackedGrid } from '../../packing';
import type { FramePlace, ShownHistory, WrongCells } from '../../protocol';
import type { KeyedTrack, Playhead } from '../sources/source';

const ENTRIES_PER_PAGE = 50;
const LONGEST_TEXT = 200;
const LONGEST_VALUE = 40;

/** The cells in which a track ends otherwise than expected. */
export interface Mismatch extends KeyedTrack {
  readonly timeline: Timeline;
  readonly cells: CellList;
  /** Whether what was expected is not known to be right. */
  readonly onlyDiffers: boolean;
}

const shifted = ({ row, column }: Cell, by: Cell | undefined, sign: 1 | -1): Cell => ({
  row: row + sign * (by?.row ?? 0),
  column: column + sign * (by?.column ?? 0),
});

/** As much of a step as the page can show. */
function shownStep({ title, line, reach, text, variables = [] }: Step): Step {
  return {
    title,
    line,
    reach,
    text: text === undefined ? undefined : excerpt(text.trim(), LONGEST_TEXT),
    variables: variables.map(({ name, value }) => ({
      name,
      value: { kind: value.kind, text: excerpt(value.text, LONGEST_VALUE) },
    })),
  };
}

function* packed<List extends CellList>(list: List): Steps<Omit<List, 'values'> & CellList<PackedGrid>> {
  return { ...list, values: yield* packGrid(list.values) };
}

/** Pages count back from the last value, which is the one that is most often wanted. */
function pageOf(
  { timeline, index, unit }: Playhead,
  track: Track,
  history: CellHistory,
): Omit<ShownHistory, 'grid' | keyof Cell> {
  const { count } = history;
  const current = entryAt(history, index);
  const end =
    count - Math.max(0, Math.floor((count - 1 - Math.max(0, current)) / ENTRIES_PER_PAGE)) * ENTRIES_PER_PAGE;
  const start = Math.max(0, end - ENTRIES_PER_PAGE);
  const entries = Array.from({ length: end - start }, (_, at) => {
    const { step, value, isFound: wasUnread = false } = history.at(start + at);
    // No line is known to have made what a debugger found at its first look.
    const isFound =
      wasUnread || (unit === 'stop' && start + at === 0 && (step === 0 || !track.gridAt(step - 1)));
    const about = timeline.stepAt(step);
    const text = excerpt(value.text, LONGEST_VALUE);
    return {
      ...shownStep(isFound ? { title: t('First seen: {0}', about.title ?? '') } : about),
      step,
      value: { kind: value.kind, text },
    };
  });
  const stepOf = (at: number): number | undefined =>
    at >= 0 && at < count ? history.at(at).step : undefined;
  const beyond = {
    first: stepOf(0),
    earlier: stepOf(start - 1),
    later: stepOf(end),
    last: stepOf(count - 1),
  };
  return { count, start, current, entries, beyond };
}

function describeFirst({ step, unwritten }: FirstWrong, count: number): string[] {
  if (step === undefined)
    return count > 1 ? [t('None of the {0} cells that differ was ever written.', count)] : [];
  const first = unwritten.first && cellText(unwritten.first);
  return [
    ...(count > 1 ? [t('Of {0} cells that differ, this was the first to be written so.', count)] : []),
    ...(first && unwritten.count === 1 ? [t('The one at {0} was never written.', first)] : []),
    ...(first && unwritten.count > 1
      ? [t('{0} were never written, the first at {1}.', unwritten.count, first)]
      : []),
  ];
}

/** What a person asks of the timeline that is shown: a cell's history, the order of writes, and where it went wrong. */
export class TimelineInquiry {
  showsOrder = false;
  mismatch: Mismatch | undefined;
  private opened: { readonly key: string; readonly place: Cell; readonly first?: FirstWrong } | undefined;
  private known: { readonly track: Track; readonly place: Cell; readonly history: CellHistory } | undefined;

  open({ key, origin }: Omit<KeyedTrack, 'track'>, cell: Cell, first?: FirstWrong): void {
    this.opened = { key, place: shifted(cell, origin, 1), first };
  }

  close(): void {
    this.opened = undefined;
  }

  /** Opens the history of the cell that went wrong first, and gives the step to go to. */
  *openFirstWrong(): Steps<number | undefined> {
    if (!this.mismatch) return undefined;
    const { mismatch } = this;
    const { track, timeline, cells } = mismatch;
    const first = yield* firstWrongWrite(track, timeline.count - 1, cells);
    this.open(mismatch, first.cell, first);
    return first.step ?? timeline.count - 1;
  }

  /** All that the page shows of a step, whatever the source. `grids` are the subject's. */
  *placeOf(playhead: Playhead, grids: readonly Grid[], isStep: boolean): Steps<FramePlace> {
    const { timeline, index, tracks, unit, note } = playhead;
    const step = shownStep(timeline.stepAt(index));
    const changes: FramePlace['changes'][number][] = [];
    const order: (Int32Array | null)[] = [];
    for (const [at, grid] of grids.entries()) {
      const { track, valuesAt } = tracks.at(at) ?? {};
      const changed = track && (yield* changesAt(track, index, grid, valuesAt));
      changes.push(changed ? yield* packed(changed) : null);
      if (this.showsOrder)
        order.push(track ? yield* playhead.orderOf?.(at) ?? track.lastWritesAt(index) : null);
    }
    return {
      ...step,
      index,
      count: timeline.count,
      unit,
      note,
      hasPasses: Boolean(timeline.passEnds?.length),
      changes,
      order: this.showsOrder ? order : undefined,
      history: yield* this.historyOf(playhead),
      wrong: isStep ? undefined : yield* this.wrongOn(playhead),
    };
  }

  private mismatchOn({ timeline }: Playhead, key: string | undefined): Mismatch | undefined {
    const { mismatch } = this;
    return mismatch?.timeline === timeline && mismatch.key === key ? mismatch : undefined;
  }

  private *wrongOn(playhead: Playhead): Steps<WrongCells | undefined> {
    const grid = playhead.tracks.findIndex((each) => this.mismatchOn(playhead, each?.key));
    if (!this.mismatch || grid < 0) return undefined;
    return { ...(yield* packed(this.mismatch.cells)), grid, onlyDiffers: this.mismatch.onlyDiffers };
  }

  private *historyOf(playhead: Playhead): Steps<ShownHistory | undefined> {
    const { opened, known } = this;
    const grid = playhead.tracks.findIndex((each) => each?.key === opened?.key);
    const keyed = playhead.tracks[grid];
    if (!opened || !keyed) return undefined;
    const { place, key, first } = opened;
    const { track, origin } = keyed;
    const cell = shifted(place, origin, -1);
    if (cell.row < 0 || cell.column < 0) return undefined;
    const history =
      known?.track === track && known.place === place ? known.history : yield* track.historyOf(cell);
    this.known = { track, place, history };
    const mismatch = this.mismatchOn(playhead, key);
    const note = mismatch && this.noteOn(mismatch, cell, history, first);
    return { grid, ...cell, ...pageOf(playhead, track, history), note };
  }

  private noteOn(
    { cells, onlyDiffers }: Mismatch,
    cell: Cell,
    history: CellHistory,
    first?: FirstWrong,
  ): string | undefined {
    const index = cell.row * cells.columns + cell.column;
    const at = countUpTo(cells.indexes, index) - 1;
    if (cell.column >= cells.columns || cells.indexes[at] !== index) return undefined;
    const value = valueName(valueIn(cells.values, 0, at).text);
    return [
      onlyDiffers ? t('The other one ends as {0}.', value) : t('It should end as {0}.', value),
      ...(history.count <= 1 ? [t('It was never written after it was made.')] : []),
      ...(first ? describeFirst(first, cells.indexes.length) : []),
    ].join(' ');
  }
}
