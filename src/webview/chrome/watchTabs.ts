import { t } from '@vscode/l10n';
import { nameText } from '../../core/wording';
import type { WatchBar, WatchRequest } from '../../protocol';
import { element, iconButton, replaceControls } from '../dom';

/** A chip for each watched expression. They are made again only when they differ, so that a step breaks no click. */
export class WatchTabs {
  readonly element = element('div', {
    class: 'watches',
    role: 'group',
    'aria-label': t('Watched grids'),
    hidden: '',
  });
  private shown = '';

  constructor(private readonly ask: (request: WatchRequest) => void) {}

  show(bar: WatchBar | undefined): void {
    this.element.hidden = !bar;
    const state = JSON.stringify([bar?.tabs, bar?.picked]);
    if (!bar || state === this.shown) return;
    this.shown = state;
    const chips = bar.tabs.map((tab) =>
      this.chipFor(tab, bar.tabs.length > 1 && tab.expression === bar.picked),
    );
    replaceControls(this.element, [
      ...chips,
      iconButton(t('Watch another grid'), () => this.ask({ action: 'add' }), 'add'),
    ]);
  }

  private chipFor(
    { expression, layer, isFolded, canGrow }: WatchBar['tabs'][number],
    isPicked: boolean,
  ): HTMLElement {
    const name = nameText(expression);
    const part = (text: string, title: string, action: 'pick' | 'layer' | 'more'): HTMLElement => {
      const button = element('button', { class: action, title }, text);
      button.addEventListener('click', () => this.ask({ action, expression }));
      return button;
    };
    const choice = isFolded ? t('Change the width of {0}', name) : t('Choose a layer of {0}', name);
    const own = part(name, t('Use {0} for solvers and commands', name), 'pick');
    own.setAttribute('aria-pressed', String(isPicked));
    return element(
      'span',
      { class: 'chip' },
      own,
      ...(layer ? [part(`${layer} ▾`, choice, 'layer')] : []),
      ...(canGrow ? [part(t('Show More'), t('Show more of {0}', name), 'more')] : []),
      iconButton(t('Stop watching {0}', name), () => this.ask({ action: 'remove', expression }), 'close'),
    );
  }
}
