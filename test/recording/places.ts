import { gridOf } from '../../src/core/grid';
import { ABSENT_CODE } from '../../src/core/timeline/codes';

/** A row and a column for each place of a set or a queue, in the order in which they were added. Undefined while it is empty. */
export function placesAt(track, step: number) {
  const { log } = track;
  const present = log.latestAfter(log.countUpTo(step)).filter((index) => log.codeOf(index) !== ABSENT_CODE);
  const places = Array.from(present.sort(), (index) => log.at(index));
  if (places.length === 0) return undefined;
  const { rows, columns } = track.gridAt(step).labels;
  return gridOf(places.map(({ row, column }) => [Number(rows[row]), Number(columns[column])]));
}
