import type { Span } from '../failure';
import { covers } from '../read/text/source';
import type { Outline } from './outline';

// How far a name holds, in any language: to the end of its brackets, or of its indented function.

export interface Scope extends Span {
  /** Where its list of parameters ends, if it begins with one. */
  readonly head?: number;
  /** Whether a plain assignment makes a new variable here, as in a Python function. */
  readonly isIndented?: boolean;
  /** Whether it holds statements, and not data or arguments. */
  readonly isBody: boolean;
}

const INDENTED_HEAD =
  /^[ \t]*(?:async |local )?(?:def|class|function) [\p{L}\d_.:?!]*?(?=\(|:?[ \t]*\r?$)|\bdo(?=(?: \|[^|\n]*\|)?[ \t]*\r?$)/gmu;
/** Go's `var (`, RSpec's `let(:key)`, and the left side of a destructuring declare names for the scope outside. */
const DECLARES = /\b(?:var|const|let!?) ?$/;
const DESTRUCTURES = /^ ?=(?![=>])/;
/** From a list of parameters to the body's brace, over a result type or an arrow. */
const TO_BRACE = /^[^\n(){};=,]*(?:(?:=>|\n)\s*)?\{/;
const TO_EXPRESSION = /^(?::[^\n(){};=,]*(?:\n\s*)?|\s*)[=-]>/;
const CONDITION = /\b(?:if|while|switch|match|when)\b[^{};]*$/;
const BEFORE_DATA = /(?:[=:,([]|\breturn)\s*$/;

/** By opening offset, where each bracket closes. One that opened before the code did opens below 0. */
function bracketsIn(code: string): Map<number, number> {
  const [pairs, open] = [new Map<number, number>(), [] as number[]];
  for (const { 0: bracket, index } of code.matchAll(/[[\](){}]/g)) {
    if ('[({'.includes(bracket)) open.push(index);
    else pairs.set(open.pop() ?? -1 - index, index);
  }
  for (const start of open) pairs.set(start, code.length);
  return pairs;
}

export class Scopes {
  private readonly brackets: Map<number, number>;
  private readonly byStart = new Map<number, Scope>();
  /** The innermost last. */
  private readonly all: Scope[];

  constructor(private readonly outline: Outline) {
    const { code } = outline;
    this.brackets = bracketsIn(code);
    const { byStart } = this;
    for (const [start, end] of this.brackets) {
      const scope = this.bracketed(start, end);
      if (scope) byStart.set(start, scope);
    }
    for (const { 0: words, index } of code.matchAll(INDENTED_HEAD)) {
      const start = index + words.length;
      if (byStart.get(start)?.head !== undefined && !words.includes('def ')) continue;
      const head = this.brackets.get(start);
      byStart.set(start, { start, end: this.hangingEnd(index), head, isIndented: true, isBody: true });
    }
    const whole = { start: -Infinity, end: Infinity, isBody: true };
    this.all = [whole, ...byStart.values()].sort((a, b) => a.start - b.start);
  }

  /** The innermost scope at an offset. */
  at(offset: number): Scope {
    return this.all.findLast(({ start, end }) => start < offset && offset <= end) ?? this.all[0];
  }

  /** The innermost function or block at an offset. */
  bodyAt(offset: number): Scope {
    return (
      this.all.findLast((each) => each.isBody && each.start < offset && offset <= each.end) ?? this.all[0]
    );
  }

  isInFunction(offset: number): boolean {
    const { start, head } = this.bodyAt(offset);
    const isClass = /\bclass \w+$/.test(this.outline.lead(start));
    return !isClass && (head ?? this.at(start).head) !== undefined;
  }

  /** The function whose parameters open at an offset. */
  functionFrom(start: number): Scope | undefined {
    const scope = this.byStart.get(start);
    return scope?.head === undefined ? undefined : scope;
  }

  /** The scopes at an offset, the innermost last. */
  around(offset: number): Scope[] {
    return this.all.filter((scope) => covers(scope, offset));
  }

  /** Whether one offset is indented further than another, as a branch is. */
  isDeeper(one: number, other: number): boolean {
    return this.outline.indentAt(one) > this.outline.indentAt(other);
  }

  /** The end of an offset's line with those that are indented under it, or else of the brackets that it is in. */
  hangingEnd(offset: number): number {
    const { code } = this.outline;
    const indent = this.outline.indentAt(offset);
    const stops = /[[\](){}]|\n[ \t]*(?=\S)/g;
    stops.lastIndex = offset;
    for (let stop = stops.exec(code); stop; stop = stops.exec(code)) {
      const close = this.brackets.get(stop.index);
      if (close !== undefined) stops.lastIndex = close + 1;
      else if (stop[0].length - 1 <= indent) return stop.index;
    }
    return code.length;
  }

  private bracketed(start: number, end: number): Scope | undefined {
    const { outline } = this;
    if (start < 0) return { start, end, isBody: outline.code[end] === '}' };
    const [bracket, lead, rest] = [outline.code[start], outline.lead(start), outline.rest(end + 1)];
    if (DECLARES.test(lead) || (DESTRUCTURES.test(rest) && !/\w$/.test(lead))) return undefined;
    if (bracket !== '(') return { start, end, isBody: bracket === '{' && !BEFORE_DATA.test(lead) };
    const toBrace = CONDITION.test(lead) ? undefined : TO_BRACE.exec(rest)?.[0];
    if (toBrace)
      return { start, end: this.brackets.get(end + toBrace.length) ?? end, head: end, isBody: true };
    if (TO_EXPRESSION.test(rest)) return { start, end: this.hangingEnd(start), head: end, isBody: true };
    return { start, end, isBody: false };
  }
}
