import * as vscode from 'vscode';
import type { Span } from '../../core/failure';
import { languageOf } from '../../core/languages';
import { mayReachPast } from '../../core/read/budget';
import { countUpTo } from '../../core/read/matrix';
import { Source, type Edge, type ReadOptions } from '../../core/read/text/source';
import type { Steps } from '../../core/steps';
import { probe } from '../probe';
import { stampOf, type Job } from './job';

/** In characters, to each side. It holds a matrix's neighbours too. */
const FIRST_REACH = 16_000;
const GROWTH = 4;

/** Turns offsets in a window into positions and back. The document's own `offsetAt` indexes the whole file. */
export class LineMap {
  private readonly starts: Uint32Array;

  constructor(
    text: string,
    private readonly origin: vscode.Position,
    lineCount: number,
  ) {
    this.starts = new Uint32Array(lineCount);
    for (let line = 1; line < lineCount; line++)
      this.starts[line] = text.indexOf('\n', this.starts[line - 1]) + 1;
  }

  /** Below 0 before the window, and Infinity on the lines below it. */
  offset({ line, character }: vscode.Position): number {
    const index = line - this.origin.line;
    if (index <= 0) return index < 0 ? -1 : character - this.origin.character;
    return index < this.starts.length ? this.starts[index] + character : Infinity;
  }

  span({ start, end }: vscode.Range): Span {
    return { start: this.offset(start), end: this.offset(end) };
  }

  position(offset: number): vscode.Position {
    const index = countUpTo(this.starts, offset) - 1;
    if (index <= 0) return this.origin.translate(0, offset);
    return new vscode.Position(this.origin.line + index, offset - this.starts[index]);
  }

  range({ start, end }: Span): vscode.Range {
    return new vscode.Range(this.position(start), this.position(end));
  }
}

/** The end of a line about `reach` characters from a position. With `mayCut`, a long line is cut instead. */
function* edgeOf(
  document: vscode.TextDocument,
  from: vscode.Position,
  step: 1 | -1,
  reach: number,
  mayCut: boolean,
): Steps<vscode.Position> {
  const lastLine = step < 0 ? 0 : document.lineCount - 1;
  for (let { line } = from, left = reach; ; line += step) {
    const { length } = document.lineAt(line).text;
    const [near, far] = step < 0 ? [length, 0] : [0, length];
    const entry = line === from.line ? from.character : near;
    const crossed = Math.abs(far - entry);
    if (mayCut && crossed > left + reach) return new vscode.Position(line, entry + step * left);
    left -= crossed + 1;
    if (left <= 0 || line === lastLine) return new vscode.Position(line, far);
    if (line % 4096 === 0) yield;
  }
}

interface Excerpt {
  readonly document: vscode.TextDocument;
  readonly stamp: string;
  readonly bounds: vscode.Range;
  readonly source: Source;
  readonly map: LineMap;
}

/** A job that reads many matrices in one window, as after Format Document, parses that window once. */
const lastExcerpts = new WeakMap<Job, Excerpt>();

function excerptOf(
  document: vscode.TextDocument,
  bounds: vscode.Range,
  cursor: vscode.Position,
  job: Job,
  options: ReadOptions,
): Excerpt {
  const stamp = stampOf(document);
  const last = lastExcerpts.get(job);
  if (
    last?.document === document &&
    last.stamp === stamp &&
    last.bounds.isEqual(bounds) &&
    last.source.options.as === options.as &&
    last.source.options.ragged === options.ragged &&
    !last.source.isTooShort
  )
    return last;
  const text = document.getText(bounds);
  if (PROBED) probe.largestWindow = Math.max(probe.largestWindow, text.length);
  const map = new LineMap(text, bounds.start, bounds.end.line - bounds.start.line + 1);
  const language = languageOf(document.languageId);
  const edge = (side: 'above' | 'below', isEnd: boolean): Edge => {
    if (isEnd) return 'end';
    const { sought } = job;
    return !sought || mayReachPast(text, language, map.offset(cursor), side, sought) ? 'more' : 'cut';
  };
  const source = new Source(
    text,
    language,
    {
      above: edge('above', bounds.start.isEqual(new vscode.Position(0, 0))),
      below: edge('below', bounds.end.isEqual(document.lineAt(document.lineCount - 1).range.end)),
      sought: job.sought,
    },
    options,
  );
  const excerpt = { document, stamp, bounds, source, map };
  lastExcerpts.set(job, excerpt);
  return excerpt;
}

/** Runs a reader on the text around some ranges, and again on more for as long as it reaches an edge. */
export async function readAround<Result>(
  document: vscode.TextDocument,
  ranges: readonly vscode.Range[],
  job: Job,
  reader: (source: Source, map: LineMap) => Steps<Result>,
  options: ReadOptions = {},
): Promise<Result> {
  if (PROBED) probe.reads++;
  const { start, end } = document.validateRange(ranges.reduce((all, range) => all.union(range)));
  function* attempts(): Steps<Result> {
    for (let above = FIRST_REACH, below = FIRST_REACH; ;) {
      const bounds = new vscode.Range(
        yield* edgeOf(document, start, -1, above, !job.isAsked),
        yield* edgeOf(document, end, 1, below, !job.isAsked),
      );
      const { source, map } = excerptOf(document, bounds, start, job, options);
      yield;
      const result = yield* reader(source, map);
      if (!source.isTooShort) return result;
      if (source.wantsAbove) above *= GROWTH;
      if (source.wantsBelow) below *= GROWTH;
    }
  }
  return job.run(attempts(), document);
}

/** The whole document, for whatever must tell code from strings for certain. */
export function wholeSource(document: vscode.TextDocument): Source {
  return new Source(document.getText(), languageOf(document.languageId));
}

/** A range as offsets into the whole document. */
export function spanIn(document: vscode.TextDocument, { start, end }: vscode.Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}
