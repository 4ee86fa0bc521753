// What a recorder writes while a person's code runs. docs/recorders.md says when it writes each event.

/** A list, map or set, which has been logged before. */
export interface ContainerId {
  readonly id: number;
}

/** A tuple is a list of values. A number is `{ number }` where JSON would not keep its spelling. */
export type Logged =
  | number
  | boolean
  | string
  | null
  | ContainerId
  | { readonly number: string }
  | { readonly object: string; readonly fields?: readonly Logged[] }
  | readonly Logged[];

export type Declaration =
  | readonly ['site', id: number, line: number, variables: readonly string[]]
  | readonly ['variable', id: number, name: string, owner: string];

/** `fixed` is a list whose size says nothing of how much is in use. `heap` and `set` have no order. */
export type ContainerKind = 'list' | 'fixed' | 'queue' | 'heap' | 'set' | 'map';

export type ItemChange =
  | readonly ['put', id: number, key: Logged, value: Logged]
  | readonly ['splice', id: number, start: number, removed: number, ...items: Logged[]]
  | readonly ['add' | 'remove', id: number, item: Logged];

export type Change =
  | ItemChange
  | readonly [Exclude<ContainerKind, 'map'>, id: number, items: readonly Logged[]]
  | readonly ['map', id: number, values: readonly Logged[], keys: readonly Logged[]]
  | readonly ['hold' | 'given', variable: number, value: Logged];

/** `construct` is something in the code that cannot be recorded faithfully, and `text` says what. */
export interface WhyPlain {
  readonly cause: 'language' | 'syntax' | 'compile' | 'construct';
  readonly line?: number;
  readonly text?: string;
}

export type RunEvent =
  | Declaration
  | Change
  | readonly ['at', site: number, ...variables: Logged[]]
  | readonly ['pass', loop: number]
  | readonly ['print', text: string]
  | readonly ['outside', id: number, ...indexes: number[]]
  | readonly ['stop', limit: 'writes' | 'size']
  | readonly ['plain', WhyPlain];

/** Gives the lines of a log from its start, each a JSON list of events. */
export type Log = () => Iterable<string>;

/** Thrown for code that cannot be rewritten, which then runs plain. */
export class Unrecordable extends Error {
  constructor(readonly why: WhyPlain) {
    super(why.cause);
  }
}
