import { Brush } from '../canvas/brush';
import type { Theme } from '../canvas/theme';
import { element } from '../dom';
import type { LegendEntry } from '../scenes/scene';

export function swatchSize({ from }: LegendEntry): { width: number; height: number } {
  return { width: from === undefined ? 16 : 96, height: 16 };
}

export const countText = ({ count }: LegendEntry): string => (count === undefined ? '' : ` ×${count}`);

/** Swatches are drawn by the code that draws the cells, so the two cannot disagree. */
export function legendItem(entry: LegendEntry, theme: Theme): HTMLElement {
  const item = element('span', { class: 'entry' }, entry.label);
  if (entry.count !== undefined) item.append(element('span', { class: 'count' }, countText(entry)));
  if (entry.swatch) {
    const size = swatchSize(entry);
    const canvas = element('canvas', { 'aria-hidden': 'true' });
    canvas.style.width = `${size.width}px`;
    entry.swatch(new Brush(canvas, theme, size, devicePixelRatio), { x: 0, y: 0, ...size });
    item.prepend(entry.from ?? '', canvas);
  }
  return element('li', {}, ...(entry.heading ? [element('b', {}, entry.heading)] : []), item);
}
