import assert from 'node:assert/strict';
import fc from 'fast-check';
import { api } from '../../src/api';
import { textRows } from '../../src/core/grid';
import { languageOf } from '../../src/core/languages';
import { stackAt } from '../../src/core/read/frames/at';
import { Source } from '../../src/core/read/text/source';
import { finish } from '../../src/core/steps';
import { cellsOf, marked, readText } from '../support/reading';

function readMarked(markedText, languageId?, options = {}) {
  const { text, place } = marked(markedText, languageId);
  return readText(text, place, {}, options);
}

const outcomeOf = (reading) => (reading.ok ? textRows(reading.grid) : reading.problem.code);

function framesAt(markedText, languageId?) {
  const { text, place } = marked(markedText, languageId);
  return api.readFrames(text, place).frames;
}

function itReads(cases) {
  for (const [name, text, pictures, languageId] of cases)
    it(name, () => assert.deepEqual(framesAt(text, languageId), [pictures].flat().map(cellsOf)));
}

/** Too many lines of words for the document to be one matrix. */
const inProse = (rows) => `${'Some words.\n'.repeat(5)}\n${rows}\n\nMore words.\n`;

describe('judge input', () => {
  itReads([
    [
      'leaves out queries that are as wide as the rows',
      '3 2\n1 2 3\n4 5 6\n‸7 8 9\n1 1 2\n1 2 3\n',
      '123/456/789',
    ],
    ['takes no list of queries for a frame', '2 3\n‸1 2 4\n8 6 2\n2\n1 1 2 3\n1 2 1 2\n', '124/862'],
    [
      'has layers that a third number counts',
      '2 2 3\n0 1\n1 0\n‸0 0\n1 1\n1 1\n0 1\n',
      ['01/10', '00/11', '11/01'],
    ],
    ['has layers that a first number counts', '2 2 3\n‸S..\n.##\n\n###\n..E\n', ['S../.##', '###/..E']],
    ['has two matrices of one size', '2 3\n‸1 1 1\n2 2 2\n3 3 3\n4 4 4\n', ['111/222', '333/444']],
    ['has tests whose size lines look like rows', '2\n2 2\n‸1 0\n0 1\n2 2\n0 0\n1 1\n', ['10/01', '00/11']],
    ['has a test of one cell', '2\n2\n‸..\n#.\n1\n#\n', ['../#.', '#']],
    ['ends with zeros', '2 2\n‸0 1\n1 0\n3 1\n1 1 1\n0 0\n', ['01/10', '111']],
    ['makes a grid of words', '3 3\n‸ace\nbed\nfig\n', 'ace/bed/fig'],
    ['splits rows to the width that is given', '1\n2 2\n‸* #\n# @\n', '*#/#@'],
    ['has named constants', '1\n2 2\n‸8 Integer.MAX_VALUE\nmath.inf 0\n', '8 Integer.MAX_VALUE/math.inf 0'],
    ['has words when it is selected', '«2 2\ncat dog\nowl bee»', 'cat dog/owl bee'],
    ['has spaces for cells when it is selected', '«2 3\na b\n c »', 'a| |b/ |c| '],
    ['keeps a row that looks like a title', '1\n3 2\n‸0 0\n5 5\nINF 0\n', '0 0/5 5/INF 0'],
  ]);

  it('makes cells of bars', () =>
    assert.deepEqual(outcomeOf(readMarked('2 4\n‸| F | F\nL . | 7\n')), [[...'|F|F'], [...'L.|7']]));

  it('is refused where one line too many may be parameters or a query', () => {
    const { code, start, end } = api.read('3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n', { start: 10 });
    assert.deepEqual([code, start, end], ['ambiguous', 0, 3]);
  });

  it('takes rows and columns for a size in prose too, and offers the other reading', () => {
    const text = inProse('3 3 5\n‸1 2 3\n4 5 6\n7 8 9');
    assert.deepEqual(outcomeOf(readMarked(text)), cellsOf('123/456/789'));
    assert.equal(readMarked(text).alternative, 'row');
    assert.deepEqual(outcomeOf(readMarked(text, 'plaintext', { as: 'row' })), cellsOf('335/123/456/789'));
  });

  for (const text of ['1 2 3\n‸4 5 6\n7 8 9\n45\n', '4 5 1\n1 2\n‸1 3\n1 4\n2 4\n3 4\n'])
    it(`finds no size line among the rows of ${JSON.stringify(text)}`, () =>
      assert.equal(outcomeOf(readMarked(text)), 'ragged'));

  it('takes no rows from a matrix of small numbers in prose', () => {
    const matrices = fc.integer({ min: 2, max: 3 }).chain((columns) =>
      fc.array(fc.array(fc.constantFrom(...'1234'), { minLength: columns, maxLength: columns }), {
        minLength: 6,
      }),
    );
    const property = fc.property(matrices, (cells) => {
      const text = inProse(`‸${cells.map((row) => row.join(' ')).join('\n')}`);
      // `3 2` above six rows of two may be the size of two matrices, and then the person says which it is.
      const mayBeSize = cells[0][1] === String(cells[0].length);
      const as = mayBeSize && readMarked(text).problem?.cause === 'size-or-row' ? 'row' : undefined;
      assert.deepEqual(outcomeOf(readMarked(text, 'plaintext', { as })), cells);
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });
});

describe('the titles of a trace', () => {
  for (const title of ['t=#', 'i=# j=0', '(#, 0)', '#초 후', '**********'])
    it(`may be ${title}`, () => {
      const [first, second] = ['1', '2'].map((step) => title.replace('#', step));
      assert.deepEqual(
        framesAt(`${first}\n1 2 3\n4 5 6\n${second}\n‸7 8 9\n1 2 3\n`),
        ['123/456', '789/123'].map(cellsOf),
      );
    });

  itReads([
    ['may be numbered with a hash', '#1\n1 2 3\n4 5 6\n#2\n‸7 8 9\n1 2 3\n', ['123/456', '789/123']],
    ['may be as wide as the rows', 't=0\n#.#\n.#.\nt=1\n‸##.\n.##\n', ['#.#/.#.', '##./.##']],
    ['may be bare numbers', '0\n#..#\n.#..\n\n1\n‸##..\n.##.\n', ['#..#/.#..', '##../.##.']],
  ]);
});

describe('the block at a cursor', () => {
  itReads([
    ['ends before moves', '#####\n#.‸@.#\n#####\n<<^^>>vv<\n', '#####/#.@.#/#####'],
    ['is what a selection within one row means', inProse('S.T\n«a#»b'), 'S.T/a#b'],
    ['keeps a column of arrows', '> . ^ v\n‸> . < v\n', '>.^v/>.<v'],
    ['is in a comment with no spaces', '//S.T\n//‸a#b\nint x;', 'S.T/a#b', 'java'],
    ['loses the stars of a selected comment', '/*\n« * S . T\n * a # b»\n */', 'S.T/a#b', 'java'],
    ['has no escapes in a raw string of Go', 'var s = `‸.\\n.\n\\\\..`', '.\\n./\\\\..', 'go'],
    ['has none in one of Kotlin', 'val s = """\n  ‸.\\n.\n  \\\\..\n"""', '.\\n./\\\\..', 'kotlin'],
    [
      'is one of a list of boards of capitals',
      'a = [["‸POOP", "OXXO"], ["OPXP", "OOXO"]]',
      ['POOP/OXXO', 'OPXP/OOXO'],
      'python',
    ],
  ]);

  it('keeps a first row of pipes', () =>
    assert.deepEqual(outcomeOf(readMarked('‸L,J,|\n7,|,7\n7,-,7\n', 'csv')), [
      [...'LJ|'],
      [...'7|7'],
      [...'7-7'],
    ]));

  for (const [name, markedText, languageId, refusal, cause] of [
    [
      'a row with a remark',
      '// ‸##[]..##\n// ##..[]##\n// ##@.[]## the robot\n// ##....##\n// ########\n',
      'go',
      'no-grid',
      '##@.[]## the robot',
    ],
    ['records with letters above a blank line', 'a,b,c\n1,n/a,3\n\n‸4,5,6\n7,8,9\n', 'csv', 'ambiguous', ''],
  ])
    it(`is refused rather than lose ${name}`, () => {
      const { text, place } = marked(markedText, languageId);
      const { code, start, end } = api.read(text, place);
      assert.deepEqual([code, text.slice(start, end)], [refusal, cause]);
    });

  it('offers short strings of one width as the rows of boards', () => {
    const text = 'a = [["12", "34"], ["56", "78"]]';
    const reading = readText(text, { start: 7, languageId: 'python' });
    assert.deepEqual([outcomeOf(reading), reading.alternative], [cellsOf('12 34/56 78'), 'characters']);
    const source = new Source(text, languageOf('python'), {}, { as: 'characters' });
    const { frames } = finish(stackAt(source, { start: 0, end: 0 }));
    assert.deepEqual(
      frames.map(({ matrix }) => textRows(matrix.grid)),
      ['12/34', '56/78'].map(cellsOf),
    );
  });
});

describe('a table', () => {
  for (const [name, text, picture, columns, rows, languageId] of [
    [
      'with no label for the empty prefix',
      '    a c\n  ‸0 0 0\na 0 1 1\nb 0 1 2\n',
      '000/011/012',
      '|a|c',
      '|a|b',
    ],
    [
      'with a bar after its labels',
      '   | 0 1 2\n---+------\n 0 | ‸0 0 0\n 1 | 0 5 5\n',
      '000/055',
      '0|1|2',
      '0|1',
    ],
    ['with a rule and a bar', '    0 1 2\n    -----\n0 | ‸0 0 0\n1 | 0 5 5\n', '000/055', '0|1|2', '0|1'],
    [
      'tight against a comment marker',
      '//  "" r o\n//"" 0 1 2\n// h ‸1 1 2\n',
      '012/112',
      '|r|o',
      '|h',
      'typescript',
    ],
    [
      'below a title with no case',
      '/**\n * 数据模拟\n *   - r\n * - ‸0 1\n * h 1 1\n */',
      '01/11',
      '-|r',
      '-|h',
      'java',
    ],
    ['with ranks and files', '  a b c\n2 ‸r n b\n1 R N B\n', 'rnb/RNB', 'a|b|c', '2|1'],
    ['with files below', '2 ‸r n b\n1 R N B\n  a b c\n', 'rnb/RNB', 'a|b|c', '2|1'],
    ['with labels on four sides', '  a b c\n2 ‸r n b 2\n1 R N B 1\n  a b c\n', 'rnb/RNB', 'a|b|c', '2|1'],
    ['with numbered rows', 'Row 1: ‸5 3 0\nRow 2: 6 0 1\n', '530/601', undefined, 'Row 1|Row 2'],
    [
      'in Markdown, with a name in its corner',
      '| dp | a | b |\n|-|-|-|\n| a | ‸1 | 0 |\n| b | 0 | 1 |\n',
      '10/01',
      'a|b',
      'a|b',
      'markdown',
    ],
    [
      'in a CSV file, with a word among its numbers',
      'a,b,c\n‸1,x1,3\n4,5,6\n',
      '1 x1 3/4 5 6',
      'a|b|c',
      undefined,
      'csv',
    ],
    [
      'of noughts and crosses',
      ' ‸X | O |   \n---+---+---\n   | X |   \n---+---+---\n O |   | X \n',
      'X|O|/|X|/O||X',
    ],
    [
      'whose last column is blank',
      ' ‸X | O |\n---+---+---\n O | X |\n---+---+---\n X | O |\n',
      'X|O|/O|X|/X|O|',
    ],
    [
      'that is nearly empty',
      '-------------\n| ‸X |   |   |\n-------------\n|   |   |   |\n-------------\n|   |   |   |\n-------------\n',
      'X||/||/||',
    ],
    ['with no padding', '‸X|O|X\nO|X|O\n', 'XOX/OXO'],
  ]) {
    it(name, () => {
      const reading = readMarked(text, languageId);
      assert.deepEqual(outcomeOf(reading), cellsOf(picture));
      const { labels } = reading.grid;
      assert.deepEqual([labels?.columns?.join('|'), labels?.rows?.join('|')], [columns, rows]);
    });
  }

  it('keeps the whole of a cell that begins with a string', () =>
    assert.deepEqual(
      outcomeOf(readMarked('| a | b |\n|-|-|\n| ‸"x" or "y" | 1 |\n| 2 | 3 |\n')),
      cellsOf('"x" or "y"|1/2|3'),
    ));

  it('may be an adjacency list', () => {
    const { grid } = readMarked('0: ‸1 2\n1: 0 3 4\n2:\n3: 1\n', 'plaintext', { ragged: true });
    assert.deepEqual(textRows(grid), cellsOf('1|2|/0|3|4/||/1||'));
  });

  it('is not made of pipes between spaces', () =>
    assert.deepEqual(outcomeOf(readMarked(inProse('‸. L | L -\n7 | . - -'))), [[...'.L|L-'], [...'7|.--']]));
});
