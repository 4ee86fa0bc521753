import { countUpTo } from '../../../read/matrix';
import { ancestorsOf, fieldOf, is, nodesIn, partsOfCall, type SyntaxNode } from '../../../syntax/tree';
import { isHarmless, isIndexed } from './library';
import type { Rewrite } from '../rewrite';

const STATEMENT = /_(?:statement|declaration)$|^(?:explicit_constructor_invocation|enum_constant)$/;
/** The classes whose static methods change what they are given. */
const UTILITY = /\b(?:Arrays|Collections|System)$/;

const isSwitchValue = ({ type, parent }: SyntaxNode): boolean =>
  type === 'switch_expression' && !is(parent, 'block');

/** What a switch gives is stored under the line of its last case, so such a switch is all one statement. */
function isStatement(node: SyntaxNode): boolean {
  if (!STATEMENT.test(node.type) && node.type !== 'switch_expression') return false;
  const around = [node, ...ancestorsOf(node)].find((each) => is(each, 'function') || isSwitchValue(each));
  return !around || !isSwitchValue(around);
}

/** `grid` for `grid[i][j]`, `grid.get(i)` and `this.grid[i]`. */
function rootOf(node: SyntaxNode | undefined): SyntaxNode | undefined {
  if (!node || is(node, 'name')) return node;
  if (is(node, 'member')) return fieldOf(node, 'field');
  return rootOf(
    node.type === 'parenthesized_expression' ? node.children[0] : fieldOf(node, 'array', 'object'),
  );
}

/** `a[i]` for `(a[i])++` too. */
function writtenPart(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type === 'parenthesized_expression' && node.binding) {
    const inner = nodesIn(node).find(({ type }) => type !== node.type);
    return is(inner, 'subscript') ? inner : undefined;
  }
  return is(node, 'subscript') && node.binding ? node : undefined;
}

function changedBy(call: SyntaxNode): (SyntaxNode | undefined)[] {
  const { receiver, name, args } = partsOfCall(call);
  if (call.type !== 'method_invocation' || isHarmless(name)) return [];
  if (!UTILITY.test(receiver?.text ?? '')) return [receiver];
  return [args.at(name === 'arraycopy' ? 2 : 0)];
}

/** What one statement says, without the statements inside it. */
export class JavaStatement {
  /** The variables through which it stores. */
  readonly roots: ReadonlySet<string>;
  /** The variables whose values tell where it is. */
  readonly placeNames: readonly string[];
  /** The methods that it names as in `queue::add`. */
  readonly references: readonly string[];
  readonly hasSubscript: boolean;
  /** The subscripts that it stores to. */
  readonly stores: readonly SyntaxNode[];
  private readonly names: ReadonlySet<string>;
  private readonly scopes: ReadonlyMap<string, SyntaxNode | undefined>;

  constructor(
    readonly node: SyntaxNode,
    private readonly rewrite: Rewrite,
    statements: ReadonlySet<SyntaxNode>,
  ) {
    const own = nodesIn(node, (each) => each === node || !statements.has(each));
    const names = own.filter((each) => is(each, 'name'));
    const variables = names.filter((each) => each.field !== 'field' && rewrite.variables.has(each));
    this.names = new Set(names.map(({ text }) => text));
    this.scopes = new Map(
      variables.toReversed().map((name) => [name.text, rewrite.variables.get(name)?.scope]),
    );
    const calls = own.filter((each) => is(each, 'call'));
    this.stores = own.flatMap((each) => writtenPart(each) ?? []);
    this.hasSubscript = own.some((each) => is(each, 'subscript'));
    this.roots = new Set(
      [...this.stores, ...calls.flatMap(changedBy)].flatMap((each) => rootOf(each)?.text ?? []),
    );
    this.references = own.flatMap(({ type, children }) =>
      type === 'method_reference' && children.length > 1 ? children[children.length - 1].text : [],
    );
    const indexes = calls
      .map(partsOfCall)
      .flatMap(({ name, args }) => (isIndexed(name) && args.length > 0 ? nodesIn(args[0]) : []))
      .filter((each) => rewrite.variables.has(each) && !is(each.parent, 'member'));
    const head = fieldOf(node, 'condition', 'value', 'name') ?? node;
    this.placeNames = [...new Set([...rewrite.placeNames(head), ...indexes].map(({ text }) => text))];
  }

  /** False for what the compiler adds, such as the iterator of a loop. */
  mentions(name: string): boolean {
    return this.names.has(name);
  }

  /** The number of a local variable or a parameter that it names. */
  local(name: string): number | undefined {
    const scope = this.scopes.get(name);
    return scope && this.rewrite.variable(name, scope);
  }
}

/**
 * A class file has a line for each instruction, and no column. So the copy that is compiled breaks a line wherever a
 * statement begins or ends, and its lines say which statement an instruction is from.
 */
export class JavaLayout {
  readonly source: string;
  /** Where each line of the copy begins in the person's text. */
  private readonly starts: readonly number[];
  private readonly owners: (SyntaxNode | undefined)[] = [];
  private readonly nodes: ReadonlySet<SyntaxNode>;
  private readonly statements = new Map<SyntaxNode, JavaStatement>();

  constructor(private readonly rewrite: Rewrite) {
    const { text, nodes } = rewrite.tree;
    this.nodes = new Set(nodes.filter(isStatement));
    const lineStarts = Array.from(text.matchAll(/\n/g), ({ index }) => index + 1);
    const ends = [...this.nodes].flatMap(({ start, end }) => [start, end]);
    this.starts = [...new Set([0, ...lineStarts, ...ends])].sort((a, b) => a - b);
    const lines = this.starts.map((start, index) => text.slice(start, this.starts.at(index + 1)));
    this.source = lines.map((line) => (line.endsWith('\n') ? line : `${line}\n`)).join('');
    // An inner statement comes after the one that holds it.
    for (const node of this.nodes)
      for (let line = countUpTo(this.starts, node.start); this.starts[line - 1] < node.end; line++)
        this.owners[line] = node;
  }

  get lineCount(): number {
    return this.starts.length;
  }

  /** Where a line of the copy begins in the person's text. */
  startOf(line: number): number {
    return this.starts.at(line - 1) ?? 0;
  }

  statementAt(line: number): JavaStatement | undefined {
    const node = this.owners[line];
    return node && this.statementOf(node);
  }

  statementOf(node: SyntaxNode): JavaStatement {
    const statement = this.statements.get(node) ?? new JavaStatement(node, this.rewrite, this.nodes);
    this.statements.set(node, statement);
    return statement;
  }

  /** Where the store begins that is on a line of the copy. javac gives it the line of its value's last part. */
  storeStart(line: number, { stores }: JavaStatement): number {
    const next = this.starts.at(line) ?? Infinity;
    return stores.findLast(({ start }) => start < next)?.start ?? this.startOf(line);
  }
}
