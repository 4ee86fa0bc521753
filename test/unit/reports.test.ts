import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { textRows } from '../../src/core/grid';
import { readFailedTests } from '../../src/core/reports';
import { finish } from '../../src/core/steps';

const output = (name) => readFileSync(`test/cases/reports/${name}.txt`, 'utf8');
const rowsOf = ({ grid }) =>
  textRows(grid)
    .map((row) => row.join(''))
    .join('/');

/** Each failure as its title, then expected and actual, or else `left | right`. */
const failuresIn = (text, within?) =>
  finish(readFailedTests(text, within)).map((failure) =>
    [
      failure.title,
      failure.kind === 'pair' ? failure.grids.map(rowsOf).join(failure.hasRoles ? ' ' : ' | ') : failure.kind,
    ]
      .filter(Boolean)
      .join(' '),
  );

function board(size, flaw = 0) {
  const cell = (row, column) => ((row * size + column) % 7) + (row === size >> 1 && column === 1 ? flaw : 0);
  const indexes = [...Array(size).keys()];
  return indexes.map((row) => indexes.map((column) => cell(row, column)).join('')).join('/');
}

const SMALL = '12/34 12/39';
const SMALL_SIDES = '12/39 | 12/34';
const STRINGS = '#.#/.## #.#/..#';
const SIX = `${board(6)} ${board(6, 1)}`;
const SIX_SIDES = `${board(6, 1)} | ${board(6)}`;
const ZEROS = '000000/000000/000000/000000/000000/000000 000000/000000/000000/010000/000000/000000';

const OUTPUTS = {
  pytest: [
    `test_small ${SMALL_SIDES}`,
    `test_names_reversed ${SMALL}`,
    'test_call shortened',
    `test_strings ${STRINGS}`,
  ],
  'pytest-vv': [
    `test_small ${SMALL_SIDES}`,
    `test_names_reversed ${SMALL}`,
    `test_call ${SIX_SIDES}`,
    `test_strings ${STRINGS}`,
  ],
  'numpy-pytest': [
    `test_equal ${SMALL}`,
    'test_close 1.2./3.4.5 1.2./3.9.5',
    'test_long shortened',
    'test_shapes 12/34 123/456',
  ],
  'pytest-forms': [
    `test_sorted ${SMALL}`,
    `test_case[two words] ${SMALL}`,
    'test_none not-a-matrix',
    `test_keywords ${SMALL}`,
    'test_reversed 12/34 | 12/39',
  ],
  'numpy-1': [`${SMALL_SIDES}`, '1.2./3.9.5 | 1.2./3.4.5', 'shortened', '123/456 | 12/34'],
  unittest: [
    `test_a_small ${SMALL_SIDES}`,
    `test_b_names_reversed ${SMALL}`,
    `test_c_medium ${SIX_SIDES}`,
    'test_d_long shortened',
    `test_e_long_whole ${board(16, 1)} | ${board(16)}`,
  ],
  junit4: [
    'strings shortened',
    'arrays shortened',
    `lists ${SMALL}`,
    'longStrings shortened',
    'references shortened',
  ],
  junit5: [
    `strings ${SMALL}`,
    'arrays shortened',
    `lists ${SMALL}`,
    `longStrings ${ZEROS}`,
    `references ${SMALL}`,
  ],
  jest: ['small shortened', 'long shortened', `strings ${STRINGS}`, 'negative shortened'],
  'jest-expand': [`long ${SIX}`],
  vitest: [`small ${SMALL}`, `long ${SIX}`, `strings ${STRINGS}`, 'negative -12/3-4 -12/3-9'],
  'node-assert': [SMALL],
  'node-tap': [
    `small ${SMALL}`,
    `the same again ${SMALL}`,
    `long ${SIX}`,
    `strings ${STRINGS}`,
    `loose ${SMALL}`,
    'with a message truetrue truefalse',
  ],
  'node-test': ['small shortened', 'long shortened', 'last row shortened', `loose ${SMALL}`],
};

describe('a failed test', () => {
  for (const [name, failures] of Object.entries(OUTPUTS)) {
    it(`is read from ${name}, with either line ending`, () => {
      assert.deepEqual(failuresIn(output(name)), failures);
      assert.deepEqual(failuresIn(output(name).replaceAll('\n', '\r\n')), failures);
    });

    it(`gives no other matrices when the copy of ${name} stops early`, () => {
      const lines = output(name).split('\n');
      const seen = new Set();
      for (let count = 1; count < Math.min(lines.length, 120); count++)
        for (const failure of failuresIn(lines.slice(0, count).join('\n'))) {
          seen.add(failure);
          assert.ok(
            failure.endsWith('shortened') || failures.includes(failure),
            `${count} lines: ${failure}`,
          );
        }
      assert.ok(seen.has(failures[0]), 'no copy gave the first failure');
    });
  }

  it('is the one at the cursor in a document', () => {
    const text = output('pytest');
    const line = text.split('\n').findIndex((each) => each.includes('assert expected == result'));
    assert.deepEqual(failuresIn(text, [line, line]), [`test_names_reversed ${SMALL}`]);
    assert.deepEqual(failuresIn(text, [0, 0]), []);
  });

  it('is a bare assertion on the clipboard, but not in a document', () => {
    const text = 'assert [[1, 2], [3, 9]] == [[1, 2], [3, 4]]';
    assert.deepEqual([failuresIn(text), failuresIn(text, [0, 0])], [[`${SMALL_SIDES}`], []]);
  });

  for (const [assertion, expected] of [
    ['[f(x) for x in xs] == expected', 'right'],
    ['[f(x) for x in xs] == rows', 'right'],
    ['[row[:] for row in a] == b', undefined],
    ['solution(arr) == result', 'right'],
    ['Solution().rotate(m) == output', 'right'],
    ['answer == solve(m), "differs"', 'left'],
    ['answer == target', undefined],
    ['result == answer', undefined],
    ['result == spiral(3)', undefined],
    ['board == parse("#.")', undefined],
    ['[[float("inf")]] == table', undefined],
    ['board == grid("12/34")', undefined],
    ['board == cases.get(name)', undefined],
    ['target == solution(arr)', 'left'],
    ['ans == oracle(m)', 'right'],
    ['expected_input == [[2]]', 'right'],
    ['mine(m) == theirs(m)', undefined],
    ['brute(m) == fast(m)', 'left'],
    ['got == target  # see f(x)', 'right'],
    ['out.tolist() == np.eye(2).tolist()', undefined],
    ['[["a(", 0], [0, 1]] == board', 'left'],
  ])
    it(`has its expected value on ${expected ? `the ${expected}` : 'no known side'} in ${assertion}`, () => {
      const text = `>       assert ${assertion}\nE       assert [[1]] == [[2]]`;
      assert.deepEqual(failuresIn(text), [{ left: '1 2', right: '2 1' }[expected] ?? '1 | 2']);
    });

  for (const [what, text, failures] of [
    [
      'LeetCode’s page',
      'Input\nmat =\n[[0,0],[0,0]]\nOutput\n[[1,2],[3,9]]\nExpected\n[[1,2],[3,4]]',
      [SMALL],
    ],
    ['LeetCode’s older page', 'Input: [[0]]\nOutput: [[1,2],[3,9]]\nExpected: [[1,2],[3,4]]', [SMALL]],
    ['LeetCode’s editor extension', 'Output (4 ms)\n[[1,2],[3,9]]\nExpected Answer\n[[1,2],[3,4]]', [SMALL]],
    ['Java’s characters', 'expected: <[[a, b], [c, d]]> but was: <[[a, b], [c, e]]>', ['ab/cd ab/ce']],
    ['Java’s strings', 'expected: <[#.#, ...]> but was: <[#.#, .#.]>', ['#.#/... #.#/.#.']],
    [
      'an assertion of several lines',
      '>   assert [\n        [1, 2],\n        [3, 4],\n    ] == f()\nE   assert [[1, 2], [3, 4]] == [[1, 2], [3, 9]]',
      [SMALL],
    ],
    ['a value that LeetCode cut', 'Output\n[[1,2],[3,...\nExpected\n[[1,2],[3,4]]', ['shortened']],
    ['an answer of null', 'Output\nnull\nExpected\n[[1,2],[3,4]]', ['not-a-matrix']],
    ['ragged rows', 'Output\n[[1],[1,2]]\nExpected\n[[1],[1,1]]', ['1/11 1/12']],
    [
      'a cut inside a string',
      "E   assert ['#####', '#....#.#', '#####'] == ['#####', '#....#.#', '#####']",
      ['shortened'],
    ],
    ['rows of dots', "E   assert ['...', '.#.'] == ['...', '...']", ['.../.#. | .../...']],
    [
      'a literal beside “answer”',
      '>   assert answer == [[1, 2], [3, 4]]\nE   assert [[1, 2], [3, 9]] == [[1, 2], [3, 4]]',
      [SMALL],
    ],
    ['colours', '\u001b[31mE   assert [[1, 2], [3, 9]] == [[1, 2], [3, 4]]\u001b[0m', [`${SMALL_SIDES}`]],
    [
      'compaction with no class name',
      'Four.strings:5 expected:<[[1,[0]]]> but was:<[[1,[1]]]>',
      ['shortened'],
    ],
    ['matrices inside other values', 'E   assert (1, [[1, 2], [3, 9]]) == (2, [[1, 2], [3, 4]])', []],
    ['labels that are far apart', 'Output: [[1]]\nrun()\nExpected: [[2]]', []],
    ['two named matrices', 'expected = [[1]]\noutput = [[2]]', []],
  ])
    it(`is judged rightly in ${what}`, () => assert.deepEqual(failuresIn(text), failures));
});
