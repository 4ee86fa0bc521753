import { basename } from 'node:path';
import { explainUnanswered } from '../core/check/explain';
import { Halt } from '../core/check/halt';
import type { Reason } from '../core/check/reasons';
import type { Crash } from '../core/check/runnable';
import { excerpt } from '../core/wording';
import { amountText, type Quota } from './limits';

// The reasons that a file cannot be loaded.

function settingError(reason: Reason, key: string): Halt {
  const setting = `matrixLens.check.${key}`;
  return new Halt(reason, ['install', setting]).with({ setting });
}

export function missingProgram(program: string, setting: string): Halt {
  return settingError(['not-found', program], setting);
}

/** `words` are the program's own. */
export function unusableProgram(program: string, words: string, setting: string): Halt {
  return settingError(['stub', program, words], setting);
}

/** `limit` is in megabytes, or in seconds. */
export function stoppedTool(program: string, excess: keyof Quota | 'seconds', limit: number): Halt {
  const name = basename(program);
  const reason: Reason =
    excess === 'seconds' ? ['tool-seconds', name, limit] : [`tool-${excess}`, name, amountText(limit)];
  return new Halt(reason).with({ stage: 'compile' });
}

/** `output` is all that the compiler said. */
export function compileError(summary: string, line: number | undefined, output = ''): Halt {
  const where: Reason[] = line === undefined ? [] : [['line', line]];
  return new Halt(...where, ['text', excerpt(summary, 300)]).with({ stage: 'compile', line, output });
}

/** `output` is what the file printed. */
export function loadError(crash: Crash, output = ''): Halt {
  return new Halt(...explainUnanswered(crash)).with({ stage: 'load', line: crash.line, output });
}
