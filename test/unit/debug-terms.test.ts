import assert from 'node:assert/strict';
import { STORED_WATCH } from '../../src/core/debug/stored';
import { termOf } from '../../src/core/debug/terms';
import { parsed } from '../../src/core/schemas';

function verdictOn(expression) {
  try {
    termOf(expression);
    return 'taken';
  } catch (error) {
    return error.mishap.code;
  }
}

describe('the grammar of a watch', () => {
  const CASES = {
    taken: [
      'dp',
      'a["f(x)"]',
      'a[i == 1]',
      'a[1:, :2]',
      'a[..., ::-1]',
      'd[(0, -1)]',
      '(a)[0]',
      '[a[0], b.c,]',
      'a?.[0]',
      'Board::cells',
      'this->dp[k & 1]',
      '*(int (*)[3][4]) p',
      '((Base *) this)->dp',
      '판[~i]',
    ],
    'side-effect': [
      'f(x)',
      '(f)(x)',
      'a.pop ()',
      'a[i++]',
      'a[--i]',
      '(x := a)',
      'a[0] = b',
      'a[i <<= 1]',
      'f"{g()}"',
      '`${a}`',
      '[r for r in it]',
      '[...it]',
      '{*it}',
      'x in it',
      'await a',
      'new A',
      'delete[] p',
      'a), f(',
      'a; b',
      'a\nb',
      '('.repeat(100_000),
    ],
    refused: ['dp[', 'a +', 'a.'],
  };
  for (const [verdict, expressions] of Object.entries(CASES))
    it(`gives "${verdict}"`, () =>
      assert.deepEqual(
        expressions.filter((each) => verdictOn(each) !== verdict),
        [],
      ));

  it('lets a stored watch act only where that was chosen', () => {
    const mayAct = (expression, stored?) =>
      parsed(STORED_WATCH, { expression, layer: { axis: 0, index: 0 }, mayAct: stored }).mayAct;
    assert.deepEqual(
      ['f()', '[*it]', 'a["f()"]', 'self.view'].map((each) => mayAct(each)),
      [true, false, false, false],
    );
    assert.deepEqual([mayAct('self.view', true), mayAct('f()', false)], [true, false]);
  });
});
