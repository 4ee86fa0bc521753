import { t } from '@vscode/l10n';
import { sizeText, valueAt, type Cell, type Grid } from '../../core/grid';
import { positionOf } from '../../core/positions';
import type { Explanation } from '../../core/solvers/solution';
import { excerpt, nameText } from '../../core/wording';
import type { Pictured } from '../../protocol';
import type { Picture } from '../canvas/picture';
import { nameOf } from './palette';
import type { Exhibit } from './scene';

const MOST_LENGTHS_LISTED = 12;

/** A cell by its labels, or else its indexes, and then what is to be said of it. */
export function describeAt({ labels }: Grid, { row, column }: Cell, said: string): string {
  const on = (axis: readonly string[] | undefined, index: number): string =>
    axis?.[index]?.trim() ? excerpt(axis[index]) : String(positionOf(index));
  return t('Row {0}, column {1}: {2}', on(labels?.rows, row), on(labels?.columns, column), said);
}

export function describeValue(grid: Grid, cell: Cell): string {
  const value = valueAt(grid, cell.row, cell.column);
  return describeAt(grid, cell, value.kind === 'absent' ? t('no cell') : nameOf(value, 80));
}

/** A grid's size, or the lengths of its rows where they differ. */
export function shapeText(grid: Grid): string {
  const { rows, columns, lengths } = grid;
  if (!lengths) return sizeText(grid);
  if (rows <= MOST_LENGTHS_LISTED) return t('{0} rows of lengths {1}', rows, lengths.join(', '));
  const shortest = lengths.reduce((least, length) => Math.min(least, length));
  return t('{0} rows of lengths {1}', rows, t('{0} to {1}', shortest, columns));
}

export function describeExplained(grid: Grid, cell: Cell, { headline, detail }: Explanation): string {
  return [describeValue(grid, cell), headline, ...(detail ? [detail] : [])].join(' · ');
}

/** One of the subject's grids, under its name or under the part that it plays. */
export function exhibitOf(
  grids: readonly Pictured[],
  grid: number,
  picture: Picture,
  role?: string,
): Exhibit {
  const name = nameText(grids[grid].name);
  const size = shapeText(grids[grid].grid);
  const caption = role ?? name;
  const detail = name && name.toLowerCase() !== caption.toLowerCase() ? `${name} · ${size}` : size;
  return { id: `grid${grid}`, caption, detail, picture, grid, labels: grids[grid].grid.labels };
}
