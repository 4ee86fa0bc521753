import type { Area } from '../../core/grid';
import { placeOfKey } from '../../core/keyed';
import { Camera } from '../canvas/camera';
import { TEXT_SCALE, widthFor } from '../canvas/cellText';
import { boundsOf } from '../canvas/frame';
import { clamp, union, type Box, type Point } from '../canvas/geometry';
import { RULER_HEIGHT, rulerWidth } from '../canvas/rulers';
import type { Exhibit } from '../scenes/scene';

// Where the pictures stand in an image. Each is whole, whatever the zoom on screen, and keeps its place at every step.

export const LINE = 22;
const LEAST_COLUMN = 150;
const GAP = 24;
const LEGIBLE_SCALE = 20;
/** However small a grid is, an image follows it over so many rows and columns. */
const FREE_TRAVEL = 40;

/** Lengths are in CSS pixels. */
export interface Proportions {
  readonly density: number;
  /** The side that a picture aims for, and the most it may take to give each cell a pixel. */
  readonly usualSide: number;
  readonly longestSide: number;
  /** The most that a picture may take across to have every value whole. */
  readonly widestWithText: number;
  /** No picture starts further right than this. */
  readonly lastLeft: number;
  readonly leastWidth: number;
}

/** All that one exhibit takes at any of the steps. */
interface Need {
  readonly bounds: Area;
  /** Whether `bounds` counts in places. A grid that travels far is drawn from its corner. */
  readonly isByPlace: boolean;
  /** Of its values, in characters. Absent where it writes none. */
  readonly longest?: number;
  readonly ruler: number;
  readonly minor: boolean;
}

export interface PictureSlot extends Need {
  readonly scale: number;
  readonly cellWidth: number;
  readonly room: Box;
  /** Where it ends, with its caption. */
  readonly right: number;
}

/** A grid that is keyed by place has its coordinates for labels, and may start elsewhere at each step. */
function placeOf({ picture, labels }: Exhibit): Area {
  const bounds = boundsOf(picture);
  const { row = 0, column = 0 } = placeOfKey([labels?.rows?.[0] ?? '', labels?.columns?.[0] ?? '']) ?? {};
  return { ...bounds, row: bounds.row + row, column: bounds.column + column };
}

const sideOf = ({ rows, columns }: Area): number => Math.max(rows, columns);

function needsOf(exhibits: readonly Exhibit[]): Map<string, Need> {
  const needs = new Map<string, Need & { readonly places: Area; readonly corners: Area }>();
  for (const exhibit of exhibits) {
    const { id, picture, labels, minor = false } = exhibit;
    const known = needs.get(id);
    const places = union(placeOf(exhibit), known?.places ?? placeOf(exhibit));
    const corners = union(boundsOf(picture), known?.corners ?? boundsOf(picture));
    const isByPlace = sideOf(places) <= Math.max(FREE_TRAVEL, 2 * sideOf(corners));
    needs.set(id, {
      places,
      corners,
      isByPlace,
      bounds: isByPlace ? places : corners,
      longest: picture.lengths ? Math.max(picture.lengths.longest, known?.longest ?? 0) : known?.longest,
      ruler: Math.max(rulerWidth(boundsOf(picture), labels), known?.ruler ?? 0),
      minor,
    });
  }
  return needs;
}

/** Large enough for whole values, wherever the image can hold them. */
function cellSizeOf(
  { bounds, longest, minor }: Need,
  proportions: Proportions,
): { scale: number; cellWidth: number } {
  const { density, usualSide, longestSide, widestWithText } = proportions;
  const { rows, columns } = bounds;
  const side = sideOf(bounds);
  const usual = clamp(Math.floor((usualSide * density) / side) / density, 1 / density, minor ? 36 : 56);
  const square = Math.min(usual, longestSide / side);
  if (longest === undefined) return { scale: square, cellWidth: square };
  const widest = Math.floor(widestWithText / columns);
  const widthAt = (scale: number): number => Math.max(scale, widthFor(longest, scale));
  const scale = [Math.max(square, LEGIBLE_SCALE), LEGIBLE_SCALE, TEXT_SCALE].find(
    (each) => rows * each <= longestSide && widthAt(each) <= widest,
  );
  if (scale) return { scale, cellWidth: widthAt(scale) };
  return square < TEXT_SCALE
    ? { scale: square, cellWidth: square }
    : { scale: Math.min(square, LEGIBLE_SCALE), cellWidth: widest };
}

/** By their ids, the exhibits of all the steps in a row. One that follows a wide one goes under it. */
export function slotsFor(
  exhibits: readonly Exhibit[],
  corner: Point,
  proportions: Proportions,
  captionWidths: ReadonlyMap<string, number> = new Map(),
): Map<string, PictureSlot> {
  const slots = new Map<string, PictureSlot>();
  let { x: left, y: top } = corner;
  let bottom = top;
  for (const [id, need] of needsOf(exhibits)) {
    const { scale, cellWidth } = cellSizeOf(need, proportions);
    const width = Math.ceil(need.bounds.columns * cellWidth);
    const height = Math.ceil(need.bounds.rows * scale);
    if (left > (width > height ? proportions.usualSide : proportions.lastLeft)) {
      left = corner.x;
      top = bottom + GAP;
    }
    const room = { x: left + need.ruler, y: top + LINE + RULER_HEIGHT, width, height };
    const right = room.x + Math.max(width, LEAST_COLUMN, captionWidths.get(id) ?? 0);
    left = right + GAP;
    bottom = Math.max(bottom, room.y + height);
    slots.set(id, { ...need, scale, cellWidth, room, right });
  }
  return slots;
}

/** A picture that is smaller at this step has the same cells in the same places. */
export function cameraIn(slot: PictureSlot, exhibit: Exhibit, density: number): Camera {
  const { scale, cellWidth, longest } = slot;
  const bounds = boundsOf(exhibit.picture);
  const { row, column } = slot.isByPlace ? placeOf(exhibit) : bounds;
  const room = {
    x: slot.room.x + (column - slot.bounds.column) * cellWidth,
    y: slot.room.y + (row - slot.bounds.row) * scale,
    width: Math.ceil(bounds.columns * cellWidth),
    height: Math.ceil(bounds.rows * scale),
  };
  // The room decides how wide the cells are.
  const lengths = longest === undefined ? undefined : { longest, usual: 0 };
  return new Camera(bounds, room, density, { scale, row: 0, column: 0 }, lengths);
}
