import { t } from '@vscode/l10n';
import { wordsOf } from '../../core/check/reasons';
import type { LineMark } from '../../core/problem/problem';
import type { VerdictSubject } from '../../protocol';
import type { Verdict, VerdictAction } from '../../verdict';
import { button, element } from '../dom';
import type { IconName } from '../icons';
import type { SceneContext } from './scene';

// The Problem beside a verdict, and the questions about its lines.

/** An input that is said to be allowed becomes a line of the Problem, which has no room for a longer one. */
const LONGEST_ALLOWED = 100_000;

export function actionButton(
  { post }: SceneContext,
  label: string,
  action: VerdictAction,
  picture?: IconName,
): HTMLElement {
  return button(label, () => post({ type: 'check', action }), picture);
}

const cluster = (...children: (Node | string)[]): HTMLElement =>
  element('div', { class: 'cluster' }, ...children);

function markLabel(mark: LineMark): string {
  return {
    stated: t('stated'),
    assumed: t('assumed'),
    unread: t('unread'),
    confirmed: t('confirmed'),
    ignored: t('ignored'),
  }[mark];
}

/** `origin` says where it is from. */
export function problemCard(
  { lines, examples }: NonNullable<Verdict['problem']>,
  origin: string | undefined,
  context: SceneContext,
): HTMLElement {
  const row = (kind: string, label: string, text: string): HTMLElement[] => [
    element('dt', { class: kind }, label),
    element('dd', { class: kind }, text),
  ];
  const title = origin === undefined ? t('The Problem') : t('The Problem, from {0}', origin);
  const list = element(
    'dl',
    { id: 'problem', tabindex: '0' },
    ...lines.flatMap(({ mark, text }) => row(mark, markLabel(mark), text)),
    ...examples.flatMap(({ input, output }) =>
      row('example', t('example'), output === undefined ? input : `${input} → ${output}`),
    ),
  );
  const edit = actionButton(context, t('Edit Problem'), 'editProblem', 'edit');
  return element('div', { class: 'card problem' }, cluster(element('h2', {}, title), edit), list);
}

/** `answer` is the button of the answer that settles it at once. */
interface Question {
  readonly card: HTMLElement;
  readonly answer?: HTMLElement;
}

function asked(words: string, ...rows: HTMLElement[]): Question {
  const card = element(
    'div',
    { id: 'question', class: 'card', role: 'group', 'aria-label': words },
    element('strong', {}, words),
    ...rows,
  );
  return { card, answer: card.querySelector('button') ?? undefined };
}

/** What a doubt asks, or what would settle an `unsure`. */
export function questionOf(
  { doubt, openLines, reasons, shown, solver }: VerdictSubject,
  context: SceneContext,
): Question | undefined {
  if (doubt) {
    // A puzzle's question names its assumption itself.
    const isNamed = solver !== undefined || doubt.line === '';
    return asked(
      wordsOf(doubt.question),
      ...(isNamed ? [] : [element('p', {}, t('It breaks an assumption, “{0}”.', doubt.line))]),
      cluster(actionButton(context, t('Yes'), 'allow'), actionButton(context, t('No'), 'forbid')),
    );
  }
  if (!openLines) return undefined;
  const lines = element(
    'div',
    { class: 'lines' },
    ...openLines.map((line, ignore) =>
      cluster(element('q', {}, line), actionButton(context, t('Ignore This Line'), { ignore })),
    ),
  );
  if (!reasons.some(([code]) => code === 'may-break')) return asked(t('Is only one answer right?'), lines);
  const refuse = actionButton(context, t('Not Allowed…'), 'notAllowed');
  const allow = actionButton(context, t('It Is Allowed'), 'allow');
  const answers = (shown.length ?? 0) > LONGEST_ALLOWED ? [refuse] : [allow, refuse];
  const words = t('Does this input keep what the statement says here? It was not understood.');
  return { ...asked(words, lines, cluster(...answers)), answer: answers[0] };
}
