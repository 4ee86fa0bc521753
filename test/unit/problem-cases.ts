// Problems, each beside the same limits in plain JavaScript, which share no code with the evaluator.

const within = (least, most) => (value) => Number.isSafeInteger(value) && least <= value && value <= most;
const cellsOf = (grid) => grid.flatMap((row) => [...row]);
const countOf = (grid, value) => cellsOf(grid).filter((cell) => cell === value).length;
const isGrid = (grid, least, most, fits) =>
  [grid.length, grid[0].length].every(within(least, most)) &&
  grid.every((row) => row.length === grid[0].length) &&
  cellsOf(grid).every(fits);
const isSquare = (grid) => grid.length === grid[0].length;
const isBinary = within(0, 1);
const areDistinct = (items) => new Set(items.map(String)).size === items.length;
const rises = (items, step = 0) => items.every((item, at) => at === 0 || items[at - 1] + step <= item);
const columnsOf = (grid) => grid[0].map((_, column) => grid.map((row) => row[column]));

/** For each cell that belongs, by `row column`, the first cell of its region. */
function regionsIn(grid, belongs) {
  const regions = new Map();
  grid.forEach((cells, top) =>
    [...cells].forEach((_, left) => {
      for (const stack = [[top, left]]; stack.length > 0;) {
        const [row, column] = stack.pop();
        const cell = grid[row]?.[column];
        if (cell === undefined || !belongs(cell) || regions.has(`${row} ${column}`)) continue;
        regions.set(`${row} ${column}`, `${top} ${left}`);
        stack.push([row + 1, column], [row - 1, column], [row, column + 1], [row, column - 1]);
      }
    }),
  );
  return regions;
}

function placeOf(grid, value) {
  const row = grid.findIndex((cells) => cells.includes(value));
  return `${row} ${grid[row].indexOf(value)}`;
}

const GRID = 'm == grid.length; n == grid[i].length';

/** `least` is the number of cells in the smallest allowed input. Lines are parted by semicolons. */
export const CASES = {
  'a limit on the cells': {
    text: `integer[][] grid, integer k; ${GRID}; 1 <= m, n <= 10^5; 2 <= m * n <= 10^5; 1 <= k <= m * n; -10^9 <= grid[i][j] <= 10^9`,
    allows: (grid, k) =>
      isGrid(grid, 1, 1e5, within(-1e9, 1e9)) &&
      within(2, 1e5)(cellsOf(grid).length) &&
      within(1, cellsOf(grid).length)(k),
    least: 3,
  },
  'a window and open corners': {
    text: `integer[][] grid, integer k; ${GRID}; 1 <= m, n <= 40; 1 <= k <= min(m, n); grid[i][j] is 0 or 1; grid[0][0] == grid[m-1][n-1] == 0`,
    allows: (grid, k) =>
      isGrid(grid, 1, 40, isBinary) &&
      within(1, Math.min(grid.length, grid[0].length))(k) &&
      grid[0][0] === 0 &&
      grid.at(-1).at(-1) === 0,
    least: 2,
  },
  'rectangles on a board': {
    text: `integer m, integer n, integer[][] queries; 2 <= m, n <= 100; 1 <= queries.length <= 10^4; queries[i].length == 4;
      0 <= queries[i][0] <= queries[i][2] < m; 1 <= queries[i][1] < queries[i][3] <= n`,
    allows: (m, n, queries) =>
      [m, n].every(within(2, 100)) &&
      within(1, 1e4)(queries.length) &&
      queries.every(
        (each) =>
          each.length === 4 && rises([0, each[0], each[2], m - 1]) && rises([0, each[1], each[3], n + 1], 1),
      ),
    least: 6,
  },
  'a start on an open cell': {
    text: `character[][] grid, integer[] start, integer r, integer c; ${GRID}; 1 <= m, n <= 100; grid[i][j] is '.' or '+'; start.length == 2;
      grid[start[0]][start[1]] is '.'; 1 <= r <= m; 1 <= c <= n; grid[r - 1][c - 1] is '+'`,
    allows: (grid, start, r, c) =>
      isGrid(grid, 1, 100, (cell) => '.+'.includes(cell)) &&
      start.length === 2 &&
      grid[start[0]][start[1]] === '.' &&
      grid[r - 1][c - 1] === '+',
    least: 6,
  },
  'a symmetric matrix': {
    text: `integer[][] grid; n == grid.length == grid[i].length; 1 <= n <= 200; 0 <= grid[i][j] <= 9; grid[i][i] == 1; grid[i][j] == grid[j][i]`,
    allows: (grid) =>
      isGrid(grid, 1, 200, within(0, 9)) &&
      isSquare(grid) &&
      grid.every((row, i) => row[i] === 1 && row.every((cell, j) => cell === grid[j][i])),
    least: 1,
  },
  'a permutation': {
    text: `integer[][] grid; n == grid.length == grid[i].length; 1 <= n <= 50; 1 <= grid[i][j] <= n^2; all grid[i][j] are distinct`,
    allows: (grid) =>
      isGrid(grid, 1, 50, within(1, grid.length ** 2)) && isSquare(grid) && areDistinct(cellsOf(grid)),
    least: 1,
  },
  'counted cells and sizes that are arguments': {
    text: `integer N, integer M, integer[][] grid; grid.length == grid[i].length == N; 2 <= N <= 50; 1 <= M <= 13; grid[i][j] is 0, 1 or 2;
      M <= count(grid, 2) <= 13; 1 <= count(grid, 1) <= 2 * N`,
    allows: (N, M, grid) =>
      isGrid(grid, N, N, within(0, 2)) &&
      within(2, 50)(N) &&
      M >= 1 &&
      within(M, 13)(countOf(grid, 2)) &&
      within(1, 2 * N)(countOf(grid, 1)),
    least: 6,
  },
  'sorted rows and columns': {
    text: `integer[][] grid, integer target; ${GRID}; 1 <= m, n <= 300; -10^9 <= grid[i][j], target <= 10^9;
      each row of grid is sorted strictly; each column of grid is sorted`,
    allows: (grid, target) =>
      isGrid(grid, 1, 300, within(-1e9, 1e9)) &&
      within(-1e9, 1e9)(target) &&
      grid.every((row) => rises(row, 1)) &&
      columnsOf(grid).every((column) => rises(column)),
    least: 2,
  },
  'a walled maze with a way': {
    text: `string[] grid; ${GRID}; 3 <= m, n <= 99; m, n are odd; grid[i][j] is '.', '#', 'S' or 'E'; exactly one 'S' in grid; exactly one 'E' in grid;
      the border of grid is '#'; grid has a way around '#' joining 'S', 'E'`,
    allows(grid) {
      const regions = regionsIn(grid, (cell) => cell !== '#');
      return (
        isGrid(grid, 3, 99, (cell) => '.#SE'.includes(cell)) &&
        (grid.length * grid[0].length) % 2 === 1 &&
        [...'SE'].every((end) => countOf(grid, end) === 1) &&
        /^#+$/.test(grid[0] + grid.at(-1) + grid.map((row) => row[0] + row.at(-1)).join('')) &&
        regions.get(placeOf(grid, 'S')) === regions.get(placeOf(grid, 'E'))
      );
    },
    least: 15,
  },
  'two islands': {
    text: `integer[][] grid; n == grid.length == grid[i].length; 2 <= n <= 64; n is a power of 2; grid[i][j] is 0 or 1; regions(grid, 1) == 2`,
    allows: (grid) =>
      isGrid(grid, 2, 64, isBinary) &&
      isSquare(grid) &&
      64 % grid.length === 0 &&
      new Set(regionsIn(grid, (cell) => cell === 1).values()).size === 2,
    least: 4,
  },
  'words in a letter grid': {
    text: `character[][] grid, ragged string[] words, string word; ${GRID}; 1 <= m, n <= 12; grid[i][j] is 'a'..'z'; 1 <= words.length <= 3 * 10^4;
      1 <= words[i].length, word.length <= 10; words[i][j] is 'a'..'z'; word[i] is 'a'..'z' or 'A'..'Z'; all words[i] are distinct`,
    allows: (grid, words, word) =>
      isGrid(grid, 1, 12, (cell) => /^[a-z]$/.test(cell)) &&
      within(1, 3e4)(words.length) &&
      words.every((each) => /^[a-z]{1,10}$/.test(each)) &&
      areDistinct(words) &&
      /^[a-z]{1,10}$/i.test(word),
    least: 3,
  },
  'two grids and a list of one size': {
    text: `integer[][] grid, boolean[][] mask, integer[] gaps; ${GRID}; 2 <= m, n <= 30; n is a multiple of 3; mask.length == m; mask[i].length == n;
      gaps.length == m - 1; gaps[i] < gaps[i + 1]; 0 <= gaps[i] <= 100; 0 <= grid[i][j] <= 9; sum(grid[i][j]) == 9`,
    allows: (grid, mask, gaps) =>
      isGrid(grid, 2, 30, within(0, 9)) &&
      grid[0].length % 3 === 0 &&
      cellsOf(grid).reduce((a, b) => a + b) === 9 &&
      mask.length === grid.length &&
      mask.every((row) => row.length === grid[0].length && row.every((cell) => typeof cell === 'boolean')) &&
      gaps.length === grid.length - 1 &&
      rises([-1, ...gaps, 101], 1),
    least: 13,
  },
  'distinct points, which may be none': {
    text: `integer n, integer[][] mines; 1 <= n <= 500; 0 <= mines.length <= 5000; mines[i].length == 2; 0 <= mines[i][j] < n; all mines[i] are distinct`,
    allows: (n, mines) =>
      within(1, 500)(n) &&
      mines.length <= 5000 &&
      areDistinct(mines) &&
      mines.every((mine) => mine.length === 2 && mine.every(within(0, n - 1))),
    least: 1,
  },
  'a triangle, commands and a rate': {
    text: `ragged integer[][] rows, (string, integer)[] moves, float rate; 1 <= rows.length <= 200; rows[i].length == i + 1; rows[i][j] != 0; -5 <= rows[i][j] <= 5;
      moves.length <= 20; moves[i][0] is 'up' or 'down'; 1 <= moves[i][1] <= 9; moves[i][1] is even; 0 < rate < 1; rate has 1 decimals`,
    allows: (rows, moves, rate) =>
      within(1, 200)(rows.length) &&
      rows.every((row, at) => row.length === at + 1 && row.every((cell) => within(1, 5)(Math.abs(cell)))) &&
      within(1, 20)(moves.length) &&
      moves.every((move) => /^(?:up|down),[2468]$/.test(String(move))) &&
      /^0\.[1-9]$/.test(String(rate)),
    least: 5,
  },
};

/** A Problem's text from lines that are parted by semicolons, of which the first lists the arguments. */
export const textOf = (lines) => `arguments: ${lines.split(/;\s*/).join('\n')}`;

/** Lines about `grid`, `list` and `k` with a small number in each, beside what they mean. */
const PARTS = [
  (n) => [`${n} <= m`, (grid) => n <= grid.length],
  (n) => [`m * n <= ${n * 9}`, (grid) => cellsOf(grid).length <= n * 9],
  (n) => [`m + n > ${n * 2}`, (grid) => grid.length + grid[0].length > n * 2],
  (n) => [`n is a multiple of ${n}`, (grid) => grid[0].length % n === 0],
  () => ['m == n', isSquare],
  () => ['m != n', (grid) => !isSquare(grid)],
  () => ['list.length == m', (grid, list) => list.length === grid.length],
  () => ['k <= min(m, n)', (grid, _, k) => k <= grid.length && k <= grid[0].length],
  (n) => [`abs(k - m) >= ${n}`, (grid, _, k) => Math.abs(k - grid.length) >= n],
  () => ['k is odd', (_, __, k) => k % 2 === 1],
  (n) => [`grid[i][j] <= k + ${n}`, (grid, _, k) => cellsOf(grid).every((cell) => cell <= k + n)],
  (n) => [`grid[i][j] != ${n + 4}`, (grid) => countOf(grid, n + 4) === 0],
  (n) => [`grid[0][0] == ${n}`, (grid) => grid[0][0] === n],
  (n) => [`exactly ${n} 9 in grid`, (grid) => countOf(grid, 9) === n],
  () => ['count(grid, 0) >= k', (grid, _, k) => countOf(grid, 0) >= k],
  () => ['each row of grid is sorted', (grid) => grid.every((row) => rises(row))],
  () => [
    'the border of grid is 0',
    (grid) =>
      [grid[0], grid.at(-1), columnsOf(grid)[0], columnsOf(grid).at(-1)].flat().every((cell) => cell === 0),
  ],
  () => ['list[i] < n', (grid, list) => list.every((item) => item < grid[0].length)],
  () => ['list is sorted descending', (_, list) => rises(list.toReversed())],
  () => ['all list[i] are distinct', (_, list) => areDistinct(list)],
  (n) => [`sum(list[i]) >= ${n * 3}`, (_, list) => list.reduce((a, b) => a + b) >= n * 3],
  () => ['grid[k - 1][0] < 5', (grid, _, k) => k <= grid.length && grid[k - 1][0] < 5],
];

/** A Problem of some of those lines, which may contradict each other. */
export function composed(random, count = 4) {
  const parts = random
    .shuffled(PARTS)
    .slice(0, count)
    .map((part) => part(random.between(1, 4)));
  const base = `integer[][] grid, integer[] list, integer k; ${GRID}; 1 <= m, n, k, list.length <= 12; 0 <= grid[i][j] <= 9; 0 <= list[i] <= 9`;
  return {
    text: [base, ...parts.map(([line]) => line)].join('; '),
    allows: (grid, list, k) =>
      isGrid(grid, 1, 12, within(0, 9)) &&
      [k, list.length].every(within(1, 12)) &&
      list.every(within(0, 9)) &&
      parts.every(([, test]) => test(grid, list, k)),
  };
}
