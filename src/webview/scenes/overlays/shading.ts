import { t } from '@vscode/l10n';
import { countOn, isOn } from '../../../core/board';
import { sizeText, type Grid } from '../../../core/grid';
import { maskOf } from '../../../core/overlay/mask';
import type { OverlayLayer } from '../../../protocol';
import type { Brush } from '../../canvas/brush';
import type { Colour } from '../../canvas/colour';
import { inset, whole, type Box } from '../../canvas/geometry';
import type { Drawing } from './drawing';

/** The corner says so without the colour. */
function paintShaded(brush: Brush, box: Box, fill: Colour): void {
  brush.faintly(0.35, () => brush.tile(box, fill));
  brush.corner(inset(box, 1), Math.max(4, box.height * 0.22), fill);
}

export function shadingOf(
  grid: Grid,
  value: Grid,
  { name, style }: OverlayLayer<Grid>,
  colour: Colour,
): Drawing {
  const mask = maskOf(value, style.unset);
  const size = style.isSwapped ? { rows: mask.columns, columns: mask.rows } : mask;
  const fits = sizeText(size) === sizeText(grid) || (grid.whole ?? value.whole) !== undefined;
  const fitsSwapped = !style.isSwapped && size.rows === grid.columns && size.columns === grid.rows;
  const covers = (row: number, column: number): boolean =>
    style.isSwapped ? isOn(mask, column, row) : isOn(mask, row, column);
  return {
    colour,
    isGround: true,
    covers,
    paint(brush, camera, isNear) {
      if (isNear)
        camera.eachCell(
          whole(grid),
          (box, row, column) => covers(row, column) && paintShaded(brush, box, colour),
        );
    },
    describe: ({ row, column }) => (covers(row, column) ? t('In {0}', name) : undefined),
    legend: { count: countOn(mask), swatch: (brush, box) => paintShaded(brush, box, colour) },
    remarks: [
      ...(fits ? [] : [t('It is {0}, and the grid is {1}.', sizeText(size), sizeText(grid))]),
      ...(!fits && fitsSwapped ? [t('All would fit with x and y swapped.')] : []),
      ...(style.unset === undefined ? [] : [t('Shaded where it is not {0}.', style.unset)]),
    ],
  };
}
