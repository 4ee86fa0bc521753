import type { Input } from '../../problem/datum';
import type { Doubt } from '../puzzle';
import type { Evidence, LaidOut } from '../rules/evidence';
import type { Inputs } from '../rules/puzzle';
import type { LengthRule } from '../rules/rules';
import { encoded, type Codec, type Space } from '../../problem/space';
import { countsOf } from './cost';
import { linesOf, readTests, writeTest, type InputLayout, type Piece } from './layout';

/** A block of a given height and at most this fixed width is a list of tuples. */
const WIDEST_TUPLE = 6;

function kindOf(piece: Piece): LaidOut['kinds'][number] {
  if (piece.kind !== 'block') return piece.kind === 'list' ? 'list' : 'value';
  const { rows, columns, separator } = piece;
  return 'part' in rows && 'always' in columns && columns.always <= WIDEST_TUPLE && separator !== ''
    ? 'tuples'
    : 'grid';
}

/** Names for parts that have none: `grid`, `grid2`, `rows`. */
function numbered(stems: readonly string[]): string[] {
  return stems.map((stem, index) => {
    const earlier = stems.slice(0, index).filter((other) => other === stem).length;
    return earlier === 0 ? stem : `${stem}${earlier + 1}`;
  });
}

/** The tests of some samples as examples, and what the layout says of their parts. */
export function evidenceOf(layout: InputLayout, samples: readonly string[]): Evidence {
  const parts = layout.pieces.flatMap((piece, line) =>
    Array.from({ length: piece.kind === 'values' ? piece.count : 1 }, () => ({
      piece,
      line,
      kind: kindOf(piece),
    })),
  );
  const stems: string[] = parts.map(({ kind }) => kind);
  const own = numbered(stems);
  const [sizes, extents] = [new Map<number, string>(), new Map<string, LengthRule>()];
  for (const [index, { piece, kind }] of parts.entries()) {
    const axes = kind === 'grid' ? ['rows', 'columns'] : ['length'];
    for (const [at, count] of countsOf(piece).slice(0, axes.length).entries()) {
      const measure = `${own[index]}.${axes[at]}`;
      const tie =
        'part' in count ? sizes.get(count.part) : ([count.always, count.always] satisfies LengthRule);
      if (tie !== undefined) extents.set(measure, tie);
      if (!('part' in count)) continue;
      stems[count.part] = tie === undefined ? (kind === 'grid' && axes[at]) || 'count' : 'size';
      sizes.set(count.part, sizes.get(count.part) ?? measure);
    }
  }
  return {
    names: numbered(stems),
    examples: samples.flatMap((sample) => readTests(layout, linesOf(sample)) ?? []),
    ...{ solution: '', reference: '' },
    laidOut: { kinds: parts.map(({ kind }) => kind), lines: parts.map(({ line }) => line), sizes, extents },
  };
}

/** The same inputs as the text that a program reads. The samples stay as they were given, with all their tests. */
export function asText(inputs: Inputs, layout: InputLayout, samples: readonly string[]): Inputs {
  const testsIn = ([text]: Input): Input[] =>
    (typeof text === 'string' && readTests(layout, linesOf(text))) || [];
  const codec: Codec<Input> = {
    read(input) {
      const tests = testsIn(input);
      return tests.length === 1 ? tests[0] : undefined;
    },
    write: (parts) => [writeTest(layout, parts)],
  };
  const space: Space = encoded(inputs, codec);
  const doubtOf = (doubt: Doubt): Doubt => ({ ...doubt, space: doubt.space && encoded(doubt.space, codec) });
  return {
    ...space,
    smaller: (input) =>
      codec.read(input) ? space.smaller(input) : testsIn(input).map((test) => codec.write(test)),
    examples: samples.map((sample) => [sample.replace(/\r\n/g, '\n').replace(/\n?$/, '\n')]),
    edges: (random) =>
      inputs
        .edges(random)
        .map((edge) => ({ ...edge, inputs: edge.inputs.map((input) => codec.write(input)) })),
    doubts: inputs.doubts.map(doubtOf),
    partsOf: (input) =>
      testsIn(input)
        .slice(0, 1)
        .flatMap((test) => inputs.partsOf(test)),
  };
}
