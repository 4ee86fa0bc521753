import { parsed } from '../../schemas';
import { atomsOf, DATUM, depthOf, type Datum, type Input } from '../datum';
import { writeEntry } from '../entries';
import type { InputVariable } from '../problem';
import { typeOfValues, writeArguments } from '../types';
import { inOrder, type StatedExample } from './examples';

/** The supported values that are like the first. An example with another is then the one that is reported. */
function alike(values: readonly unknown[]): Datum[] {
  const data = values.map((value) => parsed(DATUM, value)).filter((datum) => datum !== undefined);
  const first = data.find((datum) => atomsOf(datum).length > 0);
  if (first === undefined) return data.length > 0 ? data : [[]];
  const kindOf = (datum: Datum): string => `${depthOf(datum)} ${typeof atomsOf(datum)[0]}`;
  const kind = kindOf(first);
  return data.filter((datum) => kindOf(datum) === kind);
}

/**
 * The `arguments:` line of a function, and the entries of its examples. The names are the statement's, since its
 * constraints use them. `limits` is their text. With no example there are no types, and so no such line.
 */
export function writeCalls(
  stated: readonly StatedExample[],
  further: readonly Input[],
  parameters: readonly string[],
  limits: string,
): { form?: string; entries: string[] } {
  const unnamed = further.map((input) => ({
    values: input.map((value) => ({ value, json: JSON.stringify(value) })),
  }));
  const examples: StatedExample[] = [...stated, ...unnamed];
  const model = examples.find(({ unreadable }) => unreadable === undefined) ?? examples.at(0);
  if (!model) return { entries: [] };
  const places =
    model.values.length > 0 ? inOrder(model.values, parameters) : parameters.map((name) => ({ name }));
  const names = places.map(({ name }, at) => name ?? parameters.at(at) ?? `argument${at + 1}`);
  const calls = examples.map(({ values }) => inOrder(values, names));
  const whole = calls.filter(({ length }) => length === names.length);
  const variables = names.map((name, at): InputVariable => {
    const type = typeOfValues(alike(whole.map((call) => call[at].value)));
    // The strings of the examples may all happen to have one character.
    const isString =
      type.cells[0] === 'character' && limits.includes(`${name}${'[i][j]'.slice(0, 3 * type.depth)}.length`);
    return { name, ...type, cells: isString ? ['string'] : type.cells };
  });
  const seen = new Set<string>();
  const entries = examples.flatMap(({ unreadable, output }, at) => {
    const input = unreadable ?? calls[at].map(({ json }) => json).join(', ');
    if (!output && seen.has(input)) return [];
    seen.add(input);
    return [writeEntry('example', input, false), ...(output ? [writeEntry('output', output, false)] : [])];
  });
  return { form: variables.length > 0 ? writeArguments(variables) : undefined, entries };
}
