import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Workbench } from '../support/workbench';

const output = (name) => readFileSync(`test/cases/reports/${name}.txt`, 'utf8');
const files = {
  'failed-numpy.log': output('numpy-pytest'),
  'failed-source.py': 'assert [[1, 2, 3]] == [[1, 2]]\n',
};

describe('failed tests and the terminal', () => {
  let code;
  before(async () => (code = await Workbench.shared(files)));
  afterEach(async () => {
    await copy('');
    await code.reset();
  });

  async function copy(text) {
    // A browser lets only a focused page write, and closing the panel can leave the focus nowhere.
    await code.page.locator('.part.statusbar').click();
    await code.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }
  const summarySays = (hasText) => code.panel.locator('#summary', { hasText }).waitFor();
  const compare = () => code.command('Matrix Lens: Compare Two Matrices');

  it('the terminal’s selection is previewed, and a picture on the clipboard kept', async () => {
    await code.page.locator('.part.statusbar').click();
    await code.page.evaluate(async () => {
      const canvas = new OffscreenCanvas(2, 2);
      canvas.getContext('2d').fillRect(0, 0, 1, 1);
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })]);
    });
    await code.command('Terminal: Create New Terminal');
    const terminal = code.page.locator('.terminal-wrapper.active .xterm-screen');
    await terminal.click();
    // The tab takes the name of `sleep`, which starts after the rows are printed.
    await code.page.keyboard.type(`clear; printf '1 2 3\\n4 5 6\\n'; exec sleep 600\n`);
    await code.page.locator('.single-terminal-tab', { hasText: 'sleep' }).waitFor();
    await code.command('Terminal: Select All');
    await terminal.click({ button: 'right', position: { x: 10, y: 8 } });
    const item = code.page.getByRole('menuitem', { name: 'Preview Matrix' });
    await item.hover();
    await code.page.keyboard.press('Enter');
    await summarySays('2×3');
    await code.page.locator('.part.statusbar').click();
    const types = await code.page.evaluate(async () => (await navigator.clipboard.read())[0].types);
    assert.deepEqual(types, ['image/png']);
    await code.command('Terminal: Kill All Terminals');
  });

  it('copied output is compared with no editor open, and shortened output is refused', async () => {
    await copy(output('numpy-1'));
    await compare();
    await code.pick('left 2×3');
    await summarySays('left 2×3, right 2×2');
    await code.screenshot('compare-left-right');
    await code.panel.getByRole('button', { name: 'Swap left and right' }).click();
    await summarySays('left 2×2, right 2×3');
    await copy(output('jest'));
    await compare();
    await code.pick('long');
    await code.notifications.filter({ hasText: '--expand' }).waitFor();
  });

  it('a ragged grid on the clipboard is drawn, but not copied as a rectangle', async () => {
    await copy('[[1], [1, 1], [1, 2]]');
    await code.command('Matrix Lens: Preview Matrix');
    await code.notifications.getByRole('button', { name: 'Read Clipboard' }).click();
    await code.panel.locator('#summary', { hasText: '3' }).click();
    await code.command('Matrix Lens: Copy Matrix As…');
    await code.notifications.filter({ hasText: 'the length of row 0 is 1' }).waitFor();
  });

  it('output under the cursor is compared', async () => {
    await code.openFile('failed-numpy.log');
    await code.goTo(files['failed-numpy.log'].split('\n').findIndex((line) => line.includes('(shapes')) + 1);
    await compare();
    await summarySays('expected 2×2, actual 2×3');
  });

  it('copied output comes before the cursor, and an assertion of two literals has no roles', async () => {
    await code.openFile('failed-source.py');
    await copy(output('node-assert'));
    await compare();
    await summarySays('1 of 4 cells differs');
    await code.notifications.getByRole('button', { name: 'Use the Matrix at the Cursor' }).click();
    await summarySays('left 1×3, right 1×2');
    await code.reload();
    await summarySays('left 1×3, right 1×2');
  });
});
