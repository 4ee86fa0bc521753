import type { Span } from '../../../failure';
import {
  enclosing,
  fieldOf,
  is,
  partsOfCall,
  unwrapped,
  type SyntaxNode,
  type SyntaxTree,
} from '../../../syntax/tree';
import { Unrecordable } from '../../events';
import { recordCall } from './calls';
import { call, JavaScriptHooks, RECORDER } from './hooks';
import { isLink, mayBeHeld, targetsIn } from './names';
import {
  recordDeclarator,
  recordDelete,
  recordField,
  recordRowRead,
  recordStore,
  storeCalls,
} from './stores';
import { functionName, loopsAround, type Rewritten } from '../rewrite';

export interface RewrittenJavaScript extends Rewritten {
  /** What `drivers/javascript/recorder.js` needs to know of the code. */
  readonly plan: {
    readonly source: string;
    readonly wrapped: readonly Span[];
    readonly statements: Readonly<Record<number, number>>;
    readonly declarationCount: number;
  };
  /** How many characters were put in at each offset of the person's text. */
  readonly added: ReadonlyMap<number, number>;
}

/** Code that runs in these has no recorder, or would start a second one on the same log. */
const OTHER_REALM = /^(?:node:)?(?:worker_threads|child_process|cluster|vm)$/;
const SHARES_MEMORY = /^(?:subarray|(?:Shared)?ArrayBuffer)$/;
const ENDS_ITSELF = /^(?:expression|return|throw)_statement$|^(?:lexical|variable)_declaration$/;
const WOULD_GO_ON = /\s*[([`]/y;

/** What a node shows that cannot be recorded faithfully. */
function obstacleIn(node: SyntaxNode): string | undefined {
  const { type, text, parent } = node;
  if (type === 'with_statement') return 'with';
  if (type === 'ERROR') return '…';
  if (is(node, 'name') && text.startsWith(RECORDER)) return text;
  // A store through one view would change the others unseen. `a.set(b.subarray(1))` only copies.
  if (is(node, 'name') && SHARES_MEMORY.test(text)) {
    const user = parent?.parent?.parent?.parent;
    return user && is(user, 'call') && partsOfCall(user).name === 'set' ? undefined : text;
  }
  if (type === 'string_fragment' && OTHER_REALM.test(text)) {
    const user = enclosing(node, 'call', 'import');
    return is(user, 'import') || user?.children[0].text === 'require' ? text : undefined;
  }
  // The grammar takes `i++` and a next line that starts with a bracket for one expression, and Node does not.
  return type === 'update_expression' && isLink(parent) && parent.children[0] === node ? text : undefined;
}

const isCallback = (node: SyntaxNode): boolean => is(node.parent, 'arguments');

/** The method that a function is given to. */
const methodGiven = (node: SyntaxNode): string | undefined =>
  isCallback(node) ? fieldOf(node.parent?.parent?.children[0], 'property')?.text : undefined;

/** `rows.forEach(…)` is a loop too. */
const isForEach = (node: SyntaxNode): boolean => methodGiven(node) === 'forEach';

function isOutermost(loop: SyntaxNode): boolean {
  const owner = enclosing(loop, 'function');
  return loopsAround(loop).length === 0 && !(owner && isForEach(owner));
}

/** Node has no timer inside a busy loop, so each pass lets the recorder write what it has. */
const tickOf = (loop: SyntaxNode): string => (isOutermost(loop) ? call('pass', loop.start) : call('tick'));

function recordLoop(hooks: JavaScriptHooks, loop: SyntaxNode): void {
  const left = fieldOf(loop, 'left');
  const stores = left ? storeCalls(hooks, left) : [];
  const calls = [tickOf(loop), ...(left && stores.length > 0 ? [hooks.step(left).at, ...stores] : [])].join(
    ', ',
  );
  const body = fieldOf(loop, 'body');
  if (body) hooks.wrap(body, `{${calls}; `, '}');
  // An empty statement is not in the tree.
  else if (loop.type !== 'do_statement') hooks.insert(loop.end - 1, calls);
}

function recordResult(
  hooks: JavaScriptHooks,
  value: SyntaxNode | undefined,
  owner: SyntaxNode | undefined,
): void {
  if (!value || !owner || isCallback(owner) || !mayBeHeld(value)) return;
  if (is(unwrapped(value), 'name', 'member', 'subscript', 'assignment')) return;
  const result = hooks.temporary(value);
  hooks.record(value, [call('returned', hooks.variable(`${functionName(owner)}(…)`, owner), result)], {
    result,
  });
}

/** Has an error's words mended before a `catch` can read them. */
function recordTry(hooks: JavaScriptHooks, node: SyntaxNode): void {
  const handler = `catch (${RECORDER}Error) {${call('caught', `${RECORDER}Error`)}; throw ${RECORDER}Error}`;
  if (fieldOf(node, 'handler')) hooks.wrap(node.children[0], '{try ', ` ${handler}}`);
}

/** Comes last, once it is known which temporary variables a function needs. */
function recordEntry(hooks: JavaScriptHooks, node: SyntaxNode): void {
  const body = fieldOf(node, 'body');
  const parameters = fieldOf(node, 'parameters', 'parameter');
  const count = hooks.temporaryCounts.get(node) ?? 0;
  if (!body || !parameters) return;
  // Each row that `sort` or `map` passes by, and each list of `...args`, would be logged for nothing.
  const names = targetsIn(parameters);
  const given = names
    .filter(
      (name) =>
        !(isCallback(node) || is(name.parent, 'rest')) || hooks.changed.has(hooks.variables.get(name)),
    )
    .map((name) => call('given', hooks.variable(name.text, node), name.text));
  const tick = isForEach(node) ? tickOf(node) : call('tick');
  const calls = given.length > 0 ? [tick, call('at', hooks.site(node)), ...given] : [tick];
  if (methodGiven(node) === 'catch') calls.push(...names.map(({ text }) => call('caught', text)));
  const temporaries = Array.from({ length: count }, (_, index) => `${RECORDER}${index}`);
  const entry = `${count > 0 ? `var ${temporaries.join(', ')}; ` : ''}${calls.join(', ')};`;
  if (body.type !== 'statement_block') {
    hooks.insert(body.start, `{${entry} return `);
    hooks.wrap({ start: body.start - 1, end: body.end }, '', '}');
    return;
  }
  const first = body.children.findIndex(
    (each) => each.type !== 'expression_statement' || each.children[0].type !== 'string',
  );
  const directive = body.children.slice(0, first < 0 ? undefined : first).at(-1);
  hooks.insert(directive?.end ?? body.start + 1, `;${entry}`);
}

const RECORDERS = new Map<string, (hooks: JavaScriptHooks, node: SyntaxNode) => void>([
  ['assignment_expression', recordStore],
  ['augmented_assignment_expression', recordStore],
  ['update_expression', recordStore],
  ['variable_declarator', recordDeclarator],
  ['field_definition', recordField],
  ['subscript_expression', recordRowRead],
  ['call_expression', recordCall],
  ['try_statement', recordTry],
]);

/** Keeps the next line from going on where a call now ends a statement that has no semicolon. */
function endStatement(hooks: JavaScriptHooks, node: SyntaxNode): void {
  WOULD_GO_ON.lastIndex = node.end;
  if (!node.text.endsWith(';') && WOULD_GO_ON.test(hooks.tree.text)) hooks.wrap(node, '', ';');
}

export function rewriteJavaScript(tree: SyntaxTree): RewrittenJavaScript {
  const hooks = new JavaScriptHooks(tree);
  for (const node of tree.nodes) {
    const text = obstacleIn(node);
    if (text) throw new Unrecordable({ cause: 'construct', line: hooks.lineOf(node.start), text });
    if (ENDS_ITSELF.test(node.type)) endStatement(hooks, node);
    if (is(node, 'loop')) recordLoop(hooks, node);
    else if (node.operator === 'delete') recordDelete(hooks, node);
    else if (node.type === 'return_statement')
      recordResult(hooks, node.children.at(0), enclosing(node, 'function'));
    else if (node.field === 'body' && node.parent?.type === 'arrow_function' && !is(node, 'block'))
      recordResult(hooks, node, node.parent);
    RECORDERS.get(node.type)?.(hooks, node);
  }
  for (const node of tree.nodes) if (is(node, 'function')) recordEntry(hooks, node);
  const { source, declarations } = hooks.finish();
  const { wrapped, statements, added } = hooks;
  return {
    source,
    declarations,
    added,
    plan: { source: tree.text, wrapped, statements, declarationCount: declarations.length },
  };
}
