import { t } from '@vscode/l10n';
import { isOn, type Board } from '../../board';
import { allocateCells, cellOf, toRows, valueOfScalar, type Cell, type Grid } from '../../grid';
import { cellText } from '../../positions';
import type { Choices } from '../parameter';
import type { Chip, Explanation, Landmark, Sign, Solution } from '../solution';
import { listed } from './parameters';
import { pathTo, stepsTo, type Field } from './search';

export interface Distances extends Field {
  readonly walls: Board;
  readonly taken: Choices;
  readonly goal?: Cell;
  readonly farthest: Cell;
  /** Empty where there are too many to name. */
  readonly namedStarts: readonly Cell[];
  readonly wallCount: number;
  /** Whether a cell that was named as a start holds a wall's value. */
  readonly startsInWall: boolean;
  /** The symbols that nobody has said are walls or are not. */
  readonly crossed: readonly string[];
}

const WALL: Chip = { label: '', tone: 'count0' };
const START: Chip = { label: '0', tone: 'count2', ground: 'good' };
const UNREACHABLE: Chip = { label: '∞', tone: 'count3', ground: 'bad' };

const stepsText = (steps: number): string => (steps === 1 ? t('1 step') : t('{0} steps', steps));

export class DistancesSolution implements Solution {
  readonly boards: readonly Board[];
  readonly taken: Choices;
  readonly labelLength: number;

  constructor(private readonly field: Distances) {
    [this.boards, this.taken] = [[field.walls], field.taken];
    this.labelLength = String(field.most).length;
  }

  get answer(): Grid {
    const { field } = this;
    const { rows, columns, most } = field;
    const values = Array.from({ length: most + 2 }, (_, index) => valueOfScalar(index - 1));
    const cells = allocateCells(rows * columns, values.length).map((_, index) => this.stepsAt(index) + 1);
    return { rows, columns, cells, values };
  }

  summary(): string {
    const { field } = this;
    if (!field.goal) return t('The farthest cell is {0} away', stepsText(field.most));
    const steps = stepsTo(field, field.goal.row, field.goal.column);
    return steps < 0 ? t('No way to the goal') : t('{0} to the goal', stepsText(steps));
  }

  particulars(): string[] {
    const { goal, farthest, most, startsInWall, crossed } = this.field;
    return [
      ...(crossed.length > 0 ? [t('walking through {0}', listed(crossed))] : []),
      ...(startsInWall ? [t('the start is in a wall')] : []),
      goal ? t('farthest {0}, at {1}', most, cellText(farthest)) : t('at {0}', cellText(farthest)),
      ...(this.unreachable > 0 ? [t('{0} unreachable', this.unreachable)] : []),
    ];
  }

  mark(_grid: number, row: number, column: number): Chip {
    const { field } = this;
    const steps = stepsTo(field, row, column);
    if (steps < 0) return isOn(field.walls, row, column) ? WALL : UNREACHABLE;
    if (steps === 0) return START;
    return {
      label: String(steps),
      tone: steps === field.most ? 'count5' : 'count1',
      ground: steps / field.most,
    };
  }

  explain(_grid: number, row: number, column: number): Explanation {
    const { field } = this;
    const steps = stepsTo(field, row, column);
    const area = { row: 0, column: 0, rows: field.rows, columns: field.columns };
    if (steps < 0) return { headline: isOn(field.walls, row, column) ? t('A wall') : t('Unreachable'), area };
    if (steps === 0) return { headline: t('A start'), area };
    const away =
      field.starts > 1
        ? t('{0} from the nearest start', stepsText(steps))
        : t('{0} from the start', stepsText(steps));
    return {
      headline: steps === field.most ? t('{0}, and none is farther', away) : away,
      area,
      path: () => pathTo(field, { row, column }),
    };
  }

  landmarks(): Landmark[] {
    const { namedStarts, goal, farthest, most } = this.field;
    const isNamed = most === 0 || (goal?.row === farthest.row && goal.column === farthest.column);
    return [
      ...namedStarts.map((cell): Landmark => ({ ...cell, label: t('start'), tone: 'good' })),
      ...(isNamed ? [] : [{ ...farthest, label: t('farthest'), tone: 'region2' } as const]),
      ...(goal ? [{ ...goal, label: t('goal'), tone: 'secondary' } as const] : []),
    ];
  }

  path(): Uint32Array | undefined {
    const path = this.field.goal && pathTo(this.field, this.field.goal);
    return path?.length ? path : undefined;
  }

  legend(): Sign[] {
    const { starts, most, wallCount, goal } = this.field;
    const hasPath = goal && stepsTo(this.field, goal.row, goal.column) > 0;
    return [
      { label: t('Start'), mark: START, count: starts },
      ...(most > 0 ? [{ from: '1', label: stepsText(most) }] : []),
      { label: t('Wall'), count: wallCount },
      { label: t('Unreachable'), mark: UNREACHABLE, count: this.unreachable },
      ...(hasPath ? [{ label: t('A shortest path'), path: 'own' } as const] : []),
      ...(most > 0 ? [{ label: t('The way to the pointed cell'), path: 'pointed' } as const] : []),
    ].filter((sign: Sign) => sign.count !== 0);
  }

  report(): object {
    const { field } = this;
    const path = this.path();
    return {
      answer: toRows(field, (index) => this.stepsAt(index)),
      path: path
        ? Array.from(path, (index) => cellOf(field, index)).map(({ row, column }) => [row, column])
        : null,
    };
  }

  private get unreachable(): number {
    const { rows, columns, reached, wallCount } = this.field;
    return rows * columns - reached - wallCount;
  }

  private stepsAt(index: number): number {
    const { field } = this;
    return stepsTo(field, Math.floor(index / field.columns), index % field.columns);
  }
}
