import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { Workbench } from '../support/workbench';

const tall = Array.from(
  { length: 400 },
  (_, row) => `[${Array.from({ length: 8 }, (_, column) => (row + column) % 2)}]`,
);
const files = {
  'field.py': 'field = [\n  [1, 0],\n  [0, 0],\n]\nother = 1\n',
  'ragged.py': 'a = [[1, 0, 0, 1],\n     [1, 0, 0, 1],\n     [1, 0, 0],\n     [1, 0, 0, 1]]\n',
  'hostile.json': '[["[x](command:workbench.action.newWindow)", "<b>$(bug)|"], ["<b>$(bug)|", "<b>$(bug)|"]]',
  'tall.json': `[\n${tall.join(',\n')}\n]`,
  'empty.txt': 'nothing here',
  'before.py': 'field = [\n  [1, 1],\n  [0, 0],\n]\nother = 1\n',
};
const SOLVED = ['  [1⟨0⟩, 0⟨1⟩],', '  [0⟨1⟩, 0⟨1⟩],'];

describe('in the editor', () => {
  let code;
  before(async () => (code = await Workbench.shared(files)));
  afterEach(() => code.reset());

  const showsRows = (rows, editor) =>
    eventually(async () => assert.deepEqual((await code.shownLines(editor)).slice(1, 3), rows));
  async function countMines(file, line = 2, column = 4) {
    await code.openFile(file);
    await code.goTo(line, column);
    await code.command('Matrix Lens: Count Mines');
  }

  it('chips are of one width, and stay through a change of tab, a split, an edit and a fold', async () => {
    await countMines('field.py');
    await code.command('View: Toggle Word Wrap');
    await showsRows(SOLVED);
    const widths = await code.editor.evaluate((editor) =>
      [...editor.querySelectorAll('.view-line span > span')]
        .map((span) => getComputedStyle(span, '::after'))
        .filter(({ content }) => /^"\d"$/.test(content))
        .map(({ width }) => width),
    );
    assert.deepEqual([widths.length, new Set(widths).size], [4, 1]);
    await code.openFile('empty.txt');
    await code.openFile('field.py');
    await showsRows(SOLVED);
    await code.command('View: Split Editor Right');
    const second = code.page.locator('.editor-instance .monaco-editor').nth(1);
    await showsRows(SOLVED, second);
    await code.goTo(3, 7);
    await code.page.keyboard.press('Delete');
    await showsRows(['  [1, 0],', '  [0, ],']);
    await code.page.keyboard.type('1');
    for (const editor of [code.editor, second])
      await showsRows(['  [1⟨1⟩, 0⟨2⟩],', '  [0⟨2⟩, 1⟨1⟩],'], editor);
    await code.command('Fold All');
    await eventually(async () =>
      assert.match(
        (await code.shownLines(second)).slice(0, 2).join('\n'),
        /^field = \[.*⟨2 mines · 2×2⟩.*\n\]$/,
      ),
    );
    await code.command('Unfold All');
    await showsRows(['  [1⟨1⟩, 0⟨2⟩],', '  [0⟨2⟩, 1⟨1⟩],'], second);
  });

  it('every visible cell has its chip after scrolling, and the status bar keeps the summary', async () => {
    await countMines('tall.json');
    await code.goTo(300, 2);
    await eventually(async () => {
      const lines = await code.shownLines();
      assert.ok(
        lines.length > 30 && lines.every((line) => /^\[(\d⟨\d⟩,?){8}\],$/.test(line)),
        lines.join('\n'),
      );
    });
    await code.page.locator('.statusbar-item', { hasText: '1600 mines · 400×8' }).waitFor();
  });

  it('bad input gets one message with a button that goes to the cause', async () => {
    await countMines('ragged.py', 1, 8);
    await code.notifications.filter({ hasText: 'Row 2 has 3 cells; the other rows have 4' }).waitFor();
    assert.equal(await code.notifications.count(), 1);
    await code.screenshot('bad-input');
    await code.notifications.getByRole('button', { name: 'Go to Cause' }).click();
    await code.page
      .locator('[id="status.editor.selection"]', { hasText: 'Ln 3, Col 6 (9 selected)' })
      .waitFor();
  });

  it('a person’s text stays text in a list, a summary and a hover', async () => {
    await countMines('hostile.json', 1, 5);
    await code.listRows.filter({ hasText: 'bug' }).waitFor();
    assert.equal(await code.listRows.locator('.codicon-bug, a[href]').count(), 0);
    await code.pick('<b>');
    const hover = await code.hoverAt(1, 6);
    await hover.filter({ hasText: '“<b>$(bug)|” is on' }).waitFor();
    assert.deepEqual(await hover.locator('.markdown-hover a').allTextContents(), ['Show in panel']);
  });

  it('with no matrix at the cursor, the clipboard is offered', async () => {
    await code.openFile('empty.txt');
    await code.page.evaluate(() =>
      navigator.clipboard.writeText('>>> print(a)\n[[ True False]\n [False  True]]\n'),
    );
    await code.command('Matrix Lens: Preview Matrix');
    await code.notifications.getByRole('button', { name: 'Read Clipboard' }).click();
    await code.panel.locator('#summary', { hasText: '2 mines' }).waitFor();
    await code.command('Matrix Lens: Run Solver…');
    await code.notifications.getByRole('button', { name: 'Read Clipboard' }).click();
    await code.listRows.filter({ hasText: '2 mines · 2×2' }).waitFor();
  });

  it('a matrix is compared with the clipboard, and commands act on the focused panel', async () => {
    await code.openFile('field.py');
    await code.goTo(2, 4);
    await code.page.evaluate(() => navigator.clipboard.writeText('[[ True False]\n [False  True]]'));
    await code.command('Matrix Lens: Compare Two Matrices');
    await code.panel.locator('#summary', { hasText: '1 of 4 cells differs' }).click();
    await code.command('Matrix Lens: Preview Matrix');
    await code.command('Matrix Lens: Count Mines');
    await showsRows(SOLVED);
    await code.panel.locator('#summary', { hasText: '1 mine' }).waitFor();
    await code.command('Matrix Lens: Copy Result');
    await eventually(async () => assert.equal(await code.clipboard(), '[[0, 1], [1, 1]]'));
  });

  it('a result shows in the diff editor', async () => {
    await code.openFile('field.py');
    await code.command('File: Compare Active File With...');
    await code.page.locator('.quick-input-box input:visible').fill(`${code.folder}/before.py`);
    await code.pick('before.py');
    const modified = code.page.locator('.monaco-diff-editor .editor.modified .monaco-editor').first();
    await modified
      .locator('.view-line')
      .nth(2)
      .click({ position: { x: 30, y: 8 } });
    await code.command('Matrix Lens: Count Mines');
    await eventually(async () => assert.ok((await code.shownLines(modified)).includes('  [0⟨2⟩, 0⟨2⟩],')));
  });

  /** Cancels a command while it waits for the clipboard, so that its work cannot end before the click. */
  async function cancelReading(text) {
    await code.openFile('empty.txt');
    await code.page.evaluate(() => {
      navigator.clipboard.readText = () => new Promise((resolve) => (globalThis.paste = resolve));
    });
    await code.command('Matrix Lens: Preview Matrix');
    await code.notifications.getByRole('button', { name: 'Read Clipboard' }).click();
    const progress = code.notifications.filter({ hasText: 'Working on the matrix…' });
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await progress.waitFor({ state: 'detached' });
    await code.page.evaluate((pasted) => {
      delete navigator.clipboard.readText;
      globalThis.paste(pasted);
    }, text);
  }

  it('a Cancel is not lost where the work ends without another pause', async () => {
    await cancelReading('[[1, 0], [0, 1]]');
    await countMines('field.py');
    await showsRows(SOLVED);
    assert.equal(await code.page.locator('.tab', { hasText: 'Matrix Lens' }).count(), 0);
  });

  it('millions of cells show progress, and can be cancelled', async () => {
    const huge = `${'0 1 '.repeat(1500)}\n`.repeat(3000);
    await cancelReading(huge);
    code.write('huge.txt', huge);
    await code.openFile('huge.txt');
    await code.command('Matrix Lens: Run Solver…');
    await code.listRows.filter({ hasText: '4500000 mines · 3000×3000' }).waitFor({ timeout: 120_000 });
    assert.equal(await code.page.locator('.statusbar-item', { hasText: 'mines' }).count(), 0);
    assert.equal(await code.page.locator('.tab', { hasText: 'Matrix Lens' }).count(), 0);
  });

  it('the walkthrough shows its pictures', async () => {
    await code.command('Welcome: Open Walkthrough...');
    await code.pick('Get Started with Matrix Lens');
    const picture = code.page.locator('.getting-started-media img');
    await eventually(async () => assert.ok(await picture.evaluate((image) => image.naturalWidth > 300)));
    await code.screenshot('walkthrough');
  });
});
