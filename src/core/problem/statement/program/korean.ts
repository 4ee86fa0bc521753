import { ANY_CELL, NARROWING, NUMERALS, readAmount } from '../korean/slots';
import { Remainder, type LayoutClause, type LayoutWording } from './wording';

// Baekjoon's input sections: `둘째 줄부터 N개의 줄에 M개의 정수가 공백으로 구분되어 주어진다`.

const NUMERAL = NUMERALS.join('|');
/** `N`, `2N-1` or `아홉`. */
const COUNT = String.raw`(?<![\w가-힣])(\w{1,3}(?: ?[-+*^] ?\w{1,3}){0,2}|${NUMERAL})`;
/** In the source, `#` stands for a count, which is captured. */
const pattern = (source: string): RegExp => new RegExp(source.replaceAll('#', COUNT));

/** How a clause that gives something ends: `주어진다`, `입력되고`, `이루어져 있다`. */
const VERB =
  /(?:입력으로 )?(?:주어|입력|들어|제공)(?:진다|집니다|지고|지며|지는 ?데|된다|되고|되며|온다|오고|오며|오는데)$|(?:이루어져|구성되어) ?있(?:다|고|으며)$|(?<=줄[은는] .{1,60})(?:나타낸다|(?<=문자열)이다)$|(?<=줄까지.{1,60})표시한다$/;
const SEVERAL_TESTS = /^(?:입력은 )?여러 (?:개의 )?테스트 ?케이스(?:로|가)$/;
const EACH_TEST = /^각 테스트 ?케이스(?:마다|는 다음과 같[가-힣 ]+|에 대해):?$/;
/** `마지막 줄에는 0이 두 개`. */
const ZEROS = pattern('^(?:입력의 )?마지막 줄에는 0이 # ?개?가?$');
/** `0 0이 입력되면 종료된다`. */
const CLOSING =
  /^(?:입력의 마지막 줄에는 |\w = )?"?(0(?: 0){0,5})"?(?:이|인 입력이) (?:(?:입력되|주어지)면 (?:전체 )?(?:입력이 )?종료된다|주어진다)$/;
const PACKED =
  /(?:공백|빈 ?칸|띄어쓰기) ?없이(?: 모두 붙[여어]져? 있다$)?|붙어서|붙여서|사이에는 (?:빈 ?칸|공백)이 없다$/;
/** `공백으로 구분되어`, or `빈칸을 사이에 두고`. */
const SPACED =
  /(?:(?:한 ?개|하나)의 |한 칸의 )?(?:공백|빈 ?칸|띄어쓰기)(?: 하나| 한 칸)?(?:[을를] (?:하나 )?(?:사이에 )?두고|(?:으?로|을 기준으로) (?:구분|분리)[가-힣]+(?: 있다$)?)|한 칸씩 띄워서|사이에는 (?:한 개의 )?(?:빈 ?칸|공백)이 (?:하나씩? )?있다$/;
/** Where nothing else is said. `숫자` is used of both. */
const SPACINGS = [
  [/문자열/, 'packed'],
  [/개의 (?:정수|자연수|양의 정수|수)[가로]/, 'spaced'],
] as const;
/** `각 줄에는`, or `한 줄에 하나씩`. */
const EACH_LINE =
  /(?<!개의 )(?:한|하나의|각|각각의|매|(?:그 ?중 )?i(?: ?\+ ?1)? ?번째) ?줄(?:에는?|은|마다|당)?(?: 하나씩)?/;
/** `둘째 줄부터`, `N+1번째 줄까지`, `첫째 줄에`, and `N개의 줄`. */
const FIRST_LINE = pattern('# ?(?:번?째? ?줄 ?(?:에서)?|번?째)부터');
const LAST_LINE = pattern('# ?번?째? ?줄까지|(?<=부터 )# ?번?째 ?줄에는?');
const ONE_LINE = pattern('(?:# ?번?째|첫|다음|그다음|마지막|^) ?줄(?:에는?|은| ?부터는?)?');
const HEIGHT = pattern('# ?(?:개의? )?(?:각 )?줄|#행(?= \\w+열에)');
/** `길이가 M인`, `M개의`, or the count in `세 정수`. */
const WIDTH = pattern(
  '(?<!줄에 )길이[가는]? #(?:[인의]|이고)|#열에|# ?개(?:의|씩| 씩|가|(?= |$))|#(?= (?:정수|자연수|양의 정수|수)(?![가-힣]{2}))',
);
/** `i번째` or `N * M`, whose letters are no values on the line. */
const POSITION = /\b[a-z] ?(?:번째|행)|\b\w ?[*xX] ?\w\b/;
/** `d_1, d_2, ..., d_K` is K values called d, and so is `K개의 정수 d_i_1, ..., d_i_K`. */
const SEQUENCE =
  /(?:\b\w개의 ([가-힣 ]{1,12}))?\b([A-Za-z])((?:_i)?)_?1, (?:\w{2,5}, ){0,2}\.\.\.,? \2\3_?(\w)\b/;
/** Sizes that have no names: `세로와 가로의 길이가`. */
const UNNAMED_SIDES = /(세로|가로)(?:의? ?(?:크기|길이))?(?:와|,) (세로|가로)의? ?(?:크기|길이)(?=[가는] )/;
const sideNamed = (side: string): string => `${side} 크기 ${side === '세로' ? 'rows' : 'columns'}`;
/** `1번 행부터 N번 행까지`. */
const IN_ORDER = /1(?:번 ?)?[행열]부터 \w(?:번 ?)?[행열]까지/;
const LAYERS = pattern('^이러한 \\w+개의 줄이 # ?번 반복(?:하여|해서|되어)$');
/** `50보다 작거나 같은 자연수`, `대문자 알파벳`, `0 또는 1`, or `'.'과 '#'으로만 이루어진`. */
const QUALITY = new RegExp(
  [
    String.raw`((?:\d{1,19} ?(?:보다 \S{3} 같은|보다 \S{1,2}|이상|이하의?|[을를] 넘지 않는) ){0,2}(?:자연수|양의 정수|음이 아닌 정수)|-?\d{1,19} ?이상 \d{1,19} ?이하의 정수)`,
    '((?:알파벳 )?[대소]문자(?: 알파벳)?)',
    String.raw`((?:\S{1,7}(?:,|[과와]| 또는) ){1,9}\S{1,7}?)만?으?로만? (?:이루어진|구성된)`,
    String.raw`(\d(?:,|[과와]| ?또는| ?혹은) \d(?:, \d)*)(?!\d)`,
  ].join('|'),
);
/** A name before a particle, but not the owner in `배열 A의 크기` or a word such as `map에`. */
const NAME = /(?<!\w)[A-Za-z]\w*(?=$|[ ,)]|[이가과와은는을를로]|으로|의 순서)/g;
/** The last noun before the verb: `높이` in `땅의 높이가`. */
const NOUN =
  /(?<![가-힣])((?:[가-힣]+의 (?=개수|수[이가]))?[가-힣]+?)(?:[을를] (?:나타내|의미하)는 +(?:정수|수)가$|[이가을를](?: +(?:각각|순서대로|차례대?로))?$)/;

/** `둘째 줄부터 N+1째 줄까지` is N lines. */
function linesBetween(first: string, last: string): string {
  const before = Number(readAmount(first)) - 1;
  const end = readAmount(last).replaceAll(' ', '');
  if (/^\d+$/.test(end)) return String(Number(end) - before);
  return end.endsWith(`+${before}`) ? end.slice(0, end.lastIndexOf('+')) : `${end} - ${before}`;
}

function read(clause: string): LayoutClause | undefined {
  const rest = new Remainder(clause.replace(SEQUENCE, '$4개의 $1$2'));
  if (EACH_TEST.test(clause)) return { role: 'remark', names: [] };
  const closing = CLOSING.exec(clause)?.[1];
  if (closing) return { role: 'closing', names: closing.split(' ') };
  const spacing = (rest.take(PACKED) && 'packed') ?? (rest.take(SPACED) && 'spaced');
  if (!rest.take(VERB) && !spacing) return undefined;
  if (SEVERAL_TESTS.test(rest.text)) return { role: 'remark', names: [] };
  const zeros = rest.take(ZEROS);
  if (zeros) return { role: 'closing', names: Array<string>(Number(readAmount(zeros)) || 1).fill('0') };
  const layers = rest.take(LAYERS);
  if (layers) return { role: 'layers', names: [], height: layers };

  const isInOrder = rest.take(IN_ORDER) !== undefined;
  const isEach = rest.take(EACH_LINE) !== undefined;
  const isRun = /줄 ?(?:에서)?부터/.test(rest.text);
  const last = rest.take(LAST_LINE);
  const first = rest.take(FIRST_LINE) ?? '1';
  const isLine = rest.take(ONE_LINE) !== undefined;
  const count = rest.take(HEIGHT);
  const height = last ? linesBetween(first, last) : count && readAmount(count);
  const width = rest.take(WIDTH);
  const quality = rest.take(QUALITY);
  rest.take(POSITION);
  const names = rest.text.match(NAME) ?? [];
  const isRow =
    isEach ||
    (!isLine && (isInOrder || spacing !== undefined || (width !== undefined && /정보는|행은/.test(clause))));
  const isSizes = names.length > 0 && /^[가-힣 ]*(?:크기|길이) /.test(clause);
  const isNext = names.length > 0 && /^(?:마지막|끝|다음)으로/.test(clause);
  if (!height && !isRun && !isLine && !isRow && !isSizes && !isNext) return undefined;
  let role: LayoutClause['role'] = isRow ? 'row' : 'line';
  if (height || isRun) role = 'lines';
  else if (!isRow && /테스트 ?케이스의? (?:개수|수|T)/.test(clause)) role = 'tests';
  // In `N과 자연수 M`, the words are about M alone. In `N과 연료의 양`, one value has no name.
  const named = clause.slice(clause.indexOf(quality ?? '')).match(NAME) ?? [];
  const subject = role !== 'lines' && role !== 'row' && named.length > 0 ? named.join(', ') : '§';
  const isUnnamed =
    role === 'line' && names.length > 0 && /(?:[과와,]|그리고) [가-힣 ]+[이가]$/.test(rest.text);
  const others = rest.text.replace(NAME, '').replace(/\d(?:차원|층)/, '');
  return {
    role,
    names: isUnnamed ? [...names, 'number'] : names,
    height,
    width: width && readAmount(width),
    spacing: spacing || SPACINGS.find(([words]) => words.test(clause))?.[1],
    noun: NOUN.exec(rest.text)?.[1],
    claim: quality && `${subject}는 ${quality}이다`,
    others,
    hasStrays: isNext || /\w(?!의 )/.test(others),
  };
}

export const KOREAN_LAYOUT: LayoutWording = {
  joint:
    /(?<=주어지고|주어지며|주어지는 ?데|입력되고|입력되며|들어오고|들어오는데|이루어져 있으며|이루어져 있고),? /,
  read,
  withSizes: (sentence) =>
    sentence.replace(UNNAMED_SIDES, (_, ...sides: string[]) => sides.slice(0, 2).map(sideNamed).join(', ')),
  narrowing: NARROWING,
  withSubject(clause, path, nouns) {
    const named = nouns.map((noun) => `|(?:(?:각|이|모든|[가-힣]+의) ){0,2}${noun}`).join('');
    return clause.replace(
      new RegExp(`(?<=^|[고며], |^[^<]{1,20}<=? )(?:${ANY_CELL}${named})(?=[은는] | <)`, 'g'),
      path,
    );
  },
  // `'.'`, the sign in `별표(*)`, or a bare one before a particle: `0은`, `1~5는`, `#:`.
  symbol:
    /'[^']'|"[^"]"|(?<=[가-힣]\()[^\w\s](?=\))|(?<![\w)\].'"-])(?:\d ?~ ?\d|-?\d+|[A-Za-z#.*@+])(?= ?(?:[은는이가과와로:,]|으로|라면|인 경우|$))/g,
  meaning: /[은는면] |: /,
  common: /벽|빈 ?(?:칸|곳|공간)|장애물|바다|땅|길|통로/,
  lone: /시작|출발|도착|목표|목적|출구|입구|위치|끝/,
};
