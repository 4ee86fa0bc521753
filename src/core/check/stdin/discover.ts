import { t } from '@vscode/l10n';
import { excerpt } from '../../wording';
import { distinctIn } from '../../problem/datum';
import { Halt } from '../submission';
import { costOf, MOST_VALUES_ON_LINE } from './cost';
import {
  cellsOf,
  linesOf,
  readPiece,
  readTests,
  type Count,
  type InputLine,
  type InputLayout,
  type Piece,
  type Progression,
} from './layout';
import { laterReads } from './reads';

// Of the layouts that account for every line of every sample, the one that leaves least unexplained.

/** Short layouts come first, since the long ones can use up the tries. */
const MOST_PIECES = [4, 8];
const MOST_TRIED = 20_000;

function countsFor({ parts }: Progression, wanted: (number: number) => boolean): Count[] {
  return parts.flatMap((value, part) =>
    Number.isInteger(value) && Number(value) > 0 && wanted(Number(value)) ? { part } : [],
  );
}

function separatorsFor(line: InputLine): (' ' | ',' | '')[] {
  if (line.text.includes(',')) return [',', ' ', ''];
  // Spaces are cells only among symbols, as in a maze.
  return line.tokens.length === 1 || /^[^\d]*$/.test(line.text) ? [' ', ''] : [' '];
}

function* blocksAt(
  lines: readonly InputLine[],
  read: Progression,
  before: readonly Piece[],
): Iterable<Piece> {
  const isFirstBlock = !before.some(({ kind }) => kind === 'block');
  for (const separator of separatorsFor(lines[read.next])) {
    const widthOf = (line: InputLine): number => cellsOf(line, separator).length;
    const width = widthOf(lines[read.next]);
    const rest = lines.slice(read.next);
    const run = [...rest.map(widthOf), -1].findIndex((each) => each !== width);
    const sized = countsFor(read, (rows) => rows <= rest.length);
    // A second block of no given height is more likely to be another layer of the first.
    // Tests with no sizes run together, and are then most often squares.
    const heights = isFirstBlock
      ? distinctIn([run, run % width === 0 ? width : run]).filter((each) => each > 1)
      : [];
    for (const rows of [...sized, ...heights.map((always) => ({ always }))]) {
      const widths = countsFor(read, (each) => each === width);
      // Any line at all would do for a block that some 1 gives the height of.
      const isAnyLine = 'part' in rows && read.parts[rows.part] === 1 && width > MOST_VALUES_ON_LINE;
      for (const columns of isAnyLine ? widths : [...widths, { always: width }]) {
        yield { kind: 'block', rows, columns, separator };
        // Layers are the third of three sizes.
        if (
          isFirstBlock &&
          read.parts.length === 3 &&
          'part' in rows &&
          'part' in columns &&
          rows.part + columns.part === 1
        )
          yield { kind: 'block', rows, columns, separator, layers: 2 };
      }
    }
  }
}

function* piecesAt(
  lines: readonly InputLine[],
  read: Progression,
  before: readonly Piece[],
): Iterable<Piece> {
  const { length } = lines[read.next].tokens;
  yield* blocksAt(lines, read, before);
  for (const count of countsFor(read, (each) => each === length)) yield { kind: 'list', length: count };
  // Line after line of the same length is a block whose size has not been found, but for sizes, a start and a goal.
  const repeats = before
    .slice(-2)
    .filter((piece) => piece.kind === 'values' && piece.count === length).length;
  const afterBlock = before.at(-2)?.kind === 'block' && repeats > 0 && length !== 2;
  const mayBeGoal = length === 2 && before.length === 2;
  if (length <= MOST_VALUES_ON_LINE && (repeats < 2 || mayBeGoal) && !afterBlock)
    yield { kind: 'values', count: length };
}

/** A count, then so many lines, each a token longer. Its numbers would pass for sizes and values. */
function endsInTriangle(lines: readonly InputLine[]): boolean {
  const height = lines.at(-1)?.tokens.length ?? 0;
  return (
    height > 2 &&
    lines.at(-height - 1)?.text.trim() === String(height) &&
    lines.slice(-height).every(({ tokens }, row) => tokens.length === row + 1)
  );
}

/** Throws a Halt that says which line is not understood. `origin` names the samples, and `reference` is code that reads them. */
export function discoverLayout(samples: readonly string[], origin: string, reference = ''): InputLayout {
  const reads = laterReads(reference);
  const lined = samples.map(linesOf);
  const [all] = lined;
  if (lined.some(endsInTriangle))
    throw new Halt(
      'not-run',
      t('The rows of {0} are empty or differ in length, which is not supported.', origin),
    );
  const last = all.at(-1)?.tokens.join(' ') ?? '';
  const framings = [
    {},
    ...(/^\d+$/.test(all.at(0)?.text.trim() ?? '') ? [{ isCounted: true }] : []),
    ...(/^(?:0|-1)(?: 0| -1)*$/.test(last) ? [{ terminator: last }] : []),
  ];
  let best: { layout: InputLayout; cost: number } | undefined;
  /** The sample that most nearly fitted, and the first line of it that did not. */
  let stuck = { sample: 0, cost: Infinity, line: all.at(0) };
  let tried = 0;

  const consider = (layout: InputLayout, read: Progression, line: InputLine | undefined): void => {
    const cost = costOf(layout, read, reads);
    const misfit = lined.findIndex((sample) => !readTests(layout, sample));
    if (misfit < 0 && cost < (best?.cost ?? Infinity)) best = { layout, cost };
    const hasBlock = layout.pieces.some(({ kind }) => kind !== 'values');
    // The lines that a sound beginning explains count in its favour.
    const blame = misfit > 0 ? -Infinity : cost - read.next * (hasBlock ? 2 : 0);
    if (misfit >= 0 && blame < stuck.cost)
      stuck = { sample: misfit, cost: blame, line: misfit > 0 ? lined[misfit].at(0) : line };
  };
  const extend = (
    framing: Omit<InputLayout, 'pieces'>,
    pieces: readonly Piece[],
    read: Progression,
    most: number,
  ): void => {
    if (pieces.length > 0) consider({ ...framing, pieces }, read, all.at(read.next));
    if (read.next >= all.length || pieces.length >= most) return;
    for (const piece of piecesAt(all, read, pieces)) {
      const further = tried++ < MOST_TRIED && readPiece(piece, all, read);
      if (further) extend(framing, [...pieces, piece], further, most);
    }
  };
  for (const framing of framings) {
    for (const most of MOST_PIECES) {
      tried = 0;
      extend(framing, [], { parts: [], next: 'isCounted' in framing ? 1 : 0 }, most);
    }
  }

  if (best) return best.layout;
  const { sample, line = all.at(-1) } = stuck;
  if (!line) throw new Halt('not-run', t('The sample input, from {0}, is empty.', origin));
  const place = [sample + 1, origin, line.number, excerpt(line.text)] as const;
  throw new Halt(
    'not-run',
    sample > 0
      ? t('Sample {0}, from {1}, is not laid out as the first is, from line {2} on: “{3}”.', ...place)
      : t(
          'In sample {0}, from {1}, line {2} is not understood: “{3}”. No number before it gives the size of what follows.',
          ...place,
        ),
  );
}
