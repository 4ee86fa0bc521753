import { ancestorsOf, fieldOf, is, unwrapped, valueIn, type SyntaxNode } from '../../../syntax/tree';
import { call, type JavaScriptHooks } from './hooks';
import { canWrap, isLink, isNamed, isOptional, isShortCircuit, linksOf, mayBeHeld, targetsIn } from './names';

/** What a store to a member or a subscript is followed by. */
function placeCalls(hooks: JavaScriptHooks, target: SyntaxNode, put: string, mayHold: boolean): string[] {
  const [object, key] = target.children;
  const holder = hooks.capture(object);
  const variable = mayHold && isNamed(target) ? hooks.variableOf(target) : undefined;
  if (key.type === 'private_property_identifier') {
    const hasGetter = new RegExp(String.raw`\bget\s*${key.text.replaceAll('$', '\\$')}`).test(
      hooks.tree.text,
    );
    return variable === undefined || hasGetter ? [] : [call('hold', variable, `${holder}.${key.text}`)];
  }
  if (is(target, 'subscript')) return [...hooks.through(object), call(put, holder, hooks.capture(key))];
  const name = JSON.stringify(key.text);
  return [
    ...(key.text === 'length' ? hooks.through(object) : []),
    call(put, holder, name),
    ...(variable === undefined ? [] : [call('holdMember', variable, holder, name)]),
  ];
}

/** What follows a store to a variable, a place, or a pattern of them. */
export function storeCalls(hooks: JavaScriptHooks, left: SyntaxNode, put = 'put', mayHold = true): string[] {
  return targetsIn(left).flatMap((target) => {
    if (!is(target, 'name')) return placeCalls(hooks, target, put, mayHold);
    return mayHold ? [call('hold', hooks.variableOf(target), target.text)] : [];
  });
}

/** `text = text + line` makes ever longer strings, which would cost their length each time. */
function isAppended(left: SyntaxNode, value: SyntaxNode): boolean {
  return (
    value.operator === '+' && (value.children[0].text === left.text || isAppended(left, value.children[0]))
  );
}

/** `=`, `+=`, `??=` and `++`. */
export function recordStore(hooks: JavaScriptHooks, node: SyntaxNode): void {
  const target = node.children[0];
  const value = valueIn(node);
  // A function takes its name in a stack from the text to its left.
  if (value && is(unwrapped(value), 'function', 'class')) return;
  const replaces = node.type === 'assignment_expression' || isShortCircuit(node);
  const mayHold = replaces && value !== undefined && mayBeHeld(value) && !isAppended(target, value);
  const calls = storeCalls(hooks, target, isShortCircuit(node) ? 'putIfChanged' : 'put', mayHold);
  if (calls.length > 0) hooks.record(node, calls, { target });
}

export function recordDelete(hooks: JavaScriptHooks, node: SyntaxNode): void {
  const target = unwrapped(node.children[0]);
  if (!is(target, 'member', 'subscript') || linksOf(target).some(isOptional)) return;
  hooks.record(node, placeCalls(hooks, target, 'put', false), { target });
}

/** Adds a declarator that declares nothing, so that the value stays as it is written. */
export function recordDeclarator(hooks: JavaScriptHooks, node: SyntaxNode): void {
  const value = valueIn(node);
  const calls = value && mayBeHeld(value) ? storeCalls(hooks, node.children[0]) : [];
  if (calls.length > 0) hooks.wrap(node, '', `, {} = (${[hooks.step(node).at, ...calls].join(', ')}, 0)`);
}

export function recordField(hooks: JavaScriptHooks, node: SyntaxNode): void {
  const value = valueIn(node);
  const [key] = node.children;
  if (!value || !mayBeHeld(value) || !key.type.endsWith('property_identifier')) return;
  const owner = key.start === node.start ? undefined : fieldOf(node.parent?.parent, 'name');
  const variable = hooks.variable(`${owner?.text ?? 'this'}.${key.text}`);
  const result = hooks.temporary(value);
  hooks.record(value, [call('hold', variable, result)], { result });
}

/** Whether a call in its place would take the `new` of `new a[0].b()`. */
function isConstructed(node: SyntaxNode): boolean {
  const whole = [node, ...ancestorsOf(node)].find(
    (each) => !is(each.parent, 'member', 'subscript') || each.field !== 'object',
  );
  return whole?.field === 'constructor';
}

/** Tells the recorder when the `a[i]` of `a[i][j]` is undefined, since the error that follows names only `j`. */
export function recordRowRead(hooks: JavaScriptHooks, node: SyntaxNode): void {
  const { parent } = node;
  if (!isLink(parent) || node.field !== 'object' || isOptional(parent)) return;
  if (!canWrap(node) || !canWrap(node.children[0]) || isConstructed(node)) return;
  const parts = node.children.map((part) => (part.type === 'identifier' ? part.text : hooks.capture(part)));
  const result = hooks.temporary(node);
  const { at, prelude } = hooks.step(node, { target: node });
  hooks.follow(node, [`${result} === void 0 && (${at}, ${call('miss', ...parts)})`], { prelude, result });
}
