import type { Grid, Size } from '../grid';
import type { KeyedBox } from '../keyed';
import type { Steps } from '../steps';
import type { WriteLog } from '../timeline/writes';
import type { KeyedForm, NestedForm, VariableForm } from './forms';
import type { RunVariable } from './heap';
import type { RecordedTrack } from './recording';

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
    recent = [
      { count, grid: grid && box ? { ...grid, lengths: undefined, labels: box.labels } : grid },
      ...recent.slice(0, 1),
    ];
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

function layerName(name: string, { axes }: NestedForm, layer: number): string {
  if (!axes.includes('layer')) return name;
  return axes[0] === 'layer' ? `${name}[${layer}]` : `${name}[:][:][${layer}]`;
}

function keyedTrack(
  { name, owner }: RunVariable,
  { box, container }: KeyedForm,
  log: WriteLog,
  fits: readonly RecordedTrack[],
): RecordedTrack {
  if (container === 'map') return trackOf(log, { name, owner, kind: 'grid' }, log.size, box);
  return trackOf(log, { name, owner, kind: 'places', overlay: { fits, container } }, log.size, box);
}

/** One for each layer that is in use. */
function* nestedTracks(
  { name, owner }: RunVariable,
  form: NestedForm,
  logs: readonly WriteLog[],
): Steps<RecordedTrack[]> {
  const kind = form.axes.includes('row') ? 'grid' : 'flat';
  const tracks: RecordedTrack[] = [];
  for (const [layer, log] of logs.entries()) {
    const part = form.isCropped ? yield* log.partInUse() : log.size;
    if (log.count === 0 || part.rows === 0) continue;
    const wholeSize = part.rows < log.size.rows || part.columns < log.size.columns ? log.size : undefined;
    tracks.push(trackOf(log, { name: layerName(name, form, layer), owner, kind, wholeSize }, part));
  }
  return tracks;
}

/** `logs` are by the id of their variable. The tracks hold on to nothing but those. */
export function* tracksOf(
  forms: ReadonlyMap<RunVariable, VariableForm>,
  logs: ReadonlyMap<number, readonly WriteLog[]>,
): Steps<RecordedTrack[]> {
  const made = new Map<RunVariable, RecordedTrack[]>();
  const isPlaces = ([, form]: [RunVariable, VariableForm]): number =>
    Number(form.kind === 'keyed' && form.container !== 'map');
  for (const [variable, form] of [...forms].toSorted((a, b) => isPlaces(a) - isPlaces(b))) {
    const own = logs.get(variable.id) ?? [];
    if (form.kind === 'nested') made.set(variable, yield* nestedTracks(variable, form, own));
    else if (own[0].count > 0) {
      const fits = form.fits
        .flatMap(({ variable: other, votes }) => (made.get(other) ?? []).map((track) => ({ track, votes })))
        .toSorted((a, b) => b.votes - a.votes || b.track.writeCount - a.track.writeCount)
        .map(({ track }) => track);
      made.set(variable, [keyedTrack(variable, form, own[0], fits)]);
    }
  }
  return [...forms.keys()].flatMap((variable) => made.get(variable) ?? []);
}
