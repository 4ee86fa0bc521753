import assert from 'node:assert/strict';
import { between, keptNear, poseOf, turnedOnce } from '../../src/webview/scenes/lock/pose';

describe('moving the key in the panel', () => {
  const start = { turns: 0, row: 2, column: -1 };

  it('turns a key of any shape about its middle, and back to where it was', () => {
    for (let rows = 1; rows <= 6; rows++) {
      for (let columns = 1; columns <= 6; columns++) {
        const key = { rows, columns };
        const once = turnedOnce(key, start, 1);
        assert.equal(once.turns, 1);
        const [before, after] = [poseOf(key, start), poseOf(key, once)];
        assert.ok(Math.abs(before.row - after.row) <= 0.5 && Math.abs(before.column - after.column) <= 0.5);
        assert.deepEqual(turnedOnce(key, once, -1), start);
        assert.deepEqual(
          [1, 2, 3].reduce((placement) => turnedOnce(key, placement, 1), once),
          start,
        );
      }
    }
  });

  it('lets the key go just clear of the lock', () => {
    const near = keptNear(
      { rows: 2, columns: 5 },
      { rows: 3, columns: 4 },
      { turns: 1, row: -99, column: 99 },
    );
    assert.deepEqual(near, { turns: 1, row: -5, column: 4 });
  });

  it('turns first and slides afterwards', () => {
    const end = { turns: 2, row: 5, column: 3 };
    const poses = [0, 0.5, 1].map((progress) => between(start, end, progress));
    assert.deepEqual(poses, [start, { ...start, turns: 2 }, end]);
  });
});
