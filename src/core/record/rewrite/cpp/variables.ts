import { enclosing, fieldOf, is, nodesIn, type SyntaxNode } from '../../../syntax/tree';
import { RECORDER } from './effects';
import {
  hasBitFields,
  hasSpecifier,
  lastName,
  parametersOf,
  signatureOf,
  type CppDeclarator,
  type CppNames,
} from './names';
import { functionName, type Rewrite } from '../rewrite';

const CLASSES = ['class_specifier', 'struct_specifier'];
/** Where a statement can follow a declaration. */
const SEQUENCES = ['compound_statement', 'case_statement', 'labeled_statement'];
const NAMESPACES = ['translation_unit', 'declaration_list'];

/** Whether a jump enters the scope of a declaration from outside, which no variable with a destructor allows. */
function isJumpedPast(declaration: SyntaxNode): boolean {
  let block = declaration;
  while (block.parent && block.type !== 'compound_statement') block = block.parent;
  const later = nodesIn(block, (node) => node.type !== 'switch_statement').filter(
    ({ start }) => start > declaration.start,
  );
  const labels = new Set(
    later.filter(({ type }) => type === 'labeled_statement').map((each) => fieldOf(each, 'label')?.text),
  );
  const jumps = labels.size > 0 ? nodesIn(enclosing(block, 'function') ?? block) : [];
  const comesFromOutside = (jump: SyntaxNode): boolean =>
    jump.type === 'goto_statement' &&
    labels.has(fieldOf(jump, 'label')?.text) &&
    (jump.start < declaration.start || jump.start > block.end);
  return later.some(({ type }) => type === 'case_statement') || jumps.some(comesFromOutside);
}

/** Tells the recorder of each variable that may hold a container, and of when its life ends. */
export class CppVariables {
  /** By name, the classes that have a field which may be a container. */
  private readonly classes = new Map<string, SyntaxNode>();

  /** `stepAt` gives the code that begins a step. */
  constructor(
    private readonly rewrite: Rewrite,
    private readonly names: CppNames,
    private readonly stepAt: (node: SyntaxNode) => string,
  ) {}

  /** Gives a class a method that shows its fields. A member that is a function changes neither its size nor how it is made. */
  addClass(node: SyntaxNode): void {
    const body = fieldOf(node, 'body');
    if (!body || !CLASSES.includes(node.type)) return;
    const fields = body.children
      .filter((each) => each.type === 'field_declaration' && !hasBitFields(each))
      .filter((each) => !hasSpecifier(each, 'static') || !hasSpecifier(each, 'const', 'constexpr'))
      .flatMap((each) => this.names.variablesIn(each))
      .filter(({ isPointer }) => !isPointer);
    const name = fieldOf(node, 'name') ?? fieldOf(node.parent, 'declarator');
    // An anonymous struct may have no method.
    if (!name) return;
    const className = is(name, 'name') || name.type === 'type_identifier' ? name.text : 'struct';
    if (fields.some((each) => !this.names.isPlain(each))) this.classes.set(className, node);
    const visits = fields.map(
      ({ name: { text } }) => `${RECORDER}visit_field(check_visitor, "${text}", ${text}); `,
    );
    const method = `void check_fields(${RECORDER}Visitor &check_visitor) const { check_visitor.class_name = "${className}"; ${visits.join('')}}`;
    this.rewrite.wrap({ start: body.end - 1, end: body.end - 1 }, ` public: ${method} `, '');
  }

  addFunction(node: SyntaxNode, body: SyntaxNode): void {
    const parameters = parametersOf(node)
      .filter(({ rank, isPack }) => rank === 0 && !isPack)
      .flatMap((each) => this.hold(each, each.isReference ? 'borrowed_parameter' : 'own_parameter'));
    const members =
      body.children.length > 0 && this.hasMembers(node)
        ? [`${RECORDER}hold(-1, "", "", ${RECORDER}Hold::borrowed, *this)`]
        : [];
    const holds = this.statement(signatureOf(node) ?? body, [...members, ...parameters]);
    this.rewrite.wrap(body, `{ ${RECORDER}Frame check_frame; ${holds}`, ' }');
  }

  /** What the body of a loop over a range starts with. */
  ofLoop(loop: SyntaxNode, body: SyntaxNode): string {
    const holds = this.names
      .variablesIn(loop)
      .flatMap((each) => this.hold(each, each.isReference ? 'borrowed' : 'own'));
    return holds.length > 0
      ? `${RECORDER}Scope check_scope; ${this.statement({ ...body, start: loop.start }, holds)}`
      : '';
  }

  addDeclaration(node: SyntaxNode): void {
    const place = node.parent?.type ?? '';
    const isGlobal = NAMESPACES.includes(place);
    const variables = this.names.variablesIn(node).filter((each) => !this.names.isPlain(each));
    if (!(isGlobal || SEQUENCES.includes(place)) || hasSpecifier(node, 'extern') || variables.length === 0)
      return;
    const guard = `check_guard_${node.start}`;
    if (isGlobal || hasSpecifier(node, 'static', 'thread_local')) {
      const holds = variables.flatMap((each) => (each.isReference ? [] : this.hold(each, 'lasting')));
      const value = [this.stepAt(node), ...holds, 'true'].join(', ');
      this.rewrite.wrap(node, '', ` static ${RECORDER}Lasting ${guard} = (${value});`);
      return;
    }
    const hasGuard = !isJumpedPast(node);
    const holds = variables.flatMap((each) =>
      this.hold(each, each.isReference || !hasGuard ? 'borrowed' : 'own'),
    );
    this.rewrite.wrap(
      node,
      '',
      `${hasGuard ? ` ${RECORDER}Scope ${guard};` : ''} ${this.statement(node, holds)}`,
    );
  }

  private statement(at: SyntaxNode, holds: readonly string[]): string {
    return holds.length > 0 ? `${[this.stepAt(at), ...holds].join(', ')}; ` : '';
  }

  private hold(declarator: CppDeclarator, how: string): string[] {
    if (this.names.isPlain(declarator)) return [];
    const { name, rank, hasValue } = declarator;
    const owner = enclosing(name, 'function');
    const id = this.rewrite.variable(name.text, owner);
    const manner = `${RECORDER}Hold::${how}`;
    if (rank === 0 || how === 'lasting')
      return [
        `${RECORDER}hold(${id}, "${name.text}", ${JSON.stringify(owner ? functionName(owner) : '')}, ${manner}, ${name.text})`,
      ];
    const parts = Array.from({ length: rank + 1 }, (_, level) => name.text + '[0]'.repeat(level));
    const sizes = [...parts.slice(0, -1).map((part) => `sizeof ${part}`), `${RECORDER}Size()`];
    const cell = `decltype(${parts[rank]})`;
    const isUnset = hasValue ? 'false' : `${RECORDER}starts_unset<${cell}>`;
    return [
      `${RECORDER}hold_array(${id}, ${manner}, ${isUnset}, ${name.text}, ${RECORDER}type_of<${cell}>, ${sizes.join(', ')})`,
    ];
  }

  /** Whether a function has a `this` whose fields may be containers. */
  private hasMembers(node: SyntaxNode): boolean {
    const name = node.type === 'function_definition' ? fieldOf(signatureOf(node), 'declarator') : undefined;
    if (
      !name ||
      node.parent?.type === 'friend_declaration' ||
      parametersOf(node).some(({ declaration }) => declaration.text.startsWith('this '))
    )
      return false;
    const scope = fieldOf(name, 'scope');
    const owner = scope ? this.classes.get(lastName(scope).text) : enclosing(node, 'class');
    if (!owner || ![...this.classes.values()].includes(owner)) return false;
    const isOwn = (each: SyntaxNode): boolean =>
      fieldOf(signatureOf(each), 'declarator')?.text === lastName(name).text;
    const declared = scope ? nodesIn(owner, (each) => !is(each, 'function')).filter(isOwn) : [node];
    return !declared.some((each) => hasSpecifier(each, 'static'));
  }
}
