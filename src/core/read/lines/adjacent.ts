import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import type { Source } from '../text/source';
import { Spans } from '../text/spans';

/** What a line is to a run of lines: a member, something to step over, or (undefined) past its end. */
export type Membership = (line: Span, step: 1 | -1) => Span | 'skip' | undefined;

/** The members on both sides of `home` and `home` itself, in order. Undefined if they may go on past a cut. */
export function* adjacentLines(source: Source, home: Span, member: Membership): Steps<Spans | undefined> {
  let members = new Spans();
  let count = 0;
  for (const step of [-1, 1] as const) {
    const advance = (line: Span): Span | undefined =>
      step < 0 ? source.lineAbove(line) : source.lineBelow(line);
    for (let line = step < 0 ? home : advance(home); line; line = advance(line)) {
      if (source.isAtCut(line)) return undefined;
      const found = member(line, step);
      if (!found) break;
      if (found !== 'skip') members.push(found);
      if (++count % 8192 === 0) yield;
    }
    if (step < 0) members = members.toReversed();
  }
  return members;
}
