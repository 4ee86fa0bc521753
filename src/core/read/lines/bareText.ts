import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import type { Reading } from '../matrix';
import { readEachBlock, readRows } from '../blocks/marked';
import { looksLikeRow } from '../rows/boardLike';
import { SAMPLE_LENGTH } from '../rows/rows';
import type { Source } from '../text/source';
import { Spans } from '../text/spans';
import { adjacentLines } from './adjacent';
import { withoutCommentMarkers } from './comments';

// Rows with nothing around them. Only the whole file or a selection can say where they begin and end.

/** With more lines of words, a file is not one matrix. */
const MOST_TITLES = 4;

export function* readFile(source: Source, cursor: number): Steps<Reading | undefined> {
  const others: string[] = [];
  const lines = yield* adjacentLines(source, source.lineAt(cursor), (line) => {
    const text = source.slice(line, SAMPLE_LENGTH);
    if (!looksLikeRow(text)) others.push(text);
    return others.length > MOST_TITLES ? undefined : line;
  });
  if (!lines || others.length > MOST_TITLES) return undefined;
  const reading = yield* readRows(source, { lines, form: 'file' });
  // A few lines of digits among lines of code are not a broken matrix.
  if (!source.language.prose) return others.length === 0 ? reading : undefined;
  return reading?.ok || !others.some((text) => /[[\]{}=]/.test(text)) ? reading : undefined;
}

/** The selected lines. One that is cut short is taken whole if the rest of it is more of the row. */
function selectedLines(source: Source, selection: Span): Spans {
  const lines = new Spans();
  for (
    let line: Span | undefined = source.lineAt(selection.start);
    line && line.start < selection.end;
    line = source.lineBelow(line)
  ) {
    const picked = { start: Math.max(line.start, selection.start), end: Math.min(line.end, selection.end) };
    const isCut = picked.start > line.start || picked.end < line.end;
    if (isCut && picked.start >= picked.end) continue;
    const text = source.slice(line, SAMPLE_LENGTH);
    const isRestOfRow = looksLikeRow(text) || (source.isGenerous && /^\s*[^\s"'`]+\s*$/.test(text));
    lines.push(!isCut || isRestOfRow ? line : picked);
  }
  return withoutCommentMarkers(source, lines);
}

/** A reading for each block of the selected rows. */
export function* readSelectedRows(source: Source, selection: Span): Steps<Reading[]> {
  const lines = selectedLines(source, selection);
  return lines.length < 2 ? [] : yield* readEachBlock(source, { lines, form: 'selection' });
}
