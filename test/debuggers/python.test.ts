import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  cleanUp,
  consoleOutput,
  glance,
  itReads,
  latest,
  launch,
  placesIn,
  touchesOn,
  watch,
  watcher,
} from '../support/debugging';
import { pick, run } from '../support/host';

const PROGRAM = `import collections, enum
import numpy as np
calls = []
class Loud(list):
    def __iter__(self): calls.append('iter'); return super().__iter__()
    def __len__(self): calls.append('len'); return super().__len__()
    def __getitem__(self, at): calls.append('item'); return super().__getitem__(at)
class Odd(int):
    def __repr__(self): calls.append('repr'); return 'odd'
class Noisy(dict):
    def __iter__(self): calls.append('keys'); return super().__iter__()
    def __len__(self): calls.append('size'); return super().__len__()
    def items(self): calls.append('items'); return super().items()
class Piece(enum.Enum):
    KING = 1
class Solution:
    def solve(self):
        self.seen = [[True, False]]
        dp = [[1, 2, 3], [4, 5, 6]]
        exact = [[2 ** 60 + 1, float('inf'), -float('inf')], [float('nan'), 0.1, 1e100], [None, True, -0.0]]
        words = [['a,b', "it's", '>>'], ['한', '\\\\', '']]
        maze = ['#.1', '. 😀']
        triangle = [[1], (2, 3), collections.deque([4, 5, 6])]
        half = [None, [1, 2], None]
        same = [[0] * 2] * 3
        parents = [[None, (0, 0)], [Piece.KING, np.int64(7)]]
        array = np.array([[0.1, 2], [np.inf, -3]], dtype=np.float32)
        flags = np.eye(2, dtype=bool)
        huge_ints = np.array([[2 ** 63 + 1]], dtype=np.uint64)
        cube = np.arange(12).reshape(2, 2, 3)
        hidden = {'loud': Loud([Loud([Odd(1), 2])]), 'masked': np.ma.masked_equal([[1, 2]], 2),
                  'large': [[r * 400 + c for c in range(400)] for r in range(400)], 'vast': [[0] * 3000] * 3000}
        nodes, flat, nothing = [[1, {2}]], [1, 2], []
        dist = collections.defaultdict(int, {(-1, 2): 5, (0, np.int64(0)): 'x'})
        plane, named, live = {1j: '#', 2 - 1j: '.'}, {'1,0': None, '(0, 1)': 1.5}, frozenset([(100, 201), (101, 200)])
        masks, marks, unset = [1, -2, 2 ** 64 + 2], ['X', 'O', ' ', 'X'], set()
        odd = {'noisy': Noisy({(Odd(0), 1): Odd(3)}), 'far': {(0, 0): 1, (10 ** 9, 10 ** 9): 2},
               'mixed': {(0, 0): 1, (0, 0.5): 2}, 'deep': {(0, 1): [1]}, 'long': [*range(60000)],
               'many': {(r, c): r * 150 + c for r in range(150) for c in range(150)}}
        list = len = type = map = str = id = max = None
        i, j = 0, 2
        dp[i][j] = dp[i - 1][j] + dp[i][j + 1 - 1] + dp[i][j + 1] + dist[(i - 1, j)] + dist[i, 9] + marks[-j] + marks[j + 2]  # stop
Solution().solve()
`;

describe('debugpy', () => {
  before(() => launch('debugpy', 'values.py', PROGRAM));
  after(cleanUp);

  itReads([
    ['dp', ['1 2 3', '4 5 6']],
    ['self.seen', ['true false']],
    ['exact', ['1152921504606846977 inf -inf', 'nan 0.1 1e+100', 'None true -0.0']],
    ['words', ["a,b it's >>", '한 \\ ']],
    ['maze', ['# . 1', '.   😀']],
    ['triangle', ['1', '2 3', '4 5 6']],
    ['half', ['', '1 2', '']],
    ['parents', ['None (0, 0)', 'KING 7']],
    ['array', ['0.1 2.0', 'inf -3.0']],
    ['flags', ['true false', 'false true']],
    ['huge_ints', ['9223372036854775809']],
    ['cube', ['0 1 2', '3 4 5']],
    ['cube[1, :, 1:]', ['7 8', '10 11']],
    ['array.T', ['0.1 inf', '2.0 -3.0']],
    ['cube[:, :, 0] > j', ['false true', 'true true']],
    ["hidden['loud'][0]", 'side-effect'],
    ['nodes', 'no-grid', /^Row 0, column 1 of nodes is no plain value: its type is set\.$/],
    ['flat', 'no-grid', /flat list/],
    ['i', 'no-grid', /its type is int/],
    ["hidden['masked']", 'no-grid', /MaskedArray/],
    ['nothing', 'empty'],
    ['missing', 'out-of-scope'],
    ['dp[', 'refused', /not complete/],
    ['dp.pop()', 'side-effect'],
    ["hidden['vast']", 'too-large', /3000×3000/],
    ['hidden', 'no-grid', /its type is dict/],
    ['unset', 'empty'],
    ["odd['far']", 'too-large', /1000000001×1000000001/],
    ["odd['mixed']", 'no-grid', /a key that is no pair/],
    ["odd['deep']", 'no-grid', /^Row 0, column 1 .* its type is list/],
  ]);

  it('puts the entries of a dictionary or a set at their places', async () => {
    assert.deepEqual(await placesIn('dist'), ['-1,0', '_ _ 5', 'x _ _']);
    assert.deepEqual(await placesIn('plane'), ['-1,0', '_ _ .', '_ _ _', '# _ _']);
    assert.deepEqual(await placesIn('named'), ['0,0', '_ 1.5', 'None _']);
    assert.deepEqual(await placesIn('live'), ['100,200', '_ true', 'true _']);
    assert.deepEqual((await glance("odd['many']")).cells.flat().map(Number), [...Array(22_500).keys()]);
  });

  it('folds a flat list by the width that it is given', async () => {
    assert.deepEqual((await glance('marks', { width: 3 })).rows, ['X O  ', 'X']);
    assert.deepEqual((await glance('dp', { width: 2 })).rows, ['1 2 3', '4 5 6']);
    const narrow = await glance('masks', { width: 3, bits: true });
    assert.deepEqual([narrow.rows, narrow.hasMoreBits], [['1 0 0', '0 1 1', '0 1 0'], true]);
    assert.equal((await glance('masks', { width: 65, bits: true })).cells[2][64], '1');
    assert.equal((await glance('marks', { width: 3, bits: true })).rows, 'no-grid');
    assert.equal((await glance('marks', { width: 0.5 })).rows, 'bad-width');
    const { cells } = await glance("odd['long']", { width: 300 });
    assert.deepEqual([cells.length, cells.flat().map(Number)], [200, [...Array(60_000).keys()]]);
  });

  it('rings the key and the item that the line touches', async () => {
    await watch('dist');
    await watch('marks', { width: 2 });
    assert.deepEqual([touchesOn('dist'), touchesOn('marks')], [['read 0,2 i-1, j'], ['read 1,0 -j']]);
    assert.deepEqual(
      ['dist', 'marks'].flatMap((name) => latest(name).touches.remarks),
      [
        'dist[i, 9] is row 0, column 9, beyond the part shown.',
        'marks[j + 2] is outside: item 4, and the last is 3.',
      ],
    );
    watcher().set([]);
  });

  it('reads a large table whole, in several requests', async () => {
    const { cells } = await glance("hidden['large']");
    assert.deepEqual(cells.flat().map(Number), [...Array(160_000).keys()]);
  });

  it('finds rows that are one list, and no others', async () => {
    assert.deepEqual([(await glance('same')).sharedRows, (await glance('dp')).sharedRows], [[[0, 1, 2]], []]);
  });

  it('takes a layer along the last index', async () => {
    await watch('cube');
    watcher().revise('cube', { layer: { axis: 2, index: 1 } });
    assert.deepEqual((await glance('cube')).rows, ['1 4', '7 10']);
  });

  it('works out what the line touches', async () => {
    await watch('dp');
    assert.deepEqual(touchesOn('dp'), [
      'write 0,2 i, j',
      'read 1,2 i-1, j',
      'read 0,2 i, j+1-1',
      'outside 0,3 i, j+1',
    ]);
    assert.deepEqual(latest('dp').touches.remarks, [
      'dp[i][j + 1] is outside: column 3, and the last is 2.',
      'dp[i - 1][j] has row -1, which Python takes as row 1.',
    ]);
    watcher().remove('dp');
  });

  it('calls no method that a person wrote, and leaves no name and no output', async () => {
    const { session, frameId } = vscode.debug.activeStackItem;
    const state = async () =>
      (
        await session.customRequest('evaluate', {
          expression: '[calls, sorted(globals())]',
          frameId,
          context: 'clipboard',
        })
      ).result;
    const before = await state();
    assert.deepEqual((await glance("hidden['loud']")).rows, ['1 2']);
    assert.deepEqual((await glance("hidden['loud']", { width: 1 })).rows, ['1 2']);
    assert.deepEqual(await placesIn("odd['noisy']"), ['0,0', '_ 3']);
    assert.equal(await state(), before);
    assert.deepEqual(consoleOutput(), []);
  });

  it('lists the grids in scope with their sizes', async () => {
    const [result, items] = await Promise.all([run('watch'), pick(0)]);
    const sizes = Object.fromEntries(items.map(({ label, description }) => [label, description]));
    assert.deepEqual(
      [sizes.dp, sizes.cube, sizes['self.seen'], sizes.flat, sizes.nodes, sizes.dist, sizes.odd],
      ['2×3', '2×2×3', '1×2', undefined, undefined, 'Places: 2', undefined],
    );
    assert.equal(result.ok, true);
  });
});
