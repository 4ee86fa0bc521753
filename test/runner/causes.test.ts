import assert from 'node:assert/strict';
import { wordsOf } from '../../src/core/check/reasons';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fixture, NAMES_CPP_LINES, run } from '../solutions/harness';
import { tool } from '../solutions/tools';

const CPP_HEAD = '#include <vector>\nusing namespace std;\n';

describe('a file that does not compile', () => {
  for (const [name, file, source, lines, words] of [
    [
      'a missing brace',
      'dice.cpp',
      'int solution(vector<vector<int>> m) {\n  if (1) {\n  return 0;\n}\n',
      [4, 5],
      /expected/,
    ],
    [
      'an undefined function',
      'dice.cpp',
      `${CPP_HEAD}int f();\nint solution(vector<vector<int>>) { return f(); }`,
      [4, undefined],
      /undefined/i,
    ],
    [
      'a typo beside a name that a judge’s includes have',
      'dice.cpp',
      `${CPP_HEAD}int y1;\nint solution(vector<vector<int>>) { return y2; }`,
      [4],
      /y2/,
    ],
    [
      'a missing brace',
      'dice.java',
      'public int solution(int[][] m) {\n  if (true) {\n  return 0;\n}\n',
      [4],
      /end of file/,
    ],
    [
      'a Korean name',
      'dice.java',
      'public class 풀이 { int solution(int[][] m) { return 열쇠; } }',
      [1],
      /열쇠/,
    ],
    ['a missing brace', 'dice.js', 'function solution(m) {\n  if (m) {\n  return 0;\n}', [4], /end of input/],
    ['a spare brace', 'dice.js', 'function solution(m) {\n}\n}\nlet x;', [3], /Unexpected token '\}'/],
    [
      'a slip in a module',
      'dice.js',
      'export function solution(m) {\n  return 1 +* 2;\n}',
      [2],
      /Unexpected token/,
    ],
    ['a missing end', 'dice.rb', 'def solution(m)\n  if m\n  0\nend', [4], /end/],
    ['a bad indent', 'dice.py', 'def solution(m):\r\n    x = 1\r\n  return x', [3], /IndentationError/],
  ] as const) {
    it(`is told of ${name} in ${file}, in its own terms`, async function () {
      const { report, result } = await run(this, file, { source });
      assert.deepEqual([report.verdict, result.stage], ['not-run', 'compile'], report.message);
      assert.ok((lines as readonly unknown[]).includes(result.line), report.message);
      assert.match(wordsOf(result.reasons.filter(([code]) => code !== 'line' && code !== 'in-file')), words);
      assert.doesNotMatch(
        report.message,
        /check[-_/]|checked|driver|solution\.(cpp|java)|class Solution \{|import java/i,
      );
    });
  }
});

describe('a C++ crash', () => {
  const crashOf = async (test, source, job = {}) => {
    const { report } = await run(test, 'mines.cpp', { source: CPP_HEAD + source, ...job });
    assert.equal(report.verdict, 'crashed', report.message);
    return report.message;
  };
  const NO_RETURN = 'int solution(vector<vector<bool>> m) {\n  if (m.empty()) return 0;\n}';

  it('is a missing return, at its function', async function () {
    assert.match(await crashOf(this, NO_RETURN), /Line 3: .*without returning/);
  });

  it('is an index before the first column of constant booleans', async function () {
    const message = await crashOf(
      this,
      'int solution(const vector<vector<bool>> &m) {\n  return m[0][-1];\n}',
    );
    assert.match(message, /index out of range: -1 |such as an index out of range/);
    if (NAMES_CPP_LINES) assert.match(message, /Line 4: /);
  });

  it('in a global’s initialiser is a load error', async function () {
    const source = `${CPP_HEAD}vector<int> none;\nint first = none.at(0);\nint solution(vector<vector<int>>) { return 0; }`;
    const { result } = await run(this, 'dice.cpp', { source });
    assert.equal(result.stage, 'load');
    if (NAMES_CPP_LINES) assert.equal(result.line, 4);
  });

  it('does not come of recursion that a judge’s stack holds', async function () {
    const deep = 'int down(int n) { volatile char room[1000] = {}; return n ? down(n - 1) + room[0] : -1; }';
    const source = `${CPP_HEAD}${deep}\nint solution(vector<vector<int>>) { return down(50000); }`;
    assert.equal((await run(this, 'dice.cpp', { source })).report.actual, -1);
  });

  describe('under libc++', () => {
    let program: string;
    before(function () {
      const clang = tool(this, 'clang++');
      program = join(mkdtempSync(join(tmpdir(), 'libc++-')), 'clang++');
      const libraries = join(dirname(clang), '../lib');
      writeFileSync(program, `#!/bin/sh\nexec '${clang}' -stdlib=libc++ '-Wl,-rpath,${libraries}' "$@"\n`);
      chmodSync(program, 0o755);
    });
    after(() => program && rmSync(dirname(program), { recursive: true }));

    it('is a bad index, and not a missing return', async function () {
      const source = fixture('verdicts/mines-past-last-column.cpp');
      assert.match(await crashOf(this, source, { program }), /Line 14: .*index out of range$/);
    });

    it('is a missing return', async function () {
      assert.match(await crashOf(this, NO_RETURN, { program }), /Line 3: .*without returning/);
    });
  });
});
