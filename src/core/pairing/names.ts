import type { Span } from '../failure';
import { declaredBy, NAME, NAMES } from './declarations';
import type { Source } from '../read/text/source';
import { withWrappers } from '../read/text/wrappers';

// What the text before a matrix calls it: a variable, a place in a tuple, a field or a label.

const REACH = 240;

const ASSIGNS = String.raw`(?::=|<-|=>|(?<![=!<>])=(?!=))`;

const WORD = String.raw`(${NAME}(?: ?\d+)?)`;
/** A one-word comment or heading on the line above. */
const CAPTION = new RegExp(String.raw`(?:^|\n)[ \t]*(?:\/\/|#+) ?${WORD}:?[ \t]*\r?\n\s*$`, 'u');
/** Ways to name a matrix without assigning it. Each ends where the matrix begins. */
const LABELS = [
  String.raw`\/\* ?${WORD}[=:]? ?\*\/`,
  String.raw`${WORD}["'*${'`'}]*\s*(?::[*${'`'}]*| is|\|)`, // a field, a sentence or the cell to its left
  String.raw`["']${WORD}["'],|\(:${WORD}\) \{`, // an entry of a map, and RSpec's `let`
  String.raw`(?:>\s*|\], |\}\), )${WORD}\(|(?<![.#]{2}[\p{L}\d_]*)${WORD}(?:\[\w*\])*\{?`, // a C++ variable, but not the end of a maze
].map((pattern) => new RegExp(String.raw`(?:${pattern})\s*$`, 'u'));
const KEYWORD = /^(?:return|yield|in|assert|print)$/;
const LAST_COMMENT = /[ \t]{0,80}(?:\/\/|#)[^\n=:]{0,240}\n\s*$/;

function labelOf(code: string): string | undefined {
  for (const pattern of LABELS) {
    const groups: (string | undefined)[] | undefined = pattern.exec(code)?.slice(1);
    const label = groups?.find((group) => group !== undefined);
    if (label !== undefined) return KEYWORD.test(label) ? undefined : label;
  }
  return undefined;
}

const ASSIGNED = new RegExp(String.raw`${ASSIGNS}[\s\\]*(?:[({]\s*)?$`);

/** The name that stands directly before an offset. */
export function nameBefore(source: Source, start: number): string | undefined {
  const before = source.before(start, REACH);
  const code = before.replace(LAST_COMMENT, '');
  const assigned = ASSIGNED.exec(code);
  if (assigned) return declaredBy(code.slice(0, assigned.index).trimEnd()).at(0);
  return CAPTION.exec(before)?.[1] ?? labelOf(code);
}

/** Plain items that come before the first matrix of a list. */
const LEADING_ITEMS = String.raw`((?:\s*[\w."'-]+,)*)\s*$`;
const LIST_HEAD = new RegExp(String.raw`(${ASSIGNS}|:)[\s\\]*(?![\s\\])([[({]?)${LEADING_ITEMS}`);
const PARAMETER_NAMES = String.raw`parametrize\((?:\s*[[(])?((?:\s*["'][\w, ]+["'],?)+)`;
/** A case of a parametrised test, which comes before the test's `def`. */
const PARAMETERS = new RegExp(String.raw`${PARAMETER_NAMES}(?![^]*\bdef )[^]*[[(]${LEADING_ITEMS}`);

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
