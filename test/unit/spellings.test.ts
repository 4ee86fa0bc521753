import assert from 'node:assert/strict';
import { api } from '../../src/api';
import { textRows } from '../../src/core/grid';
import { cellSpan } from '../../src/core/read/matrix';
import spellings from '../cases/spellings.json';
import { readText } from '../support/reading';

describe('the sampled spellings', () => {
  for (const { name, text, cells, code, key, lock, refused, ...place } of spellings) {
    it(name, () => {
      const matrix = readText(text, place);
      if (cells === null) return assert.equal(matrix.problem?.code, code ?? 'no-grid');
      // A rare form that is not read. Its `cells` are what reading it would have to give.
      if (refused) return assert.equal(matrix.problem?.code, refused);
      assert.deepEqual(matrix.ok ? textRows(matrix.grid) : matrix.problem, cells);
      cells.flat().forEach((cell, index) => {
        const { start, end } = cellSpan(matrix, index);
        const written = text
          .slice(start, end)
          .replace(/^(\\?["']|&quot;)(.*)\1$/, '$2')
          .replace(/u8$/, '');
        assert.equal(written.toLowerCase(), cell.toLowerCase());
      });
      if (key) {
        const pair = api.solve('lock', text, place);
        assert.deepEqual(pair.ok ? [pair.key, pair.lock] : pair, [key, lock]);
      }
    });
  }
});
