import type { Parser, TreeCursor } from '@vscode/tree-sitter-wasm';
import type { Span } from '../failure';
import { GRAMMARS, type NodeKind, type NodeNames } from './grammars';
import type { Parse } from './parser';
import type { SyntaxNode, SyntaxTree } from './tree';

type ReadFile = (fileName: string) => Promise<Uint8Array>;
type Library = typeof import('@vscode/tree-sitter-wasm');

/** What lies deeper becomes a flat list of names and `ERROR` nodes, so that no walk of a tree can overflow the stack. */
const MOST_DEPTH = 200;
/** Recovering from mistakes can take more than linear time. A parse that takes longer gives an empty tree. */
const MOST_MS = 5000;
const BINDINGS = ['local', 'hoisted', 'assigned'] as const;

async function loadLibrary(readFile: ReadFile): Promise<Library> {
  const loaded = (await import('@vscode/tree-sitter-wasm')).default;
  const options = { wasmBinary: await readFile('tree-sitter.wasm'), locateFile: (name: string) => name };
  await loaded.Parser.init(options);
  return loaded;
}

/** Looks up a node's kinds by its type and by its place in its parent. */
function kindsBy(names: NodeNames): (type: string, parent: string, field: string) => ReadonlySet<NodeKind> {
  const rows = Object.entries(names).map(([kind, text]) => ({
    kind: kind as NodeKind,
    names: text.split(/\s+/),
  }));
  const known = new Map<string, ReadonlySet<NodeKind>>();
  return (type, parent, field) => {
    const key = `${parent}.${field} ${type}`;
    const matches = (name: string): boolean => [type, `${parent}.${field}`, `${parent}.*`].includes(name);
    const kinds =
      known.get(key) ?? new Set(rows.filter((row) => row.names.some(matches)).map(({ kind }) => kind));
    known.set(key, kinds);
    return kinds;
  };
}

function copyTree(
  cursor: TreeCursor,
  text: string,
  names: NodeNames,
): Pick<SyntaxTree, 'root' | 'nodes' | 'comments'> {
  const kindsOf = kindsBy(names);
  const nodes: SyntaxNode[] = [];
  const comments: Span[] = [];
  /** Copies the node at the cursor. Undefined for one that is left out. */
  const copy = (parent: SyntaxNode | undefined, isTooDeep: boolean): SyntaxNode | undefined => {
    const field = cursor.currentFieldName ?? '';
    if (!cursor.nodeIsNamed) {
      if (parent && field.startsWith('operator')) parent.operator = cursor.nodeType;
      return undefined;
    }
    const { nodeType, startIndex: start, endIndex: end } = cursor;
    const type = isTooDeep && nodeType !== 'identifier' ? 'ERROR' : nodeType;
    const kinds = kindsOf(type, parent?.type ?? '', field || (parent?.children.length === 0 ? 'first' : ''));
    if (kinds.has('comment')) comments.push({ start, end });
    if (kinds.has('comment') || kinds.has('ignored')) return undefined;
    const binding = kinds.has('part') ? parent?.binding : BINDINGS.find((kind) => kinds.has(kind));
    const node = {
      type,
      kinds,
      field,
      binding,
      start,
      end,
      text: text.slice(start, end),
      parent,
      children: [],
    };
    parent?.children.push(node);
    nodes.push(node);
    return node;
  };
  const path: SyntaxNode[] = [];
  for (;;) {
    const node = copy(path.at(Math.min(path.length, MOST_DEPTH) - 1), path.length >= MOST_DEPTH);
    if (node && cursor.gotoFirstChild()) path.push(node);
    else {
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return { root: nodes[0], nodes, comments };
        path.pop();
      }
    }
  }
}

function parseWith(parser: Parser, text: string, languageId: string): SyntaxTree {
  const deadline = Date.now() + MOST_MS;
  const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
  if (!tree) {
    parser.reset();
    return { ...parseWith(parser, '', languageId), text, firstError: 0 };
  }
  const cursor = tree.walk();
  try {
    const { hasError, isError, children } = tree.rootNode;
    const spoilt = isError ? undefined : children.find((child) => child?.hasError);
    const firstError = hasError ? (spoilt?.startIndex ?? 0) : undefined;
    return { text, languageId, firstError, ...copyTree(cursor, text, GRAMMARS.get(languageId) ?? {}) };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** `readFile` gives the bytes of a file of `dist/grammars`. None is read until code in its language is parsed. */
export function treeSitter(readFile: ReadFile): Parse {
  let library: Promise<Library> | undefined;
  const parsers = new Map<string, Promise<Parser>>();
  const loadParser = async (languageId: string): Promise<Parser> => {
    try {
      const { Parser, Language } = await (library ??= loadLibrary(readFile));
      return new Parser().setLanguage(await Language.load(await readFile(`tree-sitter-${languageId}.wasm`)));
    } catch (error) {
      // A file that could not be read is tried again next time.
      parsers.delete(languageId);
      await library?.catch(() => (library = undefined));
      throw error;
    }
  };
  return async (text, languageId) => {
    const loading = parsers.get(languageId) ?? loadParser(languageId);
    parsers.set(languageId, loading);
    return parseWith(await loading, text, languageId);
  };
}
