import type { Cell } from '../../core/grid';
import { clamp } from '../canvas/geometry';
import type { Pane } from './pane';
import type { PaneActions } from './pointer';

export const ZOOM_STEP = 1.5;
const PAN_PIXELS = 80;

/** Rows and columns. */
const ARROWS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function destination(pane: Pane, { key, ctrlKey, metaKey }: KeyboardEvent, from: Cell): Cell | undefined {
  const { row, column } = from;
  const arrow = ARROWS[key];
  if (arrow) return { row: row + arrow[0], column: column + arrow[1] };
  const page = Math.max(1, pane.camera.visible.rows - 1);
  if (key === 'PageUp' || key === 'PageDown') return { row: row + (key === 'PageUp' ? -page : page), column };
  if (key !== 'Home' && key !== 'End') return undefined;
  const far = key === 'Home' ? 0 : Infinity;
  return { row: ctrlKey || metaKey ? far : row, column: far };
}

function changeView(pane: Pane, { key, shiftKey }: KeyboardEvent, focus: Cell | undefined): boolean {
  const arrow = ARROWS[key];
  if (arrow && shiftKey) pane.pan(arrow[1] * PAN_PIXELS, arrow[0] * PAN_PIXELS);
  else if (key === '+' || key === '=') pane.zoomAround(ZOOM_STEP, focus);
  else if (key === '-') pane.zoomAround(1 / ZOOM_STEP, focus);
  else if (key === '0') pane.look(undefined);
  else return false;
  return true;
}

/** In lower case. Under a Korean or Russian layout, a letter is known by its place on the keyboard. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();

/** What a key asks of the history of edits, if anything. */
function historyStepOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (event.altKey || !(event.ctrlKey || event.metaKey)) return undefined;
  if (letterOf(event) === 'z') return event.shiftKey ? 'redo' : 'undo';
  return letterOf(event) === 'y' && !event.shiftKey ? 'redo' : undefined;
}

function moveHandle({ picture: { handle } }: Pane, event: KeyboardEvent): boolean {
  const arrow = ARROWS[event.key];
  if (!handle) return false;
  if (arrow) {
    handle.move(...arrow);
    handle.drop();
    return true;
  }
  return handle.press(event.shiftKey ? letterOf(event).toUpperCase() : letterOf(event));
}

/** The cell at a place, or the last one of its row. Empty rows are passed over, `step` at a time. */
function nearestCell(pane: Pane, to: Cell, step: number): Cell | undefined {
  const { rows, columns } = pane.picture.size;
  for (let row = clamp(to.row, 0, rows - 1); row >= 0 && row < rows; row += step) {
    for (let column = clamp(to.column, 0, columns - 1); column >= 0; column--)
      if (pane.holds({ row, column })) return { row, column };
  }
  return undefined;
}

function actOnCell(pane: Pane, event: KeyboardEvent, actions: PaneActions): boolean {
  const focus = actions.focused(pane);
  if (event.key === 'Enter' || event.key === ' ') {
    if (focus) actions.send(event.key === ' ' ? 'toggle' : 'enter', pane, focus);
    return true;
  }
  const first = pane.camera.visible;
  const to = !focus && ARROWS[event.key] ? first : destination(pane, event, focus ?? first);
  if (!to) return false;
  const step = focus && to.row < focus.row ? -1 : 1;
  const cell = nearestCell(pane, to, step) ?? nearestCell(pane, to, -step);
  if (!cell) return true;
  actions.focus(pane, cell);
  pane.reveal(cell);
  return true;
}

export function listenToKeyboard(pane: Pane, actions: PaneActions): void {
  pane.canvas.addEventListener('keydown', (event) => {
    // Other chords are VS Code's.
    const isChord = event.altKey || event.ctrlKey || event.metaKey;
    if (isChord && event.key !== 'Home' && event.key !== 'End') return;
    const handled =
      changeView(pane, event, actions.focused(pane)) ||
      moveHandle(pane, event) ||
      actOnCell(pane, event, actions);
    if (!handled) return;
    actions.hover(pane, undefined);
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Left to VS Code, these keys would undo typing in the page, where there is none. */
export function listenToHistoryKeys(retrace: (step: 'undo' | 'redo') => void): void {
  // The editor borrows the focus, and it comes back to the page as a whole, perhaps more than once.
  let lender: HTMLElement | undefined;
  addEventListener('focus', () => lender?.focus());
  addEventListener('pointerdown', () => (lender = undefined), true);
  // Not on a key, since the focus may come back again in the middle of the next shortcut.
  addEventListener('focusin', ({ target }) => {
    if (target !== lender && target !== document.body) lender = undefined;
  });
  document.addEventListener('keydown', (event) => {
    const step = historyStepOf(event);
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.target instanceof HTMLElement && event.target !== document.body) lender = event.target;
    retrace(step);
  });
}
