import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problemTextOf } from '../../src/core/check/problemText';
import { withDecisions } from '../../src/core/problem/decisions';
import { checkOf, languageOf, needLanguage, UNHURRIED } from '../solutions/harness';

const characters = (...rows: string[]) => rows.map((row) => [...row]);
const digits = (...rows: string[]) => rows.map((row) => [...row].map(Number));

/** A mistake changes a few characters. `least` is the size of the least grid that shows it, within what the example lets be assumed. */
type Mistake = [name: string, from: string, to: string, least: [rows: number, columns: number]];

interface Problem {
  file: string;
  /** Without it, the reference is the file's own `brute`. */
  slow?: string;
  examples?: unknown[][];
  stdin?: string[];
  /** The assumed line that a pass of the right solution has a doubt about. */
  doubt?: string;
  mistakes: Mistake[];
}

export const PROBLEMS: Problem[] = [
  {
    file: 'islands.py',
    examples: [[characters('11000', '11010', '00100', '00011')]],
    mistakes: [
      ['diagonals that join', '(-1, 0)]', '(-1, 0), (1, 1), (1, -1)]', [2, 2]],
      ['never going up', ', (-1, 0)]', ']', [2, 3]],
      ['an index that wraps round', '0 <= r < rows and 0 <= c', 'r < rows and c', [2, 3]],
    ],
  },
  {
    file: 'fill.js',
    examples: [
      [digits('1110', '1100', '1011'), 1, 1, 2],
      [digits('00', '01', '21'), 0, 1, 0],
    ],
    mistakes: [
      ['no end when the colour is the same', '  if (old === color) return image;\n', '', [2, 2]],
      ['a square assumed', 'c >= image[0].length', 'c >= image.length', [2, 3]],
    ],
  },
  {
    file: 'maze.java',
    examples: [[['S..#.', '.#.#.', '.#...', '...#E']]],
    mistakes: [
      ['a stack for a queue', 'pollFirst', 'pollLast', [2, 3]],
      ['0 where there is no way', 'return -1;', 'return 0;', [2, 2]],
    ],
  },
  {
    file: 'oranges.cpp',
    slow: 'oranges-slow.py',
    examples: [[digits('2110', '1100', '0112')]],
    mistakes: [
      ['one source only', 'grid[r][c] == 2)', 'grid[r][c] == 2 && rotten.empty())', [2, 2]],
      ['fresh ones forgotten', 'fresh > 0 ? -1 : minutes', 'minutes', [2, 2]],
    ],
  },
  {
    file: 'rotate.py',
    doubt: 'grid.length == grid[0].length',
    examples: [[digits('123', '456', '789')]],
    mistakes: [
      ['the middle of an odd side left', 'range((n + 1) // 2)', 'range(n // 2)', [3, 3]],
      ['the outer ring only', 'for r in range(n // 2)', 'for r in range(1)', [4, 4]],
    ],
  },
  {
    file: 'spiral.rb',
    examples: [
      [
        [
          [1, 2, 3, 4],
          [5, 6, 7, 8],
          [9, 10, 11, 12],
        ],
      ],
    ],
    mistakes: [
      ['a last row walked twice', ' if top < bottom', '', [3, 4]],
      ['a last column walked twice', ' if left < right', '', [5, 3]],
    ],
  },
  {
    file: 'cheapest.cpp',
    examples: [[digits('1371', '1592', '4218')]],
    mistakes: [
      ['an edge of zeros', 'columns + 1, 1e9', 'columns + 1, 0', [2, 2]],
      [
        'diagonal steps',
        'min(cost[r - 1][c], cost[r][c - 1])',
        'min({cost[r - 1][c], cost[r][c - 1], r > 1 ? cost[r - 1][c - 1] : 999})',
        [2, 2],
      ],
    ],
  },
  {
    file: 'words.java',
    slow: 'words-slow.js',
    examples: [[characters('ABCE', 'SFCS', 'ADEE'), 'ABCCED']],
    mistakes: [
      ['a cell used twice', "board[r][c] = '*';", '', [2, 2]],
      ['a cell never given back', 'board[r][c] = word.charAt(done);', '', [2, 2]],
    ],
  },
  {
    file: 'life.js',
    examples: [[digits('010', '001', '111', '000')]],
    mistakes: [
      ['the cell itself counted', '-(board[r][c] & 1)', '0', [2, 2]],
      ['the new state read as the old', 'board[y]?.[x] & 1;', 'board[y]?.[x] ? 1 : 0;', [2, 3]],
    ],
  },
  {
    file: 'window.rb',
    doubt: 'number < grid[0].length',
    examples: [
      [
        [
          [3, -1, 4, 1],
          [-5, 9, 2, -6],
          [5, 3, -5, 8],
        ],
        2,
      ],
    ],
    mistakes: [
      ['a best of 0 to begin with', '-Float::INFINITY', '0', [2, 2]],
      ['the last row left out', '(0..grid.size - k)', '(0...grid.size - k)', [2, 2]],
    ],
  },
  {
    file: 'tomatoes.py',
    slow: 'tomatoes-slow.py',
    stdin: ['5 3\n1 -1 0 0 0\n0 -1 0 -1 0\n0 0 0 0 1\n'],
    mistakes: [
      ['a stack for a queue', 'popleft()', 'pop()', [2, 2]],
      ['an index that wraps round', '0 <= r < height and 0 <= c', 'r < height and c', [3, 2]],
    ],
  },
  {
    file: 'corridor.cpp',
    slow: 'corridor-slow.cpp',
    stdin: ['4 6\n101111\n101010\n101011\n111011\n'],
    mistakes: [
      ['right and down only', ', {row - 1, column}, {row, column - 1}', '', [2, 5]],
      ['rows and columns mixed up', 'c >= m', 'c >= n', [2, 3]],
    ],
  },
  {
    file: 'estates.java',
    slow: 'estates-slow.rb',
    stdin: ['5\n01101\n01001\n00000\n11110\n01000\n'],
    mistakes: [
      ['sizes not sorted', 'Collections.sort(sizes);', '', [3, 3]],
      ['never going left', ' + clear(r, c - 1)', '', [2, 2]],
    ],
  },
  {
    file: 'cabbages.js',
    slow: 'cabbages-slow.py',
    stdin: ['2\n6 4 5\n0 0\n1 0\n5 3\n4 2\n4 3\n3 5 2\n2 4\n0 1\n'],
    mistakes: [
      // The board is drawn with the first number, x, as its row.
      ['x and y mixed up', 'field[y][x] = true', 'field[x][y] = true', [3, 2]],
      ['never going left', ', [0, -1]]', ']', [2, 2]],
    ],
  },
  {
    file: 'rooms.rb',
    slow: 'rooms-slow.py',
    stdin: ['4 7\n.##..#.\n#..#.#.\n#..##..\n##.#.##\n'],
    mistakes: [
      ['an index that wraps round', 'c.between?(0, columns - 1)', 'c < columns', [2, 3]],
      ['never going up', ', [r - 1, c]', '', [2, 3]],
    ],
  },
];

export const sourceOf = (file: string) => readFileSync(join('test/problems', file), 'utf8');

export function withMistake({ file }: Problem, [, from, to]: Mistake) {
  assert.ok(sourceOf(file).includes(from), `${file} holds ${from}`);
  return sourceOf(file).replace(from, () => to);
}

export const fileOf = (fileName: string, source = sourceOf(fileName)) => ({
  ...{ fileName, source, language: languageOf(fileName) },
  drivers: UNHURRIED.drivers,
});

export function jobOf({ file, slow, examples, stdin }: Omit<Problem, 'mistakes'>, source?: string) {
  return {
    ...UNHURRIED,
    ...fileOf(file, source),
    examples,
    stdin,
    reference: slow ? fileOf(slow) : { functionName: 'brute' },
  };
}

/** A job with a `statement`, `examples` or `stdin`, and perhaps `decisions`. Its `reference` is a file, or a function of its own. */
export function checkJobOf({ reference, decisions = [], ...job }) {
  const problem = withDecisions(problemTextOf({ ...job, origin: 'the test' }), decisions);
  return { ...job, problem, reference: reference && { ...reference, file: reference.language && reference } };
}

export function against(test: Mocha.Context, job) {
  for (const { language } of [job, job.reference ?? {}])
    if (language && !('run' in language)) needLanguage(test, language);
  return checkOf(checkJobOf(job));
}
