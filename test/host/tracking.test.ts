import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import {
  closeAll,
  extension,
  hoverText,
  open,
  painted,
  pause,
  probe,
  replace,
  run,
  runAndPick,
  workspaceFile,
} from '../support/host';

const execute = vscode.commands.executeCommand;
const shows = (document, chips) => eventually(() => assert.equal(painted(document).chips, chips));
const replaceAll = (document, text) => replace(document, document.getText(), text);

async function solved(markedText, command = 'countMines', language = 'python') {
  const editor = await open(markedText, language);
  await run(command);
  return editor;
}

describe('a result', () => {
  afterEach(closeAll);

  it('follows edits, vanishes while the matrix is broken, and returns', async () => {
    const { document } = await solved('a = ‸[[1, 0],\n     [0, 0]]');
    await replace(document, 'a =', '\n\nlonger =');
    await replace(document, '[0, 0]]', '[0, 1]]');
    await shows(document, '1221');
    await replace(document, '1]]', '1]');
    await shows(document, '');
    await replace(document, '0, 1]', '0, 1], [1, 1]]');
    await shows(document, '124322');
  });

  it('moves to a case pasted over it, in any spelling, and back on undo', async () => {
    const { document } = await solved('a = ‸[[1, 0]]\nb = [[0, 0]]');
    await replace(document, '[[1, 0]]', '["*.", "**"]');
    await shows(document, '2322');
    await execute('undo');
    await shows(document, '01');
  });

  it('is found again when the whole text is replaced', async () => {
    const { document } = await solved('f([[0, 0]])\nf(‸[[1, 0]])\nf([[1, 1]])');
    await replaceAll(document, 'f([\n[0, 0]])\nf([\n[1, 0]])\nf([\n[1, 1]])');
    await eventually(() => assert.equal(painted(document).ranges[0].start.line, 3));
    const pair = await solved('key = ‸[[1]]\nlock = [[0]]', 'fitKey');
    await replaceAll(pair.document, 'lock = [[0, 0]]\nkey = [[1]]');
    await eventually(() =>
      assert.equal(painted(pair.document).notes[1], 'Does not open · key 1×1, lock 1×2'),
    );
  });

  for (const [how, before, edit] of [
    ['its line is deleted', '‸[[1, 0]]\n[[0, 1]]', (document) => replace(document, '[[1, 0]]\n', '')],
    [
      'all is replaced by its neighbour',
      'f(‸[[1, 0]])\nf([[0, 1]])',
      (document) => replaceAll(document, 'f([[0, 1]])'),
    ],
    [
      'all is replaced by a named neighbour',
      'a = ‸[[1, 0]]\nb = [[0, 1]]',
      (document) => replaceAll(document, 'b = [[1, 1]]'),
    ],
  ]) {
    it(`never jumps when ${how}, and wakes on undo`, async () => {
      const { document } = await solved(before);
      await edit(document);
      await shows(document, '');
      await execute('undo');
      await shows(document, '01');
    });
  }

  for (const [how, format] of Object.entries({
    'many small edits': (editor) =>
      editor.edit((edit) => {
        for (const { index } of editor.document.getText().matchAll(/, |\n/g))
          edit.insert(editor.document.positionAt(index + 1), '\n');
      }),
    'one edit of everything': ({ document }) =>
      replaceAll(document, document.getText().replaceAll(', ', ',\n')),
  })) {
    it(`stays with each of several matrices through ${how}, and through undo`, async () => {
      const editor = await open('a = [[1, 0]]; b = [[0, 1]]\nc = [[1, 1]]\nd = [[0, 0]]');
      const { document } = editor;
      for (const name of 'bcd') {
        const inside = document.positionAt(document.getText().indexOf(name) + 6);
        editor.selection = new vscode.Selection(inside, inside);
        await run('countMines');
      }
      for (const change of [() => format(editor), () => execute('undo')]) {
        const { version } = document;
        await change();
        await eventually(() => {
          const { chips, ranges } = painted(document);
          const cells = Array.from(document.getText().matchAll(/[01]/g), ({ index }) => index).slice(2);
          assert.ok(document.version > version);
          assert.deepEqual([chips, ranges.map(({ start }) => document.offsetAt(start))], ['101100', cells]);
        });
      }
    });
  }

  it('follows the names when they change places', async () => {
    const { document } = await solved('key = ‸[[1]]\nlock = [[0, 0]]', 'fitKey');
    await replace(document, 'lock', 'key');
    await replace(document, 'key', 'lock');
    await eventually(() => assert.match(painted(document).notes[1], /key 1×2, lock 1×1/));
  });

  it('grows with a file of bare rows', async () => {
    const { document } = await solved('‸*.\n..\n', 'countMines', 'plaintext');
    await replace(document, '..\n', '..\n.*\n');
    await shows(document, '012210');
  });

  it('is read again in a new language', async () => {
    const { document } = await solved('a = ‸[[1, 0], # [1, 1],\n     [0, 0]]');
    await vscode.languages.setTextDocumentLanguage(document, 'javascript');
    await shows(document, '');
    await vscode.languages.setTextDocumentLanguage(document, 'ruby');
    await shows(document, '0111');
  });

  it('survives a rename', async () => {
    await vscode.workspace.fs.writeFile(workspaceFile('old.py'), Buffer.from('[[1, 0]]'));
    await vscode.window.showTextDocument(workspaceFile('old.py'));
    await run('countMines');
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(workspaceFile('old.py'), workspaceFile('new.py'));
    await vscode.workspace.applyEdit(edit);
    await shows({ uri: workspaceFile('new.py') }, '01');
  });

  it('ends with its document, also while an update is pending', async () => {
    const { document } = await solved('‸[[1, 0]]');
    await shows(document, '01');
    await replace(document, '1', '0');
    await closeAll();
    await eventually(() => assert.ok(document.isClosed));
    const again = await vscode.window.showTextDocument(document.uri);
    await pause(200);
    assert.equal(painted(again.document).chips, '');
  });

  it('belongs to its own notebook cell', async () => {
    const cell = (text) => new vscode.NotebookCellData(vscode.NotebookCellKind.Code, text, 'python');
    const notebook = await vscode.workspace.openNotebookDocument(
      'jupyter-notebook',
      new vscode.NotebookData([cell('[[1, 0]]'), cell('[[0, 1]]')]),
    );
    await vscode.window.showNotebookDocument(notebook);
    const [first, second] = notebook.getCells().map(({ document }) => document);
    await execute('notebook.cell.edit');
    await eventually(() => assert.equal(vscode.window.activeTextEditor?.document, first));
    await run('countMines');
    assert.deepEqual([painted(first).chips, painted(second).chips], ['01', '']);
    await execute('notebook.focusNextEditor');
    await eventually(() => assert.equal(vscode.window.activeTextEditor?.document, second));
    await run('countMines');
    assert.deepEqual([painted(first).chips, painted(second).chips], ['01', '10']);
  });

  it('works in a read-only virtual document, where Insert Result opens a new one', async () => {
    const provider = vscode.workspace.registerTextDocumentContentProvider('virtual', {
      provideTextDocumentContent: () => '[[1, 0]]',
    });
    const { document } = await vscode.window.showTextDocument(vscode.Uri.parse('virtual:a.py'));
    await run('countMines');
    await run('insertResult');
    assert.deepEqual(
      [painted(document).chips, document.getText(), vscode.window.activeTextEditor.document.getText()],
      ['01', '[[1, 0]]', '[[0, 1]]'],
    );
    provider.dispose();
  });

  it('always equals a fresh computation, through random edits', async function () {
    this.timeout(180_000);
    const editor = await solved(
      'first = [[1, 1], [1, 1]]\ngrid = ‸[[1, 0, 0],\n        [0, 1, 0]]\nlast = [[0, 0], [0, 0]]\n',
    );
    const { document } = editor;
    const original = document.getText();
    const own = () => {
      const text = document.getText();
      return { from: text.indexOf('grid = ') + 7, to: text.indexOf('\nlast'), text };
    };
    const edits = {
      flip(at) {
        const { from, to, text } = own();
        const cells = [...text.slice(from, to).matchAll(/[01]/g)];
        const { 0: cell, index } = cells[at % cells.length];
        return [from + index, 1, String(1 - cell)];
      },
      pad: (at) => [own().text.indexOf(',', own().from) + 1, 0, at % 2 ? '\n' : ' '],
      above: () => [0, 0, '# note\n'],
      below: () => [document.getText().length, 0, 'x = 1\n'],
      addRow: () => [own().from + 1, 0, '[1, 0, 1], '],
      addCell: () => [own().text.indexOf(']', own().from), 0, ', 1'],
      paste: (at) => [
        own().from,
        own().to - own().from,
        JSON.stringify([
          [at % 2, 1, 0],
          [1, 0, 1],
        ]),
      ],
      format: () => [0, document.getText().length, document.getText().replaceAll(', ', ',')],
    };
    const step = fc.tuple(fc.constantFrom(...Object.keys(edits), 'undo', 'undo'), fc.nat(), fc.boolean());
    let whole = 0;
    for (const [name, at, waits] of fc.sample(step, { seed: 10189, numRuns: 150 })) {
      if (name === 'undo') await execute(document.getText() === original ? 'redo' : 'undo');
      else {
        const [start, length, text] = edits[name](at);
        await editor.edit((edit) =>
          edit.replace(
            new vscode.Range(document.positionAt(start), document.positionAt(start + length)),
            text,
          ),
        );
      }
      if (!waits) continue;
      await eventually(() => {
        const { from, text } = own();
        const fresh = extension().exports.solve('mines', text, { start: from, languageId: 'python' });
        const { chips, ranges } = painted(document);
        assert.equal(chips, fresh.ok ? fresh.answer.flat().join('') : '', text);
        if (fresh.ok)
          assert.equal(document.offsetAt(ranges[0].start), from + text.slice(from).search(/[01]/), text);
      });
      whole += Math.sign(painted(document).chips.length);
    }
    assert.ok(whole > 20, `the matrix was whole only ${whole} times`);
  });
});

describe('the work done', () => {
  afterEach(closeAll);
  const large = (side) =>
    `‸[\n${Array.from({ length: side }, (_, row) => JSON.stringify(Array.from({ length: side }, (_, column) => Number((row * column) % 3 === 1)))).join(',\n')}\n]`;
  const work = () => [probe().reads, probe().solves];

  it('is none for opening a file and typing', async () => {
    await extension().activate();
    const before = work();
    const { document } = await open('‸[[1, 0], [0, 1]]');
    await replace(document, '1', '0');
    await pause(300);
    assert.deepEqual(work(), before);
  });

  it('is none for a repeated hover, solved or not', async () => {
    const { document } = await open(large(300), 'plaintext');
    for (const prepare of [() => hoverText(document, new vscode.Position(150, 1)), () => run('countMines')]) {
      await prepare();
      const before = work();
      for (const line of [1, 150, 300])
        assert.match(await hoverText(document, new vscode.Position(line, 3)), /Minesweeper count/);
      assert.deepEqual(work(), before);
    }
  });

  it('is one read for a burst of keys in a large matrix, with nothing stale meanwhile', async () => {
    const editor = await solved(large(300), 'countMines', 'plaintext');
    const [reads] = work();
    const first = new vscode.Range(1, 1, 1, 2);
    editor.selection = new vscode.Selection(first.start, first.end);
    const keys = [];
    // This listener runs straight after the extension's, so no timer of the extension can come between.
    const listener = vscode.workspace.onDidChangeTextDocument(({ contentChanges }) => {
      if (contentChanges.length > 0) keys.push({ time: Date.now(), chips: painted(editor.document).chips });
    });
    await Promise.all([...'1   '].map((text) => execute('type', { text })));
    await eventually(() => assert.equal(keys.length, 4));
    listener.dispose();
    assert.deepEqual(
      keys.map(({ chips }) => chips),
      ['', '', '', ''],
    );
    await eventually(() => assert.match(painted(editor.document).chips, /^12/));
    // A machine that stalls between two keys has made two bursts of them.
    const bursts = keys.filter(({ time }, at) => at === 0 || time - keys[at - 1].time >= 700).length;
    assert.ok(work()[0] > reads && work()[0] <= reads + bursts, `${work()[0] - reads} reads`);
  });

  it('is one read and one solve each for Run Solver…, the editor and the panel together', async () => {
    const { document } = await open('‸[[0, 0, 0], [0, 1, 0], [0, 0, 0]]');
    const [reads, solves] = work();
    await runAndPick('run');
    assert.deepEqual(work(), [reads + 1, solves + 4], 'each solver of one grid');
    await run('preview');
    await replace(document, '0, 1, 0', '0, 0, 0');
    await eventually(() => assert.match(painted(document).notes[0], /^Sum 0/));
    assert.equal(work()[1], solves + 5);
  });

  it('is one read for the panel to follow the cursor to a pair', async () => {
    const editor = await open('a = ‸[[2, 3]]\nkey = [[1]]\nlock = [[0]]');
    await run('preview');
    const [reads, solves] = work();
    editor.selection = new vscode.Selection(1, 8, 1, 8);
    await eventually(() => assert.deepEqual(work(), [reads + 1, solves + 1]));
  });

  it('decorates the rows in view and the columns near the cursor, and says so', async () => {
    const editor = await solved(large(300), 'countMines', 'plaintext');
    editor.selection = new vscode.Selection(250, 401, 250, 401);
    editor.revealRange(editor.selection);
    await eventually(() => {
      const { ranges, notes } = painted(editor.document);
      assert.ok(ranges.some((range) => range.contains(editor.selection)));
      assert.ok(
        ranges.length < 12_000 && ranges.every(({ start }) => start.line > 150 && start.character > 250),
      );
      assert.match(notes[0], /100 columns nearest the cursor.*panel/);
    });
  });

  for (const [kind, text, shows] of [
    [
      'records on one line',
      JSON.stringify(Array(40_000).fill({ id: 7, name: 'a record', at: [3, 4] })),
      false,
    ],
    [
      'boards in records on one line',
      JSON.stringify(
        Array(40_000).fill({
          grid: [
            [1, 0],
            [0, 1],
          ],
        }),
      ),
      true,
    ],
    ['fractions', '1,0.25,0,1.5\n'.repeat(100_000), false],
    ['coordinates', JSON.stringify(Array(100_000).fill([1, 25])), false],
  ]) {
    it(`is small for a hover among ${kind}`, async () => {
      const { document } = await open(text, 'plaintext');
      probe().largestWindow = 0;
      const hover = await hoverText(
        document,
        document.positionAt(text.indexOf(shows ? '1' : ',', text.length >> 1)),
      );
      assert.equal(hover !== undefined, shows);
      const fetched = probe().largestWindow;
      assert.ok(fetched > 0 && fetched < 50_000, `fetched ${fetched} characters`);
    });
  }

  for (const [kind, text] of Object.entries({
    'on one line': JSON.stringify(Array(500).fill(Array(500).fill(1))),
    'of many short rows': '1,0,1\n'.repeat(50_000),
  })) {
    it(`is enough for a hover in a large board ${kind}`, async () => {
      const { document } = await open(text, 'plaintext');
      assert.match(
        await hoverText(document, document.positionAt(text.indexOf('1', text.length >> 1))),
        kind === 'on one line' ? /of 500×500/ : /of 50000×3/,
      );
    });
  }

  it('fetches only a window of a long document', async () => {
    const records = Array.from({ length: 20_000 }, (_, id) => ({
      id,
      name: `record ${id}`,
      grid: [
        [1, 0],
        [0, id % 2],
      ],
    }));
    const { document } = await open(JSON.stringify(records, null, 2), 'plaintext');
    probe().largestWindow = 0;
    assert.equal(await hoverText(document, new vscode.Position(140_002, 11)), undefined);
    assert.match(await hoverText(document, new vscode.Position(140_006, 8)), /Minesweeper count/);
    assert.ok(probe().largestWindow < 50_000, `fetched ${probe().largestWindow} characters`);
  });
});
