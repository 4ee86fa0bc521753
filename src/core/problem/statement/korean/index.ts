import { writeAtom } from '../../tokens';
import type { Sentence } from '../page';
import {
  counted,
  placed,
  saying,
  type PhraseBook,
  type PhraseScope,
  type StockPhrase,
  type StoryClaim,
} from '../phrase';
import { COMPARATOR, relationLines } from '../relation';
import { GRID_NOUN, NARROWING, readSubjects, SLOTS } from './slots';

/** The particle after a subject, and the adverbs that add nothing to a constraint. */
const TOPIC = '(?: ?(?:에는|은|는|이|가)| :) (?:(?:모두|각각|항상|반드시|언제나|무조건|입력에서) )*';
/** How a statement of fact ends, if the clause has an ending. */
const IS =
  ' ?(?:이다|입니다|다|이고|이며|이?라고 가정(?:하자|한다)|(?:으?로|이|가)?만? 주어(?:진다|집니다|지고|지며)|[이가] (?:담겨|들어|적혀|쓰여) ?있(?:다|습니다))?';
const ENDING = '(?:다|습니다|고|으며)';
const CONSISTS = ` ?으?로만? (?:이루어져|구성되어) ?있${ENDING}`;
/** After a count: `만 주어진다`, `존재합니다`. */
const OCCURS = `(?:만|이|가)? ?(?:주어(?:진다|집니다|지고|지며)|(?:존재|등장)(?:한다|합니다|하고|하며)|있${ENDING}|이다|입니다|이고|이며)?`;
/** What follows the number in a count. */
const COUNTER = ' ?(?:개|번|마리|명|곳|칸)?';
const COUNTED = `(?:의 (?:개수|수))?${TOPIC}(?:(?:${GRID_NOUN})에 )?`;
/** `적어도 하나` or `3개 이상`. */
const AT_LEAST = `(?:적어도 |최소 |(?=\\S+(?: \\S)? 이상)){amount}${COUNTER}(?: 이상)?`;
/** It may be left out where there is one grid. */
const IN_GRID = '(?:{grid}에서?는? )?';
const ONLY_GIVEN = '있는 (?:경우|입력|데이터)만 (?:입력으로 )?주어(?:진다|집니다)';
/** `나타낸다`, `의미합니다`. */
const MEANS = '(?:(?:나타|의미|뜻)(?:낸다|냅니다|내고|내며|한다|합니다|하고|하며|이다|입니다))';
/** What a name or a cell may be said to be, with no more said than that: `N은 세로의 크기이다`. */
const ROLE =
  '(?<![가-힣])(?:개수|크기|길이|(?<=[의는] )수|값|정보|상태|번호|위치|좌표|양|높이|너비|방향|비용|행|열)';
/** `i번째`, `i + 1행` or `(i-1, j-1)`. */
const POSITION = /\(?\b[a-z](?: ?[-+] ?1)?\)? ?(?:번째|번|행|열)|\([a-z](?:-1)?, ?[a-z](?:-1)?\)/g;

/** The symbol in `0은` or `"X"이면`. */
const EXPLAINED = /(?:\d|"[^"]"|'[^']')(?=[은는와과]|이면)/g;

const SEVERAL =
  /아무 ?(?:거나|것이나|것을)|(?:그 ?중|중) (?:하나|한 ?가지)만?[을를]? 출력|임의의 하나|답[이은] (?:여러|유일하지).{0,12}수도? 있|어[떤느] (?:것|답|\S+)[을를] 출력[해하][도여더]/;
const ANY_ORDER =
  /(?:아무|임의의) 순서(?:로|대로)나? (?:출력|return)|(?:^|(?:출력|return).{0,20})순서는 (?:(?:상관|관계) ?없|중요하지 않)/;
const ANY_CASE = /대소문자[는를]? (?:구분|구별)(?:하지 않|없이).{0,20}(?:출력|정답)/;
const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'));
/** What only a promise about the input says. What happens by itself (`저절로`), or takes time, is a rule of the story. */
const GUARANTEE = anyOf(
  '보장(?!이 없|[은는] 없|할 수 없|되지 않)|만 (?:입력으로 )?(?:주어[진집지]|들어[온옵오])|주어지지 않|중복 ?없이|서로 다른 (?:수|정수|자연수|숫자|값)(?:[이가로]|으로) ',
  '(?<!(?:저절로|스스로|걸리는 시간).{1,20})(?:(?:입력|경우)[은는] (?:없|존재하지 않)|(?:있|없|않는|이)다고 가정(?!할))',
  '(?:항상|언제나|반드시) .{0,40}(?:주어[진집지]|존재[한합하]|(?<!수 )있[다고습으]|차지[한합하][다니며고]|가능[하합])',
  '(?:항상|언제나) \\S+(?: \\S+)?(?:이다|입니다)|(?:유일하|모두 다[르릅]|서로 다[르릅])(?:다|니다|고|며)',
  '(?:가장자리|테두리|바깥쪽?).{0,44}(?:있지 않|(?<!수 )없[다고으습]|비어 ?있|벽이|막혀|모두)|(?:벽|막)으로 둘러[싸쌓]여|(?:적어도|정확히) (?:하나|한 ?개)\\S* (?:있(?!어야)|존재)',
  '\\d부터 \\S{1,8}까지의? (?:정수|수|숫자|자연수).{0,16}(?:적혀|쓰여|들어|채워)져? ?있',
);
/** How things lie in the input, less the ending of the verb. */
const ARRANGEMENT = anyOf(
  '(?:닿|붙|겹치|겹쳐|인접[해하]|교차하)\\S? ?있?지 않는?|(?:모든|모두|서로) .{0,20}연결되어 있|정렬되어 있|(?:대칭|일직선(?: 모양)?|모든 \\S{1,9} 직사각형)이',
  '(?:어느|임의의|모든) .{0,30}(?:모든|다른) .{0,20}(?:이동할|도달할|갈) 수 있|에는 \\S{1,9}[이가] (?:하나|[한두] 개)만? 있',
  '(?:시작|출발|도착|(?:왼|오른)쪽 (?:위|아래)).{0,24}[은는] (?:빈 ?칸이|비어 ?있|벽이 아니)|^\\S+[은는] (?:하나|[한두\\d] ?개) 이[상하]이',
);
/** That as what a sentence says outright: `배는 서로 겹치지 않는다`, but not `모두 연결되어 있는 땅은 섬이다`. */
const LAID_OUT = `^(?!.*(?:[가-힣]면,? |때|경우|예를|그림)).{0,200}?(?:${ARRANGEMENT.source})(?:다|습니다|고|으?며)(?![가-힣])`;
const FREEDOMS = [SEVERAL, ANY_ORDER, ANY_CASE].map(({ source }) => source);
const PROMISE = anyOf(GUARANTEE.source, LAID_OUT, ...FREEDOMS, '오차|정답으로 (?:인정|처리)');

const atLeast: typeof counted = (slots) => counted({ ...slots, bound: 'at least' });

/** `1 <= land의 길이 = 땅의 세로길이 = n <= 500`. A side that only puts an equal one in other words is left out. */
function relationInWords(text: string, scope: PhraseScope): string[] | undefined {
  const chain = text.replace(/ ?\(= ?(\w+)\)/g, ' = $1').replace(/(?<![<>!])= [가-힣 ]+(?==)/g, '');
  const parts = chain.split(COMPARATOR).map((part) => part.trim());
  const sides = parts.map((part) => (/[가-힣]/.test(part) ? readSubjects(part, scope) : part));
  return sides.includes(undefined) ? undefined : relationLines(sides.join(' '), scope);
}

/** The symbols of the list below `다음 문자들로 이루어져 있습니다`, whose items are such as `S : 시작 지점`. */
function listedValues(cells: string, { statement }: PhraseScope): string[] | undefined {
  const [before, after = ''] = statement.split(/다음 (?:\d개의 )?문자들?로/, 2);
  const lines = after.split('\n').slice(1);
  const items = lines.slice(
    0,
    [...lines, ''].findIndex((line) => !/^\S ?: /.test(line)),
  );
  const isOwn = before.slice(before.lastIndexOf('\n') + 1).startsWith(cells.split('[', 1)[0]);
  return isOwn && items.length > 1
    ? [`${cells} is ${items.map((item) => writeAtom(item[0])).join(', ')}`]
    : undefined;
}

/** `a와 b는 다르다` compares the two in each row. And the `원소` of a function's grid may be its rows. */
function distinct(subjects: string, { isProgram }: PhraseScope): string[] | undefined {
  const items = subjects.split(', ');
  if (items.length > 1) return items.length === 2 ? [items.join(' != ')] : undefined;
  return isProgram || !subjects.includes('[j]') ? [`all ${subjects} are distinct`] : undefined;
}

/** No line, for words that only describe. A function's symbols may be among them, as in `0은 빈 칸을 나타냅니다`. */
function described(text: string, { isProgram }: PhraseScope): string[] | undefined {
  const words = text.replace(POSITION, '').replace(/[A-Za-z]\w*(?:\[\w+\])*/g, '');
  return NARROWING.test(isProgram ? words : words.replace(EXPLAINED, '')) ? undefined : [];
}

const PHRASES: readonly StockPhrase[] = [
  // Values
  [
    `(?:단, )?{text}(?: ?[을를] 만족(?:한다|합니다|하며|하고)| ?이다| ?입니다)?`,
    ({ text }, scope) => relationInWords(text, scope),
  ],
  [`(?:단, )?{subjects}${TOPIC}{range}${IS}`, ({ subjects, range }) => [range.replace('@', subjects)]],
  [`{cells}${TOPIC}{values}(?:${CONSISTS}|의 값만 (?:가집니다|가진다))`, '{cells} is {values}'],
  [`{cells}${TOPIC}{values}(?: 중 하나| ?으?로만? 이루어진 문자열)?${IS}`, '{cells} is {values}'],
  [`{cells}${TOPIC}다음 (?:\\d개의 )?문자들?${CONSISTS}`, ({ cells }, scope) => listedValues(cells, scope)],
  [`{subjects}${TOPIC}홀수${IS}`, '{subjects} is odd'],
  [`{subjects}${TOPIC}짝수${IS}`, '{subjects} is even'],
  [`{subjects}${TOPIC}{amount}의 배수${IS}`, '{subjects} is a multiple of {amount}'],
  [`{subjects}${TOPIC}2의 (?:거듭 ?)?제곱수?${IS}`, '{subjects} is a power of 2'],
  [
    `{subjects}${TOPIC}(?:(?:서로 )?다(?:르다|릅니다|르고|르며)|중복되지 않(?:는다|습니다))`,
    ({ subjects }, scope) => distinct(subjects, scope),
  ],

  // Sizes
  [
    String.raw`{grid}(?:의 크기)?${TOPIC}{amount} ?[*x] ?{amount2}(?: ?\({text}(?:, \w은 자연수)?\))?(?: ?크기[의인]?)?(?: (?:2차원 )?(?:정수 )?배열)?${IS}`,
    '{amount} == {grid}.length',
    '{amount2} == {grid}[i].length',
    ({ text }, scope) => (text ? relationLines(text, scope) : []),
  ],
  [
    String.raw`{grid}의 (?:각 )?(?:원소|행)${TOPIC}(?:\d개의 정수 )?\[{text}\] ?(?:형태|형식)?(?:를 가지고 있습니다|${IS})`,
    ({ grid }, { tuples }) => (tuples.includes(grid) ? [] : undefined),
  ],
  [`{grid}${TOPIC}정사각형?(?: 모양| 형태| 배열)?${IS}`, '{grid}.length == {grid}[i].length'],
  [`(?:[가-힣]+\\()?{grid}\\)?${TOPIC}(?:2차원 (?:정수 )?배열|직사각형 (?:모양|형태))${IS}`],
  [
    `{grid}(?:의 (?:모든 )?(?:원소|행)|\\[i\\])의 길이${TOPIC}(?:동일합니다|같습니다)`,
    '{grid}[i].length == {grid}[0].length',
  ],
  [
    `{grid}의 한 변의 길이${TOPIC}{range}${IS}`,
    ({ grid, range }) => [`${grid}.length == ${grid}[i].length`, range.replace('@', `${grid}.length`)],
  ],

  // Counts
  [
    `${IN_GRID}{things}${COUNTED}(?:단 |정확히 |딱 |오직 )?{amount}${COUNTER}(?<!\\d)씩?${OCCURS}`,
    (slots) => counted({ ...slots, bound: 'exactly' }),
  ],
  [`${IN_GRID}{things}${COUNTED}${AT_LEAST}(?: ${ONLY_GIVEN}|[는씩]?${OCCURS})`, atLeast],
  [`${IN_GRID}(?:항상 |반드시 )?${AT_LEAST}의 {thing}${OCCURS}`, atLeast],
  [
    `${IN_GRID}{thing}(?:의 (?:최대 )?개수${TOPIC}|${TOPIC}(?=.*\\d ?개)){range}${IS}(?:, ${AT_LEAST}는?${OCCURS})?`,
    ({ thing, range, grid }) => [range.replace('@', `count(${grid}, ${thing})`)],
    ({ thing, amount, grid }) => (amount ? atLeast({ thing, amount, grid }) : []),
  ],

  // Places
  [`${IN_GRID}{places}${TOPIC}{thing}${IS}`, placed('is')],
  [`${IN_GRID}{places}${TOPIC}{thing}[이가] 아니다`, placed('!=')],
  [
    `(?:즉, )?${IN_GRID}(?:입력되는 )?(?:모든 )?(?:[가-힣]+의 )?(?:(?:테두리|가장자리)(?: 칸)?|첫 ?번째 행과 열, 마지막 행과 열)${TOPIC}{thing}(?:[이가] 있다|으?로 (?:채워진다|막혀 ?있다)|${IS})`,
    'the border of {grid} is {thing}',
  ],
  [`{grid}${TOPIC}{thing}으?로 둘러[싸쌓]여 ?있(?:다|는 형태이다)`, 'the border of {grid} is {thing}'],

  // Answers
  saying(SEVERAL, 'answers: several', GUARANTEE),
  saying(ANY_ORDER, 'answers: any order', GUARANTEE),
  saying(ANY_CASE, 'answers: any letter case', GUARANTEE),
  [
    '(?:[가-힣]+의 )?(?:절대 ?(?:오차)? ?(?:/|또는|혹은) ?상대|절대|상대) ?오차[는가] {tolerance} ?(?:까지 허용한다|이[하내](?:이면|면|인 경우) 정답[가-힣 ]*)',
    'answers: within {tolerance}',
  ],

  // Nothing about the input
  [`{subjects}${TOPIC}정수(?:${IS}|${CONSISTS})`],
  ['예를 들[어면],? .+|(?:다음|아래)[과와] 같은 의미를 가진다'],
  [`[가-힣\\w[\\] ]{1,20}[은는] (?:공백|빈 ?칸)(?: 하나)?으?로 구분(?:된다|되어 있다|되어 주어진다)`],
  // What may be so need not be.
  [
    '(?:그리고, )?{text} (?:있을|없을|같을) 수도? 있(?:다|습니다)',
    ({ text }) => (/[,만]|[고며] /.test(text) ? undefined : []),
  ],
  [
    `(?:[가-힣 ]{1,30}|\\w+\\[i\\]\\[j\\])${TOPIC}(?:다음|아래)[과와] 같(?:다|습니다|이 이루어져 있(?:다|습니다))|[가-힣 ]{1,20}[은는] \\d가지 문자${CONSISTS}`,
  ],
  [
    `{text}(?:${MEANS}|${ROLE}(?: [\\w[\\]]+)?(?:이다|입니다|다|이고|이며))`,
    ({ text }, scope) => described(text, scope),
  ],
  // What a number stands for: `d가 1이면 위, 2이면 아래를 의미한다`.
  [
    `[\\w[\\]]+[이가] (?=\\d)(?!.*[a-z]){text}${MEANS}`,
    ({ text }, scope) => described(text.replace(/\d(?=[인일] 경우|이?라?면)/g, ''), scope),
  ],
  [`[A-Za-z]\\w*[은는] {text}${ROLE}`, ({ text }, scope) => described(text, scope)],
  ['\\S ?: {text}', ({ text }, scope) => (scope.isProgram ? undefined : described(text, scope))],
];

/** A story may give bounds in passing: `N(1 <= N <= 200)개의 도시가 있다`. */
function claimsIn({ text }: Sentence): StoryClaim[] {
  return [...text.matchAll(/\((\d+ ?<[^()]+)\)/g)].map(([, inner]) => ({ text: inner, isPromise: false }));
}

/** The stock phrases of Baekjoon and Programmers. */
export const KOREAN: PhraseBook = {
  slots: SLOTS,
  phrases: PHRASES,
  joint: /[,;] |(?<=[고며]) (?!가정)/g,
  hedge: /[가-힣]면,? |경우(?!만)|때/,
  promise: PROMISE,
  claimsIn,
};
