import { isAtom } from '../datum';
import { readLayout } from './grammar';
import { readTests, sampleLines } from './tests';

/**
 * A layout that fits a sample, with `a blank line` before each part that the sample's first test has one before.
 * A program that reads line by line needs them: `T tests, each N` gives `T tests, each a blank line, then N` for `1⏎⏎5`.
 */
export function withBlankLines(text: string, sample: string): string {
  const layout = readLayout(text);
  const tests = readTests(layout, sample);
  if ('line' in tests) return text;
  const lines = sampleLines(sample);
  const values = [...tests[0]];
  const opening = layout.isCounted ? text.slice(0, text.indexOf(', each ') + ', each '.length) : '';
  const words = text.slice(opening.length).split(', then ');
  let next = Number(layout.isCounted);
  const parts = layout.parts.map(({ isValues, height, cells }, at) => {
    const [value] = values.splice(0, isValues ? cells.length : 1);
    const isApart = next > 0 && next < lines.length && lines[next].number > lines[next - 1].number + 1;
    next += height && !isAtom(value) ? value.length : 1;
    return isApart ? `a blank line, then ${words[at]}` : words[at];
  });
  return opening + parts.join(', then ');
}
