import type { Input } from '../problem/datum';

/** A result that JSON has no form for, such as NaN, a set or a very large integer, as its language prints it. */
interface Oddity {
  readonly text: string;
}

export type Returned = number | boolean | string | null | Oddity | readonly Returned[];

export const isList = (value: Returned): value is readonly Returned[] => Array.isArray(value);

export interface Crash {
  readonly kind: 'crashed';
  readonly cause: 'error' | 'exit' | 'input' | 'memory' | 'flood' | 'files';
  /** The language's own words where it had any, or the limit that a flood of output or of files passed. */
  readonly detail: string;
  /** Counted from 1. */
  readonly line?: number;
}

export type Ending =
  | {
      readonly kind: 'returned';
      readonly value: Returned;
      /** The argument that was asked for, as the call left it. */
      readonly left?: Returned;
    }
  | { readonly kind: 'timeout'; readonly seconds: number }
  | Crash;

export type Unanswered = Exclude<Ending, { kind: 'returned' }>;

/** Whether it ran into a limit, and so takes seconds or a gigabyte each time that it is seen. */
export const isCostly = (ending: Ending): boolean =>
  ending.kind === 'timeout' ||
  (ending.kind === 'crashed' && ['memory', 'flood', 'files'].includes(ending.cause));

export type CallOutcome = Ending & {
  /** What the solution printed during this call. */
  readonly output: string;
  /** Whether this was the first call in its process. */
  readonly fresh: boolean;
};

/** A person's solution, ready to be called. */
export interface Submission {
  /** Throws a Halt when the check cannot go on. */
  call(input: Input): Promise<CallOutcome>;
  /** Makes the next call the first of a new process. */
  restart(): void;
}

/** What is wrong with the file itself, which does not compile or does not load. */
export interface SourceError {
  readonly stage: 'compile' | 'load';
  /** The cause in a sentence. */
  readonly summary: string;
  /** Counted from 1. */
  readonly line?: number;
  /** All that the compiler said, or that the file printed. */
  readonly output: string;
}

/** Ends a check that has no case to show. */
export class Halt extends Error {
  constructor(
    readonly verdict: 'cancelled' | 'not-run' | 'timeout',
    message = '',
    readonly sourceError?: SourceError,
  ) {
    super(message);
  }
}
