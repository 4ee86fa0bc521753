import { t } from '@vscode/l10n';
import type { FramePlace } from '../../protocol';
import { clamp } from '../canvas/geometry';
import { element, iconButton, setText } from '../dom';
import { icon } from '../icons';
import { letterOf } from '../stage/keyboard';

/** A stack plays in about this long, as far as the time that a frame may stay allows. */
const PLAY_MILLISECONDS = 20_000;
const [SHORTEST_STAY, LONGEST_STAY] = [50, 600];

function describeSkipped({ skipped = { count: 0, lines: [] } }: FramePlace): string {
  const { count, lines } = skipped;
  if (count === 1) return t('The block on line {0} cannot be a frame, and is left out.', lines[0]);
  const listed = lines.join(', ') + (count > lines.length ? ', …' : '');
  return t('{0} blocks cannot be frames, and are left out (lines {1}).', count, listed);
}

/** The slider and the buttons of a stack. They are made once, so that a drag outlives the pictures that it brings. */
export class FrameBar {
  private readonly position = element('span', { id: 'frame', role: 'status' });
  private readonly slider = element('input', { type: 'range', min: '1', 'aria-label': t('Frame') });
  private readonly previous = iconButton(t('Previous frame'), () => this.stepBy(-1), 'back', ',');
  private readonly next = iconButton(t('Next frame'), () => this.stepBy(1), 'forward', '.');
  private readonly play = iconButton(t('Play'), () => this.togglePlay(), 'play', 'P');
  private readonly caption = element('p', { id: 'changes', class: 'quiet', role: 'status' });
  private readonly skipped = element('p', { id: 'skipped', class: 'quiet', hidden: '' });
  readonly element = element(
    'div',
    { class: 'frames', role: 'group', 'aria-label': t('Frames'), hidden: '' },
    element('div', { class: 'transport' }, this.previous, this.play, this.next, this.slider, this.position),
    this.caption,
    this.skipped,
  );
  private shown: FramePlace | undefined;
  /** The frame last asked for, until it arrives. Quick steps count from it. */
  private wanted: number | undefined;
  private isPlaying = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly ask: (index: number) => void) {
    this.slider.addEventListener('input', () => {
      this.setPlaying(false);
      this.goTo(this.slider.valueAsNumber - 1);
    });
    document.addEventListener('keydown', (event) => this.press(event));
    // Each step moves the editor's cursor, which must hold still for a person who has gone back to typing.
    addEventListener('blur', () => this.stop());
  }

  /** `caption` is the frame's title and what changed in it. */
  show(frame: FramePlace | undefined, caption = ''): void {
    this.shown = frame;
    this.element.hidden = !frame;
    if (!frame) {
      this.stop();
      return;
    }
    const { index, count } = frame;
    if (this.wanted !== undefined && Math.min(this.wanted, count - 1) === index) this.wanted = undefined;
    const position = t('Frame {0} of {1}', index + 1, count);
    setText(this.position, position);
    this.position.style.minWidth = `${t('Frame {0} of {1}', count, count).length}ch`;
    setText(this.caption, caption);
    this.caption.title = caption;
    this.skipped.hidden = !frame.skipped?.count;
    setText(this.skipped, describeSkipped(frame));
    this.slider.max = String(count);
    this.slider.valueAsNumber = (this.wanted ?? index) + 1;
    this.slider.setAttribute('aria-valuetext', position);
    this.previous.setAttribute('aria-disabled', String(index === 0));
    this.next.setAttribute('aria-disabled', String(index === count - 1));
    if (!this.isPlaying || this.wanted !== undefined) return;
    clearTimeout(this.timer);
    const stay = clamp(PLAY_MILLISECONDS / count, SHORTEST_STAY, LONGEST_STAY);
    if (index === count - 1) this.setPlaying(false);
    else this.timer = setTimeout(() => this.goTo(index + 1), stay);
  }

  /** Stops playing, and stops waiting for a frame. */
  stop(): void {
    this.wanted = undefined;
    this.setPlaying(false);
  }

  private goTo(index: number): void {
    if (!this.shown || index < 0 || index >= this.shown.count) return;
    // The host sends nothing for the frame that it shows already.
    if (index === (this.wanted ?? this.shown.index)) return;
    this.wanted = index;
    this.ask(index);
  }

  private stepBy(count: number): void {
    this.setPlaying(false);
    if (this.shown) this.goTo((this.wanted ?? this.shown.index) + count);
  }

  private togglePlay(): void {
    if (!this.shown) return;
    this.setPlaying(!this.isPlaying);
    if (this.isPlaying) this.goTo(((this.wanted ?? this.shown.index) + 1) % this.shown.count);
  }

  private setPlaying(isPlaying: boolean): void {
    clearTimeout(this.timer);
    if (isPlaying === this.isPlaying) return;
    this.isPlaying = isPlaying;
    const label = isPlaying ? t('Pause') : t('Play');
    this.play.setAttribute('aria-label', label);
    this.play.title = `${label} (P)`;
    this.play.replaceChildren(icon(isPlaying ? 'pause' : 'play'));
    // A screen reader could not keep up.
    for (const region of [this.position, this.caption])
      region.setAttribute('aria-live', isPlaying ? 'off' : 'polite');
  }

  private press(event: KeyboardEvent): void {
    if (!this.shown || event.altKey || event.ctrlKey || event.metaKey) return;
    const letter = letterOf(event);
    if (letter === ',' || letter === '.') this.stepBy(letter === ',' ? -1 : 1);
    else if (letter === 'p') this.togglePlay();
    else return;
    event.preventDefault();
  }
}
