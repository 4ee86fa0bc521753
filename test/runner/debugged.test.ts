import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { debuggersFor } from '../../src/editor/check/debuggers';
import { prepareLaunch } from '../../src/editor/check/launch';
import { findProgram } from '../../src/runner/programs';
import { Scratch } from '../../src/runner/scratch';
import { languageOf, needLanguage, UNHURRIED } from '../solutions/harness';
import { tool } from '../solutions/tools';

// What a debugger is given to start, run here without one. The debuggers' suite has those that can be installed.

const FOLDER = resolve('/풀이 모음/a/b');
const STDIN = '20 22\n';

describe('A case that is built for a debugger', function () {
  this.timeout(120_000);
  let scratch;
  beforeEach(() => (scratch = new Scratch()));
  afterEach(() => scratch.close());

  function prepare(test, fileName, source, input, program?) {
    const language = languageOf(fileName);
    needLanguage(test, language);
    const isProgram = typeof input === 'string';
    const file = { ...UNHURRIED, language, source, fileName, path: join(FOLDER, fileName), program };
    return prepareLaunch(scratch, { ...UNHURRIED, file, isProgram, input: isProgram ? [input] : input });
  }

  /** As js-debug does, it keeps Electron's variable from the program. */
  function outputOf({ command: [program, ...parameters], env, cwd, classPaths }) {
    const classes = classPaths ? ['-cp', ...classPaths] : [];
    const options = { cwd, env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: undefined } };
    const { stdout, stderr } = spawnSync(program, [...classes, ...parameters], options);
    return `${stdout}${stderr}`.trim();
  }

  const javaMain = (input) =>
    `public class Main {\n  static Scanner in = new Scanner(${input});\n  public static void main(String[] a) {\n    int n;\n    try {\n      System.out.println(in.nextInt() + in.nextInt()); // first\n    } finally {}\n  }\n}`;

  for (const [title, fileName, source, input = STDIN] of [
    [
      'sys.stdin.buffer',
      'a.py',
      '"""Adds."""\nimport sys\n@staticmethod\ndef f(): pass\nprint(sum(map(int, sys.stdin.buffer.read().split())))  # first',
    ],
    [
      'input() in main',
      'a.py',
      'def main():\n    global n\n    print(sum(map(int, input().split())))  # first\nmain()',
    ],
    [
      'descriptor 0',
      'a.js',
      '"use strict";\nlet n;\nconsole.log(eval(require("fs").readFileSync(0, "utf8").replace(" ", "+"))); // first',
    ],
    [
      'process.stdin in a module',
      'a.js',
      'import rl from "node:readline";\nexport function f() {}\nfor await (const line of rl.createInterface(process.stdin)) console.log(eval(line.replace(" ", "+"))); // first',
    ],
    [
      'scanf and a large array',
      'a.cpp',
      '#include <cstdio>\nint main() {\n  int a[2000][2000], b;\n  scanf("%d %d", a[0], &b); // first\n  printf("%d", a[0][0] + b);\n}',
    ],
    ['System.in in a static field', 'Main.java', javaMain('System.in')],
    [
      'FileDescriptor.in in a package',
      'Main.java',
      `package a.b;\n${javaMain('new FileInputStream(FileDescriptor.in)')}`,
    ],
    [
      'a nested class’s method beside main',
      'A.java',
      'package a.b;\nclass A {\n  public static void main(String[] a) { main(a); }\n  static class B {\n    int f(List<List<Integer>> g) {\n      return g.get(0).get(1); // first\n    }\n  }\n}',
      [[[1, 42]]],
    ],
    ['a method with no class', 'Bare.java', 'int f(int[][] g) {\n  return g[0][1]; // first\n}', [[[1, 42]]]],
  ]) {
    it(`starts at the first statement, and has its input: ${title}`, async function () {
      const launch = await prepare(this, fileName, source, input);
      assert.equal(
        launch.start.line,
        source.split('\n').findIndex((line) => line.endsWith(' first')),
      );
      assert.equal(outputOf(launch), '42');
    });
  }

  it('passes over TypeScript’s types', async function () {
    const source =
      'type Row = number[];\ninterface A {}\nconst text: string = require("fs").readFileSync(0, "utf8");\nconsole.log(text);';
    const launch = await prepare(this, 'a.ts', source, STDIN, tool(this, 'node'));
    assert.deepEqual([launch.start.line, outputOf(launch)], [2, '20 22']);
  });

  it('starts an editor that is Node only while a variable says so', async function () {
    if (process.platform === 'win32') this.skip();
    const editor = join(scratch.folder, 'an app/Code Helper');
    mkdirSync(dirname(editor));
    const script = `#!/bin/sh\n[ "$ELECTRON_RUN_AS_NODE" = 1 ] && exec "${process.execPath}" "$@"\necho A window opens.`;
    writeFileSync(editor, script, { mode: 0o755 });
    assert.equal(
      outputOf(await prepare(this, 'a.js', 'const f = (g) => g[0][1];', [[[1, 42]]], editor)),
      '42',
    );
  });

  it('names a Java file that has no package by its folder too, since many are called Main.java', async function () {
    const launch = await prepare(
      this,
      '답 🙂.java',
      'class A {\n  int f(int[][] g) {\n    return g[1][1];\n  }\n}',
      [[[1]]],
    );
    assert.deepEqual(launch.sourcePaths, [dirname(FOLDER)]);
    assert.match(outputOf(launch), /at A\.f\(b.답 🙂\.java:3\)/);
  });

  it('gives Java’s debugger the person’s own class, file and variables', async function () {
    const launch = await prepare(
      this,
      'Sum.java',
      'package a.b;\nclass Solution {\n  int f(int[][] g) {\n    return 0;\n  }\n}',
      [[[1]]],
    );
    const { mainClass, classPaths, sourcePaths, javaExec } = debuggersFor('java')[0].attributes(launch);
    assert.deepEqual(
      [mainClass, sourcePaths, javaExec],
      ['a.b.Solution', [resolve('/풀이 모음')], findProgram(['java'])],
    );
    const listing = String(execFileSync(findProgram(['javap']), ['-l', '-cp', ...classPaths, mainClass]));
    assert.match(listing, /^Compiled from "Sum\.java"[^]*line 4: 0[^]* g +\[\[I/);
  });
});
