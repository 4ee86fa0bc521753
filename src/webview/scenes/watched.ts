import { placeOfCell, sizeText } from '../../core/grid';
import type { MatrixSubject, WatchBar } from '../../protocol';
import { withPeers } from './peers';
import type { Exhibit, Scene } from './scene';
import { touchLegend, withTouches } from './touches';

/** The labels in words, for cells that are too small for them or out of view. */
function placesOf(bar: WatchBar, grids: MatrixSubject['grids']): string {
  const places = bar.grids.flatMap(({ touches }, index) =>
    touches.map((touch) => {
      const { row, column } = placeOfCell(grids[index].grid, touch);
      return `[${touch.label}] = [${row}, ${column}]`;
    }),
  );
  return [...new Set(places)].join(' · ');
}

/** Whichever scene shows the grids of a paused program, with what only those have. */
export function withWatches(scene: Scene, { grids, solver }: MatrixSubject, bar: WatchBar): Scene {
  function watched(exhibit: Exhibit): Exhibit {
    const { grid } = exhibit;
    if (grid === undefined || exhibit.picture.handle || exhibit.minor) return exhibit;
    const { touches, isStale } = bar.grids[grid];
    return {
      ...exhibit,
      isStale,
      // The rows that have not come are no short rows.
      detail: bar.reading ? sizeText(grids[grid].grid) : exhibit.detail,
      picture: withTouches(exhibit.picture, touches),
    };
  }

  const cameras = grids.map(({ grid }) => {
    const first = grids.findIndex((each) => sizeText(each.grid) === sizeText(grid));
    return `watch ${bar.grids[first].expression}`;
  });
  const isPlain = solver === null;
  return {
    ...withPeers({ ...scene, exhibits: scene.exhibits.map(watched) }, grids, cameras),
    summary: bar.reading ?? ((isPlain && scene.changes) || scene.summary),
    changes: isPlain ? undefined : scene.changes,
    remarks: () => [...(scene.remarks?.() ?? []), ...bar.notes],
    lineRemarks: bar.remarks.length > 0 ? bar.remarks : [placesOf(bar, grids)],
    legend: [...scene.legend, ...touchLegend()],
  };
}
