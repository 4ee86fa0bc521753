import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { textRows } from '../../src/core/grid';
import { Unrecordable } from '../../src/core/record/events';
import { rewriteCpp } from '../../src/core/record/rewrite/cpp';
import { parse } from '../../src/core/syntax/parser';
import { assertPlaysBack, faithfully, recordingOf } from '../recording/harness';
import { tool } from '../solutions/tools';
import { placesAt } from '../recording/places';

const HEAD = '#include <bits/stdc++.h>\nusing namespace std;\n';
const DUMP = `template <class Rows> void dump(const Rows &rows) {
  cout << "[";
  for (int r = 0; r < 3; r++) printf("%s[%d,%d,%d]", r ? "," : "", int(rows[r][0]), int(rows[r][1]), int(rows[r][2]));
  cout << "]" << endl;
}`;

/** `a` may be any kind of grid. */
const onAny = (a: string) => [
  ({ r, c, value }) => `${a}[${r}][${c}] = ${value};`,
  ({ r, c, r2, c2 }) => `${a}[${r}][${c}] += ${a}[${r2}][${c2}]++ % 3, --${a}[${c}][${r}];`,
  ({ r, c, r2, c2 }) => `swap(${a}[${r}][${c}], ${a}[${r2}][${c2}]);`,
  ({ r, r2 }) => `swap(${a}[${r}], ${a}[${r2}]);`,
  ({ r, c, value }) => `{ auto &row = ${a}[${r}]; int &cell = row[${c}]; cell = ${value}; }`,
  ({ r, c, value }) => `chmax(${a}[${r}][${c}], ${value});`,
  ({ r }) => `reverse(begin(${a}[${r}]), end(${a}[${r}]));`,
];

describe('the recorder of C++', () => {
  it('plays back a program with macros, C arrays and input', async function () {
    await assertPlaysBack(this, {
      fileName: 'main.cpp',
      statements: [
        ...onAny('g'),
        ({ r, c }) => `cin >> g[${r}][${c}] >> local[${c}][${r}];`,
        ({ r, c }) => `scanf("%d %d", &g[${r}][${c}], varied[${c}] + ${r});`,
        ({ r }) => `memset(g[${r}], -1, sizeof g[0]);`,
        () => `memcpy(local, g, sizeof g);`,
        () => `memcpy(varied, local, sizeof local);`,
        ({ value }) => `fill(&g[1][1], &g[3][0], ${value});`,
        ({ value }) => `{ int *first = local[0]; fill(first, first + 7, ${value}); }`,
        ({ r }) => `sort(varied[${r}], varied[${r}] + n);`,
        ({ r, r2 }) => `copy(g[${r}], g[${r}] + 3, local[${r2}]);`,
        ({ r }) => `rep(i, 3) FOR(j, ${r}, 3) varied[i][j] = g[j][i] + i;`,
        ({ r, value }) => `paint(local, ${r}, ${value});`,
        ({ r, c, value }) => `tie(g[${r}][${c}], box.cells[${c}][${r}]) = make_pair(${value}, 1);`,
        ({ r }) => `iota(all(box.cells[${r}]), n);`,
        () => `box = box.turned();`,
        ({ r, c }) => `{ int *p = &local[${r}][${c}]; (*p)++; }`,
      ],
      names: ['g', 'local', 'varied', 'box.cells'],
      dump: 'dump(g); dump(local); memcpy(shown, varied, 36); dump(shown); dump(box.cells);',
      fileOf: (lines) => `${HEAD}#define rep(i, n) for (int i = 0; i < (n); i++)
#define FOR(i, a, b) \\
  for (int i = (a); i < (b); i++)
#define all(v) (v).begin(), (v).end()
#ifdef LOCAL
#define g }
#endif
${DUMP}
template <class T> bool chmax(T &a, T b) { return a < b ? a = b, true : false; }
void paint(int a[][3], int r, int value) { if (r < 3) a[r][r] = value, paint(a, r + 1, value); }
struct Box {
  array<array<int, 3>, 3> cells{{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}};
  Box turned() const { Box next; rep(i, 3) rep(j, 3) next.cells[j][2 - i] = cells[i][j]; return next; }
};
int g[3][3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, shown[3][3];
int main() {
int n; cin >> n;
int local[3][3], varied[n][n]; Box box; rep(i, n) rep(j, n) local[i][j] = varied[i][j] = i + j + 1;
${lines.join('\n')}
}`,
      input: `3 ${Array.from({ length: 12 }, (_, index) => index + 20).join(' ')}\n`,
      runs: 1,
    });
  });

  it('plays back a method with vectors, whose rows move', async function () {
    await assertPlaysBack(this, {
      fileName: 'Solution.cpp',
      statements: [
        ...onAny('grid'),
        ({ r, value }) => `grid[${r}] = vector<int>(3, ${value});`,
        ({ r, value }) => `dp[${r}].assign(3, ${value});`,
        () => `grid = transposed(dp);`,
        () => `this->dp = grid;`,
        () => `dp.swap(grid);`,
        () =>
          `sort(grid.begin(), grid.end(), [](const vector<int> &a, const vector<int> &b) { return a[1] < b[1]; });`,
        () => `rotate(dp.begin(), dp.begin() + 1, dp.end());`,
        ({ r, c }) => `dp.resize(40), dp[${r}][${c}]++, dp.resize(3), dp.shrink_to_fit();`,
        () => `grid.push_back(grid[0]); grid.back()[0] = 7; grid.erase(grid.begin());`,
        ({ r, value }) => `dp[${r}].insert(dp[${r}].begin(), ${value}); dp[${r}].pop_back();`,
        ({ value }) => `for (auto &row : dp) for (auto &x : row) x = (x + ${value}) % 50;`,
        ({ r, c }) => `flood(flood, ${r}, ${c});`,
        ({ r, c }) => `memo(${r}, ${c});`,
      ],
      names: ['grid', 'dp'],
      dump: 'dump(grid); dump(dp);',
      functionName: 'solve',
      fileOf: (lines) => `${DUMP}
void chmax(int &a, int b) { a = max(a, b); }
class Solution {
  vector<vector<int>> dp{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
  static vector<vector<int>> transposed(vector<vector<int>> a) { swap(a[0][1], a[1][0]); return a; }
  int memo(int r, int c) { int &ret = dp[r][c]; return ret = r && c ? memo(r - 1, c - 1) + 1 : 0; }
public:
int solve(vector<vector<int>> &grid) {
auto flood = [&](auto &&self, int r, int c) -> void { if (c < 3) grid[r][c] ^= 1, self(self, r, c + 1); };
${lines.join('\n')}
return dp[0][0]; } };`,
      input: [
        [
          [9, 8, 7],
          [6, 5, 4],
          [3, 2, 1],
        ],
      ],
      runs: 1,
    });
  });

  it('follows a search with its queue, sets, maps and rows of text, and what it prints', async function () {
    const source = `${HEAD}struct At { int r, c; At(int r, int c) : r(r), c(c) {} bool operator<(const At &o) const { return r + c > o.r + o.c; } };
string maze[105]; char copy_of[105][105]; int dist[1005][1005]; bool seen[1001][1001][2];
template <class... T> void read(T &...each) { (cin >> ... >> each); }
int main() {
  int n; read(n, maze[0]); cin >> maze[1];
  for (int i = 0; i < n; i++) scanf("%s", copy_of[i]);
  queue<pair<int, int>> q; set<pair<int, int>> done; map<pair<int, int>, int> cost; priority_queue<At> near;
  vector<vector<bool>> open(n, vector<bool>(70)); deque<int> gears[2] = {{1, 2}, {3, 4}};
  for (q.push({0, 0}); !q.empty(); q.pop()) {
    auto [r, c] = q.front();
    for (auto [nr, nc] : {pair{r + 1, c}, pair{r, c + 1}}) {
      if (nr >= n || nc >= 3 || maze[nr][nc] == '#' || !done.insert({nr, nc}).second) continue;
      dist[nr][nc] = dist[r][c] + 1;
      maze[nr][nc] = '*', open[nr][nc + 64] = seen[nr][nc][1] = true;
      q.emplace(nr, nc), near.emplace(nr, nc);
      int &known = cost[{nr, nc}];
      known = nr + nc;
    }
    printf("%d,%d ", r, c);
  }
  near.pop(), done.erase(*done.begin()), cost.erase(cost.begin());
  int k = 0;
  if (!dist[k++][0]++) gears[k].push_front(gears[k].back()), gears[k].pop_back(), gears[0][k++] = 9;
  switch (n) { case 2: int spare[2][2]; spare[1][1] = k; break; default: break; }
  goto end;
  long long unused;
  end: cout << "끝 " << k << endl;
  for (int i : {0, 1}) cout << endl << "[[" << i << ", 0], [0, 1]]" << endl;
  deque<vector<int>> well(2, {0, 0}); deque<deque<int>> rings(2, {0, 0}); struct { unsigned well : 1; } flags[2] = {};
  for (auto &row : well) row[1] = 4, flags[0].well++;
  rings[1][0] = 5, swap(rings[0], rings[1]), rings[0][1]++;
}`;
    const { recording, rowsAt, writesTo, track } = await faithfully(
      this,
      'main.cpp',
      source,
      '2\n..#\n...\nab\ncd\n',
    );
    assert.deepEqual(writesTo('dist'), ['15: 1,0=1', '15: 0,1=1', '15: 1,1=2', '15: 1,2=3', '25: 0,0=1']);
    const steps = Array.from({ length: recording.count }, (_, index) => recording.stepAt(index));
    const step = steps.find(({ line }) => line === 15);
    assert.deepEqual(step.variables.map(({ name, value }) => `${name}=${value.text}`).sort(), [
      'c=0',
      'nc=0',
      'nr=1',
      'r=0',
    ]);
    const texts = (name: string) => rowsAt(name).map((row) => row.join(''));
    assert.deepEqual(
      [texts('maze'), texts('copy_of'), texts('gears')],
      [
        ['.*#', '***'],
        ['ab', 'cd'],
        ['19', '43'],
      ],
    );
    assert.deepEqual(writesTo('open'), ['16: 1,64=true', '16: 0,65=true', '16: 1,65=true', '16: 1,66=true']);
    assert.equal(track('seen[:][:][1]').writeCount, 4);
    assert.deepEqual(writesTo('spare'), ['26: 1,1=2']);
    assert.deepEqual(writesTo('well'), ['32: 0,1=4', '32: 1,1=4']);
    assert.deepEqual([texts('rings'), writesTo('rings').at(-1)], [['51', '00'], '33: 0,1=1']);
    assert.deepEqual(rowsAt('cost').at(-1), ['1', '2', '3']);
    const places = (name: string) =>
      textRows(placesAt(track(name), recording.count - 1))
        .map(String)
        .sort();
    assert.deepEqual(places('done'), ['1,0', '1,1', '1,2']);
    assert.equal(places('near').length, 3);
    assert.deepEqual([track('q').overlay.container, track('q').writeCount], ['queue', 10]);
    assert.deepEqual(
      steps.filter(({ line }) => line === 15).map(({ printed }) => recording.output.slice(0, printed)),
      ['', '', '0,0 ', '0,0 1,0 0,1 '],
    );
    const board = recording.tracks.find(({ kind }) => kind === 'printed');
    assert.equal(steps[board.firstStep].line, 30);
    assert.equal(steps.at(-1).printed, recording.output.length);
  });

  for (const [grid, index, place] of [
    ['int a[2][3] = {}', 'return a[1][n];', [1, 3]],
    ['std::vector<std::vector<int>> a(2, std::vector<int>(3))', 'a[2 - n][0]++;', [-1, undefined]],
  ] as const) {
    it(`keeps the words and the line of a crash on ${index}`, async function () {
      const source = `#include <vector>\nint main() {\n${grid}; volatile int n = 3;\na[1][1] = 5;\n${index}\n}`;
      const { result, recording, writesTo } = await faithfully(this, 'main.cpp', source, '\n');
      assert.equal(result.verdict, 'crashed');
      assert.deepEqual(writesTo('a'), ['4: 1,1=5']);
      assert.deepEqual([recording.outside.row, recording.outside.column], place);
    });
  }

  it('has what a run did before it was killed', async function () {
    const source = 'int a[2][2];\nint main() {\na[0][1] = 7;\nfor (volatile int i = 0;;) i = 1;\n}';
    const { result, writesTo } = await recordingOf(this, 'main.cpp', `#include <cstdio>\n${source}`, '\n', {
      timeLimit: 0.3,
    });
    assert.deepEqual([result.verdict, writesTo('a')], ['timeout', ['4: 0,1=7']]);
  });

  it('stops at the limit, and lets a deep recursion finish and give a grid that has no name', async function () {
    const source = `#include <vector>
using Grid = std::vector<std::vector<int>>;
int down(Grid &a, int n) { return n ? a[n % 2][0] = down(a, n - 1) + 1 : 0; }
Grid solve(Grid &a) { return {{down(a, a[0][0]), 1}, {2, 3}}; }`;
    const job = { functionName: 'solve', mostWrites: 50 };
    const deep = await faithfully(
      this,
      'a.cpp',
      source,
      [
        [
          [300_000, 0],
          [0, 0],
        ],
      ],
      job,
    );
    assert.deepEqual([deep.result.actual[0][0], deep.recording.cut], [300_000, { limit: 'writes', line: 3 }]);
    const shallow = await recordingOf(
      this,
      'a.cpp',
      source,
      [
        [
          [4, 0],
          [0, 0],
        ],
      ],
      job,
    );
    assert.deepEqual(shallow.rowsAt('solve(…)').join(' '), '4,1 2,3');
  });

  it('compiles with clang++ without a warning', function () {
    const options = ['-std=gnu++17', '-Wall', '-Wextra', '-fsyntax-only', '-DCHECK_SANITIZED=1'];
    const { status, stderr } = spawnSync(tool(this, 'clang++'), [
      ...options,
      'src/runner/drivers/cpp/record.cpp',
    ]);
    assert.deepEqual([status, String(stderr)], [0, '']);
  });

  it('gives the reason for what it cannot record', async () => {
    for (const [code, why] of [
      ['int **a = new int *[n];', { cause: 'construct', line: 2, text: 'new int *[n]' }],
      ['std::thread other(work);', { cause: 'construct', line: 2, text: 'thread' }],
      ['switch (n) { case 1 ... 3: break; }', { cause: 'syntax', line: 2 }],
    ] as const) {
      const tree = await parse(`int main() {\n${code}\n}`, 'cpp');
      assert.throws(
        () => rewriteCpp(tree),
        (error) => (assert.ok(error instanceof Unrecordable), assert.deepEqual(error.why, why), true),
      );
    }
  });
});
