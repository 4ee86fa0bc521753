import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { describe as describeDefect } from '../../src/core/wording';
import { eventually } from '../support/eventually';
import {
  closeAll,
  hoverText,
  open,
  openFile,
  painted,
  pick,
  gridsShown,
  probe,
  replace,
  run,
  runAndPick,
} from '../support/host';

const ISLANDS = 'grid = [[1, ‸1, 0],\n        [0, 0, 1]]\n';

describe('regions and distances in the editor', () => {
  afterEach(closeAll);

  it('offer regions first for a map of islands, and keep them right', async () => {
    const { document, selection } = await open(ISLANDS);
    const [first] = await runAndPick('run');
    assert.match(first.label, /Find Regions/);
    await eventually(() =>
      assert.deepEqual(painted(document).tints, ['region1 1, ', 'region1 1', 'region2 1']),
    );
    assert.deepEqual(painted(document).notes, ['2 regions · sizes 2, 1 · 2×3 · “1” is on · 4 neighbours']);
    assert.match(await hoverText(document, selection.active), /Region 1 of 2, 2 cells/);
    await replace(document, '0, 0', '0, 1');
    await run('copyResult');
    assert.equal(await vscode.env.clipboard.readText(), '1');
  });

  it('ask which value is a wall, start at the cursor, and copy the steps', async () => {
    const { document, selection } = await open(ISLANDS);
    const items = await runAndPick('findDistances', 1);
    assert.deepEqual(
      items.map(({ label }) => label),
      ['1', '0', 'No walls'],
    );
    await eventually(() => assert.equal(painted(document).chips, '10∞'));
    assert.match(painted(document).notes[0], /1 unreachable .* from row 0, column 1 · walls 0/);
    assert.match(await hoverText(document, selection.active.translate(0, -3)), /1 step from the start/);
    await run('copyResult');
    assert.equal(await vscode.env.clipboard.readText(), '[[1, 0, -1], [-1, -1, -1]]');
  });

  it('keep a start and a goal on their cells through edits, or say that they are gone', async () => {
    const { document } = await open('maze = [\n"...",\n".‸..",\n"#..",\n]\n');
    await run('findDistances');
    await run('preview');
    await eventually(() => assert.equal(probe().shown.subject.solver, 'distances'));
    const choosing = probe().tellPanel({ type: 'choose', parameter: 'to', cursor: { row: 2, column: 2 } });
    await Promise.all([choosing, pick()]);
    const are = (from, to) =>
      eventually(() => {
        const { choices } = probe().shown.subject;
        assert.deepEqual([choices.from, choices.to], [[from], to]);
        const words = `from row ${from[0]}, column ${from[1]} · to row ${to[0]}, column ${to[1]} ·`;
        assert.ok(painted(document).notes[0].includes(words), painted(document).notes[0]);
      });
    const edit = async (change) => {
      await (await vscode.window.showTextDocument(document, vscode.ViewColumn.One)).edit(change);
    };
    await are([1, 1], [2, 2]);
    await edit((text) => text.insert(new vscode.Position(1, 0), '"...",\n'));
    await are([2, 1], [3, 2]);
    await edit((text) => [1, 2, 3, 4].forEach((line) => text.insert(new vscode.Position(line, 2), '.')));
    await are([2, 2], [3, 3]);
    await edit((text) => text.replace(new vscode.Range(3, 3, 3, 4), 'a'));
    await eventually(() => assert.match(gridsShown()[0], /a/));
    await are([2, 2], [3, 3]);
    await replace(document, '"....",\n"....",\n"..a.",\n"#...",', '"....",\n"#...",\n"..a.",');
    await are([2, 2], [1, 3]);

    await edit((text) => text.delete(new vscode.Range(3, 0, 4, 0)));
    await eventually(() => {
      assert.equal(
        describeDefect(probe().shown.subject.outcome.problem),
        'The start’s cell has been deleted.',
      );
      assert.equal(painted(document).chips, '');
    });
    await vscode.commands.executeCommand('undo');
    await are([2, 2], [1, 3]);
  });

  it('follow an S that is moved', async () => {
    const { document } = await open('maze = ["S‸..", "..E"]\n');
    await run('findDistances');
    await replace(document, 'S..', '...');
    await eventually(() => assert.equal(painted(document).chips, ''));
    await replace(document, '...', '..S');
    await eventually(() => assert.equal(painted(document).chips, '210321'));
  });

  it('need few decoration types for many labels, and hover in a large region', async () => {
    const rows = Array.from({ length: 400 }, (_, row) => `"${row ? '.' : 'S‸'}${'.'.repeat(399)}",`);
    const { document, selection } = await open(`maze = [\n${rows.join('\n')}\n]`);
    const types = () => probe().painted.get(document.uri.toString()).types;
    await run('findRegions');
    assert.match(await hoverText(document, selection.active), /Region 2 of 2, 159999 cells[^]*data:image/);
    const before = await eventually(types);
    await run('findDistances');
    await eventually(() => assert.match(painted(document).chips, /^0123456789101112.*9899/));
    assert.ok(types() - before <= 12, String(types()));
  });

  it('number positions from 1 where the setting says so', async () => {
    const { document, selection } = await open('maze = ["S‸.", "#."]\n');
    const set = (value) =>
      vscode.workspace.getConfiguration('matrixLens').update('positionsFrom', value, true);
    await run('findDistances');
    try {
      await set(1);
      await eventually(() => assert.match(painted(document).notes[0], /row 2, column 2/));
      assert.match(await hoverText(document, selection.active), /Row 1, column 2 of 2×2/);
    } finally {
      await set(undefined);
    }
  });
});

describe('Overlay on Grid, from text', () => {
  afterEach(closeAll);
  const layers = () =>
    probe().shown.overlays.map(({ name, style, grid }) => `${name} ${style.drawnAs} ${grid?.rows}`);

  it('finds the grid near a list, tells a set from a path, and follows edits', async () => {
    const editor = await openFile(
      'overlay.py',
      'maze = ["S..", "#.E"]\npath = [(0, 0), (0, 1)]\nhere = {(1, 1), (1, 2)}\n',
    );
    for (const line of [1, 2]) {
      const selection = new vscode.Range(line, 9, line, 9);
      await vscode.window.showTextDocument(editor.document, { selection, viewColumn: vscode.ViewColumn.One });
      await run('overlay');
      await eventually(() => assert.equal(layers().length, line));
    }
    await eventually(() => assert.deepEqual(layers(), ['path path 2', 'here dots 2']));
    await replace(editor.document, '(0, 1)]', '(0, 1), (1, 1)]');
    await probe().tellPanel({ type: 'overlay', slot: 1, action: 'remove' });
    await eventually(() => assert.deepEqual(layers(), ['path path 3']));
  });

  it('takes a printed path that is no matrix', async () => {
    await open('maze = ["S..", "#.E"]\n# (0, 0) -> (0, 1) -‸> (1, 1)\n');
    await run('overlay');
    await eventually(() => assert.deepEqual(layers(), ['copy of line 2 path 3']));
  });

  it('takes the keys of a dictionary of several lines', async () => {
    await open('maze = ["S..", "#.E"]\ncame = {\n  (0, 1): ‸(0, 0),\n  (1, 1): (0, 1),\n}\n');
    await run('overlay');
    await eventually(() => assert.deepEqual(layers(), ['copy of came dots 2']));
  });

  it('takes a first line of two numbers as a point', async () => {
    const { document } = await open('S.‸.#\n.#..\n...E\n\n2 2\n2 3\n1 3\n', 'plaintext');
    await run('preview');
    const selection = new vscode.Range(5, 2, 5, 2);
    await vscode.window.showTextDocument(document, { selection, viewColumn: vscode.ViewColumn.One });
    await run('overlay');
    await eventually(() => assert.deepEqual(layers(), ['line 5 path 3']));
  });

  it('asks before it lays a list on another’s grid, or takes a list that the cursor is not in', async () => {
    const { document } = await openFile(
      'two.py',
      'one = ["S..", "#.E"]\npath1 = [(0, 0), (0, 1)]\ntwo = ["...", "..."]\npath2 = [(1, 0), (1, 1)]\nprint(one)\n',
    );
    const overlayAt = async (line) => {
      const selection = new vscode.Range(line, 10, line, 10);
      await vscode.window.showTextDocument(document, { selection, viewColumn: vscode.ViewColumn.One });
      return (await runAndPick('overlay')).map(({ label }) => label);
    };
    assert.deepEqual(await overlayAt(1), ['one', 'two']);
    await eventually(() => assert.deepEqual(layers(), ['path1 path 2']));
    assert.deepEqual(await overlayAt(3), ['two', 'one']);
    await eventually(() => assert.deepEqual(layers(), ['path2 path 2']));
    await replace(document, 'path2', 'route');
    await eventually(() => assert.deepEqual(layers(), ['route path 2']));
    assert.deepEqual(await overlayAt(4), ['route', 'path1']);
  });

  it('asks which grid, where a file has two', async () => {
    await open('first = ["S..", "#.E"]\nsecond = ["...", "..."]\npath = [(0, ‸0), (0, 1)]\n');
    const [, items] = await Promise.all([run('overlay'), pick(1)]);
    assert.deepEqual(
      items.map(({ label }) => label),
      ['second', 'first'],
    );
    await eventually(() => assert.deepEqual(layers(), ['path path 2']));
    assert.deepEqual(gridsShown(), ['S . ./# . E']);
  });
});
