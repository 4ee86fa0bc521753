import { t } from '@vscode/l10n';
import { JEST, NODE_ASSERT, VITEST } from './javascript';
import { JUNIT } from './junit';
import { labelled } from './lists';
import { NUMPY, PYTEST, UNITTEST } from './python';
import type { TestRunner } from './runner';

/** `Output:`, or on a line of its own `Your Output` or `Output (4 ms)`. */
const OUTPUT = /^ *(?:Your )?Output(?: \(\d+ ms\))?(?::| *$)/;

const LEETCODE: TestRunner = {
  name: 'LeetCode',
  head: OUTPUT,
  first: 'actual',
  read: (lines) => labelled(lines, OUTPUT, /^ *Expected(?: Output| Answer)?(?::| *$)/),
  advice: () => t('Open each value in full, and copy them again.'),
};

export const TEST_RUNNERS: readonly TestRunner[] = [
  PYTEST,
  UNITTEST,
  NUMPY,
  JUNIT,
  JEST,
  VITEST,
  NODE_ASSERT,
  LEETCODE,
];

/** Lines that name a failed test. Any of them may stand above any report: pytest runs NumPy's asserts. */
const TITLES = [
  /^_+ (_*[^\s[_][^\s[]*(?:\[.*\])?) _+$/, // pytest
  /^FAILED \S*::(\S+)/, // pytest's summary
  /^FAIL: (\S+)/, // unittest
  /^\d+\) (\S+)\([\w.$]+\)$/, // JUnit 4
  /^(?: *JUnit \w+:\S*:|[│├└─ ]+(?=\w\S* ✘))(\w+)\(/, // JUnit 5
  /^ *● (.+)/, // Jest
  /^ *FAIL +\S+ > (.+)/, // Vitest
  /^ *✖ (.+) \([\d.]+ms\)$/, // node:test
  /^ *not ok \d+ - (.+)/, // TAP
];

export function titleIn(line: string): string | undefined {
  return TITLES.find((title) => title.test(line))?.exec(line)?.[1];
}
