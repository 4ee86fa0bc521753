import assert from 'node:assert/strict';
import { join } from 'node:path';
import { findProgram } from '../../src/runner/programs';
import { Scratch } from '../../src/runner/scratch';
import { languageOf, run } from '../solutions/harness';

/** A file's name and text. The call goes in at CALL, and the solution prints “called” and its number of rows. */
const FILES = [
  ['a.py', 'class Solution:\n    def solution(self, m): print("called", len(m))\nCALL'],
  ['a.js', 'exports.solution = (m) => console.log("called", m.length);\nCALL'],
  ['a.js', 'module.exports = (m) => console.log("called", m.length);\nCALL'],
  ['a.js', 'module.exports = function total(m) { console.log("called", m.length); };\nCALL'],
  ['a.js', 'module.exports = { word: "called", solution(m) { console.log(this.word, m.length); } };\nCALL'],
  ['a.js', 'module.exports = class { solution(m) { console.log("called", m.length); } };\nCALL'],
  ['a.mjs', 'export default (m) => console.log("called", m.length);\nCALL'],
  ['a.mjs', 'const total = (m) => console.log("called", m.length);\nexport { total as solution };\nCALL'],
  ['a.rb', 'class Solution\n  private def solution(m) = puts("called #{m.size}")\nend\nCALL'],
  [
    'Main.java',
    `import java.util.List;
public class Main {
  int solution(List<List<Integer>> m) { System.out.println("called " + m.size()); return -1; }
  public static void main(String[] words) { CALL; }
}`,
  ],
  [
    'a.cpp',
    `#include <cstdio>
#include <vector>
int matrix(std::vector<std::vector<char>> &m) { return -std::printf("called %d", int(m.size())); }
int main() { CALL }`,
  ],
];

const OPTIONS = { 'a.cpp': ['-o', 'a.exe'], 'Main.java': ['-XX:-PrintWarnings'] };

describe('Copy as Call', () => {
  for (const [name, text] of FILES) {
    it(`runs in the person’s own file: ${text.replace(/\s+/g, ' ').slice(0, 70)}`, async function () {
      const file = `dice.${name.split('.')[1].replace('mjs', 'js')}`;
      const { report, result } = await run(this, file, { source: text.replace('CALL', '') });
      assert.ok(result.call, report.message);

      const program = findProgram(languageOf(file).programs);
      const scratch = new Scratch();
      try {
        scratch.write(
          name,
          text.replace('CALL', () => result.call),
        );
        let ran = await scratch.run([program, ...(OPTIONS[name] ?? []), name], {});
        if (name === 'a.cpp') ran = await scratch.run([join(scratch.folder, 'a.exe')], {});
        assert.deepEqual(ran, { ok: true, output: 'called 3' }, result.call);
      } finally {
        await scratch.close();
      }
    });
  }
});
