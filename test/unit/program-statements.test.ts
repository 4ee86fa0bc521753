import assert from 'node:assert/strict';
import { withAssumptions } from '../../src/core/problem/assume';
import { Random } from '../../src/core/problem/random';
import { readStatement } from '../../src/core/problem/statement';
import { readProblem } from '../../src/core/problem/text';

// The statements are invented, in the judges' forms. In a sample, `/` stands for a line break.

const lined = (text: string): string => text.replaceAll('/', '\n');

/** The lines of the Problem, which must have no fault. */
function linesOf(statement: string): string[] {
  const { problem, faults } = readProblem(readStatement(statement));
  assert.deepEqual(faults, []);
  return problem.lines.map(({ mark, text }) => (mark === 'stated' ? text : `${mark}: ${text}`));
}

function baekjoon(
  input: string,
  sample?: string,
  story = '정원을 가꾼다.',
  output = '답을 출력한다.',
): string {
  const example = sample === undefined ? '' : `예제 입력 1 복사\n${lined(sample)}\n예제 출력 1 복사\n1\n`;
  return `문제\n${story}\n\n입력\n${input}\n\n출력\n${output}\n\n${example}`;
}

const SIZES = '첫째 줄에 정원의 세로 크기 N과 가로 크기 M이 주어진다. (1 ≤ N, M ≤ 50)\n';
const ROWS = '둘째 줄부터 N개의 줄에 화단의 높이가 주어진다. ';
const GARDEN = 'input: N M, then grid as N lines of M numbers';

describe('the layout of a Baekjoon statement', () => {
  for (const [input, sample, layout] of [
    [SIZES + ROWS, '2 2/1 0/0 1', GARDEN],
    [
      '첫째 줄에 N이 주어진다. 다음 N개의 줄에 N × N 배열 A가 주어진다. 다음 줄에 d1, d2, ..., dN이 주어진다.',
      '2/1 2/3 4/5 6',
      'input: N, then A as N lines of N numbers, then d as N numbers',
    ],
    [
      `${SIZES}다음 N개의 줄에 M개의 정수 $A_{i,1}, A_{i,2}, \\cdots, A_{i,M}$이 주어진다.`,
      '1 3/1 2 3',
      'input: N M, then A as N lines of M numbers',
    ],
    [
      '첫째 줄에 정원의 가로와 세로의 길이가 주어진다. 둘째 줄부터 정원이 한 줄씩 주어진다.',
      '2 2/1 0/0 1',
      'input: columns rows, then grid as rows lines of columns numbers',
    ],
    ['간판을 읽는다.', '2/#.#/.#./#..#', 'input: text'],
    [SIZES + ROWS, '2 2/10/01', 'input: N M, then grid as N lines of M digits'],
    [
      '첫 줄에 두 정수 M, N이 주어진다. 다음 N줄에 걸쳐 M개의 문자가 주어진다.',
      '2 2/.#/#.',
      'input: M N, then grid as N lines of M characters',
    ],
    [
      '첫째 줄에 한 변의 길이 N과 씨앗의 개수 M이 주어진다. 다음 N개의 줄에 N개씩 수가 주어진다.',
      '2 2/1 2/3 4',
      'input: N M, then grid as N lines of N numbers',
    ],
    [
      `${SIZES}둘째 줄부터 N+1번째 줄까지 정원이 주어지고, 그 다음 M개의 줄에 좌표 x, y가 주어진다.`,
      '1 2/ab/1 1/1 2',
      'input: N M, then grid as N lines of M characters, then list as M lines of 2 numbers',
    ],
    [
      '세 줄에 걸쳐 한 줄에 네 개씩 수가 주어진다.',
      '1 2 3 4/1 2 3 4/1 2 3 4',
      'input: grid as 3 lines of 4 numbers',
    ],
    [
      `첫째 줄에 테스트 케이스의 개수 T가 주어진다. 각 테스트 케이스의 ${SIZES}${ROWS}`,
      '1//1 2/3 4',
      'input: T tests, each a blank line, then N M, then grid as N lines of M numbers',
    ],
    [
      `${SIZES}${ROWS}입력의 마지막 줄에는 0이 두 개 주어진다.`,
      '1 2/3 4/0 0',
      `${GARDEN}, repeated until 0 0`,
    ],
    [
      '첫 줄에 M, N, H가 주어진다. 둘째 줄부터 N개의 줄에 M개의 정수가 주어진다. 이러한 N개의 줄이 H번 반복하여 주어진다.',
      '2 1 2/1 0/0 1',
      'input: M N H, then grid as H * N lines of M numbers',
    ],
    [
      `${SIZES}다음 N개의 줄에 M개의 숫자가 공백 없이 주어진다.`,
      undefined,
      'input: N M, then grid as N lines of M characters',
    ],
    [`${SIZES}${ROWS}'.'은 흙, '#'은 돌이다.`, undefined, 'input: N M, then grid as N lines of M characters'],
    [`${SIZES}${ROWS}높이는 100 이하의 자연수이다.`, undefined, GARDEN],
    [`${SIZES}${ROWS}0은 흙, 1은 돌이다.`, undefined, 'input: text'],
    [`${SIZES}${ROWS}높이는 100 이하의 자연수이다. 정원 사이에는 빈 줄이 있다.`, undefined, 'input: text'],
    [`${SIZES}${ROWS}높이는 100 이하의 자연수이다. 끝으로 물의 양 W가 주어진다.`, undefined, 'input: text'],
    [
      '첫째 줄에 K가 주어진다. 다음 K개의 줄에 두 끝의 x, y좌표와 x, y좌표가 주어진다.',
      undefined,
      'input: text',
    ],
    [
      `${SIZES}${ROWS}다음 줄에 Q가 주어진다. 다음 Q개의 줄에 질문이 주어진다.`,
      '1 1/5/2/1 1/1 1',
      `${GARDEN}, then Q, then grid2 as Q lines of 2 numbers`,
    ],
    [SIZES + ROWS, '2 2/1 2/3 4 5 6 7 8 9 1', 'input: text'],
  ]) {
    it(`is ${layout}, for ${input} ${sample}`, () =>
      assert.equal(linesOf(baekjoon(input ?? '', sample))[0], layout));
  }

  it('comes from the samples where the words give none, and every sentence is then unread', () =>
    assert.deepEqual(linesOf(baekjoon('정원의 크기와 모양을 읽는다. (1 ≤ N ≤ 9)', '1 2/.#')), [
      'assumed: input: rows columns, then grid as rows lines of columns characters',
      'unread: 정원의 크기와 모양을 읽는다.',
      'unread: (1 ≤ N ≤ 9)',
    ]));

  it('leaves a number unread if nothing bounds it', () =>
    assert.deepEqual(
      linesOf(baekjoon(`첫째 줄에 N, M, K가 주어진다. (1 ≤ N, M ≤ 9) ${ROWS}`, '1 2 5/3 4'))
        .slice(1)
        .sort(),
      ['1 <= N, M <= 9', 'unread: 첫째 줄에 N, M, K가 주어진다.'],
    ));

  it('does not take packed digits to be any digits', () => {
    const { problem } = readProblem(readStatement(baekjoon(SIZES + ROWS, '2 3/101/011')));
    assert.match(withAssumptions(problem), /^assumed: grid\[i\]\[j\] is 0 or 1$/m);
  });

  it('is read from a README.md that BaekjoonHub saved', () => {
    const formula = (tex: string): string =>
      `<mjx-container class="MathJax"><mjx-math class="MJX-TEX"><mjx-mi></mjx-mi></mjx-math><mjx-assistive-mml display="inline"><math><mi>N</mi></math></mjx-assistive-mml><span class="mjx-copytext">$${tex}$</span></mjx-container>`;
    const input = `<p>첫째 줄에 ${formula('N')}이 주어진다. ${formula('(2 \\le N \\le 10^3)')}</p>\n\n<p>다음 N개의 줄에 N개의 정수 A<sub>ij</sub>가 주어진다. (0 ≤ A<sub>ij</sub> &lt; 10<sup>9</sup>)</p>`;
    assert.deepEqual(
      linesOf(
        `# [Gold V] 정원 - 1\n\n### 문제 설명\n\n<p>가꾼다.</p>\n\n### 입력 \n\n ${input}\n\n### 출력 \n\n <p>답.</p>`,
      ),
      ['input: N, then A as N lines of N numbers', '2 <= N <= 10^3', '0 <= A[i][j] < 10^9'],
    );
  });
});

describe('a sentence of a Baekjoon input section', () => {
  const read = (sentence: string): string[] =>
    linesOf(baekjoon(SIZES + ROWS + sentence, '3 4/1 1 1 1/1 2 2 1/1 1 1 1')).filter(
      (line) => line !== GARDEN && line !== '1 <= N, M <= 50',
    );

  for (const [sentence, ...lines] of [
    ['N과 M은 3 이상 40 이하이다.', '3 <= N, M <= 40'],
    ['N은 1보다 크고, 20보다 작은 자연수이며, M은 짝수이다.', '1 < N < 20', 'M is even'],
    ['(3 ≤ N ≤ 9, N은 홀수)', '3 <= N <= 9', 'N is odd'],
    ['높이는 1,000을 넘지 않는 자연수이다.', '1 <= grid[i][j] <= 1000'],
    ['각 칸에 적힌 수는 절댓값이 10억보다 작거나 같은 정수이다.', '-1000000000 <= grid[i][j] <= 1000000000'],
    ['주어지는 수는 10 미만의 자연수 또는 0이다.', 'grid[i][j] is 1..9, 0'],
    ['0은 흙, 1은 돌을 나타낸다. 2는 꽃이다.', 'grid[i][j] is 0, 1, 2'],
    ['흙은 0, 돌은 1로 주어진다.'],
    ['1은 돌, 2는 꽃이다. 꽃은 두 개만 주어진다.', 'grid[i][j] is 1, 2', 'count(grid, 2) == 2'],
    ['1은 돌, 2는 꽃이다. 꽃은 1개 이상 9개 이하이다.', 'grid[i][j] is 1, 2', '1 <= count(grid, 2) <= 9'],
    ['2의 개수는 9개를 넘지 않으며, 적어도 1개는 존재한다.', 'count(grid, 2) <= 9', 'at least one 2 in grid'],
    ['높이는 1 이상 9 이하이며, 각 수는 공백으로 구분되어 있다.', '1 <= grid[i][j] <= 9'],
    ['각 칸은 1(돌) 또는 2(꽃)이다. 꽃은 한 개 이상 있다.', 'grid[i][j] is 1, 2', 'at least one 2 in grid'],
    ['(0 ≤ 높이 ≤ 1,000)', '0 <= grid[i][j] <= 1000'],
    ['(min(N, M) mod 3 = 0)', 'min(N, M) % 3 == 0'],
    ['2의 개수는 5개를 넘지 않는다.', 'count(grid, 2) <= 5'],
    ['2의 개수는 1보다 크거나 같고, 2N보다 작거나 같다.', '1 <= count(grid, 2) <= 2 * N'],
    ['(1 ≤ N ≤ 200 000)', '1 <= N <= 200000'],
    ['N과 M은 서로 다르다.', 'N != M'],
    ['가장 왼쪽 아래 칸은 2가 아니다.', 'grid[grid.length - 1][0] != 2'],
    ['꽃이 없을 수도 있다.'],
    ['2는 적어도 하나 있다.', 'at least one 2 in grid'],
    ['(1, 1)과 (N, M)은 항상 1이다.', 'grid[0][0] is 1', 'grid[N - 1][M - 1] is 1'],
    ['정원의 가장자리는 항상 1이다.', 'the border of grid is 1'],
    ['i번째 줄의 j번째 수는 그 칸의 높이이다.'],
    ['N은 행의 개수, M은 열의 개수를 나타낸다.'],
  ]) {
    it(`is read: ${sentence}`, () => assert.deepEqual(read(sentence), lines));
  }

  for (const sentence of [
    '정답은 100 이하의 자연수이다.',
    '높이의 합은 100 이하이다.',
    'N이 홀수이면, M은 짝수이다.',
    'N은 3 이상이거나 M은 3 이상이다.',
    '꽃은 서로 인접하지 않는다.',
    '어느 칸에나 갈 수 있다.',
    '가장 왼쪽 열은 1로 주어진다.',
    'N은 소수를 의미한다.',
    '항상 도착할 수 있는 경우만 입력으로 주어진다.',
  ]) {
    it(`is unread: ${sentence}`, () => assert.deepEqual(read(sentence), [`unread: ${sentence}`]));
  }

  it('is unread where it gives lines and also says more', () => {
    const sentence = '다음 N개의 줄에 서로 다른 M개의 정수가 오름차순으로 주어진다.';
    assert.deepEqual(linesOf(baekjoon(SIZES + sentence, '1 2/3 4')), [
      GARDEN,
      '1 <= N, M <= 50',
      `unread: ${sentence}`,
    ]);
  });

  it('does not take distinct pairs for distinct numbers', () => {
    const input =
      '첫째 줄에 K(1 ≤ K ≤ 9)가 주어진다. 다음 K개의 줄에 좌표가 주어진다. 좌표는 중복되지 않는다.';
    assert.ok(linesOf(baekjoon(input, '3/1 2/3 4/5 6')).includes('unread: 좌표는 중복되지 않는다.'));
  });

  it('does not take the only wall of a sample for one of a kind', () => {
    const lines = linesOf(baekjoon(`${SIZES}${ROWS}'.'은 흙, '#'은 벽, 'S'는 시작 위치이다.`, '1 4/.S#.'));
    assert.deepEqual(
      lines.filter((line) => line.startsWith('assumed')),
      ["assumed: exactly one 'S' in grid"],
    );
  });

  it('does not take a start for one of many', () => {
    const legend = "'.'은 흙, 'S'는 시작 위치이다.";
    assert.ok(
      linesOf(baekjoon(SIZES + ROWS + legend, '1 3/.S.')).includes("assumed: exactly one 'S' in grid"),
    );
    assert.ok(linesOf(baekjoon(SIZES + ROWS + legend)).includes(`unread: ${legend}`));
  });
});

describe('a Korean story or output section', () => {
  const read = (story: string, output?: string): string[] =>
    linesOf(baekjoon(SIZES + ROWS, '1 2/3 4', story, output)).slice(2);

  for (const sentence of [
    '길이 있음이 보장된다.',
    '출구는 항상 하나 존재한다.',
    '꽃이 모두 시드는 경우는 없다.',
    '답이 있는 입력만 주어진다.',
    '화단은 서로 맞닿아 있지 않다.',
    '모든 길은 서로 연결되어 있다.',
    '어느 칸에서든 다른 칸으로 갈 수 있다.',
    '시작 칸은 빈 칸이다.',
    '정원에는 우물이 하나 있다.',
    '정원의 가장자리에는 꽃이 놓여 있지 않다.',
    '칸에는 1부터 N까지의 수가 한 번씩 적혀 있다.',
  ]) {
    it(`has a promise: ${sentence}`, () => assert.deepEqual(read(sentence), [`unread: ${sentence}`]));
  }

  for (const sentence of [
    '정원사는 항상 낮은 곳으로 이동한다.',
    '꽃이 핀다는 보장이 없어서 물을 준다.',
    '돌은 지날 수 없다.',
    '정원 바깥으로는 나갈 수 없다.',
    '모두 연결되어 있는 꽃을 화단이라고 한다.',
    '꽃이 저절로 피는 경우는 없다고 가정한다.',
    '물을 주는 데 걸리는 시간은 없다고 가정한다.',
  ]) {
    it(`has no promise: ${sentence}`, () => assert.deepEqual(read(sentence), []));
  }

  for (const [sentence, line] of [
    ['답이 여러 가지라면 아무거나 출력한다.', 'answers: several'],
    ['답은 여러 개일 수 있다.', 'answers: several'],
    ['출력하는 순서는 상관없다.', 'answers: any order'],
    ['절대/상대 오차는 10^-6까지 허용한다.', 'answers: within 1e-6'],
  ]) {
    it(`says ${line}`, () => assert.deepEqual(read('가꾼다.', sentence), [line]));
  }

  it('has several answers under a special judge', () =>
    assert.ok(
      linesOf(
        `정원 스페셜 저지\n시간 제한\t메모리 제한\n1 초\t128 MB\n${baekjoon(SIZES + ROWS, '1 2/3 4')}`,
      ).includes('answers: several'),
    ));
});

describe('a Programmers statement', () => {
  const read = (limits: string, table: string): string[] =>
    linesOf(`문제 설명\n정원을 가꿉니다.\n\n제한사항\n${limits}\n\n입출력 예\n${table}\n`).slice(1);
  const FIELD = 'field\tresult\n["S.", ".#"]\t1';
  const MOVES = 'n\tmoves\tresult\n3\t[[1, 2], [2, 3]]\t1';

  for (const [table, limits, ...lines] of [
    [FIELD, '2 ≤ field의 길이 = 정원의 세로 길이 = n ≤ 50', 'field.length == n', '2 <= n <= 50'],
    [FIELD, 'field의 행의 길이는 2 이상 9 이하입니다.', '2 <= field.length <= 9'],
    [FIELD, '2 ≤ field의 원소의 길이 ≤ 7', '2 <= field[i].length <= 7'],
    [FIELD, 'field의 원소는 "S", ".", "#"으로만 이루어져 있습니다.', "field[i][j] is 'S', '.', '#'"],
    [
      FIELD,
      'field[i]는 다음 3개의 문자들로만 이루어져 있습니다.\nS : 시작 지점\n. : 흙\n# : 돌\n시작 지점은 하나만 주어집니다.',
      "field[i][j] is 'S', '.', '#'",
      "exactly one 'S' in field",
    ],
    [
      MOVES,
      'moves의 각 행은 [a, b] 형태입니다.\n1 ≤ a < b ≤ n',
      'moves[i].length == 2',
      '1 <= moves[i][0] < moves[i][1] <= n',
    ],
    [MOVES, 'moves의 원소는 중복되지 않습니다.', 'unread: moves의 원소는 중복되지 않습니다.'],
    [
      MOVES,
      'n은 500 이하의 자연수입니다.\n정확성 테스트 케이스 제한 사항\nn은 5 이하의 자연수입니다.',
      '1 <= n <= 500',
    ],
  ]) {
    it(`has: ${limits}`, () => assert.deepEqual(read(limits, table), lines));
  }
});

describe('a Codeforces statement', () => {
  const read = (input: string, sample: string): string[] =>
    linesOf(
      `Tend the garden.\n\nInput\n${input}\n\nOutput\nPrint the answer.\n\nExample\nInputCopy\n${lined(sample)}\nOutputCopy\n1\n`,
    );

  it('has tests, sizes and symbols', () =>
    assert.deepEqual(
      read(
        `The first line contains a single integer t (1≤t≤104) — the number of test cases. The description of the test cases follows.
The first line of each test case contains two integers m and n (1≤n,m≤50) — the size of the garden.
Each of the next n lines contains m characters, each "*" or ".".
It is guaranteed that the sum of n⋅m over all test cases does not exceed 2000.`,
        '1/2 2/*./..',
      ),
      [
        'input: t tests, each m n, then grid as n lines of m characters',
        '1 <= t <= 10^4',
        '1 <= n,m <= 50',
        'n*m <= 2000',
        "grid[i][j] is '*' or '.'",
      ],
    ));

  for (const [rows, sample, line] of [
    [
      "Each of the next n lines contains a string of length m consisting of characters '.' and '#'.",
      '.#',
      "grid[i][j] is '.' or '#'",
    ],
    ['Each of the next n lines contains m integers from 0 to 99.', '3 4', '0 <= grid[i][j] <= 99'],
    ['The next n lines each contain a binary string of length m.', '01', 'grid[i][j] is 0 or 1'],
    ['Then n lines follow, each with m lowercase English letters.', 'ab', "grid[i][j] is 'a'..'z'"],
    [
      'Then follow n lines, each containing m integers ai,1,ai,2,…,ai,m (0≤ai,j≤9).',
      '3 4',
      '0 <= a[i][j] <= 9',
    ],
  ]) {
    it(`has rows: ${rows}`, () => {
      const input = `The first line contains two integers n and m (1≤n,m≤50).\n${rows}`;
      assert.deepEqual(read(input, `1 2/${sample}`).slice(1), ['1 <= n,m <= 50', line]);
    });
  }

  it('has a list and queries', () =>
    assert.deepEqual(
      read(
        `The first line contains two integers $n$ and $q$ ($1 \\le n, q \\le 9$).
The second line contains $n$ integers $a_1, a_2, \\dots, a_n$ ($0 \\le a_i \\le 5$) — the distinct heights.
Then $q$ lines follow, each containing two integers $l$ and $r$ ($1 \\le l \\le r \\le n$).`,
        '2 1/3 4/1 2',
      ).map((line) => line.slice(0, 70)),
      [
        'input: n q, then a as n numbers, then list as q lines of 2 numbers',
        '1 <= n, q <= 9',
        '0 <= a[i] <= 5',
        '1 <= list[i][0] <= list[i][1] <= n',
        'unread: The second line contains $n$ integers $a_1, a_2, \\dots, a_n$ (',
      ],
    ));
});

describe('a damaged statement', () => {
  it('still gives a Problem whose lines can be read', () => {
    const random = new Random(5);
    const wholes = [
      baekjoon(
        `${SIZES}${ROWS}0은 흙, 1은 돌이다. (1, 1)은 항상 0이다. 다음 M개의 줄에 x, y가 주어진다.`,
        '1 1/0/1 1',
      ),
      baekjoon(`${SIZES}${ROWS}'.'은 흙, 'S'는 시작 위치이다.`),
      lined(
        'Input/Input is given from Standard Input in the following format:/H W/S_1/:/S_H/Output/It./Sample Input 1/1 1/.',
      ),
      lined(
        'Input/The first line contains two integers n and m (1 ≤ n, m ≤ 9)./Each of the next n lines contains m integers./Output/It.',
      ),
    ];
    for (let round = 0; round < 400; round++) {
      const whole = random.pick(wholes);
      const at = random.between(0, whole.length);
      const slip = random.pick(['', '(', ')', '*', '+', '[', '\\', '$', "'", '\n', ' N ', '0']);
      const statement = whole.slice(0, at) + slip + whole.slice(at + random.between(0, 3));
      const { faults } = readProblem(readStatement(statement));
      const unexpected = faults.filter(({ code }) => code !== 'example-breaks' && code !== 'no-form');
      assert.deepEqual(unexpected, [], statement);
    }
  });
});

describe('an AtCoder statement', () => {
  for (const [format, limits, sample, ...lines] of [
    [
      'H W/S_1/S_2/⋮/S_H',
      'H and W are integers./S_i is a string of length W consisting of . and #.',
      '2 2/.#/..',
      'input: H W, then S as H lines of W characters',
      "S[i][j] is '.' or '#'",
    ],
    [
      'H W/C_{1,1}C_{1,2}\\dots C_{1,W}/\\vdots/C_{H,1}C_{H,2}\\dots C_{H,W}',
      'H, W ≤ 9/C_{1,1} and C_{H,W} are o.',
      '1 2/oo',
      'input: H W, then C as H lines of W characters',
      'H, W <= 9',
      "C[0][0], C[H - 1][W - 1] is 'o'",
    ],
    [
      'W H/A_{11} A_{12} ... A_{1W}/:/A_{H1} A_{H2} ... A_{HW}',
      'HW ≤ 9/H, W ≥ 1/0 ≤ A_{ij} ≤ 99',
      '2 2/1 2/3 4',
      'input: W H, then A as H lines of W numbers',
      'H * W <= 9',
      'H, W >= 1',
      '0 <= A[i][j] <= 99',
    ],
    [
      'H W/C_{1,1}\\dots C_{1,W}/:/C_{H,1}\\dots C_{H,W}/a b c d',
      'H, W, a, b, c, d ≤ 9/(a,b) ≠ (c,d)/S and G each appear exactly once in the grid.',
      '1 2/SG/1 1 1 2',
      'input: H W, then C as H lines of W characters, then a b c d',
      'H, W, a, b, c, d <= 9',
      '[a,b] != [c,d]',
      "exactly one 'S' in C",
      "exactly one 'G' in C",
    ],
    [
      'H W/A_{1,1} ... A_{1,W}/:/A_{H,1} ... A_{H,W}',
      'H, W ≤ 9/1 ≤ A_{i,j} ≤ 99 (1 ≤ i ≤ H, 1 ≤ j ≤ W)',
      '1 2/3 4',
      'input: H W, then A as H lines of W numbers',
      'H, W <= 9',
      '1 <= A[i][j] <= 99',
    ],
    [
      'N/P_1 P_2 ... P_N/u_1 v_1/⋮/u_{N-1} v_{N-1}',
      '1 ≤ u_i < v_i ≤ N/1 ≤ P_i ≤ 9',
      '2/5 6/1 2',
      'input: N, then P as N numbers, then list as N-1 lines of 2 numbers',
      '1 <= list[i][0] < list[i][1] <= N',
      '1 <= P[i] <= 9',
    ],
  ]) {
    it(`has the format ${format}`, () => {
      const input = `Input\nThe input is given from Standard Input in the following format:\n\n${lined(format)}`;
      const statement = `Problem Statement\nTend it.\n\nConstraints\n${lined(limits)}\n\n${input}\n\nOutput\nPrint it.\n\nSample Input 1\n${lined(sample)}\n`;
      assert.deepEqual(linesOf(statement), lines);
    });
  }
});
