import type { Grid } from '../../core/grid';
import type { Steps } from '../../core/steps';
import { SPELLED_LATE } from '../../core/timeline/numbers';
import type { Brush } from '../canvas/brush';
import {
  charactersWithin,
  COMFORTABLE_FONT,
  GIST_LENGTH,
  fontFor,
  fontWithin,
  roomIn,
  SMALLEST_FONT,
  type TextLengths,
} from '../canvas/cellText';
import type { Colour } from '../canvas/colour';
import { clamp, middle, type Box } from '../canvas/geometry';
import { eachIndex } from '../slices';
import { abbreviate, lengthOf } from './abbreviate';

/** Cells widen for usual values of up to this length, which any double has. */
const LONGEST_USUAL = 24;
/** Where there is room to spare, they widen for a value of up to this length. */
const LONGEST_WHOLE = 200;

export const shownLengthOf = (text: string): number =>
  Math.min(LONGEST_WHOLE, lengthOf(text.slice(0, LONGEST_WHOLE)));

export function* textLengthsOf(grids: readonly Grid[]): Steps<TextLengths> {
  const counts = new Uint32Array(LONGEST_WHOLE + 1);
  const lists = grids.map(({ values }) => SPELLED_LATE.get(values)?.sample ?? values);
  for (const values of lists)
    yield* eachIndex(values.length, (at) => counts[shownLengthOf(values[at].text)]++);
  const half = lists.reduce((sum, { length }) => sum + length, 0) / 2;
  let [usual, longest, shorter] = [1, 1, 0];
  counts.forEach((count, length) => {
    if (count === 0 || length === 0) return;
    // Past the median, a length that leaps from the one before it is not usual, nor is any after it.
    if (shorter + counts[0] < half || length <= 2 * usual + 2) usual = length;
    longest = length;
    shorter += count;
  });
  return { usual: Math.min(usual, LONGEST_USUAL), longest };
}

export type Writer = (brush: Brush, box: Box, text: string, colour: Colour, bold?: boolean) => void;

/** Whole if it fits at all. Otherwise fewer digits that are easy to read are better than more that are not. */
function fitted(text: string, room: number, font: number): string {
  const most = charactersWithin(room);
  if (shownLengthOf(text) <= most) return abbreviate(text, most);
  const comfortable = charactersWithin(room, Math.min(font, COMFORTABLE_FONT));
  return abbreviate(text, Math.min(most, Math.max(comfortable, GIST_LENGTH)));
}

/** Writes usual values all at one size. A longer one shrinks alone, and is abbreviated only as a last resort. */
export function writerFor({ usual }: TextLengths): Writer {
  return (brush, box, text, colour, bold) => {
    const room = roomIn(box.width, box.height);
    const fontOf = (characters: number): number =>
      clamp(fontWithin(room, characters), SMALLEST_FONT, fontFor(box.height));
    const usualFont =
      usual <= charactersWithin(room)
        ? fontOf(usual)
        : Math.min(COMFORTABLE_FONT, fontOf(Math.min(usual, GIST_LENGTH)));
    const shown = text.length === 1 ? text : fitted(text, room, usualFont);
    brush.text(shown, middle(box), {
      size: Math.min(usualFont, fontOf(lengthOf(shown))),
      colour,
      bold,
      code: true,
    });
  };
}
