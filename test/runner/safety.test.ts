import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { open } from 'node:fs/promises';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, IS_WINDOWS } from '../../src/runner/programs';
import { Transcript } from '../../src/runner/transcript';
import {
  changed,
  fixture,
  IS_WINE,
  languageOf,
  need,
  run,
  SMALL_LIMITS,
  startEditor,
} from '../solutions/harness';
import { eventually } from '../support/eventually';

const TEMPORARY = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';

/** A process that has ended but that nothing has reaped, as in a container, counts as gone. */
function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

describe('running a solution safely', () => {
  const before = process.env[TEMPORARY];
  let folder: string;
  let temporary: string;

  const scratchFolders = () => readdirSync(temporary).filter((name) => name.startsWith('matrix-lens'));
  /** Windows holds a folder for as long as a process runs in it. */
  const removeOnceFree = () =>
    eventually(
      () => scratchFolders().forEach((name) => rmSync(join(temporary, name), { recursive: true })),
      60_000,
    );

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), "내 풀이 it's $HOME; "));
    process.env[TEMPORARY] = temporary = mkdtempSync(join(tmpdir(), "임시 it's "));
  });

  afterEach(() => {
    const left = readdirSync(temporary).filter((name) => !name.startsWith('tsx-'));
    if (before === undefined) delete process.env[TEMPORARY];
    else process.env[TEMPORARY] = before;
    for (const path of [folder, temporary]) rmSync(path, { recursive: true });
    assert.deepEqual(left, []);
  });

  for (const [extension, sibling, source] of [
    ['py', 'LESS = -1', 'from less import LESS\ndef solution(m):\n    open("note", "w")\n    return LESS'],
    ['js', 'exports.less = -1;', 'import { less } from "./less.js";\nexport const solution = (m) => less;'],
    ['rb', 'LESS = -1', 'require_relative "less"\ndef solution(m) LESS end'],
    ['cpp', 'int fewer = -1;', '#include "less.cpp"\nint solution(vector<vector<int>>) { return fewer; }'],
    ['java', '', 'int solution(int[][] m) { return -1; }'],
  ]) {
    it(`runs .${extension} from an awkward path, and writes nothing there`, async function () {
      writeFileSync(join(folder, `less.${extension}`), sibling);
      const path = join(folder, `풀이 1.${extension}`);
      const { report } = await run(this, `dice.${extension}`, { source, path });
      assert.equal(report.actual, -1, report.message);
      assert.deepEqual(readdirSync(folder), [`less.${extension}`]);
    });
  }

  it('ends the solution and what it started when cancelled', async function () {
    const pids = join(folder, 'pids');
    const source = `import os, subprocess, sys, time
def solution(m):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
    with open("pids", "w") as file: file.write("%d %d" % (os.getpid(), child.pid))
    os.rename("pids", ${JSON.stringify(pids)})
    time.sleep(120)`;
    const controller = new AbortController();
    const running = run(this, 'dice.py', { source, signal: controller.signal });
    await eventually(() => assert.ok(existsSync(pids)), 60_000);
    controller.abort();
    assert.equal((await running).report.verdict, 'cancelled');
    const started = readFileSync(pids, 'utf8').split(' ').map(Number);
    await eventually(() => assert.deepEqual(started.filter(isRunning), []));
  });

  it('can be cancelled while it compiles', async function () {
    const controller = new AbortController();
    // The compiler waits for this pipe, and the test for the compiler. Windows has none, so there it is stopped as it starts.
    const pipe = join(temporary, 'pipe');
    if (!IS_WINDOWS) execFileSync('mkfifo', [pipe]);
    const running = run(this, 'dice.cpp', { source: '#include "../pipe"', signal: controller.signal });
    const writer = IS_WINDOWS ? undefined : await open(pipe, 'w');
    controller.abort();
    const { report } = await running;
    await writer?.close();
    rmSync(pipe, { force: true });
    assert.deepEqual([report.verdict, report.cases], ['cancelled', 0]);
    // Wine's taskkill cannot end a tree, so there the compiler runs to its end.
    if (IS_WINE) await removeOnceFree();
  });

  it('names a missing program and its setting', async function () {
    const { report } = await run(this, 'dice.py', { program: join(folder, 'no-python') });
    assert.equal(report.verdict, 'not-run');
    assert.match(report.message, /no-python was not found.*matrixLens\.check\.pythonPath/);
  });

  it('names a built program that the system will not start', async function () {
    if (IS_WINDOWS) this.skip();
    // Node throws at once for a path that leads through a file.
    const build = async () => ({ command: [join(__filename, 'solution')] as const, env: {} });
    const { report, result } = await run(this, 'dice.js', {
      language: { ...languageOf('a.js'), build },
    });
    assert.deepEqual([report.verdict, result.stage], ['not-run', undefined]);
    assert.match(report.message, /would not start .*solution: ENOTDIR/);
  });

  it('stops a flood of output and keeps little of it', async function () {
    const source = 'def solution(m):\n    for _ in range(1024): print("x" * 2**20)';
    const { report, result } = await run(this, 'dice.py', { source });
    assert.equal(report.verdict, 'crashed');
    assert.match(report.message, /printed more than 256 MB/);
    assert.ok(result.output.length < 10_000);
  });

  it('calls an enormous result wrong', async function () {
    const source = 'def solution(m): return [[[10**9] * 1000] * 1000]';
    const { report } = await run(this, 'dice.py', { source, timeBudget: 0 });
    assert.equal(report.verdict, 'wrong');
    assert.match(report.message, /returned \[\[\[1000000000/);
  });

  it('leaves start-up out of the time limit', async function () {
    const source = `import time\ntime.sleep(2.5)\n${fixture('dice.py')}`;
    const { report } = await run(this, 'dice.py', { source, timeLimit: 2, timeBudget: 0 });
    assert.equal(report.verdict, 'passed', report.message);
  });

  it('keeps one process for all the cases, and counts them truly', async function () {
    const log = join(folder, 'log');
    const note = `    print(__import__("os").getpid(), file=open(${JSON.stringify(log)}, "a"))\n    total = 0`;
    const { report } = await run(this, 'dice.py', {
      source: changed('dice.py', '    total = 0', note),
      draws: 100,
    });
    const pids = readFileSync(log, 'utf8').trim().split(/\s+/);
    assert.deepEqual([pids.length, new Set(pids).size], [report.cases, 1]);
  });

  it('says when state leaks between calls', async function () {
    const source = `total = 0\n${changed('dice.py', '    total = 0', '    global total')}`;
    const { report } = await run(this, 'dice.py', { source, timeBudget: 0 });
    assert.equal(report.verdict, 'passed');
    assert.match(report.notes[0], /fresh process for each case.*state is leaking between calls/);
  });

  for (const [extension, source] of Object.entries({
    py: `import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "while True: pass"])
with open("pids", "w") as file: file.write("%d %d" % (os.getpid(), child.pid))
os.rename("pids", os.environ["PIDS"])
def solution(m):
    while True: pass`,
    js: `function solution(m) {
  require('fs').writeFileSync('pids', String(process.pid));
  require('fs').renameSync('pids', process.env.PIDS);
  for (;;);
}`,
    cpp: `#include <bits/stdc++.h>
#include <unistd.h>
int solution(std::vector<std::vector<int>> m) {
  std::ofstream("pids") << getpid();
  std::rename("pids", "../pids");
  for (volatile int n = 0; !n;);
  return 0;
}`,
  })) {
    it(`ends an endless .${extension} solution when the editor is killed`, async function () {
      need(this, extension, findProgram(languageOf(`a.${extension}`).programs));
      const pids = join(temporary, 'pids');
      const editor = startEditor(`dice.${extension}`, source, { PIDS: pids });
      await eventually(() => assert.ok(existsSync(pids)), 120_000);
      const started = readFileSync(pids, 'utf8').split(' ').map(Number);
      assert.ok(started.every(isRunning));
      editor.kill('SIGKILL');
      try {
        await eventually(() => assert.deepEqual(started.filter(isRunning), []), 60_000);
      } finally {
        for (const pid of started.filter(isRunning)) process.kill(pid, 'SIGKILL');
      }
      rmSync(pids);
      // On Windows nothing is left running to remove the folder.
      await (IS_WINDOWS ? removeOnceFree() : eventually(() => assert.deepEqual(scratchFolders(), [])));
    });
  }

  it('counts the memory of what the solution starts', async function () {
    const hog = 'hog = [b"x" * 2**24 + bytes([n]) for n in range(24)]; __import__("time").sleep(100)';
    const source = `import subprocess, sys\ndef solution(m): subprocess.run([sys.executable, "-c", '${hog}'])`;
    const { report } = await run(this, 'dice.py', { source, limits: SMALL_LIMITS });
    assert.match(report.message, /ran out of memory/);
  });
});

describe('a transcript', () => {
  it('keeps a character that is split between chunks, and both ends of a long output', () => {
    const transcript = new Transcript();
    for (const byte of Buffer.from('열쇠')) transcript.add(Buffer.of(byte));
    assert.equal(transcript.text(), '열쇠');
    transcript.add(Buffer.from(`${'x'.repeat(100_000)}end`));
    assert.match(transcript.text(), /^열쇠x{3000,4000}\n…\nx{3000,4000}end$/);
  });
});
