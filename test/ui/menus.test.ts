import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const PROBLEM =
  'arguments: integer[][] grid\n1 <= grid.length, grid[i].length <= 3\nexample: [[1, 2]]\noutput: 2\n';
const CORNER = 'function corner(grid) {\n  return grid[0][1].valueOf();\n}\n';
const files = {
  'menus/notes.txt': '1 0\n0 0\n',
  'menus/corner.js': CORNER,
  'menus/corner.corner.problem.txt': PROBLEM,
  'menus/corner.txt': 'It has the name of a solution.\n',
  'menus/plain.js': 'function solution(matrix) {\n  return -1;\n}\n',
  'menus/later.js': CORNER,
};
const UP_FRONT = ['Preview Matrix', 'Run Solver…', 'Check My Solution', 'Run My Code', 'Watch as Grid'];
const BUTTONS = ['Check My Solution', 'Run My Code'];

describe('menus and buttons', () => {
  let code;
  before(async () => (code = await Workbench.shared(files)));
  afterEach(() => code.reset());

  const labels = (menu) => menu.locator('> li > [role=menuitem] > .action-label').allTextContents();
  /** What the context menu has of ours, and what its submenu has. */
  async function contextMenu(picture) {
    const menus = code.page.getByRole('menu');
    await code.page.keyboard.press('Shift+F10');
    await code.page.getByRole('menuitem', { name: 'Matrix Lens' }).hover();
    await code.page.getByRole('menuitem', { name: 'Sum Dice' }).waitFor();
    const [front, more] = [await labels(menus.first()), await labels(menus.last())];
    await code.screenshot(picture);
    await code.page.keyboard.press('Escape');
    await code.page.keyboard.press('Escape');
    return { front: front.filter((label) => UP_FRONT.includes(label)), more };
  }

  const button = (name) => code.page.locator('.editor-actions').getByRole('button', { name });
  const hasButtons = (count) =>
    eventually(async () => {
      for (const name of BUTTONS) assert.equal(await button(name).count(), count);
    });

  it('the context menu has the main commands that can work, and those of a result once there is one', async () => {
    const solvers = ['Sum Dice', 'Count Mines', 'Fit Key to Lock', 'Find Regions', 'Find Distances'];
    const others = ['Compare Two Matrices', 'Overlay on Grid', 'Copy Matrix As…', 'Align Matrix'];
    await code.openFile('menus/notes.txt');
    assert.deepEqual(await contextMenu('menu-text'), {
      front: UP_FRONT.slice(0, 2),
      more: [...solvers, ...others],
    });
    await code.command('Matrix Lens: Count Mines');
    await code.page.locator('.statusbar-item', { hasText: '1 mine' }).waitFor();
    const ofResult = ['Copy Result', 'Insert Result', 'Clear Results'];
    assert.deepEqual((await contextMenu('menu-result')).more, [...solvers, ...ofResult, ...others]);
    await code.openFile('menus/plain.js');
    assert.deepEqual((await contextMenu('menu-code')).front, UP_FRONT.slice(0, 4));
  });

  it('a file has buttons while a Problem is beside it, and its neighbours have none', async () => {
    await code.openFile('menus/corner.js');
    await hasButtons(1);
    for (const other of ['corner.txt', 'later.js']) {
      await code.openFile(`menus/${other}`);
      await hasButtons(0);
      await code.openFile('menus/corner.js');
      await hasButtons(1);
    }
    await code.openFile('menus/later.js');
    await hasButtons(0);
    code.write('menus/later.problem.txt', PROBLEM);
    await hasButtons(1);
    rmSync(join(code.folder, 'menus/later.problem.txt'));
    await hasButtons(0);
  });

  it('a file that has been checked has them, also after a reload', async () => {
    await code.openFile('menus/plain.js');
    await hasButtons(0);
    await code.commandThenPick('Matrix Lens: Check My Solution', 'Dice');
    await new PanelPage(code).says('summary', /Wrong answer/);
    await hasButtons(1);
    await code.reload();
    await hasButtons(1);
  });

  it('a button runs its file', async () => {
    await code.openFile('menus/corner.js');
    // A matrix that an earlier test has copied would be offered as an input.
    await code.page.evaluate(() => navigator.clipboard.writeText(''));
    await button('Run My Code').click();
    await new PanelPage(code).says('summary', /Ran corner/);
    await code.screenshot('title-buttons');
  });
});
