import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { cleanUp, debugCommand, glance, launch, resume, watch, watcher } from '../support/debugging';
import { eventually } from '../support/eventually';
import { pick, probe, run } from '../support/host';
import { FIRST_LAYER } from '../../src/core/debug/fetcher';

// Each program ends by writing all that a careless look would have changed into a file beside it.

const PYTHON = `import collections, functools
calls = []
class Own:
    def __getattr__(self, name): calls.append(name); return [[0]]
    def __getitem__(self, key): calls.append('item'); return [[0]]
    def __iter__(self): calls.append('iter'); return iter([])
    def __index__(self): calls.append('index'); return 0
    def __add__(self, other): calls.append('add'); return 0
    def __hash__(self): calls.append('hash'); return 0
class Guarded:
    def __getattribute__(self, name): calls.append(name); return object.__getattribute__(self, name)
class Lazy(dict):
    def __missing__(self, key): calls.append('missing'); return [[0]]
class Solution:
    shared = [[9]]
    @property
    def view(self): calls.append('view'); return [[0]]
    @functools.cached_property
    def cached(self): calls.append('cached'); return [[0]]
    def solve(self):
        grid = self.grid = [[1, 2], [3, 4]]
        it, made, i = iter(grid), (row for row in grid), 1
        d, lazy = collections.defaultdict(list, {1: grid, (0, 'a'): grid}), Lazy(a=grid)
        held = {'own': Own(), 'guarded': [Guarded()], 'it': it, 'vast': range(10 ** 12)}
        calls.clear()
        grid[i][0] = 5  # stop
        seen = [calls, list(it), list(made), list(d), list(lazy), list(vars(self))]  # stop
        with open(__file__ + '.txt', 'w') as file: print(seen, file=file)
Solution().solve()
`;
const JAVASCRIPT = `const calls = [];
Object.defineProperty(globalThis, 'everywhere', { get: () => (calls.push('global'), [[0]]) });
class Solution {
  #grid = [[1, 2], [3, 4]];
  get #hidden() { calls.push('hidden'); return [[0]]; }
  get view() { calls.push('view'); return [[0]]; }
  constructor() { Object.defineProperty(this, 'own', { enumerable: true, get: () => calls.push('own') }); }
  solve() {
    const grid = this.#grid, it = grid.values(), made = (function* () { yield* grid; })(), i = 1, d = { 1: grid };
    const traps = new Proxy({}, { get: (_, trap) => void calls.push(trap) });
    const held = { proxy: new Proxy(grid, traps), rows: [new Proxy([1], traps)], own: { valueOf: () => calls.push('value') } };
    grid[i][0] = 5; // stop
    const seen = [calls, [...it], [...made], Object.keys(d), held.own]; // stop
    require('fs').writeFileSync(__filename + '.txt', JSON.stringify(seen));
  }
}
new Solution().solve();
`;
const CPP = `#include <fstream>
#include <map>
#include <string>
#include <vector>
typedef std::vector<std::vector<int>> Grid;
typedef std::map<int, Grid> Memo;
int calls;
struct Own {
  Grid grid;
  Grid &operator[](int) { calls++; return grid; }
  Grid &operator*() { calls++; return grid; }
  Own *operator->() { calls++; return this; }
  int operator+(int) { calls++; return 0; }
};
struct Mint { int value; int operator+(int) { calls++; return 0; } } mint;
typedef Own &Alias;
enum Side { LEFT, RIGHT };
int cube[50][2][2];
int main() {
  Grid grid{{1, 2}, {3, 4}};
  Memo d; d[1] = grid;
  std::map<std::string, Grid> named; named["a"] = grid;
  std::map<int, int> index; index[0] = 0;
  std::vector<Grid> layers{grid};
  std::vector<Memo> memos{d};
  Own own{grid}, *pointer = &own, &same = own; Alias alias = own;
  bool odd = true; char digit = '1'; Side side = RIGHT; const int &one = 1; Mint &modular = mint; mint + 0;
  for (int k = 0; k < 4; k++) cube[1][k / 2][k % 2] = k + 1, cube['1'][k / 2][k % 2] = 9;
  int i = 1; own[0]; *own; own->grid.size(); own + 0;
  grid[i][0] = 5; // stop
  std::ofstream(__FILE__ ".txt") << calls << d.size() << named.size() << index.size(); // stop
}
`;

const GRID = '1 2/3 4';
const NATIVE = {
  [GRID]: [
    'd[1]',
    'd[i * 2 - 1]',
    'named["a"]',
    'memos[0][1]',
    'layers[index[0]]',
    'own.grid',
    'pointer->grid',
    '(*pointer).grid',
    'same.grid',
    'cube[odd]',
    'layers[!odd]',
    'cube[side]',
    'd[one]',
    "cube[digit - '0']",
  ],
  '9 9/9 9': ['cube[digit]', "cube['1']", 'cube[061]'],
  'out-of-scope': ['d[2]', 'd[0]', 'named["b"]', 'layers[index[7]]', 'layers[1]', 'd[digit]'],
  'side-effect': [
    'own[0]',
    '*own',
    'own->grid',
    'layers[own + 0]',
    'same[0]',
    '*same',
    'same->grid',
    'alias[0]',
    'layers[modular + 0]',
  ],
};
const PROGRAMS = [
  [
    'debugpy',
    'harmless.py',
    PYTHON,
    (path) => execFileSync('python3', [path]),
    {
      [GRID]: [
        'd[1]',
        'd[i]',
        "d[0, 'a']",
        "lazy['a']",
        'self.grid',
        '[grid[i - 1], grid[-1]]',
        'grid[i == 0:]',
      ],
      9: ['self.shared', 'Solution.shared'],
      'out-of-scope': ['d[2]', 'd[i + 1][0]', "lazy['b']"],
      'no-grid': ['it', 'made', "held['own']", "held['guarded']"],
      'too-large': ["held['vast']"],
      'side-effect': [
        '[*it]',
        '[[1] in it]',
        'self.view',
        'self.cached',
        "held['own'].any",
        "held['own'][0]",
        "grid[held['own']:]",
        "d[held['own']]",
        "d[held['own'] + 1]",
        "held['guarded'][0].any",
      ],
    },
  ],
  [
    'node',
    'harmless.js',
    JAVASCRIPT,
    (path) => execFileSync('node', [path]),
    {
      [GRID]: ['d[i]', 'd?.["1"]', 'd[+!0]', 'this.#grid', '[grid[i - 1], grid[grid.length - 1]]'],
      'out-of-scope': ['d[2]'],
      empty: ['it', 'made'],
      'side-effect': [
        '[...it]',
        '[...made]',
        'this.view',
        'this["view"]',
        'this.#hidden',
        'everywhere',
        'held.proxy',
        'held.proxy[0]',
        'held.rows',
        'd[held.own]',
        'd[+held.own]',
      ],
    },
  ],
  ['gdb', 'harmless.cpp', CPP, (path) => execFileSync(`${path}.out`), NATIVE],
  ['lldb-dap', 'harmless.cpp', CPP, (path) => execFileSync(`${path}.out`), NATIVE],
];

describe('a program that is watched', function () {
  this.timeout(120_000);
  afterEach(cleanUp);

  for (const [type, file, text, runAlone, cases] of PROGRAMS) {
    it(`ends as it does unwatched, under ${type}`, async () => {
      const path = (await launch(type, file, text)).document.uri.fsPath;
      const output = `${path}.txt`;
      runAlone(path);
      const unwatched = readFileSync(output, 'utf8');
      rmSync(output);

      const seen = {};
      for (const expression of Object.values(cases).flat()) {
        const { ok, rows } = await glance(expression);
        (seen[ok ? rows.join('/') : rows] ??= []).push(expression);
      }
      assert.deepEqual(seen, cases);

      // The other roads: the list of grids in scope, overlays, a row of the Variables view, and restored watches.
      await Promise.all([run('watch', { ask: true }), pick(0)]);
      await watch('grid');
      const refused = [...cases['side-effect'], ...cases['out-of-scope']];
      for (const expression of refused) await run('overlay', { expression });
      assert.deepEqual(probe().shown.overlays, []);
      for (const expression of cases.empty ?? cases['no-grid'] ?? []) await run('overlay', { expression });
      assert.equal(
        (await run('watch', { variable: { name: 'any', evaluateName: refused[2] } })).code,
        'side-effect',
      );
      watcher().set(
        ['grid', 'd[2]', refused[0], refused[2]].map((expression) => ({ expression, layer: FIRST_LAYER })),
      );
      await resume();
      assert.deepEqual((await watch('grid')).cells[1], ['5', '4']);
      assert.equal(watcher().stops.stops.at(-1).reasons.get('d[2]'), 'd[2] is not there yet.');

      await debugCommand('continue');
      await eventually(() => assert.equal(readFileSync(output, 'utf8'), unwatched));
    });
  }
});
