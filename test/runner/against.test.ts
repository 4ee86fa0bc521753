import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeRules } from '../../src/core/check/rules/file';
import { callOnce } from '../../src/runner/once';
import { findProgram } from '../../src/runner/programs';
import { against, fileOf, jobOf, PROBLEMS, sourceOf } from '../problems';
import { need, needLanguage, UNHURRIED } from '../solutions/harness';
import { eventually } from '../support/eventually';

const GRID = [
  [3, 1, 4],
  [1, 5, 9],
];
const SUM = 'def total(grid):\n    return sum(map(sum, grid))\n';
const SUM_PROGRAM = 'import sys\nprint(sum(map(int, sys.stdin.read().split()[2:])))\n';
const SAMPLE = '2 3\n3 1 4\n1 5 9\n';

const problem = (file) => PROBLEMS.find((each) => each.file === file);

/** Each side is a file's name and its text. */
const check = (test, own, theirs, job = {}) =>
  against(test, {
    ...{ ...UNHURRIED, ...fileOf(...own), reference: fileOf(...theirs), isOneFile: false },
    ...{ origin: 'the test', ...(job.stdin ? { draws: 5 } : { examples: [[GRID]], draws: 200 }), ...job },
  });

describe('inputs that a problem may forbid', () => {
  it('are no failure where only squares are allowed, until the person says otherwise', async function () {
    const job = { ...jobOf(problem('rotate.py')), timeBudget: 0 };
    const { report, difference } = await against(this, job);
    assert.deepEqual([report.verdict, report.input], ['passed', undefined]);
    assert.equal(difference.doubt.question, 'Does the problem allow a non-square matrix?');
    assert.notEqual(difference.input[0].length, difference.input[0][0].length);

    const forbidden = await against(this, { ...job, answers: { [difference.doubt.id]: false } });
    assert.deepEqual([forbidden.report.verdict, forbidden.report.notes], ['passed', undefined]);
    const allowed = await against(this, { ...job, timeBudget: 60, answers: { [difference.doubt.id]: true } });
    assert.match(allowed.report.verdict, /^(wrong|crashed)$/);
  });

  it('never include a maze without one start and one goal', async function () {
    const source = 'function f(maze) { return ["S", "E"].map((each) => maze.join("").split(each).length); }';
    const { report } = await check(this, ['a.js', source], ['b.js', 'function f(maze) { return [2, 2]; }'], {
      examples: problem('maze.java').examples,
      draws: undefined,
    });
    assert.equal(report.verdict, 'passed', report.message);
    assert.ok(report.cases > 1000);
    assert.deepEqual(report.notes, ['The reference answered [2, 2] every time, so this pass says little.']);
  });

  const WAY = `function f(maze) {
  const steps = maze.map((row) => [...row].map(() => 0));
  const find = (atom, other) => { const r = maze.findIndex((row) => row.includes(atom)); return r < 0 ? other : [r, maze[r].indexOf(atom)]; };
  const [queue, [y, x]] = [[find('S', [0, 0])], find('E', [maze.length - 1, maze[0].length - 1])];
  steps[queue[0][0]][queue[0][1]] = 1;
  for (const [r, c] of queue)
    for (const [a, b] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]])
      if (steps[a]?.[b] === 0 && maze[a][b] !== '#') { steps[a][b] = steps[r][c] + 1; queue.push([a, b]); }
  return steps[y][x] || NONE;
}`;
  const wayOr = (none) => WAY.replace('NONE', none);
  const thorough = { draws: undefined };

  for (const maze of [
    ['.#...', '.#.#.', '...#.'],
    ['S#..E', '.#.#.', '...#.'],
  ]) {
    for (const none of ['0', 'Infinity', 'null']) {
      it(`are a doubt where ${maze[0]} has no way and the reference answers ${none}`, async function () {
        const job = { examples: [[maze]], ...thorough };
        const result = await check(this, ['a.js', wayOr('-1')], ['b.js', wayOr(none)], job);
        assert.equal(result.report.verdict, 'passed', result.report.message);
        assert.match(result.rules.words[0], /a way from start to goal around "#"/);
        assert.match(result.difference.doubt.question, /^Does the problem allow no way from start to goal/);
      });
    }

    it(`are a failure where ${maze[0]} has no way and the reference answers -1`, async function () {
      const job = { examples: [[maze]], ...thorough };
      const { report } = await check(this, ['a.js', wayOr('0')], ['b.js', wayOr('-1')], job);
      assert.deepEqual([report.verdict, report.expected, report.actual], ['wrong', -1, 0]);
    });
  }

  it('keep their way while a true mistake is shrunk, and lose it once the person allows that', async function () {
    const job = { examples: [[['.#...', '.#.#.', '...#.']]], ...thorough };
    const onlyDown = wayOr('-1').replace(', [r - 1, c], [r, c - 1]', '');
    const { report } = await check(this, ['a.js', onlyDown], ['b.js', wayOr('0')], job);
    assert.deepEqual([report.verdict, report.actual, report.expected > 1], ['wrong', -1, true]);
    const answers = { 'way maze': true };
    const allowed = await check(this, ['a.js', wayOr('-1')], ['b.js', wayOr('0')], { ...job, answers });
    assert.deepEqual([allowed.report.verdict, allowed.report.expected], ['wrong', 0]);
  });

  it('need no way where the answer counts the ways', async function () {
    const ways = (end) => `function f(g) {
  const go = (r, c) => (g[r]?.[c] !== 0 ? 0 : r + c === 0 ? 1 : go(r - 1, c) + go(r, c - 1));
  return go(g.length - 1, g[0].length - 1)${end};
}`;
    const examples = [[[[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]], [[[0, 0, 1], [0, 0, 0], [1, 0, 0]]]]; // prettier-ignore
    const { report } = await check(this, ['a.js', ways(' || -1')], ['b.js', ways('')], {
      examples,
      ...thorough,
    });
    assert.equal(JSON.stringify(report.input), '[[[0,1],[1,0]]]');
  });

  it('keep a way for a program too', async function () {
    const program = (none) =>
      `${wayOr(none).replace("'#'", "'0'")}\nconsole.log(f(require('fs').readFileSync(0, 'utf8').trim().split('\\n').slice(1)));`;
    const job = { stdin: ['4 6\n101111\n101010\n101011\n111011\n'] };
    const { report, rules } = await check(this, ['a.js', program('-1')], ['b.js', program('0')], job);
    assert.equal(report.verdict, 'passed', report.message);
    assert.match(rules.words.join(' '), /a way from start to goal around "0"/);
  });

  for (const none of ['Infinity', '1e9', '-1']) {
    it(`are a doubt where a grid lacks a value and the reference fills its answer with ${none}`, async function () {
      const nearest = (otherwise) => `function f(mat) {
  const zeros = mat.flatMap((row, r) => row.flatMap((cell, c) => (cell ? [] : [[r, c]])));
  return mat.map((row, r) => row.map((_, c) =>
    zeros.length ? Math.min(...zeros.map(([y, x]) => Math.abs(y - r) + Math.abs(x - c))) : ${otherwise}));
}`;
      const examples = [[[[0, 0, 0], [0, 1, 0], [1, 1, 1]]], [[[1, 0], [0, 0]]]]; // prettier-ignore
      const job = { examples, ...thorough };
      const { report, difference } = await check(this, ['a.js', nearest(7)], ['b.js', nearest(none)], job);
      assert.equal(report.verdict, 'passed', report.message);
      assert.equal(difference.doubt.question, 'Does the problem allow mat without any 0?');
    });
  }

  for (const infinity of ['Infinity', '1e9', '2 ** 31 - 1']) {
    it(`are a doubt where the reference is left with ${infinity}, until the person says`, async function () {
      const least = (start) =>
        `function f(g) { return Math.min(${start}, ...g.flat().filter((cell) => cell > 7)); }`;
      const run = (answers) => check(this, ['a.js', least(1e7 + 1)], ['b.js', least(infinity)], { answers });
      const { report, difference } = await run({});
      assert.equal(report.verdict, 'passed', report.message);
      assert.match(difference.doubt.question, /input to which the reference answers (Infinity|\d{10})\?$/);
      const allowed = await run({ [difference.doubt.id]: true });
      assert.deepEqual([allowed.report.verdict, allowed.report.actual], ['wrong', 1e7 + 1]);
      assert.notEqual(
        (await run({ [difference.doubt.id]: false })).difference?.doubt.id,
        difference.doubt.id,
      );
    });
  }

  it('are skipped and counted where the reference asserts', async function () {
    const guard = '    assert grid[0][0] != 1\n    return';
    const own = SUM.replace('return', 'return 0 if grid[0][0] == 1 else');
    const { report } = await check(this, ['a.py', own], ['b.py', SUM.replace('    return', guard)], {
      draws: undefined,
    });
    assert.equal(report.verdict, 'passed', report.message);
    assert.match(
      report.notes[0],
      /total in b\.py, failed on \d+ of \d+ cases, which were skipped.*Assertion/,
    );
  });

  it('give no pass where the reference refuses most', async function () {
    const picky = SUM.replace('    return', '    assert grid[0] == [3, 1, 4]\n    return');
    const { report } = await check(this, ['a.py', SUM], ['b.py', picky]);
    assert.equal(report.verdict, 'not-run');
    assert.match(report.message, /too few for a pass/);
  });
});

describe('arguments of every kind', () => {
  const EXAMPLE = [
    [
      [true, false],
      [false, false],
    ],
    ['a"é', '\\한 '],
    [[0.5, -2]],
    2 ** 40,
    'x y',
    [7, -1, 3],
    true,
  ];
  const SOURCES = {
    'a.py':
      'def f(on, board, real, big, text, items, flag):\n    return [on[0][0] == flag, len(board[1]), big + sum(items), len(text), real[0][0] * 2, ord(board[0][0])]\n',
    'a.rb':
      'def f(on, board, real, big, text, items, flag)\n  [on[0][0] == flag, board[1].size, big + items.sum, text.size, real[0][0] * 2, board[0].ord]\nend\n',
    'a.java': `class Solution { public double[] f(boolean[][] on, List<String> board, double[][] real, long big, String text, int[] items, boolean flag) {
      return new double[] {on[0][0] == flag ? 1 : 0, board.get(1).length(), big + Arrays.stream(items).sum(), text.length(), real[0][0] * 2, board.get(0).charAt(0)}; } }`,
    'a.cpp': `vector<double> f(vector<vector<bool>> on, const vector<string>& board, vector<vector<double>> real, long long big, string text, vector<int> items, bool flag) {
      return {double(on[0][0] == flag), double(board[1].size()), double(big + accumulate(items.begin(), items.end(), 0)), double(text.size()), real[0][0] * 2, double(board[0][0])}; }`,
  };
  const REFERENCE =
    'const f = (on, board, real, big, text, items, flag) => [on[0][0] === flag, board[1].length, items.reduce((a, b) => a + b, big), text.length, real[0][0] * 2, board[0].charCodeAt(0)];';

  for (const [file, source] of Object.entries(SOURCES)) {
    it(`reach ${file} as they reach JavaScript`, async function () {
      // A C++ string counts bytes.
      const example = file === 'a.cpp' ? EXAMPLE.with(1, ['a"e', '\\h ']) : EXAMPLE;
      const { report } = await check(this, [file, source], ['b.js', REFERENCE], { examples: [example] });
      assert.equal(report.verdict, 'passed', report.message);
    });
  }

  it('are copied as a call that gives the same answer', async function () {
    const own = 'def f(grid, r, c):\n    return grid[c][r] if c < len(grid) and r < len(grid[0]) else 0\n';
    const theirs = 'def f(grid, r, c):\n    return grid[r][c]\n';
    const { failure, report } = await check(this, ['a.py', own], ['b.py', theirs], {
      examples: [[GRID, 1, 2]],
    });
    const [, row, column] = report.input;
    assert.deepEqual(failure.parts[0].marks, [{ row, column, label: 'r, c' }]);
    const again = await callOnce(
      { ...UNHURRIED, ...fileOf('c.py', `${own}def solution(_):\n    return ${failure.call}\n`), input: [0] },
      -1,
    );
    assert.equal(again.outcome.value, report.actual);
  });

  it('may be answered in any order on request', async function () {
    const sides = [
      ['a.py', 'def f(grid):\n    return grid[0]\n'],
      ['b.py', 'def f(grid):\n    return sorted(grid[0])\n'],
    ];
    assert.match((await check(this, ...sides)).report.message, /differ only in their order/);
    assert.equal((await check(this, ...sides, { anyOrder: true })).report.verdict, 'passed');
  });
});

describe('a check against a reference that cannot run', () => {
  const REFUSALS = [
    [
      'an example of another length',
      ['a.py', SUM],
      ['b.py', SUM],
      { examples: [[GRID, 2]] },
      /“total” in a\.py takes \(grid\), but the example’s arguments number 2/,
    ],
    [
      'an example of another type',
      ['a.java', 'class Solution { int f(int[][] grid) { return 0; } }'],
      ['b.py', SUM],
      { examples: [[['ab', 'cd']]] },
      /“f” in a\.java takes \(int\[\]\[\]\), and cannot be given .*string\[\]/,
    ],
    [
      'a tree',
      ['a.py', 'def depth(root: Optional[TreeNode]):\n    return 0\n'],
      ['b.py', SUM],
      { examples: [[[1, 2, 3]]] },
      /a\.py takes a TreeNode\. Trees and linked lists are not supported/,
    ],
    [
      'a null in an example',
      ['a.py', SUM],
      ['b.py', SUM],
      { examples: [[[1, null, 3]]] },
      /^a\.py: Argument 1 of example 1.*a tree or a linked list/,
    ],
    [
      'a reference that does not compile',
      ['a.py', SUM],
      ['b.cpp', 'int total(vector<vector<int>> grid) { return sum }'],
      {},
      /^The reference, total in b\.cpp, cannot be used\. .*error/s,
    ],
    [
      'a reference that fails on the example',
      ['a.py', SUM],
      ['b.py', 'def total(grid):\n    return grid[7]\n'],
      {},
      /^The reference, total in b\.py, fails on example 1\. Line 2: .*IndexError/,
    ],
    [
      'a reference that only prints',
      ['a.py', SUM],
      ['b.py', 'def total(grid):\n    print(1)\n'],
      {},
      /b\.py, returns nothing and leaves grid as it was/,
    ],
    [
      'a reference that floods',
      ['a.py', SUM],
      ['b.py', 'def total(grid):\n    while True: print("x" * 9999)\n'],
      {},
      /b\.py, fails on example 1\. .*printed more than/,
    ],
    [
      'a reference program that never ends',
      ['a.py', SUM_PROGRAM],
      ['b.py', 'while True: pass\n'],
      { stdin: [SAMPLE], timeLimit: 0.5 },
      /b\.py, fails on example 1\. It gave no answer within 0\.5 s/,
    ],
    [
      'a sample that is not understood',
      ['a.py', SUM_PROGRAM],
      ['b.py', SUM_PROGRAM],
      { stdin: ['2 2\n1 2\n3 4\n1 2 3 4 5 6 7 8 9\n'] },
      /^a\.py: .*line 4 is not understood/,
    ],
    [
      'a damaged rules file',
      ['a.py', SUM],
      ['b.py', SUM],
      { readBeside: async () => '{\n"version": 1,,' },
      /^a\.total\.grid-rules\.json cannot be used\. Line 2: /,
    ],
  ];

  for (const [name, own, theirs, job, words] of REFUSALS) {
    it(`names the file and the cause of ${name}`, async function () {
      const { report, sourceError } = await check(this, own, theirs, job);
      assert.equal(report.verdict, 'not-run', report.message);
      assert.match(report.message, words);
      assert.equal(sourceError, undefined, 'nothing is marked in the solution');
    });
  }

  it('blames a reference that answers by chance, and not the solution', async function () {
    const chancy =
      'import os\ndef total(grid):\n    return int.from_bytes(os.urandom(6), "big") if grid[0][0] == 1 else sum(map(sum, grid))\n';
    const { report } = await check(this, ['a.py', SUM], ['b.py', chancy], { draws: undefined });
    assert.equal(report.verdict, 'not-run', report.message);
    assert.match(report.message, /b\.py, gives different answers to the same input/);
  });

  it('gives a reference that keeps state a process for each case', async function () {
    const leaky = 'seen = []\ndef total(grid):\n    seen.extend(map(sum, grid))\n    return sum(seen)\n';
    const { report } = await check(this, ['a.py', SUM], ['b.py', leaky], {
      timeBudget: 0,
      answers: { 'thin grid': false },
    });
    assert.equal(report.verdict, 'passed', report.message);
    assert.match(report.message, /b\.py, keeps state/);
  });
});

describe('a rules file', () => {
  it('is followed in place of the examples', async function () {
    const sides = [
      ['a.py', SUM.replace('return', 'return 0 if len(grid) > 7 else')],
      ['b.py', SUM],
    ];
    const { report, rules } = await check(this, ...sides);
    assert.equal(report.verdict, 'passed');
    const text = writeRules(rules.rules).replace(/"rows": \[2, \d+\]/, '"rows": [2, 9]');
    const edited = await check(this, ...sides, { readBeside: async () => text, draws: undefined });
    assert.match(edited.report.message, /^Wrong on a 8×2 input/);
    assert.equal(edited.rules.words.at(-1), 'Read from a.total.grid-rules.json.');
  });
});

describe('a program', () => {
  for (const [name, source, verdict, words, job] of [
    ['crashes', 'input()\n[][0]\n', 'crashed', /Line 2: .*IndexError/],
    ['floods', 'while True: print("x" * 9999)\n', 'crashed', /printed more than/],
    ['never ends', 'while True: pass\n', 'timeout', /No answer within 2 s/, { timeLimit: 2 }],
    ['prints nothing', 'input()\n', 'wrong', /It printed nothing; the right answer is \d/],
    ['spaces its answer otherwise', SUM_PROGRAM.replace('print(', 'print("\\n ", '), 'passed', /./],
  ]) {
    it(`that ${name} gets the verdict ${verdict}`, async function () {
      const { report } = await check(this, ['a.py', source], ['b.py', SUM_PROGRAM], {
        stdin: [SAMPLE],
        ...job,
      });
      assert.equal(report.verdict, verdict, report.message);
      assert.match(report.message, words);
    });
  }

  it('in another language is built by its commands, with its name as one argument', async function () {
    need(this, 'g++', findProgram(['g++']));
    const language = {
      id: 'c',
      build: ['g++', '-x', 'c', '${file}', '-o', '${program}'],
      run: ['${program}'],
    };
    const source =
      '#include <stdio.h>\nint main(void) { int n, sum = 0; scanf("%*d %*d %*d"); while (scanf("%d", &n) == 1) sum += n; printf("%d", sum); }';
    const { report } = await check(this, ['a.py', ''], ['b.py', SUM_PROGRAM], {
      ...{ language, source, fileName: 'a b; $(exit 1).c', stdin: [SAMPLE] },
    });
    assert.deepEqual([report.verdict, report.input], ['wrong', ['2 2\n1 1\n1 1\n']]);
  });
});

describe('cancelling a check against a reference', () => {
  const isAlive = (id) => {
    try {
      return process.kill(id, 0);
    } catch {
      return false;
    }
  };

  for (const style of ['functions', 'programs']) {
    it(`leaves no process or folder of either of two ${style}`, async function () {
      const folder = mkdtempSync(join(tmpdir(), 'sides-'));
      const side = (name, then) => {
        const note = `import os; open(${JSON.stringify(join(folder, name))}, "w").write(f"{os.getpid()} {os.getcwd()}")`;
        return [
          name,
          style === 'programs'
            ? `${note}\n${then}\n`
            : `def f(grid):\n    ${note}\n    ${then}\n    return 1\n`,
        ];
      };
      const noteOf = (name) => /^(\d+) (.+)$/.exec(readFileSync(join(folder, name), 'utf8'));
      const stop = new AbortController();
      const checking = check(this, side('a.py', 'while True: pass'), side('b.py', 'print(1)'), {
        ...{ signal: stop.signal, ...(style === 'programs' && { stdin: [SAMPLE] }) },
      });
      await eventually(() => assert.ok(noteOf('a.py')), 60_000);
      stop.abort();
      assert.equal((await checking).report.verdict, 'cancelled');
      for (const [, id, scratch] of ['a.py', 'b.py'].map(noteOf)) {
        assert.deepEqual([isAlive(Number(id)), existsSync(scratch)], [false, false]);
      }
      rmSync(folder, { recursive: true });
    });
  }
});

describe('one call', () => {
  it('gives what came back, what was printed and the grid as it was left', async function () {
    const file = fileOf('life.js', sourceOf('life.js').replace('{', '{ console.log("begun");'));
    needLanguage(this, file.language);
    const input = [
      [
        [0, 1, 0],
        [0, 1, 0],
        [0, 1, 0],
      ],
    ];
    const { outcome, call } = await callOnce({ ...UNHURRIED, ...file, functionName: 'gameOfLife', input }, 0);
    assert.deepEqual(
      [outcome.value, outcome.output, outcome.left],
      [
        null,
        'begun\n',
        [
          [0, 0, 0],
          [1, 1, 1],
          [0, 0, 0],
        ],
      ],
    );
    assert.equal(call, 'gameOfLife([[0, 1, 0], [0, 1, 0], [0, 1, 0]])');
  });
});
