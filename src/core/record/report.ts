import { toRows } from '../grid';
import { isResult } from './heap';
import type { RecordedTrack, Recording } from './recording';

/** A grid of a run, as Run My Code resolves to it. A cell that is absent is `''`. */
export interface Recorded {
  readonly name: string;
  readonly first: string[][];
  readonly writes: { row: number; column: number; value: string; line: number }[];
}

function recordedOf(track: RecordedTrack, recording: Recording): Recorded {
  const { name, log, firstStep } = track;
  const { size, firstCount, count } = log;
  // A list's row is as long as it was. The cells of a dictionary or a set may be anywhere.
  const isKeyed = track.gridAt(firstStep)?.labels !== undefined;
  const first = toRows({ ...size, columns: isKeyed ? size.columns : 0 }, () => '');
  const codes = new Float64Array(size.rows * size.columns).fill(log.codeOf(-1));
  const writes: Recorded['writes'] = [];
  for (let index = 0; index < count; index++) {
    const { row, column, value, step } = log.at(index);
    const cell = row * size.columns + column;
    if (index < firstCount) first[row][column] = value.text;
    else if (codes[cell] !== log.codeOf(index))
      writes.push({ row, column, value: value.text, line: recording.stepAt(step).line ?? 0 });
    codes[cell] = log.codeOf(index);
  }
  return { name, first, writes };
}

/** The variables that are grids, sets of places among them. */
export function recordedGrids(recording: Recording): Recorded[] {
  return recording.tracks
    .filter((track) => (track.kind === 'grid' && !isResult(track)) || track.overlay?.container === 'set')
    .map((track) => recordedOf(track, recording));
}
