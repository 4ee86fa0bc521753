import { enclosing, fieldOf, is, type SyntaxNode, type SyntaxTree } from '../../../syntax/tree';
import type { CodeVariable } from '../../../syntax/variables';

/** What a declaration says of one name. Only the compiler knows its type for certain. */
export interface CppDeclarator {
  readonly name: SyntaxNode;
  /** The node that has its type. */
  readonly declaration: SyntaxNode;
  readonly isReference: boolean;
  readonly isPointer: boolean;
  readonly isPack: boolean;
  /** How many pairs of brackets follow the name. */
  readonly rank: number;
  readonly hasValue: boolean;
  /** It may be a variable all the same: `vector<int> row(n)` is parsed as a function. */
  readonly isLikeFunction: boolean;
}

const PLAIN_TYPES = ['primitive_type', 'sized_type_specifier'];
const WORD = /\w+/g;
const MAP_TYPE = /map\s*</;
/** A type that has no other words is no map, and holds none. */
const NOT_MAP =
  /^(?:std|vector|array|string|deque|bitset|pair|const|unsigned|long|int|short|char|bool|double|float|\d+)$/;

export const hasSpecifier = ({ children }: SyntaxNode, ...words: string[]): boolean =>
  children.some(({ text, field }) => !field && words.includes(text));

export const hasBitFields = ({ children }: SyntaxNode): boolean =>
  children.some(({ type }) => type === 'bitfield_clause');

const isPart = ({ type }: SyntaxNode): boolean => type.endsWith('_declarator');

function namesIn(node: SyntaxNode): SyntaxNode[] {
  if (is(node, 'name')) return [node];
  if (!isPart(node)) return [];
  const inner = fieldOf(node, 'declarator');
  return (inner ? [inner] : node.children).flatMap(namesIn);
}

function declaratorOf(name: SyntaxNode, declaration: SyntaxNode): CppDeclarator {
  const parts: string[] = [];
  for (let part = name.parent; part && part !== declaration; part = part.parent) parts.push(part.type);
  const firstOther = parts.findIndex((part) => part !== 'array_declarator');
  return {
    name,
    declaration,
    isReference: parts.includes('reference_declarator'),
    isPointer: parts.includes('pointer_declarator'),
    isPack: declaration.type === 'variadic_parameter_declaration',
    rank: firstOther < 0 ? parts.length : firstOther,
    hasValue: parts.includes('init_declarator'),
    isLikeFunction: parts.includes('function_declarator'),
  };
}

/** Of a declaration, a field, a parameter or a loop over a range. */
const declaratorsIn = (declaration: SyntaxNode): CppDeclarator[] =>
  declaration.children
    .filter(({ field }) => field === 'declarator')
    .flatMap(namesIn)
    .map((name) => declaratorOf(name, declaration));

/** The part of a function's definition that has its name and its parameters. */
export function signatureOf(node: SyntaxNode): SyntaxNode | undefined {
  const inner = fieldOf(node, 'declarator') ?? (isPart(node) ? node.children.at(0) : undefined);
  return fieldOf(node, 'parameters') ? node : inner && signatureOf(inner);
}

export const parametersOf = (node: SyntaxNode): CppDeclarator[] =>
  (fieldOf(signatureOf(node), 'parameters')?.children ?? []).flatMap(declaratorsIn);

/** `c` for `a::b::c`, `a.c` and `c<int>`. */
export function lastName(node: SyntaxNode): SyntaxNode {
  const inner = fieldOf(node, 'name', 'field');
  return inner ? lastName(inner) : node;
}

/** What the names of a C++ file mean, as far as its text tells. */
export class CppNames {
  /** The functions that it defines. One that is `constexpr` is not rewritten, and so is left out. */
  readonly functions = new Set<string>();
  private readonly declarators = new Map<SyntaxNode, CppDeclarator>();
  private readonly fields = new Map<string, CppDeclarator[]>();
  private readonly globals = new Map<string, CppDeclarator>();
  private readonly aliases = new Map<string, string>();
  private readonly plainAliases = new Set<string>();
  private readonly hasMap: boolean;

  constructor(
    { nodes, text }: SyntaxTree,
    private readonly variables: ReadonlyMap<SyntaxNode, CodeVariable>,
  ) {
    this.hasMap = MAP_TYPE.test(text);
    const defined = new Set<string>();
    for (const node of nodes) {
      if (node.type === 'type_definition') this.addAlias(fieldOf(node, 'declarator'), fieldOf(node, 'type'));
      if (node.type === 'alias_declaration') this.addAlias(fieldOf(node, 'name'), fieldOf(node, 'type'));
      const name = node.type === 'function_definition' && fieldOf(signatureOf(node), 'declarator');
      if (!name) continue;
      defined.add(lastName(name).text);
      if (!hasSpecifier(node, 'constexpr', 'consteval')) this.functions.add(lastName(name).text);
    }
    for (const declarator of nodes.flatMap((node) => this.declaredBy(node))) {
      const { name, declaration, isLikeFunction } = declarator;
      const isField = declaration.type === 'field_declaration';
      if (isLikeFunction && (isField || defined.has(name.text) || this.hasPlainType(declaration))) continue;
      this.declarators.set(name, declarator);
      if (isField) this.fields.set(name.text, [...(this.fields.get(name.text) ?? []), declarator]);
      else if (!enclosing(name, 'function')) this.globals.set(name.text, declarator);
    }
  }

  /** Those that are variables. */
  variablesIn(declaration: SyntaxNode): CppDeclarator[] {
    return declaratorsIn(declaration).filter(({ name }) => this.declarators.has(name));
  }

  /** Undefined for a function, a type, or a library's variable. */
  of(name: SyntaxNode): CppDeclarator | undefined {
    if (name.type === 'field_identifier') return this.fieldNamed(name);
    if (name.type === 'qualified_identifier') return this.globals.get(lastName(name).text);
    const variable = this.variables.get(name);
    const isLocal = variable?.scope.parent !== undefined;
    const mention = variable?.mentions.findLast(
      (each) => this.declarators.has(each) && each.start <= name.start,
    );
    const local = isLocal && mention ? this.declarators.get(mention) : undefined;
    const field = this.fieldNamed(name);
    const global = this.globals.get(name.text);
    return local ?? (enclosing(name, 'class') ? (field ?? global) : (global ?? field));
  }

  /** Whether it has a number or a pointer for its value. */
  isPlain({ declaration, rank, isPointer }: CppDeclarator): boolean {
    return isPointer || (rank === 0 && this.hasPlainType(declaration));
  }

  /** Whether a store to this name is sure to change no container. A field may be part of an item. */
  isScalar(name: SyntaxNode): boolean {
    const declarator = is(name, 'name') ? this.of(name) : undefined;
    return (
      declarator !== undefined &&
      this.isPlain(declarator) &&
      !declarator.isReference &&
      declarator.declaration.type !== 'field_declaration'
    );
  }

  /** No reference can be made to one. */
  mayBeBitField(node: SyntaxNode): boolean {
    const name = lastName(node);
    const meant = name.type === 'field_identifier' ? this.fields.get(name.text) : [this.of(name)];
    return meant?.some((each) => each && hasBitFields(each.declaration)) === true;
  }

  typeOf({ declaration }: CppDeclarator): string {
    return this.spelledOut(fieldOf(declaration, 'type')?.text ?? '');
  }

  mayHoldMap(name: SyntaxNode): boolean {
    const declarator = this.hasMap ? this.of(name) : undefined;
    return (
      declarator !== undefined &&
      !this.typeOf(declarator)
        .split(' ')
        .every((word) => NOT_MAP.test(word))
    );
  }

  /** The parameters of a function that has no body are no variables. */
  private declaredBy(node: SyntaxNode): CppDeclarator[] {
    if (is(node, 'function')) return parametersOf(node);
    const declares = ['declaration', 'field_declaration', 'for_range_loop'].includes(node.type);
    return declares ? declaratorsIn(node) : [];
  }

  /** Where several classes have it and the text does not tell which is meant, one that may be a container. */
  private fieldNamed(name: SyntaxNode): CppDeclarator | undefined {
    const all = this.fields.get(name.text) ?? [];
    const owner = name.type === 'identifier' ? enclosing(name, 'class') : undefined;
    const own = all.find((each) => enclosing(each.name, 'class') === owner);
    return own ?? all.find((each) => !this.isPlain(each)) ?? all.at(0);
  }

  private hasPlainType(declaration: SyntaxNode): boolean {
    const type = fieldOf(declaration, 'type');
    return !type || PLAIN_TYPES.includes(type.type) || this.plainAliases.has(type.text);
  }

  private addAlias(name: SyntaxNode | undefined, type: SyntaxNode | undefined): void {
    if (!name || !type) return;
    this.aliases.set(name.text, this.spelledOut(type.text));
    const [first] = type.type === 'type_descriptor' && type.children.length === 1 ? type.children : [type];
    if (PLAIN_TYPES.includes(first.type) || this.plainAliases.has(first.text))
      this.plainAliases.add(name.text);
  }

  /** Each word once, so that aliases of aliases stay short. */
  private spelledOut(type: string): string {
    const words = type.replace(WORD, (word) => this.aliases.get(word) ?? word).match(WORD);
    return [...new Set(words)].join(' ');
  }
}
