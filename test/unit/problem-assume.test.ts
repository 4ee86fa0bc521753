import assert from 'node:assert/strict';
import { doubtfulLines, problemOfExamples, withAssumptions } from '../../src/core/problem/assume';
import { conflictIn, inputsOf } from '../../src/core/problem/inputs';
import { Random } from '../../src/core/problem/random';
import { readProblem } from '../../src/core/problem/text';
import { CASES, textOf } from './problem-cases';

function problemOf(text) {
  const { problem, faults } = readProblem(text);
  assert.deepEqual(faults, [], text);
  return problem;
}

const assumed = (text) => problemOf(withAssumptions(problemOf(text)));
const fromExamples = (...examples) =>
  assumed(problemOfExamples(examples.map((each) => JSON.parse(`[${each}]`))));
const linesOf = (problem) =>
  problem.lines
    .filter((line) => line.mark === 'assumed' && line !== problem.formLine)
    .map(({ text }) => text);
const doubtsOf = (problem) => doubtfulLines(problem).map(({ text }) => text);

describe('assumptions from examples alone', () => {
  it('name the arguments by type and place', () => {
    assert.equal(
      problemOfExamples([[[[1]], ['ab'], [1], 2, 0.5, 'ab', true]]).split('\n')[0],
      'assumed: arguments: integer[][] grid, string[] grid2, integer[] list, integer number, float number2, string word, boolean flag',
    );
  });

  it('give a square grid its symbols and sides, and doubt first that it is square', () => {
    const problem = fromExamples('[[1,1,0],[0,1,0],[0,0,1]]');
    const doubts = ['grid.length == grid[0].length', '2 <= grid.length, grid[0].length'];
    assert.deepEqual(linesOf(problem), [
      '1 <= grid.length <= 5',
      '1 <= grid[0].length <= 5',
      ...doubts.toReversed(),
      'grid[i][j] is 0 or 1',
    ]);
    assert.deepEqual(doubtsOf(problem), doubts);
  });

  // The examples, lines that are assumed, and what no line may match.
  const rows = [
    [['[[1,2],[3,4]]', '[[9,5,7]]'], ['1 <= grid[i][j] <= 9', '2 <= grid[0].length'], /==/],
    [
      ['["#####","#S..#","#.#E#","#####"]'],
      ["the border of grid is '#'", "exactly one 'S' in grid", "exactly one 'E' in grid"],
      /one '[.#]'/,
    ],
    [['2, 3, [[0,1,0],[1,1,0]]'], ['number == grid.length', 'number2 == grid[0].length'], /<= number/],
    [
      ['[[0,1,0],[1,1,0]], [[1,1,1],[0,0,1]], [7,8,9]'],
      ['grid2.length == grid.length', 'grid2[0].length == grid[0].length', 'list.length == grid[0].length'],
      /<= grid2.length/,
    ],
    [
      ['[[0,1,0,0],[1,1,0,0]], 0, 3'],
      ['0 <= number < grid.length', '0 <= number2 < grid[0].length'],
      /^1 <= number/,
    ],
    [
      ['[[0,1,0,0],[1,1,0,0],[1,1,0,0]], [1,2]'],
      ['list.length == 2', '0 <= list[0] < grid.length', '1 <= list[0], list[1]'],
      /list\[i\]/,
    ],
    [
      ['4, 6, [[2,2,4,6],[1,3,2,5]]'],
      ['1 <= grid[i][0] <= number', '1 <= grid[i][3] <= number2', 'grid[i][0] <= grid[i][2]'],
      /grid\[i\]\[j\]/,
    ],
    [
      ['[[1,4,7],[2,5,8],[3,6,19]]'],
      ['each row of grid is sorted', 'each column of grid is sorted'],
      /distinct/,
    ],
    [['[[8,1,6],[3,5,7],[4,9,2]]'], ['all grid[i][j] are distinct'], /sorted/],
    [['[[1,2,3],[4,5,6],[7,8,9]]'], ['1 <= grid[i][j] <= 9'], /sorted|distinct/],
    [
      ['["ab","cd"], "abd", ["go","left"]'],
      ["word[i] is 'a', 'b', 'd' or 'c'", "list[i] is 'go' or 'left'"],
      /exactly/,
    ],
  ];
  for (const [examples, wanted, unwanted] of rows) {
    it(`hold ${wanted.join('; ')}`, () => {
      const lines = linesOf(fromExamples(...examples));
      assert.deepEqual(
        wanted.filter((line) => !lines.includes(line)),
        [],
        lines.join('\n'),
      );
      assert.deepEqual(
        lines.filter((line) => unwanted.test(line)),
        [],
      );
    });
  }

  it('doubt that a number after the grid is its side, but not one before it', () => {
    const grid = '[[0,1,1],[1,1,0],[0,0,1]]';
    assert.ok(doubtsOf(fromExamples(`${grid}, 3`)).includes('number == grid.length'));
    assert.deepEqual(doubtsOf(fromExamples(`3, ${grid}`)), ['2 <= grid.length, grid[0].length']);
  });

  for (const [name, { text }] of Object.entries(CASES)) {
    it(`are kept by every example, made once, and leave inputs to draw: ${name}`, () => {
      const space = inputsOf(problemOf(textOf(text)));
      const random = new Random(5);
      for (const count of [1, 1, 2, 3]) {
        const problem = assumed(
          problemOfExamples(Array.from({ length: count }, () => space.generate(random, 0.4))),
        );
        assert.equal(withAssumptions(problem), problem.text);
        assert.equal(conflictIn(problem), undefined, problem.text);
        for (const { text: doubt } of doubtfulLines(problem)) {
          const loose = problemOf(problem.text.replace(`assumed: ${doubt}\n`, `ignored: ${doubt}\n`));
          assert.equal(withAssumptions(loose), loose.text);
        }
      }
    });
  }
});

describe('assumptions beside a statement', () => {
  const SAMPLE = 'example:\n  3 3\n  S..\n  .#.\n  .##';
  const FORM = 'input: N M, then grid as N lines of M characters';

  it('are only for what no line bounds, so a square sample makes no square', () => {
    assert.deepEqual(linesOf(assumed(`${FORM}\n1 <= N, M <= 50\n${SAMPLE}`)), [
      "grid[i][j] is '.', '#' or 'S'",
      "exactly one 'S' in grid",
    ]);
    assert.deepEqual(
      linesOf(assumed(`${FORM}\n1 <= N * M <= 50\ngrid[i][j] is '.', '#' or 'S'\n${SAMPLE}`)),
      [],
    );
  });

  it('supply only the end that is missing', () => {
    assert.deepEqual(
      linesOf(assumed(textOf('integer[] i; 2 <= i.length; i[k] <= 90; example: [20, 70, 40]'))),
      ['i.length <= 5', '20 <= i[ii]'],
    );
  });

  it('do not undo an assumed line that was edited', () => {
    const text = assumed(`${FORM}\n${SAMPLE}`).text.replace('1 <= N <= 5', '1 <= N <= 20');
    assert.match(text, /N <= 20/);
    assert.equal(withAssumptions(problemOf(text)), text);
  });

  it('leave out a line that was ignored or confirmed, and nothing else', () => {
    const all = linesOf(assumed(`${FORM}\n${SAMPLE}`));
    const rest = linesOf(assumed(`${FORM}\nignored: N == M\nconfirmed: 2 <= N, M\n${SAMPLE}`));
    assert.deepEqual(
      all.filter((line) => !rest.includes(line)),
      ['2 <= N, M', 'N == M'],
    );
  });
});
