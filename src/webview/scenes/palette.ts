import { t } from '@vscode/l10n';
import { onTable } from '../../core/board';
import type { Grid, Value } from '../../core/grid';
import { plainNumber } from '../../core/numbers';
import { excerpt } from '../../core/wording';
import { mix, type Colour } from '../canvas/colour';
import type { Theme } from '../canvas/theme';
import type { LegendEntry } from './scene';

export interface Palette {
  /** For each of the grid's values. */
  readonly fills: Uint32Array;
  readonly legend: LegendEntry[];
}

/** Neighbours in this list differ in lightness as well as hue. */
const SYMBOL_HUES: readonly Colour[] = [
  0x3d8fe0, 0xf0a030, 0x2aa876, 0xd65c9e, 0x8b6fe8, 0xe0d040, 0xdd5544, 0x48c8dc, 0x96704c, 0x9acd4a,
  0x5560a8, 0xf2a6a0,
];
const BELOW_ZERO: Colour = 0xe8833a;
const RAMP_STEPS = 64;

/** A value as a person would name it: blank strings need their quotes to be seen. */
export function nameOf({ text }: Value, most?: number): string {
  return text.trim() === '' ? `"${excerpt(text, most)}"` : excerpt(text, most);
}

/** Zero, false or a blank. */
export const isEmpty = ({ text }: Value): boolean => /^(0*\.?0*|false|[ _·-])$/i.test(text);

function tileEntry(label: string, fill: Colour): LegendEntry {
  return {
    label,
    swatch: (brush, box) => brush.rectangle(box, { fill, stroke: brush.theme.line, radius: 3 }),
  };
}

function numberOf({ kind, text }: Value): number {
  if (kind !== 'number') return NaN;
  const number = Number(text);
  return Number.isNaN(number) ? Number(plainNumber(text)) : number;
}

function onOffPalette(grid: Grid, table: Uint8Array, theme: Theme): Palette {
  const colours = [theme.surface, mix(theme.background, theme.primary, 0.85)];
  const legend = [1, 0].flatMap((state) => {
    const names = grid.values.filter((_, value) => table[value] === state).map((value) => nameOf(value));
    const list = excerpt(names.join(' '));
    return names.length ? [tileEntry(state ? t('On: {0}', list) : t('Off: {0}', list), colours[state])] : [];
  });
  return { fills: Uint32Array.from(table, (state) => colours[state]), legend };
}

/** From the least number to the greatest; where they have both signs, outwards from zero in two hues. */
function rampOver(least: number, most: number, theme: Theme): (number: number) => Colour {
  const steps = (hue: Colour): Colour[] =>
    Array.from({ length: RAMP_STEPS + 1 }, (_, step) => mix(theme.surface, hue, step / RAMP_STEPS));
  const [above, below] = [steps(theme.primary), steps(BELOW_ZERO)];
  const diverges = least < 0 && most > 0;
  // Halved, so that the span of two huge numbers stays finite.
  const [zero, span] = diverges ? [0, Math.max(most, -least) / 2] : [least / 2, most / 2 - least / 2];
  return (number) => {
    const step = Math.round(((number / 2 - zero) / (span || 1)) * RAMP_STEPS);
    return step < 0 ? below[-step] : above[step];
  };
}

function rampEntry(from: Value, to: Value, colourOf: (number: number) => Colour): LegendEntry {
  const [least, most] = [numberOf(from), numberOf(to)];
  if (least === most) return tileEntry(nameOf(from, 12), colourOf(least));
  return {
    from: nameOf(from, 12),
    label: nameOf(to, 12),
    swatch(brush, box) {
      for (let x = 1; x < box.width - 1; x++) {
        const fill = colourOf(least * (1 - x / box.width) + most * (x / box.width));
        brush.rectangle({ ...box, x: box.x + x, width: Math.min(2, box.width - 1 - x) }, { fill });
      }
      brush.rectangle(box, { stroke: brush.theme.line, radius: 2 });
    },
  };
}

/** Two colours for on and off; otherwise a scale for the numbers and a colour for each symbol. */
export function paletteOf(grid: Grid, theme: Theme, on?: string): Palette {
  const table = onTable(grid, on);
  if (!('code' in table)) return onOffPalette(grid, table, theme);
  const { values } = grid;
  const numbers = Float64Array.from(values, numberOf);
  let [least, most] = [-1, -1];
  numbers.forEach((number, value) => {
    if (!Number.isFinite(number)) return;
    if (least < 0 || number < numbers[least]) least = value;
    if (most < 0 || number > numbers[most]) most = value;
  });
  const ramp = rampOver(numbers[least], numbers[most], theme);
  const legend = least < 0 ? [] : [rampEntry(values[least], values[most], ramp)];
  const hues = SYMBOL_HUES.map((hue) => mix(theme.background, hue, theme.highContrast ? 0.85 : 0.7));
  const blank = values.findIndex((value) => value.kind === 'string' && isEmpty(value));
  let symbols = 0;
  const fills = Uint32Array.from(values, (value, index) => {
    if (Number.isFinite(numbers[index])) return ramp(numbers[index]);
    const fill = index === blank ? theme.surface : hues[symbols % hues.length];
    if (++symbols <= hues.length) legend.push(tileEntry(nameOf(value, 12), fill));
    return fill;
  });
  if (symbols > hues.length) legend.push({ label: t('and {0} more', symbols - hues.length) });
  return { fills, legend };
}
