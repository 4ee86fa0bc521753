import { t } from '@vscode/l10n';
import { holds, type Cell } from '../../core/grid';
import { Brush } from '../canvas/brush';
import { Camera, type Zoom } from '../canvas/camera';
import { boundsOf, paintFrame } from '../canvas/frame';
import { middle, single, type Point } from '../canvas/geometry';
import { Mosaic } from '../canvas/mosaic';
import type { Picture } from '../canvas/picture';
import { RULER_HEIGHT, rulerWidth } from '../canvas/rulers';
import { element } from '../dom';
import type { Exhibit, SceneContext } from '../scenes/scene';

/** Above and below a caption. */
const CAPTION_MARGIN = 3;
const MARGIN = 10;

/** Between the words of `max_steps` or `maxSteps`. */
const WORD_BOUNDARY = /(?<=_)|(?<=[a-z])(?=[A-Z])/;

const breakable = (text: string): (Node | string)[] =>
  text.split(WORD_BOUNDARY).flatMap((word) => [word, element('wbr')]);

/** One exhibit on a canvas. It outlives the scene, so that the keyboard focus stays through an edit. */
export class Pane {
  readonly canvas = element('canvas', { tabindex: '0', role: 'application', 'aria-describedby': 'keys' });
  private readonly caption = element('figcaption');
  readonly element = element('figure', { class: 'pane' }, this.caption, this.canvas);
  private readonly mosaic = new Mosaic();
  /** The height that is kept for the caption. The stage gives panes that stand together the same. */
  captionRoom = 0;
  /** By the pane's width, the height of the caption, which wraps. */
  private readonly captionHeights = new Map<number, number>();

  constructor(
    public exhibit: Exhibit,
    private context: SceneContext,
  ) {}

  get picture(): Picture {
    return this.exhibit.picture;
  }

  get camera(): Camera {
    return this.cameraIn(this.element.clientWidth, this.element.clientHeight, this.captionRoom);
  }

  /** The height that the caption would have in a pane of this width. */
  captionHeightIn(paneWidth: number): number {
    const { caption, captionHeights } = this;
    let height = captionHeights.get(paneWidth);
    if (height === undefined) {
      caption.style.width = `${paneWidth}px`;
      height = caption.offsetHeight;
      caption.style.width = '';
      captionHeights.set(paneWidth, height);
    }
    return height;
  }

  /** The camera that a pane of this size would have. */
  cameraIn(paneWidth: number, paneHeight: number, captionRoom: number): Camera {
    const bounds = boundsOf(this.picture);
    const x = this.rulerRoom;
    const y = captionRoom + 2 * CAPTION_MARGIN + RULER_HEIGHT;
    const room = {
      x,
      y,
      width: Math.max(1, paneWidth - x - MARGIN),
      height: Math.max(1, paneHeight - y - MARGIN),
    };
    const zoom = this.context.view.zooms[this.cameraName];
    return new Camera(bounds, room, devicePixelRatio, zoom, this.picture.lengths);
  }

  private get rulerRoom(): number {
    return rulerWidth(boundsOf(this.picture), this.exhibit.labels) + 2;
  }

  private get cameraName(): string {
    return this.exhibit.camera ?? this.exhibit.id;
  }

  show(exhibit: Exhibit, context: SceneContext): void {
    this.exhibit = exhibit;
    this.context = context;
    const { caption, detail, isStale = false } = exhibit;
    this.element.classList.toggle('stale', isStale);
    // It stands over the middle of the cells, which the ruler has moved.
    const paddingLeft = `${Math.max(0, this.rulerRoom - MARGIN)}px`;
    if (
      this.caption.textContent !== `${caption} ${detail}` ||
      this.caption.style.paddingLeft !== paddingLeft
    ) {
      this.caption.replaceChildren(
        element('strong', {}, ...breakable(caption)),
        ' ',
        element('span', { class: 'quiet' }, ...breakable(detail)),
      );
      this.caption.style.paddingLeft = paddingLeft;
      this.captionHeights.clear();
    }
    this.canvas.setAttribute('aria-label', `${caption}, ${detail}`);
    this.canvas.setAttribute('aria-roledescription', t('matrix'));
  }

  /** Without a zoom, the picture fits the pane, whatever size that takes later. */
  look(zoom: Zoom | undefined): void {
    this.context.view.zooms[this.cameraName] = zoom;
    this.context.changed();
  }

  pan(x: number, y: number): void {
    const { camera } = this;
    if (!camera.showsAll) this.look(camera.panned(x, y));
  }

  zoomBy(factor: number, about?: Point): void {
    this.look(this.camera.zoomed(factor, about));
  }

  /** Keeps a focused cell that is in view where it is. */
  zoomAround(factor: number, focus: Cell | undefined): void {
    const { camera } = this;
    const { visible } = camera;
    if (focus && holds(visible, focus.row - visible.row, focus.column - visible.column)) {
      this.zoomBy(factor, middle(camera.box(single(focus))));
      this.reveal(focus);
    } else this.zoomBy(factor);
  }

  /** Brings a cell into view, close enough to read it. */
  approach(cell: Cell): void {
    const { camera } = this;
    const scale = camera.scaleToRead(this.picture.lengthAt?.(cell) ?? 1);
    if (scale === camera.scale) this.reveal(cell);
    else this.look({ scale, row: cell.row + 0.5, column: cell.column + 0.5 });
  }

  reveal(cell: Cell): void {
    const { camera } = this;
    if (!camera.showsAll) this.look(camera.revealing(cell));
  }

  holds({ row, column }: Cell): boolean {
    return holds(this.picture.size, row, column) && (this.picture.has?.({ row, column }) ?? true);
  }

  /** False where the picture could not be finished by `deadline`, and needs another frame. */
  paint(focus: Cell | undefined, hover: Cell | undefined, deadline: number): boolean {
    const { camera } = this;
    const isFinished = this.mosaic.prepare(this.picture, camera, this.context.theme.background, deadline);
    const size = { width: this.element.clientWidth, height: this.element.clientHeight };
    const brush = new Brush(this.canvas, this.context.theme, size, camera.density);
    paintFrame(brush, camera, this.picture, this.mosaic, { labels: this.exhibit.labels, focus, hover });
    // One canvas pixel to one of the screen's, even where the pane's size is a fraction.
    this.canvas.style.width = `${this.canvas.width / camera.density}px`;
    this.canvas.style.height = `${this.canvas.height / camera.density}px`;
    this.caption.style.translate = `0 ${Math.round(camera.covered.y - RULER_HEIGHT - CAPTION_MARGIN)}px`;
    return isFinished;
  }
}
