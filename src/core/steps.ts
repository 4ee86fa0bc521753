/** Work that pauses now and then, so that a caller can stay responsive or give up. */
export type Steps<Result> = Generator<void, Result, void>;

/** Runs the work to its end without pausing. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
