// The panel's page in a real VS Code, on the largest grids.
import { rmSync } from 'node:fs';
import { makePackage } from '../scripts/package';
import { chromium, codeServer } from '../scripts/tools';
import { gridOf } from '../src/core/grid';
import { shownCaseOf } from '../src/editor/panel/case';
import { packGrid } from '../src/packing';
import { PanelPage } from '../test/support/panel';
import { Workbench } from '../test/support/workbench';
import { randomBits } from './inputs';
import { compare, heading, limit, median, skipped } from './table';

const SLICE_MS = 50;
const SEEK_MS = 50;
/** The host pauses after the first step that ends 40 ms into a slice. */
const HOST_STEP_MS = SLICE_MS - 40;
const PATIENCE = { timeout: 180_000 };

const written = (rows) => `[\n${rows.map((row) => `[${row}]`).join(',\n')}\n]`;
const distinct = (side) =>
  Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, column) => row * side + column));

/** The two differ in their last cell alone, so that no search ends early. */
function pairOf(rows) {
  const actual = rows.with(-1, rows.at(-1).with(-1, 2));
  return `expected = ${written(rows)}\nactual = ${written(actual)}\n`;
}

/** Times every message, timer and frame of the page from now on, with its canvases made to finish their work. */
function timeSlices() {
  globalThis.slices = [];
  let start;
  const begin = () => (start = performance.now());
  const end = () => globalThis.slices.push(performance.now() - start);
  addEventListener('message', begin, true);
  addEventListener('message', end);
  for (const name of ['setTimeout', 'requestAnimationFrame']) {
    const schedule = globalThis[name];
    globalThis[name] = (work, ...rest) =>
      schedule(
        (now) => {
          begin();
          work(now);
          if (name !== 'setTimeout')
            for (const canvas of document.querySelectorAll('.pane canvas'))
              canvas.getContext('2d').getImageData(0, 0, 1, 1);
          end();
        },
        ...rest,
      );
  }
}

/** The page's slices of work, from a command until its picture is whole. */
async function slicesOf(panel, file, command, summary) {
  const { code } = panel;
  await panel.open('small.txt', '2×4 matrix');
  // Pinned, the panel leaves the large file to the command.
  await panel.button('Pin').click();
  await panel.pressed('Pin');
  await code.command('View: Focus First Editor Group');
  await code.openFile(file);
  await code.goTo(2, 2);
  const body = code.panel.locator('body');
  await body.evaluate(timeSlices);
  await code.command(`Matrix Lens: ${command}`);
  await code.panel.locator('#summary', { hasText: summary }).waitFor(PATIENCE);
  await body.evaluate(() => new Promise(requestAnimationFrame));
  await code.panel.locator('[aria-busy="false"]').waitFor(PATIENCE);
  const slices = await body.evaluate(() => globalThis.slices);
  await code.reset();
  return { longest: Math.max(...slices), total: slices.reduce((sum, slice) => sum + slice) };
}

async function panClipboard(panel, side) {
  const { code } = panel;
  await code.openFile('prose.txt');
  await panel.previewClipboard(written(randomBits(side)));
  await code.panel.locator('#summary', { hasText: `${side}×${side}` }).waitFor(PATIENCE);
  await panel.picture('Clipboard').press('+');
  let moves;
  const stored = await panel.largestStateDuring(async () => {
    moves = await panel.picture('Clipboard').evaluate(async (canvas) => {
      const times = [];
      for (let move = 0; move < 30; move++) {
        const start = performance.now();
        canvas.dispatchEvent(new WheelEvent('wheel', { deltaX: move % 2 ? 7 : -7, cancelable: true }));
        times.push(performance.now() - start);
        await new Promise(requestAnimationFrame);
      }
      return times;
    });
  });
  await code.reset();
  return { stored, move: median(moves) };
}

const traceOf = (count) =>
  Array.from({ length: count }, (_, step) => {
    const rows = randomBits(100).map((row) => row.join(' '));
    return `step ${step}\n${rows.join('\n')}\n`;
  }).join('');

/** The time from a press of Next or Previous until the frame is on the page. */
async function stepTime(panel, count) {
  const { code } = panel;
  await code.openFile(`frames-${count}.txt`);
  await code.goTo(2, 1);
  await code.command('Matrix Lens: Preview Matrix');
  const position = code.panel.locator('#frame', { hasText: `Frame 1 of ${count}` });
  await position.waitFor(PATIENCE);
  await panel.button('Next frame').focus();
  const times = await position.evaluate(async (label) => {
    const each = [];
    for (let step = 0; step < 30; step++) {
      const start = performance.now();
      await new Promise((shown) => {
        const observer = new MutationObserver(() => shown(observer.disconnect()));
        observer.observe(label, { childList: true });
        document.querySelector(`[aria-label="${step % 2 ? 'Previous' : 'Next'} frame"]`).click();
      });
      each.push(performance.now() - start);
    }
    return each;
  });
  await code.reset();
  return median(times);
}

/** A million writes to a 300×300 grid. With a large modulus, hardly two cells are alike. */
const sweepsOf = (modulus) => `const seed = [[1, 2], [3, 4]];
function sweep(seed) {
  const dp = Array.from({ length: 300 }, () => new Array(300).fill(0));
  for (let turn = 0; turn < 1_000_000; turn++) {
    const i = Math.floor(turn / 300) % 300, j = turn % 300;
    dp[i][j] = (turn * 7) % ${modulus};
  }
  return dp[299][299];
}
`;

/** The times from a move of the slider until its step has been painted, in order. */
async function seekTimes(panel, file) {
  const { code } = panel;
  await code.openFile(file);
  await code.goTo(1, 16);
  await code.command('Matrix Lens: Run My Code');
  const position = code.panel.locator('#frame', { hasText: /of 1000\d{3}$/ });
  await position.waitFor(PATIENCE);
  const times = await position.evaluate(async (label) => {
    const slider = document.querySelector('input[type="range"]');
    const picture = document.querySelector('.picture');
    const each = [];
    for (let seek = 0; seek < 45; seek++) {
      const step = 10 + ((seek * 618_034) % 999_000);
      const start = performance.now();
      await new Promise((drawn) => {
        const observer = new MutationObserver(() => {
          if (label.textContent.includes(` ${step} `) && picture.ariaBusy === 'false')
            drawn(observer.disconnect());
        });
        observer.observe(picture, { attributeFilter: ['aria-busy'] });
        slider.valueAsNumber = step;
        slider.dispatchEvent(new Event('input'));
      });
      each.push(performance.now() - start);
      await new Promise((rested) => setTimeout(rested, 30));
    }
    // The first few compile the code.
    return each.slice(5);
  });
  await code.reset();
  return times.sort((a, b) => a - b);
}

function longestStep(steps) {
  for (let longest = 0; ;) {
    const start = performance.now();
    const { done } = steps.next();
    longest = Math.max(longest, performance.now() - start);
    if (done) return longest;
  }
}

async function onScreen() {
  const files = {
    'small.txt': '[[1, 2, 3, 4], [5, 6, 7, 8]]',
    'prose.txt': 'No matrix is here.',
    '1000.txt': pairOf(randomBits(1000)),
    '3000.txt': pairOf(randomBits(3000)),
    'frames-2.txt': traceOf(2),
    'frames-1000.txt': traceOf(1000),
    'sweeps.js': sweepsOf(997),
    'sweeps-distinct.js': sweepsOf(1_000_003),
    'distinct.txt': written(distinct(1400)),
    'distinct-pair.txt': pairOf(distinct(1000)),
  };
  const panel = new PanelPage(await Workbench.open({ files }));
  const comparing = (file) => slicesOf(panel, file, 'Compare Two Matrices', 'cells differs');
  try {
    const [small, large] = [await comparing('1000.txt'), await comparing('3000.txt')];
    limit('Longest slice of the page, comparing 3000×3000', large.longest, SLICE_MS, 'ms');
    compare('All the page’s work, comparing 3000×3000', large.total, '1000×1000', small.total, {
      within: 12,
    });
    const pair = await comparing('distinct-pair.txt');
    limit('Longest slice, comparing a million distinct numbers', pair.longest, SLICE_MS, 'ms');
    const shown = await slicesOf(panel, 'distinct.txt', 'Preview Matrix', '1400×1400');
    limit('Longest slice, showing 1.96 million distinct numbers', shown.longest, SLICE_MS, 'ms');
    const { stored, move } = await panClipboard(panel, 1000);
    limit('State stored by a pan of a 1000×1000 from the clipboard', stored, 2000, 'characters');
    limit('Handling one move of that pan', move, 2, 'ms');
    const [few, many] = [await stepTime(panel, 2), await stepTime(panel, 1000)];
    compare('A step among 1000 frames of 100×100', many, 'among two', few, { within: 1.5 });
    for (const [file, values] of [
      ['sweeps.js', '1000 values'],
      ['sweeps-distinct.js', '90,000 values'],
    ]) {
      const times = await seekTimes(panel, file);
      limit(`A seek among a million writes to 300×300, with ${values}`, median(times), SEEK_MS, 'ms');
      limit(
        'The slowest but one in ten of those seeks',
        times[Math.floor(times.length * 0.9)],
        SEEK_MS,
        'ms',
      );
    }
  } finally {
    await panel.code.close();
  }
}

export async function benchPanel() {
  const canRun = codeServer() && chromium();
  if (canRun) process.env.MATRIX_LENS_VSIX = await makePackage(`${process.cwd()}/out/bench.vsix`);
  heading('The panel');
  const grid = gridOf(distinct(1000));
  const step = median(Array.from({ length: 5 }, () => longestStep(packGrid(grid))));
  limit('Longest step of the host, saving a million distinct numbers', step, HOST_STEP_MS, 'ms');
  const failure = { parts: [{ name: 'grid', value: distinct(1000), marks: [] }] };
  const drawing = median(Array.from({ length: 5 }, () => longestStep(shownCaseOf(failure))));
  limit('Longest step of the host, on a failing input of as many', drawing, SLICE_MS, 'ms');
  if (!canRun) return skipped('The other rows', 'no code-server or Chromium');
  await onScreen();
  rmSync(process.env.MATRIX_LENS_VSIX);
}
