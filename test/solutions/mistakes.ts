/** A name, a right solution, the text to change in it and its replacement, then the sides of the least failing input. */
export type Mistake = [name: string, file: string, from: string, to: string, least: number[][], verdict?: string];

const BLOCK = [[3, 3]];
const TWO_BLOCKS = [[3, 6], [6, 3]];
const TINY = [[2, 2]];
const OBLONG = [[2, 3], [3, 2]];
const THREES = [[3, 3, 3, 3]];
const UNEQUAL = [[3, 3, 4, 4]];

const FIT = 'if lock[r][c] + bump != 1:';
const SEARCH = 'fits(key, lock, top, left) for top in offsets for left in offsets';
const OFFSETS = 'range(-len(key), len(lock))';
const START = '    offsets =';
const BOUNDS = '0 <= r < height and 0 <= c < width';

export const MISTAKES: Mistake[] = [
  ['one orientation of 2 left out', 'dice.py', '"001000100",', '', BLOCK],
  ['one orientation of 3 left out', 'dice.js', '0o124, ', '', BLOCK],
  ['one orientation of 6 left out', 'dice.rb', ' 111000111', '', BLOCK],
  ['pips counted without checking the face', 'dice.py', 'if block in FACES', 'if block.count("1") <= 6', BLOCK],
  ['any symmetric block taken as a face', 'dice.py', 'block in FACES', 'block == block[::-1] and block.count("1") < 7', BLOCK],
  ['one stray pattern taken as a face', 'dice.py', '"000010000",', '"000010000", "110101011",', BLOCK],
  ['a window slid one cell at a time', 'dice.py', 'range(0, width, 3)', 'range(width - 2)', TWO_BLOCKS],
  ['width and height mixed up', 'dice.py', 'height, width =', 'width, height =', TWO_BLOCKS, 'crashed'],
  ['a band abandoned at its first bad block', 'dice.py', '.count("1")\n', '.count("1")\n            else:\n                break\n', TWO_BLOCKS],
  ['only the first band read', 'dice.java', 'top < matrix.size()', 'top < 3', TWO_BLOCKS],
  ['equal faces counted once', 'dice.rb', '.sum {', '.uniq.sum {', TWO_BLOCKS],

  ['the cell itself counted', 'mines.py', '(r, c) != (row, column) and ', '', TINY],
  ['index -1 wrapping in Python', 'mines.py', BOUNDS, 'r < height and c < width', TINY],
  ['index -1 wrapping in Ruby', 'mines.rb', 'r >= 0 && c >= 0 && ', '', TINY],
  ['a square board assumed', 'mines.py', 'len(matrix[0])', 'len(matrix)', OBLONG],
  ['the board overwritten while it is read', 'mines.py', '[[0] * width for _ in range(height)]', 'matrix', TINY],
  ['one row shared by all', 'mines.py', '[[0] * width for _ in range(height)]', '[[0] * width] * height', TINY],
  ['mines given no count', 'mines.py', '= around', '= 0 if matrix[row][column] else around', TINY],
  ['a count that stops at 7', 'mines.py', '= around', '= min(around, 7)', BLOCK],
  ['diagonals left out', 'mines.js', '(r || c)', '!r !== !c', TINY],
  ['a column past the edge', 'mines.java', 'matrix[0].length - 1', 'matrix[0].length', TINY, 'crashed'],
  ['a row past the edge', 'mines.cpp', 'r < height', 'r <= height', TINY, 'crashed'],

  ['any bump over any hole taken as a fit', 'lock.py', `${FIT}\n                return False\n    return True`, 'if bump and not lock[r][c]:\n                return True\n    return False', THREES],
  ['collisions ignored', 'lock.py', '!= 1', '< 1', THREES],
  ['only the cells under the key checked', 'lock.py', FIT, 'if under and lock[r][c] + bump != 1:', THREES],
  ['the key slid right and down only', 'lock.py', OFFSETS, 'range(len(lock))', THREES],
  ['only three orientations tried', 'lock.py', 'range(4)', 'range(3)', THREES],
  ['mirror images allowed', 'lock.py', SEARCH, 'fits(k, lock, top, left) for k in (key, key[::-1]) for top in offsets for left in offsets', THREES],
  ['key and lock assumed the same size', 'lock.py', 'len(key), len(lock)\n', 'len(lock), len(lock)\n', UNEQUAL, 'crashed'],
  ['the lock read only as far as the key reaches', 'lock.js', 'top < lock.length', 'top < key.length', UNEQUAL],
  ['the furthest overhang left out', 'lock.java', 'left = -key.length', 'left = 2 - key.length', THREES],
  ['a transposition taken for a turn', 'lock.cpp', 'turned[c][key.size() - 1 - r]', 'turned[c][r]', THREES],
  ['index -1 wrapping under the key', 'lock.rb', 'r >= top && c >= left && ', '', THREES],
  ['spare bumps refused', 'lock.py', START, `    if sum(map(sum, key)) > sum(row.count(0) for row in lock) + 5:\n        return False\n${START}`, THREES],
  ['one turn missing at one corner', 'lock.py', SEARCH, `${SEARCH} if (turn, top, left) != (2, -1, len(lock) - 2)`, THREES],
];

/** Mistakes that show only on a large input, with the fewest cells that can show them. */
export const LARGE_MISTAKES: [name: string, file: string, from: string, to: string, cells: number][] = [
  ['a sum kept in a byte', 'dice.py', 'return total', 'return total % 256', 43 * 9],
  ['a table of 64 columns', 'mines.py', '0 <= c < width', '0 <= c < min(width, 64)', 2 * 65],
  ['an overhang of at most 18', 'lock.py', OFFSETS, 'range(max(-18, -len(key)), len(lock))', 400 + 400],
  ['a canvas too small for the largest lock', 'lock.py', OFFSETS, 'range(-len(key), min(len(lock), 19))', 9 + 400],
];
