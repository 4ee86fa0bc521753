import assert from 'node:assert/strict';
import { validInputStub } from '../../src/core/check/stub';
import { readProblem } from '../../src/core/problem/text';
import { against, fileOf } from '../problems';
import { languageOf, UNHURRIED } from '../solutions/harness';
import { tool } from '../solutions/tools';

const UNREAD = 'unread: The first cell is not 0.';
const OF_FUNCTION = `arguments: integer[][] grid\n1 <= grid.length, grid[i].length <= 2\n0 <= grid[i][j] <= 2\n${UNREAD}\nanswers: several\nexample: [[2]]\noutput: 2\n`;
const OF_PROGRAM = `input: N\n0 <= N <= 2\n${UNREAD}\nanswers: several\nexample:\n  2\noutput:\n  2\n`;

/** Each answers with its first cell, or crashes where that is 0. `others` has a `generate_input` and an `accept` of any answer above 0. */
const LANGUAGES = {
  'a.py': {
    function: {
      source:
        'class Solution:\n    def first(self, grid):\n        1 / grid[0][0]\n        return grid[0][0]\n',
      body: 'return grid[0][0] > 0',
      others:
        'def generate_input(seed, size):\n    return [[[1 + seed % 2]]]\ndef accept(grid, answer):\n    return answer > 0\n',
    },
    program: {
      source: 'n = int(input())\n1 / n\nprint(n)\n',
      body: 'return int(text) > 0',
      others:
        'def generate_input(seed, size):\n    return f"{1 + seed % 2}\\n"\ndef accept(text, answer):\n    return int(answer) > 0\n',
    },
  },
  'a.js': {
    function: {
      source:
        'var first = function (grid) {\n  if (!grid[0][0]) throw new Error("zero");\n  return grid[0][0];\n};\nmodule.exports = { first };\n',
      body: 'return grid[0][0] > 0;',
      others:
        'const generateInput = (seed, size) => [[1 + (seed % 2)]];\nconst accept = (grid, answer) => answer > 0;\n',
    },
    program: {
      source:
        'const n = Number(require("fs").readFileSync(0, "utf8"));\nif (!n) throw new Error("zero");\nconsole.log(n);\n',
      body: 'return Number(text) > 0;',
      others:
        'const generateInput = (seed, size) => `${1 + (seed % 2)}\\n`;\nconst accept = (text, answer) => Number(answer) > 0;\n',
    },
  },
  'a.ts': {
    function: {
      source:
        'export function first(grid: number[][]): number {\n  if (!grid[0][0]) throw new Error("zero");\n  return grid[0][0];\n}\n',
      body: 'return grid[0][0] > 0;',
      others:
        'const generateInput = (seed: number, size: number) => [[1 + (seed % 2)]];\nconst accept = (grid: number[][], answer: number) => answer > 0;\n',
    },
    program: {
      source:
        'import { readFileSync } from "node:fs";\nconst n: number = Number(readFileSync(0, "utf8"));\nif (!n) throw new Error("zero");\nconsole.log(String(n));\n',
      body: 'return Number(text) > 0;',
      others:
        'const generateInput = (seed: number, size: number) => `${1 + (seed % 2)}\\n`;\nconst accept = (text: string, answer: string) => Number(answer) > 0;\n',
    },
  },
  'a.rb': {
    function: {
      source: 'def first(grid)\n  1 / grid[0][0]\n  grid[0][0]\nend\n',
      body: 'grid[0][0] > 0',
      others:
        'def generate_input(seed, size)\n  [[1 + seed % 2]]\nend\ndef accept(grid, answer)\n  answer > 0\nend\n',
    },
    program: {
      source: 'n = gets.to_i\n1 / n\nputs n\n',
      body: 'text.to_i > 0',
      others:
        'def generate_input(seed, size)\n  "#{1 + seed % 2}\\n"\nend\ndef accept(text, answer)\n  answer.to_i > 0\nend\n',
    },
  },
  'a.java': {
    function: {
      source:
        'class Solution {\n  public int first(int[][] grid) { return grid[0][0] * grid[0][0] / grid[0][0]; }\n}\n',
      body: 'return grid[0][0] > 0;',
      others:
        'class Others {\n  int[][] generateInput(int seed, int size) { return new int[][] {{1 + seed % 2}}; }\n  boolean accept(int[][] grid, int answer) { return answer > 0; }\n}\n',
    },
    program: {
      source:
        'import java.util.*;\npublic class Main {\n  public static void main(String[] args) {\n    int n = new Scanner(System.in).nextInt();\n    System.out.println(n * n / n);\n  }\n}\n',
      body: 'return !text.startsWith("0");',
      others:
        'class Others {\n  String generateInput(int seed, int size) { return (1 + seed % 2) + "\\n"; }\n  boolean accept(String text, String answer) { return !answer.startsWith("0"); }\n}\n',
    },
  },
  'bare.java': {
    function: {
      source: 'int first(int[][] grid) { return grid[0][0] * grid[0][0] / grid[0][0]; }\n',
      body: 'return grid[0][0] > 0;',
      others:
        'int[][] generateInput(int seed, int size) { return new int[][] {{1 + seed % 2}}; }\nboolean accept(int[][] grid, int answer) { return answer > 0; }\n',
    },
  },
  'a.cpp': {
    function: {
      source:
        'class Solution {\npublic:\n  int first(vector<vector<int>>& grid) { if (!grid[0][0]) throw 0; return grid[0][0]; }\n};\n',
      body: 'return grid[0][0] > 0;',
      others:
        'vector<vector<int>> generate_input(int seed, int size) { return {{1 + seed % 2}}; }\nbool accept(vector<vector<int>> grid, int answer) { return answer > 0; }\n',
    },
    program: {
      source:
        '#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n  int n;\n  cin >> n;\n  if (!n) throw 0;\n  cout << n;\n}\n',
      body: 'return stoi(text) > 0;',
      others:
        'string generate_input(int seed, int size) { return to_string(1 + seed % 2) + "\\n"; }\nbool accept(string text, string answer) { return stoi(answer) > 0; }\n',
    },
  },
};

const REFERENCES = {
  function: fileOf('b.js', 'const first = (grid) => 2;'),
  program: fileOf('b.js', 'console.log(2);'),
};

describe('the functions that say what no line can', () => {
  for (const [file, forms] of Object.entries(LANGUAGES)) {
    for (const [form, { source, body, others }] of Object.entries(forms)) {
      const statement = form === 'program' ? OF_PROGRAM : OF_FUNCTION;
      const stub = validInputStub(languageOf(file).id, readProblem(statement).problem);
      const check = (test, text, reference?) =>
        against(test, {
          ...UNHURRIED,
          ...fileOf(file, text),
          program: file === 'a.ts' ? tool(test, 'node') : undefined,
          statement,
          reference,
          draws: 12,
        });

      it(`start from a stub, which fails until it is filled in, for a ${form} in ${file}`, async function () {
        const { report, result } = await check(this, source + stub.lines.join('\n'));
        assert.equal(/^“valid_?[iI]nput” in (\S+) failed/.exec(report.message)?.[1], file, report.message);
        assert.ok(result.line >= source.split('\n').length, report.message);
      });

      it(`are all found, for a ${form} in ${file}`, async function () {
        const filled = stub.lines.with(stub.body, stub.lines[stub.body].replace(/\S.*/, body));
        const { report } = await check(this, source + others + filled.join('\n'), REFERENCES[form]);
        assert.equal(report.verdict, 'passed', report.message);
      });
    }
  }
});
