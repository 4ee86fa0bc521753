import type { PhraseScope } from '../phrase';
import { GRID_NOUNS, gridNamed, inside, isGrid } from './slots';

/** `m x n`, `of size (m * n) x n`, or `with m rows and n columns`. */
const SIZE =
  /(?:(?:of )?(?:size|order|dimensions?) )?(\b\w+|\([^()]+\))(?: [x*] |\*|(?<=\b\w)x(?=\w\b))(\w+)|(?:of|with) (\w+) rows and (\w+) columns/;
const LENGTH = /(?:(?:both|each) )?of (?:the same |equal )?(?:length|size) (\w+)$/;
/** A word that says no more than the type of a variable and its limits do. */
const PLAIN =
  /^(?:an?|two|and|of|consisting|\(?[01]-(?:indexed|based)\)?|(?:[12]|two)-?d(?:imensional)?|rectangular|positive|non-negative|(?:integer|character|string|array|list|number|value|element)s?)$/;

const distinct = (name: string, scope: PhraseScope): string => `all ${inside(name, scope)} are distinct`;
const ADJECTIVES = new Map<string, (name: string, scope: PhraseScope) => string | undefined>([
  ['binary', (name, scope) => `${inside(name, scope, ['list', 'string'])} is 0 or 1`],
  ['distinct', (name, scope) => (scope.tuples.includes(name) ? undefined : distinct(name, scope))],
  ['square', (name) => `${name}.length == ${name}[i].length`],
  ['sorted', (name, scope) => (inside(name, scope) === `${name}[i]` ? `${name} is sorted` : undefined)],
]);

/** Where the story has `m x n` and the constraints have `n == grid.length`, the constraints are right. */
function sizeLines(name: string, sides: readonly string[], { defined, variables }: PhraseScope): string[] {
  if (sides[0] === sides[1]) return [`${sides[0]} == ${name}.length == ${name}[i].length`];
  const isAcross = (side: string, axis: number): boolean => {
    const meaning = defined.get(side);
    return (
      meaning?.kind === 'path' &&
      variables[meaning.variable].name === name &&
      meaning.subscripts.length !== axis
    );
  };
  const [rows, columns] = sides.some(isAcross) ? sides.toReversed() : sides;
  return [`${rows} == ${name}.length`, `${columns} == ${name}[i].length`];
}

/** The lines for a phrase such as `an n x n binary matrix grid`. Undefined unless every word is understood. */
export function describedBy(phrase: string, scope: PhraseScope): string[] | undefined {
  if (!/^(?:an?|two|\w+ x) /.test(phrase)) return undefined;
  const sides = (SIZE.exec(phrase)?.slice(1) ?? []).filter(Boolean);
  const length = sides.length > 0 ? undefined : LENGTH.exec(phrase)?.[1];
  const words =
    phrase
      .replace(/^an? /, '')
      .replace(length ? LENGTH : SIZE, ' ')
      .match(/[^\s,]+/g) ?? [];
  const isVariable = (word: string): boolean => scope.variables.some(({ name }) => name === word);
  const others = words
    .filter((word) => !isVariable(word))
    .map((word) => word.toLowerCase().replace('unique', 'distinct'));
  const isPair = others.includes('two');
  const isKnown = (word: string): boolean =>
    PLAIN.test(word) || GRID_NOUNS.includes(word) || ADJECTIVES.has(word);
  if (!others.every(isKnown) || isPair !== others.includes('and')) return undefined;

  const named = words.filter(isVariable).slice(isPair ? -2 : -1);
  // With no name, a grid whose sides are arguments is not itself an argument.
  const isImagined = sides.some(isVariable) || !scope.variables.some(isGrid);
  if (named.length === 0 && sides.length > 0 && isImagined && !scope.isProgram) return [];
  const noun = others.find((word) => GRID_NOUNS.includes(word) || word === 'array');
  const lines = (named.length > 0 ? named : [noun && gridNamed(noun, scope)]).flatMap((name) => {
    if (name === undefined) return undefined;
    return [
      // A program's layout has its sizes already.
      ...(sides.length > 0 && !scope.isProgram ? sizeLines(name, sides, scope) : []),
      ...(length ? [`${length} == ${name}.length`] : []),
      ...[...ADJECTIVES].filter(([word]) => others.includes(word)).map(([, write]) => write(name, scope)),
    ];
  });
  return lines.every((line) => line !== undefined) ? lines : undefined;
}
