import { t } from '@vscode/l10n';
import { wordsOf, type Reason } from '../../core/check/reasons';
import { excerpt } from '../../core/wording';
import type { VerdictSubject } from '../../protocol';
import { button, element } from '../dom';
import { growthCards } from './growth';
import { actionButton, problemCard, questionOf } from './problem';
import type { Scene, SceneContext } from './scene';

/** A case with more characters is better saved than read or copied. */
const LONGEST_READ = 500;

const lacksReference = ([code]: Reason): boolean => code === 'no-reference' || code === 'nothing-to-compare';

/** Text from the solution, which can be long, so it scrolls and can be reached by keyboard. */
export function card(id: string, title: string, text: string): HTMLElement {
  const size = id !== 'output' && text.length <= 12 && !/[[\n]/.test(text) ? 'short' : 'long';
  const body = element('pre', { id, class: size, tabindex: '0', role: 'group', 'aria-label': title }, text);
  return element('div', { class: `card ${id}` }, element('h2', {}, title), body);
}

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

function actions(verdict: VerdictSubject, context: SceneContext): HTMLElement {
  const { isProgram, isRun, canDebug, order, solver, against } = verdict;
  const { length } = verdict.shown;
  const hasCase = length !== undefined;
  const again = actionButton(context, isRun ? t('Run Again') : t('Check Again'), 'again', 'again');
  const isCounterexample = hasCase && !isRun && !verdict.doubt && !verdict.openLines;
  const referenceLabel = against ? t('Change Reference…') : t('Add a Reference…');
  const reference = actionButton(context, referenceLabel, 'changeReference');
  const first = verdict.reasons.some(lacksReference) ? reference : again;
  first.classList.add('primary');
  const buttons = [
    first,
    again,
    hasCase && !isRun && verdict.verdict !== 'passed' && replayButton(context),
    hasCase && canDebug && actionButton(context, t('Debug This Case'), 'debug', 'debug'),
    hasCase &&
      button(
        isProgram ? t('Copy as Input') : t('Copy as Call'),
        () => context.post({ type: 'copyCall' }),
        'copy',
      ),
    hasCase &&
      length > LONGEST_READ &&
      button(t('Save Input…'), () => context.post({ type: 'saveInput' }), 'download'),
    causeButton(verdict, context),
    order === 'differs' && actionButton(context, t('Ignore Order'), 'ignoreOrder'),
    isCounterexample && actionButton(context, t('Not Allowed…'), 'notAllowed'),
    !isRun && !solver && reference,
    !isRun && actionButton(context, t('Change Problem…'), 'changeProblem'),
    verdict.hasAnswers && actionButton(context, t('Forget My Answers'), 'forgetAnswers'),
  ];
  return element(
    'div',
    { class: 'cluster' },
    ...new Set(buttons.filter((each) => each instanceof HTMLElement)),
  );
}

function headlineOf({ verdict, stage, notes, onlyDiffers, callee = '' }: VerdictSubject): string {
  if (stage) return stage === 'compile' ? t('It does not compile') : t('The file did not load');
  return {
    passed: notes ? t('Passed, with a note') : t('Passed'),
    wrong: onlyDiffers ? t('Differs from the reference') : t('Wrong answer'),
    crashed: t('Your solution crashed'),
    timeout: t('Too slow'),
    unsure: t('Unsure'),
    'not-run': t('Not run'),
    cancelled: t('Not run'),
    ran: callee === '' ? t('Ran the program') : t('Ran {0}', excerpt(callee, 60)),
  }[verdict];
}

const TONES: Partial<Record<VerdictSubject['verdict'], Scene['verdict']>> = {
  passed: 'pass',
  unsure: 'warning',
};

/** A check's verdict in words, with what can be done next. A case, where it has one, is drawn into this. */
export function verdictScene(verdict: VerdictSubject, context: SceneContext): Scene {
  const { reasons, notes = [], output, stage, isStale } = verdict;
  const title = verdict.place?.in === 'reference' ? t('From the reference') : t('Your code printed');
  const question = questionOf(verdict, context);
  // The question quotes that line itself.
  const told = reasons.filter((reason) => reason[0] !== 'may-break' && !lacksReference(reason));
  const stale = element('p', { id: 'stale', role: 'status' }, t('The code has changed since this check.'));
  return {
    summary: headlineOf(verdict),
    verdict: verdict.verdict === 'ran' ? undefined : (TONES[verdict.verdict] ?? 'fail'),
    remarks: () => [reasons.filter(lacksReference), ...notes, told].map(wordsOf).filter(Boolean),
    controls: [
      ...(isStale ? [stale] : []),
      ...(question ? [question] : []),
      actions(verdict, context),
      ...growthCards(verdict),
    ],
    exhibits: [],
    legend: [],
    appendix: [
      ...(output ? [card('output', stage === 'compile' ? t('The compiler said') : title, output)] : []),
      ...(verdict.problem ? [problemCard(verdict.problem, verdict.origin, context)] : []),
    ],
  };
}

/** Where the problem may forbid the case, it may have no right answer, so neither is coloured as one. */
export function answerCards(verdict: VerdictSubject, expected: string, whose: string): HTMLElement {
  const isOpen = verdict.verdict === 'passed' || verdict.verdict === 'unsure';
  const yours = card('yours', t('Your answer'), verdict.shown.actual ?? t('No answer'));
  return element(
    'div',
    { class: isOpen ? 'answers neutral' : 'answers' },
    yours,
    card('right', isOpen || verdict.onlyDiffers ? whose : t('Right answer'), expected),
  );
}
