import { t } from '@vscode/l10n';
import type { FramePlace } from '../../protocol';
import type { Theme } from '../canvas/theme';
import { element, replaceControls, setText } from '../dom';
import { icon } from '../icons';
import { HeldHeight } from './heldHeight';
import { legendItem } from './legend';
import type { Scene } from '../scenes/scene';

const live = (id: string): HTMLElement => element('p', { id, role: 'status' });

/** The page's text and the places of its parts. Live regions are made once, or they would not be announced. */
export class Layout {
  private readonly verdict = element('span');
  private readonly summary = element('span', { id: 'summary' });
  private readonly gist = element('span', { id: 'gist' });
  private readonly remarks = live('remarks');
  private readonly progress = live('progress');
  private readonly line = live('line');
  private readonly broken = live('broken');
  private readonly cell = live('cell');
  private readonly reason = live('empty');
  private readonly controls = element('div', { class: 'controls' });
  private readonly headline = element(
    'h1',
    {},
    this.verdict,
    element('span', { id: 'headline', role: 'status' }, this.summary, this.gist),
  );
  private readonly headlineHeight = new HeldHeight(this.headline);
  private readonly heading = element('div', { class: 'heading' }, this.headline, this.remarks, this.controls);
  private readonly cards = element('div', { class: 'cards' });
  private readonly next = element('div', { class: 'next' });
  private readonly details = element('div', { class: 'details' });
  private readonly appendix = element('div', { class: 'appendix' });
  private readonly legend = element('ul', { id: 'legend', 'aria-label': t('Legend') });
  private readonly keys = element('p', { id: 'keys', hidden: '' });
  private readonly picture: HTMLElement;
  private readonly empty = element('main', { class: 'empty', hidden: '' }, icon('table'), this.reason);

  constructor(
    private readonly bars: readonly HTMLElement[],
    stage: HTMLElement,
    history: HTMLElement,
    printed: HTMLElement,
  ) {
    const scene = element('div', { class: 'scene' }, stage, this.broken);
    const screen = element(
      'div',
      { class: 'screen' },
      ...bars,
      this.heading,
      element(
        'div',
        { class: 'middle' },
        element('div', { class: 'main' }, scene, this.progress, this.line),
        history,
      ),
      printed,
      element('div', { class: 'footer' }, this.legend, this.cell, this.keys),
      this.cards,
      this.next,
    );
    this.picture = element('main', { class: 'picture', hidden: '' }, screen, this.details, this.appendix);
    document.body.append(this.picture, this.empty);
    addEventListener('resize', () => this.holdLegend(false));
  }

  showEmpty(reason: string, controls: HTMLElement): void {
    if (!controls.isConnected) this.empty.append(controls);
    this.picture.hidden = true;
    this.empty.hidden = false;
    setText(this.reason, reason);
    setText(this.summary, '');
    setText(this.gist, '');
  }

  showBusy(busy: boolean): void {
    this.picture.setAttribute('aria-busy', String(busy));
  }

  /** It keeps its height from step to step of a run, and scrolls if it must, or the picture would move. */
  holdLegend(isHeld: boolean): void {
    const { legend } = this;
    if (isHeld === legend.hasAttribute('tabindex')) return;
    legend.style.height = isHeld ? `${legend.getBoundingClientRect().height}px` : '';
    if (isHeld) legend.tabIndex = 0;
    else legend.removeAttribute('tabindex');
  }

  showScene(scene: Scene, theme: Theme, frame: FramePlace | undefined): void {
    // A watch's headline says what has changed at each stop.
    if (scene.lineRemarks && this.picture.classList.contains('watching')) this.headlineHeight.hold();
    else this.headlineHeight.release();
    const isRun = frame?.unit === 'statement';
    this.picture.classList.toggle('running', isRun);
    // How a run ended comes first, so that its slider stands next to its grids.
    const above = this.bars.at(isRun ? 0 : -1);
    if (above?.nextSibling !== this.heading) above?.after(this.heading);
    this.picture.classList.toggle('judged', scene.next !== undefined);
    const home = scene.next ? this.details : this.heading;
    if (this.remarks.parentElement !== home) home.append(this.remarks, this.controls);
    this.cell.dataset.hint = frame
      ? t('Click a cell for its history, or Tab to the picture and press Enter on one.')
      : t('Point at a cell, or Tab to the picture and use the arrow keys.');
    this.picture.hidden = false;
    this.empty.hidden = true;
    this.verdict.className = `verdict ${scene.verdict ?? ''}`;
    this.verdict.replaceChildren(...(scene.verdict ? [icon(scene.verdict)] : []));
    setText(this.summary, scene.summary);
    setText(this.gist, scene.gist ?? '');
    this.picture.classList.toggle('watching', scene.lineRemarks !== undefined);
    setText(this.line, scene.lineRemarks?.join(' ') ?? '');
    replaceControls(this.controls, scene.controls ?? []);
    this.cards.replaceChildren(...(scene.cards ?? []));
    replaceControls(this.next, scene.next ?? []);
    replaceControls(this.appendix, scene.appendix ?? []);
    this.legend.replaceChildren(...scene.legend.map((entry) => legendItem(entry, theme)));
    const keys = t(
      'Arrow keys move between cells. Enter reveals a cell, Space toggles it. Plus and minus zoom.',
    );
    const frameKeys =
      frame &&
      t('Enter opens a cell’s history. Comma and full stop step, P plays, and O shows the order of writes.');
    setText(this.keys, [keys, scene.keys, frameKeys].filter(Boolean).join(' '));
  }

  showBroken(reason: string | undefined): void {
    this.picture.classList.toggle('broken', reason !== undefined);
    setText(this.broken, reason ?? '');
  }

  /** The text that changes while a scene is shown. */
  update(scene: Scene, cell: string | undefined): void {
    setText(this.remarks, (scene.remarks?.() ?? []).join('\n'));
    this.remarks.classList.toggle('awaiting', scene.awaitsRemark?.() ?? false);
    scene.update?.();
    setText(this.progress, scene.progress?.() ?? '');
    setText(this.cell, cell ?? '');
  }
}
