import { fail, type Fault } from '../../failure';
import { CHARACTERS_PER_STEP, type Steps } from '../../steps';
import { Builder } from '../builder';
import { refuse, type Reading } from '../matrix';
import { areRowsOfBoards, mayBeRowsOfBoards } from './boardLists';
import { CLOSERS } from '../text/brackets';
import { CONVERSION_END, METHODS } from '../text/conversions';
import { literalEnd, valueOf } from '../text/literals';
import type { Source } from '../text/source';
import { continuesExpression, isOperand, openingAt, type Opening } from './constructors';
import { FastPath } from './fastPath';
import { Faults } from './faults';
import { Filler } from './filler';

const STATEMENT_END = /;[ \t]*(?:$|\/\/)/my;
/** Java and Go print characters without quotes. */
const BARE_SYMBOL = /[*#.\-_·?@●💣XxOMEB](?= *[,\]]| +[*#.\-_·?@●💣XxOMEB\d][ \]])/uy;
/** Where one string ends and the next line's begins, in a matrix that is spread over several. */
const SEAM = /["']\s{0,200}[+.\\]?\s{0,200}["']/y;
const REPETITION_OR_LINK = / ?\* ?\w|\(/y;

/** How the items of one level are separated. Both at once means that a comma was forgotten. */
interface Separators {
  commas: boolean;
  firstSpace: number | undefined;
}

type Progress = 'reading' | 'closed' | 'unclosed' | 'abandoned' | 'no-matrix';

/** Reads lists in a list in one pass, an item at a time and without recursion. */
class NestedReader {
  private readonly cells: Builder;
  private readonly fastPath: FastPath;
  private readonly faults: Faults;
  private readonly betweenCells: Separators = { commas: false, firstSpace: undefined };
  private readonly betweenRows: Separators = { commas: false, firstSpace: undefined };
  private row: Opening | undefined;
  /** The first row with a list among its cells. If a closer is missing, it is that row's. */
  private rowWithList: Opening | undefined;

  constructor(
    private readonly source: Source,
    private readonly filler: Filler,
    private readonly start: number,
    public at: number,
  ) {
    this.cells = new Builder(source, (spelling) => valueOf(spelling, source.language));
    this.fastPath = new FastPath(source.text, this.cells);
    this.faults = new Faults(source);
  }

  step(): Progress {
    if (this.cells.full || this.faults.hopeless) return 'abandoned';
    if (this.cells.count === 0 && this.faults.strays > 2) return 'no-matrix';
    const { text } = this.source;
    const character = text.charAt(this.at);
    if (character === (this.row?.closer ?? CLOSERS[text[this.start]])) return this.close();
    if ('\n)]}'.includes(character)) return 'unclosed';
    return this.row ? this.readCell() : this.openRow();
  }

  result(progress: Progress): Reading | undefined {
    const { source, cells, start } = this;
    const extent = { start, end: this.at };
    if (progress === 'no-matrix' || cells.count === 0 || areRowsOfBoards(cells.values)) return undefined;
    const mayBeBoards = mayBeRowsOfBoards(cells.values);
    if (mayBeBoards && source.options.as === 'characters') return undefined;
    if (progress === 'unclosed') {
      const row = this.rowWithList ?? this.row;
      const opener = row ? row.end - 1 : start;
      return refuse(
        { code: 'unclosed', opener: source.text[opener] },
        { start: opener, end: opener + 1 },
        extent,
      );
    }
    const fault = this.faults.worst ?? this.missingComma();
    if (fault && !cells.full) return { ...fault, extent };
    const matrix = cells.finish('nested', extent);
    if (matrix.ok && matrix.grid.rows === 1 && this.isLookAlike()) return undefined;
    return mayBeBoards && matrix.ok && matrix.grid.columns > 1
      ? { ...matrix, alternative: 'characters' }
      : matrix;
  }

  /** One row in a list is also how `x[[1]]`, `np.array((1, 0))`, `[[0, 0]] * 3` and a wiki link look. */
  private isLookAlike(): boolean {
    const { source, start } = this;
    if (continuesExpression(source, start) || source.match(REPETITION_OR_LINK, this.at) >= 0) return true;
    if (source.language.wikiLinks && this.cells.count === 1) return true;
    return (
      source.text[start] === '(' &&
      !this.betweenRows.commas &&
      source.text[this.filler.skip(start + 1)] in CLOSERS
    );
  }

  private missingComma(): Fault | undefined {
    const levels = [this.betweenCells, this.betweenRows];
    const anyCommas = !this.source.language.prose && levels.some((level) => level.commas);
    const at = levels.find(
      (level) => level.firstSpace !== undefined && (level.commas || anyCommas),
    )?.firstSpace;
    return at === undefined
      ? undefined
      : fail({ code: 'no-grid', cause: 'missing-comma' }, { start: at, end: at + 1 });
  }

  private readonly isBareSymbol = (at: number): boolean =>
    this.row !== undefined && this.source.language.prose === true && this.source.match(BARE_SYMBOL, at) >= 0;

  private skip(from: number): void {
    this.at = this.filler.skip(from, this.isBareSymbol);
  }

  private close(): Progress {
    const { source, row } = this;
    if (!row) {
      this.at++;
      return 'closed';
    }
    this.row = undefined;
    let end = this.at + (row.doubled ? 2 : 1);
    if (row.converted) end = source.match(CONVERSION_END, end);
    // PHP's `array(array(…), …)` began like a conversion, but is a third level.
    if (end < 0) return this.cells.rows === 0 ? 'no-matrix' : this.afterItem(row.start, this.at + 1);
    if (source.text[end] === '.' || source.text[end] === ' ') end = source.match(METHODS, end);
    this.cells.endRow(row.start, end);
    return this.afterItem(row.start, end);
  }

  private openRow(): Progress {
    this.row = openingAt(this.source, this.at);
    const end = this.row?.end ?? this.source.match(SEAM, this.at);
    if (end < 0) return this.skipFault(this.at);
    this.skip(end);
    return 'reading';
  }

  private readCell(): Progress {
    const { source, cells, at } = this;
    const afterRun = this.fastPath.addRun(at, this.filler.linesArePlain);
    if (afterRun > at) {
      // After a space, a comma or the row's end may still follow.
      if (source.text[afterRun - 1] === ' ')
        return this.afterItem(cells.starts[cells.count - 1], afterRun - 1);
      this.betweenCells.commas = true;
      this.skip(afterRun);
      return 'reading';
    }
    let end = literalEnd(source, at);
    if (end < 0 && this.isBareSymbol(at)) end = source.match(BARE_SYMBOL, at);
    // A list in the first row means a third level, and a colon means an object.
    if (cells.count === 0 && (end < 0 ? openingAt(source, at) : source.text[end] === ':')) return 'no-matrix';
    if (end < 0 && openingAt(source, at)) this.rowWithList ??= this.row;
    if (end < 0) return this.skipFault(at);
    const { commas, firstSpace } = this.betweenCells;
    this.fastPath.remember(
      cells.add(source.text.slice(at, end), at),
      firstSpace !== undefined && !commas ? ' ' : ',',
    );
    return this.afterItem(at, end);
  }

  private skipFault(start: number): Progress {
    const elided = this.faults.skipElision(start);
    const end = elided >= 0 ? elided : this.faults.skipStray(start, this.filler);
    return end < 0 ? 'unclosed' : this.afterItem(start, end);
  }

  private afterItem(start: number, end: number): Progress {
    const { text, language } = this.source;
    const separators = this.row ? this.betweenCells : this.betweenRows;
    this.skip(end);
    const next = text.charAt(this.at);
    if (next === ',' || next === '，') {
      separators.commas = true;
      this.skip(this.at + 1);
    } else if (next === ';' && language.semicolon && (language.semicolon === 'cells' || !this.row)) {
      this.skip(this.at + 1);
    } else if (!this.row && !language.prose && this.source.match(STATEMENT_END, this.at) >= 0) {
      return 'unclosed';
    } else if (!'\n)]}'.includes(next)) {
      if (this.at === end) return this.skipStuckItem(start);
      separators.firstSpace ??= end - 1;
    }
    return 'reading';
  }

  /** Something follows an item with nothing between, as in `1/2` and `[0]*9`. */
  private skipStuckItem(start: number): Progress {
    const end = this.faults.skipStray(this.at, this.filler, start);
    if (end < 0 && this.cells.rows === 0) return 'no-matrix';
    return end < 0 ? 'unclosed' : this.afterItem(start, end);
  }
}

/** Reads the matrix whose outer bracket is at `start`. Undefined where that is not meant as one. */
export function* readNested(source: Source, start: number): Steps<Reading | undefined> {
  const filler = new Filler(source, start);
  const first = filler.skip(start + 1);
  source.spend(start, first);
  if (!openingAt(source, first)) return undefined;
  if (isOperand(source, start)) return undefined;
  const reader = new NestedReader(source, filler, start, first);
  let progress = reader.step();
  for (let pause = first + CHARACTERS_PER_STEP; progress === 'reading'; progress = reader.step()) {
    if (reader.at < pause) continue;
    pause = reader.at + CHARACTERS_PER_STEP;
    yield;
  }
  source.spend(first, reader.at);
  return source.wantsBelow ? undefined : reader.result(progress);
}
