import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as vscode from 'vscode';
import { eventually } from './eventually';
import { closeAll, openFile, probe, run } from './host';

const LAUNCHES = {
  node: (program) => ({ program, outputCapture: 'std' }),
  debugpy: (program) => ({ program, console: 'internalConsole' }),
  gdb: (source) => ({ program: compiled(source) }),
  'lldb-dap': (source) => ({ program: compiled(source), disableASLR: false }),
};
const binaries = new Map();

function compiled(source) {
  if (!binaries.has(source)) execFileSync('g++', ['-g', '-O0', source, '-o', `${source}.out`]);
  binaries.set(source, `${source}.out`);
  return binaries.get(source);
}

/** Every message between the editor and an adapter since the latest launch. */
export const traffic = [];
vscode.debug.registerDebugAdapterTrackerFactory('*', {
  createDebugAdapterTracker: () => ({
    onWillReceiveMessage: (message) => traffic.push(message),
    onDidSendMessage: (message) => traffic.push(message),
  }),
});

/** Resolves when the editor has focused a frame after `act`. */
export async function pausedAfter(act) {
  let listener;
  const paused = new Promise((resolve) => {
    listener = vscode.debug.onDidChangeActiveStackItem(
      (item) => item instanceof vscode.DebugStackFrame && resolve(item),
    );
  });
  await act();
  return paused.finally(() => listener.dispose());
}

export const debugCommand = (name) => vscode.commands.executeCommand(`workbench.action.debug.${name}`);
export const step = () => pausedAfter(() => debugCommand('stepOver'));
export const resume = () => pausedAfter(() => debugCommand('continue'));

/** Runs a program to the first of its lines that end in `stop`, each of which gets a breakpoint. */
export async function launch(type, name, text) {
  const editor = await openFile(name, text);
  const { uri } = editor.document;
  vscode.debug.removeBreakpoints(vscode.debug.breakpoints);
  const lines = text.split('\n').flatMap((line, index) => (line.endsWith(' stop') ? index : []));
  vscode.debug.addBreakpoints(
    lines.map((line) => new vscode.SourceBreakpoint(new vscode.Location(uri, new vscode.Position(line, 0)))),
  );
  traffic.length = 0;
  const configuration = {
    type,
    name,
    request: 'launch',
    internalConsoleOptions: 'neverOpen',
    ...LAUNCHES[type](uri.fsPath),
  };
  await pausedAfter(async () =>
    assert.ok(await vscode.debug.startDebugging(vscode.workspace.workspaceFolders[0], configuration)),
  );
  return editor;
}

const sessions = new Set();
vscode.debug.onDidStartDebugSession(({ id }) => sessions.add(id));
vscode.debug.onDidTerminateDebugSession(({ id }) => sessions.delete(id));

export async function stopDebugging() {
  await eventually(async () => {
    await vscode.debug.stopDebugging();
    assert.equal(sessions.size, 0);
  });
}

export async function cleanUp() {
  await stopDebugging();
  await closeAll();
}

export const watch = (expression, options) => run('watch', { expression, ...options });
export const watcher = () => probe().watcher;
export const latest = (expression) => watcher().stops.stops.at(-1)?.sightings.get(expression);

/** The first picture of an expression, a row to a string, or the code of its refusal. It is not left watched. */
export async function glance(expression, options) {
  const result = await watch(expression, options);
  const sighting = latest(expression);
  watcher().remove(expression);
  return { ...sighting, ...result, rows: result.ok ? result.cells.map((row) => row.join(' ')) : result.code };
}

/** One test for each expression: its rows, or the code and the message of its refusal. */
export function itReads(cases) {
  for (const [expression, expected, message] of cases) {
    it(`${typeof expected === 'string' ? 'refuses' : 'reads'} ${expression}`, async () => {
      const seen = await glance(expression);
      assert.deepEqual(seen.rows, expected, seen.message);
      if (message) assert.match(seen.message, message);
    });
  }
}

/** The rows of a value that is keyed by place, after the place of its top-left cell. */
export async function placesIn(expression) {
  const { ok, message, grid, cells } = await glance(expression);
  assert.ok(ok, message);
  const rows = cells.map((row) => row.map((text) => text || '_').join(' '));
  return [`${grid.labels.rows[0]},${grid.labels.columns[0]}`, ...rows];
}

export const touchesOn = (expression) =>
  latest(expression).touches.cells.map(({ use, row, column, label }) => `${use} ${row},${column} ${label}`);

export const consoleOutput = () =>
  traffic
    .filter(({ event, body }) => event === 'output' && body.category !== 'telemetry')
    .map(({ body }) => body.output);
