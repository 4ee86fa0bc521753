import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openBrowser } from '../../scripts/browser';
import { addExtension } from '../../scripts/extensions';
import { startServer } from '../../scripts/server';
import { codeServer } from '../../scripts/tools';
import { eventually } from './eventually';

const SETTINGS = {
  'workbench.colorTheme': 'Dark Modern',
  'editor.cursorBlinking': 'solid',
  'workbench.editor.enablePreview': false,
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  'editor.quickSuggestions': { other: 'off' },
  'editor.autoClosingBrackets': 'never',
  'editor.hover.delay': 100,
  'files.autoSave': 'off',
  'git.enabled': false,
  // Floating, it covers the panel's tab, which `focusNoticed` may have to click.
  'debug.toolBarLocation': 'commandCenter',
};

const THEMES = {
  dark: ['Dark Modern', 'vs-dark'],
  light: ['Light Modern', 'vs'],
  contrast: ['Dark High Contrast', 'hc-black'],
  contrastLight: ['Light High Contrast', 'hc-light'],
};

/** For steps that are not under test, since the palette is slow to list every command. Each is Alt and a function key. */
const SHORTCUTS = {
  quickOpen: { command: 'workbench.action.quickOpen', args: '?' },
  clearNotifications: { command: 'notifications.clearAll' },
  closeEditor: { command: 'workbench.action.revertAndCloseActiveEditor' },
  reload: { command: 'workbench.action.reloadWindow' },
};
const FIRST_SHORTCUT = 13;

const SHARED_SETTINGS = {
  'matrixLens.check.timeBudget': 1,
  'matrixLens.check.timeLimit': 100,
  'matrixLens.check.rubyPath': '"./stub/ruby"',
  'editor.inlayHints.enabled': 'off',
  'debug.openDebug': 'neverOpen',
  'debug.internalConsoleOptions': 'neverOpen',
};

/** Stands in for the Python extension, which cannot be installed offline. It chooses the `venv` beside a file. */
const PYTHON_EXTENSION = {
  'package.json': JSON.stringify({
    ...{ publisher: 'ms-python', name: 'python', version: '1.0.0' },
    ...{ engines: { vscode: '^1.99.0' }, main: 'main.js', activationEvents: [] },
  }),
  'main.js': `const { Uri } = require('vscode');
    exports.activate = () => ({
      environments: {
        getActiveEnvironmentPath: (resource) => ({ path: Uri.joinPath(resource, '../venv').fsPath }),
        resolveEnvironment: async ({ path }) => ({ executable: { uri: Uri.file(path + '/bin/python') } }),
      },
    });`,
};

/** Stands in for the Python Environments extension. It has a choice only for files in a folder named `managed`. */
const ENVIRONMENTS_EXTENSION = {
  'package.json': JSON.stringify({
    ...JSON.parse(PYTHON_EXTENSION['package.json']),
    name: 'vscode-python-envs',
    contributes: {
      configuration: {
        properties: { 'python.useEnvironmentsExtension': { type: 'boolean', default: true } },
      },
    },
  }),
  'main.js': `const { Uri } = require('vscode');
    exports.activate = () => ({
      getEnvironment: async (scope) => scope?.path.includes('/managed/')
        ? { execInfo: { run: { executable: Uri.joinPath(scope, '../chosen/bin/python').fsPath } } }
        : undefined,
    });`,
};

let shared, currentTest;
// Outside Mocha, as in the benchmark, there is no hook and nothing is shared.
globalThis.after?.(async () => (await shared)?.close());
globalThis.beforeEach?.(function () {
  currentTest = this.currentTest;
});

/** A real VS Code in a browser, with the package installed in a clean profile. */
export class Workbench {
  /** `files` maps names to contents. `keys` are key bindings. `version` is `newest` or `oldest`. Other options are the server's. */
  static async open({
    files = {},
    settings = {},
    keys = [],
    version = 'newest',
    browser = {},
    prepare,
    ...options
  } = {}) {
    const shortcuts = Object.values(SHORTCUTS).map((each, at) => ({
      key: `alt+f${FIRST_SHORTCUT + at}`,
      ...each,
    }));
    const vsix = process.env.MATRIX_LENS_VSIX;
    const server = await startServer(codeServer(version), {
      vsix,
      isLean: true,
      settings: { ...SETTINGS, ...settings },
      prepare(profile) {
        writeFileSync(join(profile.data, 'User/keybindings.json'), JSON.stringify([...shortcuts, ...keys]));
        prepare?.(profile);
      },
      ...options,
    });
    const workbench = Object.assign(
      new Workbench(),
      { server, folder: join(server.home, 'work') },
      await openBrowser(server, browser),
    );
    mkdirSync(workbench.folder);
    for (const [name, text] of Object.entries(files)) workbench.write(name, text);
    workbench.page.setDefaultTimeout(30_000);
    await workbench.page.goto(server.urlOf(workbench.folder));
    await workbench.page.locator('.explorer-folders-view').waitFor({ timeout: 90_000 });
    await workbench.page.keyboard.press('Control+B');
    return workbench;
  }

  /** One editor for every suite that is not about how the editor was started. */
  static async shared(files) {
    const workbench = await (shared ??= Workbench.open({
      settings: SHARED_SETTINGS,
      browser: { isUnpainted: true },
      prepare: ({ extensions }) =>
        [PYTHON_EXTENSION, ENVIRONMENTS_EXTENSION].forEach((each) => addExtension(extensions, each)),
    }));
    for (const [name, text] of Object.entries(files)) workbench.write(name, text);
    return workbench;
  }

  async close() {
    await this.browser.close();
    await this.server.stop();
  }

  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** The panel's page. */
  get panel() {
    return this.page.frameLocator('iframe.webview').frameLocator('#active-frame');
  }

  get editor() {
    return this.page.locator('.editor-instance .monaco-editor').first();
  }

  get listRows() {
    return this.page.locator('.quick-input-list .monaco-list-row:visible');
  }

  get notifications() {
    return this.page.locator('.notifications-toasts .notification-list-item');
  }

  /** VS Code looks only four times a second for whether a webview has the focus, and so is the active editor. */
  async focusNoticed() {
    const isNoticed = () => {
      const focused = document.activeElement;
      if (!focused?.matches('iframe.webview') || !focused.checkVisibility({ visibilityProperty: true }))
        return true;
      const [own, group] = [focused, document.querySelector('.editor-group-container.active')].map((each) =>
        each.getBoundingClientRect(),
      );
      return own.x < group.right - 1 && group.x < own.right - 1;
    };
    const noticed = await this.page
      .waitForFunction(isNoticed, undefined, { timeout: 5000 })
      .catch(() => undefined);
    // Where a debugger takes the focus and a click gives it back between two looks, VS Code never learns of it.
    if (!noticed) await this.page.locator('.tab.active', { hasText: 'Matrix Lens' }).first().click();
    await this.page.waitForFunction(isNoticed);
  }

  /** Gives a key of SHORTCUTS to the workbench itself, wherever the focus is. */
  shortcut(name) {
    const number = FIRST_SHORTCUT + Object.keys(SHORTCUTS).indexOf(name);
    const key = { altKey: true, code: `F${number}`, keyCode: 111 + number, bubbles: true, cancelable: true };
    return eventually(async () => {
      const isIgnored = await this.page.evaluate(
        (init) => document.body.dispatchEvent(new KeyboardEvent('keydown', init)),
        key,
      );
      assert.ok(!isIgnored, 'The key bindings have been loaded.');
    }, 60_000);
  }

  /** Opens the palette and types into it, again and again until a row has the label expected, and takes that row. */
  async quickOpen(typed, expected) {
    const { page } = this;
    await this.focusNoticed();
    const row = this.listRows.filter({ has: page.locator('.label-name', { hasText: expected }) }).first();
    const index = await eventually(async () => {
      const input = page.locator('.quick-input-box input:visible');
      await this.shortcut('quickOpen');
      await input.fill(typed, { timeout: 2000 });
      await row.waitFor({ timeout: 3000 });
      // An editor that is still being restored takes the focus, and so closes the palette.
      return row.getAttribute('data-index', { timeout: 3000 });
    }, 60_000);
    await (index === '0' ? page.keyboard.press('Enter') : row.click());
    await this.settle();
  }

  /** VS Code notes in a timer that a list has lost the focus, and until then gives it keys such as Enter. */
  settle() {
    return this.page.evaluate(() => new Promise((done) => setTimeout(done)));
  }

  /** Runs a command from the palette by its full title. */
  command(title) {
    return this.quickOpen(`>${title}`, new RegExp(`^${title.replaceAll('.', '\\.')}$`));
  }

  /** Runs a command that opens a list. A panel that gets the focus back from the palette late closes that list. */
  async commandThenPick(title, text) {
    await eventually(async () => {
      await this.command(title);
      await this.pick(text, { timeout: 10_000 });
    }, 40_000);
  }

  /** Picks from the list that a command has opened. */
  async pick(text, options = {}) {
    await this.listRows.filter({ hasText: text }).first().click(options);
    await this.settle();
  }

  async openFile(name) {
    await this.quickOpen(join(this.folder, name), name.split('/').at(-1));
    await this.page
      .locator(`.editor-group-container.active .monaco-editor[data-uri$="${encodeURI(name)}"] .view-line`)
      .first()
      .waitFor();
  }

  /** Both count from 1, as in the status bar. */
  async goTo(line, column = 1) {
    await this.quickOpen(`:${line}:${column}`, String(line));
    await this.page
      .locator('[id="status.editor.selection"]', { hasText: new RegExp(`\\b${line}\\D+\\d`) })
      .waitFor();
  }

  /** Closes every editor without saving, and clears the notifications. A test that has failed is pictured first. */
  async reset() {
    if (currentTest?.state === 'failed')
      await this.screenshot(`failed-${currentTest.title.replace(/\W+/g, '-')}`);
    await this.page.keyboard.press('Escape');
    await this.shortcut('clearNotifications');
    const tabs = this.page.locator('.tabs-container .tab');
    for (let count = await tabs.count(); count > 0; count = await tabs.count()) {
      await this.focusNoticed();
      await this.shortcut('closeEditor');
      await eventually(async () => assert.ok((await tabs.count()) < count));
    }
  }

  /** `kind` is a key of THEMES. */
  async setTheme(kind) {
    const [name, className] = THEMES[kind];
    const themed = this.page.locator(`.monaco-workbench.${className}`);
    if ((await themed.count()) > 0) return;
    const saved = () => JSON.parse(readFileSync(this.server.settingsFile, 'utf8'))['workbench.colorTheme'];
    const previous = await eventually(saved);
    await this.page.keyboard.press('Control+K');
    await this.page.keyboard.press('Control+T');
    await this.page.getByPlaceholder(/Color Theme/).fill(name);
    await this.pick(name);
    // Left where it is, the pointer would raise a hover in the editor.
    await this.page.mouse.move(0, 0);
    await themed.waitFor();
    // A theme is shown before it is saved, and a reload in between would bring the last one back.
    await eventually(() => assert.notEqual(saved(), previous));
  }

  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.shortcut('reload')]);
    await this.page.locator('.monaco-workbench .part.editor').waitFor({ timeout: 90_000 });
  }

  /** Starts the active file under js-debug, and waits for it to pause. */
  async debugInNode() {
    await this.command('Debug: Start Debugging');
    const choice = this.listRows.filter({ hasText: 'Node.js' }).first();
    const paused = this.editor.locator('.debug-top-stack-frame-line');
    // VS Code asks for the debugger only until it has been told.
    await choice.or(paused).first().waitFor({ timeout: 60_000 });
    if (await choice.isVisible()) await choice.click();
    await paused.waitFor({ timeout: 60_000 });
  }

  /** The visible lines of an editor, top to bottom, with generated text such as chips and notes in ⟨angle brackets⟩. */
  shownLines(editor = this.editor) {
    return editor.evaluate((element) =>
      [...element.querySelectorAll('.view-lines > .view-line')]
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) =>
          [...line.querySelectorAll('span > span')]
            .map((span) => {
              const [before, after] = ['::before', '::after'].map((side) =>
                getComputedStyle(span, side)
                  .content.replace(/^(?:none|normal|"")$/, '')
                  .replace(/^"(.*)"$/, '⟨$1⟩'),
              );
              return before + span.textContent + after;
            })
            .join('')
            .replaceAll('\u00a0', ' '),
        ),
    );
  }

  /** Points at a character, counted from 1, and returns the hover's locator. */
  async hoverAt(line, column) {
    await this.goTo(line, column);
    const hover = this.page.locator('.monaco-hover:visible');
    // Until the extension is active, pointing brings nothing.
    await eventually(async () => {
      // The cursor is drawn a frame after it has moved.
      await this.page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      const { x, y, height } = await this.editor.locator('.cursor').first().boundingBox();
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(x + 3, y + height / 2);
      await this.page.mouse.move(x + 4, y + height / 2);
      await hover.getByText('Show in panel').waitFor({ timeout: 3000 });
    }, 60_000);
    return hover;
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Saves into `out/screenshots`, for a person to look at. */
  async screenshot(name) {
    const show = (isSeen) =>
      this.page.evaluate((on) => document.documentElement.classList.toggle('seen', on), isSeen);
    await show(true);
    await this.page.screenshot({ path: join(__dirname, '../../out/screenshots', `${name}.png`) });
    await show(false);
  }
}
