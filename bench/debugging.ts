// Watched grids in a real VS Code, under debugpy and js-debug.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { adapters, installAdapters } from '../scripts/adapters';
import { makePackage } from '../scripts/package';
import { chromium, codeServer } from '../scripts/tools';
import { PanelPage } from '../test/support/panel';
import { Workbench } from '../test/support/workbench';
import { figuresOf } from './inHost';
import { compare, heading, limit, median, skipped } from './table';

const STEPS = 15;
const steps = Array.from({ length: 2 * STEPS + 1 }, (_, step) => `dp[${step % 30}][1] = ${step}`).join('\n');
const LANGUAGES = {
  debugpy: {
    language: 'Python',
    file: 'steps.py',
    text: `def table(n): return [[r * c % 997 for c in range(n)] for r in range(n)]
def main():
  dp, large = table(30), table(1000)
  breakpoint()
${steps.replace(/^/gm, '  ')}
main()
`,
  },
  node: {
    language: 'JavaScript',
    file: 'steps.js',
    text: `const table = (length) => Array.from({ length }, (_, r) => Array.from({ length }, (_, c) => r * c % 997));
const dp = table(30), large = table(1000);
debugger;
${steps}
`,
  },
};

/** Notes when the text of an element has next changed and a frame has been painted. */
function notePaint(element) {
  globalThis.painted = new Promise((resolve) => {
    const before = element.textContent;
    const observer = new MutationObserver(() => {
      if (element.textContent === before) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(element, { childList: true, subtree: true, characterData: true });
  });
}

/** The median time from F10 until an element shows the next stop. */
async function stepTime({ page }, element) {
  const samples = [];
  for (let step = 0; step < STEPS; step++) {
    await sleep(600);
    await element.evaluate(notePaint);
    await page.evaluate(() =>
      addEventListener('keydown', () => (globalThis.pressed = Date.now()), { capture: true, once: true }),
    );
    await page.keyboard.press('F10');
    const painted = await element.evaluate(() => globalThis.painted);
    samples.push(painted - (await page.evaluate(() => globalThis.pressed)));
  }
  return median(samples);
}

async function onScreen(panel, type) {
  const { code } = panel;
  const { language, file } = LANGUAGES[type];
  await code.openFile(file);
  await code.quickOpen(`debug ${language}`, language);
  await code.editor.locator('.debug-top-stack-frame-line').waitFor({ timeout: 90_000 });
  await sleep(3000);
  const alone = await stepTime(code, code.page.locator('[id="status.editor.selection"]'));
  await panel.press('End');
  await code.command('Matrix Lens: Watch as Grid');
  await code.pick('30×30');
  await panel.picture('dp').waitFor();
  await code.command('View: Focus First Editor Group');
  const watched = await stepTime(code, code.panel.locator('#frame'));
  compare(`From a stop to a painted 30×30, ${language}`, watched - alone, 'the step alone', alone, {
    within: 2,
  });

  await panel.button('Watch another grid').click();
  await code.listRows.filter({ hasText: 'large' }).waitFor();
  const start = performance.now();
  await code.pick('large');
  await code.panel.getByText(/^Reading large… \d+%$/).waitFor();
  await panel.picture('large').waitFor({ timeout: 120_000 });
  limit(`1000×1000, with progress, ${language}`, (performance.now() - start) / 1000, 10, 's');
  await panel.press('Shift+F5');
  await panel.says('broken', 'The debug session has ended.');
  await code.reset();
}

export async function benchDebugging() {
  const canRun = codeServer() && chromium() && adapters();
  if (canRun) process.env.MATRIX_LENS_VSIX = await makePackage(`${process.cwd()}/out/bench.vsix`);
  heading('In a paused program');
  if (!canRun) return skipped('All rows', 'no code-server, Chromium or debug adapters');
  const { tables } = await figuresOf(['bench/fetching.ts'], true);
  for (const [type, { ours, byRow }] of Object.entries(tables))
    compare(`Fetch 150×150, ${LANGUAGES[type].language}`, ours, 'a row at a time', byRow, { faster: 30 });

  const configurations = Object.entries(LANGUAGES).map(([type, { language, file }]) => ({
    type,
    name: language,
    request: 'launch',
    program: `\${workspaceFolder}/${file}`,
    console: 'internalConsole',
  }));
  const files = {
    ...Object.fromEntries(Object.values(LANGUAGES).map(({ file, text }) => [file, text])),
    '.vscode/launch.json': JSON.stringify({ configurations }),
  };
  const panel = new PanelPage(await Workbench.open({ files, prepare: installAdapters }));
  try {
    for (const type of Object.keys(LANGUAGES)) await onScreen(panel, type);
  } finally {
    await panel.code.close();
    rmSync(process.env.MATRIX_LENS_VSIX);
  }
}
