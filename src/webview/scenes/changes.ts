import { t } from '@vscode/l10n';
import { compareInSteps, type Comparison } from '../../core/compare';
import { cellOf, holds, sizeText, valueAt, type Cell, type Grid } from '../../core/grid';
import { hasCell } from '../../core/ragged';
import type { Steps } from '../../core/steps';
import { excerpt } from '../../core/wording';
import { unpackGridLazily } from '../../packing';
import type { FramePlace, Pictured } from '../../protocol';
import type { Brush } from '../canvas/brush';
import { mix } from '../canvas/colour';
import { visibleBox } from '../canvas/frame';
import { inset, whole, type Box } from '../canvas/geometry';
import { STANDS_OUT, type Picture } from '../canvas/picture';
import type { Theme } from '../canvas/theme';
import { nameOf } from './palette';
import type { Scene } from './scene';

// What changed since the frame before, marked on whichever scene shows the frame.

/** More rings than this would hide the picture. */
const MOST_RINGS = 200;

function paintChanged(brush: Brush, cell: Box): void {
  const { background, secondary } = brush.theme;
  const [box, width] = [inset(cell, 1), cell.height >= 28 ? 2 : 1];
  // The inner line keeps the mark apart from a cell of its own colour.
  brush.rectangle(box, { stroke: background, width: width + 1, radius: 2 });
  brush.rectangle(box, { stroke: secondary, width, radius: 2 });
  brush.corner(inset(box, width), Math.max(4, box.height * 0.2), secondary);
}

function marked(picture: Picture, grid: Grid, before: Grid, comparison: Comparison, theme: Theme): Picture {
  const { shared, differs, differences } = comparison;
  const hasChanged = (row: number, column: number): boolean =>
    holds(shared, row, column) && differs[row * shared.columns + column] === 1 && hasCell(grid, row, column);
  const former = ({ row, column }: Cell): string =>
    hasCell(before, row, column) ? t('Was {0}', nameOf(valueAt(before, row, column), 80)) : t('New cell');
  return {
    ...picture,
    shade(row, column) {
      const shade = picture.shade(row, column);
      return hasChanged(row, column) ? mix(shade % STANDS_OUT, theme.secondary, 0.6) + STANDS_OUT : shade;
    },
    annotate(brush, camera, pointed) {
      picture.annotate?.(brush, camera, pointed);
      if (camera.scale >= picture.nearScale) {
        camera.eachCell(whole(shared), (box, row, column) => {
          if (hasChanged(row, column)) paintChanged(brush, picture.outline?.(camera, { row, column }) ?? box);
        });
      } else if (differences.length <= MOST_RINGS) {
        for (const index of differences) {
          const box = inset(visibleBox(camera, cellOf(shared, index)), -1);
          brush.rectangle(box, { stroke: theme.secondary, width: 1.5, radius: 2 });
        }
      }
    },
    describe(cell) {
      const isDifferent = hasChanged(cell.row, cell.column) || !hasCell(before, cell.row, cell.column);
      return isDifferent ? `${picture.describe(cell)} · ${former(cell)}` : picture.describe(cell);
    },
  };
}

function countChanges({ differences: { length }, sameSize }: Comparison, before: Grid): string {
  if (!sameSize) return t('Was {0}; changed where they overlap: {1}', sizeText(before), length);
  if (length === 0) return t('No cell changed');
  return length === 1 ? t('1 cell changed') : t('{0} cells changed', length);
}

/** `grids` are those that the scene shows. */
export function* withChanges(
  scene: Scene,
  grids: readonly Pictured[],
  frame: FramePlace,
  theme: Theme,
): Steps<Scene> {
  let { exhibits } = scene;
  const counts: { name: string; text: string; isSame: boolean }[] = [];
  for (const [index, previous] of frame.previous.entries()) {
    if (!previous) continue;
    const { grid, name } = grids[index];
    const before = yield* unpackGridLazily(previous);
    // Where both sides have changed, no cell is known to be the one that it overlaps.
    if (before.rows !== grid.rows && before.columns !== grid.columns) {
      counts.push({ name, text: t('Was {0}', sizeText(before)), isSame: false });
      continue;
    }
    const comparison = yield* compareInSteps(before, grid);
    counts.push({ name, text: countChanges(comparison, before), isSame: comparison.orientation === 'same' });
    exhibits = exhibits.map((exhibit) =>
      exhibit.grid === index && !exhibit.picture.handle
        ? { ...exhibit, picture: marked(exhibit.picture, grid, before, comparison, theme) }
        : exhibit,
    );
  }
  const changed = counts.length > 1 ? counts.filter(({ isSame }) => !isSame) : [];
  const changes =
    changed.map(({ name, text }) => `${excerpt(name, 16)}: ${text}`).join(' · ') || counts.at(0)?.text;
  // Every frame has the entry, or the legend could wrap and move the picture between two of them.
  return {
    ...scene,
    changes,
    exhibits,
    legend: [...scene.legend, { label: t('Changed'), swatch: paintChanged }],
  };
}

/** A frame's title, and what changed in it. */
export function captionOf(frame: FramePlace | undefined, { changes }: Scene): string | undefined {
  return (
    frame && [frame.title, changes ?? (frame.index === 0 && t('First frame'))].filter(Boolean).join(' · ')
  );
}
