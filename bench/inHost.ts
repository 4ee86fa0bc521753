import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { build } from '../esbuild';
import { runSuite } from '../scripts/suite';
import { codeServer } from '../scripts/tools';

/** Runs files inside VS Code's extension host, and resolves to the figures that they leave. */
export async function figuresOf(files, hasAdapters = false) {
  // Minified as the package is, but with the probe that counts its work.
  await build({ production: true, probed: true });
  const failures = [];
  const editor = { name: 'bench', server: codeServer(), hasAdapters, isUnpainted: false };
  await runSuite({ files, editor, timeout: 600_000 }, (outcome) => {
    if (outcome.state !== 'passed') failures.push(outcome);
  });
  assert.deepEqual(failures, []);
  return JSON.parse(readFileSync('out/host-figures.json', 'utf8'));
}
