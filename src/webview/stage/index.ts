import type { Area, Cell } from '../../core/grid';
import type { CellAddress } from '../../protocol';
import { element } from '../dom';
import type { Scene, SceneContext, Spot } from '../scenes/scene';
import { listenToKeyboard } from './keyboard';
import { Pane } from './pane';
import { listenToPointer, type CellAction, type PaneActions } from './pointer';

/** The most that a frame spends on pictures from far out. */
const FRAME_MILLISECONDS = 16;

const spotOf = (pane: Pane, { row, column }: Cell): Spot => ({ pane: pane.exhibit.id, row, column });

const captionRoomIn = (panes: readonly Pane[], width: number): number =>
  Math.max(0, ...panes.map((pane) => pane.captionHeightIn(width)));

/** The panes of a scene, and the one cell among them that is focused. */
export class Stage implements PaneActions {
  private readonly minors = element('div', { class: 'minors' });
  private readonly majors = element('div', { class: 'majors' });
  readonly element = element('div', { class: 'stage' }, this.minors, this.majors);
  private panes: Pane[] = [];
  private shown: { readonly scene: Scene; readonly context: SceneContext } | undefined;
  private hovered: Spot | undefined;
  private lastUsed: Pane | undefined;
  private readonly sizes = new ResizeObserver(() => this.shown?.context.changed());

  constructor(private readonly onCell: (type: CellAction, cell: CellAddress) => void) {}

  /** The pane that the zoom buttons act on. */
  get active(): Pane | undefined {
    return (
      this.panes.find((pane) => pane === this.lastUsed) ?? this.panes.find((pane) => !pane.exhibit.minor)
    );
  }

  /** The cell under the pointer or else the focused one, in words. */
  get description(): string | undefined {
    const spot = this.hovered ?? this.shown?.context.view.focus;
    const pane = this.paneOf(spot);
    if (!spot || !pane) return undefined;
    const text = pane.picture.describe(spot);
    const needsName = this.panes.length > 1 && !pane.exhibit.camera;
    return needsName ? `${pane.exhibit.caption} · ${text}` : text;
  }

  show(scene: Scene, context: SceneContext): void {
    const before = this.panes;
    this.shown = { scene, context };
    this.panes = scene.exhibits.map((exhibit) => {
      const pane =
        before.find((old) => old.exhibit.id === exhibit.id) ?? this.adopt(new Pane(exhibit, context));
      pane.show(exhibit, context);
      const group = exhibit.minor ? this.minors : this.majors;
      if (pane.element.parentElement !== group) group.append(pane.element);
      return pane;
    });
    for (const pane of before.filter((old) => !this.panes.includes(old))) {
      this.sizes.unobserve(pane.element);
      pane.element.remove();
    }
    if (!this.paneOf(this.hovered)) this.hovered = undefined;
  }

  /** Puts the main panes in as many columns as shows them largest, and makes room for the captions. */
  arrange(): void {
    const panes = this.panes.filter(({ exhibit }) => !exhibit.minor);
    const { clientWidth, clientHeight } = this.majors;
    const scaleWith = (columns: number): number => {
      const [width, height] = [clientWidth / columns, clientHeight / Math.ceil(panes.length / columns)];
      const captionRoom = captionRoomIn(panes, width);
      return Math.min(...panes.map((pane) => pane.cameraIn(width, height, captionRoom).fitScale));
    };
    let best = panes.length;
    for (let columns = best - 1; columns > 0; columns--)
      if (scaleWith(columns) > scaleWith(best)) best = columns;
    this.majors.style.setProperty('--columns', String(best));
    for (const group of [panes, this.panes.filter(({ exhibit }) => exhibit.minor)]) {
      const captionRoom = captionRoomIn(group, group.at(0)?.element.getBoundingClientRect().width ?? 0);
      for (const pane of group) pane.captionRoom = captionRoom;
    }
  }

  /** By grid, the cells in view. */
  get views(): Map<number, Area> {
    return new Map(
      this.panes.flatMap(({ exhibit, camera }) =>
        exhibit.grid === undefined ? [] : [[exhibit.grid, camera.visible]],
      ),
    );
  }

  /** False where another frame is needed to finish. */
  paint(): boolean {
    const deadline = performance.now() + FRAME_MILLISECONDS;
    return this.panes
      .map((pane) => pane.paint(this.focused(pane), this.cellIn(pane, this.hovered), deadline))
      .every(Boolean);
  }

  zoomBy(factor: number): void {
    const { active } = this;
    active?.zoomAround(factor, this.focused(active));
  }

  /** Follows the editor's cursor when it has moved, unless the person is at work in the picture. */
  follow(cursor: CellAddress | null): void {
    if (!this.shown) return;
    const { view, changed } = this.shown.context;
    const last = view.cursor;
    view.cursor = cursor ?? undefined;
    if (last?.grid === cursor?.grid && last?.row === cursor?.row && last?.column === cursor?.column) return;
    if (document.hasFocus() && this.element.contains(document.activeElement)) return;
    const pane = this.panes.find(({ exhibit }) => cursor && exhibit.grid === cursor.grid);
    view.focus = pane && cursor ? spotOf(pane, cursor) : undefined;
    this.hovered = undefined;
    if (cursor) pane?.reveal(cursor);
    changed();
  }

  goTo(spot: Spot): void {
    const pane = this.paneOf(spot);
    if (!pane) return;
    this.focus(pane, spot);
    pane.approach(spot);
  }

  /** Focuses a cell of one of the subject's grids, unless it is in focus. Gives its canvas. */
  point(cell: CellAddress): HTMLElement | undefined {
    const pane = this.panes.find(({ exhibit }) => exhibit.grid === cell.grid);
    const spot = pane && spotOf(pane, cell);
    if (spot && JSON.stringify(spot) !== JSON.stringify(this.shown?.context.view.focus)) this.goTo(spot);
    return pane?.canvas;
  }

  focused(pane: Pane): Cell | undefined {
    return this.cellIn(pane, this.shown?.context.view.focus);
  }

  focus(pane: Pane, cell: Cell): void {
    if (!this.shown) return;
    this.shown.context.view.focus = spotOf(pane, cell);
    this.shown.context.changed();
  }

  hover(pane: Pane, cell: Cell | undefined): void {
    const spot = cell && spotOf(pane, cell);
    if (JSON.stringify(spot) === JSON.stringify(this.hovered)) return;
    this.hovered = spot;
    this.shown?.context.changed();
  }

  send(type: CellAction, pane: Pane, { row, column }: Cell): void {
    const { grid, coveredBy } = pane.exhibit;
    const own = grid !== undefined && pane.holds({ row, column }) ? { grid, row, column } : undefined;
    const address = coveredBy?.({ row, column }) ?? own;
    if (address) this.onCell(type, address);
  }

  private adopt(pane: Pane): Pane {
    listenToPointer(pane, this);
    listenToKeyboard(pane, this);
    pane.canvas.addEventListener('focus', () => {
      this.lastUsed = pane;
      this.shown?.context.changed();
    });
    this.sizes.observe(pane.element);
    return pane;
  }

  /** Undefined also for a cell that an edit has taken away. */
  private paneOf(spot: Spot | undefined): Pane | undefined {
    return this.panes.find((pane) => pane.exhibit.id === spot?.pane && pane.holds(spot));
  }

  private cellIn(pane: Pane, spot: Spot | undefined): Cell | undefined {
    const home = this.paneOf(spot);
    if (!spot || !home) return undefined;
    const cell = home === pane ? spot : this.shown?.scene.counterpart?.(spot, pane.exhibit.id);
    return cell && pane.holds(cell) ? cell : undefined;
  }
}
