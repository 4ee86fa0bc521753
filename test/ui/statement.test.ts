import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../src/runner/programs';
import { fixture, languageOf, need } from '../solutions/harness';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const of = (path) => fixture(`statements/${path}`);
const SHIPS = of('ships-never-touch/statement.txt');
const BLOCKED = of('one-blocked-cell/statement.txt');

const SMALL = 'arguments: integer[][] grid\n1 <= grid.length, grid[i].length <= 2\nexample: [[1,2]]\n';

const FILES = {
  'ships/count.py': of('ships-never-touch/solution.py'),
  'ships/reference.py': of('ships-never-touch/reference.py'),
  'allowed/count.py': of('ships-never-touch/solution.py'),
  'allowed/README.md': SHIPS.replace('an edge.', 'an <b>edge</b> [x](command:a) & more.'),
  'allowed/reference.py': of('ships-never-touch/reference.py'),
  'king/walk.py': of('one-blocked-cell/solution.py'),
  'king/walk_slow.py': of('one-blocked-cell/reference.py'),
  'alone/main.py': of('fails-its-sample/main.py'),
  'two/a.js': 'const rows = (grid) => grid.length;\nconst columns = (grid) => grid.length;\n',
  'two/a.rows.problem.txt': `${SMALL}output: 1\n`,
  'two/a.columns.problem.txt': `${SMALL}output: 2\n`,
  'none/a.py': 'def count(grid):\n    return 0\n',
};

describe('checking against a statement', () => {
  let code, panel;
  before(async function () {
    need(this, 'Python', findProgram(languageOf('a.py').programs));
    code = await Workbench.shared(FILES);
    panel = new PanelPage(code);
  });
  afterEach(() => code.reset());

  const textOf = (file) => readFileSync(join(code.folder, file), 'utf8');
  const editorOn = (ending) => code.page.locator(`.monaco-editor[data-uri$="${ending}"]`);
  const ends = (summary) =>
    code.panel.locator('#summary').getByText(summary, { exact: true }).waitFor({ timeout: 90_000 });

  /** An editor gets the focus before its line is selected. */
  async function selectsIn(ending) {
    await editorOn(ending).and(code.page.locator('.focused')).waitFor();
    await code.page.locator('[id="status.editor.selection"]', { hasText: 'selected' }).waitFor();
  }

  /** Copies a page, runs the command, and presses Enter. */
  async function check(file, copied, proposal) {
    await code.openFile(file);
    await code.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
    await code.command('Matrix Lens: Check My Solution');
    await code.listRows.first().filter({ hasText: proposal }).waitFor();
    await code.screenshot('statement-question');
    await panel.press('Enter');
  }

  it('goes from the copied page to a counterexample, and through Not Allowed to the line to tighten', async () => {
    await check('king/walk.py', BLOCKED, /The clipboard.*against walk_slow\.py/);
    await ends('Wrong answer');
    await panel.says('remarks', 'Wrong on a 1×1 input. It returned 1; the right answer is -1.');
    await panel.says('problem', /stated1 <= n <= 100.*example\[\[0,1\],\[1,0\]\] → 2/);
    await code.screenshot('statement-wrong');
    assert.deepEqual(readdirSync(join(code.folder, 'king')), ['walk.py', 'walk_slow.py']);

    await panel.button('Not Allowed…').click();
    await code.pick('1 <= n <= 100');
    await selectsIn('walk.fewest_cells.problem.txt');
    await code.page.keyboard.insertText('2 <= n <== 9');
    await editorOn('problem.txt').locator('.squiggly-error').waitFor();
    await code.screenshot('statement-underlined');
    await panel.button('Check Again').click();
    await panel.says('headline', /^Not run: Line \d of the Problem: “=” is not expected here\.$/);
    await code.panel.getByRole('button', { name: /Go to Line \d of the Problem/ }).click();
    await selectsIn('problem.txt');
    await code.page.keyboard.insertText('2 <= n <= 9');
    await editorOn('problem.txt').locator('.squiggly-error').waitFor({ state: 'detached' });
    await code.command('File: Save');
    await panel.button('Check Again').click();
    await ends('Passed');
    await panel.says('remarks', /from 2×2 to 9×9/);
    await code.screenshot('statement-passed');

    code.write('king/walk.py', `# Changed\n${FILES['king/walk.py']}`);
    await code.command('View: Focus First Editor Group');
    await code.openFile('king/walk.py');
    await panel.says('stale', 'The code has changed since this check.');
  });

  it('is unsure beside a line that it did not understand, and leads to valid_input', async () => {
    await check('ships/count.py', SHIPS, /The clipboard.*against reference\.py/);
    await ends('Unsure');
    await panel.says('question', /Every ship is a straight line/);
    await panel.showsVerdict(
      'Unsure: its answer differs on an input that may not be allowed',
      'It Is Allowed',
    );
    await panel.lookInEachTheme('unsure', 'sea');
    await panel.button('Not Allowed…').click();
    await code.pick('Write a Function valid_input');
    await selectsIn('reference.py');
    await code.screenshot('statement-valid-input');
    await code.page.keyboard.insertText('return len(sea) == 1 or sea == [["X", ".", "X"], [".", ".", "X"]]');
    await panel.button('Check Again').click();
    await ends('Passed');
    assert.equal(textOf('ships/reference.py'), FILES['ships/reference.py']);
  });

  it('finds a README, keeps its words as text, and settles an unsure verdict in one click', async () => {
    await check('allowed/count.py', 'Nothing of use.', /README\.md/);
    await ends('Unsure');
    await panel.says('question', /& more\./);
    assert.equal(await code.panel.locator('#question :is(a, b)').count(), 0);
    await panel.button('It Is Allowed').click();
    await ends('Wrong answer');
    await panel.says('problem', /confirmedallowed: /);
    await panel.button('Forget My Answers').click();
    await ends('Unsure');
    await panel.button('Ignore This Line').click();
    await ends('Wrong answer');
    assert.equal(existsSync(join(code.folder, 'allowed/count.count_ships.problem.txt')), false);
  });

  it('needs no reference to show a sample that fails', async () => {
    await check('alone/main.py', of('fails-its-sample/statement.txt'), 'The clipboard');
    await ends('Wrong answer');
    await panel.says('remarks', 'Wrong on example 1. It printed 5; the right answer is 3.');
    await panel.button('Add a Reference…').waitFor();
    await code.screenshot('statement-sample');
  });

  it('offers the Problem of each function of a file, with the last used first', async () => {
    await check('two/a.js', 'Nothing of use.', 'a.columns.problem.txt');
    await ends('Wrong answer');
    await panel.button('Change Problem…').click();
    await code.pick('a.rows.problem.txt');
    await ends('Passed');
    await panel.button('Change Problem…').click();
    await code.listRows.first().filter({ hasText: 'a.rows.problem.txt' }).waitFor();
  });

  it('says so where the clipboard holds no statement', async () => {
    await check('none/a.py', 'Meet me at noon.', /The clipboard.*copy the problem’s page first/);
    await eventually(async () =>
      assert.match(
        await code.notifications.first().textContent(),
        /no statement or example in the clipboard/,
      ),
    );
  });
});
