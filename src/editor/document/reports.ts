import * as vscode from 'vscode';
import { readFailedTests, type FailedTest } from '../../core/reports';
import { isLeftExpected, termsOf } from '../../core/reports/roles';
import type { TextTarget } from './find';
import type { Job } from './job';
import type { Operand } from './operand';

/** A diff has a line for each cell. */
const REPORT_REACH = 20_000;
const ASSERTION_REACH = 50;

/** The failed tests whose output is selected, or under the cursor. */
export async function failedTestsAt({ document, ranges }: TextTarget, job: Job): Promise<FailedTest[]> {
  if (ranges.length !== 1) return [];
  const [{ start, end }] = ranges;
  const top = Math.max(0, start.line - REPORT_REACH);
  const last = end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
  const text = document.getText(new vscode.Range(top, 0, last + REPORT_REACH, 0));
  const failures = await job.run(readFailedTests(text, [start.line - top, last - top]), document);
  return failures.map((failure) => ({ ...failure, line: failure.line + top }));
}

/** Of two matrices in source code, the one on the left of an `assert` that compares them and names no roles. */
export function leftOfAssertion(operands: readonly Operand[]): Operand | undefined {
  const sites = operands.flatMap(({ site }) => site ?? []);
  if (sites.length !== 2) return undefined;
  const { document } = sites[0];
  const inOrder = sites[0].range.start.isBefore(sites[1].range.start) ? operands : operands.toReversed();
  const [first, second] = sites.map(({ range }) => range).sort((a, b) => a.start.compareTo(b.start));
  const textBelow = (line: number, count: number): string =>
    document.getText(new vscode.Range(line, 0, line + count, 0));
  const isInline =
    /^\s*assert\b/.test(textBelow(first.start.line, 1)) &&
    /^[\s)]*==[\s(]*$/.test(document.getText(new vscode.Range(first.end, second.start)));
  if (isInline) return inOrder[0];
  for (const line of textBelow(second.end.line, ASSERTION_REACH).split('\n')) {
    const terms = /^\s*assert /.test(line) ? termsOf(line.trim()) : undefined;
    if (!terms || terms.some(({ name }) => name === undefined) || isLeftExpected(terms) !== undefined)
      continue;
    const [left, right] = terms.map(({ name }) => operands.find((operand) => operand.name === name));
    if (left && right && left !== right) return left;
  }
  return undefined;
}
