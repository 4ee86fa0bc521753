import { t } from '@vscode/l10n';
import { solverById } from '../../core/solvers/registry';
import type { PageMessage, Subject } from '../../protocol';
import { NATURAL_SCALE } from '../canvas/camera';
import { element, iconButton, setText } from '../dom';
import { icon } from '../icons';
import { ZOOM_STEP } from '../stage/keyboard';
import type { Stage } from '../stage';
import { goToCell } from './goTo';
import { ModeTabs } from './modeTabs';

/** The last part of a URI's path, such as `a b.py` for `file:///c/a%20b.py#cell`. */
function fileNameOf(uri: string): string {
  const name = uri.replace(/[?#].*/, '').replace(/^.*[/:]/, '');
  // Unlike decodeURIComponent, this never throws.
  return new URLSearchParams(`name=${name}`).get('name') ?? name;
}

function titleOf(subject: Subject): string {
  if (subject.kind === 'matrix') return '';
  if (subject.kind === 'comparison') return t('Comparison');
  const problem =
    solverById(subject.solver)?.label() ?? (subject.against && t('Against {0}', subject.against));
  const check = problem ? t('Check My Solution: {0}', problem) : t('Check My Solution');
  return `${fileNameOf(subject.uri)} · ${subject.isRun ? t('Run My Code') : check}`;
}

/** The mode switch, and the tools that every scene has. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly modes: ModeTabs;
  private readonly title = element('div', { class: 'title' });
  private readonly zoom = element('span', { id: 'zoom', class: 'quiet' });
  private readonly pin: HTMLElement;
  private readonly watches: HTMLElement;
  private readonly run: HTMLElement;
  private pinned = false;

  constructor(stage: Stage, post: (message: PageMessage) => void, saving: readonly HTMLElement[]) {
    this.modes = new ModeTabs((solver) =>
      post({ type: 'mode', solver, cursor: stage.active && stage.focused(stage.active) }),
    );
    this.pin = iconButton(t('Pin'), () => post({ type: 'pin', pinned: !this.pinned }), 'pin');
    this.watches = iconButton(t('Back to the watched grids'), () => post({ type: 'showWatches' }), 'watch');
    this.run = iconButton(t('Back to the run'), () => post({ type: 'showRun' }), 'history');
    this.offer(false, false);
    const tools = element(
      'div',
      { class: 'tools' },
      this.watches,
      this.run,
      iconButton(t('Zoom out'), () => stage.zoomBy(1 / ZOOM_STEP), 'zoomOut', '-'),
      this.zoom,
      iconButton(t('Zoom in'), () => stage.zoomBy(ZOOM_STEP), 'zoomIn', '+'),
      iconButton(t('Zoom to fit'), () => stage.active?.look(undefined), 'fit', '0'),
      ...goToCell(stage),
      ...saving,
      this.pin,
    );
    this.element = element('div', { class: 'toolbar' }, this.modes.element, this.title, tools);
  }

  show(subject: Subject, identity: string): void {
    this.modes.element.hidden = subject.kind !== 'matrix';
    setText(this.title, titleOf(subject));
    if (subject.kind === 'matrix') this.modes.show(subject, identity);
  }

  offer(hasWatches: boolean, hasRun: boolean): void {
    this.watches.hidden = !hasWatches;
    this.run.hidden = !hasRun;
  }

  showPinned(pinned: boolean): void {
    this.pinned = pinned;
    this.pin.setAttribute('aria-pressed', String(pinned));
    this.pin.title = pinned ? t('Unpin, to follow the cursor') : t('Pin, to stay on this matrix');
    this.pin.replaceChildren(icon(pinned ? 'pinned' : 'pin'));
  }

  showScale(scale: number): void {
    const percent = (scale / NATURAL_SCALE) * 100;
    setText(this.zoom, `${percent >= 10 ? Math.round(percent) : Number(percent.toPrecision(2))}%`);
  }
}
