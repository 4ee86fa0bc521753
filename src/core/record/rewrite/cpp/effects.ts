import type { Span } from '../../../failure';
import { fieldOf, is, nodesIn, unwrapped, type SyntaxNode } from '../../../syntax/tree';
import {
  ACCESSORS,
  FUNCTIONS,
  HARMLESS,
  ITERATORS,
  METHOD_ARGUMENTS,
  METHODS,
  PRINTS,
  SCANS,
  UNLOCKED,
} from './library';
import { hasSpecifier, lastName, type CppDeclarator, type CppNames } from './names';

/** Text to put around a part of an expression. */
export type CppWrap = readonly [Span, before: string, after: string];

export const RECORDER = 'check_record::';
const STREAM_TYPE = /stream/;
const READS_TEXT = /%[\d*]*[s[]/;

const opOf = (name: string): string => `${RECORDER}Op::${name}`;

const argumentsOf = (call: SyntaxNode): SyntaxNode[] => fieldOf(call, 'arguments')?.children ?? [];

/** The `a.b` of `a.b(…)`. */
export function methodOf(node: SyntaxNode): SyntaxNode | undefined {
  const callee = is(node, 'call') ? fieldOf(node, 'function') : undefined;
  return callee?.type === 'field_expression' ? callee : undefined;
}

/** What an expression is a part of, or points into: `a[i]` for `a[i].x`, `&a[i]` and `a[i] + 1`. */
function within(node: SyntaxNode): SyntaxNode | undefined {
  const method = methodOf(node);
  if (method) return ACCESSORS.has(lastName(method).text) ? method.children[0] : undefined;
  if (node.type === 'cast_expression') return fieldOf(node, 'value');
  if (node.type === 'binary_expression')
    return ['+', '-'].includes(node.operator ?? '') ? node.children[0] : undefined;
  const goesOn = [
    'subscript_expression',
    'field_expression',
    'pointer_expression',
    'parenthesized_expression',
  ];
  return goesOn.includes(node.type) ? node.children[0] : undefined;
}

/** The name that an expression starts from. For `a.b[i]` it is the field. */
function rootOf(node: SyntaxNode): SyntaxNode {
  if (node.type === 'field_expression') return lastName(node);
  const inner = within(node);
  return inner ? rootOf(inner) : node;
}

/** The grammar may take `!a[i]++` for `(!a[i])++`. */
function operandOf(node: SyntaxNode): SyntaxNode {
  const inner =
    ['unary_expression', 'pointer_expression', 'cast_expression'].includes(node.type) && node.children.at(-1);
  return inner ? operandOf(inner) : node;
}

function leftmost(node: SyntaxNode, operator: string): SyntaxNode {
  const goesOn = node.operator === operator || node.type === 'parenthesized_expression';
  return goesOn ? leftmost(node.children[0], operator) : node;
}

/** Finds what an expression does that the recorder must hear of. The recorder's templates ignore whatever is in no container. */
export class CppEffects {
  constructor(private readonly names: CppNames) {}

  /** Undefined if it needs no step. One that prints needs a step, though it may have nothing to wrap. */
  of(node: SyntaxNode): CppWrap[] | undefined {
    if (node.operator === '<<' && this.isStream(leftmost(node, '<<'), 'cout')) return [];
    if (node.text === 'cout' && is(node, 'name') && node.parent?.type !== 'qualified_identifier') return [];
    if (node.type === 'qualified_identifier' && lastName(node).text === 'cout') return [];
    if (is(node, 'call')) return this.ofCall(node);
    const wraps = this.ofOperator(node);
    return wraps.length > 0 ? wraps : undefined;
  }

  private ofOperator(node: SyntaxNode): CppWrap[] {
    const [first] = node.children;
    if (node.operator === '>>' && this.isStream(leftmost(node, '>>'), 'cin')) return this.readBy(node);
    if (is(node, 'subscript') && this.names.mayHoldMap(rootOf(node)) && !this.isRow(first))
      return [[first, `${RECORDER}keyed(`, ')']];
    if (node.type !== 'assignment_expression' && node.type !== 'update_expression') return [];
    const isPostfix = node.type === 'update_expression' && node.start === first.start;
    const target = unwrapped(isPostfix ? operandOf(first) : first);
    if (this.names.isScalar(target) || this.names.mayBeBitField(target) || this.isDeclaration(target))
      return [];
    if (isPostfix) return [this.on('store', target)];
    const isTie = is(first, 'call') && lastName(first.children[0]).text === 'tie';
    if (isTie) return argumentsOf(first).flatMap((each) => this.argument('store', each));
    return [[node, `(${RECORDER}Stored<${opOf(node.operator === '+=' ? 'append' : 'store')}>(), (`, '))']];
  }

  private readBy(node: SyntaxNode): CppWrap[] {
    const [left, right] = node.children;
    return node.operator === '>>' ? [...this.readBy(left), ...this.argument('read', right)] : [];
  }

  private ofCall(call: SyntaxNode): CppWrap[] | undefined {
    const callee = call.children[0];
    const method = methodOf(call);
    if (method && lastName(method.children[0]).text === 'cout') return [];
    if (!method && this.isOwn(callee, argumentsOf(call))) return undefined;
    const wraps = method
      ? this.ofMethod(method, argumentsOf(call))
      : this.ofFunction(callee, argumentsOf(call));
    return wraps.length > 0 ? wraps : undefined;
  }

  private ofMethod(method: SyntaxNode, args: readonly SyntaxNode[]): CppWrap[] {
    const [receiver] = method.children;
    const { text } = lastName(method);
    const written = METHOD_ARGUMENTS.get(text);
    const wraps = written ? args.flatMap((each) => this.argument(written, each)) : [];
    const known = METHODS.get(text);
    if (!known || receiver.type === 'this') return wraps;
    // With a hint or a range, these name no one key.
    const op = ['insert', 'erase'].includes(text) && args.length !== 1 ? 'change' : known;
    const opening = method.operator === '->' ? `via(${opOf(op)}, ` : `to<${opOf(op)}>(`;
    return [[receiver, RECORDER + opening, ')'], ...wraps];
  }

  private ofFunction(callee: SyntaxNode, args: readonly SyntaxNode[]): CppWrap[] {
    const name = lastName(callee);
    const print = name.text.replace(UNLOCKED, '');
    // Text can only be added, so what is not wanted of the name becomes a comment.
    if (PRINTS.has(print)) return [[callee, `${RECORDER}${print}/* `, ' */']];
    if (SCANS.has(name.text)) {
      const format = name.text.startsWith('scanf') ? 0 : 1;
      const isOfText = args.at(format)?.type !== 'string_literal' || READS_TEXT.test(args[format].text);
      return args.slice(format + 1).flatMap((each) => this.argument(isOfText ? 'read' : 'read_one', each));
    }
    if (HARMLESS.has(name.text) || !is(name, 'name')) return [];
    // The algorithms for ranges have the same names, and take whole containers.
    const ops = callee.text.includes('ranges') ? undefined : FUNCTIONS.get(name.text);
    const first = ops?.[0] === 'first' ? args.at(0) : undefined;
    const isRange =
      first !== undefined && !this.iteratorsIn(first).length && this.argument('first', first).length > 0;
    return args.flatMap((each, index): CppWrap[] => {
      const op = ops ? (ops.at(index) ?? '-') : 'from';
      if (op === 'bytes') return isRange ? [[each, `${RECORDER}bytes(`, ')']] : [];
      return op === '-' || (op === 'until' && !isRange) ? [] : this.argument(op, each);
    });
  }

  /** A function of the file tells of its stores itself. One may share its name with the library's `fill` or `swap`. */
  private isOwn(callee: SyntaxNode, args: readonly SyntaxNode[]): boolean {
    const { text } = lastName(callee);
    if (callee.text.startsWith('std::')) return false;
    if (!this.names.functions.has(text))
      return !is(callee, 'name', 'member', 'wrapper') || !!this.names.of(lastName(callee));
    if (!FUNCTIONS.has(text) || args.length < 2) return true;
    if (text === 'swap') return args.length !== 2;
    const [first, second] = args.map((each) => rootOf(this.iteratorsIn(each).at(0) ?? each));
    return first.text !== second.text || this.names.isScalar(first);
  }

  /** The containers of `a.begin() + 1` and `end(a)`. */
  private iteratorsIn(argument: SyntaxNode): SyntaxNode[] {
    return nodesIn(argument, (node) => !is(node, 'function', 'indexes'))
      .filter((node) => is(node, 'call') && ITERATORS.has(lastName(node.children[0]).text))
      .flatMap((call) => methodOf(call)?.children[0] ?? argumentsOf(call))
      .filter((container) => this.names.of(rootOf(container)));
  }

  private argument(op: string, node: SyntaxNode): CppWrap[] {
    const containers = this.iteratorsIn(node);
    if (containers.length > 0) return containers.flatMap((each) => this.argument('change', each));
    const root = rootOf(node);
    const declarator = this.names.of(root);
    if (!declarator || this.names.mayBeBitField(node) || this.isFixed(declarator)) return [];
    if (this.names.isScalar(root) && (!declarator.isPointer || (op === 'store' && root === node))) return [];
    return [
      root === node && declarator.rank > 0
        ? [node, `(${RECORDER}before(${opOf(op)}, ${node.text}), `, ')']
        : this.on(op, node),
    ];
  }

  private on(op: string, node: SyntaxNode): CppWrap {
    return [node, `${RECORDER}on(${opOf(op)}, `, ')'];
  }

  /** The grammar takes `int (*rows)[5] = grid` for an assignment. */
  private isDeclaration(target: SyntaxNode): boolean {
    const declarator = argumentsOf(rootOf(target)).at(0);
    return declarator?.type === 'pointer_expression' && !this.names.of(rootOf(declarator));
  }

  private isFixed({ declaration }: CppDeclarator): boolean {
    return hasSpecifier(declaration, 'const', 'constexpr');
  }

  /** An array or a row of one, which is no map and may have a length that no template takes. */
  private isRow(node: SyntaxNode, level = 0): boolean {
    return is(node, 'subscript')
      ? this.isRow(node.children[0], level + 1)
      : level < (this.names.of(node)?.rank ?? 0);
  }

  private isStream(node: SyntaxNode, standard: string): boolean {
    const declarator = this.names.of(node);
    return declarator ? STREAM_TYPE.test(this.names.typeOf(declarator)) : lastName(node).text === standard;
  }
}
