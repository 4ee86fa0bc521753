import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  cleanUp,
  consoleOutput,
  glance,
  itReads,
  launch,
  placesIn,
  touchesOn,
  watch,
  watcher,
} from '../support/debugging';

const PROGRAM = `let calls = 0;
class Loud extends Array {
  map() { calls++; }
  toJSON() { calls++; }
  [Symbol.iterator]() { calls++; }
}
function main() {
  const dp = [[1, 2, 3], [4, 5, 6]];
  const exact = [[2 ** 60, 2n ** 60n + 1n, Infinity], [NaN, -0, 1e21], [null, undefined, true]];
  const holes = [new Array(2), [1, , 3], , null];
  const words = [['a,b', '"', '>>'], ['한', '\\\\', '']];
  const maze = ['#.1', '. 😀'];
  const typed = [new Float32Array([0.1, 2]), new BigInt64Array([2n ** 62n, -1n]), Buffer.from('ab')];
  const same = Array(3).fill([0, 0]);
  const cube = [[[1, 2], [3, 4]], [[5, 6], [7, 8]]];
  const parents = [[null, [0, 0]]];
  const hidden = {
    loud: Loud.of(Loud.of(1, 2)),
    getter: [Object.defineProperty([1, 2], 1, { get: () => calls++ })],
    large: Array.from({ length: 400 }, (_, r) => Array.from({ length: 400 }, (_, c) => r * 400 + c)),
    vast: new Array(2 ** 31),
  };
  const steps = new Map([['-1,1', 4], ['0:-1', 'a']]), seen = new Set([[0, 1], [1, 0]]), plain = { '0,1': true };
  const guarded = { get '0,0'() { return calls++; } }, rows = new BigInt64Array([5n, -(2n ** 63n)]);
  const nodes = [[1, {}]];
  const e = [[1]], n = [[2]], o = [[3]], r = [[4]], t = [[5]], module = [[6]];
  {
    const Map = 1, Object = 2, String = 3, Array = 4;
    let i = 1, j = 0, k = 0;
    dp[i][j] = dp[i - 1][j] + dp[i][j - 1] + dp[k++][j]; // stop
  }
  const later = [[1]];
}
main();
`;

describe('js-debug', () => {
  before(() => launch('node', 'values.js', PROGRAM));
  after(cleanUp);

  itReads([
    ['dp', ['1 2 3', '4 5 6']],
    ['exact', ['1152921504606846976 1152921504606846977 Infinity', 'NaN -0 1e+21', 'null undefined true']],
    ['holes', ['empty empty', '1 empty 3', '', '']],
    ['words', ['a,b " >>', '한 \\ ']],
    ['maze', ['# . 1', '.   😀']],
    ['typed', ['0.1 2', '4611686018427387904 -1', '97 98']],
    ['cube', ['1 2', '3 4']],
    ['parents', ['null [0, 0]']],
    ['[e[0], n[0], o[0], r[0], t[0], module[0]]', ['1', '2', '3', '4', '5', '6']],
    ['nodes', 'no-grid', /^Row 0, column 1 of nodes is no plain value/],
    ['hidden.getter', 'no-grid', /getter/],
    ['dp[0]', 'no-grid', /flat list/],
    ['later', 'out-of-scope'],
    ['missing', 'out-of-scope'],
    ['dp[', 'refused'],
    ['dp[i++]', 'side-effect'],
    ['hidden.vast', 'too-large'],
    ['hidden', 'no-grid', /its type is object/],
    ['guarded', 'no-grid', /getter/],
  ]);

  it('puts the entries of a map, a set or an object at their places', async () => {
    assert.deepEqual(await placesIn('steps'), ['-1,-1', '_ _ 4', 'a _ _']);
    assert.deepEqual(await placesIn('seen'), ['0,0', '_ true', 'true _']);
    assert.deepEqual(await placesIn('plain'), ['0,0', '_ true']);
  });

  it('folds a flat list by the width that it is given', async () => {
    assert.deepEqual((await glance('holes[1]', { width: 2 })).rows, ['1 empty', '3']);
    assert.deepEqual((await glance('typed[0]', { width: 1 })).rows, ['0.1', '2']);
    const { cells } = await glance('rows', { width: 64, bits: true });
    assert.deepEqual(
      cells.map((row) => row.join('')),
      ['101'.padEnd(64, '0'), '1'.padStart(64, '0')],
    );
    assert.equal((await glance('hidden.vast', { width: 9 })).rows, 'too-large');
  });

  it('reads a large table whole, in several requests', async () => {
    const { cells } = await glance('hidden.large');
    assert.deepEqual(cells.flat().map(Number), [...Array(160_000).keys()]);
  });

  it('finds rows that are one list', async () => {
    assert.deepEqual((await glance('same')).sharedRows, [[0, 1, 2]]);
  });

  it('works out what the line touches, but for a subscript that acts', async () => {
    await watch('dp');
    assert.deepEqual(touchesOn('dp'), ['write 1,0 i, j', 'read 0,0 i-1, j', 'outside 1,-1 i, j-1']);
    watcher().remove('dp');
  });

  it('calls no method that a person wrote, and changes nothing', async () => {
    assert.deepEqual((await glance('hidden.loud')).rows, ['1 2']);
    const { session, frameId } = vscode.debug.activeStackItem;
    const expression = '`${calls} ${i} ${k} ${typeof hexed}`';
    const { result } = await session.customRequest('evaluate', { expression, frameId, context: 'watch' });
    assert.equal(result, "'0 1 0 undefined'");
    assert.deepEqual(
      consoleOutput().filter((line) => !/values\.js|^Debugger attached/.test(line)),
      [],
    );
  });
});
