import { newerTool } from '../../scripts/tools';
import { need } from './harness';

/** A program that is newer than Debian's. It is run on Linux only. */
export function tool(test: Mocha.Context, program: string) {
  if (process.platform !== 'linux') test.skip();
  const path = newerTool(program);
  need(test, `a newer ${program}`, path);
  return path;
}
