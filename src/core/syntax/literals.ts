import { languageOf, type Language } from '../languages';
import { exactNumber } from '../numbers';
import { valueOf } from '../read/text/literals';
import { unquote } from '../read/text/strings';
import { Assignments, type Assignment } from './assignments';
import {
  ancestorsOf,
  enclosing,
  fieldOf,
  is,
  nodesIn,
  partsOfCall,
  unwrapped,
  type SyntaxNode,
  type SyntaxTree,
} from './tree';

/** A value as it is written in code. A null stays one, so that a tree can be told from a slip. */
export type Literal = number | boolean | string | null | readonly Literal[];

/** The start of a call that makes a list of its arguments: `List.of(1, 2)`. */
const LISTS_ARGUMENTS = /^(?:java\.util\.)?(?:List\.of|Arrays\.asList|Array\.of)\s*\(/;
/** The start of one that copies its only argument, or splits a string: `np.array([1, 2])`, `list("ab")`. */
const COPIES_ARGUMENT =
  /^(?:list|tuple|Array\.from|\w+\.array|(?:copy\.)?deepcopy|structuredClone|(?:new [\w.]*List|(?:std::)?vector)<[\w\s:<>,.[\]]*>)\s*\(/;
/** The end of one that splits its receiver into characters. */
const SPLITS_RECEIVER = /^\.(?:toCharArray\(\)|chars|split\((?:""|'')\))$/;
/** C++ types whose braces are not simply a list of items: `int k{2}`, `array<int, 2> a{{1, 2}}`. */
const NO_PLAIN_LIST =
  /^(?:std::)?(?:int|long|unsigned|short|size_t|double|float|bool|char|string|auto)\b|\b(?:array|set|map)\s*</;
/** Of names that stand for names. */
const MOST_STEPS = 8;

const isList = (value: Literal | undefined): value is readonly Literal[] => Array.isArray(value);

/** JavaScript's `[1, , 2]`, where the tree has no node for what is missing. */
const hasHole = ({ text, start, children }: SyntaxNode): boolean =>
  children.some((item, index) => {
    const gap = text.slice(index > 0 ? children[index - 1].end - start : 0, item.start - start);
    return /[[,]\s*,/.test(gap);
  });

/** A list's items, or a string's characters. */
function itemsOf(value: Literal | undefined): readonly Literal[] | undefined {
  if (typeof value === 'string') return Array.from(value);
  return isList(value) ? value : undefined;
}

/** Whether a declaration keeps a list as it is written. `int a[2][2] = {{1}}` fills in zeros. */
function keepsList({ target, value }: Assignment, list: readonly Literal[]): boolean {
  const arrays = ancestorsOf(target).filter(({ type }) => type === 'array_declarator');
  const fits = (item: Literal, depth: number): boolean => {
    if (depth === arrays.length) return true;
    if (!isList(item)) return typeof item === 'string';
    const size = fieldOf(arrays[depth], 'size')?.text ?? item.length;
    return Number(size) === item.length && item.every((each) => fits(each, depth + 1));
  };
  if (arrays.length > 0) return fits(list, 0);
  const declaration = enclosing(target, 'statement');
  const isBraced = value.type === 'initializer_list' && declaration?.type === 'declaration';
  return !isBraced || !NO_PLAIN_LIST.test(fieldOf(declaration, 'type')?.text ?? '');
}

/** Reads the literals of one file, and the names that stand for them. Nothing is evaluated. */
export class LiteralReader {
  private readonly language: Language;
  private readonly assignments: Assignments;
  private readonly assigned = new Map<SyntaxNode, Literal | undefined>();

  constructor(tree: SyntaxTree, ownFunctions: ReadonlySet<string>) {
    this.language = languageOf(tree.languageId);
    this.assignments = new Assignments(tree, ownFunctions);
  }

  /** Undefined for anything whose value is not certain. */
  read(written: SyntaxNode, steps = 0): Literal | undefined {
    const node = unwrapped(written);
    if (is(node, 'atom')) return this.atom(node.text);
    if (is(node, 'string', 'word')) return this.string(node);
    if (is(node, 'name')) return steps < MOST_STEPS ? this.variable(node, steps + 1) : undefined;
    if (is(node, 'list')) return hasHole(node) ? undefined : this.list(node.children, steps);
    if (is(node, 'call')) return this.call(node, steps);
    const only = node.children.length === 1 ? node.children[0] : undefined;
    // C++ hands a list to a constructor: `vector<int> row({1, 2})`.
    if (is(node, 'arguments')) return only && is(only, 'list') ? this.read(only, steps) : undefined;
    const operand = only && /^[-+]$/.test(node.operator ?? '') ? this.read(only, steps) : undefined;
    if (typeof operand !== 'number') return undefined;
    return node.operator === '-' ? 0 - operand : operand;
  }

  private atom(text: string): Literal | undefined {
    const value = valueOf(text, this.language);
    if (value.kind === 'number') return Number(exactNumber(value));
    if (value.kind === 'boolean') return value.text === 'true';
    return value.kind === 'null' ? null : undefined;
  }

  private string(node: SyntaxNode): string | undefined {
    const parts = nodesIn(node);
    // The languages agree on few escapes, and Ruby's single quotes have only the first of them.
    const agreed = parts.some((part) => is(part, 'escape')) ? /\\(?:[\\'"nrt]|u[\da-f]{4})/gi : /\\\\/g;
    if (parts.some((part) => is(part, 'interpolation')) || node.text.replace(agreed, '').includes('\\'))
      return undefined;
    return unquote(is(node, 'word') ? `"${node.text}"` : node.text, this.language);
  }

  private list(items: readonly SyntaxNode[], steps: number): Literal[] | undefined {
    const list: Literal[] = [];
    for (const item of items) {
      const values = is(item, 'rest')
        ? itemsOf(this.read(item.children[0] ?? item, steps))
        : [this.read(item, steps)];
      for (const value of values ?? [undefined]) {
        if (value === undefined) return undefined;
        list.push(value);
      }
    }
    return list;
  }

  private call(call: SyntaxNode, steps: number): Literal | undefined {
    const { receiver, args } = partsOfCall(call);
    if (receiver && SPLITS_RECEIVER.test(call.text.slice(receiver.end - call.start))) {
      const text = this.read(receiver, steps);
      return typeof text === 'string' ? itemsOf(text) : undefined;
    }
    // In `list("ab").pop()` the pattern would match the start of another call.
    if (receiver && nodesIn(receiver, (node) => is(node, 'member')).some((node) => is(node, 'call')))
      return undefined;
    if (COPIES_ARGUMENT.test(call.text))
      return args.length === 1 ? itemsOf(this.read(args[0], steps)) : undefined;
    const list = LISTS_ARGUMENTS.test(call.text) ? this.list(args, steps) : undefined;
    // Java may spread a lone array, or not, by its type.
    return list?.length === 1 && isList(list[0]) && !is(args[0], 'call') ? undefined : list;
  }

  private variable(name: SyntaxNode, steps: number): Literal | undefined {
    const assignment = this.assignments.reaching(name, 'atom');
    if (!assignment) return undefined;
    if (!this.assigned.has(assignment.target)) {
      const value = this.read(assignment.value, steps);
      this.assigned.set(
        assignment.target,
        isList(value) && !keepsList(assignment, value) ? undefined : value,
      );
    }
    const value = this.assigned.get(assignment.target);
    return isList(value) && this.assignments.reaching(name, 'list')?.target !== assignment.target
      ? undefined
      : value;
  }
}
