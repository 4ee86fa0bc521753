import { onTable } from '../board';
import { holds, sizeText, type Grid, type Size } from '../grid';
import { wordsOf } from '../pairing/roles';
import { finish } from '../steps';
import { asMask } from './mask';
import { pointsIn, type Points } from './points';
import type { OverlayStyle } from './style';

const PATH_WORD = /^(?:path|route|trail|tour|walk|way|snake|step|move|trace)s?$/;
const HEAP_WORD = /^(?:\w*heap|pq|hq|priority)$/;
const SET_WORD =
  /^(?:d?q|queue|deque|frontier|stack|todo|open|closed|set|seen|vis|visit(?:ed)?|explored|expanded|points?|cells|walls|mines|stars|obstacles|sources)$/;
const MASK_WORD = /^(?:mask|seen|vis|visit(?:ed)?|used|dist(?:ance)?s?)$/;
/** What stands before the items of a collection in no order, and of a queue. */
const UNORDERED =
  /(?:\b(?:frozen|unordered_|multi)?set|Set|\b\w*dict|Dict|\b\w*map(?=<)|Map|Counter|^Object)\b[^;]*$/;
const QUEUE = /(?:deque|queue)\b[^;]*$/i;
/** A tuple is no longer than this. */
const WIDEST_POINT = 5;
/** The items that a guess goes by. */
const MOST_SAMPLED = 1000;

const hasWord = (name: string, pattern: RegExp): boolean => wordsOf(name).some((word) => pattern.test(word));

/** Whether a name speaks of cells, and so is a likely overlay. */
export const namesCells = (name: string): boolean =>
  [PATH_WORD, HEAP_WORD, SET_WORD, MASK_WORD].some((pattern) => hasWord(name, pattern));

export interface Clues {
  readonly name: string;
  /** Undefined for a value that has no items yet. */
  readonly value: Grid | undefined;
  /** What is written before it, or its type. */
  readonly container: string;
}

function isMask({ name, container }: Clues, value: Grid, board: Size): boolean {
  const { values } = value;
  const { rows, columns } = value.whole ?? value;
  if (UNORDERED.test(container) || values.some(({ text }) => /[,=]/.test(text)))
    return columns > WIDEST_POINT && sizeText(value) === sizeText(board);
  if (columns > WIDEST_POINT || values.every(({ kind }) => kind === 'boolean' || kind === 'absent'))
    return true;
  if (sizeText(value) === sizeText(board)) {
    // On a grid of two or three columns, a list of cells may have its size by chance.
    return columns > 3 || hasWord(name, MASK_WORD) || (!namesCells(name) && values.length <= 2);
  }
  // One of the wrong size is a mask too, and is reported.
  const isTransposed = rows === board.columns && columns === board.rows;
  const isOnOff = !('code' in onTable(value));
  return (
    columns > 2 &&
    (hasWord(name, MASK_WORD) ? isOnOff || isTransposed : isOnOff && isTransposed && !namesCells(name))
  );
}

export function sampledPoints(value: Grid, style: Omit<OverlayStyle, 'drawnAs'>): Points {
  return finish(pointsIn({ ...value, rows: Math.min(value.rows, MOST_SAMPLED) }, style));
}

/** Whether each item has a cell, on the board or within `margin` of it. */
export function allFit(
  value: Grid,
  style: Omit<OverlayStyle, 'drawnAs'>,
  { rows, columns }: Size,
  margin = 0,
): boolean {
  const { cells, firstUnread } = sampledPoints(value, style);
  const wider = { rows: rows + 2 * margin, columns: columns + 2 * margin };
  return (
    firstUnread === undefined && cells.every(({ row, column }) => holds(wider, row + margin, column + margin))
  );
}

/** A point just off the board is rather a mistake than a sign that other numbers are meant. */
function guessPairAt(
  { name, container }: Clues,
  value: Grid,
  board: Size,
  style: OverlayStyle,
): number | undefined {
  const { width, by } = sampledPoints(value, style);
  if (by || width <= 2) return undefined;
  const isHeap = hasWord(name, HEAP_WORD) || /priority/i.test(container);
  // (cost, row, column) and (f, g, row, column) end with the cell, and longer ones go on to a direction.
  const inHeap = width > 4 ? 1 : width - 2;
  const places = [isHeap ? inHeap : 0, 0, width - 2, 1];
  return (
    places.find((pairAt, rank) => allFit(value, { ...style, pairAt }, board, Number(rank === 0))) ?? places[0]
  );
}

const PLAIN: OverlayStyle = { drawnAs: 'path', isSwapped: false, countsFromOne: false };

/**
 * The likeliest way to draw a value, given how it was drawn before it changed. It never swaps or shifts coordinates,
 * or takes other numbers than before, since that could hide the very mistake.
 */
export function guessStyle(
  clues: Clues,
  board: Size & Pick<Grid, 'whole'>,
  earlier?: OverlayStyle,
): OverlayStyle {
  const { name, value, container } = clues;
  const kept = earlier ?? PLAIN;
  if (!value && earlier) return earlier;
  if (value && isMask(clues, value, board)) return asMask(kept, value);
  const isUnordered =
    UNORDERED.test(container) || (!hasWord(name, PATH_WORD) && (QUEUE.test(container) || namesCells(name)));
  return {
    ...kept,
    drawnAs: isUnordered ? 'dots' : 'path',
    pairAt: kept.pairAt ?? (value && guessPairAt(clues, value, board.whole ?? board, kept)),
  };
}
