import type { Brush } from '../canvas/brush';
import type { Point } from '../canvas/geometry';
import { svgElement } from '../dom';

export const PLOT_HEIGHT = 200;
const WIDEST_PLOT = 640;
/** The labels of the axes stand outside the plot. */
const PADDING = { top: 8, right: 12, bottom: 22, left: 52 };

/** An image has no style sheet, so these are copied from the page. */
// prettier-ignore
const STYLES = [
  'fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'opacity', 'overflow',
  'font-family', 'font-size', 'font-weight', 'text-anchor',
];

function styledCopyOf(original: SVGElement): Element {
  const copy = document.importNode(original, true);
  const copies = [copy, ...Array.from(copy.querySelectorAll('*'))];
  [original, ...Array.from(original.querySelectorAll('*'))].forEach((part, index) => {
    const style = getComputedStyle(part);
    for (const name of STYLES) copies[index].setAttribute(name, style.getPropertyValue(name));
  });
  return copy;
}

/** Draws a plot that is on the page, with its top left corner at a point. */
export async function paintPlot(
  brush: Brush,
  plot: SVGElement,
  { x, y }: Point,
  room: number,
): Promise<void> {
  const width = Math.min(room, WIDEST_PLOT);
  const copy = styledCopyOf(plot);
  copy.setAttribute('x', String(PADDING.left));
  copy.setAttribute('y', String(PADDING.top));
  copy.setAttribute('width', String(width - PADDING.left - PADDING.right));
  copy.setAttribute('height', String(PLOT_HEIGHT - PADDING.top - PADDING.bottom));
  const whole = svgElement('svg', { width: String(width), height: String(PLOT_HEIGHT) }, copy);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(whole))}`;
  await image.decode();
  brush.context.drawImage(image, x, y, width, PLOT_HEIGHT);
}
