import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../src/runner/programs';
import { IS_WINE, need } from '../solutions/harness';
import { tool } from '../solutions/tools';

const JAVA = 'src/runner/drivers/java';
const CPP = 'src/runner/drivers/cpp';

function assertSilent(program: string, ...parameters: string[]) {
  const { status, stdout, stderr } = spawnSync(program, parameters, { encoding: 'utf8' });
  assert.deepEqual({ status, output: stdout + stderr }, { status: 0, output: '' });
}

describe('the source of the drivers', () => {
  let folder: string;
  before(function () {
    if (IS_WINE) this.skip();
    folder = mkdtempSync(join(tmpdir(), 'drivers-'));
  });
  after(() => folder && rmSync(folder, { recursive: true }));

  it('compiles as Java without a warning', function () {
    need(this, 'javac', findProgram(['javac']));
    assertSilent(
      'javac',
      '-Xlint:all',
      '-Werror',
      '-d',
      folder,
      ...readdirSync(JAVA, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.java'))
        .map((name) => join(JAVA, name)),
    );
  });

  for (const compiler of ['g++', 'clang++'] as const) {
    it(`compiles with ${compiler} without a warning`, function () {
      const program = compiler === 'g++' ? findProgram([compiler]) : tool(this, compiler);
      need(this, compiler, program);
      // The header's templates are checked only where they are used.
      const user = join(folder, 'user.cpp');
      writeFileSync(
        user,
        `#include "driver.hpp"
using namespace check_driver;
using Cells = std::vector<std::vector<char>>;
Cells same(Cells &cells, double, const std::vector<std::pair<int, bool>> &, std::string) { return cells; }
bool listed = list<Free, false>(
    "f", "f", [](auto &, auto &...given) -> decltype(same(given...)) { return same(given...); },
    Shapes<Shape<Cells, 2, 3>, Shape<int, 0, 0>, Shape<Cells, 2, 2>, Shape<std::string, 1, 1>>());`,
      );
      const options = ['-std=gnu++17', '-Wall', '-Wextra', '-fsyntax-only', '-DCHECK_PROGRAM=0'];
      assertSilent(program, ...options, '-DCHECK_SANITIZED=1', join(CPP, 'driver.cpp'));
      assertSilent(program, ...options, '-I', CPP, join(CPP, 'driver.cpp'), user);
    });
  }
});
