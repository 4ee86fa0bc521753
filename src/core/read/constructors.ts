import type { Language } from '../languages';
import type { Source } from './source';

export const CLOSERS: Readonly<Record<string, string | undefined>> = { '[': ']', '{': '}', '(': ')' };

// Only names known to build a list count: `Point(1, 0)` and `vector<int>(3, 0)` are not rows.
const GENERIC = String.raw`(?:<[\w\s,:<>[\]]{0,80}>)?`;
const CALLS = String.raw`\w{0,12}(?:[aA]rray|[lL]ist)Of|(?:\w{0,16}List|Array|Stream|Vector)\.${GENERIC}of|(?:Arrays\.${GENERIC})?asList`;
const BEFORE_SQUARE = String.raw`(?:&|@|vec!|array!|ARRAY|<\w{1,12}>|(?:U?Int|Float)\d{0,2}|Bool|Any)`;
const BEFORE_BRACE = [
  String.raw`new\b\s{0,2}[\w.]{0,40}${GENERIC}\s?(?:\[\d{0,9}\]|\(\))?`, // Java, C#
  String.raw`\[(?:\d{0,9}|\.{3})\]\w{1,12}`, // Go
  String.raw`\(\w{1,12} ?\[\d{0,9}\]\)`, // C
  String.raw`(?:std::)?(?:vector|array|deque)${GENERIC}`,
].join('|');

/** Calls that turn one list or string into another. */
export const CONVERSION = new RegExp(
  String.raw`(?:(?:\w{2,5}\.)?(?:array|asarray|tensor)|list|tuple|(?:Vec|String)::from|Array\.from|new \w{0,8}List${GENERIC}|\[\](?:byte|rune))\(`,
  'y',
);
export const CONVERSION_END = /\s{0,40}(?:,\s{0,40}(?:dtype|device)=[\w.':<"]{1,24}){0,2}\s{0,40}\)/y;

/** Methods that change a row's type and not its cells. */
export const METHODS = new RegExp(
  String.raw`(?:\.(?:to_?(?:vec|string|owned|CharArray|List|MutableList)|ToCharArray|into|chars|collect|as_bytes|split(?=\((?:''|"")\)))(?:\((?:''|"")?\))?){0,3}`,
  'y',
);

interface Patterns {
  readonly opener: RegExp;
  readonly callBefore: RegExp;
}

const patterns = new WeakMap<Language, Patterns>();

function patternsOf(language: Language): Patterns {
  let known = patterns.get(language);
  if (!known) {
    const call = String.raw`(?:${CALLS}${language.listCalls ? `|${language.listCalls}` : ''})${GENERIC}(?:\[\w{1,12}\])?`;
    known = {
      opener: new RegExp(
        String.raw`(?:${BEFORE_BRACE})\s{0,80}\{|${BEFORE_SQUARE}?\[|(?:${call} ?|@)?\(|\{`,
        'y',
      ),
      callBefore: new RegExp(String.raw`\b${call}$`),
    };
    patterns.set(language, known);
  }
  return known;
}

/** The start of a list: its constructor, if any, and its bracket. */
export interface Opening {
  readonly start: number;
  readonly end: number;
  readonly closer: string;
  /** Whether it is the argument of a conversion, whose parenthesis closes after it. */
  readonly converted: boolean;
}

export function openingAt(source: Source, start: number): Opening | undefined {
  const { opener } = patternsOf(source.language);
  const inner = source.match(CONVERSION, start);
  const convertedEnd = inner < 0 ? -1 : source.match(opener, inner);
  const end = convertedEnd < 0 ? source.match(opener, start) : convertedEnd;
  const closer = CLOSERS[source.text.charAt(end - 1)];
  return closer === undefined ? undefined : { start, end, closer, converted: convertedEnd >= 0 };
}

const VALUE_FOLLOWS = /(?:\b(?:return|yield|in|of|case|else|ARRAY|Matrix|Any)|\\[nrt])$/;

/** Whether the bracket at an offset belongs to what stands before it, as a subscript or a call's arguments. */
export function continuesExpression(source: Source, at: number): boolean {
  const bracket = source.text[at];
  if (bracket === '{') return false;
  if (!(bracket === '[' ? /[\w\])]/ : /[\w\])>!]/).test(source.text.charAt(at - 1))) return false;
  const before = source.before(at, 120);
  return (
    !VALUE_FOLLOWS.test(before) && !(bracket === '(' && patternsOf(source.language).callBefore.test(before))
  );
}
