import { counted, placed, saying, type PhraseBook, type PhraseScope, type StockPhrase } from '../phrase';
import { relationLines } from '../relation';
import { describedBy } from './description';
import { inside, SLOTS, valueOfThing } from './slots';
import { ANY_CASE, ANY_ORDER, claimsIn, GUARANTEE, PROMISE, SEVERAL } from './story';

const IS = '(?:(?:is|are)(?: always| guaranteed to be)?|will (?:always )?be|can only be)(?: both| all)?';
const THERE_IS = 'there (?:is|are|will be|exists?)';
const IN_GRID = '(?: (?:in|on|of) {grid})?';
const ALL = '(?:all (?:of )?(?:the )?|the |each |every |both )?(?:given )?';
const ITEM = '(?:value|integer|number|element|string|character|cell|entry|entrie|word|pair|point|tuple)s?';
const DISTINCT = '(?:pairwise )?(?:unique|distinct|different)';
const ONLY =
  '(?:only |both )?consists? (?:only )?of|(?:is|are) (?:composed|made up) (?:only )?of|(?:will )?(?:contains?|has|have) only|only contains?|contains?(?= .* only$)';
const ONE_OF =
  '(?:either |only |one of (?:the (?:following )?(?:characters|values):? )?|equal to |in (?=\\{))?';
const SORTED = `${IS} sorted(?: in (?:an? )?{order}(?: order)?)?`;
const AT_MOST = "(?:(?:do(?:es)? not|doesn't|will not|won't) exceed|is at most|is less than or equal to)";
const TWO_THINGS = String.raw`one {thing} and (?:(?:\k<bound> )?one )?{thing2}`;
const SUM = `(?:the )?sum of ${ALL}(?:${ITEM} (?:of|in) )?{cells}`;
/** `0 <= i, j < n`, or `1 <= i <= H, 1 <= j <= W`. */
const INDEX_RANGE = String.raw`(?:0 ?<= ?[ij](?:, ?j)? ?< ?|1 ?<= ?[ij](?:, ?j)? ?<= ?)(?:[nmhw]|\w+\.length)`;
const EVERY_INDEX = `${INDEX_RANGE}(?:(?:,| and) ?${INDEX_RANGE})?`;
const lines = (noun: string): string => `${ALL}(?:${ITEM} in (?:each|every) )?${noun}s?${IN_GRID}`;

type Slots = Readonly<Record<string, string>>;

/** The same row for each way of giving a range. */
const ranged = (before: string, ...written: string[]): StockPhrase[] =>
  [
    String.raw`(?:in|from) the (?:inclusive )?range \[{amount}(?:, ?|\.\.){amount2}\]`,
    String.raw`(?:between|from) {amount} (?:and|to) {amount2}(?:,? inclusive| \(inclusive\))?`,
  ].map((range) => [`${before} ${range}`, ...written]);

/** One symbol is a character of a string, and a word is the whole of one: `s is 'a' or 'b'` speaks of `s[i]`. */
function among({ values, ...slots }: Slots, scope: PhraseScope): string[] {
  const types = /'[^']{2,}'/.test(values.replace(/'.'/g, '')) ? ['list'] : ['list', 'string'];
  const paths = (slots.paths || slots.lists || slots.grid).split(', ');
  return [`${paths.map((path) => inside(path, scope, types)).join(', ')} is ${values}`];
}

function islands({ amount, grid }: Slots, scope: PhraseScope): string[] | undefined {
  const land = /diagonal|8-direction/i.test(scope.story) ? undefined : valueOfThing('land', scope);
  return land === undefined ? undefined : [`regions(${grid}, ${land}) == ${amount}`];
}

const PHRASES: readonly StockPhrase[] = [
  // Values
  [`${ALL}{paths}(?: (?:${IS}|equals?|==?) | ?∈ ?)${ONE_OF}{values}`, among],
  [String.raw`{paths} ==? {amount} or \k<paths> ==? {amount2}`, '{paths} is {amount} or {amount2}'],
  [`${ALL}${ITEM}${IN_GRID} ${IS} ${ONE_OF}{values}`, among],
  [`${ALL}{lists} (?:${ONLY}) {values}(?: only)?`, among],
  ...ranged(`${ALL}{paths} ${IS}(?: an integer| integers)?`, '{amount} <= {paths} <= {amount2}'),
  ...ranged(`${ALL}${ITEM} (?:in|of) {cells} ${IS}`, '{amount} <= {cells} <= {amount2}'),
  [
    String.raw`{amount} <= {paths} <= {amount2} or \k<paths> == {amount3}`,
    '{paths} is {amount}..{amount2} or {amount3}',
  ],
  [
    `{paths} ${AT_MOST} {amount}`,
    ({ paths, amount }, scope) => relationLines(`${paths} <= ${amount}`, scope),
  ],
  [
    `{text} (?:for (?:all|each|every|any) (?:valid )?[ij](?:(?:,| and) j)?|(?:for (?:all )?|\\()${EVERY_INDEX}\\)?)`,
    ({ text }, scope) => relationLines(text, scope),
  ],
  [EVERY_INDEX],
  [`${ALL}{paths} ${IS} (?:an )?{parity}(?: ${ITEM})?`, '{paths} is {parity}'],
  [`{paths} ${IS} (?:a multiple of|divisible by) {amount}`, '{paths} is a multiple of {amount}'],
  [`{paths} ${IS} a power of (?:2|two)`, '{paths} is a power of 2'],
  [`{paths} ${IS} not (?:an? )?{thing}`, '{paths} != {thing}'],
  [`(?:both )?{places}${IN_GRID} ${IS} (?:an? )?{thing}`, placed('is')],
  [
    `${ALL}(?:borders?|boundary)(?: cells)?${IN_GRID} (?:${IS}|consists? of) {thing}`,
    'the border of {grid} is {thing}',
  ],
  [`{position} ${IS} an? {thing}${IN_GRID}`, '{grid}[{position}[0]][{position}[1]] == {thing}'],
  [
    `${ALL}{lists} is a string of length {amount} consisting (?:only )?of {values}`,
    '{lists}.length == {amount}',
    among,
  ],
  // A generated input holds one test.
  [
    `the (?:total )?sums? (?:of )?(?:the values of )?{amount}(?: values)? (?:over|across|for|in) all (?:test ?cases|tests|input sets) ${AT_MOST} {amount2}`,
    '{amount} <= {amount2}',
  ],
  [`${SUM} is (?:equal to )?{amount}`, 'sum({cells}) == {amount}'],
  [`${SUM} ${AT_MOST} {amount}`, 'sum({cells}) <= {amount}'],

  // Counts
  [`${THERE_IS} {bound} {amount} {thing}${IN_GRID}`, counted],
  [`${THERE_IS} {bound} ${TWO_THINGS}${IN_GRID}`, counted],
  [`{grid} (?:contains|has) {bound} ${TWO_THINGS}`, counted],
  [`${THERE_IS} {bound} one of each (?:of )?{symbols}${IN_GRID}`, counted],
  ['{grid} (?:contains|has) {bound} {amount} {thing}', counted],
  [`{bound} {amount} (?:of the )?cells?${IN_GRID} (?:is|are|contains?) (?:equal to )?{thing}`, counted],
  [`{thing} (?:appears|occurs) {bound} once${IN_GRID}`, counted],
  [`(?:each of )?{symbols}(?: each)? (?:appear|occur)s? {bound} once(?: each)?${IN_GRID}`, counted],
  [`the number of {thing}${IN_GRID} ${AT_MOST} {amount}`, 'count({grid}, {thing}) <= {amount}'],
  ...ranged(`the number of {thing}${IN_GRID} is`, '{amount} <= count({grid}, {thing}) <= {amount2}'),
  [`${THERE_IS} exactly {amount} islands?${IN_GRID}`, islands],

  // Distinct and sorted
  [String.raw`{item} ?!= ?\([\w ,]*_j\) (?:\(|if |for )i ?!= ?j\)?`, 'all {item} are distinct'],
  [`${ALL}(?:(?!character)${ITEM} )?{item} ${IS} ${DISTINCT}`, 'all {item} are distinct'],
  [`${ALL}(?!character)${ITEM} (?:of|in) {items} ${IS} ${DISTINCT}`, 'all {items} are distinct'],
  // What `points` are is the rows of that variable.
  [`all (?:of )?the (?:given )?{rows} ${IS} ${DISTINCT}`, 'all {rows}[i] are distinct'],
  [
    `{items} (?:consists? of|contains?) (?:${DISTINCT} (?!character)${ITEM}|no duplicate(?:s| ${ITEM}))`,
    'all {items} are distinct',
  ],
  ...ranged(
    `{items} (?:consists? of ${DISTINCT}|is a permutation of(?: all)?(?: the)?) ${ITEM}`,
    '{amount} <= {items} <= {amount2}',
    'all {items} are distinct',
  ),
  [String.raw`${ALL}{grid}\[i\] ${SORTED}`, 'each row of {grid} is sorted{order}'],
  [`${lines('row')} ${SORTED}(?: from left to right)?`, 'each row of {grid} is sorted{order}'],
  [`${lines('column')} ${SORTED}(?: from top to bottom)?`, 'each column of {grid} is sorted{order}'],
  [
    `(?:${ALL}|each of the )rows? and ${lines('column')} ${SORTED}`,
    'each row of {grid} is sorted{order}',
    'each column of {grid} is sorted{order}',
  ],
  ['{list} is (?:sorted in )?(?:an? )?{order}(?: order| array)?', '{list} is sorted{order}'],
  [
    `the first ${ITEM} of each row${IN_GRID} is greater than the last ${ITEM} of the previous row`,
    '{grid}[i][{grid}[0].length - 1] < {grid}[i + 1][0]',
  ],
  [
    `${ALL}(?:row|string)s${IN_GRID} (?:have|are of) (?:the same|equal) length`,
    '{grid}[i].length == {grid}[0].length',
  ],
  ['{grid} is symmetric', '{grid}.length == {grid}[i].length', '{grid}[i][j] == {grid}[j][i]'],

  // What is given
  [
    String.raw`{grid} is (?:an? |of size )?{text}(?<=\w [x*] \w|square|binary)(?: matrix| grid)?`,
    ({ grid, text }, scope) => describedBy(`a ${text} ${grid}`, scope),
  ],
  ['{text}', ({ text }, scope) => describedBy(text, scope)],

  // Answers
  saying(SEVERAL, 'answers: several', GUARANTEE),
  saying(ANY_ORDER, 'answers: any order', GUARANTEE),
  saying(ANY_CASE, 'answers: any letter case', GUARANTEE),
  [
    String.raw`(?=.*(?:accept|correct))\D*(?:within|error|differ)\D* {tolerance}\D*`,
    'answers: within {tolerance}',
  ],

  // Nothing about the input. What may be so need not be.
  [
    '(?:there (?:can|may) be|(?:the \\w+|they) (?:may|can) (?:contain|have|be in the same)) (?!.*(?:only|at most|at least|exactly|no |not |up to|\\d))[a-z/ -]+',
  ],
  [
    "(?:(?:it is|it's) guaranteed,?|you (?:may|can) assume|(?:the )?[a-z ]+ generated (?:such|so))(?: that)?:?",
  ],
  ['note(?: that|:)|also|formally'],
  // What is left of `cells[i] = [r, c]` when its names are replaced.
  [String.raw`{position}(?:\[\w\])? ==? \[\k<position>(?:\[\w\])+(?:, ?\k<position>(?:\[\w\])+)+\]`],
  ['all (?:four )?edges of the grid are (?:all )?surrounded by water'],
  ['{paths} (?:is an integer|are (?:all )?integers)'],
  [
    'all (?:the )?(?:input values|values in (?:the )?input|(?:given |input )?numbers(?: in the input)?|coordinates) are integers',
  ],
];

/** The stock phrases of LeetCode, Codeforces and AtCoder. */
export const ENGLISH: PhraseBook = {
  slots: SLOTS,
  phrases: PHRASES,
  joint:
    /,? and |[,;](?! that) ?|(?<=guaranteed,? that|assume that|assume|(?:such|so) that|^note that|^note:) /gi,
  hedge: /\b(?:if|unless|when|except|otherwise)\b/i,
  independent: /^(?:;|,? and) (?:[\w[\].]+ ){1,4}(?:is|are|has|have|will|does|do) (?!.*\bor\b)/i,
  promise: PROMISE,
  claimsIn,
};
