import assert from 'node:assert/strict';
import fc from 'fast-check';
import { cellSpan } from '../../src/core/read/matrix';
import { SEEDED } from '../support/plain';
import { readText } from '../support/reading';

// Only a matrix of some size takes the fast path, and only one of over 32 KB crosses its chunks.
describe('the reader’s fast path', () => {
  it('agrees with JSON.parse on cells that look alike, of any length and alphabet', () => {
    const cell = fc.constantFrom(
      0,
      1,
      10,
      11,
      100,
      -1,
      1234567,
      12345678,
      true,
      false,
      null,
      '1',
      '1,',
      ',',
      '',
      'é',
      '💣',
      'tru',
    );
    const property = fc.property(
      fc.array(cell, { minLength: 1, maxLength: 9 }),
      fc.nat(),
      fc.constantFrom(0, 1),
      (pool, seed, indent) => {
        const rows = Array.from({ length: 60 }, (_, row) =>
          Array.from(
            { length: 300 },
            (_, column) => pool[(row * seed + column * column + (column >> 2)) % pool.length],
          ),
        );
        const text = JSON.stringify(rows, null, indent);
        const matrix = readText(text, { start: seed % 2 === 0 ? 0 : text.length, languageId: 'json' });
        const found = Array.from(matrix.cellStarts, (_, index) =>
          text.slice(...Object.values(cellSpan(matrix, index))),
        );
        assert.equal(`[${found}]`, JSON.stringify(rows.flat()));
        const { cells, values, columns } = matrix.grid;
        assert.equal(columns, 300);
        assert.equal(
          Array.from(cells, (id) => `${values[id].kind} ${values[id].text}`).join('\n'),
          rows
            .flat()
            .map((value) => `${value === null ? 'null' : typeof value} ${value}`)
            .join('\n'),
        );
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 40 });
  });
});
