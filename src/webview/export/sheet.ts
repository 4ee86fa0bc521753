import { Brush } from '../canvas/brush';
import { paintFrame } from '../canvas/frame';
import { Mosaic } from '../canvas/mosaic';
import { RULER_HEIGHT } from '../canvas/rulers';
import type { Theme } from '../canvas/theme';
import { countText, swatchSize } from '../chrome/legend';
import type { LegendEntry, Scene } from '../scenes/scene';
import { paintPlot, PLOT_HEIGHT } from './plot';
import { cameraIn, LINE, slotsFor, type Proportions, type PictureSlot } from './slots';

const MARGIN = 24;
const HEADING_SIZE = 16;
const CAPTION_SIZE = 13;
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
  private readonly plotTop: number;
  private readonly legendTop: number;

  constructor(
    readonly leaves: readonly Leaf[],
    readonly theme: Theme,
    readonly proportions: Proportions,
  ) {
    const exhibits = leaves.flatMap(({ scene }) => scene.exhibits);
    const most = (measure: (leaf: Leaf) => number): number => Math.max(...leaves.map(measure));
    // The words and the legend are tried on nothing, to learn how much room they need.
    const trial = new Brush(
      document.createElement('canvas'),
      theme,
      { width: 1, height: 1 },
      proportions.density,
    );
    const captionWidths = new Map<string, number>();
    for (const { id, caption } of exhibits) {
      const width = Math.ceil(trial.measure(caption, this.letteringOf(CAPTION_SIZE)));
      captionWidths.set(id, Math.max(width, captionWidths.get(id) ?? 0));
    }
    const slotsFrom = (y: number): Map<string, PictureSlot> =>
      slotsFor(exhibits, { x: MARGIN, y }, proportions, captionWidths);
    this.width = Math.max(
      proportions.leastWidth,
      ...Array.from(slotsFrom(0).values(), ({ right }) => right + MARGIN),
    );
    this.plotTop = MARGIN + LINE * (most((leaf) => this.linesOf(trial, leaf).length) + 0.5);
    const top = this.plotTop + most(({ scene }) => (scene.plot ? PLOT_HEIGHT + LINE / 2 : 0));
    this.slots = slotsFrom(top);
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
    const write = (text: string, x: number, y: number, size: number): void => {
      const lettering = this.letteringOf(size);
      brush.text(brush.shorten(text, width - MARGIN - x, lettering), { x, y: y + LINE / 2 }, lettering);
    };
    brush.rectangle({ x: 0, y: 0, width, height }, { fill: theme.background });
    this.linesOf(brush, leaf).forEach(({ text, size }, index) =>
      write(text, MARGIN, MARGIN + LINE * index, size),
    );
    if (leaf.scene.plot)
      await paintPlot(brush, leaf.scene.plot, { x: MARGIN, y: this.plotTop }, width - 2 * MARGIN);
    for (const exhibit of leaf.scene.exhibits) {
      const { id, caption, picture, labels, isStale } = exhibit;
      const slot = this.slots.get(id);
      if (!slot) continue;
      const camera = cameraIn(slot, exhibit, density);
      write(caption, slot.room.x, slot.room.y - RULER_HEIGHT - LINE, CAPTION_SIZE);
      const mosaic = new Mosaic();
      while (!mosaic.prepare(picture, camera, theme.background, performance.now() + SLICE_MILLISECONDS))
        await nextTurn();
      brush.faintly(isStale ? 0.4 : 1, () => paintFrame(brush, camera, picture, mosaic, { labels }));
    }
    paintLegend(brush, leaf.scene.legend, this.legendTop, width);
  }

  private letteringOf(size: number): Parameters<Brush['text']>[2] {
    return { size, bold: size > REMARK_SIZE, colour: this.theme.foreground, align: 'left' };
  }

  private linesOf(brush: Brush, { heading, remarks }: Leaf): { text: string; size: number }[] {
    return [heading, ...remarks].flatMap((words, index) => {
      const size = index === 0 ? HEADING_SIZE : REMARK_SIZE;
      return brush
        .wrap(words, this.width - 2 * MARGIN, this.letteringOf(size), REMARK_LINES)
        .map((text) => ({ text, size }));
    });
  }
}
