import { NUMERAL, readNumber } from '../english/slots';
import { Remainder, type LayoutClause, type LayoutWording } from './wording';

// Codeforces' input sections: `Each of the next n lines contains m integers`.

/** `n`, `2n - 1` or `three`. */
const COUNT = String.raw`((?:${NUMERAL}|\d*[a-z]|\d+)(?: ?[-+*] ?\w{1,3}){0,2})`;
const HOLDS =
  '(?:(?:will |each )?contains?|containing|consists? of|consisting of|has|with|describes?|is(?= a string))';
const OF_INPUT = '(?: of (?:the )?(?:input(?: data)?|(?:each|a|the) test(?: ?case)?))?';
/** Matches from the start of a clause. In the source, `#` stands for a count, which is captured. */
const pattern = (source: string): RegExp =>
  new RegExp(
    `^(?:(?:for each test case|then|finally|after that),? )?(?:${source.replaceAll('#', COUNT)})`,
    'i',
  );

/** `The first line contains`, `Each of the next n lines contains`, `Then n lines follow, each with`, `Each line has`. */
const OPENINGS = [
  [
    'line',
    `the (?:first|second|third|next|last|final|following|only|single) (?:input )?(?:line|row)${OF_INPUT} ${HOLDS} |each test(?: ?case)? (?:begins|starts) with a line ${HOLDS} `,
  ],
  [
    'lines',
    `(?:each of |the i-th (?:line )?of |for )?(?:the )?(?:next|following|subsequent) # (?:lines|rows),? (?:each |every line )?${HOLDS} `,
  ],
  [
    'lines',
    `(?:this is followed by |(?:there )?follows? |next |the input ${HOLDS} )?# lines(?: follow(?:s|ed)?)?(?:[,;]? (?:(?:each|the i-th) (?:line |of them |of which )?)?${HOLDS} |$)`,
  ],
  [
    'row',
    `(?:each|every|the i-th) (?:lines?|row|of them|of these lines) ${HOLDS} |there are (?=.* in each line$)`,
  ],
] as const;
const ROLES = OPENINGS.map(([role, source]) => [role, pattern(source)] as const);
/** Sentences that announce the tests, or say what a position stands for. */
const REMARK = pattern(
  '(?:each test|the input) (?:contains|consists of) (?:multiple|several) test cases$|(?:the )?(?:descriptions? of )?(?:the |\\w )?test(?: ?case)?s follows?$|' +
    '(?=.*\\b(?:rows|columns)\\b.* are numbered )|' +
    '(?=the (?:j-th )?(?:number|integer|character|symbol|element) (?:in|on|of|at) |in the i-th line|(?:these lines|they) describe )',
);
/** How many values a line has: `a single`, `three`, or `a string of m`. */
const ITEMS = pattern(
  '(?:exactly )?(?:an? single |an? (?!string)|(?:a string (?:\\w+ )?of )?# )?(?:space[- ]separated )?(?=(?:\\S+ )?(?:integer|number|character|symbol|digit))',
);
/** `m lowercase English letters`, which is said again as `m characters lowercase English letters`. */
const LETTERS = /(?<=\b\w )(?=(?:lower|upper)case \w+ letters)/;
/** `a binary string s of length m`, which is said again as `m characters 0 or 1`. */
const STRING = /\b(?:an?|one) (binary )?string (?:\w+ )?of length (\w+)/;
const NOUN = /^(?:integers?|numbers?|characters?|symbols?|digits?)(?: each|,(?= \w(?: and|,) ))?/;
/** `n, m and k`, or `a_1, a_2, ..., a_n`. */
const NAMES =
  /^(?:[A-Za-z](?:_\w+|\d)?|op)\b(?:(?:,? and |, ?| )(?:\.\.\.,? ?)?[A-Za-z](?:_\w+|\d)?\b(?!-th))*/;
/** `0 or 1`, `, each "*" or "."`, or `consisting of lowercase letters`. */
const VALUES = new RegExp(
  String.raw`^,? ?(?:each (?:of which is |of them is |being |is )?|(?:and )?consisting (?:only )?of (?:only )?(?:the )?(?:characters )?)?(?:either |one of )?` +
    String.raw`((?:['"].['"]|\d\b)(?:,? (?:or |and )?(?:['"].['"]|\d\b))+|(?:from|between) -?\d+ (?:to|and) [\w^]+|zeroe?s and ones|(?:lower|upper)case \w+ letters)(?: each)?`,
);
/** `a_i_j`, or the end of `numbered from 1`. They only point at cells. */
const POINTER = /\b[a-z]_\w+|(?<=numbered (?:starting )?)from 1\b/gi;

const SPACINGS = [
  [/integer|space/, 'spaced'],
  [/character|symbol|string/, 'packed'],
] as const;
const NARROWING =
  /\b(?:guarantee\w*|exactly|least|most|only|distinct|different|unique|same|equal|sorted|\w*creasing|\w*scending|odd|even|prime|permutation|symmetric|connected|tree|no|not|never|always|all|every|positive|negative|letters?|binary|exceed\w*|than|zero\w*|ones|(?<!an? \w+ )one|must|will|border|boundary|corners?|diagonal|(?:top|upper|bottom|lower)[- ](?:left|right))\b|n't|(?<!\w)'|[<>=\d"]/i;
const ANY_CELL =
  /^(?:each|every|all) (?:of )?(?:these |the )?(?:character|symbol|number|integer|cell)s? (?:is|are|can be|will be) /i;
/** What follows a list of symbols to explain them: ` — a wall or a floor, respectively`. */
const GLOSS = /(?<=['"])(?: —|,? (?:denoting|representing|meaning)) [a-z ,-]+$/;

function read(clause: string): LayoutClause | undefined {
  const rest = new Remainder(
    clause
      .replace('a pair of ', 'two ')
      .replace(LETTERS, 'characters ')
      .replace(
        STRING,
        (_, binary: string | undefined, length: string) => `${length} characters${binary ? ' 0 or 1' : ''}`,
      ),
  );
  if (rest.take(REMARK) !== undefined)
    return { role: 'remark', names: [], others: rest.text.replace(POINTER, '') };
  const [role, opening] = ROLES.find(([, each]) => each.test(clause)) ?? [];
  if (!role || !opening) return undefined;
  const height = opening.exec(clause)?.[1];
  rest.take(opening);
  const isTests = role === 'line' && rest.take(/(?:the )?number of test(?: ?case)?s/) !== undefined;
  const width = ITEMS.exec(rest.text)?.[1];
  rest.take(ITEMS);
  const quality = rest.take(/^(?:positive|non-negative|odd|even)\b/);
  const noun = rest.take(NOUN);
  const listed = noun || isTests ? (rest.take(NAMES) ?? '') : '';
  const values = rest.take(VALUES);
  const names = listed.split(/,? and |[, ]+/).filter(Boolean);
  const sign = { positive: '1 <= §', 'non-negative': '0 <= §' }[quality ?? ''];
  const claims = [sign ?? (quality && `§ is ${quality}`), values && `§ is ${values}`].filter(Boolean);
  return {
    role: isTests ? 'tests' : role,
    names: listed.includes('...') ? names.slice(0, 1) : names,
    height: height && readNumber(height),
    width: width && readNumber(width),
    spacing: SPACINGS.find(([words]) => words.test(clause))?.[1],
    claim: claims.join('; ') || undefined,
    others: rest.text.replace(POINTER, ''),
  };
}

export const ENGLISH_LAYOUT: LayoutWording = {
  joint: /(?<=lines describe the \w{1,20} \w): /,
  read,
  narrowing: NARROWING,
  withSubject: (clause, path) =>
    clause.replace(ANY_CELL, `${path} is `).replace(GLOSS, (gloss) => (NARROWING.test(gloss) ? gloss : '')),
  symbol: /'[^']'|"[^"]"|(?<![\w^-])\d(?![\w^-])/g,
  meaning:
    /\b(?:denot(?:e[sd]?|ing)|represent(?:s|ed|ing)?|means|mark(?:s|ed)|corresponds?|indicates?|if|for|(?<=['"\d] )is an?)\b/i,
  common: /\b(?:empty|free|wall|block|obstacle|water|land|floor|road|black|white)/i,
  lone: /\b(?:start|finish|exit|entrance|position|goal|target|destination|you)/i,
};
