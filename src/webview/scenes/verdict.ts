import { t } from '@vscode/l10n';
import { wordsOf } from '../../core/check/reasons';
import type { VerdictSubject } from '../../protocol';
import { element } from '../dom';
import { actionsOf, lacksReference } from './actions';
import { growthOf } from './growth';
import { headlineOf } from './headline';
import { problemCard } from './problem';
import type { Scene, SceneContext } from './scene';

/** Text from the solution, which can be long, so it scrolls and can be reached by keyboard. */
export function card(id: string, title: string, text: string): HTMLElement {
  const size = id !== 'output' && text.length <= 12 && !/[[\n]/.test(text) ? 'short' : 'long';
  const body = element('pre', { id, class: size, tabindex: '0', role: 'group', 'aria-label': title }, text);
  return element('div', { class: `card ${id}` }, element('h2', {}, title), body);
}

const TONES: Partial<Record<VerdictSubject['verdict'], Scene['verdict']>> = {
  passed: 'pass',
  unsure: 'warning',
};

/** The picture of a case, with the cards that stand under it. */
export type CasePicture = Omit<Scene, 'summary'>;

/** A verdict: a line that says what happened, the picture of its case, the next step, and then the details. */
export function verdictScene(
  verdict: VerdictSubject,
  context: SceneContext,
  picture: CasePicture = { exhibits: [], legend: [] },
): Scene {
  const { reasons, notes = [], output, stage } = verdict;
  const { summary, gist, quoted = [] } = headlineOf(verdict);
  const { next, rare } = actionsOf(verdict, context);
  const growth = growthOf(verdict);
  const title = verdict.place?.in === 'reference' ? t('From the reference') : t('Your code printed');
  // The question quotes the line that may be broken.
  const told = reasons.filter((reason) => reason[0] !== 'may-break' && !quoted.includes(reason));
  const paragraphs = [told.filter(lacksReference), ...notes, told.filter((each) => !lacksReference(each))];
  return {
    ...picture,
    summary,
    gist,
    verdict: verdict.verdict === 'ran' ? undefined : (TONES[verdict.verdict] ?? 'fail'),
    plot: growth?.plot,
    cards: [...(growth ? [growth.card] : []), ...(picture.cards ?? [])],
    next,
    remarks: () => [...paragraphs.map(wordsOf), ...(picture.remarks?.() ?? [])].filter(Boolean),
    appendix: [
      ...(rare.length > 0 ? [element('div', { class: 'cluster rare' }, ...rare)] : []),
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
