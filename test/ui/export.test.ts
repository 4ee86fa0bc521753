import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { PanelPage } from '../support/panel';
import { Workbench } from '../support/workbench';

/** Boards of one size, which fill up a cell at a time, again and again. */
const filling = (count, rows, columns) =>
  Array.from({ length: count }, (_, turn) => {
    const row = (r) =>
      Array.from({ length: columns }, (_, c) => Number(r * columns + c <= turn % (rows * columns))).join(' ');
    return [`turn ${turn + 1}`, ...Array.from({ length: rows }, (_, r) => row(r))].join('\n');
  }).join('\n');

const FILES = {
  'few.log': `${filling(4, 3, 4)}\nturn 5\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 0\n`,
  'many.log': `${filling(150, 3, 4)}\n`,
  'walk.py': [
    'moves = [[0, -1], [-1, 0], [0, -1], [1, 0]]',
    'def walk(moves):',
    '    trail, r, c = {(0, 0): 0}, 0, 0',
    '    for turn, (down, across) in enumerate(moves):',
    '        r, c = r + down, c + across',
    '        trail[r, c] = turn + 1',
    '    del trail[0, -1]',
    '    return len(trail)',
    '',
  ].join('\n'),
  'boards.js': [
    "const tiles = new Map([['0,0', 1], ['0,3', 2], ['2,1', 3], ['2,3', 4]]), flat = [1, 2, 3, 4, 5, 6], todo = [[0, 0], [1, -2]];",
    "debugger; tiles.set('-1,-2', 5); tiles.delete('2,1'); flat[4] = 0;",
    'debugger;',
    '',
  ].join('\n'),
};

describe('saving steps', () => {
  let code, panel;
  before(async () => (panel = new PanelPage((code = await Workbench.shared(FILES)))));
  afterEach(() => code.reset());

  async function openAt(file, line, position) {
    await code.openFile(file);
    await code.goTo(line, 1);
    await code.command('Matrix Lens: Preview Matrix');
    await panel.says('frame', position);
  }

  async function chooseInMenu(name) {
    await panel.button('Save as…').click();
    await panel.button(name).click();
  }

  /** From now on, notes the heading and the caption of each sheet that is painted. */
  const watchSheets = () =>
    code.panel.locator('body').evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      globalThis.headings = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        if (!this.canvas.isConnected && /^Step |^turn .*·|^trail\[/.test(text))
          globalThis.headings.push(text);
        fillText.call(this, text, x, y);
      };
    });
  const headings = () => code.panel.locator('body').evaluate(() => globalThis.headings);

  /** By the browser's own decoder. `blue` counts the pixels of cells that are on, in each of so many parts across. */
  function decode(name, bytes, parts = 1) {
    mkdirSync('out/screenshots', { recursive: true });
    writeFileSync(`out/screenshots/${name}`, bytes);
    return code.page.evaluate(
      async ([base64, type, across]) => {
        const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        const decoder = new ImageDecoder({ data, type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
        const frames = [];
        for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          const { displayWidth: width, displayHeight: height, duration } = image;
          const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
          context.drawImage(image, 0, 0);
          image.close();
          const { data: pixels } = context.getImageData(0, 0, width, height);
          const blue = Array(across).fill(0);
          for (let at = 0; at < width * height; at++)
            if (pixels[4 * at + 2] > pixels[4 * at] + 40) blue[Math.floor(((at % width) * across) / width)]++;
          frames.push({ width, height, stay: duration / 1000, corner: pixels.slice(0, 4).join(), blue });
        }
        return { frames, loops: repetitionCount === Infinity };
      },
      [bytes.toString('base64'), `image/${name.slice(-3)}`, parts],
    );
  }

  const isRising = (numbers) => numbers.every((number, at) => at === 0 || number > numbers[at - 1]);

  it('makes a GIF of every step of a few, and goes back to the step that was shown', async () => {
    await openAt('few.log', 6, /\b2 of 5$/);
    await watchSheets();
    await chooseInMenu('Save as GIF');
    const { frames, loops } = await decode('few.gif', await panel.acceptSave('matrix.gif'));
    assert.ok(loops);
    assert.deepEqual(
      frames.map(({ stay }) => stay),
      [800, 800, 800, 800, 2500],
    );
    assert.deepEqual(new Set(frames.map(({ corner }) => corner)), new Set(['31,31,31,255']));
    assert.ok(isRising(frames.map(({ blue }) => blue[0])));
    assert.deepEqual((await headings()).slice(2, 4), ['Step 2 of 5', 'turn 2 · 1 cell changed']);
    await panel.says('frame', /\b2 of 5$/);
  });

  it('makes a strip of the steps that are chosen, and says what is wrong with a choice', async () => {
    await openAt('few.log', 6, /\b2 of 5$/);
    await watchSheets();
    await panel.button('Save as…').click();
    const input = code.panel.getByLabel('Steps for a strip');
    assert.equal(await input.inputValue(), '1-5');
    await input.fill('');
    await input.pressSequentially('1, 6');
    await panel.button('Save as Strip').click();
    await panel.says('strip-fault', 'There is no step 6. They go from 1 to 5.');
    await code.screenshot('panel-save-menu');
    assert.deepEqual(await panel.seriousFindings(), []);
    await input.fill('1, 3-4');
    await input.press('Enter');
    const { frames } = await decode('few-strip.png', await panel.acceptSave('matrix-steps.png'), 3);
    assert.ok(isRising(frames[0].blue) && frames[0].width > 2 * frames[0].height);
    assert.deepEqual(
      (await headings()).filter((text) => text.startsWith('Step')),
      ['Step 1 of 5', 'Step 3 of 5', 'Step 4 of 5'],
    );
    await panel.says('frame', /\b2 of 5$/);
  });

  it('can be cancelled, takes steps evenly from many, and wraps a long strip', async () => {
    await openAt('many.log', 10, /\b3 of 150$/);
    await panel.button('Save as…').click();
    // In one turn of the page, so that the GIF cannot be finished first.
    await panel.button('Save as GIF').evaluate((button) => {
      button.click();
      document.querySelector('dialog button').click();
    });
    await code.panel.locator('#saving').waitFor({ state: 'detached' });
    await panel.says('frame', /\b3 of 150$/);
    await watchSheets();
    await panel.button('Save as…').click();
    await code.panel.getByLabel('Steps for a strip').fill('1-8');
    await panel.button('Save as Strip').click();
    const [strip] = (await decode('many-strip.png', await panel.acceptSave('matrix-steps.png'))).frames;
    assert.ok(strip.width <= 4000 && strip.height > strip.width / 3);
    assert.equal((await headings()).length, 16);
    await chooseInMenu('Save as GIF');
    const bytes = await panel.acceptSave('matrix.gif');
    const { frames } = await decode('many.gif', bytes);
    assert.equal(frames.length, 120);
    assert.ok(isRising(frames.slice(1, 9).map(({ blue }) => blue[0])));
    assert.ok(bytes.length < 1e6 && frames[0].width < 1500);
    assert.deepEqual((await headings()).slice(-2), ['Step 150 of 150', 'turn 150 · 1 cell changed']);
    await panel.says('frame', /\b3 of 150$/);
  });

  it('makes a GIF of a recorded run, with the code of each step', async () => {
    await code.openFile('walk.py');
    await code.goTo(1, 12);
    await code.command('Matrix Lens: Run My Code');
    await panel.says('changes', /^End of the run/);
    const position = await code.panel.locator('#frame').textContent();
    await watchSheets();
    await chooseInMenu('Save as GIF');
    const { frames } = await decode('run.gif', await panel.acceptSave('matrix.gif'));
    assert.equal(`Step ${frames.length} of ${frames.length}`, position);
    assert.ok((await headings()).includes('trail[r, c] = turn + 1'));
    await panel.says('frame', position);
  });

  it('saves the stops of a map of places, and of a flat list that was given a width', async () => {
    await code.openFile('boards.js');
    await code.debugInNode();
    try {
      await code.goTo(2, 12);
      await code.command('Matrix Lens: Watch as Grid');
      await panel.button('Watch another grid').click();
      await code.pick('Type an Expression…');
      await code.page.getByText('Watch which expression?').waitFor();
      await code.page.keyboard.type('flat\n');
      await code.pick('Rows of 2');
      await code.panel.getByTitle('Change the width of flat').click();
      await code.listRows.filter({ hasText: 'Rows of 3' }).waitFor();
      await code.page.keyboard.type('4');
      await code.pick('Rows of 4');
      await panel.button('4 wide ▾').waitFor();
      await code.command('Debug: Continue');
      await panel.says('summary', 'tiles: 2 cells changed · flat: 1 cell changed');
      await panel.picture('tiles').focus();
      await panel.press('Control+Home');
      await panel.says('cell', /Row -1, column -2: 5 · New cell/);
      await panel.press('ArrowDown', 'ArrowRight');
      await panel.says('cell', /Row 0, column -1: no cell/);
      await code.commandThenPick('Matrix Lens: Overlay on Grid', 'todo');
      await panel.picture('tiles').focus();
      await panel.press('ArrowRight');
      await panel.says('cell', /Row 0, column 0: 1 · In todo/);
      await panel.press('ArrowDown', 'ArrowDown', 'ArrowRight');
      await panel.says('cell', /Row 2, column 1: no cell · Was 3/);
      await code.screenshot('panel-watch-keyed');
      await chooseInMenu('Save as GIF');
      assert.equal((await decode('stops.gif', await panel.acceptSave('matrix.gif'))).frames.length, 2);
      await panel.says('frame', /\b2 of 2$/);
    } finally {
      await code.command('Debug: Stop');
    }
  });
});
