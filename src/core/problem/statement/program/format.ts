import type { LayoutClause } from './wording';

// AtCoder's picture of the input, a line at a time: `H W`, `A_1_1 ... A_1_W`, `⋮`, `A_H_1 ... A_H_W`.

export const FORMAT_FOLLOWS = /^(?:the )?input is given from standard input in the following format[:.]?$/i;

const GAP = /^(?:\\vdots|[⋮:>]|\.+)$/;
/** A letter and its subscripts: `A_H_W`, `S_1` or `x_(N-1)`. Packed cells follow each other with no space. */
const ITEM = /([A-Za-z]+)((?:_(?:\([^()]*\)|\d+[A-Z]?(?!_)|[A-Za-z]{2}(?!_)|\d+|[A-Za-z]))*)/g;

export const isFormatLine = (line: string): boolean =>
  GAP.test(line) || (/^[\w ().+*-]+$/.test(line) && !/[a-z]{3}/.test(line));

function itemsIn(line: string): { letter: string; subscripts: string[] }[] {
  return [...line.matchAll(ITEM)].map(([, letter, all]) => {
    const subscripts = all.split('_').slice(1);
    // `A_HW` has two.
    const isJoined = subscripts.length === 1 && /^\w[A-Z]$/.test(subscripts[0]);
    return {
      letter,
      subscripts: isJoined ? Array.from(subscripts[0]) : subscripts.map((each) => each.replace(/[()]/g, '')),
    };
  });
}

/** Lines with the same letters are one block, and its last line has the sizes. */
export function readFormat(lines: readonly string[]): LayoutClause[] {
  const shown = lines.filter((line) => !GAP.test(line));
  const letters = shown.map((line) => [...new Set(itemsIn(line).map(({ letter }) => letter))]);
  const isSame = (at: number, other: number): boolean => String(letters[at]) === String(letters[other]);
  return shown.flatMap((line, at): LayoutClause[] => {
    if (isSame(at, at + 1)) return [];
    const items = itemsIn(line);
    const subscripts = items.at(-1)?.subscripts ?? [];
    const isRun =
      line.includes('...') || (items.length > 1 && letters[at].length === 1 && subscripts.length > 1);
    const width = isRun ? subscripts.at(-1) : undefined;
    if (isSame(at, at - 1)) return [{ role: 'lines', names: letters[at], height: subscripts[0], width }];
    return [{ role: 'line', names: isRun ? letters[at] : (line.match(/\w+/g) ?? []), width }];
  });
}
