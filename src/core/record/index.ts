import { t } from '@vscode/l10n';
import type { Steps } from '../steps';
import { PrintedBoards } from './boards';
import type { Change, Declaration, Log, RunEvent, WhyPlain } from './events';
import { KeyedFollower, NestedFollower, type Follower } from './followers';
import { formsOf, lengthOn, sizeOfForm, type VariableForm } from './forms';
import { Heap, type Observer } from './heap';
import { Passes } from './passes';
import type { RecordedTrack, Recording } from './recording';
import { StepLog } from './steps';
import { Recent, Survey } from './survey';
import { trackOf, tracksOf } from './tracks';

// From a recorder's log to a Recording. The log is read twice: to learn what each variable is, and then to follow it.

export const MOST_WRITES = 5_000_000;
export const MOST_RECORDED_BYTES = 256 << 20;
/** Of all grids together. An array of 2005×2005 has a quarter of them. */
export const MOST_RECORDED_CELLS = 1 << 24;
const EVENTS_PER_STEP = 1 << 12;

type Happening = Exclude<RunEvent, Change | Declaration>;

const UNSEEN: Observer = { hold: () => undefined, edit: () => undefined };

function eventsOn(line: string): readonly RunEvent[] {
  try {
    return JSON.parse(line) as RunEvent[];
  } catch {
    // The run was killed as it wrote this.
    return [];
  }
}

/** Applies a log to a heap, and hands on its other events for as long as `hear` wants more. */
function* play(log: Log, heap: Heap, steps: StepLog, hear: (event: Happening) => boolean): Steps<void> {
  let count = 0;
  for (const line of log()) {
    for (const event of eventsOn(line)) {
      switch (event[0]) {
        case 'site':
          steps.sites.set(event[1], { line: event[2], variables: event[3] });
          break;
        case 'variable':
          heap.declare({ id: event[1], name: event[2], owner: event[3] });
          break;
        case 'at':
        case 'pass':
        case 'print':
        case 'outside':
        case 'stop':
        case 'plain':
          if (!hear(event)) return;
          break;
        default:
          heap.apply(event);
      }
      if (++count % EVENTS_PER_STEP === 0) yield;
    }
    yield;
  }
}

interface Surveyed {
  readonly forms: Map<Survey, VariableForm>;
  readonly printed: string;
  /** How many statements were read before the copies of the containers passed the limit on size. */
  readonly statements: number;
}

function* survey(log: Log, steps: StepLog): Steps<Surveyed> {
  const surveys: Survey[] = [];
  const printed: string[] = [];
  const recent = new Recent();
  const heap: Heap = new Heap((variable) => surveys[surveys.push(new Survey(variable, heap, recent)) - 1]);
  let statements = 0;
  yield* play(log, heap, steps, (event) => {
    if (event[0] === 'print') printed.push(event[1]);
    if (event[0] !== 'at') return true;
    return heap.bytes <= MOST_RECORDED_BYTES && ++statements > 0;
  });
  return { forms: formsOf(surveys), printed: printed.join(''), statements };
}

/** Takes out, and names, the variables for whose cells there is no room. */
function leaveOutLargest(forms: Map<Survey, VariableForm>): string[] {
  const cellsOf = (form: VariableForm): number =>
    sizeOfForm(form).rows * sizeOfForm(form).columns * (form.kind === 'nested' ? lengthOn(form, 'layer') : 1);
  let cells = 0;
  const large = [...forms]
    .toSorted(([, a], [, b]) => cellsOf(a) - cellsOf(b))
    .filter(([, form]) => (cells += cellsOf(form)) > MOST_RECORDED_CELLS);
  for (const [each] of large) forms.delete(each);
  return large.map(([{ variable }]) => variable.name);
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
  const followers = new Map<number, Follower>();
  const heap: Heap = new Heap(({ id }) => followers.get(id) ?? UNSEEN);
  for (const [{ variable }, form] of forms) {
    const follower =
      form.kind === 'keyed' ? new KeyedFollower(form, heap, steps) : new NestedFollower(form, heap, steps);
    followers.set(variable.id, follower);
  }
  const logs = [...followers.values()].flatMap((follower) => follower.logs);
  const isFull = (): boolean =>
    steps.writes >= mostWrites &&
    logs.reduce((sum, { firstCount }) => sum - firstCount, steps.writes) >= mostWrites;
  const passes = new Passes();
  let cut: Recording['cut'];
  let outside: ReturnType<NonNullable<Follower['placeOf']>> | undefined;
  let left = statements;
  yield* play(log, heap, steps, (event) => {
    if (event[0] === 'at') {
      steps.begin(event);
      if (left-- === 0 || steps.codes.bytes > MOST_RECORDED_BYTES) cut = { limit: 'size', line: steps.line };
      else if (isFull()) cut = { limit: 'writes', line: steps.line };
    } else if (event[0] === 'pass') passes.begin(event[1], steps.count);
    else if (event[0] === 'print') boards.printTo(steps.printed + event[1].length);
    else if (event[0] === 'stop') cut = { limit: event[1], line: steps.line };
    else if (event[0] === 'plain') plain = event[1];
    else {
      const [, id, ...indexes] = event;
      const places = heap
        .pathsTo(id)
        .map(({ variable, path }) => followers.get(variable.id)?.placeOf?.([...path, ...indexes]));
      outside = places.find((place) => place && place.log.size.rows > 1) ?? places.find(Boolean);
      // The statement wrote nothing, and is a step all the same.
      if (outside) steps.open();
    }
    return !cut;
  });
  steps.begin(['at', -1]);
  if (!cut) boards.printTo(output.length);
  steps.printed = output.length;
  steps.end();

  const bySurvey = new Map<Survey, RecordedTrack[]>();
  const fits = (surveys: readonly Survey[]): RecordedTrack[] =>
    surveys.flatMap((each) => bySurvey.get(each) ?? []).toSorted((a, b) => b.writeCount - a.writeCount);
  for (const [each, form] of forms)
    bySurvey.set(each, yield* tracksOf(each, form, followers.get(each.variable.id)?.logs ?? [], fits));
  const tracks = [...bySurvey.values()].flat();
  if (boards.log.count > 0)
    tracks.push(trackOf(boards.log, { name: t('Printed'), owner: '', kind: 'printed' }));
  const track = tracks.find((each) => each.log === outside?.log);
  return {
    count: steps.count,
    tracks,
    stepAt: (index) => steps.at(index),
    passEnds: passes.ends,
    output,
    outside:
      track && outside?.row !== undefined ? { track, row: outside.row, column: outside.column } : undefined,
    cut,
    plain,
    tooLarge,
  };
}
