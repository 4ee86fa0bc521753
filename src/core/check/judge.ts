import { inputText, type Input } from '../problem/datum';
import { agree, type Agreement } from './answers';
import type { Hooks } from './hooks';
import type { Reason } from './reasons';
import { isList, type CallOutcome, type Crash, type Returned } from './runnable';
import type { Side } from './side';
import { withStatedOutput } from './stated';

export interface Expected {
  readonly value: Returned;
  /** Whether no earlier call can have had a hand in it. */
  readonly fresh: boolean;
}

/** The source of right answers: a solver, or a person's reference. */
export interface Oracle {
  /** Undefined for an input that it will not answer. */
  answer(input: Input): Promise<Expected | undefined>;
  /** Whether an input is of a size at which it has been too slow, and so will not be answered. */
  isTooLarge?(input: Input): boolean;
  /** Makes the next answer a fresh one. */
  restart?(): void;
  /** Whether it has itself caused a difference that did not come back, by answering in two ways. */
  takesBlame?(input: Input, answered: Returned): Promise<boolean>;
  /** What a pass should say of it. */
  notes?(): Reason[][];
}

/** An input on which the solution fails. */
export interface Counterexample {
  readonly input: Input;
  /** Absent where nothing says what the answer is, so that only a crash or a timeout fails. */
  readonly expected?: Returned;
  /** Whether that is an example's stated output. */
  readonly isStated: boolean;
  readonly outcome: CallOutcome;
  /** What shrinking keeps. `shape` is a result of the wrong type or size. */
  readonly kind: 'value' | 'shape' | 'timeout' | Crash['cause'];
  /** Whether both answers were the first of their processes. */
  readonly fresh: boolean;
}

export type Attempt = (input: Input) => Promise<Counterexample | undefined>;

function hasShapeOf(expected: Returned, value: Returned): boolean {
  if (typeof expected === 'boolean') return typeof value === 'boolean' || value === 0 || value === 1;
  if (!isList(expected)) return typeof value === 'number';
  return (
    isList(value) &&
    value.length === expected.length &&
    expected.every((item, index) => hasShapeOf(item, value[index]))
  );
}

/** Runs the solution on an input, and says whether it fails. */
export class Judge {
  /** Whether the latest input was neither passed nor failed, since `valid_input` or the oracle refused it. */
  hasSkipped = false;

  constructor(
    private readonly solution: Side,
    readonly oracle: Oracle | undefined,
    private readonly stated: ReadonlyMap<string, Returned>,
    private readonly agreement: Agreement,
    private readonly hooks: Hooks = {},
  ) {}

  /** Tries a case in the processes that are running. */
  readonly together: Attempt = async (input) => {
    const stated = this.stated.size > 0 ? this.stated.get(inputText(input)) : undefined;
    this.hasSkipped = true;
    if (stated === undefined && (await this.hooks.isValid?.(input)) === false) return undefined;
    const expected = stated === undefined ? await this.oracle?.answer(input) : { value: stated, fresh: true };
    if (this.oracle && !expected) return undefined;
    this.hasSkipped = false;
    const outcome = await this.solution.call(input);
    const agreement = stated === undefined ? this.agreement : withStatedOutput(this.agreement);
    const kind = await this.failureOf(input, outcome, expected?.value, agreement);
    return (
      kind && {
        input,
        expected: expected?.value,
        isStated: stated !== undefined,
        outcome,
        kind,
        fresh: outcome.fresh && expected?.fresh !== false,
      }
    );
  };

  /** Tries a case as the first of new processes. */
  readonly alone: Attempt = (input) => {
    this.restart();
    return this.together(input);
  };

  restart(): void {
    this.solution.restart();
    this.oracle?.restart?.();
  }

  private async failureOf(
    input: Input,
    outcome: CallOutcome,
    expected: Returned | undefined,
    agreement: Agreement,
  ): Promise<Counterexample['kind'] | undefined> {
    if (outcome.kind !== 'returned') return outcome.kind === 'timeout' ? 'timeout' : outcome.cause;
    if (expected === undefined) return undefined;
    if (agreement.hasKnownShape && !hasShapeOf(expected, outcome.value)) return 'shape';
    const isRight =
      agree(expected, outcome.value, agreement) ||
      (await this.hooks.accept?.(input, outcome.value, expected));
    return isRight ? undefined : 'value';
  }
}
