import type * as Api from './api-types';
import type { Fault } from './core/failure';
import { textRows } from './core/grid';
import { languageOf } from './core/languages';
import { readPair } from './core/pairing';
import { countingFromZero } from './core/positions';
import { read } from './core/read';
import { stackAround } from './core/read/frames/around';
import { cellNear, locate, type Matrix } from './core/read/matrix';
import { Source, type TextPlace } from './core/read/text/source';
import { withCursor } from './core/solvers/parameter';
import { solverById } from './core/solvers/registry';
import { runSolver, type Solver } from './core/solvers/solver';
import { finish } from './core/steps';
import { describe } from './core/wording';

function sourceOf(text: string, { languageId }: Api.Place): Source {
  // The editor never has lines that end in a bare carriage return, but a caller's text may.
  return new Source(text.includes('\n') ? text : text.replaceAll('\r', '\n'), languageOf(languageId));
}

/** Offsets in order and inside the text. */
function placeIn({ text }: Source, { start, end = start }: Api.Place): TextPlace {
  const [from, to] = [start, end].map((offset) =>
    Math.max(0, Math.min(Math.trunc(offset) || 0, text.length)),
  );
  return { start: Math.min(from, to), end: Math.max(from, to) };
}

function worded({ text }: Source, { problem, start, end }: Fault): Api.Failure {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < start; at = text.indexOf('\n', at + 1)) line++;
  return {
    ok: false,
    code: problem.code,
    message: countingFromZero(() => describe(problem, line)),
    start,
    end,
  };
}

function operandsOf(
  source: Source,
  { roles }: Solver,
  at: Api.Place,
  { second, swap }: Api.Options,
): Matrix[] | Fault {
  if (!roles) {
    const matrix = finish(read(source, placeIn(source, at)));
    return matrix.ok ? [matrix] : matrix;
  }
  const pair = finish(readPair(source, roles, placeIn(source, at), second && placeIn(source, second)));
  if (!pair.ok) return pair;
  const matrices = pair.operands.map(({ matrix }) => matrix);
  return swap ? matrices.reverse() : matrices;
}

function solve(id: string, text: string, at: Api.Place, options: Api.Options = {}): object {
  const solver = solverById(id);
  if (!solver) throw new TypeError(`Matrix Lens has no solver named ${JSON.stringify(id)}.`);
  const source = sourceOf(text, at);
  const matrices = operandsOf(source, solver, at, options);
  if (!Array.isArray(matrices)) return worded(source, matrices);
  const grids = matrices.map(({ grid }) => grid);
  const cursor = cellNear(matrices[0], placeIn(source, at).start);
  const outcome = finish(
    runSolver(solver, grids, withCursor(solver.parameters, grids[0], { ...options }, cursor)),
  );
  return outcome.ok
    ? { ok: true, ...solver.solutionOf(outcome.workings).report() }
    : worded(source, locate(outcome.problem, matrices[outcome.grid]));
}

export const api: Api.MatrixLensApi = {
  read(text, at) {
    const source = sourceOf(text, at);
    const matrix = finish(read(source, placeIn(source, at)));
    return matrix.ok
      ? { ok: true, cells: textRows(matrix.grid), start: matrix.start, end: matrix.end }
      : worded(source, matrix);
  },
  readFrames(text, at) {
    const source = sourceOf(text, at);
    const matrix = finish(read(source, placeIn(source, at)));
    if (!matrix.ok) return worded(source, matrix);
    const { frames, index, skipped } = finish(stackAround(source, matrix));
    const stack = { ok: true, frames: frames.map((frame) => textRows(frame.matrix.grid)), index } as const;
    return skipped.length > 0 ? { ...stack, skipped: [...skipped] } : stack;
  },
  solve: solve as Api.MatrixLensApi['solve'],
};
