import type { Span } from '../failure';
import {
  enclosing,
  fieldOf,
  is,
  nodesIn,
  partsOfCall,
  unwrapped,
  valueIn,
  type SyntaxNode,
  type SyntaxTree,
} from './tree';

export interface DeclaredParameter {
  readonly name: string;
  /** As written, and empty where there is none. */
  readonly type: string;
  readonly isOptional: boolean;
  /** Whether it takes any number of arguments. */
  readonly isRest: boolean;
}

/** A function as the text declares it. This is for names and places; a driver says what can be called. */
export interface Signature extends Span {
  readonly name: string;
  /** Its name, after its class where another function has the same: `Brute.count`. */
  readonly fullName: string;
  readonly parameters: readonly DeclaredParameter[];
  /** The offset of its body. */
  readonly body: number;
  /** Counted from 1. */
  readonly line: number;
  readonly endLine: number;
  /** Whether another function calls it. A test does not count. */
  readonly isHelper: boolean;
  /** In Ruby, where every method returns something: whether this one means nothing by it. */
  readonly isProcedure: boolean;
}

/** A function that has a name, of its own or through an assignment. */
export interface Definition extends Span {
  readonly node: SyntaxNode;
  readonly name: string;
  /** The class or namespace that it stands in. */
  readonly owner?: string;
  readonly parameters: readonly (DeclaredParameter & { readonly byDefault?: SyntaxNode })[];
}

/** Functions that the language calls: `constructor`, `__init__`, `operator<`. */
const SPECIAL = /^(?:constructor|initialize|__\w+__)$|^operator\b|^[^\p{L}_$]/u;
const TEST = /^(?:test|check|stress)/i;
/** Ruby's methods that loop, and return their receiver. */
const ITERATES = /^(?:each\w*|times|upto|downto|step)$/;
/** LeetCode's template for Ruby says so in a comment above the method. */
const SAID_VOID = /# @return \{Void\}.*\n(?:[ \t]*#.*\n)*[ \t]*$/;

/** Ruby's `lambda { |x| … }` is a call with a block. */
export const isFunction = (node: SyntaxNode): boolean =>
  is(node, 'function') || (node.field === 'block' && /^(?:lambda|proc)\b/.test(node.parent?.text ?? ''));

function parameterAt(node: SyntaxNode): Definition['parameters'][number] {
  const byDefault = valueIn(node);
  const parts = nodesIn(node, (part) => part !== byDefault);
  const name = parts.find((part) => part.binding && (is(part, 'name', 'list') || part.type === 'this'));
  const head = node.text.slice(0, (byDefault?.start ?? node.end) - node.start);
  const rest = name ? head.slice(0, name.start - node.start) + head.slice(name.end - node.start) : head;
  // What is left of `*rows: int`, `k?: number = 1` or `int grid[][9]` once the name and the default are cut out.
  const type = rest
    .replace(/^[*.?:\s]+/, '')
    .trimEnd()
    .replace(/=$/, '')
    .trimEnd();
  const isRest = parts.some((part) => is(part, 'rest'));
  const isOptional = isRest || byDefault !== undefined || is(node, 'optional');
  return { name: name?.text ?? '', type, isOptional, isRest, byDefault };
}

/** Undefined for anything but a function that has a name. */
export function definitionAt(node: SyntaxNode): Definition | undefined {
  if (!isFunction(node)) return undefined;
  const body = fieldOf(node, 'body');
  const head = nodesIn(node, (part) => part === node || (part !== body && !is(part, 'parameters')));
  const list = head.find((part) => is(part, 'parameters'));
  const holder = is(node, 'function') ? node.parent : node.parent?.parent;
  const target = holder && is(holder, 'assignment') ? holder.children[0] : undefined;
  // C++ has the name beside the parameters, in a declarator.
  const own =
    fieldOf(node, 'name') ?? fieldOf(list?.parent === node ? undefined : list?.parent, 'declarator');
  const named = is(target, 'name') ? target : (own ?? target);
  if (!named && holder?.type !== 'export_statement') return undefined;
  const path =
    named && is(named, 'member') ? nodesIn(named).filter(({ children }) => children.length === 0) : [named];
  const owner = (fieldOf(enclosing(node, 'class', 'namespace'), 'name') ?? path.at(-2))?.text;
  // C++ says `(void)` for no parameters.
  const isImplicit = ({ name, type }: DeclaredParameter): boolean =>
    name === 'this' || type === 'void' || (owner !== undefined && /^(?:self|cls)$/.test(name));
  const parameters = (list?.children ?? node.children.filter(({ field }) => field.startsWith('parameter')))
    .filter((child) => !is(child, 'unlisted') && !is(child.children.at(0), 'unlisted'))
    .map(parameterAt)
    .filter((parameter, index) => index > 0 || !isImplicit(parameter));
  return {
    node,
    name: path.at(-1)?.text ?? 'default',
    owner,
    parameters,
    start: (target ?? node).start,
    end: node.end,
  };
}

/** The named functions that are not inside another function. */
export const definitionsIn = (node: SyntaxNode): Definition[] =>
  nodesIn(node, (each) => !isFunction(each)).flatMap((each) => definitionAt(each) ?? []);

export const isConstructor = ({ name, owner }: Definition): boolean => SPECIAL.test(name) || name === owner;

/** `main`, or a function that takes nothing and so can only be there to run others. */
export const isMain = ({ name, parameters }: Definition): boolean =>
  name === 'main' || parameters.length === 0;

function statementsOf({ node }: Definition): SyntaxNode[] {
  let body = fieldOf(node, 'body');
  // A Ruby lambda's body has a body of its own.
  body = fieldOf(is(body, 'block') ? undefined : body, 'body') ?? body;
  if (!body) return [];
  return is(body, 'block') ? body.children : [body];
}

/** The string that a statement consists of, as a docstring does. */
export function loneString(statement: SyntaxNode): SyntaxNode | undefined {
  const isWrapped = is(statement, 'statement') && statement.children.length === 1;
  const inner = isWrapped ? unwrapped(statement.children[0]) : statement;
  return is(inner, 'string') && is(statement.parent, 'block') ? inner : undefined;
}

function isProcedure(definition: Definition, { text, languageId }: SyntaxTree): boolean {
  if (languageId !== 'ruby') return false;
  if (SAID_VOID.test(text.slice(Math.max(0, definition.start - 500), definition.start))) return true;
  const last = statementsOf(definition).at(-1);
  const iterates = last && is(fieldOf(last, 'block'), 'loop') && ITERATES.test(partsOfCall(last).name);
  const returnsValue = nodesIn(definition.node).some(
    (node) => is(node, 'return') && node.children.length > 0,
  );
  return (is(last, 'loop') || iterates === true) && !returnsValue;
}

/** The functions that could be a solution. */
export const candidatesIn = ({ root }: SyntaxTree): Definition[] =>
  definitionsIn(root).filter((each) => !isMain(each) && !isConstructor(each));

export function signaturesOf(
  all: readonly Definition[],
  tree: SyntaxTree,
  lineOf: (offset: number) => number,
): Signature[] {
  const counts = new Map<string, number>();
  const helpers = new Set<string>();
  for (const { name, node } of all) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const calls = TEST.test(name) ? [] : nodesIn(node).filter((each) => is(each, 'call'));
    for (const call of calls.map(partsOfCall)) if (call.name !== name) helpers.add(call.name);
  }
  return all.map((definition) => {
    const { name, owner, start, end } = definition;
    return {
      name,
      fullName: owner && counts.get(name) !== 1 ? `${owner}.${name}` : name,
      parameters: definition.parameters.map(({ name, type, isOptional, isRest }) => ({
        name,
        type,
        isOptional,
        isRest,
      })),
      start,
      end,
      body: fieldOf(definition.node, 'body')?.start ?? end - 1,
      line: lineOf(start),
      endLine: lineOf(end - 1),
      isHelper: helpers.has(name),
      isProcedure: isProcedure(definition, tree),
    };
  });
}
