import { t } from '@vscode/l10n';
import { isUnquotedLiteral } from '../read/text/literals';
import type { TestRunner } from './runner';

/** JUnit 5 has a space after each colon, and JUnit 4 has none. */
const EXPECTED = /expected:( ?)</;
const BUT_WAS = /> but was: ?</;
/** `assertArrayEquals` gives only the first difference. */
const ONE_ELEMENT = /arrays first differed at|array (?:contents|lengths) differ|array lengths differed/;
/** An array's default text, such as `[[I@1b6d3586`. */
const REFERENCE = /^\[[[L][\w.$;[]*@[\da-f]+$/;
/** Rows in a list and no other bracket, as in `[[1, 2], [3, 4]]`. */
const PLAIN_ROWS = /^\[\[[^[\]]*\](?:, ?\[[^[\]]*\])*\]$/;

/** JUnit 4 brackets the part in which two strings differ, and drops what is far from it: `...2], [3, [4]]]`. */
function isCompacted(line: string, value: string): boolean {
  const hasRows = /\], ?\[|^\[.*\[/.test(value) || (value.includes('...') && /, ?\[/.test(value));
  return hasRows && (line.includes('ComparisonFailure') || !PLAIN_ROWS.test(value));
}

/** An item of a list, as Java prints it. */
const ITEM = /(?<=\[|, )[^[\],]+(?=[,\]])/g;

/** Java prints strings and characters without their quotes. */
function withQuotes(value: string): string {
  const items = value.match(ITEM) ?? [];
  const areBare = !value.includes('"') && !items.every((item) => isUnquotedLiteral(item.trim()));
  return areBare ? value.replace(ITEM, (item) => JSON.stringify(item)) : value;
}

export const JUNIT: TestRunner = {
  name: 'JUnit',
  head: new RegExp(`expected: ?<|${ONE_ELEMENT.source}`),
  first: 'expected',
  read([line]) {
    const shortened = { sides: [], length: 1 };
    if (ONE_ELEMENT.test(line)) return shortened;
    const first = EXPECTED.exec(line);
    const second = BUT_WAS.exec(line);
    const end = line.lastIndexOf('>');
    if (!first || !second || second.index < first.index || end === second.index) return undefined;
    const space = first[1];
    const expected = line.slice(first.index + first[0].length, second.index);
    const actual = line.slice(second.index + second[0].length, end);
    const hidesCells = (value: string): boolean =>
      REFERENCE.test(value) || (space === '' && isCompacted(line, value));
    if ([expected, actual].some(hidesCells)) return shortened;
    // Only in JUnit 4 may dots stand for what was left out.
    const mayBeCut = space === '' && line.includes('...');
    return { sides: [mayBeCut ? [expected, actual] : [withQuotes(expected), withQuotes(actual)]], length: 1 };
  },
  advice: () => t('Print both with Arrays.deepToString, or pass two lists of lists to assertEquals.'),
};
