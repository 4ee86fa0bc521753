import assert from 'node:assert/strict';
import { isDesignProblem, readStatement } from '../../src/core/problem/statement';
import { readProblem } from '../../src/core/problem/text';

const GRID = 'grid = [[1,0],[0,1]], k = 2';
const BOARD = 'board = [["S","."],["#","a"]], word = "ab"';
const CELLS = 'cells = [[0,1],[1,1]], start = [0,1], n = 2';

/** The lines that a statement gives, other than its arguments and its example. */
function linesOf(input: string, story: string, constraints = ''): string[] {
  const text = `${story}\n\nExample 1:\n\nInput: ${input}\nOutput: 1\n\nConstraints:\n\n${constraints}\n`;
  return readStatement(text).split('\n').slice(1, -3);
}

describe('a constraint of a statement', () => {
  for (const [input, constraint, ...lines] of [
    [GRID, '1 ≤ k ≤ 1,000', '1 <= k <= 1000'],
    [GRID, '-109 <= grid[i][j], k <= 2 * 105', '-10^9 <= grid[i][j], k <= 2 * 10^5'],
    [GRID, '-231 <= k <= 231 - 1', '-2^31 <= k <= 2^31 - 1'],
    [GRID, '0 <= grid[i][j] <= 100 < 1000', '0 <= grid[i][j] <= 100 < 1000'],
    [GRID, '0 <= k <= 216', '0 <= k <= 216'],
    [GRID, '0 <= k < 216', '0 <= k < 2^16'],
    [GRID, 'k <= 105\ngrid[i][j] <= 10^9', 'k <= 105', 'grid[i][j] <= 10^9'],
    [GRID, '1 <= k <= 10⁴', '1 <= k <= 10^4'],
    [GRID, '$1 \\le k \\le 2 \\cdot 10^{5}$', '1 <= k <= 2 * 10^5'],
    [GRID, '1≤k≤2⋅1051≤k≤2⋅105', '1 <= k <= 2*10^5'],
    [GRID, '1≤k≤1051 \\leq k \\leq 10^{5}1≤k≤105', '1 <= k <= 10^5'],
    [GRID, 'k == 1 or k == 2', 'k is 1 or 2'],
    [GRID, 'grid[i][j] ∈ {0, 1}', 'grid[i][j] is 0 or 1'],
    [GRID, 'grid has at least one 0 and one 1.', 'at least one 0 in grid', 'at least one 1 in grid'],
    [GRID, 'k <= min(2 * (grid.length - 1), 9)', 'k <= min(2 * (grid.length - 1), 9)'],
    [CELLS, 'cells[i] == [a, b]\na <= b', 'cells[i].length == 2', 'cells[i][0] <= cells[i][1]'],
    [GRID, 'k <= n2\nn = grid.length', 'n == grid.length', 'k <= n^2'],
    [GRID, '1 <= n == grid.length <= 9', 'n == grid.length', '1 <= n <= 9'],
    [GRID, '1 <= k <= 9, 0 <= grid[i][j] <= 5', '1 <= k <= 9', '0 <= grid[i][j] <= 5'],
    [GRID, 'grids[i][j] is either 0, 1, or 2.', 'grid[i][j] is 0, 1 or 2'],
    [GRID, "grid consists of only 0's and 1's.", 'grid[i][j] is 0 or 1'],
    [GRID, '0 <= grid[i][j] <= 9 or grid[i][j] == -1', 'grid[i][j] is 0..9 or -1'],
    [GRID, 'k is in the range [1, 104].', '1 <= k <= 10^4'],
    [GRID, 'Both k and grid.length are even.', 'k, grid.length is even'],
    [GRID, 'There is exactly one -1 in the grid.', 'exactly one -1 in grid'],
    [GRID, 'The matrix contains at least two 0s.', 'count(grid, 0) >= 2'],
    [GRID, 'All the values of grid are unique.', 'all grid[i][j] are distinct'],
    [GRID, 'grid[i] is sorted in non-increasing order.', 'each row of grid is sorted descending'],
    [GRID, 'Each column is sorted in strictly ascending order.', 'each column of grid is sorted strictly'],
    [GRID, 'It is guaranteed that k is a multiple of 2.', 'k is a multiple of 2'],
    [GRID, 'grid[i][i] == 1 for all i.', 'grid[i][i] == 1'],
    [
      BOARD,
      `board[i][j] is "S", '.', '#' or a lowercase English letter.`,
      "board[i][j] is 'S', '.', '#' or 'a'..'z'",
    ],
    [BOARD, 'board[i][j] is S, . or #.', "board[i][j] is 'S', '.' or '#'"],
    [BOARD, "word consists of digits and letters from 'a' to 'f'.", "word[i] is '0'..'9' or 'a'..'f'"],
    [BOARD, "word[0] is '='.", "word[0] is '='"],
    [BOARD, '1 <= |word| <= 5', '1 <= word.length <= 5'],
    [GRID, 'There are at most 9 cells with value 1.', 'count(grid, 1) <= 9'],
    [GRID, 'The number of 1s is at most 9.', 'count(grid, 1) <= 9'],
    [GRID, 'The top-left cell is 1.', 'grid[0][0] is 1'],
    [GRID, 'The border of the grid is all 0s.', 'the border of grid is 0'],
    [GRID, 'grid is a square matrix.', 'grid.length == grid[i].length'],
    [GRID, 'The grid may contain duplicates.'],
    [CELLS, 'All the given cells are unique.', 'all cells[i] are distinct'],
    ['word = "a"', '1 <= word.length <= 5', '1 <= word.length <= 5'],
  ]) {
    it(`is read: ${JSON.stringify(constraint)}`, () =>
      assert.deepEqual(linesOf(input, '', constraint), lines));
  }

  for (const [input, constraint] of [
    [GRID, 'Every ship is a straight line.'],
    [GRID, 'grid[i][j] is 0, 1, or a prime.'],
    [GRID, 'grid[i][j] is 0 or 1 unless i == j.'],
    [GRID, 'grid[i][j] is 0 or k.'],
    [GRID, 'k == 1 or k > 5'],
    [GRID, 'The sum of k and grid.length is even.'],
    [GRID, 'grid[startRow][startColumn] == 1'],
    [GRID, '0 <= k != grid.length <= 5'],
    [GRID, 'All the values of grid[i] are unique.'],
    [GRID, 'k consists of digits.'],
    [GRID, 'There is at least one 0 in each row.'],
    [GRID, 'There is exactly one exit.'],
    [GRID, 'rows == 3'],
    [GRID, 'k can be 0.'],
    [GRID, 'The grid may contain only primes.'],
    [GRID, 'grid[0][j] == 1 for 0 <= j < k'],
    [GRID, 'time: 9 s'],
    [GRID, 'k <= process.exit(1)'],
    [CELLS, 'cells and start are distinct.'],
    ['low = "9", high = "10"', 'low <= high'],
  ]) {
    it(`is unread: ${constraint}`, () =>
      assert.deepEqual(linesOf(input, '', constraint), [`unread: ${constraint}`]));
  }

  it('keeps a first clause that holds alone, and is still unread', () => {
    const sentence = 'k is even, and the walls are thin.';
    assert.deepEqual(linesOf(GRID, '', sentence), ['k is even', `unread: ${sentence}`]);
  });

  it('is unread below a condition', () => {
    assert.deepEqual(linesOf(GRID, '', 'If k == 1:\ngrid.length <= 3'), [
      'unread: If k == 1:',
      'unread: grid.length <= 3',
    ]);
  });

  it('may use the names that the story gives to parts of a list', () => {
    const story = 'You are given cells, where cells[i] = [ri, ci], and start = [row, col].';
    assert.deepEqual(
      linesOf(CELLS, story, '0 <= ri, col < n\nAll the pairs (ri, ci) are unique.\nri-1 < ri'),
      [
        'cells[i].length == 2',
        'start.length == 2',
        '0 <= cells[i][0], start[1] < n',
        'all [cells[i][0], cells[i][1]] are distinct',
        'unread: ri-1 < ri',
      ],
    );
  });

  it('may count what the story has a symbol for', () => {
    const story = '1 represents land and 0 represents an empty cell.';
    assert.deepEqual(
      linesOf(GRID, story, 'There is at least one empty cell.\nThere are exactly two islands.'),
      ['at least one 0 in grid', 'regions(grid, 1) == 2'],
    );
  });

  it('is written though an example breaks it', () => {
    const { faults } = readProblem(readStatement(`Input: ${GRID}\nOutput: 1\n\nConstraints:\nk >= 3`));
    assert.deepEqual(
      faults.map(({ code, line }) => [code, line]),
      [['example-breaks', 2]],
    );
  });
});

describe('a sentence of the story', () => {
  for (const [story, ...lines] of [
    [
      'Given an n x n binary matrix grid, tilt it.',
      'n == grid.length == grid[i].length',
      'grid[i][j] is 0 or 1',
    ],
    ['You are given a grid of size m x n and an integer k.', 'm == grid.length', 'n == grid[i].length'],
    [
      'Given a square matrix of distinct integers, return its rank.',
      'all grid[i][j] are distinct',
      'grid.length == grid[i].length',
    ],
    ['Given a matrix where every row is sorted in ascending order, find k.', 'each row of grid is sorted'],
    ['Given a matrix grid containing only 0 and 1, return its rank.', 'grid[i][j] is 0 or 1'],
    [
      'Given a grid consisting of distinct integers in the range [0, k * k].',
      '0 <= grid[i][j] <= k * k',
      'all grid[i][j] are distinct',
    ],
    ['The grid is n x n.', 'n == grid.length == grid[i].length'],
    ['There may be multiple valid answers.', 'answers: several'],
    ['You may assume that k is odd.', 'k is odd'],
    ['There is exactly one 1 in the grid.', 'exactly one 1 in grid'],
    ['Return the peaks in any order.', 'answers: any order'],
    ['If there are several, return any of them.', 'answers: several'],
    ['If several tie, return whichever you like.', 'answers: several'],
    ['The order of the peaks is not important.', 'answers: any order'],
    ['Return the position of any peak.', 'answers: several'],
    ['Answers within 10-5 of the actual answer will be accepted.', 'answers: within 1e-5'],
    ['You can output the answer in any case (upper or lower).', 'answers: any letter case'],
  ]) {
    it(`is read: ${story}`, () => assert.deepEqual(linesOf(GRID, story), lines));
  }

  for (const story of [
    'It is guaranteed that the exit can be reached.',
    'The tests are generated so that the answer fits in 32 bits.',
    'No two ships touch.',
    'Every cell can be reached from the start.',
    'Ships can only be placed in rows.',
    'The islands never touch each other.',
    'The start is not blocked.',
    'All rooms are rectangles.',
    'Each label appears once.',
    'There is a path from the gate to the well.',
    'You start at the gate, which is always dry.',
    'The sea has exactly one harbour.',
    'Note that the corner will never be a wall.',
    'You are given a matrix grid whose rows are each a permutation.',
  ]) {
    it(`is unread: ${story}`, () => assert.deepEqual(linesOf(GRID, story), [`unread: ${story}`]));
  }

  for (const story of [
    'Return the number of distinct islands, sorted by size.',
    'A row is good if there is exactly one 1 in the grid.',
    'Return true if the following hold:\n\nEach row is sorted.\nThere is exactly one 1 in the grid.',
    'Given a matrix grid, make each row sorted.',
    'Stamps may overlap each other.',
    'A pond is a group of cells, and all of them are connected.',
    'Rain fills every cell that is adjacent to a pond.',
    'Each cell contains a single digit.',
    'You are given a matrix grid, where grid[i][j] = 1, a wall, stops the ball.',
    'You may swap the rows in any order.',
    'If there are multiple answers, return the smallest.',
    'You may assume all four edges of the grid are surrounded by water.',
  ]) {
    it(`promises nothing: ${JSON.stringify(story)}`, () => assert.deepEqual(linesOf(GRID, story), []));
  }

  it('is a promise in a list of properties', () => {
    const story =
      'The grid has the following properties:\n\nEach row is sorted.\nIts corners are dry.\n\nSwim.';
    assert.deepEqual(linesOf(GRID, story), ['each row of grid is sorted', 'unread: Its corners are dry.']);
  });

  it('gives way to the constraints on which side is which', () => {
    assert.deepEqual(linesOf(GRID, 'Given an m x n grid, swim.', 'n == grid.length'), [
      'n == grid.length',
      'm == grid[i].length',
    ]);
  });

  it('does not take a list of cells for the grid that they lie on', () => {
    assert.deepEqual(linesOf(CELLS, 'You are given an n x n grid.'), []);
  });

  it('may be an explanation that accepts another answer', () => {
    const text = `Example 1:\nInput: ${GRID}\nOutput: [0,0]\nExplanation: [1,1] is also accepted.`;
    assert.deepEqual(readProblem(readStatement(text)).problem.answers, { several: true });
  });
});

describe('a design problem', () => {
  it('is told by its list of methods', () => {
    assert.ok(isDesignProblem('Example 1:\nInput\n["Tally", "add"]\n[[[[1]]], [0, 2]]\nOutput\n[null, 3]'));
    assert.ok(!isDesignProblem('Example 1:\nInput: names = ["Ann", "Bo"], marks = [[1], [2]]\nOutput: 3'));
  });
});
