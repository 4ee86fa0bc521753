import type { Cell } from '../../core/grid';
import type { Brush } from '../canvas/brush';
import type { Camera } from '../canvas/camera';
import { inkOn, type Colour } from '../canvas/colour';
import { visibleBox } from '../canvas/frame';
import { clamp, inset, middle, type Box } from '../canvas/geometry';

// A ring and a name on a cell that some code points at.

/** In a smaller cell a label would hide the value. The line under the picture still has it. */
const LABELLED_SCALE = 30;
const LABEL_SIZE = 10;

export interface Ring extends Cell {
  readonly label: string;
  readonly colour: Colour;
  readonly dashed?: boolean;
  /** Whether its label stands at the foot of the cell, clear of another ring's. */
  readonly isBelow?: boolean;
}

export function paintRing(brush: Brush, box: Box, colour: Colour, dashed = false): void {
  const width = box.height >= 20 ? 2.5 : 1.5;
  brush.rectangle(box, { stroke: brush.theme.background, width: width + 1.5, radius: 4 });
  brush.rectangle(box, { stroke: colour, width, dashed, radius: 4 });
}

/** The label is centred on its cell as far as it stays `within` a box. */
export function paintLabel(
  brush: Brush,
  cell: Box,
  text: string,
  fill: Colour,
  isBelow = false,
  within = inset(cell, -5),
): void {
  if (cell.height < LABELLED_SCALE) return;
  const lettering = { size: LABEL_SIZE, colour: inkOn(fill), code: true };
  const label = brush.shorten(text, within.width - 6, lettering);
  const [width, height] = [brush.measure(label, lettering) + 6, LABEL_SIZE + 2];
  const x = clamp(middle(cell).x - width / 2, within.x, within.x + within.width - width);
  const y = isBelow ? cell.y + cell.height - height + 2 : cell.y - 2;
  const box = { x, y, width, height };
  brush.rectangle(box, { fill, radius: 3 });
  brush.text(label, middle(box), lettering);
}

/** Of the place for a label so many columns to the right of a ring's. */
const keyOf = ({ row, column, isBelow = false }: Ring, across: number): string =>
  `${row} ${column + across} ${isBelow}`;

/** `between` draws what goes over the rings and under their labels. */
export function paintRings(brush: Brush, camera: Camera, rings: readonly Ring[], between?: () => void): void {
  // Outside the cell, since the one that has just changed is often read next, and has its own mark.
  for (const ring of rings) paintRing(brush, inset(visibleBox(camera, ring), -2.5), ring.colour, ring.dashed);
  between?.();
  const labelled = new Set(rings.map((ring) => keyOf(ring, 0)));
  const { room } = camera;
  for (const ring of rings) {
    const cell = visibleBox(camera, ring);
    // A label may reach over the next cell, or over half of it if another label may too, and up to the pane's edge.
    const [left, right] = [-1, 1].map((side) => {
      if (labelled.has(keyOf(ring, side))) return 5;
      return labelled.has(keyOf(ring, 2 * side)) ? cell.width / 2 : cell.width;
    });
    const x = Math.max(room.x - 3, cell.x - left);
    const width = Math.min(room.x + room.width + 3, cell.x + cell.width + right) - x;
    paintLabel(brush, cell, ring.label, ring.colour, ring.isBelow, { ...cell, x, width });
  }
}
