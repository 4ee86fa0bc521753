import { countUpTo } from '../read/matrix';
import { countAtMost } from './column';
import type { CellHistory, Timeline, Track } from './timeline';

export const STRIDES = ['step', 'write', 'pass'] as const;
export type Stride = (typeof STRIDES)[number];

/** The index of the value that a cell has at a step, or -1 before its first. */
export function entryAt(history: CellHistory, step: number): number {
  return countAtMost(history.count, (index) => history.at(index).step, step) - 1;
}

/** The step that lies so many strides on, or back. Past the last write or pass is the end, and before the first the start. */
export function strideFrom(
  timeline: Timeline,
  tracks: readonly Track[],
  start: number,
  by: Stride,
  count: number,
): number {
  const { passEnds = [] } = timeline;
  const direction = count < 0 ? -1 : 1;
  const edge = direction < 0 ? 0 : timeline.count - 1;
  const candidatesFrom = (step: number): number[] => {
    if (by === 'write') return tracks.flatMap((track) => track.nextWrite(step, direction) ?? []);
    const passed = countUpTo(passEnds, direction < 0 ? step - 1 : step);
    const index = direction < 0 ? passed - 1 : passed;
    return index >= 0 && index < passEnds.length ? [passEnds[index]] : [];
  };
  if (by === 'step') return Math.max(0, Math.min(timeline.count - 1, start + count));
  let step = start;
  for (let left = Math.abs(count); left > 0 && step !== edge; left--)
    step = (direction < 0 ? Math.max : Math.min)(edge, ...candidatesFrom(step));
  return step;
}
