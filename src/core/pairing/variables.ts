import type { Span } from '../failure';
import { covers, escapePattern } from '../read/text/source';
import { bindingsOf, type Binding } from './bindings';
import { NAME } from './declarations';
import { expressionFrom, itemOf, variableIn, type Variable } from './expressions';
import type { Neighbour } from './neighbours';
import type { Outline } from './outline';
import { reachOf } from './reaching';
import type { Scopes } from './scopes';

/** The matrices that an expression may stand for. */
export interface Referents {
  readonly matrices: readonly Neighbour[];
  /** Whether the code leaves room for another value. */
  readonly isGuess: boolean;
}

const UNKNOWN: Referents = { matrices: [], isGuess: false };
const anyOf = (all: readonly Referents[]): Referents => ({
  matrices: [...new Set(all.flatMap(({ matrices }) => matrices))],
  isGuess: true,
});

/** Of variables that are set from variables. */
const MOST_STEPS = 4;
/** Each step may lead to several values. No person would choose among more. */
const MOST_BRANCHES = 8;
const PLAIN_CALL = new RegExp(String.raw`^(?:\w+\.)?(${NAME})\(\)\s*$`, 'u');
const CHANGE = String.raw`(?:\[[^\]\n]*\])*(?:(?<=\]) ?[-+^|]?=(?!=)|\.(?:reverse|append|push|pop|fill|sort)\b)`;

/** Follows variables to their matrices. */
export class Variables {
  private readonly bindings = new Map<string, Binding[]>();
  private readonly values = new Map<Binding, Referents>();

  constructor(
    private readonly outline: Outline,
    private readonly scopes: Scopes,
  ) {}

  referentsOf({ start, end }: Span, steps = MOST_STEPS): Referents {
    const literal = this.outline.matricesIn({ start, end: start + 1 });
    if (literal.length > 0 || steps === 0) return { matrices: literal, isGuess: false };
    const text = this.outline.code.slice(start, end);
    const variable = variableIn(text);
    if (variable) return this.lookUp(variable, start, steps - 1);
    const called = PLAIN_CALL.exec(text)?.[1];
    return called === undefined ? UNKNOWN : this.returnedBy(called, steps - 1);
  }

  private lookUp(variable: Variable, use: number, steps: number): Referents {
    const { name } = variable;
    const all = this.bindings.get(name) ?? bindingsOf(this.outline, this.scopes, name);
    this.bindings.set(name, all);
    const { bindings, isGuess } = reachOf(all, variable, this.scopes, use);
    if (bindings.length === 0) return this.labelled(variable, all, use);
    const values = bindings.slice(-MOST_BRANCHES).map((binding) => {
      const value = this.values.get(binding) ?? this.valueOf(binding, name, steps);
      this.values.set(binding, value);
      return value;
    });
    const isChanged = new RegExp(String.raw`\b${escapePattern(name)}${CHANGE}`).test(
      this.outline.code.slice(bindings[0].at, use),
    );
    return isGuess || isChanged ? anyOf(values) : values[0];
  }

  /** A quoted field, an item of a list and a captioned matrix have a name, and no binding. */
  private labelled({ name, owner }: Variable, bindings: readonly Binding[], use: number): Referents {
    const { outline, scopes } = this;
    const bound = new Set(bindings.map(({ matrix }) => matrix));
    const namesakes = outline.matrices.filter((each) => {
      if (each.name !== name || bound.has(each)) return false;
      const { start } = outline.spanOf(each);
      const isField = /["']\s*(?::|,|=>)\s*$/.test(outline.lead(start));
      return (owner !== '' || !isField) && covers(scopes.bodyAt(start), use);
    });
    const above = namesakes.findLast((each) => outline.spanOf(each).start < use);
    return { matrices: above ? [above] : namesakes, isGuess: true };
  }

  private valueOf(binding: Binding, name: string, steps: number): Referents {
    const { kind, matrix, value } = binding;
    if (matrix) return { matrices: [matrix], isGuess: kind === 'parameter' };
    if (kind === 'parameter') return this.passedFor(binding, name, steps);
    if (!value) return UNKNOWN;
    if (kind === 'loop') return { matrices: this.outline.matricesIn(value), isGuess: true };
    if (kind === 'assignment') return this.referentsOf(value, steps);
    const owner = variableIn(this.outline.code.slice(value.start, value.end))?.name;
    return owner === undefined ? UNKNOWN : this.lookUp({ name, owner }, value.start, steps);
  }

  /** A parameter is filled by pytest's cases, by the function's callers, or by the fixture of its name. */
  private passedFor({ at, scope }: Binding, name: string, steps: number): Referents {
    const { outline } = this;
    const called = /\b(\w+)(?: = (?:async )?)?$/.exec(outline.lead(scope.start))?.[1];
    if (called === undefined || outline.code[scope.start] !== '(') return UNKNOWN;
    const previous = outline.code.lastIndexOf('def ', outline.code.lastIndexOf('def ', at) - 1);
    const cases = { start: Math.max(0, previous + 1), end: at };
    const list = new RegExp(String.raw`parametrize\(\s*["'](${name}["'])?`).exec(
      outline.code.slice(cases.start, at),
    );
    const listed = list ? outline.matricesIn({ start: cases.start + list.index, end: at }) : [];
    const matrices = listed.filter((each) => (each.name ?? (list?.[1] && name)) === name);
    if (matrices.length > 0) return { matrices, isGuess: true };

    const place =
      outline.code
        .slice(scope.start, at)
        .replace(/^\((?:self|cls),/, '')
        .split(',').length - 1;
    const calls = this.parenthesesAfter(called).filter((start) => start !== scope.start);
    const passed = calls.slice(0, MOST_BRANCHES).flatMap((start) => itemOf(outline, start + 1, place) ?? []);
    return calls.length > 0
      ? anyOf(passed.map((each) => this.referentsOf(each, steps)))
      : this.returnedBy(name, steps);
  }

  /** What the one function of a name returns, if it has one `return`. */
  private returnedBy(name: string, steps: number): Referents {
    const { outline, scopes } = this;
    const bodies = this.parenthesesAfter(name).flatMap((start) => scopes.functionFrom(start) ?? []);
    if (bodies.length !== 1) return UNKNOWN;
    const [{ start, end }] = bodies;
    const returns = [...outline.code.slice(start, end).matchAll(/\b(?:return|yield) +|^\(\) => (?!\{)/g)];
    if (returns.length !== 1) return UNKNOWN;
    const [{ 0: keyword, index }] = returns;
    return anyOf([this.referentsOf(expressionFrom(outline, start + index + keyword.length), steps)]);
  }

  /** Where a function's parameters, and its calls' arguments, open. */
  private parenthesesAfter(name: string): number[] {
    const heads = this.outline.code.matchAll(new RegExp(String.raw`\b${escapePattern(name)}(?: = )?\(`, 'g'));
    return Array.from(heads, ({ 0: head, index }) => index + head.length - 1);
  }
}
