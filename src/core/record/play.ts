import type { Steps } from '../steps';
import type { Change, Declaration, Log, RunEvent } from './events';
import type { Heap } from './heap';
import type { StepLog } from './steps';

/** Events, and items that they lead to. */
const WORK_PER_STEP = 1 << 12;

export type Happening = Exclude<RunEvent, Change | Declaration>;

function eventsOn(line: string): readonly RunEvent[] {
  try {
    return JSON.parse(line) as RunEvent[];
  } catch {
    // The run was killed as it wrote this.
    return [];
  }
}

/** Applies a log to a heap, and hands on its other events for as long as `hear` wants more. */
export function* play(
  log: Log,
  heap: Heap,
  steps: StepLog,
  hear: (event: Happening) => boolean,
): Steps<void> {
  let count = 0;
  let pause = WORK_PER_STEP;
  // What a `hold` means depends on the event after it.
  let held: Change | undefined;
  for (const line of log()) {
    for (const event of eventsOn(line)) {
      if (held) heap.apply(held, event[0] === 'put' || event[0] === 'splice');
      held = undefined;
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
        case 'hold':
          held = event;
          break;
        default:
          heap.apply(event, false);
      }
      if (++count + heap.visits < pause) continue;
      pause = count + heap.visits + WORK_PER_STEP;
      yield;
    }
  }
  if (held) heap.apply(held, false);
}
