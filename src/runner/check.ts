import { check, type CheckJob } from '../core/check';
import type { CheckResult } from '../core/check/result';
import { codeFileOf, type AnyFile } from './load';
import { withScratches, type Supervision } from './scratch';

export interface FileCheck extends Omit<CheckJob, 'solution' | 'reference'>, Supervision {
  readonly solution: AnyFile;
  /** Without a file, it is in the solution's. */
  readonly reference?: { readonly file?: AnyFile; readonly functionName?: string };
}

/** Checks files with real processes. When it resolves, no process or file of the work is left. */
export function checkFiles(job: FileCheck): Promise<CheckResult> {
  return withScratches(job, async (newScratch) => {
    const solution = await codeFileOf(job.solution, newScratch);
    const { file, functionName } = job.reference ?? {};
    const reference = job.reference && {
      file: file ? await codeFileOf(file, newScratch) : solution,
      functionName,
    };
    return check({ ...job, solution, reference });
  });
}
