// The reader and the solvers beside their peers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { parseTree } from 'jsonc-parser';
import { boardOf } from '../src/core/board';
import { textRows } from '../src/core/grid';
import { dice } from '../src/core/solvers/dice';
import { lock } from '../src/core/solvers/lock';
import { mines } from '../src/core/solvers/mines';
import { runSolver } from '../src/core/solvers/solver';
import { finish } from '../src/core/steps';
import { readText } from '../test/support/reading';
import { LOCK_FAMILIES, randomBits, SPELLINGS } from './inputs';
import { paddedSearch, python, pythonPeer } from './peers';
import { compare, heading, limit, race, skipped } from './table';

/** From the middle, so that the search for the matrix's start is timed too. */
const readMiddle = (text, languageId = 'json') => readText(text, { start: text.length >> 1, languageId });

function solving(solver, ...grids) {
  const boards = grids.map(boardOf);
  return () => solver.solutionFor(boards);
}

function besidePython(work, ours, peerLabel, peer, grids, target) {
  if (!python) return skipped(`${work}, beside ${peerLabel}`, 'no Python with NumPy and SciPy');
  const { time, answer } = pythonPeer(peer, ...grids);
  assert.equal(JSON.stringify(ours().report().answer), JSON.stringify(answer), `${work}: the answers differ`);
  compare(work, race([ours], { rounds: time < 50 ? 51 : 9 })[0], peerLabel, time, target);
}

function reading() {
  const bits = randomBits(999);
  for (const [kind, rows] of Object.entries({ '0/1': bits, booleans: bits.map((row) => row.map(Boolean)) })) {
    const text = JSON.stringify(rows);
    assert.equal(String(textRows(readMiddle(text).grid)), String(JSON.parse(text)));
    assert.equal(readMiddle(text).cellStarts.at(-1), parseTree(text).children.at(-1).children.at(-1).offset);
    const [ours, native, tree] = race([
      () => readMiddle(text),
      () => JSON.parse(text),
      () => parseTree(text),
    ]);
    compare(`Read 999×999, ${kind}`, ours, '`JSON.parse`', native, { within: 2 });
    compare(`Read 999×999, ${kind}`, ours, '`parseTree`', tree, { faster: 6 });
  }
  const json = JSON.stringify(bits);
  for (const name of ['NumPy output', 'MATLAB']) {
    const [languageId, write] = SPELLINGS[name];
    const text = write(bits);
    assert.equal(String(textRows(readMiddle(text, languageId).grid)), String(bits));
    const [spaced, plain] = race([() => readMiddle(text, languageId), () => readMiddle(json)]);
    compare(`Read 999×999, ${name}`, spaced, 'as JSON', plain, { within: 5 });
  }
}

function minesAndDice() {
  const rows = randomBits(999);
  const text = JSON.stringify(rows);
  const fromText = () => mines.solutionOf(finish(runSolver(mines, [readMiddle(text).grid])).workings);
  besidePython('Text to mine counts, 999×999', fromText, '`json` + NumPy', 'text', [rows], { faster: 2.5 });
  besidePython('Mine counts, 999×999', solving(mines, rows), '`ndimage.convolve`', 'convolve', [rows], {
    faster: 5,
  });
  besidePython('Mine counts, 999×999', solving(mines, rows), 'NumPy slices', 'slices', [rows]);
  besidePython('Dice, 999×999', solving(dice, rows), 'NumPy strides', 'dice', [rows], { faster: 1 });
}

function locks() {
  for (const family of ['random', 'one hole']) {
    const pair = LOCK_FAMILIES[family](20, 20);
    const ours = solving(lock, ...pair);
    assert.deepEqual([ours().answer, paddedSearch(...pair)], [false, false]);
    const [fast, usual] = race([ours, () => paddedSearch(...pair)], { calls: [1000, 1] });
    compare(`Lock 20×20, no fit, ${family}`, fast, 'padded search', usual, { faster: 500 });
  }
  const besideFft = (work, pair, target) =>
    besidePython(work, solving(lock, ...pair), '4 × `fftconvolve`', 'fft', pair, target);
  for (const [family, make] of Object.entries(LOCK_FAMILIES))
    besideFft(`Lock 1000×1000, ${family}`, make(1000, 1000), { faster: 3 });
  for (const family of ['periodic', 'Thue–Morse']) {
    besideFft(`Key 1000, lock 500, ${family}`, LOCK_FAMILIES[family](1000, 500), { faster: 1 });
  }
}

/** `prepare` gives the work for one side. Dice take the nearest multiples of 3. */
function scaling(work, prepare, sides = [316, 1000]) {
  const [small, large] = race(sides.map(prepare), { rounds: 7, calls: [10, 1] });
  compare(work, large, `${sides[0]}×${sides[0]}`, small, { within: 20 });
}

function growth() {
  for (const [name, [languageId, write]] of Object.entries(SPELLINGS)) {
    scaling(`Read ${name}`, (side) => {
      const text = write(randomBits(side));
      assert.equal(readMiddle(text, languageId).grid?.cells.length, side * side, name);
      return () => readMiddle(text, languageId);
    });
  }
  scaling('Mines', (side) => solving(mines, randomBits(side)));
  scaling('Dice', (side) => solving(dice, randomBits(side)), [315, 999]);
  for (const [family, make] of Object.entries(LOCK_FAMILIES)) {
    scaling(`Lock of half the key’s side, ${family}`, (side) => solving(lock, ...make(side, side >> 1)));
  }
}

function readAlone(kind, count) {
  const options = ['--max-old-space-size=1024', '--require', 'tsx/cjs', 'bench/heap.ts', kind, count];
  return JSON.parse(execFileSync(process.execPath, options, { encoding: 'utf8' }));
}

function shortRows() {
  const { outcome, peak } = readAlone('shortRows', 5e6 + 1);
  assert.equal(outcome, 'too-large');
  limit('Peak memory to refuse 5 million rows of two cells', peak / 1e6, 400, 'MB');
}

function distinctNumbers() {
  const [read, refused] = [2e6, 10e6].map((count) => readAlone('distinctNumbers', count));
  assert.deepEqual([read.outcome, refused.outcome], ['read', 'too-large']);
  limit('Heap after reading 2 million distinct numbers', read.heapUsed / 1e6, 500, 'MB');
  compare('Refuse 10 million, in a heap of 1 GB', refused.time, 'reading 2 million', read.time, {
    within: 1.5,
  });
}

export function benchPeers() {
  heading(`Beside peers${python ? ` (${python.versions})` : ''}`);
  reading();
  minesAndDice();
  locks();
}

export function benchGrowth() {
  heading('Growth to 1000×1000');
  growth();
  distinctNumbers();
  shortRows();
}
