import { ABSENT, type Value } from '../grid';

export const ABSENT_CODE = 1;
const LARGEST_PLAIN = 2 ** 51;
/** What a kept value takes in memory beside its text. */
const BYTES_PER_VALUE = 150;

/** NaN for the code of a value that is kept. */
export function plainNumberOf(code: number): number {
  if (!Number.isInteger(code)) return code;
  return Number.isInteger(code / 2) ? code / 2 : NaN;
}

/**
 * Gives each value a number, so that a million different results need no table. A whole number's code is its double,
 * a fraction's is itself, and the odd codes stand for the values that are kept here.
 */
export class Codes {
  bytes = 0;
  private readonly kept: Value[] = [ABSENT];
  private readonly known = new Map<string, number>();

  ofNumber(number: number): number {
    if (!(Math.abs(number) <= LARGEST_PLAIN)) return this.ofKept({ kind: 'number', text: String(number) });
    return Number.isInteger(number) ? number * 2 : number;
  }

  of(value: Value): number {
    const isPlain = value.kind === 'number' && String(Number(value.text)) === value.text;
    return isPlain ? this.ofNumber(Number(value.text)) : this.ofKept(value);
  }

  valueOf(code: number): Value {
    if (code % 2 === 1) return this.kept[(code - 1) / 2];
    return { kind: 'number', text: String(plainNumberOf(code)) };
  }

  private ofKept(value: Value): number {
    const key = `${value.kind} ${value.text}`;
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const code = this.kept.push(value) * 2 - 1;
    this.known.set(key, code);
    this.bytes += BYTES_PER_VALUE + 2 * key.length;
    return code;
  }
}
