import { t } from '@vscode/l10n';
import { cellOf, holds, type Cell, type Grid, type Value } from '../../core/grid';
import { hasCell } from '../../core/ragged';
import { countUpTo } from '../../core/read/matrix';
import type { Steps } from '../../core/steps';
import type { CellList, Changes } from '../../core/timeline/changes';
import { unpackGridLazily, type PackedGrid } from '../../packing';
import type { FramePlace, Pictured, WrongCells } from '../../protocol';
import type { Brush } from '../canvas/brush';
import { mix } from '../canvas/colour';
import { visibleBox } from '../canvas/frame';
import { inset, whole, type Box } from '../canvas/geometry';
import { STANDS_OUT, type Picture } from '../canvas/picture';
import type { Theme } from '../canvas/theme';
import { changesText, isChange } from './counts';
import { nameOf } from './palette';
import { withPicture, type Scene } from './scene';

// What a step changed, and what ends wrong, marked on whichever scene shows the step.

/** More rings than this would hide the picture. */
const MOST_RINGS = 200;

interface Marking {
  readonly tint: 'secondary' | 'bad';
  readonly paint: (brush: Brush, cell: Box) => void;
  /** `value` is the list's for that cell, if it is in the list. */
  readonly describe: (value: Value | undefined, cell: Cell) => string | undefined;
}

function paintChanged(brush: Brush, cell: Box): void {
  const { background, secondary } = brush.theme;
  const [box, width] = [inset(cell, 1), cell.height >= 28 ? 2 : 1];
  // The inner line keeps the mark apart from a cell of its own colour.
  brush.rectangle(box, { stroke: background, width: width + 1, radius: 2 });
  brush.rectangle(box, { stroke: secondary, width, radius: 2 });
  brush.corner(inset(box, width), Math.max(4, box.height * 0.2), secondary);
}

/** Its cross is in the other top corner, so that it shows on a cell that has just changed. */
function paintWrong(brush: Brush, cell: Box): void {
  const { background, bad } = brush.theme;
  const box = inset(cell, 1);
  const width = cell.height >= 28 ? 2 : 1;
  brush.rectangle(box, { stroke: background, width: width + 1, radius: 2 });
  brush.rectangle(box, { stroke: bad, width, radius: 2 });
  const radius = Math.min(7, Math.max(3.5, box.height * 0.14));
  const x = box.x + box.width - radius;
  const y = box.y + radius;
  const arm = radius * 0.42;
  brush.disc({ x, y }, radius, { fill: bad });
  brush.lines({ stroke: background, width: Math.max(1, radius / 4) }, (line) => {
    line({ x: x - arm, y: y - arm }, { x: x + arm, y: y + arm });
    line({ x: x - arm, y: y + arm }, { x: x + arm, y: y - arm });
  });
}

function marked(picture: Picture, grid: Grid, list: CellList, marking: Marking, theme: Theme): Picture {
  const { indexes, values, columns } = list;
  const size = { rows: Math.floor((indexes.at(-1) ?? 0) / columns) + 1, columns };
  const flags = new Uint8Array(size.rows * columns);
  for (const index of indexes) flags[index] = 1;
  const isMarked = (row: number, column: number): boolean =>
    holds(size, row, column) &&
    flags[row * columns + column] === 1 &&
    (picture.has?.({ row, column }) ?? hasCell(grid, row, column));
  const colour = theme[marking.tint];
  return {
    ...picture,
    shade(row, column) {
      const shade = picture.shade(row, column);
      return isMarked(row, column) ? mix(shade % STANDS_OUT, colour, 0.6) + STANDS_OUT : shade;
    },
    annotate(brush, camera, pointed) {
      picture.annotate?.(brush, camera, pointed);
      if (camera.scale >= picture.nearScale) {
        camera.eachCell(whole(size), (box, row, column) => {
          if (isMarked(row, column)) marking.paint(brush, picture.outline?.(camera, { row, column }) ?? box);
        });
      } else if (indexes.length <= MOST_RINGS) {
        for (const index of indexes) {
          const box = inset(visibleBox(camera, cellOf(size, index)), -1);
          brush.rectangle(box, { stroke: colour, width: 1.5, radius: 2 });
        }
      }
    },
    describe(cell) {
      const at = countUpTo(indexes, cell.row * columns + cell.column) - 1;
      const value = isMarked(cell.row, cell.column) ? values.values[values.cells[at]] : undefined;
      return [picture.describe(cell), marking.describe(value, cell)].filter(Boolean).join(' · ');
    },
  };
}

function* withMarks(
  scene: Scene,
  { grid }: Pictured,
  index: number,
  packed: CellList<PackedGrid>,
  marking: Marking,
  theme: Theme,
): Steps<Scene> {
  const list = { ...packed, values: yield* unpackGridLazily(packed.values) };
  return withPicture(scene, index, (picture) => marked(picture, grid, list, marking, theme));
}

function describeFormer(
  { was, columns, unread }: Changes<PackedGrid>,
  value: Value | undefined,
  { row, column }: Cell,
): string | undefined {
  if (unread?.includes(row * columns + column)) return t('Not read at the stop before');
  if (value?.kind === 'absent' || (was && !holds(was, row, column))) return t('New cell');
  return value && t('Was {0}', nameOf(value, 80));
}

/** `grids` are those that the scene shows. */
export function* withChanges(
  unmarked: Scene,
  grids: readonly Pictured[],
  frame: FramePlace,
  theme: Theme,
): Steps<Scene> {
  const areWrites = frame.unit === 'statement';
  let scene = unmarked;
  for (const [index, changes] of frame.changes.entries()) {
    if (!changes || changes.isReplaced || (areWrites && !isChange(changes))) continue;
    const describe: Marking['describe'] = (value, cell) => describeFormer(changes, value, cell);
    const marking = { tint: 'secondary', paint: paintChanged, describe } as const;
    scene = yield* withMarks(scene, grids[index], index, changes, marking, theme);
  }
  const changes = changesText(
    grids.map(({ name }) => name),
    frame,
  );
  // Every frame has the entry, or the legend could wrap and move the picture between two of them.
  const entry = { label: areWrites ? t('Written') : t('Changed'), swatch: paintChanged };
  return { ...scene, changes, legend: [...scene.legend, entry] };
}

export function* withWrongCells(
  scene: Scene,
  grids: readonly Pictured[],
  wrong: WrongCells,
  theme: Theme,
): Steps<Scene> {
  const { grid, onlyDiffers, indexes } = wrong;
  const describe: Marking['describe'] = (value) =>
    value &&
    (onlyDiffers
      ? t('The other one ends as {0}', nameOf(value, 80))
      : t('Should end as {0}', nameOf(value, 80)));
  const label = onlyDiffers ? t('Ends different') : t('Ends wrong');
  return {
    ...(yield* withMarks(
      scene,
      grids[grid],
      grid,
      wrong,
      { tint: 'bad', paint: paintWrong, describe },
      theme,
    )),
    legend: [...scene.legend, { label, count: indexes.length, swatch: paintWrong }],
  };
}
