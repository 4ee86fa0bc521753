import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { run, probe, closeAll, open, painted, gridsShown, pick, runAndPick } from '../support/host';

const { clipboard } = vscode.env;
const labels = (items) => items.map(({ label }) => label.replace(/^\$\(\S+\) /, ''));

function moveTo(editor, line, character = editor.document.lineAt(line).text.length) {
  editor.selection = new vscode.Selection(line, character, line, character);
}

describe('a result belongs to the matrix that was meant', () => {
  beforeEach(() => clipboard.writeText('untouched'));
  afterEach(closeAll);

  const ASSERTIONS = 'expect(solution(‸[[1]], [[0, 1]])).toBe();\nexpect(solution([[0]], [[0, 1]])).toBe();';
  const FUNCTIONS = [
    'def test_one():',
    '    board = ‸[[1, 0]]',
    '    assert solution(board) ==',
    'def test_two():',
    '    board = [[0, 1]]',
    '    assert solution(board) ==',
  ].join('\n');

  it('in the second of two assertions', async () => {
    const editor = await open(ASSERTIONS, 'javascript');
    await run('fitKey');
    moveTo(editor, 1, 39);
    const [first] = await runAndPick('copyResult');
    assert.match(first.detail, /^Does not open · key \(first on line 2\) 1×1, lock \(second on line 2\) 1×2/);
    assert.equal(await clipboard.readText(), 'false');
    moveTo(editor, 0, 39);
    await run('copyResult');
    assert.equal(await clipboard.readText(), 'true');
  });

  it('in the second of two functions that each have a board', async () => {
    const editor = await open(FUNCTIONS);
    await run('countMines');
    moveTo(editor, 5);
    const inserting = run('insertResult');
    const offered = await pick();
    assert.deepEqual(
      offered.map(({ label, description }) => [label, description]),
      [
        ['Solve board…', 'line 5'],
        ['1 mine · 1×2', 'Count Mines · board, line 2'],
      ],
    );
    await pick();
    await inserting;
    assert.equal(
      editor.document.getText(),
      FUNCTIONS.replace('‸', '').replace('[[0, 1]]', '$&\n    # [[1, 0]]'),
    );
  });

  it('and one from elsewhere is taken only when it is picked', async () => {
    const editor = await open('a = ‸[[1, 0]]\nnothing = 1');
    await run('countMines');
    moveTo(editor, 1);
    const copying = run('copyResult');
    await eventually(() => assert.ok(probe().list));
    assert.equal(await clipboard.readText(), 'untouched');
    await pick();
    await copying;
    assert.equal(await clipboard.readText(), '[[0, 1]]');
  });

  it('straight after the panel has opened', async () => {
    const editor = await open('a = ‸[[1, 0]]\nb = [[0, 1]]');
    await run('preview');
    moveTo(editor, 1);
    await run('countMines');
    assert.equal(painted(editor.document).chips, '10');
  });

  it('and is inserted once', async () => {
    const { document } = await open('a = ‸[[1, 0]]');
    for (const command of ['countMines', 'insertResult', 'insertResult']) await run(command);
    assert.equal(document.getText(), 'a = [[1, 0]]\n# [[0, 1]]');
  });

  it('when one of two pairs is swapped', async () => {
    const editor = await open(ASSERTIONS, 'javascript');
    await run('fitKey');
    moveTo(editor, 1);
    await run('fitKey');
    moveTo(editor, 0);
    await run('swap');
    assert.deepEqual(
      painted(editor.document)
        .notes.map((note) => /key \((\w+ on line \d)/.exec(note)[1])
        .sort(),
      ['first on line 2', 'second on line 1'],
    );
  });
});

describe('a cursor at the end of a line', () => {
  afterEach(closeAll);

  it('with two matrices means the pair', async () => {
    const { document } = await open('solution([[1]], [[0, 1]])‸');
    assert.deepEqual(labels(await runAndPick('run')), [
      'Fit Key to Lock',
      'Sum Dice',
      'Count Mines',
      'Find Regions',
      'Find Distances',
    ]);
    await run('clear');
    await run('fitKey');
    assert.match(painted(document).notes[0], /^Opens/);
  });

  it('with two matrices compares them, whatever the clipboard holds', async () => {
    await clipboard.writeText('[[5]]');
    await open('check([[1]], [[2]])‸');
    await run('compare');
    await eventually(() => assert.deepEqual(gridsShown(), ['1', '2']));
  });

  it('with more than a command takes is a question', async () => {
    const { document } = await open('f(a=[[1]], b=[[0, 1]], c=[[1, 1]])‸');
    assert.deepEqual(labels(await runAndPick('countMines', 1)), ['a', 'b', 'c']);
    assert.equal(painted(document).chips, '10');
  });
});

describe('Compare', () => {
  afterEach(closeAll);

  it('offers the clipboard beside a variable called result', async () => {
    await clipboard.writeText('[[5]]');
    await open('board = ‸[[1]]\nresult = [[2]]');
    assert.deepEqual(labels(await runAndPick('compare')), ['Clipboard', 'result']);
  });

  for (const [text, offered] of [
    ['expected = ‸[[1]]\nmines = [[2]]\ncounts = [[3]]', ['mines', 'counts']],
    ['expected = [[1]]\nmines = [[2]]\ncounts = ‸[[3]]', ['expected', 'mines']],
  ]) {
    it(`asks among an input and two answers, offering ${offered}`, async () => {
      await clipboard.writeText('');
      await open(text);
      assert.deepEqual(labels(await runAndPick('compare')), offered);
    });
  }
});

describe('Run Solver…', () => {
  afterEach(closeAll);

  for (const [text, first] of [
    ['‸[[True, False, False], [False, True, False], [False, False, False]]', 'Count Mines'],
    ['‸[[1, 0, 0], [0, 1, 0], [0, 0, 0]]', 'Find Regions'],
    ['‸["S.#", "..E"]', 'Find Distances'],
    ['‸["S01", "00E"]', 'Find Distances'],
    ['‸[[1, 0, 0], [0, 1, 0], [0, 0, 1]]', 'Sum Dice'],
    ['key = ‸[[1, 0, 0], [0, 1, 0], [0, 0, 1]]\nlock = [[0]]', 'Fit Key to Lock'],
  ]) {
    it(`puts ${first} first for ${JSON.stringify(text)}`, async () => {
      await open(text);
      const listing = run('run');
      await eventually(() => assert.equal(labels(probe().list.items)[0], first));
      await vscode.commands.executeCommand('workbench.action.closeQuickOpen');
      await listing;
    });
  }
});
