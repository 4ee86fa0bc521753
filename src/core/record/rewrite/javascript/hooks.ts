import type { Span } from '../../../failure';
import {
  ancestorsOf,
  contains,
  fieldOf,
  is,
  nodesIn,
  type SyntaxNode,
  type SyntaxTree,
} from '../../../syntax/tree';
import type { CodeVariable } from '../../../syntax/variables';
import { baseOf, isAlwaysRead, isNamed, isReadable } from './names';
import { Rewrite } from '../rewrite';

/** The global that `drivers/javascript/recorder.js` defines. Temporary variables start with it too. */
export const RECORDER = '$rec';

const STATEMENT = /_(?:statement|declaration|definition)$|^arrow_function$/;
const OWN_SCOPES = new Set(['field_definition', 'class_static_block']);

interface Around {
  /** What the expression stores in. */
  readonly target?: SyntaxNode;
  /** What gives the step its line, if that is not the expression's start. */
  readonly place?: SyntaxNode;
  readonly prelude?: string;
  readonly result?: string;
}

/** The function whose body holds a node, where that can declare variables for it. */
function hostOf(node: SyntaxNode): SyntaxNode | undefined {
  const nearest = ancestorsOf(node).find((each) => is(each, 'function') || OWN_SCOPES.has(each.type));
  const body = is(nearest, 'function') ? fieldOf(nearest, 'body') : undefined;
  return body && contains(body, node) ? nearest : undefined;
}

const statementOf = (node: SyntaxNode): SyntaxNode =>
  ancestorsOf(node).find(({ type }) => STATEMENT.test(type)) ?? node;

export const call = (name: string, ...given: (string | number)[]): string =>
  `${RECORDER}.${name}(${given.join(', ')})`;

/**
 * Puts calls of the recorder into JavaScript. `a[i] = 1` becomes `$rec[0](($rec0 = a)[$rec1 = i] = 1, $rec.at(…),
 * $rec.put($rec0, $rec1))`, so the person's code still does the store, and fails in it as it would have.
 */
export class JavaScriptHooks extends Rewrite {
  /** The expression that each `$rec[n](…)` stands for, since V8 quotes code in its errors. */
  readonly wrapped: Span[] = [];
  /** For each site, a number that those on one line of one statement share. */
  readonly statements: Record<number, number> = {};
  /** How many characters were put in at each offset. */
  readonly added = new Map<number, number>();
  /** For each function, how many temporary variables it is to declare. */
  readonly temporaryCounts = new Map<SyntaxNode, number>();
  /** Those that a store or a call changes a container through. */
  readonly changed = new Set<CodeVariable | undefined>();
  private readonly used = new Map<SyntaxNode, number>();
  private readonly declared = new Map<SyntaxNode, Set<string>>();
  private readonly firstSites = new Map<string, number>();
  private slotCount = 0;

  constructor(tree: SyntaxTree) {
    super(tree);
    for (const [{ text }, { scope }] of this.variables)
      this.declared.set(scope, (this.declared.get(scope) ?? new Set<string>()).add(text));
  }

  override wrap(span: Span, before: string, after: string): void {
    super.wrap(span, before, after);
    this.added.set(span.start, (this.added.get(span.start) ?? 0) + before.length);
    this.added.set(span.end, (this.added.get(span.end) ?? 0) + after.length);
  }

  /** Puts text ahead of all that opens at an offset. */
  insert(offset: number, text: string): void {
    this.wrap({ start: offset - 1, end: offset }, '', text);
  }

  /** A variable that keeps its value until the statement ends. A function's own survive recursion, `await` and `yield`. */
  temporary(node: SyntaxNode): string {
    const host = hostOf(node);
    if (!host) return `${RECORDER}.slots[${this.slotCount++}]`;
    const statement = statementOf(node);
    const index = this.used.get(statement) ?? 0;
    this.used.set(statement, index + 1);
    this.temporaryCounts.set(host, Math.max(index + 1, this.temporaryCounts.get(host) ?? 0));
    return `${RECORDER}${index}`;
  }

  /** Calls these after an expression, and gives its value. That is kept in `result`, and `prelude` comes before it. */
  follow(node: SyntaxNode, calls: readonly string[], { prelude = '', result = '' }: Around = {}): void {
    const marker = `${RECORDER}[${this.wrapped.push({ start: node.start, end: node.end }) - 1}]`;
    const opening = ` ${marker}((${prelude}${result && `${result} = `}(`;
    this.wrap(node, opening, `${['))', ...calls].join(', ')})`);
  }

  /** Keeps the value of an expression that no error quotes, and gives the code that reads it back. */
  capture(node: SyntaxNode): string {
    if (node.type === 'super') return 'this';
    if (node.type === 'this' || node.type === 'number') return node.text;
    const name = this.temporary(node);
    this.wrap(node, `(${name} = (`, '))');
    return name;
  }

  /** Declares a site, and gives the call that begins its step. `target` has been evaluated by then. */
  step(node: SyntaxNode, { target, place = node }: Around = {}): { at: string; prelude: string } {
    const isSafe = (name: SyntaxNode): boolean =>
      this.isInReach(name, node) || (target !== undefined && isAlwaysRead(name.text, target));
    const names = this.placeNames(node)
      .filter(isSafe)
      .map(({ text }) => text);
    // The store of `a[i++] = 0` is at the `i` from before it.
    const stepped = nodesIn(target ?? node, (each) => target !== undefined && !is(each, 'function'))
      .filter(({ type, start, children }) => type === 'update_expression' && children[0].start === start)
      .map(({ children }) => children[0].text);
    const saved = new Map(
      names.filter((name) => stepped.includes(name)).map((name) => [name, this.temporary(node)]),
    );
    const site = this.site(place, names);
    const key = `${statementOf(node).start} ${this.lineOf(place.start)}`;
    this.statements[site] = this.firstSites.get(key) ?? site;
    this.firstSites.set(key, this.statements[site]);
    return {
      at: call('at', site, ...names.map((name) => saved.get(name) ?? name)),
      prelude: Array.from(saved, ([name, kept]) => `${kept} = ${name}, `).join(''),
    };
  }

  /** Follows an expression with a step that logs these. */
  record(node: SyntaxNode, calls: readonly string[], around: Around): void {
    const { at, prelude } = this.step(node, around);
    this.follow(node, [at, ...calls], { ...around, prelude: prelude + (around.prelude ?? '') });
  }

  /** The number of `dp` or `this.dp`. */
  variableOf(name: SyntaxNode): number {
    return this.variable(name.text, this.variables.get(name)?.scope);
  }

  /** The call which says what the variable at the start of a path holds, if there is one. */
  through(path: SyntaxNode): string[] {
    const base = baseOf(path);
    if (!isNamed(base)) return [];
    this.changed.add(this.variables.get(base));
    if (!is(base, 'member')) return [call('hold', this.variableOf(base), base.text)];
    const result = this.temporary(base);
    const calls = [call('hold', this.variableOf(base), result)];
    // A member may be met here for the first time, and is then logged before it changes.
    this.record(base, calls, { result });
    return calls;
  }

  /** Whether a name means the same at `place`, and can be read there. */
  private isInReach(name: SyntaxNode, place: SyntaxNode): boolean {
    const variable = this.variables.get(name);
    const nearest = ancestorsOf(place).find((scope) => this.declared.get(scope)?.has(name.text));
    return variable !== undefined && variable.scope === nearest && isReadable(variable, place);
  }
}
