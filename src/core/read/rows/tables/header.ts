import type { Grid } from '../../../grid';
import { isName, isUnquotedLiteral } from '../../text/literals';
import type { Source } from '../../text/source';
import type { Spans } from '../../text/spans';
import { fieldSpans, fieldValues } from '../cells';
import { delimiterOf, fieldsOf } from '../delimiters';
import { sampleOf } from '../rows';
import { countsUp, isLabel } from './table';

// A line of names above plain rows.

/** The names of the columns, where they stand above records that are mostly numbers, and how many lines they take. */
export function headerOf(source: Source, lines: Spans): { names: string[]; lines: number } | undefined {
  const [top, ...below] = sampleOf(source, lines);
  if (below.length < 2 || !/\p{L}/u.test(top)) return undefined;
  // Dashes below the names are a rule, or say that there are no units.
  const count = /^[\s,;"-]+$/.test(below[0]) && below.length > 2 ? 2 : 1;
  const delimiter = delimiterOf(below.slice(count - 1));
  if (delimiter === '') return undefined;
  const names = (fieldSpans(source, lines.at(0), delimiter) ?? []).map((name) => source.slice(name));
  const cells = below.slice(count - 1).flatMap((row) => fieldsOf(row, delimiter));
  const filled = names.at(-1) === '' ? names.slice(0, -1) : names;
  const isHeaded =
    [names.length, filled.length].includes(fieldSpans(source, lines.at(count), delimiter)?.length ?? 0) &&
    new Set(filled).size === filled.length &&
    filled.every(
      (name) =>
        isLabel(name) &&
        !name.includes('[') &&
        !cells.includes(name) &&
        !(isName(name) && /[_.(]/.test(name)),
    ) &&
    cells.filter((cell) => isUnquotedLiteral(cell.replaceAll('"', ''))).length * 2 > cells.length;
  return isHeaded
    ? { names: filled.map((name) => fieldValues(source, true)(name).text), lines: count }
    : undefined;
}

/** `1.`, `2.` down the side, as in a numbered list, or `0 1 2` above nothing but ones and zeros. */
export function hasNumberedAxis({ rows, columns, cells, values }: Grid): boolean {
  const textsOf = (count: number, step: number): string[] =>
    Array.from({ length: Math.min(count, 100) }, (_, index) => values[cells[index * step]].text);
  const side = textsOf(rows, columns);
  if (columns > 1 && side[0].endsWith('.') && !values[cells[1]].text.includes('.'))
    return countsUp(side.map((text) => text.slice(0, -1)));
  const isOnOff = values.map(({ text }) => /^(?:[01](?:\.0)?|true|false)$/.test(text));
  return (
    columns > 2 &&
    rows > 2 &&
    countsUp(textsOf(columns, 1)) &&
    cells.subarray(columns).every((cell) => isOnOff[cell])
  );
}
