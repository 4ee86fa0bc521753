import type { Cell } from '../core/grid';
import type { Placement } from '../core/solvers/lock/placement';
import type { CellAddress } from '../protocol';
import type { Zoom } from './canvas/camera';

/** A cell of the pane with this id. */
export interface Spot extends Cell {
  readonly pane: string;
}

/** What a person has done to the picture. It outlives edits, a hidden tab and a reload. */
export interface View {
  /** By camera. One that is absent fits its picture. */
  zooms: Record<string, Zoom | undefined>;
  focus?: Spot;
  /** The editor's cursor when last heard of, so that only a move takes the focus. */
  cursor?: CellAddress;
  /** Where the person put the key. Without it the key lies on the answer. */
  key?: Placement;
  keyHasArrived: boolean;
  hidesMineCounts: boolean;
}

type Fields = Readonly<Record<string, unknown>>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' ? { ...value } : {});
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
const isNumber = (value: unknown): value is number => Number.isFinite(value);

function readZoom({ scale, row, column }: Fields): Zoom | undefined {
  return isNumber(scale) && scale > 0 && isNumber(row) && isNumber(column)
    ? { scale, row, column }
    : undefined;
}

function readSpot({ pane, row, column }: Fields): Spot | undefined {
  return typeof pane === 'string' && isWhole(row) && isWhole(column) ? { pane, row, column } : undefined;
}

function readCursor({ grid, row, column }: Fields): CellAddress | undefined {
  return isWhole(grid) && isWhole(row) && isWhole(column) ? { grid, row, column } : undefined;
}

function readPlacement({ turns, row, column }: Fields): Placement | undefined {
  if (!isWhole(turns) || turns < 0 || turns > 3) return undefined;
  return isWhole(row) && isWhole(column) ? { turns, row, column } : undefined;
}

/** The view that was saved for this matrix. Whatever is missing or damaged starts afresh. */
export function restoreView(saved: unknown, identity: string): View {
  const state = fieldsOf(saved);
  const view = state.version === 1 && state.identity === identity ? fieldsOf(state.view) : {};
  const zooms = Object.entries(fieldsOf(view.zooms));
  return {
    zooms: Object.fromEntries(zooms.map(([camera, zoom]) => [camera, readZoom(fieldsOf(zoom))])),
    focus: readSpot(fieldsOf(view.focus)),
    cursor: readCursor(fieldsOf(view.cursor)),
    key: readPlacement(fieldsOf(view.key)),
    keyHasArrived: view.keyHasArrived === true,
    hidesMineCounts: view.hidesMineCounts === true,
  };
}
