import type { Span } from '../failure';
import { NAME, NAMES, QUOTED_SUBSCRIPT } from './declarations';
import { MATRIX, type Outline } from './outline';

// The arguments beside a matrix, and the variables that they stand for.

const LONGEST = 200;

/** Where the expression that begins at an offset ends. */
export function expressionFrom({ code }: Outline, start: number): Span {
  let [end, depth] = [start, 0];
  for (; end < Math.min(code.length, start + LONGEST); end++) {
    if ('[({'.includes(code[end])) depth++;
    else if (depth === 0 && /[\])},;\n]/.test(code[end])) break;
    else if ('])}'.includes(code[end])) depth--;
  }
  return { start, end };
}

/** One of the expressions between commas that begin at an offset, counted from 0. */
export function itemOf(outline: Outline, offset: number, place: number): Span | undefined {
  const item = expressionFrom(outline, offset + outline.rest(offset).search(/\S|$/));
  if (place === 0) return item;
  return outline.code[item.end] === ',' ? itemOf(outline, item.end + 1, place - 1) : undefined;
}

/** What ends before an argument: a separator, a label, or the name of a call that has no parentheses. */
const BOUNDARY = /(?:[[({,;\n=]|[^:]:(?!:)|[\w?!](?<!\bas) (?!as ))$/;

function expressionTo({ code }: Outline, end: number): Span {
  let [start, depth] = [end, 0];
  for (; start > Math.max(0, end - LONGEST); start--) {
    const isInName = code[start] === ':' || code.startsWith('as ', start);
    if (depth === 0 && !isInName && BOUNDARY.test(code.slice(Math.max(0, start - 4), start))) break;
    if ('])}'.includes(code[start - 1])) depth++;
    else if ('[({'.includes(code[start - 1])) depth--;
  }
  return { start, end };
}

const LABEL = String.raw`(?:["']?${NAME}["']? ?(?:=>|=|:(?!:))\s*)?`;
const COMMA_BEFORE = new RegExp(String.raw`\s*,\s*${LABEL}$`, 'u');
const COMMA_AFTER = new RegExp(String.raw`^["'${'`'}]*\s*,\s*${LABEL}`, 'u');
const LITERAL = /^(?:[-\d"'`]|(?:true|false|null|nil|none)\s*$|\s*$)/i;

export interface Argument extends Span {
  readonly side: 'before' | 'after';
}

/** The arguments on either side of a matrix that are neither matrices nor literals. */
export function argumentsBeside(outline: Outline, { start, end }: Span): Argument[] {
  const { code } = outline;
  const before = COMMA_BEFORE.exec(code.slice(Math.max(0, start - 120), start))?.[0];
  const after = COMMA_AFTER.exec(outline.rest(end))?.[0];
  const found: Argument[] = [];
  if (before) found.push({ ...expressionTo(outline, start - before.length), side: 'before' });
  if (after) found.push({ ...expressionFrom(outline, end + after.length), side: 'after' });
  // A sentence has commas too.
  const isInCall = (span: Argument): boolean =>
    span.side === 'before'
      ? /[(,=]\s*$/.test(code.slice(Math.max(0, span.start - 40), span.start))
      : /^\S+\s*[,)]$/.test(code.slice(span.start, span.end + 1));
  return found.filter((span) => {
    const text = code.slice(span.start, span.end);
    return !LITERAL.test(text) && !text.includes(MATRIX) && (!outline.isProse || isInCall(span));
  });
}

/** Words that copy, convert or borrow a value, and leave its cells as they are. */
const COPYING = [
  String.raw`\w*(?:[cC]opy|[cC]lone)\w*|(?:to|as)(?:_\w+|[A-Z]\w*|list|type)|dup|slice|map|from|of|new|move`,
  String.raw`(?:as)?[aA]rray|[lL]ist|[mM]atrix|Grid|tuple|tensor|stream|iter|into|collect|parse|stringify|freeze`,
].join('|');
const COPIER = new RegExp(
  String.raw`\b(?:np|numpy|torch|copy|std|JSON|Object|Arrays?|_)(?:\.|::)|(?:\.|\b)(?:${COPYING})(?=\()|\.(?:dup|clone|to_a)\b`,
  'g',
);
const DECORATION =
  /\b(?:mut|ref) | as [\w[\]<>]+|\.\.\.|\[(?::|\.\.)\]|!{1,2}(?=\s*$)|\(&:(?:dup|clone)\)|, ?dtype=[\w.]+/g;
/** The row of `row => [...row]`, `|row| row.dup` and `for row in`. */
const ROW = /\(?\b(\w+)\)? ?=>|\|(\w+)\||\bfor (\w+) in\b/;
const PATH = new RegExp(String.raw`^\$?(@{0,2}(?:${NAME}(?:\.|->|::))*)(${NAME}(?:\[\d+\])?)$`, 'u');

export interface Variable {
  readonly name: string;
  /** Such as `self.` or `@`, and empty for a plain variable. */
  readonly owner: string;
}

/** The variable whose cells an expression has: `key` for `&key`, `key.clone()` and `[row[:] for row in key]`. */
export function variableIn(expression: string): Variable | undefined {
  const row = ROW.exec(expression);
  let text = expression.replace(QUOTED_SUBSCRIPT, (all, name: string) =>
    /^\d/.test(name) ? all : `.${name}`,
  );
  if (row) text = text.replace(row[0], '').replace(new RegExp(`\\b${row.slice(1).join('')}\\b`, 'g'), '');
  const bare = text
    .replace(COPIER, '')
    .replace(DECORATION, '')
    .replace(/^[\s&*([]+/, '')
    .replace(/(?:[\s()[]|(?<!\d)\]){1,64}$/, '');
  // `key()` is a call.
  const path = text.includes(`${bare}(`) ? null : PATH.exec(bare);
  return path ? { owner: path[1], name: path[2] } : undefined;
}

export const namesIn = (expression: string): string[] => expression.match(NAMES) ?? [];
