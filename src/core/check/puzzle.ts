import type { Agreement } from './answers';
import type { Datum, Input, ArgumentShape } from '../problem/datum';
import type { Random } from '../problem/random';
import type { Space } from '../problem/space';
import type { Returned } from './submission';

export interface NamedCases {
  /** A few words for the list of what a pass covered. */
  readonly name: string;
  readonly inputs: readonly Input[];
}

export interface Formal {
  readonly name: string;
  readonly shape: ArgumentShape;
}

export interface Expected {
  readonly value: Returned;
  /** Whether no earlier call can have had a hand in it. */
  readonly fresh: boolean;
}

/** The source of right answers: a solver, or a person's reference. */
export interface Oracle {
  /** Undefined for an input that it will not answer. */
  answer(input: Input): Promise<Expected | undefined>;
  /** Makes the next answer a fresh one. */
  restart?(): void;
  /** Whether it has itself caused a difference that did not come back, by answering in two ways. */
  takesBlame?(input: Input, answered: Returned): Promise<boolean>;
  /** Why the problem may forbid an input to which it gave this answer, if it may. */
  doubtAbout?(input: Input, answered: Returned): Doubt | undefined;
  /** What a pass should say of it. It throws a Halt if the pass would mean nothing. */
  vouch?(): string[];
}

/** Inputs that the problem may forbid. They are tried last, and another answer there earns only a note. */
export interface Doubt {
  /** What the person's answer is remembered by. */
  readonly id: string;
  /** Why a difference here is no failure. */
  readonly note: string;
  readonly question: string;
  readonly inputs?: readonly Input[];
  /** Where there are too many to list. */
  readonly space?: Space;
  /** Whether the person has said that the problem forbids them. */
  readonly isForbidden?: boolean;
}

/** An argument as the panel shows it. */
export interface ShownArgument {
  readonly name: string;
  readonly value: Datum;
  /** Present for a grid: the cells that other arguments point at. */
  readonly marks?: readonly { readonly row: number; readonly column: number; readonly label: string }[];
}

/** What the checker needs of a problem. */
export interface Puzzle extends Space {
  readonly oracle: Oracle;
  readonly agreement: Agreement;
  readonly examples: readonly Input[];
  /** These always run, so they are few. */
  edges(random: Random): readonly NamedCases[];
  readonly doubts: readonly Doubt[];
  partsOf(input: Input): ShownArgument[];
}
