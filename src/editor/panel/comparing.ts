import { t } from '@vscode/l10n';
import { sizeText } from '../../core/grid';
import { firstParting, wrongCellsOf } from '../../core/timeline/difference';
import { WatchSource } from '../debug/source';
import type { Watcher } from '../debug/watcher';
import { Job } from '../document/job';
import type { Operand } from '../document/operand';
import type { Frames } from '../sources/frames';
import { framesOf } from '../sources/stack';
import { showWatches } from './choices';
import { matrixContent, type Content } from './content';
import type { Display } from './display';
import type { Mismatch } from './inquiry';
import { goToFirstWrong } from './stepping';

// What a comparison can do where its matrices are steps of a timeline.

type Comparison = Extract<Content, { kind: 'comparison' }>;
type Traced = Pick<Mismatch, 'timeline' | 'key' | 'track' | 'origin'> & { readonly show?: () => void };

/** Two stacks side by side, at the first frame in which they differ. */
async function atParting(
  display: Display,
  content: Comparison,
  stacks: readonly Frames[],
  job: Job,
): Promise<Comparison> {
  const index = await job.run(firstParting(stacks[0], stacks[1]));
  const [fewer, more] = stacks.map(({ count }) => count).sort((a, b) => a - b);
  const found =
    index === undefined
      ? t('All {0} frames are equal.', fewer)
      : t('They first differ in frame {0}.', index + 1);
  const rest = more > fewer ? ` ${t('One of them goes on to frame {0}.', more)}` : '';
  display.stack.pair = { stacks, note: found + rest };
  return { ...content, operands: stacks.map((each) => each.operandAt(index ?? fewer - 1)) };
}

/** Gives the way to the first write that leaves a timeline otherwise than `expected`, if it ends so. */
async function wayToFirstWrong(
  display: Display,
  { show, ...traced }: Traced,
  expected: Operand,
  job: Job,
): Promise<(() => Promise<void>) | undefined> {
  const last = traced.track.gridAt(traced.timeline.count - 1);
  if (!last || sizeText(last) !== sizeText(expected.grid)) return undefined;
  const cells = await job.run(wrongCellsOf(last, expected.grid));
  if (cells.indexes.length === 0) return undefined;
  return () => {
    show?.();
    display.inquiry.mismatch = { ...traced, cells, onlyDiffers: true };
    return goToFirstWrong(display);
  };
}

export async function traceInRun(display: Display, expected: Operand): Promise<boolean> {
  const { run } = display;
  if (!run) return false;
  const job = new Job(() => display.run !== run);
  for (const { key, track } of run.tracks) {
    const go = await wayToFirstWrong(display, { key, track, timeline: run.timeline }, expected, job);
    await go?.();
    if (go) return true;
  }
  return false;
}

function inStack(display: Display, frames: Frames): Traced {
  const show = (): void => {
    display.stack.adopt(frames);
    display.show(matrixContent({ operands: [frames.operandAt(frames.count - 1)] }));
  };
  return { timeline: frames, key: '0', track: frames.tracks[0], show };
}

function inStops(display: Display, watcher: Watcher, operand: Operand): Traced | undefined {
  const key = WatchSource.expressions.get(operand);
  const { timeline } = watcher.stops;
  const track = timeline.tracks.find(({ name }) => name === key);
  const show = (): void => {
    showWatches(display, watcher);
    // The latest stop as it was recorded, whichever stack frame is chosen.
    display.source?.live?.playhead.seek(timeline.count - 1);
  };
  return (
    track && { timeline, key: track.name, track, origin: track.gridAt(timeline.count - 1)?.origin, show }
  );
}

/** The same comparison with what its timelines add. Undefined where they add nothing. */
export async function withTimelines(
  display: Display,
  watcher: Watcher,
  content: Comparison,
  job: Job,
): Promise<Comparison | undefined> {
  const { operands } = content;
  const first = await framesOf(operands[0], job);
  if (first?.indexOf(operands[1]) !== undefined) return undefined;
  const second = await framesOf(operands[1], job);
  if (first && second) return atParting(display, content, [first, second], job);
  const traced = [first, second].map((frames, side) =>
    frames ? inStack(display, frames) : inStops(display, watcher, operands[side]),
  );
  const own = traced[0] ?? traced[1];
  if (!own || traced.every(Boolean)) return undefined;
  const trace = await wayToFirstWrong(display, own, operands[traced.indexOf(undefined)], job);
  return trace && { ...content, trace };
}
