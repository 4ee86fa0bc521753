import assert from 'node:assert/strict';
import { languageOf } from '../../src/core/languages';
import { read } from '../../src/core/read';
import { mayReachPast } from '../../src/core/read/budget';
import { Source } from '../../src/core/read/text/source';
import { finish } from '../../src/core/steps';
import { isPlainlyBoard } from '../../src/editor/hover/mineCount';
import boards from '../cases/boards.json';
import { marked, readText } from '../support/reading';

function getsHover(text, place) {
  const source = new Source(text, languageOf(place.languageId), { sought: 'board' });
  const matrix = finish(read(source, place));
  return matrix.ok && isPlainlyBoard(source, matrix);
}

describe('the default hover', () => {
  for (const { name, text, ...place } of boards.filter(({ quiet }) => quiet)) {
    it(`keeps quiet on ${name}`, () => {
      assert.equal(getsHover(text, place), false);
      assert.ok(readText(text, place).ok, 'a command still reads it');
    });
  }

  for (const [languageId, markedText, shows] of [
    ['json', '["‸1xx", "2xx", "3xx"]', false],
    ['json', '["‸2x", "3x"]', false],
    ['json', '["‸* * * * *", "* * * * *"]', false],
    ['yaml', '- "‸0 0 * * *"\n- "0 1 * * 0"', false],
    ['json', '["‸0 0 * * * ?", "0 1 * * * ?"]', false],
    ['javascript', 'const DIRS = [[‸0, 1], [1, 0]];', false],
    ['javascript', 'for (const [dx, dy] of [[‸0, 1], [1, 0]]) {}', false],
    ['javascript', 'walk([[‸0, 0], [0, 1], [1, 0], [1, 1]]);', false],
    ['java', 'for (int[] d : new int[][]{{‸0, 1}, {1, 0}}) {}', false],
    ['cpp', 'int moveOffsets[3][3] = {{‸1, 0, 0}, {0, 1, 0}, {0, 0, 1}};', false],
    ['python', 'f([(‸0, 1), (1, 0)])', false],
    ['python', 'parametrize("a,b", [(‸True, False), (False, True)])', false],
    ['python', 'path_grid = [[‸1, 0, 0], [0, 1, 0], [0, 0, 1]]', true],
    ['javascript', 'const boardAfterMove = [[‸1, 0, 0], [0, 1, 0], [0, 0, 1]];', true],
    ['python', 'a = [[‸0, 1], [1, 0]]', true],
    ['python', 'board = [(‸0, 1), (1, 0), (1, 1)]', true],
    ['python', 'a = [[‸0, 1], [1, 0], [0, 1]]', true],
    ['python', 'a = [(‸1, 0, 0), (0, 1, 0), (0, 0, 1)]', true],
    ['python', 'steps = [[‸True, False], [False, True]]', true],
    ['json', '["‸1*1", "111"]', true],
    ['json', '["‸0*0", "000"]', true],
    ['json', '["‸#.", ".#"]', true],
    ['json', '[["‸M", "1"], ["1", "E"]]', true],
  ]) {
    it(`${shows ? 'shows' : 'keeps quiet'} on ${markedText}`, () => {
      const { text, place } = marked(markedText, languageId);
      assert.equal(getsHover(text, place), shows);
      assert.ok(readText(text, place).ok, 'a command still reads it');
    });
  }

  it('stops at the first cell that rules it out', () => {
    const text = `[[0,1],[1,9],${'[0,1],'.repeat(10_000)}[0,1]]`;
    const source = new Source(text, languageOf('json'), { sought: 'board' });
    assert.equal(finish(read(source, { start: 2 })).problem.code, 'not-binary');
    assert.equal(text.slice(0, source.high), '[[0,1],[1,9');
  });
});

describe('a read that nobody asked for', () => {
  const reaches = (row, languageId, sought) => {
    const text = row.repeat(Math.ceil(30_000 / row.length));
    return ['above', 'below'].map((side) => mayReachPast(text, languageOf(languageId), 15_000, side, sought));
  };

  for (const [languageId, row, asBoard, asMatrix = true] of [
    ['json', '[0,1,1],', true],
    ['json', '[true, false],\n', true],
    ['json', '["M","E","2"],', true],
    ['plaintext', '0110\n', true],
    ['plaintext', '1.00e+00 0.00e+00\n', true],
    ['plaintext', '*21.\n', true],
    ['rust', 'vec![1u8, 0u8], // row 27: "wall" = 1\n', true],
    ['python', '# 1 0 1\n', true],
    ['python', '# row 20\n[0, 1],\n[1, 1],\n', true],
    ['c', '/* 12 */ {0, 1},\n', true],
    ['rust', '[0_i32, 1_i32].to_vec(),\n', true],
    ['java', 'new int[] {0, 1},\n', true],
    ['java', '"*..\\n" +\n', true],
    ['cpp', 'std::vector<int>{0, 1},', true],
    ['go', '[]byte("#.#"),\n', true],
    ['python', "tensor([1, 0], device='cuda:0'),", true],
    ['python', 'list("..*"),\n', true],
    ['latex', '1 & 0 \\\\ \\hline\n', true],
    ['yaml', '  - [1, 0]\n', true],
    ['plaintext', '#..#.\n', true],
    ['python', '# 1 7 1\n', false],
    ['json', '["서울","1"],', false],
    ['json', '[null,1],', false],
    ['csv', '1.5,#N/A,2.25\n', false],
    ['csv', 'foo,bar,0\n', false],
    ['csv', '0\n1\n', false],
    ['csv', '0.25,1.5\n', false],
    ['csv', '0.1,1.1\n', false],
    ['csv', '0,1,2\n', false],
    ['json', '[10,11],', false],
    ['json', '[0,-1],', false],
    ['json', '["ab","cd"],', false],
    ['json', '{"a":[0,1]},', false, false],
    ['javascript', 'a=[0,1];', false, false],
  ]) {
    it(`${asBoard ? 'goes on' : 'stops'} through rows of ${JSON.stringify(row)}`, () => {
      assert.deepEqual(reaches(row, languageId, 'board'), [asBoard, asBoard]);
      assert.deepEqual(reaches(row, languageId, 'matrix'), [asMatrix, asMatrix]);
    });
  }

  it('leaves a command to read one long line of rows that look like code', () => {
    for (const row of ['["see [a] and b: c", 1]', "tensor([1, 0], device='cuda:0')"]) {
      const text = `[${Array(2000).fill(row).join(', ')}]`;
      const { grid } = readText(text, { start: text.indexOf('1', text.length >> 1), languageId: 'python' });
      assert.deepEqual([grid.rows, grid.columns], [2000, 2]);
    }
  });

  it('takes no rows that run up to a cut for the whole matrix', () => {
    for (const [languageId, text] of [
      ['csv', '1,0\n0,1\n1,1'],
      ['python', '# 1 0\n# 0 1\n# 1 1'],
      ['yaml', '- [1, 0]\n- [0, 1]\n- [1, 1]'],
      ['java', '"*.\\n" +\n".*\\n" +\n"**\\n"'],
    ]) {
      const isRead = (window) =>
        finish(
          read(new Source(text, languageOf(languageId), { ...window, sought: 'matrix' }), {
            start: text.length >> 1,
          }),
        ).ok;
      assert.deepEqual([{}, { above: 'cut' }, { below: 'cut' }].map(isRead), [true, false, false], text);
    }
  });
});
