import { t } from '@vscode/l10n';
import { rowsOf, type AtomRows } from '../../core/problem/datum';
import { compare } from '../../core/compare';
import { gridOf, sizeText, textRows, type Grid } from '../../core/grid';
import { runSolver, type Solver } from '../../core/solvers/solver';
import type { Steps } from '../../core/steps';
import { describe } from '../../core/wording';
import type { Pictured } from '../../protocol';
import type { Verdict } from '../../verdict';
import { differenceStepper } from './comparison';
import { differenceLegend, differencePictures } from './differences';
import { plainScene } from './plain';
import { solvedScene } from './registry';
import type { Scene, SceneContext } from './scene';
import { answerCards, verdictScene } from './verdict';

/** What a solution returned, if it is a rectangle of numbers or booleans. */
function asGrid(actual: unknown): Grid | undefined {
  const rows = rowsOf(actual);
  return rows?.flat().every((cell) => typeof cell !== 'string') ? gridOf(rows) : undefined;
}

/** The input made small, and the two answers side by side. Undefined where the fault is in no cell. */
export function* gridAnswers(
  input: Scene,
  right: Grid,
  theirs: Grid,
  context: SceneContext,
  { keptEntries = 1, onlyDiffers = false } = {},
): Steps<Scene | undefined> {
  const comparison = compare(right, theirs);
  if (comparison.orientation === 'same') return undefined;
  const sides = (expected: string, actual: string): string =>
    onlyDiffers
      ? t('yours {0}, the reference’s {1}', actual, expected)
      : t('yours {0}, right {1}', actual, expected);
  const whose = onlyDiffers ? t('The reference answers') : t('Right answer');
  const [expected, actual] = yield* differencePictures([right, theirs], comparison, context.theme, sides);
  return {
    summary: input.summary,
    ...differenceStepper(comparison, 'yours', context),
    exhibits: [
      ...input.exhibits.map((exhibit) => ({ ...exhibit, minor: true })),
      { id: 'yours', camera: 'pair', caption: t('Your answer'), detail: sizeText(theirs), picture: actual },
      { id: 'right', camera: 'pair', caption: whose, detail: sizeText(right), picture: expected },
    ],
    legend: [
      ...input.legend.slice(0, keptEntries),
      ...(onlyDiffers
        ? differenceLegend(comparison, t('The reference’s value'), t('Your value'))
        : differenceLegend(comparison, t('Right value'), t('Wrong cell'))),
    ],
    counterpart: (spot) => spot,
  };
}

export function* counterexampleScene(failure: Verdict, solver: Solver, context: SceneContext): Steps<Scene> {
  const words = verdictScene(failure, context);
  if (!failure.input) return words;
  const grids = failure.input.map((datum) => gridOf(datum as AtomRows));
  const name = solver.roles ? '' : t('Input');
  const pictured = grids.map((grid): Pictured => ({ grid, name, linked: false }));
  const solved = yield* runSolver(solver, grids);
  if (!solved.ok)
    return { ...(yield* plainScene(pictured, context.theme)), summary: describe(solved.problem) };

  const input = yield* solvedScene(solver, solved, pictured, context);
  const { answer } = solver.solutionOf(solved.workings);
  const theirs = asGrid(failure.actual);
  const cells = typeof answer === 'object' && theirs && (yield* gridAnswers(input, answer, theirs, context));
  const scene = cells || input;
  const right = typeof answer === 'object' ? answerRows(answer) : String(answer);
  const isPass = failure.verdict === 'passed';
  const answers = answerCards(failure, right, t('Matrix Lens answers'));
  const why = typeof answer === 'object' || isPass ? [] : [input.summary];
  return {
    ...scene,
    summary: words.summary,
    verdict: words.verdict,
    remarks: () => [...(words.remarks?.() ?? []), ...why, ...(scene.remarks?.() ?? [])],
    controls: [...(words.controls ?? []), ...(cells ? [] : [answers]), ...(scene.controls ?? [])],
    appendix: words.appendix,
  };
}

function answerRows(answer: Grid): string {
  return textRows(answer)
    .map((row) => `[${row.join(',')}]`)
    .join('\n');
}
