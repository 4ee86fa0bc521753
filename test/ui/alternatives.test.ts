import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const files = {
  'sized.txt': '2 2\n1 0\n0 0\n',
  'square.json': '[[1, 2], [3, 4]]\n',
  'blank.txt': 'Nothing is here.\n',
  'words.py': 'words = ["cat", "dog"]\n',
  'story.md': 'Before:\n\n*..\n...\n\nAfter:\n\n*.*\n..*\n\nThat is all.\n',
};

describe('text that can be read in two ways', () => {
  let code;
  before(async () => (code = await Workbench.shared(files)));
  afterEach(() => code.reset());

  const statusSays = (hasText) => code.page.locator('.statusbar-item', { hasText }).waitFor();
  const press = (name) => code.notifications.getByRole('button', { name }).click();
  async function runAt(file, line, column, title) {
    await code.openFile(file);
    await code.goTo(line, column);
    await code.command(`Matrix Lens: ${title}`);
  }

  it('says that it took a size line, and offers to take it as a row', async () => {
    await runAt('sized.txt', 2, 1, 'Copy Matrix As…');
    await code.page.getByPlaceholder('Copy the 2×2 matrix as…').waitFor();
    await code.page.keyboard.press('Escape');
    await code.screenshot('size-line');
    await press('Read It as a Row');
    await code.page.getByPlaceholder('Copy the 3×2 matrix as…').waitFor();
    await code.page.keyboard.press('Escape');
  });

  it('does the same for the clipboard, and says so in a comparison', async () => {
    const panel = new PanelPage(code);
    await code.openFile('blank.txt');
    await panel.previewClipboard(files['sized.txt']);
    await panel.says('remarks', 'first line read as a size header');
    await press('Read It as a Row');
    await panel.says('summary', '3×2 matrix');
    await code.command('View: Focus First Editor Group');
    await runAt('sized.txt', 2, 1, 'Compare Two Matrices');
    await panel.says('remarks', /first line read as a size header/);
  });

  it('takes the reading of the clipboard that has the size of the other matrix', async () => {
    await code.openFile('square.json');
    for (const [copied, summary] of [
      ['1 2\n3 5', '1 of 4 cells differs'],
      ['1 2\n0 1', '2 of 4 cells differ'],
    ]) {
      await code.page.evaluate((text) => navigator.clipboard.writeText(text), copied);
      await runAt('square.json', 1, 3, 'Compare Two Matrices');
      await new PanelPage(code).says('summary', summary);
      await code.command('View: Focus First Editor Group');
    }
    await code.page.evaluate(() => navigator.clipboard.writeText(''));
  });

  it('offers to read a list of words as characters', async () => {
    await runAt('words.py', 1, 12, 'Copy Matrix As…');
    await code.notifications.filter({ hasText: 'Line 1 begins a list of words, not a grid.' }).waitFor();
    await code.screenshot('list-of-words');
    await press('Read as Characters');
    await code.page.getByPlaceholder('Copy the 2×3 matrix as…').waitFor();
    await code.page.keyboard.press('Escape');
  });

  it('solves the block at the cursor, says which it is, and follows it as it grows', async () => {
    await runAt('story.md', 9, 4, 'Count Mines');
    await statusSays(/3 mines · 2×3 · block 2 of 2/);
    await code.screenshot('block-of-two');
    await code.page.keyboard.insertText('\n*..');
    await statusSays(/4 mines · 3×3 · block 2 of 2/);
  });
});
