import { t } from '@vscode/l10n';
import { isOn, type Board } from '../../../core/board';
import type { Cell, Grid } from '../../../core/grid';
import type { Brush } from '../../canvas/brush';
import { BLACK, inkOn, mix, type Colour } from '../../canvas/colour';
import { inset, middle, whole, type Box } from '../../canvas/geometry';
import type { Picture } from '../../canvas/picture';
import type { Theme } from '../../canvas/theme';
import type { LegendEntry } from '../scene';
import { describeValue } from '../values';

export const PIECE_SCALE = 9;

export const brass = (theme: Theme): Colour => (theme.dark ? 0xe5b94e : 0xd49a12);
export const steel = (theme: Theme): Colour => (theme.dark ? 0x566070 : 0xaab4c3);
const hollow = (theme: Theme): Colour => mix(theme.background, BLACK, theme.dark ? 0.4 : 0.03);
const keyEdge = (theme: Theme): Colour => (theme.dark ? brass(theme) : 0x9a6c00);

export function paintLockCell(brush: Brush, box: Box, isBump: boolean): void {
  const { theme } = brush;
  brush.tile(box, isBump ? steel(theme) : hollow(theme), isBump ? {} : { stroke: theme.line });
}

export function paintKeyBump(brush: Brush, box: Box): void {
  const { theme } = brush;
  brush.disc(middle(box), box.width * 0.32, { fill: brass(theme), stroke: keyEdge(theme) });
}

function paintMarkedBump(brush: Brush, box: Box, fill: Colour, glyph: 'tick' | 'cross'): void {
  const width = Math.max(1, box.width * 0.05);
  brush.disc(middle(box), box.width * 0.34, { fill, stroke: brass(brush.theme), width });
  brush.glyph(glyph, middle(box), box.width * (glyph === 'tick' ? 0.15 : 0.125), inkOn(fill));
}

export const paintFilled = (brush: Brush, box: Box): void =>
  paintMarkedBump(brush, box, brush.theme.good, 'tick');

export const paintCollision = (brush: Brush, box: Box): void =>
  paintMarkedBump(brush, box, brush.theme.bad, 'cross');

export function paintOpen(brush: Brush, box: Box): void {
  const width = Math.max(1, box.width * 0.04);
  brush.disc(middle(box), box.width * 0.3, { stroke: brush.theme.primary, width, dashed: box.width > 15 });
}

/** The key's plate, unturned. Its top-left corner is marked, so that a turn can be followed. */
export function paintPlate(brush: Brush, plate: Box, scale: number): void {
  const { theme } = brush;
  const radius = Math.min(6, scale / 8);
  brush.faintly(0.16, () => brush.rectangle(plate, { fill: brass(theme), radius }));
  brush.rectangle(plate, { stroke: keyEdge(theme), width: scale > 30 ? 2 : 1.5, radius });
  brush.corner(inset(plate, 1), Math.max(6, scale * 0.28), keyEdge(theme));
}

function describeKeyCell(isBump: boolean): string {
  return isBump ? t('Bump of the key') : t('Gap in the key');
}

export function keyPicture(grid: Grid, key: Board, theme: Theme): Picture {
  const shades = [mix(theme.background, brass(theme), 0.16), brass(theme)];
  return {
    size: key,
    nearScale: PIECE_SCALE,
    shade: (row, column) => shades[key.bits[row * key.columns + column]],
    paint(brush, camera) {
      paintPlate(brush, camera.box(whole(key)), camera.scale);
      camera.eachCell(whole(key), (box, row, column) => {
        if (isOn(key, row, column)) paintKeyBump(brush, box);
        else brush.disc(middle(box), Math.max(1, box.width * 0.04), { fill: keyEdge(theme) });
      });
    },
    describe: (cell) => `${describeValue(grid, cell)} · ${describeKeyCell(isOn(key, cell.row, cell.column))}`,
  };
}

export function lockPicture(grid: Grid, lock: Board, theme: Theme): Picture {
  const shades = [hollow(theme), steel(theme)];
  const name = ({ row, column }: Cell): string =>
    isOn(lock, row, column) ? t('Bump of the lock') : t('Hole in the lock');
  return {
    size: lock,
    nearScale: PIECE_SCALE,
    shade: (row, column) => shades[lock.bits[row * lock.columns + column]],
    paint(brush, camera) {
      camera.eachCell(whole(lock), (box, row, column) => paintLockCell(brush, box, isOn(lock, row, column)));
    },
    describe: (cell) => `${describeValue(grid, cell)} · ${name(cell)}`,
  };
}

export function lockLegend(): LegendEntry[] {
  const large = (paint: (brush: Brush, box: Box) => void) => (brush: Brush, box: Box) =>
    paint(brush, inset(box, -3));
  return [
    { label: t('Bump of the lock'), swatch: (brush, box) => paintLockCell(brush, box, true) },
    { label: t('Bump of the key'), swatch: large(paintKeyBump) },
    { label: t('Filled hole'), swatch: large(paintFilled) },
    { label: t('Open hole'), swatch: large(paintOpen) },
    { label: t('Collision'), swatch: large(paintCollision) },
  ];
}
