import type { Recording } from '../record/recording';
import { recordedGrids, type Recorded } from '../record/report';
import { wordsOf } from './reasons';
import { reportOf } from './report';
import type { CheckResult } from './result';

/** What Run My Code resolves to. `ok` is false only where the code could not be started. */
export type RunReport =
  | {
      readonly ok: true;
      readonly result?: unknown;
      readonly output: string;
      readonly error?: { readonly message: string; readonly line?: number };
      readonly grids: readonly Recorded[];
      /** What was not recorded, in sentences. */
      readonly notes?: readonly string[];
    }
  | { readonly ok: false; readonly code: string; readonly message: string };

/** What a run that started has left. */
export interface Taken {
  readonly recording: Recording;
  readonly output: string;
}

export function runReportOf(result: CheckResult, taken?: Taken): RunReport {
  const { verdict, stage, reasons, line, actual, isProgram, notes } = result;
  const cause = reasons.filter(([code]) => code !== 'line');
  if (!taken)
    return { ok: false, code: stage ?? cause.at(0)?.[0] ?? verdict, message: reportOf(result).message };
  return {
    ok: true,
    ...(verdict === 'ran' && !isProgram && { result: actual }),
    output: taken.output,
    ...(verdict !== 'ran' && { error: { message: wordsOf(cause), ...(line !== undefined && { line }) } }),
    grids: recordedGrids(taken.recording),
    ...(notes && { notes: notes.map(wordsOf) }),
  };
}
