import assert from 'node:assert/strict';
import fc from 'fast-check';
import { api } from '../../src/api';
import { textRows } from '../../src/core/grid';
import { SEEDED } from '../support/plain';
import { printedGrids } from '../support/printed';
import { cellsOf, marked, readText } from '../support/reading';

/** A ragged grid has its rows as long as they were written. */
function readMarked(markedText, languageId) {
  const { text, place } = marked(markedText, languageId);
  const reading = readText(text, place, {}, { ragged: true });
  if (!reading.ok) return { code: reading.problem.code, cause: text.slice(reading.start, reading.end) };
  const cells = textRows(reading.grid).map((row, at) => row.slice(0, reading.grid.lengths?.[at]));
  return { cells, notes: reading.notes?.map(({ kind }) => kind) ?? [], labels: reading.grid.labels };
}

const drawn = (...rows) => rows.map((row) => [...row]);

function itReads(cases) {
  for (const [name, text, picture, notes = [], languageId] of cases)
    it(name, () => {
      const { labels, ...read } = readMarked(text, languageId);
      assert.deepEqual(read, { cells: Array.isArray(picture) ? picture : cellsOf(picture), notes });
      assert.equal(labels !== undefined, notes.includes('labels'));
    });
}

function itRefuses(cases) {
  for (const [name, text, code, cause, languageId] of cases)
    it(`is refused for ${name}`, () => assert.deepEqual(readMarked(text, languageId), { code, cause }));
}

describe('spaces before a row', () => {
  const level = drawn('  ####', '###  #', '# @$.#', '######');
  itReads([
    ['are cells in a level', '  ‸####\n###  #\n# @$.#\n######\n', level],
    ['are cells below its number', '; 1\n\n  ‸####\n###  #\n# @$.#\n######\n', level],
    [
      'are cells past what all rows share',
      'L = """\n    ‸####\n  ###  #\n  # @$.#\n  ######\n"""',
      level,
      [],
      'python',
    ],
    ['are cells where a selection begins after them', '  «####\n###  #\n# @$.#\n######»', level],
    [
      'are indentation where all rows have them',
      '    ‸# #\n     # \n    # #',
      drawn('# #', ' # ', '# #'),
      ['indentation'],
    ],
    ['are cells in a picture with a blank border', '  ‸#  \n  #  ', drawn('  #  ', '  #  ')],
    ['are cells in a pyramid', '  ‸#\n ###\n#####', drawn('  #', ' ###', '#####')],
    [
      'are cells in a row whose signs its neighbours lack',
      '  ‸## ##\n #  .$.  #\n #  * *  #\n #  * *  #',
      drawn('  ## ##', ' #  .$.  #', ' #  * *  #', ' #  * *  #').map((row) => row.slice(1)),
    ],
    [
      'are cells below a name in quotes',
      "'Boxes'\n ‸####\n##$.#\n#####",
      drawn(' ####', '##$.#', '#####'),
      ['title'],
    ],
    ['only pad a column of numbers', '  ‸1\n 10\n100', [['1'], ['10'], ['100']]],
    [
      'do not make a table of a board that begins with a blank',
      '  ‸X O\nX O X\nO X O',
      drawn('  X O', 'X O X', 'O X O'),
    ],
  ]);
});

describe('delimited text', () => {
  itReads([
    ['keeps an empty row among empty cells', '‸,,\n1,,0\n,,', '||/1||0/||', [], 'csv'],
    ['keeps an empty row between full ones', '‸1,2,3\n,,\n7,8,9', '1|2|3/||/7|8|9'],
    ['says that empty rows at its end are left out', '‸1,2,3\n4,5,6\n,,', '123/456', ['empty-rows']],
    ['has names in capitals', 'RAIN,SUN,WIND\n‸3,,5\n9,7,6\n,0,8', '3||5/9|7|6/|0|8', ['labels'], 'csv'],
    [
      'keeps an empty last column that has a name',
      'rain,sun,wind\n‸1,2,\n4,5,',
      '1|2|/4|5|',
      ['labels'],
      'csv',
    ],
    [
      'has a title above its names',
      'Costs,,\nrain,sun,wind\n‸1,2,3\n4,5,6',
      '123/456',
      ['title', 'labels'],
      'csv',
    ],
    [
      'has a title that tabs fill',
      'Costs\t\t\nrain\tsun\twind\n‸1\t2\t3\n4\t5\t6',
      '123/456',
      ['title', 'labels'],
    ],
    ['keeps an empty last cell', '‸1,\n0,1', '1|/0|1', [], 'csv'],
    ['keeps an empty first column', '‸\t1\t0\n\t0\t1', '|1|0/|0|1', [], 'tsv'],
    ['keeps empty cells between tabs on the clipboard', '«1\t\t\n\t1\t\n\t\t1»', '1||/|1|/||1'],
    ['says that a last delimiter is no column', '‸1\t0\t\n0\t1\t', '10/01', ['last-delimiter']],
    ['has delimiters and quotes inside quotes', '‸"a,b",1\n"c ""d""",2', 'a,b|1/c "d"|2', [], 'csv'],
    ['has strings as code writes them', `‸1, ','\n2, "a, b"`, '1|,/2|a, b'],
    ['has commas inside cells that spaces separate', '‸1,5 2,5\n3,5 4,5', '1,5 2,5/3,5 4,5'],
    ['has a title that a spreadsheet has filled out', 'Costs,,\n‸1,2,3\n4,5,6', '123/456', ['title'], 'csv'],
    [
      'has words in its records',
      'name,x,y\n‸New York,2,3\nRome,5,6',
      'New York|2|3/Rome|5|6',
      ['labels'],
      'csv',
    ],
  ]);
  itRefuses([['a quote that its line does not close', '‸1,"a\n2,3\n4,5', 'no-grid', '1,"a', 'csv']]);
});

describe('a line of judge input', () => {
  itReads([
    ['closes it with -1', '‸010\n111\n010\n-1', '010/111/010', ['lines-below']],
    ['closes it with -1, as wide as its rows', '‸10\n20\n-1', '10/20', ['lines-below']],
    ['gives a size with an x', '2x3\n‸100\n010', '100/010', ['size-line']],
    ['gives a size with a comma', '2,3\n‸1 0 2\n0 1 7', '102/017', ['size-line']],
    ['is a query with a letter', '«2 3\n1 2 3\n4 5 6\n2\nU 1\nD 2»', '123/456', ['size-line', 'queries']],
    ['gives one side each', '3\n4\n‸3 1 8 4\n1 1 2 2\n6 2 3 9', '3184/1122/6239', ['size-line', 'queries']],
    [
      'counts the rows of a triangle',
      '3\n‸7\n3 8\n8 1 0',
      [['7'], ['3', '8'], ['8', '1', '0']],
      ['size-line'],
    ],
    ['gives a size past a blank line', '2 2\n\n‸1 0\n0 1', '10/01', ['size-line']],
    [
      'gives a size, though a title of its shape follows',
      '2 2\n‸1 0\n0 1\nStep 7',
      '10/01',
      ['size-line', 'lines-below'],
    ],
    ['gives the size of one row of a board', '‸1 2\n0 1', '01', ['size-line']],
    ['is the first row of a square', '‸1 2\n3 5', '12/35', ['first-row']],
  ]);
  itRefuses([
    ['a row too many', '3 3\n‸#..\n.#.\n..#\n##.', 'ambiguous', '3 3'],
    ['a size that may be a row', '2 3 1\n‸4 5 6\n7 8 0', 'ambiguous', '2 3 1'],
  ]);
});

describe('a first row', () => {
  itRefuses([['a label before two signs', 'seen: #.\n‸.#\n##', 'ambiguous', 'seen: #.']]);
  itReads([
    ['follows a label that names a grid', 'Input: 1 0 0\n‸0 1 0\n0 0 1', '100/010/001', ['label']],
    ['follows two labels', 'Input: grid = 1 2 3\n              ‸4 5 6', '123/456', ['label']],
    ['is not a word in capitals', 'MAZE\n‸#..#\n#S..\n#.#E', '#..#/#S../#.#E', ['title']],
    ['is not a letter in brackets', '(a)\n‸#..\n.#.', '#../.#.', ['title']],
    ['follows any label, if it lines up', 'seen = #.\n       ‸.#', '#./.#', ['label']],
    ['follows a label, above one other', 'Input: .*.\n       ‸...', '.*./...', ['label']],
    ['is not the size after a label', 'Input: 2 2\n‸1 0\n0 1', '10/01', ['title']],
    ['is not a number after a label, above signs', 'Score: 100\n‸#.#\n.#.', '#.#/.#.', ['title']],
    [
      'has a bar, in a comment',
      'x = 1\n# ..|..\n# ‸.-.-.\n# .....',
      drawn('..|..', '.-.-.', '.....'),
      [],
      'python',
    ],
    [
      'keeps a column of walls in a docstring',
      'def f():\n  """Maze:\n  # S .\n  # ‸. .\n  """',
      '#S./#..',
      ['title'],
      'python',
    ],
    ['is letters above signs', 'abc\n‸.#.\n#..', 'abc/.#./#..'],
    ['is not a word that is as wide', 'Start\n‸#S..#\n#..E#', '#S..#/#..E#', ['title']],
    ['is not a rule that is as wide', '=====\n‸.#...\n..#..', '.#.../..#..', ['rule']],
    ['is blanks, where the others have some', '‸---\n-*-\n--*', '---/-*-/--*'],
  ]);
  itRefuses([['a label that may be chatter', 'queue: 1 0 0\n‸0 1 0\n0 0 1', 'ambiguous', 'queue: 1 0 0']]);

  it('keeps its `#` for a hover in a docstring, or gets no hover', () => {
    const { text, place } = marked('def f():\n  """Maze:\n  # # .\n  # ‸. .\n  """', 'python');
    for (const above of [undefined, 'cut'])
      assert.equal(readText(text, place, { sought: 'board', above }).ok, false);
  });
});

describe('a board with numbered rows', () => {
  itReads([
    ...['', '.', ':', ')', ' |'].map((sign) => [
      `leaves out numbers that end in "${sign}"`,
      `1${sign} ‸#..\n2${sign} .#.\n3${sign} ..#`,
      '#../.#./..#',
      ['labels'],
    ]),
    ['leaves out its ruler', '  012\n0 ‸#..\n1 .#.', '#../.#.', ['labels']],
    ['may be of bits', '0: ‸100\n1: 010', '100/010', ['labels']],
    ['is not a count beside times', '1 ‸12:30\n2 13:45', '1 12:30/2 13:45'],
    ['is not a count beside numbers', '0 ‸-5\n1 -3\n2 -7', '0 -5/1 -3/2 -7'],
  ]);
});

describe('a printed data frame', () => {
  for (const [name, lines, picture, columns, rows] of [
    [
      'with spaces in its names and cells',
      ['       home town  age', '0  New York City   ‸31', '1          Paris    4'],
      'New York City|31/Paris|4',
      'home town|age',
      '0|1',
    ],
    [
      'with a name for its columns',
      ['kind   a  b', 'year       ', '2010   ‸1  2', '2020   3  4'],
      '12/34',
      'a|b',
      '2010|2020',
    ],
    [
      'with two levels of index',
      ['       n    m', 'a 1  0.5 ‸-1.5', '  2  1.5  2.5'],
      '0.5 -1.5/1.5 2.5',
      'n|m',
      'a 1|2',
    ],
    [
      'with two levels of names',
      ['      x      ', '    min   max', 'key          ', 'A     ‸0     3', 'B     1     4'],
      '03/14',
      'min|max',
      'A|B',
    ],
    ['of one column', ['   2', '0  ‸2', '1  5', '2  6'], '2/5/6', '2', '0|1|2'],
    ['of one row', ['     0    1', '7  ‸2.0  3.0'], '2.0 3.0', '0|1', '7'],
    ['with an empty cell', ['   a  b', '0  ‸1   ', '1  3  x'], '1|/3|x', 'a|b', '0|1'],
    [
      'that is wrapped',
      ['   a  b  \\', '0  1  2   ', '1  4  5   ', '', '   c  ', '0  ‸3  ', '1  6  '],
      '123/456',
      'a|b|c',
      '0|1',
    ],
    ['with a name in its corner', ['kind  x  y', '0     ‸1  2', '1     3  4'], '12/34', 'x|y', '0|1'],
    ['as R prints it', ['> df', '  x y', '1 ‸1 3', '2 2 4'], '13/24', 'x|y', '1|2'],
    ['between two prompts', ['>>> df', '   a  b', '0  ‸1  2', '1  3  4', '>>> x'], '12/34', 'a|b', '0|1'],
  ])
    it(`is read ${name}`, () => {
      const { cells, labels } = readMarked(lines.join('\n'));
      assert.deepEqual(
        [cells, labels?.columns.join('|'), labels?.rows.join('|')],
        [cellsOf(picture), columns, rows],
      );
    });

  itRefuses([
    ['rows that are left out', '     a   b\n0    ‸1   2\n..  ..  ..\n99   3   4', 'truncated', '..'],
    ['a label before its header', 'df:    a  b\n0  ‸1  2\n1  3  4', 'ambiguous', '0  1  2'],
    [
      'a first column that is neither index nor cells',
      '    name  age\nAl Smith    1\n   Bo Li    2\nCy Young    ‸3',
      'no-grid',
      'Al Smith    1',
    ],
    ['a missing part', '   a  b  \\\n0  ‸1  2   \n1  4  5   ', 'truncated', '   a  b  \\'],
  ]);
});

describe('a trace', () => {
  const blinker = [
    drawn('     ', '  #  ', '  #  '),
    drawn('     ', ' ### ', '     '),
    drawn('     ', '     ', '     '),
  ];
  const printed = (frames, title) =>
    frames.map((rows, at) => [title(at), ...rows.map((row) => row.join(''))].join('\n')).join('\n');
  for (const [name, text, frames] of [
    ['whose dead cell is the space', printed(blinker, (at) => `gen ${at}`).replace('#', '‸#'), blinker],
    [
      'whose cells move away from the margin',
      '‸#  \n # \n\n  #\n  #',
      [drawn('#  ', ' # '), drawn('  #', '  #')],
    ],
    [
      'of numbers under bare numbers',
      '1\n‸0 1 0\n1 1 0\n2\n0 0 0\n1 1 1\n3\n0 0 1\n1 1 0',
      ['010/110', '000/111', '001/110'],
    ],
    [
      'whose numbers grow as wide as its rows',
      '8\n‸#.\n.#\n9\n##\n..\n10\n..\n##',
      ['#./.#', '##/..', '../##'],
    ],
    [
      'whose moves are cells too',
      'U\n‸#S.\n.E#\nE\n#.S\n.E#\nleft\n#S.\n.E#',
      ['#S./.E#', '#.S/.E#', '#S./.E#'],
    ],
    ['with rules of its own sign', '########\n‸.#.\n..#\n########\n#.#\n.##', ['.#./..#', '#.#/.##']],
    ['with rules as wide as its rows', '---\n‸.#.\n..#\n---\n#.#\n.##', ['.#./..#', '#.#/.##']],
    ['under numbered rules', '--- 1 ---\n‸1 2\n4 0\n--- 2 ---\n1 2\n0 4', ['12/40', '12/04']],
    ['under marks as wide as its rows', '[1]\n‸XO.\n...\n[2]\nXO.\n.X.', ['XO./...', 'XO./.X.']],
    ['with arrows between', '‸XO.\n...\n  |\n  v\nXO.\n.X.', ['XO./...', 'XO./.X.']],
    ['with printed lists between', '‸1 0 1\n0 1 0\n[(0, 1), (1, 1)]\n1 1 1\n0 1 0', ['101/010', '111/010']],
    [
      'of capitals above a long rule',
      `t=1\n‸GAC\nGDA\nt=2\nFDFHF\nGDCEB\n${'#'.repeat(40)}`,
      ['GAC/GDA', 'FDFHF/GDCEB'],
    ],
    ['with an empty frame', '1\n‸.#.\n..#\n2\n...\n...', ['.#./..#', '.../...']],
    ['that begins with one cell', 'after 0 rounds\n#\nafter 1 round\n‸.#.\n###', ['#', '.#./###']],
    [
      'with a first row that could be a size',
      '‸2 3 1\n4 5 6\n7 8 0\n\n1 2 3\n4 5 6\n7 8 0',
      ['231/456/780', '123/456/780'],
    ],
    ['with a title that could be a row', 'step: 99\n‸010\n110\nstep: 100\n000\n111', ['010/110', '000/111']],
    ['of tables', '‸X|O|X\nO|X|O\n--------------------\nX|O|O\nO|X|O', ['XOX/OXO', 'XOO/OXO']],
    [
      'of arrays that grow, among chatter',
      `step 1\n[[‸1 2]\n [3 4]]\n${'still looking\n'.repeat(60)}step 2\n[[1 2 3]\n [4 5 6]]`,
      ['12/34', '123/456'],
    ],
  ])
    it(`keeps every frame, ${name}`, () => {
      const { text: plain, place } = marked(text);
      const { ok, frames: found, skipped } = api.readFrames(plain, place);
      assert.deepEqual(
        [ok, found, skipped],
        [true, frames.map((frame) => (Array.isArray(frame) ? frame : cellsOf(frame))), undefined],
      );
    });

  for (const [text, block] of [
    ['t=0\n#.\n.#\nt=1\n#.\n.##\nt=2\n##\n..', '#.\n.##'],
    ['t=0\n#.\n.#\nt=1\n##\n..\nt=2\n1 0 ... 1\n0 1 ... 0', '1 0 ... 1\n0 1 ... 0'],
    ['a\n[[1, 2]]\nb\n[[1], [2, 3]]\nc\n[[3, 4]]', '[[1], [2, 3]]'],
  ])
    it(`says that ${JSON.stringify(block)} is no frame`, () => {
      const { frames, skipped } = api.readFrames(text, { start: 5, languageId: 'log' });
      assert.deepEqual(
        [frames.length, skipped.map(({ start, end }) => text.slice(start, end))],
        [2, [block]],
      );
    });

  it('ends at a long stretch between two code fences', () => {
    const text = `\`\`\`\n#.\n.#\n\`\`\`\n${'Some words.\n'.repeat(5)}\`\`\`\n##\n..\n\`\`\`\n`;
    assert.deepEqual(api.readFrames(text, { start: 5, languageId: 'markdown' }).frames, [cellsOf('#./.#')]);
  });
});

describe('a random grid among titles, rules and chatter', () => {
  it('is that grid or is refused, and is the same for a hover', () => {
    let refused = 0;
    let hovered = 0;
    const property = fc.property(printedGrids(1), ({ text, languageId, grids: [cells], starts: [start] }) => {
      const reading = api.read(text, { start, languageId });
      if (reading.ok) assert.deepEqual(reading.cells, cells);
      else refused++;
      const hover = readText(text, { start, languageId }, { sought: 'matrix' });
      if (hover.ok) assert.deepEqual(textRows(hover.grid), reading.cells);
      hovered += Number(hover.ok);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1500 });
    assert.ok(refused < 15, `${refused} were refused`);
    assert.ok(hovered > 150, `only ${hovered} got a hover`);
  });

  it('is a frame of its trace, or is said not to be', () => {
    let incomplete = 0;
    const property = fc.property(printedGrids(3), ({ text, languageId, grids, starts }) => {
      const stack = api.readFrames(text, { start: starts[0], languageId });
      const isSkipped = (start) => stack.skipped?.some((span) => span.start <= start && start <= span.end);
      if (stack.ok)
        assert.deepEqual(
          stack.frames,
          grids.filter((_, at) => !isSkipped(starts[at])),
        );
      if (stack.frames?.length !== 3) incomplete++;
    });
    fc.assert(property, { ...SEEDED, numRuns: 400 });
    assert.ok(incomplete < 8, `${incomplete} were not whole`);
  });
});
