import type { Stride } from '../core/timeline/seeking';
import type { PageMessage } from '../protocol';

type Move = Extract<PageMessage, { type: 'step' | 'stride' }>;

/** Asks the host for one step at a time. What is wanted meanwhile takes the place of what was wanted before. */
export class Seeker {
  private isWaiting = false;
  private next: Move | undefined;

  constructor(private readonly post: (move: Move) => void) {}

  get isIdle(): boolean {
    return !this.isWaiting;
  }

  get hasNext(): boolean {
    return this.next !== undefined;
  }

  goTo(index: number, revealsLine = false): void {
    this.ask({ type: 'step', index, revealsLine });
  }

  /** Quick presses add up. */
  stride(by: Stride, count: number): void {
    const { next } = this;
    this.ask({
      type: 'stride',
      by,
      count: count + (next?.type === 'stride' && next.by === by ? next.count : 0),
    });
  }

  /** Call when the step that was asked for is on the page. */
  arrived(): void {
    const { next } = this;
    this.isWaiting = false;
    this.next = undefined;
    if (next) this.ask(next);
  }

  /** Drops what has not been asked for yet. */
  forget(): void {
    this.next = undefined;
  }

  private ask(move: Move): void {
    if (this.isWaiting) this.next = move;
    else this.post(move);
    this.isWaiting = true;
  }
}
