import { countUpTo } from '../read/matrix';
import {
  ancestorsOf,
  contains,
  enclosing,
  is,
  partsOfCall,
  valueIn,
  type SyntaxNode,
  type SyntaxTree,
} from './tree';
import { isWritten, methodCalledOn, pathFrom, variablesIn, type CodeVariable } from './variables';

// Which assignment gave a variable the value that it has at some place. Where that is not certain, none is named.

/** Functions and methods that neither change a list nor hand out its rows. */
const ONLY_READS =
  /^(?:p|pp|puts|p?print\w*|log|table|len|size|length|empty|count|sum|join|str|repr|inspect|to_s|(?:deepT|t)oString|stringify|dumps?|deepcopy|structuredClone|toCharArray|chars|split|assert\w*|expect|\w*[eE]quals?)$/;
const COMPARES = /^(?:[=!]==?|[<>]=?|in|not in)$/;

/** `shares` lets other code reach the value, as `row = grid[0]` does. That code may then change it. */
type Effect = 'reads' | 'shares' | 'changes';

/** The mentions of a variable that may alter its value, in order. */
interface Risks {
  readonly mentions: readonly SyntaxNode[];
  readonly starts: readonly number[];
  /** The functions that they stand in. */
  readonly functions: ReadonlySet<SyntaxNode | undefined>;
}

export interface Assignment {
  /** The name, where it is given the value. */
  readonly target: SyntaxNode;
  readonly value: SyntaxNode;
  readonly block: SyntaxNode;
}

/** The `k = 2` or the `g, k = [], 2` that a name is the target of, if that is a statement of its own. */
function assignmentTo(target: SyntaxNode): Assignment | undefined {
  const assignment = enclosing(target, 'assignment');
  if (!target.binding || !assignment || (assignment.operator ?? '=') !== '=') return undefined;
  const [left] = assignment.children;
  let value = valueIn(assignment);
  if (target.parent === left && is(left, 'list')) {
    const items = is(value, 'list') ? (value?.children ?? []) : [];
    const isPaired = items.length === left.children.length && !items.some((item) => is(item, 'rest'));
    value = isPaired ? items[left.children.indexOf(target)] : undefined;
  } else if (left !== target && left.type !== 'array_declarator') return undefined;
  const block = ancestorsOf(assignment).find((node) => !is(node, 'statement'));
  return value && block && is(block, 'block') ? { target, value, block } : undefined;
}

export class Assignments {
  private readonly variables: ReadonlyMap<SyntaxNode, CodeVariable>;
  private readonly risks = { atom: new Map<CodeVariable, Risks>(), list: new Map<CodeVariable, Risks>() };

  /** To pass a variable to one of `ownFunctions` is no change: the example stays as it was written. */
  constructor(
    tree: SyntaxTree,
    private readonly ownFunctions: ReadonlySet<string>,
  ) {
    this.variables = variablesIn(tree);
  }

  /** The assignment whose value a name still has. Sharing can change a list, and cannot change an atom. */
  reaching(name: SyntaxNode, holds: 'atom' | 'list'): Assignment | undefined {
    const variable = this.variables.get(name);
    if (!variable) return undefined;
    const { mentions, starts, functions } = this.risksTo(variable, holds);
    const home = enclosing(name, 'function');
    const isShared = mentions[countUpTo(starts, name.start) - 1] === name;
    const above = countUpTo(starts, name.start - 1);
    // A function runs at any time, so across functions the variable must be given a value once and for all.
    const isLocal = functions.size === 1 && functions.has(home);
    if (!isLocal && mentions.length > 1 + Number(isShared)) return undefined;
    const last = isLocal ? mentions[above - 1] : mentions.find((each) => each !== name);
    const assignment = last && assignmentTo(last);
    if (!assignment || !contains(assignment.block, name) || contains(assignment.value, name))
      return undefined;
    if (!isLocal) return assignment;
    // In `a, b = b, a` the targets stand before the values, and are stored after them.
    if (enclosing(assignment.target, 'assignment') === enclosing(name, 'assignment')) return undefined;
    // A change further down a loop comes before its next turn, and a shared list may be changed at any time.
    const loop = ancestorsOf(name).findLast((node) => is(node, 'loop') && !contains(node, assignment.target));
    const next = starts.at(above + Number(isShared));
    const isKept = isShared ? !loop && next === undefined : (next ?? Infinity) >= (loop?.end ?? 0);
    return isKept ? assignment : undefined;
  }

  private risksTo(variable: CodeVariable, holds: 'atom' | 'list'): Risks {
    let risks = this.risks[holds].get(variable);
    if (!risks) {
      const harmless: Effect[] = holds === 'atom' ? ['reads', 'shares'] : ['reads'];
      const mentions = variable.mentions.filter((name) => !harmless.includes(this.effectOf(name)));
      const functions = new Set(mentions.map((name) => enclosing(name, 'function')));
      risks = { mentions, starts: mentions.map(({ start }) => start), functions };
      this.risks[holds].set(variable, risks);
    }
    return risks;
  }

  private effectOf(name: SyntaxNode): Effect {
    const path = pathFrom(name);
    const method = methodCalledOn(path);
    if (isWritten(name) || isWritten(path) || path.parent?.type === 'ERROR') return 'changes';
    if (method !== undefined) return ONLY_READS.test(method) ? 'reads' : 'changes';
    // `&x` and `int &y = x` make another name for it.
    if (/^&/.test(path.parent?.text ?? '')) return 'changes';
    const user = ancestorsOf(path).find((node) => !is(node, 'list', 'keyword', 'arguments', 'wrapper'));
    const callee = user && is(user, 'call') ? partsOfCall(user).name : '';
    const isRead =
      this.ownFunctions.has(callee) ||
      ONLY_READS.test(callee) ||
      (is(path, 'member') && ONLY_READS.test(path.children.at(-1)?.text ?? '')) ||
      is(user, 'interpolation', 'outer') ||
      COMPARES.test(user?.operator ?? '');
    return isRead ? 'reads' : 'shares';
  }
}
