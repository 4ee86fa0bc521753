import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { rulesSchema } from '../../scripts/schema';
import { agree } from '../../src/core/check/answers';
import { cellCount } from '../../src/core/problem/datum';
import { Random } from '../../src/core/problem/random';
import { readRules, writeRules } from '../../src/core/check/rules/file';
import { regionCount } from '../../src/core/check/rules/grids';
import { inferRules } from '../../src/core/check/rules/infer';
import { hasWay } from '../../src/core/check/rules/grids';
import { loosened } from '../../src/core/check/rules/loosen';
import { inputsOf } from '../../src/core/check/rules/puzzle';
import { describeRules } from '../../src/core/check/rules/words';
import { shrink } from '../../src/core/check/shrink';
import { discoverLayout } from '../../src/core/check/stdin/discover';
import { asText, evidenceOf } from '../../src/core/check/stdin/program';

const digits = (text) => text.split('/').map((row) => [...row].map(Number));
const rulesOf = (names, ...examples) =>
  inferRules({ names: names.split(' '), examples, solution: '', reference: '' });
const count = (grid, value) => [...grid.flatMap((row) => [...row])].filter((cell) => cell === value).length;
const holds = (grid, row, column) => grid[row]?.[column] !== undefined;

/** Seeded inputs, and everything that shrinking would try next from some of them. */
function* inputsIn(space) {
  const random = new Random(15);
  for (let draw = 0; draw < 120; draw++) {
    const input = space.generate(random, draw / 120);
    const near =
      draw % 12 === 0 && space.allows(input) ? [...space.smaller(input), ...space.plainer(input)] : [];
    yield* [input, ...near].filter((each) => space.allows(each));
  }
}

/** A name, the parameters, the examples, and what every input must keep. */
const KEPT = [
  ['a square', 'matrix', [[digits('172/945/386')]], ([m]) => m.length === m[0].length && m.length >= 2],
  [
    'row strings, one start and one goal',
    'maze',
    [[['S.#.', '..#.', '...E']]],
    ([m]) => typeof m[0] === 'string' && count(m, 'S') === 1 && count(m, 'E') === 1,
  ],
  [
    'a border',
    'maze',
    [[['#####', '#..##', '#.#.#', '#####']]],
    ([m]) => /^#+$/.test(m[0] + m.at(-1) + m.map((row) => row[0] + row.at(-1)).join('')),
  ],
  [
    'the first and last cell',
    'grid',
    [[digits('0110/0010/1000')]],
    ([g]) => g[0][0] === 0 && g.at(-1).at(-1) === 0,
  ],
  [
    'the sign of numbers',
    'grid',
    [
      [
        [
          [12, 40, 7],
          [33, 1, 25],
        ],
      ],
    ],
    ([g]) => g.flat().every((cell) => cell >= 1 && cell <= 40),
  ],
  [
    'a second grid of the same size',
    'a b',
    [[digits('011/100'), digits('110/001')]],
    ([a, b]) => a.length === b.length && a[0].length === b[0].length,
  ],
  [
    'sizes',
    'm n board',
    [[2, 3, ['abb', 'baa']]],
    ([m, n, board]) => m === board.length && n === board[0].length,
  ],
  [
    'a list’s length',
    'grid n items',
    [[digits('011/100'), 4, [5, 9, 2, 2]]],
    ([, n, items]) => n === items.length,
  ],
  [
    'numbers up to the side',
    'matrix',
    [[digits('123/312/231')], [digits('111/123/123')]],
    ([m]) => m.flat().every((cell) => cell <= m.length),
  ],
  [
    'numbers up to the number of cells',
    'board',
    [[[[0, 15, 0, 9], ...digits('0000/0300/0000')]], [digits('00/03')]],
    ([m]) => m.flat().every((cell) => cell <= m.length ** 2),
  ],
  [
    'a first cell of 0 among many numbers',
    'grid',
    [[digits('0132/5125/4386')], [digits('024/321/104')]],
    ([g]) => g[0][0] === 0,
  ],
  [
    'a lone start beside an example that is all landmarks',
    'grid',
    [[['@.a..', '###.#', '..A..']], [['@A', 'a.']]],
    ([g]) => count(g, '@') === 1,
  ],
  ['named coordinates', 'image sr sc color', [[digits('110/102'), 1, 2, 5]], ([g, r, c]) => holds(g, r, c)],
  ['a pair', 'board click', [[digits('110/102'), [0, 2]]], ([g, [r, c]]) => holds(g, r, c)],
  [
    'a list of pairs',
    'grid hits',
    [
      [
        digits('1100/1020/0001'),
        [
          [0, 3],
          [2, 1],
        ],
      ],
    ],
    ([g, hits]) => hits.every(([r, c]) => holds(g, r, c)),
  ],
  [
    'an order to search in',
    'matrix target',
    [
      [
        [
          [1, 4, 7],
          [2, 5, 9],
          [3, 8, 12],
        ],
        5,
      ],
    ],
    ([m]) =>
      m.every((row, r) =>
        row.every((cell, c) => cell >= (row[c - 1] ?? cell) && cell >= (m[r - 1]?.[c] ?? cell)),
      ),
  ],
];

describe('the rules inferred from examples', () => {
  for (const [name, names, examples, isKept] of KEPT) {
    it(`keep ${name}, also while shrinking`, () => {
      const rules = rulesOf(names, ...examples);
      const space = inputsOf(rules, examples, []);
      const inputs = [...inputsIn(space)];
      assert.ok(examples.every(space.allows));
      assert.ok(new Set(inputs.map((input) => JSON.stringify(input))).size > 60);
      assert.ok(inputs.some((input) => cellCount(input) > cellCount(examples[0])));
      for (const input of inputs) assert.ok(isKept(input), JSON.stringify(input));
      assert.deepEqual(readRules(writeRules(rules), 'a.json', examples), {
        version: 1,
        anyOrder: false,
        ...rules,
      });
    });
  }

  it('often give a maze whose way turns back, since a program gets few cases', () => {
    const examples = [[digits('101111/101010/101011/111011')]];
    const rules = rulesOf('grid', ...examples);
    const [space, random] = [inputsOf(rules, examples, []), new Random(15)];
    const goesStraight = (grid, row = 0, column = 0) =>
      grid[row]?.[column] === 1 &&
      (!grid[row + 1]?.length && column === grid[0].length - 1
        ? true
        : goesStraight(grid, row + 1, column) || goesStraight(grid, row, column + 1));
    const mazes = Array.from({ length: 100 }, (_, draw) => space.generate(random, draw / 100)[0]);
    assert.ok(mazes.filter((grid) => hasWay({ wayAround: 0 }, grid) && !goesStraight(grid)).length >= 5);
  });

  it('drop what one example breaks', () => {
    const rules = rulesOf('grid', [digits('01/10')], [digits('110/011')]);
    assert.deepEqual(describeRules(rules), ['grid: 2 to 5 rows, 2 to 5 columns; cells 0, 1.']);
  });

  it('are loosened one at a time, into inputs that they would not allow', () => {
    const examples = [[digits('0110/0010/1000/0100')]];
    const { rules, doubts } = loosened(rulesOf('grid', ...examples), {});
    const space = inputsOf(rules, examples, doubts);
    assert.deepEqual(
      space.doubts.map(({ id }) => id),
      ['square grid', 'thin grid', 'corners grid'],
    );
    for (const doubt of space.doubts) {
      const inputs = [...inputsIn(doubt.space)];
      assert.ok(inputs.length > 0 && !inputs.some(space.allows), doubt.id);
    }
  });

  it('leave in doubt a grid with no source, and a single cell', () => {
    const triedFor = (id, ...grids) => {
      const examples = grids.map((grid) => [digits(grid)]);
      const { rules, doubts } = loosened(rulesOf('grid', ...examples), {});
      return [...inputsIn(inputsOf(rules, examples, doubts).doubts.find((each) => each.id === id).space)];
    };
    const sources = triedFor('none grid', '211/110/011', '211/011/101').map(([grid]) => count(grid, 2));
    assert.deepEqual([...new Set(sources)], [0]);
    assert.ok(triedFor('single grid', '01/10', '000/110/110', '100/110/110').map(String).includes('0'));
  });

  it('word a doubt so that any name fits in it', () => {
    const { doubts } = loosened(rulesOf('image', [digits('0110/0010/1000/0100')]), {});
    assert.deepEqual(
      doubts.map(({ what }) => what),
      ['a non-square image', 'a side of 1 in image', 'other values in the first and last cell of image'],
    );
  });
});

describe('a program’s input', () => {
  for (const [sample, form] of [
    ['2 3\n0 1 1\n1 0 2\n', /^(\d) (\d)\n(?:[012](?: [012])+\n)+$/],
    ['3\n011\n100\n010\n', /^\d\n(?:[01]+\n)+$/],
    ['2\n2 3\n.#.\n#..\n3 2\n..\n##\n.#\n', /^1\n\d \d\n(?:[.#]+\n)+$/],
    ['3 2\n1 0 1\n0 1 1\n2 2\n0 1\n1 0\n0 0\n', /^\d \d\n(?:[01](?: [01])+\n)+0 0\n$/],
    ['2 3\r\nS.#\r\n..E\r\n2\r\n1 3\r\n2 1', /^\d \d\n(?:[.#SE]+\n)+\d\n(?:\d \d\n)+$/],
  ]) {
    it(`is written as ${JSON.stringify(sample)} is`, () => {
      const layout = discoverLayout([sample], 'a.in');
      const evidence = evidenceOf(layout, [sample]);
      const inputs = [
        ...inputsIn(asText(inputsOf(inferRules(evidence), evidence.examples, []), layout, [sample])),
      ];
      assert.ok(inputs.length > 60);
      for (const [text] of inputs) assert.match(text, form);
    });
  }

  it('has a size line that counts its rows and columns', () => {
    const sample = '2 3\n0 1 1\n1 0 2\n';
    const layout = discoverLayout([sample], 'a.in');
    const evidence = evidenceOf(layout, [sample]);
    const inputs = [
      ...inputsIn(asText(inputsOf(inferRules(evidence), evidence.examples, []), layout, [sample])),
    ];
    assert.ok(inputs.length > 60);
    for (const [text] of inputs) {
      const [[rows, columns], ...lines] = text
        .trim()
        .split('\n')
        .map((line) => line.split(' '));
      assert.deepEqual(
        lines.map(({ length }) => length),
        Array(Number(rows)).fill(Number(columns)),
      );
    }
  });
});

describe('a board that is its sides and a list of points', () => {
  const rules = readRules(
    JSON.stringify({
      version: 1,
      arguments: [
        { name: 'n', kind: 'value', range: [2, 30] },
        { name: 'm', kind: 'value', range: [2, 30] },
        { name: 'points', kind: 'tuples', length: [1, 7], items: [{}, {}] },
      ],
      positions: [{ row: 'points[0]', column: 'points[1]', in: ['n', 'm'], from: 1 }],
      apart: true,
    }),
    'a.json',
    [],
  );
  const space = inputsOf(rules, [], []);
  const touch = ([a, b], [c, d]) => Math.abs(a - c) + Math.abs(b - d) === 1;

  it('often has points that form one shape, and often has none that touch', () => {
    const random = new Random(15);
    const lists = Array.from({ length: 200 }, () => space.generate(random, 1)[2]).filter(
      ({ length }) => length > 3,
    );
    const touching = lists.map(
      (points) => points.filter((one) => points.some((other) => touch(one, other))).length / points.length,
    );
    assert.ok(touching.filter((share) => share === 1).length > lists.length / 3);
    assert.ok(touching.filter((share) => share === 0).length > lists.length / 5);
  });

  it('shrinks to a shape’s own size, wherever the shape lies', async () => {
    const isBent = (points) =>
      [
        [0, 1],
        [1, 1],
        [1, 0],
      ].every(
        ([down, across], at) =>
          points[at]?.[0] - down === points[0][0] && points[at][1] - across === points[0][1] - 1,
      );
    const attempt = async (input) => (isBent(input[2]) ? { input, kind: 'wrong', outcome: {} } : undefined);
    const found = await attempt([
      20,
      17,
      [
        [9, 13],
        [10, 13],
        [10, 12],
        [20, 1],
      ],
    ]);
    const { input } = await shrink(space, found, attempt, { shrinkBudget: 3600 });
    assert.equal(JSON.stringify(input), '[2,2,[[1,2],[2,2],[2,1]]]');
  });
});

describe('what a statement’s examples show', () => {
  const grid = digits('172/945/386');
  const wordsOf = (evidence) => {
    const rules = inferRules(evidence);
    const space = inputsOf(rules, evidence.examples, []);
    assert.ok(evidence.examples.every(space.allows));
    assert.deepEqual(readRules(writeRules(rules), 'a.json', evidence.examples), {
      version: 1,
      anyOrder: false,
      ...rules,
    });
    return { words: describeRules(rules).join(' '), inputs: [...inputsIn(space)] };
  };
  const isRectangle = ([r, c, r2, c2]) => r >= 1 && c >= 1 && r < r2 && c < c2;

  /** A name, the parameters, the examples, the reference's text, and what every input must keep. */
  for (const [name, names, examples, reference, isKept] of [
    [
      'one island',
      'grid',
      [[digits('011/010')], [digits('10/00')], [digits('00/11/01')]],
      '',
      ([g]) => regionCount(g, 1) === 1,
    ],
    [
      'one mark on a large board',
      'grid',
      [[digits('00000/00010/00000/00000/00000')]],
      '',
      ([g]) => count(g, 1) === 1,
    ],
    [
      'one hunter on a sparse board',
      'grid',
      [[digits('0120/0000/0900/1234')], [digits('001/090/100')]],
      '',
      ([g]) => count(g, 9) === 1 && count(g, 7) === 0,
    ],
    [
      'a list of columns',
      'board picks',
      [[digits('00000/00100/02500/42440/35130'), [1, 5, 3, 2]]],
      '',
      ([g, picks]) => picks.every((pick) => pick >= 1 && pick <= g[0].length),
    ],
    ['a number of rows to take', 'mat k', [[grid, 2]], 'return order[:k]', ([g, k]) => k <= g.length],
    ['a column to sort by', 'mat k', [[grid, 2]], 'key=lambda row: row[k]', ([g, k]) => k < g[0].length],
    ['subscripts by any name', 'board h w', [[grid, 1, 1]], 'board[h][w]', ([g, h, w]) => holds(g, h, w)],
    [
      'factors that can be multiplied',
      'arr1 arr2',
      [[digits('15/62/47'), digits('38/93')]],
      '',
      ([a, b]) => a[0].length === b.length,
    ],
    [
      'a start on a board of two numbers',
      'm n steps startRow startColumn',
      [[2, 3, 2, 0, 1]],
      '',
      ([m, n, , r, c]) => r < m && c < n,
    ],
    ['a start on a board of one', 'n k row column', [[3, 2, 0, 0]], '', ([n, , r, c]) => r < n && c < n],
    [
      'a side that equals a count by chance',
      'm n cells',
      [[2, 3, digits('01/12')]],
      '',
      ([m, n, cells]) => cells.every(([r, c]) => r < m && c < n),
    ],
    [
      'cells that may count from 0 or 1',
      'm n holes',
      [[4, 3, digits('22')]],
      '',
      ([m, n, holes]) => holes.every(([r, c]) => r >= 1 && c >= 1 && r < m && c < n && r + c > 2),
    ],
    [
      'rectangles counted from 1',
      'rows columns queries',
      [[5, 6, digits('2243/3356/1122')]],
      '',
      ([, , queries]) => queries.every(isRectangle),
    ],
    [
      'rectangles after a kind',
      'board skills',
      [[grid, digits('111224/100112/220209')]],
      '',
      ([g, skills]) =>
        skills.every(([kind, r, c, r2, c2]) => kind > 0 && r <= r2 && c <= c2 && holds(g, r2, c2)),
    ],
    [
      'a side that halves',
      'arr',
      [[digits('1100/1000/1001/0111')]],
      'def f(r, c, n): h = n // 2; f(r, c, h); f(r + h, c, h); f(r, c + h, h); f(r + h, c + h, h)',
      ([g]) => [2, 4].includes(g.length),
    ],
    [
      'sides that cut into blocks',
      'grid',
      [[digits('101101/010110/101011')]],
      'for r in range(0, len(grid), 3):',
      ([g]) => g.length % 3 === 0 && g[0].length % 3 === 0,
    ],
    [
      'even sides',
      'grid',
      [[digits('41/32')], [digits('1734/5618/9012/3356')]],
      'for ring in range(min(m, n) // 2):',
      ([g]) => g.length % 2 === 0,
    ],
    [
      'odd sides',
      'grid',
      [[digits('122/110/010')], [digits('01010/21012/22201/22222/21222')]],
      'middle = len(grid) // 2',
      ([g]) => g.length % 2 === 1,
    ],
    [
      'room for three walls',
      'lab',
      [[digits('2001/0012/0100')]],
      'for walls in combinations(empty, 3):',
      ([g]) => count(g, 0) >= 3,
    ],
    ['room for a window', 'grid', [[grid]], 'for r in range(n - 2):', ([g]) => g.length >= 3],
    [
      'a width that the reference spells out',
      'costs',
      [[grid]],
      'costs[i][0] + costs[i][2]',
      ([g]) => g[0].length === 3,
    ],
    [
      'the only size',
      'board',
      [[digits('123/405')], [digits('123/540')], [digits('412/503')]],
      '',
      ([g]) => g.length === 2 && g[0].length === 3,
    ],
  ]) {
    it(`is kept: ${name}`, () => {
      const { inputs } = wordsOf({ names: names.split(' '), examples, solution: '', reference });
      assert.ok(inputs.length > 60);
      for (const input of inputs) assert.ok(isKept(input), JSON.stringify(input));
    });
  }

  for (const [name, grids, reference] of [
    ['one example', ['172/945/386'], 'n // 2'],
    ['one example and a single cell', ['172/945/386', '5'], 'n // 2'],
    ['a search by halves', ['172/945/386', '01010/21012/22201/22222/21222'], '(low + high) // 2'],
  ]) {
    it(`leaves sides free that are odd only in ${name}`, () => {
      const examples = grids.map((each) => [digits(each)]);
      const { inputs } = wordsOf({ names: ['grid'], examples, solution: '', reference });
      assert.ok(inputs.some(([g]) => g.length % 2 === 0));
    });
  }

  it('cuts whole blocks, and leaves other sizes in doubt', () => {
    const examples = [[Array(9).fill([1, 0, 1])]];
    const evidence = { names: ['grid'], examples, solution: '', reference: 'for (r = 0; r < n; r += 3)' };
    const { rules, doubts } = loosened(inferRules(evidence), {});
    const space = inputsOf(rules, examples, doubts);
    const cut = [...space.smaller(examples[0])].filter(space.allows);
    assert.ok(cut.length > 0 && cut.every(([g]) => g.length % 3 === 0));
    const others = [...inputsIn(space.doubts.find(({ id }) => id === 'step grid').space)];
    assert.ok(others.some(([g]) => g.length === 4));
  });

  it('leaves a number free that the code takes modulo a size', () => {
    const evidence = {
      names: ['grid', 'k'],
      examples: [[grid, 2]],
      solution: '',
      reference: 'k %= n; row[:k]',
    };
    assert.ok(wordsOf(evidence).inputs.some(([g, k]) => k > g.length));
  });

  it('keeps some land, and leaves none in doubt', () => {
    const examples = [[digits('010/000')], [digits('10/01')], [digits('00/11/00')]];
    const { rules, doubts } = loosened(rulesOf('grid', ...examples), {});
    const inputs = [...inputsIn(inputsOf(rules, examples, []))];
    assert.ok(inputs.length > 60 && inputs.every(([g]) => count(g, 1) > 0));
    assert.ok(doubts.some(({ id }) => id === 'absent grid'));
  });

  it('leaves in doubt a width that only the solution spells out', () => {
    const evidence = { names: ['costs'], examples: [[grid]], solution: 'costs[i][2]', reference: '' };
    const { rules, doubts } = loosened(inferRules(evidence), {});
    assert.deepEqual([rules.arguments[0].columns, doubts[0].id], [[3, 3], 'width costs']);
  });

  it('leaves in doubt whether a second factor is square', () => {
    const { doubts } = loosened(rulesOf('arr1 arr2', [digits('15/62/47'), digits('38/93')]), {});
    assert.ok(doubts.some(({ id }) => id === 'square arr2'));
  });

  const programOf = (...given) => {
    const samples = given.map((sample) => sample.replaceAll('/', '\n'));
    const layout = discoverLayout(samples, 'a.in');
    return { samples, layout, evidence: evidenceOf(layout, samples) };
  };

  for (const [name, sample, words] of [
    [
      'a start and a goal inside walls',
      '5 6/2 2/4 5/######/#....#/#.####/#....#/######',
      /(?:counted from 1; on "\."\. .*){2}/,
    ],
    [
      'a start and a goal at the corners',
      '4 4/1 1/4 4/...#/.#../#.../..#.',
      /(?:inside grid, counted from 1.*){2}/,
    ],
    ['a knight’s two squares', '2/8/0 0/7 0/9/0 0/3 5', /(?:inside value × value, counted from 0.*){2}/],
    [
      'corners of one base',
      '4 2/.*../*.**/**../****/2 2 3 4/1 1 2 2',
      /counted from 1.*counted from 1.*neither above/,
    ],
    [
      'a second grid, not queries',
      '3 3/1 7 1/2 2 9/0 1 0/3 8 3/4 4 6/5 5 9',
      /grid2: grid\.rows rows, grid\.columns columns/,
    ],
    ['two lists of one length', '4/1 5 2 3/4 4 1 2', /list2: list\.length items/],
    ['a query as long as a row', '2 3 1/.#./#../1 2', /cells "\.", "#";.*tuples: /],
    ['two factors', '3 2/1 8/3 4/9 6/2 3/7 2 0/5 1 3', /grid2: grid\.columns rows/],
    ['tests with no sizes', '2/..#/#../.#./###/.../#.#', /grid: square, of side 3;/],
  ]) {
    it(`is kept for a program: ${name}`, () =>
      assert.match(wordsOf(programOf(sample).evidence).words, words));
  }

  it('is kept for a program: layers', () => {
    const { samples, layout, evidence } = programOf('3 2 1/0 1 0/2 0 0', '3 2 2/0 0 0/0 2 0/1 0 1/0 0 2');
    const space = asText(inputsOf(inferRules(evidence), evidence.examples, []), layout, samples);
    const tests = [...inputsIn(space)].map(([text]) =>
      text
        .trim()
        .split('\n')
        .map((line) => line.split(' ')),
    );
    assert.ok(tests.some(([[, , layers]]) => layers === '2'));
    for (const [[columns, rows, layers], ...lines] of tests)
      assert.deepEqual(
        lines.map(({ length }) => length),
        Array(rows * layers).fill(Number(columns)),
      );
  });

  for (const reference of [
    'n, k = map(int, input().split())\nrows = [input() for _ in range(n)]\ns, x, y = map(int, sys.stdin.readline().split())',
    'n, k = gets.split.map(&:to_i)\nrows = n.times.map { gets }\ns, x, y = gets.split.map(&:to_i)',
    'const [n, k] = lines[0].split(" ");\nconst rows = lines.slice(1, -1);\nconst [s, x, y] = lines[n + 1].split(" ").map(Number);',
    '  cin >> n >> k;\n  for (;;) cin >> a[i][j];\n  int s, x, y; cin >> s >> x >> y;',
    'scanf("""", &n, &k);\nfor (;;) scanf("""", &a[i][j]);\nscanf("""", &s, &x, &y);',
  ]) {
    it(`is kept for a program: a last line that ${reference.slice(0, 12)}… reads by name, and a number of kinds`, () => {
      for (const sample of ['3 3\n1 0 2\n0 0 0\n3 0 0\n2 3 2', '3 4\n1 0 2\n0 4 0\n3 0 0\n2 3 2']) {
        const layout = discoverLayout([sample], 'a.in', reference);
        const { inputs } = wordsOf(evidenceOf(layout, [sample]));
        assert.deepEqual(layout.pieces.at(-1), { kind: 'values', count: 3 });
        assert.ok(inputs.length > 60);
        for (const [, kinds, cells] of inputs) assert.ok(Math.max(...cells.flat()) <= kinds);
      }
    });
  }

  it('is kept for a program: one query that a loop reads', () => {
    const reference =
      'n, m, q = map(int, input().split())\nfor _ in range(q):\n  r, c = map(int, input().split())';
    const { pieces } = discoverLayout(['2 3 1\n.#.\n#..\n1 2'], 'a.in', reference);
    assert.deepEqual(pieces.at(-1).rows, { part: 2 });
  });

  it('is kept for a program: a line that is read before rows of its own length', () => {
    const reference = 'cin >> n >> m;\ncin >> r >> c >> d;\nfor (;;) cin >> room[i][j];';
    const { pieces } = discoverLayout(['3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1'], 'a.in', reference);
    assert.deepEqual(
      pieces.map(({ kind }) => kind),
      ['values', 'values', 'block'],
    );
  });

  it('is refused for a triangle', () =>
    assert.throws(() => programOf('4/7/3 8/8 1 0/2 7 4 4'), /differ in length/));
});

describe('a rules file', () => {
  const examples = [[digits('011/100'), 1, 2]];
  const text = writeRules(rulesOf('grid r c', ...examples));

  for (const [from, to, words] of [
    ['"version": 1', '"version": 2', /version/],
    ['"rows": [2, 5]', '"rows": [5, 2]', /arguments\.0\.rows: .*least, then the most/],
    ['"rows": [2, 5]', '"rows": "other.rows"', /other\.rows is no size of an earlier argument/],
    ['"kind": "grid"', '"kind": "grid", "sqare": true', /sqare/],
    ['"row": "r"', '"row": "q"', /r needs “values”/],
    ['"in": "grid"', '"in": "r"', /r is no grid/],
    ['"version": 1,', '"version": 1', /Line 3: “"arguments"” is not expected here\./],
    ['"rows": [2, 5]', "'rows': [2, 5]", /Line 4: “'rows'” is not expected here\./],
    ['"anyOrder": false\n}', '"anyOrder": fals}', /Line 11: “fals” is not expected here\./],
    ['"anyOrder": false\n}\n', '"anyOrder":', /Line 11: It ends too soon\./],
  ]) {
    it(`is refused with ${to}`, () => {
      assert.ok(text.includes(from), text);
      const message = new RegExp(`^a\\.json cannot be used\\. .*${words.source}`);
      assert.throws(() => readRules(text.replace(from, to), 'a.json', examples), { message });
    });
  }

  it('is refused where it is empty, or nothing but brackets', () => {
    assert.throws(() => readRules('', 'a.json', examples), /Line 1: It ends too soon\./);
    assert.throws(() => readRules('['.repeat(100_000), 'a.json', examples), /Line 1: “\[” is not expected/);
  });

  it('is read the same with comments, trailing commas and CRLF', () => {
    const typed = `// From the statement\n${text.replace('[2, 5]', '[2, 5,] /* rows */')}`.replaceAll(
      '\n',
      '\r\n',
    );
    assert.deepEqual(readRules(typed, 'a.json', examples), JSON.parse(text));
  });

  it('has the schema that `npm run schema` writes', () => {
    assert.deepEqual(JSON.parse(readFileSync('media/grid-rules.schema.json', 'utf8')), rulesSchema());
  });
});

describe('two answers', () => {
  for (const [one, other, agreement, areSame] of [
    [0.3, 0.1 + 0.2, {}, true],
    [1, 1.00001, {}, false],
    [1e9, 1e9 + 1, {}, false],
    [{ text: '9007199254740993' }, { text: '9007199254740992' }, {}, false],
    [{ text: 'inf' }, { text: 'Infinity' }, {}, true],
    ['1', 1, {}, false],
    [[1, 2], [2, 1], {}, false],
    [
      [
        [1, 2],
        [3, 4],
      ],
      [
        [3, 4],
        [1, 2],
      ],
      { anyOrder: true },
      true,
    ],
    [[[1, 2]], [[2, 1]], { anyOrder: true }, false],
    ['1 2\n', ' 1\r\n2', { byTokens: true }, true],
    ['0.5', '0.5000001', { byTokens: true }, true],
    ['007', '7', { byTokens: true }, false],
  ]) {
    it(`${areSame ? 'agree' : 'differ'}: ${JSON.stringify([one, other, agreement])}`, () => {
      assert.deepEqual([agree(one, other, agreement), agree(other, one, agreement)], [areSame, areSame]);
    });
  }
});
