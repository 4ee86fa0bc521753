import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { textRows } from '../../src/core/grid';
import {
  cleanUp,
  consoleOutput,
  debugCommand,
  glance,
  latest,
  pausedAfter,
  resume,
  touchesOn,
  traffic,
  watcher,
} from '../support/debugging';
import { eventually } from '../support/eventually';
import { openFile, probe, replace, run } from '../support/host';

const LANGUAGES = { py: 'python', js: 'javascript', ts: 'typescript', cpp: 'cpp' };
const STDIN = '1 2\n3 4\n';

// Each is to pause first on the line that says `first`. It then adds 40 to a cell of `g`, and gives that cell.
const FUNCTIONS = {
  py: 'def f(g):\n    """Adds."""\n    g[0][1] += 40  # first\n    return g[0][1]  # second\nprint(f([[0, 0]]))\n',
  js: 'function f(g) {\n  g[0][1] += 40; // first\n  return g[0][1]; // second\n}\n',
  cpp: `class Solution {
public:
  int f(vector<vector<int>>& g) {
    int unused;
    g[0][1] += 40; // first
    return g[0][1]; // second
  }
};`,
};
const PROGRAMS = {
  py: `import sys
def numbers(line):
    return [int(word) for word in line.split()]
if __name__ == "__main__":  # first
    g = [numbers(line) for line in open(0)]
    g[0][1] += 40
    print(g[0][1])  # second
`,
  js: `function numbers(line) {
  return line.split(' ').map(Number);
}
const g = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n').map(numbers); // first
g[0][1] += 40;
if (require.main === module) process.stdout.write(g[0][1] + '\\n'); // second
`,
  ts: `import { createInterface } from 'node:readline';
type Row = number[];
const g: Row[] = []; // first
for await (const line of createInterface(process.stdin)) g.push(line.split(' ').map(Number));
g[0][1] += 40;
console.log(g[0][1]); // second
`,
  cpp: `#include <iostream>
#include <vector>
int main() {
  std::vector<std::vector<int>> g(2, std::vector<int>(2)); // first
  for (auto &row : g) for (int &cell : row) std::cin >> cell;
  g[0][1] += 40;
  std::cout << g[0][1] << std::endl; // second
}`,
};

const lineOf = (document, word) => document.positionAt(document.getText().indexOf(word)).line;
const debugCase = () => probe().tellPanel({ type: 'check', action: 'debug' });
const prints = (text) =>
  eventually(() => assert.match(consoleOutput().join(''), new RegExp(`^${text}\\b`, 'm')));

/** A file that is `dirty` has fewer lines on the disk, and other code. */
async function documentOf(name, text, state) {
  if (state === 'untitled') {
    const language = LANGUAGES[name.split('.').at(-1)];
    const document = await vscode.workspace.openTextDocument({ language, content: text });
    return (await vscode.window.showTextDocument(document)).document;
  }
  const { document } = await openFile(name, state === 'dirty' ? '0;\n' : text);
  if (state === 'dirty') await replace(document, '0;\n', text);
  return document;
}

/** The editor shows the document itself, at that line. */
async function assertPaused({ session, threadId }, document, word) {
  const [{ line, source }] = (await session.customRequest('stackTrace', { threadId })).stackFrames;
  const { path } = vscode.Uri.parse(source.path);
  assert.deepEqual(
    [path, source.sourceReference || 0, line - 1],
    [document.uri.path, 0, lineOf(document, word)],
  );
  await eventually(() => {
    const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
    assert.equal(editor.selection.active.line, line - 1);
  });
}

/** Takes the name that the editor's dialog offers. */
async function acceptSaveAs(untitled) {
  const text = untitled.getText();
  return eventually(async () => {
    await vscode.commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
    const saved = vscode.window.visibleTextEditors.find(
      ({ document }) => document.getText() === text,
    )?.document;
    assert.equal(saved?.uri.scheme, 'file');
    return saved;
  });
}

/** With several debuggers for a language, launch.json says which. */
const prefer = (type) =>
  vscode.workspace
    .getConfiguration('launch')
    .update('configurations', type && [{ type, name: type, request: 'launch' }], false);

describe('Debug This Case', function () {
  this.timeout(120_000);
  beforeEach(() => {
    vscode.debug.removeBreakpoints(vscode.debug.breakpoints);
    traffic.length = 0;
  });
  afterEach(async () => {
    await cleanUp();
    watcher().set([]);
  });
  after(() => prefer(undefined));

  for (const [file, text, line] of [
    ['case.py', 'print(input())\ndef solution(matrix):\n    """Sums."""\n    return -1\n', 4],
    ['case.js', 'class A {\n  solution(matrix) {\n    return -1;\n  }\n}\nnew A().solution([[7]]);\n', 3],
  ]) {
    it(`pauses in ${file} on a puzzle’s failing input, with its grid watched`, async () => {
      await openFile(file, text);
      const { input } = await run('checkSolution', { solver: 'dice' });
      const { session, threadId } = await pausedAfter(debugCase);
      const { stackFrames } = await session.customRequest('stackTrace', { threadId });
      assert.deepEqual([stackFrames[0].source.path.endsWith(file), stackFrames[0].line], [true, line]);
      await eventually(() => assert.equal(textRows(latest('matrix').grid).join('/'), input[0].join('/')));
      await eventually(() => assert.deepEqual(vscode.debug.breakpoints, []));
    });
  }

  for (const [type, ending, kind, state] of [
    ['debugpy', 'py', 'function', 'dirty'],
    ['debugpy', 'py', 'function', 'untitled'],
    ['debugpy', 'py', 'program', 'untitled'],
    ['node', 'js', 'function', 'untitled'],
    ['node', 'js', 'program', 'dirty'],
    ['node', 'ts', 'program', 'saved'],
    ['lldb-dap', 'cpp', 'function', 'dirty'],
    ['gdb', 'cpp', 'program', 'untitled'],
  ]) {
    it(`pauses ${type} in a .${ending} ${kind} that is ${state}, and at the person’s breakpoint`, async () => {
      const name = `풀이 ${kind}/${type} ${state} 답.${ending}`;
      let document = await documentOf(name, (kind === 'program' ? PROGRAMS : FUNCTIONS)[ending], state);
      await prefer(type);
      const request =
        kind === 'program'
          ? { stdin: STDIN }
          : {
              function: 'f',
              arguments: [
                [
                  [1, 2],
                  [3, 4],
                ],
              ],
            };
      assert.equal((await run('runCode', request)).ok, true);
      const pausing = pausedAfter(debugCase);
      if (state === 'untitled' && type !== 'debugpy') document = await acceptSaveAs(document);
      const first = await pausing;
      assert.match(first.session.type, new RegExp(`${type}$`));
      await assertPaused(first, document, 'first');
      if (kind === 'function') {
        await eventually(() => assert.equal(textRows(latest('g').grid).join('/'), '1,2/3,4'));
        assert.match(touchesOn('g').join(), /write 0,1/);
      }
      await eventually(() => assert.deepEqual(vscode.debug.breakpoints, []));

      const own = new vscode.Location(document.uri, new vscode.Position(lineOf(document, 'second'), 0));
      traffic.length = 0;
      vscode.debug.addBreakpoints([new vscode.SourceBreakpoint(own)]);
      await eventually(() =>
        assert.ok(traffic.some(({ command, success }) => command === 'setBreakpoints' && success)),
      );
      await assertPaused(await resume(), document, 'second');
      assert.deepEqual((await glance('g')).rows, ['1 42', '3 4']);
      await debugCommand('continue');
      await prints(42);
      if (state === 'dirty') assert.equal(readFileSync(document.uri.fsPath, 'utf8'), '0;\n');
    });
  }

  for (const [type, ending] of [
    ['debugpy', 'py'],
    ['node', 'js'],
    ['lldb-dap', 'cpp'],
  ]) {
    it(`restarts ${type} with a fix that was typed while it was paused`, async () => {
      const document = await documentOf(`restart.${ending}`, PROGRAMS[ending], 'saved');
      await prefer(type);
      await run('runCode', { stdin: STDIN });
      await pausedAfter(debugCase);
      await eventually(() => assert.deepEqual(vscode.debug.breakpoints, []));
      await assertPaused(await pausedAfter(() => debugCommand('restart')), document, 'first');
      await eventually(() => assert.deepEqual(vscode.debug.breakpoints, []));
      await replace(document, '40', '50');
      await assertPaused(await pausedAfter(() => debugCommand('restart')), document, 'first');
      await debugCommand('continue');
      await prints(52);
    });
  }
});
