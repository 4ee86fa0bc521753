import type { Span } from '../../failure';
import { languageOf } from '../../languages';
import { codeIn, isComment } from '../../read/text/lexer';
import { Source } from '../../read/text/source';

/** For each opening bracket that is closed, where. */
function closersIn(bare: string): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of bare.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    else closers.set(open.pop() ?? -1, index);
  }
  return closers;
}

/** A source file, and the same text with its comments blanked and its strings filled with `"`. */
export class Code {
  readonly source: Source;
  readonly bare: string;
  private closers: Map<number, number> | undefined;

  constructor(
    readonly text: string,
    readonly languageId: string,
  ) {
    this.source = new Source(text, languageOf(languageId));
    this.bare = codeIn(this.source, { start: 0, end: text.length }, (region) =>
      text.slice(region.start, region.end).replace(/[^\n]/g, isComment(region) ? ' ' : '"'),
    );
  }

  /** The offset of the bracket that closes the one at `open`, or else the end of the text. */
  closerOf(open: number): number {
    this.closers ??= closersIn(this.bare);
    return this.closers.get(open) ?? this.text.length;
  }

  /** The stretches between a span's own commas. With `angles`, `<…>` is a pair of brackets, as in a type. */
  itemsIn({ start, end }: Span, angles = false): Span[] {
    const items: Span[] = [];
    const [opens, closes] = angles ? ['([{<', ')]}>'] : ['([{', ')]}'];
    for (let at = start, from = start, depth = 0; at <= end; at++) {
      const character = at < end ? this.bare[at] : ',';
      depth +=
        Number(opens.includes(character)) - Number(closes.includes(character) && this.bare[at - 1] !== '=');
      if (character !== ',' || (depth > 0 && at < end)) continue;
      items.push(this.trimmed({ start: from, end: at }));
      from = at + 1;
    }
    return items.filter((item) => item.start < item.end);
  }

  trimmed({ start, end }: Span): Span {
    const text = this.bare.slice(start, end);
    const lead = text.length - text.trimStart().length;
    return { start: start + lead, end: start + lead + text.trim().length };
  }

  slice({ start, end }: Span): string {
    return this.bare.slice(start, end);
  }

  /** Counted from 1. */
  lineOf(offset: number): number {
    return this.text.slice(0, offset).split('\n').length;
  }
}
