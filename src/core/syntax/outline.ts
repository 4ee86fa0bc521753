import { definitionsIn, isConstructor, isFunction, type Definition } from './functions';
import {
  ancestorsOf,
  enclosing,
  fieldOf,
  is,
  nodesIn,
  valueIn,
  type SyntaxNode,
  type SyntaxTree,
} from './tree';
import { isWritten, methodCalledOn, pathFrom, variablesIn } from './variables';

/** A statement of a file's top level. */
export interface TopStatement {
  /** With what follows it up to the next, so that the texts together are the file. */
  readonly text: string;
  /** A definition, of a function or a class, runs none of its body. */
  readonly kind: 'definition' | 'import' | 'code';
  /** The functions and methods that it defines and that take the puzzle's arguments. */
  readonly functions: readonly string[];
  readonly binds: readonly string[];
  /** The global names that its functions assign when they are called. */
  readonly assigns: readonly string[];
  /** The global names that it or its functions read, other than built-in ones. */
  readonly uses: readonly string[];
  /** The names that its calls start from, leaving out those in its functions. */
  readonly calls: readonly string[];
  /** The names, global or local, whose values it changes in place: `table[key] = 1`, `table.append(1)`. */
  readonly mutates: readonly string[];
  /** Whether it reads the command line or a prompt, which fails as an ordinary error does. */
  readonly asksForInput: boolean;
  readonly asserts: boolean;
}

const GROWS = /^(?:append|extend|insert|add|update|setdefault|push|unshift|set|store|concat|merge!|<<)$/;
const ASKS_FOR_INPUT = /^(?:argv$|ARGV$|prompt\(|readline\(|open\(0[,)])/;
/** JavaScript's `require('fs')` or `require('fs').promises`. */
const REQUIRE = /^require\([^()]*\)[.\w]*$/;
const EXPORTS = /^(?:module\.)?exports\b/;

const textsOf = (nodes: readonly SyntaxNode[]): string[] => [...new Set(nodes.map(({ text }) => text))];

/** Whether it runs when the file loads. A function's own name is bound then. */
const isEager = (node: SyntaxNode): boolean =>
  !ancestorsOf(node).some((above) => isFunction(above) && fieldOf(above, 'name') !== node);

const takes = ({ parameters }: Definition, count: number): boolean =>
  parameters.filter(({ isOptional }) => !isOptional).length <= count &&
  (count <= parameters.length || parameters.some(({ isRest }) => isRest));

/** What `export const f = …` or `@cache def f…` comes down to. */
function headOf(node: SyntaxNode): SyntaxNode {
  const inner = is(node, 'statement') && (fieldOf(node, 'definition') ?? node.children.at(0));
  return inner ? headOf(inner) : node;
}

function kindOf(head: SyntaxNode): TopStatement['kind'] {
  const value = is(head, 'assignment') ? (valueIn(head) ?? head) : head;
  if (is(head, 'import') || (head !== value && REQUIRE.test(value.text))) return 'import';
  const isExported = value.type === 'object' && (head === value || EXPORTS.test(head.text));
  return isExported || is(value, 'class') || isFunction(fieldOf(value, 'block') ?? value)
    ? 'definition'
    : 'code';
}

/**
 * The nodes of each statement. A heredoc's text goes with the line before it. Where the grammar meets something that it
 * does not know, it may end a function early, so all from the statement before that is taken as one.
 */
function groupsIn({ root, firstError = Infinity }: SyntaxTree): SyntaxNode[][] {
  const groups: SyntaxNode[][] = [];
  for (const node of root.children) {
    if (groups.length > 0 && (node.type === 'heredoc_body' || node.start >= firstError))
      groups.at(-1)?.push(node);
    else groups.push([node]);
  }
  return groups.length > 0 ? groups : [[root]];
}

/** `arity` is the number of the puzzle's arguments, and `builtIns` are the names that the runtime has of itself. */
export function outlineOf(tree: SyntaxTree, arity: number, builtIns: readonly string[]): TopStatement[] {
  const groups = groupsIn(tree);
  const variables = variablesIn(tree);
  const isGlobal = (node: SyntaxNode): boolean => variables.get(node)?.scope === tree.root;
  // The solution means the built-in `sum`, whatever a sample call's result is named.
  const given = new Set(builtIns);
  for (const name of tree.nodes.filter(isGlobal))
    if (name.binding === 'local' || (name.binding && is(name.parent, 'function', 'class')))
      given.delete(name.text);

  const describe = (group: readonly SyntaxNode[], text: string): TopStatement => {
    const nodes = group.flatMap((node) => nodesIn(node));
    const head = headOf(group[0]);
    // What has not been understood is never left out.
    const kind = tree.firstError !== undefined && group === groups.at(-1) ? 'definition' : kindOf(head);
    const names = nodes.filter(isGlobal);
    const bound = names.filter(({ binding }) => binding);
    const read = names.filter(({ binding, parent }) => !binding || (parent?.operator ?? '=') !== '=');
    const definitions = kind === 'definition' ? group.flatMap(definitionsIn) : [];
    // `exports.f = …` binds `f`, and a function that is added to an object is reached through that.
    const target = is(head, 'assignment') && is(head.children[0], 'member') ? head.children[0] : undefined;
    const members = target && (kind === 'definition' || EXPORTS.test(target.text)) ? nodesIn(target) : [];
    const calls = names.filter((name) =>
      is(name, 'bareCall') ? !name.binding : isEager(name) && is(pathFrom(name).parent, 'call'),
    );
    // A function that is handed to something, or called on the spot, is as good as a call.
    const hasCallback = nodes.some((node) => isFunction(node) && enclosing(node, 'call') !== undefined);
    const isMutated = (name: SyntaxNode, path = pathFrom(name)): boolean =>
      (path !== name && isWritten(path)) || GROWS.test(methodCalledOn(path) ?? '');
    return {
      text,
      kind,
      functions: definitions
        .filter((each) => !isConstructor(each) && takes(each, arity))
        .map(({ name }) => name),
      binds: textsOf([
        ...bound.filter((name) => kind === 'code' || isEager(name)),
        ...members.filter((node) => is(node, 'name')),
      ]),
      assigns: textsOf(bound.filter((name) => !isEager(name))),
      uses: kind === 'import' ? [] : textsOf(read).filter((name) => !given.has(name)),
      calls: kind === 'code' ? [...textsOf(calls), ...(hasCallback ? ['function'] : [])] : [],
      mutates: textsOf(nodes.filter((node) => variables.has(node) && isMutated(node))),
      asksForInput: nodes.some((node) => is(node, 'name', 'call') && ASKS_FOR_INPUT.test(node.text)),
      asserts: nodes.some(({ type, text }) => type === 'assert_statement' || text === 'assert'),
    };
  };

  return groups.map((group, index) => {
    const text = tree.text.slice(index === 0 ? 0 : group[0].start, groups.at(index + 1)?.[0].start);
    // The semicolon keeps two statements apart when the one between them is left out.
    return describe(group, index > 0 && tree.languageId === 'javascript' ? `;${text}` : text);
  });
}
