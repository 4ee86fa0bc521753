import type { Span } from '../../failure';
import type { Steps } from '../../steps';
import { refuse, type LeftOut, type Reading } from '../matrix';
import { Memo } from '../text/memo';
import type { Source } from '../text/source';
import type { Spans } from '../text/spans';
import { splitBlocks, type RowBlock } from './blocks';
import { looksLikeRow } from './boardLike';
import { shapeOf } from './outline';
import { readBlock } from './readBlock';
import { textOf, type Rows } from './rows';
import { flatListIn, withoutMarkers } from './unwrap';

// Lines that a string, a selection or a whole file marks off. All of them must be accounted for.

function withoutBlankEdges(source: Source, lines: Spans): Spans {
  let top = 0;
  let bottom = lines.length;
  while (top < bottom && source.isBlank(lines.at(top))) top++;
  while (top < bottom && source.isBlank(lines.at(bottom - 1))) bottom--;
  return lines.slice(top, bottom);
}

/** The one block among some lines, with what stands beyond the blank lines around it. */
function* readOnlyBlock(source: Source, block: RowBlock, rows: Rows): Steps<Reading | undefined> {
  const { start, end } = block.lines.extent;
  const shape = shapeOf(source, block.lines.at(0));
  const leftOut = new Set<LeftOut>(block.leftOut);
  for (const line of rows.lines) {
    if ((line.end >= start && line.start <= end) || shapeOf(source, line) === 0) continue;
    const isBelow = line.start > end;
    const gap = isBelow ? source.lineBelow(source.lineAt(end)) : source.lineAbove(source.lineAt(start));
    const mayBeRow = !block.size && shapeOf(source, line) === shape && looksLikeRow(textOf(source, line));
    if (mayBeRow && gap && shapeOf(source, gap) === 0)
      return refuse({ code: 'ambiguous', cause: 'gap' }, gap, rows.extent);
    if (isBelow && !source.isGenerous) return undefined;
    if (leftOut.size === 0 || (isBelow && !leftOut.has('queries') && !leftOut.has('rule')))
      leftOut.add(isBelow ? 'text-below' : 'title');
  }
  return yield* readBlock(source, { ...block, leftOut: [...leftOut] }, rows);
}

function* readBlocks(source: Source, marked: Rows & { extent: Span }): Steps<Reading[]> {
  const filled = withoutBlankEdges(source, marked.lines);
  const unmarked = marked.exact ? undefined : withoutMarkers(source, filled);
  const rows = { ...marked, lines: unmarked ?? marked.lines };
  const markers: LeftOut[] = unmarked ? ['marker'] : [];
  function* readAsOne(lines: Spans): Steps<Reading[]> {
    const isEnough = lines.length > (rows.exact ? 0 : 1);
    const reading = isEnough ? yield* readBlock(source, { lines, leftOut: markers }, rows) : undefined;
    return reading ? [reading] : [];
  }
  if (rows.exact) return yield* readAsOne(rows.lines);
  const list =
    source.options.as === 'characters' ? (unmarked ?? filled) : flatListIn(source, unmarked ?? filled);
  const listed = list ? yield* readAsOne(list) : [];
  if (list && (listed.at(0)?.ok !== false || source.options.as === 'characters') && listed.length > 0)
    return listed;

  const blocks = (yield* splitBlocks(source, rows.lines)).map((block) => ({
    ...block,
    leftOut: [...markers, ...block.leftOut],
  }));
  if (blocks.length === 1) return [(yield* readOnlyBlock(source, blocks[0], rows)) ?? []].flat();
  // Words may be cells where nothing else is a matrix, or where they do not head the first block too.
  const mayBeOne =
    !blocks.at(0)?.title && blocks.every(({ leftOut, size }) => !size && !leftOut.includes('rule'));
  const whole = mayBeOne ? yield* readAsOne(unmarked ?? filled) : [];
  if (
    blocks.length === 0 ||
    whole.at(0)?.ok ||
    (rows.form !== 'selection' && (whole.length > 0 || !source.isGenerous))
  )
    return whole;
  const readings: Reading[] = [];
  for (const block of blocks) {
    const reading = yield* readBlock(source, block, { ...rows, extent: undefined });
    if (reading) readings.push(reading);
    else if (!source.isGenerous) return [];
  }
  return readings;
}

const alreadyRead = new Memo<string, Reading[]>();

/** A reading for each block that is meant as a matrix. */
export function* readEachBlock(source: Source, rows: Rows): Steps<Reading[]> {
  const filled = rows.exact ? rows.lines : withoutBlankEdges(source, rows.lines);
  if (source.isTooShort || filled.length === 0) return [];
  const extent = rows.extent ?? filled.extent;
  return yield* alreadyRead.once(source, `${rows.form} ${extent.start} ${extent.end}`, () =>
    readBlocks(source, { ...rows, extent }),
  );
}

/** Undefined where the lines are not meant as a matrix. */
export function* readRows(source: Source, rows: Rows): Steps<Reading | undefined> {
  const readings = yield* readEachBlock(source, rows);
  return readings.length > 1
    ? refuse({ code: 'ambiguous', cause: 'several' }, rows.extent ?? rows.lines.extent)
    : readings.at(0);
}
