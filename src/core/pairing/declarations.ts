// The left side of an assignment, in any language: which of its words are names, and which are types.

export const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
export const NAMES = new RegExp(NAME, 'gu');

/** Stands for a closed pair of brackets, so that the commas, colons and names inside it are out of the way. */
const GROUP = '▯';
const INNERMOST_GROUP = /\[[^[\]]*\]|\([^()]*\)|\{[^{}]*\}|(?<=\w)<[^<>=\n]*>/g;

function withoutGroups(code: string): string {
  const flatter = code.replace(INNERMOST_GROUP, GROUP);
  return flatter === code ? code : withoutGroups(flatter);
}

/** `(a, b)` and `[a, b]` on the left of an assignment. */
const DESTRUCTURING =
  /(?<![\w\])>:] ?)[([]([\w\s,.]+)[\])]$|(?<=\b(?:let|const|var|val|auto) )[([]([\w\s,]+)[\])]$/;
/** `case['key']` is named as `case.key` is. */
export const QUOTED_SUBSCRIPT = /\[["':](\w+)["']?\]/g;
/** Names between commas, unless a call or an earlier assignment is open before them. */
const TUPLE = new RegExp(
  String.raw`^[^(=,{[]*?(?<![\p{L}\d_.$])((?:[\p{L}\d_.$]+ ?, ?)+[\p{L}\d_.$]+)$`,
  'u',
);
/** What follows a colon is a type, unless it is the name itself, as in `Input: Key =` and `Example: key =`. */
const ANNOTATION = /(?<!:):(?!:)[^,(:]*$/;
const CAPTIONED_NAME = /(?:[iI]nput|입력):[^:]*$|: ?(?!(?:any|list|tuple)$)[\p{Ll}\p{Lo}][\p{L}\d_]*$/u;
/** Go puts the type after the name. */
const TRAILING_TYPE = new RegExp(String.raw`(?<=\bvar \w{1,64}) ${GROUP}+\w+$`);

/** The names that the left side of an assignment declares: one, or several for a tuple. */
export function declaredBy(left: string): string[] {
  const statement = left.slice(left.lastIndexOf('\n') + 1).trim();
  const plain = withoutGroups(statement.replace(QUOTED_SUBSCRIPT, '.$1').replace(DESTRUCTURING, '$1$2'));
  const last = plain.slice(plain.lastIndexOf(';') + 1).trim();
  const untyped = CAPTIONED_NAME.test(last) ? last : last.replace(ANNOTATION, '').replace(TRAILING_TYPE, '');
  const targets = TUPLE.exec(last)?.[1].split(',') ?? [untyped];
  return targets.flatMap((target) => target.match(NAMES)?.slice(-1) ?? []);
}
