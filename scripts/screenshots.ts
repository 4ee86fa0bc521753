// Regenerates the icon, and the pictures of the README, the manual and the walkthrough, from the installed package.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PanelPage } from '../test/support/panel';
import { Workbench } from '../test/support/workbench';
import { Film } from './film';
import { makePackage } from './package';

const example = (name) => readFileSync(join('examples', name), 'utf8');
const tour = example('tour.py');
const statement = (name) => new RegExp(`^${name} = \\[[^]*?^\\]\n`, 'm').exec(tour)[0];
const [, STATEMENT, SOLUTION] = example('islands.py').split(/^"""\n+/m);
const files = {
  'puzzles.py': ['dice', 'field'].map(statement).join('\n'),
  'maps.py': ['islands', 'maze'].map(statement).join('\n'),
  'path.py': `${statement('maze')}\n${/^path = .*\n/m.exec(tour)[0].replace('(2, 2), ', '(2, 2),\n        ')}`,
  'paths.js': /^function countPaths[^]*?^\}\n/m.exec(example('watch.js'))[0] + '\ncountPaths(4, 6);\n',
  'sums.py': `def prefix_sums(grid):
    rows, columns = len(grid), len(grid[0])
    sums = [row[:] for row in grid]
    for i in range(rows):
        for j in range(columns):
            if i > 0:
                sums[i][j] += sums[i - 1][j]
            if j > 0:
                sums[i][j] += sums[i][j - 1]
    return sums


prefix_sums([[3, 1, 4, 1],
             [5, 9, 2, 6],
             [5, 3, 5, 8]])
`,
  'islands.py': SOLUTION,
  'page.txt': STATEMENT,
};
const settings = {
  'workbench.activityBar.location': 'hidden',
  'breadcrumbs.enabled': false,
  'editor.occurrencesHighlight': 'off',
  'editor.renderLineHighlight': 'none',
  'editor.fontSize': 15,
  'editor.hover.above': false,
  'editor.wordWrap': 'on',
  'editor.wrappingIndent': 'deepIndent',
  'debug.openDebug': 'neverOpen',
  'debug.internalConsoleOptions': 'neverOpen',
};

async function shoot({ page }, name, size = {}) {
  await sleep(2500);
  const clip = { ...(await page.locator('.part.editor').boundingBox()), ...size };
  // The walkthrough's pictures ship, and as PNG they would be half the package.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 60,
    clip: { ...clip, scale: 1 },
  });
  writeFileSync(join('media', 'screenshots', `${name}.webp`), data, 'base64');
}

async function runAt(code, line, title) {
  await code.goTo(line, 6);
  await code.command(`Matrix Lens: ${title}`);
}

async function shootWatch(code) {
  const { page, panel } = code;
  await code.openFile('paths.js');
  await code.goTo(2, 10);
  await page.keyboard.press('F5');
  await code.pick('Node.js');
  await code.editor.locator('.debug-top-stack-frame-line').waitFor();
  await code.goTo(2, 10);
  await code.command('Matrix Lens: Watch as Grid');
  await panel.locator('#frame').waitFor();
  await code.command('View: Focus First Editor Group');
  await code.goTo(6, 7);
  await page.keyboard.press('F9');
  await sleep(2000);
  for (let stop = 2; stop < 10; stop++) {
    await page.keyboard.press('F5');
    await panel.locator('#frame', { hasText: `Frame ${stop} of` }).waitFor();
  }
  await shoot(code, 'watch');
  await page.keyboard.press('Shift+F5');
  await code.reset();
}

async function shootRecording(code) {
  const panel = new PanelPage(code);
  const usual = code.page.viewportSize();
  await code.page.setViewportSize({ ...usual, height: 800 });
  await code.openFile('sums.py');
  await runAt(code, 2, 'Run My Code');
  await panel.says('summary', 'Ran prefix_sums');
  await panel.picture('sums').focus();
  await panel.press('Control+Home', 'ArrowDown', 'ArrowRight', 'Enter');
  await panel.entry(/Line 9/).click();
  await code.page.mouse.move(0, 0);
  await shoot(code, 'recording');
  await code.page.setViewportSize(usual);
}

/** From a copied statement to the line at fault. The verdict on the way is the picture of a check. */
async function filmJourney(code) {
  const { page } = code;
  const panel = new PanelPage(code);
  const film = new Film(page);
  const take = async (caption, seconds) => {
    await sleep(1500);
    await film.take(caption, seconds);
  };
  await code.openFile('page.txt');
  await page.keyboard.press('Control+A');
  await page.keyboard.press('Control+C');
  await take('1. Copy the problem’s page', 2);
  await code.reset();
  await code.openFile('islands.py');
  await code.editor.click({ button: 'right', position: { x: 700, y: 40 } });
  const check = page.getByRole('menuitem', { name: 'Check My Solution' });
  await check.hover();
  await take('2. Check My Solution', 2);
  await check.click();
  await code.listRows.filter({ hasText: 'clipboard' }).first().waitFor();
  await page.keyboard.press('Enter');
  await panel.button('Check Again').waitFor({ timeout: 120_000 });
  await code.shortcut('clearNotifications');
  await page.mouse.move(0, 0);
  await shoot(code, 'check');
  await panel.button('Replay').hover();
  await take('3. It draws the smallest input that breaks your code', 3.5);
  await panel.button('Replay').click();
  await code.panel.locator('#frame').waitFor();
  await page.mouse.move(0, 0);
  await take('4. Replay marks the line, and where the index left the grid', 5);
  await film.save(join('media', 'screenshots', 'journey.gif'), code.browser);
}

async function drawIcon({ browser }) {
  const page = await browser.newPage({ viewport: { width: 128, height: 128 }, deviceScaleFactor: 2 });
  await page.setContent(`<body style="margin: 0">${readFileSync('media/icon.svg', 'utf8')}`);
  await page.screenshot({ path: 'media/icon.png', omitBackground: true });
}

async function main() {
  process.env.MATRIX_LENS_VSIX = await makePackage(join(process.cwd(), 'screenshots.vsix'));
  const code = await Workbench.open({ files, settings, browser: { viewport: { width: 1120, height: 620 } } });
  const panel = new PanelPage(code);
  try {
    await code.openFile('puzzles.py');
    await code.hoverAt(13, 20);
    await shoot(code, 'hover', { width: 600 });
    await code.page.mouse.move(1000, 500);
    await runAt(code, 2, 'Sum Dice');
    await code.command('Matrix Lens: Preview Matrix');
    await code.panel.locator('#summary', { hasText: '14' }).waitFor();
    await panel.button('Pin').click();
    await code.command('View: Focus First Editor Group');
    await code.hoverAt(13, 13);
    await shoot(code, 'preview');
    await code.page.mouse.move(0, 0);
    await runAt(code, 12, 'Count Mines');
    await shoot(code, 'solve', { width: 560, height: 380 });
    await code.reset();

    await code.openFile('maps.py');
    await runAt(code, 2, 'Find Regions');
    await runAt(code, 9, 'Find Distances');
    await code.command('Matrix Lens: Preview Matrix');
    await code.panel.locator('#summary', { hasText: 'to the goal' }).waitFor();
    await shoot(code, 'maps');
    await code.reset();

    await code.openFile('path.py');
    await runAt(code, 9, 'Overlay on Grid');
    await code.panel.locator('#overlays', { hasText: 'enters a wall' }).waitFor();
    await shoot(code, 'overlay');
    await code.reset();

    await shootWatch(code);

    await shootRecording(code);
    await code.reset();

    await filmJourney(code);
    await drawIcon(code);
  } finally {
    await code.close();
    rmSync(process.env.MATRIX_LENS_VSIX);
  }
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
