import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { eventually } from './eventually';

export const PANEL_FILES = {
  'board.py': [
    'board = [',
    '    [True, False, False],',
    '    [False, True, False],',
    '    [False, False, False],',
    ']',
    'heights = [[10, 20, 30], [40, 50, 60]]',
    '',
  ].join('\n'),
  'dice.json': '[[1,0,1,1,0,0],\n [0,1,0,0,1,0],\n [1,0,1,1,0,1]]\n',
  'lock.py': 'key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]\nlock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]\n',
  'pair.py': 'expected = [[1, 0, 1], [0, 1, 7]]\nactual = [[True, 5, 1.0], [False, 1, 8]]\n',
};

/** The panel's page, as a person uses it. */
export class PanelPage {
  constructor(readonly code) {}

  /** Runs a command with the cursor in the matrix that starts on the file's first line. */
  async open(file, summary, command = 'Preview Matrix') {
    await this.code.openFile(file);
    await this.code.goTo(1, 14);
    await this.code.command(`Matrix Lens: ${command}`);
    await this.says('summary', summary);
  }

  /** Waits for the element with this id to hold exactly this text, or to match this pattern. */
  says(id, expected) {
    return eventually(async () => {
      const text = await this.code.panel.locator(`#${id}`).textContent({ timeout: 2000 });
      (typeof expected === 'string' ? assert.equal : assert.match)(text, expected);
    }, 30_000);
  }

  button(name) {
    return this.code.panel.getByRole('button', { name, exact: true });
  }

  /** Takes a tab, from the menu if it is there. */
  async showAs(name) {
    await this.button('More solvers').waitFor();
    if (!(await this.button(name).isVisible())) await this.button('More solvers').click();
    await this.button(name).click();
  }

  /** The canvas under this caption. */
  picture(caption) {
    return this.code.panel.getByRole('application', { name: new RegExp(`^${caption},`) });
  }

  /** The page's coordinates of a point so many cells down and right of the middle of the main picture. */
  async point(caption, rows, columns) {
    const { x, y, width, height } = await this.picture(caption).boundingBox();
    const scale = (parseFloat(await this.code.panel.locator('#zoom').textContent()) / 100) * 32;
    // The caption and the rulers put the middle of the cells a little off the canvas's.
    return [x + width / 2 + 5 + columns * scale, y + height / 2 + 16 + rows * scale];
  }

  async middleOf(caption) {
    await this.picture(caption).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.picture(caption).boundingBox();
    return [x + width / 2, y + height / 2 + 16];
  }

  /** One of the entries of a cell's history. */
  entry(name) {
    return this.code.panel.getByRole('option', { name });
  }

  async entries() {
    return (await this.code.panel.getByRole('option').allTextContents()).map((text) =>
      text.replace(/\s+/g, ' ').trim(),
    );
  }

  /** The numbers of the lines that the first editor marks as a step's, while it is scrolled to its top. */
  markedLines() {
    return this.code.editor.evaluate((editor) =>
      [...editor.querySelectorAll('.view-overlays .cdr')]
        .filter((mark) => getComputedStyle(mark).borderLeftWidth === '3px')
        .map(({ parentElement: line }) => Math.round(line.offsetTop / line.offsetHeight) + 1),
    );
  }

  /** Gives the page this width in pixels, or its own again. */
  narrowTo(width) {
    return this.code.page
      .frameLocator('iframe.webview')
      .locator('#active-frame')
      .evaluate((frame, pixels) => (frame.style.width = pixels ? `${pixels}px` : '100%'), width);
  }

  /** Runs a check on the page at this size in pixels, once it has been drawn so. */
  async inSize(width, height, check) {
    const frame = this.code.page.frameLocator('iframe.webview').locator('#active-frame');
    const resize = (size) => frame.evaluate(({ style }, given) => void Object.assign(style, given), size);
    await resize({ width: `${width}px`, height: `${height}px` });
    try {
      await this.code.panel.locator('body').evaluate(async (_, wanted) => {
        do await new Promise(requestAnimationFrame);
        while (innerWidth !== wanted);
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
        scrollTo(0, 0);
      }, width);
      await eventually(check);
    } finally {
      await resize({ width: '100%', height: '100%' });
    }
  }

  /**
   * The captions that cannot be read whole: those that end in “…”, reach out of the page or of a box that clips them,
   * on canvases too after `watchText`. Values and code may be cut, and so may what scrolls into view.
   */
  cutCaptions() {
    return this.code.panel.locator('body').evaluate((body) => {
      const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
      const cut = [];
      while (walker.nextNode()) {
        const { parentElement: parent, data } = walker.currentNode;
        if (!parent.checkVisibility() || parent.closest('pre, dd, #code, .code, .value, title')) continue;
        const range = document.createRange();
        range.selectNode(walker.currentNode);
        const text = range.getBoundingClientRect();
        let isCut = text.left < -1 || text.right > body.clientWidth + 1;
        isCut ||= data.includes('…') && !parent.closest('.button') && !data.includes('(…)');
        for (let holder = parent; holder !== body; holder = holder.parentElement) {
          const { overflowX, overflowY } = getComputedStyle(holder);
          const box = holder.getBoundingClientRect();
          if (overflowX !== 'visible') isCut ||= text.left < box.left - 1 || text.right > box.right + 1;
          if (overflowY === 'hidden') isCut ||= text.top < box.top - 1 || text.bottom > box.bottom + 1;
        }
        if (isCut && text.width > 0) cut.push(data);
      }
      const drawn = [...body.querySelectorAll('canvas')].flatMap(({ written = [] }) => written);
      return [...cut, ...drawn.map(({ text }) => text).filter((text) => text.includes('…'))];
    });
  }

  /** Waits for a verdict with this line and this one primary button, which a small panel shows with the picture between them. */
  async showsVerdict(line, primary) {
    await this.says('headline', line);
    assert.deepEqual(await this.code.panel.locator('.primary').allTextContents(), [primary]);
    for (const width of [560, 350]) {
      await this.inSize(width, 600, async () => {
        const parts = await this.code.panel
          .locator('h1, .scene:visible, .cards:visible, .primary')
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
        const edges = [0, ...parts.flatMap(({ top, bottom }) => [top, bottom]), 600].map(Math.round);
        assert.deepEqual(
          edges,
          edges.toSorted((one, other) => one - other),
        );
        assert.deepEqual(await this.cutCaptions(), []);
      });
    }
  }

  /** Has VS Code's frame around the page store every state from now on with these fields in place of its own. */
  async storeInstead(fields) {
    const frame = this.code.page.frameLocator('iframe.webview').locator('body');
    await frame.evaluate((_, replacements) => {
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message, transfer) {
        if (message.channel === 'do-update-state') {
          message.data = JSON.stringify({ ...JSON.parse(message.data), ...replacements });
          globalThis.hasStored = true;
        }
        post.call(this, message, transfer);
      };
    }, fields);
    await this.button('Zoom out').click();
    await eventually(async () => assert.ok(await frame.evaluate(() => globalThis.hasStored)));
  }

  /** With the cursor in no matrix. */
  async previewClipboard(text) {
    await this.code.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.code.command('Matrix Lens: Preview Matrix');
    await this.code.notifications.getByRole('button', { name: /Clipboard/i }).click();
  }

  /** The length of the longest state that the page stores while a person acts. */
  async largestStateDuring(act) {
    const frame = this.code.page.frameLocator('iframe.webview').locator('body');
    await frame.evaluate(() => {
      const post = MessagePort.prototype.postMessage;
      globalThis.largestState = 0;
      MessagePort.prototype.postMessage = function (message, transfer) {
        if (message.channel === 'do-update-state')
          globalThis.largestState = Math.max(globalThis.largestState, message.data.length);
        post.call(this, message, transfer);
      };
    });
    await act();
    return eventually(
      async () => (await frame.evaluate(() => globalThis.largestState)) || assert.fail('Nothing was stored.'),
    );
  }

  /** From now on, notes the text that the page writes on its canvases, and on those of a PNG. */
  watchText() {
    return this.code.panel.locator('body').evaluate(() => {
      const { fillText, reset } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.reset = function () {
        this.canvas.written = [];
        if (!this.canvas.isConnected) globalThis.offscreen = this.canvas;
        reset.call(this);
      };
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        this.canvas.written?.push({ text, size: Number(/([\d.]+)px/.exec(this.font)[1]) });
        fillText.call(this, text, x, y);
      };
    });
  }

  /** Each text in a picture's last frame, with its size. */
  written(caption) {
    return this.picture(caption).evaluate((canvas) => canvas.written);
  }

  /** Each text in the latest PNG. */
  writtenInPng() {
    return this.code.panel
      .locator('body')
      .evaluate(() => globalThis.offscreen.written.map(({ text }) => text));
  }

  zoom() {
    return this.code.panel.locator('#zoom').textContent();
  }

  /** Waits for the button of a tab, or the pin, to be down. */
  pressed(name) {
    return this.code.panel.getByRole('button', { name, exact: true, pressed: true }).waitFor();
  }

  /** Saves as `matrix.png` in the workspace, or under another name. */
  async savePng(file = 'matrix.png') {
    await this.button('Save as…').or(this.button('Save as PNG')).waitFor();
    if (await this.button('Save as…').isVisible()) await this.button('Save as…').click();
    await this.button('Save as PNG').click();
    await this.acceptSave('matrix.png', file);
  }

  /** Answers the dialog that offers a name, and returns the file's bytes. */
  async acceptSave(offered, file = offered) {
    rmSync(join(this.code.folder, file), { force: true });
    const input = this.code.page.locator('.quick-input-box input:visible');
    await eventually(async () => assert.ok((await input.inputValue()).endsWith(offered)), 60_000);
    if (file !== offered) await input.fill(join(this.code.folder, file));
    await this.code.page.getByRole('button', { name: 'OK' }).click();
    await this.code.notifications.filter({ hasText: `Saved ${file}.` }).waitFor();
    return readFileSync(join(this.code.folder, file));
  }

  async press(...keys) {
    for (const key of keys) await this.code.page.keyboard.press(key);
  }

  /** The mean of the red, green and blue of all that is drawn on a canvas, from 0 to 255. */
  brightness(caption) {
    return this.picture(caption).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let [sum, count] = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] === 255) [sum, count] = [sum + data[at] + data[at + 1] + data[at + 2], count + 3];
      }
      return sum / count;
    });
  }

  async seriousFindings() {
    const frame = await (await this.code.panel.locator('body').elementHandle()).ownerFrame();
    await frame.evaluate(axe.source);
    const { violations, passes } = await frame.evaluate('axe.run(document, { preload: false })');
    assert.ok(passes.some(({ id }) => id === 'color-contrast'));
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ nodes }) => nodes.map(({ html, failureSummary }) => `${html}: ${failureSummary}`));
  }

  async lookInEachTheme(scene, caption) {
    const kinds = {
      light: 'light',
      contrast: 'high-contrast',
      contrastLight: 'high-contrast-light',
      dark: 'dark',
    };
    const brightness = {};
    for (const [theme, kind] of Object.entries(kinds)) {
      await this.code.setTheme(theme);
      await this.code.panel.locator(`body[data-vscode-theme-kind="vscode-${kind}"]`).waitFor();
      assert.deepEqual(await this.seriousFindings(), [], theme);
      await this.code.screenshot(`panel-${scene}-${theme}`);
      brightness[theme] = await this.brightness(caption);
    }
    assert.ok(brightness.light > brightness.dark && brightness.contrastLight > brightness.contrast);
  }
}
