import { Brush } from '../canvas/brush';
import type { Sheet } from './sheet';

/** In CSS pixels. A row of a strip has two steps all the same. */
const WIDEST_STRIP = 2000;

async function bytesOf(canvas: HTMLCanvasElement): Promise<Uint8Array> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error('The picture is too large for a PNG.');
  return new Uint8Array(await blob.arrayBuffer());
}

/** Of a sheet with one leaf. */
export async function toPng(sheet: Sheet): Promise<Uint8Array> {
  const canvas = document.createElement('canvas');
  await sheet.paint(canvas, sheet.leaves[0]);
  return bytesOf(canvas);
}

/** The leaves side by side, in rows that are as even as can be. */
export async function toStrip(sheet: Sheet, advance: (share: number) => Promise<void>): Promise<Uint8Array> {
  const { leaves, theme, width, height } = sheet;
  const rows = Math.ceil(leaves.length / Math.max(2, Math.floor(WIDEST_STRIP / width)));
  const columns = Math.ceil(leaves.length / rows);
  const canvas = document.createElement('canvas');
  const size = { width: columns * width, height: rows * height };
  const brush = new Brush(canvas, theme, size, sheet.proportions.density);
  brush.rectangle({ x: 0, y: 0, ...size }, { fill: theme.background });
  const tile = document.createElement('canvas');
  for (const [index, leaf] of leaves.entries()) {
    await advance(index / leaves.length);
    await sheet.paint(tile, leaf);
    const box = { x: (index % columns) * width, y: Math.floor(index / columns) * height, width, height };
    brush.context.drawImage(tile, box.x, box.y, width, height);
    brush.rectangle(box, { stroke: theme.line });
  }
  return bytesOf(canvas);
}
