import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import laterFiles from '../released/2811843/files.json';
import overlays from '../released/2811843/overlays-1.json';
import shelved from '../released/2811843/shelved-1.json';
import laterVerdicts from '../released/2811843/verdict-2.json';
import watches from '../released/2811843/watches-1.json';
import laterWorkspace from '../released/2811843/workspace-state-2.json';
import panelStates from '../released/panel-state-1.json';
import firstFiles from '../released/state-1-files.json';
import firstVerdicts from '../released/verdict-1.json';
import firstWorkspace from '../released/workspace-state-1.json';
import { eventually } from '../support/eventually';
import { PANEL_FILES, PanelPage } from '../support/panel';
import { reloadWith } from '../support/storage';
import { Workbench } from '../support/workbench';

let code, panel;

/**
 * The rules are now the lines of a Problem, each beside its mark, and a doubt is one kind of question. A compiler's
 * error is in the headline.
 */
const SHOWN_AS = {
  rules: (text) =>
    eventually(async () =>
      assert.equal((await code.panel.locator('#problem dd').allTextContents()).join(''), text),
    ),
  remarks: (text, { summary }) =>
    summary === 'It does not compile'
      ? panel.says('gist', text.replace('Line', ' on line'))
      : panel.says('remarks', text),
  doubt: (text) => panel.says('question', text),
};

/** A test for each sample. `first` and `then` map some of their names to steps before and after the page's text is read. */
function itOpens(samples, { files, workspaceState, first = {}, then = {} }) {
  const tabOf = (name) => code.page.locator('.tab', { has: code.page.getByText(name, { exact: true }) });

  before(async () => {
    code = await Workbench.shared({
      ...files,
      'dice.json': PANEL_FILES['dice.json'],
      'front.txt': 'Nothing.\n',
    });
    panel = new PanelPage(code);
    await panel.open('dice.json', '5 + 0 = 5');
    // With the dice in front, the cursor would take an unpinned panel back to them.
    await code.openFile('front.txt');
    await code.page.locator('.tab', { hasText: 'Matrix Lens' }).click();
    await code.openFile('front.txt');
    const states = Object.entries(samples).map(([name, { state }]) => [name, state]);
    await reloadWith(code, workspaceState, Object.fromEntries(states));
  });
  afterEach(async function () {
    await tabOf(this.currentTest.title.replace(/^.*? on /, '')).click({ button: 'middle' });
    await code.page.locator('iframe.webview').waitFor({ state: 'detached' });
  });
  after(() => code.reset());

  for (const [name, { state, shows }] of Object.entries(samples)) {
    it(`opens the panel whole on ${name}`, async () => {
      await tabOf(name).click();
      await first[name]?.();
      for (const [id, text] of Object.entries(shows))
        await (SHOWN_AS[id]?.(text, shows) ?? panel.says(id, text));
      assert.equal(await panel.button('Pin').getAttribute('aria-pressed'), String(state.pinned));
      await then[name]?.(state.source);
    });
  }
}

/** A function that crashes only where its first call has these arguments, as the stored failure of a check does. */
const crashingOn = (signature, input) => `let calls = 0;
function ${signature} {
  if (calls++ === 0 && JSON.stringify([...arguments]) === '${JSON.stringify(input)}') throw new Error('the stored case');
  return 0;
}`;

const failureOf = (workspaceState, file) =>
  workspaceState['check.files'].files.find(({ uri }) => uri.endsWith(file)).failure;

async function checksAgain(text, id = 'remarks') {
  await panel.button('Check Again').click();
  await panel.says(id, text);
}

const copies =
  (button) =>
  async ({ call }) => {
    await panel.button(button).click();
    await eventually(async () => assert.equal(await code.clipboard(), call));
  };

describe('state that 7387752 and 500acdb stored', () => {
  const wrong = `function first(matrix) { return 0; }\n${crashingOn('second(matrix)', failureOf(firstWorkspace, 'wrong.js'))}`;

  async function offersLast(file, puzzle) {
    await code.command('View: Focus First Editor Group');
    await code.openFile(file);
    await code.command('Matrix Lens: Check My Solution');
    await code.listRows
      .first()
      .filter({ hasText: new RegExp(`${puzzle}.*last used`) })
      .waitFor();
    await code.page.keyboard.press('Escape');
  }

  itOpens(
    { ...panelStates, ...firstVerdicts },
    {
      files: { ...firstFiles, 'right.py': '', 'slip.js': '\n\n', 'wrong.js': wrong },
      workspaceState: firstWorkspace,
      then: {
        async 'a solver with a chosen value'() {
          await panel.button('On: 9').waitFor();
          assert.equal(await code.panel.getByLabel('Counts on mines').isChecked(), false);
        },
        async 'a comparison with the clipboard'() {
          await panel.button('Next difference').click();
          await panel.says('cell', 'Row 1, column 1: expected 40, actual 41 · Different');
        },
        async 'a wrong answer'(verdict) {
          await panel.picture('Your answer').waitFor();
          await copies('Copy as Call')(verdict);
          // The workspace's state gives the function, and the case to try first.
          await checksAgain(/^Your solution crashed on line \d: Error: the stored case$/, 'headline');
          await panel.says('remarks', /^Failed on a 2×2 input\./);
        },
        async 'a verdict of a wrong answer'() {
          await panel.picture('Your answer').waitFor();
          await panel.says('output', 'rows 2\n');
        },
        async 'a crash'() {
          await panel.showsVerdict(/^Your solution crashed on line 2: TypeError: Cannot read/, 'Replay');
          await panel.button('Go to Line 2').click();
          await code.page.locator('[id="status.editor.selection"]', { hasText: 'Ln 2,' }).waitFor();
          await offersLast('crash.js', 'Lock and key');
        },
        'a timeout': () => offersLast('slow.js', 'Dice'),
      },
    },
  );
});

describe('state that 2811843 stored', () => {
  const brute = laterFiles['fill.js'].slice(laterFiles['fill.js'].indexOf('function brute'));
  // A stored case is tried only where it keeps the Problem, and one example alone would have `c` assumed to be a side.
  const secondCall = 'console.log(paint([[2, 1], [1, 1], [1, 2]], 0, 0));';
  const fill = `${crashingOn('paint(image, r, c)', failureOf(laterWorkspace, 'fill.js'))}\n${brute}${secondCall}\n`;

  async function pause() {
    await panel.says('empty', 'Waiting for a program to pause.');
    await code.command('View: Focus First Editor Group');
    await code.openFile('paused.js');
    await code.debugInNode();
  }
  async function stop() {
    await code.command('Debug: Stop');
    await panel.says('broken', 'The debug session has ended.');
  }

  itOpens(
    {
      ...laterVerdicts,
      'a doubt that is answered': laterVerdicts['a doubt'],
      ...shelved,
      ...overlays,
      ...watches,
    },
    {
      files: {
        ...laterFiles,
        'fill.js': fill,
        'two/top.js': laterFiles['two/top.js'].replace('Math.max', '1 + Math.max'),
        'judge/count.js': laterFiles['judge/count-slow.js'],
      },
      workspaceState: laterWorkspace,
      first: { 'a queue of a paused program': pause, 'two watches, one of a layer': pause },
      // Check Again asks nothing, and gives these, only if the workspace's state has opened too.
      then: {
        async 'a wrong answer against a reference'(verdict) {
          await copies('Copy as Call')(verdict);
          await checksAgain(/^Your solution crashed on line \d: Error: the stored case$/, 'headline');
          await panel.says('remarks', /^Failed on a 2×2 input\./);
        },
        async 'a doubt'() {
          await panel.button('Check Again').click();
          await panel.says('summary', 'Passed');
        },
        'a doubt that is answered': async () => {
          await panel.button('Yes').click();
          await panel.says('summary', 'Differs from the reference');
          await panel.says('problem', /ignored\w+\.length == \w+\[0\]\.length/);
        },
        'answers that differ in order': () => checksAgain(/^\d+ cases passed/),
        'a pass against a function that was picked': () =>
          checksAgain(
            /^It differs from the reference on a 2×2 input\. It answered 2, where the reference answers 1\./,
          ),
        async 'a wrong program'(verdict) {
          await panel.showsVerdict('Wrong answer: 0, and the right one is 1', 'Replay');
          await copies('Copy as Input')(verdict);
          await checksAgain(/^\d+ cases passed/);
        },
        'a path and a mask from text': () => panel.pressed('Swap x and y of path'),
        'a queue of a paused program': stop,
        'two watches, one of a layer': stop,
      },
    },
  );

  before(() => {
    const storage = join(code.server.home, 'data/User/workspaceStorage');
    for (const workspace of readdirSync(storage))
      cpSync('test/released/2811843/grids', join(storage, workspace, 'matrix-lens.matrix-lens/grids'), {
        recursive: true,
      });
  });
});
