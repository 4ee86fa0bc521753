import { t } from '@vscode/l10n';
import { excerpt } from '../../wording';
import type { Atom } from '../../problem/datum';
import { written } from '../describe';
import type { ArgumentRule, LengthRule, GridRule, ItemRule, PositionRule, Rules, ValueRule } from './rules';

type Clause = string | false | undefined;

const listed = (atoms: readonly Atom[]): string => excerpt(atoms.map(written).join(', '), 120);
const sentence = (subject: string, clauses: readonly Clause[]): string =>
  `${subject}: ${clauses.filter(Boolean).join('; ')}.`;

function span(extent: LengthRule): string {
  if (typeof extent === 'string') return extent;
  return extent[0] === extent[1] ? String(extent[0]) : t('{0} to {1}', ...extent);
}

function itemWords({ values, range, letters, letterCount = [1, 1] }: ItemRule): string | undefined {
  if (values) return listed(values);
  if (letters !== undefined) return t('{0} characters of {1}', span(letterCount), listed([letters]));
  return range && span(range);
}

function gridClauses(rule: GridRule): Clause[] {
  const { rows, columns, once, present, border, first, last, diagonal, sorted, noLargerThan } = rule;
  const orders = {
    rows: t('each row sorted'),
    'rows and columns': t('each row and column sorted'),
    'reading order': t('sorted in reading order'),
  };
  return [
    rule.square || columns === `${rule.name}.rows`
      ? t('square, of side {0}', span(rows))
      : t('{0} rows, {1} columns', span(rows), span(columns)),
    rule.powerOfTwo && t('each side a power of 2'),
    rule.multipleOf !== undefined && t('each side a multiple of {0}', rule.multipleOf),
    rule.odd && t('each side odd'),
    noLargerThan && t('no larger than {0}', noLargerThan),
    rule.consecutive
      ? t('the numbers from {0}, each once', rule.range?.[0] ?? 0)
      : t('cells {0}', itemWords(rule) ?? ''),
    limitWords(rule),
    once && t('exactly one each of {0}', listed(once)),
    present && t('at least one each of {0}', listed(present)),
    rule.atLeast && t('at least {0} cells of {1}', rule.atLeast.count, written(rule.atLeast.of)),
    rule.regions && t('regions of {0}: exactly {1}', written(rule.regions.of), rule.regions.count),
    rule.wayAround !== undefined && t('a way from start to goal around {0}', written(rule.wayAround)),
    border !== undefined && t('a border of {0}', written(border)),
    first !== undefined && t('first cell {0}', written(first)),
    last !== undefined && t('last cell {0}', written(last)),
    diagonal !== undefined && t('symmetric, with {0} on the diagonal', written(diagonal)),
    sorted && orders[sorted],
  ];
}

function limitWords({ atMost }: Pick<ValueRule, 'atMost'>): Clause {
  const limits = {
    index: t('less than the shorter side'),
    side: t('at most the shorter side'),
    cells: t('at most the number of cells'),
  };
  return atMost && limits[atMost];
}

function clausesOf(rule: ArgumentRule): Clause[] {
  switch (rule.kind) {
    case 'grid':
      return gridClauses(rule);
    case 'size':
      return [t('equal to {0}', rule.equals)];
    case 'tuples':
      return [
        t(
          '{0} tuples of ({1})',
          span(rule.length),
          rule.items.map((item) => itemWords(item) ?? t('a coordinate')).join(' | '),
        ),
      ];
    case 'list':
      return itemWords(rule)
        ? [
            t('{0} items, each {1}', span(rule.length), itemWords(rule) ?? ''),
            limitWords(rule),
            rule.sorted && t('sorted'),
          ]
        : [];
    case 'value':
      return [itemWords(rule), limitWords(rule)];
  }
}

function positionWords(position: PositionRule): string {
  const { row, column, in: board, from, on, eitherOrder, eitherBase, after, strictly } = position;
  const subject = [row && t('row {0}', row), column && t('column {0}', column)].filter(Boolean).join(', ');
  return sentence(subject, [
    t('inside {0}, counted from {1}', [board].flat().join(' × '), from),
    eitherOrder && t('also with row and column exchanged'),
    eitherBase && t('also if counted from 1'),
    position.notFirst && t('never the first cell'),
    on && t('on {0}', listed(on)),
    after &&
      (strictly
        ? t('below and right of the position before')
        : t('neither above nor left of the position before')),
  ]);
}

/** A sentence for each argument and each position. */
export function describeRules(rules: Rules): string[] {
  const lines = rules.arguments.flatMap((rule) => {
    const clauses = [
      ...clausesOf(rule),
      'descending' in rule && rule.descending && t('from the greatest'),
      'distinct' in rule && rule.distinct && t('no repeats'),
    ];
    return clauses.some(Boolean) ? sentence(rule.name, clauses) : [];
  });
  return [
    ...lines,
    ...(rules.positions ?? []).map(positionWords),
    ...(rules.apart ? [t('No two positions are the same cell.')] : []),
    ...(rules.anyOrder ? [t('The answer may come in any order.')] : []),
  ];
}
