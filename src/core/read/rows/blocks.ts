import { fail, type Fault, type Span } from '../../failure';
import type { Steps } from '../../steps';
import type { LeftOut } from '../matrix';
import type { Alternative, Source } from '../text/source';
import { Spans } from '../text/spans';
import { holdsRow, rowAfterLabel } from './hiddenRows';
import { judgeInputAt, stepNumbersIn, type JudgeInput } from './judgeInput';
import { areApart, ruleAgainst } from './leftOut';
import { crop, isPicture } from './margins';
import { Outline } from './outline';
import { notARow, sampleOf, textOf } from './rows';
import { tableEnd } from './tables';

// Parting lines into blocks of rows. Each line is blank, or a row, or left out under a name.

export interface RowBlock {
  readonly lines: Spans;
  /** What was left out between its rows and the nearest blank line or block. */
  readonly leftOut: readonly LeftOut[];
  /** The last line of words or numbers above it. */
  readonly title?: Span;
  /** The line that gives its size, and the width that this gives. */
  readonly size?: Span;
  readonly columns?: number;
  /** Whether that line has the shape of its rows, and no other line has. */
  readonly isSizeLikeRows?: boolean;
  /** For a frame that is drawn with one sign and spaces: the indentation that the whole trace shares. */
  readonly margin?: number;
  /** The line just above its rows, which a person may say is one more. */
  readonly above?: Span;
  /** Whether its first row could be the size of the others. */
  readonly mayHaveSize?: boolean;
  /** Why it cannot be read for certain, and what a person may say to settle that. */
  readonly doubt?: Fault & { readonly alternatives?: readonly Alternative[] };
}

function sizedBlocks(outline: Outline, start: number, { grids, end }: JudgeInput): RowBlock[] {
  const { source, lines } = outline;
  const { as } = source.options;
  const accounted = grids.reduce((count, { rows, layers }) => count + 1 + rows * layers, 0);
  const others = Array.from({ length: end - start }, (_, line) => start + line).filter(
    (at) => !outline.isBlank(at),
  );
  const leftOut: LeftOut[] = others.length > accounted ? ['size-line', 'queries'] : ['size-line'];
  return grids.flatMap(({ size, from, rows, columns, layers, doubt, isRow }) =>
    Array.from({ length: layers }, (_, layer): RowBlock => {
      if (isRow) return { lines: lines.slice(size, from + rows), leftOut: [], mayHaveSize: true };
      const block = {
        lines: lines.slice(from + layer * rows, from + (layer + 1) * rows),
        leftOut,
        size: lines.at(size),
        columns,
        isSizeLikeRows: outline.run(size) === rows + 1,
        above: layer === 0 ? lines.at(from - 1) : undefined,
      };
      if (!doubt || (doubt === 'size-or-row' && as === 'row')) return block;
      const alternatives = doubt === 'size-or-row' ? (['row', 'size'] as const) : undefined;
      return { ...block, doubt: { ...fail({ code: 'ambiguous', cause: doubt }, block.size), alternatives } };
    }),
  );
}

/** The rows from `start` to `end`, once it is sure that the lines on both sides hold no more. */
function plainBlock(outline: Outline, start: number, end: number, isTitled: boolean): RowBlock {
  const { source } = outline;
  const lines = outline.lines.slice(start, end);
  const rows = sampleOf(source, lines).map((row) => row.trim());
  const above = isTitled ? outline.lines.at(start - 1) : undefined;
  const labelled = above && rowAfterLabel(outline, start - 1, rows);
  const isTaken = labelled && (labelled.isSure || source.options.as === 'row');
  const remarked = [above && !isTaken ? start - 1 : -1, end].find((at) => holdsRow(outline.text(at), rows));
  let doubt: RowBlock['doubt'];
  if (remarked !== undefined) doubt = notARow(source, outline.lines.at(remarked));
  else if (labelled && !isTaken)
    doubt = { ...fail({ code: 'ambiguous', cause: 'label' }, above), alternatives: ['row'] };
  return isTaken
    ? { lines: lines.below(labelled.row), leftOut: ['label'], doubt }
    : { lines, leftOut: [], above, doubt };
}

/** A title with its numbers taken out, so that `step 1` and `step 12` are alike. */
export const patternOf = (title: string): string => title.replace(/-?\d+|s\b/g, '');

/** Whether every other line is blank, as where a file has been through two systems. */
const isDoubleSpaced = (source: Source, lines: Spans): boolean =>
  lines.length > 4 &&
  lines.every((line, index) => index === lines.length - 1 || source.isBlank(line) === (index % 2 === 1));

/** A first line that may be a size is a row where another block is as tall with no such line, as in a trace. */
function withFirstRows(blocks: readonly RowBlock[]): RowBlock[] {
  const heights = new Set(blocks.flatMap(({ size, lines }) => (size ? [] : lines.length)));
  return blocks.map((block) => {
    const { size, above, lines, title, leftOut } = block;
    const isRow =
      size && above?.start === size.start && block.isSizeLikeRows && heights.has(lines.length + 1);
    return isRow
      ? { lines: lines.below(size), title, leftOut: leftOut.filter((kind) => kind !== 'size-line') }
      : block;
  });
}

/** Frames of one width that are drawn with one sign and spaces are read alike, wherever their cells have moved to. */
function withMargins(source: Source, blocks: RowBlock[]): RowBlock[] {
  const signsOf = ({ lines }: RowBlock): string =>
    [...new Set(sampleOf(source, lines).join('').replaceAll(' ', ''))].join('');
  const widthOf = ({ lines }: RowBlock): number => lines.at(0).end - lines.at(0).start;
  const drawn =
    blocks.length < 2
      ? []
      : blocks.filter(
          (block) =>
            /^[^-._\d]?$/u.test(signsOf(block)) &&
            block.lines.every(({ start, end }) => end - start === widthOf(block)),
        );
  const margins = new Map<RowBlock, number>();
  for (const width of new Set(drawn.map(widthOf))) {
    const frames = drawn.filter((block) => widthOf(block) === width);
    if (frames.length < 2 || !frames.some(({ lines }) => isPicture(source, lines))) continue;
    const lines = Spans.of(frames.flatMap((frame) => [...frame.lines]));
    const margin = crop(source, lines, '').lines.at(0).start - lines.at(0).start;
    for (const frame of frames) margins.set(frame, margin);
  }
  return blocks.map((block) => (margins.has(block) ? { ...block, margin: margins.get(block) } : block));
}

/** The blocks of some lines, in order. */
export function* splitBlocks(source: Source, all: Spans): Steps<RowBlock[]> {
  const lines = isDoubleSpaced(source, all) ? all.filter((_, index) => index % 2 === 0) : all;
  const outline = yield* Outline.of(source, lines);
  const steps = stepNumbersIn(outline);
  const ruleAt = (index: number): LeftOut | undefined =>
    steps.has(index) ? 'title' : ruleAgainst(outline, index);
  const startsTable = (index: number): boolean =>
    outline.shape(index) !== outline.shape(index - 1) && tableEnd(outline, index)?.isFinal === true;
  const blocks: RowBlock[] = [];
  const loneRows: RowBlock[] = [];
  let pending = new Set<LeftOut>();
  let title: Span | undefined;
  let isBelowBlock = false;

  for (let start = 0, end; start <= lines.length; start = end) {
    end = start + 1;
    if (outline.isBlank(start)) {
      const last = isBelowBlock && pending.size > 0 ? blocks.pop() : undefined;
      if (last)
        blocks.push({
          ...last,
          leftOut: [...last.leftOut, ...[...pending].map((kind) => (kind === 'rule' ? kind : 'text-below'))],
        });
      pending = new Set();
      isBelowBlock = false;
      continue;
    }
    yield;
    const hangs = pending.size > 0 && rowAfterLabel(outline, start - 1, [outline.text(start)])?.isSure;
    const table = hangs ? undefined : tableEnd(outline, start);
    const input = hangs || table ? undefined : judgeInputAt(outline, start, steps);
    const rule = hangs || input || table ? undefined : ruleAt(start);
    end = input?.end ?? table?.end ?? end;
    if (!input && !rule && !table?.isFinal)
      while (!outline.isBlank(end) && !ruleAt(end) && !areApart(outline, end) && !startsTable(end))
        if (++end % 1024 === 0) yield;
    const [first, ...others] = input
      ? sizedBlocks(outline, start, input)
      : rule
        ? []
        : [
            table?.isFinal
              ? { lines: lines.slice(start, end), leftOut: [] }
              : plainBlock(outline, start, end, pending.size > 0),
          ];
    if (!rule && (input || first.lines.length > 1)) {
      const isLabelled = first.leftOut.includes('label');
      blocks.push({ ...first, title, leftOut: isLabelled ? first.leftOut : [...pending, ...first.leftOut] });
      for (const other of others) blocks.push(other);
      pending = new Set();
      title = undefined;
      isBelowBlock = true;
      continue;
    }
    const isAlone =
      rule !== 'title' &&
      !/^[-=_]{3}/.test(outline.text(start)) &&
      title?.start === lines.at(Math.max(0, start - 1)).start &&
      (outline.isBlank(end) || outline.isText(end));
    if (isAlone) loneRows.push({ lines: lines.slice(start, end), title, leftOut: ['title'] });
    pending.add(rule ?? 'title');
    if (/[\p{L}\d]/u.test(outline.text(start)) && !/^(?:```|~~~)/.test(outline.text(start)))
      title = lines.at(start);
  }

  // One row is a block only as a frame of a trace, which its title shows.
  const patternIn = (block: RowBlock): string | undefined =>
    block.title && patternOf(textOf(source, block.title));
  const models = new Map(blocks.map((block) => [patternIn(block), sampleOf(source, block.lines)]));
  const frames = loneRows.filter((row) => {
    const model = patternIn(row) ? models.get(patternIn(row)) : undefined;
    const text = textOf(source, row.lines.at(0));
    const isNoLarger = model && text.length <= Math.max(model.length, model[0].length);
    return isNoLarger && Array.from(text).every((sign) => model.join(' ').includes(sign));
  });
  return withMargins(
    source,
    [...withFirstRows(blocks), ...frames].sort((a, b) => a.lines.extent.start - b.lines.extent.start),
  );
}
