import type { Span } from '../failure';
import { regionAt } from './lexer';
import type { Source } from './source';

const REACH = 240;
const IDENTIFIER = /[\p{L}_$][\p{L}\d_$]*/gu;

/** What may stand between a name and its matrix: constructors, conversions, types and quotes. */
const WRAPPER = new RegExp(
  [
    String.raw`(?:\b(?:np|numpy|torch|jnp|tf|sp|Array|Arrays|List|Vec|JSON|json|textwrap)(?:\.|::)\w+|\b\w*(?:[aA]rray|[lL]ist)Of|\b(?:array|tensor|[mM]atrix|Array|List|Seq|Vector|rbind|list|dedent|parse\w*))(?:<[^()]*>)?\(`,
    String.raw`\bnew\b[\w\s.<>,[\]]*(?:\(\)?)?`,
    String.raw`(?<![\w\]])(?:\[\d*\])+\w+`,
    String.raw`\bvector<[\w\s:<>,]*>`,
    String.raw`\w+!|[&@]|\b[rR]#*|["'${'`'}]+`,
  ]
    .map((pattern) => `(?:${pattern})\\s*$`)
    .join('|'),
);

/** A matrix together with the calls that only convert it. */
export function withWrappers(source: Source, { start, end }: Span): Span {
  for (let count = 0; count < 4; count++) {
    const wrapper = WRAPPER.exec(source.before(start, REACH))?.[0];
    if (!wrapper) break;
    start -= wrapper.length;
    // The matrix's own parenthesis is inside its span, so one here is a conversion's.
    if (/\(\s*$/.test(wrapper)) end = Math.max(end, source.match(/[^()]{0,80}\)/y, end));
  }
  const call =
    source.text[start] === '(' ? /[\w.]*(?:<[^()]*>)?$/.exec(source.before(start, 60))?.[0] : undefined;
  return { start: start - (call?.length ?? 0), end };
}

/** The names that a statement or a label gives to what follows it: one, or several for a tuple. */
export function namesBefore(source: Source, start: number): string[] {
  const before = source.before(start, REACH).replace(/(?:[ \t]*(?:\/\/|#)[^\n=:]*\n)?\s*$/, '');
  const assigned = /^([^]*?)\s*(?::=|<-|=>|(?<![=!<>])=)\s*(\(?|\{?)$/.exec(before);
  const left = (assigned?.[1] ?? before).split(/[\n;]/).at(-1) ?? '';
  if (!assigned) {
    // A key, a label, or a C++ variable with its braces straight after it.
    const label = /([\p{L}_][\p{L}\d_]*(?: ?\d+)?)["'*`]*\s*(?::[*`]*|(?:\[\w*\])*\{?|\()$/u.exec(left);
    const isCall = left.endsWith('(') && !/>\s*\w+\($/.test(left);
    return label && !isCall && !/^(?:return|yield|in|assert|print)$/.test(label[1]) ? [label[1]] : [];
  }
  const tuple = /(?:^|[\s([])((?:[\p{L}_][\p{L}\d_]*, ?)+[\p{L}_][\p{L}\d_]*)[\])]?$/u.exec(left);
  if (tuple && !/\w\([^)]*$|[\]}],[^,]*$/.test(left)) return tuple[1].split(/, ?/);
  const declared = left
    .replace(/(?<!:):(?!:)\s*[^,(:]*(?:[[<].*[\]>])?\??$/, (annotation, at: number) =>
      /^[\w\s#/*>]*$/.test(left.slice(0, at)) && !/Input|입력/i.test(left) ? '' : annotation,
    )
    .replace(/ (?:\[\d*\])+\w+$/, '')
    .replace(/(?:\s*\[\w*\])+$/, '');
  return declared.match(IDENTIFIER)?.slice(-1) ?? [];
}

export function nameOf(source: Source, extent: Span): string | undefined {
  return namesBefore(source, withWrappers(source, extent).start).at(0);
}

export function isCommentedOut(source: Source, start: number): boolean {
  if (source.language.prose) return /^\s*(?:\/\/|#)/.test(source.slice(source.lineAt(start), 40));
  const kind = regionAt(source, start)?.kind;
  if (kind !== undefined) return kind !== 'string';
  const [open, close] = source.language.blockComment ?? [];
  const before = source.before(start, 2000);
  return open !== undefined && close !== undefined && before.lastIndexOf(open) > before.lastIndexOf(close);
}

/** The words of a name in lower case: `myKey2` has `my`, `key` and `2`. */
export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+/gu) ?? []).map((word) =>
    word.toLowerCase(),
  );
}
