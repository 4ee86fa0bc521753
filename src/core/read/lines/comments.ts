import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import { refuse, type Reading } from '../matrix';
import { splitBlocks } from '../blocks/split';
import { looksLikeRow } from '../rows/boardLike';
import { withoutMargin } from '../rows/margins';
import { readBlock } from '../rows';
import { SAMPLE_LENGTH, sampleOf } from '../rows/rows';
import { regionsIn } from '../text/lexer';
import { escapePattern, touches, type Source } from '../text/source';
import type { Spans } from '../text/spans';
import { adjacentLines } from './adjacent';
import { asFrames } from '../blocks/trace';

// Boards in comments with a marker on every line. `#` and `*` are mines too, so only a real comment counts.

export const STAR = /[ \t]*\*(?!\/)(?= |\r?$)/my;

function isInStarredComment(source: Source, home: Span): boolean {
  let line: Span | undefined = home;
  while (line && source.match(STAR, line.start) >= 0) line = source.lineAbove(line);
  return line !== undefined && line !== home && /^\s*\/\*(?!.*\*\/)/.test(source.slice(line, SAMPLE_LENGTH));
}

function markerPattern(source: Source, line: Span): RegExp | undefined {
  const { lineComments, prose } = source.language;
  const lead = source.slice(source.trim(line), 3);
  const marker = lineComments.find((each) => lead.startsWith(each) && !(prose && each === '#'));
  return marker === undefined
    ? undefined
    : new RegExp(`[ \\t]*${escapePattern(marker)}${marker === '//' ? '[/!]?' : ''}`, 'y');
}

/** One space goes with the marker. More may be a row of blanks. */
const isEmptyComment = (body: string): boolean => /^\s?$/.test(body);

/**
 * Whether the `#` that begins a line may be inside a string, where it is a cell. Only the text from the document's start
 * can tell, and a hover that has not been given it all judges by whether a long string opens or closes above.
 */
function mayBeInString(source: Source, line: Span): boolean {
  const { start } = source.trim(line);
  if (source.text[start] !== '#') return false;
  source.look(0);
  if (source.isTooShort) return true;
  if (source.window.above === 'cut') return /"""|'''|<</.test(source.text.slice(0, start));
  for (const { open, kind } of regionsIn(source, { start: 0, end: start }))
    if (open && kind === 'string') return true;
  return false;
}

/** The board among the lines around `home` that begin with a pattern. */
function* readBehind(source: Source, home: Span, pattern: RegExp): Steps<Reading | undefined> {
  const bodyOf = (line: Span): Span => ({ start: source.match(pattern, line.start), end: line.end });
  const model = source.slice(bodyOf(home), SAMPLE_LENGTH);
  if (isEmptyComment(model) || !looksLikeRow(model)) return undefined;
  if (pattern === STAR && !isInStarredComment(source, home)) return undefined;
  const bodies = yield* adjacentLines(source, home, (line) => {
    const body = bodyOf(line);
    return body.start < 0 || isEmptyComment(source.slice(body, 2)) ? undefined : body;
  });
  if (!bodies || bodies.length < 2 || source.isTooShort) return undefined;

  const spaced = bodies.every(({ start }) => /\s/.test(source.text[start]));
  const blocks = asFrames(source, yield* splitBlocks(source, withoutMargin(bodies, Number(spaced))));
  const block = blocks.find(({ lines }) => touches(lines.extent, home));
  const reading = block && (yield* readBlock(source, block, { form: 'comment' }));
  // Rules and banners repeat one character.
  if (!reading || (reading.ok && reading.grid.values.length < 2) || mayBeInString(source, home))
    return undefined;
  const first = block.lines.at(0);
  const markerIsCell =
    source.text[first.start - 1] === '#' && sampleOf(source, block.lines).join('').includes('#');
  return reading.ok && markerIsCell
    ? refuse({ code: 'ambiguous', cause: 'marker' }, first, reading)
    : reading;
}

export function* readStarredComment(source: Source, home: Span): Steps<Reading | undefined> {
  return source.match(STAR, home.start) < 0 ? undefined : yield* readBehind(source, home, STAR);
}

export function* readLineComments(source: Source, home: Span): Steps<Reading | undefined> {
  const pattern = markerPattern(source, home);
  return pattern && (yield* readBehind(source, home, pattern));
}

/** Lines of source code that are all of one comment, less the marker and the space that begin each. */
export function withoutCommentMarkers(source: Source, lines: Spans): Spans {
  if (source.language.prose || lines.length < 2) return lines;
  const last = source.lineAt(lines.at(-1).start);
  const pattern = isInStarredComment(source, last) ? STAR : markerPattern(source, last);
  if (!pattern) return lines;
  const bodyOf = ({ start }: Span): number => source.match(pattern, source.lineAt(start).start);
  if (!lines.every((line) => bodyOf(line) >= 0) || mayBeInString(source, last)) return lines;
  const areSpaced = lines.every((line) => /^\s?$/.test(source.text.charAt(bodyOf(line))));
  // With no space after it, a `#` may be a cell.
  if (!areSpaced && source.text[bodyOf(lines.at(0)) - 1] === '#') return lines;
  return lines.map((line) => ({
    start: Math.min(line.end, Math.max(line.start, bodyOf(line) + Number(areSpaced))),
    end: line.end,
  }));
}
