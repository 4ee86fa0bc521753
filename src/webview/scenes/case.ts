import { t } from '@vscode/l10n';
import { wordsOf } from '../../core/check/reasons';
import type { Grid } from '../../core/grid';
import type { Steps } from '../../core/steps';
import type { CaseGrid, VerdictSubject } from '../../protocol';
import type { Picture } from '../canvas/picture';
import { gridAnswers, referenceAnswer, statedAnswer } from './counterexample';
import { plainScene } from './plain';
import { paintRings } from './rings';
import type { Scene, SceneContext } from './scene';
import { answerCards, card, verdictScene, type CasePicture } from './verdict';

// A case of a problem that no solver knows: its grids, its other arguments, and what came back.

type Marks = NonNullable<CaseGrid['marks']>;

function withMarks(picture: Picture, marks: Marks): Picture {
  const labelAt = (row: number, column: number): string =>
    marks.flatMap((mark) => (mark.row === row && mark.column === column ? mark.label : [])).join(' · ');
  return {
    ...picture,
    annotate(brush, camera) {
      paintRings(
        brush,
        camera,
        marks.map(({ row, column }) => ({
          row,
          column,
          label: labelAt(row, column),
          colour: brush.theme.secondary,
        })),
      );
    },
    describe: (cell) => [picture.describe(cell), labelAt(cell.row, cell.column)].filter(Boolean).join(' · '),
  };
}

const gridAs = ({ shown }: VerdictSubject, wanted: CaseGrid['role']): Grid | undefined =>
  shown.grids.find(({ role }) => role === wanted)?.grid;

/** The grids that went in, and for a run those that came back, in the same colours. */
function* gridsScene({ shown, isRun, growth }: VerdictSubject, { theme }: SceneContext): Steps<CasePicture> {
  const drawn = shown.grids.filter(({ role }) => isRun === true || role === 'input');
  if (drawn.length === 0) return { exhibits: [], legend: [] };
  const nameOf = ({ role, name = '' }: CaseGrid): string => {
    if (role === 'input') return name || t('Board');
    return role === 'left' ? t('{0} afterwards', drawn[0].name ?? '') : t('Returned');
  };
  const pictured = drawn.map((each) => ({ name: nameOf(each), grid: each.grid, linked: false }));
  const scene = yield* plainScene(pictured, theme, {}, new Map());
  const exhibits = scene.exhibits.map((exhibit, index) => ({
    ...exhibit,
    detail: growth && index === 0 ? `${exhibit.detail} · ${wordsOf(growth.shape)}` : exhibit.detail,
    picture: withMarks(exhibit.picture, drawn[index].marks ?? []),
  }));
  return { exhibits, legend: scene.legend };
}

function argumentCards({ shown: { given }, isProgram }: VerdictSubject): HTMLElement[] {
  return given === '' ? [] : [card('arguments', isProgram ? t('Input') : t('Arguments'), given)];
}

function* runScene(verdict: VerdictSubject, context: SceneContext): Steps<CasePicture> {
  const { actual } = verdict.shown;
  const returned =
    actual === undefined || gridAs(verdict, 'actual')
      ? []
      : [card('returned', t('Returned'), actual === 'null' ? t('nothing') : actual)];
  return {
    ...(yield* gridsScene(verdict, context)),
    cards: [...argumentCards(verdict), ...returned],
  };
}

function* failureScene(verdict: VerdictSubject, context: SceneContext): Steps<CasePicture> {
  const input = yield* gridsScene(verdict, context);
  const [right, theirs] = [gridAs(verdict, 'expected'), gridAs(verdict, 'actual')];
  const isStated = !verdict.against || verdict.reasons.some(([code]) => code === 'other-output');
  const other = isStated ? statedAnswer() : referenceAnswer();
  const options = { keptEntries: 0, other: verdict.onlyDiffers ? other : undefined };
  const cells = right && theirs && (yield* gridAnswers(input, right, theirs, context, options));
  const scene = cells ?? input;
  const { expected } = verdict.shown;
  const answers = cells || expected === undefined ? [] : [answerCards(verdict, expected, other.caption)];
  return { ...scene, cards: [...argumentCards(verdict), ...answers] };
}

export function* caseScene(verdict: VerdictSubject, context: SceneContext): Steps<Scene> {
  const picture = yield* (verdict.isRun ? runScene : failureScene)(verdict, context);
  return verdictScene(verdict, context, picture);
}
