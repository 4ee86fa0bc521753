import { Brush } from '../canvas/brush';
import { paintFrame } from '../canvas/frame';
import { Mosaic } from '../canvas/mosaic';
import { RULER_HEIGHT } from '../canvas/rulers';
import type { Theme } from '../canvas/theme';
import { countText, swatchSize } from '../chrome/legend';
import type { LegendEntry, Scene } from '../scenes/scene';
import { cameraIn, LEAST_COLUMN, LINE, slotsFor, type Proportions, type PictureSlot } from './slots';

const MARGIN = 24;
const REMARK_SIZE = 12;
const REMARK_LINES = 4;
const SLICE_MILLISECONDS = 20;

/** A scene, with the words that stand above it in an image. */
export interface Leaf {
  readonly scene: Scene;
  readonly heading: string;
  readonly remarks: readonly string[];
}

/** Lets the page draw, and hear a click. */
export const nextTurn = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Returns the height it takes. */
function paintLegend(brush: Brush, legend: readonly LegendEntry[], top: number, width: number): number {
  const lettering = { size: 12, colour: brush.theme.muted, align: 'left' } as const;
  let [x, y] = [MARGIN, top];
  const write = (text: string): void => {
    brush.text(text, { x, y: y + 8 }, lettering);
    x += Math.ceil(brush.measure(text, lettering)) + 6;
  };
  for (const entry of legend) {
    const size = swatchSize(entry);
    const words = [entry.heading, entry.from, entry.label + countText(entry)].join(' ');
    const needed = brush.measure(words, lettering) + size.width + 12;
    if (x > MARGIN && x + needed > width - MARGIN) [x, y] = [MARGIN, y + LINE];
    if (entry.heading) write(`${entry.heading}:`);
    if (entry.from !== undefined) write(entry.from);
    entry.swatch?.(brush, { x, y, ...size });
    x += size.width + 6;
    write(entry.label + countText(entry));
    x += 10;
  }
  return legend.length > 0 ? y + LINE - top : 0;
}

/** One layout that has room for each of some leaves. Its size is in CSS pixels. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  private readonly slots: ReadonlyMap<string, PictureSlot>;
  private readonly legendTop: number;

  constructor(
    readonly leaves: readonly Leaf[],
    readonly theme: Theme,
    readonly proportions: Proportions,
  ) {
    const exhibits = leaves.flatMap(({ scene }) => scene.exhibits);
    const most = (measure: (leaf: Leaf) => number): number => Math.max(...leaves.map(measure));
    const rights = Array.from(
      slotsFor(exhibits, { x: MARGIN, y: 0 }, proportions).values(),
      ({ room }) => room.x + Math.max(room.width, LEAST_COLUMN) + MARGIN,
    );
    this.width = Math.max(proportions.leastWidth, ...rights);
    // The remarks and the legend are tried on nothing, to learn how many lines they need.
    const trial = new Brush(
      document.createElement('canvas'),
      theme,
      { width: 1, height: 1 },
      proportions.density,
    );
    const top = MARGIN + LINE * (most((leaf) => this.linesOf(trial, leaf).length) + 1.5);
    this.slots = slotsFor(exhibits, { x: MARGIN, y: top }, proportions);
    this.legendTop =
      Math.max(top, ...Array.from(this.slots.values(), ({ room }) => room.y + room.height)) + MARGIN;
    this.height =
      this.legendTop + most(({ scene }) => paintLegend(trial, scene.legend, 0, this.width)) + MARGIN / 2;
  }

  /** Sizes the canvas to the sheet, and draws one of the leaves on it. */
  async paint(canvas: HTMLCanvasElement, leaf: Leaf): Promise<void> {
    const { theme, width, height } = this;
    const { density } = this.proportions;
    const brush = new Brush(canvas, theme, { width, height }, density);
    const write = (text: string, x: number, y: number, room: number, size: number, bold = false): void => {
      const lettering = { size, bold, colour: theme.foreground, align: 'left' } as const;
      brush.text(brush.shorten(text, room, lettering), { x, y: y + LINE / 2 }, lettering);
    };
    brush.rectangle({ x: 0, y: 0, width, height }, { fill: theme.background });
    write(leaf.heading, MARGIN, MARGIN, width - 2 * MARGIN, 16, true);
    this.linesOf(brush, leaf).forEach((line, index) =>
      write(line, MARGIN, MARGIN + LINE * (index + 1), width - 2 * MARGIN, REMARK_SIZE),
    );
    for (const exhibit of leaf.scene.exhibits) {
      const { id, caption, picture, labels, isStale } = exhibit;
      const slot = this.slots.get(id);
      if (!slot) continue;
      const camera = cameraIn(slot, exhibit, density);
      const { x, y, width: room } = slot.room;
      write(caption, x, y - RULER_HEIGHT - LINE, Math.max(room, LEAST_COLUMN), 13, true);
      const mosaic = new Mosaic();
      while (!mosaic.prepare(picture, camera, theme.background, performance.now() + SLICE_MILLISECONDS))
        await nextTurn();
      brush.faintly(isStale ? 0.4 : 1, () => paintFrame(brush, camera, picture, mosaic, { labels }));
    }
    paintLegend(brush, leaf.scene.legend, this.legendTop, width);
  }

  private linesOf(brush: Brush, { remarks }: Leaf): string[] {
    const lettering = { size: REMARK_SIZE, colour: this.theme.foreground };
    return remarks.flatMap((remark) => brush.wrap(remark, this.width - 2 * MARGIN, lettering, REMARK_LINES));
  }
}
