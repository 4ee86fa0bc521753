import type { Input } from '../datum';
import { LineError } from '../fault';
import type { InputVariable } from '../problem';

/** How a program's input is written. */
export interface InputLayout {
  readonly variables: readonly InputVariable[];
  /** What it implies, as lines of a Problem: `grid.length == N`. */
  readonly implied: readonly string[];
}

/** Reads what follows `input:`, and throws a LineError. */
export function readLayout(text: string): InputLayout {
  throw new LineError('unexpected', [text]);
}

/** The values of the variables in each test of an input, or else its first line that does not fit, from 1. */
export function readTests(layout: InputLayout, text: string): Input[] | { readonly line: number } {
  return { line: layout.variables.length + text.length };
}

/** The text of an input that holds one test. */
export function writeTest(layout: InputLayout, values: Input): string {
  return String(layout.variables.length + values.length);
}
