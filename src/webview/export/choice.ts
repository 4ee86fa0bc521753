import { t } from '@vscode/l10n';
import { excerpt } from '../../core/wording';

// Which steps go into an image. People count them from 1, and indexes from 0.

const MOST_IN_STRIP = 24;
const USUAL_IN_STRIP = 6;
const SPACES = /\s+/g;
const DASH = / ?(?:[-–~]|\.\.) ?/g;
const SEPARATOR = /[\s,;]+/;
const RANGE = /^(\d+)(?:-(\d+))?$/;

/** Every step if there are few, and else evenly spread ones with the first and the last. */
export function spreadOver(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, at) => Math.round((at * (count - 1)) / Math.max(1, length - 1)));
}

export function usualChoice(count: number): string {
  if (count > 2 && count <= USUAL_IN_STRIP) return `1-${count}`;
  return spreadOver(count, USUAL_IN_STRIP)
    .map((index) => index + 1)
    .join(', ');
}

/** The indexes for a text such as `1, 5, 10-12`, in its order and each once, or else what is wrong with it. */
export function readChoice(text: string, count: number): number[] | string {
  const parts = text.replace(SPACES, ' ').replace(DASH, '-').split(SEPARATOR).filter(Boolean);
  if (parts.length === 0) return t('Write the steps, such as {0}.', usualChoice(count));
  const indexes = new Set<number>();
  for (const part of parts) {
    const range = RANGE.exec(part);
    if (!range) return t('“{0}” is no step and no range, such as 2 or 1-3.', excerpt(part));
    const [first, last] = [range[1], range.at(2) ?? range[1]].map(Number);
    const outside = [first, last].find((step) => step < 1 || step > count);
    if (outside !== undefined) return t('There is no step {0}. They go from 1 to {1}.', outside, count);
    if (first > last) return t('{0} goes backwards. Write {1}.', part, `${last}-${first}`);
    for (let step = first; step <= last; step++)
      if (indexes.add(step - 1).size > MOST_IN_STRIP)
        return t('A strip holds at most {0} steps.', MOST_IN_STRIP);
  }
  return [...indexes];
}
