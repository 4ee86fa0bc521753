// Stand-ins for the adapters that cannot be installed beside the tests. Each answers for one variable, `grid`,
// as its sources do: MIEngine for `cppdbg`, CodeLLDB, and java-debug.
import { AdapterError } from '../../src/core/debug/adapter';

// A value is `{ type, text }`, or has `items`, `fields` or a map's `entries` in place of a text.
export const leaf = (type, text) => ({ type, text: String(text) });
export const ints = (...values) => values.map((value) => leaf('int', value));
export const struct = (type, fields, more) => ({ type, fields, ...more });
export const container = (name, items) => ({ type: `std::${name}<${items[0]?.type ?? 'int'}>`, items });
export const vector = (items) => container('vector', items);
export const pair = (first, second) => struct('std::pair<int, int>', { first, second });
export const array = (items) => ({
  type: items[0].type.replace(/(\[\d+\])*$/, `[${items.length}]$&`),
  items,
});
export const map = (...entries) => ({ type: 'std::map<K, V>', entries });

const isArray = ({ type }) => type.endsWith(']');
const numbered = (items, start = 0) => items.map((item, index) => [`[${start + index}]`, item]);

function fail(message) {
  throw new AdapterError(message);
}

/** What `((grid)[2])[0]` names, or the `count` items from there on. */
function follow(root, path, count) {
  if (!root || !/^[(&]*grid(?:\[\d+\]|\))*$/.test(path)) return undefined;
  const indexes = path.match(/\d+/g)?.map(Number) ?? [];
  const last = count && indexes.pop();
  const value = indexes.reduce((owner, index) => owner?.items?.[index], root);
  if (!count) return value;
  return array(last === undefined ? [value] : value.items.slice(last, last + Number(count)));
}

/** Gives out references, and answers `variables` with what each was made for. */
function session(evaluate, scope = () => []) {
  const held = [undefined, scope];
  const hold = (list) => held.push(list) - 1;
  return async (command, { expression, context, variablesReference, ...page }) => {
    if (command === 'scopes') return { scopes: [{ name: 'Local', variablesReference: 1 }] };
    if (command === 'variables') return { variables: held[variablesReference](page, hold) };
    const { value, ...rest } = evaluate(expression, hold, context);
    return { result: value, ...rest };
  };
}

function cppdbg(root) {
  const childrenOf = ({ items, fields = {}, entries }) => {
    const named = ([key, value], index) =>
      key.text || key.type.startsWith('std::pair')
        ? [`[${key.text ?? '{...}'}]`, value]
        : [`[${index}]`, { ...pair(key, value), summary: '' }];
    if (entries) return entries.slice(0, 500).map(named);
    return items ? numbered(items.slice(0, 1000)) : Object.entries(fields);
  };
  const describe = (value, name, evaluateName, hold, isWhole) => {
    const { type, text, summary = isArray(value) ? '' : '{...}' } = value;
    const children = childrenOf(value);
    const list = () => children.map(([own, child]) => describe(child, own, `(${evaluateName})${own}`, hold));
    const printed = text?.length > 202 && !isWhole ? `${text.slice(0, 201)}"...` : text;
    return {
      name,
      type,
      evaluateName,
      value: printed ?? summary,
      variablesReference: children[0] ? hold(list) : 0,
    };
  };
  return session((expression, hold, context) => {
    const [, path, member, count] = /^(.*?)(\.size\(\)|\._M_string_length)?(?:,(\d+))?$/.exec(expression);
    const value = follow(root, path, count);
    if (!value) return { value: '-var-create: unable to create variable object' };
    const size = (value.items ?? value.entries ?? value.text?.slice(1, -1))?.length;
    return describe(member ? leaf('size_t', size) : value, '', expression, hold, context === 'clipboard');
  });
}

function codeLldb(root) {
  const ownSummary = (value) =>
    value.summary ?? value.text ?? (value.fields || isArray(value) ? '' : `size=${childrenOf(value).length}`);
  const childrenOf = ({ items, fields = {}, entries }) =>
    items || entries ? numbered(items ?? entries.map((entry) => pair(...entry))) : Object.entries(fields);
  const describe = (value, name, hold) => {
    const children = childrenOf(value);
    const parts = children
      .slice(0, 4)
      .map(([own, child]) => (own[0] === '[' ? '' : `${own}:`) + ownSummary(child));
    const list = () => [
      ...children.slice(0, 5000).map(([own, child]) => describe(child, own, hold)),
      ...(children.length > 5000 ? [{ name: '[timed out]' }] : []),
      ...(ownSummary(value) ? [{ name: '[raw]', value: value.type }] : []),
    ];
    const summary = ownSummary(value) || `{${parts.join(', ')}}`;
    return { name, type: value.type, value: summary, variablesReference: value.text ? 0 : hold(list) };
  };
  return session((expression, hold) => {
    const [, path, count] =
      /^\/nat (.*?)(?:,\[(\d+)\])?$/.exec(expression) ?? fail(`Syntax error: ${expression}`);
    if (path === '((int (*)[1][2])grid)') return describe(leaf('int (*)[1][2]', '{{1, 2}}'), '', hold);
    const native = path.replace('*((int (*)[1][2])', '(');
    return describe(follow(root, native, count) ?? fail(`use of undeclared identifier '${path}'`), '', hold);
  });
}

/** With `cannotEvaluate`, the method has a local that its evaluator fails on. `details` is an object's `toString()`. */
function java(root, { cannotEvaluate, longestString = Infinity, onItems } = {}) {
  const ids = new Map();
  const quoted = (text) =>
    `"${text.length > longestString ? `${text.slice(0, longestString - 3)}...` : text}"`;
  const describe = (value, name, hold, { isEvaluated, isInEvaluatedList, isOpen } = {}) => {
    const { type, text, details } = value;
    if (text !== undefined && type !== 'String')
      return { name, type, value: type === 'double' ? Number(text).toFixed(6) : text, indexedVariables: 0 };
    const entry = ([key, item]) => struct('HashMap$Node', { key, value: item });
    const items = value.items ?? value.entries?.map(entry);
    const fields =
      value.fields ?? (text && { coder: leaf('byte', 0), value: { type: 'byte[]', items: [...text] } });
    const list = ({ start = 0, count = Infinity }) => {
      if (isInEvaluatedList) fail("Format specifier '%s'");
      if (!items)
        return Object.keys(fields)
          .sort()
          .map((own) => describe(fields[own], own, hold));
      onItems?.(items);
      const within = { isInEvaluatedList: isEvaluated && type.endsWith('List') };
      return items
        .slice(start, start + count)
        .map((item, at) => describe(item, String(start + at), hold, within));
    };
    if (!ids.has(value)) ids.set(value, ids.size);
    const id = `${type.replace('[]', `[${items?.length}]`)}@${ids.get(value)}`;
    if (details && !isOpen) {
      const open = () => [{ ...describe(value, '', hold, { isOpen: true }), type: '' }];
      return { name, type, value: id, presentationHint: { lazy: true }, variablesReference: hold(open) };
    }
    const more = items && !isArray(value) ? ` size=${items.length}` : details && ` ${quoted(details)}`;
    const printed = text === undefined ? id + (more ?? '') : quoted(text);
    const variablesReference = items?.length === 0 ? 0 : hold(list);
    return { name, type, value: printed, indexedVariables: items?.length ?? 0, variablesReference };
  };
  const evaluate = (expression, hold) => {
    if (cannotEvaluate)
      fail('Evaluations must contain either an expression or a block of well-formed statements.');
    if (!root || !expression.includes('grid')) fail('grid cannot be resolved to a variable');
    if (expression === 'grid') return describe(root, '', hold, { isEvaluated: true });
    if (expression === '(new Object[]{grid})')
      return /^[a-z]+$/.test(root.type)
        ? fail('InvalidTypeException')
        : describe({ type: 'Object[]', items: [root] }, '', hold);
    const [, path, start, end] =
      /^java\.util\.Arrays\.toString\(.*?copyOfRange\((.*), (\d+), (\d+)\)\)$/.exec(expression);
    const { items } = follow(root, `grid${path.match(/\[\d+\]/g)?.join('') ?? ''}`);
    const texts = items.slice(start, end).map(({ text, details }) => text ?? details);
    return describe(leaf('String', `[${texts.join(', ')}]`), '', hold);
  };
  return session(evaluate, (_, hold) => [describe(root, 'grid', hold)]);
}

/** By session type. */
export const STAND_INS = { cppdbg, lldb: codeLldb, java };
