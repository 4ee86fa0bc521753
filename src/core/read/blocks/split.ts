import { fail, type Span } from '../../failure';
import type { Steps } from '../../steps';
import type { LeftOut } from '../matrix';
import { notARow, SAMPLE_LENGTH, sampleOf, type RowBlock } from '../rows/rows';
import type { Source } from '../text/source';
import type { Spans } from '../text/spans';
import { holdsHeader, holdsRow, rowAfterLabel } from './hiddenRows';
import { judgeInputAt } from './judgeInput';
import { areApart, ruleAgainst } from './leftOut';
import { DELIMITERS_ALONE, TextOutline } from './outline';
import { stepLines } from './stepLines';
import { tableEnd } from './tableEnd';

// Parting lines into blocks of rows. Each line is blank, or a row, or left out under a name.

export interface Blocks {
  readonly blocks: readonly RowBlock[];
  /** Single lines just below a title. They are left out, unless they turn out to be frames. */
  readonly loneRows: readonly RowBlock[];
}

/** The rows from `start` to `end`, once it is sure that the lines on both sides hold no more. */
function plainBlock(outline: TextOutline, start: number, end: number, isTitled: boolean): RowBlock {
  const { source } = outline;
  const lines = outline.lines.slice(start, end);
  const rows = sampleOf(source, lines).map((row) => row.trim());
  const above = isTitled ? outline.lines.at(start - 1) : undefined;
  const labelled = above && rowAfterLabel(outline, start - 1, rows);
  const remarked = (above && !labelled ? [start - 1, end] : [end]).find((at) =>
    holdsRow(outline.text(at), rows),
  );
  const doubt = remarked === undefined ? undefined : notARow(source, outline.lines.at(remarked));
  if (above && holdsHeader(outline.text(start - 1), rows) && source.options.as !== 'row')
    return {
      lines,
      notes: [],
      doubt: { ...fail({ code: 'ambiguous', cause: 'labels' }, lines.at(0)), alternatives: ['row'] },
    };
  if (!labelled) return { lines, notes: [], above, doubt };
  const unsure = { ...fail({ code: 'ambiguous', cause: 'label' }, above), alternatives: ['row'] } as const;
  const isSure = labelled.isSure || source.options.as === 'row';
  const title = { start: above.start, end: labelled.row.start };
  return { lines: lines.below(labelled.row), title, notes: ['label'], doubt: isSure ? doubt : unsure };
}

/** A data frame, unless the line above has its width and its gaps, and so belongs to it in some way. */
function frameBlock(outline: TextOutline, start: number, end: number): RowBlock {
  const { source, lines } = outline;
  const isBelowPart =
    !outline.isBlank(start - 1) &&
    outline.width(start - 1) === outline.width(start) &&
    outline.text(start - 1).includes('  ');
  const doubt = isBelowPart ? notARow(source, lines.at(start - 1)) : undefined;
  return { lines: lines.slice(start, end), notes: [], doubt };
}

/** What begins at a line that is not blank: blocks, or else one line that a rule leaves out. */
function* partAt(
  outline: TextOutline,
  start: number,
  isTitled: boolean,
): Steps<{ blocks: RowBlock[]; end: number } | LeftOut> {
  const hangs = isTitled && rowAfterLabel(outline, start - 1, [outline.text(start)])?.isSure;
  const table = hangs ? undefined : tableEnd(outline, start);
  if (table?.isFinal) return { blocks: [frameBlock(outline, start, table.end)], end: table.end };
  const other = hangs || table ? undefined : (judgeInputAt(outline, start) ?? ruleAgainst(outline, start));
  if (other) return other;
  const startsTable = (at: number): boolean =>
    outline.run(at - 1) === 1 && tableEnd(outline, at)?.isFinal === true;
  let end = table?.end ?? start + 1;
  while (!outline.isBlank(end) && !ruleAgainst(outline, end) && !areApart(outline, end) && !startsTable(end))
    if (++end % 1024 === 0) yield;
  return { blocks: [plainBlock(outline, start, end, isTitled)], end };
}

function emptyRowsBeside({ source, lines }: TextOutline, start: number, end: number): LeftOut[] {
  const isEmptyRow = (at: number): boolean =>
    at >= 0 && at < lines.length && DELIMITERS_ALONE.test(source.slice(lines.at(at), SAMPLE_LENGTH));
  return [start - 1, end].some(isEmptyRow) && source.language.prose ? ['empty-rows'] : [];
}

/** Whether every other line is blank, as where a file has been through two systems. */
const isDoubleSpaced = (source: Source, lines: Spans): boolean =>
  lines.length > 4 &&
  lines.every((line, at) => at === lines.length - 1 || source.isBlank(line) === (at % 2 === 1));

/** The blocks of some lines, in order. */
export function* splitBlocks(source: Source, all: Spans): Steps<Blocks> {
  const outline = new TextOutline(
    source,
    isDoubleSpaced(source, all) ? all.filter((_, at) => at % 2 === 0) : all,
  );
  yield* outline.measure();
  outline.steps = stepLines(outline);
  const blocks: RowBlock[] = [];
  const loneRows: RowBlock[] = [];
  const leftOut = new Set<LeftOut>();
  let title: Span | undefined;
  let lastEnd = 0;
  for (let start = 0; start < outline.lines.length; start++) {
    if (outline.isBlank(start - 1)) leftOut.clear();
    if (outline.isBlank(start)) continue;
    const part = yield* partAt(outline, start, leftOut.size > 0);
    const first = typeof part === 'string' ? undefined : part.blocks[0];
    if (typeof part !== 'string' && first && (first.size || first.lines.length > 1)) {
      blocks.push({
        ...first,
        title: first.title ?? title,
        notes: [
          ...(first.title ? [] : leftOut),
          ...first.notes,
          ...emptyRowsBeside(outline, start, part.end),
        ],
      });
      for (const block of part.blocks.slice(1)) blocks.push(block);
      leftOut.clear();
      title = undefined;
      lastEnd = part.end;
      start = part.end - 1;
    } else {
      if (first && title && title.start === first.above?.start)
        loneRows.push({ ...first, title, notes: ['title'] });
      leftOut.add(typeof part === 'string' ? part : 'title');
      if (/^(?!```|~~~).*[\p{L}\d]/u.test(outline.text(start))) title = outline.lines.at(start);
    }
    yield;
  }
  const last = blocks.at(-1);
  if (last && !outline.isBlank(lastEnd) && !/^(?:```|~~~)/.test(outline.text(lastEnd)))
    blocks[blocks.length - 1] = { ...last, notes: [...last.notes, 'lines-below'] };
  return { blocks, loneRows };
}
