import { t } from '@vscode/l10n';
import type { Value } from '../../core/grid';
import { exactNumber } from '../../core/numbers';
import type { Steps } from '../../core/steps';
import { SPELLED_LATE } from '../../core/timeline/numbers';
import type { Brush } from '../canvas/brush';
import { mix, type Colour } from '../canvas/colour';
import type { Box } from '../canvas/geometry';
import type { Theme } from '../canvas/theme';
import { eachIndex } from '../slices';
import { abbreviate } from './abbreviate';
import type { LegendEntry } from './scene';

// The colours of numbers.

const BELOW_ZERO: Colour = 0xe8833a;
const RAMP_STEPS = 64;
const MOST_SAMPLED = 2048;
/** A number is an outlier when its gap from the rest is this many times their span, counted from zero. So 0 never is. */
const OUTLIER_GAP = 10;
const LABEL_LENGTH = 20;
/** Such as `inf`, `-Infinity` or `math.inf`. */
const INFINITY = /^[+-]?(?:\w+\.)*(?:inf|infinity|∞)$/i;

/** The limits of a type, which stand in for infinity: `INT_MAX`, `Long.MIN_VALUE`, `sys.maxsize`. */
const LIMIT = /(?:^|[^a-z])(max|min)(?:size|_?value|_safe_integer|int\d*|\(\))?$/i;
/** `DBL_MIN` and `Double.MIN_VALUE` are just above zero. */
const FLOATING = /dbl|flt|double|float|Number\.MIN_VALUE/i;

/** The numbers that are kept off the ramp. */
const APART = {
  minusInfinity: { hue: 0x48c8dc, label: (text: string) => text },
  // Dark, so that a green ring shows on it.
  below: { hue: 0x17696b, label: (text: string) => t('Far below the rest: {0}', text) },
  above: { hue: 0xd65c9e, label: (text: string) => t('Far above the rest: {0}', text) },
  infinity: { hue: 0x8b6fe8, label: (text: string) => text },
};
type Part = keyof typeof APART | 'ramp';

export interface NumberScale {
  /** Undefined for a value that is no number. */
  fillOf(value: number): Colour | undefined;
  /** The fills of outliers and infinities. */
  readonly apart: ReadonlySet<Colour>;
  readonly legend: LegendEntry[];
}

function numberOf(value: Value): number {
  const { kind, text, decimal } = value;
  const number = kind === 'number' ? Number(decimal ?? text) : NaN;
  if (!Number.isNaN(number)) return number;
  if (INFINITY.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  const limit = kind === 'name' ? LIMIT.exec(text)?.[1].toLowerCase() : undefined;
  const sign = text.startsWith('-') ? -1 : 1;
  if (limit === 'max') return sign * Infinity;
  return limit === 'min' && !FLOATING.test(text) ? -sign * Infinity : Number(exactNumber(value));
}

/** The least and the greatest number that would not be an outlier. */
function fencesOf(numbers: Float64Array): [number, number] {
  const stride = Math.ceil(numbers.length / MOST_SAMPLED);
  const sample = Array.from({ length: Math.ceil(numbers.length / stride) }, (_, at) => numbers[at * stride]);
  const sorted = Float64Array.from(new Set(sample.filter(Number.isFinite))).sort();
  if (sorted.length < 3) return [-Infinity, Infinity];
  // The closest majority of the numbers takes in its neighbours, for as long as they are near.
  const reach = sorted.length >> 1;
  let low = 0;
  for (let start = 1; start + reach < sorted.length; start++) {
    if (sorted[start + reach] - sorted[start] < sorted[low + reach] - sorted[low]) low = start;
  }
  for (let high = low + reach; ;) {
    const gap = OUTLIER_GAP * (Math.max(0, sorted[high]) - Math.min(0, sorted[low]));
    if (low > 0 && sorted[low] - sorted[low - 1] <= gap) low--;
    else if (high + 1 < sorted.length && sorted[high + 1] - sorted[high] <= gap) high++;
    else return [sorted[low] - gap, sorted[high] + gap];
  }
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

export function rampSwatch(
  least: number,
  most: number,
  colourOf: (number: number) => Colour,
): LegendEntry['swatch'] {
  return (brush, box) => {
    for (let x = 1; x < box.width - 1; x++) {
      const fill = colourOf(least * (1 - x / box.width) + most * (x / box.width));
      brush.rectangle({ ...box, x: box.x + x, width: Math.min(2, box.width - 1 - x) }, { fill });
    }
    brush.rectangle(box, { stroke: brush.theme.line, radius: 2 });
  };
}

export function* numberScaleOf(values: readonly Value[], theme: Theme): Steps<NumberScale> {
  const numbers = SPELLED_LATE.get(values)?.numbers.slice() ?? new Float64Array(values.length).fill(NaN);
  yield* eachIndex(values.length, (at) => Number.isNaN(numbers[at]) && (numbers[at] = numberOf(values[at])));
  const [lowFence, highFence] = fencesOf(numbers);
  const partOf = (number: number): Part => {
    if (!Number.isFinite(number)) return number < 0 ? 'minusInfinity' : 'infinity';
    if (number < lowFence) return 'below';
    return number > highFence ? 'above' : 'ramp';
  };
  /** For each part, the indexes of its least and greatest values. */
  const ends: Partial<Record<Part, [number, number]>> = {};
  yield* eachIndex(values.length, (at) => {
    if (Number.isNaN(numbers[at])) return;
    const known = (ends[partOf(numbers[at])] ??= [at, at]);
    if (numbers[at] < numbers[known[0]]) known[0] = at;
    if (numbers[at] > numbers[known[1]]) known[1] = at;
  });
  const [least, most] = ends.ramp?.map((at) => numbers[at]) ?? [0, 0];
  const ramp = rampOver(least, most, theme);
  const nameAt = (at: number): string => abbreviate(values[at].text, LABEL_LENGTH);
  const legend: LegendEntry[] = [];
  if (ends.ramp) {
    const [from, label] = ends.ramp.map(nameAt);
    legend.push({ from: least === most ? undefined : from, label, swatch: rampSwatch(least, most, ramp) });
  }
  const apart = new Set<Colour>();
  for (const [part, { hue, label }] of Object.entries(APART)) {
    const names = ends[part as Part]?.map(nameAt);
    if (!names) continue;
    apart.add(hue);
    legend.push({
      label: label(names[0] === names[1] ? names[0] : t('{0} to {1}', ...names)),
      swatch: (brush, box) => paintApart(brush, box, hue),
    });
  }
  const fillOf = (at: number): Colour | undefined => {
    if (Number.isNaN(numbers[at])) return undefined;
    const part = partOf(numbers[at]);
    return part === 'ramp' ? ramp(numbers[at]) : APART[part].hue;
  };
  return { fillOf, apart, legend };
}

/** A cell that is off the ramp. Its notch says so without the colour. */
export function paintApart(brush: Brush, box: Box, fill: Colour): void {
  brush.tile(box, fill);
  brush.corner(box, Math.max(6, box.height * 0.26), brush.theme.background);
}
