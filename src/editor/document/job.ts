import * as vscode from 'vscode';
import type { Sought } from '../../core/read/text/source';
import type { Steps } from '../../core/steps';

const SLICE_MS = 40;

/** Lets the extension host handle its messages. */
export const nextTurn = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Runs steps in slices, so that other extensions get their turn and a cancellation is heard. */
export class Job {
  private sliceStart = Date.now();

  constructor(
    /** Asked after each pause; true ends the work with a CancellationError. */
    private readonly shouldStop: () => boolean,
    /** Present where nobody asked for the work, which then has a budget. */
    readonly sought?: Sought,
  ) {}

  /** Whether a person asked for the work, by a command or a click. */
  get isAsked(): boolean {
    return this.sought === undefined;
  }

  /** For work that pauses by itself. */
  throwIfStopped(): void {
    if (this.shouldStop()) throw new vscode.CancellationError();
  }

  /** `document` is the one that the steps read: an edit to it makes their result worthless. */
  async run<Result>(steps: Steps<Result>, document?: vscode.TextDocument): Promise<Result> {
    const stamp = document && stampOf(document);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (Date.now() - this.sliceStart < SLICE_MS) continue;
      await nextTurn();
      if (this.shouldStop() || (document && stampOf(document) !== stamp))
        throw new vscode.CancellationError();
      this.sliceStart = Date.now();
    }
  }
}

/** Changes whenever a document would read differently. */
export function stampOf({ version, languageId, isClosed }: vscode.TextDocument): string {
  return isClosed ? 'closed' : `${version} ${languageId}`;
}

/** For a hover or a move of the cursor. */
export function passiveJob(shouldStop: () => boolean, sought: Sought = 'matrix'): Job {
  return new Job(shouldStop, sought);
}
