import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { closeAll, extension, openFile, pick, probe, replace, run, workspaceFile } from '../support/host';

const set = (key, value) =>
  vscode.workspace.getConfiguration('matrixLens.check').update(key, value, vscode.ConfigurationTarget.Global);

/** Wrong only from six rows up, which the example alone does not lead to. */
const SOURCE = `function total(grid) { return grid.slice(0, 5).flat().length; }
function brute(grid) { return grid.flat().length; }
`;
const AGAINST = { reference: { function: 'brute' }, examples: [[[[1, 2], [3, 4]]]] }; // prettier-ignore
const TALL =
  'arguments: integer[][] grid\n2 <= grid.length <= 9\ngrid[i].length == 2\n1 <= grid[i][j] <= 9\n';
const RULES =
  '{ "version": 1, "arguments": [{ "name": "grid", "kind": "grid", "rows": [2, 9], "columns": [2, 2], "range": [1, 9] }] }';
const STATEMENT =
  'Example 1:\nInput: grid = [[1,2]]\nOutput: 2\nConstraints:\n1 <= grid.length <= 9\n1 <= grid[i].length <= 2\n1 <= grid[i][j] <= 9\n';

const write = (name, text) => writeFileSync(workspaceFile(name).fsPath, text);

async function verdictOf(argument = AGAINST) {
  const { verdict, input, message } = await run('checkSolution', argument);
  return verdict === 'not-run' ? message : `${verdict} ${input?.[0].length ?? ''}`.trim();
}

const act = (action) => probe().tellPanel({ type: 'check', action });

/** Presses a button of the verdict, and waits for the panel to be given one with these fields. */
async function leadsTo(action, fields) {
  await act(action);
  await eventually(() => {
    const { subject } = probe().shown;
    assert.deepEqual(Object.fromEntries(Object.keys(fields).map((key) => [key, subject[key]])), fields);
  });
}

describe('a solution’s Problem', function () {
  this.timeout(120_000);
  before(async () => {
    await extension().activate();
    await set('timeBudget', 2);
  });
  after(() => set('timeBudget', undefined));
  afterEach(closeAll);

  it('is taken from the argument, as a statement or as its own text', async () => {
    await openFile('given/a.js', SOURCE);
    assert.equal(await verdictOf(), 'passed');
    const { reference } = AGAINST;
    for (const statement of [STATEMENT, `\ufeff${STATEMENT.replaceAll('\n', '\r\n')}`, TALL]) {
      assert.equal(await verdictOf({ statement, reference }), 'wrong 6');
    }
    assert.equal(await verdictOf({ ...AGAINST, statement: TALL.replace(/^.*\n/, '') }), 'wrong 6');
    assert.equal(await verdictOf({ statement: STATEMENT, function: 'total' }), 'passed');
  });

  it('is found in a comment, or in a README beside the solution', async () => {
    const { reference } = AGAINST;
    await openFile(
      'comment/a.js',
      `${STATEMENT.replace(/^/gm, '// ').replace('// Constraints', '\n// Constraints')}\n${SOURCE}`,
    );
    assert.equal(await verdictOf({ reference }), 'wrong 6');
    await openFile('readme/README.md', `<pre>${STATEMENT.replaceAll('<', '&lt;')}</pre>`);
    await openFile('readme/a.js', SOURCE);
    assert.equal(await verdictOf({ reference }), 'wrong 6');
  });

  it('is refused where there is none, or it is too long, or its examples are not supported', async () => {
    await openFile('refused/a.js', SOURCE);
    for (const [argument, words] of [
      [{ statement: 'Meet me at noon.' }, /no statement or example in the command’s argument/],
      [{ statement: '' }, /no statement or example/],
      [{ statement: STATEMENT.padEnd(2 ** 20 + 1) }, /over 1 MB/],
      [{ statement: 7 }, /argument cannot be used\. statement: /],
      [{ reference: AGAINST.reference }, /a\.js has no statement or example/],
      [{ ...AGAINST, examples: [[[1, null, 3]]] }, /Argument 1 of example 1.*a tree or a linked list/],
      [{ ...AGAINST, examples: [[[[1]]], [[[1]], 2]] }, /arguments number 2/],
      [{ stdin: ['2 2\n1 2\n3 4\n1 2 3 4 5 6 7 8 9\n'] }, /line 4 is not understood: “1 2 3/],
    ]) {
      assert.match(await verdictOf(argument), words);
    }
  });

  for (const [ending, text] of [
    ['problem.txt', TALL],
    ['grid-rules.json', RULES],
  ]) {
    it(`in a file ${ending} follows a renamed function and a renamed solution, and is never changed`, async () => {
      const folder = `follows-${ending.length}`;
      const { document } = await openFile(`${folder}/a.js`, SOURCE);
      write(`${folder}/a.total.${ending}`, text);
      assert.equal(await verdictOf(), 'wrong 6');

      await replace(document, 'total', 'cells');
      await document.save();
      assert.equal(await verdictOf(), 'wrong 6');

      const edit = new vscode.WorkspaceEdit();
      edit.renameFile(document.uri, workspaceFile(`${folder}/b.js`));
      assert.ok(await vscode.workspace.applyEdit(edit));
      await vscode.window.showTextDocument(workspaceFile(`${folder}/b.js`), {
        viewColumn: vscode.ViewColumn.One,
      });
      assert.equal(await verdictOf(), 'wrong 6');
      assert.equal(readFileSync(workspaceFile(`${folder}/a.total.${ending}`).fsPath, 'utf8'), text);
    });
  }

  it('follows a solution that was renamed outside the editor, and is not taken from one that is still there', async () => {
    await openFile('outside/b.js', SOURCE);
    write('outside/a.js', SOURCE);
    write('outside/a.total.problem.txt', TALL);
    assert.equal(await verdictOf(), 'passed');
    renameSync(workspaceFile('outside/a.js').fsPath, workspaceFile('outside/a.old').fsPath);
    assert.equal(await verdictOf(), 'wrong 6');
  });

  it('is read from a program’s rules file, with the order that the argument ignores', async () => {
    await openFile(
      'program/b.js',
      'console.log(require("fs").readFileSync(0, "utf8").split(/\\s/, 2).join(" "));',
    );
    await openFile(
      'program/a.js',
      'const [n, m] = require("fs").readFileSync(0, "utf8").split(/\\s/);\nconsole.log(m, n < 6 ? n : 0);',
    );
    const argument = { reference: { uri: 'b.js' }, stdin: ['3 2\n1 2\n3 4\n5 6\n'], anyOrder: true };
    const sizes = ['rows', 'columns'].map((name) => ({ name, kind: 'size', equals: `grid.${name}` }));
    const grid = { name: 'grid', kind: 'grid', rows: [6, 6], columns: [2, 2], range: [1, 9] };
    write('program/a.grid-rules.json', JSON.stringify({ version: 1, arguments: [...sizes, grid] }));
    const { verdict, input, message } = await run('checkSolution', argument);
    assert.deepEqual([verdict, input?.[0].split('\n')[0]], ['wrong', '6 2'], message);
  });

  it('keeps the answers through a rename of the function, and says when the reference has been renamed', async () => {
    const source =
      'const firsts = (grid) => grid[0];\nconst brute = (grid) => grid[0].toSorted();\nfirsts([[1, 2], [3, 4]]);';
    const { document } = await openFile('renamed/a.js', source);
    assert.equal(await verdictOf({ reference: AGAINST.reference }), 'wrong 2');
    await leadsTo('ignoreOrder', { verdict: 'passed' });
    await replace(document, 'firsts', 'top');
    await replace(document, 'firsts', 'top');
    await leadsTo('again', { verdict: 'passed', callee: 'top' });
    await replace(document, 'brute', 'other');
    await leadsTo('again', {
      reasons: [
        ['reference-unusable', 'a.js: brute'],
        ['no-such-function', 'a.js', 'brute'],
      ],
    });
  });

  it('names a damaged rules file and its line', async () => {
    await openFile('damaged/a.js', SOURCE);
    write('damaged/a.total.grid-rules.json', '{\n"version": 1,,');
    assert.match(
      await verdictOf(),
      /^a\.total\.grid-rules\.json cannot be used\..* Line 2: “,” is not expected/,
    );
  });

  it('takes an answer as a line, and its file then has the last word', async () => {
    const file = workspaceFile('order/a.firsts.problem.txt');
    await openFile(
      'order/a.js',
      'const firsts = (grid) => grid[0];\nconst brute = (grid) => grid[0].toSorted();\n',
    );
    assert.equal(await verdictOf(), 'wrong 2');
    await probe().tellPanel({ type: 'check', action: 'ignoreOrder' });
    assert.equal(await verdictOf(), 'passed');
    assert.equal(existsSync(file.fsPath), false);

    await probe().tellPanel({ type: 'check', action: 'editProblem' });
    const document = await vscode.workspace.openTextDocument(file);
    assert.equal(document.languageId, 'matrix-lens-problem');
    await replace(document, 'confirmed: answers: any order', '');
    // The command is for the solution, also from its Problem.
    assert.equal(await verdictOf(), 'wrong 2');
  });

  it('is not replaced unasked by Edit Problem on another statement', async () => {
    const file = workspaceFile('other/a.total.problem.txt');
    await openFile('other/a.js', SOURCE);
    write('other/a.total.problem.txt', TALL);
    assert.equal(await verdictOf({ statement: STATEMENT, reference: AGAINST.reference }), 'wrong 6');
    await Promise.all([act('editProblem'), pick(0)]);
    assert.equal((await vscode.workspace.openTextDocument(file)).getText(), TALL);
    await leadsTo('again', { origin: 'a.total.problem.txt' });

    assert.equal(
      await verdictOf({ statement: STATEMENT.replace('<= 2', '<= 3'), function: 'total' }),
      'passed',
    );
    await Promise.all([act('editProblem'), pick(1)]);
    assert.match((await vscode.workspace.openTextDocument(file)).getText(), /grid\[i\]\.length <= 3/);
    assert.equal(readFileSync(file.fsPath, 'utf8'), TALL);
  });

  it('stays in force if it was opened while a check ran', async () => {
    const { document } = await openFile('meanwhile/a.js', SOURCE);
    assert.equal(await verdictOf({ statement: STATEMENT, reference: AGAINST.reference }), 'wrong 6');
    const [started, gate] = ['started', 'gate'].map((name) => workspaceFile(`meanwhile/${name}`).fsPath);
    const waiting = `const fs = require('fs'); fs.writeFileSync(${JSON.stringify(started)}, ''); while (!fs.existsSync(${JSON.stringify(gate)}));`;
    await replace(document, 'return grid.slice', `${waiting} return grid.slice`);
    const running = act('again');
    await eventually(() => assert.ok(existsSync(started)));
    await act('editProblem');
    writeFileSync(gate, '');
    await running;
    await leadsTo('again', { origin: 'a.total.problem.txt' });
  });

  it('is the one of the function that was checked, where two functions have one each', async () => {
    await openFile('two/a.js', `function first(grid) { return 1; }\n${SOURCE}`);
    write('two/a.first.problem.txt', `${TALL}example: [[1,2],[3,4]]\noutput: 1\n`);
    write('two/a.total.problem.txt', TALL);
    assert.equal(await verdictOf({ ...AGAINST, function: 'total' }), 'wrong 6');
    assert.equal(await verdictOf(), 'wrong 6');
  });

  it('of a puzzle is not passed over for a mistake in it', async () => {
    await openFile('puzzle/a.js', 'function solution(matrix) { return 0; }');
    assert.match(await verdictOf({ solver: 'dice' }), /^wrong/);
    await act('editProblem');
    const document = await vscode.workspace.openTextDocument(workspaceFile('puzzle/a.solution.problem.txt'));
    await leadsTo('again', { verdict: 'wrong', origin: 'a.solution.problem.txt' });
    for (const [right, mistaken] of [
      ['integer', 'intger'],
      ['solver: dice', 'solver: dise'],
    ]) {
      const line = document.positionAt(document.getText().indexOf(right)).line + 1;
      await replace(document, right, mistaken);
      await leadsTo('again', { place: { in: 'problem', line } });
      await replace(document, mistaken, right);
    }
  });

  it('of an untitled solution is untitled too', async () => {
    const solution = await vscode.workspace.openTextDocument({ content: SOURCE, language: 'javascript' });
    await vscode.window.showTextDocument(solution);
    assert.equal(await verdictOf({ statement: STATEMENT, reference: AGAINST.reference }), 'wrong 6');
    await act('editProblem');
    const document = vscode.workspace.textDocuments.find(
      ({ isUntitled, languageId }) => isUntitled && languageId === 'matrix-lens-problem',
    );
    await replace(document, 'grid.length <= 9', 'grid.length <= 5');
    await leadsTo('again', { verdict: 'passed' });
  });

  it('has the answer to a doubt written to its file, which keeps its line ends and its byte-order mark', async () => {
    const file = workspaceFile('doubt/a.total.problem.txt');
    await openFile('doubt/a.js', SOURCE.replace('grid.slice(0, 5).flat().length', 'grid.length ** 2'));
    const withMark = (mark) =>
      `\ufeff${TALL.replace('grid[i].length == 2', '2 <= grid[i].length <= 9')}${mark}: grid.length == grid[0].length\n`.replaceAll(
        '\n',
        '\r\n',
      );
    writeFileSync(file.fsPath, withMark('assumed'));
    assert.equal(await verdictOf({ reference: AGAINST.reference }), 'passed');
    await leadsTo('allow', { verdict: 'wrong' });
    assert.equal(readFileSync(file.fsPath, 'utf8'), withMark('ignored'));
  });

  it('tries a doubt’s case first once it is allowed', async () => {
    const source = SOURCE.replace('grid.slice(0, 5).flat().length', 'grid.length ** 2');
    await openFile('first/a.js', source);
    assert.equal(await verdictOf(), 'passed');
    await leadsTo('allow', { verdict: 'wrong', cases: 1 });
  });

  it('gets a new line after its last, with nothing selected that typing would replace', async () => {
    await openFile('added/a.js', SOURCE);
    assert.equal(await verdictOf({ statement: TALL, reference: AGAINST.reference }), 'wrong 6');
    await Promise.all([act('notAllowed'), pick(3)]);
    await eventually(() => {
      const { document, selection } = vscode.window.activeTextEditor;
      assert.equal(document.languageId, 'matrix-lens-problem');
      assert.ok(selection.isEmpty && selection.end.isEqual(document.lineAt(3).range.end));
    });
  });

  it('checks the function that was named again, until it is renamed', async () => {
    const { document } = await openFile(
      'named/a.js',
      'const solution = (matrix) => 0;\nconst second = (matrix) => 1;',
    );
    assert.match(await verdictOf({ solver: 'dice', function: 'second' }), /^wrong/);
    await leadsTo('again', { callee: 'second' });
    await replace(document, 'second', 'other');
    await leadsTo('again', { callee: 'solution' });
  });

  it('has its mistakes underlined in place, and once though a check has read it', async () => {
    const text = `${TALL}1 <= grid.length <= most\n`;
    const { document } = await openFile('marked.problem.txt', text);
    await openFile('marked.js', 'const solution = (grid) => 0;');
    assert.match((await run('checkSolution', { examples: [[[[0, 0]]]] })).message, /most/);
    const marked = () =>
      vscode.languages
        .getDiagnostics()
        .flatMap(([uri, found]) => (uri.path === document.uri.path ? found : []))
        .map(({ range }) => document.getText(range));
    await eventually(() => assert.deepEqual(marked(), ['most']));
    await vscode.window.showTextDocument(document);
    await replace(document, 'most', '8');
    await eventually(() => assert.deepEqual(marked(), []));
  });
});
