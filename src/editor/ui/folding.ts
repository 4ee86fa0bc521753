import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { canFold, foldedSize, likelyFoldings, type Folding } from '../../core/fold';
import { sizeText, type Grid } from '../../core/grid';
import { excerpt } from '../../core/wording';
import { chooseAsTyped } from './questions';

const KINDS: readonly Folding['kind'][] = ['rows', 'bits'];
const DIGITS = /^\s*\d+\s*$/;

function itemFor(length: number, folding: Folding): vscode.QuickPickItem & { folding: Folding } {
  const { kind, width } = folding;
  const size = sizeText(foldedSize(length, folding));
  const rest = length % width;
  if (kind === 'bits')
    return {
      folding,
      label: t('Masks of {0} bits', width),
      description: t('{0}, with bit 0 on the left', size),
    };
  const description = rest > 0 ? t('{0}, with {1} in the last row', size, rest) : size;
  return { folding, label: t('Rows of {0}', width), description };
}

/** Asks how a flat list, given as a grid of one row, is to be shown. Ends the command quietly if it is dismissed. */
export async function askForFolding(name: string, list: Grid): Promise<Folding> {
  const { length } = list.cells;
  const likely = likelyFoldings(list);
  const foldingsFor = (typed: string): Folding[] =>
    DIGITS.test(typed)
      ? KINDS.map((kind) => ({ kind, width: Number(typed) })).filter((folding) => canFold(list, folding))
      : likely;
  const { folding } = await chooseAsTyped(
    (typed) => foldingsFor(typed).map((each) => itemFor(length, each)),
    t('{0} is a flat list of {1}. Choose a width, or type one.', excerpt(name, 40), length),
  );
  return folding;
}
