import type { Span } from '../../failure';
import { lineFinder } from '../../read/matrix';
import {
  ancestorsOf,
  enclosing,
  fieldOf,
  is,
  nodesIn,
  type SyntaxNode,
  type SyntaxTree,
} from '../../syntax/tree';
import { variablesIn, type CodeVariable } from '../../syntax/variables';
import { Unrecordable, type Declaration } from '../events';

/** A copy of a person's code that calls a recorder. Every token is on the line where it was. */
export interface Rewritten {
  readonly source: string;
  /** The sites and variables that the calls name by number. */
  readonly declarations: readonly Declaration[];
}

const MOST_VARIABLES = 6;

interface Insertion {
  readonly at: number;
  readonly text: string;
  /** Orders those at one place: what closes comes before what opens, and each nests in the wider or earlier one. */
  readonly rank: readonly number[];
}

const byPlace = (a: Insertion, b: Insertion): number =>
  a.at - b.at || (a.rank.map((part, index) => part - b.rank[index]).find(Boolean) ?? 0);

/** The loops around a node within its function, the outermost first. */
export function loopsAround(node: SyntaxNode): SyntaxNode[] {
  const ancestors = ancestorsOf(node);
  const own = ancestors.findIndex((each) => is(each, 'function'));
  return (own < 0 ? ancestors : ancestors.slice(0, own)).filter((each) => is(each, 'loop')).reverse();
}

/** What is to be inserted in one file, for any language whose recorder is called from a rewritten copy. */
export class Rewrite {
  /** For each name in the code, the variable that it means. */
  readonly variables: ReadonlyMap<SyntaxNode, CodeVariable>;
  private readonly insertions: Insertion[] = [];
  private readonly declarations: Declaration[] = [];
  private readonly variableIds = new Map<string, number>();
  readonly lineOf: (offset: number) => number;

  /** Throws where the grammar could not parse the code. */
  constructor(readonly tree: SyntaxTree) {
    this.lineOf = lineFinder(tree.text);
    this.variables = variablesIn(tree);
    if (tree.firstError === undefined) return;
    const { start = tree.firstError } = tree.nodes.find(({ type }) => type === 'ERROR') ?? {};
    throw new Unrecordable({ cause: 'syntax', line: this.lineOf(start) });
  }

  /** Puts text, which has no line break, before and after a span. Of two wraps of one span, the first is outside. */
  wrap({ start, end }: Span, before: string, after: string): void {
    const order = this.insertions.length;
    this.insertions.push(
      { at: start, text: before, rank: [1, -end, order] },
      { at: end, text: after, rank: start === end ? [1, -end, order + 1] : [0, -start, -order] },
    );
  }

  /**
   * The names whose values tell where a statement is: those that the loops around it count with, then those in its
   * own subscripts. Each is given by one of its mentions.
   */
  placeNames(statement: SyntaxNode): SyntaxNode[] {
    const isOwn = (node: SyntaxNode): boolean => !is(node, 'function');
    const counters = loopsAround(statement).flatMap((loop) =>
      loop.children
        .filter((part) => part.field !== 'body' && part.end <= statement.start)
        .flatMap((part) => nodesIn(part, isOwn))
        .filter(({ binding }) => binding),
    );
    const indexes = nodesIn(statement, isOwn)
      .filter((node) => is(node, 'subscript'))
      .flatMap((node) => node.children.slice(1).flatMap((index) => nodesIn(index, isOwn)))
      .filter((node) => node.parent?.children[0] !== node || !is(node.parent, 'subscript', 'call', 'member'))
      .filter((node) => !is(node.parent, 'member'))
      .sort((a, b) => a.start - b.start);
    const names = [...counters, ...indexes].filter((node) => this.variables.has(node));
    return [...new Map(names.map((name) => [name.text, name])).values()].slice(-MOST_VARIABLES);
  }

  /** Declares a place in the code at which steps begin, and gives its number. */
  site({ start }: Span, variables: readonly string[] = []): number {
    const id = this.declarations.length;
    this.declarations.push(['site', id, this.lineOf(start), variables]);
    return id;
  }

  /** The number of a variable. `scope` is a node of the function that it belongs to, or none for a global or a member. */
  variable(name: string, scope?: SyntaxNode): number {
    const owner = scope && (is(scope, 'function') ? scope : enclosing(scope, 'function'));
    const key = `${owner?.start} ${name}`;
    const known = this.variableIds.get(key);
    if (known !== undefined) return known;
    const id = this.declarations.length;
    this.variableIds.set(key, id);
    this.declarations.push(['variable', id, name, owner ? functionName(owner) : '']);
    return id;
  }

  finish(): Rewritten {
    const { text } = this.tree;
    const ordered = this.insertions.toSorted(byPlace);
    const pieces = ordered.map(
      ({ at, text: added }, index) => text.slice(index && ordered[index - 1].at, at) + added,
    );
    return { source: pieces.join('') + text.slice(ordered.at(-1)?.at), declarations: this.declarations };
  }
}

/** Its own name, or that of the variable that it is given to. */
export function functionName(node: SyntaxNode): string {
  const nameIn = (holder: SyntaxNode | undefined): SyntaxNode | undefined => {
    const inner =
      fieldOf(holder, 'name', 'declarator', 'left', 'key') ??
      (holder?.type === 'reference_declarator' ? holder.children.at(0) : undefined);
    return inner && (nameIn(inner) ?? inner);
  };
  const own = node.type === 'lambda_expression' ? undefined : nameIn(node);
  return (own ?? nameIn(is(node.parent, 'assignment') ? node.parent : undefined))?.text ?? 'λ';
}
