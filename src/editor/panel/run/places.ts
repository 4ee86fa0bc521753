import { originOf } from '../../../core/debug/earlier';
import { gridOf, holds, valueOfScalar, type Grid } from '../../../core/grid';
import type { RecordedTrack } from '../../../core/record/recording';
import type { OverlayLayer } from '../../../protocol';

/** More places are sent as a mask, which costs the page far less than as many points. */
const MOST_DOTS = 2000;
const OFF_AND_ON = [0, 1].map(valueOfScalar);

/** A track of places at one step, as it lies on a grid: a set shades its cells, and a queue or a list dots them. */
export function laidOn(
  grid: Grid,
  track: RecordedTrack,
  step: number,
): Pick<OverlayLayer<Grid>, 'grid' | 'style'> {
  const style = { isSwapped: false, countsFromOne: false };
  const places = track.gridAt(step);
  const { rows, columns } = grid;
  const cells = new Uint8Array(rows * columns);
  const dots: number[][] = [];
  if (places) {
    const down = originOf(places).row - originOf(grid).row;
    const across = originOf(places).column - originOf(grid).column;
    const absent = places.values.findIndex(({ kind }) => kind === 'absent');
    for (let at = 0; at < places.cells.length; at++) {
      if (places.cells[at] === absent) continue;
      const row = Math.floor(at / places.columns) + down;
      const column = (at % places.columns) + across;
      if (!holds(grid, row, column)) continue;
      cells[row * columns + column] = 1;
      if (dots.length <= MOST_DOTS) dots.push([row, column]);
    }
  }
  if (track.overlay?.container === 'set' || dots.length > MOST_DOTS)
    return { grid: { rows, columns, cells, values: OFF_AND_ON }, style: { ...style, drawnAs: 'shading' } };
  return { grid: dots.length > 0 ? gridOf(dots) : undefined, style: { ...style, drawnAs: 'dots' } };
}
