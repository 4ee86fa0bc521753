import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import { isName, isUnquotedLiteral } from '../text/literals';
import { isSpace, type Source } from '../text/source';
import type { Spans } from '../text/spans';
import { hasWords } from './boardLike';
import { lacksBlanks } from './delimiters';
import { SAMPLE_LENGTH, textOf } from './rows';

/** Up to twelve whole numbers between spaces, as a judge writes them: `3`, `3 4 -1`. */
const INTEGERS = /^-?(?!0\d)\d{1,18}(?: +-?\d{1,18}){0,11}$/;

/** A code fence, a spreadsheet's `sep=;`, `t=0` or `i = 2, j = 3`, `STEP 1` or `Case #2`, and `turn2:`. */
const TITLE =
  /^(?:(?:`{3,}|~{3,})[\w+-]*|sep=.|(?:\p{L}\w* ?= ?-?\d+\b[,\s]*)+|(?!INF|MAX|MIN|inf|nan|NaN)\p{L}{3,} #?\d+|\p{L}{2,}\d*:)$/u;

export const isValue = (field: string): boolean =>
  isUnquotedLiteral(field) || isName(field) || field.startsWith('"');
export const fieldsIn = (text: string): string[] => text.match(/"[^"]*"|[^\s,;]+/g) ?? [''];
export const delimitersIn = (text: string): string => text.replace(/"[^"]*"|[^,;\t]/g, '');

/** The share of a text's characters, spaces aside, that pass a test. */
export function shareOf(text: string, test: (character: string) => boolean): number {
  const characters = Array.from(text.replace(/\s/g, ''));
  return characters.filter(test).length / characters.length;
}

/** A title, a name with its value, or several fields of which some are words and no values. */
function isText(text: string): boolean {
  if (!/[\p{L}`~]/u.test(text)) return false;
  return (
    TITLE.test(text) ||
    /\p{L}(?:: | = )/u.test(text.replace(/"[^"]*"/g, '')) ||
    (/\s/.test(text) && fieldsIn(text).some((field) => hasWords(field) && !isValue(field)))
  );
}

/** A line's number of fields, or minus its number of characters where it is one field. 0 where it has none. */
export function shapeOf({ text }: Source, { start, end }: Span): number {
  let fields = 0;
  let characters = 0;
  for (let at = start, isInField = false; at < end; at++) {
    const code = text.charCodeAt(at);
    const isGap = code <= 0x20 || code === 0x2c || code === 0x3b || isSpace(code);
    if (!isGap && !isInField) fields++;
    if (!isGap && (code & 0xfc00) !== 0xdc00) characters++;
    isInField = !isGap;
  }
  return fields > 1 ? fields : 0 - characters;
}

/** A record with an empty cell that is not its last: `1,,0`, `,1`, or the same with tabs. */
const HAS_EMPTY_CELL = /^([,;\t])(?=[^]*\S[^]*\1|\1*\S$)|\S([,;\t])\2/;

/** How an empty row would be written among these lines: `,,` beside `1,,0`, or three spaces beside `# #`. */
function emptyRowsAmong(source: Source, lines: Spans): Set<string> {
  const emptyRows = new Set<string>();
  const blankWidths = new Set<number>();
  const otherWidths = new Set<number>();
  for (const line of lines) {
    const text = source.slice(line, SAMPLE_LENGTH);
    if (shapeOf(source, line) === 0 || hasWords(text) || isText(text.trim()) || /^([-=_])\1+$/.test(text))
      continue;
    const [, first, doubled] = HAS_EMPTY_CELL.exec(text) ?? [];
    const delimiter = (first as string | undefined) ?? (doubled as string | undefined);
    if (delimiter) emptyRows.add(delimiter.repeat(source.slice(line).split(delimiter).length - 1));
    if (/[-._·0,]/.test(text)) otherWidths.add(line.end - line.start);
    else if (lacksBlanks([text]) || (text.includes(' ') && !/\d/.test(text)))
      blankWidths.add(line.end - line.start);
  }
  for (const width of blankWidths) if (!otherWidths.has(width)) emptyRows.add(' '.repeat(width));
  return emptyRows;
}

/** The lines of a passage, by number, and how each would split. A number past either end is a blank line. */
export class Outline {
  private emptyRows: Set<string> | undefined;

  private constructor(
    readonly source: Source,
    readonly lines: Spans,
    private readonly shapes: Int32Array,
    private readonly texts: Uint8Array,
    private readonly runs: Uint32Array,
  ) {}

  static *of(source: Source, lines: Spans): Steps<Outline> {
    const shapes = new Int32Array(lines.length + 1);
    const texts = new Uint8Array(lines.length + 1);
    const runs = new Uint32Array(lines.length + 1);
    for (let index = lines.length - 1; index >= 0; index--) {
      shapes[index] = shapeOf(source, lines.at(index));
      texts[index] = Number(isText(textOf(source, lines.at(index))));
      const isAlike = shapes[index] === shapes[index + 1] && texts[index] === texts[index + 1];
      runs[index] = isAlike ? runs[index + 1] + 1 : 1;
      if (index % 256 === 255) yield;
    }
    return new Outline(source, lines, shapes, texts, runs);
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
    return this.shape(index) === 0 ? 0 : this.runs[index];
  }

  /** With the spaces at both ends. */
  width(index: number): number {
    const { start, end } = this.lines.at(index);
    return end - start;
  }

  text(index: number): string {
    return this.shape(index) === 0 ? '' : textOf(this.source, this.lines.at(index));
  }

  numbers(index: number): number[] | undefined {
    const text = this.text(index);
    return INTEGERS.test(text) ? text.split(/ +/).map(Number) : undefined;
  }

  /** Spaces or delimiters alone are a row where the other lines show that cells may be empty. */
  isBlank(index: number): boolean {
    if (this.shape(index) !== 0) return false;
    if (index < 0 || index >= this.lines.length || this.width(index) === 0) return true;
    this.emptyRows ??= emptyRowsAmong(this.source, this.lines);
    return !this.emptyRows.has(this.source.slice(this.lines.at(index)));
  }
}
