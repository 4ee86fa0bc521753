import type { Dialect } from './dialects';
import { MishapError, type Watch } from './snapshot';
import { joined, termOf, type Term } from './terms';

// A route is a term as a probe takes it: a list of a step's kind and its parts, which `follow.py` and `follow.js` read.
// Only names and literals are evaluated by the language itself. In Python, `d[k]` becomes
//
//   ["item", ["name", lambda: (d), "d"], ["name", lambda: (k), "k"]]

function routeOfTerm(term: Term, dialect: Dialect, defer: (expression: string) => string): string {
  const isPython = dialect.languageId === 'python';
  const inner = (part: Term): string => routeOfTerm(part, dialect, defer);
  const listOf = (parts: readonly Term[]): string => `[${parts.map(inner).join(', ')}]`;
  const step = (...parts: string[]): string => `["${term.kind}", ${parts.join(', ')}]`;
  const lambda = (parameters: readonly string[], body: string): string =>
    isPython ? `lambda ${parameters.join()}: (${body})` : `(${parameters.join()}) => (${body})`;
  switch (term.kind) {
    case 'name':
      return step(defer(term.text), `"${term.text}"`);
    case 'literal':
      return step(defer(term.text));
    case 'member': {
      // Only code in its class can read a private field, so the probe is given some.
      const reader = term.name.startsWith('#') ? [lambda(['owner'], `owner.${term.name}`)] : [];
      return step(inner(term.owner), `"${term.name}"`, ...reader);
    }
    case 'item':
      return step(inner(term.owner), inner(term.key));
    case 'arithmetic': {
      const names = term.operands.map((_, index) => `n${index}`);
      const isComparison = term.operators.slice(1).every((operator) => /^(?:[=!]==?|[<>]=?)$/.test(operator));
      return step(
        lambda(names, joined(term.operators, names)),
        String(Number(isComparison)),
        listOf(term.operands),
      );
    }
    default:
      if (term.kind === 'pointer' || (term.kind !== 'list' && !isPython))
        throw new MishapError({ code: 'side-effect' });
      return step(listOf(term.parts));
  }
}

/** What a person has allowed to act is evaluated as it stands. */
export function routeOf(
  { expression, mayAct }: Pick<Watch, 'expression' | 'mayAct'>,
  dialect: Dialect,
  defer: (expression: string) => string,
): string {
  return mayAct
    ? `["allowed", ${defer(expression)}]`
    : routeOfTerm(termOf(expression, dialect.languageId), dialect, defer);
}
