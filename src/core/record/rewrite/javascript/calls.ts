import { enclosing, fieldOf, is, unwrapped, valueIn, type SyntaxNode } from '../../../syntax/tree';
import { call, type JavaScriptHooks } from './hooks';
import { canWrap, linksOf, mayBeHeld } from './names';

/** Every method by which an array, a Map, a Set or a queue of datastructures-js changes itself. */
const CHANGES_RECEIVER =
  /^(?:push|pop|shift|unshift|splice|fill|sort|reverse|copyWithin|set|add|delete|clear|[de][en]queue|(?:push|pop)(?:Front|Back)|remove)$/;
/** How many of a method's arguments say what it changes. */
const TELLING_ARGUMENTS = new Map([['fill', 3]]);
const CHANGES_ARGUMENT =
  /^(?:fill|pull\w*|remove|reverse|set(?:With)?|unset|update\w*|assign\w*|merge\w*|defaults\w*|extend\w*|transform|invoke\w*|de(?:fine|lete)Propert\w+|readSync)$/;
/** Libraries whose only functions that change anything are those above. */
const KNOWN_LIBRARY = /^(?:_|lodash|Object|Reflect|fs|readline|assert|util)$/;
const HARMLESS_GLOBAL =
  /^(?:Math|console|process|JSON|Number|String|Boolean|BigInt|Date|Promise|parse(?:Int|Float)|is(?:NaN|Finite)|structuredClone|require|\w*Array)$/;
const PRINTS = /^(?:console\.log|process\.stdout\.write)$/;
const IS_INDIRECT = /^(?:call|apply)$/;

/** `a` for `a.b().c`. */
const startOf = (node: SyntaxNode): SyntaxNode => linksOf(node).at(-1)?.children[0] ?? node;

/** Whether a name stands for code from elsewhere: a global that is never given a value, an import, or a part of one. */
function isForeign(hooks: JavaScriptHooks, name: SyntaxNode, depth = 0): boolean {
  if (name.type !== 'identifier' || depth > 2) return false;
  const bound = hooks.variables.get(name)?.mentions.find(({ binding }) => binding);
  if (!bound) return !HARMLESS_GLOBAL.test(name.text) || depth > 0;
  if (enclosing(bound, 'import')) return true;
  const declarator = enclosing(bound, 'assignment', 'block', 'parameters');
  const value = declarator?.type === 'variable_declarator' ? valueIn(declarator) : undefined;
  if (!value) return false;
  const calls = linksOf(value).filter((link) => is(link, 'call'));
  if (calls.length > 0) return calls.every(({ children }) => children[0].text === 'require');
  return isForeign(hooks, startOf(value), depth + 1) && !HARMLESS_GLOBAL.test(startOf(value).text);
}

/** Whether this is a function from elsewhere that may change what it is given. */
function mayChangeArguments(hooks: JavaScriptHooks, callee: SyntaxNode): boolean {
  const name = fieldOf(callee, 'property')?.text ?? '';
  if (IS_INDIRECT.test(name)) {
    const [method] = callee.children;
    return (
      CHANGES_RECEIVER.test(fieldOf(method, 'property')?.text ?? '') || mayChangeArguments(hooks, method)
    );
  }
  const start = startOf(callee);
  return isForeign(hooks, start) && (!KNOWN_LIBRARY.test(start.text) || CHANGES_ARGUMENT.test(name));
}

/** Keeps what a method is called on. An error may quote it, so its text stays, or gets a marker. */
function keepReceiver(hooks: JavaScriptHooks, receiver: SyntaxNode): { kept: string; prelude?: string } {
  if (receiver.type === 'this' || receiver.type === 'super') return { kept: 'this' };
  const kept = hooks.temporary(receiver);
  if (receiver.type === 'identifier') return { kept, prelude: `${kept} = ${receiver.text}, ` };
  hooks.follow(receiver, [], { result: kept });
  return { kept };
}

/** For a call that may change anything that it can reach. */
function compareAfter(hooks: JavaScriptHooks, node: SyntaxNode, receiver?: SyntaxNode): void {
  let whole = node;
  while (!canWrap(whole) && whole.parent) whole = whole.parent;
  // A method that is called in turn would lose its `this`.
  if (whole.field === 'function' && !is(whole, 'call') && whole.parent) whole = whole.parent;
  const given = (fieldOf(node, 'arguments')?.children ?? [])
    .map((each) => (is(each, 'rest') ? each.children[0] : each))
    .filter(mayBeHeld)
    .map((each) => {
      const result = hooks.temporary(each);
      hooks.follow(each, [], { result });
      return result;
    });
  const reached =
    receiver &&
    [...linksOf(receiver), startOf(receiver)].find((each) => canWrap(each) && each.field !== 'function');
  const { kept, prelude } = reached ? keepReceiver(hooks, reached) : { kept: undefined, prelude: '' };
  if (kept) given.push(kept);
  const calls = given.map((each) => call('compare', each));
  if (calls.length > 0) hooks.record(whole, calls, { prelude });
}

/** Other ways to print are given their line by the stack, which is slow, and has no variables. */
function announcePrint(hooks: JavaScriptHooks, node: SyntaxNode, last: SyntaxNode): void {
  const value = is(last, 'rest') ? last.children[0] : last;
  hooks.follow(value, [hooks.step(node).at, call('printing')]);
}

/** As in `grid.forEach(_.reverse)`. */
const isChangingCallback = (hooks: JavaScriptHooks, node: SyntaxNode): boolean =>
  is(node, 'member', 'name') &&
  CHANGES_ARGUMENT.test((fieldOf(node, 'property') ?? node).text) &&
  mayChangeArguments(hooks, node);

function recordMethod(
  hooks: JavaScriptHooks,
  node: SyntaxNode,
  receiver: SyntaxNode,
  method: SyntaxNode,
): void {
  const through = hooks.through(receiver);
  const { kept, prelude } = keepReceiver(hooks, receiver);
  const name = method.field === 'index' ? keepReceiver(hooks, method) : { kept: JSON.stringify(method.text) };
  const args = node.children[1].children.slice(0, TELLING_ARGUMENTS.get(method.text) ?? 1);
  const isSpread = args.some((each) => is(each, 'rest'));
  const given = isSpread
    ? []
    : args.map((each) => (is(unwrapped(each), 'function', 'class') ? 'null' : hooks.capture(each)));
  const result = hooks.temporary(node);
  const called = call('called', kept, name.kept, result, isSpread ? 'null' : `[${given.join(', ')}]`);
  hooks.record(node, [...through, called], {
    prelude: (prelude ?? '') + (name.prelude ?? ''),
    result,
    place: method,
  });
}

export function recordCall(hooks: JavaScriptHooks, node: SyntaxNode): void {
  const [callee, list] = node.children;
  if (!is(list, 'arguments')) return;
  const last = list.children.at(-1);
  if (last && PRINTS.test(callee.text)) announcePrint(hooks, node, last);
  // `_(row).reverse()` has what it changes in an earlier call.
  const given = mayChangeArguments(hooks, callee) ? linksOf(node).filter((each) => is(each, 'call')) : [];
  for (const link of given) compareAfter(hooks, link);
  if (!is(callee, 'member', 'subscript')) return;
  const [receiver, method] = callee.children;
  const mayChange = is(callee, 'subscript') || CHANGES_RECEIVER.test(method.text);
  if (mayChange && canWrap(receiver) && canWrap(node)) recordMethod(hooks, node, receiver, method);
  else if (mayChange || list.children.some((each) => isChangingCallback(hooks, each)))
    compareAfter(hooks, node, receiver);
}
