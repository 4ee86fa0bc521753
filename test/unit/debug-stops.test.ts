import assert from 'node:assert/strict';
import { causeOf, History, isSameGrid } from '../../src/core/debug/history';
import { parseReply } from '../../src/core/debug/reply';
import { gridOf } from '../../src/core/grid';

describe('the history of stops', () => {
  const large = () => gridOf(Array(100).fill(Array(100).fill(0)));
  const historyOf = (grids, mostBytes) => {
    const history = new History((stop) => [stop.grid], mostBytes);
    grids.forEach((grid, number) => history.add({ grid, number }));
    return [history.stops.map(({ number }) => number), history.dropped];
  };

  it('drops the earliest when it is over its bytes, and counts them', () =>
    assert.deepEqual(historyOf(Array.from({ length: 5 }, large), 35_000), [[2, 3, 4], 2]));

  it('counts a grid once for all the stops that hold it', () =>
    assert.deepEqual(historyOf(Array(5).fill(large()), 35_000), [[0, 1, 2, 3, 4], 0]));

  it('tells a set of places from the same set elsewhere', () => {
    const at = (column) => ({ ...gridOf([[true]]), origin: { row: 0, column } });
    assert.deepEqual([isSameGrid(at(-1), at(-1)), isSameGrid(at(-1), at(-2))], [true, false]);
  });

  it('keeps two stops, however large', () =>
    assert.deepEqual(historyOf(Array.from({ length: 3 }, large), 1), [[1, 2], 1]));
});

describe('the line to blame at a stop', () => {
  const at = (line, text, more = {}) => ({ line, text, name: 'solve', uri: 'a', ...more });
  const blame = (from, to, isNext = true) => {
    const { line, reach } = causeOf(from, to, isNext);
    return [line, reach];
  };
  const stepped = at(4, '', { arrival: 'next' });

  it('is the one that a single step left', () => {
    for (const text of ['dp[i][j] = dp[i - 1][j] + (k * 2)', 'if (seen[r][c]) dp[r][c]++;'])
      assert.deepEqual(blame(at(3, text), stepped), [3, undefined]);
  });

  it('may be inside a call', () => {
    for (const text of ['fill(grid, 0)', 'moves[k](grid)'])
      assert.deepEqual(blame(at(3, text), stepped), [3, 'calls']);
  });

  it('is somewhere between after a Continue, a gap, a return or a look from a caller', () => {
    const store = at(3, 'dp[0][0] = 1');
    const cases = [
      blame(store, { ...stepped, arrival: 'continue' }),
      blame(store, { ...stepped, arrival: undefined }),
      blame(store, stepped, false),
      blame(store, { ...stepped, name: 'main' }),
      blame({ ...store, isCaller: true }, stepped),
      blame(at(3, '  return best'), stepped),
    ];
    assert.deepEqual(cases, Array(6).fill([3, { until: 4 }]));
    assert.deepEqual(causeOf(store, { ...stepped, uri: 'b' }, true), {});
  });
});

describe('a probe’s reply', () => {
  const whole = "'<<1,|2,2,0,0;1,0;1,2;1,2>>'";

  it('gives integers, the shape and rows that are one list', () =>
    assert.deepEqual(parseReply(whole), {
      integers: [1, undefined],
      bands: [{ shape: { rows: 2, columns: 2 }, sharedRows: [[0, 1]], rows: ['1,2', '1,2'] }],
    }));

  it('is refused wherever it is cut', () => {
    for (let at = 3; at < whole.length - 3; at++)
      for (const cut of [`${whole.slice(0, at)}…'`, `${whole.slice(0, at)}...${whole.slice(at + 1)}`])
        assert.equal(parseReply(cut), undefined, cut);
  });
});
