import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { textRows } from '../../src/core/grid';
import { cleanUp, latest, pausedAfter } from '../support/debugging';
import { eventually } from '../support/eventually';
import { openFile, probe, run } from '../support/host';

describe('Debug This Case', function () {
  this.timeout(120_000);
  beforeEach(() => vscode.debug.removeBreakpoints(vscode.debug.breakpoints));
  afterEach(cleanUp);

  for (const [file, text, line] of [
    ['case.py', 'print(input())\ndef solution(matrix):\n    """Sums."""\n    return -1\n', 4],
    ['case.js', 'class A {\n  solution(matrix) {\n    return -1;\n  }\n}\nnew A().solution([[7]]);\n', 3],
  ]) {
    it(`pauses in ${file} on a puzzle’s failing input, with its grid watched`, async () => {
      await openFile(file, text);
      const { input } = await run('checkSolution', { solver: 'dice' });
      const { session, threadId } = await pausedAfter(() =>
        probe().tellPanel({ type: 'check', action: 'debug' }),
      );
      const { stackFrames } = await session.customRequest('stackTrace', { threadId });
      assert.deepEqual([stackFrames[0].source.path.endsWith(file), stackFrames[0].line], [true, line]);
      await eventually(() => assert.equal(textRows(latest('matrix').grid).join('/'), input[0].join('/')));
      await eventually(() => assert.deepEqual(vscode.debug.breakpoints, []));
    });
  }
});
