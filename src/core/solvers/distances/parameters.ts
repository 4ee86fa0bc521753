import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { BLANKS, MARKS } from '../../board';
import type { Cell, Grid } from '../../grid';
import { canonicalNumber } from '../../numbers';
import { cellText } from '../../positions';
import { WHOLE } from '../../schemas';
import { cellsText, excerpt, valueName } from '../../wording';
import { GONE, valueOptions, type Option, type Parameter } from '../parameter';

// The start, the goal and the walls: how they are chosen, and what a grid says of them.

const POINT = v.strictTuple([WHOLE, WHOLE]);
export type RowAndColumn = v.InferOutput<typeof POINT>;

const pointOf = ({ row, column }: Cell): RowAndColumn => [row, column];
const pointText = ([row, column]: RowAndColumn): string => cellText({ row, column });

/** The first of some symbols that stands exactly once. */
function loneAmong({ values, cells }: Grid, symbols: readonly string[]): string | undefined {
  return symbols.find((symbol) => {
    const value = values.findIndex(({ text }) => text === symbol);
    const first = value < 0 ? -1 : cells.indexOf(value);
    return first >= 0 && !cells.includes(value, first + 1);
  });
}

const isLandmark = (text: string): boolean => /^[SEG]$/.test(text);

/** A grid's values other than a start or a goal. */
export const terrainOf = ({ values }: Grid): string[] =>
  values.map(({ text }) => text).filter((text) => !isLandmark(text));

export const usualStart = (grid: Grid): string | undefined => loneAmong(grid, ['S']);
export const usualGoal = (grid: Grid): string | undefined => loneAmong(grid, ['E', 'G']);

/** A grid with more values than this is a table of numbers, in which a 0 or a 1 is no wall. */
const MOST_SYMBOLS = 16;

const mayBeWall = (text: string): boolean =>
  MARKS.has(text) || /^(?:true|false|W|█)$/i.test(text) || /^(?:0|-?1)$/.test(canonicalNumber(text) ?? '');

/** Undefined where a person must say, since people write walls as 1 about as often as 0. */
export function usualWalls(grid: Grid): string[] | undefined {
  const { values } = grid;
  if (values.some(({ text }) => text === '#')) return ['#'];
  if (values.length > MOST_SYMBOLS) return [];
  const terrain = terrainOf(grid);
  return terrain.length > 1 && terrain.some(mayBeWall) ? undefined : [];
}

/** Beside blanks and with no usual wall, the symbols that might be walls all the same. */
export function unusualWalls(grid: Grid): string[] {
  if (usualWalls(grid)?.length !== 0 || grid.values.length > MOST_SYMBOLS) return [];
  const texts = terrainOf(grid);
  return texts.some((text) => BLANKS.has(text)) ? texts.filter((text) => !BLANKS.has(text)) : [];
}

function cursorOption<Choice>(
  cursor: Cell | undefined,
  choiceOf: (point: RowAndColumn) => Choice,
): Option<Choice>[] {
  return cursor
    ? [{ choice: choiceOf(pointOf(cursor)), label: t('This cell'), description: cellText(cursor) }]
    : [];
}

const rarestFirst = (grid: Grid): Option<string>[] => valueOptions(grid, (_, count) => count);

export const FROM: Parameter<string | RowAndColumn[]> = {
  name: 'from',
  example: '[[0, 0]]',
  schema: v.union([v.string(), v.pipe(v.array(POINT), v.nonEmpty())]),
  question: () => t('Start from which cells?'),
  options: ([grid], cursor) => [
    ...cursorOption(cursor, (point) => [point]),
    ...rarestFirst(grid),
    { choice: [[0, 0]], label: t('The first cell') },
  ],
  fromCursor: (grid, cursor) => (usualStart(grid) ? undefined : [pointOf(cursor)]),
  follow(from, moved) {
    if (typeof from === 'string') return from;
    const cells = from.flatMap(([row, column]) => moved({ row, column }) ?? []);
    return cells.length === from.length ? cells.map(pointOf) : GONE;
  },
  label: () => t('Start…'),
  describe(from) {
    if (typeof from === 'string') return t('from {0}', valueName(from));
    return t('from {0}', from.length === 1 ? pointText(from[0]) : cellsText(from.length));
  },
};

/** Null is no goal, whatever the grid holds. */
export const TO: Parameter<string | RowAndColumn | null> = {
  name: 'to',
  example: '[0, 0]',
  schema: v.union([v.string(), POINT, v.null()]),
  question: () => t('Which is the goal? Of several cells, the nearest is taken.'),
  options: ([grid], cursor) => [
    ...cursorOption(cursor, (point) => point),
    ...rarestFirst(grid),
    { choice: [grid.rows - 1, grid.columns - 1], label: t('The last cell') },
    { choice: null, label: t('No goal') },
  ],
  follow(to, moved) {
    if (to === null || typeof to === 'string') return to;
    const cell = moved({ row: to[0], column: to[1] });
    return cell ? pointOf(cell) : GONE;
  },
  label: () => t('Goal…'),
  describe(to) {
    return to === null ? t('no goal') : t('to {0}', typeof to === 'string' ? valueName(to) : pointText(to));
  },
};

export const listed = (walls: readonly string[]): string =>
  excerpt(walls.map((text) => valueName(text)).join(' '));

/** With so few values, a person may also name the one that is open. */
const MOST_FOR_OPEN = 8;

export const WALLS: Parameter<string[]> = {
  name: 'walls',
  example: '["1"]',
  schema: v.array(v.string()),
  question: () => t('Which cells are walls?'),
  options([grid]) {
    const each = valueOptions(grid, (text) =>
      mayBeWall(text) ? 0 : 1 + Number(BLANKS.has(text) || isLandmark(text)),
    );
    const plain = each.map(({ choice }) => choice).filter((text) => !isLandmark(text));
    const others = plain.length > 2 && plain.length <= MOST_FOR_OPEN ? plain : [];
    return [
      ...each.map((option) => ({ ...option, choice: [option.choice] })),
      ...others.map((open) => {
        const choice = plain.filter((text) => text !== open);
        return { choice, label: t('All but {0}', valueName(open)), description: listed(choice) };
      }),
      { choice: [], label: t('No walls') },
    ];
  },
  label: () => t('Walls…'),
  describe: (walls) => (walls.length > 0 ? t('walls {0}', listed(walls)) : t('no walls')),
};
