import { sizeText } from '../../../core/grid';
import type { Tint } from '../../../core/solvers/solution';
import type { Steps } from '../../../core/steps';
import { nameText } from '../../../core/wording';
import { unpackGrid } from '../../../packing';
import { MOST_OVERLAYS, type MatrixSubject, type OverlayLayer } from '../../../protocol';
import { mix } from '../../canvas/colour';
import { STANDS_OUT, type Picture } from '../../canvas/picture';
import type { Theme } from '../../canvas/theme';
import { withPicture, type Scene } from '../scene';
import type { Drawing } from './drawing';
import { pointsOf } from './points';
import { shadingOf } from './shading';

/** By slot. None is the blue of a cell that is on. */
const COLOURS: readonly Tint[] = ['region2', 'region3', 'region5', 'region6'];
/** Up to so many cells of an overlay show even where many share a pixel. */
const MOST_STANDING_OUT = 5000;

function drawnOn(picture: Picture, drawings: readonly Drawing[]): Picture {
  const fewestFirst = drawings.toSorted((a, b) => (a.legend.count ?? 0) - (b.legend.count ?? 0));
  return {
    ...picture,
    shade(row, column) {
      const [shade, top] = [picture.shade(row, column), fewestFirst.find((each) => each.covers(row, column))];
      if (!top) return shade;
      return (
        mix(shade % STANDS_OUT, top.colour, 0.7) +
        ((top.legend.count ?? 0) <= MOST_STANDING_OUT ? STANDS_OUT : 0)
      );
    },
    annotate(brush, camera, pointed) {
      const paint = (isGround: boolean): void => {
        for (const drawing of fewestFirst.toReversed().filter((each) => each.isGround === isGround))
          drawing.paint(brush, camera, camera.scale >= picture.nearScale);
      };
      paint(true);
      picture.annotate?.(brush, camera, pointed);
      paint(false);
    },
    describe: (cell) =>
      [picture.describe(cell), ...drawings.flatMap((each) => each.describe(cell) ?? [])].join(' · '),
  };
}

/** Whichever scene shows a grid, with overlays on it and on the others of its size. `main` is its index, unless an overlay
 * names its own, and then a mask lies on that alone. */
export function* withOverlays(
  scene: Scene,
  { grids, choices }: MatrixSubject,
  main: number,
  layers: readonly OverlayLayer[],
  theme: Theme,
): Steps<Scene> {
  const drawings: { on: number; isAlone: boolean; drawing: Drawing }[] = [];
  const legend = [...scene.legend];
  const remarks: string[] = [];
  for (const packed of layers) {
    const { on = main } = packed;
    const { grid } = grids[on];
    const slot = packed.slot % MOST_OVERLAYS;
    const name = nameText(packed.name);
    const layer = { ...packed, slot, name, grid: packed.grid && (yield* unpackGrid(packed.grid)) };
    const colour = theme[COLOURS[slot]];
    const drawing =
      layer.grid && layer.style.drawnAs === 'shading'
        ? shadingOf(grid, layer.grid, layer, colour)
        : yield* pointsOf(grid, choices, layer, colour);
    const said = layer.reason === undefined ? drawing.remarks : [layer.reason];
    drawings.push({ on, isAlone: packed.on !== undefined && drawing.isGround, drawing });
    legend.push({ ...drawing.legend, label: name });
    if (said.length > 0) remarks.push(`${name}: ${said.join(' ')}`);
  }
  const laid = grids.reduce((sofar, { grid }, index) => {
    const own = drawings.flatMap(({ on, isAlone, drawing }) =>
      (isAlone ? on === index : sizeText(grids[on].grid) === sizeText(grid)) ? drawing : [],
    );
    return own.length > 0 ? withPicture(sofar, index, (picture) => drawnOn(picture, own)) : sofar;
  }, scene);
  return { ...laid, legend, overlayRemarks: remarks };
}
