import { t } from '@vscode/l10n';
import { MARGIN } from '../../core/debug/extent';
import type { Layer, ValueShape } from '../../core/debug/snapshot';
import { sizeText } from '../../core/grid';
import { positionOf } from '../../core/positions';
import { excerpt } from '../../core/wording';
import type { Sighting } from './inspector';

// What is said of a watched grid, beside its picture.

const MOST_ROWS_LISTED = 6;

export const layerText = (expression: string, { axis, index }: Layer): string =>
  axis === 0 ? `${expression}[${index}]` : `${expression}[·][·][${index}]`;

/** What a watch's tab says of the layer or the width that is shown. */
export function choiceText({ shape, layer, folding }: Sighting): string | undefined {
  if (!folding) return shape.layers && layerText('', layer);
  return folding.kind === 'bits' ? t('{0} bits', folding.width) : t('{0} wide', folding.width);
}

export function sizeWithLayers(shape: ValueShape): string {
  if (shape.places !== undefined) return t('Places: {0}', shape.places);
  return shape.layers ? `${shape.layers[0]}×${sizeText(shape)}` : sizeText(shape);
}

function sharingNote(name: string, { sharedRows = [], grid }: Sighting): string | undefined {
  const rows = sharedRows.at(0);
  if (!rows) return undefined;
  if (rows.length === grid.rows)
    return t('All {0} rows of {1} are one list, so a change to one is a change to all.', rows.length, name);
  const listed =
    rows.slice(0, MOST_ROWS_LISTED).map(positionOf).join(', ') +
    (rows.length > MOST_ROWS_LISTED ? ', …' : '');
  const note = t('Rows {0} of {1} are one list.', listed, name);
  return sharedRows.length > 1 ? `${note} ${t('Other rows are shared too.')}` : note;
}

function cropNote(name: string, { crop, grid, shape }: Sighting): string | undefined {
  if (!crop) return undefined;
  if (!crop.unused) {
    const rows = t('{0} has {1} rows; these are the first {2}.', name, shape.rows, grid.rows);
    return `${rows} ${crop.isCertain ? t('The rest are empty.') : t('The next {0} are empty, and the rest was not read.', MARGIN)}`;
  }
  const part = t('{0} is {1}; this is the {2} part in use.', name, sizeText(shape), sizeText(grid));
  const unused = excerpt(crop.unused.text);
  const rest = crop.isCertain
    ? t('The rest is all {0}.', unused)
    : t('The next {0} rows and columns are all {1}, and the rest was not read.', MARGIN, unused);
  return `${part} ${rest}`;
}

function bitsNote(name: string, { folding, hasMoreBits }: Sighting): string | undefined {
  return folding && hasMoreBits ? t('{0} has masks of more than {1} bits.', name, folding.width) : undefined;
}

export function notesOn(expression: string, sighting: Sighting): string[] {
  const name = excerpt(expression, 40);
  return [sharingNote(name, sighting), cropNote(name, sighting), bitsNote(name, sighting)].filter(
    (note) => note !== undefined,
  );
}
