import type { Span } from '../../failure';

/** A list of spans in eight bytes each, since a matrix may have millions of rows. */
export class Spans implements Iterable<Span> {
  /** `bounds` has each start and end in turn. */
  constructor(
    private bounds: Uint32Array = new Uint32Array(8),
    private count = 0,
  ) {}

  static of(spans: Iterable<Span>): Spans {
    const list = new Spans();
    for (const span of spans) list.push(span);
    return list;
  }

  get length(): number {
    return this.count;
  }

  /** From the start of the first to the end of the last. */
  get extent(): Span {
    return { start: this.bounds[0], end: this.bounds[2 * this.count - 1] };
  }

  /** A negative index counts from the end. There must be such a span. */
  at(index: number): Span {
    const at = 2 * (index < 0 ? this.count + index : index);
    return { start: this.bounds[at], end: this.bounds[at + 1] };
  }

  /** Returns the new length. */
  push({ start, end }: Span): number {
    const at = 2 * this.count;
    if (at === this.bounds.length) {
      const larger = new Uint32Array(2 * at + 8);
      larger.set(this.bounds);
      this.bounds = larger;
    }
    this.bounds[at] = start;
    this.bounds[at + 1] = end;
    return ++this.count;
  }

  /** Copies nothing. */
  slice(from: number, to = this.count): Spans {
    const bounds = this.bounds.subarray(2 * from, 2 * Math.min(to, this.count));
    return new Spans(bounds, bounds.length / 2);
  }

  /** The same spans below one more. */
  below(first: Span): Spans {
    const bounds = new Uint32Array(2 * this.count + 2);
    bounds.set([first.start, first.end]);
    bounds.set(this.toBounds(), 2);
    return new Spans(bounds, this.count + 1);
  }

  map(change: (span: Span, index: number) => Span): Spans {
    const list = new Spans(new Uint32Array(2 * this.count));
    for (let index = 0; index < this.count; index++) list.push(change(this.at(index), index));
    return list;
  }

  filter(test: (span: Span, index: number) => boolean): Spans {
    const list = new Spans();
    for (let index = 0; index < this.count; index++)
      if (test(this.at(index), index)) list.push(this.at(index));
    return list;
  }

  every(test: (span: Span, index: number) => boolean): boolean {
    for (let index = 0; index < this.count; index++) if (!test(this.at(index), index)) return false;
    return true;
  }

  toReversed(): Spans {
    return this.map((_, index) => this.at(-1 - index));
  }

  /** Each start and end in turn. */
  toBounds(): Uint32Array {
    return this.bounds.subarray(0, 2 * this.count);
  }

  *[Symbol.iterator](): Iterator<Span> {
    for (let index = 0; index < this.count; index++) yield this.at(index);
  }
}
