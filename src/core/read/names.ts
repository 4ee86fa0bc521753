import type { Span } from '../failure';
import type { Source } from './source';
import { withWrappers } from './wrappers';

// What the text before a matrix calls it: a variable, a place in a tuple, a field or a label.

const REACH = 240;
const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const NAMES = new RegExp(NAME, 'gu');

/** Stands for a closed pair of brackets, so that the commas, colons and names inside it are out of the way. */
const GROUP = '▯';
const INNERMOST_GROUP = /\[[^[\]]*\]|\([^()]*\)|\{[^{}]*\}|(?<=\w)<[^<>=\n]*>/g;

function withoutGroups(code: string): string {
  const flatter = code.replace(INNERMOST_GROUP, GROUP);
  return flatter === code ? code : withoutGroups(flatter);
}

const ASSIGNS = String.raw`(?::=|<-|=>|(?<![=!<>])=(?!=))`;
/** `(a, b)` and `[a, b]` on the left of an assignment. */
const PATTERN =
  /(?<![\w\])>:] ?)[([]([\w\s,.]+)[\])]$|(?<=\b(?:let|const|var|val|auto) )[([]([\w\s,]+)[\])]$/;
const QUOTED_SUBSCRIPT = /\[["':](\w+)["']?\]/g;
const TUPLE = new RegExp(String.raw`^[^(=,{[]*?((?:[\p{L}\d_.$]+ ?, ?)+[\p{L}\d_.$]+)$`, 'u');
/** What follows a colon is a type, unless it is the name itself, as in `Input: Key =` and `Example: key =`. */
const ANNOTATION = /(?<!:):(?!:)[^,(:]*$/;
const CAPTIONED_NAME = /(?:[iI]nput|입력):[^:]*$|: ?(?!(?:any|list|tuple)$)[\p{Ll}\p{Lo}][\p{L}\d_]*$/u;
/** Go puts the type after the name. */
const TRAILING_TYPE = new RegExp(String.raw`(?<=\bvar \w+) ${GROUP}+\w+$`);

/** The names that the left side of an assignment declares: one, or several for a tuple. */
function declaredBy(left: string): string[] {
  const statement = left.slice(left.lastIndexOf('\n') + 1).trim();
  const plain = withoutGroups(statement.replace(QUOTED_SUBSCRIPT, '.$1').replace(PATTERN, '$1$2'));
  const last = plain.slice(plain.lastIndexOf(';') + 1).trim();
  const untyped = CAPTIONED_NAME.test(last) ? last : last.replace(ANNOTATION, '').replace(TRAILING_TYPE, '');
  const targets = TUPLE.exec(last)?.[1].split(',') ?? [untyped];
  return targets.flatMap((target) => target.match(NAMES)?.slice(-1) ?? []);
}

const WORD = String.raw`(${NAME}(?: ?\d+)?)`;
/** Ways to name a matrix without assigning it. Each ends where the matrix begins. */
const LABELS = [
  String.raw`(?:^|\n)[ \t]*(?:\/\/|#+) ?${WORD}:?[ \t]*\r?\n`, // a one-word comment or heading above it
  String.raw`\/\* ?${WORD}[=:]? ?\*\/`,
  String.raw`${WORD}["'*${'`'}]*\s*(?::[*${'`'}]*| is|\|)`, // a field, a sentence or the cell to its left
  String.raw`["']${WORD}["'],|\(:${WORD}\) \{`, // an entry of a map, and RSpec's `let`
  String.raw`(?:>\s*|\], |\}\), )${WORD}\(|${WORD}(?:\[\w*\])*\{?`, // a C++ variable
].map((pattern) => new RegExp(String.raw`(?:${pattern})\s*$`, 'u'));
const KEYWORD = /^(?:return|yield|in|assert|print)$/;
const LAST_COMMENT = /[ \t]*(?:\/\/|#)[^\n=:]*\n\s*$/;

function labelOf(before: string): string | undefined {
  const code = before.replace(LAST_COMMENT, '');
  for (const [index, pattern] of LABELS.entries()) {
    const groups: (string | undefined)[] | undefined = pattern.exec(index === 0 ? before : code)?.slice(1);
    const label = groups?.find((group) => group !== undefined);
    if (label !== undefined) return KEYWORD.test(label) ? undefined : label;
  }
  return undefined;
}

const ASSIGNED = new RegExp(String.raw`${ASSIGNS}[\s\\]*[({]?\s*$`);

/** The name that stands directly before an offset. */
export function nameBefore(source: Source, start: number): string | undefined {
  const before = source.before(start, REACH);
  const code = before.replace(LAST_COMMENT, '');
  const assigned = ASSIGNED.exec(code);
  return assigned ? declaredBy(code.slice(0, assigned.index).trimEnd()).at(0) : labelOf(before);
}

/** An assignment or a field, the bracket of a list, and the plain items that come first in it. */
const LIST_HEAD = new RegExp(String.raw`(${ASSIGNS}|:)[\s\\]*([[({]?)((?:\s*[\w."'-]+,)*)\s*$`);
const PARAMETERS =
  /parametrize\(\s*[[(]?((?:\s*["'][\w, ]+["'],?)+)(?![^]*\bdef )[^]*[[(]((?:\s*[\w."'-]+,)*)\s*$/;

const countCommas = (text: string): number => text.split(',').length - 1;

/**
 * Names for a list of matrices that begins at `start`, by their places in it: those of a tuple assignment or of
 * pytest's parameters, or `keys[0]`, `keys[1]`… where the list has one name.
 */
export function namesByPlace(
  source: Source,
  start: number,
  places: readonly number[],
): (string | undefined)[] {
  const before = source.before(start, REACH);
  const head = LIST_HEAD.exec(before);
  if (head) {
    const [, operator, bracket, leading] = head;
    const left = before.slice(0, head.index).trimEnd();
    const names = operator === ':' ? (left.match(NAMES)?.slice(-1) ?? []) : declaredBy(left);
    if (names.length > 1) return places.map((place) => names[countCommas(leading) + place]);
    return bracket && names.length > 0 ? places.map((place) => `${names[0]}[${place}]`) : [];
  }
  const [, list = '', leading = ''] = PARAMETERS.exec(source.before(start, 2000)) ?? [];
  const parameters = list.match(NAMES);
  return parameters ? places.map((place) => parameters[countCommas(leading) + place]) : [];
}

export function nameOf(source: Source, extent: Span): string | undefined {
  return nameBefore(source, withWrappers(source, extent).start);
}

/** The words of a name in lower case: `myKey2` has `my`, `key` and `2`. */
export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+/gu) ?? []).map((word) =>
    word.toLowerCase(),
  );
}
