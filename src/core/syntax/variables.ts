import { ancestorsOf, enclosing, is, partsOfCall, type SyntaxNode, type SyntaxTree } from './tree';

export interface CodeVariable {
  /** The function or block that it belongs to. A global's is the root. */
  readonly scope: SyntaxNode;
  /** Each place where it is named, in order. */
  readonly mentions: SyntaxNode[];
}

/** For the functions of C and C++ that write to what they are given: the first such argument, and the one after the last. */
const WRITTEN_ARGUMENTS: readonly (readonly [name: RegExp, start: number, end: number])[] = [
  [/^(?:iter_)?swap$/, 0, 2],
  [/^scanf(?:_s)?$/, 1, Infinity],
  [/^[fs]scanf(?:_s)?$/, 2, Infinity],
  [/^getline$/, 0, 2],
  [/^(?:exchange|f?gets|fread|mem(?:set|cpy|move)|strn?(?:cpy|cat)|sn?printf)$/, 0, 1],
];
/** The start of `cin >> a >> b` or `cin.get(a)`. */
const READS_STREAM = /^\(?(?:std::)?(?:[cf]?in|i?ss)\s*(?:>>|\.(?:get|read)\b)/;

function isVariable(node: SyntaxNode): boolean {
  const isMethodName = is(node.parent, 'call') && node.parent?.children[0] !== node;
  return is(node, 'name') && !is(node, 'label') && !isMethodName;
}

/** The functions, classes and blocks whose variables a name may mean, the nearest first. */
function scopesAround(name: SyntaxNode): SyntaxNode[] {
  const ancestors = ancestorsOf(name);
  if (is(name, 'global')) return ancestors.slice(-1);
  // A function's own name, and the defaults of its parameters, stand outside it.
  const isOutside = name.binding
    ? name.field === 'name' && is(name.parent, 'function', 'class')
    : is(enclosing(name, 'parameters', 'function'), 'parameters');
  const own = isOutside ? enclosing(name, 'function', 'class') : undefined;
  const scopes = ancestors.filter((node) => node !== own && is(node, 'function', 'class', 'block', 'loop'));
  // What a class assigns in its body is not in scope in its methods.
  const method = scopes.findIndex((node) => is(node, 'function'));
  return scopes.filter((node, index) => method < 0 || index < method || !is(node, 'class'));
}

/** For each name in the code, the variable that it means. */
export function variablesIn({ nodes, root }: SyntaxTree): Map<SyntaxNode, CodeVariable> {
  const names = nodes.filter(isVariable);
  // Null stands for a name that a function has declared `global`.
  const declared = new Map<SyntaxNode, Map<string, CodeVariable | null>>();
  const declare = (scope: SyntaxNode, name: string, variable: CodeVariable | null): void => {
    const own = declared.get(scope) ?? new Map<string, CodeVariable | null>();
    if (!own.has(name)) own.set(name, variable);
    declared.set(scope, own);
  };
  for (const name of names) {
    const isOuter = is(name.parent, 'outer');
    if (!isOuter && name.binding !== 'local' && name.binding !== 'hoisted') continue;
    const holds = (node: SyntaxNode): boolean =>
      name.binding === 'local' || (is(node, 'function', 'class') && !is(node, 'closure'));
    const scope = scopesAround(name).find(holds) ?? root;
    if (scope !== root) declare(scope, name.text, isOuter ? null : { scope, mentions: [] });
  }
  const variables = new Map<SyntaxNode, CodeVariable>();
  for (const name of names) {
    const lookUp = (scope: SyntaxNode): CodeVariable | null | undefined =>
      declared.get(scope)?.get(name.text);
    const variable = lookUp(scopesAround(name).find(lookUp) ?? root) ?? { scope: root, mentions: [] };
    declare(variable.scope, name.text, variable);
    variable.mentions.push(name);
    variables.set(name, variable);
  }
  return variables;
}

/** The longest chain of subscripts and members that starts at a node: `grid[0].length` for its `grid`. */
export function pathFrom(node: SyntaxNode): SyntaxNode {
  const { parent } = node;
  // Ruby's `a.b = 1` assigns to a call.
  const isLink = is(parent, 'subscript', 'wrapper') || (is(parent, 'call') && parent?.binding !== undefined);
  const goesOn = is(parent, 'member') || (isLink && parent?.children[0] === node);
  return parent && goesOn ? pathFrom(parent) : node;
}

/** Whether an `a >> b` of C++ reads from a stream. A statement that shifted, and no more, would do nothing. */
function isExtraction(node: SyntaxNode): boolean {
  const { parent } = node;
  if (parent?.operator === '>>' && node.field === 'left') return isExtraction(parent);
  return READS_STREAM.test(node.text) || parent?.type === 'expression_statement';
}

function writesArgument(call: SyntaxNode, argument: SyntaxNode): boolean {
  // `tie(a, b) = pair` assigns to a call.
  if (call.binding) return true;
  // The other languages pass a cell by value.
  if (call.type !== 'call_expression' || argument.parent?.type !== 'argument_list') return false;
  const { name: qualified, args } = partsOfCall(call);
  const name = qualified.slice(qualified.lastIndexOf(':') + 1);
  // `swap(grid, i, j)` is the person's own function, and leaves `i` as it is.
  if (name === 'swap' && args.length > 2) return false;
  const place = args.indexOf(argument);
  if (place === 0 && READS_STREAM.test(call.text)) return true;
  return WRITTEN_ARGUMENTS.some(([names, start, end]) => names.test(name) && place >= start && place < end);
}

/** Whether the code stores something in `x`: `x = 1`, `x++`, `a, x = pair`, `cin >> x`, `scanf("%d", &x)`. */
export function isWritten(node: SyntaxNode): boolean {
  const { parent } = node;
  if (node.binding || !parent) return node.binding !== undefined;
  if (parent.operator === '&' && parent.children.length === 1) return isWritten(parent);
  if (parent.operator === 'delete') return true;
  if (parent.operator === '>>') return node.field === 'right' && isExtraction(parent);
  if (parent.type === 'field_expression') return node.field === 'argument' && parent.text.endsWith('.swap');
  return is(parent, 'arguments') && parent.parent !== undefined && writesArgument(parent.parent, node);
}

/** The name of the method that is called on a path: `push` for `rows[0].push(1)`. Ruby's `<<` is one. */
export function methodCalledOn(path: SyntaxNode): string | undefined {
  const { parent } = path;
  if (parent?.children[0] !== path) return undefined;
  if (parent.operator === '<<') return '<<';
  const call = is(parent, 'call') ? partsOfCall(parent) : undefined;
  return call?.receiver && call.name;
}
