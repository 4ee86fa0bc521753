import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../src/runner/programs';
import { sourceOf } from '../problems';
import { languageOf, need } from '../solutions/harness';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const FILES = {
  'fill.js': `${sourceOf('fill.js').replace('c >= image[0].length', 'c >= image.length')}
console.log(floodFill([[1, 1, 1, 0], [1, 1, 0, 0], [1, 0, 1, 1]], 1, 1, 2));\n`,
  'islands.py': readFileSync('examples/islands.py', 'utf8'),
  'turn/rotate.py': sourceOf('rotate.py'),
  'judge/rooms.py': sourceOf('rooms-slow.py').replace(' or (y, x - 1) in g', ''),
  'judge/rooms-slow.py': sourceOf('rooms-slow.py'),
  'judge/input.txt': '3 4\n.#..\n..#.\n#...\n',
  'add.js':
    'const grid = [[1, 2], [3, 4]];\nfunction add(grid, k) {\n  console.log("<b>k</b>", k);\n  return grid.map((row) => row.map((cell) => cell + k));\n}\n',
};

describe('checking against a reference', () => {
  let code, panel;
  before(async function () {
    need(this, 'Python', findProgram(languageOf('a.py').programs));
    code = await Workbench.shared(FILES);
    panel = new PanelPage(code);
  });
  afterEach(() => code.reset());

  /** Presses Enter on the first row of each list. */
  async function check(file, ...proposals) {
    await code.openFile(file);
    await code.command('Matrix Lens: Check My Solution');
    for (const proposal of proposals) {
      await code.listRows.first().filter({ hasText: proposal }).waitFor();
      await panel.press('Enter');
    }
  }

  it('goes from the command to the paused debugger', async () => {
    await check('fill.js', /The call of floodFill.*against brute/);
    await panel.says('remarks', /^It differs from the reference on a \d×\d input/);
    await panel.says('arguments', /^sr = \d\nsc = \d\ncolor = \d$/);
    await panel.says('problem', /assumed0 <= number < grid\.length/);
    await panel.showsVerdict(/^Differs from the reference in \d cells?$/, 'Replay');
    await panel.lookInEachTheme('reference', 'image');

    await panel.button('Debug This Case').click();
    await panel.says('changes', 'Line 2 of fill.js · First frame');
    await code.panel.getByRole('application', { name: /^image, \d.*\d/ }).waitFor();
    await code.screenshot('reference-debug');
    await code.editor.locator('.codicon-debug-breakpoint').waitFor({ state: 'detached' });
    await code.command('Debug: Continue');
    await panel.says('summary', 'Differs from the reference');
    assert.equal(readFileSync(join(code.folder, 'fill.js'), 'utf8'), FILES['fill.js']);
  });

  it('follows the manual’s example, and remembers the problem', async () => {
    await check('islands.py', /comment/);
    await panel.says('summary', 'Your solution crashed');
    await code.screenshot('reference-islands');
    await panel.button('Debug This Case').click();
    await code.notifications.filter({ hasText: 'needs the Python Debugger extension' }).waitFor();

    code.write('islands.py', FILES['islands.py'].replace('if r >=', 'if r < 0 or c < 0 or r >='));
    await code.editor.getByText('r < 0').first().waitFor();
    await code.reload();
    await panel.says('summary', 'Your solution crashed');
    await panel.button('Check Again').click();
    await panel.says('summary', 'Passed');
  });

  it('asks about a doubt, keeps the answer, and writes the Problem only when asked', async () => {
    await code.openFile('turn/rotate.py');
    await code.page.evaluate(() =>
      navigator.clipboard.writeText('Input: matrix = [[1,2,3],[4,5,6],[7,8,9]]'),
    );
    await check('turn/rotate.py', /The clipboard.*against brute/);
    await panel.says(
      'question',
      /^Does the problem allow this input\?It breaks an assumption, “\w+\.length == /,
    );
    await panel.says('remarks', /breaks an assumption, “\w+\.length == \w+\[0\]\.length”/);
    await code.screenshot('reference-doubt');
    await panel.button('No').click();
    await panel.says('summary', 'Passed');
    const file = join(code.folder, 'turn/rotate.rotate.problem.txt');
    assert.equal(existsSync(file), false);
    await panel.button('Edit Problem').click();
    await eventually(() => assert.match(readFileSync(file, 'utf8'), /^confirmed: \w+\.length == /m));
    await code.page.locator('.monaco-editor[data-uri$="problem.txt"]').getByText('confirmed').waitFor();
  });

  it('checks a program on the sample beside it, and copies its input', async () => {
    await check('judge/rooms.py', /input\.txt.*against rooms-slow\.py/);
    await panel.says(
      'remarks',
      /^It differs from the reference on a 2×2 input\. It answered 2, where the reference answers 1\./,
    );
    await panel.showsVerdict('Differs from the reference: 2 instead of 1', 'Replay');
    await code.screenshot('reference-program');
    await panel.button('Copy as Input').click();
    await eventually(async () => assert.equal(await code.clipboard(), '2 2\n..\n..\n'));
  });

  it('runs a function on the matrix at the cursor', async () => {
    await code.openFile('add.js');
    await code.goTo(1, 17);
    await code.command('Matrix Lens: Run My Code');
    await code.page.getByText('What is k?').waitFor();
    await code.page.keyboard.insertText('10');
    await panel.press('Enter');
    await panel.says('summary', 'Ran add');
    await panel.says('printed', '<b>k</b> 10\n');
    await panel.picture('add\\(…\\)').focus();
    await panel.press('Control+End');
    await panel.says('cell', /Row 1, column 1: 14/);
    await code.screenshot('reference-run');
  });
});
