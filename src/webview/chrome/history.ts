import { t } from '@vscode/l10n';
import { nameText } from '../../core/wording';
import type { FramePlace, Pictured, ShownHistory } from '../../protocol';
import { element, iconButton, setText } from '../dom';
import { nameOf } from '../scenes/palette';
import { codeText, lineText, variablesText } from '../scenes/steps';
import { describeAt } from '../scenes/values';

const ENTRIES_PER_JUMP = 10;

type Entry = ShownHistory['entries'][number];

function partsOf(entry: Entry, unit: FramePlace['unit']): HTMLElement[] {
  const { value, step, title } = entry;
  const shown = value.kind === 'absent' ? t('none') : nameOf(value, Infinity);
  const when = unit === 'statement' ? t('step {0}', step + 1) : t('frame {0}', step + 1);
  const variables = variablesText(entry);
  const code = codeText(entry);
  // The spaces are for a screen reader.
  return [
    element('b', { class: 'value', title: shown }, `${shown} `),
    element(
      'span',
      { class: 'where' },
      `${lineText(entry) ?? title ?? ''} `,
      ...(variables ? [element('span', { class: 'variables' }, `${variables} `)] : []),
    ),
    element('span', { class: 'when' }, `${when} `),
    ...(code ? [element('span', { class: 'code', title: code }, code)] : []),
  ];
}

/** The values of one cell, each with the line that wrote it. Choosing one goes to its step. */
export class HistoryList {
  private readonly heading = element('h2', { id: 'history-of' });
  private readonly note = element('p', { id: 'history-note', role: 'status' });
  private readonly list = element('ul', {
    id: 'history',
    role: 'listbox',
    tabindex: '0',
    'aria-labelledby': 'history-of',
    'aria-describedby': 'history-note',
  });
  readonly element = element(
    'section',
    { class: 'history', 'aria-label': t('History of a cell'), hidden: '' },
    element(
      'header',
      {},
      this.heading,
      iconButton(t('Close the history'), () => this.close(), 'close', 'Esc'),
    ),
    this.note,
    this.list,
  );
  private shown: ShownHistory | undefined;
  private listed = '';
  /** The step of the entry last chosen or in force. Quick keys count from it. */
  private step = -1;

  constructor(
    private readonly goTo: (step: number) => void,
    private readonly close: () => void,
  ) {
    this.list.addEventListener('keydown', (event) => {
      const step = event.altKey || event.ctrlKey || event.metaKey ? undefined : this.destinationOf(event.key);
      if (step === undefined) return;
      event.preventDefault();
      this.choose(step);
    });
    document.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.shown && !document.querySelector(':popover-open')) this.close();
    });
  }

  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  focus(): void {
    this.list.focus();
  }

  /** `isSettled` is false while another step is on its way. */
  show(frame: FramePlace | undefined, grids: readonly Pictured[], isSettled: boolean): void {
    const isOpening = !this.shown;
    const history = (this.shown = frame?.history);
    this.element.hidden = !history;
    if (!history) return;
    const { count, start, current, entries } = history;
    const { name, grid } = grids[history.grid];
    const values = count === 1 ? t('1 value') : t('{0} values', count);
    setText(this.heading, `${nameText(name)} · ${describeAt(grid, history, values)}`);
    setText(this.note, history.note ?? '');
    const listed = JSON.stringify([count, start, entries]);
    if (listed !== this.listed) this.list.replaceChildren(...this.optionsOf(history, frame.unit));
    this.listed = listed;
    if (isSettled) this.step = current < 0 ? -1 : entries[current - start].step;
    this.select(`entry-${current}`);
    if (isOpening) this.element.scrollIntoView({ block: 'nearest' });
  }

  private optionsOf(
    { count, start, entries, beyond }: ShownHistory,
    unit: FramePlace['unit'],
  ): HTMLElement[] {
    const option = (id: string, step: number, ...parts: (Node | string)[]): HTMLElement => {
      const made = element('li', { id, role: 'option' }, ...parts);
      made.addEventListener('click', () => this.choose(step));
      return made;
    };
    const { earlier, later } = beyond;
    return [
      ...(earlier === undefined ? [] : [option('earlier', earlier, t('{0} earlier', start))]),
      ...entries.map((entry, at) => option(`entry-${start + at}`, entry.step, ...partsOf(entry, unit))),
      ...(later === undefined
        ? []
        : [option('later', later, t('{0} later', count - start - entries.length))]),
    ];
  }

  /** Only the list scrolls, and only when another entry comes into force. */
  private select(id: string): void {
    const { list } = this;
    const chosen = list.querySelector<HTMLElement>(`#${id}`);
    if (chosen?.ariaSelected === 'true') return;
    for (const option of list.children) option.setAttribute('aria-selected', String(option === chosen));
    if (!chosen) {
      list.removeAttribute('aria-activedescendant');
      return;
    }
    list.setAttribute('aria-activedescendant', id);
    const least = chosen.offsetTop + chosen.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(chosen.offsetTop, Math.max(least, list.scrollTop));
  }

  private choose(step: number): void {
    this.step = step;
    this.goTo(step);
  }

  private destinationOf(key: string): number | undefined {
    if (!this.shown) return undefined;
    const { entries, beyond } = this.shown;
    const steps = [beyond.earlier, ...entries.map(({ step }) => step), beyond.later].filter(
      (step) => step !== undefined,
    );
    const earlier = steps.filter((step) => step < this.step).reverse();
    const later = steps.filter((step) => step > this.step);
    const own = this.step < 0 ? beyond.first : this.step;
    const farthest = (among: number[], most: number): number | undefined =>
      among.slice(0, most).at(-1) ?? own;
    return new Map([
      ['ArrowUp', farthest(earlier, 1)],
      ['ArrowDown', farthest(later, 1)],
      ['PageUp', farthest(earlier, ENTRIES_PER_JUMP)],
      ['PageDown', farthest(later, ENTRIES_PER_JUMP)],
      ['Home', beyond.first],
      ['End', beyond.last],
      ['Enter', own],
      [' ', own],
    ]).get(key);
  }
}
