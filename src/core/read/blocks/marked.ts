import type { Steps } from '../../steps';
import { refuse, type Reading } from '../matrix';
import { readBlock } from '../rows';
import { looksLikeRow } from '../rows/boardLike';
import { shapeOf, textOf, type RowBlock, type Rows } from '../rows/rows';
import { flatListIn, withoutMarkers } from '../rows/unwrap';
import { Memo } from '../text/memo';
import type { Source } from '../text/source';
import type { Spans } from '../text/spans';
import { splitBlocks } from './split';
import { asFrames } from './trace';

// Lines that a string, a selection or a whole file marks off. All of them must be accounted for.

function withoutBlankEdges(source: Source, lines: Spans): Spans {
  let top = 0;
  let bottom = lines.length;
  while (top < bottom && source.isBlank(lines.at(top))) top++;
  while (top < bottom && source.isBlank(lines.at(bottom - 1))) bottom--;
  return lines.slice(top, bottom);
}

/** The one block among some lines. Past a blank line, another line like its rows may be one of them. */
function* readOnlyBlock(source: Source, block: RowBlock, rows: Rows): Steps<Reading | undefined> {
  const { start, end } = block.lines.extent;
  const shape = block.size ? 0 : shapeOf(source, block.lines.at(0));
  const notes = new Set(block.notes);
  for (const line of rows.lines) {
    if ((line.end >= start && line.start <= end) || shapeOf(source, line) === 0) continue;
    const isBelow = line.start > end;
    const gap = isBelow ? source.lineBelow(source.lineAt(end)) : source.lineAbove(source.lineAt(start));
    if (
      gap &&
      shapeOf(source, gap) === 0 &&
      shapeOf(source, line) === shape &&
      looksLikeRow(textOf(source, line))
    )
      return refuse({ code: 'ambiguous', cause: 'gap' }, gap, rows.extent);
    if (isBelow && !source.isGenerous) return undefined;
    if (isBelow ? !notes.has('queries') : notes.size === 0) notes.add(isBelow ? 'lines-below' : 'title');
  }
  return yield* readBlock(source, { ...block, notes: [...notes] }, rows);
}

function* readBlocks(source: Source, rows: Rows, filled: Spans): Steps<(Reading | undefined)[]> {
  const unmarked = rows.exact ? undefined : withoutMarkers(source, filled);
  const notes = unmarked ? (['marker'] as const) : [];
  const readAsOne = (lines: Spans): Steps<Reading | undefined> => readBlock(source, { lines, notes }, rows);
  const all = unmarked ?? filled;
  if (rows.exact || source.options.as === 'characters') return [yield* readAsOne(all)];
  const list = flatListIn(source, all);
  const listed = list && list.length > 1 ? yield* readAsOne(list) : undefined;
  if (listed?.ok) return [listed];

  const lines = unmarked ?? rows.lines;
  const blocks = asFrames(source, yield* splitBlocks(source, lines)).map((block) => ({
    ...block,
    notes: [...notes, ...block.notes],
  }));
  if (blocks.length === 1) return [yield* readOnlyBlock(source, blocks[0], { ...rows, lines })];
  // Words may be cells where nothing else is a matrix, or where they do not head the first block too.
  const mayBeOne =
    all.length > 1 &&
    !blocks.at(0)?.title &&
    blocks.every(({ notes: kinds, size }) => !size && !kinds.includes('rule'));
  const whole = mayBeOne ? yield* readAsOne(all) : undefined;
  if (blocks.length === 0 || whole?.ok || (rows.form !== 'selection' && (whole ?? !source.isGenerous)))
    return [whole];
  const readings: (Reading | undefined)[] = [];
  for (const block of blocks) readings.push(yield* readBlock(source, block, { ...rows, extent: undefined }));
  return source.isGenerous || !readings.includes(undefined) ? readings : [];
}

const alreadyRead = new Memo<string, (Reading | undefined)[]>();

/** A reading for each block that is meant as a matrix. */
export function* readEachBlock(source: Source, rows: Rows): Steps<Reading[]> {
  const filled = rows.exact ? rows.lines : withoutBlankEdges(source, rows.lines);
  if (source.isTooShort || filled.length === 0) return [];
  const extent = rows.extent ?? filled.extent;
  const key = `${rows.form} ${extent.start} ${extent.end}`;
  const readings = yield* alreadyRead.once(source, key, () =>
    readBlocks(source, { ...rows, extent }, filled),
  );
  return readings.filter((reading) => reading !== undefined);
}

/** Undefined where the lines are not meant as a matrix. */
export function* readRows(source: Source, rows: Rows): Steps<Reading | undefined> {
  const readings = yield* readEachBlock(source, rows);
  return readings.length > 1
    ? refuse({ code: 'ambiguous', cause: 'several' }, rows.extent ?? rows.lines.extent)
    : readings.at(0);
}
