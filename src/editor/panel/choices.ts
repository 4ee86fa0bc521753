import type { Cell } from '../../core/grid';
import { PARAMETERS, solverById } from '../../core/solvers/registry';
import { WatchSource } from '../debug/source';
import type { Watcher } from '../debug/watcher';
import { findPair, targetOf } from '../document/find';
import { areSameMatrices } from '../document/operand';
import type { Tracker } from '../tracker';
import { atCursor, replyTo, type Ask } from '../tracker/ask';
import { withJob } from '../ui/progress';
import { askFor, settlePair } from '../ui/questions';
import { matrixContent } from './content';
import type { Display } from './display';

// What a person can change about the matrices that the panel shows.

/** A choice made in the panel goes for the inline result too, so that the two never disagree. */
async function reviseBoth(display: Display, tracker: Tracker, ask: Ask): Promise<void> {
  const { site } = ask.operands[0];
  const hasResult = site && ask.solver && tracker.resultAt(site.document, site.range)?.solver === ask.solver;
  if (hasResult) tracker.add(await withJob((job) => replyTo(ask, job)), true);
  display.show(matrixContent(ask));
}

export async function swap(display: Display, tracker: Tracker): Promise<void> {
  const content = await display.currentContent();
  if (content?.operands.length !== 2) return;
  const swapped = { ...content, operands: content.operands.toReversed() };
  if (content.kind === 'comparison') display.show(swapped);
  else if (content.kind === 'matrix') await reviseBoth(display, tracker, swapped);
}

export async function chooseParameter(
  display: Display,
  tracker: Tracker,
  name: string,
  cursor?: Cell,
): Promise<void> {
  const content = await display.currentContent();
  const parameter = [...(content?.solver?.parameters ?? []), ...PARAMETERS].find(
    (each) => each.name === name,
  );
  if (content?.kind !== 'matrix' || !parameter) return;
  const choices = await askFor(parameter, content.operands, content.choices ?? {}, { cursor });
  await reviseBoth(display, tracker, { ...content, choices });
}

/** `id` is a solver's, or null for the plain grid. `cursor` is the cell in focus. */
export async function switchTo(
  display: Display,
  tracker: Tracker,
  id: string | null,
  cursor?: Cell,
): Promise<void> {
  const content = await display.currentContent();
  if (content?.kind !== 'matrix') return;
  const solver = solverById(id);
  const among = display.source?.candidates;
  const own = (among ? among.at(0) : content.operands.at(display.picked)) ?? content.operands[0];
  const alone = { kind: 'matrix', operands: [own], solver, choices: content.choices } as const;
  const roles = solver?.roles;
  const last = roles && own.site && (await tracker.resultAt(own.site.document, own.site.range)?.fresh());
  if (!roles) display.show(matrixContent(atCursor(alone, cursor)));
  else if (last?.ok && last.solver === solver) display.show(matrixContent(last));
  else {
    const pair = await settlePair(
      await withJob((job) => findPair(targetOf(among ?? content.operands), roles, job)),
      roles,
    );
    // The page says by itself that a second grid is missing.
    if (pair.ok) display.show({ ...alone, operands: pair.operands });
    else display.show({ ...alone, note: pair.problem.code === 'need-two' ? undefined : pair.message });
  }
  // The next tab for one grid goes back to this one, and not to its partner.
  display.picked = Math.max(
    0,
    display.content?.operands.findIndex((each) => areSameMatrices([each], [own])) ?? 0,
  );
}

/** Pinned, since every step moves the cursor. All the grids are shown, so that a new one is seen. */
export function showWatches(display: Display, watcher: Watcher): void {
  const { source } = display;
  if (watcher.watches.length === 0) return;
  display.recordVisit();
  display.pinned = true;
  const watched = source instanceof WatchSource ? source : new WatchSource(watcher);
  watched.narrowTo(undefined);
  display.adopt(matrixContent({ operands: [] }), watched);
}
