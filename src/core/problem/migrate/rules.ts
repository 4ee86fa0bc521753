import type { JSONPath } from 'jsonc-parser';
import { atomsOf, distinctIn, isAtom, lettersOf, shapeOf, type Atom, type Datum } from '../datum';
import { writeEntry, writeInput } from '../entries';
import { brokenBy } from '../evaluate';
import { writeChoices } from '../evidence';
import { indexNames } from '../expression';
import { placeOfField } from '../json';
import type { CellType, InputVariable, Problem } from '../problem';
import { readProblem } from '../text';
import { writeAtom } from '../tokens';
import { writeArguments } from '../types';
import { readRulesFile, RulesFileError, type ReleasedItem, type ReleasedRules } from './file';

type Rule = ReleasedRules['arguments'][number];
type Position = ReleasedRules['positions'][number];
/** A line, or anything falsy for a field that is not set. */
type Line = string | false | undefined;

/** `start[0]`: an argument, and perhaps a place in it. */
const PLACE = /^(.*)\[(\d+)\]$/;

const minus = (text: string, offset: number): string => (offset === 0 ? text : `${text} - ${offset}`);
const between = (text: string, [least, most]: readonly number[]): string =>
  least === most ? `${text} == ${least}` : `${least} <= ${text} <= ${most}`;

/** The type that holds both what an item's rule allows and what the examples have there. */
function cellTypeOf(
  { values, letters, letterCount, decimals }: ReleasedItem,
  seen: readonly Atom[],
): CellType {
  const word = String(letterCount ?? [1, 1]) === '1,1' ? 'a' : 'word';
  const number = decimals ? 0.5 : 0;
  return shapeOf([...(values ?? [letters === undefined ? number : word]), ...seen]).cell;
}

function variableOf(rule: Rule, name: string, seen: readonly Datum[]): InputVariable {
  if (rule.kind === 'grid' && rule.rowStrings) return { name, depth: 1, cells: ['string'] };
  if (rule.kind === 'tuples') {
    const tuples = seen.flatMap((each) => (isAtom(each) ? [] : each)).map(atomsOf);
    return {
      name,
      depth: 2,
      cells: rule.items.map((item, at) =>
        cellTypeOf(
          item,
          tuples.flatMap((tuple) => tuple.slice(at, at + 1)),
        ),
      ),
    };
  }
  const cell = cellTypeOf(rule.kind === 'size' ? {} : rule, atomsOf(seen));
  return {
    name,
    depth: { grid: 2, list: 1, value: 0, size: 0 }[rule.kind],
    cells: [cell],
    isRagged: rule.kind === 'list' && cell === 'string',
  };
}

/** Says a rules file in lines, and throws a RulesFileError where it names something that is not there. */
class RulesWriter {
  private readonly indexes: string[];
  /** The field that is being written. */
  private path: JSONPath = [];

  constructor(
    private readonly json: string,
    private readonly rules: ReleasedRules,
    private readonly variables: readonly InputVariable[],
  ) {
    this.indexes = indexNames(variables).map((name) => `[${name}]`);
  }

  lines(): string[] {
    const { arguments: all, positions, apart, anyOrder } = this.rules;
    const at = (path: JSONPath, write: () => Line[]): Line[] => {
      this.path = path;
      return write();
    };
    const pointOf = (position: Position): string =>
      `[${this.coordinatesOf(position)
        .map((each) => (each ? minus(each, position.from) : 0))
        .join(', ')}]`;
    const lines = [
      ...all.flatMap((rule, index) => at(['arguments', index], () => this.argument(rule, index))),
      ...positions.flatMap((rule, index) =>
        at(['positions', index], () => this.position(rule, positions[index - 1])),
      ),
      apart && positions.length > 0 && `all ${positions.map(pointOf).join(', ')} are distinct`,
      anyOrder && 'answers: any order',
    ];
    return distinctIn(lines.filter((line) => typeof line === 'string'));
  }

  private refuse(code: RulesFileError['code'], name: string): never {
    throw new RulesFileError(code, [name], placeOfField(this.json, this.path).line);
  }

  /** The rule of that name, and what the Problem calls its argument. */
  private find(name: string): [rule: Rule | undefined, name: string] {
    const index = this.rules.arguments.findIndex((rule) => rule.name === name);
    return index < 0 ? [undefined, name] : [this.rules.arguments[index], this.variables[index].name];
  }

  private sidesOf(grid: string): [rows: string, columns: string] {
    const [rule, name] = this.find(grid);
    return rule?.kind === 'grid'
      ? [`${name}.length`, `${name}[0].length`]
      : this.refuse('no-such-grid', grid);
  }

  /** `grid.columns` is `grid[0].length`. */
  private measure(text: string): string {
    const axis = text.slice(text.lastIndexOf('.') + 1);
    const [rule, name] = this.find(text.slice(0, -axis.length - 1));
    const isKnown = rule && (axis === 'length' ? 'length' in rule : rule.kind === 'grid');
    return isKnown ? `${name}${axis === 'columns' ? '[0]' : ''}.length` : this.refuse('no-such-size', text);
  }

  private extent(length: string, extent: string | readonly number[]): string {
    return typeof extent === 'string' ? `${length} == ${this.measure(extent)}` : between(length, extent);
  }

  /** `queries[1]` is `queries[i][1]` where `queries` holds tuples. */
  private place(text: string, index = this.indexes[0]): string {
    const [, holder = text, item] = PLACE.exec(text) ?? ([] as (string | undefined)[]);
    const [rule, name] = this.find(holder);
    if (item === undefined && rule?.kind === 'value') return name;
    if (rule?.kind === 'tuples' && Number(item) < rule.items.length)
      return `${name}${index}[${Number(item)}]`;
    return rule?.kind === 'list' && Number(item) < Number(rule.length[0])
      ? `${name}[${Number(item)}]`
      : this.refuse('no-such-number', text);
  }

  private coordinatesOf({ row, column }: Position, index?: string): (string | undefined)[] {
    return [row, column].map((place) => place && this.place(place, index));
  }

  /** `place` is how a position would name the item. `type` is that of the cell. */
  private item(
    { values, letters, letterCount = [1, 1], range, decimals = 0 }: ReleasedItem,
    cell: string,
    type: CellType,
    place: string,
  ): Line[] {
    if (values) return [`${cell} is ${writeChoices(values)}`];
    if (letters !== undefined) {
      const choices = writeChoices(lettersOf(letters));
      return type === 'string'
        ? [between(`${cell}.length`, letterCount), `${cell}${this.indexes[2]} is ${choices}`]
        : [`${cell} is ${choices}`];
    }
    if (range) return [between(cell, range), type === 'float' && `${cell} has ${decimals} decimals`];
    return this.rules.positions.some(({ row, column }) => row === place || column === place)
      ? []
      : this.refuse('no-values', place);
  }

  private argument(rule: Rule, index: number): Line[] {
    const { name, cells, depth } = this.variables[index];
    const [i, j] = this.indexes;
    if (this.find(rule.name)[0] !== rule) this.refuse('repeated-name', rule.name);
    if (rule.kind === 'size') return [`${name} == ${this.measure(rule.equals)}`];
    const length = 'length' in rule && this.extent(`${name}.length`, rule.length);
    if (rule.kind === 'tuples') {
      const items = rule.items.flatMap((item, at) =>
        this.item(item, `${name}${i}[${at}]`, cells.at(at) ?? cells[0], `${rule.name}[${at}]`),
      );
      return [
        length,
        cells.length === 1 && `${name}${i}.length == ${rule.items.length}`,
        ...items,
        rule.distinct && `all ${name}${i} are distinct`,
      ];
    }
    const cell = name + { grid: i + j, list: i, value: '' }[rule.kind];
    const type = rule.kind === 'grid' && depth === 1 ? 'character' : cells[0];
    const isNumber = type === 'integer' || type === 'float';
    const grid = rule.kind === 'grid' ? rule : this.rules.arguments.find(({ kind }) => kind === 'grid');
    const sides = grid ? this.sidesOf(grid.name) : [];
    const limits = {
      index: `< min(${sides.join(', ')})`,
      side: `<= min(${sides.join(', ')})`,
      cells: `<= ${sides.join(' * ')}`,
    };
    const isConsecutive = rule.kind === 'grid' && rule.consecutive;
    const least = rule.range?.[0] ?? 0;
    const order = 'descending' in rule && rule.descending ? 'is sorted descending' : 'is sorted';
    // Only numbers were sorted, and digits count as numbers.
    const sorted =
      'sorted' in rule &&
      (isNumber || rule.values?.every((value) => !Number.isNaN(Number(value)))) &&
      rule.sorted;
    return [
      length,
      ...(rule.kind === 'grid' ? this.sizes(rule) : []),
      ...(isConsecutive
        ? [`${least} <= ${cell} < ${sides.join(' * ')} + ${least}`]
        : this.item(rule, cell, type, rule.name + (rule.kind === 'list' ? '[0]' : ''))),
      rule.atMost && grid && isNumber && `${cell} ${limits[rule.atMost]}`,
      (isConsecutive || ('distinct' in rule && rule.distinct)) && `all ${cell} are distinct`,
      (sorted === true || sorted === 'reading order') && `${name} ${order}`,
      (sorted === 'rows' || sorted === 'rows and columns') && `each row of ${name} ${order}`,
      sorted === 'rows and columns' && `each column of ${name} ${order}`,
      ...(rule.kind === 'grid' ? this.cells(rule, name) : []),
    ];
  }

  private sizes(rule: Rule & { kind: 'grid' }): Line[] {
    const [rows, columns] = this.sidesOf(rule.name);
    if (rule.rows[0] === 0 || (!rule.square && rule.columns[0] === 0)) this.refuse('empty-grid', rule.name);
    const steps = [
      rule.powerOfTwo && 'a power of 2',
      rule.multipleOf && `a multiple of ${rule.multipleOf}`,
      rule.odd && 'odd',
    ];
    const step = steps.find((each) => typeof each === 'string');
    const room = rule.noLargerThan === undefined ? [] : this.sidesOf(rule.noLargerThan);
    return [
      this.extent(rows, rule.rows),
      !rule.square && this.extent(columns, rule.columns),
      (rule.square || rule.diagonal !== undefined) && `${columns} == ${rows}`,
      step && `${rows}, ${columns} are ${step}`,
      ...room.map((side, at) => `${[rows, columns][at]} <= ${side}`),
    ];
  }

  private cells(rule: Rule & { kind: 'grid' }, name: string): Line[] {
    const { once = [], present = [], atLeast, regions, border } = rule;
    const [i, j] = this.indexes;
    const ending = (words: string, atom: Atom | undefined, tail = ''): Line =>
      atom !== undefined && `${words} ${writeAtom(atom)}${tail}`;
    return [
      ...once.map((atom) => ending('exactly one', atom, ` in ${name}`)),
      ...present.map((atom) => ending('at least one', atom, ` in ${name}`)),
      atLeast && `${atLeast.count} <= count(${name}, ${writeAtom(atLeast.of)})`,
      regions && `regions(${name}, ${writeAtom(regions.of)}) == ${regions.count}`,
      ending(
        `${name} has a way around`,
        rule.wayAround,
        once.length > 1 ? ` joining ${once.map(writeAtom).join(', ')}` : '',
      ),
      ending(`the border of ${name} is`, border),
      border === undefined && ending(`${name}[0][0] is`, rule.first),
      ending(`${name}[${name}.length - 1][${name}[0].length - 1] is`, rule.last),
      ending(`${name}${i}${i} is`, rule.diagonal),
      rule.diagonal !== undefined && `${name}${i}${j} == ${name}${j}${i}`,
    ];
  }

  private position(rule: Position, before: Position | undefined): Line[] {
    const { from, on } = rule;
    const own = this.coordinatesOf(rule);
    const sides =
      typeof rule.in === 'string' ? this.sidesOf(rule.in) : rule.in.map((side) => this.place(side));
    const bases = rule.eitherBase ? [from, from + 1] : [from];
    const meanings = (rule.eitherOrder ? [own, own.toReversed()] : [own]).flatMap((cell) => [
      ...cell.map(
        (each, axis) =>
          each && `${bases[bases.length - 1]} <= ${each} ${from === 0 ? '<' : '<='} ${sides[axis]}`,
      ),
      ...bases.flatMap((base) => [
        on &&
          typeof rule.in === 'string' &&
          `${this.find(rule.in)[1]}[${cell.map((each) => (each ? minus(each, base) : 0)).join('][')}] is ${writeChoices(on)}`,
        rule.notFirst && `[${own.map((each) => each ?? base).join(', ')}] != [${base}, ${base}]`,
      ]),
    ]);
    if (!rule.after || !before) return meanings;
    // A single position goes with the first of several.
    const areTuples = [own, this.coordinatesOf(before)].every((cell) =>
      String(cell).includes(this.indexes[0]),
    );
    const [starts, ends] = [before, rule].map((each) =>
      this.coordinatesOf(each, areTuples ? undefined : '[0]'),
    );
    const offset = Math.min(from, before.from);
    const order = ends.map(
      (end, axis) =>
        end &&
        `${starts[axis] ? minus(starts[axis], before.from - offset) : offset} ${rule.strictly ? '<' : '<='} ${minus(end, from - offset)}`,
    );
    return [...meanings, ...order];
  }
}

/**
 * A released rules file as the text of a Problem. `base` gives the examples, and for a program the `input:` line.
 * An example that lies outside the rules is marked `confirmed:`, so that it is still run. Throws a RulesFileError.
 */
export function problemOfRules(json: string, base: Problem | undefined): string {
  const rules = readRulesFile(json);
  const { examples = [], isProgram = false } = base ?? {};
  const seenAt = (at: number): Datum[] => examples.flatMap(({ input }) => input.slice(at, at + 1));
  const nameOf = (name: string): string => name.replace(/[^\p{L}\p{N}_]|^(?=\p{N})/gu, '_');
  const variables = base?.isProgram
    ? base.variables
    : rules.arguments.map((rule, at) => variableOf(rule, nameOf(rule.name), seenAt(at)));
  const mismatch = (): RulesFileError =>
    new RulesFileError('other-arguments', [], placeOfField(json, ['arguments']).line);
  if (variables.length !== rules.arguments.length) throw mismatch();
  const form = base?.isProgram ? String(base.formLine?.text) : writeArguments(variables);
  const lines = [form, ...new RulesWriter(json, rules, variables).lines()];
  const { problem, faults } = readProblem(lines.join('\n'));
  // What the grammar cannot take, such as numbers and letters in one list, stays in sight.
  const marked = lines.map((line, at) =>
    at > 0 && faults.some((fault) => fault.line === at + 1) ? `unread: ${line}` : line,
  );
  const entries = examples.flatMap(({ input, tests, output }) => {
    const isOutside = tests.some((test) => test.length === variables.length && brokenBy(problem, test));
    const example =
      (isOutside ? 'confirmed: ' : '') + writeEntry('example', writeInput(input, isProgram), isProgram);
    return output === undefined ? example : [example, writeEntry('output', output, isProgram)];
  });
  const text = [...marked, ...entries, ''].join('\n');
  if (readProblem(text).faults.length > 0) throw mismatch();
  return text;
}
