import assert from 'node:assert/strict';
import { wordsOf } from '../../src/core/check/reasons';
import { run } from '../solutions/harness';

// Each solution answers -1, which shows that it was called with its set-up whole.
const PY = 'LESS = [-1]\ndef solution(m):\n    while not m: pass\n    return sum(LESS)\n';
const JS = 'const LESS = [-1];\nfunction solution(m) {\n  while (!m.length);\n  return Number(LESS[0]);\n}\n';
const RB = 'LESS = [-1]\ndef solution(m)\n  loop {} if m.empty?\n  LESS.sum\nend\n';
const renamed = (source: string) => source.replaceAll('solution', 'total');

const HARMLESS = {
  py: [
    `${PY}sum = solution([[0]])\nprint(sum)`,
    renamed(`${PY}sum = solution([[0]])\nprint(sum)`),
    `${PY}solution = solution([[0]])`,
    `${PY}for m in [[]]:\n    answer = solution(m)\nprint(answer)`,
    `${PY}def main():\n    print(solution([]))\nmain()`,
    `${PY}answers = list(map(solution, [[]]))`,
    `${PY}run = solution; print(run([])); LESS.append(9)`,
    `${PY}print(solution([[0]]))\nsum = 5\nLESS = None\nwhile True: pass`,
    `${PY}m = [line.split() for line in open("input.txt")]\nprint(solution(m))`,
    `${PY}import no_such_runner\n@no_such_runner.mark\ndef test_it():\n    assert solution([]) == 0\ndisplay(1)`,
    `import no_such_runner\n${PY}no_such_runner.check(solution)`,
    `import sys\ninput = sys.stdin.readline\nn = int(input())\nrows = [input() for _ in range(n)]\n${PY}`,
    'class Solution:\n    def total(self, m):\n        while not m: pass\n        return -1\nsolution = Solution()\nprint(solution.total([]))',
    // Valid code that the grammar does not know.
    'n = input()\nLESS = -1\ndef solution(m):\n    rows = (m.\n  copy())\n    return LESS\nprint(solution([]))',
    'def solution(m):\n    less = (1 -\n2)\n    return less\nprint(solution([]))',
    'def solution(m):\n    if not m:\n        return (solution.\n__call__([0]))\n    return -1\nprint(solution([]))',
    // Set-up that looks like a sample.
    'def solution(m): return LESS[0]\nLESS = []\ndef fill(table): table.append(-1)\nfill(LESS)',
    'def solution(m): return LESS\nprint(solution([]))\nLESS = -1',
    'def solution(m): return 1\ndef negated(f): return lambda m: -f(m)\nsolution = negated(solution)',
    'class Solution:\n    def less(self): return -1\n    def solution(self, m): return LESS\nLESS = Solution().less()',
    'def _add(n): LESS.append(n)\nLESS = []\nfor n in [-1]: _add(n)\ndef total(m): return LESS[0]',
    'def _negate(n): return -n\none = _negate(-1)\nLESS = _negate(one)\ndef total(m): return LESS',
  ],
  js: [
    `${JS}alert(solution([[0]]))`,
    `${JS}Number = solution([[0]])`,
    `${JS}solution = solution([[0]])`,
    `${JS}var solution = solution([[0]]);`,
    renamed(`${JS}const answer = solution([]), twice = answer * 2\nalert(twice)`),
    `${JS}test('it', () => {\n  expect(solution([])).toBe(0);\n});`,
    `import { test } from 'no-such-runner';\n${JS}test('it', () => solution([]));\nexport { solution };`,
    `const { expect } = require('no-such-runner');\n${JS}describe('it', function () { expect(solution([])) })`,
    `${JS}const m = require('fs').readFileSync('input.txt', 'utf8')\n  .split('\\n');\nconsole.log(solution(m));`,
    `${JS}[[], []].forEach((m) => console.log(solution(m)))`,
    `${JS}(function () { solution([]); })();`,
    `${JS}document.title = \`\${'}'} /\`; if (/[{'"]/.test('')) a()\nelse b()\nthrow new Error('done')`,
    `const size = prompt('Size?');\n${JS}`,
    'const solution = (m) => LESS[0]\nconst LESS = []\n;[-1].forEach((n) => LESS.push(n))',
    'function solution(m) { return LESS }\nconsole.log(solution([]))\nconst LESS = -1',
    'function Table() {}\nTable.prototype.less = function () { return -1 }\nconst solution = (m) => new Table().less()',
  ],
  rb: [
    `${RB}p solution([])`,
    renamed(`${RB}[[]].each do |m|\n  puts solution m\nend`),
    'solution = ->(m) { -1 }\nsolution = solution.call([[0]])',
    `${RB}rows = File.readlines("input.txt")\n  .map(&:chars)\np solution(rows)`,
    `${RB}require "no_such_runner"\ndescribe "it" do\n  solution([])\nend`,
    `n = gets.to_i\nrows = Array.new(n) { gets }\n${RB}`,
    'def solution(m) = LESS.sum\nLESS = []\n<<~TEXT.each_line { |line| LESS << line.to_i }\n  -1\nTEXT',
  ],
};

/** The source, and the line and words of its real error. */
const BROKEN = {
  py: [
    ['def solution(m): return LESS\nLESS = [][0]\nprint(solution([]))', 2, /IndexError/],
    ['def _key(b): return b[9]\nLESS = {_key([]): 1}\ndef total(m): return LESS', 1, /IndexError/],
    ['def solution(m): return T\nT = {}\nfor n in [0]:\n    T[n] = 1 / n', 4, /ZeroDivisionError/],
    ['def solution(m): return T\nT = [[]]\nfor row in T:\n    row.append(1 / 0)', 4, /ZeroDivisionError/],
    [
      'def solution(m): return T\nT = []\ndef fill(table): table.append(1 / 0)\nfill(T)',
      3,
      /ZeroDivisionError/,
    ],
    ['text = open("faces.txt").read()\nT = text.split()\ndef solution(m): return T', 1, /FileNotFoundError/],
    [
      'T = []\nfor line in open("faces.txt"): T.append(line)\ndef solution(m): return T',
      2,
      /FileNotFoundError/,
    ],
    ['n = int(input())\ndef solution(m): return n', 1, /read standard input/],
    ['def solution(m): return helper(m)\nfrom no_such_module import helper', 2, /no_such_module/],
  ],
  js: [
    ['const key = (b) => b[9].x;\nconst T = key([]);\nfunction solution(m) { return T; }', 1, /TypeError/],
    [
      'function solution(m) { return T; }\nconst T = {};\nfor (const n of [null]) T[n] = n.x;',
      3,
      /TypeError/,
    ],
    ['const T = require("fs").readFileSync("faces.txt");\nconst solution = (m) => T;', 1, /ENOENT/],
    ['\nimport { helper } from "./absent.js";\nexport const solution = (m) => helper(m);', 2, /absent\.js/],
  ],
  rb: [
    ['def key(b) = b[9].size\nT = key([])\ndef solution(m) = T', 1, /NoMethodError/],
    ['T = File.read("faces.txt")\ndef solution(m) = T', 1, /ENOENT/],
  ],
};

const titleOf = (source: string) => source.replace(/\s+/g, ' ').slice(-90);

describe('the top level of a file', () => {
  // The smallest case, so that there is nothing to shrink.
  const job = { timeBudget: 0, first: [Array(3).fill([0, 0, 0])] };

  for (const [extension, sources] of Object.entries(HARMLESS)) {
    for (const source of sources) {
      it(`does not fail a .${extension} solution: ${titleOf(source)}`, async function () {
        const { report } = await run(this, `dice.${extension}`, { ...job, source });
        assert.deepEqual([report.verdict, report.actual], ['wrong', -1], report.message);
      });
    }
  }

  for (const [extension, rows] of Object.entries(BROKEN)) {
    for (const [source, line, words] of rows as [string, number, RegExp][]) {
      it(`has its own crash reported in .${extension}: ${titleOf(source)}`, async function () {
        const { report, result } = await run(this, `dice.${extension}`, { ...job, source });
        assert.deepEqual([report.verdict, result.line], ['not-run', line], report.message);
        assert.match(
          wordsOf(result.reasons.filter(([code]) => code !== 'line' && code !== 'in-file')),
          words,
        );
      });
    }
  }
});
