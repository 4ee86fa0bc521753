import { inputText, type Input } from '../problem/datum';
import { agree, type Agreement } from './answers';
import type { Hooks } from './hooks';
import type { Reason } from './reasons';
import { isList, secondsOf, type CallOutcome, type Crash, type Returned } from './runnable';
import type { Manner, Side } from './side';
import { withStatedOutput } from './stated';

export interface Answer {
  /** Absent where the oracle failed on the input, or was too slow. */
  readonly value?: Returned;
  readonly hasCrashed?: boolean;
  /** Whether no earlier call can have had a hand in it. */
  readonly fresh: boolean;
  readonly seconds: number;
}

/** The source of right answers: a solver, or a person's reference. */
export interface Oracle {
  /** One for each input. A large input gets more time, and one that it cannot do is not held against it. */
  answerEach(inputs: readonly Input[], areLarge?: boolean): Promise<Answer[]>;
  /** Makes the next answer a fresh one. */
  restart?(): void;
  /** Whether it has itself caused a difference that did not come back, by answering in two ways. */
  takesBlame?(input: Input, answered: Returned): Promise<boolean>;
  /** What a pass should say of it. */
  notes?(): Reason[][];
}

/** How a case is tried. */
export interface Approach extends Manner {
  /** Set for one of the largest inputs, which the solution must do whether or not the oracle can. */
  readonly large?: {
    readonly isCompared: boolean;
    /** Whether the problem is known to allow it. If not, a crash of the oracle is a sign that it does not. */
    readonly isCertain: boolean;
  };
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
  /** How the solution was called, which is how to see the failure again. */
  readonly approach: Approach;
}

/** A case that has been tried. With no outcome it was skipped, since `valid_input` or the oracle refused it. */
export interface Trial {
  readonly input: Input;
  readonly outcome?: CallOutcome;
  readonly failure?: Counterexample;
  /** Whether the solution's answer was held against anything. */
  readonly isCompared: boolean;
  /** The processor time of both sides. */
  readonly seconds: number;
}

export type Attempt = (input: Input, approach?: Approach) => Promise<Counterexample | undefined>;

function hasShapeOf(expected: Returned, value: Returned): boolean {
  if (typeof expected === 'boolean') return typeof value === 'boolean' || value === 0 || value === 1;
  if (!isList(expected)) return typeof value === 'number';
  return (
    isList(value) &&
    value.length === expected.length &&
    expected.every((item, index) => hasShapeOf(item, value[index]))
  );
}

/** Runs the solution on inputs, and says whether it fails. */
export class Judge {
  constructor(
    readonly solution: Side,
    readonly oracle: Oracle | undefined,
    private readonly stated: ReadonlyMap<string, Returned>,
    readonly agreement: Agreement,
    private readonly hooks: Hooks,
  ) {}

  /** Whether a wrong answer to a made-up input can be told from a right one. */
  get knowsAnswers(): boolean {
    return (this.oracle ?? this.hooks.accept) !== undefined;
  }

  /** Tries a case in the processes that are running. */
  readonly together: Attempt = async (input, approach) => (await this.tryOne(input, approach)).failure;

  /** Tries a case as the first of new processes. */
  readonly alone: Attempt = (input, approach) => {
    this.restart();
    return this.together(input, approach);
  };

  /** Tries cases in the processes that are running, up to the first that fails. */
  async tryEach(inputs: readonly Input[], approach: Approach = {}): Promise<Trial[]> {
    const answers = await this.answersTo(inputs);
    const isRun = (index: number): boolean => answers[index] !== undefined && !this.isRefusal(answers[index]);
    let waiting = inputs.filter((_, index) => isRun(index));
    let outcomes: CallOutcome[] = [];
    const trials: Trial[] = [];
    for (const [index, input] of inputs.entries()) {
      if (isRun(index) && outcomes.length === 0) {
        outcomes = await this.solution.callEach(waiting, approach);
        waiting = waiting.slice(outcomes.length);
      }
      const trial = await this.trialOf(
        input,
        isRun(index) ? outcomes.shift() : undefined,
        answers[index],
        approach,
      );
      trials.push(trial);
      if (trial.failure) break;
    }
    return trials;
  }

  async tryOne(input: Input, approach: Approach = {}): Promise<Trial> {
    const { large } = approach;
    if (!large) return (await this.tryEach([input], approach))[0];
    if (!(await this.isValid(input))) return this.trialOf(input, undefined, undefined, approach);
    const outcome = await this.solution.call(input, approach);
    const hasFailed = outcome.kind !== 'returned';
    const asks = hasFailed ? !large.isCertain : large.isCompared;
    const answer = asks ? (await this.oracle?.answerEach([input], true))?.at(0) : undefined;
    // To see a crash again, no answer need be waited for.
    const again = hasFailed ? { ...approach, large: { ...large, isCompared: false } } : approach;
    return this.trialOf(input, hasFailed && answer?.hasCrashed ? undefined : outcome, answer, again);
  }

  restart(): void {
    this.solution.restart();
    this.oracle?.restart?.();
  }

  private async isValid(input: Input): Promise<boolean> {
    return (await this.hooks.isValid?.(input)) !== false;
  }

  private isRefusal({ value }: Answer): boolean {
    return this.oracle !== undefined && value === undefined;
  }

  private statedFor(input: Input): Returned | undefined {
    return this.stated.size > 0 ? this.stated.get(inputText(input)) : undefined;
  }

  /** Undefined for an input that `valid_input` refuses. */
  private async answersTo(inputs: readonly Input[]): Promise<(Answer | undefined)[]> {
    const answers: (Answer | undefined)[] = [];
    const open: number[] = [];
    for (const [index, input] of inputs.entries()) {
      const value = this.statedFor(input);
      const isAllowed = value !== undefined || (await this.isValid(input));
      answers.push(isAllowed ? { value, fresh: true, seconds: 0 } : undefined);
      if (isAllowed && value === undefined) open.push(index);
    }
    const given = (await this.oracle?.answerEach(open.map((index) => inputs[index]))) ?? [];
    for (const [at, answer] of given.entries()) answers[open[at]] = answer;
    return answers;
  }

  private async trialOf(
    input: Input,
    outcome: CallOutcome | undefined,
    answer: Answer | undefined,
    approach: Approach,
  ): Promise<Trial> {
    const seconds = (answer?.seconds ?? 0) + (outcome ? secondsOf(outcome) : 0);
    if (!outcome) return { input, isCompared: false, seconds };
    const expected = answer?.value;
    const kind = await this.failureOf(input, outcome, expected);
    const fresh = outcome.fresh && answer?.fresh !== false;
    return {
      input,
      outcome,
      seconds,
      isCompared: (expected ?? this.hooks.accept) !== undefined,
      failure: kind && {
        input,
        expected,
        isStated: this.statedFor(input) !== undefined,
        outcome,
        kind,
        fresh,
        approach,
      },
    };
  }

  private async failureOf(
    input: Input,
    outcome: CallOutcome,
    expected: Returned | undefined,
  ): Promise<Counterexample['kind'] | undefined> {
    if (outcome.kind !== 'returned') return outcome.kind === 'timeout' ? 'timeout' : outcome.cause;
    const { agreement, hooks } = this;
    const { value } = outcome;
    if (expected === undefined)
      return (await hooks.accept?.(input, value, value)) === false ? 'value' : undefined;
    if (agreement.hasKnownShape && !hasShapeOf(expected, value)) return 'shape';
    const isRight =
      agree(expected, value, agreement) ||
      (this.statedFor(input) !== undefined && agree(expected, value, withStatedOutput(agreement))) ||
      (await hooks.accept?.(input, value, expected));
    return isRight ? undefined : 'value';
  }
}
