import type { Cell } from '../../core/grid';
import { clamp, type Point } from '../canvas/geometry';
import type { Pane } from './pane';

/** `enter` is a pick by the keyboard. */
export type CellAction = 'pick' | 'enter' | 'toggle';

/** What input on a pane can ask of the stage. */
export interface PaneActions {
  focused(pane: Pane): Cell | undefined;
  focus(pane: Pane, cell: Cell): void;
  hover(pane: Pane, cell: Cell | undefined): void;
  send(type: CellAction, pane: Pane, cell: Cell): void;
}

/** A press that strays less than this many pixels is a click. */
const SLACK = 4;
const LINE_PIXELS = 16;

interface Press {
  /** On the page, not the canvas, so that a canvas that moves is not taken for a pointer that did. */
  last: Point;
  readonly holdsHandle: boolean;
  isDrag: boolean;
}

const onPage = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

function onCanvas({ canvas }: Pane, { x, y }: Point): Point {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: x - left, y: y - top };
}

function drag(pane: Pane, press: Press, to: Point): void {
  const from = press.last;
  press.isDrag ||= Math.hypot(to.x - from.x, to.y - from.y) >= SLACK;
  if (!press.isDrag) return;
  press.last = to;
  if (!press.holdsHandle) {
    pane.pan(from.x - to.x, from.y - to.y);
    return;
  }
  const [before, after] = [from, to].map((point) => pane.camera.cellAt(onCanvas(pane, point)));
  const [rows, columns] = [after.row - before.row, after.column - before.column];
  if (rows !== 0 || columns !== 0) pane.picture.handle?.move(rows, columns);
}

function turnWheel(pane: Pane, event: WheelEvent, at: Point): void {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
  const [x, y] = [event.deltaX * unit, event.deltaY * unit];
  // A pinch on a trackpad arrives as small turns with Ctrl; the cap tames a mouse's large ones.
  if (event.ctrlKey || event.metaKey) pane.zoomBy(Math.exp(-clamp(y, -25, 25) / 100), at);
  else if (pane.camera.showsAll) return;
  else if (event.shiftKey && x === 0) pane.pan(y, 0);
  else pane.pan(x, y);
  event.preventDefault();
}

export function listenToPointer(pane: Pane, actions: PaneActions): void {
  const { canvas } = pane;
  let press: Press | undefined;
  /** The cells of the last two clicks. The first may have opened a history, and so moved the picture. */
  let clicked: string[] = [];
  const pointOf = (event: MouseEvent): Point => onCanvas(pane, onPage(event));
  /** It may lie outside the picture's own cells, where a handle can stick out. */
  const placeUnder = (event: MouseEvent): Cell | undefined => {
    const [at, { camera }] = [pointOf(event), pane];
    return at.x >= camera.room.x && at.y >= camera.room.y ? camera.cellAt(at) : undefined;
  };
  const cellUnder = (event: MouseEvent): Cell | undefined => {
    const cell = placeUnder(event);
    return cell && pane.holds(cell) ? cell : undefined;
  };
  const isOnHandle = (event: MouseEvent): boolean =>
    pane.picture.handle?.covers(pane.camera.cellAt(pointOf(event))) ?? false;

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    press = { last: onPage(event), holdsHandle: event.button === 0 && isOnHandle(event), isDrag: false };
  });
  canvas.addEventListener('pointermove', (event) => {
    if (press) drag(pane, press, onPage(event));
    const resting = isOnHandle(event) ? 'grab' : '';
    canvas.style.cursor = press?.isDrag ? 'grabbing' : resting;
    actions.hover(pane, press?.isDrag ? undefined : cellUnder(event));
  });
  canvas.addEventListener('pointerup', (event) => {
    const cell = placeUnder(event);
    if (!cell || press?.isDrag !== false || event.button !== 0) return;
    if (pane.holds(cell)) actions.focus(pane, cell);
    clicked = [...clicked.slice(-1), JSON.stringify(cell)];
    actions.send('pick', pane, cell);
  });
  canvas.addEventListener('lostpointercapture', () => {
    if (press?.holdsHandle) pane.picture.handle?.drop();
    press = undefined;
  });
  canvas.addEventListener('pointerleave', () => actions.hover(pane, undefined));
  canvas.addEventListener('dblclick', (event) => {
    const cell = placeUnder(event);
    if (cell && clicked[0] === clicked[1]) actions.send('toggle', pane, cell);
  });
  canvas.addEventListener('wheel', (event) => turnWheel(pane, event, pointOf(event)), { passive: false });
}
