import { fieldOf, is, nodesIn, type SyntaxNode } from '../../../syntax/tree';
import { methodOf, RECORDER } from './effects';
import { hasSpecifier, lastName, type CppNames } from './names';
import type { Rewrite } from '../rewrite';

/** As in drivers/cpp/record-settling.hpp. */
const MOST_LEVELS = 4;
/** What can be named twice, since naming it does nothing. */
const PLAIN_PATH = /^(?:this->)?\w+(?:\.\w+)*$/;
const LONGEST_INDEX = 24;

/** The index in `object[index]` or `object.at(index)`, with the whole of that. */
function indexAfter(object: SyntaxNode): { whole: SyntaxNode; index: SyntaxNode } | undefined {
  const { parent } = object;
  if (parent?.children[0] !== object) return undefined;
  const call = parent.parent;
  const isAt = call && methodOf(call) === parent && parent.operator === '.' && lastName(parent).text === 'at';
  const whole = isAt ? call : parent;
  const indexes =
    isAt || is(parent, 'subscript') ? fieldOf(whole, 'indices', 'arguments')?.children : undefined;
  return indexes?.length === 1 && !is(indexes[0], 'list') ? { whole, index: indexes[0] } : undefined;
}

/** Has the indexes after a variable told to the recorder. The subscripts stay, so that a crash has the same words. */
export function watchIndexes(object: SyntaxNode, rewrite: Rewrite, names: CppNames): void {
  if (!indexAfter(object) || !PLAIN_PATH.test(object.text)) return;
  const declarator = names.of(lastName(object));
  if (!declarator || hasSpecifier(declarator.declaration, 'constexpr')) return;
  const indexes: SyntaxNode[] = [];
  let whole = object;
  for (let next = indexAfter(object); next && indexes.length < MOST_LEVELS; next = indexAfter(whole)) {
    indexes.push(next.index);
    whole = next.whole;
  }
  // `&a[n][0]` may be past the end, and recursion in a later index would replace the earlier ones.
  const mayRecur = (node: SyntaxNode): boolean =>
    is(node, 'call') && names.functions.has(node.children[0].text);
  if (whole.parent?.operator === '&' && whole.parent.children.length === 1) return;
  if (indexes.slice(1).some((index) => nodesIn(index).some(mayRecur))) return;
  const site = rewrite.site(
    object,
    indexes.map(({ text }) => (text.length > LONGEST_INDEX || text.includes('\n') ? '…' : text)),
  );
  indexes.forEach((index, level) => {
    const base = level === 0 ? `${RECORDER}base(${site}, ${object.text}, ${RECORDER}Rank<1>()), ` : '';
    rewrite.wrap(index, `(${base}${RECORDER}index(${site}, ${level}, (`, ')))');
  });
}
