import { join } from 'node:path';
import { Unrecordable } from '../../core/record/events';
import { rewriteJavaScript } from '../../core/record/rewrite/javascript';
import { withOwnPlaces } from '../../core/record/rewrite/javascript/places';
import { parse } from '../../core/syntax/parser';
import type { Recordable } from './interpreted';
import type { Build } from './toolchain';

/** A recorded function's frame may be twice as large. Only Linux gives a process as much stack as `withFileLimit` asks for. */
const STACK = process.platform === 'linux' ? ['--stack-size=150000'] : [];
/** In megabytes. Each collection of young objects walks the whole stack, so deep recursion needs them to be few. */
const YOUNG_HEAP = ['--min-semi-space-size=32', '--max-semi-space-size=32'];

async function compiles(source: string, { scratch, program, drivers, env }: Build): Promise<boolean> {
  scratch.write('source', source);
  const { ok } = await scratch.run([program, join(drivers, 'precheck.js')], {
    ...env,
    ELECTRON_RUN_AS_NODE: '1',
  });
  return ok && !('error' in JSON.parse(scratch.read('precheck.json') ?? '{}'));
}

/** TypeScript has lost its types by now. */
export async function recordJavaScript(source: string, build: Build): Promise<Recordable> {
  const rewritten = rewriteJavaScript(await parse(source, 'javascript'));
  if (!(await compiles(rewritten.source, build))) throw new Unrecordable({ cause: 'compile' });
  build.recorder?.declare(rewritten.declarations);
  build.scratch.write('plan.json', JSON.stringify(rewritten.plan));
  return {
    source: rewritten.source,
    options: [...STACK, ...YOUNG_HEAP, '--require', join(build.drivers, 'recorder.js')],
    restore: (text, copy) => withOwnPlaces(text, rewritten, copy),
  };
}
