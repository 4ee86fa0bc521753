import { t } from '@vscode/l10n';
import type { Reason } from '../../core/check/reasons';
import type { VerdictSubject } from '../../protocol';
import { button, element } from '../dom';
import { actionButton, questionOf } from './problem';
import type { SceneContext } from './scene';

// What can be done about a verdict, and which of those things comes next.

/** A case with more characters is better saved than read, copied or replayed. */
const LONGEST_READ = 500;

export const lacksReference = ([code]: Reason): boolean =>
  code === 'no-reference' || code === 'nothing-to-compare';

const present = (buttons: readonly (HTMLElement | false | undefined)[]): HTMLElement[] => [
  ...new Set(buttons.filter((each) => each instanceof HTMLElement)),
];

function causeButton({ line, place }: VerdictSubject, context: SceneContext): HTMLElement | undefined {
  if (line !== undefined)
    return button(t('Go to Line {0}', line), () => context.post({ type: 'revealLine' }), 'goTo');
  if (!place) return undefined;
  const label = {
    problem: t('Go to Line {0} of the Problem', place.line),
    reference: t('Go to Line {0} of the Reference', place.line),
    rules: t('Go to Line {0}', place.line),
  }[place.in];
  return actionButton(context, label, 'goToCause', 'goTo');
}

/** It takes along the cell of either answer that is in focus. */
function replayButton({ post, view }: SceneContext): HTMLElement {
  const replay = (): void => {
    const { pane, row = 0, column = 0 } = view.focus ?? {};
    const isInAnswer = pane === 'yours' || pane === 'right';
    post({ type: 'check', action: isInAnswer ? { replay: { row, column } } : 'replay' });
  };
  return button(t('Replay'), replay, 'history');
}

function caseButtons({ shown, canDebug, isProgram }: VerdictSubject, context: SceneContext): HTMLElement[] {
  if (shown.length === undefined) return [];
  const copy = isProgram ? t('Copy as Input') : t('Copy as Call');
  return present([
    canDebug && actionButton(context, t('Debug This Case'), 'debug', 'debug'),
    button(copy, () => context.post({ type: 'copyCall' }), 'copy'),
    shown.length > LONGEST_READ &&
      button(t('Save Input…'), () => context.post({ type: 'saveInput' }), 'download'),
  ]);
}

/**
 * `next` has the one primary button, with its question if it answers one, and then the frequent actions.
 * `rare` are those that change what is checked.
 */
export function actionsOf(
  verdict: VerdictSubject,
  context: SceneContext,
): { next: HTMLElement[]; rare: HTMLElement[] } {
  const { isRun, isStale, reasons, solver, against } = verdict;
  const { length } = verdict.shown;
  const isChecked = length !== undefined && !isRun;
  const question = questionOf(verdict, context);
  const again = actionButton(context, isRun ? t('Run Again') : t('Check Again'), 'again', 'again');
  const replay = isChecked && verdict.verdict !== 'passed' && replayButton(context);
  const cause = causeButton(verdict, context);
  const referenceLabel = against ? t('Change Reference…') : t('Add a Reference…');
  const reference = !isRun && !solver && actionButton(context, referenceLabel, 'changeReference');
  const problem = !isRun && actionButton(context, t('Change Problem…'), 'changeProblem');
  // The first that applies is the next step. Code that is slow on a large input has no line at fault to replay.
  const [primary] = present([
    isStale && again,
    question?.answer,
    reasons.some(lacksReference) && reference,
    reasons.some(([code]) => code === 'which-puzzle') && problem,
    (verdict.verdict !== 'timeout' || (length ?? 0) <= LONGEST_READ) && replay,
    cause,
    again,
  ]);
  primary.classList.add('primary');
  const frequent = present([primary, cause, again, replay, ...caseButtons(verdict, context)]).filter(
    (each) => each !== question?.answer,
  );
  const row = element('div', { class: 'cluster actions' }, ...frequent);
  const stale = element('p', { id: 'stale', role: 'status' }, t('The code has changed since this check.'));
  const rare = present([
    verdict.order === 'differs' && actionButton(context, t('Ignore Order'), 'ignoreOrder'),
    isChecked && !question && actionButton(context, t('Not Allowed…'), 'notAllowed'),
    reference,
    problem,
    verdict.hasAnswers && actionButton(context, t('Forget My Answers'), 'forgetAnswers'),
  ]);
  return {
    next: present(isStale ? [stale, row, question?.card] : [question?.card, row]),
    rare: rare.filter((each) => each !== primary),
  };
}
