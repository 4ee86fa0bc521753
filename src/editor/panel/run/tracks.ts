import { t } from '@vscode/l10n';
import type { Touch } from '../../../core/debug/touches';
import { areaOfItem, type Folding } from '../../../core/fold';
import { sizeText, type Cell, type Grid } from '../../../core/grid';
import { rowsOf } from '../../../core/problem/datum';
import type { RecordedTrack, Recording } from '../../../core/record/recording';
import { FoldedTrack } from '../../../core/timeline/folded';
import type { Track } from '../../../core/timeline/timeline';
import { excerpt } from '../../../core/wording';
import { MOST_OVERLAYS } from '../../../protocol';
import type { ShownRun } from '../../../verdict';

// Which of a run's tracks are shown at first, and what they are called.

const MOST_GRIDS = 4;

/** As the run left it, or if that is empty, as it was first seen. */
export const fullGridOf = (track: RecordedTrack, { count }: Recording): Grid | undefined =>
  track.gridAt(count - 1) ?? track.gridAt(track.firstStep);

export function nameOf({ name, owner }: RecordedTrack, { tracks }: Recording): string {
  const isShared = tracks.filter((each) => each.name === name).length > 1;
  return isShared && owner !== '' ? t('{0} in {1}', name, owner) : name;
}

/** The argument that is drawn, or else the largest grid that was only read. */
function inputOf({ verdict, recording }: ShownRun): RecordedTrack | undefined {
  const grids = recording.tracks.filter(({ kind }) => kind === 'grid');
  const name = verdict.parts?.find(({ marks }) => marks)?.name;
  const cellsOf = (track: RecordedTrack): number => fullGridOf(track, recording)?.cells.length ?? 0;
  const [largest] = grids
    .filter(({ writeCount }) => writeCount === 0)
    .sort((a, b) => cellsOf(b) - cellsOf(a));
  // A global of that name is the literal that the argument was copied from.
  const isGlobal = ({ owner }: RecordedTrack): number => Number(owner === '');
  const named = grids.filter((each) => each.name === name);
  return named.sort((a, b) => isGlobal(a) - isGlobal(b) || a.firstStep - b.firstStep).at(0) ?? largest;
}

/** The latest grid of the result's size. One that was made whole has no write to speak for it. */
function returnedBy({ verdict, recording }: ShownRun): RecordedTrack | undefined {
  const rows = rowsOf(verdict.actual);
  const alike = recording.tracks.filter(
    ({ kind, log: { size } }) =>
      kind === 'grid' && size.rows === rows?.length && size.columns === rows[0].length,
  );
  return alike.sort((a, b) => a.firstStep - b.firstStep).at(-1);
}

/** Those that `needed` names, the input, and the grids with the most writes, with the places that lie on them. */
export function firstShown(
  run: ShownRun,
  needed: readonly (RecordedTrack | undefined)[],
): Set<RecordedTrack> {
  const busiest = run.recording.tracks.toSorted((a, b) => b.writeCount - a.writeCount);
  const isOwnGrid = ({ kind, overlay }: RecordedTrack): boolean =>
    kind === 'grid' || overlay?.fits.length === 0;
  const written = busiest.filter((each) => isOwnGrid(each) && each.writeCount > 0);
  const printed = written.length > 0 ? undefined : busiest.find(({ kind }) => kind === 'printed');
  const wanted = [...needed, inputOf(run), ...written, returnedBy(run), printed].filter(
    (each) => each !== undefined,
  );
  const grids = [...new Set(wanted.length > 0 ? wanted : busiest.slice(0, 1))].slice(0, MOST_GRIDS);
  const laid = busiest.filter(({ overlay }) => overlay?.fits.some((each) => grids.includes(each)));
  return new Set([...grids, ...laid.slice(0, MOST_OVERLAYS)]);
}

export function widthText(folding: Folding | undefined): string {
  if (!folding) return t('Width');
  return folding.kind === 'bits' ? t('{0} bits', folding.width) : t('{0} wide', folding.width);
}

export function folded(list: RecordedTrack, folding: Folding): Track {
  const cellsOf = ({ column: item }: Cell): Cell[] => {
    const area = areaOfItem(item, folding);
    return Array.from({ length: area.columns }, (_, at) => ({
      row: area.row,
      column: area.column + at,
    }));
  };
  // The bits that a write to a mask changed say more than its whole row would.
  const own = folding.kind === 'rows' && {
    writtenAt: (step: number) => list.writtenAt(step).flatMap(cellsOf),
  };
  return Object.assign(new FoldedTrack(list, folding), own);
}

type Outside = NonNullable<Recording['outside']>;

const indexesOf = ({ track, row, column }: Outside): number[] =>
  [track.kind === 'flat' ? undefined : row, column].filter((each) => each !== undefined);

export function touchOf(outside: Outside): Touch {
  return {
    row: outside.row,
    column: outside.column ?? 0,
    label: indexesOf(outside).join(', '),
    use: 'outside',
  };
}

/** What is to be said of a track while it is shown. */
export function notesOn(track: RecordedTrack, recording: Recording): string[] {
  const { wholeSize } = track;
  const { outside } = recording;
  const grid = wholeSize && fullGridOf(track, recording);
  const name = excerpt(nameOf(track, recording), 40);
  const notes =
    wholeSize && grid
      ? [t('{0} is {1}; this is the {2} part in use.', name, sizeText(wholeSize), sizeText(grid))]
      : [];
  if (outside?.track !== track) return notes;
  return [t('The index out of range was {0}.', `${track.name}[${indexesOf(outside).join('][')}]`), ...notes];
}
