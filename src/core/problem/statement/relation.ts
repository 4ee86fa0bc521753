import type { Names } from '../expression';

export const COMPARATOR = /([<>=!]=|[<>=])/;
/** `(a, b) != (c, d)`, which a Problem writes with square brackets. */
const PAIRS = /^\(([^(),]+,[^(),]+)\) ?(!=) ?\(([^(),]+,[^(),]+)\)$/;
/** The names that statements use for "every position". Any other unknown subscript means some one position. */
const INDEXES = ['i', 'j', 'k', 'r', 'c', 'x', 'y', 'row', 'col'];

/** Whether each subscript that is a bare name has a meaning: `grid[i][j]` does, and `grid[startRow][0]` may not. */
export function hasKnownSubscripts(line: string, { variables, defined }: Names): boolean {
  return [...line.matchAll(/(?<=[\w\]])\[([A-Za-z]\w*)\]/g)].every(
    ([, name]) => INDEXES.includes(name) || defined.has(name) || variables.some((each) => each.name === name),
  );
}

/** `min(a * (b - 1), 9), c` gives `min, c`. */
function withoutBrackets(text: string): string {
  const shorter = text.replace(/\([^()]*\)/g, '');
  return shorter === text ? text : withoutBrackets(shorter);
}

/**
 * A chain of comparisons as lines for the grammar, or undefined where the grammar would take it for something else.
 * `1 <= n == grid.length <= 50` gives `n == grid.length` and `1 <= n <= 50`, since only the first form defines `n`.
 */
export function relationLines(text: string, { variables }: Names): string[] | undefined {
  const parts = text
    .replace(PAIRS, '[$1] $2 [$3]')
    .split(COMPARATOR)
    .map((part) => (part === '=' ? '==' : part.trim()));
  const signs = parts.filter((_, at) => at % 2 === 1);
  // `1 <= a != b <= n` bounds both on both sides.
  if (signs.length === 0 || (signs.includes('!=') && signs.length > 1)) return undefined;
  // `1 <= n <= 9, 1 <= m <= 9` is two chains, where `1 <= n, m <= 9` is one. In `n <= 9, m`, the `m` starts another clause.
  const joinsChains = (side: string, at: number): boolean => {
    const items = withoutBrackets(side).split(',');
    const isOdd = items.some((item) => /^ ?-?\d[^a-z]*$/i.test(item)) || parts[at - 1] === '==';
    return at > 0 && items.length > 1 && isOdd;
  };
  // `low <= high` compares strings as numbers, and `s is '='` compares nothing.
  const isText = (side: string): boolean =>
    variables.some(({ name, cells }) => name === side && cells[0] === 'string');
  if (parts.some(joinsChains) || / (?:is|are) /.test(text) || (text.includes('<') && parts.some(isText)))
    return undefined;
  const first = parts.indexOf('==') - 1;
  const last = parts.lastIndexOf('==') + 1;
  const equal = parts.slice(first, last + 1);
  const name = equal.find((side) => /^[A-Za-z]\w*$/.test(side));
  if (first < 0 || !name || equal.length === parts.length || equal.some((part) => /^[<>]/.test(part)))
    return [parts.join(' ')];
  return [equal.join(' '), [...parts.slice(0, first), name, ...parts.slice(last + 1)].join(' ')];
}
