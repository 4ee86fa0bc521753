import type { Reason } from './reasons';
import type { CheckResult } from './result';

/** Ends a check that has no case to show. Its verdict is `not-run`, unless it is given another. */
export class Halt extends Error {
  result: CheckResult;

  constructor(...reasons: Reason[]) {
    super(reasons.map(([code]) => code).join(' '));
    this.result = { verdict: 'not-run', cases: 0, reasons };
  }

  with(fields: Partial<CheckResult>): this {
    this.result = { ...this.result, ...fields };
    return this;
  }
}

export const cancellation = (): Halt => new Halt(['cancelled', 0]).with({ verdict: 'cancelled' });

/** For a cause that stands in a line of the Problem. */
export const haltAtLine = (line: number, reason: Reason): Halt =>
  new Halt(['problem-line', line], reason).with({ place: { in: 'problem', line } });

/** Undefined where a Halt ends the work. */
export async function unlessHalted<Done>(work: () => Promise<Done>): Promise<Done | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Halt) return undefined;
    throw error;
  }
}
