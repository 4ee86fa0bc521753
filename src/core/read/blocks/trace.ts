import { crop, isPicture } from '../rows/margins';
import { shapeOf, sampleOf, textOf, type RowBlock } from '../rows/rows';
import { patternOf } from '../rows/words';
import type { Source } from '../text/source';
import { Spans } from '../text/spans';
import type { Blocks } from './split';

// What the frames of a trace tell about one another.

/** One row is a frame where a block with a like title has its signs, and room for it. */
function framesOfOneRow(source: Source, { blocks, loneRows }: Blocks): RowBlock[] {
  const patternIn = ({ title }: RowBlock): string => (title ? patternOf(textOf(source, title)) : '');
  const models = new Map(blocks.map((block) => [patternIn(block), block]));
  return loneRows.filter((row) => {
    const model = patternIn(row) === '' ? undefined : models.get(patternIn(row));
    const rows = model ? sampleOf(source, model.lines) : [''];
    const text = textOf(source, row.lines.at(0));
    const fits = text.length <= Math.max(rows.length, rows[0].trim().length);
    return fits && Array.from(text).every((sign) => rows.join('').includes(sign));
  });
}

/** A first line that could be a size, or a row after a label, is whichever makes its block as tall as another. */
function withFirstRows(source: Source, blocks: readonly RowBlock[]): RowBlock[] {
  const heights = new Set(blocks.flatMap(({ size, doubt, lines }) => (size || doubt ? [] : lines.length)));
  return blocks.map((block) => {
    const { size, above, lines, title, notes, doubt } = block;
    if (doubt && notes.includes('label') && doubt.alternatives && heights.has(lines.length - 1))
      return { lines: lines.slice(1), title: source.lineAt(doubt.start), notes: ['title'] };
    const couldBeRow =
      size && size.start === above?.start && shapeOf(source, size) === shapeOf(source, lines.at(0));
    return couldBeRow && heights.has(lines.length + 1) && !notes.includes('queries')
      ? { lines: lines.below(size), title, notes: notes.filter((kind) => kind !== 'size-line') }
      : block;
  });
}

/** Frames of one width that are drawn with one sign and spaces share a margin, wherever their cells have moved to. */
function withMargins(source: Source, blocks: RowBlock[]): RowBlock[] {
  const byWidth = new Map<number, RowBlock[]>();
  for (const block of blocks.length > 1 ? blocks : []) {
    const width = block.lines.at(0).end - block.lines.at(0).start;
    const signs = new Set(sampleOf(source, block.lines).join('').replaceAll(' ', ''));
    if (signs.size > 1 || /[-._\d]/.test([...signs].join(''))) continue;
    if (!block.lines.every(({ start, end }) => end - start === width)) continue;
    if (!byWidth.get(width)?.push(block)) byWidth.set(width, [block]);
  }
  const margins = new Map<RowBlock, number>();
  for (const frames of byWidth.values()) {
    if (frames.length < 2 || !frames.some(({ lines }) => isPicture(source, lines))) continue;
    const lines = Spans.of(frames.flatMap((frame) => [...frame.lines]));
    const margin = crop(source, lines, '').lines.at(0).start - lines.at(0).start;
    for (const frame of frames) margins.set(frame, margin);
  }
  return blocks.map((block) => (margins.has(block) ? { ...block, margin: margins.get(block) } : block));
}

/** The blocks of a passage in order, each as it is to be read beside the others. */
export function asFrames(source: Source, split: Blocks): RowBlock[] {
  const frames = [...withFirstRows(source, split.blocks), ...framesOfOneRow(source, split)];
  return withMargins(
    source,
    frames.sort((a, b) => a.lines.extent.start - b.lines.extent.start),
  );
}
