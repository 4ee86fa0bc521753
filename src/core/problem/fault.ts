/** What is wrong with a Problem's text. The arguments are text from it. */
export type ProblemFaultCode =
  /** A word or sign, or nothing where the line ends too soon. */
  | 'unexpected'
  | 'unknown-name'
  | 'wrong-type'
  /** As in `a[i] < b[j]`. */
  | 'separate-indexes'
  | 'repeated'
  | 'no-form'
  | 'too-many-lines'
  | 'unreadable-example'
  /** The number of its arguments, and of the Problem's. */
  | 'example-count'
  /** The variable, and its type. */
  | 'example-type'
  /** The line of the example, from 1, that is not laid out as the Problem says. */
  | 'example-layout'
  /** The number of the example, and the text of the line that it breaks. */
  | 'example-breaks';

/** Thrown by the readers of one line. The columns are in that line, from 0, and absent where all of it is at fault. */
export class LineError extends Error {
  constructor(
    readonly code: ProblemFaultCode,
    readonly details: readonly (string | number)[] = [],
    readonly columns?: readonly [start: number, end: number],
  ) {
    super(code);
  }
}

export interface ProblemFault {
  readonly code: ProblemFaultCode;
  readonly details: readonly (string | number)[];
  /** From 1. */
  readonly line: number;
  readonly start: number;
  readonly end: number;
}
