import { t } from '@vscode/l10n';
import { compareInSteps, type Comparison } from '../../core/compare';
import { cellOf, sizeText } from '../../core/grid';
import type { Orientation } from '../../core/orient';
import type { Steps } from '../../core/steps';
import { nameText } from '../../core/wording';
import type { ComparisonSubject } from '../../protocol';
import { button, element, iconButton, setText } from '../dom';
import { differenceLegend, differencePictures } from './differences';
import type { Scene, SceneContext } from './scene';
import { exhibitOf, shapeText } from './values';

/** What a comparison calls its two sides. */
interface Wording {
  readonly names: readonly string[];
  readonly swap: string;
  readonly relations: Partial<Record<Orientation, string>>;
  readonly sides: (first: string, second: string) => string;
}

const withRoles = (): Wording => ({
  names: [t('Expected'), t('Actual')],
  swap: t('Swap expected and actual'),
  relations: {
    clockwise: t('Actual is expected turned 90° clockwise.'),
    halfTurn: t('Actual is expected turned 180°.'),
    anticlockwise: t('Actual is expected turned 90° anticlockwise.'),
    transposed: t('Actual is the transpose of expected.'),
    mirrored: t('Actual is expected mirrored left to right.'),
    upsideDown: t('Actual is expected mirrored top to bottom.'),
    antitransposed: t('Actual is expected mirrored in the diagonal from its top-right corner.'),
  },
  sides: (first, second) => t('expected {0}, actual {1}', first, second),
});

const withoutRoles = (): Wording => ({
  names: [t('Left'), t('Right')],
  swap: t('Swap left and right'),
  relations: {
    clockwise: t('The right one is the left one turned 90° clockwise.'),
    halfTurn: t('Each is the other turned 180°.'),
    anticlockwise: t('The right one is the left one turned 90° anticlockwise.'),
    transposed: t('Each is the transpose of the other.'),
    mirrored: t('Each is the other mirrored left to right.'),
    upsideDown: t('Each is the other mirrored top to bottom.'),
    antitransposed: t('Each is the other mirrored in the diagonal from its top-right corner.'),
  },
  sides: (first, second) => t('left {0}, right {1}', first, second),
});

function countDifferences({ differences, compared: cells }: Comparison): string {
  return differences.length === 1
    ? t('1 of {0} cells differs', cells)
    : t('{0} of {1} cells differ', differences.length, cells);
}

/** How many of the ascending `indexes` are less than `index`. */
function countBelow(indexes: Uint32Array, index: number): number {
  let [low, high] = [0, indexes.length];
  while (low < high) {
    const half = (low + high) >>> 1;
    if (indexes[half] < index) low = half + 1;
    else high = half;
  }
  return low;
}

/** Buttons that go from the focused cell to the difference before or after it, and wrap at the ends. */
export function differenceStepper(
  { differences, shared }: Comparison,
  pane: string,
  context: SceneContext,
): Required<Pick<Scene, 'controls' | 'update'>> {
  const position = element('span', { id: 'difference', class: 'quiet', role: 'status' });
  const { length } = differences;
  const locateFocus = (): { before: number; isOnOne: boolean } => {
    const { focus } = context.view;
    const here = focus ? focus.row * shared.columns + Math.min(focus.column, shared.columns - 0.5) : -1;
    const before = countBelow(differences, here);
    return { before, isOnOne: differences[before] === here };
  };
  const step = (forwards: boolean): void => {
    const { before, isOnOne } = locateFocus();
    const at = forwards ? before + Number(isOnOne) : before - 1;
    context.goTo({ pane, ...cellOf(shared, differences[(at + length) % length]) });
  };
  const previous = iconButton(t('Previous difference'), () => step(false), 'previous');
  const next = iconButton(t('Next difference'), () => step(true), 'next');
  return {
    controls: length > 0 ? [element('div', { class: 'cluster' }, previous, next, position)] : [],
    update() {
      const { before, isOnOne } = locateFocus();
      setText(position, isOnOne ? t('Difference {0} of {1}', before + 1, length) : '');
    },
  };
}

/** The part in use of a fixed array may have any size, so only its cells can be wrong. */
export function outcomeOf(
  { grids, hasRoles }: ComparisonSubject,
  comparison: Comparison,
): Pick<Scene, 'summary' | 'verdict' | 'remarks'> {
  const { orientation, orientations, sameSize, differences } = comparison;
  const { relations, sides } = hasRoles ? withRoles() : withoutRoles();
  const parts = grids.flatMap(({ name, grid }) =>
    grid.whole
      ? t('{0} is {1}; this is the {2} part in use.', nameText(name), sizeText(grid.whole), sizeText(grid))
      : [],
  );
  const said = [...orientations.flatMap((each) => relations[each] ?? []), ...parts];
  const remarks = (): string[] => said;
  if (orientation === 'same') return { summary: t('The matrices are equal'), verdict: 'pass', remarks };
  if (sameSize) return { summary: countDifferences(comparison), verdict: 'fail', remarks };
  const inCommon = t('Where they overlap, {0}.', countDifferences(comparison));
  if (parts.length > 0)
    return { summary: inCommon, verdict: differences.length > 0 ? 'fail' : 'warning', remarks };
  const summary = t('Sizes differ: {0}', sides(shapeText(grids[0].grid), shapeText(grids[1].grid)));
  return { summary, verdict: 'fail', remarks: () => [...said, inCommon] };
}

export function* comparisonScene(subject: ComparisonSubject, context: SceneContext): Steps<Scene> {
  const { grids: pictured, hasRoles } = subject;
  const wording = hasRoles ? withRoles() : withoutRoles();
  // Green and red would say which is right.
  const theme = hasRoles ? context.theme : { ...context.theme, good: context.theme.bad };
  const [expected, actual] = pictured.map(({ grid }) => grid);
  const comparison = yield* compareInSteps(expected, actual);
  const pictures = yield* differencePictures([expected, actual], comparison, theme, wording.sides);
  const stepper = differenceStepper(comparison, 'grid1', context);
  const first = button(t('First Difference'), () => context.post({ type: 'firstDifference' }), 'difference');
  return {
    ...outcomeOf(subject, comparison),
    controls: [
      button(wording.swap, () => context.post({ type: 'swap' }), 'swap'),
      ...(subject.isTraceable ? [first] : []),
      ...stepper.controls,
    ],
    update: stepper.update,
    exhibits: pictures.map((picture, side) => ({
      ...exhibitOf(pictured, side, picture, wording.names[side]),
      camera: 'pair',
    })),
    legend: hasRoles
      ? differenceLegend(comparison, t('Expected here'), t('Found instead'))
      : differenceLegend(comparison, undefined, t('Different')),
    counterpart: (spot) => spot,
  };
}
