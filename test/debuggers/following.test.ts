import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { textRows } from '../../src/core/grid';
import {
  cleanUp,
  debugCommand,
  latest,
  launch,
  pausedAfter,
  resume,
  step,
  stopDebugging,
  traffic,
  watch,
  watcher,
} from '../support/debugging';
import { eventually } from '../support/eventually';
import { openFile, panelIsOpen, probe, run } from '../support/host';

const PROGRAMS = {
  debugpy: [
    'count.py',
    (lines) =>
      `def inner(grid):\n    return grid  # stop\ndef main():\n    grid = [[0, 0], [0, 0]]\n${lines.map((line, at) => `    ${line}${at ? '' : '  # stop'}`).join('\n')}\n    inner([[9]])\nmain()\nprint()  # stop\n`,
  ],
  node: [
    'count.js',
    (lines) =>
      `function inner(grid) {\n  return grid; // stop\n}\nfunction main() {\n  const grid = [[0, 0], [0, 0]];\n${lines.map((line, at) => `  ${line};${at ? '' : ' // stop'}`).join('\n')}\n  inner([[9]]);\n}\nmain();\nconsole.log(); // stop\n`,
  ],
  gdb: [
    'count.cpp',
    (lines) =>
      `int inner() { int grid[1][1] = {{9}};\n  return 0; // stop\n}\nvoid outer() {\n  int grid[2][2] = {};\n${lines.map((line, at) => `  ${line};${at ? '' : ' // stop'}`).join('\n')}\n  inner();\n}\nint main() { outer();\n  return 0; // stop\n}\n`,
  ],
};
PROGRAMS['lldb-dap'] = PROGRAMS.gdb;
/** On the line that sets it to n + 1, every cell of the first column is n. */
const COUNTING = Array.from({ length: 30 }, (_, count) => `grid[0][0] = grid[1][0] = ${count + 1}`);

const picture = () => textRows(latest('grid').grid).join(' ');
const shows = (expected) => eventually(() => assert.equal(picture(), expected));
const says = (reason) => eventually(() => assert.equal(watcher().reason, reason));

for (const [type, [name, programOf]] of Object.entries(PROGRAMS)) {
  describe(`following a program in ${type}`, () => {
    const start = () => launch(type, name, programOf(COUNTING));
    /** The line of the first of COUNTING. */
    const firstLine =
      programOf(COUNTING)
        .split('\n')
        .findIndex((line) => line.includes(COUNTING[0])) + 1;
    before(start);
    after(cleanUp);

    it('sends no request while nothing is watched', async () => {
      const before = probe().debugRequests;
      await step();
      await step();
      assert.equal(probe().debugRequests, before);
    });

    it('reads at each stop, and keeps the stops with their lines', async () => {
      assert.deepEqual(await watch('grid'), {
        ok: true,
        cells: [
          ['2', '0'],
          ['2', '0'],
        ],
      });
      assert.ok(await eventually(() => panelIsOpen() || assert.fail()));
      await step();
      await shows('3,0 3,0');
      const [first, second] = watcher().stops.stops.map(({ title }) =>
        Number(/^Line (\d+) of count\./.exec(title)[1]),
      );
      assert.deepEqual([watcher().stops.stops.length, first, second], [2, firstLine + 2, firstLine + 3]);
      const { line, reach, text } = watcher().stops.timeline.stepAt(1);
      assert.deepEqual([line, reach, text.includes(COUNTING[2])], [firstLine + 2, undefined, true]);
    });

    it('never draws a stop with another’s values, nor piles up requests, under quick steps', async () => {
      traffic.length = 0;
      for (let count = 0; count < 15; count++) await step();
      await shows('18,0 18,0');
      const offsets = watcher().stops.stops.map(({ title, sightings }) => {
        const [[top], [bottom]] = textRows(sightings.get('grid').grid);
        return `${/\d+/.exec(title)[0] - top} ${top - bottom}`;
      });
      assert.deepEqual(new Set(offsets), new Set([`${firstLine} 0`]));
      assert.ok(traffic.some(({ command }) => command === 'evaluate'));
      const waiting = new Set();
      for (const { type: kind, command, seq, request_seq } of traffic) {
        if (kind === 'request' && command === 'evaluate') waiting.add(seq);
        if (kind === 'response') waiting.delete(request_seq);
        assert.ok(waiting.size <= 1);
      }
    });

    it('fetches nothing while the panel is hidden, and counts the gap', async () => {
      const isVisible = () =>
        vscode.window.tabGroups.all.some(({ activeTab }) => activeTab?.label === 'Matrix Lens');
      const cover = (await openFile('cover.txt', '')).document;
      await vscode.window.showTextDocument(cover, vscode.ViewColumn.Two);
      await eventually(() => assert.ok(!isVisible() && !watcher().isShown));
      const before = probe().debugRequests;
      for (let count = 0; count < 3; count++) await step();
      assert.equal(probe().debugRequests, before);
      await vscode.commands.executeCommand('workbench.action.focusFirstEditorGroup');
      await watch('grid');
      await shows('21,0 21,0');
      assert.ok(probe().debugRequests > before);
      assert.equal(watcher().stops.gapBefore(watcher().stops.stops.length - 1), 2);
    });

    it('follows the chosen stack frame, and keeps the stop as it was', async () => {
      await resume();
      await shows('9');
      const { length } = watcher().stops.stops;
      await pausedAfter(() => debugCommand('callStackDown'));
      await eventually(() => assert.equal(probe().shown.frame.title.split(' · ')[1], 'Another stack frame'));
      assert.deepEqual(textRows(watcher().stops.aside.sightings.get('grid').grid).join(' '), '30,0 30,0');
      assert.deepEqual([picture(), watcher().stops.stops.length], ['9', length]);
    });

    it('keeps the last picture out of scope and after the end, and picks up in the next session', async () => {
      await resume();
      await says('grid is not in scope here.');
      await stopDebugging();
      await says('The debug session has ended.');
      assert.equal(picture(), '9');
      await start();
      await shows('0,0 0,0');
      await says(undefined);
    });
  });
}

describe('pointing at a grid in a paused program', () => {
  const PROGRAM =
    'const board = [[0, 0]], a = [[1]], b = [[2]], c = [[3]], d = [[4]];\nboard[0][1] = 5;\nconsole.log(board); // stop\n';
  let editor;
  const select = async (line, start, end = start) => {
    editor = await vscode.window.showTextDocument(editor.document, vscode.ViewColumn.One);
    editor.selection = new vscode.Selection(line, start, line, end);
  };
  const watched = () => watcher().watches.map(({ expression }) => expression);
  before(async () => (editor = await launch('node', 'pointing.js', PROGRAM)));
  afterEach(() => watcher().set([]));
  after(cleanUp);

  it('takes the name at the cursor, and a selection', async () => {
    await select(2, 14);
    assert.deepEqual(await run('watch'), { ok: true, cells: [['0', '5']] });
    await select(0, 24, 25);
    assert.deepEqual(await run('watch'), { ok: true, cells: [['1']] });
  });

  it('previews a name as its present value, and a literal as its text', async () => {
    await select(0, 17);
    await run('preview');
    assert.deepEqual(watched(), []);
    await select(0, 8);
    await run('preview');
    assert.deepEqual(textRows(latest('board').grid), [['0', '5']]);
  });

  it('watches four at most', async () => {
    for (const name of ['board', 'a', 'b', 'c']) await watch(name);
    assert.equal((await watch('d')).code, 'too-many');
    assert.deepEqual(watched(), ['board', 'a', 'b', 'c']);
  });

  it('reads again after an assignment in the Debug Console', async () => {
    await watch('a');
    const { session, frameId } = vscode.debug.activeStackItem;
    await session.customRequest('evaluate', { expression: 'a[0][0] = 8', frameId, context: 'repl' });
    await eventually(() => assert.deepEqual(textRows(latest('a').grid), [['8']]));
  });

  it('says when no program is paused', async () => {
    await stopDebugging();
    assert.equal((await watch('board')).code, 'not-paused');
  });
});
