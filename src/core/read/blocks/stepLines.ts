import { patternOf } from '../rows/words';
import type { TextOutline } from './outline';

// The lines that number the frames of a trace. One alone could be a row or a size, but they recur.

/** A number among the signs of a board, which is a row however often it recurs: `1..`, `*2`. */
const COUNT_ON_BOARD = /[*#@.]{2}|\d[*#@]|[*@]\d/;

/** Marks that differ only in their number, and come at even steps between boards that have none: `[1]`, `1/9`. */
function markedSteps(outline: TextOutline): Set<number> {
  const steps = new Set<number>();
  let last = { index: -1, text: '', gap: 0 };
  for (let index = 0; index < outline.lines.length; index++) {
    const text = outline.text(index);
    if (!/\d/.test(text)) continue;
    const gap = index - last.index;
    const isNext =
      gap > 2 && text !== last.text && patternOf(text) === patternOf(last.text) && !COUNT_ON_BOARD.test(text);
    const headsBoard = (): boolean =>
      !outline.isBlank(index + 2) && !/\d/.test(outline.text(index + 1) + outline.text(index + 2));
    const isStep = isNext && (gap === last.gap || (outline.isBlank(last.index - 1) && headsBoard()));
    if (isStep) steps.add(last.index).add(index);
    last = { index, text, gap: isStep ? gap : 0 };
  }
  return steps;
}

/** Bare numbers are steps, and no sizes, if they differ where what stands below them has one size. */
export function stepLines(outline: TextOutline): Set<number> {
  const steps = markedSteps(outline);
  let last = { index: -1, gap: 0, numbers: [NaN], below: '' };
  for (let index = 0; index < outline.lines.length; index++) {
    // A step's number may grow as wide as the rows.
    const isDue = index === last.index + last.gap && outline.text(index) === String(last.numbers[0] + 1);
    const isAlone = outline.run(index) === 1 && outline.run(index - 1) < 2;
    const heads = isAlone && outline.run(index + 1) > 1 && !outline.isText(index + 1);
    const numbers = isDue || heads ? outline.numbers(index) : undefined;
    if (!numbers || numbers.at(1) === Math.abs(outline.shape(index + 1))) continue;
    const below = `${numbers.length} ${outline.shape(index + 1)} ${outline.run(index + 1)}`;
    if (isDue || (below === last.below && numbers.join() !== last.numbers.join()))
      steps.add(last.index).add(index);
    last = { index, gap: index - last.index, numbers, below };
  }
  return steps;
}
