import assert from 'node:assert/strict';
import fc from 'fast-check';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const bits = fc.sample(fc.constantFrom(0, 1), { seed: 1, numRuns: 300 * 300, unbiased: true });
const FILES = {
  'rooms.txt': '#######\n#S.#..#\n#..#.E#\n#######\n',
  'noise.json': JSON.stringify(
    Array.from({ length: 300 }, (_, row) => bits.slice(row * 300, row * 300 + 300)),
  ),
  'two-results.py': 'board = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]\n',
};

describe('choosing and telling apart solvers', () => {
  let code, panel;
  before(async () => (panel = new PanelPage((code = await Workbench.shared(FILES)))));
  afterEach(() => code.reset());

  it('finds the rooms of a maze as all but its walls', async () => {
    await panel.open('rooms.txt', /4×7/);
    await panel.showAs('Regions');
    await panel.button('Value…').click();
    await code.pick('All but #');
    await panel.says('summary', '2 regions');
    await code.screenshot('regions-all-but');
  });

  it('opens a random board on its plain picture', async () => {
    await panel.open('noise.json', '300×300 matrix');
    await code.screenshot('panel-noise');
  });

  it('labels two results below one matrix', async () => {
    const comments = async () => (await code.shownLines()).filter((line) => line.startsWith('#'));
    await code.openFile('two-results.py');
    await code.goTo(1, 11);
    await code.command('Matrix Lens: Sum Dice');
    await code.page.locator('.statusbar-item', { hasText: '3×3' }).waitFor();
    await code.command('Matrix Lens: Insert Result');
    await eventually(async () => assert.deepEqual(await comments(), ['# 3']));
    await code.command('Matrix Lens: Find Regions');
    await code.page.locator('.statusbar-item', { hasText: '3 regions' }).waitFor();
    await code.command('Matrix Lens: Insert Result');
    await eventually(async () => assert.deepEqual(await comments(), ['# Sum Dice: 3', '# Find Regions: 3']));
    await code.screenshot('two-results');
  });
});
