import { isAtom, lettersOf, type Atom, type Datum, type Input, type AtomRows } from '../../problem/datum';

/** A number of lines or of cells: an earlier part of the input that gives it, or always the same. */
export type Count = { readonly part: number } | { readonly always: number };

/** A stretch of a program's input. A line of values is as many parts as it has values. */
export type Piece =
  | { readonly kind: 'values'; readonly count: number }
  | { readonly kind: 'list'; readonly length: Count }
  /** An empty separator packs a row's cells into one word. */
  | {
      readonly kind: 'block';
      readonly rows: Count;
      readonly columns: Count;
      /** The part that says how many such grids follow each other. They are held as one tall grid. */
      readonly layers?: number;
      readonly separator: ' ' | ',' | '';
    };

/** How one test is written, and how tests follow each other. */
export interface InputLayout {
  readonly pieces: readonly Piece[];
  /** Whether a line with the number of tests comes first. */
  readonly isCounted?: boolean;
  /** The line that follows the last test, such as `0 0`. */
  readonly terminator?: string;
}

export interface InputLine {
  readonly text: string;
  readonly tokens: readonly string[];
  /** Counted from 1. */
  readonly number: number;
}

/** Blank lines are left out. */
export function linesOf(sample: string): InputLine[] {
  return sample
    .split(/\r?\n/)
    .map((text, index) => ({ text, tokens: text.trim().split(/\s+/), number: index + 1 }))
    .filter(({ text }) => text.trim() !== '');
}

/** A number only if it would be written the same way again. */
function atomOf(token: string): Atom {
  const isNumber = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(token) && token !== '-0';
  return isNumber ? Number(token) : token;
}

function split({ text, tokens }: InputLine, way: string): readonly Atom[] {
  if (way === ' ') return tokens.map(atomOf);
  if (way === ',') return text.split(',').map((token) => atomOf(token.trim()));
  return lettersOf(way === 'untrimmed' ? text : text.trim());
}

/** Thousands of layouts are tried on the same lines. */
const splits = new WeakMap<InputLine, Map<string, readonly Atom[]>>();

export function cellsOf(line: InputLine, separator: string, columns?: number): readonly Atom[] {
  const known = splits.get(line) ?? new Map<string, readonly Atom[]>();
  splits.set(line, known);
  const splitOnce = (way: string): readonly Atom[] => {
    const cells = known.get(way) ?? split(line, way);
    known.set(way, cells);
    return cells;
  };
  // A space may be a cell, so only those past the row's end are dropped.
  return splitOnce(separator === '' && splitOnce('untrimmed').length === columns ? 'untrimmed' : separator);
}

/** What has been read of one test. */
export interface Progression {
  readonly parts: readonly Datum[];
  /** The index of the next line. */
  readonly next: number;
}

export function readPiece(
  piece: Piece,
  lines: readonly InputLine[],
  { parts, next }: Progression,
): Progression | undefined {
  const valueOf = (count: Count): number => ('always' in count ? count.always : Number(parts[count.part]));
  const line = lines.at(next);
  if (piece.kind === 'block') {
    const layers = piece.layers === undefined ? 1 : Number(parts[piece.layers]);
    const [rows, columns] = [valueOf(piece.rows) * layers, valueOf(piece.columns)];
    const own = lines.slice(next, next + rows);
    if (
      own.length !== rows ||
      !own.every((each) => cellsOf(each, piece.separator, columns).length === columns)
    )
      return undefined;
    const packed = own.map((each) => {
      const cells = cellsOf(each, piece.separator, columns);
      if (piece.separator !== '') return cells;
      return cells === cellsOf(each, '') ? each.text.trim() : each.text;
    });
    const sizes = 'part' in piece.rows ? parts.with(piece.rows.part, rows) : parts;
    return { parts: [...sizes, packed], next: next + rows };
  }
  const length = piece.kind === 'list' ? valueOf(piece.length) : piece.count;
  if (line?.tokens.length !== length) return undefined;
  const atoms = cellsOf(line, ' ');
  return { parts: [...parts, ...(piece.kind === 'list' ? [atoms] : atoms)], next: next + 1 };
}

/** The parts of each test. Undefined unless the layout accounts for every line. */
export function readTests(
  { pieces, isCounted, terminator }: InputLayout,
  given: readonly InputLine[],
): Input[] | undefined {
  const lines = [...given];
  const count = isCounted ? Number(lines.shift()?.text) : undefined;
  if (terminator !== undefined && lines.pop()?.tokens.join(' ') !== terminator) return undefined;
  const tests: Input[] = [];
  for (let next = 0; next < lines.length;) {
    let read: Progression | undefined = { parts: [], next };
    for (const piece of pieces) read &&= readPiece(piece, lines, read);
    if (!read) return undefined;
    tests.push(read.parts);
    ({ next } = read);
  }
  return tests.length > 0 && tests.length === (count ?? (terminator === undefined ? 1 : tests.length))
    ? tests
    : undefined;
}

/** Parts a tall grid's rows into as many of the wanted layers as divide them. */
function layered(input: Input, piece: Piece): Input {
  if (piece.kind !== 'block' || piece.layers === undefined || !('part' in piece.rows)) return input;
  const rows = Number(input[piece.rows.part]);
  let layers = Math.max(1, Math.floor(Number(input[piece.layers])));
  while (rows % layers > 0) layers--;
  return input.with(piece.layers, layers).with(piece.rows.part, rows / layers);
}

/** The text of one test. */
export function writeTest({ pieces, isCounted, terminator }: InputLayout, input: Input): string {
  const parts = [...pieces.reduce(layered, input)];
  const lines = pieces.flatMap((piece) => {
    if (piece.kind === 'values') return parts.splice(0, piece.count).join(' ');
    const [part] = parts.splice(0, 1) as (AtomRows | Atom[])[];
    if (piece.kind === 'list') return part.join(' ');
    return part.map((row) => (isAtom(row) ? String(row) : row.join(piece.separator)));
  });
  return [...(isCounted ? ['1'] : []), ...lines, ...(terminator === undefined ? [] : [terminator]), ''].join(
    '\n',
  );
}
