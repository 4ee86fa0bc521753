import assert from 'node:assert/strict';
import { cellOf, sizeText } from '../../src/core/grid';
import { describeFaults, faultsOn } from '../../src/core/overlay/faults';
import { finish } from '../../src/core/steps';
import { unpackGrid } from '../../src/packing';
import { changesText } from '../../src/webview/scenes/counts';
import { shadingOf } from '../../src/webview/scenes/overlays/shading';
import {
  cleanUp,
  debugCommand,
  latest,
  launch,
  pausedAfter,
  resume,
  step,
  watch,
  watcher,
} from '../support/debugging';
import { eventually } from '../support/eventually';
import { probe, run } from '../support/host';

const PROGRAM = `#include <cstring>
#include <string>
#include <vector>
int a[105][105], huge[1001][1001], memo[60][60], cube[3][60][60];
bool seen[60][60];
char maze[9][9];
std::vector<int> graph[1005];
std::string words[1005];
struct Table {
  int dp[2][2] = {};
  void fill(int i) {
    this->dp[i][0] = i > 0 // stop
      ? dp[i - 1][1] + 1
      : this->dp[i - 2][0];
  }
};
int main() {
  for (int i = 1; i <= 3; i++)
    for (int j = 1; j <= 4; j++)
      a[i][j] = 10 * i + j; // stop
  a[60][60] = 7; // stop
  huge[1000][1000] = 1;
  huge[1][1] = 2;
  memset(memo, -1, sizeof memo);
  memo[5][1] = 0;
  cube[1][30][30] = cube[0][5][2] = 3;
  seen[20][1] = true;
  maze[1][5] = '#';
  maze[1][5] = 0;
  graph[40].push_back(4);
  words[5] = "ab";
  Table().fill(1);
  a[0][0] = 1;
  a[0][1] = 1;
  return 0;
}
`;

/** Does something, and gives what the page is then told of the one watch. */
async function shownAfter(act) {
  const before = probe().shown;
  await act();
  await eventually(() => assert.deepEqual(watcher().unread(), []), 60_000);
  return eventually(() => {
    const { frame, watch: bar, subject } = probe().shown;
    assert.ok(probe().shown !== before && !bar.reading && frame.count === watcher().stops.stops.length);
    assert.equal(subject.grids.length, watcher().watches.length);
    const [{ grid }] = subject.grids;
    assert.equal(sizeText(grid), sizeText(latest(bar.grids[0].expression).grid));
    const place = ({ row, column }) => `${row},${column}`;
    return [
      sizeText(grid),
      bar.grids[0].touches.map((touch) => `${touch.use} ${place(touch)}`).join(' '),
      Array.from(frame.changes[0]?.indexes ?? [], (index) => place(cellOf(grid, index))).join(' '),
      changesText([bar.picked], frame) ?? '',
      ...bar.remarks,
    ];
  });
}

const only = (expression) =>
  shownAfter(async () => {
    const others = watcher().watches.map((each) => each.expression);
    assert.ok((await watch(expression)).ok);
    for (const other of others) watcher().remove(other);
  });

for (const type of ['gdb', 'lldb-dap']) {
  // Each stop is the size of the picture, its rings, its marks, its headline and its remarks.
  describe(`a fixed array in ${type}`, () => {
    const hasMemory = type === 'gdb';
    const ONE = hasMemory ? '1 cell changed' : '1 shown cell changed';
    before(() => launch(type, 'fixed.cpp', PROGRAM));
    after(cleanUp);

    it('rings each write of a fill, marks it at the next stop, and never shrinks', async () => {
      assert.deepEqual(await only('a'), ['4×4', 'write 1,1', '', '']);
      const cells = [1, 2, 3].flatMap((row) => [1, 2, 3, 4].map((column) => `${row},${column}`));
      for (let at = 1; at < cells.length; at++)
        assert.deepEqual(await shownAfter(resume), [
          at < 3 ? '4×4' : '4×5',
          `write ${cells[at]}`,
          cells[at - 1],
          ONE,
        ]);
    });

    it('takes in a cell that the line touches, and says which cells were not read before', async () => {
      const headline = hasMemory ? ONE : `Shown: 1 changed, ${61 * 61 - 20 * 21} unknown`;
      assert.deepEqual(await shownAfter(resume), ['61×61', 'write 60,60', '3,4', headline]);
      assert.deepEqual(await shownAfter(step), ['61×61', '', '60,60', ONE]);
      const [track] = watcher().stops.timeline.tracks;
      const history = finish(track.historyOf({ row: 60, column: 60 }));
      assert.deepEqual(
        [history.count, history.at(0).step, history.at(0).isFound, history.at(1).step],
        hasMemory ? [2, 0, undefined, 13] : [2, 12, true, 13],
      );
      assert.equal(finish(track.lastWritesAt(13)).filter((each) => each >= 0).length, 13);
    });

    it('keeps its picture through a write that is too far to take in', async () => {
      const remark = 'huge[1000][1000] is row 1000, column 1000, beyond the part shown.';
      assert.deepEqual(await only('huge'), ['4×4', 'write 1000,1000', '', '', remark]);
      assert.deepEqual(await shownAfter(step), ['4×4', 'write 1,1', '', 'No shown cell changed']);
      assert.deepEqual(await shownAfter(step), ['4×4', '', '1,1', '1 shown cell changed']);
    });

    it('counts only the part shown of a memset, and compares with its value afterwards', async () => {
      await only('memo');
      const [size, ring, marks, headline] = await shownAfter(step);
      assert.deepEqual(
        [size, ring, marks.split(' ').length, headline],
        ['6×4', 'write 5,1', 24, '24 shown cells changed'],
      );
      assert.deepEqual(await shownAfter(step), ['6×4', '', '5,1', ONE]);
    });

    it('does the same for a layer, booleans, characters, vectors and strings', async () => {
      for (const [expression, before, after] of [
        ['cube', ['6×4', 'write 5,2', '', '', 'cube[1][30][30] is in layer 1.'], ['6×4', '', '5,2', ONE]],
        ['seen', ['21×4', 'write 20,1', '', ''], ['21×4', '', '20,1', ONE]],
        ['maze', ['4×6', 'write 1,5', '', ''], ['4×6', 'write 1,5', '1,5', '1 cell changed']],
        [undefined, undefined, ['4×6', '', '1,5', '1 cell changed']],
        ['graph', ['41×1', '', '', ''], ['41×1', '', '40,0', '1 shown cell changed']],
        ['words', ['6×1', '', '', ''], ['6×2', '', '5,0 5,1', '2 shown cells changed']],
      ]) {
        if (expression) assert.deepEqual(await only(expression), before, expression);
        assert.deepEqual(await shownAfter(step), after, expression);
      }
    });

    it('finds no fault with a mask or a point for the size of the part', async () => {
      await only('memo');
      await run('overlay', { expression: 'cube[0]' });
      const layer = await eventually(() => probe().shown.overlays.find(({ grid }) => grid) ?? assert.fail());
      const board = finish(unpackGrid(probe().shown.subject.grids[0].grid));
      const mask = finish(unpackGrid(layer.grid));
      assert.deepEqual([sizeText(board), sizeText(mask), layer.style.drawnAs], ['6×4', '6×3', 'shading']);
      assert.deepEqual(shadingOf(board, mask, layer, 0).remarks, ['Shaded where it is not 0.']);
      const points = [59, 60].map((row) => ({ row, column: 0 }));
      assert.deepEqual(describeFaults(board, points, faultsOn(board, points, false, {})), [
        'Point 1 is off the board, at row 60, column 0.',
        'Point 0 is beyond the part shown, at row 59, column 0.',
      ]);
    });

    it('says nothing of changes to a watch that is out of scope, and rings a member', async () => {
      await resume();
      const [size, rings] = await only('this->dp');
      assert.deepEqual([size, rings], ['2×2', 'write 1,0 read 0,1']);
      assert.deepEqual(latest('this->dp').touches.remarks, [
        'this->dp[i - 2][0] depends on the condition, which skips it here.',
      ]);
      await watch('maze');
      await shownAfter(() => pausedAfter(() => debugCommand('stepOut')));
      await shownAfter(step);
      assert.equal(changesText(['dp', 'maze'], probe().shown.frame), 'maze: No cell changed');
      watcher().remove('this->dp');
      await watch('graph');
      await shownAfter(step);
      assert.equal(changesText(['maze', 'graph'], probe().shown.frame), 'No shown cell changed');
    });
  });
}
