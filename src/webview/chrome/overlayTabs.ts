import { t } from '@vscode/l10n';
import { nameText } from '../../core/wording';
import type { OverlayLayer, PageMessage } from '../../protocol';
import { element, iconButton, replaceControls, setText } from '../dom';

type Action = Extract<PageMessage, { type: 'overlay' }>['action'];

/** A chip for each overlay, and what is to be said of them. Chips are made again only when they differ. */
export class OverlayTabs {
  private readonly chips = element('div', { class: 'watches' });
  private readonly remarks = element('p', { id: 'overlays', role: 'status', tabindex: '0' });
  readonly element = element(
    'div',
    { role: 'group', 'aria-label': t('Overlays'), hidden: '' },
    this.chips,
    this.remarks,
  );
  private shown = '';

  constructor(private readonly post: (message: PageMessage) => void) {}

  /** The tracks of a run have their own chips. */
  show(all: readonly OverlayLayer[], remarks: readonly string[] = []): void {
    const layers = all.filter(({ on }) => on === undefined);
    this.element.hidden = layers.length === 0;
    setText(this.remarks, remarks.join('\n'));
    const state = JSON.stringify(layers.map(({ slot, name, style }) => [slot, name, style]));
    if (state !== this.shown)
      replaceControls(
        this.chips,
        layers.map((layer) => this.chipFor(layer)),
      );
    this.shown = state;
  }

  private chipFor({ slot, name: whole, style }: OverlayLayer): HTMLElement {
    const name = nameText(whole);
    const act = (action: Action) => (): void => this.post({ type: 'overlay', slot, action });
    const way = { path: t('as a path'), dots: t('as dots'), shading: t('as a mask') }[style.drawnAs];
    const restyle = element(
      'button',
      { title: t('How should {0} be drawn?', name) },
      element('span', { class: 'pick' }, name),
      element('span', { class: 'more' }, ` ${way} ▾`),
    );
    restyle.addEventListener('click', act('restyle'));
    const swap = iconButton(t('Swap x and y of {0}', name), act('swap'), 'swap');
    swap.setAttribute('aria-pressed', String(style.isSwapped));
    return element(
      'span',
      { class: 'chip' },
      restyle,
      swap,
      iconButton(t('Remove {0}', name), act('remove'), 'close'),
    );
  }
}
