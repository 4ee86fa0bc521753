import assert from 'node:assert/strict';
import { gridOf, type Scalar } from '../../src/core/grid';
import type { Theme } from '../../src/webview/canvas/theme';
import { paletteOf } from '../../src/webview/scenes/palette';

const THEME = { background: 0x000000, surface: 0x000000, primary: 0x0000ff } as Theme;

function paint(row: Scalar[], on?: string) {
  const { fills, legend } = paletteOf(gridOf([row]), THEME, on);
  return {
    fills: [...fills],
    labels: legend.map(({ from, label }) => (from ? `${from} to ${label}` : label)),
  };
}

describe('the plain grid’s colours', () => {
  it('runs a scale from the least number to the greatest', () => {
    assert.deepEqual(paint([30, 10, 20]), { fills: [0xff, 0x00, 0x80], labels: ['10 to 30'] });
  });

  it('gives the two signs a hue each, with zero between them', () => {
    const [below, zero, above] = paint([-1e308, 0, 1e308]).fills;
    assert.deepEqual([zero, above], [THEME.surface, THEME.primary]);
    assert.ok(below >> 16 > 0, 'a negative number has red in it');
  });

  it('names what is on and off, also where a person chose it', () => {
    assert.deepEqual(paint(['*', ' ']).labels, ['On: *', 'Off: " "']);
    assert.deepEqual(paint([9, 2, 3], '9').labels, ['On: 9', 'Off: 2 3']);
  });

  it('gives twelve symbols a colour each, and counts the rest', () => {
    const { fills, labels } = paint([...'abcdefghijklmno']);
    assert.equal(new Set(fills.slice(0, 12)).size, 12);
    assert.deepEqual(labels, [...'abcdefghijkl', 'and 3 more']);
  });
});
