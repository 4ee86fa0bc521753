import assert from 'node:assert/strict';
import fc from 'fast-check';
import { literalIn, readCode } from '../../src/core/syntax';
import { firstStatementOf } from '../../src/core/syntax/firstStatement';
import { parse } from '../../src/core/syntax/parser';

const GRID = [
  [1, 0],
  [0, -1],
];
const G = '[[1, 0], [0, -1]]';
const BRACED = '{{1, 0}, {0, -1}}';

/** A file that defines `f(grid, k)` and then runs some statements. */
const FILES = {
  python: (code) => `def f(grid, k):\n    return f([[9]], 9)\n# f([[9]], 9)\n${code}`,
  javascript: (code) => `var f = function (grid, k) { return f([[9]], 9); };\n${code}`,
  typescript: (code) => `const f = (grid: number[][], k: number): number => 0;\n${code}`,
  ruby: (code) => `def f(grid, k)\n  f([[9]], 9)\nend\n${code}`,
  java: (code) =>
    `class A { int f(int[][] grid, int k) { return 0; }\nstatic void main(String[] args) { ${code} } }`,
  cpp: (code) => `int f(vector<vector<int>>& grid, int k) { return 0; }\nint main() { ${code} }`,
};

const valuesIn = async (text, language) => (await readCode(text, language)).calls.map(({ values }) => values);
const examples = (language, code) => valuesIn(FILES[language](code), language);

describe('an example call', () => {
  for (const [language, code] of [
    ['python', `g = ${G}\nprint(f(k=2, grid=g))`],
    ['python', `assert Solution().f(${G}, 2) == 1`],
    ['python', `g, k = ${G}, 2\nf(g, k)`],
    ['python', `g: list = np.array(${G})\nprint(g, len(g[0]), f"{g}")\nf(copy.deepcopy(g), (2))`],
    ['python', 'a = (1, 0)\nb = [0, -1]\ng = [a, b]\nf(g, 2)'],
    ['python', `g = [[7]]\ng[0][0] = 9\ng = ${G}\nf(g, 2)\ng[0][0] = 9`],
    ['python', `if __name__ == "__main__":\n    g = ${G}\n    f(g, 2)`],
    ['python', `def test_f(case):\n    f(g, 2)\ng = ${G}`],
    ['python', `def other(g):\n    g[0][0] = 9\ng = ${G}\nother(g, x)\nf(g, 2)`],
    ['python', `for _ in range(3):\n    g = ${G}\n    f(g, 2)\n    g.pop()`],
    ['javascript', 'console.log("f([[9]], 9)", f([[1, 0], /* two */ [0, -1],], 0x2));'],
    [
      'javascript',
      `const g = ${G}, n = g.length;\n{ const g = []; g.push(1); }\nit('works', () => f(g, 2));`,
    ],
    ['javascript', `const [g, k] = [${G}, 2];\nf(g, k);`],
    ['typescript', `const g: number[][] = ${G};\nf(g, 2);`],
    ['typescript', `f(${G} as number[][], 2);`],
    ['ruby', `puts f(${G}, 2)`],
    ['ruby', 'p f [[1, 0],\n  [0, -1]],\n  2 # two\nputs 1'],
    ['ruby', `grid = ${G}\nputs(f grid, 2)`],
    ['ruby', `GRID = ${G}\ndef test_f\n  f(GRID, k: 2)\nend`],
    ['java', `new A().f(new int[][] ${BRACED}, 2);`],
    ['java', `int g[][] = ${BRACED}; long k = 2L; System.out.println(f(g, k));`],
    ['java', 'f(new ArrayList<>(List.of(List.of(1, 0), Arrays.asList(0, -1))), 2);'],
    ['cpp', `vector<vector<int>> g(${BRACED}); f(g, 2);`],
    ['cpp', `vector<vector<int>> g${BRACED}; cout << g.size() << Solution().f(g, 2);`],
    ['cpp', `int g[2][2] = ${BRACED}, k = 2; s->f(g, k);`],
    ['cpp', `f(std::vector<std::vector<int>>${BRACED}, 2);`],
    ['cpp', `auto g = vector<vector<int>>(${BRACED}); f(g, 2);`],
  ])
    it(`is read in ${language}: ${JSON.stringify(code)}`, async () =>
      assert.deepEqual(await examples(language, code), [[GRID, 2]]));

  for (const [language, code] of [
    ...[
      'g[0][0] = 9',
      'g[0][0] += 1',
      'g += [[1]]',
      'g.append([1])',
      'g[0].reverse()',
      'del g[0]',
      'g[0], g[1] = g[1], g[0]',
      'random.shuffle(g)',
      'if x:\n    g = [[2]]',
      'for g in grids: pass',
      'with open(x) as g: pass',
      'while x:\n    g = [[2]]',
      'row = g[0]\nrow[0] = 9',
      'for i, row in enumerate(g):\n    row[0] = 9',
      'def reset():\n    global g\n    g = []\nreset()',
      'h = g\ng[0][0] = 9\ng = h',
      'g = g[::-1]',
    ].map((change) => ['python', `g = ${G}\n${change}\nf(g, 2)`]),
    ['python', `g = ${G}\nfor _ in range(2):\n    f(g, 2)\n    g[0][0] = 9`],
    ['python', 'row = [1]\ng = [row]\nrow[0] = 9\nf(g, 2)'],
    ['python', `k = 1\nk += 1\nf(${G}, k)`],
    ['python', `k = 1\n[f(${G}, k) for k in range(3)]`],
    ['python', `g = ${G}\ndef test_f(g):\n    f(g, 2)`],
    ['python', 'f([[0] * 2] * 2, 1)\nf(read(), 1)\nf([[1, x]], 1)\nf([f"{x}"], 1)\nf(*cases)\nf([1], z=2)'],
    ['python', 'f(list("ab").pop(), 1)\nf([1j], 1)\nf(["\\a"], 1)'],
    ['javascript', `var g = ${G};\nif (x) { var g = [[2]]; }\nf(g, 2);`],
    ['javascript', `let g = ${G};\nif (x) g = [[2]];\nf(g, 2);`],
    ['javascript', `const g = ${G};\ng.forEach((row) => row.fill(0));\nf(g, 2);`],
    ['javascript', `const g = ${G};\ng.length = 1;\nf(g, 2);`],
    ['javascript', `for (let k = 0; k < 3; k++) f(${G}, k);`],
    ['javascript', 'f([1, , 2], 2);'],
    ['ruby', `g = ${G}\ng << [1]\nf(g, 2)`],
    ['ruby', `g = ${G}\ng = [[2]] if x\nf(g, 2)`],
    ['ruby', `g = ${G}\n2.times { f(g, 2); g.reverse! }`],
    ['ruby', `s = "ab"\ns[0] = "c"\nf([s], 2)`],
    ['java', `int[][] g = ${BRACED}; Arrays.fill(g[0], 1); f(g, 2);`],
    ['java', 'f(new int[2][2], 2);'],
    ['cpp', `vector<vector<int>> g = ${BRACED}; sort(g.begin(), g.end()); f(g, 2);`],
    ['cpp', `vector<vector<int>> g = ${BRACED}; auto &row = g[0]; row[0] = 9; f(g, 2);`],
    ['cpp', 'int k = 2; cin >> k; f({{1}}, k);'],
    ['cpp', 'int k = 2; scanf("%d", &k); f({{1}}, k);'],
    ['cpp', 'int k = 2; int &j = k; j++; f({{1}}, k);'],
    ['cpp', 'int g[2][2] = {{1}}; f(g, 2);'],
    ['cpp', 'vector<int> g(2, 3); f(g, 2); f(vector<int>(3), 2);'],
    ['cpp', 'int k{2}; f({{1}}, k);'],
  ])
    it(`is not known in ${language}: ${JSON.stringify(code)}`, async () =>
      assert.deepEqual(await examples(language, code), []));

  for (const [language, code] of [
    ['python', 'f([list("ab"), [*\'cd\']], None)'],
    ['javascript', 'f([[..."ab"], `cd`.split(\'\')], null);'],
    ['ruby', 'p f([%w[a b], "cd".chars], nil)'],
    ['java', "f(new char[][] {\"ab\".toCharArray(), {'c', 'd'}}, null);"],
  ])
    it(`may hold characters in ${language}`, async () =>
      assert.deepEqual(await examples(language, code), [[[[...'ab'], [...'cd']], null]]));

  it('stays as it was written after a call that may have changed it', async () => {
    assert.deepEqual(await examples('python', `g = ${G}\nf(g, 1)\nf(g, 2)`), [
      [GRID, 1],
      [GRID, 2],
    ]);
  });

  it('takes the default of a parameter that it skips, if that is a literal', async () => {
    assert.deepEqual(await valuesIn('def f(g, lim=5, k=2): pass\nf([1], k=3)', 'python'), [[[1], 5, 3]]);
    assert.deepEqual(await valuesIn('def f(g, lim=1<<20, k=2): pass\nf([1], k=3)', 'python'), []);
  });

  it('may be a doctest, and has its place in the file', async () => {
    const text =
      'def f(grid, k):\n    """é😀\n    >>> g = [[1, 0],\n    ...      [0, -1]]\n    >>> f(g, 2)\n    3"""\nf([], 1)';
    const { calls } = await readCode(text, 'python');
    assert.deepEqual(
      calls.map(({ start, end, values, isDoctest }) => [text.slice(start, end), values, isDoctest]),
      [
        ['f(g, 2)', [GRID, 2], true],
        ['f([], 1)', [[], 1], false],
      ],
    );
  });

  it('has the value that running the code gives, or is left out', async () => {
    const name = fc.constantFrom('a', 'b');
    const simple = fc.oneof(
      fc.tuple(name, fc.nat(9)).map(([x, n]) => `${x} = [[${n}], [0]];`),
      fc
        .tuple(name, name, fc.nat(5))
        .map(
          ([x, y, n]) =>
            [
              `${x} = ${y};`,
              `${x} = [${y}[0], [1]];`,
              `${x}[0][0]++;`,
              `${x}.push([3]);`,
              `[${x}, ${y}] = [${y}, ${x}];`,
              `${x} = [...${y}];`,
            ][n],
        ),
      name.map((x) => `f(${x}, 0);`),
      name.map((x) => `f(${x}, 0);`),
    );
    const { statements } = fc.letrec((tie) => ({
      statements: fc.array(tie('statement'), { maxLength: 4 }).map((all) => all.join('\n')),
      statement: fc.oneof(
        { maxDepth: 2 },
        { arbitrary: simple, weight: 4 },
        fc
          .tuple(
            fc.constantFrom('if (no) {…}', 'for (const _ of [1, 2]) {…}', '[1, 2].forEach(() => {…});'),
            tie('statements'),
          )
          .map(([around, inside]) => around.replace('…', inside)),
      ),
    }));
    let known = 0;
    const property = fc.asyncProperty(statements, statements, async (first, second) => {
      let count = 0;
      const code = `let a = [[1]], b = [[2]];\n${first}\n${second}`.replaceAll(', 0)', () => `, ${count++})`);
      const passed = [];
      new Function('f', 'no', code)((grid, id) => passed.push(structuredClone([grid, id])), false);
      for (const values of await examples('javascript', code)) {
        known++;
        for (const actual of passed.filter(([, id]) => id === values[1])) assert.deepEqual(values, actual);
      }
    });
    await fc.assert(property, { seed: 22, numRuns: 400 });
    assert.ok(known > 100);
  });

  it('is found among thousands, and past deep nesting', async () => {
    const many = await examples('python', `g = ${G}\n${'f(g, 2)\n'.repeat(5000)}`);
    assert.equal(many.length, 5000);
    const deep = `f(${'['.repeat(20_000)}${']'.repeat(20_000)}, 1)\nx = ${'1 + '.repeat(20_000)}1\nf(${G}, 2)`;
    assert.deepEqual(await examples('python', deep), [[GRID, 2]]);
  });
});

describe('the functions of a file', () => {
  const described = async (text, language) =>
    (await readCode(text, language)).functions.map(({ fullName, parameters }) => {
      const each = parameters.map(({ name, type, isOptional, isRest }) =>
        [isRest ? '...' : '', name, isOptional && !isRest ? '?' : '', type && `: ${type}`].join(''),
      );
      return `${fullName}(${each.join(', ')})`;
    });

  for (const [language, text, expected] of [
    ['python', 'def f(g, lim=1<<20, k=2): pass', ['f(g, lim?, k?)']],
    [
      'python',
      '@cache\nasync def f(g: List[int], /, k: int = 1, *r, **o):\n  def inner(x): pass\nh = lambda a: 1',
      ['f(g: List[int], k?: int, ...r)', 'h(a)'],
    ],
    [
      'python',
      'class A:\n  def __init__(self, n): pass\n  def f(self, g): pass\n  def none(self): pass\nclass B:\n  def f(cls, g): pass\ndef main(argv): pass',
      ['A.f(g)', 'B.f(g)'],
    ],
    [
      'javascript',
      'function* f([a, b], k = 1, ...r) {}\nconst g = async x => 1;\nclass A { constructor(a) {} m(a) {} n = (a) => 1 }\nexports.e = function (a) {};\no = { p: (a) => 1 };\nrows.map((row) => 1);',
      ['f([a, b], k?, ...r)', 'g(x)', 'm(a)', 'n(a)', 'e(a)', 'p(a)'],
    ],
    [
      'typescript',
      'export function f<T>(this: A, g: T[][], k?: number, m: Map<a, b> = x): void {}',
      ['f(g: T[][], k?: number, m?: Map<a, b>)'],
    ],
    [
      'ruby',
      'def self.ok?(a, b = 1, *r, k: 2, &c) end\ndef g a\nend\nh = ->(a) { 1 }\ni = lambda { |a| 1 }\nclass A\n  def initialize(a) end\nend',
      ['ok?(a, b?, ...r, k?)', 'g(a)', 'h(a)', 'i(a)'],
    ],
    [
      'java',
      'class A { A(int a) {} <T> int f(int g[][], Map<A, B> m, int... r) throws E { return 0; } }\nint bare(char[][] g) { return 0; }',
      ['f(g: int [][], m: Map<A, B>, ...r: int...)', 'bare(g: char[][])'],
    ],
    [
      'cpp',
      'struct A { A(int a) {} bool operator<(A b) const {} int d(int); };\nint *A::d(const vector<int>& g, int k = 1 << 2) {}\nauto h = [&](int a) -> int { return 1; };\nint none(void) {}',
      ['d(g: const vector<int>&, k?: int)', 'h(a: int)'],
    ],
  ])
    it(`are read in ${language}: ${expected.join(' ')}`, async () =>
      assert.deepEqual(await described(text, language), expected));

  it('have their lines, their first statement, and whether they are helpers', async () => {
    const text =
      'def near(r):\n    return near(r)\n\ndef f(g):\n    """Doc."""\n    global n\n    near(g)\n    pass\ndef test_f(g): f(g)\n';
    const tree = await parse(text, 'python');
    const { functions } = await readCode(text, 'python');
    assert.deepEqual(
      functions.map((each) => [
        each.line,
        each.endLine,
        text.slice(firstStatementOf(tree, each)).slice(0, 4),
        each.isHelper,
      ]),
      [
        [1, 2, 'retu', true],
        [4, 8, 'near', false],
        [9, 9, 'f(g)', false],
      ],
    );
  });

  for (const [text, expected] of [
    ['def f(g)\n  g.each_with_index do |row, i|\n    row.reverse!\n  end\nend', true],
    ['def f(g)\n  while g.pop\n    return if x\n  end\nend', true],
    ['# @return {Void} Do not return anything.\ndef f(g)\n  g.reverse!\nend', true],
    ['def f(g)\n  g.each { |row| return 1 }\nend', false],
    ['def f(g)\n  g.each_slice(2) { |row| 1 }.size\nend', false],
    ['def f(g)\n  g.map { |row| 1 }\nend', false],
  ])
    it(`${expected ? 'return nothing' : 'return a value'} in Ruby: ${JSON.stringify(text)}`, async () =>
      assert.equal((await readCode(text, 'ruby')).functions[0].isProcedure, expected));
});

describe('the comments of a file', () => {
  for (const [language, text, expected] of [
    [
      'python',
      '# a\r\n#\r\n#   b\r\n\r\nx = "# no" # c\r\ndef f():\r\n  r"""d\r\n  e"""',
      { 1: 'a\n\n  b', 5: 'c', 7: 'd\n  e' },
    ],
    ['java', '/**\n * a\n *\n * b */\nclass A { /// c\n}', { 1: '\na\n\nb ', 5: 'c' }],
    ['ruby', 'x = 1\n=begin\na\n=end\n', { 2: '\na\n' }],
    ['go', '// a\n// b\nvar s = "// no"', { 1: 'a\nb' }],
  ])
    it(`lose their markers in ${language}`, async () => {
      const { comments } = await readCode(text, language);
      assert.deepEqual(Object.fromEntries(comments.map(({ line, text }) => [line, text])), expected);
    });
});

describe('reading standard input', () => {
  for (const [language, text, expected] of [
    ['python', 'n = int(input())', true],
    ['python', 'read = sys.stdin.readline', true],
    ['python', 'def f(input): return "input()" # stdin', false],
    ['javascript', 'fs.readFileSync(0)', true],
    ['ruby', 'n = gets.to_i', true],
    ['java', 'class A { Scanner s = new Scanner(System.in); }', true],
    ['cpp', 'int main() { std::cin >> n; }', true],
    ['cpp', 'int cinema(int n) { return n; }', false],
    ['go', 'package main', true],
  ])
    it(`is ${expected} of ${text}`, async () =>
      assert.equal((await readCode(text, language)).readsInput, expected));
});

describe('the literal in a span', () => {
  it('is its value, or nothing for part of one', async () => {
    const code = await readCode('row = "ab"\ng = [row, "c\\"d"]\n', 'python');
    const start = code.text.indexOf('[');
    assert.deepEqual(await literalIn(code, { start, end: code.text.length }), ['ab', 'c"d']);
    assert.equal(await literalIn(code, { start, end: start + 5 }), undefined);
  });
});
