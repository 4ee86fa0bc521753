import { t } from '@vscode/l10n';
import { sizeText } from '../../core/grid';
import type { Changes } from '../../core/timeline/changes';
import { nameText } from '../../core/wording';
import type { PackedGrid } from '../../packing';
import type { FramePlace } from '../../protocol';

// How many cells a step changed, in words that claim no more than was compared.

function countChanges(changes: Changes<PackedGrid>, areWrites: boolean): string {
  const { indexes, was, isReplaced, isPart, unread } = changes;
  const { length } = indexes;
  if (was && isReplaced) return t('Was {0}', sizeText(was));
  if (was) return t('Was {0}; changed where they overlap: {1}', sizeText(was), length);
  if (areWrites) return length === 1 ? t('1 cell written') : t('{0} cells written', length);
  if (unread?.length) return t('Shown: {0} changed, {1} unknown', length, unread.length);
  if (isPart && length === 0) return t('No shown cell changed');
  if (isPart) return length === 1 ? t('1 shown cell changed') : t('{0} shown cells changed', length);
  if (length === 0) return t('No cell changed');
  return length === 1 ? t('1 cell changed') : t('{0} cells changed', length);
}

export const isChange = (changes: Changes<PackedGrid> | null): boolean =>
  changes !== null && (changes.indexes.length > 0 || changes.was !== undefined);

/** What a step changed, in words. Undefined where nothing was compared. */
export function changesText(names: readonly string[], { changes, unit }: FramePlace): string | undefined {
  const areWrites = unit === 'statement';
  const counts = changes.flatMap((each, index) =>
    each && (!areWrites || isChange(each))
      ? { ...each, name: names[index], text: countChanges(each, areWrites) }
      : [],
  );
  if ((unit === 'frame' ? counts : names).length === 1) return counts.at(0)?.text;
  const changed = counts.filter((each) => isChange(each) || each.unread?.length);
  // Without a name, "No cell changed" would speak for a watch that was not compared.
  const named = changed.length === 0 && unit === 'stop' && counts.length < names.length ? counts : changed;
  if (named.length > 0) return named.map(({ name, text }) => `${nameText(name)}: ${text}`).join(' · ');
  return (counts.find(({ isPart }) => isPart) ?? counts.at(0))?.text;
}
