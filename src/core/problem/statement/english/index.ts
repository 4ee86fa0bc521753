import type { PhraseBook, StockPhrase } from '../phrase';
import { relationLines } from '../relation';
import { inside, SLOTS, valueOfThing } from './slots';
import { ANY_CASE, ANY_ORDER, claimsIn, describedBy, GUARANTEE, PROMISE, SEVERAL } from './story';

const IS =
  '(?:is|are|will be|(?:is|are) guaranteed to be|will always be|is always|are always|can be|can only be)(?: both| all)?';
const THERE_IS = 'there (?:is|are|will be|exists?)';
const IN_GRID = '(?: (?:in|on|of) {grid})?';
const ALL = '(?:all (?:of )?(?:the )?|the |each |every )?(?:given )?';
const ITEMS = '(?:value|integer|number|element|string|character|cell|entry|entrie|word)s?';
const DISTINCT = '(?:pairwise )?(?:unique|distinct|different)';
const CONSISTS =
  '(?:only |both )?(?:consists? (?:only |entirely )?of|(?:will )?contains? only|only contains?|(?:has|have) only)';
const RANGE = String.raw`(?:(?:in|from) the (?:inclusive )?range \[{amount}(?:, ?|\.\.){amount2}\])`;
const BETWEEN = String.raw`(?:between|from) {amount} (?:and|to) {amount2}(?:,? inclusive| \(inclusive\))?`;
const SORTED = `${IS} sorted in (?:an? )?{order}(?: order)?`;
const AT_MOST = "(?:does not exceed|doesn't exceed|will not exceed|is at most|is less than or equal to)";

/** The same row for each way of giving a range. */
const ranged = (before: string, ...lines: string[]): StockPhrase[] =>
  [RANGE, BETWEEN].map((range) => [`${before} ${range}`, ...lines]);

/** A row for any sentence that has these words, unless it also promises something else. */
const saying = (words: RegExp, line: string): StockPhrase => [
  '{text}',
  ({ text }) => (words.test(text) && !GUARANTEE.test(text) ? [line] : undefined),
];

const PHRASES: readonly StockPhrase[] = [
  // Values
  [
    `(?:each |every )?{subjects} (?:${IS}|equals?) (?:either |only |one of (?:the characters )?|equal to )?{values}`,
    '{subjects} is {values}',
  ],
  [
    `${ALL}${ITEMS}${IN_GRID} ${IS} (?:either |only )?{values}`,
    ({ grid, values }, scope) => [`${inside(grid, scope)} is ${values}`],
  ],
  [`{cells} ${CONSISTS} {values}(?: only)?`, '{cells} is {values}'],
  ...ranged(`{subjects} ${IS}(?: an integer| integers)?`, '{amount} <= {subjects} <= {amount2}'),
  ...ranged(`${ALL}${ITEMS} (?:in|of) {items} ${IS}`, '{amount} <= {items} <= {amount2}'),
  [
    '{amount} <= {subjects} <= {amount2} or {subjects2} == {amount3}',
    ({ subjects, subjects2, amount, amount2, amount3 }) =>
      subjects === subjects2 ? [`${subjects} is ${amount}..${amount2} or ${amount3}`] : undefined,
  ],
  [`{subjects} ${AT_MOST} {amount}`, '{subjects} <= {amount}'],
  [
    '{text},? for (?:all|each|every|any) (?:valid )?[ij](?:(?:,| and) j)?',
    ({ text }) => relationLines(text.replace(/,$/, '')),
  ],
  [`(?:both )?{subjects} ${IS} (?:an )?even(?: integers?| numbers?)?`, '{subjects} is even'],
  [`(?:both )?{subjects} ${IS} (?:an )?odd(?: integers?| numbers?)?`, '{subjects} is odd'],
  [`{subjects} ${IS} (?:a multiple of|divisible by) {amount}`, '{subjects} is a multiple of {amount}'],
  [`{subjects} ${IS} a power of (?:2|two)`, '{subjects} is a power of 2'],
  [`{subjects} ${IS} not an? {thing}`, '{subjects} != {thing}'],
  [
    `{name} ${IS} an? {thing}${IN_GRID}`,
    ({ name, thing, grid }, { tuples }) =>
      tuples.includes(name) ? [`${grid}[${name}[0]][${name}[1]] == ${thing}`] : undefined,
  ],
  [
    `(?:the )?sum of (?:all )?(?:the )?(?:${ITEMS} (?:of|in) )?{cells} is (?:equal to )?{amount}`,
    'sum({cells}) == {amount}',
  ],
  [
    `(?:the )?sum of (?:all )?(?:the )?(?:${ITEMS} (?:of|in) )?{cells} ${AT_MOST} {amount}`,
    'sum({cells}) <= {amount}',
  ],

  // Counts
  [`${THERE_IS} {bound} {amount} {thing}${IN_GRID}`, '{bound} {amount} {thing} in {grid}'],
  [
    `${THERE_IS} {bound} one {thing} and (?:one )?{thing2}${IN_GRID}`,
    '{bound} 1 {thing} in {grid}',
    '{bound} 1 {thing2} in {grid}',
  ],
  [
    `${THERE_IS} {bound} one of each (?:of )?{values}${IN_GRID}`,
    ({ bound, values, grid }) => values.split(/, | or /).map((value) => `${bound} 1 ${value} in ${grid}`),
  ],
  ['{grid} (?:contains|has) {bound} {amount} {thing}', '{bound} {amount} {thing} in {grid}'],
  [
    `{bound} {amount} (?:of the )?cells?${IN_GRID} (?:is|are|contains?) (?:equal to )?{thing}`,
    '{bound} {amount} {thing} in {grid}',
  ],
  [`{thing} (?:appears|occurs) {bound} once${IN_GRID}`, '{bound} 1 {thing} in {grid}'],
  ...ranged(`the number of {thing}${IN_GRID} is`, '{amount} <= count({grid}, {thing}) <= {amount2}'),
  [
    `${THERE_IS} exactly {amount} islands?${IN_GRID}`,
    ({ amount, grid }, scope) => {
      const land = /diagonal|8-direction/i.test(scope.story) ? undefined : valueOfThing('land', scope);
      return land === undefined ? undefined : [`regions(${grid}, ${land}) == ${amount}`];
    },
  ],

  // Distinct and sorted
  [`${ALL}(?:${ITEMS} (?:(?:of|in) )?)?{items} ${IS} ${DISTINCT}`, 'all {items} are distinct'],
  [
    `{items} (?:(?:consists? of|contains?) ${DISTINCT} ${ITEMS}|(?:contains|has) no duplicates)`,
    'all {items} are distinct',
  ],
  ...ranged(
    `{items} (?:consists? of ${DISTINCT}|is a permutation of(?: all)?(?: the)?) ${ITEMS}`,
    '{amount} <= {items} <= {amount2}',
    'all {items} are distinct',
  ),
  [String.raw`{grid}\[i\] ${SORTED}`, 'each row of {grid} is sorted{order}'],
  [
    `${ALL}(?:${ITEMS} in (?:each|every) )?rows?${IN_GRID} ${SORTED}(?: from left to right)?`,
    'each row of {grid} is sorted{order}',
  ],
  [
    `${ALL}(?:${ITEMS} in (?:each|every) )?columns?${IN_GRID} ${SORTED}(?: from top to bottom)?`,
    'each column of {grid} is sorted{order}',
  ],
  [
    `(?:${ALL}|each of the )rows? and (?:each )?columns?${IN_GRID} ${SORTED}`,
    'each row of {grid} is sorted{order}',
    'each column of {grid} is sorted{order}',
  ],
  [
    '{grid} is (?:sorted in (?:an? )?)?{order}(?: order)?',
    ({ grid, order }, scope) =>
      inside(grid, scope, ['list', 'string']) === `${grid}[i]` ? [`${grid} is sorted${order}`] : undefined,
  ],
  [
    `the first ${ITEMS} of each row${IN_GRID} is greater than the last ${ITEMS} of the previous row`,
    '{grid}[i][{grid}[0].length - 1] < {grid}[i + 1][0]',
  ],
  ['{grid} is symmetric', '{grid}.length == {grid}[i].length', '{grid}[i][j] == {grid}[j][i]'],

  // What is given
  ['{text}', ({ text }, scope) => describedBy(text, scope)],

  // Answers
  saying(SEVERAL, 'answers: several'),
  saying(ANY_ORDER, 'answers: any order'),
  saying(ANY_CASE, 'answers: any letter case'),
  [
    '(?:note that |note: )?(?:any )?(?:answers?|results?|solutions?|values?) within {tolerance} of the (?:actual|correct|true) (?:answer|value) (?:will be|are|is) (?:accepted|considered (?:accepted|correct))(?: as correct)?',
    'answers: within {tolerance}',
  ],
  [
    "your (?:answer|output) (?:is|will be) (?:considered|judged) (?:as )?correct (?:if|when) (?:its|the) (?:absolute or relative|relative or absolute|absolute) error (?:from [a-z' ]+ )?" +
      `${AT_MOST} {tolerance}`,
    'answers: within {tolerance}',
  ],

  // Nothing about the input
  [
    '(?:it is guaranteed|you (?:may|can) assume|the (?:input|test cases) (?:is|are) generated (?:such|so))(?: that)?|note(?: that|:)|also',
  ],
  ['all (?:four )?edges of the grid are (?:all )?surrounded by water'],
  ['all (?:the )?(?:input values|values in (?:the )?input|numbers in the input) are integers'],
];

/** The stock phrases of LeetCode, Codeforces and AtCoder. */
export const ENGLISH: PhraseBook = {
  slots: SLOTS,
  phrases: PHRASES,
  joint: /,? and |[,;] ?|(?<=guaranteed that|assume that|assume|(?:such|so) that|^note that|^note:) /gi,
  hedge: /\b(?:if|unless|when|except|otherwise)\b/i,
  independent: /^(?:;|,? and) (?:[\w[\].]+ ){1,4}(?:is|are|has|have|will|does|do) (?!.*\bor\b)/i,
  promise: PROMISE,
  claimsIn,
};
