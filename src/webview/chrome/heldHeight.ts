/**
 * Keeps text that wraps from growing shorter, since the picture under it would move up and down from step to step.
 * It lets go when the page changes its size.
 */
export class HeldHeight {
  constructor(private readonly target: HTMLElement) {
    addEventListener('resize', () => this.release());
  }

  /** Call before the text changes. */
  hold(): void {
    this.target.style.minHeight = `${this.target.getBoundingClientRect().height}px`;
  }

  release(): void {
    this.target.style.minHeight = '';
  }
}
