import {
  ancestorsOf,
  contains,
  enclosing,
  fieldOf,
  is,
  type SyntaxNode,
  type SyntaxTree,
} from '../../../syntax/tree';
import { Unrecordable } from '../../events';
import { CppEffects, RECORDER } from './effects';
import { UNRECORDABLE } from './library';
import { CppNames, hasSpecifier, lastName, signatureOf } from './names';
import { watchIndexes } from './subscripts';
import { CppVariables } from './variables';
import { functionName, loopsAround, Rewrite, type Rewritten } from '../rewrite';

/** What is worked out by the compiler, or not at all. */
const NOT_RUN = new Set([
  'sizeof_expression',
  'alignof_expression',
  'decltype',
  'noexcept',
  'requires_clause',
  'requires_expression',
  'static_assert_declaration',
  'enum_specifier',
  'parameter_list',
  'array_declarator',
  'new_declarator',
  'lambda_capture_specifier',
  'field_initializer_list',
]);
const CONSTANT_IF = /^if\s+constexpr\b/;
/** The grammar cannot parse `new int *[n]`. Nothing would say how long such rows are, or how long they live. */
const ROWS_BY_NEW = /\bnew [\w ]{1,40}\*{1,3} ?\[[^\]\n]{0,40}\]/;
const OWN_ALLOCATOR = /^operator\s*new\b/;

function isConstant(node: SyntaxNode): boolean {
  const { type, field, parent } = node;
  if (NOT_RUN.has(type) || hasSpecifier(node, 'consteval', 'constinit')) return true;
  if (field === 'value' && parent?.type === 'case_statement') return true;
  if (field === 'condition' && CONSTANT_IF.test(parent?.text ?? '')) return true;
  return hasSpecifier(node, 'constexpr') || hasSpecifier(fieldOf(node, 'declarator') ?? node, 'constexpr');
}

function isDiscarded({ parent, field }: SyntaxNode): boolean {
  if (parent?.type === 'comma_expression') return field === 'left' || isDiscarded(parent);
  return (
    parent?.type === 'expression_statement' || (parent?.type === 'for_statement' && field !== 'condition')
  );
}

class CppRewrite {
  private readonly rewrite: Rewrite;
  private readonly names: CppNames;
  private readonly effects: CppEffects;
  private readonly variables: CppVariables;
  /** The first site of each statement on each line, which stands for all of them. */
  private readonly statements = new Map<string, number>();

  constructor(private readonly tree: SyntaxTree) {
    this.rewrite = new Rewrite(tree);
    this.names = new CppNames(tree, this.rewrite.variables);
    this.effects = new CppEffects(this.names);
    this.variables = new CppVariables(this.rewrite, this.names, (node) => this.stepAt(node));
  }

  finish(): Rewritten {
    for (const node of this.tree.nodes) {
      const text = this.obstacleAt(node);
      if (text) throw new Unrecordable({ cause: 'construct', line: this.rewrite.lineOf(node.start), text });
      if (is(node, 'class')) this.variables.addClass(node);
    }
    this.visit(this.tree.root, false, false);
    return this.rewrite.finish();
  }

  private obstacleAt(node: SyntaxNode): string | undefined {
    if (node.type.startsWith('co_')) return node.text.slice(0, node.text.search(/\W|$/));
    if (node.type === 'operator_name' && OWN_ALLOCATOR.test(node.text)) return node.text;
    const isUsed = node.type === 'type_identifier' || node.type === 'identifier';
    const isOwn = (): boolean => this.names.functions.has(node.text) || this.names.of(node) !== undefined;
    return isUsed && UNRECORDABLE.has(node.text) && !isOwn() ? node.text : undefined;
  }

  private visit(node: SyntaxNode, isRun: boolean, isInStep: boolean): void {
    if (node.type === 'declaration') this.variables.addDeclaration(node);
    if (isConstant(node)) return;
    const body = fieldOf(node, 'body');
    if (is(node, 'function', 'class')) {
      const isFunction = is(node, 'function');
      if (body && isFunction) this.variables.addFunction(node, body);
      if (body) this.visit(body, isFunction, false);
      return;
    }
    if (node.type === 'return_statement') this.addReturn(node);
    const wraps = isRun ? this.effects.of(node) : undefined;
    if (wraps && !isInStep) {
      const [before, after] = isDiscarded(node) ? ['(void)(', `), ${RECORDER}done())`] : ['', ')'];
      this.rewrite.wrap(node, `(${this.stepAt(node)}, ${before}`, after);
    }
    for (const wrap of wraps ?? []) this.rewrite.wrap(...wrap);
    if (isRun) watchIndexes(node, this.rewrite, this.names);
    if (body && is(node, 'loop')) this.addLoop(node, body);
    for (const child of node.children) this.visit(child, isRun, isInStep || wraps !== undefined);
  }

  private addLoop(loop: SyntaxNode, body: SyntaxNode): void {
    const pass = loopsAround(loop).length === 0 ? `${RECORDER}pass(${this.rewrite.site(loop)}); ` : '';
    const start = pass + this.variables.ofLoop(loop, body);
    if (start) this.rewrite.wrap(body, `{ ${start}`, ' }');
  }

  private addReturn(node: SyntaxNode): void {
    const [value] = node.children as readonly (SyntaxNode | undefined)[];
    const owner = enclosing(node, 'function');
    const type = fieldOf(owner, 'type');
    if (!owner || !type || type.type === 'primitive_type' || !value || is(value, 'name')) return;
    const variable = this.rewrite.variable(`${functionName(owner)}(…)`, owner);
    this.rewrite.wrap(node, `{ ${RECORDER}returning(${this.rewrite.site(node)}, ${variable}); `, ' }');
  }

  /** The step is a temporary, and so lasts until the whole expression has been evaluated. */
  private stepAt(node: SyntaxNode): string {
    const isSignature =
      is(node.parent, 'function') || node === signatureOf(enclosing(node, 'function') ?? node);
    const shown = isSignature ? [] : this.rewrite.placeNames(node).filter((name) => this.canShow(name, node));
    const names = shown.map(({ text }) => text);
    const site = this.rewrite.site(node, names);
    const whole = [node, ...ancestorsOf(node)].find(({ type }) => !type.endsWith('_expression'));
    const key = `${whole?.start} ${this.rewrite.lineOf(node.start)}`;
    const statement = this.statements.get(key) ?? site;
    this.statements.set(key, statement);
    return [
      `(void)${RECORDER}Step(${site}, ${statement})`,
      ...names.map((name) => `${RECORDER}show(${name})`),
    ].join(', ');
  }

  /** It must be in scope and safe to read. A loop's reference may have outlived what it refers to. */
  private canShow(name: SyntaxNode, step: SyntaxNode): boolean {
    const declarator = this.names.of(name);
    if (
      !declarator ||
      declarator.rank > 0 ||
      declarator.isPointer ||
      declarator.isPack ||
      lastName(name).type !== 'identifier'
    )
      return false;
    const { declaration, isReference, hasValue } = declarator;
    if (!enclosing(declaration, 'function')) return !hasSpecifier(declaration, 'const', 'constexpr');
    if (name !== declarator.name) return !contains(step, declaration);
    const body = fieldOf(declaration, 'body');
    return !isReference && (body ? contains(body, step) : hasValue);
  }
}

/** The code must have no macros left in it. Throws an Unrecordable. */
export function rewriteCpp(tree: SyntaxTree): Rewritten {
  const rows = tree.firstError === undefined ? null : ROWS_BY_NEW.exec(tree.text);
  if (!rows) return new CppRewrite(tree).finish();
  const line = tree.text.slice(0, rows.index).split('\n').length;
  throw new Unrecordable({ cause: 'construct', line, text: rows[0] });
}
