import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

/** Line 9 adds the wrong neighbour, once, in the last column. */
const PATHS = `def paths(grid):
    rows, columns = len(grid), len(grid[0])
    dp = [[1] * columns for _ in range(rows)]
    for i in range(1, rows):
        for j in range(1, columns):
            dp[i][j] = dp[i - 1][j]
            dp[i][j] += dp[i][j - 1]
            if i == 1 and j == 2:
                dp[i][j] += 1
    return dp
`;
const PATHS_STATEMENT = `Return the number of paths to each cell.
Example 1:
Input: grid = [[0,0,0],[0,0,0],[0,0,0]]
Output: [[1,1,1],[1,2,3],[1,3,6]]
Constraints:
1 <= grid.length, grid[i].length <= 5
0 <= grid[i][j] <= 0
`;

const SEARCH = `from collections import deque
maze = ["..#...", "..#.#.", "....#.", "##...."]
def search(maze):
    dist = [[-1] * 6 for _ in maze]
    dist[0][0] = 0
    sizes = [0] * 12
    queue, seen = deque([(0, 0)]), {(0, 0)}
    while queue:
        r, c = queue.popleft()
        sizes[dist[r][c]] += 1
        print("at", r, c)
        for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= y < 4 and 0 <= x < 6 and maze[y][x] == "." and (y, x) not in seen:
                seen.add((y, x))
                dist[y][x] = dist[r][c] + 1
                queue.append((y, x))
    return dist[3][5]
`;

const COUNT = `grid = [[0, 0], [0, 0]]
def count(grid):
    for turn in range(300):
        grid[0][1] += 1
    grid[1][0] = 0
    grid[2][1] = 5
`;

const TRACE = 'turn 1\n3 0 0\n0 0 1\nturn 2\n3 3 0\n3 0 1\nturn 3\n3 5 3\n3 3 7\n';

const CALLS = `function inner(grid) {
  debugger;
}
const grid = [[0, 0], [0, 0]], r = 0;
debugger;
grid[r][1] = 4;
grid[0].fill(7, 1);
inner([[9, 9], [9, 9]]);
`;

/** It counts from 1, and counts the corner twice. */
const SUMS = `const [[n, m], ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\\n').map((line) => line.split(' ').map(Number));
const sum = Array.from({ length: 5 }, () => new Array(5).fill(0));
for (let i = 1; i <= n; i++)
  for (let j = 1; j <= m; j++)
    sum[i][j] = rows[i - 1][j - 1] + sum[i - 1][j] + sum[i][j - 1];
for (let i = 1; i <= n; i++) console.log(sum[i].slice(1, m + 1).join(' '));
`;

/** Large enough for the page to be lent its writes. */
const TABLE = `const seed = [[1, 2], [3, 4]];
function fill(seed) {
  const dp = Array.from({ length: 110 }, () => new Array(110).fill(Infinity));
  for (let turn = 0; turn < 2 * 110 * 110; turn++) dp[Math.floor(turn / 110) % 110][turn % 110] = turn + seed[0][0];
}
`;

const FILES = {
  'table.js': TABLE,
  'sums/main.js': SUMS,
  'sums/test/sample-1.in': '2 3\n1 1 1\n1 1 1\n',
  'sums/test/sample-1.out': '1 2 3\n2 4 6\n',
  'paths.py': PATHS,
  'search.py': SEARCH,
  'count.py': COUNT,
  'turns.log': TRACE,
  'calls.js': CALLS,
};

describe('a timeline in the panel', () => {
  let code, panel;
  before(async () => (panel = new PanelPage((code = await Workbench.shared(FILES)))));
  afterEach(() => code.reset());

  const copy = (text) => code.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  const cursorIsOn = (line) =>
    eventually(async () => {
      const lines = await code.shownLines();
      const { y } = await code.editor.locator('.cursor').first().boundingBox();
      const top = await code.editor.locator('.view-lines').boundingBox();
      assert.equal(
        Math.round((y - top.y) / (await code.editor.locator('.view-line').first().boundingBox()).height) + 1,
        line,
        lines.join('\n'),
      );
    });
  const markedLines = (...expected) =>
    eventually(async () => assert.deepEqual(await panel.markedLines(), expected));

  async function run(file, line, column, summary) {
    await code.openFile(file);
    await code.goTo(line, column);
    await code.command('Matrix Lens: Run My Code');
    await panel.says('summary', summary);
  }

  it('goes from a wrong cell of a counterexample to the line that wrote it in three clicks', async () => {
    await code.openFile('paths.py');
    await copy(PATHS_STATEMENT);
    await code.command('Matrix Lens: Check My Solution');
    await code.listRows.first().filter({ hasText: 'The clipboard' }).waitFor();
    await panel.press('Enter');
    await panel.says('remarks', /^Wrong on example 1\. Wrong cells: 2\./);
    await code.notifications.filter({ hasText: 'Checking your solution' }).waitFor({ state: 'detached' });

    await code.page.mouse.click(...(await panel.point('Your answer', 0, 1)));
    await panel.button('Replay').click();
    await panel.says('history-of', 'dp · Row 1, column 2: 4 values');
    await panel.entry(/^4 /).click();

    await cursorIsOn(9);
    await markedLines(9);
    assert.deepEqual(await panel.entries(), [
      '1 Line 3 step 2 dp = [[1] * columns for _ in range(rows)]',
      '1 Line 6 i = 1, j = 2 step 5 dp[i][j] = dp[i - 1][j]',
      '3 Line 7 i = 1, j = 2 step 6 dp[i][j] += dp[i][j - 1]',
      '4 Line 9 i = 1, j = 2 step 7 dp[i][j] += 1',
    ]);
    await panel.says('history-note', 'It should end as 3.');
    await panel.lookInEachTheme('history', 'dp');

    await panel.picture('dp').focus();
    await panel.press('Control+End', 'Enter');
    await panel.says('history-of', /^dp · Row 2, column 2/);
    await panel.press('Home');
    await panel.says('changes', /^Line 3/);
    assert.deepEqual(await code.panel.locator('.primary').allTextContents(), ['First Difference']);
    await panel.button('First Difference').click();
    await panel.says('changes', 'Line 9 · i = 1, j = 2 · dp: 1 cell written');
    await panel.says(
      'history-note',
      'It should end as 3. Of 2 cells that differ, this was the first to be written so.',
    );
  });

  it('steps through a search, with its queue, its output and the order of its writes', async () => {
    await run('search.py', 2, 12, 'Ran search');
    await panel.says('returned', '8');
    await panel.says('changes', 'End of the run');
    await panel.says('legend', /seen ×18/);
    const box = await panel.picture('dist').boundingBox();
    await code.panel.getByRole('slider').focus();
    await panel.press('Home');
    await panel.says('frame', /^Step 1 of/);
    await panel.says('printed', '');
    assert.deepEqual(await panel.picture('dist').boundingBox(), box);
    await panel.press('>', '>', '>');
    await panel.says('printed', 'at 0 0\nat 1 0\n');
    await panel.press(',');
    await panel.says('code', 'dist[y][x] = dist[r][c] + 1');
    await markedLines(15);
    assert.deepEqual(await panel.picture('dist').boundingBox(), box);
    await panel.lookInEachTheme('run', 'dist');

    await panel.button('Play').click();
    await panel.press('p');
    await code.panel.getByRole('slider').press('End');
    await panel.button('Order of writes').click();
    await panel.says('legend', /^First writelastNot written/);
    await panel.picture('dist').focus();
    await panel.press('Control+End');
    await panel.says('cell', /^dist · Row 3, column 5: 8 · Last written at step \d+ · maze/);
    await panel.picture('maze in search').focus();
    await panel.press('Control+End');
    await panel.says('cell', /^maze in search · Row 3, column 5: \. · Last written at step \d+/);
    await code.screenshot('panel-order');
    await panel.press('o');

    await panel.button('sizes').click();
    await panel.button('Width ▾').click();
    await code.pick('Rows of 4');
    await code.panel.getByRole('application', { name: 'sizes, 3×4' }).waitFor();
    await panel.narrowTo(350);
    await code.page.mouse.click(...(await panel.middleOf('dist')));
    await panel.says('history-of', /^dist/);
    await code.screenshot('panel-run-narrow');
    await panel.narrowTo(undefined);

    await code.reload();
    await panel.says('summary', 'Ran search');
    assert.ok(await code.panel.locator('#frame').isHidden());
    await panel.button('Run Again').click();
    await panel.says('changes', 'End of the run');
  });

  it('finds what a program printed wrong in its larger array, and gives a step to a solver and to Compare', async () => {
    await copy('');
    await run('sums/main.js', 3, 1, 'Ran the program');
    await panel.says('legend', /Ends wrong ×2$/);
    await panel.button('First Difference').click();
    await panel.says('history-of', 'sum · Row 2, column 2: 2 values');
    await panel.says('changes', /^Line 5 · i = 2, j = 2/);
    await panel.narrowTo(350);
    await code.screenshot('panel-run-program');
    await panel.narrowTo(undefined);

    await panel.showAs('Regions');
    await panel.says('summary', /region/);
    await panel.showAs('Grid');
    await copy('0 0 0 0 0\n0 1 2 7 0\n0 2 5 9 0\n0 0 0 0 0\n0 0 0 0 0');
    await code.command('Matrix Lens: Compare Two Matrices');
    await panel.says('history-note', 'The other one ends as 7.');
    await panel.says('changes', /^Line 5 · i = 1, j = 3/);

    await code.command('View: Focus First Editor Group');
    await code.openFile('turns.log');
    await code.goTo(2, 1);
    await code.command('Matrix Lens: Preview Matrix');
    await panel.button('Back to the run').click();
    await panel.says('changes', /^Line 5 · i = 1, j = 3/);
  });

  it('has the exact values of a large table at any step, also after another run and a hidden panel', async () => {
    const lastCellSays = async (text) => {
      await panel.picture('dp').focus();
      await panel.press('Control+End');
      await panel.says('cell', new RegExp(`^dp · Row 109, column 109: ${text}\\b`));
    };
    const showPanel = () => code.page.locator('.tab .label-name', { hasText: 'Matrix Lens' }).click();
    const stepsBack = async (last, before) => {
      await panel.says('legend', new RegExp(String(last)));
      await lastCellSays(last);
      await panel.press(',', ',');
      await lastCellSays(before);
      await code.panel.getByRole('slider').fill('100');
      await lastCellSays('Infinity');
      await code.panel.getByRole('slider').press('End');
      await lastCellSays(last);
    };
    await run('table.js', 1, 16, 'Ran fill');
    await stepsBack(24200, 12100);
    await code.command('View: Focus First Editor Group');
    await code.goTo(1, 17);
    await code.page.keyboard.insertText('00');
    await code.command('File: Save');
    await panel.button('Run Again').click();
    await stepsBack(24299, 12199);
    await showPanel();
    await code.openFile('turns.log');
    await code.page.locator('iframe.webview').waitFor({ state: 'detached' });
    await showPanel();
    await stepsBack(24299, 12199);
  });

  it('pages through a long history by the keyboard, and shows where a crash pointed', async () => {
    await run('count.py', 1, 11, 'Your solution crashed');
    await panel.says('remarks', /The index out of range was grid\[2\]\[1\]\.$/);
    await markedLines(6);
    await code.screenshot('panel-run-crash');
    await panel.picture('grid in count').focus();
    await panel.press('Control+Home', 'ArrowRight', 'Enter');
    await panel.says('history-of', 'grid in count · Row 0, column 1: 301 values');
    await panel.says('earlier', '251 earlier');
    await panel.press('ArrowUp', 'ArrowUp', 'PageUp');
    await panel.says('changes', 'Line 4 · turn = 287 · 1 cell written');
    await panel.entry('251 earlier').click();
    await panel.says('later', '50 later');
    await panel.press('End', '.');
    // A write of the value that was there is one too.
    await panel.says('changes', 'Line 5 · 1 cell written');
    await panel.press('Escape', 'ArrowDown', 'ArrowLeft');
    await panel.says('cell', 'Row 1, column 0: 0 · Was 0');
    assert.ok(await code.panel.locator('#history').isHidden());

    await code.command('View: Focus First Editor Group');
    await code.goTo(2, 1);
    await panel.press('Enter');
    await markedLines(6);
    await panel.says('stale', /changed/);
    await panel.press('Control+End', 'ArrowUp', 'ArrowUp', 'End', 'Backspace');
    await markedLines();
  });

  it('gives the history of a cell of a printed trace, and where it parts from another', async () => {
    await code.openFile('turns.log');
    await code.goTo(2, 1);
    await code.command('Matrix Lens: Preview Matrix');
    await panel.says('frame', 'Frame 1 of 3');
    await code.page.mouse.click(...(await panel.point('.*', -0.5, 0)));
    await panel.says('history-of', /Row 0, column 1: 3 values$/);
    assert.deepEqual(await panel.entries(), ['0 turn 1 frame 1', '3 turn 2 frame 2', '5 turn 3 frame 3']);
    await panel.entry(/^5 /).click();
    await panel.says('changes', 'turn 3 · 4 cells changed');
    await cursorIsOn(8);
    await code.screenshot('panel-trace-history');

    await copy(TRACE.replace('3 3 0', '3 4 0'));
    await code.command('View: Focus First Editor Group');
    await code.commandThenPick('Matrix Lens: Compare Two Matrices', 'Clipboard');
    await panel.says('skipped', 'They first differ in frame 2.');
    await panel.says('summary', '1 of 6 cells differs');
    await code.screenshot('panel-traces-part');
    await panel.button('Next frame').click();
    await panel.says('summary', 'The matrices are equal');

    await copy('4 5 3\n2 3 8');
    await code.command('View: Focus First Editor Group');
    await code.commandThenPick('Matrix Lens: Compare Two Matrices', 'Clipboard');
    await panel.button('First Difference').click();
    await panel.says('history-of', /Row 1, column 0: 2 values$/);
    await panel.says('frame', 'Frame 2 of 3');
    await panel.says(
      'history-note',
      /^The other one ends as 2\. Of 3 cells .* The one at row 0, column 0 was never written\.$/,
    );
  });

  it('gives the history of a watched cell, and shows a caller without rewriting the stop', async () => {
    const stepOver = async (line) => {
      await panel.press('F10');
      await panel.says('changes', new RegExp(`^Line ${line} of`));
    };
    await code.openFile('calls.js');
    await code.debugInNode();
    try {
      await code.goTo(6, 2);
      await code.command('Matrix Lens: Watch as Grid');
      await panel.says('changes', /^Line 5 of/);
      for (const line of [6, 7, 8]) await stepOver(line);
      await panel.says('code', 'At or inside line 7: grid[0].fill(7, 1);');
      await panel.press('F5');
      await panel.says('changes', 'Line 2 of calls.js');
      await panel.picture('grid').focus();
      await panel.press('Control+Home', 'ArrowRight', 'Enter');
      await panel.says('history-of', 'grid · Row 0, column 1: 4 values');
      const history = [
        '0 First seen: Line 5 of calls.js frame 1',
        '4 Line 6 r = 0 frame 3 grid[r][1] = 4;',
        '7 At or inside line 7 frame 4 grid[0].fill(7, 1);',
        '9 Between lines 8 and 2 frame 5',
      ];
      assert.deepEqual(await panel.entries(), history);
      await code.screenshot('panel-watch-history');

      await code.command('Debug: Navigate Down Call Stack');
      await panel.says('changes', 'Line 8 of calls.js · Another stack frame');
      await panel.says('cell', 'Row 0, column 1: 7');
      await panel.button('Previous frame').click();
      await panel.says('frame', 'Frame 4 of 5');
      assert.deepEqual(await panel.entries(), history);
      await panel.entry(/^4 /).click();
      await panel.says('frame', 'Frame 3 of 5');
      await cursorIsOn(6);
      await panel.entry(/^9 /).click();
      await panel.says('cell', /^Row 0, column 1: 9/);

      await copy('9 9\n9 8');
      await code.command('Matrix Lens: Compare Two Matrices');
      await panel.button('First Difference').click();
      await panel.says('history-note', 'The other one ends as 8.');
    } finally {
      await code.command('Debug: Stop');
    }
  });
});
