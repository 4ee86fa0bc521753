import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const FILES = {
  'kept.js': [
    'const flat = [1, 2, 3, 4, 5, 6], held = { get view() { return [[7, 8]]; } };',
    'const land = [[0, 0], [0, 0]];',
    'const expected = [[1, 1], [0, 0]];',
    'land[0][0] = 1;',
    'debugger;',
    '',
  ].join('\n'),
  'faults.js': [
    'const same = Array(3).fill([0, 0, 1]);',
    'const cube = [[[1, 2], [3, 4]], [[5, 6], [7, 8]]], wanted = [[0, 0, 1], [0, 0, 1], [0, 1, 1]];',
    'let r = 0, c = 2;',
    'debugger;',
    'same[r][c] = same[r][c + 1] ?? 0;',
    'debugger;',
    '',
  ].join('\n'),
};

describe('watching a paused program', () => {
  let code, panel;
  before(async () => {
    panel = new PanelPage((code = await Workbench.shared(FILES)));
    await code.command('View: Show Run and Debug');
  });
  after(async () => {
    await code.command('Debug: Stop');
    await code.command('View: Close Primary Side Bar');
    await code.reset();
  });

  const pausedAt = (text) =>
    eventually(async () => {
      const { y, height } = await code.editor.locator('.debug-top-stack-frame-line').boundingBox();
      const line = await code.editor.locator('.view-line', { hasText: text }).first().boundingBox();
      assert.ok(Math.abs(line.y - y) < height / 2);
    }, 60_000);

  async function pressF5() {
    await panel.press('F5');
    const choice = code.listRows.filter({ hasText: 'Node.js' }).first();
    await choice.or(code.page.locator('.codicon-debug-stop:visible')).first().waitFor();
    if (await choice.isVisible()) await choice.click();
    await code.page.locator('.codicon-debug-stop:visible').first().waitFor();
  }

  async function chooseInMenu(locator, name = 'Watch as Grid') {
    await locator.click({ button: 'right' });
    const item = code.page.getByRole('menuitem', { name });
    // A menu ignores a click that comes as it opens.
    await eventually(async () => {
      await item.click({ timeout: 2000 });
      await item.waitFor({ state: 'detached', timeout: 1000 });
    });
  }

  const line = () => code.panel.locator('#changes').textContent();
  /** Steps until the panel is on a line. */
  async function stepTo(number, key = 'F10') {
    do {
      const before = await code.panel.locator('#frame').textContent();
      await panel.press(key);
      await eventually(async () => assert.notEqual(await code.panel.locator('#frame').textContent(), before));
    } while (!(await line()).startsWith(`Line ${number} of`));
  }

  const example = readFileSync('examples/watch.js', 'utf8').split('\n');
  const lineOf = (text) => example.findIndex((each) => each.includes(text)) + 1;

  it('steps through the example’s table, from the walkthrough and the Variables view', async () => {
    await code.command('Welcome: Open Walkthrough...');
    await code.pick('Get Started with Matrix Lens');
    await code.page.getByText('Watch a grid in a paused program').first().click();
    await code.page.getByRole('button', { name: 'Open a Program to Debug' }).click();
    await code.editor.getByText('countPaths').first().waitFor();
    await pressF5();
    await chooseInMenu(code.page.locator('.debug-variables .monaco-list-row', { hasText: /^paths/ }));
    await panel.says('changes', `Line ${lineOf('debugger')} of watch.js · First frame`);
    await panel.button('Zoom out').click();
    const zoom = await panel.zoom();
    for (let turn = 0; turn < 3; turn++) await stepTo(lineOf('paths[i][j] ='));
    await stepTo(lineOf('let j'));
    await panel.says('summary', '1 cell changed');
    await panel.picture('paths').focus();
    await panel.press('Control+Home', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight');
    await panel.says('cell', 'Row 1, column 3: 4 · Was 1');
    await stepTo(lineOf('paths[i][j] ='));
    await panel.says('cell', 'Row 1, column 3: 4 · Read as i, j-1');
    await panel.says('line', '[i, j] = [1, 4] · [i-1, j] = [0, 4] · [i, j-1] = [1, 3]');
    assert.equal(await panel.zoom(), zoom);
    await panel.lookInEachTheme('watch-table', 'paths');
  });

  it('goes back to an earlier stop', async () => {
    await panel.button('Previous frame').click();
    await panel.says('changes', `Line ${lineOf('let j')} of watch.js`);
    await panel.says('summary', 'No cell changed');
    await panel.button('Previous frame').click();
    await panel.says('summary', '1 cell changed');
  });

  it('steps through a search with two grids, from the list and the editor', async () => {
    await panel.press('F5');
    await panel.says('broken', 'paths is not in scope here.');
    await panel.button('Watch another grid').click();
    await code.listRows.filter({ hasText: /^maze\s*4×6/ }).click();
    await chooseInMenu(code.editor.locator('.view-line', { hasText: 'steps[0][0]' }).getByText('steps'));
    await panel.picture('steps').waitFor();
    // The grid that is out of scope is still the first.
    await chooseInMenu(
      code.page.locator('.debug-variables .monaco-list-row', { hasText: /^queue/ }),
      'Overlay on Grid',
    );
    await panel.says('legend', /queue ×1/);
    for (let turn = 0; turn < 2; turn++) await stepTo(lineOf('while (queue') + 1, 'F5');
    await panel.picture('maze').focus();
    await panel.press('Control+Home', 'ArrowDown', 'ArrowRight');
    await panel.says('cell', /^maze · Row 1, column 1: .*queue/);
    await code.screenshot('panel-watch-overlay');
    await panel.button('Stop watching paths').click();
    await stepTo(lineOf('while (queue') + 1, 'F5');
    await panel.says('summary', 'steps: 2 cells changed');
    await panel.says('legend', /^mazeOn: # ×\d+Off: \. ×\d+steps/);
    await panel.picture('maze').focus();
    await panel.press('Control+Home', 'ArrowRight');
    await panel.says('cell', /^maze · Row 0, column 1: \..* · steps: 1$/);
    await panel.lookInEachTheme('watch-search', 'steps');
  });

  it('keeps the history after the end, and the watches through a reload', async () => {
    await code.command('Debug: Stop');
    await panel.says('broken', 'The debug session has ended.');
    await code.screenshot('panel-watch-ended');
    await panel.button('Previous frame').click();
    await panel.says('broken', '');
    await code.reload();
    await panel.says('empty', 'Waiting for a program to pause.');
    await code.screenshot('panel-watch-waiting');
    await panel.button('Stop watching maze').click();
    await panel.button('Stop watching maze').waitFor({ state: 'detached' });
    await panel.button('Stop watching steps').click();
    await panel.says('empty', /^Nothing is watched/);
    await code.openFile('faults.js');
    await code.reset();
  });

  it('keeps a width and Watch Anyway through a reload, and replaces a watch that is left over', async () => {
    const watchTyped = async (expression) => {
      await panel.button('Watch another grid').click();
      await code.pick('Type an Expression…');
      await code.page.getByText('Watch which expression?').waitFor();
      await code.page.keyboard.type(expression);
      await panel.press('Enter');
    };
    const anyway = async (message) => {
      await code.notifications
        .filter({ hasText: message })
        .getByRole('button', { name: 'Watch Anyway' })
        .click();
    };
    await code.openFile('kept.js');
    await code.debugInNode();
    await code.goTo(1, 8);
    await code.command('Matrix Lens: Watch as Grid');
    await code.pick('Rows of 3');
    await watchTyped('held.view');
    await anyway('Reading held.view may run code');
    await panel.picture('held.view').waitFor();
    for (const expression of ['held[0]', 'held[1]']) {
      await watchTyped(expression);
      await anyway(`${expression} is not there yet.`);
      await panel.button(`Stop watching ${expression}`).waitFor();
    }
    await code.command('Debug: Stop');
    await panel.says('broken', 'The debug session has ended.');
    await code.reload();
    await panel.says('empty', 'Waiting for a program to pause.');
    await code.command('View: Focus First Editor Group');
    await code.debugInNode();
    await code.panel.getByTitle('Change the width of flat').getByText('3 wide').waitFor();
    await panel.picture('held.view').waitFor();
    await watchTyped('land');
    await code.notifications
      .filter({ hasText: 'held[0] had no grid to show here, so land is watched' })
      .waitFor();
    await code.screenshot('panel-watch-replaced');
    await code.command('View: Focus First Editor Group');
    await code.goTo(3, 20);
    await code.commandThenPick('Matrix Lens: Compare Two Matrices', 'land');
    await panel.says('summary', '1 of 4 cells differs');
    await code.screenshot('panel-watch-compared');
    await code.command('Debug: Stop');
    await code.reset();
  });

  it('calls out shared rows and an index outside, and offers layers', async () => {
    await code.openFile('faults.js');
    await pressF5();
    await pausedAt('debugger');
    await code.goTo(5, 2);
    await code.command('Matrix Lens: Preview Matrix');
    await panel.says('remarks', /^All 3 rows of same are one list/);
    await stepTo(5);
    await panel.says('line', 'same[r][c + 1] is outside: column 3, and the last is 2.');
    await code.screenshot('panel-watch-faults');
    await panel.button('Watch another grid').click();
    await code.pick('cube');
    await code.panel.getByTitle('Choose a layer of cube').click();
    await code.pick('cube[·][·][1]');
    await panel.picture('cube\\[·\\]\\[·\\]\\[1\\]').focus();
    await panel.press('Control+End');
    await panel.says('cell', /Row 1, column 1: 8/);
    await code.screenshot('panel-watch-layer');
    await panel.button('Stop watching cube').click();
  });

  it('solves, copies, saves and compares the picture', async () => {
    await panel.showAs('Minesweeper');
    await panel.says('summary', '3 mines');
    await stepTo(6);
    await panel.says('summary', '0 mines');
    await panel.button('Previous frame').click();
    await panel.says('summary', '3 mines');
    await code.commandThenPick('Matrix Lens: Copy Matrix As…', 'JSON');
    await eventually(async () =>
      assert.deepEqual(JSON.parse(await code.clipboard()), Array(3).fill([0, 0, 1])),
    );
    await panel.savePng();
    await panel.button('Next frame').click();
    await panel.button('Watch another grid').click();
    await code.pick('wanted');
    await panel.button('Stop watching wanted').waitFor();
    await code.command('Matrix Lens: Compare Two Matrices');
    await panel.says('summary', '4 of 9 cells differ');
    await panel.button('Back to the watched grids').click();
    await panel.button('Stop watching same').waitFor();
  });
});
