import { isOn } from '../../core/board';
import { valueAt, type Cell, type Grid } from '../../core/grid';
import { openSides, type Sign, type Solution } from '../../core/solvers/solution';
import { accountOf, type Solver } from '../../core/solvers/solver';
import type { Steps } from '../../core/steps';
import type { Pictured } from '../../protocol';
import type { Brush } from '../canvas/brush';
import type { Camera } from '../canvas/camera';
import { TEXT_SCALE } from '../canvas/cellText';
import { inkOn } from '../canvas/colour';
import { intersection, whole } from '../canvas/geometry';
import type { Picture } from '../canvas/picture';
import type { Theme } from '../canvas/theme';
import { fillOf, labelInk, occupiedFill, paintMarked, paintOutline, rampFill } from './markCells';
import { lineSwatch, paintRoute, routeOf } from './paths';
import { paintRings } from './rings';
import { rampSwatch } from './scale';
import type { Exhibit, LegendEntry, Scene } from './scene';
import { describeExplained, exhibitOf } from './values';
import { textLengthsOf, writerFor } from './writer';

/** An outline still tells pieces apart in cells too small for text. */
const OUTLINED_SCALE = 8;

function paintPiece(
  brush: Brush,
  camera: Camera,
  grid: Grid,
  includes: (row: number, column: number) => boolean,
): void {
  camera.eachCell(whole(grid), (box, row, column) => {
    if (!includes(row, column)) return;
    const open = openSides(row, column, includes);
    paintOutline(brush, box, open, brush.theme.foreground, camera.scale >= 20 ? 2.5 : 1.5);
  });
}

/** What is drawn over the cells: the solution's own path and landmarks, and what explains the pointed cell. */
function annotationOf(grid: Grid, solution: Solution, index: number): Picture['annotate'] {
  const [own, landmarks] = [solution.path?.(), solution.landmarks?.() ?? []];
  let last: (Cell & { path?: Uint32Array }) | undefined;
  return (brush, camera, pointed) => {
    const { theme } = brush;
    const explanation = pointed && solution.explain(index, pointed.row, pointed.column);
    if (last?.row !== pointed?.row || last?.column !== pointed?.column)
      last = pointed && { ...pointed, path: explanation?.path?.() };
    if (last?.path) paintRoute(brush, camera, routeOf(grid, last.path), theme.foreground);
    // It goes on top, so that it stays whole where the two run together.
    if (own) paintRoute(brush, camera, routeOf(grid, own), theme.secondary);
    if (explanation?.includes && camera.scale >= OUTLINED_SCALE)
      paintPiece(brush, camera, grid, explanation.includes);
    const area = explanation && intersection(explanation.area, whole(grid));
    if (area && area.rows * area.columns < grid.cells.length)
      brush.rectangle(camera.box(area), { stroke: theme.foreground, radius: 4 });
    paintRings(
      brush,
      camera,
      landmarks.map((landmark) => ({ ...landmark, colour: theme[landmark.tone] })),
    );
  };
}

function* markedPicture(grid: Grid, solution: Solution, index: number, theme: Theme): Steps<Picture> {
  const board = solution.boards?.[index];
  const own = yield* textLengthsOf([grid]);
  const labelled = solution.labelLength ?? 1;
  const lengths = { usual: Math.max(own.usual, labelled), longest: Math.max(own.longest, labelled) };
  const write = writerFor(lengths);
  const occupied = occupiedFill(theme);
  const plainAt = (row: number, column: number): number =>
    board && isOn(board, row, column) ? occupied : theme.surface;
  const hasOutlines = solution.labelLength === undefined;
  return {
    size: grid,
    nearScale: hasOutlines ? OUTLINED_SCALE : TEXT_SCALE,
    lengths,
    shade: (row, column) => fillOf(theme, solution.mark(index, row, column), plainAt(row, column), true),
    paint(brush, camera) {
      camera.eachCell(whole(grid), (box, row, column) => {
        const mark = solution.mark(index, row, column);
        const fill = fillOf(theme, mark, plainAt(row, column));
        paintMarked(brush, box, mark, fill);
        if (camera.scale < TEXT_SCALE) return;
        if (mark?.label) write(brush, box, mark.label, labelInk(theme, mark, fill), true);
        else
          write(
            brush,
            box,
            valueAt(grid, row, column).text,
            fill === theme.surface ? theme.muted : inkOn(fill),
          );
      });
    },
    annotate: annotationOf(grid, solution, index),
    describe: (cell) => describeExplained(grid, cell, solution.explain(index, cell.row, cell.column)),
  };
}

function entryOf({ label, from, mark, count, path }: Sign, theme: Theme): LegendEntry {
  if (path) return { label, swatch: lineSwatch(path === 'own' ? theme.secondary : theme.foreground) };
  if (from !== undefined) return { label, from, swatch: rampSwatch(0, 1, (share) => rampFill(theme, share)) };
  const fill = fillOf(theme, mark, occupiedFill(theme));
  return { label, count, swatch: (brush, box) => paintMarked(brush, box, mark, fill) };
}

/** Any solver's result, drawn from its marks alone. */
export function* marksScene(
  solver: Solver,
  solution: Solution,
  grids: readonly Pictured[],
  theme: Theme,
): Steps<Scene> {
  const exhibits: Exhibit[] = [];
  for (const [index, { grid }] of grids.entries()) {
    const picture = yield* markedPicture(grid, solution, index, theme);
    exhibits.push(exhibitOf(grids, index, picture, solver.roles?.[index].label()));
  }
  const { summary, particulars, chosen } = accountOf(solver, solution, {});
  const remarks = [particulars, chosen].map((phrases) => phrases.join(' · ')).filter(Boolean);
  const legend = solution.legend?.().map((sign) => entryOf(sign, theme)) ?? [];
  return { summary, remarks: () => remarks, exhibits, legend };
}
