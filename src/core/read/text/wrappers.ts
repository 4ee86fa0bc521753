import type { Span } from '../../failure';
import { CONVERTERS, LIST_BUILDERS } from './conversions';
import type { Source } from './source';

const REACH = 240;
const MOST_WRAPPERS = 4;

/** Calls that may change cells, and so make no row, but whose result still goes by the matrix's name. */
const MATRIX_CALLS = [
  String.raw`(?:np|numpy|torch|jnp|tf|sp|Array|Arrays|List|Vec|JSON|json|textwrap)(?:\.|::)\w+`,
  String.raw`[mM]atrix|Array|List|Seq|Vector|rbind|dedent|parse\w*`,
].join('|');

/** What may stand between a name and its matrix: constructors, conversions, types and quotes. */
const WRAPPER = new RegExp(
  [
    String.raw`\b(?:${CONVERTERS}|${LIST_BUILDERS}|${MATRIX_CALLS})(?:<[^()]*>)?\(`,
    String.raw`\bnew\b[\w\s.<>,[\]]*(?:\(\)?)?`, // Java, C#
    String.raw`(?<![\w\]])(?:\[\d*\])+\w+`, // Go
    String.raw`\bvector<[\w\s:<>,]*>`,
    String.raw`\w+!|[&@]|\b[rR]#*|["'${'`'}]+`,
  ]
    .map((pattern) => `(?:${pattern})\\s*$`)
    .join('|'),
);

/** A matrix together with the calls that only convert it. */
export function withWrappers(source: Source, { start, end }: Span): Span {
  for (let count = 0; count < MOST_WRAPPERS; count++) {
    const wrapper = WRAPPER.exec(source.before(start, REACH))?.[0];
    if (!wrapper) break;
    start -= wrapper.length;
    // The matrix's own parenthesis is inside its span, so one here is a conversion's.
    if (/\(\s*$/.test(wrapper)) end = Math.max(end, source.match(/[^()]{0,80}\)/y, end));
  }
  const call =
    source.text[start] === '('
      ? /[\w.]{0,60}(?:<[^()]{0,60}>)?$/.exec(source.before(start, 60))?.[0]
      : undefined;
  return { start: start - (call?.length ?? 0), end };
}
