import { gridOf, type Grid } from '../grid';
import { itemOf } from './item';

// Points that are no matrix: `(0, 1) -> (1, 1)`, `[Point(0, 1), Point(1, 1)]`, a heap of nested pairs, or a dictionary's keys.

/** What a pair of brackets holds. */
interface Group {
  readonly start: number;
  readonly text: string;
  /** Whether a colon stands before it, as before a dictionary's value. */
  readonly followsColon: boolean;
}

export interface WrittenPoints {
  readonly grid: Grid;
  readonly name?: string;
  /** What is written before the first point. */
  readonly container: string;
}

/** Brackets around a list of points, as in `deque([…])`. Each is a pass over the text. */
const MOST_WRAPPERS = 8;
/** An item has a few numbers. A longer one is no point, and every item would be padded to its length. */
const MOST_PARTS = 64;
const ASSIGNED_LIST = /\w\s*=\s*(?:(?:new )?[\w.]+\()?[[{]/;

function groupsIn(text: string): Group[] {
  const groups: Group[] = [];
  let [depth, start] = [0, 0];
  for (const { index, 0: bracket } of text.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) start = depth++ === 0 ? index : start;
    else if (depth > 0 && --depth === 0) {
      const before = text.slice(groups.length > 0 ? groups[groups.length - 1].start : start, start);
      groups.push({
        start,
        text: text.slice(start + 1, index),
        followsColon: /[)\]}]\s*(?::|=>)\s*[\w.]*$/.test(before),
      });
    }
  }
  return groups;
}

/** The stretches between a group's own commas. */
function partsOf(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (character === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1] += character;
  }
  // A path so far, or a list of parents, is not this item's cell.
  return parts.filter((part) => !/[([{][^()[\]{}]*[([{]/.test(part));
}

const isPoint = ({ text }: Group): boolean => itemOf(partsOf(text)).numbers.length > 1;

/** Undefined where a text has fewer than two, unless the one is in a list that is given a name. */
export function pointsWritten(given: string): WrittenPoints | undefined {
  const text = given.replace(/["'](\d+)[,:_ -] ?(\d+)["'](?=\s*:)/g, '($1, $2)');
  let [groups, offset] = [groupsIn(text), 0];
  // Down through `deque([…])` and its like, as far as a list's one item.
  for (let depth = 0; depth < MOST_WRAPPERS; depth++) {
    const outer = groups.filter((each) => groupsIn(each.text).length > 0);
    if (outer.length !== 1) break;
    if (groups.some((each) => each !== outer[0] && isPoint(each))) break;
    if (offset > 0 && '[{'.includes(text[offset - 1]) && isPoint(outer[0])) break;
    offset += outer[0].start + 1;
    groups = groupsIn(outer[0].text);
  }
  const keys = groups.filter(({ followsColon }) => !followsColon);
  const items = keys.slice(keys.findIndex(isPoint), keys.findLastIndex(isPoint) + 1);
  if (items.filter(isPoint).length < (offset > 0 && ASSIGNED_LIST.test(text.slice(0, offset + 2)) ? 1 : 2))
    return undefined;
  const rows = items.map((item) => partsOf(item.text).slice(0, MOST_PARTS));
  const columns = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const before = text.slice(0, offset + items[0].start);
  const hasKeys = /[)\]}]\s*(?::|=>)/.test(text.slice(offset));
  return {
    // Padded, so that no item reads as a row of characters.
    grid: gridOf(rows.map((parts) => Array.from({ length: columns }, (_, at) => ` ${parts.at(at) ?? ' '}`))),
    name: /(?<![\p{L}\d_])([\p{L}_][\p{L}\d_]*)\s*[=:]/u.exec(before)?.[1],
    container: hasKeys ? 'dict' : before,
  };
}

/** The first and the last line of a list that is given a name and goes on over the line with this index. */
export function listAround(
  lines: readonly string[],
  index: number,
): [first: number, last: number] | undefined {
  const first = lines.findLastIndex((line, at) => at <= index && ASSIGNED_LIST.test(line));
  let depth = 0;
  for (let at = first; at >= 0 && at < lines.length; at++) {
    for (const [bracket] of lines[at].matchAll(/[()[\]{}]/g)) depth += '([{'.includes(bracket) ? 1 : -1;
    if (depth <= 0) return at >= index ? [first, at] : undefined;
  }
  return undefined;
}
