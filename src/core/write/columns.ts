import { eastAsianWidth } from 'get-east-asian-width';
import type { Grid } from '../grid';

/** Made on first use: it takes milliseconds. */
let graphemes: Intl.Segmenter | undefined;

/** How many columns text takes in a monospaced font. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const { segment } of (graphemes ??= new Intl.Segmenter()).segment(text)) {
    if (/^[\p{Cf}\p{M}]+$/u.test(segment)) continue;
    width += segment.includes('\uFE0F') ? 2 : eastAsianWidth(segment.codePointAt(0) ?? 0);
  }
  return width;
}

export function padded(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - widthOf(text))) + text;
}

/** One row's cells, given the text for each of the grid's values. */
export function textsOf(grid: Grid, row: number, texts: readonly string[]): string[] {
  return Array.from(grid.cells.subarray(row * grid.columns, (row + 1) * grid.columns), (cell) => texts[cell]);
}
