import type { Steps } from '../steps';
import { opensAssertion, termsOf, type Terms } from './roles';
import type { Printed, TestRunner } from './runner';
import { TEST_RUNNERS, titleIn } from './runners';

/** One failure in a runner's output. Lines count from 0. */
export interface TestReport extends Printed {
  readonly runner: TestRunner;
  readonly title?: string;
  readonly terms?: Terms;
  /** From the test's title, if it has one. */
  readonly firstLine: number;
  readonly lastLine: number;
}

const COLOURS = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, 'g');
/** pytest puts this before each line of an error. */
const GUTTER = /^E(?= {3}|$)/;
const MOST_LINES_FROM_TITLE = 200;
const LINES_PER_STEP = 2048;

/** The lines of the report that begins at `head`, with pytest's gutter blanked on all but the first. */
function blockAt(lines: readonly string[], head: number, runner: TestRunner): string[] {
  const hasGutter = GUTTER.test(lines[head]);
  const block = [lines[head]];
  for (let at = head + 1; at < lines.length; at++) {
    const line = lines[at];
    if (runner.head.test(line) || titleIn(line) !== undefined || (hasGutter && !GUTTER.test(line))) break;
    block.push(line.replace(GUTTER, ' '));
  }
  return block;
}

/** The nearest assertion in the test's own code, which a traceback follows with NumPy's. */
function termsIn(above: readonly string[]): Terms | undefined {
  const isInNumPy = (at: number): boolean => at > 0 && /numpy[/\\]testing/.test(above[at - 1]);
  const at = above.findLastIndex((line, index) => opensAssertion(line) && !isInNumPy(index));
  return at < 0 ? undefined : termsOf(above.slice(at).join('\n'));
}

/** Every report of two values that differ, whether or not they are matrices. */
export function* findReports(text: string): Steps<TestReport[]> {
  const lines = text
    .replace(COLOURS, '')
    .split('\n')
    .map((line) => line.trimEnd());
  const reports: TestReport[] = [];
  let title: { text: string; line: number } | undefined;
  let unread = 0;
  for (let at = 0; at < lines.length; at++) {
    if (at % LINES_PER_STEP === 0) yield;
    const line = lines[at];
    const named = titleIn(line);
    if (named !== undefined) title = { text: named, line: at };
    if (title && at - title.line > MOST_LINES_FROM_TITLE) title = undefined;
    const runner = TEST_RUNNERS.find(({ head }) => head.test(line));
    if (!runner) continue;
    const block = blockAt(lines, at, runner);
    const printed = runner.read(block);
    if (!printed) continue;
    const above = lines.slice(title?.line ?? Math.max(unread, at - MOST_LINES_FROM_TITLE), at);
    const lastLine = at + (GUTTER.test(line) ? block.length : printed.length) - 1;
    const terms = runner.quotesSource && !printed.echo ? termsIn(above) : undefined;
    reports.push({ ...printed, runner, terms, title: title?.text, firstLine: title?.line ?? at, lastLine });
    // A failure's source may hold an assertion of two literals, above the report itself.
    if (printed.echo !== 'source') [title, unread] = [undefined, lastLine + 1];
    at = lastLine;
  }
  return reports;
}
