import assert from 'node:assert/strict';
import { Code } from '../../src/core/check/code/code';
import { callsIn, doctestsIn, examplesIn } from '../../src/core/check/code/examples';
import { entriesIn } from '../../src/core/check/code/signatures';

const CALL = [
  [
    [1, 0],
    [0, -1],
  ],
  2,
];

describe('the example calls in a file', () => {
  for (const [language, text] of [
    [
      'python',
      'def f(grid, k):\n    return f(grid, k - 1)\n# f([[9]], 9)\ng = [[1, 0], [0, -1]]\nprint(f(k=2, grid=g))',
    ],
    [
      'python',
      'class Solution:\n    def f(self, grid: List[List[int]], k: int) -> int:\n        pass\nassert Solution().f([[1,0],[0,-1]], 2) == 1',
    ],
    ['javascript', 'var f = function (grid, k) {};\nconsole.log("f([[9]], 9)", f([[1, 0], [0, -1],], 2));'],
    [
      'typescript',
      'const f = (grid: number[][], k: number): number => 0;\nconst g: number[][] = [[1, 0], [0, -1]];\nf(g, 2);',
    ],
    ['python', 'def f(grid, k): pass\ng, k = [[1, 0], [0, -1]], 2\nf(g, k)'],
    ['typescript', 'function f(grid: number[][], k: number) {}\nf([[1, 0], [0, -1]] as number[][], 2);'],
    [
      'cpp',
      'int f(vector<vector<int>>& grid, int k) { return 0; }\nint main() { vector<vector<int>> g({{1, 0}, {0, -1}}); f(g, 2); }',
    ],
    ['ruby', 'def f(grid, k)\n  0\nend\nputs f([[1, 0], [0, -1]], 2)'],
    ['ruby', 'def f(grid, k)\n  0\nend\np f [[1, 0],\n  [0, -1]],\n  2 # two\nputs 1'],
    ['ruby', 'def f(grid, k)\n  0\nend\ngrid = [[1, 0], [0, -1]]\nputs(f grid, 2)'],
    [
      'java',
      'class A { int f(int[][] grid, int k) { return 0; }\npublic static void main(String[] args) { new A().f(new int[][] {{1, 0}, {0, -1}}, 2); } }',
    ],
    [
      'cpp',
      'int f(vector<vector<int>>& grid, int k) { return 0; }\nint main() { vector<vector<int>> g{{1, 0}, {0, -1}}; f(g, 2); }',
    ],
  ]) {
    it(`are read in ${language}: ${text.split('\n').at(-1)}`, () => {
      const code = new Code(text, language);
      const entries = entriesIn(code);
      assert.deepEqual(
        entries[0].parameters.map(({ name }) => name),
        ['grid', 'k'],
      );
      assert.deepEqual(
        callsIn(code, entries).map(({ values }) => values),
        [CALL],
      );
    });
  }

  it('take Ruby’s lists of words', () => {
    const code = new Code('def f(grid)\n  0\nend\np f([%w[a b], %w[c d]])', 'ruby');
    assert.deepEqual(callsIn(code, entriesIn(code))[0].values, [[[...'ab'], [...'cd']]]);
  });

  it('include doctests', () => {
    const text =
      'def f(grid, k):\n    """\n    >>> g = [[1, 0],\n    ...      [0, -1]]\n    >>> f(g, 2)\n    3\n    """\n';
    assert.deepEqual(doctestsIn(text, entriesIn(new Code(text, 'python'))[0]), [CALL]);
  });

  it('leave out what would have to be evaluated', () => {
    const code = new Code(
      'def f(grid, k): pass\nf([[0] * 2] * 2, 1)\nf(read(), 1)\nf([[1, x]], 1)\nf([[1, 0], [0, -1]], 2)',
      'python',
    );
    assert.deepEqual(
      callsIn(code, entriesIn(code)).map(({ values }) => values),
      [CALL],
    );
  });
});

describe('a copied example', () => {
  const [signature] = entriesIn(new Code('def f(grid, k): pass', 'python'));

  for (const [text, expected] of [
    ['Input: grid = [[1,0],[0,-1]], k = 2\nOutput: 3', [CALL]],
    [
      'Example 1:\n\nInput: k = 2, grid = [\n  [1,0],\n  [0,-1]\n]\nOutput: 3\nExample 2:\n\nInput: grid = [["1"]], k = 0\nOutput: 0',
      [CALL, [[['1']], 0]],
    ],
    ['[[1,0],[0,-1]]\n2\n[[5]]\n1\n', [CALL, [[[5]], 1]]],
    ['Input\ngrid =\n[[1,0],[0,-1]]\nk =\n2\nOutput\n3', [CALL]],
    ['**Input:** `grid = [[1,0],[0,-1]], k = 2`\n**Output:** 3', [CALL]],
    ['<strong>Input:</strong> grid = [[&quot;1&quot;]], k = 0\n<strong>Output:</strong> 0', [[[['1']], 0]]],
    ['Input: grid = [[1,0],[0,-1]]\n\nk = 2\nExplanation: none', [CALL]],
    ['Input: grid = [[1,0],[0,-1]], and k = 2', [CALL]],
    ['grid\tk\tresult\n[[1,0],[0,-1]]\t2\t3\n[[5]]\t1\t0', [CALL, [[[5]], 1]]],
    ['| grid | k | result |\n|---|---|---|\n| [[1,0],[0,-1]] | 2 | 3 |', [CALL]],
    ['입력값 〉\t[[1,0],[0,-1]], 2\n기댓값 〉\t3', [CALL]],
    ['2 2\n1 0\n0 -1\n', []],
  ]) {
    it(`is read from ${JSON.stringify(text)}`, () => assert.deepEqual(examplesIn(text, signature), expected));
  }
});
