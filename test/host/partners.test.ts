import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { closeAll, open, painted, gridsShown, pick, probe, run, runAndPick } from '../support/host';

const { clipboard } = vscode.env;
const execute = vscode.commands.executeCommand;
const labels = (items) => items.map(({ label }) => label);
const shows = (document, chips) => eventually(() => assert.equal(painted(document).chips, chips));
const verdicts = (document) =>
  painted(document).notes.flatMap((note) => /^Opens|^Does not open/.exec(note) ?? []);

/** Puts the cursor just after the last occurrence of a text. */
function moveAfter(editor, text) {
  const { document } = editor;
  const position = document.positionAt(document.getText().lastIndexOf(text) + text.length);
  editor.selection = new vscode.Selection(position, position);
}

async function solveEach(editor, command, ...texts) {
  for (const text of texts) {
    moveAfter(editor, text);
    await run(command);
  }
}

describe('a key in a variable', () => {
  afterEach(closeAll);

  it('is not another test’s', async () => {
    const lines = [
      'const key = [[1]];',
      'it("a", () => { const key = [[0]]; expect(solution(key, [[0, 1]])).toBe(); });',
      'it("b", () => { expect(solution(key, ‸[[1, 0]])).toBe(); });',
    ];
    const { document } = await open(lines.join('\n'), 'javascript');
    await run('fitKey');
    assert.deepEqual(verdicts(document), ['Opens']);
  });

  it('keeps a result for each lock, and is marked once', async () => {
    const editor = await open('key = [[1]]\nf(key, [[0, 1]])\nf(key, [[0, 0]])');
    await solveEach(editor, 'fitKey', '[[0, 1', '[[0, 0', '[[0, 1');
    assert.deepEqual(verdicts(editor.document), ['Opens', 'Does not open']);
    const { notes, ranges } = painted(editor.document);
    assert.equal(notes.filter((note) => note === 'key').length, 1);
    assert.equal(ranges.filter(({ start }) => start.line === 0).length, 1);
    moveAfter(editor, 'key = [[1]]');
    assert.equal((await runAndPick('copyResult')).length, 2);
    await run('countMines');
    assert.deepEqual(verdicts(editor.document), []);
  });
});

describe('Copy Result on a line of several cases', () => {
  beforeEach(() => clipboard.writeText('untouched'));
  afterEach(closeAll);

  for (const [language, text, cursor] of [
    ['javascript', 'expect(f(‸[[1, 0]])).toBe(); expect(f([[0, 0]])).toBe();', 'toBe('],
    ['python', '@parametrize("board,want", [(‸[[1, 0]], None), ([[0, 0]], None)])', 'No'],
  ]) {
    it(`asks where one is unsolved, in ${language}`, async () => {
      const editor = await open(text, language);
      await run('countMines');
      moveAfter(editor, cursor);
      const copying = run('copyResult');
      assert.equal((await pick(1)).length, 2);
      assert.match((await pick())[0].label, /Count Mines/);
      await copying;
      assert.equal(await clipboard.readText(), '[[0, 0]]');
    });
  }

  it('asks where the only matrix is in another statement', async () => {
    const editor = await open('expect(f(‸[[1, 0]])).toBe(); expect(f(board)).toBe();', 'javascript');
    await run('countMines');
    moveAfter(editor, 'toBe(');
    const copying = run('copyResult');
    await eventually(() => assert.ok(probe().list));
    assert.equal(await clipboard.readText(), 'untouched');
    await pick();
    await copying;
    assert.equal(await clipboard.readText(), '[[0, 1]]');
  });
});

describe('Compare', () => {
  afterEach(closeAll);

  for (const [copied, offered] of [
    ['[[5]]', ['Clipboard', 'expected']],
    ['', ['expected']],
  ]) {
    it(`asks before it pairs two functions, offering ${offered}`, async () => {
      await clipboard.writeText(copied);
      await open('def test_a():\n    expected = [[1]]\ndef test_b():\n    result = ‸[[2]]');
      assert.deepEqual(labels(await runAndPick('compare')), offered);
    });
  }

  it('pairs the names of one function unasked', async () => {
    await clipboard.writeText('[[5]]');
    await open('def test_a():\n    expected = [[1]]\n    result = ‸[[2]]');
    await run('compare');
    await eventually(() => assert.deepEqual(gridsShown(), ['1', '2']));
  });
});

describe('moving a line', () => {
  afterEach(closeAll);

  it('keeps the results of the lines that it passes, and so does undo', async () => {
    const editor = await open('f([[1, 0]])\nf([[1, 1]], [[0, 0]])\nf([[0, 1]])');
    await solveEach(editor, 'countMines', '[[1, 0', '[[1, 1', '[[0, 0', '[[0, 1');
    for (const [command, chips] of [
      ['editor.action.moveLinesUpAction', '01101100'],
      ['editor.action.moveLinesUpAction', '10011100'],
      ['undo', '01101100'],
      ['editor.action.moveLinesDownAction', '01110010'],
    ]) {
      await execute(command);
      await shows(editor.document, chips);
    }
  });

  it('keeps a pair whose lines change places', async () => {
    const editor = await open('key = [[1]]\nlock = ‸[[0, 1]]');
    await run('fitKey');
    await execute('editor.action.moveLinesUpAction');
    await eventually(() => {
      const { ranges } = painted(editor.document);
      assert.ok(ranges.some(({ start }) => start.isEqual(new vscode.Position(1, 8))));
      assert.deepEqual(verdicts(editor.document), ['Opens']);
    });
  });

  it('is not what a deletion beside some other insertion does', async () => {
    const editor = await open('f(‸[[1, 0]])\ng()\n');
    await run('countMines');
    await editor.edit((edit) => {
      edit.delete(new vscode.Range(0, 0, 1, 0));
      edit.insert(new vscode.Position(2, 0), 'f([[1, 1]])\n');
    });
    await shows(editor.document, '');
    await execute('undo');
    await shows(editor.document, '01');
  });
});
