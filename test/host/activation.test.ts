import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { extension, probe } from '../support/host';

// This file sorts first, so nothing has used the extension yet.
describe('activation', () => {
  it('reads no document and loads one bundle, not the checker’s', async () => {
    await extension().activate();
    const dist = join(extension().extensionPath, 'dist');
    const loaded = Object.keys(createRequire(dist).cache).filter((path) =>
      path.toLowerCase().startsWith(dist.toLowerCase()),
    );
    assert.deepEqual(
      [probe().reads, loaded.map((path) => path.slice(dist.length + 1))],
      [0, ['extension.js']],
    );
  });
});
