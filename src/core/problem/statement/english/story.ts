import type { Sentence } from '../page';
import type { PhraseScope, StoryClaim } from '../phrase';
import { GRID_NOUNS, gridNamed, inside, isGrid } from './slots';

// Tells what a story promises about the input from what it asks, defines or explains.

const anyOf = (...sources: string[]): RegExp => new RegExp(String.raw`\b(?:${sources.join('|')})\b`, 'i');

export const GUARANTEE = anyOf(
  String.raw`guarantee[sd]?|(?:may|can) (?:also |safely )?assume|assume that|(?:generated|chosen|designed) (?:so|such|in)`,
  '(?:answer|solution|path|way) (?:will )?always exists?|there (?:is always|will always|always)',
);
/** `Return any of them`, `print the position of any`, `both are accepted`. */
export const SEVERAL = anyOf(
  String.raw`(?:return|print|output) (?:the (?:position|index|indices|coordinates|location) (?:of|to) )?(?:any(?! order)|one of them|either of them)`,
  '^(?:find|construct) any|any (?:[a-z]+ ){1,6}(?:is|will be) (?:accepted|considered correct)|any order that',
);
export const ANY_ORDER = anyOf(
  String.raw`(?:return|print|output)\w*\b.{0,200}\b(?:any|arbitrary) order`,
  "order (?:[a-z]+ ){0,9}(?:does not|doesn't) matter",
);
export const ANY_CASE = anyOf('in any (?:letter )?case(?! (?:where|of))|case[- ]insensitive checker');
export const PROMISE = anyOf(
  ...[GUARANTEE, SEVERAL, ANY_ORDER, ANY_CASE].map(({ source }) => source),
  String.raw`(?:absolute|relative) error|within 10\^?\(?-\d+`,
);

/** Where a sentence starts to say what is given. */
const GIVEN =
  /^(?:.*\byou(?: are|'re|'ll be| will be) (?:also |then |further )?given:?|given|you have|there is(?= an? )|[io]n(?= an? )) /i;
/** Where it stops, and turns to the task. */
const TASK =
  /(?:^|[,;]? )(?:and )?\b(?:return|find|determine|compute|calculate|count|check|write|(?:where )?your?|we|how|what|please|print|output)\b/i;
/** What starts a remark on the things that are given. */
const REMARK = /,? (?=where |such that |which |that |representing |indicating |denoting )|; /i;
/** Between the things that are given. A comma may also set off a name: `a matrix, grid, of integers`. */
const NEXT_THING =
  /(?:,? and|,? along with) (?=(?:an?|two|three|four) )|, (?!\w+(?:,|\.?$)|of |and |or |['"\d]|[\w *+-]+\])/i;
/** What follows a thing, and its sentence: `grid consisting of …` says that `grid consists of …`. */
const PARTICIPLE =
  /(\w+),? (?:(?:consisting of|containing(?: only)?|filled with)(?= (?!(?:positive|non-negative) ))|(sorted)(?= in))/;
/** What a given thing may be said to be. */
const QUALITY = anyOf(
  '(?<!not necessarily |not )(?:distinct|unique|sorted|symmetric(?:al)?|permutation|binary|valid|connected|acyclic|tree|palindrom\\w+)',
  'increasing|decreasing|ascending|descending|exactly|at least|at most|only|no two|no duplicates?|(?:even|odd) (?:length|integers?|size)',
  String.raw`(?:is|are) (?:both |always )?(?:even|odd)|(?:same|equal) (?:length|size)|square (?:matrix|grid)|^an? (?:\S+ ){0,6}(?<side>\w+) ?[x*] ?\k<side>`,
);
/** What a sentence of its own may say of the input: `There is exactly one exit`, `Each row is sorted`. */
const FACT = anyOf(
  String.raw`(?:there (?:is|are|will be|exists?)|has|have|contains?|appears?|occurs?) (?:exactly|at least|at most|only (?:one|a single))`,
  '^(?:exactly|at least|at most|only) (?:one|two)|^no (?:two|cell|row|column|value|element)|^there (?:is|are|will be) no',
  String.raw`(?:is|are|be) (?:all |already |also |pairwise |strictly |an? )?(?:distinct|unique|sorted|symmetric|permutation|square (?:matrix|grid)|binary (?:matrix|grid))`,
);
/** A word of a rule, a definition or the task. What stands with it is no promise. */
const RULE = anyOf(
  'if|when|whether|unless|until|once|after|must|should|can|cannot|may|need|want|return|find|called|call|said|define[sd]?|considered|means',
  '^an?|operations?|moves?|steps?|conditions?|rules?|criteria|such that|valid|for example|e\\.g',
);
const PROPERTIES = /\b(?:following|these) (?:\w+ )?(?:properties|guarantees|assumptions):$/i;

/** `Given a sorted list a and a number k, return …` makes two claims, and the first is a promise. */
export function claimsIn({ text, lead = '' }: Sentence): StoryClaim[] {
  if (PROPERTIES.test(lead) && !RULE.test(lead)) return [{ text, isPromise: true }];
  if (RULE.test(lead.replace(/^.*\bgiven\b(?!.*\b(?:return|if)\b).*/i, ''))) return [];
  const opening = /given:$/.test(lead) && /^an? /i.test(text) ? '' : GIVEN.exec(text)?.[0];
  if (opening === undefined) return FACT.test(text) && !RULE.test(text) ? [{ text, isPromise: true }] : [];
  const isGiven = opening === '' || /given/i.test(opening);
  const [things, ...remarks] = text
    .slice(opening.length)
    .split(TASK, 1)[0]
    .replace(/,? (?:which|that) (?:is|are) (?=sorted)/, ' ')
    .replace(
      PARTICIPLE,
      (_, name: string, sorted?: string) => `${name}; ${name} ${sorted ? 'is sorted' : 'consists of'}`,
    )
    .split(REMARK);
  return [
    ...things.split(NEXT_THING),
    ...remarks.map((remark) => remark.replace(/^(?:where|such that) /, '')),
  ]
    .filter((part) => !/^[^<]*=/.test(part) || QUALITY.test(part))
    .map((part) => ({
      text: part,
      isPromise: isGiven ? QUALITY.test(part) : FACT.test(part) && !RULE.test(part),
    }));
}

/** `m x n`, `of size (m * n) x n`, or `with m rows and n columns`. */
const SIZE =
  /(?:(?:of )?(?:size|order|dimensions?) )?(\w+|\([^()]+\))(?: [x*] |\*|(?<=\b\w)x(?=\w\b))(\w+)|(?:of|with) (\w+) rows and (\w+) columns/;
const LENGTH = /(?:(?:both|each) )?of (?:the same |equal )?(?:length|size) (\w+)(?=,?$)/;
/** The words that say nothing that the type of a variable does not. */
const PLAIN = new Set(
  `a an the two 0-indexed 1-indexed 0-based 1-based 2d 2-d 1d two-dimensional 2-dimensional rectangular integer integers
  character characters string strings array arrays list number numbers values elements of consisting containing filled with and`.split(
    /\s+/,
  ),
);
const QUALITIES: Partial<Record<string, (name: string, scope: PhraseScope) => string[]>> = {
  binary: (name, scope) => [`${inside(name, scope, ['list', 'string'])} is 0 or 1`],
  distinct: (name, scope) => [`all ${inside(scope.tuples.includes(name) ? '' : name, scope)} are distinct`],
  unique: (name, scope) => QUALITIES.distinct?.(name, scope) ?? [],
  square: (name) => [`${name}.length == ${name}[i].length`],
  // The constraints say this more exactly, and the story is at times loose about 0.
  positive: (name, scope) => (scope.hasLimits ? [] : [`1 <= ${inside(name, scope)}`]),
  'non-negative': (name, scope) => (scope.hasLimits ? [] : [`0 <= ${inside(name, scope)}`]),
};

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

/** The lines for `an n x n binary matrix grid`. Undefined unless every word is understood. */
export function describedBy(phrase: string, scope: PhraseScope): string[] | undefined {
  const size = SIZE.exec(phrase);
  const sides = (size?.slice(1) ?? []).filter(Boolean);
  const length = size ? undefined : LENGTH.exec(phrase)?.[1];
  const words = phrase.replace(size ? SIZE : LENGTH, ' ').match(/[^\s,]+/g) ?? [];
  const isVariable = (word: string): boolean => scope.variables.some(({ name }) => name === word);
  // The first word is an article, even where a variable is called `a`.
  const named = words.slice(Number(/^an? /.test(phrase))).filter(isVariable);
  const others = words.filter((word) => !named.includes(word)).map((word) => word.toLowerCase());
  const noun = others.find((word) => GRID_NOUNS.includes(word) || word === 'array');
  if (!others.every((word) => PLAIN.has(word) || GRID_NOUNS.includes(word) || Object.hasOwn(QUALITIES, word)))
    return undefined;
  // A program's layout has its sizes. A grid whose sides are arguments is not itself one.
  const isImagined = sides.some(isVariable) || !scope.variables.some(isGrid);
  if (size && named.length === 0 && isImagined && !scope.isProgram) return [];
  const names =
    named.length > 0 ? named.slice(others.includes('and') ? -2 : -1) : [noun && gridNamed(noun, scope)];
  if (!names.every((name) => name !== undefined) || (others.includes('and') && !others.includes('two')))
    return undefined;
  return names.flatMap((name) => [
    ...(size && !scope.isProgram ? sizeLines(name, sides, scope) : []),
    ...(length ? [`${length} == ${name}.length`] : []),
    ...others.flatMap((word) =>
      Object.hasOwn(QUALITIES, word) ? (QUALITIES[word]?.(name, scope) ?? []) : [],
    ),
  ]);
}
