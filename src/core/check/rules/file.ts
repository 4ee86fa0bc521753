import { t } from '@vscode/l10n';
import { parse, visit, type JSONVisitor } from 'jsonc-parser';
import * as v from 'valibot';
import { excerpt } from '../../wording';
import { cellCount, type Input } from '../../problem/datum';
import { atLine } from '../lines';
import { Halt } from '../submission';
import { placeNamed } from './positions';
import { codecOf } from './puzzle';
import { indexOf, RULES, type ArgumentRule, type ItemRule, type PositionRule, type Rules } from './rules';
import { extentsOf } from './sizes';

/** A change to what a file means needs a new version and a migration. */
const VERSION = 1;

export const RULES_FILE = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(VERSION),
  ...RULES.entries,
});

/** `a.py` and its function `f` have `a.f.grid-rules.json`. */
export function rulesFileName(solutionFile: string, functionName?: string): string {
  const parts = [
    solutionFile.replace(/\.[^.]*$/, ''),
    functionName?.replace(/[^\p{L}\p{N}_$]/gu, ''),
    'grid-rules.json',
  ];
  return parts.filter(Boolean).join('.');
}

/** A line for each argument and each position. */
export function writeRules({ arguments: rules, positions, apart, anyOrder = false }: Rules): string {
  const inline = (value: unknown): string =>
    JSON.stringify(value, null, 1)
      .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
      .replace(/\n */g, ' ');
  const block = (items: readonly unknown[]): string =>
    `[\n${items.map((item) => `    ${inline(item)}`).join(',\n')}\n  ]`;
  const fields = {
    version: VERSION,
    arguments: block(rules),
    positions: positions && block(positions),
    apart,
    anyOrder,
  };
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${value}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

function* argumentFaults(rules: Rules, rule: ArgumentRule, index: number): Iterable<string> {
  const measuresOf = (each: ArgumentRule): string[] =>
    extentsOf(each).map(([axis]) => `${each.name}.${axis}`);
  const known =
    rule.kind === 'size'
      ? rules.arguments.flatMap(measuresOf)
      : rules.arguments.slice(0, index).flatMap(measuresOf);
  const named = rule.kind === 'size' ? [rule.equals] : [];
  if (indexOf(rules, rule.name) !== index) yield t('Two arguments are named {0}.', rule.name);
  for (const [axis, extent] of extentsOf(rule)) {
    if (typeof extent === 'string' && !(axis === 'columns' && extent === `${rule.name}.rows`))
      named.push(extent);
    else if (rule.kind === 'grid' && extent[0] === 0)
      yield t('{0} needs at least one row and one column.', rule.name);
  }
  for (const measure of named.filter((each) => !known.includes(each)))
    yield t('{0} is no size of an earlier argument.', measure);
  if (rule.kind === 'grid' && rule.noLargerThan !== undefined) yield* gridFaults(rules, rule.noLargerThan);
  const places = (rules.positions ?? []).flatMap(({ row, column }) => [row, column]);
  const isEmpty = ({ values, range, letters }: ItemRule, place: string): boolean =>
    !(values ?? range ?? letters) && !places.includes(place);
  const lacks =
    rule.kind === 'tuples'
      ? rule.items.some((item, at) => isEmpty(item, `${rule.name}[${at}]`))
      : rule.kind !== 'size' && isEmpty(rule, rule.kind === 'list' ? `${rule.name}[0]` : rule.name);
  if (lacks) yield t('{0} needs “values”, “range” or “letters”.', rule.name);
}

function* gridFaults(rules: Rules, name: string): Iterable<string> {
  if (!rules.arguments.some((rule) => rule.name === name && rule.kind === 'grid'))
    yield t('{0} is no grid.', name);
}

function holdsPlace(rule: ArgumentRule, item: number | undefined): boolean {
  if (item === undefined) return rule.kind === 'value';
  if (rule.kind === 'tuples') return item < rule.items.length;
  return rule.kind === 'list' && typeof rule.length !== 'string' && item < rule.length[0];
}

function* positionFaults(rules: Rules, { row, column, in: board }: PositionRule): Iterable<string> {
  if (typeof board === 'string') yield* gridFaults(rules, board);
  for (const place of [row ?? [], column ?? [], typeof board === 'string' ? [] : board].flat()) {
    const { name, item } = placeNamed(place);
    if (!rules.arguments.some((rule) => rule.name === name && holdsPlace(rule, item)))
      yield t('{0} is no number among the arguments.', place);
  }
}

function* faultsIn(rules: Rules, examples: readonly Input[]): Iterable<string> {
  for (const [index, rule] of rules.arguments.entries()) yield* argumentFaults(rules, rule, index);
  for (const position of rules.positions ?? []) yield* positionFaults(rules, position);
  const whole = examples.filter((input) => input.every((datum) => cellCount(datum) > 0));
  if (whole.some((input) => !codecOf(rules).read(input)))
    yield t('Its arguments are not those of the examples.');
}

/** No rules go this deep, and the parser would overflow its stack on a file of brackets. */
const MOST_DEPTH = 16;
const LENIENT = { allowTrailingComma: true };

/** JSON, with comments and trailing commas if it has them. Throws what `damaged` makes of its first mistake. */
function readJson(text: string, damaged: (cause: string) => Halt): unknown {
  const refuse = (offset: number, length: number, line: number): never => {
    const found = excerpt(text.slice(offset, offset + length));
    throw damaged(
      atLine(line + 1, length > 0 ? t('“{0}” is not expected here.', found) : t('It ends too soon.')),
    );
  };
  const limitDepth: JSONVisitor['onArrayBegin'] = (offset, length, line, _, path) => {
    if (path().length > MOST_DEPTH) refuse(offset, length, line);
  };
  visit(
    text,
    {
      onArrayBegin: limitDepth,
      onObjectBegin: limitDepth,
      onError: (_, offset, length, line) => refuse(offset, length, line),
    },
    LENIENT,
  );
  return parse(text, [], LENIENT);
}

/** Throws a Halt that names the file and the cause. */
export function readRules(text: string, fileName: string, examples: readonly Input[]): Rules {
  const damaged = (cause: string): Halt =>
    new Halt(
      'not-run',
      t(
        '{0} cannot be used. {1} Mend it, or delete it to have the rules inferred again.',
        fileName,
        cause.replace(/\.?$/, '.'),
      ),
    );
  const result = v.safeParse(RULES_FILE, readJson(text, damaged));
  if (!result.success) {
    const [issue] = result.issues;
    throw damaged([v.getDotPath(issue), excerpt(issue.message, 160)].filter(Boolean).join(': '));
  }
  for (const fault of faultsIn(result.output, examples)) throw damaged(fault);
  return result.output;
}
