import { ABSENT, type Grid } from '../../../core/grid';
import type { RecordedTrack } from '../../../core/record/recording';
import { numberGridAt, type NumberGrid } from '../../../core/timeline/numbers';
import type { Track } from '../../../core/timeline/timeline';
import type { Keyed } from '../../sources/picking';
import type { KeyedTrack } from '../../sources/source';

/** A grid that ends with more cells and more values than these is sent as numbers. */
const MOST_SPELLED_CELLS = 10_000;
const MOST_SPELLED_VALUES = 256;

/** It keeps the place of a track that has no cells at some step. */
export const BLANK: Grid = {
  rows: 1,
  columns: 1,
  cells: new Uint8Array(1),
  values: [ABSENT],
  lengths: new Uint32Array(1),
};

/** One of a run's grids, at one step. */
export interface Lane extends Keyed, KeyedTrack {
  readonly recorded: RecordedTrack;
  readonly numbers?: NumberGrid;
}

/** The size that each track ends with, if it then has many values. */
const denseSizes = new WeakMap<Track, Pick<Grid, 'rows' | 'columns'> | undefined>();

function numbersOf(track: RecordedTrack, step: number): NumberGrid | undefined {
  if (!denseSizes.has(track)) {
    const last = track.gridAt(track.log.at(track.log.count - 1).step);
    const isDense =
      last &&
      !last.labels &&
      last.cells.length > MOST_SPELLED_CELLS &&
      last.values.length > MOST_SPELLED_VALUES;
    const isWhole =
      last && (track.wholeSize ?? last.cells.length === track.log.size.rows * track.log.size.columns);
    denseSizes.set(track, isDense && isWhole ? { rows: last.rows, columns: last.columns } : undefined);
  }
  const size = denseSizes.get(track);
  return size && numberGridAt(track.log, step, size);
}

/** `track` is `recorded`, or that folded. */
export function laneAt(step: number, key: string, name: string, recorded: RecordedTrack, track: Track): Lane {
  const whole = (): Grid => track.gridAt(step) ?? BLANK;
  if (track !== recorded) return { key, recorded, track, operand: { name, grid: whole() } };
  const { log } = recorded;
  const valuesAt: Lane['valuesAt'] = (at) => {
    const latest = log.latestAfter(log.countUpTo(at));
    return (row, column) => {
      const write = latest[row * log.size.columns + column];
      return write < 0 ? ABSENT : log.at(write).value;
    };
  };
  const numbers = numbersOf(recorded, step);
  // Only a solver or a command needs the cells of such a grid spelled.
  const grid = numbers && {
    rows: numbers.others.rows,
    columns: numbers.others.columns,
    get cells() {
      return whole().cells;
    },
    get values() {
      return whole().values;
    },
  };
  return { key, recorded, track, valuesAt, numbers, operand: { name, grid: grid ?? whole() } };
}
