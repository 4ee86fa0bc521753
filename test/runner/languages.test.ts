import assert from 'node:assert/strict';
import { changed, fixture, IS_WINE, NAMES_CPP_LINES, run, SMALL_LIMITS } from '../solutions/harness';

/** Each is a dice solution whose second line holds the code under test. */
const WRAPPERS = {
  py: (code) => `def solution(m):\n    ${code}\n    return 0\n`,
  js: (code) => `function solution(m) {\n  ${code}\n  return 0;\n}`,
  rb: (code) => `def solution(m)\n  ${code}\n  0\nend\n`,
  java: (code) => `class Solution { int solution(int[][] m) throws Exception {\n  ${code}\n  return 0; } }`,
  cpp: (code) => `int solution(vector<vector<int>> m) {\n  ${code}\n  return 0; }`,
};

const TROUBLES = {
  py: {
    crash: ['print("before"); m[99]', /IndexError/],
    syntax: ['if', /Line 2: SyntaxError/],
    exit: 'exit(0)',
    input: 'input()',
    loop: 'print("before")\n    while True: pass',
    // Each hog stops at 384 MB, should the guard fail.
    hog: 'hog = [b"x" * 2**24 + bytes([n]) for n in range(24)]; __import__("time").sleep(20)',
  },
  js: {
    crash: ['console.log("before"); m[99][0];', /TypeError/],
    syntax: ['if (', /Line 3: SyntaxError/],
    exit: 'process.exit(0);',
    input: 'require("fs").readFileSync(0);',
    loop: 'console.log("before"); for (;;);',
    hog: 'const hog = Array.from({ length: 24 }, () => Buffer.alloc(2 ** 24, 1)); while (hog.length);',
  },
  rb: {
    crash: ['puts "before"; m[99][0]', /NoMethodError/],
    syntax: ['1 +* 2', /Line 2: .*(syntax error|unexpected)/],
    exit: 'exit',
    input: 'gets',
    loop: 'puts "before"; loop {}',
    hog: 'hog = Array.new(24) { "x" * 2**24 }; sleep 20',
  },
  java: {
    crash: ['System.out.println("before"); m[99][0]++;', /ArrayIndexOutOfBounds/],
    syntax: ['int x = y;', /Line 2: .*\ndice\.java:2: error: cannot find symbol/],
    exit: 'System.exit(0);',
    input: 'new Scanner(System.in).nextInt();',
    loop: 'System.out.println("before"); while (m != null);',
    hog: 'byte[][] hog = new byte[24][1 << 24];',
  },
  cpp: {
    crash: ['cout << "before\\n"; m.at(99);', /range|vector/],
    syntax: ['int x = y;', /Line 2: [^]*\ndice\.cpp:2:\d+: error/],
    exit: 'exit(0);',
    input: 'int n; cin >> n;',
    loop: 'puts("before"); for (volatile int n = 0; !n;);',
    hog: "vector<string> hog(24, string(1 << 24, 'x')); for (volatile int n = 0; !n;);",
  },
};

for (const [extension, troubles] of Object.entries(TROUBLES)) {
  describe(`a .${extension} solution`, () => {
    const attempt = (test, code, job = {}) =>
      run(test, `dice.${extension}`, { source: WRAPPERS[extension](code), ...job });

    it('that crashes shows its error, line and output', async function () {
      const { report, result } = await attempt(this, troubles.crash[0]);
      assert.equal(report.verdict, 'crashed');
      assert.match(report.message, troubles.crash[1] as RegExp);
      assert.equal(result.output, 'before\n');
      if (extension !== 'cpp' || NAMES_CPP_LINES) assert.match(report.message, /Line 2:/);
    });

    it('that does not compile is not run', async function () {
      const { report } = await attempt(this, troubles.syntax[0]);
      assert.deepEqual([report.verdict, report.cases], ['not-run', 0]);
      assert.match(report.message, troubles.syntax[1] as RegExp);
    });

    for (const [trouble, words] of [
      ['exit', /ended the program/],
      ['input', /read standard input/],
      ['hog', /out of memory/],
    ] as const) {
      it(`is told: ${words.source}`, async function () {
        // Wine's tasklist prints nothing. Python guards itself, and Java has a limit of its own.
        if (trouble === 'hog' && IS_WINE && !['py', 'java'].includes(extension)) this.skip();
        const { report } = await attempt(this, troubles[trouble], { limits: SMALL_LIMITS });
        assert.equal(report.verdict, 'crashed', report.message);
        assert.match(report.message, words);
      });
    }

    it('that never ends times out, with what it printed', async function () {
      const { report, result } = await attempt(this, troubles.loop, { timeLimit: 1.5 });
      assert.equal(report.verdict, 'timeout');
      assert.match(report.message, /after 0 cases had passed/);
      assert.equal(result.output, 'before\n');
    });
  });
}

describe('a C++ solution that is killed by a signal', () => {
  it('is told the line', async function () {
    if (!NAMES_CPP_LINES) this.skip();
    const source = 'int solution(vector<vector<int>> m) {\n  int *volatile none = 0;\n  return *none;\n}';
    const { report } = await run(this, 'dice.cpp', { source });
    assert.match(report.message, /Line 3: .*segmentation fault/);
  });
});

describe('the case as a call', () => {
  const CALLS = [
    ['mines.py', '= around', '= 9', 'solution([[False, False], [False, False]])'],
    ['mines.rb', '  counts\n', '  nil\n', 'solution([[false, false], [false, false]])'],
    ['dice.js', 'total = 0', 'total = 1', 'solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]])'],
    [
      'mines.java',
      'counts, counts.length',
      'counts, 1',
      'solution(new boolean[][]{{false, false}, {false, false}})',
    ],
    [
      'dice.java',
      'total = 0',
      'total = 1',
      `Main.sumDice(new java.util.ArrayList<>(java.util.Arrays.asList(${Array(3).fill('new java.util.ArrayList<>(java.util.Arrays.asList(0, 0, 0))').join(', ')})))`,
    ],
    [
      'dice.cpp',
      'total = 0',
      'total = 1',
      'std::vector<std::vector<int>> matrix = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};\nSolution().sumDice(matrix);',
    ],
  ];
  for (const [file, from, to, call] of CALLS) {
    it(`is written in the language of ${file}`, async function () {
      const { result } = await run(this, file, { source: changed(file, from, to) });
      assert.equal(result.call, call);
    });
  }
});

describe('finding the function', () => {
  const two = `${fixture('dice.py').replaceAll('solution', 'good')}\ndef bad(matrix):\n    return -1\n`;

  it('asks when several fit, and calls the one picked', async function () {
    let offered;
    const choose = async (functions) => (offered = functions)[1];
    const { report } = await run(this, 'dice.py', { source: two, choose });
    assert.deepEqual([offered.map(({ name }) => name), report.actual], [['good', 'bad'], -1]);
  });

  it('is cancelled when the question is', async function () {
    const { report } = await run(this, 'dice.py', { source: two, choose: async () => undefined });
    assert.equal(report.verdict, 'cancelled');
  });

  it('takes a name in place of the question', async function () {
    const { report } = await run(this, 'dice.py', { source: two, functionName: 'good', timeBudget: 0 });
    assert.equal(report.verdict, 'passed');
  });

  for (const [source, functionName, words] of [
    [two, 'absent', /No function in dice\.py is named “absent”/],
    ['x = 1', undefined, /No function in dice\.py takes \(integer\[\]\[\]\)/],
    [
      fixture('lock.py'),
      undefined,
      /“solution” in dice\.py takes \(key, lock\), and cannot be given .*right puzzle/,
    ],
    ['import no_such_module\ndef solution(m): return 0', undefined, /did not load.*Line 1.*no_such_module/],
  ] as const) {
    it(`says ${words.source}`, async function () {
      const { report } = await run(this, 'dice.py', { source, functionName });
      assert.equal(report.verdict, 'not-run');
      assert.match(report.message, words);
    });
  }

  for (const [extension, wrapper] of Object.entries(WRAPPERS).slice(0, 3)) {
    it(`does not run a .${extension} file whose top level fails for a reason of its own`, async function () {
      const { report } = await run(this, `dice.${extension}`, {
        source: `\nundefined_name.x\n${wrapper('')}`,
      });
      assert.equal(report.verdict, 'not-run');
      assert.match(report.message, /did not load\. Line 2: .*undefined_name/);
    });
  }

  const STYLES = [
    ['py', 'solution = lambda m: -1\nassert solution([[0]]) == 0'],
    ['py', 'import functools\n@functools.singledispatch\ndef total(m, unused=0): return -1'],
    ['py', 'class Solution:\n    @staticmethod\n    def solution(m): return -1\ndef helper(m): pass'],
    ['py', 'from dataclasses import dataclass\n@dataclass\nclass P:\n    x: "int"\ndef 합(m): return -1'],
    ['py', 'def solution(m): return -1\nfor line in open(0): print(line)\nimport unittest\nunittest.main()'],
    [
      'py',
      'import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nsys.stdin = open("input.txt")\ndef solution(m): return print(m) or -1',
    ],
    ['java', 'class Type {}\nenum Method { A }\nclass Solution { int solution(int[][] m) { return -1; } }'],
    ['py', 'import sys\nname = sys.argv[1]\nprint(name)\ndef solution(m): return -1'],
    [
      'js',
      'const m = JSON.parse(require("fs").readFileSync(0));\nconst n = m.length;\nconst solution = (m) => -1;',
    ],
    [
      'js',
      'import fs from "fs";\nJSON.parse(fs.readFileSync(0));\nconst LESS = -1;\nfunction solution(m) { return LESS; }',
    ],
    ['js', 'function solution(m) { return -1; }\nconsole.log(solution(\n  JSON.parse("")));'],
    ['js', 'export function solution(m) { return -1; }\nexport const helper = (m) => m;'],
    ['js', 'var sumDice = function (m) { return -1; };\nmodule.exports = sumDice;'],
    ['js', 'module.exports = async (m) => -1;'],
    ['js', 'exports.solution = (m) => -1n;\nexports.helper = (m) => m;'],
    ['js', 'class Solution { solution(m) { return this.less; } less = -1; }'],
    ['js', "function solution(m) { return -1; }\nrequire('assert').equal(solution([[0]]), 0);"],
    ['js', "const solution = (m) => -1;\nrequire('readline').createInterface({ input: process.stdin });"],
    ['rb', 'module Dice\n  def self.total(m) = -1\nend\n__END__\nnotes'],
    ['rb', 'solution = ->(m) { -1 }'],
    [
      'java',
      'import java.util.*;\nstatic class P {}\npublic static Integer solution(List<int[]> m) { return -1; }',
    ],
    [
      'cpp',
      '#include <bits/stdc++.h>\nnamespace a { auto solution = [](std::vector<std::vector<int>> m) { return -1; }; }',
    ],
    [
      'cpp',
      'struct S { int solution(vector<vector<int>>); };\nint S::solution(vector<vector<int>>) { return -1; }',
    ],
    [
      'cpp',
      '#define each(x, a) for (auto &x : a)\nint solution(vector<vector<int>> m) {\n#ifdef LOCAL\nif (0) {\n#else\nif (1) {\n#endif\neach(r, m) each(c, r) c++; }\nreturn -1; }',
    ],
  ];
  for (const [extension, source] of STYLES) {
    it(`calls ${source.replace(/\s+/g, ' ').slice(0, 70)}`, async function () {
      const { report } = await run(this, `dice.${extension}`, { source });
      assert.deepEqual([report.verdict, report.actual], ['wrong', -1], report.message);
    });
  }
});
