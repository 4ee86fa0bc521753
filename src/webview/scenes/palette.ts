import { t } from '@vscode/l10n';
import { isChosen, onTable } from '../../core/board';
import { countsOf, type Grid, type Value } from '../../core/grid';
import { lacksCells } from '../../core/ragged';
import type { Steps } from '../../core/steps';
import { excerpt, valueName } from '../../core/wording';
import { mix, type Colour } from '../canvas/colour';
import type { Theme } from '../canvas/theme';
import { eachIndex } from '../slices';
import { abbreviate } from './abbreviate';
import { occupiedFill } from './markCells';
import { numberScaleOf, type NumberScale } from './scale';
import type { LegendEntry } from './scene';

export interface Palette {
  /** For each of the grid's values. */
  readonly fills: Uint32Array;
  /** The fills of outliers and infinities. */
  readonly apart?: ReadonlySet<Colour>;
  readonly legend: LegendEntry[];
}

/** Neighbours in this list differ in lightness as well as hue. */
const SYMBOL_HUES: readonly Colour[] = [
  0x3d8fe0, 0xf0a030, 0x2aa876, 0xd65c9e, 0x8b6fe8, 0xe0d040, 0xdd5544, 0x48c8dc, 0x96704c, 0x9acd4a,
  0x5560a8, 0xf2a6a0,
];
/** Beside numbers, symbols keep off the hues of the ramp and its outliers. */
const HUES_BESIDE_NUMBERS: readonly Colour[] = [0xe0d040, 0xdd5544, 0x96704c, 0x9acd4a, 0xf2a6a0, 0x8a8f98];
/** A grid with more distinct values is no board, unless a person says which value is on. */
const MOST_BOARD_VALUES = 256;
const MOST_NAMED = 32;
/** With more values than this, the legend counts those of one state together. */
const MOST_COUNTED = 10;
/** More numbers than this are quantities, and get a ramp. */
const MOST_COUNTED_NUMBERS = 4;

export const nameOf = ({ text }: Value, most?: number): string => valueName(text, most);

/** Zero, false or a blank. */
export const isEmpty = ({ text }: Value): boolean => /^(0*(?:\.0*)?|false|[ _·-])$/i.test(text);

function tileEntry(label: string, fill: Colour, count: number): LegendEntry {
  return {
    label,
    count,
    swatch: (brush, box) => brush.rectangle(box, { fill, stroke: brush.theme.line, radius: 3 }),
  };
}

/** On a board that is being played, whether a value is that of a cell not yet opened. */
export function unrevealedIn({ values }: Grid): (value: Value) => boolean {
  const isPlayed = values.length <= MOST_BOARD_VALUES && values.some(({ text }) => /^[B0-8]$/.test(text));
  return ({ text }) => isPlayed && (text === 'E' || text === '?');
}

export const unrevealedFill = (theme: Theme): Colour => mix(theme.background, theme.foreground, 0.3);

interface CellState {
  readonly fill: Colour;
  readonly label: (list: string) => string;
  /** The first few values that are in it, by index. */
  readonly values: number[];
  count: number;
}

function* onOffPalette(
  grid: Grid,
  counts: Uint32Array,
  isOn: (value: number) => boolean,
  theme: Theme,
): Steps<Palette> {
  const state = (fill: Colour, label: (list: string) => string): CellState => ({
    fill,
    label,
    values: [],
    count: 0,
  });
  const on = state(mix(theme.background, theme.primary, 0.85), (list) => t('On: {0}', list));
  const off = state(theme.surface, (list) => t('Off: {0}', list));
  const unrevealed = state(unrevealedFill(theme), (list) => t('Unrevealed: {0}', list));
  const isUnrevealed = unrevealedIn(grid);
  const fills = new Uint32Array(grid.values.length);
  yield* eachIndex(fills.length, (at) => {
    const otherwise = isUnrevealed(grid.values[at]) ? unrevealed : off;
    const own = isOn(at) ? on : otherwise;
    fills[at] = own.fill;
    own.count += counts[at];
    if (own.values.length < MOST_NAMED) own.values.push(at);
  });
  const nameAt = (at: number): string => nameOf(grid.values[at]);
  const legend = [on, off, unrevealed].flatMap(({ fill, label, values, count }) =>
    values.length > MOST_COUNTED
      ? tileEntry(label(excerpt(values.map(nameAt).join(' '))), fill, count)
      : values.map((at) => tileEntry(label(nameAt(at)), fill, counts[at])),
  );
  return { fills, legend };
}

/** A few numbers that repeat are symbols, as 0, 1 and 2 are, and are counted as such. */
function numberEntries({ values }: Grid, counts: Uint32Array, scale: NumberScale): LegendEntry[] {
  const numbers =
    values.length <= MOST_COUNTED ? [...values.keys()].filter((at) => scale.fillOf(at) !== undefined) : [];
  const cells = numbers.reduce((sum, at) => sum + counts[at], 0);
  const areSymbols =
    numbers.length > 0 && numbers.length <= MOST_COUNTED_NUMBERS && cells >= 2 * numbers.length;
  if (scale.apart.size > 0 || !areSymbols) return [...scale.legend];
  return numbers
    .sort((a, b) => Number(values[a].text) - Number(values[b].text))
    .map((at) => tileEntry(abbreviate(values[at].text, 12), scale.fillOf(at) ?? 0, counts[at]));
}

function* mixedPalette(
  grid: Grid,
  counts: Uint32Array,
  theme: Theme,
  kept?: Map<string, number>,
): Steps<Palette> {
  const { values } = grid;
  const scale = yield* numberScaleOf(values, theme);
  const legend = numberEntries(grid, counts, scale);
  const hues = (legend.length > 0 ? HUES_BESIDE_NUMBERS : SYMBOL_HUES).map((hue) =>
    mix(theme.background, hue, theme.highContrast ? 0.85 : 0.7),
  );
  let [symbols, hasBlank] = [0, false];
  const symbolFill = (value: Value, count: number): Colour => {
    const isBlank = !hasBlank && value.kind === 'string' && isEmpty(value);
    hasBlank ||= isBlank;
    if (kept && kept.size < MOST_BOARD_VALUES && !kept.has(value.text)) kept.set(value.text, kept.size);
    const hue =
      value.text === '#' ? occupiedFill(theme) : hues[(kept?.get(value.text) ?? symbols) % hues.length];
    const fill = isBlank ? theme.surface : hue;
    const name = (): string => (value.text.trim() === '' ? nameOf(value, 12) : abbreviate(value.text, 12));
    if (++symbols <= hues.length) legend.push(tileEntry(name(), fill, count));
    return fill;
  };
  const fills = new Uint32Array(values.length);
  yield* eachIndex(
    fills.length,
    (at) => (fills[at] = scale.fillOf(at) ?? symbolFill(values[at], counts[at])),
  );
  if (symbols > hues.length) legend.push({ label: t('and {0} more', symbols - hues.length) });
  return { fills, apart: scale.apart, legend };
}

/** The palette of the cells that are there. The absent ones take the background. */
function* raggedPalette(
  { values }: Grid,
  counts: Uint32Array,
  theme: Theme,
  on?: string,
  symbolHues?: Map<string, number>,
): Steps<Palette> {
  const present = values.filter(({ kind }) => kind !== 'absent');
  if (present.length === 0) return { fills: Uint32Array.from(values, () => theme.background), legend: [] };
  const cells = Uint32Array.from(present.keys());
  const palette = yield* paletteOf(
    { rows: 1, columns: cells.length, cells, values: present },
    theme,
    on,
    symbolHues,
    counts.filter((_, at) => values[at].kind !== 'absent'),
  );
  let next = 0;
  const fills = Uint32Array.from(values, ({ kind }) =>
    kind === 'absent' ? theme.background : palette.fills[next++],
  );
  return { ...palette, fills };
}

/** Two colours for on and off; otherwise a scale for the numbers and a colour for each symbol. */
export function paletteOf(
  grid: Grid,
  theme: Theme,
  on?: string,
  symbolHues?: Map<string, number>,
  counts = countsOf(grid),
): Steps<Palette> {
  if (lacksCells(grid)) return raggedPalette(grid, counts, theme, on, symbolHues);
  if (on !== undefined) {
    const isOn = isChosen(on);
    return onOffPalette(grid, counts, (value) => isOn(grid.values[value]), theme);
  }
  const table = grid.values.length <= MOST_BOARD_VALUES ? onTable(grid) : undefined;
  return table instanceof Uint8Array
    ? onOffPalette(grid, counts, (value) => table[value] === 1, theme)
    : mixedPalette(grid, counts, theme, symbolHues);
}
