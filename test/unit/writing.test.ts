import assert from 'node:assert/strict';
import fc from 'fast-check';
import { api } from '../../src/api';
import { toBoard } from '../../src/core/board';
import { gridOf, textRows } from '../../src/core/grid';
import { languageOf } from '../../src/core/languages';
import { orient } from '../../src/core/orient';
import { mines } from '../../src/core/solvers/mines';
import { finish } from '../../src/core/steps';
import { FORMATS } from '../../src/core/write/formats';
import { writeAnswer, writeBoard } from '../../src/core/write/result';
import { toggledSpelling } from '../../src/core/write/toggle';
import { aligned, inserted } from '../support/editing';
import { rectangles, SEEDED } from '../support/plain';
import { cellsOf, marked, readText } from '../support/reading';
import { spelledGrids } from '../support/spell';

const write = (id, grid) => finish(FORMATS.find((format) => format.id === id).write(grid));
const gridIn = (text) => readText(text, { start: 0 }).grid;

describe('Copy Matrix As', () => {
  const number = fc.oneof(
    fc.integer(),
    fc.maxSafeInteger(),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const anything = fc.oneof(
    number,
    fc.boolean(),
    fc.string({ unit: 'binary', maxLength: 5 }),
    fc.string({ maxLength: 1 }),
  );
  for (const [id, languageId, cell] of [
    ['json', 'json', anything],
    ['python', 'python', anything],
    ['braces', 'java', anything],
    ['latex', 'latex', number],
    ['judge', 'plaintext', number],
  ]) {
    it(`writes ${id} that reads back the same`, () => {
      const property = fc.property(rectangles(cell, 12, id === 'judge' ? 2 : 1), (rows) => {
        const text = write(id, gridOf(rows));
        assert.deepEqual(
          api.read(text, { start: 0, end: text.length, languageId }).cells,
          rows.map((row) => row.map(String)),
        );
      });
      fc.assert(property, SEEDED);
    });
  }

  it('keeps exact values, in each target’s own grammar', () => {
    const grid = gridIn('[[1152921504606846977, 1., 0x1F, -.5, 1_000, 007, True, None]]');
    assert.equal(write('json', grid), '[\n  [1152921504606846977, 1.0, 31, -0.5, 1000, 7, true, null]\n]');
    assert.equal(write('python', grid), '[\n  [1152921504606846977, 1.0, 31, -0.5, 1000, 7, True, None]\n]');
    assert.equal(write('braces', grid), '{\n  {1152921504606846977L, 1.0, 31, -0.5, 1000, 7, true, null}\n}');
    assert.equal(write('tsv', grid), "'1152921504606846977\t1.0\t31\t-0.5\t1000\t7\ttrue\tNone\n");
  });

  it('keeps text as text', () => {
    const grid = gridOf([
      ['=1+1', '@x', '-', 'a\t"b"'],
      ['|', '<b>[x](y)', '\\x{}', '5%&'],
    ]);
    assert.equal(write('tsv', grid), `'=1+1\t'@x\t'-\t"a\t""b"""\n|\t<b>[x](y)\t\\x{}\t'5%&\n`);
    assert.match(write('markdown', grid).split('\n')[3], /^\| +\\\| \| \\<b\\>\\\[x\\\]\\\(y\\\) \|/);
    assert.ok(write('latex', grid).includes('\\text{\\textbackslash{}x\\{\\}} & \\text{5\\%\\&}'));
  });

  it('guards whatever a spreadsheet would take for a date, an amount or an error', () => {
    const risky = ['Jan 1', '(1)', '$5', '€ 5', 'SEPT2', '1/2', '12:30', '５', '#N/A', ' TRUE'];
    assert.equal(write('tsv', gridOf([risky])), `${risky.map((text) => `'${text}`).join('\t')}\n`);
    assert.equal(write('tsv', gridOf([['.', '#', 'wall', -1.5, true]])), '.\t#\twall\t-1.5\ttrue\n');
  });

  it('writes judge input with a size line', () => {
    assert.equal(write('judge', gridIn('["*. ", "..*"]')), '2 3\n*. \n..*\n');
    assert.equal(write('judge', gridIn('[[true, false]]')), '1 2\n1 0\n');
  });

  it('turns and transposes', () => {
    const turned = (orientation) => textRows(orient(gridIn('[[1,2,3],[4,5,6]]'), orientation));
    assert.deepEqual(
      ['clockwise', 'halfTurn', 'anticlockwise', 'transposed'].map(turned),
      ['41/52/63', '654/321', '36/25/14', '14/25/36'].map(cellsOf),
    );
  });
});

describe('Align Matrix', () => {
  for (const [languageId, before, after] of [
    ['python', 'a = ‸[[1,200],[30,4]]', 'a = [[ 1, 200],\n     [30,   4]]'],
    [
      'python',
      'a = ‸[\n  [True,False], # top\n      [False,True],\n]',
      'a = [\n  [True,  False], # top\n  [False, True],\n]',
    ],
    [
      'json',
      '‸[\r\n\t[\r\n\t\t1,\r\n\t\t0\r\n\t],\r\n\t[\r\n\t\t0,\r\n\t\t10\r\n\t]\r\n]',
      '[\r\n\t[1,  0],\r\n\t[0, 10]\r\n]',
    ],
    ['python', '열쇠 = ‸[["한", "a"], ["b", "💣"]]', '열쇠 = [["한", "a"],\n        ["b",  "💣"]]'],
    ['c', 'a = ‸{ { 1, 20 }, { 30, 4 } };', 'a = { {  1, 20 },\n      { 30,  4 } };'],
    ['javascript', '// a = ‸[[1,20],\n// [30,4]]', '// a = [[ 1, 20],\n//      [30,  4]]'],
    ['python', 'a = ‸["*.", ".*"]', 'a = ["*.",\n     ".*"]'],
    ['matlab', 'A = ‸[1 -20; 30 4];', 'A = [1  -20;\n     30   4];'],
    [
      'latex',
      '‸\\begin{pmatrix} 1&20\\\\30&4 \\end{pmatrix}',
      '\\begin{pmatrix} 1 &  20\\\\\n                30 &  4 \\end{pmatrix}',
    ],
    ['yaml', '- [‸1,20]\n- [30,4]', '- [1,  20]\n- [30,  4]'],
    ['plaintext', '‸1 20\n30 4', '1  20\n30  4'],
    ['plaintext', '‸*.\n.*', '*.\n.*'],
    ['json', '{"a": "‸[[1,0],[0,1]]"}', 'in-string'],
    ['markdown', 'Take `‸[[1,0],[0,1]]`.', 'in-string'],
    ['python', 'a = """\n‸1 20\n30 4\n"""', 'in-string'],
    ['python', '# ‸[[1,0],[0,1]]', 'needs-prefix'],
    ['python', 'f() # ‸[[1,0],[0,1]]', 'needs-prefix'],
    ['python', '‸[[1, # one\n  0],[0,1]]', 'inside-row'],
    ['markdown', '| ‸[[1,0],[0,1]] | true |', 'space-matters'],
    ['csv', '‸1,20\n30,4', 'space-matters'],
    ['markdown', 'a | ‸[[1,0],[0,1]] | true', 'space-matters'],
    ['c', '#define A \\\n  ‸{{1,0},{0,1}}', 'space-matters'],
    ['ini', 'a = ‸[[1,0],[0,1]]', 'space-matters'],
  ]) {
    it(`${languageId}: ${JSON.stringify(before)}`, () => {
      const { text, place } = marked(before, languageId);
      assert.equal(aligned(text, place), after);
    });
  }

  it('changes only white space, keeps the cells and line ends, and is idempotent', () => {
    let done = 0;
    const property = fc.property(spelledGrids, ({ text, languageId, rows, start, end }) => {
      const once = aligned(text, { start, end, languageId });
      if (!once.includes('\n')) return;
      if (once !== text) done++;
      const place = { start, end: end + once.length - text.length, languageId };
      assert.equal(once.replace(/\s/g, ''), text.replace(/\s/g, ''));
      assert.equal(/(?<!\r)\n/.test(once), /(?<!\r)\n/.test(text));
      assert.deepEqual(api.read(once, place).cells, rows);
      assert.equal(aligned(once, place), once);
    });
    fc.assert(property, { ...SEEDED, numRuns: 600 });
    assert.ok(done > 300, `only ${done} were aligned`);
  });
});

describe('a result', () => {
  it('is written in the document’s language', () => {
    const answer = (value, id) => finish(writeAnswer(value, languageOf(id)));
    assert.deepEqual(
      [answer(14, 'python'), answer(true, 'python'), answer(false, 'java')],
      ['14', 'True', 'false'],
    );
    const counts = gridOf([
      [1, 2],
      [3, 4],
    ]);
    assert.deepEqual(
      ['python', 'java', 'rust', 'matlab'].map((id) => answer(counts, id)),
      ['[[1, 2], [3, 4]]', '{{1, 2}, {3, 4}}', 'vec![vec![1, 2], vec![3, 4]]', '[1, 2; 3, 4;]'],
    );
  });

  it('has the types and commas that the language needs', () => {
    const { grid } = readText('["*1"]', { start: 0 });
    const board = (form, id) => finish(writeBoard(grid, form, languageOf(id)));
    assert.equal(board('nested', 'go'), "[][]byte{{'*', '1'}}");
    assert.equal(board('strings', 'go'), '[]string{\n  "*1",\n}');
    assert.equal(board('nested', 'kotlin'), "arrayOf(charArrayOf('*', '1'))");
    assert.equal(
      finish(writeAnswer(gridOf(Array(26).fill([0])), languageOf('go'))),
      `[][]int{\n${'  {0},\n'.repeat(26)}}`,
    );
  });

  it('can leave the mines in place', () => {
    const inPlace = (text) => {
      const { grid, form } = readText(text, { start: 0 });
      return finish(
        writeBoard(mines.solutionFor([toBoard(grid)]).inPlace.fill(grid), form, languageOf('python')),
      );
    };
    assert.equal(inPlace('*..\n...'), '*10\n110');
    assert.equal(inPlace('["*  ", "   "]'), '[\n  "*1 ",\n  "11 "\n]');
  });

  for (const [languageId, expected] of [
    ['python', 'a = ‸[[1]]\n# 14\nb = 2'],
    ['python', 'n = 1<<N\na = ‸[[1]]\n# 14\nN = 2'],
    ['rust', 'fn f() -> Vec<i32> {\n  let a = ‸[[1]];\n  // 14\n  g()\n}'],
    ['go', 'func f() []int {\n  a := [][]int‸{{1}}\n  // 14\n  g()\n}'],
    ['rust', 'let s = "\n‸[[1]]\nmore\n";\n// 14\nf();'],
    ['cpp', 'auto s = R"(\n‸[[1]]\nmore :)\n)";\n// 14\nf();'],
    ['csharp', 'var s = @"\n‸[[1]]\nmore\n";\n// 14\nf();'],
    ['javascriptreact', 'const a = <div>\n  <B g={‸[[1]]} />\n  hi\n</div>;\n// 14\nf();'],
    [
      'python',
      'def f():\n    assert g(‸[[1],\n              [0]],\n             3) == 1  # ok\n    # 14\n    pass',
    ],
    ['python', 'a = """\n‸*.\n.*\n""".strip()\n# 14\n'],
    ['python', 'def f():\n    """\n    >>> g(‸[[1]])\n    1\n    """\n    # 14\n    pass'],
    ['python', 'a = ‸[[1]] + \\\n    b\n# 14'],
    ['python', '# a = ‸[[1],\n#      [0]]\n# 14\nb = 1'],
    ['javascript', 'it("x", () => {\n  const a = {\n    grid: ‸[[1]],\n  };\n  // 14\n  f(a);\n});'],
    ['javascript', '/**\n * ‸[[1]]\n */\n// 14\nf();'],
    ['java', 'class A {\n  int[][] a = new int[][] ‸{\n    {1}\n  };\n  // 14\n}'],
    ['ruby', 'a = <<~MAP\n  ‸*.\n  .*\nMAP\n# 14\nb = 1'],
    ['yaml', 'a: |\n  ‸*.\n  .*\n# 14\nb: 1'],
    ['yaml', 'a: |\n  ‸[[1, 0]]\n  more\n# 14\nb: 1'],
    ['shellscript', 'cat <<EOF\n‸[[1, 0]]\nmore\nEOF\n# 14\n'],
  ]) {
    it(`goes below the statement in ${JSON.stringify(expected)}`, () => {
      const { text, place } = marked(expected.replace(/\n *(#|\/\/) 14/, ''), languageId);
      assert.equal(inserted(text, place, '14'), expected.replace('‸', ''));
    });
  }
});

describe('toggling a cell', () => {
  for (const [text, index, spelling, on] of [
    ['[[True, False]]', 0, 'False'],
    ['[[FALSE, FALSE]]', 0, 'TRUE'],
    ['[[0., 0.]]', 1, '1.'],
    ['[[0x0, 0x0]]', 1, '0x1'],
    ['[[00, 00]]', 1, '1'],
    ['[[0x00, 0x00]]', 1, '0x01'],
    ['[[10e-1, 10e-1]]', 1, '0'],
    ['[[1u8, 1u8]]', 1, '0u8'],
    ["[['#', '-']]", 1, "'#'"],
    ["[['.', '.']]", 1, "'*'"],
    ['["**", "**"]', 0, '.'],
    ['["1*2 "]', 1, ' '],
    ['["1*1"]', 1, '.'],
    ['[[9, 0, 1]]', 1, '9', '9'],
    ['[[9, 1, 1]]', 2, '9', '9'],
    ['[[9, 0, 1]]', 2, undefined, '9'],
    ['["1*21"]', 2, undefined],
    ['["1*1."]', 0, undefined],
    ['["*?."]', 1, undefined],
    ['[["M", "E", "B", "X"]]', 2, undefined],
    ['[["M", "E", "B", "X"]]', 3, undefined],
    ['[[0, 0]]', 0, undefined, 'wall'],
    ['[[9, 1, 0]]', 0, '0', '9'],
    ['[[1, 2]]', 0, undefined],
  ]) {
    it(`${text} at ${index}`, () =>
      assert.equal(toggledSpelling(readText(text, { start: 0 }), index, on), spelling));
  }
});
