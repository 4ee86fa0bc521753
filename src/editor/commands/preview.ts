import { t } from '@vscode/l10n';
import { sizeText } from '../../core/grid';
import { roleOf } from '../../core/pairing/roles';
import { ALL_ROLES, SOLVERS } from '../../core/solvers/registry';
import {
  allowingRagged,
  findOne,
  foundNothing,
  type TextTarget,
  pointsAtTwo,
  survey,
  type Survey,
  type Target,
  type Undecided,
} from '../document/find';
import type { Job } from '../document/job';
import type { Frames } from '../sources/frames';
import { stackPointedAt } from '../sources/stack';
import { Trace } from '../sources/trace';
import type { Ask } from '../tracker/ask';
import { openingAsk } from '../tracker/opening';
import { offerAlternative } from '../ui/alternatives';
import { withJob } from '../ui/progress';
import { askWhichOnLine } from '../ui/questions';
import { complainOrOfferClipboard } from './clipboard';
import { isDebugged, isOtherWord, nameMeant, watchInstead, watchName } from './operands';
import type { Services } from './services';
import { complainOfWatch } from './watch';

interface Opening extends Ask {
  readonly frames?: Frames;
}

/** Whether two frames are rather a solver's pair, by their names or by their different sizes. */
function isPair(frames: Frames): boolean {
  if (frames.count !== 2) return false;
  const operands = [0, 1].map((index) => frames.operandAt(index));
  const isNamed = ALL_ROLES.some((roles) =>
    operands.every(
      ({ name = '' }, index) =>
        (roleOf(name, roles) ?? roleOf(frames.stepAt(index).title, roles)) !== undefined,
    ),
  );
  return isNamed || sizeText(operands[0].grid) !== sizeText(operands[1].grid);
}

function mayMeanStack({ ranges }: TextTarget, { one }: Survey): boolean {
  if (ranges.length > 1) return false;
  // Bare rows may be several frames with only blank lines between them.
  if (one.ok) return one.operands[0].site?.matrix.form === 'selection';
  // A broken frame at the cursor is reported, rather than passed over for its neighbours.
  const { code } = one.problem;
  return ranges[0].isEmpty ? foundNothing(one) || code === 'ambiguous' : code !== 'too-large';
}

/** The stack that a target means as a whole, where it is not in one matrix. */
async function stackToShow(target: Target, surveyed: Survey, job: Job): Promise<Opening | undefined> {
  if (!target.document || !mayMeanStack(target, surveyed)) return undefined;
  const stack = await stackPointedAt(target, job);
  if (!stack || (pointsAtTwo(target, surveyed) && isPair(stack.frames))) return undefined;
  return { operands: [stack.frames.operandAt(stack.index)], frames: stack.frames };
}

async function whatToShow({ tracker }: Services, target: Target, job: Job): Promise<Opening | Undecided> {
  const surveyed = await survey(allowingRagged(target), job, ALL_ROLES);
  const stack = await stackToShow(target, surveyed, job);
  if (stack) return stack;
  const { one } = surveyed;
  if (one.ok) offerAlternative(one);
  const ask = one.ok ? await openingAsk(one.operands[0], surveyed, tracker) : one;
  const hasPair = 'operands' in ask && ask.operands.length === 2;
  if (hasPair || !pointsAtTwo(target, surveyed)) return ask;
  const pairs = SOLVERS.flatMap((solver) => {
    const pair = solver.roles && surveyed.pairFor(solver.roles);
    return pair?.ok ? { operands: pair.operands, solver } : [];
  });
  return pairs.at(0) ?? ask;
}

/** Opens text from outside a document as a stack. False where it holds none. */
export async function previewTrace(services: Services, text: string, name: string): Promise<boolean> {
  const trace = await withJob((job) => Trace.read(text, name, job));
  if (!trace || isPair(trace)) return false;
  await preview(services, { operands: [trace.operandAt(0)] });
  return true;
}

export async function preview(services: Services, target: Target): Promise<void> {
  const ask = await withJob((job) => whatToShow(services, target, job));
  const picked = 'problem' in ask ? await askWhichOnLine(ask) : undefined;
  if (picked) await preview(services, picked);
  else if ('problem' in ask)
    complainOrOfferClipboard(
      services,
      ask,
      (clipboard) => preview(services, clipboard),
      (text) => previewTrace(services, text, t('Clipboard')),
    );
  else (await services.openPanel()).show(ask, ask.frames);
}

/** A name that has a value in the debugger is watched, in place of the text that it began with. */
export async function previewOrWatch(services: Services, target: Target): Promise<void> {
  const name = await nameMeant(services, target);
  const mishap = name === undefined ? undefined : await watchName(services, name);
  if (name !== undefined && !mishap) return;
  if (!target.document || !isDebugged(services)) return preview(services, target);
  const found = await withJob((job) => findOne(allowingRagged(target), job));
  if (found.ok && (await watchInstead(services, target, found.operands[0]))) return;
  if (!mishap || isOtherWord(mishap) || !foundNothing(found)) return preview(services, target);
  complainOfWatch(services, name ?? '', mishap);
}
