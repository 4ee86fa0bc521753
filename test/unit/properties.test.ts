import assert from 'node:assert/strict';
import fc from 'fast-check';
import { api } from '../../src/api';
import { textRows } from '../../src/core/grid';
import { languageOf } from '../../src/core/languages';
import { read } from '../../src/core/read';
import { cellSpan } from '../../src/core/read/matrix';
import { Source } from '../../src/core/read/text/source';
import { finish } from '../../src/core/steps';
import spellings from '../cases/spellings.json';
import { rectangles, SEEDED } from '../support/plain';
import { readText } from '../support/reading';
import { spelledGrids } from '../support/spell';

const LANGUAGES = fc.constantFrom(
  'python',
  'javascript',
  'json',
  'rust',
  'matlab',
  'yaml',
  'markdown',
  'latex',
  'csv',
  undefined,
);

/** Returns whether a matrix was read. */
function assertSane(text, place) {
  const reading = api.read(text, place);
  for (const result of [reading, api.solve('mines', text, place), api.solve('lock', text, place)]) {
    if (result === reading || !result.ok)
      assert.ok(
        result.start >= 0 && result.start <= result.end && result.end <= text.length,
        JSON.stringify(result),
      );
  }
  if (reading.ok) {
    const widths = new Set(reading.cells.map((row) => row.length));
    assert.ok(widths.size === 1 && !widths.has(0), JSON.stringify(reading));
  }
  return reading.ok;
}

describe('the reader', () => {
  it('agrees with JSON.parse, deep inside a document and from any offset', () => {
    const cell = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.nat(1),
      fc.boolean(),
      fc.string({ unit: 'binary', maxLength: 6 }),
      fc.string(),
    );
    const property = fc.property(
      rectangles(cell, 5, 2),
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(0, 2, '\t'),
      (rows, other, indent) => {
        const text = JSON.stringify({ before: other, cases: [{ grid: rows }], after: other }, null, indent);
        const open = text.indexOf('[', text.lastIndexOf('"grid"'));
        const matrix = readText(text, { start: open, languageId: 'json' });
        const parsed = JSON.parse(text.slice(matrix.start, matrix.end));
        assert.deepEqual(parsed, JSON.parse(JSON.stringify(rows)));
        parsed.flat().forEach((value, index) => {
          const { start, end } = cellSpan(matrix, index);
          assert.equal(JSON.parse(text.slice(start, end)), value);
          assert.deepEqual(
            api.read(text, { start, languageId: 'json' }).cells,
            parsed.map((row) => row.map(String)),
          );
        });
      },
    );
    fc.assert(property, SEEDED);
  });

  it('reads a random spelling back from every cell, and from a selection', () => {
    const property = fc.property(spelledGrids, ({ text, languageId, rows, start, end }) => {
      const matrix = readText(text, { start, end, languageId });
      assert.deepEqual(matrix.ok ? textRows(matrix.grid) : matrix.problem, rows);
      assert.equal(matrix.cellStarts.length, rows.flat().length);
      for (const cellStart of matrix.cellStarts)
        assert.deepEqual(api.read(text, { start: cellStart, languageId }).cells, rows);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  for (const [temper, sought, fewestSettled] of [
    ['unasked', 'matrix', 200],
    ['asked', undefined, 100],
  ])
    it(`gives the same, ${temper}, from a window of lines as from the whole text, or asks for more`, () => {
      const filler = 'filler = "some line of code that is long enough to count"\n'.repeat(60);
      let [settled, found] = [0, 0];
      const property = fc.property(
        spelledGrids,
        fc.nat(),
        fc.nat(3400),
        fc.nat(3400),
        (spelled, at, above, below) => {
          const text = filler + spelled.text + filler;
          const start = filler.length + (at % spelled.text.length);
          const from = text.lastIndexOf('\n', start - above - 1) + 1;
          const to = text.indexOf('\n', start + below);
          const source = new Source(text.slice(from, to), languageOf(spelled.languageId), {
            above: 'more',
            below: 'more',
            sought,
          });
          const part = finish(read(source, { start: start - from }));
          if (source.isTooShort) return;
          settled++;
          if (part.ok) found++;
          const whole = readText(text, { start, languageId: spelled.languageId }, { sought });
          assert.deepEqual(
            [part.grid, part.problem, part.start + from],
            [whole.grid, whole.problem, whole.start],
          );
        },
      );
      fc.assert(property, { ...SEEDED, numRuns: 1000 });
      assert.ok(settled > fewestSettled, `only ${settled} windows were enough`);
      assert.ok(found > 150, `only ${found} of them held a matrix`);
    });

  it('never throws on arbitrary text', () => {
    const piece = fc.constantFrom(
      ...'[]{}()"\'`,;#*.\\ \n\t01-&|%',
      '//',
      '/*',
      '"""',
      '\r\n',
      '\\\\',
      '\\pmatrix{',
      '...',
      'key=',
      '- ',
      '💣',
      '<<A\n',
      '```\n',
    );
    const texts = fc.oneof(
      fc.string({ unit: piece, maxLength: 60, size: 'max' }),
      fc.string({ unit: 'binary' }),
    );
    let found = 0;
    const property = fc.property(
      texts,
      fc.nat(70),
      fc.option(fc.nat(70), { nil: undefined, freq: 2 }),
      LANGUAGES,
      (text, start, end, languageId) => {
        if (assertSane(text, { start, end, languageId })) found++;
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 5000 });
    assert.ok(found > 40, `only ${found} texts held a matrix`);
  });

  it('never throws on mutated spellings', () => {
    const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...'[]{}()"\',;#\\\n 1'));
    let found = 0;
    const property = fc.property(
      fc.constantFrom(...spellings),
      fc.array(edit, { maxLength: 4 }),
      ({ text, start, end, languageId }, edits) => {
        for (const [at, length, insert] of edits)
          text = text.slice(0, at % text.length) + insert + text.slice((at % text.length) + length);
        if (assertSane(text, { start, end, languageId })) found++;
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
    assert.ok(found > 1000, `only ${found} texts held a matrix`);
  });
});
