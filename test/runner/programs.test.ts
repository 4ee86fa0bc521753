import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { findProgram, IS_WINDOWS } from '../../src/runner/programs';
import { fixture, IS_WINE, languageOf, need, run, SMALL_LIMITS } from '../solutions/harness';
import { tool } from '../solutions/tools';

const PYTHON = { source: 'def solution(m): return -1' };

describe('finding a program', () => {
  const { PATH } = process.env;
  let folder: string;
  let python: string;

  /** A program that runs a line of the system's shell. */
  function script(name: string, line: string) {
    const path = join(folder, IS_WINDOWS ? `${name}.cmd` : name);
    writeFileSync(path, IS_WINDOWS ? `@${line.replace('; ', '& ')}\r\n` : `#!/bin/sh\n${line}\n`, {
      mode: 0o755,
    });
    return path;
  }
  const stub = (name: string) => script(name, 'echo Install it from the Store; exit 9');
  const shim = (name: string) => {
    process.env.REAL_PYTHON = python;
    return script(name, IS_WINDOWS ? '"%REAL_PYTHON%" %*' : '"$REAL_PYTHON" "$@"; exit');
  };

  // Wine 8 lacks the system call of `copy2`.
  const makeVenv = (path: string) =>
    execFileSync(python, [
      '-c',
      'import shutil, sys, venv; shutil.copy2 = shutil.copy; venv.create(sys.argv[1])',
      path,
    ]);

  before(function () {
    const found = findProgram(languageOf('a.py').programs);
    need(this, 'Python', found);
    python = JSON.parse(
      String(execFileSync(found, ['-c', 'import json, sys; print(json.dumps(sys.executable))'])),
    );
  });
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), '내 도구 & '))));
  afterEach(() => {
    process.env.PATH = PATH;
    delete process.env.REAL_PYTHON;
    rmSync(folder, { recursive: true, maxRetries: 10 });
  });

  for (const [file, names, setting] of [
    ['dice.py', ['python3'], 'pythonPath'],
    ['dice.java', ['java', 'javac'], 'javaPath'],
    ['dice.cpp', ['g++'], 'cppPath'],
  ] as const) {
    it(`tells a stub of ${names[0]} from a mistake in the code`, async function () {
      const [program] = names.map(stub);
      const { report, result } = await run(this, file, { program });
      assert.deepEqual([report.verdict, result.stage], ['not-run', undefined]);
      assert.match(report.message, new RegExp(`stub.*from the Store.*matrixLens\\.check\\.${setting}`));
    });
  }

  it('goes on past a stub, to a quoted folder of PATH', async function () {
    ['python', 'python3'].forEach(stub);
    process.env.PATH = [folder, `"${dirname(python)}"`].join(delimiter);
    assert.equal((await run(this, 'dice.py', PYTHON)).report.actual, -1);
  });

  it('takes the preferred interpreter before PATH, and PATH where that one has gone', async function () {
    makeVenv(join(folder, 'venv'));
    const source = 'import sys\ndef solution(m): return -1 if sys.prefix.endswith("venv") else -2';
    const answerWith = async (path) =>
      (await run(this, 'dice.py', { source, preferredProgram: join(folder, path) })).report.actual;
    assert.equal(await answerWith(IS_WINDOWS ? 'venv/Scripts/python.exe' : 'venv/bin/python'), -1);
    assert.equal(await answerWith('gone/python'), -2);
  });

  it('takes `py` on Windows', async function () {
    if (!IS_WINDOWS) this.skip();
    shim('py');
    process.env.PATH = folder;
    assert.equal((await run(this, 'dice.py', PYTHON)).report.actual, -1);
  });

  it('guards the memory of an interpreter behind a launcher, given by a quoted path', async function () {
    if (IS_WINDOWS) makeVenv(folder);
    const launcher = IS_WINDOWS ? join(folder, 'Scripts/python.exe') : shim('launcher');
    const source =
      'def solution(m):\n    hog = [b"x" * 2**24 + bytes([n]) for n in range(24)]\n    while hog: pass';
    const { report } = await run(this, 'dice.py', { source, program: `"${launcher}"`, limits: SMALL_LIMITS });
    assert.match(report.message, /ran out of memory/);
  });

  it('uses the editor’s own Node where PATH has none', async function () {
    process.env.PATH = folder;
    assert.equal((await run(this, 'dice.js', { timeBudget: 0 })).report.verdict, 'passed');
  });

  for (const [extension, name, module, source] of [
    ['py', 'queue.py', 'LESS = -1', 'from queue import LESS\ndef solution(m): return LESS'],
    ['py', 'token.py', 'LESS = -1', 'from token import LESS\ndef solution(m): return LESS'],
    ['rb', 'matrix.rb', 'LESS = -1', 'require "matrix"\ndef solution(m) = LESS'],
    [
      'cpp',
      'driver.hpp',
      'int fewer = -1;',
      '#include <vector>\n#include "driver.hpp"\nint solution(std::vector<std::vector<int>>) { return fewer; }',
    ],
  ]) {
    it(`imports the solution’s own ${name} before any other`, async function () {
      mkdirSync(join(folder, 'own'));
      writeFileSync(join(folder, 'own', name), module);
      const { report } = await run(this, `dice.${extension}`, {
        source,
        path: join(folder, 'own', `a.${extension}`),
      });
      assert.equal(report.actual, -1, report.message);
    });
  }
});

describe('newer interpreters', () => {
  // Those under Wine are new enough.
  const newer = (test, name) => (IS_WINE ? name : tool(test, name));

  it('Python 3.14 takes an annotation that names nothing', async function () {
    const source =
      'class Solution:\n    def total(self, m: Grid) -> np.ndarray: return -1\nprint(Solution().total([]))';
    const { report } = await run(this, 'dice.py', { source, program: newer(this, 'python') });
    assert.equal(report.actual, -1, report.message);
  });

  it('Node passes TypeScript', async function () {
    const source = fixture('typed/mines.ts');
    const { report } = await run(this, 'mines.ts', { source, program: newer(this, 'node'), timeBudget: 0 });
    assert.equal(report.verdict, 'passed', report.message);
  });

  for (const [source, words] of [
    [
      'type Grid = number[][];\nfunction solution(m: Grid): number {\n  return m[9]![0];\n}',
      /Line 3: .*TypeError/,
    ],
    ['const one: number = 1;\nenum Side { Left }', /does not compile: Line 2: .*enum/],
  ] as const) {
    it(`Node says of TypeScript: ${words.source}`, async function () {
      assert.match(
        (await run(this, 'dice.ts', { source, program: newer(this, 'node') })).report.message,
        words,
      );
    });
  }

  it('an older Node says what TypeScript needs', async function () {
    if ('stripTypeScriptTypes' in process.getBuiltinModule('node:module')) this.skip();
    const { report } = await run(this, 'dice.ts', { source: 'let a: 1;', program: process.execPath });
    assert.match(report.message, /needs Node 22\.13.*nodePath/);
  });
});
