import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runSuite } from '../../scripts/suite';
import { IS_WINDOWS } from '../../src/runner/programs';

describe('the supervisor of tests', () => {
  let folder: string;
  before(function () {
    if (IS_WINDOWS) this.skip();
  });
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'suite-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  /** Runs a file of tests, and gives a line for each outcome. */
  async function outcomesOf(text, options = {}) {
    const file = join(folder, 'a.test.js');
    writeFileSync(file, `const fs = require('fs'), NOTE = ${JSON.stringify(join(folder, 'note'))};\n${text}`);
    const lines = [];
    const { GREP } = process.env;
    delete process.env.GREP;
    await runSuite({ files: [file], timeout: 60_000, ...options }, ({ state, title, error = '' }) =>
      lines.push(`${state} ${title} ${error.split('. For ')[0].split('\n')[0]}`.trim()),
    );
    if (GREP) process.env.GREP = GREP;
    return lines;
  }

  const START_DETACHED = `fs.writeFileSync(NOTE, require('child_process').spawn('sleep', ['600'], { detached: true }).pid + ',' + process.pid);`;
  const NEXT = `it('next', () => {
    const states = require('child_process').spawnSync('ps', ['-o', 'state=', '-p', fs.readFileSync(NOTE, 'utf8')]).stdout;
    if (/[^Z\\s]/.test(states)) throw new Error('They still run.');
  });`;

  it('reports passes, failures and skips', async () => {
    const text = `it('a', () => {}); it('b', () => { throw new Error('No.'); }); it('c');`;
    assert.deepEqual(await outcomesOf(text), ['passed a', 'failed b Error: No.', 'skipped c']);
  });

  it('fails a test that leaves a rejection unhandled, and a file with `only`', async () => {
    const text = `it('a', () => { Promise.reject(new Error('No.')); return new Promise(() => {}); });`;
    assert.deepEqual(await outcomesOf(text), ['failed a Error: No.']);
    assert.match(
      (await outcomesOf(`it.only('a', () => {});`)).join(),
      /^failed loading the tests .*only.*forbidden/,
    );
  });

  it('ends a test that times out, with its processes, before the next starts', async () => {
    const text = `it('first', () => {}); it('slow', function () { ${START_DETACHED} this.timeout(1); return new Promise(() => {}); }); ${NEXT}`;
    assert.deepEqual(await outcomesOf(text), [
      'passed first',
      'failed slow Error: Timeout of 1ms exceeded',
      'passed next',
    ]);
  });

  it('ends one that never lets a timer run', async () => {
    const text = `it('busy', () => { ${START_DETACHED} for (;;); }); ${NEXT.replace('() => {', 'function () { this.timeout(0);')}`;
    assert.deepEqual(await outcomesOf(text, { timeout: 3000 }), [
      'failed busy It ran past its time limit.',
      'passed next',
    ]);
  });

  it('passes over the suite of a hook that times out, and no other', async () => {
    const text = `describe('A', () => { before(function () { this.timeout(1); return new Promise(() => {}); }); it('a', () => {}); it('b', () => {}); });
      describe('B', () => it('c', () => {}));`;
    assert.deepEqual(await outcomesOf(text), [
      'failed A "before all" hook for "a" Error: Timeout of 1ms exceeded',
      'passed B c',
    ]);
  });

  it('ends one whose processes hold too much memory', async () => {
    const hog = 'globalThis.hog = Buffer.alloc(384 << 20, 1); setTimeout(() => {}, 60000)';
    const text = `it('hog', () => void require('child_process').spawnSync(process.execPath, ['-e', '${hog}'])); it('next', () => {});`;
    assert.deepEqual(await outcomesOf(text, { limits: { memory: 384, disk: 64 } }), [
      'failed hog Its processes held more than 384 MB of memory.',
      'passed next',
    ]);
  });

  it('ends one that writes too much, and removes its files', async () => {
    const text = `it('flood', () => {
      const path = require('os').tmpdir() + '/flood';
      fs.writeFileSync(NOTE, path);
      fs.writeFileSync(path, require('crypto').randomBytes(32 << 20));
      return new Promise(() => {});
    });`;
    assert.deepEqual(await outcomesOf(text, { limits: { memory: 1024, disk: 16 } }), [
      'failed flood It wrote more than 16 MB of temporary files.',
    ]);
    assert.equal(existsSync(readFileSync(join(folder, 'note'), 'utf8')), false);
  });

  it('fails a test that ends its process, and a file that does not load', async () => {
    assert.deepEqual(await outcomesOf(`it('gone', () => process.exit(0)); it('next', () => {});`), [
      'failed gone Its process ended with 0.',
      'passed next',
    ]);
    assert.deepEqual(await outcomesOf(`throw new Error('No.');`), ['failed loading the tests Error: No.']);
  });
});
