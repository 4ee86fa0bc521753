import type { Steps } from '../core/steps';
import { drawable } from '../core/timeline/numbers';
import { unpackGridLazily, type PackedGrid } from '../packing';
import type { CaseGrid, HostMessage, Pictured, Subject } from '../protocol';
import type { Borrowed } from './borrowed';
import { sceneOf } from './scenes';
import { withChanges, withWrongCells } from './scenes/changes';
import { withOrder } from './scenes/order';
import { withOverlays } from './scenes/overlays';
import { withRun, type GridRoom } from './scenes/run';
import type { Scene, SceneContext } from './scenes/scene';
import { withWatches } from './scenes/watched';

export type ShowMessage = Extract<HostMessage, { type: 'show' }>;

export interface Drawn {
  readonly message: ShowMessage;
  readonly subject: Subject;
  readonly scene: Scene;
  readonly context: SceneContext;
}

/** A step of a run, with what it leaves out taken from the message before it. */
export function completed(step: ShowMessage, { source, run, frame }: ShowMessage): ShowMessage {
  return {
    ...step,
    source,
    run: step.run && { ...step.run, head: run?.head },
    frame: step.frame && { ...step.frame, wrong: frame?.wrong },
  };
}

function* unpackSubject(subject: Subject<PackedGrid>, borrowed: Borrowed): Steps<Subject> {
  if (subject.kind === 'verdict') {
    const grids: CaseGrid[] = [];
    for (const each of subject.shown.grids) grids.push({ ...each, grid: yield* unpackGridLazily(each.grid) });
    return { ...subject, shown: { ...subject.shown, grids } };
  }
  const grids: Pictured[] = [];
  for (const { numbers: sent, lent, ...pictured } of subject.grids) {
    const grid = yield* unpackGridLazily(pictured.grid);
    const writes = lent && borrowed.at(lent.key);
    const numbers = writes ? yield* writes.numbersAfter(lent.count, grid) : sent;
    grids.push({ ...pictured, grid: numbers ? drawable({ numbers, others: grid }) : grid });
  }
  return { ...subject, grids };
}

/** Whether First Difference is the next step. Once the code has changed, running it again is. */
export const leadsToDifference = ({ frame, run }: ShowMessage): boolean =>
  frame?.wrong !== undefined && !run?.head?.verdict.isStale;

/** The subject's scene, with all that lies on it. */
export function* draw(
  message: ShowMessage,
  context: SceneContext,
  extents: Map<string, GridRoom>,
  borrowed: Borrowed,
): Steps<Drawn> {
  const subject = yield* unpackSubject(message.subject, borrowed);
  const { frame, watch, run } = message;
  const { theme } = context;
  let scene = yield* sceneOf(subject, context);
  if (subject.kind === 'matrix') {
    const { grids, solver } = subject;
    const main = Math.max(0, watch?.grids.findIndex(({ expression }) => expression === watch.picked) ?? 0);
    const isOrdered = frame?.order !== undefined && solver === null;
    // A shade would spoil the colours of the order.
    const overlays = message.overlays.filter(({ style }) => !isOrdered || style.drawnAs !== 'shading');
    if (isOrdered) scene = yield* withOrder(scene, grids, frame, theme);
    if (overlays.length > 0) scene = yield* withOverlays(scene, subject, main, overlays, theme);
    if (frame) scene = yield* withChanges(scene, grids, frame, theme);
    if (frame?.wrong) scene = yield* withWrongCells(scene, grids, frame.wrong, theme);
    if (watch) scene = withWatches(scene, subject, watch);
    if (run) scene = withRun(scene, subject, run, context, extents);
    if (leadsToDifference(message))
      for (const each of scene.controls ?? []) each.querySelector('.primary')?.classList.remove('primary');
  }
  return { message, subject, scene, context };
}
