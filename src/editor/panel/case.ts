import { agree } from '../../core/check/answers';
import { ABSENT, allocateCells, valueOfScalar, type Grid, type Value } from '../../core/grid';
import { rowsOf, type Atom, type AtomRows } from '../../core/problem/datum';
import { withLengths } from '../../core/ragged';
import { solverById } from '../../core/solvers/registry';
import type { Steps } from '../../core/steps';
import { excerpt } from '../../core/wording';
import type { CaseGrid, ShownCase } from '../../protocol';
import type { Verdict } from '../../verdict';
import { answerTexts, cutShort, pictureRows, rowsBeside } from './answers';

// A verdict's case as grids and short texts, which is all that the page needs of one that may have megabytes.

const CELLS_PER_STEP = 4096;
/** One map of a million numbers would block the editor each time that it grows. */
const SHARDS = 31;
const LONGEST_ARGUMENT = 400;

/** Whether a grid is so long for its width that its picture shows nothing until it is zoomed. */
const isHairline = (rows: AtomRows): boolean => Math.abs(Math.log10(rows.length / rows[0].length)) > 2;

/** The rows may differ in length. `settle` may put another value in a cell's place. */
export function* gridOfRows(
  rows: AtomRows,
  settle: (cell: Atom, row: number, column: number) => Atom = (cell) => cell,
): Steps<Grid> {
  const columns = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const found = new Uint32Array(rows.length * columns);
  const values: Value[] = [];
  const shards = Array.from({ length: SHARDS }, () => new Map<Atom | undefined, number>());
  for (let at = 0; at < found.length; at++) {
    const row = Math.floor(at / columns);
    const column = at % columns;
    const cell = column < rows[row].length ? settle(rows[row][column], row, column) : undefined;
    const indexes = shards[typeof cell === 'number' ? Math.trunc(Math.abs(cell) % SHARDS) || 0 : 0];
    let index = indexes.get(cell);
    if (index === undefined)
      indexes.set(cell, (index = values.push(cell === undefined ? ABSENT : valueOfScalar(cell)) - 1));
    found[at] = index;
    if (at % CELLS_PER_STEP === 0) yield;
  }
  const cells = allocateCells(found.length, values.length);
  cells.set(found);
  return withLengths({ rows: rows.length, columns, cells, values });
}

/** Floats that agree are no difference. */
export function settledTo(right: AtomRows, { isProgram }: Verdict): Parameters<typeof gridOfRows>[1] {
  return (cell, row, column) => {
    const wanted = right.at(row)?.at(column) ?? cell;
    return wanted === cell || agree(wanted, cell, { byTokens: isProgram }) ? wanted : cell;
  };
}

function* answerGrids(verdict: Verdict): Steps<CaseGrid[]> {
  const right = pictureRows(verdict, verdict.expected);
  yield;
  const theirs = right && rowsBeside(verdict, right);
  if (!right || !theirs) return [];
  return [
    { role: 'expected', grid: yield* gridOfRows(right) },
    { role: 'actual', grid: yield* gridOfRows(theirs, settledTo(right, verdict)) },
  ];
}

/** What a solution to a puzzle returned, if it is a rectangle of numbers or booleans. The page works out the right answer. */
function* puzzleGrids({ actual }: Verdict): Steps<CaseGrid[]> {
  const rows = rowsOf(actual);
  if (!rows || rows.some((row) => row.some((cell) => typeof cell === 'string'))) return [];
  return [{ role: 'actual', grid: yield* gridOfRows(rows) }];
}

function* runGrids(verdict: Verdict): Steps<CaseGrid[]> {
  const { left, actual } = verdict;
  const changed = JSON.stringify(left) === JSON.stringify(actual) ? undefined : rowsOf(left);
  const returned = pictureRows(verdict, actual);
  return [
    ...(changed ? [{ role: 'left', grid: yield* gridOfRows(changed) } as const] : []),
    ...(returned ? [{ role: 'actual', grid: yield* gridOfRows(returned) } as const] : []),
  ];
}

/** A puzzle's verdict has only its input, which is all grids. */
function partsOf({ parts, input = [], solver }: Verdict): NonNullable<Verdict['parts']> {
  const roles = solverById(solver)?.roles;
  return parts ?? input.map((value, index) => ({ value, name: roles?.[index]?.label() ?? '', marks: [] }));
}

export function* shownCaseOf(verdict: Verdict): Steps<ShownCase> {
  const { call = '', isProgram, isRun, solver } = verdict;
  const parts = partsOf(verdict);
  const grids: CaseGrid[] = [];
  const others: string[] = [];
  for (const { name, value, marks } of parts) {
    const rows = marks && rowsOf(value);
    if (rows) grids.push({ role: 'input', name, marks, grid: yield* gridOfRows(rows) });
    if (!rows || isHairline(rows))
      others.push(`${name} = ${excerpt(JSON.stringify(value), LONGEST_ARGUMENT)}`);
  }
  // The start of a long text says less than its picture does.
  const text = cutShort(call.trimEnd());
  const isText = isProgram && (grids.length === 0 || text === call.trimEnd());
  const ofOwn = isRun ? runGrids : answerGrids;
  const [expected, actual] = answerTexts(
    solver === undefined ? verdict : { ...verdict, expected: undefined },
  );
  return {
    grids: [...grids, ...(yield* (solver === undefined ? ofOwn : puzzleGrids)(verdict))],
    given: isText ? text : others.join('\n'),
    expected: verdict.expected === undefined ? undefined : expected,
    actual: verdict.actual === undefined ? undefined : actual,
    length: verdict.call?.length,
  };
}
