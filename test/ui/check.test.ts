import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../src/runner/programs';
import { changed, fixture, languageOf, need } from '../solutions/harness';
import { eventually } from '../support/eventually';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const COMMAND = 'Matrix Lens: Check My Solution';
const wrong = readFileSync('examples/wrong_solution.py', 'utf8');

describe('Check My Solution', () => {
  let code, panel;
  const files = {
    'wrong.py': wrong,
    'mines.py': changed('mines.py', '0 <= r < height and 0 <= c < width', 'r < height and c < width'),
    'minefield.py': 'def solution(matrix):\n    return -1\n',
    'crash.py': 'def solution(matrix):\n    print("<b>rows</b>", len(matrix))\n    return matrix[9]\n',
    'right <b>.py': fixture('dice.py'),
    'slip.js': 'function solution(matrix) {\n  return "<b>" +* 2;\n}\n',
    'brace.cpp': 'int solution(vector<vector<int>> matrix) {\n  if (matrix.empty()) {\n  return 0;\n}\n',
    'project/which.py': 'import sys\ndef solution(matrix):\n    return sys.prefix.split("/")[-1]\n',
    'endless.py':
      'def first(matrix):\n    return 0\n\n\ndef second(matrix):\n    while True:\n        pass\n',
  };
  const shown = (text) => code.panel.getByText(text).first().waitFor({ timeout: 90_000 });

  const isAbout = (title) =>
    code.panel.locator('.title').getByText(title, { exact: true }).waitFor({ timeout: 90_000 });
  const focusPanel = () => code.page.locator('.tab', { hasText: 'Matrix Lens' }).click();

  async function saveAs(name) {
    await code.command('File: Save As...');
    const input = code.page.locator('.quick-input-box input:visible');
    await eventually(async () => assert.match(await input.inputValue(), /^\/.*\.\w+$/));
    await input.fill(join(code.folder, name));
    await code.page.getByRole('button', { name: 'OK' }).click();
  }

  async function check(file, puzzle) {
    await code.openFile(file);
    await code.command(COMMAND);
    await code.pick(puzzle);
  }

  before(async function () {
    need(this, 'Python', findProgram(languageOf('a.py').programs));
    panel = new PanelPage((code = await Workbench.shared(files)));
  });
  afterEach(() => code.reset());

  it('draws the smallest lock that fails, copies it, and checks the fix', async () => {
    await code.openFile('wrong.py');
    await code.command(COMMAND);
    await code.listRows.first().filter({ hasText: 'Lock and key' }).waitFor();
    await code.page.keyboard.press('Enter');
    await shown('It returned false; the right answer is true.');
    await code.panel.locator('canvas').first().waitFor();
    await panel.showsVerdict('Wrong answer: false, and the right one is true', 'Replay');
    await code.screenshot('check-lock');

    await code.panel.getByRole('button', { name: 'Copy as Call' }).click();
    await eventually(async () => assert.match(await code.clipboard(), /^solution\(\[\[[01, [\]]+\]\]\)$/));

    code.write('wrong.py', wrong.replace(/(top|left) in range\(/g, '$&1-len(key), '));
    await code.editor.getByText('-len').first().waitFor();
    await panel.says('stale', /changed/);
    await panel.showsVerdict(/^Wrong answer/, 'Check Again');
    await code.panel.getByRole('button', { name: 'Check Again' }).click();
    await shown('Passed, with a note');
    await panel.showsVerdict(/^Passed, with a note: [\d,]+ cases, but not this one$/, 'Yes');
    await panel.says(
      'remarks',
      /^The statement is silent on a lock with no holes.*\n[\d,]+ cases passed, from 3×3/,
    );
    await code.screenshot('check-passed');
    await panel.button('Copy as Call').click();
    await eventually(async () =>
      assert.match(await code.clipboard(), /\[\[1, 1, 1\], \[1, 1, 1\], \[1, 1, 1\]\]\)$/),
    );
  });

  it('marks the wrong cells of a board', async () => {
    await check('mines.py', 'Minesweeper');
    await shown('Wrong on a 2×2 input');
    await panel.showsVerdict(/^Wrong answer in \d cells?$/, 'Replay');
    await shown('Your answer');
    await code.screenshot('check-mines');
  });

  it('shows a crash with its output as text, and goes to its line', async () => {
    await check('crash.py', 'Dice');
    await shown('IndexError');
    await panel.showsVerdict(
      'Your solution crashed on line 3: IndexError: list index out of range',
      'Replay',
    );
    await shown('<b>rows</b> 3');
    await code.screenshot('check-crash');
    await code.panel.getByRole('button', { name: 'Go to Line 3' }).click();
    await code.page.locator('[id="status.editor.selection"]', { hasText: 'Ln 3,' }).waitFor();
  });

  it('replaces one file’s failure with another’s pass, and changes the puzzle there', async () => {
    await check('minefield.py', 'Dice');
    await shown('Wrong answer');
    await isAbout('minefield.py · Check My Solution: Dice');
    await check('right <b>.py', 'Dice');
    await isAbout('right <b>.py · Check My Solution: Dice');
    await panel.showsVerdict(/^Passed [\d,]+ cases$/, 'Check Again');
    assert.equal(await code.panel.locator('canvas:visible').count(), 0);
    await code.screenshot('check-pass-alone');

    await code.reload();
    await panel.says('summary', 'Passed');
    await panel.button('Change Problem…').click();
    await code.pick('Minesweeper');
    await isAbout('right <b>.py · Check My Solution: Minesweeper');
    await panel.says('summary', /^(Wrong answer|Your solution crashed)$/);

    await focusPanel();
    await code.command(COMMAND);
    await code.pick('Lock and key');
    await panel.showsVerdict(/^Not run: .*right <b>\.py/, 'Change Problem…');
    await panel.says('remarks', /Is this the right puzzle\?$/);
  });

  it('shows a compile error at a line that follows edits', async () => {
    await check('slip.js', 'Dice');
    await shown('It does not compile');
    await panel.showsVerdict(/^It does not compile on line 2: /, 'Go to Line 2');
    await code.editor.locator('.squiggly-error').first().waitFor();
    await code.goTo(1);
    await code.editor.and(code.page.locator('.focused')).waitFor();
    await panel.press('Enter', 'Enter');
    await panel.showsVerdict(/^It does not compile on line 4: .*Unexpected token '\*'/, 'Check Again');
    await panel.button('Go to Line 4').click();
    await code.page.locator('[id="status.editor.selection"]', { hasText: 'Ln 4,' }).waitFor();
  });

  it('quotes the compiler about the person’s own file', async function () {
    need(this, 'C++', findProgram(languageOf('a.cpp').programs));
    await check('brace.cpp', 'Dice');
    await shown('The compiler said');
    await panel.says('output', /^brace\.cpp:(?![^]*(driver|solution\.cpp))/);
    await code.screenshot('check-compile');
  });

  it('asks a new file’s language, and keeps up with Save As', async () => {
    await code.command('File: New Untitled Text File');
    await code.editor.click();
    // Too short for the editor to guess its language.
    await code.page.keyboard.insertText('solution=m=>-1');
    await code.command(COMMAND);
    await code.pick('JavaScript');
    await code.pick('Dice');
    await isAbout('Untitled-1 · Check My Solution: Dice');
    for (const [name, answer] of [
      ['first.js', '-12'],
      ['second.js', '-122'],
    ]) {
      await code.editor.click();
      await saveAs(name);
      await isAbout(`${name} · Check My Solution: Dice`);
      await code.page.locator(`.monaco-editor[data-uri$="${name}"]`).click();
      await code.page.keyboard.insertText('2');
      await panel.button('Check Again').click();
      await shown(`It returned ${answer};`);
    }
  });

  it('takes the interpreter that is chosen in the Python extension', async () => {
    const python = findProgram(languageOf('a.py').programs);
    execFileSync(python, ['-m', 'venv', '--without-pip', join(code.folder, 'project/venv')]);
    await check('project/which.py', 'Dice');
    await shown('It returned "venv"');
  });

  it('takes the one chosen in the Python Environments extension first, unless that is turned off', async () => {
    const python = findProgram(languageOf('a.py').programs);
    for (const name of ['venv', 'chosen'])
      execFileSync(python, ['-m', 'venv', '--without-pip', join(code.folder, 'managed', name)]);
    code.write('managed/which.py', readFileSync(join(code.folder, 'project/which.py'), 'utf8'));
    await check('managed/which.py', 'Dice');
    await shown('It returned "chosen"');
    code.write('.vscode/settings.json', '{ "python.useEnvironmentsExtension": false }');
    try {
      await eventually(async () => {
        await code.panel.getByRole('button', { name: 'Check Again' }).click();
        await code.panel.getByText('It returned "venv"').waitFor({ timeout: 5000 });
      });
    } finally {
      code.write('.vscode/settings.json', '{}');
    }
  });

  it('tells a stub from a mistake, with a button to the setting', async () => {
    code.write('stub/a.rb', 'def solution(matrix) = 0\n');
    writeFileSync(join(code.folder, 'stub/ruby'), '#!/bin/sh\necho Install it first.; exit 1\n', {
      mode: 0o755,
    });
    await check('stub/a.rb', 'Dice');
    const notification = code.notifications.filter({ hasText: /only a stub.*Install it first/ });
    await notification.getByRole('button', { name: 'Open Setting' }).click();
    await code.page.locator('.settings-editor [data-key="matrixLens.check.rubyPath"]').waitFor();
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
    await code.page.keyboard.press('Escape');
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
