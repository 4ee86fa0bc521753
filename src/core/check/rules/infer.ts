import { t } from '@vscode/l10n';
import {
  atomsOf,
  cellCount,
  depthOf,
  rowsOf,
  type Atom,
  type Datum,
  type Input,
  type AtomRows,
} from '../../problem/datum';
import { Halt } from '../submission';
import { choiceSize, fixedWindow, type Evidence } from './evidence';
import {
  boundsOf,
  greatestIn,
  inferCells,
  isSpelledFrom,
  LEAST_LIMITED,
  rangeOf,
  shared,
} from './inferCells';
import { kindsOf, type ArgumentKinds } from './inferKinds';
import { BEYOND, SizeInference } from './inferSizes';
import { inferPositions, withPlaces } from './inferPositions';
import { inferItems, inferValue, limitOfList, type Beside } from './inferValues';
import { areDistinct, isSorted } from './items';
import { isValueName } from './names';
import { placeNamed } from './positions';
import { type ArgumentRule, type GridRule, type ListRule, type Rules } from './rules';
import { lengthAlong, sizeOfGrid } from './sizes';

const LEAST_ORDERED = 4;

/** Works out one argument after another, since each may depend on those before it. */
class Inference {
  private readonly kinds: ArgumentKinds;
  /** With every grid as lists of cells. Those with an empty grid say nothing of the others. */
  private readonly examples: Input[];
  private readonly sizing: SizeInference;

  constructor(private readonly evidence: Evidence) {
    this.kinds = evidence.laidOut?.kinds ?? kindsOf(evidence);
    const open = evidence.examples.map((input) =>
      input.map((datum, index) => (this.kinds[index] === 'grid' ? rowsOf(datum) : datum)),
    );
    this.examples = open.filter((input): input is Datum[] => !input.includes(undefined));
    if (this.examples.length === 0) throw new Halt('not-run', t('No example has cells in every grid.'));
    this.sizing = new SizeInference(evidence, this.kinds, this.examples);
  }

  rules(): Rules {
    const { evidence, examples, kinds } = this;
    const { names } = evidence;
    const sizes = new Map(
      evidence.laidOut?.sizes ??
        this.sizing.sizesAmong(
          (name) =>
            !this.sizing.isBoardSide(name) &&
            !isValueName(name) &&
            !/\d|^.[rcxyij]$|^[xyij]$|start/i.test(name),
        ),
    );
    const outline = {
      arguments: names.map((name, index) => ({ name, kind: sizes.has(index) ? 'size' : kinds[index] })),
    };
    const positions = inferPositions(evidence, outline as Rules, examples);
    const places = positions.flatMap(({ row, column }) => [row ?? [], column ?? []].flat());
    const sides = positions.flatMap((position) => (typeof position.in === 'string' ? [] : position.in));
    const grids = names.map((_, index) =>
      kinds[index] === 'grid' ? this.grid(index, positions.length > 0) : undefined,
    );
    const first = kinds.indexOf('grid');
    const beside: Beside = {
      grids: first < 0 ? [] : (this.sizing.samples(first) as AtomRows[]),
      cells: grids[first],
    };

    const ruleOf = (name: string, index: number): ArgumentRule => {
      const [samples, equals] = [this.sizing.samples(index), sizes.get(index)];
      if (equals !== undefined) return { name, kind: 'size', equals };
      if (places.includes(name)) return { name, kind: 'value' };
      if (sides.includes(name))
        return { name, kind: 'value', range: this.sizing.lengths(samples as number[], 2) };
      if (kinds[index] === 'value') return this.value(index, beside);
      if (kinds[index] === 'list') {
        return places.includes(`${name}[0]`)
          ? { name, kind: 'list', length: [2, 2] }
          : this.list(index, beside);
      }
      const tuples = (samples as AtomRows[]).flat();
      return (
        grids[index] ?? {
          ...{ name, kind: 'tuples', length: this.sizing.extent(index, 'length', 1, false) },
          items: tuples[0].map((_, at) =>
            places.includes(`${name}[${at}]`)
              ? {}
              : inferItems(
                  tuples.map((tuple) => tuple[at]),
                  beside,
                ),
          ),
          distinct:
            (!places.some((place) => placeNamed(place).name === name) &&
              (samples as AtomRows[]).every(areDistinct)) ||
            undefined,
        }
      );
    };
    return withPlaces(
      { arguments: names.map(ruleOf), positions: positions.length > 0 ? positions : undefined },
      examples,
    );
  }

  private grid(index: number, hasPositions: boolean): GridRule {
    const { evidence, kinds } = this;
    const grids = this.sizing.samples(index) as AtomRows[];
    const sizes = grids.map(sizeOfGrid);
    const others = atomsOf(
      kinds.flatMap((kind, at) =>
        (kind === 'value' || kind === 'list') && !evidence.laidOut?.sizes.has(at)
          ? this.sizing.samples(at)
          : [],
      ),
    );
    const cells = inferCells(grids, {
      isText: isSpelledFrom(
        others.filter((atom) => String(atom).length > 1),
        grids.flat(2),
      ),
      isSearched: others.some((atom) => typeof atom === 'number'),
      hasPositions,
      isProgram: evidence.laidOut !== undefined,
      chosen: choiceSize(evidence),
      mostCells: Math.max(...sizes.map(({ rows, columns }) => (rows + BEYOND) * (columns + BEYOND))),
    });
    const sides = sizes.flatMap(({ rows, columns }) => [rows, columns]);
    const window = fixedWindow(evidence);
    const hasFixedWidth =
      !this.sizing.fixedExtent(index, 'rows') && this.sizing.fixedExtent(index, 'columns');
    const isSquare = !hasFixedWidth && sizes.every((size) => size.rows === size.columns);
    const steps = this.sizing.fixedExtent(index, 'columns') ? {} : this.sizing.steps(index, isSquare);
    const least = Math.max(
      cells.border === undefined && !steps.odd ? 2 : 3,
      sides.every((side) => side >= window) ? window : 0,
      steps.multipleOf ?? 0,
    );
    const beyond = Math.max(BEYOND, steps.multipleOf ?? 0);
    const [rows, columns] = (['rows', 'columns'] as const).map(
      (axis) => this.sizing.fixedExtent(index, axis) ?? this.sizing.extent(index, axis, least, true, beyond),
    );
    const fitsIn = (other: number): boolean =>
      sizes.every(
        (size, at) =>
          size.rows <= lengthAlong(this.examples[at][other], 'rows') &&
          size.columns <= lengthAlong(this.examples[at][other], 'columns'),
      );
    const isFree = [rows, columns].every((extent) => typeof extent !== 'string');
    const room = kinds.findIndex(
      (kind, other) =>
        kind === 'grid' &&
        other !== index &&
        fitsIn(other) &&
        cellCount(this.sizing.samples(other)) > cellCount(grids),
    );
    return {
      ...{ name: evidence.names[index], kind: 'grid', rows, columns },
      rowStrings:
        evidence.examples.some((input) => depthOf(input[index]) === 1 && cellCount(input[index]) > 0) ||
        undefined,
      square: (typeof columns !== 'string' && isSquare) || undefined,
      ...steps,
      noLargerThan: isFree && room >= 0 ? evidence.names[room] : undefined,
      ...cells,
    };
  }

  private value(index: number, beside: Beside): ArgumentRule {
    const { names, laidOut } = this.evidence;
    const atoms = this.sizing.samples(index) as Atom[];
    const isBesideSize = laidOut?.lines.some(
      (line, at) => line === laidOut.lines[index] && laidOut.sizes.has(at),
    );
    // Among a program's sizes, a 0 or a 1 may count something that the samples have none or one of.
    const isCount = isBesideSize && (shared(atoms) === 0 || shared(atoms) === 1);
    // One that is the greatest cell of each sample is the number of kinds, which no cell may pass.
    const isKinds =
      isBesideSize &&
      beside.grids.length > 0 &&
      beside.grids.every((grid, at) => Number(atoms[at]) >= LEAST_LIMITED && atoms[at] === greatestIn(grid));
    return isCount || isKinds
      ? { name: names[index], kind: 'value', values: [boundsOf(atoms as number[])[1]] }
      : inferValue(names[index], atoms, beside, this.evidence);
  }

  private list(index: number, beside: Beside): ListRule {
    const lists = this.sizing.samples(index) as Atom[][];
    const atoms = lists.flat();
    const atMost = limitOfList(lists, beside);
    const item = atMost ? rangeOf(atoms as number[]) : inferItems(atoms, beside);
    const isLong = lists.some(({ length }) => length >= LEAST_ORDERED);
    const descending = [false, true].find(
      (each) => item.range && isLong && lists.every((list) => isSorted(list, each)),
    );
    return {
      ...{ name: this.evidence.names[index], kind: 'list', ...item, atMost },
      length: this.sizing.extent(index, 'length', 1, typeof atoms[0] === 'number'),
      sorted: descending !== undefined || undefined,
      descending: descending === true || undefined,
      distinct:
        (item.letters !== undefined && atoms.length > lists.length && lists.every(areDistinct)) || undefined,
    };
  }
}

/** Keeps every regularity that all the examples share. Throws a Halt for a type that is not supported. */
export function inferRules(evidence: Evidence): Rules {
  // Through JSON, which drops what is undefined.
  return JSON.parse(JSON.stringify(new Inference(evidence).rules())) as Rules;
}
