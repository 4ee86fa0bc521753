import type { InputVariable } from '../../problem';
import type { NamedPart } from './fit';
import type { InputSection } from './section';

// The variable that each list or block becomes, and what the statement's names for its cells stand for.

/** `A_i_j`, `Aij` or `a_i`. */
const SUBSCRIPTED = /\b([A-Za-z])_?(?:i_?j|r_?c)\b|\b([A-Za-z])_i\b/;

/** Written with no sign, as in `nm <= 10^6`. */
const PRODUCTS = ['nm', 'NM', 'HW', 'RC'];

/** A list or a block takes the letter of its cells, if the statement has one, and otherwise a plain name. */
export function namedParts({ parts, loose }: InputSection, limits: string): NamedPart[] {
  const isValues = ({ isBlock, names, width }: NamedPart): boolean =>
    !isBlock && names.length > 0 && (width === undefined || width === String(names.length));
  const taken = new Set(parts.filter(isValues).flatMap(({ names }) => names));
  const isSole = parts.filter((part) => !isValues(part)).length === 1;
  return parts.map((part, at) => {
    if (isValues(part)) return part;
    const near = loose.flatMap((each) => (each.part === at ? each.text : [])).join('\n');
    const cell = SUBSCRIPTED.exec(isSole ? `${near}\n${limits}` : near);
    const letter = part.names.length > 1 ? undefined : (part.names.at(0)?.[0] ?? cell?.[1] ?? cell?.[2]);
    const stem = part.isBlock && part.names.length <= 1 ? 'grid' : 'list';
    const plain = [stem, ...parts.map((_, number) => `${stem}${number + 2}`)];
    const variable = [letter, ...plain].find((name) => name !== undefined && !taken.has(name));
    taken.add(variable ?? '');
    return { ...part, variable };
  });
}

/** `grid[i][j]` for a grid or row strings, and `A[i]` for a list. */
export const cellOf = ({ name, depth, cells }: InputVariable): string =>
  name + ['[i]', '[j]'].slice(0, depth + Number(cells[0] === 'string')).join('');

/** `A_i_j` stands for `A[i][j]`, `A_1_1` for `A[0][0]`, and the `y` of `K lines of x y` for `list[i][1]`. */
export function aliasesOf(
  parts: readonly NamedPart[],
  variables: readonly InputVariable[],
  statement: string,
): Map<string, string> {
  const pairs = parts.flatMap(({ variable: name, names, height = '', width = '' }): [string, string][] => {
    const variable = variables.find((each) => each.name === name);
    if (!name || !variable) return [];
    if (names.length > 1)
      return names.flatMap((each, place) =>
        [each, `${each}_i`].map((alias): [string, string] => [alias, `${name}[i][${place}]`]),
      );
    const row: [string, string][] = [[`${name}_i`, `${name}[i]`]];
    if (!cellOf(variable).endsWith('[j]')) return row;
    const corners: [string, string][] = [
      [`${name}_1_1`, `${name}[0][0]`],
      [`${name}_${height}_${width}`, `${name}[${height} - 1][${width} - 1]`],
    ];
    const cells = ['ij', 'ji', 'ii', 'rc', 'xy'].map(([first, second]): [string, string] => [
      `${name}_${first}_${second}`,
      /[ij]/.test(first) ? `${name}[${first}][${second}]` : `${name}[i][j]`,
    ]);
    const isRows = variable.depth === 1;
    return [...(isRows ? row : []), ...cells, ...(statement.includes(`${name}_0`) ? [] : corners)];
  });
  const has = (letter: string): boolean => variables.some(({ name }) => name === letter);
  for (const [one, other] of PRODUCTS)
    if (has(one) && has(other)) pairs.push([one + other, `${one} * ${other}`]);
  // A name that means two things has no meaning.
  const meanings = [...pairs.map(([alias]) => alias), ...variables.map(({ name }) => name), 'i', 'j'];
  return new Map(pairs.filter(([alias]) => meanings.indexOf(alias) === meanings.lastIndexOf(alias)));
}
