import { t } from '@vscode/l10n';
import { basename } from 'node:path';
import { describeCrash } from '../core/check/describe';
import { atLine } from '../core/check/lines';
import { Halt, type Crash } from '../core/check/submission';
import { excerpt } from '../core/wording';
import { amountText, type Quota } from './limits';

// The reasons that a solution is not run.

function settingError(problem: string, setting: string): Halt {
  const advice = t('Install it, or give its path in the setting {0}.', `matrixLens.check.${setting}`);
  return new Halt('not-run', `${problem} ${advice}`);
}

export function missingProgram(program: string, setting: string): Halt {
  return settingError(t('{0} was not found.', program), setting);
}

/** `words` are the program's own. */
export function unusableProgram(program: string, words: string, setting: string): Halt {
  return settingError(
    t(
      'Your code was not run, because {0} is only a stub or does not work: “{1}”',
      program,
      excerpt(words, 160),
    ),
    setting,
  );
}

/** `words` are the system's own. */
export function refusedStart(program: string, words: string): Halt {
  return new Halt('not-run', t('The system would not start {0}: {1}', program, words));
}

/** `limit` is in megabytes, or in seconds. */
export function stoppedTool(program: string, excess: keyof Quota | 'seconds', limit: number): Halt {
  const name = basename(program);
  const summary = {
    memory: () => t('{0} needed more than {1} of memory, and was stopped.', name, amountText(limit)),
    files: () => t('{0} wrote more than {1} to files, and was stopped.', name, amountText(limit)),
    seconds: () => t('{0} was still running after {1} s, and was stopped.', name, limit),
  }[excess]();
  return compileError(summary, undefined);
}

/** `output` is all that the compiler said. */
export function compileError(summary: string, line: number | undefined, output = ''): Halt {
  const words = excerpt(summary, 300);
  const message = `${t('It does not compile: {0}', atLine(line, words))}\n${output}`.trim();
  return new Halt('not-run', message, { stage: 'compile', summary: words, line, output });
}

/** `output` is what the file printed. */
export function loadError(crash: Crash, output = ''): Halt {
  const summary = describeCrash({ ...crash, line: undefined });
  const message = `${t('The file did not load.')} ${describeCrash(crash)}`;
  return new Halt('not-run', `${message}\n${output.slice(-1000)}`.trim(), {
    stage: 'load',
    summary,
    line: crash.line,
    output,
  });
}

/** `words` are the driver's: the value, and the type that cannot hold it. */
export function misfit(fileName: string, words: string): Halt {
  return new Halt(
    'not-run',
    t('The arguments do not fit the function in {0}: {1}.', fileName, excerpt(words, 120)),
  );
}
