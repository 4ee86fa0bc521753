import {
  ancestorsOf,
  enclosing,
  fieldOf,
  is,
  nodesIn,
  valueIn,
  type SyntaxNode,
  type SyntaxTree,
} from '../../core/syntax/tree';

interface Found {
  readonly name: string;
  /** The namespaces that it stands in, such as `puzzle::`. */
  readonly scope: string;
  /** The class of a method. */
  readonly owner?: string;
  readonly isTemplate: boolean;
}

const TEMPLATE = 'template_declaration';

const nameOf = (node: SyntaxNode | undefined): string | undefined => fieldOf(node, 'name')?.text;

/** A function's declaration counts too, and is found even where a macro has spoilt its body. */
function foundAt(node: SyntaxNode): Found | [] {
  const lambda = is(node, 'assignment') && is(valueIn(node), 'function') ? valueIn(node) : undefined;
  const name = lambda || node.type === 'function_declarator' ? fieldOf(node, 'declarator') : undefined;
  // `int Solution::count(…) {…}` has no plain name, and its class has declared it.
  if (!name || !is(name, 'name')) return [];
  const type = enclosing(node, 'class');
  const owner = nameOf(type);
  const isNameable = !type || (owner && !enclosing(type, 'class') && type.parent?.type !== TEMPLATE);
  if (!isNameable || name.text === owner || name.text === 'main') return [];
  const around = ancestorsOf(node);
  const namespaces = around.filter((each) => is(each, 'namespace')).flatMap((each) => nameOf(each) ?? []);
  const parameters = fieldOf(lambda ? fieldOf(lambda, 'declarator') : node, 'parameters');
  return {
    name: name.text,
    scope: namespaces.reduce((scope, each) => `${each}::${scope}`, ''),
    owner,
    isTemplate: around.some((each) => each.type === TEMPLATE) || /\bauto\b/.test(parameters?.text ?? ''),
  };
}

/**
 * Code that offers each function of a file to the driver. The names only have to be plausible:
 * the compiler decides which of them can be called with the arguments.
 */
export function listFunctions({ root }: SyntaxTree, wanted: string): string[] {
  const all = nodesIn(root, ({ type }) => type !== 'compound_statement').flatMap(foundAt);
  const calleeOf = ({ name, scope, owner }: Found): string => scope + (owner ? `${owner}().` : '') + name;
  const named = all.filter((found) => found.name === wanted || calleeOf(found) === wanted);
  // A template that is no solution may fail to compile for a matrix.
  const offered = named.length > 0 ? named : all.filter(({ isTemplate }) => !isTemplate);
  return [...new Map(offered.map((found) => [calleeOf(found), found]))].map(([callee, found], index) => {
    const { name, scope, owner, isTemplate } = found;
    const call = `${owner ? 'check_owner.' : scope}${name}(check_arguments...)`;
    const target = `[](auto &check_owner, auto &...check_arguments) -> decltype(${call}) { return ${call}; }`;
    const type = owner ? scope + owner : 'check_driver::Free';
    return `static bool check_listed_${index} = check_driver::list<${type}, ${String(isTemplate)}>("${name}", "${callee}", ${target}, check_driver::Given());`;
  });
}
