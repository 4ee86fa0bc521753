import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const TRACE = 'turn 1\n3 0 0\n0 0 1\nturn 2\n3 3 0\n3 0 1\nturn 3\n3 3 3\n3 3 7\n';
const FILES = {
  'life.py': 'life = [\n    [[0, 1], [0, 0]],\n    [[1, 1], [0, 0]],\n    [[1, 0], [1, 1]],\n]\n',
  'shapes.md':
    '[[1], [2, 3], [4, 5, 6]]\n\nFares\n\n| | Seoul | Busan |\n|---|---|---|\n| bus | 1 | 2 |\n| train | 3 | 4 |\n',
  'trace.log': TRACE,
  'levels.txt':
    'Level 1\n  ####\n###  #\n# @$.#\n######\nLevel 2\n1 0 ... 1\n0 1 ... 0\nLevel 3\n ###\n##.#\n#@$#\n####\n',
  'no-matrix.txt': 'Nothing is here.\n',
};

describe('frames, ragged rows and labels in the panel', () => {
  let code, panel;
  before(async () => (panel = new PanelPage((code = await Workbench.shared(FILES)))));
  afterEach(() => code.reset());

  it('steps through a 3D array with the cursor, a tab and an edit', async () => {
    await code.openFile('life.py');
    await code.command('Matrix Lens: Preview Matrix');
    await panel.says('frame', 'Frame 1 of 3');
    await panel.showAs('Minesweeper');
    await panel.says('summary', '1 mine');
    await panel.button('Next frame').click();
    await panel.says('changes', '1 cell changed');
    await panel.says('summary', '2 mines');
    await code.command('View: Focus First Editor Group');
    await code.page.locator('[id="status.editor.selection"]', { hasText: 'Ln 3,' }).waitFor();
    await code.goTo(4, 7);
    await panel.says('frame', 'Frame 3 of 3');
    await panel.says('cell', /^Row 0, column 0: 1/);
    await panel.says('changes', '3 cells changed');
    await code.screenshot('panel-frames');
    await panel.press('End');
    await code.page.keyboard.insertText(' [[0, 0], [0, 0]],');
    await panel.says('frame', /of 4$/);
  });

  it('draws a level as it looks, and says which block is no frame, and why a wall stays', async () => {
    await code.openFile('levels.txt');
    await code.goTo(3, 1);
    await code.command('Matrix Lens: Preview Matrix');
    await panel.says('frame', 'Frame 1 of 2');
    await panel.says('skipped', 'The block on line 7 cannot be a frame, and is left out.');
    await code.panel.locator('canvas').first().focus();
    await panel.press('ArrowRight', ' ');
    await code.page.locator('.statusbar-item', { hasText: 'Only the cells of an on/off grid' }).waitFor();
    await code.screenshot('panel-level');
  });

  it('plays a trace from the clipboard, and keeps its frame through a reload', async () => {
    await code.openFile('no-matrix.txt');
    await panel.previewClipboard(TRACE);
    await panel.says('changes', 'turn 1 · First frame');
    await panel.button('Play').click();
    await panel.says('changes', 'turn 3 · 3 cells changed');
    await panel.picture('Clipboard').focus();
    await panel.press(',', 'ArrowDown', 'ArrowRight');
    await panel.says('cell', 'Row 0, column 1: 3 · Was 0');
    await code.setTheme('light');
    await code.screenshot('panel-frames-light');
    await code.setTheme('dark');
    await code.reload();
    await panel.says('changes', 'turn 2 · 2 cells changed');
  });

  it('follows the cursor through a printed trace, also after a reload', async () => {
    await code.openFile('trace.log');
    await code.goTo(5, 1);
    await code.command('Matrix Lens: Preview Matrix');
    await panel.says('changes', 'turn 2 · 2 cells changed');
    await code.reload();
    await panel.says('frame', 'Frame 2 of 3');
    await code.goTo(7, 1);
    await panel.says('changes', 'turn 3 · 3 cells changed');
  });

  it('keeps the focus off absent cells, and names a cell by its labels', async () => {
    await code.openFile('shapes.md');
    await code.goTo(1, 3);
    await code.command('Matrix Lens: Preview Matrix');
    await panel.says('summary', '3 rows of lengths 1, 2, 3');
    await panel.picture('line 1').focus();
    await panel.press('Control+End', 'ArrowUp');
    await panel.says('cell', 'Row 1, column 1: 3');
    await code.screenshot('panel-ragged');
    await code.command('View: Focus First Editor Group');
    await code.goTo(8, 11);
    await code.command('Matrix Lens: Preview Matrix');
    await panel.says('cell', 'Row train, column Seoul: 3');
    await code.screenshot('panel-labels');
  });
});
