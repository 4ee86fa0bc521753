import { gridOf, type Grid, type Size } from '../grid';
import type { KeyedBox } from '../keyed';
import type { Steps } from '../steps';
import { ABSENT_CODE } from '../timeline/codes';
import type { WriteLog } from '../timeline/writes';
import type { NestedForm, VariableForm } from './forms';
import type { RecordedTrack } from './recording';
import type { Survey } from './survey';

/** A fixed array with no more cells is shown whole, unless it is of text. */
const LEAST_CROPPED = 2500;

type About = Pick<RecordedTrack, 'name' | 'kind' | 'owner' | 'wholeSize' | 'overlay'>;

/** `box` is given for a grid whose cells may be anywhere, and so keeps its size. */
export function trackOf(log: WriteLog, about: About, part: Size = log.size, box?: KeyedBox): RecordedTrack {
  const firstStep = log.at(0).step;
  let recent: { readonly count: number; readonly grid: Grid | undefined }[] = [];
  /** The last two are kept, since a step is compared with the one before, and most steps leave this grid as it is. */
  const gridAt = (step: number): Grid | undefined => {
    const count = log.countUpTo(step);
    const known = recent.find((each) => each.count === count);
    if (known || count === 0) return known?.grid;
    const grid = log.gridAfter(count, part, !box);
    recent = [{ count, grid: grid && box ? { ...grid, labels: box.labels } : grid }, ...recent.slice(0, 1)];
    return recent[0].grid;
  };
  return {
    ...about,
    log,
    firstStep,
    writeCount: log.count - log.firstCount,
    gridAt,
    historyOf: (cell) => log.historyOf(cell),
    *lastWritesAt(step) {
      const grid = gridAt(step);
      yield;
      return grid ? log.lastWritesAt(step, grid) : new Int32Array();
    },
    nextWrite: (step, direction) => log.nextWrite(step, direction),
    writtenAt: (step) =>
      log.writtenAt(step).filter(({ row, column }) => row < part.rows && column < part.columns),
  };
}

function placesAt(log: WriteLog, box: KeyedBox, step: number): Grid | undefined {
  const present = log.latestAfter(log.countUpTo(step)).filter((index) => log.codeOf(index) !== ABSENT_CODE);
  const places = Array.from(present.sort(), (index) => log.at(index));
  return places.length > 0
    ? gridOf(places.map(({ row, column }) => [box.row + row, box.column + column]))
    : undefined;
}

function containerOf({ kinds, wasShifted }: Survey): NonNullable<RecordedTrack['overlay']>['container'] {
  if (kinds.has('set')) return 'set';
  return kinds.has('queue') || kinds.has('heap') || wasShifted ? 'queue' : 'list';
}

function layerName(name: string, { axes }: NestedForm, layer: number): string {
  if (!axes.includes('layer')) return name;
  return axes[0] === 'layer' ? `${name}[${layer}]` : `${name}[:][:][${layer}]`;
}

/** One for each layer that ever had a cell. `fits` gives the tracks of other variables, once all have been made. */
export function* tracksOf(
  survey: Survey,
  form: VariableForm,
  logs: readonly WriteLog[],
  fits: (surveys: readonly Survey[]) => RecordedTrack[],
): Steps<RecordedTrack[]> {
  const { name, owner } = survey.variable;
  const tracks: RecordedTrack[] = [];
  for (const [layer, log] of logs.entries()) {
    if (log.count === 0) continue;
    if (form.kind === 'keyed') {
      const overlay = {
        get fits() {
          return fits(form.fits);
        },
        container: containerOf(survey),
        placesAt: (step: number) => placesAt(log, form.box, step),
      };
      const about: About = survey.kinds.has('map')
        ? { name, owner, kind: 'grid' }
        : { name, owner, kind: 'places', overlay };
      tracks.push(trackOf(log, about, log.size, form.box));
      continue;
    }
    const { rows, columns } = log.size;
    const isText = survey.levels[form.axes.length - 1].hasText;
    const part =
      survey.isFixed && (rows * columns > LEAST_CROPPED || isText) ? yield* log.partInUse() : log.size;
    if (part.rows === 0) continue;
    const wholeSize = part.rows < rows || part.columns < columns ? log.size : undefined;
    const kind = form.axes.includes('row') ? 'grid' : 'flat';
    tracks.push(trackOf(log, { name: layerName(name, form, layer), owner, kind, wholeSize }, part));
  }
  return tracks;
}
