import { atomsOf, distinctIn, inputText, rowsOf, type AtomRows, type Input } from '../../problem/datum';
import { numbersIn } from '../infinity';
import { Random } from '../../problem/random';
import type { Space } from '../../problem/space';
import type { Returned, Submission } from '../submission';
import { hasWay } from './grids';
import { firstGrid, type GridRule, type Rules } from './rules';

// Statements often guarantee that a way exists, or that some value stands in the grid, and examples as often have that by
// chance. The reference tells the two apart: without what is guaranteed, it has no real answer.

const SEED = 2178;
const MOST_DRAWS = 200;
/** Of the sizes drawn, so that the slowest reference is quick. */
const LARGEST_SCALE = 0.25;
const MOST_SYMBOLS = 4;
/** A number this many times any in the examples stands for infinity. */
const FAR_BEYOND = 100;
const LEAST_HUGE = 1000;

export interface Witness {
  readonly reference: Submission;
  /** The arguments of each example, and what the reference answered. */
  readonly examples: readonly Input[];
  readonly answers: readonly Returned[];
  /** What the reference is given under some rules. */
  spaceOf(rules: Rules): Space;
}

interface Guarantee {
  readonly rule: Partial<GridRule>;
  /** How many inputs without it the reference is asked about. */
  readonly probes: number;
  isNoAnswer(items: readonly Item[]): boolean;
  /** Whether such an answer must never come where the guarantee holds, as a count of ways would. */
  readonly isOnlyWithout?: boolean;
}

type Item = number | undefined;

function* guaranteesOf(
  rule: GridRule,
  grids: readonly AtomRows[],
  { answers, examples }: Witness,
): Iterable<Guarantee> {
  const { values = [], once = [], present = [], first, last } = rule;
  const known = answers.flatMap(numbersIn);
  const usual = [...known, ...atomsOf(examples).map(Number)].reduce<number>(
    (most, item) => Math.max(most, Math.abs(item || 0)),
    0,
  );
  const isHuge = (item: Item = 0): boolean => !(Math.abs(item) < Math.max(LEAST_HUGE, usual * FAR_BEYOND));
  const symbols = values.length <= MOST_SYMBOLS ? values.filter((atom) => !once.includes(atom)) : [];
  if (known.some(isHuge)) return;

  const hasEnds = once.length > 1 || (first !== undefined && first === last);
  // An answer of -1, false or a word is meant. A 0 or a 1 in place of a length is what the search began with.
  const areLengths = answers.every(
    (answer) => numbersIn(answer).length === 1 && Number(numbersIn(answer)[0]) > 1,
  );
  for (const wall of hasEnds && areLengths ? symbols : []) {
    if (!grids.every((grid) => hasWay({ ...rule, wayAround: wall }, grid))) continue;
    yield {
      rule: { wayAround: wall },
      probes: 8,
      isOnlyWithout: once.length < 2,
      isNoAnswer: (items) =>
        items.length <= 1 && items.every((item) => item === 0 || item === 1 || isHuge(item)),
    };
  }

  const isNegative = (item: Item = 0): boolean => item < 0;
  const isUnfilled = (items: readonly Item[]): boolean =>
    items.length > 1 && !known.some(isNegative) && items.every(isNegative);
  for (const atom of symbols.filter((each) => !present.includes(each))) {
    if (!grids.every((grid) => grid.flat().includes(atom))) continue;
    yield {
      rule: { present: [...present, atom] },
      probes: 2,
      isNoAnswer: (items) => items.some(isHuge) || isUnfilled(items),
    };
  }
}

function probesIn(space: Space, count: number, except?: Space): Input[] {
  const random = new Random(SEED);
  const found = new Map<string, Input>();
  for (let draw = 0; draw < MOST_DRAWS && found.size < count; draw++) {
    const input = space.generate(random, (LARGEST_SCALE * (found.size + 1)) / count);
    if (space.allows(input) && !except?.allows(input)) found.set(inputText(input), input);
  }
  return [...found.values()];
}

async function isNeeded(
  guarantee: Guarantee,
  guaranteed: Space,
  free: Space,
  reference: Submission,
): Promise<boolean> {
  const { rule, probes, isOnlyWithout } = guarantee;
  const leading: Item[] = [];
  for (const input of probesIn(free, probes, guaranteed)) {
    // What it refuses is skipped anyway.
    const outcome = await reference.call(input);
    if (outcome.kind !== 'returned' || !guarantee.isNoAnswer(numbersIn(outcome.value))) return false;
    leading.push(numbersIn(outcome.value).at(0));
  }
  // A count that is now 0 and now 1 is an answer.
  if (leading.length === 0 || (rule.wayAround !== undefined && distinctIn(leading).length > 1)) return false;
  for (const input of isOnlyWithout ? probesIn(guaranteed, probes) : []) {
    const outcome = await reference.call(input);
    if (outcome.kind === 'returned' && guarantee.isNoAnswer(numbersIn(outcome.value))) return false;
  }
  return true;
}

/** The rules with the first guarantee that the reference needs. Like any rule, it is then loosened as a doubt. */
export async function withGuarantee(rules: Rules, witness: Witness): Promise<Rules> {
  const index = firstGrid(rules);
  if (index < 0) return rules;
  const rule = rules.arguments[index] as GridRule;
  const grids = witness.examples.map((input) => rowsOf(input[index])).filter((grid) => grid !== undefined);
  for (const guarantee of guaranteesOf(rule, grids, witness)) {
    const stricter = { ...rules, arguments: rules.arguments.with(index, { ...rule, ...guarantee.rule }) };
    if (await isNeeded(guarantee, witness.spaceOf(stricter), witness.spaceOf(rules), witness.reference))
      return stricter;
  }
  return rules;
}
