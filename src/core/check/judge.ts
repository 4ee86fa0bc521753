import { agree, type Agreement } from './answers';
import type { Input } from '../problem/datum';
import type { Doubt, Puzzle } from './puzzle';
import { isList, type CallOutcome, type Crash, type Returned, type Submission } from './submission';

/** A case that the solution failed. */
export interface Mistake {
  readonly input: Input;
  readonly expected: Returned;
  readonly outcome: CallOutcome;
  /** What shrinking keeps. `shape` is a result of the wrong type or size. */
  readonly kind: 'value' | 'shape' | 'timeout' | Crash['cause'];
  /** Whether both answers were the first of their processes. */
  readonly fresh: boolean;
}

/** A case that the problem may forbid, where the solution and the oracle differ. */
export interface Difference extends Mistake {
  readonly doubt: Doubt;
}

export type Attempt = (input: Input) => Promise<Mistake | undefined>;

function hasShapeOf(expected: Returned, value: Returned): boolean {
  if (typeof expected === 'boolean') return typeof value === 'boolean' || value === 0 || value === 1;
  if (!isList(expected)) return typeof value === 'number';
  return (
    isList(value) &&
    value.length === expected.length &&
    expected.every((item, index) => hasShapeOf(item, value[index]))
  );
}

function faultOf(
  expected: Returned,
  outcome: CallOutcome,
  agreement: Agreement,
): Mistake['kind'] | undefined {
  if (outcome.kind === 'timeout') return 'timeout';
  if (outcome.kind === 'crashed') return outcome.cause;
  if (agreement.hasKnownShape && !hasShapeOf(expected, outcome.value)) return 'shape';
  return agree(expected, outcome.value, agreement) ? undefined : 'value';
}

/** Holds a solution's answers against the oracle's. */
export class Judge {
  /** Whether the oracle answered the latest input. One that it did not is neither passed nor failed. */
  wasAnswered = false;
  /** The first mistake on which the oracle's own answer cast doubt. Such a case is neither passed nor failed. */
  setAside: Difference | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly submission: Submission,
    private readonly setsAside = true,
  ) {}

  /** Tries a case in the processes that are running. */
  readonly together: Attempt = async (input) => {
    const expected = await this.puzzle.oracle.answer(input);
    this.wasAnswered = expected !== undefined;
    if (!expected) return undefined;
    const outcome = await this.submission.call(input);
    const kind = faultOf(expected.value, outcome, this.puzzle.agreement);
    if (!kind) return undefined;
    const mistake = {
      input,
      expected: expected.value,
      outcome,
      kind,
      fresh: expected.fresh && outcome.fresh,
    };
    const doubt = this.setsAside && this.puzzle.oracle.doubtAbout?.(input, expected.value);
    if (!doubt) return mistake;
    if (!doubt.isForbidden) this.setAside ??= { ...mistake, doubt };
    this.wasAnswered = false;
    return undefined;
  };

  /** Tries a case as the first of new processes. */
  readonly alone: Attempt = (input) => {
    this.restart();
    return this.together(input);
  };

  restart(): void {
    this.submission.restart();
    this.puzzle.oracle.restart?.();
  }
}
