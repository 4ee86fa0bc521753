import type { Problem } from '../problem/problem';
import { statesLimits } from './cases';

/** Seconds for one case where only examples are known, whose inputs are small, and where a statement gives sizes but no limit. */
export const USUAL_SECONDS = 4;
const SECONDS_AT_FULL_SIZE = 10;

/** A judge gives slower languages more than the stated limit: so many times it, and so many seconds more. These are Baekjoon's. */
const ALLOWANCES: Partial<Record<string, readonly [times: number, more: number]>> = {
  python: [3, 2],
  javascript: [3, 2],
  typescript: [3, 2],
  java: [2, 1],
  kotlin: [2, 1],
  ruby: [2, 1],
};
/** This machine is not the judge's, so only a clear excess counts. */
const MARGIN = 2;

export function timeLimitOf(problem: Problem, languageId: string): number {
  const { seconds } = problem;
  if (seconds === undefined) return statesLimits(problem) ? SECONDS_AT_FULL_SIZE : USUAL_SECONDS;
  const [times, more] = ALLOWANCES[languageId] ?? [1, 0];
  return Math.max(USUAL_SECONDS, (seconds * times + more) * MARGIN);
}
