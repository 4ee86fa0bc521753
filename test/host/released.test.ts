import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import later from '../released/2811843/manifest.json';
import first from '../released/manifest.json';
import { closeAll, extension, open, painted, run } from '../support/host';

describe('the released commands', () => {
  before(() => extension().activate());
  afterEach(closeAll);

  it('are registered', async () => {
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      [...first.commands, ...later.commands].filter((id) => !registered.includes(id)),
      [],
    );
  });

  it('take the URI that a menu passes, and resolve to nothing', async () => {
    const { document } = await open('‸[[1, 0]]');
    assert.equal(await run('countMines', document.uri), undefined);
    assert.equal(painted(document).chips, '01');
  });

  it('open the wrong solution for the argument "solution"', async () => {
    await run('openExamples', 'solution');
    assert.match(vscode.window.activeTextEditor.document.getText(), /^def solution\(key, lock\):/m);
  });

  it('check with { solver, function }, and resolve to a report', async () => {
    await open('‸function one(m) { return 0; }\nfunction two(m) { return -1; }\n', 'javascript');
    const { message, ...report } = await run('checkSolution', { solver: 'dice', function: 'two' });
    const blank = Array(3).fill([0, 0, 0]);
    assert.deepEqual(report, { verdict: 'wrong', cases: 1, input: [blank], expected: 0, actual: -1 });
    assert.equal(typeof message, 'string');
  });
});
