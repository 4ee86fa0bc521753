import { t } from '@vscode/l10n';
import { compareInSteps } from '../../core/compare';
import { textRows, type Grid } from '../../core/grid';
import { runSolver, type Solver } from '../../core/solvers/solver';
import type { Steps } from '../../core/steps';
import { describe } from '../../core/wording';
import type { Pictured, VerdictSubject } from '../../protocol';
import { differenceStepper } from './comparison';
import { differenceLegend, differencePictures } from './differences';
import { plainScene } from './plain';
import { solvedScene } from './registry';
import type { Scene, SceneContext } from './scene';
import { shapeText } from './values';
import { answerCards, verdictScene, type CasePicture } from './verdict';

/** What the answer beside the solution's is called. Only one that is known to be right makes the solution's wrong. */
interface OtherAnswer {
  readonly caption: string;
  readonly legend: readonly [other: string, yours: string];
  readonly sides: (other: string, yours: string) => string;
}

const rightAnswer = (): OtherAnswer => ({
  caption: t('Right answer'),
  legend: [t('Right value'), t('Wrong cell')],
  sides: (other, yours) => t('yours {0}, right {1}', yours, other),
});

export const referenceAnswer = (): OtherAnswer => ({
  caption: t('The reference answers'),
  legend: [t('The reference’s value'), t('Your value')],
  sides: (other, yours) => t('yours {0}, the reference’s {1}', yours, other),
});

export const statedAnswer = (): OtherAnswer => ({
  caption: t('Stated output'),
  legend: [t('Stated value'), t('Your value')],
  sides: (other, yours) => t('yours {0}, stated {1}', yours, other),
});

/** The input made small, and the two answers side by side. Undefined where the fault is in no cell. */
export function* gridAnswers(
  input: CasePicture,
  right: Grid,
  theirs: Grid,
  context: SceneContext,
  { keptEntries = 1, other = rightAnswer() } = {},
): Steps<CasePicture | undefined> {
  const comparison = yield* compareInSteps(right, theirs);
  if (comparison.orientation === 'same') return undefined;
  const [expected, actual] = yield* differencePictures(
    [right, theirs],
    comparison,
    context.theme,
    other.sides,
  );
  return {
    ...differenceStepper(comparison, 'yours', context),
    exhibits: [
      ...input.exhibits.map((exhibit) => ({ ...exhibit, minor: true })),
      { id: 'yours', camera: 'pair', caption: t('Your answer'), detail: shapeText(theirs), picture: actual },
      {
        id: 'right',
        camera: 'pair',
        caption: other.caption,
        detail: shapeText(right),
        picture: expected,
      },
    ],
    legend: [...input.legend.slice(0, keptEntries), ...differenceLegend(comparison, ...other.legend)],
    counterpart: (spot) => spot,
  };
}

export function* counterexampleScene(
  failure: VerdictSubject,
  solver: Solver,
  context: SceneContext,
): Steps<Scene> {
  const grids = failure.shown.grids.flatMap(({ role, grid }) => (role === 'input' ? grid : []));
  if (grids.length === 0) return verdictScene(failure, context);
  const name = solver.roles ? '' : t('Input');
  const pictured = grids.map((grid): Pictured => ({ grid, name, linked: false }));
  const solved = yield* runSolver(solver, grids);
  if (!solved.ok)
    return { ...(yield* plainScene(pictured, context.theme)), summary: describe(solved.problem) };

  const input = yield* solvedScene(solver, solved, pictured, context);
  const { answer } = solver.solutionOf(solved.workings);
  const theirs = failure.shown.grids.find(({ role }) => role === 'actual')?.grid;
  const cells = typeof answer === 'object' && theirs && (yield* gridAnswers(input, answer, theirs, context));
  const scene = cells || input;
  const right = typeof answer === 'object' ? answerRows(answer) : String(answer);
  const isPass = failure.verdict === 'passed';
  const answers = answerCards(failure, right, t('Matrix Lens answers'));
  const why = typeof answer === 'object' || isPass ? [] : [input.summary];
  return verdictScene(failure, context, {
    ...scene,
    remarks: () => [...why, ...(scene.remarks?.() ?? [])],
    cards: cells ? [] : [answers],
  });
}

function answerRows(answer: Grid): string {
  return textRows(answer)
    .map((row) => `[${row.join(',')}]`)
    .join('\n');
}
