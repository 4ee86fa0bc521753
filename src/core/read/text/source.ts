import type { Span } from '../../failure';
import type { Language } from '../../languages';

/** A cursor (`start` alone) or a selection. */
export interface TextPlace {
  readonly start: number;
  readonly end?: number;
}

/** Patterns look up to this far past the offsets that a reader reports. */
const MARGIN = 512;

/** At one side of a text: the document's end, more that can be fetched, or more that is not worth fetching. */
export type Edge = 'end' | 'more' | 'cut';

export interface Window {
  readonly above?: Edge;
  readonly below?: Edge;
  /** Present where nobody asked for the read, which is then strict. For a board, it ends at the first other cell. */
  readonly sought?: Sought;
}

/** What a read that nobody asked for is looking for. */
export type Sought = 'board' | 'matrix';

/** Each character a cell; the first line a row; the first line the size of the rest. */
export const ALTERNATIVES = ['characters', 'row', 'size'] as const;
export type Alternative = (typeof ALTERNATIVES)[number];

/** What a person has said about how to read. */
export interface ReadOptions {
  readonly as?: Alternative;
  /** Rows of different lengths will do. */
  readonly ragged?: boolean;
}

/** How far the readers have looked. */
interface Reach {
  low: number;
  high: number;
  /** Whether a search for brackets was given up as too costly. Another mode would fare no better. */
  isTangled: boolean;
}

/** Strict readers take only what looks like a matrix. Generous ones take what is pointed at, or what is selected. */
type Mode = 'strict' | 'generous' | 'selected';

/** The text being read. It records how far the readers looked, so that a window of it can grow on demand. */
export class Source {
  private spent = 0;
  /** A line of megabytes is asked for again and again. */
  private lastLine: Span = { start: Infinity, end: 0 };
  private readonly modes = new Map<Mode, Source>();

  constructor(
    readonly text: string,
    readonly language: Language,
    readonly window: Window = {},
    readonly options: ReadOptions = {},
    private readonly mode: Mode = 'strict',
    private readonly reach: Reach = { low: Infinity, high: -Infinity, isTangled: false },
  ) {}

  get low(): number {
    return this.reach.low;
  }

  get high(): number {
    return this.reach.high;
  }

  get isTangled(): boolean {
    return this.reach.isTangled;
  }

  set isTangled(isTangled: boolean) {
    this.reach.isTangled = isTangled;
  }

  get isGenerous(): boolean {
    return this.mode !== 'strict';
  }

  get isSelected(): boolean {
    return this.mode === 'selected';
  }

  /** The same text for generous readers, if somebody asked. */
  generous(mode: Exclude<Mode, 'strict'> = 'generous'): Source {
    if (this.window.sought || this.mode === mode) return this;
    const source =
      this.modes.get(mode) ??
      new Source(this.text, this.language, this.window, this.options, mode, this.reach);
    this.modes.set(mode, source);
    return source;
  }

  get wantsAbove(): boolean {
    return this.window.above === 'more' && this.low < MARGIN;
  }

  get wantsBelow(): boolean {
    return this.window.below === 'more' && this.high > this.text.length - MARGIN;
  }

  /** Whether what is read now will be thrown away and read again in a larger window. */
  get isTooShort(): boolean {
    return this.wantsAbove || this.wantsBelow;
  }

  /** Whether a line is the last before a cut, so that a run of lines which reaches it may go on unseen. */
  isAtCut(line: Span): boolean {
    const { above, below } = this.window;
    return (above === 'cut' && line.start === 0) || (below === 'cut' && line.end >= this.text.length);
  }

  look(from: number, to = from): void {
    const { reach } = this;
    if (from < reach.low) reach.low = from;
    if (to > reach.high) reach.high = to;
  }

  /** Records a stretch that was parsed as a candidate. */
  spend(from: number, to: number): void {
    this.look(from, to);
    this.spent += to - from;
  }

  /** A test that fails once the candidates tried from now on overlap so much that trying more would be quadratic. */
  allowance(): () => boolean {
    const before = this.spent;
    return () => this.spent - before <= 16 * Math.max(0, this.high - this.low) + 65_536;
  }

  /** The line that holds an offset, without its line break. */
  lineAt(offset: number): Span {
    if (!covers(this.lastLine, offset)) {
      const next = this.text.indexOf('\n', offset);
      this.lastLine = {
        start: offset <= 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1,
        end: next < 0 ? this.text.length : next,
      };
    }
    const { start } = this.lastLine;
    let { end } = this.lastLine;
    this.look(start, end);
    while (end > start && this.text[end - 1] === '\r') end--;
    return { start, end };
  }

  /** Stepping from line to line is spent work, since each candidate may walk the same lines again. */
  lineAbove(line: Span): Span | undefined {
    this.spent += line.end - line.start + 1;
    return line.start > 0 ? this.lineAt(line.start - 1) : undefined;
  }

  lineBelow(line: Span): Span | undefined {
    this.spent += line.end - line.start + 1;
    const next = this.text.indexOf('\n', line.end);
    return next < 0 ? undefined : this.lineAt(next + 1);
  }

  slice({ start, end }: Span, most = Infinity): string {
    return this.text.slice(start, Math.min(end, start + most));
  }

  /** Up to `count` characters that end at an offset. */
  before(offset: number, count: number): string {
    return this.text.slice(Math.max(0, offset - count), offset);
  }

  /** Where a sticky pattern that matches at an offset ends, or -1. */
  match(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? pattern.lastIndex : -1;
  }

  trim({ start, end }: Span): Span {
    while (start < end && isSpace(this.text.charCodeAt(start))) start++;
    while (end > start && isSpace(this.text.charCodeAt(end - 1))) end--;
    return { start, end };
  }

  isBlank(span: Span): boolean {
    return this.trim(span).start >= span.end;
  }
}

/** White space, with the no-break, zero-width and byte-order characters that come with pasted text. */
export function isSpace(code: number): boolean {
  if (code <= 0x20) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  return (
    code >= 0xa0 &&
    (code === 0xa0 ||
      (code >= 0x2000 && code <= 0x200a) ||
      code === 0x202f ||
      code === 0x3000 ||
      isInvisible(code))
  );
}

export function isInvisible(code: number): boolean {
  return (code >= 0x200b && code <= 0x200f) || code === 0x2060 || code === 0xfeff;
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

export function covers(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** For a sticky or global pattern. */
export function endOfMatch(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}
