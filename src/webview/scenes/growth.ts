import { t } from '@vscode/l10n';
import { wordsOf } from '../../core/check/reasons';
import type { Verdict } from '../../verdict';
import { element, svgElement } from '../dom';

// The plot of slow code's time against the size of its input. Both scales are logarithmic, and places are percentages
// of the plot, so that it takes any width and its text keeps its size.

type Growth = NonNullable<Verdict['growth']>;
type Point = Growth['points'][number];

const LEAST_SECONDS = 1e-6;
const MOST_TICKS = 4;
/** The percentage of the width that is left free at each end, and that a character of a label needs. */
const MARGIN = 7;
const CHARACTER_ROOM = 2.7;

/** Two digits, in the largest unit that leaves a whole one: `40 µs`, `1.3 ms`, `12 s`. */
function timeText(seconds: number): string {
  const rounded = (amount: number): number => Number(amount.toPrecision(2));
  if (rounded(seconds) >= 1) return t('{0} s', rounded(seconds));
  return rounded(seconds) >= 1e-3 ? t('{0} ms', rounded(seconds * 1e3)) : t('{0} µs', rounded(seconds * 1e6));
}

const sizeOf = ({ size }: Point): string => (typeof size === 'string' ? size : size.toLocaleString('en'));

const timeOf = ({ seconds, isCut }: Point): string =>
  isCut ? t('more than {0}', timeText(seconds)) : timeText(seconds);

const pointText = (point: Point): string => `${sizeOf(point)}: ${timeOf(point)}`;

const percent = (share: number): string => `${share.toFixed(2)}%`;

/** Where a value stands between two powers of ten, from 0 to 1. */
const shareOf = (value: number, low: number, high: number): number =>
  high > low ? (Math.log10(value) - low) / (high - low) : 0.5;

const across = (y: string, kind: string): SVGElement =>
  svgElement('line', { class: kind, x1: '0', x2: '100%', y1: y, y2: y });

/** A line and a label at some powers of ten. */
function timeTicks(low: number, high: number, yOf: (seconds: number) => string): SVGElement[] {
  const step = Math.ceil((high - low) / MOST_TICKS);
  const ticks: SVGElement[] = [];
  for (let power = Math.floor(high); power >= low; power -= step) {
    const y = yOf(10 ** power);
    ticks.push(
      across(y, 'rule'),
      svgElement('text', { class: 'end', x: '-6', y, dy: '4' }, timeText(10 ** power)),
    );
  }
  return ticks;
}

/** From the largest down, those that have room. */
function sizeLabels(points: readonly Point[], xOf: (point: Point) => number): SVGElement[] {
  let taken = Infinity;
  return points.toReversed().flatMap((point) => {
    const half = ((sizeOf(point).length + 1) * CHARACTER_ROOM) / 2;
    const middle = Math.min(xOf(point), 100 + MARGIN - half);
    if (middle + half > taken) return [];
    taken = middle - half;
    const x = percent(xOf(point));
    return [
      svgElement('line', { class: 'rule', x1: x, x2: x, y1: '0', y2: '100%' }),
      svgElement('text', { class: 'middle', x: percent(middle), y: '100%', dy: '15' }, sizeOf(point)),
    ];
  });
}

/** A run that was stopped is hollow, under an arrow. */
function dotOf(point: Point, x: string, y: string, limit: number): SVGElement {
  const kinds = [point.seconds >= limit && 'over', point.isCut && 'cut'].filter(Boolean);
  return svgElement(
    'svg',
    { class: ['dot', ...kinds].join(' '), x, y },
    svgElement('title', {}, pointText(point)),
    ...(point.isCut ? [svgElement('path', { d: 'M0 -4V-15M-3.5 -11.5L0 -15L3.5 -11.5' })] : []),
    svgElement('circle', { r: '4' }),
  );
}

function plotOf({ points, limit }: Growth): SVGElement {
  const clamped = (seconds: number): number => Math.max(LEAST_SECONDS, seconds);
  const powers = [limit, ...points.map(({ seconds }) => seconds)].map((each) => Math.log10(clamped(each)));
  const [low, top] = [Math.floor(Math.min(...powers) - 0.1), Math.max(...powers)];
  // The room above is for the labels of the limit and of the last point.
  const high = top + (top - low) * 0.34;
  const yOf = (seconds: number): string => percent(100 - 100 * shareOf(clamped(seconds), low, high));
  const cellsOf = ({ cells }: Point): number => Math.max(1, cells);
  const last = points[points.length - 1];
  const [first, end] = [points[0], last].map((point) => Math.log10(cellsOf(point)));
  const xOf = (point: Point): number => MARGIN + (100 - 2 * MARGIN) * shareOf(cellsOf(point), first, end);
  const placeOf = (point: Point): [x: string, y: string] => [percent(xOf(point)), yOf(point.seconds)];
  const segments = points.slice(1).map((point, index) => {
    const [[x1, y1], [x2, y2]] = [placeOf(points[index]), placeOf(point)];
    const isOpen = point.isCut ?? points[index].isCut;
    return svgElement('line', { class: isOpen ? 'curve cut' : 'curve', x1, y1, x2, y2 });
  });
  const [x, y] = placeOf(last);
  // The last time is written on the side that is away from the limit's line.
  const beside =
    last.seconds >= limit
      ? { class: 'named end', dx: '12', dy: last.isCut ? '-20' : '-9' }
      : { class: 'named middle', dx: '0', dy: '19' };
  const words = t('Time against size, with a limit of {0}.', timeText(limit));
  return svgElement(
    'svg',
    { id: 'growth', role: 'img', 'aria-label': `${words} ${points.map(pointText).join('; ')}.` },
    svgElement('rect', { class: 'beyond', width: '100%', height: yOf(limit) }),
    ...timeTicks(low, top, yOf),
    ...sizeLabels(points, xOf),
    across(yOf(limit), 'limit'),
    svgElement('text', { class: 'named', x: '6', y: yOf(limit), dy: '-6' }, t('limit {0}', timeText(limit))),
    ...segments,
    ...points.map((point) => dotOf(point, ...placeOf(point), limit)),
    svgElement('text', { ...beside, x, y }, timeOf(last)),
  );
}

export function growthOf({
  growth,
}: Pick<Verdict, 'growth'>): { card: HTMLElement; plot: SVGElement } | undefined {
  if (!growth || growth.points.length === 0) return undefined;
  const title = element('h2', {}, `${t('Time against size')} · ${wordsOf(growth.shape)}`);
  const plot = plotOf(growth);
  return { card: element('div', { class: 'card growth' }, title, element('div', {}, plot)), plot };
}
