import type { Grid } from '../grid';
import { languageOf } from '../languages';
import { read } from '../read';
import { Source } from '../read/text/source';
import type { Steps } from '../steps';
import { findReports, type TestReport } from './find';
import { listIn, opensList } from './lists';
import { isLeftExpected } from './roles';
import type { Sides, TestRunner } from './runner';

interface ReportedGrid {
  readonly grid: Grid;
  /** What the assertion calls it. */
  readonly name?: string;
}

type Values =
  | {
      readonly kind: 'pair';
      /** Expected and actual, or else the left and the right of an assertion that does not show which is which. */
      readonly grids: readonly [ReportedGrid, ReportedGrid];
      readonly hasRoles: boolean;
    }
  | { readonly kind: 'shortened' }
  /** One value is a matrix, and this is the other. */
  | { readonly kind: 'not-a-matrix'; readonly text: string };

/** A failed test that compared matrices. */
export type FailedTest = Values & {
  readonly runner: TestRunner;
  readonly title?: string;
  /** Counted from 0. */
  readonly line: number;
};

/** The first and last lines that a person points at, counted from 0. */
export type LineRange = readonly [number, number];

function* gridIn(printed: string): Steps<Grid | undefined> {
  const text = listIn(printed)?.text;
  if (text === undefined) return undefined;
  const matrix = yield* read(new Source(text, languageOf(), {}, { ragged: true }), { start: 0 });
  // A matrix inside the value is not the value.
  return matrix.ok && matrix.start === 0 && matrix.end === text.length ? matrix.grid : undefined;
}

function inRoles({ runner, terms, isUnlabelled }: TestReport, grids: readonly Grid[]): Values {
  const [left, right] = grids.map((grid, index) => ({ grid, name: terms?.[index].name }));
  const byRunner = isUnlabelled ? undefined : runner.first === 'expected';
  const bySource = terms && isLeftExpected(terms);
  const isDisputed = byRunner !== undefined && bySource === !byRunner;
  const isInOrder = isDisputed ? undefined : (byRunner ?? bySource);
  return {
    kind: 'pair',
    grids: isInOrder === false ? [right, left] : [left, right],
    hasRoles: isInOrder !== undefined,
  };
}

function isWhole(sides: Sides): boolean {
  const stopsAfterFirst = opensList(sides[0]) && sides[1].trim() === '';
  return !stopsAfterFirst && sides.every((side) => listIn(side)?.isWhole !== false);
}

function* valuesOf(report: TestReport): Steps<Values | undefined> {
  const sides = report.sides.find(isWhole);
  if (!sides) return { kind: 'shortened' };
  const [first, second] = [yield* gridIn(sides[0]), yield* gridIn(sides[1])];
  if (first && second) return inRoles(report, [first, second]);
  return (first ?? second) && { kind: 'not-a-matrix', text: sides[first ? 1 : 0].trim() };
}

/**
 * The failures in a test runner's output that compare matrices, or that were shortened and may do so.
 * `within` is for a document: it keeps those that touch some lines, and takes no line of source code for one.
 */
export function* readFailedTests(text: string, within?: LineRange): Steps<FailedTest[]> {
  const reports = (yield* findReports(text)).filter(
    ({ firstLine, lastLine, echo }) =>
      !within || (echo !== 'source' && firstLine <= within[1] && lastLine >= within[0]),
  );
  const full = reports.filter(({ echo }) => !echo);
  const failures: FailedTest[] = [];
  const seen = new Set<string>();
  for (const report of full.length > 0 ? full : reports) {
    const { runner, title, sides, firstLine: line } = report;
    // Several runners print each failure twice, the second time with no source and another indent.
    const key = JSON.stringify([title, sides]).replaceAll(' ', '');
    const values = seen.has(key) ? undefined : yield* valuesOf(report);
    seen.add(key);
    if (values) failures.push({ ...values, runner, title, line });
  }
  return failures;
}
