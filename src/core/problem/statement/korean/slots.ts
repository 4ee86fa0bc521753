import { writeAtom } from '../../tokens';
import { ARITHMETIC, cornerOf, gridNamed, inside } from '../english/slots';
import { TOLERANCE, type PhraseScope, type PhraseSlot } from '../phrase';

// The parts of Korean phrases that vary.

export const NUMERALS = [
  '하나|한|첫',
  '둘|두',
  '셋|세',
  '넷|네',
  '다섯',
  '여섯',
  '일곱',
  '여덟',
  '아홉',
  '열',
];
const UNITS: Record<string, number> = { 천: 1e3, 만: 1e4, 억: 1e8 };
const AMOUNT = String.raw`(?:-?\d+[천만억A-Z]|${ARITHMETIC}|${NUMERALS.join('|')})`;
export const GRID_NOUN = '입력|지도|미로|보드|맵|격자판?|공간';
const AND = /,? 그리고 | ?, ?| ?[과와] /;

/** `세` gives `3`, `10억` gives `1000000000`, and `2N-1` gives `2 * N-1`. */
export function readAmount(words: string): string {
  const numeral = NUMERALS.findIndex((each) => each.split('|').includes(words));
  if (numeral >= 0) return String(numeral + 1);
  return words
    .replace(/^(-?\d+)([천만억])$/, (_, digits: string, unit: string) => String(Number(digits) * UNITS[unit]))
    .replace(/\b(\d+)([A-Za-z])\b/g, '$1 * $2');
}

/**
 * A word that narrows what it speaks of: always, only, at least, distinct, sorted, not. Statements have nouns of their own,
 * so words count as a mere description when they hold none of these, no number and no comparison.
 */
export const NARROWING = new RegExp(
  [
    '항상|반드시|보장|언제나|무조건|이상|이하|미만|초과|보다|넘[지는]|적어도|정확히|유일|.만(?= |$)|뿐|모두|가정',
    '서로|다르|같[다고으은]|동일|중복|겹치|정렬|차순|증가|감소|대칭|순열|트리|연결되어 있[다고으]|둘러|인접[한하해]',
    '홀수|짝수|배수|소수|제곱|자연수|양의|음이|음수|양수|대문자|소문자|알파벳|하나(?!의 \\S+에)|(?<![가-힣])[한두세네] ?[개번]',
    '않(?:는다|습|으며|고)|없(?:다|습|으며|고)|아[니닙]|테두리|가장|대각|맨 |[<>=\\d\'"]',
  ].join('|'),
);

/** `각 칸에 들어가는 값`, `행렬의 원소` or `쓰여 있는 수`: a cell of whatever is being described. */
export const ANY_CELL =
  '(?:(?:각각?의?|모든|이|입력으로|(?:칸|행렬|배열|표|격자판?|지도|보드|게임판|판)(?:의|에)|들어가는|적힌|(?:적혀져?|쓰여져?|들어) ?있는|주어지는) )*' +
  '(?:(?:원소|칸)의? ?)?(?:값|수|숫자|정수|원소|성분|문자|칸|(?<=칸의 )정보)들?';

/** What may follow a function's argument, and what that makes of it. */
const ASPECTS = (
  [
    [
      '(?:각 |모든 )?(?:원소|문자열)의 길이|(?:각|모든) 행의 길이|(?:가로|열)(?:의)? ?(?:길이|크기|개수)',
      '$[i].length',
    ],
    ['(?:(?:세로|행)(?:의)? ?)?길이|(?:세로|행)(?:의)? ?(?:크기|개수)', '$.length'],
    ['행과 열의 (?:길이|크기|개수)', '$.length, $[i].length'],
  ] as const
).map(([words, path]) => [new RegExp(`^(?:${words})$`), path] as const);
/** `board의 행의 길이`, with a noun before the name or after it: `행렬 arr`, `행의 개수 N`, `board 배열의`. */
const OWNED =
  /^(?:행렬 |배열 |문자열 |[가-힣 ]*(?:크기|길이|수) )?([A-Za-z][\w[\]*+ .-]*?)(?: 배열)?(?:의? ([가-힣].*))?$/;
const IS_CELL = new RegExp(`^${ANY_CELL}$`);

/** The only variable that is a list or a grid. */
function soleList({ variables }: PhraseScope): string | undefined {
  const lists = variables.filter(({ depth }) => depth > 0);
  return lists.length === 1 ? lists[0].name : undefined;
}

/** `N과 M` gives `N, M`, `key와 lock의 원소` gives `key[i][j], lock[i][j]`, and `maps[i]의 길이` gives `maps[i].length`. */
export function readSubjects(words: string, scope: PhraseScope, types = ['list']): string | undefined {
  const plain = words.replace(/^[가-힣]+\((\w+)\)/, '$1').replace(/ ?\([가-힣a-z ]+\)/g, '');
  const sole = soleList(scope);
  if (
    IS_CELL.test(plain) ||
    (types.includes('string') && new RegExp(`^(?:문자열|${GRID_NOUN})$`).test(plain) && plain !== '입력')
  )
    return sole && inside(sole, scope, ['list', 'string']);
  const items = plain.split(/,? 그리고 | ?, ?|(?<=[\w\]]) ?[과와] /).map((item) => OWNED.exec(item));
  const aspect = items.at(-1)?.[2];
  if (!items.every((item) => item !== null) || items.slice(0, -1).some((item) => item[2])) return undefined;
  // The `크기` of a grid may be a side, or the number of its cells.
  const isFlat = items.every(([, name]) =>
    scope.variables.some((each) => each.name === name && each.depth === 1),
  );
  const path = ASPECTS.find(([pattern]) =>
    pattern.test(isFlat && aspect === '크기' ? '길이' : (aspect ?? '')),
  )?.[1];
  if (aspect && !path && !IS_CELL.test(aspect)) return undefined;
  return items.map(([, name]) => path?.replaceAll('$', name) ?? inside(name, scope, types)).join(', ');
}

/** One bound in words, and which end of the range it is. `$1` is its number. */
const BOUNDS = (
  [
    ['# ?(?:개 )?이상|#보다 ?(?:크거나 같|작지 않)\\S*|최소 #|# ?(?:부터|에서|~|[과와](?=.*사이))', '$ <= @'],
    ['# ?(?:개 )?이하|#보다 ?(?:작거나 같|크지 않)\\S*|최대 #|# ?개?[을를] 넘지 ?않\\S*', '@ <= $'],
    ['# ?초과|#보다 ?(?:큰|크(?!거나|지)\\S*)', '$ < @'],
    ['# ?미만|#보다 ?작(?!거나)\\S*', '@ < $'],
    ['#(?:까지| ?사이)|(?<=~ ?)#', '@ <= $'],
  ] as const
).map(([words, line]) => {
  const source = words.replaceAll('#', `(${AMOUNT})`).replaceAll('\\S*', '[가-힣]*');
  return [new RegExp(`(?:${source})(?:의|인|이고|이며)?,? ?`, 'y'), line] as const;
});
const KINDS = new Map([
  ['자연수', '1'],
  ['양의 정수', '1'],
  ['음이 아닌 정수', '0'],
  ...['정수', '수', '숫자', '값', '임의의 값', ''].map((kind) => [kind, undefined] as const),
]);

/** `50보다 작거나 같은 자연수` gives `1 <= @ <= 50`, where `@` stands for the subject. */
function readRange(words: string): string | undefined {
  const ends = { least: '', most: '' };
  const isAbsolute = /^절[댓대]값이 /.test(words);
  let at = isAbsolute ? words.indexOf(' ') + 1 : 0;
  for (const [pattern, line] of [...BOUNDS, ...BOUNDS]) {
    pattern.lastIndex = at;
    const found = pattern.exec(words);
    const end = line.startsWith('$') ? 'least' : 'most';
    if (!found || ends[end] !== '') continue;
    ends[end] = line.replace('@', '').replace('$', readAmount(found.slice(1).find(Boolean) ?? ''));
    at = pattern.lastIndex;
  }
  const kind = words.slice(at);
  if (!KINDS.has(kind) || (isAbsolute && (ends.least || KINDS.get(kind) || !ends.most))) return undefined;
  if (isAbsolute) ends.least = ends.most.replace(/^ (\S+) (.*)/, '-$2 $1 ');
  if (KINDS.get(kind)) ends.least ||= `${KINDS.get(kind)} <= `;
  return ends.least + ends.most === '' ? undefined : `${ends.least}@${ends.most}`;
}

const LETTERS = new Map([
  ['대문자', "'A'..'Z'"],
  ['소문자', "'a'..'z'"],
  ['대소문자', "'a'..'z', 'A'..'Z'"],
  ['숫자', "'0'..'9'"],
]);
const SYMBOL = String.raw`-?\d+|'[^']'|"[^"]"|[A-Za-z]|[^\s\w가-힣'",()]`;

function readSymbol(words: string, { variables }: PhraseScope): string | undefined {
  if (!new RegExp(`^(?:${SYMBOL})$`).test(words) || variables.some(({ name }) => name === words))
    return undefined;
  return /^-?\d/.test(words) ? words : writeAtom(words.length === 1 ? words : words[1]);
}

/** `'.', '#' 또는 알파벳 대문자` gives `'.', '#', 'A'..'Z'`. */
function readValues(words: string, scope: PhraseScope): string | undefined {
  const items = words
    .replace(/ ?\([가-힣 ]+\)/g, (gloss) => (NARROWING.test(gloss) ? gloss : ''))
    .split(/,? ?(?:그리고|또는|혹은) ?| ?, ?|(?<=\S)(?:이나|[과와]) (?!\d+ ?사이)/)
    .map((item) => {
      const [, least, most] = /^(\S+) <= @ <= (\S+)$/.exec(readRange(item) ?? '') ?? [];
      const [, below] = /^1 <= @ < (\d+)$/.exec(readRange(item) ?? '') ?? [];
      if (most || below) return most ? `${least}..${most}` : `1..${Number(below) - 1}`;
      const ends = item
        .split(/ ?~ ?/)
        .map((end) => readSymbol(end.replace(/^(?:숫자|정수|문자) /, ''), scope));
      if (ends.length <= 2 && !ends.includes(undefined)) return ends.join('..');
      return LETTERS.get(item.replace(/ ?(?:알파벳|영어|영문|영|한 글자)들? ?/g, ''));
    });
  return items.includes(undefined) ? undefined : items.join(', ');
}

/** A symbol, or a thing that the statement gives one symbol for: `0은 빈 칸` makes `빈칸` 0. */
function readThing(words: string, scope: PhraseScope): string | undefined {
  // The symbol may follow the thing: `출구 'E'`.
  if (!/^[가-힣 ]+$/.test(words)) return readSymbol(words.replace(/^[가-힣 ]+ (?=['"])/, ''), scope);
  const thing = Array.from(words.replaceAll(' ', '')).join(' ?');
  const symbol = String.raw`(?<![\w)\]])(${SYMBOL})`;
  const legends = [
    `${symbol} ?(?:은|는|:) (?:[가-힣]+의 )?${thing}(?:의 (?:시작 |초기 )?위치)?(?:[을를,.]|이[고며다]|입니다|$)`,
    `${symbol} ?\\(${thing}\\)`,
    `(?:^|, )${thing}[은는] ${symbol}(?:,|으?로 )`,
  ];
  const symbols = legends.flatMap((legend) => [...scope.statement.matchAll(new RegExp(legend, 'gm'))]);
  const values = new Set(symbols.map((found) => readSymbol(found[1], scope)));
  return values.size === 1 ? [...values][0] : undefined;
}

/** `(1, 1)` or `가장 왼쪽 위 칸`, as a cell of `@`. Positions count from 1, unless the statement has a `(0, 0)`. */
function readPlace(words: string, { statement }: PhraseScope): string | undefined {
  const position = /^\((\w+), ?(\w+)\)$/.exec(words)?.slice(1);
  const corner = /^(?:(왼쪽|좌측)|오른쪽|우측)(?:(위|상단)|아[래랫]|하단)$/.exec(
    words.replace(/가장|제일|맨|의|끝|칸| /g, ''),
  );
  if (!position) return corner ? cornerOf(!corner[2], !corner[1]) : undefined;
  if (/\(0, ?0\)/.test(statement)) return undefined;
  return `@${position.map((at) => (/^\d/.test(at) ? `[${Number(at) - 1}]` : `[${at} - 1]`)).join('')}`;
}

/** Reads each item of a list, and puts them on lines of their own. */
const each =
  (read: NonNullable<PhraseSlot['read']>, and = AND): PhraseSlot['read'] =>
  (words, scope) => {
    const items = words.split(and).map((item) => read(item, scope));
    return items.includes(undefined) ? undefined : items.join('\n');
  };

export const SLOTS: Record<string, PhraseSlot> = {
  subjects: { pattern: '.{1,80}?', read: readSubjects },
  /** The same, for the characters of strings. */
  cells: { pattern: '.{1,80}?', read: (words, scope) => readSubjects(words, scope, ['list', 'string']) },
  /** A name, or for the only grid a noun or nothing. */
  grid: {
    pattern: String.raw`\w+|${GRID_NOUN}`,
    read: (words, scope) => gridNamed(words.replace(/[가-힣]+/, ''), scope),
  },
  amount: { pattern: AMOUNT, read: readAmount },
  range: { pattern: '.{1,80}?', read: readRange },
  values: { pattern: '.{1,120}?', read: readValues },
  thing: { pattern: '.{1,20}?', read: readThing },
  things: { pattern: '.{1,60}?', read: each(readThing) },
  places: { pattern: '.{1,60}?', read: each(readPlace, /[과와] |(?<=\)), /) },
  tolerance: TOLERANCE,
  text: { pattern: '.+?' },
};
