import assert from 'node:assert/strict';
import { api } from '../../src/api';
import boards from '../cases/boards.json';
import lines from '../cases/lines.json';

describe('the sampled boards', () => {
  for (const { name, text, cells, code, line, frames, key, lock, quiet, refused, ...place } of [
    ...boards,
    ...lines,
  ]) {
    if (quiet && cells === undefined) continue;
    it(name, () => {
      const result = api.read(text, place);
      if (refused) return assert.equal(result.code, refused);
      assert.deepEqual(result.ok ? result.cells : null, cells, result.message);
      if (!cells) assert.equal(result.code, code ?? 'no-grid');
      if (line) assert.equal(text.slice(0, result.start).split('\n').length, line);
      if (frames) assert.deepEqual(api.readFrames(text, place).frames, frames);
      if (key) {
        const pair = api.solve('lock', text, place);
        assert.deepEqual(pair.ok ? [pair.key, pair.lock] : pair, [key, lock]);
      }
    });
  }
});
