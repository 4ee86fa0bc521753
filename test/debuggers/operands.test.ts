import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { cleanUp, launch, resume, stopDebugging, watch, watcher } from '../support/debugging';
import { eventually } from '../support/eventually';
import { gridsShown, painted, pick, probe, run, runAndPick } from '../support/host';

const PROGRAM = `const expected = [[1, 1], [0, 1]];
const land = [[0, 0], [0, 0]];
land[0][0] = land[1][1] = 1;
function open(key, lock) {
  return [key, lock, land, expected]; // stop
}
open(land.map((row) => [...row]), land.map((row) => row.map((cell) => 1 - cell)));
function search(queue, a, b, c, d) {
  return [queue, a, b, c, d, land]; // stop
}
search(...Array.from('abcde', () => land.map((row) => [...row])));
`;
const LIVE = '1 0/0 1';

describe('commands on a name of a paused program', function () {
  this.timeout(30_000);
  let editor;
  /** Puts a cursor at each ‸, or selects what lies between two. */
  const pointAt = async (...places) => {
    editor = await vscode.window.showTextDocument(editor.document, vscode.ViewColumn.One);
    editor.selections = places.map((place) => {
      const parts = place.split('‸');
      const start = PROGRAM.indexOf(parts.join('')) + parts[0].length;
      const end = start + (parts.length > 2 ? parts[1].length : 0);
      return new vscode.Selection(editor.document.positionAt(start), editor.document.positionAt(end));
    });
  };
  const shows = (expected) =>
    eventually(() =>
      assert.deepEqual(
        probe().shown.subject.grids.map(({ name }, index) => `${name}: ${gridsShown()[index]}`),
        expected,
      ),
    );
  const copied = async () => {
    await runAndPick('copyAs');
    return (await vscode.env.clipboard.readText()).match(/\d/g).join('');
  };
  const watched = () => watcher().watches.map(({ expression }) => expression);
  before(async () => (editor = await launch('node', 'operands.js', PROGRAM)));
  beforeEach(() => vscode.env.clipboard.writeText('none'));
  afterEach(() => vscode.commands.executeCommand('workbench.action.closeQuickOpen'));
  after(cleanUp);

  it('copies its value from its name or its line, and the text from inside the literal', async () => {
    for (const place of ['const la‸nd', 'const ‸land‸', '‸const land', 'lock, la‸nd']) {
      await pointAt(place);
      assert.equal(await copied(), '1001', place);
    }
    await pointAt('land = [[0‸');
    assert.equal(await copied(), '0000');
    assert.deepEqual(watched(), []);
  });

  it('solves its value, and finds the partner of a variable that has no literal', async () => {
    await pointAt('lock, la‸nd');
    await run('countMines');
    await shows([`land in the debugger: ${LIVE}`]);
    await pointAt('const la‸nd');
    const copying = run('copyResult');
    const solvers = await eventually(() => probe().list.items);
    await pick(solvers.findIndex(({ label }) => label.includes('Mines')));
    await copying;
    assert.match(await vscode.env.clipboard.readText(), /2.*2/s);
    assert.equal(painted(editor.document).chips, '');
    await pointAt('[k‸ey, lock');
    await run('fitKey');
    await shows([`key in the debugger: ${LIVE}`, 'lock in the debugger: 0 1/1 0']);
  });

  it('compares its value, whichever of the two is pointed at', async () => {
    await watch('land');
    await pointAt('expected = [[1‸');
    await run('compare');
    await shows(['expected: 1 1/0 1', `land in the debugger: ${LIVE}`]);
    await pointAt('lock, la‸nd');
    await run('compare');
    await shows(['expected in the debugger: 1 1/0 1', `land in the debugger: ${LIVE}`]);
    assert.equal(probe().shown.subject.isTraceable, true);
    await pointAt('land = [[0‸', 'lock, la‸nd');
    await run('compare');
    await shows(['land: 0 0/0 0', `land in the debugger: ${LIVE}`]);
  });

  it('lays an overlay on a grid that is in scope', async () => {
    watcher().set([]);
    await watch('key');
    await resume();
    const [, items] = await Promise.all([run('overlay', { expression: 'queue' }), pick(0)]);
    await eventually(() => {
      const { watch: bar, overlays } = probe().shown;
      assert.deepEqual([bar.picked, overlays.map(({ name }) => name)], [items[0].label, ['queue']]);
    });
  });

  it('lets a watch that is out of scope give way, but only to one that has a grid', async () => {
    watcher().set(watcher().watches.slice(0, 1));
    for (const name of ['a', 'b', 'c']) await watch(name);
    assert.equal((await watch('missing')).code, 'out-of-scope');
    assert.deepEqual(watched(), ['key', 'a', 'b', 'c']);
    assert.equal((await watch('land')).ok, true);
    assert.equal((await watch('d')).code, 'too-many');
    assert.deepEqual(watched(), ['a', 'b', 'c', 'land']);
  });

  it('takes the last picture of a watch after the end, and the text once it is not watched', async () => {
    await stopDebugging();
    await pointAt('expected = [[1‸');
    await run('compare');
    await shows(['expected: 1 1/0 1', `land as last watched: ${LIVE}`]);
    watcher().set([]);
    await pointAt('const la‸nd');
    assert.equal(await copied(), '0000');
  });
});
