// The extension in a real VS Code.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { makePackage } from '../scripts/package';
import { chromium, codeServer } from '../scripts/tools';
import { Workbench } from '../test/support/workbench';
import { figuresOf } from './inHost';
import { randomBits } from './inputs';
import { compare, heading, limit, median, skipped } from './table';

async function inHost() {
  const figures = await figuresOf(['bench/host.ts', 'bench/unasked.ts']);
  limit('Activation', figures.activationReads, 0, 'reads');
  limit('20 repeated hovers, 1000×1000', figures.repeatedHoverWork, 0, 'reads or solves');
  compare('First hover outside a matrix, 20 MB', figures.hoverOutside, '`JSON.parse`', figures.parse, {
    faster: 10,
  });
  compare('First hover in a small matrix, 20 MB', figures.hoverInside, '`JSON.parse`', figures.parse, {
    faster: 10,
  });
  limit('Text fetched by those hovers', figures.windowShare, 1, '% of the file');
  limit('Ten keys in a solved 1000×1000', figures.burstReads, 1, 'read');
  limit('Memory for a solved 1000×1000', figures.bytesKept, 12, 'bytes a cell');
  limit('Its arrays once the document closes', figures.bytesLeft, 0.1, 'bytes a cell');
  for (const [kind, { time, kept }] of Object.entries(figures.quietHovers)) {
    compare(`Hover in 10 MB, ${kind}`, time, '`JSON.parse`', figures.parseTen, { faster: 4 });
    limit('Memory kept by eleven such hovers', Math.max(0, kept) / 1e6, 1, 'MB');
  }
  for (const [kind, { 200: few, 500: many }] of Object.entries(figures.formats)) {
    compare(`Format 500 solved matrices, ${kind}`, many.active, '200', few.active, { within: 3.5 });
    limit('Its longest slice', many.longest, 50, 'ms');
  }
}

/** From Enter in the palette until a frame with chips has been painted. */
async function timeToPaint({ page }, runCommand) {
  await page.evaluate(() => {
    globalThis.timed = new Promise((resolve) => {
      const watch = (start) => {
        const span = [...document.querySelectorAll('.view-line span[class*="ced-"]')].find((each) =>
          /^"\d"$/.test(getComputedStyle(each, '::after').content),
        );
        if (span) setTimeout(() => resolve(performance.now() - start));
        else requestAnimationFrame(() => watch(start));
      };
      const listen = ({ key }) => {
        if (key !== 'Enter') return;
        removeEventListener('keydown', listen, true);
        watch(performance.now());
      };
      addEventListener('keydown', listen, true);
    });
  });
  await runCommand();
  return page.evaluate(() => globalThis.timed);
}

/** The time to draw each frame of a pan, with the canvas made to finish its work. */
function panFrames({ panel }) {
  return panel
    .getByRole('application')
    .first()
    .evaluate(async (canvas) => {
      const samples = [];
      const request = globalThis.requestAnimationFrame;
      globalThis.requestAnimationFrame = (draw) =>
        request((now) => {
          const start = performance.now();
          draw(now);
          canvas.getContext('2d').getImageData(0, 0, 1, 1);
          samples.push(performance.now() - start);
        });
      for (let frame = 0; frame < 60; frame++) {
        const delta = frame % 20 < 10 ? 7 : -7;
        canvas.dispatchEvent(
          new WheelEvent('wheel', { deltaX: delta, deltaY: delta, bubbles: true, cancelable: true }),
        );
        await new Promise((resume) => request(resume));
      }
      globalThis.requestAnimationFrame = request;
      return samples;
    });
}

async function onScreen() {
  const sides = [100, 1000];
  const text = (side) =>
    `[\n${randomBits(side, 0.2)
      .map((row) => `[${row}]`)
      .join(',\n')}\n]`;
  const code = await Workbench.open({
    files: Object.fromEntries(sides.map((side) => [`${side}.txt`, text(side)])),
  });
  const [paint, far, near] = [[], [], []];
  try {
    for (const side of sides) {
      await code.openFile(`${side}.txt`);
      await code.goTo(2, 2);
      const samples = [];
      for (let round = 0; round < 8; round++) {
        await sleep(500);
        samples.push(await timeToPaint(code, () => code.command('Matrix Lens: Count Mines')));
        await code.command('Matrix Lens: Clear Results');
        await code.page.locator('.view-line span[class*="ced-"]').first().waitFor({ state: 'detached' });
      }
      paint.push(median(samples.slice(1)));

      await code.command('Matrix Lens: Preview Matrix');
      await code.panel.getByText('Minesweeper', { exact: true }).click();
      await code.panel.locator('#summary', { hasText: 'mines' }).waitFor();
      await code.panel.getByRole('application').first().press('+');
      far.push(median(await panFrames(code)));
      while (parseFloat(await code.panel.locator('#zoom').textContent()) < 90) {
        await code.page.keyboard.press('+');
        await sleep(100);
      }
      near.push(median(await panFrames(code)));
      await code.reset();
    }
  } finally {
    await code.close();
  }
  for (const [work, [small, large]] of Object.entries({
    'Command to painted chips': paint,
    'A frame of panning, far out': far,
    'A frame of panning, close up': near,
  })) {
    compare(`${work}, 1000×1000`, large, '100×100', small, { within: 2 });
  }
}

export async function benchEditor() {
  const canRun = codeServer() && chromium();
  // Packaging leaves the shipped bundles in `dist`, where the host runs them too.
  if (canRun) process.env.MATRIX_LENS_VSIX = await makePackage(`${process.cwd()}/out/bench.vsix`);
  heading('In VS Code');
  if (!canRun) return skipped('All rows', 'no code-server or Chromium');
  await inHost();
  await onScreen();
  rmSync(process.env.MATRIX_LENS_VSIX);
}
