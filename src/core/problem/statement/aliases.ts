import type { Names } from '../expression';
import type { InputVariable } from '../problem';
import type { Sentence } from './page';

// The names that a statement uses for parts of its input.

/** `cells[i] = [r_i, c_i]` or `start = [row, col]`. */
const TUPLE = /\b([A-Za-z]\w*)(\[[a-z]\])? ==? [[(]([A-Za-z]\w*(?:, ?[A-Za-z]\w*){1,9})[\])]/g;
/** The same in Korean: `queries의 각 행은 [x, y] 형태입니다`. */
const KOREAN_TUPLE = /의 (?:각 )?(?:원소|행)[은는] (?:\d개의 정수 )?(?=\[)/;
/** A quoted text, `|s|`, or a name. */
const WORD = /'[^' ]*'|"[^" ]*"|\|(\w+)\||(?<![\w.])[A-Za-z]\w*/g;

/** Copying turns `r_i` into `ri`. */
export const aliasKey = (name: string): string => name.replaceAll('_', '');

/** The variable of that name, or the one that it is a slip for: `images` for `image`, `mat` for `matrix`. */
function variableFor(name: string, variables: readonly InputVariable[]): InputVariable | undefined {
  const stem = (word: string): string => word.replace(/ies$/, 'y').replace(/(?<=..)s$|(?<=^mat)rix$/, '');
  return (
    variables.find((each) => each.name === name) ?? variables.find((each) => stem(each.name) === stem(name))
  );
}

/**
 * `cells[i] = [r_i, c_i]` makes `r_i` stand for `cells[i][0]`, and says that `cells[i].length == 2`.
 * A name that is given two meanings has none.
 */
export function tuplesIn(
  sentences: readonly Sentence[],
  variables: readonly InputVariable[],
): { aliases: Map<string, string>; lengths: Map<string, string> } {
  const meanings = new Map<string, string | undefined>();
  const lengths = new Map<string, string>();
  for (const found of sentences.flatMap(({ text }) => [
    ...text.replace(KOREAN_TUPLE, '[i] = ').matchAll(TUPLE),
  ])) {
    const [, name, index = '', list] = found;
    const variable = variableFor(name, variables);
    if (variable?.depth !== (index ? 2 : 1)) continue;
    const parts = list.split(/, ?/).map(aliasKey);
    if (!variable.isRagged) lengths.set(variable.name, `${variable.name}${index}.length == ${parts.length}`);
    for (const [place, part] of parts.entries()) {
      const path = `${variable.name}${index}[${place}]`;
      meanings.set(part, meanings.has(part) && meanings.get(part) !== path ? undefined : path);
    }
  }
  const taken = new Set(['i', 'j', ...variables.map(({ name }) => aliasKey(name))]);
  const aliases = new Map(
    [...meanings].flatMap(([part, path]) => (path && !taken.has(part) ? [[part, path]] : [])),
  );
  return { aliases, lengths };
}

/** A clause in the Problem's own names. `n2` is `n^2` where only `n` is known, and `|s|` is `s.length`. */
export function withOwnNames(
  clause: string,
  { variables, defined }: Names,
  aliases: ReadonlyMap<string, string>,
): string {
  const isKnown = (name: string): boolean =>
    defined.has(name) || variables.some((each) => each.name === name);
  return clause.replace(WORD, (word, barred: string | undefined, at: number) => {
    if (barred !== undefined) {
      const variable = variableFor(barred, variables);
      return variable && (variable.depth > 0 || variable.cells[0] === 'string') ? `${barred}.length` : word;
    }
    const after = clause.slice(at + word.length);
    const alias = aliases.get(aliasKey(word));
    // In `xi-1`, the `-1` was part of the subscript.
    if (alias !== undefined) return /\[[a-z]\]/.test(alias) && /^[-+]\d/.test(after) ? word : alias;
    if (isKnown(word)) return clause.endsWith('sum(', at) && after.startsWith(')') ? `${word}[i]` : word;
    if (/^[a-z][23]$/i.test(word) && isKnown(word[0]) && !isKnown(`${word[0]}1`))
      return `${word[0]}^${word[1]}`;
    return (/^(?:\[|\.length)/.test(after) ? variableFor(word, variables)?.name : undefined) ?? word;
  });
}
