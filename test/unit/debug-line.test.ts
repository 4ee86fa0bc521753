import assert from 'node:assert/strict';
import fc from 'fast-check';
import { indexOf } from '../../src/core/debug/arithmetic';
import { dialectOf } from '../../src/core/debug/dialects';
import { nameAt } from '../../src/core/debug/expression';
import { FIRST_LAYER } from '../../src/core/debug/fetcher';
import { PausedLine } from '../../src/core/debug/line';
import { integersFor, touchesOf } from '../../src/core/debug/touches';
import { gridOf } from '../../src/core/grid';

const [PYTHON, JAVASCRIPT, CPP] = ['debugpy', 'pwa-node', 'gdb'].map(dialectOf);
const VALUES = new Map(Object.entries({ i: 1, j: 2, n: -7, c: -1 }));

/** The program is paused at `‸`. */
function pausedIn(marked, { languageId }) {
  const above = marked.slice(0, marked.indexOf('‸')).split('\n');
  return PausedLine.at(marked.replace('‸', ''), above.length - 1, above.at(-1).length, languageId);
}

async function workedOut(subscript, dialect) {
  const [access] = (await pausedIn(`‸x = dp[${subscript}];`, dialect)).accessesTo('dp');
  return indexOf(access.subscripts[0], VALUES, dialect);
}

describe('a subscript', () => {
  it('is worked out as JavaScript does, or not at all', async () => {
    const { term } = fc.letrec((tie) => ({
      term: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('i', 'j', 'n', '3', '0x10', '~i', '(-j)'),
        fc
          .tuple(tie('term'), fc.constantFrom(...'+-*%&|^', '>>', '<<'), tie('term'), fc.boolean())
          .map(([a, operator, b, isClosed]) =>
            isClosed ? `(${a} ${operator} ${b})` : `${a} ${operator} ${b}`,
          ),
      ),
    }));
    let answered = 0;
    const property = fc.asyncProperty(term, fc.constantFrom(JAVASCRIPT, CPP), async (text, dialect) => {
      const index = await workedOut(text, dialect);
      if (index === undefined) return;
      answered++;
      assert.equal(index, new Function(...VALUES.keys(), `return ${text}`)(...VALUES.values()) + 0);
    });
    await fc.assert(property, { seed: 13, numRuns: 500 });
    assert.ok(answered > 400);
  });

  it('divides as each language does', async () => {
    const each = (text) => Promise.all([PYTHON, JAVASCRIPT, CPP].map((dialect) => workedOut(text, dialect)));
    assert.deepEqual(await each('n % 3'), [2, -1, -1]);
    assert.deepEqual(await each('n / 2'), [undefined, undefined, -3]);
    assert.equal(await workedOut('n // 2', PYTHON), -4);
  });

  for (const text of [
    'i++',
    '--i',
    'f(i)',
    'a[i]',
    'p.x',
    'i = 2',
    'k',
    '010',
    '1.5',
    'i % 0',
    'i if j else 0',
  ])
    it(`is left alone: ${text}`, async () => assert.equal(await workedOut(text, CPP), undefined));
});

describe('what a line touches', () => {
  const grid = gridOf(Array(3).fill([0, 0, 0]));
  async function touched(marked, dialect, expression = 'dp') {
    const line = await pausedIn(marked, dialect);
    const accesses = line.accessesTo(expression);
    const integers = new Map(integersFor(line, accesses).map((name) => [name, VALUES.get(name)]));
    const { cells, remarks } = touchesOf(accesses, integers, { grid, shape: grid }, FIRST_LAYER, dialect);
    return [...cells.map(({ use, row, column }) => `${use} ${row},${column}`), ...remarks];
  }

  for (const [dialect, marked, expected] of [
    [PYTHON, '‸dp[i][j] += dp[i, j - 1]', ['write 1,2', 'read 1,1']],
    [PYTHON, '‸dp[i][j] = max(dp[0][j],\n  dp[j][0])\ndp[2][2] = 0', ['write 1,2', 'read 0,2', 'read 2,0']],
    [PYTHON, '‸print("dp[0][0]", old_dp[1][1], a.dp[1][1])  # dp[2][2]', []],
    [PYTHON, '‸if dp[i][j] == 0: pass', ['read 1,2']],
    [PYTHON, '‸x = dp[-1][0]', ['read 2,0', 'dp[-1][0] has row -1, which Python takes as row 2.']],
    [PYTHON, '‸x = dp[n][0]', ['outside -7,0', 'dp[n][0] is outside: row -7, and the last is 2.']],
    [PYTHON, '‸x = sum(dp[i][j] for j in range(3))', ['dp[i][j] is not worked out.']],
    [JAVASCRIPT, '‸x = dp[-1][0];', ['outside -1,0', 'dp[-1][0] is outside: row -1, and the last is 2.']],
    [JAVASCRIPT, '‸rows.map((_, i) => dp[i][0]);', ['dp[i][0] is not worked out.']],
    [JAVASCRIPT, '‸i++; dp[i][0]++;', ['dp[i][0] is not worked out.']],
    [JAVASCRIPT, 'for (let j = 0; j < 3; j++) ‸dp[i][j]++;', ['write 1,2']],
    [JAVASCRIPT, '‸if (dp[i]?.[j] || dp[j][i]) f();', ['read 1,2', 'read 2,1']],
    [{ ...JAVASCRIPT, languageId: 'typescript' }, '‸dp[i]![j]! += dp[j]![i];', ['write 1,2', 'read 2,1']],
    [CPP, '‸cin >> dp[i][j];', ['write 1,2']],
    [CPP, '‸x = y >> dp[i][j];', ['read 1,2']],
    [CPP, '‸int dp[3][3];', []],
    [CPP, '‸fill(&dp[0][0], &dp[3][0], x & dp[i][j]);', ['read 1,2']],
    [
      JAVASCRIPT,
      '‸dp[i][3] = dp[i][j];',
      ['write 1,3', 'read 1,2', 'dp[i][3] is row 1, column 3, beyond the part shown.'],
    ],
    [JAVASCRIPT, '‸dp[i][3] ??= 0;', ['write 1,3', 'dp[i][3] is row 1, column 3, beyond the part shown.']],
    [JAVASCRIPT, '‸dp[i][3] += 1;', ['outside 1,3', 'dp[i][3] is outside: column 3, and the last is 2.']],
    [JAVASCRIPT, '‸dp[i][3]++;', ['outside 1,3', 'dp[i][3] is outside: column 3, and the last is 2.']],
    [JAVASCRIPT, '‸dp[3][0] = 1;', ['outside 3,0', 'dp[3][0] is outside: row 3, and the last is 2.']],
    [PYTHON, '‸dp[i][3] = 1', ['outside 1,3', 'dp[i][3] is outside: column 3, and the last is 2.']],
    [PYTHON, '‸dp[i][j], dp[j][i] = dp[0][0], dp[j][i]', ['write 1,2', 'write 2,1', 'read 0,0']],
    [PYTHON, 'dp[i][j] = max(dp[0][j],\n  ‸dp[j][0])', ['write 1,2', 'read 0,2', 'read 2,0']],
    [PYTHON, '‸if dp[i][j]:\n  dp[0][0] = 1\nelif dp[1][1]: pass', ['read 1,2']],
    [PYTHON, '‸x = dp[i][1:] + dp[i]', []],
    [JAVASCRIPT, '‸[dp[i][j], x] = [x, dp[0][0]];', ['write 1,2', 'read 0,0']],
    [JAVASCRIPT, '‸dp[i][j] = dp[0][0]\n  + dp[1][1];', ['write 1,2', 'read 0,0', 'read 1,1']],
    [JAVASCRIPT, 'f((i) => dp[i][0],\n  ‸1);', ['dp[i][0] is not worked out.']],
    [CPP, '‸std::swap(dp[i][j], dp[j][i]);', ['write 1,2', 'write 2,1']],
    [CPP, '‸scanf("%d", &dp[i][j]);', ['write 1,2']],
    [CPP, '‸tie(dp[i][j], x) = f(dp[0][0]);', ['write 1,2', 'read 0,0']],
    [CPP, '‸std::cin >> x >> dp[i][j];', ['write 1,2']],
    [CPP, '‸cin >> i >> dp[i][j];', ['dp[i][j] is not worked out.']],
    [CPP, 'void f() {\n‸if (dp[i][j])\n  dp[0][0] = 1; }', ['read 1,2']],
    [CPP, 'void f() {\n‸rep(k, n) dp[i][j] = dp[0][j];\n}', ['write 1,2', 'read 0,2']],
    [CPP, 'void A::f() {\n‸this->dp[i][j] = other->dp[0][0];\n}', ['write 1,2']],
    [CPP, 'void A::f(int **dp) {\n‸this->dp[i][j] = dp[0][0];\n}', ['read 0,0']],
    [dialectOf('java'), 'class A { void f() {\n‸this.dp[i][j] += dp[0][0];\n} }', ['write 1,2', 'read 0,0']],
    [{ ...CPP, languageId: 'go' }, 'for {\n‸dp[i][j] = dp[i-1][j] // dp[0][0]\n}', ['write 1,2', 'read 0,2']],
    [{ ...CPP, languageId: 'go' }, '‸x := dp[i][j]', ['read 1,2']],
    [{ ...CPP, languageId: 'rust' }, '‸if dp[i][j] > dp[0][0] {', ['read 1,2', 'read 0,0']],
    [{ ...CPP, languageId: 'rust' }, '‸let x = dp[i][j];', ['read 1,2']],
    [{ ...CPP, languageId: 'csharp' }, '‸dp[i, j] = 1;', ['write 1,2']],
  ])
    it(JSON.stringify(marked), async () => assert.deepEqual(await touched(marked, dialect), expected));

  const JAVA = dialectOf('java');
  const BOTH = ['write 1,2', 'write 2,1'];
  it('counts as written what a function or a stream stores to', async () => {
    for (const [dialect, marked, expected] of [
      [CPP, 'input >> dp[i][j] >> dp[j][i];', BOTH],
      [CPP, 'while (cin >> dp[i][j] >> dp[j][i]) {}', BOTH],
      [CPP, 'getline(cin, dp[i][j]); cin.get(dp[j][i]);', BOTH],
      [CPP, 'dp[i][j].swap(dp[j][i]);', BOTH],
      [CPP, 'std::ranges::swap(dp[i][j], dp[j][i]);', BOTH],
      [CPP, 'fscanf(f, "%d %d", &dp[i][j], &dp[j][i]);', BOTH],
      [CPP, 'std::tie(dp[i][j], dp[j][i]) = f();', BOTH],
      [CPP, 'x = std::exchange(dp[i][j], dp[j][i]);', ['write 1,2', 'read 2,1']],
      [CPP, 'sscanf(dp[i][j], "%d", &dp[j][i]);', ['read 1,2', 'write 2,1']],
      [CPP, 'cout << (x >> dp[i][j]) << dp[j][i];', ['read 1,2', 'read 2,1']],
      [PYTHON, '(dp[i][j], [dp[j][i], *x]) = f()', BOTH],
      [PYTHON, 'dp[i][j] = dp[j][i] = 0', BOTH],
      [PYTHON, 'swap(dp[i][j], dp[j][i])', ['read 1,2', 'read 2,1']],
      [JAVASCRIPT, '[dp[i][j], dp[j][i]] = [dp[j][i], dp[i][j]];', BOTH],
      [JAVASCRIPT, '({ a: dp[i][j], b: [dp[j][i] = 0] } = o);', BOTH],
    ]) {
      const code = dialect === CPP ? `void f() {\n‸${marked}\n}` : `‸${marked}`;
      assert.deepEqual(await touched(code, dialect), expected, marked);
    }
  });

  it('is the same on every line of a statement', async () => {
    for (const [dialect, before, statement, after] of [
      [CPP, 'void f() {\n', 'dp[i][j] = f(\nx\n?\ndp[0][j]\n: dp[j][0]\n);', '\ndp[0][0] = 1; }'],
      [
        CPP,
        'void f() { switch (x) { case 1:\n',
        'int y = dp[i][j]++ ?\ndp[0][j] :\ndp[j][0];',
        '\nint z = dp[0][0]; } }',
      ],
      [JAVA, 'class A { void f() {\n', 'dp[i][j] = x\n? dp[0][j]\n: dp[j][0];', '\n} }'],
      [JAVASCRIPT, '', 'dp[i][j] = x\n  ? dp[0][j]\n  : dp[j][0];', '\ndp[0][0] = 1;'],
      [
        PYTHON,
        '%load_ext x\n!ls -l\n',
        'dp[i][j] = (\n  dp[0][j]\n  if x\n  else dp[j][0]\n)',
        '\n%time f()\ndp[0][0] = 1',
      ],
    ]) {
      const lines = statement.split('\n');
      for (const at of lines.keys()) {
        const marked = before + lines.with(at, `‸${lines[at]}`).join('\n') + after;
        assert.deepEqual(await touched(marked, dialect), ['write 1,2', 'read 0,2', 'read 2,0'], marked);
      }
    }
  });

  it('is outside or wraps round only where it surely happens', async () => {
    const SAID = {
      skipped: () => ['dp[i][c] depends on the condition, which skips it here.'],
      unknown: () => ['dp[i][c] depends on the condition: it would be [1, -1].'],
      sure: (dialect) =>
        dialect === PYTHON
          ? ['read 1,2', 'dp[i][c] has column -1, which Python takes as column 2.']
          : ['outside 1,-1', 'dp[i][c] is outside: column -1, and the last is 2.'],
    };
    const wrong = [];
    for (const [dialect, code, expected] of [
      [PYTHON, 'if not 0 <= c < 3 or @: pass', 'skipped'],
      [PYTHON, 'if 0 <= i < 3 and c < 3 and @: pass', 'sure'],
      [PYTHON, 'if inside(c) and @: pass', 'unknown'],
      [PYTHON, 'if inside(c) and c >= 0 and @: pass', 'skipped'],
      [PYTHON, 'if c in ok and @: pass', 'unknown'],
      [PYTHON, 'if @ and c >= 0: pass', 'sure'],
      [PYTHON, 'x = @ if c >= 0 else 0', 'skipped'],
      [PYTHON, 'x = 0 if c >= 0 else @', 'sure'],
      [PYTHON, 'x = 0 if @ else 1', 'sure'],
      [PYTHON, 'x = (c >= 0 and @) + @', 'sure'],
      [PYTHON, 'x = 0 <= c < @', 'unknown'],
      [PYTHON, 'x = [@ for k in ks if ok]', 'unknown'],
      [PYTHON, 'x = [k for k in ks if ok if @]', 'unknown'],
      [PYTHON, 'x = [k for k in range(@)]', 'sure'],
      [PYTHON, 'x = lambda: @', 'unknown'],
      [PYTHON, 'if c >= 0: x = @', 'skipped'],
      [PYTHON, 'if x: pass\n‸elif c >= 0: x = @', 'skipped'],
      [PYTHON, 'if x: pass\n‸elif @: pass', 'sure'],
      [PYTHON, 'if x: pass\n‸else: x = @', 'sure'],
      [PYTHON, 'if x:\n‸  y = @', 'sure'],
      [PYTHON, 'def f():\n  for k in ks:\n‸    y = @', 'sure'],
      [PYTHON, 'while x: y = @', 'unknown'],
      [JAVASCRIPT, 'x = c < 0 ? 0 : @;', 'skipped'],
      [JAVASCRIPT, 'x = y ?? @;', 'unknown'],
      [JAVASCRIPT, 'x ||= @;', 'unknown'],
      [JAVASCRIPT, 'x?.f(@);', 'unknown'],
      [JAVASCRIPT, 'f(x?.y, @);', 'sure'],
      [JAVASCRIPT, 'if (x) ‸y = @;', 'sure'],
      [JAVASCRIPT, 'if (c < 0) x = 0; else x = @;', 'skipped'],
      [JAVASCRIPT, 'if (c < 0) continue; x = @;', 'unknown'],
      [JAVASCRIPT, 'if (c++ < 0) x = @;', 'not worked out'],
      [JAVASCRIPT, 'for (const k of ks) { x = @; }', 'unknown'],
      [JAVASCRIPT, 'for (let k = 0; @; k++) {}', 'sure'],
      [CPP, 'if (c >= 0 && @) f();', 'skipped'],
      [CPP, 'if (!(c < 0)) { x = @; }', 'skipped'],
      [CPP, 'if (c < j && @) f();', 'unknown'],
      [CPP, 'if (i - 2 >= 0 and @) f();', 'unknown'],
      [CPP, 'if (i < j) return @;', 'sure'],
      [CPP, 'if (x) f();\n‸else if (y) x = @;', 'unknown'],
      [CPP, 'if (x) { f();\n‸} else if (@) f();', 'sure'],
      [CPP, 'x = c < 0\n? 0\n‸: @;', 'skipped'],
      [JAVA, 'x = c >= 0 ? @ : 0;', 'skipped'],
      [{ ...CPP, languageId: 'go' }, 'if c >= 0 { x = @ }', 'unknown'],
      [{ ...CPP, languageId: 'ruby' }, 'x = @ unless c < 0', 'unknown'],
      [{ ...CPP, languageId: 'ruby' }, 'x = @ if c >= 0', 'skipped'],
    ]) {
      const line = (code.includes('‸') ? code : `‸${code}`).replaceAll('@', 'dp[i][c]');
      const said = await touched([CPP, JAVA].includes(dialect) ? `void f() {\n${line}\n}` : line, dialect);
      const right = SAID[expected]?.(dialect) ?? [`dp[i][c] is ${expected}.`];
      if (String(said) !== String(right)) wrong.push(`${code}: ${said}`);
    }
    assert.deepEqual(wrong, []);
    assert.deepEqual(await touched('‸x = dp[c]?.[i];', JAVASCRIPT), [
      'dp[c]?.[i] depends on the condition: it would be [-1, 1].',
    ]);
  });

  it('is found for a watched member or layer', async () => {
    assert.deepEqual(await touched('‸self.dp[i][j] = dp[0][0]', PYTHON, 'self.dp'), ['write 1,2']);
    assert.deepEqual(await touched('void f() {\n‸dp[i][j] = 0; }', CPP, 'this->dp'), ['write 1,2']);
    assert.deepEqual(await touched('‸dp[k][i][j] = 0', PYTHON, 'dp[k]'), ['write 1,2']);
  });
});

describe('a declaration that has not run', () => {
  for (const [marked, expected] of [
    ['int main() {\n  ‸int n = 3;\n  vector<vector<int>> dp(n);\n}', true],
    ['int main() {\n  ‸vector<vector<int>> a(3), dp(3);\n}', true],
    ['int main() {\n  if (a) {\n    ‸f();\n  }\n  int dp[3][3];\n}', true],
    ['int main() {\n  int dp[3][3];\n  ‸f();\n  { int dp[2][2]; }\n}', false],
    ['int dp[9][9];\nint main() {\n  ‸f();\n  return dp[0][0];\n}\nvoid g() { int dp[2][2]; }', false],
    ['void f(vector<vector<int>> &dp) {\n  ‸g(a, dp);\n  cout << a * dp[0][0];\n}', false],
  ])
    it(`${expected}: ${JSON.stringify(marked)}`, async () =>
      assert.equal((await pausedIn(marked, CPP)).declaresLater('dp'), expected));
});

describe('the names that may be lists', () => {
  it('are those that a file subscripts or declares as one, the nearest first', async () => {
    const line = await pausedIn(
      'int far[3][3], n;\nint main() {\n  vector<int> row(n);\n‸p[n] = a.b[0];\n}',
      CPP,
    );
    assert.deepEqual(line.listNames(), ['p', 'row', 'far']);
  });
});

describe('an expression to watch', () => {
  it('is the name at the cursor, with its owner', () => {
    const names = [0, 7, 12, 22].map((column) => nameAt('self.board[i] = this->dp', column));
    assert.deepEqual(names, ['self.board', 'self.board', 'i', 'this->dp']);
  });
});
