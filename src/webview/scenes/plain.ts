import { t } from '@vscode/l10n';
import { valueAt, type Grid } from '../../core/grid';
import { hasCell } from '../../core/ragged';
import { onValues } from '../../core/solvers/onOff';
import type { Choices } from '../../core/solvers/parameter';
import type { Steps } from '../../core/steps';
import type { Pictured } from '../../protocol';
import { TEXT_SCALE, type TextLengths } from '../canvas/cellText';
import { inkOn } from '../canvas/colour';
import { middle, whole } from '../canvas/geometry';
import type { Picture } from '../canvas/picture';
import type { Theme } from '../canvas/theme';
import { paletteOf, type Palette } from './palette';
import { paintApart } from './scale';
import type { Exhibit, LegendEntry, Scene } from './scene';
import { describeValue, exhibitOf, shapeText } from './values';
import { textLengthsOf, writerFor } from './writer';

/** Of the dot at a place that has no cell, by which the eye follows a row or a column. */
const VACANT_RADIUS = 1.5;

function plainPicture(grid: Grid, { fills, apart }: Palette, lengths: TextLengths): Picture {
  const write = writerFor(lengths);
  const shade = (row: number, column: number): number => fills[grid.cells[row * grid.columns + column]];
  return {
    size: grid,
    nearScale: TEXT_SCALE,
    lengths,
    shade,
    // A place that is no key can be pointed at, and the arrow keys go through it.
    has: ({ row, column }) => grid.labels !== undefined || hasCell(grid, row, column),
    paint(brush, camera) {
      const { surface, muted, line } = brush.theme;
      camera.eachCell(whole(grid), (box, row, column) => {
        if (!hasCell(grid, row, column)) {
          if (grid.labels) brush.disc(middle(box), VACANT_RADIUS, { fill: line });
          return;
        }
        const fill = shade(row, column);
        if (apart?.has(fill)) paintApart(brush, box, fill);
        else brush.tile(box, fill);
        write(brush, box, valueAt(grid, row, column).text, fill === surface ? muted : inkOn(fill));
      });
    },
    describe: (cell) => describeValue(grid, cell),
  };
}

export function* plainScene(
  pictured: readonly Pictured[],
  theme: Theme,
  choices: Choices = {},
  symbolHues?: Map<string, number>,
): Steps<Scene> {
  const grids = pictured.map(({ grid }) => grid);
  const exhibits: Exhibit[] = [];
  const legend: LegendEntry[] = [];
  for (const [index, on] of onValues(grids, choices).entries()) {
    const palette = yield* paletteOf(grids[index], theme, on, symbolHues);
    const lengths = yield* textLengthsOf([grids[index]]);
    const exhibit = exhibitOf(pictured, index, plainPicture(grids[index], palette, lengths));
    exhibits.push(exhibit);
    const heading = grids.length > 1 ? exhibit.caption : undefined;
    legend.push(...palette.legend.map((entry, at) => (at === 0 ? { ...entry, heading } : entry)));
  }
  const [first, second] = grids.map(shapeText);
  const alone = grids[0].lengths ? first : t('{0} matrix', first);
  return {
    summary:
      [alone, t('{0} and {1} matrices', first, second)].at(grids.length - 1) ??
      t('{0} matrices', grids.length),
    exhibits,
    legend,
  };
}
