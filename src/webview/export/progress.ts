import { t } from '@vscode/l10n';
import { button, element, setText } from '../dom';
import { keepKeysIn } from './menu';

/** Covers the page while steps are being saved, so that nothing else moves the slider. */
export class SavingDialog {
  private readonly words = element('p', { id: 'saving', role: 'status' });
  private readonly bar = element('progress', { 'aria-labelledby': 'saving' });
  private readonly closer = button('', () => this.close());
  private readonly box = element(
    'dialog',
    { class: 'popover saving', 'aria-labelledby': 'saving' },
    this.words,
    this.bar,
    this.closer,
  );
  private readonly work = new AbortController();
  /** Aborted once the box has been closed, by its button or by Escape. */
  readonly signal = this.work.signal;

  constructor(words: string) {
    setText(this.words, words);
    setText(this.closer, t('Cancel'));
    keepKeysIn(this.box);
    this.box.addEventListener('close', () => this.close());
    document.body.append(this.box);
    this.box.showModal();
  }

  /** From 0 to 1. */
  show(share: number): void {
    this.bar.value = share;
  }

  /** The box stays until the person has read this. */
  fail(reason: string): void {
    setText(this.words, reason);
    setText(this.closer, t('Close'));
    this.bar.hidden = true;
  }

  close(): void {
    this.work.abort();
    this.box.close();
    this.box.remove();
  }
}
