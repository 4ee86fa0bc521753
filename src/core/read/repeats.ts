import type { Builder } from './builder';

const [TAB, LINE_FEED, RETURN, SPACE, QUOTE, APOSTROPHE, COMMA] = [9, 10, 13, 32, 34, 39, 44];
const CELLS_PER_RUN = 65_536;

/** Tells spellings apart by their first character, or by their second where the first is a quote. */
function slotOf(text: string, at: number, first: number): number {
  return first === QUOTE || first === APOSTROPHE ? 128 + (text.charCodeAt(at + 1) & 127) : first & 127;
}

/**
 * The reader's fast path. Nearly every cell of a large matrix is spelled like an earlier one and followed by a
 * comma, and such a cell needs no pattern, no substring and no look-up by hash.
 */
export class Repeats {
  private readonly ids = new Int32Array(256).fill(-1);

  constructor(
    private readonly text: string,
    private readonly cells: Builder,
  ) {}

  remember(id: number): void {
    const spelling = this.cells.spellings[id];
    this.ids[slotOf(spelling, 0, spelling.charCodeAt(0))] = id;
  }

  /** Adds such cells from `at` on, and returns the offset after the last one's comma. */
  addRun(at: number, acrossLines: boolean): number {
    const { text, ids, cells } = this;
    const { starts, spelled, spellings } = cells;
    const most = Math.min(starts.length, cells.count + CELLS_PER_RUN);
    let count = cells.count;
    let end = at;
    run: while (count < most) {
      let first = text.charCodeAt(at);
      while (first === SPACE || first === TAB || (acrossLines && (first === LINE_FEED || first === RETURN))) {
        first = text.charCodeAt(++at);
      }
      const id = ids[slotOf(text, at, first)];
      if (id < 0) break;
      const spelling = spellings[id];
      const { length } = spelling;
      if (text.charCodeAt(at + length) !== COMMA) break;
      for (let index = 0; index < length; index++) {
        if (text.charCodeAt(at + index) !== spelling.charCodeAt(index)) break run;
      }
      starts[count] = at;
      spelled[count++] = id;
      end = at += length + 1;
    }
    cells.count = count;
    return end;
  }
}
