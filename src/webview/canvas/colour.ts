/** Opaque, as 0xRRGGBB, so that a million cells cost no strings. */
export type Colour = number;

export const WHITE: Colour = 0xffffff;
export const BLACK: Colour = 0x000000;

/** `share` of the way from one colour to the other. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function css(colour: Colour): string {
  return `#${(colour & WHITE).toString(16).padStart(6, '0')}`;
}

/** Black or white, whichever has the greater contrast with the fill. */
export function inkOn(fill: Colour): Colour {
  const linear = (shift: number): number => (((fill >> shift) & 255) / 255) ** 2.2;
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) > 0.18 ? BLACK : WHITE;
}
