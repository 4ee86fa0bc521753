import { t } from '@vscode/l10n';
import type { Comparison } from '../../core/compare';
import { cellOf, holds, valueAt, type Cell, type Grid } from '../../core/grid';
import { hasCell } from '../../core/ragged';
import type { Steps } from '../../core/steps';
import type { Brush } from '../canvas/brush';
import { TEXT_SCALE } from '../canvas/cellText';
import { mix, type Colour } from '../canvas/colour';
import { visibleBox } from '../canvas/frame';
import { inset, union, whole, type Box } from '../canvas/geometry';
import { STANDS_OUT, type Picture } from '../canvas/picture';
import type { Theme } from '../canvas/theme';
import { eachIndex } from '../slices';
import { isEmpty, nameOf } from './palette';
import type { LegendEntry } from './scene';
import { describeAt } from './values';
import { shownLengthOf, textLengthsOf, writerFor } from './writer';

/** More rings than this would hide the picture. */
const MOST_RINGS = 200;

function paintDiffering(brush: Brush, box: Box, colour: Colour): void {
  const width = box.height >= 28 ? 2 : 1;
  brush.tile(box, mix(brush.theme.background, colour, 0.22), { stroke: colour, width });
  brush.corner(inset(box, width), Math.max(4, box.height * 0.22), colour);
}

function paintUnmatched(brush: Brush, box: Box): void {
  brush.tile(box, brush.theme.background, { stroke: brush.theme.muted, dashed: true });
}

/** The expected and the actual grid, on one footing, with the cells that differ marked in both. */
export function* differencePictures(
  grids: readonly Grid[],
  { shared, differences, differs }: Comparison,
  theme: Theme,
  sides: (expected: string, actual: string) => string,
): Steps<Picture[]> {
  const differsAt = (row: number, column: number): boolean =>
    holds(shared, row, column) && differs[row * shared.columns + column] === 1;
  const lengths = yield* textLengthsOf(grids);
  const write = writerFor(lengths);
  const lengthAt = ({ row, column }: Cell): number =>
    Math.max(
      ...grids.map((grid) => (holds(grid, row, column) ? shownLengthOf(valueAt(grid, row, column).text) : 0)),
    );
  // Equal cells keep just enough shade to show the pattern, and leave colour to the differences.
  const occupied = mix(theme.surface, theme.foreground, 0.1);
  const fills = grids.map(({ values }) => new Uint32Array(values.length));
  for (const [side, { values }] of grids.entries())
    yield* eachIndex(
      values.length,
      (at) => (fills[side][at] = isEmpty(values[at]) ? theme.surface : occupied),
    );
  const describe = (own: Grid, { row, column }: Cell): string => {
    const [expected, actual] = grids.map((grid) =>
      hasCell(grid, row, column) ? nameOf(valueAt(grid, row, column), 80) : t('no cell'),
    );
    const same = holds(shared, row, column) && !differsAt(row, column);
    const place = describeAt(own, { row, column }, sides(expected, actual));
    return `${place} · ${same ? t('Equal') : t('Different')}`;
  };
  return grids.map((grid, side): Picture => {
    const colour = side === 0 ? theme.good : theme.bad;
    const quiet = fills[side];
    const fillAt = (row: number, column: number): Colour => quiet[grid.cells[row * grid.columns + column]];
    return {
      size: grid,
      bounds: union(whole(grids[0]), whole(grids[1])),
      nearScale: TEXT_SCALE,
      lengths,
      lengthAt,
      // A cell that only one side has is a difference to step to, on both.
      has: ({ row, column }) => hasCell(grid, row, column) || differsAt(row, column),
      shade(row, column) {
        if (!hasCell(grid, row, column)) return theme.background;
        if (!holds(shared, row, column)) return theme.line;
        return differsAt(row, column) ? colour + STANDS_OUT : fillAt(row, column);
      },
      paint(brush, camera) {
        camera.eachCell(whole(grid), (box, row, column) => {
          if (!hasCell(grid, row, column)) return;
          const marked = differsAt(row, column);
          if (marked) paintDiffering(brush, box, colour);
          else if (holds(shared, row, column)) brush.tile(box, fillAt(row, column));
          else paintUnmatched(brush, box);
          write(brush, box, valueAt(grid, row, column).text, theme.foreground, marked);
        });
      },
      annotate(brush, camera) {
        if (camera.scale >= TEXT_SCALE || differences.length > MOST_RINGS) return;
        for (const index of differences) {
          const box = inset(visibleBox(camera, cellOf(shared, index)), -1);
          brush.rectangle(box, { stroke: colour, width: 1.5, radius: 2 });
        }
      },
      describe: (cell) => describe(grid, cell),
    };
  });
}

export function differenceLegend(
  comparison: Comparison,
  expected: string | undefined,
  actual: string,
): LegendEntry[] {
  const differing: LegendEntry[] = [
    { label: actual, swatch: (brush, box) => paintDiffering(brush, box, brush.theme.bad) },
  ];
  if (expected !== undefined)
    differing.unshift({
      label: expected,
      swatch: (brush, box) => paintDiffering(brush, box, brush.theme.good),
    });
  return [
    ...(comparison.differences.length > 0 ? differing : []),
    ...(comparison.sameSize ? [] : [{ label: t('Only on one side'), swatch: paintUnmatched }]),
  ];
}
