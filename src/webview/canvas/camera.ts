import type { Area, Cell } from '../../core/grid';
import { clamp, intersection, middle, type Box, type Point } from './geometry';

/** A cell's side in CSS pixels, and the place in the grid that is at the middle of the view. */
export interface Zoom extends Cell {
  readonly scale: number;
}

/** The scale that is called 100%, at which a short value reads well. */
export const NATURAL_SCALE = 32;
const LARGEST_FIT = 72;
const LARGEST_SCALE = 256;

/** Where the cells of `bounds` fall in `room` at one zoom. Without a zoom, all of them fit. */
export class Camera {
  readonly zoom: Zoom;
  readonly scale: number;
  /** The top-left corner of cell (0, 0), on a device pixel. */
  readonly origin: Point;
  private readonly fitScale: number;

  constructor(
    readonly bounds: Area,
    readonly room: Box,
    /** Device pixels to a CSS pixel. */
    readonly density: number,
    wanted?: Zoom,
  ) {
    const fit = Math.min(LARGEST_FIT, room.width / bounds.columns, room.height / bounds.rows);
    // Cells of a whole number of pixels are all alike.
    this.fitScale = fit * density >= 3 ? Math.floor(fit * density) / density : fit;
    const scale = (this.scale = this.allowed(wanted?.scale ?? this.fitScale));
    const centre = (at: number | undefined, first: number, count: number, pixels: number): number => {
      const half = Math.min(count, pixels / scale) / 2;
      return clamp(at ?? 0, first + half, first + count - half);
    };
    const row = centre(wanted?.row, bounds.row, bounds.rows, room.height);
    const column = centre(wanted?.column, bounds.column, bounds.columns, room.width);
    this.zoom = { scale, row, column };
    const { x, y } = middle(room);
    this.origin = { x: this.snap(x - column * scale), y: this.snap(y - row * scale) };
  }

  /** The cells in view. */
  get visible(): Area {
    const { x, y, width, height } = this.room;
    const first = this.cellAt({ x, y });
    const last = this.cellAt({ x: x + width, y: y + height });
    const size = { rows: last.row - first.row + 1, columns: last.column - first.column + 1 };
    return intersection(this.bounds, { ...first, ...size });
  }

  /** The part of the room that the picture covers. */
  get covered(): Box {
    const { room } = this;
    const all = this.box(this.bounds);
    const [x, y] = [Math.max(all.x, room.x), Math.max(all.y, room.y)];
    return { x, y, width: Math.min(all.width, room.width), height: Math.min(all.height, room.height) };
  }

  get showsAll(): boolean {
    return this.scale <= this.fitScale;
  }

  box({ row, column, rows, columns }: Area): Box {
    const [x, y] = [this.snap(column * this.scale), this.snap(row * this.scale)];
    return {
      x: this.origin.x + x,
      y: this.origin.y + y,
      width: this.snap((column + columns) * this.scale) - x,
      height: this.snap((row + rows) * this.scale) - y,
    };
  }

  cellAt({ x, y }: Point): Cell {
    const { origin, scale } = this;
    return { row: Math.floor((y - origin.y) / scale), column: Math.floor((x - origin.x) / scale) };
  }

  /** Visits the cells of the area that are in view. */
  eachCell(area: Area, visit: (box: Box, row: number, column: number) => void): void {
    const shown = intersection(area, this.visible);
    for (let row = shown.row; row < shown.row + shown.rows; row++) {
      for (let column = shown.column; column < shown.column + shown.columns; column++) {
        visit(this.box({ row, column, rows: 1, columns: 1 }), row, column);
      }
    }
  }

  /** The view moved right and down by so many pixels. */
  panned(x: number, y: number): Zoom {
    const { scale, row, column } = this.zoom;
    return { scale, row: row + y / scale, column: column + x / scale };
  }

  /** Keeps still what lies under `about`. */
  zoomed(factor: number, about = middle(this.room)): Zoom {
    const scale = this.allowed(this.scale * factor);
    const { x, y } = middle(this.room);
    const shift = 1 / this.scale - 1 / scale;
    const { row, column } = this.zoom;
    return { scale, row: row + (about.y - y) * shift, column: column + (about.x - x) * shift };
  }

  /** The least pan that brings a cell into view. */
  revealing(cell: Cell): Zoom {
    const { scale, row, column } = this.zoom;
    const near = (at: number, target: number, pixels: number): number => {
      const reach = Math.max(0, pixels / scale / 2 - 1);
      return clamp(at, target + 0.5 - reach, target + 0.5 + reach);
    };
    const { width, height } = this.room;
    return { scale, row: near(row, cell.row, height), column: near(column, cell.column, width) };
  }

  private allowed(scale: number): number {
    return clamp(scale, Math.min(1, this.fitScale), LARGEST_SCALE);
  }

  private snap(pixels: number): number {
    return Math.round(pixels * this.density) / this.density;
  }
}
