import { t } from '@vscode/l10n';
import { cellAtPlace, holds, type Cell, type Grid } from '../../../core/grid';
import { describeFaults, faultsOn, type PathFaults } from '../../../core/overlay/faults';
import { saysRow } from '../../../core/overlay/item';
import { pointsIn, type Points } from '../../../core/overlay/points';
import type { Choices } from '../../../core/solvers/parameter';
import type { Steps } from '../../../core/steps';
import { excerpt } from '../../../core/wording';
import { MOST_OVERLAYS, type OverlayLayer } from '../../../protocol';
import type { Brush } from '../../canvas/brush';
import type { Camera } from '../../canvas/camera';
import { inkOn, type Colour } from '../../canvas/colour';
import { clamp, middle, whole, type Box } from '../../canvas/geometry';
import { lineSwatch, paintRoute } from '../paths';
import { paintRings } from '../rings';
import type { Drawing } from './drawing';

/** In a smaller cell a step's number would hide the value. */
const NUMBERED_SCALE = 26;
const MOST_RINGS = 100;
const MOST_STEPS_NAMED = 6;

/** Each slot has a corner, so that a cell in two sets shows both, with or without colour. */
function paintDot(brush: Brush, { x, y, width, height }: Box, slot: number, fill: Colour): void {
  const radius = Math.max(2, height * 0.13);
  const margin = radius + Math.max(1.5, height * 0.06);
  const at = {
    x: slot % 2 === 0 ? x + width - margin : x + margin,
    y: slot < MOST_OVERLAYS / 2 ? y + height - margin : y + margin,
  };
  brush.disc(at, radius, { fill, stroke: brush.theme.background });
}

function paintNumber(brush: Brush, cell: Box, step: number, fill: Colour): void {
  const lettering = { size: clamp(Math.round(cell.height / 4.5), 9, 12), colour: inkOn(fill), bold: true };
  const [width, height] = [brush.measure(String(step), lettering) + 6, lettering.size + 2];
  const box = { x: cell.x + 1, y: cell.y + 1, width, height };
  brush.rectangle(box, { fill, radius: 3 });
  brush.text(String(step), middle(box), lettering);
}

/** A point that is off the board is shown at the cell nearest it. */
function paintFaults(
  brush: Brush,
  camera: Camera,
  grid: Grid,
  cells: readonly Cell[],
  faults: PathFaults,
): void {
  const ring = (index: number, label: string): Parameters<typeof paintRings>[2][number] => ({
    row: clamp(cells[index].row, 0, grid.rows - 1),
    column: clamp(cells[index].column, 0, grid.columns - 1),
    ...{ label, colour: brush.theme.bad, dashed: true, isBelow: true },
  });
  const labels = new Map([
    ...faults.jumps.slice(0, MOST_RINGS).map((index) => [index, t('jump')] as const),
    ...faults.inWalls.slice(0, MOST_RINGS).map((index) => [index, t('wall')] as const),
    ...faults.outside.slice(0, MOST_RINGS).map((index) => [index, t('outside')] as const),
  ]);
  paintRings(
    brush,
    camera,
    Array.from(labels, ([index, label]) => ring(index, label)),
  );
}

function readingOf({ style }: OverlayLayer<Grid>, { width, by, fields, firstUnread }: Points): string[] {
  const { pairAt = 0 } = style;
  const isPlain = !fields || (by === 'names' && saysRow(fields[0])) || fields[0] === 'first';
  return [
    !isPlain && t('{0} is taken as the row, and {1} as the column.', excerpt(fields[0]), excerpt(fields[1])),
    by === 'nesting' && width > 2 && t('The inner pair of each item is taken.'),
    width > 2 && !by && isPlain && t('Numbers {0} and {1} of each item are taken.', pairAt + 1, pairAt + 2),
    style.countsFromOne && t('Its coordinates count from 1.'),
    firstUnread !== undefined && t('Item {0} has no row and column.', firstUnread),
  ].filter((remark) => remark !== false);
}

/** A path or dots. */
export function* pointsOf(
  grid: Grid,
  choices: Choices,
  layer: OverlayLayer<Grid>,
  colour: Colour,
): Steps<Drawing> {
  const { name, style, slot } = layer;
  const points: Points = layer.grid ? yield* pointsIn(layer.grid, style) : { cells: [], width: 2 };
  const cells = grid.origin ? points.cells.map((place) => cellAtPlace(grid, place)) : points.cells;
  const isPath = style.drawnAs === 'path';
  const faults = faultsOn(grid, cells, isPath, choices);
  yield;
  /** By a cell's index, the first point on it. */
  const firsts = new Map<number, number>();
  for (const [step, { row, column }] of cells.entries()) {
    const index = row * grid.columns + column;
    if (holds(grid, row, column) && !firsts.has(index)) firsts.set(index, step);
  }
  const jumps = new Set(faults.jumps);
  const route = { length: cells.length, at: (step: number) => cells[step] };
  return {
    colour,
    isGround: false,
    covers: (row, column) => !isPath && firsts.has(row * grid.columns + column),
    paint(brush, camera, isNear) {
      if (isPath) paintRoute(brush, camera, { ...route, isDrawn: (step) => !jumps.has(step) }, colour);
      if (jumps.size > 0)
        paintRoute(brush, camera, { ...route, isDrawn: (step) => jumps.has(step) }, brush.theme.bad, true);
      paintFaults(brush, camera, grid, cells, faults);
      if (!isNear) return;
      camera.eachCell(whole(grid), (box, row, column) => {
        const step = firsts.get(row * grid.columns + column);
        if (step === undefined) return;
        if (isPath && camera.scale >= NUMBERED_SCALE) paintNumber(brush, box, step, colour);
        else if (!isPath || step === 0) paintDot(brush, box, slot, colour);
      });
    },
    describe({ row, column }) {
      if (!firsts.has(row * grid.columns + column)) return undefined;
      const steps = [...cells.keys()].filter(
        (step) => cells[step].row === row && cells[step].column === column,
      );
      // With the name first, it is translated apart from a step of a timeline.
      if (isPath) return t('Step {1} of {0}', name, steps.slice(0, MOST_STEPS_NAMED).join(', '));
      return steps.length > 1 ? t('In {0}, {1} times', name, steps.length) : t('In {0}', name);
    },
    legend: {
      count: cells.length,
      swatch: isPath ? lineSwatch(colour) : (brush, box) => brush.disc(middle(box), 4.5, { fill: colour }),
    },
    remarks: [...describeFaults(grid, cells, faults), ...readingOf(layer, points)],
  };
}
