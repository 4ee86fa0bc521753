import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import {
  cleanUp,
  launch,
  pausedAfter,
  resume,
  step,
  stopDebugging,
  touchesOn,
  watch,
  watcher,
} from '../support/debugging';
import { eventually } from '../support/eventually';
import { openFile, replace, workspaceFile } from '../support/host';

const write = (name, text) => vscode.workspace.fs.writeFile(workspaceFile(name), Buffer.from(text));
/** The rings of the present stop, and the text that is kept for its line. */
const ringed = () =>
  eventually(() => {
    assert.deepEqual(watcher().unread(), []);
    return [touchesOn('g').join(' '), watcher().stops.stops.at(-1).place.text];
  });
const NOTHING = ['', undefined];

describe('the text that a paused program has', () => {
  afterEach(cleanUp);
  const MAIN = [
    'const g = [[0, 0], [0, 0]], more = [require("./kept"), require("./changed")];',
    'g[0][0] = 1; // stop',
    'g[0][1] = 2;',
    'g[1][0] = 3;',
    'for (const each of more) each(g);',
    '',
  ].join('\n');
  const MODULE = 'module.exports = (g) => {\n  debugger;\n  g[1][1] = 4;\n};\n';

  it('is ringed only while the editor has the same', async () => {
    await Promise.all([write('kept.js', MODULE), write('changed.js', MODULE)]);
    const { document } = await launch('node', 'edited.js', MAIN);
    const edit = async (old, text) => {
      await replace(document, old, text);
      assert.ok(await document.save());
    };
    await edit('g[0][0]', 'g[1][1]');
    await write('changed.js', MODULE.replace('[1][1]', '[0][0]'));
    await watch('g');
    assert.deepEqual(await ringed(), NOTHING);
    assert.equal(watcher().stops.stops[0].title, 'Line 2 of edited.js · Edited, so nothing is ringed');
    await edit('g[1][1]', 'g[0][0]');
    await step();
    assert.deepEqual(await ringed(), ['write 0,1 0, 1', 'g[0][1] = 2;']);
    await replace(document, 'g[1][0]', 'g[1][1]');
    await step();
    assert.deepEqual(await ringed(), NOTHING);
    for (const expected of [['write 1,1 1, 1', '  g[1][1] = 4;'], NOTHING]) {
      await resume();
      await step();
      assert.deepEqual(await ringed(), expected);
    }
    await stopDebugging();
    await document.save();
    await launch('node', 'edited.js', document.getText());
    await step();
    await step();
    assert.deepEqual(await ringed(), ['write 1,1 1, 1', 'g[1][1] = 3;']);
  });

  it('is the unsaved one for a case’s document, and the one on disk for any other', async () => {
    const text = 'const g = [[0, 0]];\ndebugger;\ng[0][1] = 1;\n';
    const { document } = await openFile('unsaved.js', text);
    await replace(document, '= 1', '= 2');
    for (const [matrixLensDocument, expected] of [
      [workspaceFile('other.js').toString(), NOTHING],
      [document.uri.toString(), ['write 0,1 0, 1', 'g[0][1] = 2;']],
    ]) {
      const configuration = {
        type: 'node',
        request: 'launch',
        name: 'unsaved',
        program: document.uri.fsPath,
        matrixLensDocument,
      };
      await pausedAfter(() =>
        vscode.debug.startDebugging(undefined, configuration, { suppressSaveBeforeStart: true }),
      );
      await step();
      await watch('g');
      assert.deepEqual(await ringed(), expected);
      await stopDebugging();
    }
  });

  // As the Jupyter extension does, this has debugpy run the cell from a file, and names the cell in each frame.
  it('is that of an unsaved notebook’s cell', async () => {
    const code =
      '%load_ext autoreload\ng = [[0, 0]]\n!ls -l\ng[0][1] = g[0][0]\n%time print(g)\ng[0][0] = 1\n';
    const data = new vscode.NotebookCellData(vscode.NotebookCellKind.Code, '', 'python');
    const notebook = await vscode.workspace.openNotebookDocument(
      'jupyter-notebook',
      new vscode.NotebookData([data]),
    );
    await vscode.window.showNotebookDocument(notebook);
    const { document } = notebook.cellAt(0);
    const type = async (text) => {
      const edit = new vscode.WorkspaceEdit();
      edit.insert(document.uri, new vscode.Position(0, 0), text);
      assert.ok(await vscode.workspace.applyEdit(edit));
    };
    await type(code);
    assert.ok(notebook.isDirty);
    const mapping = vscode.debug.registerDebugAdapterTrackerFactory('debugpy', {
      createDebugAdapterTracker: () => ({
        onDidSendMessage({ body }) {
          for (const { source } of body?.stackFrames ?? [])
            Object.assign(source, { name: 'book.ipynb', path: document.uri.toString() });
        },
      }),
    });
    try {
      await launch(
        'debugpy',
        'cell.py',
        code.replace(/^[%!].*/gm, 'pass').replace('[0][0]\n', '[0][0]  # stop\n'),
      );
      await watch('g');
      assert.deepEqual(await ringed(), ['write 0,1 0, 1 read 0,0 0, 0', 'g[0][1] = g[0][0]']);
      await type('\n');
      await step();
      assert.deepEqual(await ringed(), NOTHING);
    } finally {
      mapping.dispose();
    }
  });
});
