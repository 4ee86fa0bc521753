import type { Span } from '../../failure';
import { countUpTo } from '../../read/matrix';
import { endOfMatch } from '../../read/text/source';
import type { Code } from './code';

// A file's functions as its text declares them. This is for names and places; a driver says what can be called.

export interface Declared {
  readonly name: string;
  /** As written, and empty where the language has none. */
  readonly type: string;
  readonly isOptional: boolean;
  /** Whether it takes any number of arguments. */
  readonly isRest: boolean;
}

export interface Signature extends Span {
  readonly name: string;
  /** Its name, after its class where another function has the same: `Brute.count`. */
  readonly fullName: string;
  readonly parameters: readonly Declared[];
  /** The offset of its first statement. */
  readonly body: number;
}

const NAME = String.raw`(?<![\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*`;
const OWNER = /\b(?:class|struct|module|namespace)\s+(\w+)/g;
const KEYWORD =
  /^(?:if|for|while|switch|catch|return|function|sizeof|synchronized|main|constructor|initialize|__\w+__)$/;

/** Each has the name in a group, and ends where the parameters begin. */
const HEADS: Partial<Record<string, readonly string[]>> = {
  python: [String.raw`\bdef\s+(${NAME})\s*(?=\()`, String.raw`(${NAME})\s*=\s*lambda\b`],
  ruby: [String.raw`\bdef\s+(?:self\.)?(${NAME}[?!]?)[ \t]*`, String.raw`(${NAME})\s*=\s*->\s*(?=\()`],
  javascript: [
    String.raw`(${NAME})\s*(?::[^=;(){}]{1,200})?[=:]\s*(?:async\s*)?(?:function\b[^(]{0,200})?(?:<[^()]{0,200}>)?(?=\(|${NAME}\s*=>)`,
    String.raw`(?<![.\w$])(${NAME})\s*(?:<[^()]{0,200}>)?(?=\()`,
  ],
  java: [String.raw`(?=\S)(?<=[\w>\]]\s+)(?<!\bnew\s+)(${NAME})\s*(?=\()`],
  cpp: [
    String.raw`(${NAME})\s*=\s*\[[^\]]{0,200}\]\s*(?=\()`,
    String.raw`(?=\S)(?<=[\w>&*:]\s*)(?<![\w.])(${NAME})\s*(?=\()`,
  ],
};

/** What stands between a definition's parameters and its body. */
const LINKS: Partial<Record<string, RegExp>> = {
  python: /[^:]{0,400}:/y,
  ruby: /[ \t]*[={]?/y,
  javascript: /\s*(?::[^=;{]{1,400})?(?:=>\s*\{?|\{)/y,
  java: /\s*(?:throws[^{;]{0,400})?\{/y,
  cpp: /\s*(?:(?:const|noexcept|override|mutable)\s*)*(?:->[^{;]{0,400})?\{/y,
};

/** A docstring, or a statement that has no code to stop at. */
const NO_STATEMENT = /\s*(?:(?:[rRuU]?""(?:["\s]*")?(?=[^\S\n]*\n)|(?:global|nonlocal)\b.*$)(?!")\s*){0,8}/my;

function declaredIn(text: string, typeComesFirst: boolean): Declared {
  const [head] = text.split(/=(?!>)/);
  const isRest = /^\*|\.\.\./.test(head.split(':')[0]);
  const isOptional = isRest || head !== text || /\?\s*:/.test(head);
  const pattern = typeComesFirst ? String.raw`(${NAME})[\s\d[\]]*$` : `(${NAME})`;
  const name = new RegExp(pattern, 'u').exec(head);
  const type = typeComesFirst ? head.slice(0, name?.index) : (/:(.*)/s.exec(head)?.[1] ?? '');
  return { name: name?.[1] ?? '', type: type.trim(), isOptional, isRest };
}

/** Where a block that is told by indentation ends. */
function endOfIndented({ bare }: Code, start: number, from: number): number {
  const indent = /^[ \t]*/.exec(bare.slice(bare.lastIndexOf('\n', start) + 1, start + 1))?.[0].length ?? 0;
  const next = new RegExp(String.raw`\n[ \t]{0,${indent}}[^\s)\]}"]`, 'g');
  next.lastIndex = from;
  return next.exec(bare)?.index ?? bare.length;
}

function signatureAt(
  code: Code,
  family: string,
  name: string,
  start: number,
  from: number,
): Signature | undefined {
  const { bare } = code;
  const isBracketed = bare[from] === '(';
  const close = isBracketed ? code.closerOf(from) : (endOfMatch(/[^:=\n;]*/y, bare, from) ?? from);
  const link = endOfMatch(LINKS[family] ?? /$^/y, bare, isBracketed ? close + 1 : close);
  if (link === undefined || KEYWORD.test(name)) return undefined;
  const parameters = code
    .itemsIn({ start: isBracketed ? from + 1 : from, end: close }, true)
    .map((item) => declaredIn(code.slice(item), family === 'java' || family === 'cpp'))
    .filter((each, index) => each.name !== '' && !(index === 0 && /^(?:self|cls|this)$/.test(each.name)));
  const end =
    bare[link - 1] === '{' && family !== 'python'
      ? code.closerOf(link - 1)
      : endOfIndented(code, start, link);
  return { name, fullName: name, parameters, start, end, body: endOfMatch(NO_STATEMENT, bare, link) ?? link };
}

/** The functions and methods that take arguments, in order. Those inside another function are left out. */
export function signaturesIn(code: Code): Signature[] {
  const family = code.languageId === 'typescript' ? 'javascript' : code.languageId;
  const heads = new RegExp(HEADS[family]?.join('|') ?? '$^', 'gu');
  const found: Signature[] = [];
  for (const head of code.bare.matchAll(heads)) {
    if (head.index < (found.at(-1)?.end ?? 0)) continue;
    const signature = signatureAt(
      code,
      family,
      head.slice(1).find(Boolean) ?? '',
      head.index,
      head.index + head[0].length,
    );
    if (signature) found.push(signature);
  }
  const counts = new Map<string, number>();
  for (const { name } of found) counts.set(name, (counts.get(name) ?? 0) + 1);
  const owners = [...code.bare.matchAll(OWNER)];
  const starts = owners.map(({ index }) => index);
  const qualified = (own: Signature): Signature => {
    const above = counts.get(own.name) === 1 ? 0 : countUpTo(starts, own.start - 1);
    return above > 0 ? { ...own, fullName: `${owners[above - 1][1]}.${own.name}` } : own;
  };
  return found.filter(({ parameters }) => parameters.length > 0).map(qualified);
}

export function takes({ parameters }: Signature, count: number): boolean {
  return (
    parameters.filter(({ isOptional }) => !isOptional).length <= count &&
    (count <= parameters.length || parameters.some(({ isRest }) => isRest))
  );
}

export const isReferenceName = (name: string): boolean =>
  /brute|naive|slow|reference|oracle|accepted|(?:^|[_.-])(?:ref|bf|ac)(?:$|[_.-])/i.test(name);

export const CALL = /(?<![\p{L}\p{N}_$])([\p{L}_$][\p{L}\p{N}_$]*[?!]?)\s*\(/gu;

/** The names that some other of the functions calls. A test does not count. */
export function helpersAmong(code: Code, all: readonly Signature[]): Set<string> {
  const callers = all.filter(({ name }) => !/^(?:test|check|stress)/i.test(name));
  return new Set(
    callers.flatMap(({ name, body, end }) =>
      Array.from(code.slice({ start: body, end }).matchAll(CALL), ([, callee]) => callee).filter(
        (callee) => callee !== name,
      ),
    ),
  );
}

/** The functions that could be a solution, the likeliest first. */
export function entriesIn(code: Code): Signature[] {
  const all = signaturesIn(code);
  const helpers = helpersAmong(code, all);
  const rank = (signature: Signature): number =>
    Number(isReferenceName(signature.fullName)) * 4 +
    Number(signature.name !== 'solution') +
    Number(helpers.has(signature.name)) * 2;
  return all
    .map((signature) => ({ signature, rank: rank(signature) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ signature }) => signature);
}
