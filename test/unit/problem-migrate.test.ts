import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { problemOfExamples, withAssumptions } from '../../src/core/problem/assume';
import { conflictIn, inputsOf } from '../../src/core/problem/inputs';
import { decisionsOfAnswers, problemOfRules, RulesFileError } from '../../src/core/problem/migrate';
import { readProblem } from '../../src/core/problem/text';
import rulesFiles from '../released/2811843/rules-1.json';

function problemOf(text) {
  const { problem, faults } = readProblem(text);
  assert.deepEqual(faults, [], text);
  return problem;
}

const baseOf = (...examples) => problemOf(problemOfExamples(examples));
const fileOf = (rules, rest = {}) =>
  JSON.stringify({ version: 1, arguments: rules, ...rest }).replaceAll('{"name"', '\n{"name"');
const GRID = { name: 'board', kind: 'grid', rows: [2, 4], columns: [2, 4], values: [0, 1] };

describe('a released rules file', () => {
  for (const [name, { allowed, forbidden }] of Object.entries(rulesFiles)) {
    it(`opens whole as a Problem, and allows what it allowed: ${name}`, () => {
      const json = readFileSync(`test/released/2811843/rules/${name}.grid-rules.json`, 'utf8');
      for (const base of [baseOf(...allowed), undefined]) {
        const problem = problemOf(problemOfRules(json, base));
        assert.deepEqual([...allowed, ...forbidden].filter(inputsOf(problem).allows), allowed);
        assert.deepEqual(
          problem.variables.map((each) => each.name),
          JSON.parse(json).arguments.map((each) => each.name),
        );
        assert.deepEqual(
          problem.lines.filter(({ mark }) => mark !== 'stated'),
          [],
        );
        assert.deepEqual([withAssumptions(problem), conflictIn(problem)], [problem.text, undefined]);
        assert.equal(problem.answers.anyOrder ?? false, JSON.parse(json).anyOrder);
      }
    });
  }

  it('may have comments and trailing commas', () => {
    const json =
      '{ "version": 1, // Mine\n "arguments": [{ "name": "$i", "kind": "value", "range": [1, 9], },], }';
    assert.equal(problemOfRules(json, undefined), 'arguments: integer _i\n1 <= _i <= 9\n');
  });

  it('keeps an example that lies outside it, and its output', () => {
    const base = problemOf('arguments: integer[][] grid\nexample: [[7]]\noutput: 3\nexample: [[0,1],[1,1]]');
    const problem = problemOf(problemOfRules(fileOf([GRID]), base));
    assert.deepEqual(
      problem.examples.map(({ line, output }) => [line.mark, output]),
      [
        ['confirmed', '3'],
        ['stated', undefined],
      ],
    );
    assert.equal(inputsOf(problem).allows([[[7]]]), false);
  });

  it('speaks of a program by the names of its input line', () => {
    const base = problemOf('input: N M, then map as N lines of M characters\nexample:\n  2 2\n  .#\n  ..');
    const sizes = ['rows', 'columns'].map((name) => ({ name, kind: 'size', equals: `board.${name}` }));
    const { allows } = inputsOf(
      problemOf(
        problemOfRules(
          fileOf([...sizes, { ...GRID, rowStrings: true, values: ['.', '#'], first: '.' }]),
          base,
        ),
      ),
    );
    assert.deepEqual(
      ['2 3\n..#\n###\n', '2 2\n#.\n..\n', '1 2\n..\n'].map((text) => allows([text])),
      [true, false, false],
    );
  });

  const damaged = [
    ['{ "version": 1,\n "arguments": oops }', 'unexpected', ['oops'], 2],
    ['{', 'unexpected', [''], 1],
    ['['.repeat(100_000), 'unexpected', ['['], 1],
    [fileOf([GRID], { version: 2 }), 'invalid-field', ['version', '2'], 1],
    [fileOf([GRID, { ...GRID, name: 'b', odd: 'yes' }]), 'invalid-field', ['arguments.1.odd', '"yes"'], 3],
    [fileOf([GRID, GRID]), 'repeated-name', ['board'], 3],
    [fileOf([{ ...GRID, rows: 'key.rows' }]), 'no-such-size', ['key.rows'], 2],
    [fileOf([{ ...GRID, noLargerThan: 'key' }]), 'no-such-grid', ['key'], 2],
    [fileOf([GRID], { positions: [{ row: 'r', in: 'board', from: 0 }] }), 'no-such-number', ['r'], 2],
    [fileOf([{ ...GRID, rows: [0, 3] }]), 'empty-grid', ['board'], 2],
    [fileOf([{ name: 'k', kind: 'value' }]), 'no-values', ['k'], 2],
    [fileOf([GRID]), 'other-arguments', [], 1, [5]],
    [fileOf([GRID]), 'other-arguments', [], 1, [[[0]], 5]],
  ];
  for (const [json, code, details, line, example] of damaged) {
    it(`is refused with its line and cause: ${code} ${details}`, () => {
      const open = () => problemOfRules(json, example && baseOf(example));
      assert.throws(open, RulesFileError);
      assert.throws(open, { code, details, line });
    });
  }
});

describe('a stored answer to a doubt', () => {
  const SQUARE = [
    [
      [1, 0, 0],
      [0, 1, 1],
      [0, 1, 1],
    ],
  ];
  const MAZE = [['#####', '#S..#', '#.#E#', '#####']];
  const POINTS = [
    [
      [0, 0, 0, 0],
      [0, 1, 0, 0],
      [0, 0, 1, 0],
      [0, 0, 0, 0],
    ],
    [1, 1],
    [2, 2],
  ];
  // Its id, the example, the lines that are confirmed if it was forbidden, and those that are ignored if it was allowed.
  const rows = [
    ['square a', SQUARE, ['grid.length == grid[0].length'], ['grid.length == grid[0].length']],
    ['thin a', SQUARE, ['2 <= grid.length', '2 <= grid[0].length'], ['2 <= grid.length, grid[0].length']],
    ['single a', SQUARE, ['2 <= grid.length * grid[0].length'], []],
    ['size a', SQUARE, ['grid.length is 3', 'grid[0].length is 3'], []],
    ['step a', SQUARE, ['grid.length, grid[0].length are a multiple of 3'], []],
    ['corners a', SQUARE, ['grid[0][0] is 1', 'grid[grid.length - 1][grid[0].length - 1] is 1'], []],
    ['absent a', SQUARE, ['at least one 0 in grid', 'at least one 1 in grid'], []],
    ['regions a', SQUARE, ['regions(grid, 0) == 2', 'regions(grid, 1) == 2'], []],
    [
      'symmetric a',
      SQUARE,
      ['grid.length == grid[0].length', 'grid[i][j] == grid[j][i]', 'grid[i][i] is 1'],
      ['grid.length == grid[0].length'],
    ],
    [
      'border a',
      MAZE,
      ["the border of grid is '#'", '3 <= grid.length, grid[0].length'],
      ["the border of grid is '#'", '3 <= grid.length, grid[0].length'],
    ],
    ['way a', MAZE, ["grid has a way around '#' joining 'S', 'E'"], []],
    [
      'once a',
      [
        [
          [0, 1, 2],
          [0, 1, 0],
        ],
      ],
      ['exactly one 2 in grid'],
      ['exactly one 2 in grid'],
    ],
    ['sorted b', [[[0]], [2, 3, 5, 8, 13]], ['list is sorted'], ['list is sorted']],
    ['tie b', [...SQUARE, 3], ['number == grid.length'], ['number == grid.length']],
    ['on', POINTS, ['grid[list[0]][list[1]] is 1', 'grid[list2[0]][list2[1]] is 1'], []],
    [
      'zero',
      POINTS,
      ['1 <= list[0], list[1]', '1 <= list2[0], list2[1]'],
      ['1 <= list[0], list[1]', '1 <= list2[0], list2[1]'],
    ],
    ['flat', POINTS, ['list[0] < list2[0]', 'list[1] < list2[1]'], []],
    ['apart', POINTS, ['all [list[0], list[1]], [list2[0], list2[1]] are distinct'], []],
    ['square renamed', SQUARE, [], []],
    ['constructor a', SQUARE, [], []],
  ];
  for (const [id, example, confirmed, ignored] of rows) {
    it(`becomes lines of the Problem: ${id}`, () => {
      const decide = (answer) => decisionsOfAnswers({ [id]: answer }, ['a', 'b', 'c'], baseOf(example));
      assert.deepEqual(
        decide(false),
        confirmed.map((line) => `confirmed: ${line}`),
      );
      assert.deepEqual(
        decide(true),
        ignored.map((line) => `ignored: ${line}`),
      );
    });
  }

  it('is unread where no line can say it', () => {
    const decide = (answer) => decisionsOfAnswers({ infinity: answer }, ['a'], baseOf(SQUARE));
    assert.deepEqual(
      [decide(false), decide(true)],
      [['unread: the problem does not allow an input that has no answer'], []],
    );
  });

  it('finds the part of a program by the name that it had', () => {
    const problem = problemOf('input: N M, then map as N lines of M digits\nexample:\n  2 2\n  01\n  10');
    assert.deepEqual(decisionsOfAnswers({ 'square grid': true, 'thin grid': false }, [], problem), [
      'ignored: N == M',
      'confirmed: 2 <= N',
      'confirmed: 2 <= M',
    ]);
  });
});
