import { t } from '@vscode/l10n';
import { valueAt, type Grid } from '../../core/grid';
import { hasCell } from '../../core/ragged';
import { countUpTo } from '../../core/read/matrix';
import type { Steps } from '../../core/steps';
import type { FramePlace, Pictured } from '../../protocol';
import { inkOn, mix, type Colour } from '../canvas/colour';
import { whole } from '../canvas/geometry';
import type { Picture } from '../canvas/picture';
import type { Theme } from '../canvas/theme';
import { eachIndex } from '../slices';
import { rampSwatch } from './scale';
import { withPicture, type LegendEntry, type Scene } from './scene';
import { writerFor } from './writer';

// The order of writes: each cell in the colour of its last write, from the first of those to the last.

/** Samples of viridis, which runs from dark to light, so that the order shows without its hues. */
const RAMP: readonly Colour[] = [
  0x482878, 0x3e4a89, 0x31688e, 0x26828e, 0x1f9e89, 0x35b779, 0x6ece58, 0xb5de2b, 0xfde725,
];

function colourAt(share: number): Colour {
  const place = share * (RAMP.length - 1);
  const below = Math.min(RAMP.length - 2, Math.floor(place));
  return mix(RAMP[below], RAMP[below + 1], place - below);
}

/** By rank, so that a long pause between two writes takes none of the colours. */
function* fillsOf(grid: Grid, steps: Int32Array, { surface, background }: Theme): Steps<Uint32Array> {
  const sorted = steps.filter((step) => step >= 0).sort();
  const ranked = sorted.filter((step, at) => step !== sorted[at - 1]);
  const fills = new Uint32Array(grid.cells.length);
  yield* eachIndex(fills.length, (at) => {
    if (!hasCell(grid, Math.floor(at / grid.columns), at % grid.columns)) fills[at] = background;
    else if (steps[at] >= 0)
      fills[at] = colourAt((countUpTo(ranked, steps[at]) - 1) / Math.max(1, ranked.length - 1));
    else fills[at] = surface;
  });
  return fills;
}

function ordered(
  picture: Picture,
  grid: Grid,
  steps: Int32Array,
  fills: Uint32Array,
  unit: FramePlace['unit'],
): Picture {
  const write = writerFor(picture.lengths ?? { usual: 1, longest: 1 });
  const shade = (row: number, column: number): Colour => fills[row * grid.columns + column];
  const describe = (step: number): string => {
    if (!(step >= 0)) return unit === 'stop' ? t('No change seen') : t('Not written so far');
    return unit === 'statement'
      ? t('Last written at step {0}', step + 1)
      : t('Last changed in frame {0}', step + 1);
  };
  return {
    ...picture,
    shade,
    paint(brush, camera) {
      const { surface, muted } = brush.theme;
      camera.eachCell(whole(grid), (box, row, column) => {
        if (!hasCell(grid, row, column)) return;
        const fill = shade(row, column);
        brush.tile(box, fill);
        write(brush, box, valueAt(grid, row, column).text, fill === surface ? muted : inkOn(fill));
      });
    },
    describe: (cell) =>
      `${picture.describe(cell)} · ${describe(steps[cell.row * grid.columns + cell.column])}`,
  };
}

/** It takes the place of the plain grid's colours. A grid that nothing has written keeps its own. */
export function* withOrder(
  plain: Scene,
  grids: readonly Pictured[],
  { order = [], unit }: FramePlace,
  theme: Theme,
): Steps<Scene> {
  let scene = plain;
  for (const [index, steps] of order.entries()) {
    if (!steps?.some((step) => step >= 0) && grids.length > 1) continue;
    const { grid } = grids[index];
    const own = steps ?? new Int32Array();
    const fills = yield* fillsOf(grid, own, theme);
    scene = withPicture(scene, index, (picture) => ordered(picture, grid, own, fills, unit));
  }
  const legend: LegendEntry[] = [
    { from: t('First write'), label: t('last'), swatch: rampSwatch(0, 1, colourAt) },
    {
      label: unit === 'stop' ? t('No change seen') : t('Not written'),
      swatch: (brush, box) => brush.rectangle(box, { fill: theme.surface, stroke: theme.line, radius: 3 }),
    },
  ];
  return { ...scene, legend };
}
