import { ExpressionReader } from '../../expression';
import { LineError } from '../../fault';
import type { InputVariable } from '../../problem';
import { Tokens, writeAtom } from '../../tokens';
import { typeOf } from '../../types';
import { TOLERANCE, type PhraseScope, type PhraseSlot } from '../phrase';

// The parts of English phrases that vary.

const PATH = String.raw`[A-Za-z]\w*(?:\[[\w +*\-\[\]]{1,40}?\])*(?:\.length)?`;
const TERM = String.raw`\(*-?(?:\d+(?:\.\d+)?|(?:min|max)\([^()]+\)|${PATH})\)*`;
/** `2 * 10^5` or `m * n - 1`. */
export const ARITHMETIC = `${TERM}(?: ?[-+*/^] ?${TERM}){0,8}`;
const VALUE = String.raw`-?\d+|'[^']'|"[^"]"`;
/** A value as a sentence counts it: `0s`, `the character '#'`, `1 cells`, or AtCoder's bare `S`. */
const SYMBOL = `(?:(?:the )?(?:character|digit|symbol|letter|cells? (?:with(?: the)? value|equal to))s? )?(?:${VALUE}|[A-Z#*@])(?:'?s)?(?: cells?| characters?)?`;
const AND = /,? and |, /;
const NUMERALS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
export const NUMERAL = NUMERALS.join('|');
export const GRID_NOUNS = ['matrix', 'matrices', 'grid', 'board', 'maze', 'map', 'image', 'table'];
const INDEXES = ['i', 'j', 'k'];

const LETTERS = '(?:(?:english|latin) )?(?:letter|character)s?';
const LOWER = '(?:(?:english|latin) )?(?:lower[- ]?case|small)';
const UPPER = '(?:(?:english|latin) )?(?:upper[- ]?case|capital)';
/** An item of a list of values, and what a Problem calls it. */
const ITEMS = (
  [
    [
      String.raw`(?:(?:digit|${LOWER} letter|${UPPER} letter|letter)s? )?(?:from )?'?(\w)'?(?: to | through | ?- ?)'?(\w)'?(?:,? inclusive)?`,
      "'$1'..'$2'",
    ],
    [
      `(?:(?:lower|upper)(?:[- ]?case)? (?:and|or) (?:lower|upper)[- ]?case ${LETTERS}|(?:english|latin) letters?)`,
      "'a'..'z', 'A'..'Z'",
    ],
    [`${LOWER} ${LETTERS}`, "'a'..'z'"],
    [`${UPPER} ${LETTERS}`, "'A'..'Z'"],
    [String.raw`integers? in the range \[(-?\d+), ?(\d+(?:\^\d+)?)\]`, '$1..$2'],
    ['(true|false)', '$1'],
    ['zeroe?s', '0'],
    ['ones', '1'],
    ['digits?(?: represented as a string)?', "'0'..'9'"],
    ["spaces?(?: ' ')?", "' '"],
    [String.raw`(-?\d+(?:\^\d+(?: - 1)?)?)(?:'?s)?`, '$1'],
    [String.raw`('[^'\\]+'|"[^"\\]+")(?:'?s)?`, '$1'],
    // AtCoder has no quotes around a symbol.
    [String.raw`([^\s\d'"\\,])`, "'$1'"],
  ] as const
).map(([item, written]) => {
  const before =
    '(?:only )?(?:an? |the )?(?:(?:character|letter|digit|value|symbol|number|dot|star|asterisk|dash)s? )??';
  // A gloss may follow: `1 (land)`.
  const after = String.raw`(?: \([a-z ]+\)| (?:character|symbol)s?)?(?:,? (?:and/or|and|or) |, ?|$)`;
  return { pattern: new RegExp(`^${before}(?:${item})${after}`, 'i'), written };
});

/** `three` gives `3`, and `2n` gives `2 * n`. */
export function readNumber(words: string): string {
  const numeral = NUMERALS.indexOf(words.toLowerCase());
  return numeral >= 0 ? String(numeral) : words.replace(/\b(\d+)([a-z])/gi, '$1 * $2');
}

/** `'.', '#' or a lowercase English letter` gives `'.', '#' or 'a'..'z'`. */
function readValues(words: string, { variables, defined }: PhraseScope): string | undefined {
  const isName = (word: string): boolean => defined.has(word) || variables.some(({ name }) => name === word);
  const items: string[] = [];
  let rest = words.replace(/^\{ ?(.+?) ?\}$/, '$1');
  while (rest !== '') {
    const item = ITEMS.find(({ pattern }) => pattern.test(rest));
    const found = item?.pattern.exec(rest);
    // In `k is 1 or n`, the `n` is no letter.
    if (!item || !found || (!/['"]/.test(found[0]) && found.slice(1).some(isName))) return undefined;
    const written = item.written.replace(/\$(\d)/g, (_, group: string) => found[Number(group)]);
    items.push(written.replace(/^"(.*)"$/, (_, text: string) => writeAtom(text)));
    rest = rest.slice(found[0].length);
  }
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} or ${items[items.length - 1]}` : items.at(0);
}

function typeOfPath(path: string, scope: PhraseScope): ReturnType<typeof typeOf> {
  try {
    return typeOf(new ExpressionReader(new Tokens(path), scope).read(), scope.variables);
  } catch (error) {
    if (error instanceof LineError) return undefined;
    throw error;
  }
}

/** A path with subscripts added while it is one of `types`: the items of `grid` are `grid[i][j]`. */
export function inside(path: string, scope: PhraseScope, types = ['list']): string {
  const index = INDEXES.find((each) => !path.includes(`[${each}]`));
  return index && types.includes(typeOfPath(path, scope) ?? '')
    ? inside(`${path}[${index}]`, scope, types)
    : path;
}

export const isGrid = ({ depth, cells }: InputVariable): boolean =>
  depth === 2 || (depth === 1 && cells[0] === 'string');

/** The variable that is named, or else the only grid, if the word is `matrix`, the like, or nothing. */
export function gridNamed(words: string, { variables, tuples }: PhraseScope): string | undefined {
  const name = words.slice(words.lastIndexOf(' ') + 1);
  if (variables.some((each) => each.name === name)) return name;
  const lists = variables.filter(
    (each) => (name === 'array' ? each.depth > 0 : isGrid(each)) && !tuples.includes(each.name),
  );
  return lists.length === 1 && ['', 'array', 'input', 'field', ...GRID_NOUNS].includes(name)
    ? lists[0].name
    : undefined;
}

/** A value, or a thing that the statement gives one value for: `0 represents an empty cell` makes `empty cells` 0. */
export function valueOfThing(words: string, scope: PhraseScope): string | undefined {
  const literal = new RegExp(`^${SYMBOL}$`).exec(words)?.[0].replace(/^[a-z ]+ |(?<=.)'?s$| [a-z]+$/g, '');
  if (literal !== undefined) return readValues(literal, scope);
  if (!/^[a-z ]+$/i.test(words)) return undefined;
  const thing = `${words.replace(/ (?:cell|square|space|pixel)s?$|s$/, '')}s?(?: (?:cell|square|space|pixel)s?)?`;
  const legends = [
    String.raw`(?<![\w-])(${VALUE}):? (?:represent(?:s|ing)?|is|means|denot(?:es|ing)|marks|stands for) (?:an? |the )?${thing}(?=[.,;]| and| or| that| we|$)`,
    String.raw`\b${thing} (?:\(|is |are )?(?:represented|marked|denoted) (?:as|by|with) (?:an? |(?:the )?characters? )?(${VALUE})`,
    String.raw`(?<![\w-])(${VALUE}) \((?:an? )?${thing}\)`,
    String.raw`\b${thing} if \w+\[\w\]\[\w\] ==? (${VALUE})`,
  ];
  const values = new Set(
    legends.flatMap((legend) =>
      [...scope.statement.matchAll(new RegExp(legend, 'gim'))].map((found) => found[1]),
    ),
  );
  return values.size === 1 ? readValues([...values][0], scope) : undefined;
}

/** `the string s and words[i]` gives `s, words[i]`, if each is of a kind that is wanted. */
function pathsOf(isWanted: (type: ReturnType<typeof typeOf>, path: string) => boolean): PhraseSlot {
  const path = `(?:the (?:given )?(?:string |array )?)?${PATH}`;
  return {
    pattern: `${path}(?:(?:${AND.source})${path}){0,5}`,
    read(words, scope) {
      const paths = words.split(AND).map((each) => gridNamed(each, scope) ?? each);
      return paths.every((each) => isWanted(typeOfPath(each, scope), each)) ? paths.join(', ') : undefined;
    },
  };
}

/** A slot for a variable that has cells, and what to make of its name. */
const gridAs = (write: (name: string, scope: PhraseScope) => string | undefined): PhraseSlot => ({
  pattern: String.raw`(?:the )?(?:given |input )?(?:(?:array|string|matrix|grid) )?\w+`,
  read(words, scope) {
    const name = gridNamed(words, scope);
    return name && ['list', 'string'].includes(typeOfPath(name, scope) ?? '')
      ? write(name, scope)
      : undefined;
  },
});

const CORNER =
  '(?:the )?(?:top|upper|bottom|lower)[- ](?:left|right)(?: corner)?(?: (?:cell|square|corner)s?)?';

/** A corner of the grid `@`. */
export const cornerOf = (isBottom: boolean, isRight: boolean): string =>
  `@[${isBottom ? '@.length - 1' : 0}][${isRight ? '@[0].length - 1' : 0}]`;

export const SLOTS: Record<string, PhraseSlot> = {
  /** `m and n`, or `grid[i][j]`. */
  paths: pathsOf((type) => type !== 'list'),
  /** What can consist of something: not a number. */
  lists: pathsOf((type, path) => type === 'list' || type === 'string' || path.endsWith(']')),
  /** `grid[i][j]`, or a pair of paths: `(x[i], y[i])`. */
  item: {
    pattern: String.raw`${PATH}(?<=\])|[\[(]${PATH}(?<=\])(?:, ?${PATH}){1,3}[\])]`,
    read: (words) => words.replace(/^\((.*)\)$/, '[$1]'),
  },
  grid: gridAs((name) => name),
  cells: gridAs((name, scope) => (inside(name, scope) === name ? undefined : inside(name, scope))),
  /** As `cells`, where a tuple is one item. */
  items: gridAs((name, scope) =>
    scope.tuples.includes(name) || inside(name, scope) === name ? `${name}[i]` : inside(name, scope),
  ),
  list: gridAs((name, scope) => (inside(name, scope) === `${name}[i][j]` ? undefined : name)),
  rows: {
    pattern: String.raw`(?!num|val)\w+s`,
    read: (name, scope) => (typeOfPath(name, scope) === 'list' ? name : undefined),
  },
  /** `start`, after `start = [row, col]`. */
  position: gridAs((name, scope) => (scope.tuples.includes(name) ? name : undefined)),
  /** `the upper left and the lower right cells`, as cells of `@`. */
  places: {
    pattern: `${CORNER}(?: and ${CORNER})?`,
    read: (words) =>
      words
        .split(' and ')
        .map((each) => cornerOf(/bottom|lower/i.test(each), /right/i.test(each)))
        .join('\n'),
  },
  parity: { pattern: 'even|odd' },
  amount: {
    pattern: ARITHMETIC,
    read: readNumber,
  },
  bound: {
    pattern: 'exactly|only|at least|at most',
    read: (words) => words.toLowerCase().replace('only', 'exactly'),
  },
  values: { pattern: '.*?[^,]', read: readValues },
  symbols: { pattern: `${SYMBOL}(?:(?:${AND.source})${SYMBOL})+`, read: readValues },
  thing: {
    pattern: `${SYMBOL}|[a-z]+(?: [a-z]+)?`,
    read: valueOfThing,
  },
  /** What follows `is sorted` in a Problem. */
  order: {
    pattern: '(?:strictly )?(?:non-?)?(?:increasing|decreasing|ascending|descending)',
    read: (words) =>
      (/^strictly/i.test(words) ? ' strictly' : '') +
      (/de[cs]/i.test(words) === /non/i.test(words) ? '' : ' descending'),
  },
  tolerance: TOLERANCE,
  text: { pattern: '.+' },
};
