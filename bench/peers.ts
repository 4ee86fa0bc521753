import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { turn } from '../test/support/plain';

const VERSIONS =
  'import numpy, scipy; print(f"NumPy {numpy.__version__}, SciPy {scipy.__version__}", end="")';

/** The first Python that has NumPy and SciPy, and their versions. */
export const python = [process.env.PYTHON ?? 'python3', 'python']
  .map((command) => ({
    command,
    versions: spawnSync(command, ['-c', VERSIONS], { encoding: 'utf8' }).stdout,
  }))
  .find(({ versions }) => versions);

export function pythonPeer(name, ...grids) {
  const folder = mkdtempSync(join(tmpdir(), 'matrix-lens-bench-'));
  try {
    const paths = grids.map((_, index) => join(folder, `${index}.json`));
    grids.forEach((grid, index) => writeFileSync(paths[index], JSON.stringify(grid)));
    return JSON.parse(
      execFileSync(python.command, ['bench/peers.py', name, ...paths], {
        encoding: 'utf8',
        maxBuffer: 1 << 26,
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The search that most published solutions use: pad the lock, and add, check and undo at each placement. */
export function paddedSearch(key, lock) {
  const [m, n] = [key.length, lock.length];
  const board = Array.from({ length: n + 2 * m }, () => new Array(n + 2 * m).fill(0));
  lock.forEach((row, r) => row.forEach((cell, c) => (board[m + r][m + c] = cell)));
  const add = (top, left, sign) => {
    for (let r = 0; r < m; r++) for (let c = 0; c < m; c++) board[top + r][left + c] += sign * key[r][c];
  };
  const isOpen = () => {
    for (let r = m; r < m + n; r++) for (let c = m; c < m + n; c++) if (board[r][c] !== 1) return false;
    return true;
  };
  for (let turns = 0; turns < 4; turns++, key = turn(key)) {
    for (let top = 1; top < m + n; top++) {
      for (let left = 1; left < m + n; left++) {
        add(top, left, 1);
        if (isOpen()) return true;
        add(top, left, -1);
      }
    }
  }
  return false;
}
