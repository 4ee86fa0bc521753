import { t } from '@vscode/l10n';
import type { Steps } from '../steps';
import { PrintedBoards } from './boards';
import type { Log, WhyPlain } from './events';
import { formsOf, lengthOn, sizeOfForm, type VariableForm } from './forms';
import { Heap, type RunVariable } from './heap';
import { MOST_RECORDED_BYTES, MOST_RECORDED_CELLS, MOST_WRITES } from './limits';
import { play } from './play';
import { SecondReading } from './reading';
import type { Recording } from './recording';
import { StepLog } from './steps';
import { Recent, VariableSurvey } from './survey';
import { trackOf, tracksOf } from './tracks';

// From a recorder's log to a Recording. The log is read twice: to learn what each variable is, and then to follow it.

interface Surveyed {
  readonly forms: Map<RunVariable, VariableForm>;
  readonly printed: string;
  /** How many statements were read before the copies of the containers passed the limit on size. */
  readonly statements: number;
}

function* survey(log: Log, steps: StepLog): Steps<Surveyed> {
  const surveys: VariableSurvey[] = [];
  const printed: string[] = [];
  const recent = new Recent();
  const heap: Heap = new Heap(
    (variable) => surveys[surveys.push(new VariableSurvey(variable, heap, recent)) - 1],
  );
  let statements = 0;
  yield* play(log, heap, steps, (event) => {
    if (event[0] === 'print') printed.push(event[1]);
    if (event[0] !== 'at') return true;
    return heap.bytes <= MOST_RECORDED_BYTES && ++statements > 0;
  });
  return { forms: formsOf(surveys), printed: printed.join(''), statements };
}

/** Takes out, and names, the variables for whose cells there is no room. */
function leaveOutLargest(forms: Map<RunVariable, VariableForm>): string[] {
  const cellsOf = (form: VariableForm): number =>
    sizeOfForm(form).rows * sizeOfForm(form).columns * (form.kind === 'nested' ? lengthOn(form, 'layer') : 1);
  let cells = 0;
  const large = [...forms]
    .toSorted(([, a], [, b]) => cellsOf(a) - cellsOf(b))
    .filter(([, form]) => (cells += cellsOf(form)) > MOST_RECORDED_CELLS);
  for (const [each] of large) forms.delete(each);
  return large.map(([{ name }]) => name);
}

export interface RecordedRun {
  readonly log: Log;
  /** All that it printed, which a recorder that stopped, or was never there, has not logged. */
  readonly output: string;
  readonly plain?: WhyPlain;
  readonly mostWrites?: number;
}

export function* replay({
  log,
  output: whole,
  plain,
  mostWrites = MOST_WRITES,
}: RecordedRun): Steps<Recording> {
  const steps = new StepLog();
  const { forms, printed, statements } = yield* survey(log, steps);
  const tooLarge = leaveOutLargest(forms);
  const output = whole.startsWith(printed) ? whole : printed;
  const boards = yield* PrintedBoards.in(output, steps);
  const reading = new SecondReading(forms, steps, boards, { writes: mostWrites, statements });
  yield* play(log, reading.heap, steps, reading.hear.bind(reading));
  const { cut, outside } = reading;
  steps.leaveCode();
  if (!cut) boards.printTo(output.length);
  steps.printed = output.length;
  // The end of the run.
  steps.open();

  const tracks = yield* tracksOf(forms, reading.logs);
  if (boards.log.count > 0)
    tracks.push(trackOf(boards.log, { name: t('Printed'), owner: '', kind: 'printed' }));
  const track = tracks.find((each) => each.log === outside?.log);
  return {
    count: steps.count,
    tracks,
    // A closure here would keep the copies of the program's containers alive.
    stepAt: steps.at.bind(steps),
    passEnds: reading.passes.ends,
    output,
    outside:
      track && outside?.row !== undefined ? { track, row: outside.row, column: outside.column } : undefined,
    cut,
    plain: plain ?? reading.plain,
    tooLarge,
  };
}
