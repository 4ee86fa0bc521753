import type { Value } from '../grid';
import { languageOf } from '../languages';
import { isUnquotedLiteral, valueOf } from '../read/text/literals';
import type { DebugVariable } from './adapter';
import { rowCharacter } from './reply';
import { MishapError } from './snapshot';

// How debuggers of C and C++ print one value.

/** `<error: …>`, `<optimized out>`, "Cannot access memory". */
const UNREADABLE = /^<(?!null>)|<error|Cannot access memory/i;
/** `unsigned char`, `uint8_t` and their like hold small numbers, though debuggers print them as text. */
const BYTE = /\b(?:un)?signed char\b|int8_t|\bbyte\b/;
/** What gdb and lldb put before a string: `0x4006f4 <name> `, `L`. */
const STRING_LEAD = /^(?:0x[\da-f]+ (?:<.*?> )?)?(?:L|u8?|U)?(?=["'])/i;
/** gdb writes a string in pieces: `"ab", 'c' <repeats 30 times>`. */
const PIECE = /(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)+)' <repeats (\d+) times>)(?:, )?/suy;
const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|.)/gs;
const CONTROLS: Readonly<Record<string, number | undefined>> = {
  a: 7,
  b: 8,
  t: 9,
  n: 10,
  v: 11,
  f: 12,
  r: 13,
  e: 27,
};

function unescaped(body: string): string {
  return body.replace(ESCAPE, (escape) => {
    if (/\d/.test(escape[1])) return String.fromCharCode(parseInt(escape.slice(1), 8));
    if (escape.length > 2) return String.fromCodePoint(parseInt(escape.slice(2), 16));
    return String.fromCharCode(CONTROLS[escape[1]] ?? escape.charCodeAt(1));
  });
}

export function refuseUnreadable({ value }: DebugVariable): void {
  if (!/^["']|^.$/u.test(value) && UNREADABLE.test(value))
    throw new MishapError({ code: 'garbage', cause: 'memory' });
}

/** Undefined for what is no string. */
export function stringOf({ value }: DebugVariable): string | undefined {
  let at = STRING_LEAD.exec(value)?.[0].length;
  let text: string | undefined;
  while (at !== undefined && at < value.length) {
    PIECE.lastIndex = at;
    const piece = PIECE.exec(value);
    if (!piece && text !== undefined) throw new MishapError({ code: 'truncated' });
    if (!piece) break;
    const times = piece.at(3);
    text = (text ?? '') + (times ? unescaped(piece[2]).repeat(Number(times)) : unescaped(piece[1]));
    at = PIECE.lastIndex;
  }
  return text;
}

/** A `char` that is no printable character is being used as a number. */
function characterValue(code: number, type: string, printable: (text: string) => Value): Value {
  if (/(?<!un)signed char|(?<!u)int8_t/.test(type))
    return { kind: 'number', text: String((code << 24) >> 24) };
  const isNumber = BYTE.test(type) || code < 32 || code === 127;
  return isNumber ? { kind: 'number', text: String(code) } : printable(String.fromCodePoint(code));
}

/** The cells of a row string, or of an array of `char` that is printed as one. */
export function charactersOf(text: string, { type = '' }: DebugVariable): Value[] {
  return Array.from(text, (character) => characterValue(character.codePointAt(0) ?? 0, type, rowCharacter));
}

function codeOf(value: string): number | undefined {
  const numbered = /^(-?\w+) [LuU]?'.+'$/s.exec(value);
  if (numbered) return Number(numbered[1]) < 0 ? Number(numbered[1]) + 256 : Number(numbered[1]);
  const quoted = /^[LuU]?'((?:[^\\]|\\.\w*))'$/su.exec(value);
  return quoted ? unescaped(quoted[1]).codePointAt(0) : undefined;
}

/** Debuggers print more digits than tell a float from its neighbours: 0.1 comes as 0.10000000000000001. */
function shortest(text: string, type: string): string {
  if (!/\.\d{6}|E[+-]/.test(text) || type.includes('long double')) return text;
  const round = /\bfloat\b/i.test(type) ? Math.fround : Number;
  const number = round(Number(text));
  for (let digits = 1; digits < 17; digits++) {
    const candidate = Number(number.toPrecision(digits));
    if (round(candidate) === number)
      return Math.abs(number) < 2 ** 53 ? String(candidate) : candidate.toExponential();
  }
  return text;
}

/** What a variable is worth as a subscript: `3`, `true`, gdb's reference `@0x7ffe: 3`, or a character, `98 'b'` or `'b'`. */
export function integerOf({ value }: DebugVariable): number | undefined {
  const digits = value.replace(/^@\w+: | '.+'$/gs, '');
  if (/^(?:-?\d+|0x[\da-f]{1,8})$/i.test(digits)) return Number(digits);
  if (digits === 'true' || digits === 'false') return Number(digits === 'true');
  const code = codeOf(value);
  // Above this, a `char` may be negative.
  return code !== undefined && code < 128 ? code : undefined;
}

/** Undefined for what is no plain value. */
export function scalarOf(variable: DebugVariable): Value | undefined {
  const { value, type = '', variablesReference } = variable;
  refuseUnreadable(variable);
  const code = codeOf(value);
  if (code !== undefined) return characterValue(code, type, (text) => ({ kind: 'string', text }));
  const text = stringOf(variable);
  if (text !== undefined) return { kind: 'string', text };
  if (/^(?:null|nullptr|<null>|nil)$/.test(value) || (type.endsWith('*') && /^0x0+$/.test(value)))
    return { kind: 'null', text: 'null' };
  if (variablesReference !== 0) return undefined;
  const special = /^\+?(-?)([iI]nf|nan|NaN)(?:\(\w*\))?$/.exec(value);
  if (special) return { kind: 'number', text: /nan/i.test(value) ? 'nan' : `${special[1]}inf` };
  if (isUnquotedLiteral(value)) return valueOf(shortest(value, type), languageOf());
  return /^[\p{L}_][\p{L}\d_:]*$/u.test(value) ? { kind: 'name', text: value } : undefined;
}
