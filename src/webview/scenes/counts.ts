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
  if (unread?.length)
    return t('Not read before: {0}; changed among the others shown: {1}', unread.length, length);
  if (isPart) {
    if (length === 0) return t('No change in the part shown');
    return length === 1
      ? t('1 cell changed in the part shown')
      : t('{0} cells changed in the part shown', length);
  }
  if (length === 0) return t('No cell changed');
  return length === 1 ? t('1 cell changed') : t('{0} cells changed', length);
}

export const isChange = (changes: Changes<PackedGrid> | null): boolean =>
  changes !== null && (changes.indexes.length > 0 || changes.was !== undefined);

/** What a step changed, in words. Undefined where nothing was compared. */
export function changesText(names: readonly string[], { changes, unit }: FramePlace): string | undefined {
  const areWrites = unit === 'statement';
  const counts = changes.flatMap((each, index) => {
    if (!each || (areWrites && !isChange(each))) return [];
    return {
      name: names[index],
      text: countChanges(each, areWrites),
      isSame: !isChange(each) && !each.isPart,
    };
  });
  if ((unit === 'frame' ? counts : names).length === 1) return counts.at(0)?.text;
  const changed = counts.filter(({ isSame }) => !isSame);
  // Without a name, "No cell changed" would speak for a watch that was not compared.
  const named = changed.length === 0 && unit === 'stop' && counts.length < names.length ? counts : changed;
  return named.map(({ name, text }) => `${nameText(name)}: ${text}`).join(' · ') || counts.at(0)?.text;
}
