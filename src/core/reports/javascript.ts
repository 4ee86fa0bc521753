import { t } from '@vscode/l10n';
import { undiff } from './diff';
import { labelled } from './lists';
import type { Printed, TestRunner } from './runner';
import { readTapValues } from './tap';

const HUNK = /^ *@@ -\d+,\d+ \+\d+,\d+ @@/;
/** The source that follows a diff, as in `> 6 | test(…)`, or a line of the stack. */
const AFTER_DIFF = /^ *(?:(?:> *)?\d+ ?\||at |❯ )/;

/** A diff below `- Expected` and `+ Received`. */
function readExpectDiff(lines: readonly string[]): Printed | undefined {
  if (!/^ *\+ Received/.test(lines.at(1) ?? '')) return undefined;
  const end = lines.findIndex((line) => AFTER_DIFF.test(line));
  const body = lines.slice(2, end < 0 ? undefined : end);
  const length = body.length + 2;
  if (!body.some((line) => HUNK.test(line))) {
    const diff = undiff(body, '-');
    return diff && { ...diff, length: diff.length + 2 };
  }
  const isOfObject = body.some((line) => /^[-+ ]*"[^"]*": /.test(line));
  return isOfObject ? undefined : { sides: [], length };
}

export const JEST: TestRunner = {
  name: 'Jest',
  head: /^ *(?:- Expected +- \d+$|Expected: (?=\[))/,
  first: 'expected',
  read: (lines) => readExpectDiff(lines) ?? labelled(lines.slice(0, 2), /^ *Expected: /, /^ *Received: /),
  advice: () => t('Run Jest with --expand, and copy the whole diff.'),
};

export const VITEST: TestRunner = {
  name: 'Vitest',
  head: /^ *- Expected:?$/,
  first: 'expected',
  read: readExpectDiff,
  advice: () => t('Set diff.expand to true in its configuration, and copy the whole diff.'),
};

const LOOSE = /^.*Expected values to be loosely deep-equal:$/;

export const NODE_ASSERT: TestRunner = {
  name: 'node:assert',
  head: /^ *\+ actual - expected|Expected values to be loosely deep-equal:$/,
  first: 'actual',
  read(lines) {
    const whole = readTapValues(lines);
    if (whole) return whole;
    const message = LOOSE.test(lines[0])
      ? labelled(lines, LOOSE, /^ *should loosely deep-equal$/)
      : undiff(lines.with(0, ''), '+');
    // An uncaught error is printed with its properties, which may be whole where the diff is not.
    const properties = labelled(lines, /^ *actual: /, /^ *expected: /);
    return (
      message && {
        sides: [...message.sides, ...(properties?.sides ?? [])],
        length: Math.max(message.length, properties?.length ?? 0),
      }
    );
  },
  advice: () => t('Print both values with JSON.stringify, and compare those.'),
};
