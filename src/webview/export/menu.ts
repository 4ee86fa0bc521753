import { t } from '@vscode/l10n';
import { popoverUnder } from '../chrome/popover';
import { element, iconButton, setText } from '../dom';
import { readChoice, usualChoice } from './choice';

interface Saves {
  png(): void;
  gif(): void;
  strip(indexes: readonly number[]): void;
}

/** Letters, commas and stops are the page's keys elsewhere. Chords are left to VS Code, which does the pasting. */
export function keepKeysIn(box: HTMLElement): void {
  box.addEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  });
}

/** A button for a PNG, or where there are steps, one for a menu. */
export class SaveMenu {
  private readonly alone = iconButton(t('Save as PNG'), () => this.saves.png(), 'save');
  private readonly opener = iconButton(t('Save as…'), () => undefined, 'save');
  private readonly input = element('input', { type: 'text', 'aria-describedby': 'strip-fault' });
  private readonly fault = element('p', { id: 'strip-fault', class: 'warning', role: 'status' });
  private readonly menu = popoverUnder(
    this.opener,
    this.item(t('Save as PNG'), () => this.closeAnd(() => this.saves.png())),
    this.item(t('Save as GIF'), () => this.closeAnd(() => this.saves.gif())),
    element('hr'),
    element('label', {}, t('Steps for a strip'), this.input),
    this.fault,
    this.item(t('Save as Strip'), () => this.saveStrip()),
  );
  readonly elements = [this.alone, this.opener, this.menu];
  private count = 0;
  /** The count for which the steps in the box were chosen. */
  private chosenFor = 0;

  constructor(private readonly saves: Saves) {
    this.alone.id = 'save';
    this.menu.classList.add('save-menu');
    keepKeysIn(this.input);
    this.input.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter') return;
      // The focus is about to move to a button, which the same key would press.
      event.preventDefault();
      this.saveStrip();
    });
    this.input.addEventListener('input', () => setText(this.fault, ''));
    this.menu.addEventListener('beforetoggle', () => {
      if (this.chosenFor !== this.count) this.input.value = usualChoice(this.count);
      this.chosenFor = this.count;
      setText(this.fault, '');
    });
    this.show(0);
  }

  /** `count` is of steps. */
  show(count: number): void {
    this.count = count;
    this.alone.hidden = count > 1;
    this.opener.hidden = count <= 1;
    if (count <= 1 && this.menu.isConnected) this.menu.hidePopover();
  }

  private item(label: string, act: () => void): HTMLElement {
    const button = element('button', {}, label);
    button.addEventListener('click', act);
    return button;
  }

  private closeAnd(act: () => void): void {
    this.menu.hidePopover();
    act();
  }

  private saveStrip(): void {
    const choice = readChoice(this.input.value, this.count);
    if (typeof choice === 'string') {
      setText(this.fault, choice);
      this.input.focus();
    } else this.closeAnd(() => this.saves.strip(choice));
  }
}
