// The values of an example. They are rewritten as JSON and parsed, never evaluated.

export interface StatedValue {
  readonly name?: string;
  readonly value: unknown;
  /** With every digit that was written, which a number may not keep. */
  readonly json: string;
}

/** What may stand before a value: `, and k = ` or `new int[][]`. */
const LEAD_IN = /[\s,;]*(?:and )?(?:([A-Za-z_]\w*)\s*[=:]\s*)?(?:new \w+(?:\[\])+)?/y;
/** A quoted text, a word or number, or a sign. */
const TOKEN = /\s*("[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\n]*'|[\w.+-]+|\S)/y;
/** A value ends at a comma or with its line, so `3 4` is no value. */
const VALUE_END = /[ \t]*(?:[,;\n]|$)| (?=and |\w+ =)/y;
const SPELLINGS = new Map(
  Object.entries({ '{': '[', '(': '[', '}': ']', ')': ']', True: 'true', False: 'false', None: 'null' }),
);
const DEEPEST = 8;

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

function valueAt(text: string, start: number): (StatedValue & { end: number }) | undefined {
  const tokens: string[] = [];
  let depth = 0;
  let end = start;
  do {
    const found = matchAt(TOKEN, text, end);
    if (!found || depth > DEEPEST) return undefined;
    end += found[0].length;
    const token = /^'./.test(found[1])
      ? JSON.stringify(found[1].slice(1, -1))
      : (SPELLINGS.get(found[1]) ?? found[1]);
    if (token === ']' && tokens.at(-1) === ',') tokens.pop();
    depth += Number(token === '[') - Number(token === ']');
    tokens.push(token);
  } while (depth > 0);
  try {
    return { value: JSON.parse(tokens.join(' ')), json: tokens.join(''), end };
  } catch {
    return undefined;
  }
}

/** `grid = [['a']], k = 2` gives two values, with their names. `isWhole` is false if something else follows them. */
export function valuesIn(text: string): { values: StatedValue[]; isWhole: boolean } {
  const values: StatedValue[] = [];
  for (let at = 0; ;) {
    const [leadIn, name] = (matchAt(LEAD_IN, text, at) ?? ['']) as [string, string?];
    if (at + leadIn.length === text.length) return { values, isWhole: values.length > 0 && !name };
    const found = valueAt(text, at + leadIn.length);
    if (found) values.push({ name, value: found.value, json: found.json });
    if (!found || !matchAt(VALUE_END, text, found.end)) return { values, isWhole: false };
    at = found.end;
  }
}
