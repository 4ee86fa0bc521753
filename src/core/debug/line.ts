import type { Span } from '../failure';
import { hasGrammar, parse } from '../syntax/parser';
import { subscriptsOf } from '../syntax/subscripts';
import {
  ancestorsOf,
  contains,
  enclosing,
  fieldOf,
  is,
  nodesIn,
  type SyntaxNode,
  type SyntaxTree,
} from '../syntax/tree';
import { isWritten } from '../syntax/variables';
import { guardsOf, type AccessGuard } from './guards';
import { hasVariableLength } from './variableLength';

// What the source says about the line that a program is paused on.

/** A use of a grid with its subscripts, such as `dp[i - 1][j]`. */
export interface Access {
  readonly text: string;
  readonly subscripts: readonly SyntaxNode[];
  readonly isWrite: boolean;
  /** Whether it makes a row longer if it lies past the end, as a store does in JavaScript. */
  readonly mayGrow: boolean;
  /** For each place where the line has it, what may keep the program from getting there. */
  readonly guards: readonly (readonly AccessGuard[])[];
}

const MOST_ACCESSES = 12;
const MOST_NAMES = 60;
/** C++ and Java may leave this out before a member. */
const THIS = /^this(?:->|\.)/;

/** In JavaScript these may add an item, as a pattern may. `+=` and `++` need it to be there. */
const ADDING = ['=', '??=', '||='];

/** What holds the statements of one case of a `switch`. */
const CASE = /^(?:switch_(?:case|default|block_statement_group)|case_statement)$/;

/** Stepping stays in one file, which is parsed once. */
let lastTree: SyntaxTree | undefined;

/** The statements in the body of a loop or an `if` are not part of its header. */
const isStatement = (node: SyntaxNode): boolean =>
  is(node.parent, 'block') ||
  is(node, 'block') ||
  /_statement$|^elif_clause$/.test(node.type) ||
  CASE.test(node.parent?.type ?? '');

/** The `dp` of `a.dp`. */
const isMemberName = (node: SyntaxNode): boolean =>
  is(node.parent, 'member') && node.parent?.children[0] !== node;

/** The `a[n][0]` of `&a[n][0]`, which may rightly be past the end. */
const isAddressed = ({ parent }: SyntaxNode): boolean =>
  parent?.operator === '&' && parent.children.length === 1;

/** `d[(r, c)]` and `d[{r, c}]` have two subscripts, as `d[r, c]` has. */
const partsOfKey = (index: SyntaxNode): SyntaxNode[] =>
  ['tuple', 'initializer_list'].includes(index.type) ? index.children : [index];

const declarationsIn = (scope: SyntaxNode, variable: string): SyntaxNode[] =>
  nodesIn(scope).filter(({ binding, text }) => binding === 'local' && text === variable);

/** The statements on the line that is about to run, with the lines that they continue on. */
export class PausedLine {
  private readonly nodes: readonly SyntaxNode[];

  /** `position` is where on the line the program will go on. */
  private constructor(
    private readonly tree: SyntaxTree,
    private readonly line: Span,
    private readonly position: number,
  ) {
    const leaves = tree.nodes.filter(
      (node) => node.children.length === 0 && node.start < line.end && node.end > line.start,
    );
    // A line such as `);` has no node of its own.
    const first = line.start + tree.text.slice(line.start, line.end).search(/\S|$/);
    const around = tree.nodes.findLast(({ start, end }) => start <= first && first < end) ?? tree.root;
    const statements = new Set(
      (leaves.length > 0 ? leaves : [around]).map(
        (node) => [node, ...ancestorsOf(node)].find(isStatement) ?? tree.root,
      ),
    );
    this.nodes = [...statements].flatMap((statement) =>
      nodesIn(statement, (node) => node === statement || !isStatement(node)),
    );
  }

  /** Both count from 0. In a language with no grammar, the line alone is read as if it were C++. */
  static async at(text: string, line: number, column: number, languageId: string): Promise<PausedLine> {
    const lines = text.split('\n');
    const own = lines.at(line) ?? '';
    if (!hasGrammar(languageId)) return PausedLine.at(`void f() {\n${own}\n;}`, 1, column, 'cpp');
    const isKnown = lastTree?.text === text && lastTree.languageId === languageId;
    const tree = lastTree && isKnown ? lastTree : await parse(text, languageId);
    lastTree = tree;
    const start = lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, 0);
    return new PausedLine(tree, { start, end: start + own.length }, start + column);
  }

  accessesTo(expression: string): Access[] {
    const accesses = new Map<string, Access>();
    const ahead = new Set(this.nodes);
    for (const node of this.nodes.filter((each) => this.means(each, expression))) {
      const { whole, indexes } = subscriptsOf(node);
      const text = this.tree.text.slice(node.start, whole.end).replace(/\s+/g, ' ');
      const isWrite = isWritten(whole);
      if (indexes.length === 0 || (isAddressed(whole) && !isWrite)) continue;
      const same = accesses.get(text);
      accesses.set(text, {
        text,
        subscripts: indexes.flatMap(partsOfKey),
        isWrite: isWrite || same?.isWrite === true,
        mayGrow: (isWrite && this.storesByGrowing(whole)) || same?.mayGrow === true,
        guards: [...(same?.guards ?? []), guardsOf(whole, ahead, this.position)],
      });
    }
    return [...accesses.values()].slice(0, MOST_ACCESSES);
  }

  /** The names that the file subscripts, or declares as an array or with a template, the nearest to the line first. */
  listNames(): string[] {
    const isDeclaredList = (name: SyntaxNode): boolean => {
      const declaration = ancestorsOf(name).find((node) => fieldOf(node, 'type'));
      const hasBrackets = name.parent?.type === 'array_declarator' || fieldOf(name.parent, 'dimensions');
      return Boolean(hasBrackets) || /[<[]/.test(fieldOf(declaration, 'type')?.text ?? '');
    };
    const distance = ({ start }: Span): number => Math.abs(start - this.line.start);
    const names = this.tree.nodes
      .filter((node) => is(node, 'name') && !isMemberName(node))
      .filter((name) =>
        name.binding === 'local' ? isDeclaredList(name) : subscriptsOf(name).indexes.length > 0,
      )
      .sort((a, b) => distance(a) - distance(b));
    return [...new Set(names.map(({ text }) => text))].slice(0, MOST_NAMES);
  }

  /** Whether the line gives a variable a new value or meaning, so that its present one may not be the index. */
  rebinds(variable: string): boolean {
    const here = { start: this.position, end: this.position };
    return this.nodes.some((node) => {
      if (node.text !== variable || !isWritten(node)) return false;
      // A lambda or a comprehension that the program is not in has a variable of its own.
      const scope = node.binding === 'local' ? enclosing(node, 'function', 'loop') : undefined;
      return node.start >= this.position || (scope !== undefined && !contains(scope, here));
    });
  }

  /** In C and C++: whether the variable is an array such as `int dp[n][m]`. */
  hasVariableLength(variable: string): boolean {
    return hasVariableLength(this.tree, variable, this.line.start);
  }

  /** In C and C++: whether this function declares the variable at or below the line, in a block that is open. */
  declaresLater(variable: string): boolean {
    const { start } = this.line;
    const open = this.tree.nodes.filter(
      (node) => is(node, 'block') && node.start < start && start < node.end && enclosing(node, 'function'),
    );
    const ownIn = (block: SyntaxNode): SyntaxNode | undefined =>
      block.children.find(
        (statement) =>
          is(statement, 'statement') &&
          declarationsIn(statement, variable).some(
            (name) => enclosing(name, 'block', 'function', 'parameters') === block,
          ),
      );
    const nearest = open.map(ownIn).findLast(Boolean);
    return nearest !== undefined && nearest.end > start && !/^(?:static|extern)\b/.test(nearest.text);
  }

  private storesByGrowing({ parent }: SyntaxNode): boolean {
    const isScript = ['javascript', 'typescript'].includes(this.tree.languageId);
    return isScript && ADDING.includes(parent?.operator ?? '=');
  }

  /** `dp` and `this->dp` are the same, unless the function has a `dp` of its own. */
  private means(node: SyntaxNode, expression: string): boolean {
    if (isMemberName(node)) return false;
    if (node.text === expression) return true;
    const name = expression.replace(THIS, '');
    if (!['cpp', 'java'].includes(this.tree.languageId) || node.text.replace(THIS, '') !== name) return false;
    return declarationsIn(enclosing(node, 'function') ?? this.tree.root, name).length === 0;
  }
}
