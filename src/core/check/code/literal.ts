import type { Span } from '../../failure';
import { exactNumber } from '../../numbers';
import { literalEnd, valueOf } from '../../read/text/literals';
import { lettersOf, type Datum } from '../../problem/datum';
import type { Code } from './code';

// An argument as it is written in any of the languages. Nothing is evaluated.

/** A null stays one, so that a tree can be told from a slip. */
export type Literal = Datum | null | readonly Literal[];

/** What may stand before a list's bracket: `new int[][]`, `vector<int>`, `List.of`, `np.array`. */
const LIST_HEAD =
  /^(?:new\s+[\w.]+(?:\s*\[\s*\])+|(?:new\s+)?[\w.:]+\s*<[\w\s:<>,.]*>|[\w.]*(?:List\.of|asList|\.array)|list|tuple)?\s*(?=[[({])/;
const SPLIT = /^("+)\.(?:toCharArray\(\)|chars|split\(""\))$|^(?:list\(|Array\.from\(|\[\.\.\.)("+)[)\]]$/;
/** Of names that stand for names, and of lists in lists. */
const MOST_DEPTH = 8;

function atomAt(code: Code, span: Span): Literal | undefined {
  if (literalEnd(code.source, span.start) !== span.end) return undefined;
  const value = valueOf(code.text.slice(span.start, span.end), code.source.language);
  if (value.kind === 'number') return Number(exactNumber(value));
  return { boolean: value.text === 'true', string: value.text, null: null }[value.kind as string];
}

/** The span of what a name was last given before an offset. */
function assignedTo(code: Code, name: string, before: number): Span | undefined {
  const pattern = new RegExp(
    String.raw`(?<![\w.])${name}\s*(?:(?:\[\d*\]\s*)*|:[^=\n]+)(?:=(?![=>])\s*|(?=\{|\(\{))`,
    'g',
  );
  const found = [...code.bare.slice(0, before).matchAll(pattern)].at(-1);
  if (!found) return undefined;
  const start = found.index + found[0].length;
  // C++ may hand the list to a constructor.
  if (code.bare.startsWith('({', start) && !found[0].includes('='))
    return { start: start + 1, end: code.closerOf(start) };
  const head = LIST_HEAD.exec(code.bare.slice(start, start + 200));
  const from = head ? code.closerOf(start + head[0].length) + 1 : start;
  return code.trimmed({
    start,
    end: from + (/^[^,;\n]*/.exec(code.bare.slice(from, from + 1000))?.[0].length ?? 0),
  });
}

/** The span of a name's share of `m, n = 2, 3`, if that is where it was last given a value. */
function unpackedTo(code: Code, name: string, before: number): Span | undefined {
  const found = [
    ...code.bare.slice(0, before).matchAll(/^[ \t]*(\w+(?:[ \t]*,[ \t]*\w+)*)[ \t]*=(?!=)(.*)/dgm),
  ]
    .map((line) => ({ names: line[1].split(',').map((each) => each.trim()), values: line.indices?.[2] }))
    .findLast(({ names }) => names.includes(name));
  if (!found?.values || found.names.length < 2) return undefined;
  const [start, end] = found.values;
  const items = code.itemsIn({ start, end });
  // An empty span is no literal, as what is unpacked from one value is not.
  return items.length === found.names.length ? items[found.names.indexOf(name)] : { start, end: start };
}

/** Undefined for anything but a literal, or a name that was given one. */
export function literalAt(code: Code, span: Span, depth = 0): Literal | undefined {
  const text = code.slice(span);
  const atom = atomAt(code, span);
  if (atom !== undefined || depth > MOST_DEPTH) return atom;
  const cast = /(?<!\s)\s+as\s+[\w[\]]+$/.exec(text);
  if (cast) return literalAt(code, { ...span, end: span.start + cast.index }, depth + 1);
  const words = /^%w[[(]([^\])\\]*)[\])]$/.exec(code.text.slice(span.start, span.end));
  if (words) return words[1].match(/\S+/g) ?? [];
  const split = SPLIT.exec(text);
  if (split) {
    const start = span.start + text.indexOf('"');
    const string = atomAt(code, { start, end: start + (split[1] || split[2]).length });
    return typeof string === 'string' ? lettersOf(string) : undefined;
  }
  if (/^[A-Za-z_]\w*$/.test(text)) {
    const assigned = unpackedTo(code, text, span.start) ?? assignedTo(code, text, span.start);
    return assigned && literalAt(code, assigned, depth + 1);
  }
  const head = LIST_HEAD.exec(text)?.[0];
  const open = span.start + (head?.length ?? 0);
  if (head === undefined || code.closerOf(open) !== span.end - 1) return undefined;
  const items = code
    .itemsIn({ start: open + 1, end: span.end - 1 })
    .map((item) => literalAt(code, item, depth + 1));
  if (!items.every((item) => item !== undefined)) return undefined;
  // These take a list and give the same one, where `List.of` takes its items.
  const isWrapper =
    code.bare[open] === '(' &&
    items.length === 1 &&
    Array.isArray(items[0]) &&
    !/(?:of|asList)\s*$/.test(head);
  return isWrapper && head !== '' ? items[0] : items;
}

/** The arguments of a call, such as `grid, k = 2`, with the names that some have. */
export function argumentsIn(code: Code, span: Span): { name?: string; value: Literal }[] | undefined {
  const given = code.itemsIn(span).map((item) => {
    const label = /^(\w+)\s*[=:]\s*/.exec(code.slice(item));
    return {
      name: label?.[1],
      value: literalAt(code, { ...item, start: item.start + (label?.[0].length ?? 0) }),
    };
  });
  return given.length > 0 &&
    given.every((each): each is typeof each & { value: Literal } => each.value !== undefined)
    ? given
    : undefined;
}
