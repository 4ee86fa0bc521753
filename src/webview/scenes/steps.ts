import { t } from '@vscode/l10n';
import type { Step } from '../../core/timeline/timeline';
import { valueName } from '../../core/wording';
import type { FramePlace } from '../../protocol';
import type { Scene } from './scene';

// A step of a timeline in words.

/** The line that made its changes, as nearly as that is known. */
export function lineText({ line, reach }: Step): string | undefined {
  if (line === undefined) return undefined;
  if (reach === undefined) return t('Line {0}', line);
  if (reach === 'calls') return t('At or inside line {0}', line);
  return reach.until === line
    ? t('Between two stops at line {0}', line)
    : t('Between lines {0} and {1}', line, reach.until);
}

/** Left out where other lines ran too, since it would seem to be to blame. */
export const codeText = ({ text, reach }: Step): string => (typeof reach === 'object' ? '' : (text ?? ''));

export const variablesText = ({ variables = [] }: Step): string =>
  variables.map(({ name, value }) => `${name} = ${valueName(value.text, Infinity)}`).join(', ');

/** A step's title, and what changed in it. */
export function captionOf(frame: FramePlace | undefined, { changes }: Scene): string | undefined {
  if (!frame) return undefined;
  const { unit, index, count, title } = frame;
  const parts =
    unit === 'statement'
      ? [index === count - 1 && t('End of the run'), lineText(frame), variablesText(frame), title, changes]
      : [title, changes ?? (index === 0 && t('First frame'))];
  return parts.filter(Boolean).join(' · ');
}
