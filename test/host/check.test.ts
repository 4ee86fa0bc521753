import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { findProgram } from '../../src/runner/programs';
import { languageOf, need } from '../solutions/harness';
import { eventually } from '../support/eventually';
import { closeAll, extension, openFile, replace, run, workspaceFile } from '../support/host';

const fixture = (file) => readFileSync(join(extension().extensionPath, 'test/solutions', file), 'utf8');
const set = (key, value) =>
  vscode.workspace.getConfiguration('matrixLens.check').update(key, value, vscode.ConfigurationTarget.Global);
const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

/** The names of untitled documents are reused, and the last one's text can linger under its name. */
async function show(content, language = 'python') {
  const document = await vscode.workspace.openTextDocument({ content, language });
  const editor = await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  await eventually(async () => {
    const whole = new vscode.Range(0, 0, document.lineCount, 0);
    if (document.getText() !== content) await editor.edit((edit) => edit.replace(whole, content));
    assert.equal(vscode.window.activeTextEditor?.document.getText(), content);
  });
  return document;
}

async function rename(uri, name) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(uri, workspaceFile(name));
  assert.ok(await vscode.workspace.applyEdit(edit));
  return workspaceFile(name);
}

describe('Check My Solution', function () {
  this.timeout(120_000);

  before(async function () {
    need(this, 'Python', findProgram(languageOf('a.py').programs));
    await extension().activate();
    await set('timeBudget', 0);
  });
  after(() => set('timeBudget', undefined));
  afterEach(async () => {
    for (const key of ['pythonPath', 'timeLimit']) await set(key, undefined);
    await closeAll();
  });

  for (const file of ['dice.py', 'mines.js', 'lock.rb', 'mines.java', 'lock.cpp']) {
    it(`passes ${file}, unsaved, with the drivers that ship`, async function () {
      const language = languageOf(file);
      need(this, language.name, findProgram(language.programs));
      await show(fixture(file), language.id);
      const report = await run('checkSolution', { solver: file.split('.')[0] });
      assert.equal(report.verdict, 'passed', report.message);
      assert.equal(tabs().length, 1);
    });
  }

  it('opens the panel on the smallest failure, tries it first next time, and sees the fix', async () => {
    const document = await show(fixture('mines.py').replace('= around', '= min(around, 7)'));
    const first = await run('checkSolution', { solver: 'mines' });
    assert.deepEqual(
      [first.verdict, first.input, first.expected[1], first.actual[1]],
      [
        'wrong',
        [
          [
            [true, true, true],
            [true, false, true],
            [true, true, true],
          ],
        ],
        [4, 8, 4],
        [4, 7, 4],
      ],
    );
    assert.ok(first.cases > 1);
    await eventually(() => assert.ok(tabs().some(({ input }) => input instanceof vscode.TabInputWebview)));
    assert.equal((await run('checkSolution', { solver: 'mines' })).cases, 1);
    await replace(document, 'min(around, 7)', 'around');
    assert.equal((await run('checkSolution', { solver: 'mines' })).verdict, 'passed');
  });

  it('marks a load error in the file, follows edits and a rename, and clears it on the next check', async () => {
    const marks = (uri) =>
      vscode.languages
        .getDiagnostics(uri)
        .map(({ range, message }) => [range.start.line + 1, /IndexError/.test(message)]);
    const { document } = await openFile(
      'set-up.py',
      `# Dice\nFIRST = [][0]\n${fixture('dice.py')}`.replace('total = 0', 'total = FIRST'),
    );
    assert.equal((await run('checkSolution', { solver: 'dice' })).verdict, 'not-run');
    assert.deepEqual(marks(document.uri), [[2, true]]);
    await replace(document, '# Dice', '# Dice\n\n');
    assert.deepEqual(marks(document.uri), [[4, true]]);
    await document.save();

    const uri = await rename(document.uri, 'renamed.py');
    await eventually(() => assert.deepEqual([marks(document.uri), marks(uri)], [[], [[4, true]]]));
    const renamed = await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
    await replace(renamed.document, '[][0]', '0');
    assert.equal((await run('checkSolution', { solver: 'dice' })).verdict, 'passed');
    assert.deepEqual(marks(uri), []);
  });

  it('checks the panel’s file again, with its failing case first, after its folder is renamed', async () => {
    await openFile('before/mines.py', fixture('mines.py').replace('= around', '= min(around, 7)'));
    assert.ok((await run('checkSolution', { solver: 'mines' })).cases > 1);
    await rename(workspaceFile('before'), 'after');
    // With another solution beside it, only the panel knows which file is meant.
    await show(fixture('mines.py'));
    await vscode.commands.executeCommand('workbench.action.focusSecondEditorGroup');
    await eventually(() =>
      assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab.label, 'Matrix Lens'),
    );
    await eventually(() => assert.equal(vscode.window.activeTextEditor, undefined));
    const { verdict, cases } = await run('checkSolution', { solver: 'mines' });
    assert.deepEqual([verdict, cases], ['wrong', 1]);
  });

  it('takes the function by name', async () => {
    await openFile('two-functions.py', 'def one(m): return -1\ndef two(m): return -2\n');
    assert.equal((await run('checkSolution', { solver: 'dice', function: 'two' })).actual, -2);
  });

  it('takes a reference in the same file or another, with examples or a sample', async () => {
    await openFile('against/slow.js', 'function top(grid) { return Math.max(...grid.flat()); }');
    await openFile(
      'against/top.py',
      'def top(grid): return max(grid[0])\ndef brute(grid): return max(map(max, grid))\n',
    );
    const examples = [
      [
        [
          [4, 2, 7],
          [9, 3, 5],
        ],
      ],
    ];
    for (const reference of [{ function: 'brute' }, { uri: workspaceFile('against/slow.js').toString() }]) {
      const { verdict, input } = await run('checkSolution', { function: 'top', reference, examples });
      assert.deepEqual([verdict, input[0].length, input[0][0].length], ['wrong', 2, 2]);
    }
    const gone = await run('checkSolution', { reference: { uri: 'gone.py' }, examples });
    assert.match(gone.message, /The reference, against\/gone\.py, cannot be opened/);

    await openFile('against/rows.py', 'print(input().split()[0])\n');
    await openFile('against/columns.py', 'print(input().split()[1])\n');
    const report = await run('checkSolution', { reference: { uri: 'rows.py' }, stdin: ['2 3\n...\n...\n'] });
    assert.match(report.input.join(), /^(?:2 3\n(?:\.{3}\n){2}|3 2\n(?:\.{2}\n){3})$/);
  });

  it('takes a sample with a byte-order mark as it takes one without', async () => {
    await openFile('marked/rows.py', 'print(int(input().split()[0]))\n');
    await openFile('marked/input.txt', '\ufeff2 3\n...\n...\n');
    await openFile('marked/same.py', '\ufeffprint(int(input().split()[0]))\n');
    for (const stdin of [undefined, ['\ufeff2 3\n...\n...\n']]) {
      const { verdict, message } = await run('checkSolution', { reference: { uri: 'rows.py' }, stdin });
      assert.equal(verdict, 'passed', message);
    }
  });

  it('refuses a bad argument, another language and no document', async () => {
    const refusal = async (argument) => {
      const { verdict, cases, message } = await run('checkSolution', argument);
      assert.deepEqual([verdict, cases], ['not-run', 0]);
      return message;
    };
    assert.match(await refusal({ solver: 'dice' }), /Open a solution/);
    await openFile('no-solution.json', '[[1]]');
    assert.match(await refusal({ solver: 'dice' }), /Python, JavaScript, Ruby, Java, C\+\+/);
    for (const argument of ['dice', [], { solver: 'chess' }, { solver: 'dice', function: 3 }]) {
      assert.match(await refusal(argument), /one of dice, mines, lock/);
    }
  });

  it('follows the settings for the interpreter and the time limit', async () => {
    await openFile('endless.py', 'def solution(m):\n    while True: pass\n');
    await set('timeLimit', 0.5);
    assert.match((await run('checkSolution', { solver: 'dice' })).message, /within 0\.5 s/);
    await set('pythonPath', './venv/none');
    const { message } = await run('checkSolution', { solver: 'dice' });
    assert.ok(message.startsWith(`${workspaceFile('venv/none').fsPath} was not found`), message);
  });

  it('cancels a check when another starts', async () => {
    const started = workspaceFile('started').fsPath;
    await set('timeLimit', 100);
    await openFile(
      'cancelled.py',
      `def solution(m):\n    open(${JSON.stringify(started)}, "w")\n    while True: pass\n`,
    );
    const endless = run('checkSolution', { solver: 'dice' });
    await eventually(() => assert.ok(existsSync(started)));
    await openFile('cancelling.py', fixture('dice.py'));
    assert.equal((await run('checkSolution', { solver: 'dice' })).verdict, 'passed');
    assert.equal((await endless).verdict, 'cancelled');
  });
});
