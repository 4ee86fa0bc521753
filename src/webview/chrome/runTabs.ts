import { t } from '@vscode/l10n';
import { nameText } from '../../core/wording';
import type { PageMessage, RunBar, RunHead } from '../../protocol';
import { element, replaceControls, setText } from '../dom';

/** A chip for each track of a run, and what it has printed. Chips are made again only when they differ. */
export class RunTabs {
  readonly element = element('div', {
    class: 'watches tracks',
    role: 'group',
    'aria-label': t('Grids of the run'),
    hidden: '',
  });
  private readonly output = element('pre', {
    id: 'printed',
    tabindex: '0',
    role: 'group',
    'aria-label': t('Printed so far'),
  });
  readonly printed = element(
    'div',
    { class: 'card printed', hidden: '' },
    element('h2', {}, t('Printed so far')),
    this.output,
  );
  private shown = '';

  constructor(private readonly post: (message: PageMessage) => void) {}

  show(bar: RunBar | undefined): void {
    const { head, printed } = bar ?? {};
    const tabs = head?.tabs ?? [];
    this.element.hidden = tabs.length < 2 && tabs.at(0)?.width === undefined;
    this.printed.hidden = printed === undefined;
    if (this.output.textContent !== (printed ?? '')) {
      setText(this.output, printed ?? '');
      this.output.scrollTop = this.output.scrollHeight;
    }
    const state = JSON.stringify(tabs);
    if (state !== this.shown)
      replaceControls(
        this.element,
        tabs.map((tab, track) => this.chipFor(tab, track)),
      );
    this.shown = state;
  }

  private chipFor({ name: whole, isShown, width }: RunHead['tabs'][number], track: number): HTMLElement {
    const name = nameText(whole);
    const part = (kind: string, text: string, title: string, action: 'toggle' | 'fold'): HTMLElement => {
      const button = element('button', { class: kind, title }, text);
      button.addEventListener('click', () => this.post({ type: 'track', track, action }));
      return button;
    };
    const own = part('pick', name, isShown ? t('Hide {0}', name) : t('Show {0}', name), 'toggle');
    own.setAttribute('aria-pressed', String(isShown));
    const fold =
      width === undefined ? [] : [part('layer', `${width} ▾`, t('Change the width of {0}', name), 'fold')];
    return element('span', { class: 'chip' }, own, ...fold);
  }
}
