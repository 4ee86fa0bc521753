import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../src/runner/programs';
import { changed, languageOf, need } from '../solutions/harness';
import { eventually } from '../support/eventually';
import { Workbench } from '../support/workbench';

const COMMAND = 'Matrix Lens: Check My Solution';
const wrong = readFileSync('examples/wrong_solution.py', 'utf8');

describe('Check My Solution', () => {
  let code;
  const files = {
    'wrong.py': wrong,
    'mines.py': changed('mines.py', '0 <= r < height and 0 <= c < width', 'r < height and c < width'),
    'minefield.py': 'def solution(matrix):\n    return -1\n',
    'crash.py': 'def solution(matrix):\n    print("<b>rows</b>", len(matrix))\n    return matrix[9]\n',
    'endless.py':
      'def first(matrix):\n    return 0\n\n\ndef second(matrix):\n    while True:\n        pass\n',
  };
  const shown = (text) => code.panel.getByText(text).first().waitFor({ timeout: 90_000 });

  async function check(file, puzzle) {
    await code.openFile(file);
    await code.command(COMMAND);
    await code.pick(puzzle);
  }

  before(async function () {
    need(this, 'Python', findProgram(languageOf('a.py').programs));
    const settings = { 'matrixLens.check.timeBudget': 2, 'matrixLens.check.timeLimit': 100 };
    code = await Workbench.open({ files, settings });
  });
  after(() => code?.close());
  afterEach(() => code.reset());

  it('draws the smallest lock that fails, copies it, and checks the fix', async () => {
    await code.openFile('wrong.py');
    await code.command(COMMAND);
    await code.listRows.first().filter({ hasText: 'Lock and key' }).waitFor();
    await code.page.keyboard.press('Enter');
    await shown('It returned false; the right answer is true.');
    await code.panel.locator('canvas').first().waitFor();
    await code.screenshot('check-lock');

    await code.panel.getByRole('button', { name: 'Copy as Call' }).click();
    await eventually(async () => assert.match(await code.clipboard(), /^solution\(\[\[[01, [\]]+\]\]\)$/));

    code.write('wrong.py', wrong.replace(/(top|left) in range\(/g, '$&-len(key), '));
    await code.editor.getByText('-len').first().waitFor();
    await code.panel.getByRole('button', { name: 'Check Again' }).click();
    await code.notifications.filter({ hasText: 'from 3×3' }).waitFor({ timeout: 90_000 });
    await code.screenshot('check-passed');
  });

  it('marks the wrong cells of a board', async () => {
    await check('mines.py', 'Minesweeper');
    await shown('Wrong on a 2×2 input');
    await shown('Your answer');
    await code.screenshot('check-mines');
  });

  it('shows a crash with its output as text, and goes to its line', async () => {
    await check('crash.py', 'Dice');
    await shown('IndexError');
    await shown('<b>rows</b> 3');
    await code.screenshot('check-crash');
    await code.panel.getByRole('button', { name: 'Go to Line 3' }).click();
    await code.page.locator('[id="status.editor.selection"]', { hasText: 'Ln 3,' }).waitFor();
  });

  it('offers the puzzle last used for a file before the likeliest', async () => {
    await check('minefield.py', 'Dice');
    await shown('It returned -1');
    await code.command(COMMAND);
    await code.listRows
      .first()
      .filter({ hasText: /Dice.*last used for this file/ })
      .waitFor();
    await code.listRows.nth(1).filter({ hasText: 'Minesweeper' }).waitFor();
  });

  it('asks which function is the solution, and stops on Cancel', async () => {
    await check('endless.py', 'Dice');
    await code.pick('second');
    const progress = code.notifications.filter({ hasText: 'Checking your solution' });
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await progress.waitFor({ state: 'detached' });
    assert.equal(await code.page.locator('iframe.webview').count(), 0);
  });
});

describe('Check My Solution in Restricted Mode', () => {
  let code;
  before(async () => {
    // The palette hides the command there, but a key still calls it.
    const keys = [{ key: 'f7', command: 'matrixLens.checkSolution', args: { solver: 'dice' } }];
    const prepare = ({ data }) => writeFileSync(join(data, 'User/keybindings.json'), JSON.stringify(keys));
    const files = { 'mark.py': 'open(__file__ + ".ran", "w")\ndef solution(matrix):\n    return 0\n' };
    code = await Workbench.open({ files, restricted: true, prepare });
  });
  after(() => code?.close());

  it('refuses to run anything', async () => {
    await code.openFile('mark.py');
    await eventually(async () => {
      await code.page.keyboard.press('F7');
      await code.notifications.filter({ hasText: 'needs a trusted workspace' }).waitFor({ timeout: 3000 });
    }, 60_000);
    assert.equal(existsSync(join(code.folder, 'mark.py.ran')), false);
  });
});
