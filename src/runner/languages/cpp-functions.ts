import { blanked, blocksOf } from './shared';

interface Found {
  readonly name: string;
  /** The namespaces that it stands in, such as `puzzle::`. */
  readonly scope: string;
  /** The class of a method. */
  readonly owner?: string;
  readonly isTemplate: boolean;
}

const NAMESPACE = /\bnamespace(?:\s*([\w:]+))?\s*$/;
const CLASS = /\b(?:class|struct)\s+(\w+)\b[^()=]*$/;
const LAMBDA = /\b(\w+)\s*=\s*\[[^\]]*\]\s*\(/;
/** Not a method that is defined outside its class, which the class has declared. */
const FUNCTION = /[\w>&*]\s*?[\s>&*](?!operator\b|decltype\b|__attribute__)([A-Za-z_]\w*)\s*\(/;

function* functionsIn(code: string, scope: string, owner?: string): Iterable<Found> {
  const blocks = blocksOf(code);
  for (const { head, body } of blocks) {
    const [namespace, type] = [NAMESPACE.exec(head), CLASS.exec(head)];
    if (namespace) yield* functionsIn(body, namespace[1] ? `${scope}${namespace[1]}::` : scope);
    else if (type && !owner && !/\b(template|enum)\b/.test(head)) yield* functionsIn(body, scope, type[1]);
  }
  const outline = blocks.reduce((text, { body }) => text.replace(`{${body}}`, ';'), code);
  for (const statement of outline.split(';')) {
    const name = (LAMBDA.exec(statement) ?? FUNCTION.exec(statement.split('=')[0]))?.[1];
    const isTemplate = /\btemplate\b|^[^(]*\(.*\bauto\b/s.test(statement);
    if (name && name !== owner && name !== 'main') yield { name, scope, owner, isTemplate };
  }
}

/**
 * Code that offers each function of the bare code to the driver. The names only have to be plausible:
 * the compiler decides which of them can be called with the arguments.
 */
export function listFunctions(code: string, wanted: string): string[] {
  const all = [...functionsIn(code.replace(/^[ \t]*#(.*\\\r?\n)*.*/gm, blanked), '')];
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
