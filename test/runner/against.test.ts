import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { argumentsLine } from '../../src/core/check/problemText';
import { findProgram } from '../../src/runner/programs';
import { against, fileOf, jobOf, PROBLEMS, sourceOf } from '../problems';
import { checkOf, need, needLanguage, UNHURRIED } from '../solutions/harness';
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
    ...{ ...UNHURRIED, ...fileOf(...own), reference: fileOf(...theirs) },
    ...{ ...(job.stdin ? { draws: 5 } : { examples: [[GRID]], draws: 200 }), ...job },
  });

const runOnce = async (file, input) =>
  (await checkOf({ ...UNHURRIED, ...file, problem: argumentsLine([input]), run: { input, grid: 0 } })).result;

describe('inputs that a problem may forbid', () => {
  it('are no failure where only squares are allowed, until the person says otherwise', async function () {
    const job = { ...jobOf(problem('rotate.py')), timeBudget: 0 };
    const { report, result } = await against(this, job);
    assert.deepEqual([report.verdict, report.input], ['passed', undefined]);
    assert.match(report.notes[0], /breaks an assumption/);
    assert.notEqual(result.input[0].length, result.input[0][0].length);

    const forbidden = await against(this, { ...job, decisions: [`confirmed: ${result.doubt.line}`] });
    assert.deepEqual([forbidden.report.verdict, forbidden.report.notes], ['passed', undefined]);
    const allowed = await against(this, {
      ...job,
      timeBudget: 60,
      decisions: [`ignored: ${result.doubt.line}`],
    });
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

  it('are said to differ from the reference, and no more, where there is no statement', async function () {
    const { report } = await check(this, ['a.py', SUM.replace('return', 'return 1 +')], ['b.py', SUM]);
    assert.equal(report.verdict, 'wrong');
    assert.match(
      report.message,
      /^It differs from the reference on a 2×2 input\. It answered 5, where the reference answers 4\.$/,
    );
  });

  it('are the same whatever the parameters are called, and whatever the code says', async function () {
    const examples = [[GRID, 1, 2]];
    const problems = [];
    for (const [names, body] of [
      ['grid, r, c', 'grid[r][c]'],
      ['cells, k, target', 'len(range(len(cells) - 3))'],
    ]) {
      const source = `def f(${names}):\n    return ${body}\n`;
      problems.push(
        (await check(this, ['a.py', source], ['b.py', source], { examples, draws: 5 })).result.problem,
      );
    }
    assert.ok(problems[0].lines.length > 3);
    assert.deepEqual(problems[1], problems[0]);
  });

  it('are skipped and counted where the reference asserts', async function () {
    const guard = '    assert grid[0][0] != 1\n    return';
    const own = SUM.replace('return', 'return 0 if grid[0][0] == 1 else');
    const { report } = await check(this, ['a.py', own], ['b.py', SUM.replace('    return', guard)], {
      draws: undefined,
    });
    assert.equal(report.verdict, 'passed', report.message);
    assert.match(report.notes[0], /b\.py: total, failed on \d+ of \d+ cases, which were skipped.*Assertion/);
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
    const { result, report } = await check(this, ['a.py', own], ['b.py', theirs], {
      examples: [
        [GRID, 1, 2],
        [GRID, 0, 0],
      ],
    });
    const [, row, column] = report.input;
    assert.deepEqual(result.parts[0].marks, [{ row, column, label: 'r, c' }]);
    const again = await runOnce(fileOf('c.py', `${own}def solution(_):\n    return ${result.call}\n`), [0]);
    assert.equal(again.actual, report.actual);
  });

  it('may be answered in any order on request', async function () {
    const sides = [
      ['a.py', 'def f(grid):\n    return grid[0]\n'],
      ['b.py', 'def f(grid):\n    return sorted(grid[0])\n'],
    ];
    assert.match((await check(this, ...sides)).report.message, /differ only in their order/);
    assert.equal(
      (await check(this, ...sides, { decisions: ['confirmed: answers: any order'] })).report.verdict,
      'passed',
    );
  });
});

describe('a check against a reference that cannot run', () => {
  const REFUSALS = [
    [
      'an example of another length',
      ['a.py', SUM],
      ['b.py', SUM],
      { examples: [[GRID, 2]] },
      /“total” in a\.py takes \(grid\), and cannot be given \(integer\[\]\[\], integer\)/,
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
      'a reference that does not compile',
      ['a.py', SUM],
      ['b.cpp', 'int total(vector<vector<int>> grid) { return sum }'],
      {},
      /^The reference, b\.cpp: total, cannot be used\. .*error/s,
    ],
    [
      'a reference that fails on the example',
      ['a.py', SUM],
      ['b.py', 'def total(grid):\n    return grid[7]\n'],
      {},
      /^The reference, b\.py: total, fails on example 1\. Line 2: .*IndexError/,
    ],
    [
      'a reference that only prints',
      ['a.py', SUM],
      ['b.py', 'def total(grid):\n    print(1)\n'],
      {},
      /b\.py: total, returns nothing and leaves grid as it was/,
    ],
    [
      'a reference that floods',
      ['a.py', SUM],
      ['b.py', 'def total(grid):\n    while True: print("x" * 9999)\n'],
      {},
      /b\.py: total, fails on example 1\. .*printed more than/,
    ],
    [
      'a reference program that never ends',
      ['a.py', SUM_PROGRAM],
      ['b.py', 'while True: pass\n'],
      { stdin: [SAMPLE], timeLimit: 0.5 },
      /b\.py, fails on example 1\. It gave no answer within 0\.5 s/,
    ],
  ];

  for (const [name, own, theirs, job, words] of REFUSALS) {
    it(`names the file and the cause of ${name}`, async function () {
      const { report, result } = await check(this, own, theirs, job);
      assert.equal(report.verdict, 'not-run', report.message);
      assert.match(report.message, words);
      assert.equal(result.stage, undefined, 'nothing is marked in the solution');
    });
  }

  it('blames a reference that answers by chance, and not the solution', async function () {
    const chancy =
      'import os\ndef total(grid):\n    return int.from_bytes(os.urandom(6), "big") if grid[0][0] == 1 else sum(map(sum, grid))\n';
    const { report } = await check(this, ['a.py', SUM], ['b.py', chancy], { draws: undefined });
    assert.equal(report.verdict, 'not-run', report.message);
    assert.match(report.message, /b\.py: total, gives different answers to the same input/);
  });

  it('gives a reference that keeps state a process for each case', async function () {
    const leaky = 'seen = []\ndef total(grid):\n    seen.extend(map(sum, grid))\n    return sum(seen)\n';
    const { report } = await check(this, ['a.py', SUM], ['b.py', leaky], {
      timeBudget: 0,
      doubtBudget: 0,
    });
    assert.equal(report.verdict, 'passed', report.message);
    assert.match(report.message, /b\.py: total, keeps state/);
  });
});

describe('a program', () => {
  for (const [name, source, verdict, words, job] of [
    ['crashes', 'input()\n[][0]\n', 'crashed', /Line 2: .*IndexError/],
    ['floods', 'while True: print("x" * 9999)\n', 'crashed', /printed more than/],
    ['never ends', 'while True: pass\n', 'timeout', /No answer within 2 s/, { timeLimit: 2 }],
    ['prints nothing', 'input()\n', 'wrong', /It answered nothing, where the reference answers \d/],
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
    const { actual, output, left, call } = await runOnce({ ...file, functionName: 'gameOfLife' }, input);
    assert.deepEqual(
      [actual, output, left],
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
