import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { closeAll, extension, openFile, pick, probe, replace, run, workspaceFile } from '../support/host';

const PATHS = `def paths(grid):
    dp = [[0] * len(grid[0]) for _ in grid]
    for i, row in enumerate(grid):
        for j, wall in enumerate(row):
            dp[i][j] = 0 if wall else dp[i - 1][j] + dp[i][j - 1] or 1
    print('done')
    return dp[-1][-1] + grid[0][len(grid)]
`;
const ECHO =
  'function total(grid) {\n  const moves = [[0, 1], [1, 0]];\n  console.log(grid.flat().reduce((a, b) => a + b));\n}\n';
const SUM = 'print(sum(map(int, open(0).read().split())))\n';

const write = (name, text) => writeFileSync(workspaceFile(name).fsPath, text);
const act = (action) => probe().tellPanel({ type: 'check', action });
/** The verdict is what the panel keeps of a run. */
const shows = (field, value) => eventually(() => assert.deepEqual(probe().shown?.source[field], value));

function putCursor(editor, text) {
  const at = editor.document.positionAt(editor.document.getText().indexOf(text));
  editor.selection = new vscode.Selection(at, at);
}

describe('Run My Code', function () {
  this.timeout(120_000);
  before(async () => {
    await extension().activate();
    await vscode.env.clipboard.writeText('');
  });
  afterEach(closeAll);

  it('resolves to the result, the output and each write with its line', async () => {
    const { document } = await openFile('run/paths.py', PATHS);
    assert.deepEqual(await run('runCode', { arguments: [[[0, 0]]] }), {
      ok: true,
      result: 1,
      output: 'done\n',
      grids: [
        { name: 'grid', first: [['0', '0']], writes: [] },
        {
          name: 'dp',
          first: [['0', '0']],
          writes: [0, 1].map((column) => ({ row: 0, column, value: '1', line: 5 })),
        },
      ],
    });
    const { ok, error, output, grids } = await run('runCode', { function: 'paths', arguments: [[[0]]] });
    assert.deepEqual(
      [ok, error, output, grids[1].writes.length],
      [true, { message: 'It crashed: IndexError: list index out of range', line: 7 }, 'done\n', 1],
    );
    assert.equal(document.getText(), PATHS);
  });

  it('takes the file whose button was pressed, and not the active one', async () => {
    const { document } = await openFile('run/pressed.js', `${ECHO}total([[1, 2]]);\n`);
    const other = await vscode.workspace.openTextDocument({ language: 'python', content: 'print(1)\n' });
    await vscode.window.showTextDocument(other, vscode.ViewColumn.Two);
    await run('runCode', document.uri);
    await shows('uri', document.uri.toString());
  });

  it('runs a program on a text, and a function on nothing', async () => {
    await openFile('run/sum.py', SUM);
    assert.deepEqual(await run('runCode', { stdin: '1 2\n3\n' }), { ok: true, output: '6\n', grids: [] });
    await openFile('run/nothing.py', 'def seven():\n    return 7\n');
    assert.equal((await run('runCode', { function: 'seven', arguments: [] })).result, 7);
  });

  it('says why the code could not be started, and asks nothing', async () => {
    const codeOf = async (request) => {
      const { ok, code, message } = await run('runCode', request);
      assert.deepEqual([ok, typeof message], [false, 'string']);
      return code;
    };
    await openFile('run/two.py', 'def a(grid):\n    return 1\n\ndef b(grid):\n    return 2\n');
    assert.equal(await codeOf({ arguments: [[[1]]] }), 'several-functions');
    assert.equal(await codeOf({ function: 'c', arguments: [[[1]]] }), 'no-such-function');
    for (const request of [{ function: 'a' }, { arguments: 1 }, { arguments: [], stdin: '' }])
      assert.equal(await codeOf(request), 'bad-request');
    await openFile('run/broken.py', 'def a(grid:\n');
    assert.equal(await codeOf({ arguments: [[[1]]] }), 'compile');
    await closeAll();
    await openFile('run/notes.txt', 'words');
    assert.equal(await codeOf({ stdin: '' }), 'no-solution');
  });

  it('takes the matrix as it is now when it runs again, and refuses one that is broken', async () => {
    const editor = await openFile('run/again.js', `${ECHO}const grid = [[1, 2], [3, 4]];\n`);
    putCursor(editor, '3, 4');
    await run('runCode');
    await shows('output', '10\n');
    await replace(editor.document, 'const grid = [[1, 2]', '// Changed.\nconst grid = [[5, 5], [1, 2]');
    await act('again');
    await shows('output', '20\n');
    await replace(editor.document, '[5, 5]', '[5]');
    await act('again');
    await shows('input', [[[5], [1, 2], [3, 4]]]);
    await replace(editor.document, '[5]', '[5 5]');
    assert.deepEqual((await act('again')).reasons[0], ['matrix-broken']);
  });

  it('takes an example where the cursor is in the solution, and reads it anew when it runs again', async () => {
    const editor = await openFile('run/example.js', `${ECHO}total([[1, 2]]);\n`);
    putCursor(editor, '1, 0]');
    await run('runCode');
    await shows('output', '3\n');
    await replace(editor.document, '[[1, 2]]);', '[[1, 7]]);\ntotal([[2, 3]]);');
    await act('again');
    await shows('output', '8\n');
    const running = run('runCode');
    await pick(1);
    await running;
    await shows('output', '5\n');
  });

  it('replays a counterexample beside the reference’s table, and one of a puzzle', async () => {
    const table = (name, step) =>
      `function ${name}(grid) {\n  const dp = grid.map((row) => row.map(() => 0));\n  dp[0][0] = 1;\n  dp[0][1] = dp[0][0] + ${step};\n  return dp[0][1];\n}\n`;
    const replayed = async () => {
      await act('replay');
      await shows('isRun', true);
      return probe().shown;
    };
    await openFile('run/replay.js', table('own', 2) + table('brute', 1));
    const against = { function: 'own', reference: { function: 'brute' }, examples: [[[[1, 2], [3, 4]]]] }; // prettier-ignore
    assert.equal((await run('checkSolution', against)).verdict, 'wrong');
    const { subject, frame } = await replayed();
    assert.deepEqual(
      [subject.grids[frame.wrong.grid].name, [...frame.wrong.indexes], frame.wrong.onlyDiffers],
      ['dp', [1], true],
    );

    await openFile(
      'run/mines.js',
      'function solution(matrix) {\n  const counts = matrix.map((row) => row.map(() => 0));\n  return counts;\n}\n',
    );
    assert.equal((await run('checkSolution', { solver: 'mines' })).verdict, 'wrong');
    const puzzle = await replayed();
    assert.deepEqual(
      [puzzle.subject.grids[puzzle.frame.wrong.grid].name, puzzle.frame.wrong.onlyDiffers],
      ['counts', false],
    );
  });

  it('gives a program the sample beside it, and a script nothing', async () => {
    await openFile('run/sample/sum.py', SUM);
    write('run/sample/input.txt', '4 5\n');
    await run('runCode');
    await shows('actual', '9\n');
    await openFile('run/script/demo.py', 'print(6 * 7)\n');
    await run('runCode');
    await shows('actual', '42\n');
  });
});
