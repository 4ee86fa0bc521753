import { t } from '@vscode/l10n';
import type { Stride } from '../../core/timeline/seeking';
import type { FramePlace, PageMessage } from '../../protocol';
import { clamp } from '../canvas/geometry';
import { button, element, iconButton, setLabel, setText } from '../dom';
import { icon } from '../icons';
import { isChange } from '../scenes/counts';
import { codeText, lineText } from '../scenes/steps';
import type { Seeker } from '../seeker';
import { letterOf } from '../stage/keyboard';
import { HeldHeight } from './heldHeight';

/** A timeline plays in about this long, as far as the time that a step may stay allows. A long run takes strides. */
const PLAY_MILLISECONDS = 20_000;
const [SHORTEST_STAY, LONGEST_STAY] = [50, 600];

const positionText = ({ unit, count }: FramePlace, number: number): string =>
  unit === 'statement' ? t('Step {0} of {1}', number, count) : t('Frame {0} of {1}', number, count);

/** A stop's title has the line that is about to run, so this says which one made the changes. */
function codeOf(frame: FramePlace): string {
  if (frame.unit === 'statement') return codeText(frame);
  const line = frame.changes.some(isChange) ? lineText(frame) : undefined;
  return line === undefined ? '' : [line, codeText(frame)].filter(Boolean).join(': ');
}

/** The slider and the buttons of a timeline. They are made once, so that a drag outlives the pictures that it brings. */
export class FrameBar {
  private readonly position = element('span', { id: 'frame', role: 'status' });
  private readonly slider = element('input', { type: 'range', min: '1' });
  private readonly previous = iconButton('', () => this.stepBy(-1), 'back');
  private readonly next = iconButton('', () => this.stepBy(1), 'forward');
  private readonly passes = [
    iconButton(t('Previous pass'), () => this.stepBy(-1, 'pass'), 'passBack', '<'),
    iconButton(t('Next pass'), () => this.stepBy(1, 'pass'), 'passOn', '>'),
  ];
  private readonly play = iconButton(t('Play'), () => this.togglePlay(), 'play', 'P');
  private readonly order = iconButton(t('Order of writes'), () => this.toggleOrder(), 'order', 'O');
  private readonly first = button(t('First Difference'), () => this.goToFirst(), 'difference');
  private readonly caption = element('p', { id: 'changes', class: 'quiet', role: 'status' });
  private readonly code = element('p', { id: 'code' });
  private readonly words = element('div', {}, this.caption, this.code);
  private readonly wordsHeight = new HeldHeight(this.words);
  private readonly note = element('p', { id: 'skipped', class: 'quiet', hidden: '' });
  private readonly buttons = [this.passes[0], this.previous, this.play, this.next, this.passes[1]];
  readonly element = element(
    'div',
    { class: 'frames', role: 'group', 'aria-label': t('Frames'), hidden: '' },
    element('div', { class: 'transport' }, ...this.buttons, this.slider, this.position, this.order),
    element('div', { class: 'said' }, this.words, this.first),
    this.note,
  );
  private shown: FramePlace | undefined;
  private isPlaying = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly seeker: Seeker,
    private readonly post: (message: PageMessage) => void,
  ) {
    this.first.title = `${t('Go to the earliest write whose value stays wrong')} (D)`;
    this.slider.addEventListener('input', () => this.goTo(this.slider.valueAsNumber - 1));
    document.addEventListener('keydown', (event) => this.press(event));
    // Each step moves the editor's cursor, which must hold still for a person who has gone back to typing.
    addEventListener('blur', () => this.setPlaying(false));
  }

  /** `caption` is the step's title and what changed in it. `isPlain` is whether the grids are in their own colours. */
  show(frame: FramePlace | undefined, caption = '', isPlain = false): void {
    if (frame && frame.unit === this.shown?.unit) this.wordsHeight.hold();
    else this.wordsHeight.release();
    this.shown = frame;
    this.element.hidden = !frame;
    if (!frame) {
      this.stop();
      return;
    }
    const { index, count, unit } = frame;
    const isRun = unit === 'statement';
    this.element.dataset.unit = unit;
    setText(this.position, positionText(frame, index + 1));
    this.position.style.minWidth = `${positionText(frame, count).length}ch`;
    setText(this.caption, caption);
    setText(this.code, (this.code.title = codeOf(frame)));
    this.code.hidden = unit === 'frame';
    setText(this.note, frame.note ?? '');
    this.note.hidden = frame.note === undefined;
    this.slider.max = String(count);
    this.slider.setAttribute('aria-label', isRun ? t('Step') : t('Frame'));
    this.slider.setAttribute('aria-valuetext', positionText(frame, index + 1));
    setLabel(this.previous, isRun ? t('Previous write') : t('Previous frame'), ',');
    setLabel(this.next, isRun ? t('Next write') : t('Next frame'), '.');
    for (const each of [this.previous, this.passes[0]])
      each.setAttribute('aria-disabled', String(index === 0));
    for (const each of [this.next, this.passes[1]])
      each.setAttribute('aria-disabled', String(index === count - 1));
    for (const each of this.passes) each.hidden = !frame.hasPasses;
    this.first.hidden = !frame.wrong;
    this.order.hidden = !isPlain;
    this.order.setAttribute('aria-pressed', String(frame.order !== undefined));
    this.settle();
  }

  highlightFirstDifference(isNextStep: boolean): void {
    this.first.classList.toggle('primary', isNextStep);
  }

  /** Once nothing more is on its way, the slider takes the step's place, and playing goes on. */
  settle(): void {
    if (!this.shown || !this.seeker.isIdle) return;
    const { index, count, unit } = this.shown;
    this.slider.valueAsNumber = index + 1;
    if (!this.isPlaying) return;
    clearTimeout(this.timer);
    const stay = clamp(PLAY_MILLISECONDS / count, SHORTEST_STAY, LONGEST_STAY);
    const stride = unit === 'statement' ? Math.max(1, Math.round((count * stay) / PLAY_MILLISECONDS)) : 1;
    if (index === count - 1) this.setPlaying(false);
    else this.timer = setTimeout(() => this.seeker.stride('step', stride), stay);
  }

  /** Stops playing, and drops a step that is waiting its turn. */
  stop(): void {
    this.seeker.forget();
    this.setPlaying(false);
  }

  goTo(index: number, revealsLine = false): void {
    this.setPlaying(false);
    this.seeker.goTo(index, revealsLine);
  }

  private stepBy(count: number, by: Stride = this.shown?.unit === 'statement' ? 'write' : 'step'): void {
    this.setPlaying(false);
    this.seeker.stride(by, count);
  }

  private togglePlay(): void {
    if (!this.shown) return;
    this.setPlaying(!this.isPlaying);
    if (this.isPlaying) this.seeker.goTo((this.shown.index + 1) % this.shown.count);
  }

  private toggleOrder(): void {
    this.post({ type: 'order', isShown: !this.shown?.order });
  }

  private goToFirst(): void {
    this.stop();
    this.post({ type: 'firstDifference' });
  }

  private setPlaying(isPlaying: boolean): void {
    clearTimeout(this.timer);
    if (isPlaying === this.isPlaying) return;
    this.isPlaying = isPlaying;
    setLabel(this.play, isPlaying ? t('Pause') : t('Play'), 'P');
    this.play.replaceChildren(icon(isPlaying ? 'pause' : 'play'));
    // A screen reader could not keep up.
    for (const region of [this.position, this.caption])
      region.setAttribute('aria-live', isPlaying ? 'off' : 'polite');
  }

  private press(event: KeyboardEvent): void {
    if (!this.shown || event.altKey || event.ctrlKey || event.metaKey) return;
    const { previous, next, passes, play, order, first } = this;
    const buttons = { ',': previous, '.': next, '<': passes[0], '>': passes[1], p: play, o: order, d: first };
    const pressed = new Map(Object.entries(buttons)).get(letterOf(event));
    if (!pressed || pressed.hidden) return;
    pressed.click();
    event.preventDefault();
  }
}
