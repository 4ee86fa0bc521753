import { AdapterError } from './adapter';
import { miss, MishapError, type Unread, type ValueShape, type Snapshot, type Watch } from './snapshot';

/** From `start` to before `end`. */
export interface RowRange {
  readonly start: number;
  readonly end: number;
}

/** What a long reading tells the panel, and asks of it. */
export interface Observer {
  /** `share` is from 0 to 1. `soFar` is given where the rows are worth drawing as they arrive. */
  progress(watch: Watch, share: number, soFar?: () => Snapshot): void;
  /** The rows that a person is looking at. */
  inView(watch: Watch): RowRange | undefined;
}

/** The integers of a paused line, by name. One that is not in scope, or no integer, is left out. */
export type Integers = ReadonlyMap<string, number>;

export interface Fetched {
  /** One for each watch. */
  readonly snapshots: readonly (Snapshot | Unread)[];
  readonly integers: Integers;
}

/** One way of getting grids out of a paused program. */
export interface Fetcher {
  fetch(watches: readonly Watch[], integers: readonly string[], observer: Observer): Promise<Fetched>;
  /** The shape of each expression that looks like a grid, without its cells. */
  measure(expressions: readonly string[]): Promise<(ValueShape | undefined)[]>;
  typeOf(expression: string): Promise<string>;
  /** The variables that may be collections, where it has a list of its own. `words` are those of the paused file. */
  names?(words: readonly string[]): Promise<string[]>;
}

/** The line of a traceback that names the error. */
const gistOf = (message: string): string => /^(?:Uncaught )?\w*Error\b.*/m.exec(message)?.[0] ?? message;

/** Turns what went wrong with one value into a result, and lets anything else end the reading. */
export async function orMiss<Result>(work: () => Promise<Result>): Promise<Result | Unread> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof MishapError) return miss(error.mishap);
    if (error instanceof AdapterError) return miss({ code: 'refused', reason: gistOf(error.message) });
    throw error;
  }
}

export const FIRST_LAYER = { axis: 0, index: 0 } as const;
