import { t } from '@vscode/l10n';
import { Halt } from '../../core/check/candidate';
import { SOLVERS, solverById } from '../../core/solvers/registry';
import type { Solver } from '../../core/solvers/solver';

export interface Request {
  readonly solver?: Solver;
  readonly functionName?: string;
}

/** Reads the command's argument. A menu passes the document's URI, which asks for nothing. */
export function readRequest(argument: unknown): Request {
  const given = argument ?? {};
  const refusal = new Halt(
    'not-run',
    t(
      'The argument takes “solver”, one of {0}, and optionally “function”, a name.',
      SOLVERS.map(({ id }) => id).join(', '),
    ),
  );
  if (typeof given !== 'object' || Array.isArray(given)) throw refusal;
  const { solver: id, function: name } = given as Record<string, unknown>;
  const solver = solverById(id);
  if (id !== undefined && !solver) throw refusal;
  if (name !== undefined && (typeof name !== 'string' || !/^[^\0\n]+$/.test(name))) throw refusal;
  return { solver, functionName: name };
}
