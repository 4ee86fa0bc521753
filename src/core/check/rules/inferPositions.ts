import { distinctIn, isAtom, rowsOf, type Datum, type Input, type AtomRows } from '../../problem/datum';
import { countsFromOne, rowLetter, subscriptsWith, unpacksColumnFirst, type Evidence } from './evidence';
import { borderOf } from './inferCells';
import { axisNamed, isBoardSideName, isCornerName } from './names';
import { allowsPositions, cellAt, keyOf, meaningsOf, placeNamed, pointersIn } from './positions';
import { firstGrid, indexOf, type PositionRule, type Rules } from './rules';

/** Two places that may hold a row and a column. */
interface Pair {
  readonly places: readonly [string | undefined, string | undefined];
  /** Whether the row is the first of them: so named, or else only the likelier. */
  readonly order: 'named' | 'likely' | 'unknown';
  /** Whether it may be the far corner of a rectangle. */
  readonly isCorner?: boolean;
}

/** Fewer rectangles are often all wider and higher than a cell by chance. */
const LEAST_RECTANGLES = 3;

const isInteger = (datum: Datum): boolean => Number.isInteger(datum);

function namedPairs(evidence: Evidence, integers: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  const row = rowLetter(evidence);
  const isRow = (name: string): boolean => ['row', row ?? 'x'].includes(axisNamed(name) ?? '');
  const waiting = integers.filter(axisNamed);
  for (let name; (name = waiting.shift()) !== undefined;) {
    const own = isRow(name);
    const at = waiting.findIndex((other) => isRow(other) !== own);
    const partner = at < 0 ? undefined : waiting.splice(at, 1)[0];
    const isLetter = /^[xy]$/.test(axisNamed(name) ?? '');
    // Alone, `x` or `c` is as often a value.
    if (partner === undefined && !/row|col/i.test(name)) continue;
    const order = isLetter && !row ? 'unknown' : 'named';
    pairs.push({ places: own ? [name, partner] : [partner, name], order, isCorner: isCornerName(name) });
  }
  const others = integers.filter((name) => !axisNamed(name));
  // With no grid, `table[m][n]` is the answer's cell.
  const hasGrid = evidence.examples.some((input) => input.some(rowsOf));
  for (const [at, name] of others.slice(1).entries()) {
    if (hasGrid && subscriptsWith(evidence, others[at], name))
      pairs.push({ places: [others[at], name], order: 'named' });
  }
  return pairs;
}

/** A program's numbers have no names, so those of a line without sizes are taken two at a time. */
function linePairs({ names, laidOut }: Evidence, integers: readonly string[]): Pair[] {
  const lineOf = (name: string): number | undefined => laidOut?.lines[names.indexOf(name)];
  return distinctIn(integers.map(lineOf)).flatMap((line) => {
    const own = integers.filter((name) => lineOf(name) === line);
    // With no grid, the first line gives the board.
    if (line === 0 && !laidOut?.kinds.includes('grid')) return [];
    if (own.length < names.filter((name) => lineOf(name) === line).length) return [];
    return [0, 2].flatMap((at): Pair[] =>
      at + 1 < own.length ? [{ places: [own[at], own[at + 1]], order: 'unknown', isCorner: at > 0 }] : [],
    );
  });
}

function listedPairs(evidence: Evidence, rules: Rules, examples: readonly Input[]): Pair[] {
  return rules.arguments.flatMap(({ name, kind }, index) => {
    const lists = examples.flatMap((input) => (kind === 'tuples' ? input[index] : [input[index]]));
    const widths = distinctIn(lists.map((list) => (isAtom(list) ? 0 : list.length)));
    if (kind === 'grid' || widths.length !== 1 || (kind === 'list' && widths[0] !== 2)) return [];
    const isRectangle = (at: number): boolean =>
      lists.every(
        (list) =>
          !isAtom(list) &&
          [at, at + 1].every((near) => isInteger(list[near]) && Number(list[near]) <= Number(list[near + 2])),
      );
    // A query may begin with its kind.
    const first = Number(!isRectangle(0) && isRectangle(1));
    const starts = [first, first + 2].filter((at) =>
      lists.every((list) => !isAtom(list) && isInteger(list[at]) && isInteger(list[at + 1])),
    );
    return starts.map((at): Pair => {
      const places = [`${name}[${at}]`, `${name}[${at + 1}]`] as const;
      const order = evidence.laidOut ? 'unknown' : 'likely';
      return {
        places: unpacksColumnFirst(evidence, name) ? [places[1], places[0]] : places,
        order,
        isCorner: at > first,
      };
    });
  });
}

/** The first grid, or else the first integers that are no coordinates. */
function boardsFor(
  { laidOut }: Evidence,
  rules: Rules,
  integers: readonly string[],
  pairs: readonly Pair[],
): PositionRule['in'][] {
  const grid = firstGrid(rules);
  if (grid >= 0) return [rules.arguments[grid].name];
  const free = integers.filter(
    (name) => !pairs.some(({ places }) => places.includes(name)) && !axisNamed(name),
  );
  const named = laidOut ? [] : free.filter(isBoardSideName);
  const hasLists = pairs.some(({ places }) => !integers.includes(places[0] ?? places[1] ?? ''));
  const [first, second = first] = named.length > 0 || !(hasLists || laidOut) ? named : free;
  return first
    ? [
        [first, second],
        [first, first],
      ]
    : [];
}

/** The orders and bases with which a pair is inside a board in every example. */
function readingsOf(
  rules: Rules,
  examples: readonly Input[],
  pair: Pair,
  board: PositionRule['in'],
): PositionRule[] {
  const [row, column] = pair.places;
  const orders = [{ row, column }, ...(pair.order === 'named' ? [] : [{ row: column, column: row }])];
  return ([0, 1] as const)
    .flatMap((from) => orders.map((order) => ({ ...order, in: board, from })))
    .filter((position) =>
      examples.every((input) => allowsPositions({ ...rules, positions: [position] }, input)),
    );
}

/** Those that pass a test, if any does. */
function preferring<Item>(items: readonly Item[], test: (item: Item) => boolean): readonly Item[] {
  return items.some(test) ? items.filter(test) : items;
}

/** Whether it never points at what the grid's border is made of. */
function avoidsWalls(rules: Rules, examples: readonly Input[], position: PositionRule): boolean {
  const grid = indexOf(rules, String(position.in));
  const wall = grid < 0 ? undefined : borderOf(examples.map((input) => input[grid] as AtomRows));
  return (
    wall !== undefined &&
    examples.every((input) =>
      pointersIn({ ...rules, positions: [position] }, input)
        .map((pointer) => cellAt(input, pointer))
        .every(({ row, column }) => (input[grid] as AtomRows)[row][column] !== wall),
    )
  );
}

interface Candidate {
  readonly pair: Pair;
  readonly readings: readonly PositionRule[];
}

/** A problem writes all its positions one way, so what one pair settles holds for the others. */
function agreeing(
  candidates: readonly Candidate[],
  wayOf: (position: PositionRule, pair: Pair) => unknown,
): Candidate[] {
  const ways = candidates.map(({ pair, readings }) => distinctIn(readings.map((each) => wayOf(each, pair))));
  const settled = ways.filter(({ length }) => length === 1).flat();
  return candidates.map(({ pair, readings }) => ({
    pair,
    readings: preferring(readings, (each) => wayOf(each, pair) === settled[0]),
  }));
}

function positionOf(evidence: Evidence, { pair, readings }: Candidate): PositionRule {
  const names = pair.places.flatMap((place) => (place === undefined ? [] : placeNamed(place).name));
  const base = !evidence.laidOut && countsFromOne(evidence, names) ? 1 : 0;
  const [likeliest, ...others] = preferring(readings, ({ from }) => from === base);
  // A function that is given a grid nearly always counts from 0. Elsewhere a wrong base would point outside the board.
  const isOpen =
    evidence.laidOut !== undefined || (typeof likeliest.in !== 'string' && pair.order === 'likely');
  return {
    ...likeliest,
    eitherOrder: (others.length > 0 && pair.order === 'unknown') || undefined,
    eitherBase: (isOpen && likeliest.from === 0 && readings.some(({ from }) => from === 1)) || undefined,
  };
}

/** The arguments that point at cells in every example. `rules` need only give each argument's name and kind. */
export function inferPositions(evidence: Evidence, rules: Rules, examples: readonly Input[]): PositionRule[] {
  const integers = rules.arguments
    .filter(({ kind }, index) => kind === 'value' && examples.every((input) => isInteger(input[index])))
    .map(({ name }) => name);
  const pairs = [
    ...(evidence.laidOut ? linePairs : namedPairs)(evidence, integers),
    ...listedPairs(evidence, rules, examples),
  ];
  const boards = boardsFor(evidence, rules, integers, pairs);
  const candidates = pairs.flatMap((pair) => {
    const readings = boards
      .map((board) => readingsOf(rules, examples, pair, board))
      .find(({ length }) => length > 0);
    if (!readings) return [];
    return {
      pair,
      readings: evidence.laidOut
        ? preferring(readings, (each) => avoidsWalls(rules, examples, each))
        : readings,
    };
  });
  const agreed = agreeing(
    agreeing(candidates, ({ from }) => from),
    ({ row }, pair) => row === pair.places[0],
  );
  const positions: PositionRule[] = [];
  for (const candidate of agreed) {
    const [found, last] = [positionOf(evidence, candidate), positions.at(-1)];
    const follows = (position: PositionRule): boolean =>
      last !== undefined &&
      examples.every((input) =>
        allowsPositions({ ...rules, positions: [{ ...last, after: false }, position] }, input),
      );
    const count = examples.flatMap((input) => pointersIn({ ...rules, positions: [found] }, input)).length;
    // Obstacles on a bare board leave its first cell free, where a walk begins.
    const clear = { ...found, notFirst: true };
    const isClear =
      found.eitherBase &&
      typeof found.in !== 'string' &&
      agreed.length === 1 &&
      examples.every((input) => allowsPositions({ ...rules, positions: [clear] }, input));
    const corners = [
      ...(count >= LEAST_RECTANGLES ? [{ ...found, after: true, strictly: true }] : []),
      { ...found, after: true },
    ];
    positions.push(
      (candidate.pair.isCorner ? corners.find(follows) : undefined) ?? (isClear ? clear : found),
    );
  }
  return positions;
}

/** The rules with what the examples' positions stand on, and whether they ever meet. */
export function withPlaces(rules: Rules, examples: readonly Input[]): Rules {
  const placed = examples.map((input) =>
    pointersIn(rules, input).map((pointer) => ({ pointer, input, cell: cellAt(input, pointer) })),
  );
  const positions = rules.positions?.map((position) => {
    const grid = indexOf(rules, String(position.in));
    const rule = rules.arguments[grid];
    if (grid < 0 || rule.kind !== 'grid' || !rule.values || !position.row || !position.column)
      return position;
    const seen = placed.flat().flatMap(({ pointer, input, cell }) => {
      const rows = input[grid] as AtomRows;
      return pointer.rule === position
        ? meaningsOf(position, cell).map(({ row, column }) => rows[row][column])
        : [];
    });
    const on = distinctIn(seen);
    return on.length > 0 && on.length < rule.values.length ? { ...position, on } : position;
  });
  const neverMeet = placed.every((each) => new Set(each.map(({ cell }) => keyOf(cell))).size === each.length);
  const isApart =
    neverMeet && placed.some(({ length }) => length > 1) && !positions?.some(({ after }) => after);
  return { ...rules, positions, apart: isApart || undefined };
}
