// What people's names for their parameters give away.

/** The words of a name in lower case: `startRow2` has `start`, `row` and `2`. */
function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]{1,64}(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}

const hasWord = (pattern: RegExp) => (name: string) => wordsOf(name).some((word) => pattern.test(word));

export const SIZE_NAME = /^(?:[nmrchwq]|len\w*)$|size|rows|cols|columns|width|height|count/i;
/** For a side of a board that is given only by its size. */
export const isBoardSideName = hasWord(/^(?:[nmhw]|rows|cols|columns|width|height)$/);
/** Whether two names differ only in a number, as `arr1` and `arr2` do. */
export const areNumbered = (one: string, other: string): boolean =>
  one.replace(/(?<!\d)\d+$/, '') === other.replace(/(?<!\d)\d+$/, '');
export const isWidthName = hasWord(/^(?:w|width|c|cols?|columns?)$/);
export const isHeightName = hasWord(/^(?:h|height|r|rows?)$/);
export const isGridName = hasWord(
  /^(?:grid|board|maps?|maze|mat|matrix|image|field|key|lock|kernel|stamp|pattern|mask|[ab])$/,
);
/** For lists of strings or of lists that are no grid. */
export const isListName = hasWord(
  /^(?:words?|dict|dictionary|commands?|moves?|routes?|quer(?:y|ies)|ops|operations|points?|positions?|cells|coords|coordinates|edges|intervals|pairs|skills?|hits|updates|indices|obstacles|puddles|guards|walls|mines)$/,
);
/** For a number that stands for a cell's value. */
export const isValueName = hasWord(/^(?:colou?r|target|value|val|fill|new|old|replacement|needle)$/);
/** For a number that counts, whatever the cells hold. */
export const isCountName = hasWord(
  /^(?:[kmnt]|steps?|times|turns|moves?|days|rounds|generations|count|limit|max|budget)$/,
);
export const isSideName = hasWord(/^(?:size|side|window|kernel|width|height|[hw])$/);
export const isDirectionName = hasWord(/^(?:d|dir|direction|mode|type|kind|axis)$/);
export const isCornerName = hasWord(/^(?:2|bottom|right)$/);

export type AxisName = 'row' | 'column' | 'x' | 'y';

const AXES: readonly [AxisName, RegExp][] = [
  ['row', /^(?:row|[a-z]?[ri]|top|bottom)$/],
  ['column', /^(?:col|column|[a-z]?[cj]|left|right)$/],
  ['x', /^[a-z]?x$/],
  ['y', /^[a-z]?y$/],
];

/** The axis of a coordinate such as `sr`, `startCol` or `x1`. */
export function axisNamed(name: string): AxisName | undefined {
  return AXES.find(([, pattern]) => hasWord(pattern)(name))?.[0];
}
