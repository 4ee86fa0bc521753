import { fingerprintOfText } from '../../../core/pairing/follow';
import type { ShownRun } from '../../../verdict';
import type { Job } from '../../document/job';
import { openDocument } from '../../document/moves';
import { answerTexts } from '../answers';
import { verdictContent } from '../content';
import { RunSource } from '.';
import { wrongTrackOf } from './mismatch';

/** The source of a run, with its wrong cells marked and the history that was asked for open. */
export async function openRun(run: ShownRun, job: Job): Promise<RunSource> {
  const { verdict, expected, cell } = run;
  const text = openDocument(verdict.uri)?.getText() ?? '';
  // Code that was edited during the run has other lines.
  const isAsRun = verdict.fingerprint === undefined || verdict.fingerprint === fingerprintOfText(text);
  const content = await verdictContent(verdict, job);
  const [right, actual] = answerTexts({ ...verdict, expected });
  const shown = {
    ...content.shown,
    ...(expected !== undefined && {
      expected: right,
      actual: verdict.actual === undefined ? undefined : actual,
    }),
  };
  const wrong = await job.run(wrongTrackOf(run));
  const source = new RunSource(run, { ...content, shown }, isAsRun ? text.split('\n') : [], wrong?.track);
  if (!wrong) return source;
  const { inquiry, timeline } = source;
  const { origin, track, cells, onlyDiffers } = wrong;
  const key = source.keyOf(track);
  source.pick(key);
  if (cells.indexes.length > 0) inquiry.mismatch = { key, track, timeline, cells, onlyDiffers };
  if (cell && origin && cell.row + origin.row >= 0)
    inquiry.open({ key }, { row: cell.row + origin.row, column: cell.column + origin.column });
  return source;
}
