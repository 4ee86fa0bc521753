import { t } from '@vscode/l10n';
import type { Alternative } from '../../core/read/text/source';
import type { Found, Rerun } from '../document/find';
import { notify, type Buttons } from './notify';

// Where text can be read in two ways, the other one is a button away.

const LABELS: Record<Alternative, () => string> = {
  characters: () => t('Read as Characters'),
  row: () => t('Read It as a Row'),
  size: () => t('Read It as the Size'),
};

export function buttonsFor(alternatives: readonly Alternative[] = [], rerun?: Rerun): Buttons {
  return rerun ? Object.fromEntries(alternatives.map((each) => [LABELS[each](), () => rerun(each)])) : {};
}

/** Says what was taken, if the matrix that was found could be read otherwise. */
export function offerAlternative({ operands, rerun }: Found): void {
  const alternative = operands[0].site?.matrix.alternative ?? operands[0].alternative;
  if (!alternative || !rerun) return;
  const took: Record<Alternative, string> = {
    characters: t('Took each string as one cell.'),
    row: t('Took the first line as no row of the matrix.'),
    size: t('Took the first line as a row of the matrix.'),
  };
  notify('information', took[alternative], buttonsFor([alternative], rerun));
}
