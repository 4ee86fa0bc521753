import type { Steps } from '../../steps';
import { lacksBlanks } from '../rows/delimiters';
import { SAMPLE_LENGTH, shapeOf, textOf } from '../rows/rows';
import { hasWords, isText } from '../rows/words';
import type { Source } from '../text/source';
import type { Spans } from '../text/spans';

/** Up to twelve whole numbers between spaces, as a judge writes them: `3`, `3 4 -1`. */
const INTEGERS = /^-?(?!0\d)\d{1,18}(?: +-?\d{1,18}){0,11}$/;

/** How far past a row of empty cells the next record is sought. */
const MOST_EMPTY_ROWS = 16;
/** A spreadsheet saves an empty row as its delimiters. */
export const DELIMITERS_ALONE = /^[,;\t]+$/;
/** A spreadsheet fills a title's line with delimiters: `Costs,,`. */
export const FILLED_TITLE = /^(?=.{0,200}\p{L}{3})[^,;\t]+[,;\t]+$/u;

/** How an empty row would be written among these lines: `,,` beside `1,,0`, or three spaces beside `# #`. */
function emptyRowsAmong(source: Source, lines: Spans): Set<string> {
  const emptyRows = new Set<string>();
  const ruledOut = new Set<string>();
  for (const line of lines) {
    const text = source.slice(line, SAMPLE_LENGTH);
    if (hasWords(text) || isText(text.trim()) || /^[-=_\s,;]*$/.test(text)) continue;
    // Tabs that only begin a line are its indentation.
    const isSparse = (sign: string): boolean =>
      (sign + text).includes(sign + sign) && !/^\t+[^\t]{2,}$/.test(text);
    const delimiter = [',', ';', '\t'].find(isSparse);
    if (delimiter) emptyRows.add(delimiter.repeat(source.slice(line).split(delimiter).length - 1));
    const spaces = ' '.repeat(line.end - line.start);
    if (/[-._·0,]/.test(text)) ruledOut.add(spaces);
    else if (lacksBlanks([text]) || (text.includes(' ') && !/\d/.test(text))) emptyRows.add(spaces);
  }
  return new Set([...emptyRows].filter((row) => !ruledOut.has(row)));
}

/** The lines of a passage, by number, and how each would split. A number past either end is a blank line. */
export class TextOutline {
  private readonly shapes: Int32Array;
  private readonly texts: Uint8Array;
  private readonly runs: Uint32Array;
  /** The lines that number the frames of a trace. */
  steps: ReadonlySet<number> = new Set();
  private emptyRows: Set<string> | undefined;

  constructor(
    readonly source: Source,
    readonly lines: Spans,
  ) {
    this.shapes = new Int32Array(lines.length + 1);
    this.texts = new Uint8Array(lines.length + 1);
    this.runs = new Uint32Array(lines.length + 1);
  }

  /** Must come before any question. */
  *measure(): Steps<void> {
    const { source, lines, shapes, texts, runs } = this;
    for (let index = lines.length - 1; index >= 0; index--) {
      shapes[index] = shapeOf(source, lines.at(index));
      texts[index] = Number(isText(this.text(index)));
      const isAlike = shapes[index] === shapes[index + 1] && texts[index] === texts[index + 1];
      if (shapes[index] !== 0) runs[index] = isAlike ? runs[index + 1] + 1 : 1;
      if (index % 256 === 255) yield;
    }
  }

  shape(index: number): number {
    return index in this.shapes ? this.shapes[index] : 0;
  }

  /** Whether it has words, whatever stands beside it. */
  isText(index: number): boolean {
    return this.texts[index] === 1;
  }

  /** How many lines of one shape, all with words or all without, follow one another from this one. */
  run(index: number): number {
    return index in this.runs ? this.runs[index] : 0;
  }

  /** With the spaces at both ends. */
  width(index: number): number {
    return this.lines.at(index).end - this.lines.at(index).start;
  }

  text(index: number): string {
    return this.shape(index) === 0 ? '' : textOf(this.source, this.lines.at(index));
  }

  /** Its numbers, if it is nothing else: `3 4`, or as a size may be written, `3x4` and `3,4`. */
  numbers(index: number): number[] | undefined {
    const text = this.text(index);
    const isSize =
      /^\d{1,8} ?[x×] ?\d{1,8}$/.test(text) ||
      (/^\d+,\d+$/.test(text) && this.run(index) === 1 && this.run(index - 1) < 2);
    return (isSize || INTEGERS.test(text)) && !this.steps.has(index)
      ? text.split(/[ x×,]+/).map(Number)
      : undefined;
  }

  /** Spaces or delimiters alone are a row between two records, or where other lines show that cells may be empty. */
  isBlank(index: number): boolean {
    if (this.shape(index) !== 0) return false;
    if (index < 0 || index >= this.lines.length || this.width(index) === 0) return true;
    const text = this.source.slice(this.lines.at(index));
    if (DELIMITERS_ALONE.test(text)) {
      const [above, below] = [-1, 1].map((step) => {
        let at = index + step;
        while (this.shape(at) === 0 && Math.abs(at - index) < MOST_EMPTY_ROWS) at += step;
        return at;
      });
      const isRecord = (at: number): boolean =>
        this.shape(at) === text.length + 1 && this.text(at).includes(text[0]);
      if (FILLED_TITLE.test(this.source.slice(this.lines.at(Math.max(0, above))))) return true;
      if (isRecord(above) && isRecord(below)) return false;
    }
    this.emptyRows ??= emptyRowsAmong(this.source, this.lines);
    return !this.emptyRows.has(text);
  }
}
