import assert from 'node:assert/strict';
import fc from 'fast-check';
import { api } from '../../src/api';
import { gridOf, textRows } from '../../src/core/grid';
import { finish } from '../../src/core/steps';
import { FORMATS } from '../../src/core/write/formats';
import { cellsOf, marked, readText } from '../support/reading';

const SEEDED = { seed: 7, numRuns: 200, endOnFailure: true };

const gridsOf = (cell, mostRows = 6) =>
  fc.tuple(fc.integer({ min: 2, max: mostRows }), fc.integer({ min: 2, max: 6 })).chain(([rows, columns]) =>
    fc.array(fc.array(cell, { minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    }),
  );

function readMarked(languageId, markedText, options = {}) {
  const { text, place } = marked(markedText, languageId);
  return readText(text, place, {}, options);
}

const outcomeOf = (reading) => (reading.ok ? textRows(reading.grid) : reading.problem.code);

describe('a read that was asked for', () => {
  for (const [languageId, markedText, picture, notes = []] of [
    ['python', 'pipes = ["‸F-7", "|.|", "L-J"]', 'F-7/|.|/L-J'.split('/').map((row) => [...row])],
    ['plaintext', 'Sample:\n\n‸>.v\n^.<\n\nThe guard walks on.', '>.v/^.<'],
    ['plaintext', '#####\n#.‸@.#\n#####\n\n<<^^>>vv<\n', '#####/#.@.#/#####'],
    ['plaintext', 'Before:\n.#\n#.\nAfter:\n‸##\n..\n', '##/..', ['title', 'block']],
    ['plaintext', '2\n2 3\nabc\ndef\n2 2\n‸gh\nij\n', 'gh/ij', ['size-line', 'queries', 'block']],
    ['plaintext', '3 2\n‸1 2 3\n4 5 6\n2\n1 1\n2 3\n', '123/456', ['size-line', 'queries']],
    ['python', 'a = [[0, ‸float("inf")], [MAX, np.nan]]', '0|float("inf")/MAX|np.nan'],
    ['markdown', 'Costs:\n\n| a | b |\n|---|---|\n| 1 | ‸2 |\n| 3 | 4 |\n\nDone.', '12/34', ['labels']],
    ['plaintext', '    a b\n""  0 0\nb   0 ‸1\n', '00/01', ['labels']],
    [
      'java',
      '/*\n *      ""  r  o\n *  ""   0  1  2\n *  h    1  ‸1  2\n *  o    2  2  1\n */',
      '012/112/221',
      ['labels'],
    ],
    ['plaintext', '1 ‸. | . 4\n. 4 | 1 .\n- - - - -\n2 . | . 3\n. 3 | 2 .\n', '1..4/.41./2..3/.32.'],
    [
      'plaintext',
      '| 1‸   |   4 |\n|   4 | 1   |\n|-----+-----|\n| 2   |   3 |\n|   3 | 2   |\n',
      '1| | |4/ |4|1| /2| | |3/ |3|2| ',
    ],
    ['plaintext', '«cat\ndog»', 'cat/dog'],
  ]) {
    it(`reads ${JSON.stringify(markedText)}`, () => {
      const reading = readMarked(languageId, markedText);
      assert.deepEqual(outcomeOf(reading), Array.isArray(picture) ? picture : cellsOf(picture));
      assert.deepEqual(reading.notes?.map(({ kind }) => kind) ?? [], notes);
    });
  }

  for (const [languageId, markedText, taken, as, other] of [
    ['python', 'words = ["‸cat", "dog"]', 'no-grid', 'characters', 'cat/dog'],
    ['plaintext', '‸2 2\n1 0\n0 1\n', '10/01', 'row', '22/10/01'],
    ['plaintext', '‸3 5 10\n1 2 3\n4 5 6\n7 8 9\n', 'ambiguous', 'size', '123/456/789'],
    ['plaintext', '‸3 5 10\n1 2 3\n4 5 6\n7 8 9\n', 'ambiguous', 'row', '3 5 10/1 2 3/4 5 6/7 8 9'],
    ['plaintext', '‸1 2\n3 4\n', '12/34', 'size', '34'],
    ['plaintext', '‸3 2 1\n6 5 4\n9 8 7\n', '321/654/987', 'size', '654/987'],
    ['plaintext', 'queue: 1 0 0\n‸0 1 0\n0 0 1\n', 'ambiguous', 'row', '100/010/001'],
    ['plaintext', '‸MAP\n101\n010\n', '101/010', 'row', 'MAP/101/010'],
    ['csv', '‸0,1,2\n1,0,1\n0,1,0\n', 'ambiguous', 'row', '012/101/010'],
  ]) {
    it(`offers to read ${JSON.stringify(markedText)} another way`, () => {
      const reading = readMarked(languageId, markedText);
      assert.deepEqual(outcomeOf(reading), taken.includes('/') ? cellsOf(taken) : taken);
      assert.ok((reading.ok ? [reading.alternative] : reading.alternatives).includes(as));
      assert.deepEqual(outcomeOf(readMarked(languageId, markedText, { as })), cellsOf(other));
    });
  }

  it('takes neither the layers of a 3D array nor a trace’s titles for rows', () => {
    assert.equal(outcomeOf(readMarked('plaintext', '‸[[[1 2]\n  [3 4]]\n\n [[5 6]\n  [7 8]]]\n')), 'no-grid');
    const trace = 'turn 1\n1 2\n3 4\nturn 2\n5 6\n7 8';
    assert.equal(outcomeOf(readMarked('plaintext', `«${trace}»`)), 'ambiguous');
    assert.deepEqual(api.readFrames(trace, { start: 9 }).frames, [cellsOf('12/34'), cellsOf('56/78')]);
  });

  it('takes ragged rows only where they are allowed', () => {
    for (const text of ['[[1], [‸2, 3], [4, 5, 6]]', '‸1\n2 3\n4 5 6\n']) {
      assert.equal(outcomeOf(readMarked('plaintext', text)), 'ragged');
      const { grid } = readMarked('plaintext', text, { ragged: true });
      assert.deepEqual([[...grid.lengths], textRows(grid)], [[1, 2, 3], cellsOf('1||/2|3|/4|5|6')]);
    }
  });

  it('reads a board of any characters the same from every cell', () => {
    const spellings = [
      ['python', (rows) => `board = [\n${rows.map((row) => `  "${row}",\n`).join('')}]\n`],
      ['json', (rows) => JSON.stringify(rows)],
      ['python', (rows) => `board = '''\n${rows.join('\n')}\n'''\n`],
      ['plaintext', (rows) => `The example:\n\n${rows.join('\n')}\n\nWhat is the answer?\n`],
    ];
    const boards = gridsOf(fc.constantFrom(...'ABCSTZ.#@7[]^~'), 60).filter(([first]) =>
      /[.#]/.test(first.join('')),
    );
    const property = fc.property(boards, fc.constantFrom(...spellings), (cells, [languageId, spell]) => {
      const rows = cells.map((row) => row.join(''));
      const text = spell(rows);
      let start = 0;
      for (const row of rows) {
        start = text.indexOf(row, start);
        for (const end = start + row.length; start < end; start++)
          assert.deepEqual(
            api.read(text, { start, languageId }).cells,
            cells,
            `at ${start} of ${JSON.stringify(text)}`,
          );
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 80 });
  });

  it('copies a program’s own INF as it is written', () => {
    const { grid } = readMarked('cpp', 'int d[2][2] = {{‸0, INF}, {-INF, 0}};');
    const braces = FORMATS.find(({ id }) => id === 'braces');
    assert.equal(finish(braces.write(grid)), '{\n  {0, INF},\n  {-INF, 0}\n}');
  });

  for (const format of FORMATS) {
    it(`reads back what is copied as ${format.id}`, () => {
      const grids = fc.oneof(
        gridsOf(fc.integer({ min: -99, max: 999 })),
        gridsOf(fc.constantFrom(0.5, -2.25, 1e-7, 3)),
        gridsOf(fc.constantFrom(...'ab#.*|X')),
        gridsOf(fc.constantFrom('wK', 'bP', 'x1')),
        gridsOf(fc.constantFrom('a', 'b', 1, 2)),
      );
      const property = fc.property(grids, (rows) => {
        const grid = gridOf(rows);
        const text = finish(format.write(grid));
        const reading = readText(text, { start: 0, end: text.length });
        assert.deepEqual(
          outcomeOf(reading),
          rows.map((row) => row.map(String)),
        );
      });
      fc.assert(property, SEEDED);
    });
  }
});
