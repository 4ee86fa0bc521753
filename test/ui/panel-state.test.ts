import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { PANEL_FILES, PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

const OPENS = 'Opens: key turned 90° clockwise at row 1, column 1';
const MOVED = /No fit: key turned 180° clockwise at row 1, column 0$/;
const LOST = /could not be found again\. Put the cursor in a matrix/;

let code, panel;

const showPanel = () => code.page.locator('.tab .label-name', { hasText: 'Matrix Lens' }).click();

async function hidePanel() {
  await showPanel();
  await code.openFile('board.py');
  await code.page.locator('iframe.webview').waitFor({ state: 'detached' });
}

describe('the panel’s saved state, on a high-density screen', () => {
  before(async () => {
    const browser = { deviceScaleFactor: 2, viewport: { width: 1000, height: 700 } };
    panel = new PanelPage((code = await Workbench.open({ files: PANEL_FILES, browser })));
  });
  after(() => code?.close());

  it('keeps the zoom and the key through a hidden tab and a window reload', async () => {
    await panel.open('lock.py', OPENS);
    const canvas = panel.picture('Key on the lock');
    await canvas.focus();
    await panel.press('ArrowLeft', 'r', '+');
    await panel.says('progress', MOVED);
    await eventually(async () =>
      assert.equal(await canvas.evaluate((each) => each.width / each.clientWidth), 2),
    );
    const zoom = await code.panel.locator('#zoom').textContent();
    await panel.button('Pin').click();

    await hidePanel();
    await showPanel();
    await panel.says('progress', MOVED);
    await panel.says('zoom', zoom);

    await code.reload();
    await panel.says('progress', MOVED);
    await panel.says('zoom', zoom);
    assert.equal(await panel.button('Pin').getAttribute('aria-pressed'), 'true');
  });
});

describe('the panel’s saved state', () => {
  before(async () => (panel = new PanelPage((code = await Workbench.shared(PANEL_FILES)))));
  afterEach(() => code.reset());

  it('keeps the mode, and starts the view afresh where it is damaged', async () => {
    await panel.open('dice.json', '5 + 0 = 5');
    await panel.showAs('Minesweeper');
    await panel.says('summary', '9 mines');
    const fitted = await code.panel.locator('#zoom').textContent();
    await panel.storeInstead({
      view: { zooms: { grid0: { scale: -1, row: 'top' } }, focus: { pane: 'grid0', row: 99, column: 0 } },
    });
    await code.reload();
    await panel.says('summary', '9 mines');
    await panel.says('zoom', fitted);
  });

  it('is empty, and says what to do, where the matrix is saved in a form it does not know', async () => {
    await panel.open('dice.json', '5 + 0 = 5');
    await panel.storeInstead({ version: 99 });
    await code.reload();
    await panel.says('empty', LOST);
    await code.screenshot('panel-empty');
    await code.command('View: Focus First Editor Group');
    await code.goTo(2, 5);
    await panel.says('summary', '5 + 0 = 5');
  });

  it('is empty where the matrix changed while the panel was hidden and the window closed', async () => {
    await panel.open('dice.json', '5 + 0 = 5');
    await hidePanel();
    code.write('dice.json', '[[7, 8], [9, 10]]\n');
    await code.reload();
    await showPanel();
    await panel.says('empty', LOST);
  });
});
