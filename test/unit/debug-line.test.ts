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
const VALUES = new Map(Object.entries({ i: 1, j: 2, n: -7 }));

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
