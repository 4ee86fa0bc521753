import * as v from 'valibot';
import { lenient } from '../../schemas';
import { readJson } from '../json';
import type { JudgeLimits } from '../statement/limits';

// The extension Competitive Programming Helper keeps the tests of `a.py` as JSON, in `.cph/.a.py_HASH.prob`.

export const CPH_FOLDER = '.cph';

const LIMIT = lenient(v.pipe(v.number(), v.minValue(1), v.maxValue(1e6)));
const CPH_PROBLEM = v.object({
  tests: v.array(v.object({ input: v.string(), output: lenient(v.string()) })),
  /** In milliseconds and in megabytes. */
  timeLimit: LIMIT,
  memoryLimit: LIMIT,
  interactive: lenient(v.boolean()),
  /** One that was typed in has cph's default limits, and not a judge's. */
  local: lenient(v.boolean()),
});

/** If the file is for a source of this name: the MD5 of the path that the source had. Some versions write no first dot. */
export function cphHashIn(name: string, sourceName: string): string | undefined {
  const [, source, hash] = /^\.?(.+)_([\da-f]{32})\.prob$/.exec(name) ?? [];
  return source === sourceName ? hash : undefined;
}

/** Undefined for an interactive problem, whose tests are no inputs. Throws a JsonError for a damaged file. */
export function readCph(
  text: string,
): { tests: readonly { input: string; output?: string }[]; limits: JudgeLimits } | undefined {
  const problem = readJson(CPH_PROBLEM, text);
  if (problem.interactive) return undefined;
  const { tests, local, timeLimit, memoryLimit } = problem;
  return { tests, limits: local ? {} : { seconds: timeLimit && timeLimit / 1000, megabytes: memoryLimit } };
}
