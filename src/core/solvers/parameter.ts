import * as v from 'valibot';
import type { Defect } from '../failure';
import { countsOf, type Cell, type Grid } from '../grid';
import { cellsText, valueName } from '../wording';

/** A value that a person may pick for a parameter. */
export interface Option<Choice> {
  readonly choice: Choice;
  readonly label: string;
  readonly description?: string;
}

/** Stands for a choice whose cell an edit has taken away. */
export const GONE = { isGone: true } as const;
const GONE_CHOICE = v.object({ isGone: v.literal(true) });

export const isGone = ({ name }: Parameter, choices: Choices): boolean => v.is(GONE_CHOICE, choices[name]);

/** Something that a solver may need to be told, such as which value is on. */
export interface Parameter<Choice = unknown> {
  /** Its key among the choices, in the API's options and in saved state. */
  readonly name: string;
  /** A choice as JSON, for a caller who has given a malformed one. */
  readonly example: string;
  readonly schema: v.GenericSchema<Choice>;
  question(): string;
  /** The likeliest first. `cursor` is the cell that the person is at. */
  options(grids: readonly Grid[], cursor?: Cell): Option<Choice>[];
  /** What a cursor says of it, where the grid does not. */
  fromCursor?(grid: Grid, cursor: Cell): Choice | undefined;
  /** For a choice that names cells by their places: the same with each cell where `moved` has it, or else GONE. */
  follow?(choice: Choice, moved: (cell: Cell) => Cell | undefined): Choice | typeof GONE;
  /** The panel's button, before and after a choice is made. */
  label(choice: Choice | undefined): string;
  /** The choice as part of a summary. */
  describe(choice: Choice): string;
}

/** By parameter name, what a person has chosen. It survives JSON. */
export type Choices = Readonly<Record<string, unknown>>;

export function choiceOf<Choice>({ name, schema }: Parameter<Choice>, choices: Choices): Choice | undefined {
  const choice = choices[name];
  return v.is(schema, choice) ? choice : undefined;
}

/** Those of the parameters that have a choice, each with it. */
export function choicesMade(
  parameters: readonly Parameter[],
  choices: Choices,
): (readonly [Parameter, unknown])[] {
  return parameters
    .map((parameter) => [parameter, choiceOf(parameter, choices)] as const)
    .filter(([, choice]) => choice !== undefined);
}

/** The choices, with each cell that they name where `moved` has it. */
export function withCellsMoved(
  parameters: readonly Parameter[],
  choices: Choices,
  moved: (cell: Cell) => Cell | undefined,
): Choices {
  const followed = choicesMade(parameters, choices).map(
    ([each, choice]) => [each.name, each.follow ? each.follow(choice, moved) : choice] as const,
  );
  return { ...choices, ...Object.fromEntries(followed) };
}

/** The choices, with what the cursor says of those that are not made. */
export function withCursor(
  parameters: readonly Parameter[],
  grid: Grid,
  choices: Choices,
  cursor: Cell | undefined,
): Choices {
  const open = parameters.filter(({ name }) => cursor && choices[name] === undefined);
  const said = open.map((each) => [each.name, cursor && each.fromCursor?.(grid, cursor)] as const);
  return { ...choices, ...Object.fromEntries(said.filter(([, choice]) => choice !== undefined)) };
}

/** The first choice that is given in a form that its parameter does not take. */
export function malformedAmong(parameters: readonly Parameter[], choices: Choices): Defect | undefined {
  const found = parameters.find(
    (each) => (choices[each.name] ?? undefined) !== undefined && choiceOf(each, choices) === undefined,
  );
  return found && { code: 'bad-option', cause: 'form', name: found.name, example: found.example };
}

/** A board has few kinds of cell; a longer list would be of no use. */
const MOST_OPTIONS = 50;
const MOST_RANKED = 5000;

/** A grid's values with their counts, those that `rank` puts lowest first. */
export function valueOptions(grid: Grid, rank: (text: string, count: number) => number): Option<string>[] {
  const counts = countsOf(grid);
  return grid.values
    .slice(0, MOST_RANKED)
    .map(({ text }, index) => ({ text, count: counts[index] }))
    .sort((a, b) => rank(a.text, a.count) - rank(b.text, b.count) || b.count - a.count)
    .slice(0, MOST_OPTIONS)
    .map(({ text, count }) => ({ choice: text, label: valueName(text), description: cellsText(count) }));
}
