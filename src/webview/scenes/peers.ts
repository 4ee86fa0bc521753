import { valueAt, type Cell } from '../../core/grid';
import { hasCell } from '../../core/ragged';
import { nameText } from '../../core/wording';
import type { Pictured } from '../../protocol';
import { nameOf } from './palette';
import type { Exhibit, Scene } from './scene';

/** Grids of a program that have one camera pan and zoom together, and pointing at a cell gives its value in each. */
export function withPeers(scene: Scene, grids: readonly Pictured[], cameras: readonly string[]): Scene {
  const valuesBeside = (own: number, { row, column }: Cell): string[] =>
    grids.flatMap(({ name, grid }, index) =>
      index !== own && cameras[index] === cameras[own] && hasCell(grid, row, column)
        ? `${nameText(name)}: ${nameOf(valueAt(grid, row, column))}`
        : [],
    );
  const exhibits = scene.exhibits.map((exhibit): Exhibit => {
    const { grid, picture, caption, minor } = exhibit;
    if (grid === undefined || picture.handle || minor) return exhibit;
    const name = grids.length > 1 ? [caption] : [];
    const describe = (cell: Cell): string =>
      [...name, picture.describe(cell), ...valuesBeside(grid, cell)].join(' · ');
    return { ...exhibit, camera: cameras[grid], picture: { ...picture, describe } };
  });
  const cameraOf = (id: string): string | undefined => exhibits.find((exhibit) => exhibit.id === id)?.camera;
  return {
    ...scene,
    exhibits,
    counterpart:
      scene.counterpart ??
      ((spot, id) => (cameraOf(id) !== undefined && cameraOf(spot.pane) === cameraOf(id) ? spot : undefined)),
  };
}
