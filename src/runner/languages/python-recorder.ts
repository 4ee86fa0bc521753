import { join } from 'node:path';
import { Unrecordable } from '../../core/record/events';
import type { Recordable } from './interpreted';
import { PROGRAM_COPY, type Build } from './toolchain';

const SOURCE = 'recorded-source';
const COMPILED = 'recorded.pyc';

/**
 * Python's own `ast` does the rewriting, so the text stays as it is. The driver rewrites a function's file as it loads
 * it. A program is compiled beforehand, and that runs in the script's place.
 */
export async function recordPython(source: string, build: Build, isProgram: boolean): Promise<Recordable> {
  if (!isProgram) return { source, options: [] };
  const { scratch, program, drivers, env } = build;
  scratch.write(SOURCE, source);
  const { ok } = await scratch.run(
    [program, '-B', join(drivers, 'record_build.py'), SOURCE, `${PROGRAM_COPY}.py`, COMPILED],
    env,
  );
  if (!ok) throw new Unrecordable({ cause: 'compile' });
  return { source, options: [COMPILED] };
}
