import type { ArgumentShape, Input } from '../problem/datum';
import type { Recording } from '../record/recording';
import type { Code } from '../syntax';

// What the checker needs of the runner, which loads a person's code and calls it.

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

/** What a call took. */
export interface Cost {
  /** Processor time: of the call alone for a function, and of the whole run for a program. */
  readonly seconds: number;
  /** The most memory that a program held, where that says what it needs. A lazy garbage collector's peak does not. */
  readonly megabytes?: number;
}

export type CallOutcome = Ending & {
  /** Of a call that returned. */
  readonly cost?: Cost;
  /** What the solution printed during this call. */
  readonly output: string;
  /** Whether this was the first call in its process. */
  readonly fresh: boolean;
};

/** The processor time that it took, as far as that is known. */
export const secondsOf = (outcome: CallOutcome): number =>
  outcome.kind === 'timeout' ? outcome.seconds : (outcome.cost?.seconds ?? 0);

export interface CallOptions {
  /** The limit on processor time, for each call. */
  readonly seconds: number;
  /** For a program: the limit on its memory, where that is below the runner's own. */
  readonly megabytes?: number;
  /** Whether to run it as a judge times it, without sanitizers. */
  readonly isTimed?: boolean;
  /** The argument to send back as the call left it. */
  readonly kept?: number;
}

/** A function or a program, ready to be called. */
export interface Runnable {
  /** Throws a Halt when the check cannot go on. */
  call(input: Input, options: CallOptions): Promise<CallOutcome>;
  /** The same for several inputs in turn, and quicker. It may stop after any call, but makes the first. */
  callEach(inputs: readonly Input[], options: CallOptions): Promise<CallOutcome[]>;
  /** Whether its calls run under sanitizers, unless they are timed. */
  readonly isSanitized: boolean;
  /** Makes the next call the first of a new process. */
  restart(): void;
}

/** A function of the person's file, as its driver describes it. */
export interface FunctionInfo {
  readonly name: string;
  /** How to call it, such as `new Solution().solution`. */
  readonly callee: string;
  /** Where a call is more than `callee(…)`: the whole of it, with `…` for the arguments. */
  readonly form?: string;
  /** Whether it takes the arguments. `named` ones are called only when they are asked for by name. */
  readonly fit: 'public' | 'private' | 'named' | 'never';
  /** Where the language declares it. */
  readonly returns?: 'number' | 'boolean' | 'grid';
  /** The types of its parameters, where the language declares them. */
  readonly types?: readonly string[];
}

/** A file whose top level has run. */
export interface LoadedFile {
  readonly functions: readonly FunctionInfo[];
  /** The imports that it lacks and was given. */
  readonly supplied: readonly string[];
  runnable(target: FunctionInfo): Runnable;
  /** A call as code, to paste into the file. */
  writeCall(target: FunctionInfo, input: Input, parameterNames: readonly string[]): string;
}

/** A person's file. Each load has processes of its own, and throws a Halt if the file does not compile or load. */
export interface CodeFile<Loaded extends LoadedFile = LoadedFile> {
  readonly fileName: string;
  readonly code: Code;
  /** `name` is the function that is wanted, and `seconds` the limit for one call. */
  loadFunctions(name: string, shapes: readonly ArgumentShape[], seconds: number): Promise<Loaded>;
  loadProgram(): Promise<Runnable>;
  /** The same file, to be loaded and called once. */
  recorded(mostWrites?: number): { readonly file: CodeFile<Loaded>; readonly recorder: RunRecorder };
}

/** What is known of a recorded call, once it has ended. */
export interface RunRecorder {
  /** All that it printed: for a program, on standard output. */
  readonly output: string;
  recording(): Promise<Recording>;
}
