import { t } from '@vscode/l10n';
import { agree, gridIn } from '../../core/check/answers';
import { rowsOf, type AtomRows } from '../../core/problem/datum';
import { gridOf } from '../../core/grid';
import type { Steps } from '../../core/steps';
import { excerpt } from '../../core/wording';
import type { Pictured } from '../../protocol';
import type { Verdict } from '../../verdict';
import type { Picture } from '../canvas/picture';
import { element } from '../dom';
import { gridAnswers } from './counterexample';
import { plainScene } from './plain';
import { paintRings } from './rings';
import type { Scene, SceneContext } from './scene';
import { answerCards, answerText, card, cutShort, verdictScene } from './verdict';

// A case of a problem that no solver knows: its grids, its other arguments, and what came back.

type Parts = NonNullable<Verdict['parts']>;
type Marks = NonNullable<Parts[number]['marks']>;

const picturedAs = (name: string, rows: AtomRows): Pictured => ({
  name,
  grid: gridOf(rows),
  linked: false,
});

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

/** The case's grids, and after them `others` in the same colours. */
function* gridsScene(parts: Parts, others: readonly Pictured[], { theme }: SceneContext): Steps<Scene> {
  const drawn = parts.flatMap(({ name, value, marks }) => {
    const rows = marks && rowsOf(value);
    return rows ? { pictured: picturedAs(name || t('Board'), rows), marks } : [];
  });
  const all = [...drawn.map(({ pictured }) => pictured), ...others];
  if (all.length === 0) return { summary: '', exhibits: [], legend: [] };
  const scene = yield* plainScene(all, theme, {}, new Map());
  const exhibits = scene.exhibits.map((exhibit, index) => ({
    ...exhibit,
    picture: withMarks(exhibit.picture, drawn.at(index)?.marks ?? []),
  }));
  return { ...scene, exhibits };
}

/** A program's case is its text. */
function argumentCards({ parts = [], isProgram, call = '' }: Verdict): HTMLElement[] {
  const lines = parts
    .filter(({ marks }) => !marks)
    .map(({ name, value }) => `${name} = ${excerpt(JSON.stringify(value), 400)}`);
  if (isProgram) return [card('arguments', t('Input'), cutShort(call.trimEnd()))];
  return lines.length > 0 ? [card('arguments', t('Arguments'), lines.join('\n'))] : [];
}

/** A list of words or of pairs is a rectangle too, but no picture, unless it is as large as a grid that went in. */
function answerRows(verdict: Verdict, answer: unknown): AtomRows | undefined {
  const rows = verdict.order === 'ignored' ? undefined : gridIn(answer, { byTokens: verdict.isProgram });
  if (!rows) return undefined;
  const isAlike = (grid: AtomRows | undefined): boolean =>
    grid !== undefined && grid.length * grid[0].length === rows.length * rows[0].length;
  const isList = rows[0].length === 2 || (Array.isArray(answer) && typeof answer[0] === 'string');
  return !isList || verdict.parts?.some(({ value, marks }) => marks && isAlike(rowsOf(value)))
    ? rows
    : undefined;
}

function* runScene(verdict: Verdict, parts: Parts, context: SceneContext): Steps<Scene> {
  const { actual } = verdict;
  const [returned, left] = [answerRows(verdict, actual), rowsOf(verdict.left)];
  const name = parts.find(({ marks }) => marks)?.name ?? '';
  const others = [
    ...(left && JSON.stringify(verdict.left) !== JSON.stringify(actual)
      ? [picturedAs(t('{0} afterwards', name), left)]
      : []),
    ...(returned ? [picturedAs(t('Returned'), returned)] : []),
  ];
  const scene = yield* gridsScene(parts, others, context);
  const value = actual === null ? t('nothing') : answerText(verdict, actual);
  const cards = [
    ...argumentCards(verdict),
    ...(returned || actual === undefined ? [] : [card('returned', t('Returned'), value)]),
  ];
  return { ...scene, controls: cards.length > 0 ? [element('div', { class: 'answers' }, ...cards)] : [] };
}

function* failureScene(verdict: Verdict, parts: Parts, context: SceneContext): Steps<Scene> {
  const input = yield* gridsScene(parts, [], context);
  const [right, theirs] = [
    answerRows(verdict, verdict.expected),
    gridIn(verdict.actual, { byTokens: verdict.isProgram }),
  ];
  // Floats that agree are no difference.
  const settled = theirs?.map((cells, row) =>
    cells.map((cell, column) => {
      const wanted = right?.at(row)?.at(column);
      return wanted !== undefined && agree(wanted, cell, { byTokens: verdict.isProgram }) ? wanted : cell;
    }),
  );
  const cells =
    right &&
    settled &&
    (yield* gridAnswers(input, gridOf(right), gridOf(settled), context, {
      keptEntries: 0,
      onlyDiffers: verdict.onlyDiffers,
    }));
  const scene = cells ?? input;
  const cards = argumentCards(verdict);
  const given = cards.length > 0 ? [element('div', { class: 'answers' }, ...cards)] : [];
  const answers =
    cells || verdict.expected === undefined
      ? []
      : [
          answerCards(
            verdict,
            answerText(verdict, verdict.expected),
            verdict.against ? t('The reference answers') : t('Stated output'),
          ),
        ];
  return { ...scene, controls: [...given, ...answers, ...(scene.controls ?? [])] };
}

export function* caseScene(verdict: Verdict, context: SceneContext): Steps<Scene> {
  const words = verdictScene(verdict, context);
  if (!verdict.parts) return words;
  const scene = yield* (verdict.isRun ? runScene : failureScene)(verdict, verdict.parts, context);
  const { summary, remarks, appendix } = words;
  return {
    ...scene,
    summary,
    remarks,
    appendix,
    verdict: words.verdict,
    controls: [...(words.controls ?? []), ...(scene.controls ?? [])],
  };
}
