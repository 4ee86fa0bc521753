import assert from 'node:assert/strict';
import { gridOf, type Scalar } from '../../src/core/grid';
import { finish } from '../../src/core/steps';
import type { Theme } from '../../src/webview/canvas/theme';
import { paletteOf } from '../../src/webview/scenes/palette';

const THEME = { background: 0x000000, surface: 0x000000, foreground: 0xffffff, primary: 0x0000ff } as Theme;
const ORANGE = 0xe8833a;

/** For each fill, where it first comes. */
const firstsOf = (fills: number[]) => fills.map((fill) => fills.indexOf(fill));

function paint(row: Scalar[], on?: string) {
  const { fills, legend } = finish(paletteOf(gridOf([row]), THEME, on));
  return {
    fills: [...fills],
    labels: legend.map(({ from, label }) => (from ? `${from} to ${label}` : label)),
  };
}

describe('the plain grid’s colours', () => {
  it('runs a scale from the least number to the greatest', () => {
    assert.deepEqual(paint([30, 10, 20]), { fills: [0xff, 0x00, 0x80], labels: ['10 to 30'] });
  });

  it('counts each symbol, and each of a few numbers that repeat', () => {
    const counted = (row) =>
      finish(paletteOf(gridOf([row]), THEME)).legend.map(({ label, count }) => `${label} ${count}`);
    assert.deepEqual(counted([...'S..#.#']), ['S 1', '. 3', '# 2']);
    assert.deepEqual(counted([2, 0, 0, 1, 0, 2]), ['0 3', '1 1', '2 2']);
    assert.deepEqual(counted([true, false, false]), ['On: true 1', 'Off: false 2']);
  });

  it('gives the two signs a hue each, with zero between them', () => {
    const [below, zero, above] = paint([-1e308, 0, 1e308]).fills;
    assert.deepEqual([below, zero, above], [ORANGE, THEME.surface, THEME.primary]);
  });

  it('scales the rest without outliers and infinities, and gives those a colour each', () => {
    const { fills, labels } = paint([30, 10, 20, 15, 25, 1e9, 1e9 + 7, -1e9, Infinity, -Infinity]);
    assert.deepEqual(fills.slice(0, 5), paint([30, 10, 20, 15, 25]).fills);
    assert.deepEqual(firstsOf(fills), [0, 1, 2, 3, 4, 5, 5, 7, 8, 9]);
    assert.deepEqual(labels, [
      '10 to 30',
      '-Infinity',
      'Far below the rest: -1000000000',
      'Far above the rest: 1000000000 to 1000000007',
      'Infinity',
    ]);
    assert.deepEqual(paint([0, 1, 1e9]).labels, ['0 to 1', 'Far above the rest: 1000000000']);
  });

  it('finds one outlier among more numbers than it samples', () => {
    const row = Array.from({ length: 10_000 }, (_, index) => (index === 4321 ? 1e9 : index));
    assert.deepEqual(paint(row).labels, ['0 to 9999', 'Far above the rest: 1000000000']);
  });

  it('takes no outlier from numbers that grow steadily', () => {
    assert.deepEqual(paint(Array.from({ length: 20 }, (_, power) => 2 ** power)).labels, ['1 to 524288']);
  });

  it('takes no unfilled cell for an outlier beside the first few that are filled', () => {
    assert.deepEqual(paint([0, 11, 12]).labels, ['0 to 12']);
    assert.deepEqual(paint([-1, 500, 501, 1e9]).labels, ['-1 to 501', 'Far above the rest: 1000000000']);
    assert.deepEqual(paint([0, -71, -70]).labels, ['-71 to 0']);
  });

  it('tells unrevealed cells from revealed ones on a played board', () => {
    const { fills, labels } = paint([...'MEB1']);
    assert.deepEqual(firstsOf(fills), [0, 1, 2, 2]);
    assert.deepEqual(labels, ['On: M', 'Off: B', 'Off: 1', 'Unrevealed: E']);
    assert.deepEqual(paint([...'ME']).labels, ['On: M', 'Off: E']);
  });

  it('names what is on and off, also where a person chose it', () => {
    assert.deepEqual(paint(['*', ' ']).labels, ['On: *', 'Off: " "']);
    assert.deepEqual(paint([9, 2, 3], '9').labels, ['On: 9', 'Off: 2', 'Off: 3']);
  });

  it('gives twelve symbols a colour each, and counts the rest', () => {
    const { fills, labels } = paint([...'abcdefghijklmno']);
    assert.equal(new Set(fills.slice(0, 12)).size, 12);
    assert.deepEqual(labels, [...'abcdefghijkl', 'and 3 more']);
  });
});
