import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { closeAll, extension, openFile, probe, replace, run, workspaceFile } from '../support/host';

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

  it('has its mistakes underlined in place', async () => {
    const { document } = await openFile('marked.problem.txt', `${TALL}1 <= grid.length <= most\n`);
    const marked = () =>
      vscode.languages.getDiagnostics(document.uri).map(({ range }) => document.getText(range));
    await eventually(() => assert.deepEqual(marked(), ['most']));
    await replace(document, 'most', '8');
    await eventually(() => assert.deepEqual(marked(), []));
  });
});
