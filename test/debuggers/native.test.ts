import assert from 'node:assert/strict';
import { notesOn } from '../../src/editor/debug/notes';
import {
  cleanUp,
  glance,
  itReads,
  launch,
  placesIn,
  touchesOn,
  traffic,
  watch,
  watcher,
} from '../support/debugging';
import { pick, run } from '../support/host';

const PROGRAM = `#include <array>
#include <bitset>
#include <cmath>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;
int board[1005][1005], far_off[300][300], memo[100][100], untouched[100][100];
char maze[4][8] = {"#..", "a\\"b"};
char wide[100][100];
string lines[1005] = {"#.", ".#"};
vector<int> graph[100005] = {{}, {2, 3}, {}, {1}};
bitset<3> bits[2] = {3, 1};
struct Point { int x, y; };
int main() {
  board[1][2] = 7; board[2][0] = -1; far_off[1][1] = far_off[40][2] = 1;
  memset(memo, -1, sizeof memo); memo[0][1] = 0;
  strcpy(wide[1] + 1, "#.");
  vector<vector<int>> dp = {{1, 2, 3}, {4, 5, 6}};
  vector<vector<long long>> big = {{(1LL << 60) + 1, -1}};
  vector<vector<double>> reals = {{INFINITY, 0.1}, {NAN, -1e100}};
  vector<vector<float>> singles = {{0.1f, -INFINITY}};
  vector<vector<bool>> seen = {{true, false}};
  vector<string> rows = {"#.\\\\", "a\\"1"}, cut = {string(5000, 'x') + "y"};
  vector<vector<char>> letters = {{'a', '\\''}, {0, 1}};
  array<array<int, 2>, 2> fixed = {{{1, 2}, {3, 4}}};
  vector<vector<int>> ragged = {{}, {1}, {2, 3}}, nothing, wider(2, vector<int>(300, 1));
  unsigned char bytes[2][2] = {{200, 65}, {1, 0}};
  char full[2][2] = {{'x', 'o'}, {'.', '.'}};
  int cube[2][2][3] = {{{1, 2, 3}, {4, 5, 6}}, {{7, 8, 9}}};
  int (*pointer)[3] = cube[0];
  vector<vector<Point>> points = {{{1, 2}}};
  vector<map<int, int>> maps = {{{1, 2}}};
  map<pair<int, int>, char> tiles = {{{-1, 1}, '#'}, {{0, 0}, '.'}};
  set<pair<int, int>> visited = {{0, 1}, {1, 0}};
  set<array<int, 2>> corners = {{0, 1}};
  set<tuple<int, int>> tuples = {{0, 2}};
  unordered_map<string, int> costs = {{"1,0", 7}};
  int masks[2] = {5, -2};
  long smashed[3] = {8, 24000000000008, 24000000000008};
  auto *broken = (vector<vector<int>> *) smashed;
  auto &alias = dp;
  wider[1][299] = 2;
  int i = 1; size_t j = 2;
  dp[i][j] = dp[i - 1][j] + dp[i / 2][j % 2] + tiles[{-i, i}]; // stop
  vector<vector<int>> later(3, vector<int>(3));
  return 0;
}
`;

for (const type of ['gdb', 'lldb-dap']) {
  describe(type, () => {
    before(() => launch(type, 'values.cpp', PROGRAM));
    after(cleanUp);

    itReads([
      ['dp', ['1 2 3', '4 5 6']],
      ['alias', ['1 2 3', '4 5 6']],
      ['big', ['1152921504606846977 -1']],
      ['reals', ['inf 0.1', 'nan -1e+100']],
      ['singles', ['0.1 -inf']],
      ['seen', ['true false']],
      ['rows', ['# . \\', 'a " 1']],
      ['letters', ["a '", '0 1']],
      ['fixed', ['1 2', '3 4']],
      ['ragged', ['', '1', '2 3']],
      ['wider', [Array(300).fill(1).join(' '), `${Array(299).fill(1).join(' ')} 2`]],
      ['bytes', ['200 65', '1 0']],
      ['maze', ['# . .', 'a " b']],
      ['full', ['x o', '. .']],
      ['wide', ['0 0 0', '0 # .']],
      ['cube', ['1 2 3', '4 5 6']],
      ['board', ['0 0 0', '0 0 7', '-1 0 0']],
      ['lines', ['# .', '. #']],
      ['graph', ['', '2 3', '', '1']],
      ['bits', type === 'gdb' ? 'no-grid' : ['true true false', 'true false false']],
      ['memo', ['-1 0']],
      ['untouched', Array(4).fill('0 0 0 0')],
      ['*(int (*)[2][3]) pointer', ['1 2 3', '4 5 6']],
      ['pointer', 'no-grid', /pointer, whose size is unknown/],
      ['points', 'no-grid', /^Row 0, column 0 of points is no plain value: its type is Point\.$/],
      ['maps', 'no-grid'],
      ['dp[0]', 'no-grid', /flat list/],
      ['i', 'no-grid'],
      ['cut', 'truncated'],
      ['nothing', 'empty'],
      ['missing', 'out-of-scope'],
      ['*broken', 'garbage', /holds garbage/],
      ['later', 'garbage', /^The declaration of later has not run yet\.$/],
    ]);

    it('puts the entries of a map or a set at their places', async () => {
      assert.deepEqual(await placesIn('tiles'), ['-1,0', '_ #', '. _']);
      assert.deepEqual(await placesIn('visited'), ['0,0', '_ true', 'true _']);
      assert.deepEqual(await placesIn('corners'), ['0,0', '_ true']);
      assert.deepEqual(await placesIn('tuples'), ['0,0', '_ _ true']);
      if (type === 'gdb') assert.deepEqual(await placesIn('costs'), ['0,0', '_', '7']);
      else assert.match((await glance('costs')).message, /does not list the items of costs/);
      assert.deepEqual((await glance('tiles')).touches.cells, [
        { row: 0, column: 1, label: '-i, i', use: 'read' },
      ]);
      assert.equal((await glance('maps[0]')).rows, 'no-grid');
    });

    it('folds a flat list by the width that it is given', async () => {
      assert.deepEqual((await glance('dp[1]', { width: 2 })).rows, ['4 5', '6']);
      assert.deepEqual((await glance('masks', { width: 4, bits: true })).rows, ['1 0 1 0', '0 1 1 1']);
      assert.deepEqual((await glance('full', { width: 1 })).rows, ['x o', '. .']);
    });

    it('says whether it has seen all that it leaves out of a fixed array', async () => {
      const seen = await glance('far_off');
      const { body } = traffic.find(
        (message) => message.command === 'initialize' && message.type === 'response',
      );
      // gdb gives the array's memory. lldb-dap 19 does not, and the search then ends before row 40.
      const [rows, note] =
        type === 'gdb' || body.supportsReadMemoryRequest
          ? [['0 0 0', '0 1 0', ...Array(38).fill('0 0 0'), '0 0 1'], '41×3 part in use. The rest is all 0.']
          : [
              ['0 0', '0 1'],
              '2×2 part in use. The next 16 rows and columns are all 0, and the rest was not read.',
            ];
      assert.deepEqual(
        [seen.rows, notesOn('far_off', seen)],
        [rows, [`far_off is 300×300; this is the ${note}`]],
      );
    });

    it('takes a layer along either index', async () => {
      await watch('cube');
      watcher().revise('cube', { layer: { axis: 2, index: 1 } });
      assert.deepEqual((await watch('cube')).cells, [
        ['2', '5'],
        ['8', '0'],
      ]);
      watcher().revise('cube', { layer: { axis: 0, index: 1 } });
      assert.deepEqual((await glance('cube')).rows, ['7 8 9', '0 0 0']);
    });

    it('works out what the line touches', async () => {
      await watch('dp');
      assert.deepEqual(touchesOn('dp'), ['write 1,2 i, j', 'read 0,2 i-1, j', 'read 0,0 i/2, j%2']);
      watcher().remove('dp');
    });

    it('lists the grids in scope with their sizes', async () => {
      const [, items] = await Promise.all([run('watch'), pick(0)]);
      const sizes = Object.fromEntries(items.map(({ label, description }) => [label, description]));
      assert.deepEqual(
        [sizes.dp, sizes.cube, sizes.board, sizes.rows, sizes.later, sizes.points],
        ['2×3', '2×2×3', '1005×1005', '2×3', undefined, undefined],
      );
    });
  });
}
