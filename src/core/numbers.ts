import type { Value } from './grid';

const DECIMAL = /^([+-]?)(\d*)(?!\d)\.?(\d*)(?:e([+-]?\d+))?$/i;
const RADIX = /^([+-]?)(0x[\da-f]+|0b[01]+|0o[0-7]+)$/i;

/** The number in JSON's grammar, digit for digit. Undefined for anything that JSON has no number for. */
export function plainNumber(text: string): string | undefined {
  const digits = /^[+-]?[\d.]/.test(text) ? text.replace(/(?<=[\da-f])[_']+(?=[\da-f])/gi, '') : text;
  const radix = RADIX.exec(digits);
  if (radix) return (radix[1] === '-' ? '-' : '') + BigInt(radix[2]).toString();
  const parts = DECIMAL.exec(digits);
  if (!parts || parts[2] + parts[3] === '') return undefined;
  const whole = parts[2].replace(/^0+/, '') || '0';
  const fraction = digits.includes('.') ? `.${parts[3] || '0'}` : '';
  return (parts[1] === '-' ? '-' : '') + whole + fraction + (/e.*/i.exec(digits)?.[0] ?? '');
}

/** Equal for equal numbers and only for those, at any precision: `1`, `1.0` and `0x1` all give `1`. */
export function canonicalNumber(text: string): string | undefined {
  const parts = DECIMAL.exec(plainNumber(text) ?? '?');
  if (!parts) return undefined;
  const digits = (parts[2] + parts[3]).replace(/^0+/, '');
  let length = digits.length;
  while (digits[length - 1] === '0') length--;
  if (length === 0) return '0';
  const exponent = Number(parts.at(4) ?? 0) - parts[3].length + digits.length - length;
  return parts[1] + digits.slice(0, length) + (exponent === 0 ? '' : `e${exponent}`);
}

/** `float('-inf')`, `math.inf`, `Double.POSITIVE_INFINITY`, `1.0 / 0.0`. */
const INFINITY = /(?:^|[-+.:'"]|(?:TIVE_|tive))inf(?:inity)?(?:["']\)|\(-?1?\))?$|1\.0 \/ 0\.0$/i;
const NOT_A_NUMBER = /(?:^|[-+.:'"_])nan(?:["']\)|\(\))?$|0\.0 \/ 0\.0$/i;

/** A number in JSON's grammar, or `Infinity`, `-Infinity` or `NaN`, also for their usual names. Else undefined. */
export function exactNumber({ kind, text, decimal }: Value): string | undefined {
  if (kind !== 'number' && kind !== 'name') return undefined;
  const finite = decimal ?? plainNumber(text);
  if (finite !== undefined) return finite;
  if (NOT_A_NUMBER.test(text)) return 'NaN';
  const signs = text.match(/-|negative/gi)?.length ?? 0;
  return INFINITY.test(text) ? `${signs % 2 === 1 ? '-' : ''}Infinity` : undefined;
}
