import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Camera, type Zoom } from '../../src/webview/canvas/camera';
import { charactersWithin, roomIn } from '../../src/webview/canvas/cellText';
import { middle, single, whole } from '../../src/webview/canvas/geometry';

const ROOM = { x: 30, y: 40, width: 500, height: 400 };
const cameraOn = (rows: number, columns: number, zoom?: Zoom, density = 1) =>
  new Camera(whole({ rows, columns }), ROOM, density, zoom);
const side = fc.integer({ min: 1, max: 3000 });
const SEEDED = { seed: 1, numRuns: 300 };

describe('the panel’s camera', () => {
  it('fits a matrix of any shape in the room', () => {
    const property = fc.property(side, side, fc.constantFrom(1, 1.25, 2), (rows, columns, density) => {
      const camera = cameraOn(rows, columns, undefined, density);
      const { x, y, width, height } = camera.box(camera.bounds);
      assert.ok(x >= ROOM.x - 1 && x + width <= ROOM.x + ROOM.width + 1);
      assert.ok(y >= ROOM.y - 1 && y + height <= ROOM.y + ROOM.height + 1);
      // Whole pixels give up less than a quarter of the room, and a fitted cell is at most 72 high.
      assert.ok(Math.max(width / ROOM.width, height / ROOM.height) > 0.75 || camera.scale === 72);
    });
    fc.assert(property, SEEDED);
  });

  it('fits wide cells too, and can come close enough to read the longest value', () => {
    const small = fc.integer({ min: 1, max: 60 });
    const property = fc.property(small, small, fc.integer({ min: 1, max: 24 }), (rows, columns, usual) => {
      const at = (zoom?: Zoom) => new Camera(whole({ rows, columns }), ROOM, 1, zoom, { usual, longest: 30 });
      const { width, height } = at().box(at().bounds);
      assert.ok(width <= ROOM.width + 1 && height <= ROOM.height + 1);
      const { cellWidth, scale } = at({ scale: at().scaleToRead(30), row: 0, column: 0 });
      assert.ok(charactersWithin(roomIn(cellWidth, scale)) >= 30);
    });
    fc.assert(property, SEEDED);
  });

  it('keeps the cell under the pointer still while cells widen', () => {
    const at = (zoom: Zoom) =>
      new Camera(whole({ rows: 999, columns: 999 }), ROOM, 1, zoom, { usual: 12, longest: 12 });
    const before = at({ scale: 10, row: 500, column: 500 });
    const cell = { row: 490, column: 515 };
    const pointer = middle(before.box(single(cell)));
    const after = at(before.zoomed(3, pointer));
    assert.ok(after.cellWidth > 2 * after.scale);
    assert.deepEqual(after.cellAt(pointer), cell);
  });

  it('visits as many cells of a million as of ten thousand', () => {
    const visits = [100, 1000].map((size) => {
      const camera = cameraOn(size, size, { scale: 20, row: 50, column: 50 });
      let count = 0;
      camera.eachCell(camera.bounds, () => count++);
      return count;
    });
    assert.deepEqual(visits, [21 * 26, 21 * 26]);
  });

  it('keeps the cell under the pointer still while it zooms', () => {
    const before = cameraOn(1000, 1000, { scale: 10, row: 500, column: 500 });
    const cell = { row: 490, column: 515 };
    const pointer = middle(before.box(single(cell)));
    const after = cameraOn(1000, 1000, before.zoomed(3, pointer));
    assert.equal(after.scale, 30);
    assert.deepEqual(after.cellAt(pointer), cell);
  });

  it('cannot be panned off the matrix', () => {
    const start = cameraOn(100, 100, { scale: 20, row: 50, column: 50 });
    const { x, y } = cameraOn(100, 100, start.panned(1e6, -1e6)).box(single({ row: 0, column: 99 }));
    assert.deepEqual([x + 20, y], [ROOM.x + ROOM.width, ROOM.y]);
  });

  it('brings any cell wholly into view', () => {
    const property = fc.property(
      fc.nat(999),
      fc.nat(999),
      fc.integer({ min: 2, max: 200 }),
      (row, column, scale) => {
        const zoom = cameraOn(1000, 1000, { scale, row: 300, column: 700 }).revealing({ row, column });
        const { x, y } = cameraOn(1000, 1000, zoom).box(single({ row, column }));
        assert.ok(x >= ROOM.x && x + scale <= ROOM.x + ROOM.width);
        assert.ok(y >= ROOM.y && y + scale <= ROOM.y + ROOM.height);
      },
    );
    fc.assert(property, SEEDED);
  });
});
