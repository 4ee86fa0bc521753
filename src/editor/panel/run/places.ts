import { originOf } from '../../../core/debug/earlier';
import { cellOf, gridOf, holds, placeOfCell, valueOfScalar, type Cell, type Grid } from '../../../core/grid';
import type { RecordedTrack } from '../../../core/record/recording';
import type { Steps } from '../../../core/steps';
import type { OverlayLayer } from '../../../protocol';

/** More places are sent as a mask, which costs the page far less than as many points. */
const MOST_DOTS = 2000;
const OFF_AND_ON = [0, 1].map(valueOfScalar);

/** Visits the places of a track that lie on a grid, with their index there and in the track's own grid. */
function eachPlace(grid: Grid, places: Grid | undefined, visit: (index: number, own: number) => void): void {
  if (!places) return;
  const down = originOf(places).row - originOf(grid).row;
  const across = originOf(places).column - originOf(grid).column;
  const absent = places.values.findIndex(({ kind }) => kind === 'absent');
  for (let own = 0; own < places.cells.length; own++) {
    if (places.cells[own] === absent) continue;
    const row = Math.floor(own / places.columns) + down;
    const column = (own % places.columns) + across;
    if (holds(grid, row, column)) visit(row * grid.columns + column, own);
  }
}

/** A track of places at one step, as it lies on a grid: a set shades its cells, and a queue or a list dots them. */
export function laidOn(
  grid: Grid,
  track: RecordedTrack,
  step: number,
): Pick<OverlayLayer<Grid>, 'grid' | 'style'> {
  const style = { isSwapped: false, countsFromOne: false };
  const { rows, columns } = grid;
  const cells = new Uint8Array(rows * columns);
  const dots: Cell[] = [];
  eachPlace(grid, track.gridAt(step), (index) => {
    cells[index] = 1;
    if (dots.length <= MOST_DOTS) dots.push(placeOfCell(grid, cellOf(grid, index)));
  });
  if (track.overlay?.container === 'set' || dots.length > MOST_DOTS)
    return { grid: { rows, columns, cells, values: OFF_AND_ON }, style: { ...style, drawnAs: 'shading' } };
  const list = dots.length > 0 ? gridOf(dots.map(({ row, column }) => [row, column])) : undefined;
  return { grid: list, style: { ...style, drawnAs: 'dots' } };
}

/** For each cell of a grid, the step at which it joined a track of places, or -1. */
export function* orderOn(grid: Grid, track: RecordedTrack, step: number): Steps<Int32Array> {
  const own = yield* track.lastWritesAt(step);
  const steps = new Int32Array(grid.rows * grid.columns).fill(-1);
  eachPlace(grid, track.gridAt(step), (index, at) => (steps[index] = Math.max(own[at], track.firstStep)));
  return steps;
}
