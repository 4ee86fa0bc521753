import { gridIn } from '../../../core/check/answers';
import { sizeText, type Cell, type Grid } from '../../../core/grid';
import { rowsOf, type AtomRows } from '../../../core/problem/datum';
import type { RecordedTrack, Recording } from '../../../core/record/recording';
import type { Steps } from '../../../core/steps';
import type { CellList } from '../../../core/timeline/changes';
import { findAnswer, wrongCellsOf } from '../../../core/timeline/difference';
import type { ShownRun } from '../../../verdict';
import { answerTexts, pictureRows, rowsBeside } from '../answers';
import { gridOfRows, settledTo } from '../case';

// Which track of a run ends otherwise than it should, and in which cells.

export interface WrongTrack {
  readonly track: RecordedTrack;
  readonly cells: CellList;
  readonly onlyDiffers: boolean;
  /** Where the answer begins in it, if it holds the answer. */
  readonly origin?: Cell;
}

const lastOf = (track: RecordedTrack, { count }: Recording): Grid | undefined => track.gridAt(count - 1);

const busiestFirst = ({ tracks }: Recording): RecordedTrack[] =>
  tracks.toSorted((a, b) => b.writeCount - a.writeCount);

/** The right rows and the run's. A flat list is one row. */
function answersOf({ verdict, recording, expected }: ShownRun): AtomRows[] {
  const { isProgram, order } = verdict;
  const actual = verdict.actual ?? (isProgram ? recording.output : verdict.left);
  const right = pictureRows(verdict, expected) ?? gridIn(expected, { byTokens: isProgram });
  const both = right
    ? [right, rowsBeside({ ...verdict, expected, actual }, right)]
    : [expected, actual].map((each) => (Array.isArray(each) ? rowsOf([each]) : undefined));
  return order === 'ignored' ? [] : both.filter((each) => each !== undefined);
}

/** A variable that holds the answer is preferred to its print, and one of its size to one that is larger. */
function* inAnswer(run: ShownRun): Steps<WrongTrack | undefined> {
  const { verdict, recording } = run;
  const answers = answersOf(run);
  if (answers.length < 2) return undefined;
  // A program may print a line above its grid.
  const headings = verdict.isProgram && answers.every(({ length }) => length > 2) ? [0, 1] : [0];
  const found: (WrongTrack & { rank: number })[] = [];
  for (const heading of headings) {
    const [right, theirs] = answers.map((rows) => rows.slice(heading));
    if (heading > 0 && answers[0][0].length === right[0].length) continue;
    const answer = yield* gridOfRows(theirs);
    const expected = yield* gridOfRows(right);
    const settled = yield* gridOfRows(theirs, settledTo(right, verdict));
    for (const track of busiestFirst(recording).filter(({ kind }) => kind !== 'places')) {
      const last = lastOf(track, recording);
      const origin = last && (yield* findAnswer(answer, last));
      if (!origin) continue;
      found.push({
        track,
        cells: yield* wrongCellsOf(last, expected, settled, origin),
        onlyDiffers: verdict.onlyDiffers ?? false,
        origin: { ...origin, row: origin.row - heading },
        rank:
          4 * Number(track.kind === 'printed') +
          2 * Number(track.writeCount === 0) +
          Number(sizeText(last) !== sizeText(answer)),
      });
    }
  }
  return found.sort((a, b) => a.rank - b.rank).at(0);
}

/** The reference's track of the same name and size, or else its only written one of that size. */
function counterpartOf(track: RecordedTrack, last: Grid, reference: Recording): Grid | undefined {
  const shapeOf = (grid?: Grid): string => JSON.stringify(grid && [sizeText(grid), grid.labels]);
  const alike = busiestFirst(reference).filter(
    (each) => each.kind === track.kind && shapeOf(lastOf(each, reference)) === shapeOf(last),
  );
  const written = alike.filter(({ writeCount }) => writeCount > 0);
  const other =
    alike.find(({ name }) => name === track.name) ?? (written.length === 1 ? written[0] : undefined);
  return other && lastOf(other, reference);
}

function* besideReference({
  verdict,
  recording,
  reference,
  expected,
}: ShownRun): Steps<WrongTrack | undefined> {
  // A table may differ from the reference's by design, so that of a right answer is left alone.
  const [right, theirs] = answerTexts({ ...verdict, expected });
  if (expected !== undefined && right === theirs) return undefined;
  if (!reference || recording.cut || reference.cut) return undefined;
  const isNamed = ({ name }: RecordedTrack): number =>
    Number(reference.tracks.some((each) => each.name === name));
  const isGrid = ({ kind }: RecordedTrack): number => Number(kind === 'grid');
  const tracks = busiestFirst(recording)
    .filter(({ kind, writeCount }) => (kind === 'grid' || kind === 'flat') && writeCount > 0)
    .sort((a, b) => isGrid(b) - isGrid(a) || isNamed(b) - isNamed(a));
  for (const track of tracks) {
    const last = lastOf(track, recording);
    const other = last && counterpartOf(track, last, reference);
    const cells = other && (yield* wrongCellsOf(last, other));
    if (cells && cells.indexes.length > 0) return { track, cells, onlyDiffers: true };
  }
  return undefined;
}

/** The track that holds the answer, whether or not a cell of it is wrong, or else one that differs from the reference's. */
export function* wrongTrackOf(run: ShownRun): Steps<WrongTrack | undefined> {
  return (yield* inAnswer(run)) ?? (yield* besideReference(run));
}
