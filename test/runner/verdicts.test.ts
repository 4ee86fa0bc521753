import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { assertRepeats, fixture, NAMES_CPP_LINES, run } from '../solutions/harness';

const atLine = (line: number) => (NAMES_CPP_LINES ? `Line ${line}: ` : '');

/** The verdict, then what its message says, or for a pass what its one note says. */
const VERDICTS = {
  'dice-sample-alerts.js': ['passed'],
  'dice-sample-shadows-sum.py': ['passed'],
  'dice-set-up-crashes.py': ['not-run', /Line 1: .*IndexError/],
  'lock-leak-hides-mistake.py': ['wrong', /^Wrong on a 3×3 \+ 3×3 input/],
  'lock-overlaps-only.py': ['passed', /lock with no holes/],
  'lock-zeroed-global.cpp': ['passed', /fresh process for each case/],
  'mines-named-minesweeper.py': ['passed'],
  'mines-no-import.py': ['passed', /: import itertools\.$/],
  'mines-online-judge.cpp': ['passed'],
  'mines-past-last-column.cpp': ['crashed', new RegExp(`2×2 input. ${atLine(12)}.*index out of range: 2 `)],
};

describe('the verdict on a solution as people write them', () => {
  for (const file of readdirSync(join(__dirname, '../solutions/verdicts'))) {
    const [verdict, words] = VERDICTS[file];
    it(`is ${verdict} for ${file}`, async function () {
      const checked = await run(this, file, {
        source: fixture(`verdicts/${file}`),
        // A leak may show only among the random cases, which C++ is quick at.
        timeBudget: file.startsWith('lock-zeroed') ? 3600 : 0,
      });
      const { report } = checked;
      assert.equal(report.verdict, verdict, report.message);
      if (verdict === 'passed') assert.equal(report.notes?.length, words && 1, report.message);
      if (words) assert.match(report.notes?.[0] ?? report.message, words);
      if (report.input) await assertRepeats(checked);
    });
  }
});

describe('doing as judges do', () => {
  const answerOf = async (test, file, source) => {
    const { report } = await run(test, file, { source, timeBudget: 0 });
    assert.equal(report.verdict, 'wrong', report.message);
    return report.actual;
  };

  for (const [extension, source] of Object.entries({
    py: 'import os\ndef solution(m): return -1 if "ONLINE_JUDGE" in os.environ else -2',
    java: 'int solution(int[][] m) { return System.getProperty("ONLINE_JUDGE") != null ? -1 : -2; }',
  })) {
    it(`defines ONLINE_JUDGE for .${extension}`, async function () {
      assert.equal(await answerOf(this, `dice.${extension}`, source), -1);
    });
  }

  it('names each import that it supplied, and none that the file has', async function () {
    const head = 'from math import *\nQUEUE = deque([floor(1.5)])\nLEAST = heapq.nsmallest(1, QUEUE)\n';
    const { report } = await run(this, 'dice.py', { source: head + fixture('dice.py'), timeBudget: 0 });
    assert.match(report.notes.join(), /: from collections import deque; import heapq\.$/);
  });

  for (const [extension, source] of Object.entries({
    py: 'class Solution:\n    def total(self, m: Deque):\n        down = cache(lambda n: down(n - 1) if n else -1)\n        return down(xor(100_000, len(choice(ascii_lowercase))))',
    js: 'const down = (n) => (n ? down(n - 1) + 0 : -1);\nconst solution = (m) => down(250_000);',
  })) {
    it(`lets .${extension} recurse as deep as a large grid needs`, async function () {
      if (process.platform === 'win32') this.skip();
      assert.equal(await answerOf(this, `dice.${extension}`, source), -1);
    });
  }

  it('gives JavaScript lodash and the queues, unless it has its own', async function () {
    const given =
      'const solution = (m) => _.sum([MinPriorityQueue.fromArray([4, -1]).dequeue(), new Queue().size(), new Deque().size()]);';
    const own =
      'class Queue { size() { return -2; } }\nconst _ = { id: (n) => n };\nconst solution = (m) => _.id(new Queue().size());';
    assert.deepEqual(
      [await answerOf(this, 'dice.js', given), await answerOf(this, 'dice.js', own)],
      [-1, -2],
    );
  });

  it('does not take a slip for a missing import', async function () {
    const source = 'def helper():\n    count = 0\ndef solution(m):\n    return count';
    assert.match((await run(this, 'dice.py', { source })).report.message, /Line 4: .*NameError/);
  });

  for (const [extension, source] of [
    ['js', 'const flat = (m) => m;\nfunction sumDice(m) {\n  return flat(-1);\n}'],
    ['rb', 'def flat(m) = m\ndef sum_dice(m) = flat(-1)'],
    ['py', 'def solution():\n    print(dice(input()))\ndef dice(m):\n    return -1'],
  ]) {
    it(`prefers a .${extension} function that is named after the puzzle`, async function () {
      assert.equal(await answerOf(this, `dice.${extension}`, source), -1);
    });
  }

  it('still asks when the one named after the puzzle is a helper', async function () {
    const source = 'def dice(block):\n    return -2\ndef total(m):\n    return dice(m) + 1';
    const { report } = await run(this, 'dice.py', { source, choose: async (functions) => functions[1] });
    assert.equal(report.actual, -1);
  });

  for (const [extension, source] of Object.entries({
    cpp: 'int solution(vector<vector<char>> m) { std::mt19937 unused; std::ifstream none; return -m[0][0]; }',
    java: 'int solution(char[][] m) { return -m[0][0]; }',
  })) {
    it(`gives .${extension} char cells as digits`, async function () {
      const { report, result } = await run(this, `dice.${extension}`, { source, timeBudget: 0 });
      assert.equal(report.actual, -'0'.charCodeAt(0), report.message);
      assert.match(result.call, /\{\{'0', '0', '0'\}/);
    });
  }
});
