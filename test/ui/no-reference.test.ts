import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const READS = 'const [, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n';

/** It counts the lesser cells anew for each cell. */
const RANKS = `function sumOfRanks(grid) {
  const cells = grid.flat();
  let sum = 0;
  for (const cell of cells) for (const other of cells) if (other < cell) sum++;
  return sum;
}
`;
const RANKS_STATEMENT = `Return the number of pairs of cells whose values differ.
Example 1:
Input: grid = [[1,2],[2,3]]
Output: 5
Constraints:
1 <= grid.length, grid[i].length <= 1000
1 <= grid[i][j] <= 10^9
`;

const FILES = {
  'mirror/main.js': `${READS}for (const row of rows) console.log([...row].sort().join(""));\n`,
  'mirror/test/sample-1.in': '\ufeff3 4\r\n..#.\r\n..##\r\n...#\r\n',
  'mirror/test/Sample-1.OUT': Buffer.from('\ufeff.#..\r\n##..\r\n#...\r\n', 'utf16le'),
  [`mirror/.cph/.main.js_${'f'.repeat(32)}.prob`]: '{"tests":[{"inp',
  'hangs/a.js':
    'function pairs(grid) {\n  while (grid.flat().length < 4);\n  return 0;\n}\nconst brute = (grid) => 5;\n',
  'hangs/README.md': RANKS_STATEMENT,
};

let code, panel;

async function check(file, proposal, copied = '') {
  await code.openFile(file);
  await code.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
  await code.command('Matrix Lens: Check My Solution');
  await code.listRows.first().filter({ hasText: proposal }).waitFor();
  await panel.press('Enter');
}

describe('a failing example', () => {
  before(async () => {
    code = await Workbench.shared(FILES);
    panel = new PanelPage(code);
  });
  afterEach(() => code.reset());

  it('is drawn from files that are read anew, and a pass says what it has compared', async () => {
    await check('mirror/main.js', 'test/sample-1.in');
    await panel.says('remarks', /^Wrong on example 1\. Wrong cells: 2\./);
    await code.notifications.filter({ hasText: 'f.prob, which is damaged at line 1, column 12.' }).waitFor();
    await code.screenshot('damaged-cph');
    await code.shortcut('clearNotifications');
    await panel.picture('Your answer').focus();
    await panel.press('Control+Home');
    await panel.says('cell', 'Row 0, column 0: yours #, right . · Different');
    await code.screenshot('alone-sample');

    code.write('mirror/test/Sample-1.OUT', '#...\n##..\n#...\n');
    await panel.button('Check Again').click();
    await panel.says('summary', 'Passed');
    await panel.says('remarks', /^With no reference, answers were compared on the examples only\./);
    await panel.showsVerdict(/^Passed .*, but only the examples’ answers were compared$/, 'Add a Reference…');
    await code.screenshot('alone-passed');
  });

  it('is shown while the check goes on, and stays after Cancel', async () => {
    await check('hangs/a.js', /README\.md.*against brute/);
    await panel.says('remarks', 'Wrong on example 1. It returned 0; the right answer is 5.');
    const progress = code.notifications.filter({ hasText: 'Checking your solution' });
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await progress.waitFor({ state: 'detached' });
    await panel.says('yours', '0');
  });
});

describe('slow code', () => {
  // The shared editor gives a case 100 seconds.
  before(async () => {
    const settings = { 'matrixLens.check.timeBudget': 1, 'matrixLens.check.timeLimit': 1 };
    code = await Workbench.open({ files: { 'ranks.js': RANKS }, settings });
    panel = new PanelPage(code);
  });
  after(() => code.close());

  it('has its time plotted, and its large input kept over a reload and saved', async () => {
    await check('ranks.js', 'The clipboard', RANKS_STATEMENT);
    await code.panel.locator('#summary', { hasText: 'Too slow' }).waitFor({ timeout: 120_000 });
    const plot = code.panel.getByRole('img', { name: /limit of 1 s\. .*; 1000×1000: more than 1 s\.$/ });
    await plot.waitFor();
    await panel.showsVerdict(/^Too slow on \d+×\d+: over 1 s$/, 'Check Again');
    assert.equal(await code.panel.locator('#right').count(), 0);
    assert.ok((await panel.largestStateDuring(() => panel.button('Zoom in').click())) < 5000);

    await code.reload();
    await plot.waitFor();
    await panel.picture('grid').waitFor();
    assert.deepEqual(await panel.seriousFindings(), []);
    await panel.button('Zoom to fit').click();
    await code.screenshot('alone-slow');
    await code.panel.locator('body').evaluate(() => {
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
        if (image instanceof Image) globalThis.drawnPlot = decodeURIComponent(image.src);
        drawImage.call(this, image, ...place);
      };
    });
    await panel.savePng();
    assert.match(await code.panel.locator('body').evaluate(() => globalThis.drawnPlot), />limit 1 s</);
    await panel.button('Save Input…').click();
    await code.page.getByRole('button', { name: 'OK' }).click();
    await code.notifications.filter({ hasText: 'Saved failing-input.txt.' }).waitFor();
    const [line, end] = readFileSync(join(code.folder, 'failing-input.txt'), 'utf8').split('\n');
    assert.deepEqual([JSON.parse(line).length, JSON.parse(line)[0].length, end], [1000, 1000, '']);
  });
});
