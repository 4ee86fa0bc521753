import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { WIDEST_FOLD, type Folding } from '../fold';
import { sizeText, type Cell, type Grid, type Size, type Value } from '../grid';
import type { PlaceBounds } from '../keyed';
import { positionOf } from '../positions';
import { INDEX } from '../schemas';
import { excerpt } from '../wording';

/** One layer of a 3D array, counted along its first index or its last. */
export const LAYER = v.object({ axis: v.picklist([0, 2]), index: INDEX });
export type Layer = v.InferOutput<typeof LAYER>;

/** What a person named. */
export interface Watch {
  readonly expression: string;
  /** Whether the person chose to have it evaluated, although that could change the program. */
  readonly mayAct?: boolean;
  /** Only a 3D array heeds it. */
  readonly layer: Layer;
  /** Only a flat list heeds it. */
  readonly folding?: Folding;
  /** Whether a flat list is to come as one row. With a folding, it always is. */
  readonly mayBeFlat?: boolean;
  /** Of a value that is keyed by place: where its places were at the stop before. */
  readonly former?: PlaceBounds;
  /** Of a large fixed array, the least that is to be shown. */
  readonly least?: Size;
  /** Of a fixed array: the indexes of each use on the paused line, as far as they are worked out. */
  readonly touched?: readonly (readonly number[])[];
  /** Whether it may be any collection of cells, such as a set of pairs. Each then gives a row. */
  readonly mayBePoints?: boolean;
}

export interface ValueShape extends Size {
  /** For a 3D array: the lengths of its first index and of its last. */
  readonly layers?: readonly [number, number];
  /** For a value that is keyed by place: how many it has. */
  readonly places?: number;
}

/** What is left out of a fixed array. */
export interface Crop {
  /** The value that counts as unused. Without one, what is left out is empty rows. */
  readonly unused?: Value;
  /** Whether every cell that is left out has been seen to hold it. */
  readonly isCertain: boolean;
}

/** A value of a paused program, as a grid. */
export interface Snapshot {
  readonly ok: true;
  readonly grid: Grid;
  /** Of the whole value, or of its layer. */
  readonly shape: ValueShape;
  readonly crop?: Crop;
  /** Of the places of a value that is keyed by them. */
  readonly bounds?: PlaceBounds;
  /** The length of a flat list. */
  readonly items?: number;
  /** How a flat list was made a grid. */
  readonly folding?: Folding;
  /** Whether its masks have bits that the folding leaves out. */
  readonly hasMoreBits?: boolean;
  /** Each group is rows that are one list. */
  readonly sharedRows?: readonly (readonly number[])[];
}

/** Why a value gave no grid. */
export type Mishap =
  | { code: 'not-paused' | 'side-effect' | 'empty' | 'timeout' | 'bad-width' }
  /** With `isItem`, the name is known, and has no such key or index. */
  | { code: 'out-of-scope'; isItem?: boolean }
  | {
      code: 'no-grid';
      cause: 'value' | 'flat' | 'rows' | 'key' | 'masks' | 'pointer' | 'unprinted' | 'keyless' | 'unsized';
      type: string;
    }
  | { code: 'no-grid'; cause: 'row' | 'cell'; type: string; at: Cell }
  | { code: 'garbage'; cause: 'undeclared' | 'memory' }
  | { code: 'truncated' }
  | { code: 'too-large'; size: Size | number; most: number; isAtLeast?: boolean }
  | { code: 'too-many'; most: number }
  | { code: 'refused'; reason: string };

export interface Unread {
  readonly ok: false;
  readonly mishap: Mishap;
}

export const miss = (mishap: Mishap): Unread => ({ ok: false, mishap });

export function notARowAt(row: number, type: string): Mishap {
  return row === 0
    ? { code: 'no-grid', cause: 'flat', type }
    : { code: 'no-grid', cause: 'row', type, at: { row, column: 0 } };
}

/** Carries a mishap out of a walk, from any depth. */
export class MishapError extends Error {
  constructor(readonly mishap: Mishap) {
    super(mishap.code);
  }
}

function describeNoGrid(mishap: Extract<Mishap, { code: 'no-grid' }>, name: string): string {
  const type = excerpt(mishap.type, 40);
  switch (mishap.cause) {
    case 'value':
      return t('{0} is no grid: its type is {1}.', name, type);
    case 'flat':
      return t('{0} is a flat list, not a list of rows.', name);
    case 'rows':
      return t('{0} is no flat list.', name);
    case 'key':
      return t('{0} has a key that is no pair of whole numbers.', name);
    case 'masks':
      return t('{0} is no list of whole numbers, so it has no bits to show.', name);
    case 'pointer':
      return t(
        '{0} is or holds a pointer, whose size is unknown. Give one, as in {1}.',
        name,
        `*(int (*)[3][4]) ${name}`,
      );
    case 'unprinted':
      return t('The debugger does not list the items of {0}. Turn its pretty printers on.', name);
    case 'unsized':
      return t(
        'The debugger does not know the size of {0}. Give one, as in {1}.',
        name,
        `*(int (*)[3][4]) ${name}`,
      );
    case 'keyless':
      return t('The debugger does not give the keys of {0}.', name);
    case 'row':
      return t('Row {0} of {1} is no list: its type is {2}.', positionOf(mishap.at.row), name, type);
    case 'cell':
      return t(
        'Row {0}, column {1} of {2} is no plain value: its type is {3}.',
        positionOf(mishap.at.row),
        positionOf(mishap.at.column),
        name,
        type,
      );
  }
}

function describeSize({ size, isAtLeast }: Extract<Mishap, { code: 'too-large' }>): string {
  if (typeof size === 'number') return t('{0} items', size);
  if (size.columns === 0) return t('{0} rows', size.rows);
  return isAtLeast ? t('at least {0}', sizeText(size)) : sizeText(size);
}

export function describeMishap(mishap: Mishap, expression: string): string {
  const name = excerpt(expression, 60);
  switch (mishap.code) {
    case 'not-paused':
      return t('No program is paused. Start debugging, and stop at a breakpoint.');
    case 'side-effect':
      return t('Reading {0} may run code, which could change the program.', name);
    case 'out-of-scope':
      return mishap.isItem ? t('{0} is not there yet.', name) : t('{0} is not in scope here.', name);
    case 'empty':
      return t('{0} has no cells yet.', name);
    case 'timeout':
      return t('The debugger took too long over {0}. Watch it again to retry.', name);
    case 'bad-width':
      return t('A width is a whole number from 1 to {0}.', WIDEST_FOLD.toLocaleString('en'));
    case 'no-grid':
      return describeNoGrid(mishap, name);
    case 'garbage':
      return mishap.cause === 'undeclared'
        ? t('The declaration of {0} has not run yet.', name)
        : t('{0} holds garbage, or memory that cannot be read.', name);
    case 'truncated':
      return t('The debugger cut {0} short. Raise its limit on printed items, or watch a part.', name);
    case 'too-large':
      return t(
        '{0} is too large to watch: {1}, where the most is {2} cells.',
        name,
        describeSize(mishap),
        mishap.most.toLocaleString('en'),
      );
    case 'too-many':
      return t('At most {0} grids can be watched. Stop watching one first.', mishap.most);
    case 'refused':
      return t('The debugger could not read {0}: {1}', name, excerpt(mishap.reason, 120));
  }
}
