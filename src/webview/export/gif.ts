import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { contextOf } from '../canvas/brush';
import { clamp } from '../canvas/geometry';
import type { Sheet } from './sheet';

/** The steps play in about this long, as far as the time that one may stay allows. */
const PLAY_MILLISECONDS = 15_000;
const SHORTEST_STAY = 120;
const LONGEST_STAY = 800;
const HOLD_MILLISECONDS = 2500;
/** The last index of the colour table is for a pixel that is as in the frame before. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
/** So many of the commonest colours are kept exactly. They are the fills, and the rest mostly the edges of text. */
const MOST_EXACT = 128;

/** A canvas's bytes are red, green, blue and alpha, so as one number a pixel has red at the low end. */
const channelsOf = (pixel: number): number[] => [pixel & 255, (pixel >>> 8) & 255, (pixel >>> 16) & 255];

function tableOf(counts: ReadonlyMap<number, number>): number[][] {
  const pixels = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  if (pixels.length <= UNCHANGED) return pixels.map(channelsOf);
  const rest = new Uint8Array(Uint32Array.from(pixels.slice(MOST_EXACT)).buffer);
  return [...pixels.slice(0, MOST_EXACT).map(channelsOf), ...quantize(rest, UNCHANGED - MOST_EXACT)];
}

/** Paints each leaf in turn, and gives its pixels with those of the leaf before. */
async function eachFrame(
  sheet: Sheet,
  canvas: HTMLCanvasElement,
  visit: (pixels: Uint32Array, before: Uint32Array, index: number) => Promise<void>,
): Promise<void> {
  let before: Uint32Array | undefined;
  for (const [index, leaf] of sheet.leaves.entries()) {
    await sheet.paint(canvas, leaf);
    const pixels = new Uint32Array(
      contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    // No pixel of a sheet is clear, so all of the first frame differs from this.
    await visit(pixels, before ?? new Uint32Array(pixels.length), index);
    before = pixels;
  }
}

/** The leaves are painted twice, first to find one colour table for them all, so that no colour flickers. */
export async function toGif(sheet: Sheet, advance: (share: number) => Promise<void>): Promise<Uint8Array> {
  const count = sheet.leaves.length;
  const canvas = document.createElement('canvas');
  canvas.getContext('2d', { willReadFrequently: true });
  const counts = new Map<number, number>();
  await eachFrame(sheet, canvas, (pixels, before, index) => {
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at] !== before[at]) counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
    return advance((index + 1) / count / 2);
  });
  const table = tableOf(counts);
  const nearest = new Map<number, number>();
  const indexOf = (pixel: number): number => {
    let index = nearest.get(pixel);
    if (index === undefined) nearest.set(pixel, (index = nearestColorIndex(table, channelsOf(pixel))));
    return index;
  };
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => table.at(index) ?? table[0]);
  const stay = clamp(PLAY_MILLISECONDS / count, SHORTEST_STAY, LONGEST_STAY);
  const encoder = GIFEncoder();
  await eachFrame(sheet, canvas, (pixels, before, index) => {
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at] !== before[at]) indexes[at] = indexOf(pixels[at]);
    encoder.writeFrame(indexes, canvas.width, canvas.height, {
      palette: index === 0 ? palette : undefined,
      delay: index === count - 1 ? HOLD_MILLISECONDS : stay,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    return advance(0.5 + (index + 1) / count / 2);
  });
  encoder.finish();
  return encoder.bytes();
}
