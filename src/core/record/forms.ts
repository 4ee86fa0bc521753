import type { Size } from '../grid';
import { boxOf, type KeyedBox } from '../keyed';
import { namesCells } from '../overlay/guess';
import type { RunVariable } from './heap';
import type { VariableSurvey } from './survey';

// What each variable is drawn as, from all that it held.

export type Axis = 'layer' | 'row' | 'column';

/** Lists within lists. Each depth has an axis, and the most items that a list there had. */
export interface NestedForm {
  readonly kind: 'nested';
  readonly axes: readonly Axis[];
  readonly lengths: readonly number[];
  /** Whether only the part in use is shown. */
  readonly isCropped?: boolean;
}

/** A map with places for keys, or a collection of places. */
export interface KeyedForm {
  readonly kind: 'keyed';
  /** Which of an item's numbers are its row and its column. */
  readonly positions: readonly [number, number];
  readonly box: KeyedBox;
  readonly container: 'map' | 'set' | 'queue' | 'list';
  /** The variables on whose grids all its places are, and how often an item named a cell of each as it was written. */
  readonly fits: readonly { readonly variable: RunVariable; readonly votes: number }[];
}

export type VariableForm = NestedForm | KeyedForm;

/** A list with more rows that is only pushed to and popped from is a queue of states, and no grid. */
const MOST_QUEUED_ROWS = 64;
const MOST_LAYERS = 64;
/** A fixed array with no more cells is shown whole, unless it is of text. */
const LEAST_CROPPED = 2500;
/** A search may queue a neighbour before it looks whether that is on the grid. */
const MARGIN = 1;
/** A knight's move. */
const LONGEST_OFFSET = 2;
const LEAST_OFFSETS = 4;
const OFFSET_NAME = /(?:\bd[xyrcij]*s?|dirs?|directions?|moves?|deltas?|offsets?|steps|neighbou?rs)\d*$/i;
const GRID_NAME = /(?:grid|board|maze|matrix)$/i;

const namesGrid = ({ name }: RunVariable): boolean => GRID_NAME.test(name);

const isKeyed = ({ kinds }: VariableSurvey): boolean =>
  kinds.has('map') || kinds.has('set') || kinds.has('heap');

export const lengthOn = ({ axes, lengths }: NestedForm, axis: Axis): number =>
  lengths[axes.indexOf(axis)] ?? 1;

export const sizeOfForm = (form: VariableForm): Size =>
  form.kind === 'keyed' ? form.box : { rows: lengthOn(form, 'row'), columns: lengthOn(form, 'column') };

/** As `[(0, 1), (0, -1), …]` is, by its name or by having the opposite of each. */
function isOfOffsets(survey: VariableSurvey): boolean {
  const { ranges = [], mostNumbers, variable, wasGiven, wasStored, wasPushed } = survey;
  const isSmall = ranges.every(({ least, most }) => least >= -LONGEST_OFFSET && most <= LONGEST_OFFSET);
  if (mostNumbers !== 2 || !isSmall || wasGiven || wasStored || wasPushed) return false;
  if (OFFSET_NAME.test(variable.name)) return true;
  const places = survey.lastPlaces;
  const keys = new Set(places.map(String));
  const hasOpposites = places.every((place) => keys.has(String(place.map((number) => -number))));
  return keys.size >= LEAST_OFFSETS && keys.size === places.length && hasOpposites;
}

function flatForm({
  levels,
  wasStored,
  wasGiven,
  wasPushed,
  wasPopped,
  wasShifted,
  bindings,
}: VariableSurvey): NestedForm | undefined {
  const isOfInterest = wasStored || (bindings === 1 && (wasGiven || (wasPushed && !wasPopped)));
  const { longest } = levels[0];
  return isOfInterest && !wasShifted && longest > 1
    ? { kind: 'nested', axes: ['column'], lengths: [longest] }
    : undefined;
}

function nestedForm(survey: VariableSurvey): NestedForm | undefined {
  if (isKeyed(survey) || isOfOffsets(survey)) return undefined;
  const [rows, cells, inner] = survey.levels;
  const [length, ...others] = rows.hasText ? survey.lineLengths : [0];
  // A list of characters is flat, unless its name says that they are rows.
  const isColumn = length === 1 && !survey.wasStored && namesGrid(survey.variable);
  // Lines that are only taken off one by one are a program's input.
  const hasLines = (length > 1 || isColumn) && others.length === 0 && (survey.wasStored || !survey.wasPopped);
  if (!rows.hasLists && !rows.hasTuples && !hasLines)
    return survey.kinds.size > 0 ? flatForm(survey) : undefined;
  const isQueue =
    !namesGrid(survey.variable) && survey.wasPushed && survey.wasPopped && !survey.wasStoredInside;
  if (cells.longest === 0 || (isQueue && rows.longest > MOST_QUEUED_ROWS)) return undefined;
  const lengths = [rows.longest, cells.longest, inner.longest];
  // Among other values, a list is what a cell holds, as a parent's place is.
  if (!cells.hasLists || cells.hasPlain || cells.hasText || cells.hasTuples || inner.longest === 0)
    return { kind: 'nested', axes: ['row', 'column'], lengths: lengths.slice(0, 2) };
  const isLastShortest = inner.longest < Math.min(rows.longest, cells.longest);
  const form: NestedForm = {
    kind: 'nested',
    axes: isLastShortest ? ['row', 'column', 'layer'] : ['layer', 'row', 'column'],
    lengths,
  };
  return lengthOn(form, 'layer') <= MOST_LAYERS ? form : undefined;
}

function withCrop(form: NestedForm | undefined, { isFixed, levels }: VariableSurvey): NestedForm | undefined {
  if (!form || !isFixed) return form;
  const { rows, columns } = sizeOfForm(form);
  return { ...form, isCropped: rows * columns > LEAST_CROPPED || levels[form.axes.length - 1].hasText };
}

function containerOf({ kinds, wasShifted }: VariableSurvey): KeyedForm['container'] {
  if (kinds.has('map')) return 'map';
  if (kinds.has('set')) return 'set';
  return kinds.has('queue') || kinds.has('heap') || wasShifted ? 'queue' : 'list';
}

/** Whether its items named the cells that the program wrote, more than once. */
const followsWrites = ({ votes }: VariableSurvey): boolean => Math.max(0, ...votes.values()) > 1;

/**
 * Whether it is used as a collection of places is. A grid of few columns that is read row by row is not, nor is one
 * that gets a new row for each that it loses.
 */
function isUsedForPlaces(survey: VariableSurvey): boolean {
  const { levels, kinds, mostNumbers, variable, wasPushed, wasPopped, wasStored, wasStoredInside } = survey;
  const isNamedSo = kinds.has('queue') || namesCells(variable.name);
  // A heap that is written by hand, or a queue that is sorted, has its items moved.
  if (wasPushed && wasPopped)
    return (
      !wasStoredInside && (isNamedSo || survey.lastRows.length < levels[0].longest || !levels[0].hasLists)
    );
  if (wasStored) return false;
  if (!wasPushed) return wasPopped && isNamedSo;
  const isOfPairs = !levels[0].hasLists && mostNumbers === 2;
  // Each level of a search is a new list.
  return isOfPairs || isNamedSo || (survey.bindings > 1 && followsWrites(survey));
}

function mayHoldPlaces(survey: VariableSurvey): boolean {
  const { ranges = [], kinds, mostNumbers, variable, fillers, wasStored } = survey;
  if (ranges.length < 2) return false;
  if (isKeyed(survey)) return !kinds.has('map') || mostNumbers === 2;
  if (namesGrid(variable)) return false;
  return isUsedForPlaces(survey) || (!wasStored && [...fillers].some(isUsedForPlaces));
}

/**
 * Where the row and the column may stand among an item's numbers, the likeliest first: as the cells that the program
 * wrote say, and else from the left, or in a heap from the right, since the cost comes first there.
 */
function positionsOf({ ranges = [], votes, kinds }: VariableSurvey): KeyedForm['positions'][] {
  const pairs = ranges.slice(1).map((_, first) => [first, first + 1] as const);
  const usual = kinds.has('heap') ? pairs.toReversed() : pairs;
  const votesFor = (positions: KeyedForm['positions']): number => votes.get(positions.join(' ')) ?? 0;
  const swapped = pairs.map(([row, column]) => [column, row] as const).filter(votesFor);
  return [...usual, ...(kinds.has('map') ? [] : swapped)]
    .filter((positions) => positions.every((position) => !Number.isNaN(ranges[position].least)))
    .toSorted((a, b) => votesFor(b) - votesFor(a));
}

function keyedForm(
  survey: VariableSurvey,
  grids: ReadonlyMap<RunVariable, VariableForm>,
): KeyedForm | undefined {
  const { ranges = [], kinds, mostNumbers } = survey;
  const forms = positionsOf(survey).map((positions): KeyedForm => {
    const [rows, columns] = positions.map((position) => ranges[position]);
    const holdsAll = (form: VariableForm): boolean => {
      const { row = 0, column = 0 } = form.kind === 'keyed' ? form.box : {};
      const size = sizeOfForm(form);
      const isWithin = rows.most < row + size.rows + MARGIN && columns.most < column + size.columns + MARGIN;
      return isWithin && rows.least >= row - MARGIN && columns.least >= column - MARGIN;
    };
    const fits = [...grids]
      .filter(([, form]) => holdsAll(form))
      .map(([variable]) => ({ variable, votes: survey.gridVotes.get(variable) ?? 0 }));
    const box = boxOf({ top: rows.least, left: columns.least, bottom: rows.most, right: columns.most });
    return { kind: 'keyed', positions, box, container: containerOf(survey), fits };
  });
  const standsAlone = kinds.has('map') || (kinds.has('set') && mostNumbers === 2);
  return forms.find(({ fits }) => fits.length > 0) ?? (standsAlone ? forms.at(0) : undefined);
}

/** In the order of the surveys. A variable that is nothing like a grid has none. */
export function formsOf(surveys: readonly VariableSurvey[]): Map<RunVariable, VariableForm> {
  const formOf = (
    survey: VariableSurvey,
    grids: ReadonlyMap<RunVariable, VariableForm>,
  ): [RunVariable, VariableForm][] => {
    const form = (mayHoldPlaces(survey) && keyedForm(survey, grids)) || withCrop(nestedForm(survey), survey);
    return form ? [[survey.variable, form]] : [];
  };
  const grids = surveys
    .filter((survey) => survey.kinds.has('map') || !mayHoldPlaces(survey))
    .flatMap((survey) => formOf(survey, new Map()))
    .filter(([, form]) => form.kind === 'keyed' || form.axes.includes('row'));
  const known = new Map(grids);
  return new Map(surveys.flatMap((survey) => formOf(survey, known)));
}
