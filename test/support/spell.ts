// Writes a grid in a random spelling among random code, for the reader's property tests.
import fc from 'fast-check';
import { rectangles } from './plain';

const numbers = fc.oneof(fc.constantFrom('0', '1'), fc.integer({ min: -120, max: 1200 }).map(String));
const symbols = fc.constantFrom('*', '.', '.');

const lists =
  (outer, inner, comment, separator = ', ') =>
  (rows, style) => {
    const body = rows.map((row) => inner[0] + row.join(separator) + inner[1]);
    const comma = separator.trim();
    const joint = [`${comma} `, `${comma}\n  `, `${comma} ${comment}\n  `][comment ? style % 3 : style % 2];
    return outer[0] + body.join(joint) + outer[1];
  };
const prefixed =
  (write, lead, prefix = lead) =>
  (rows, style) =>
    lead + write(rows, style).replaceAll('\n', `\n${prefix}`);
const quotedCells = (write, quote) => (rows, style) =>
  write(
    rows.map((row) => row.map((cell) => quote + cell + quote)),
    style,
  );
const lines = (open, close, separator) => (rows) =>
  open + rows.map((row) => row.join(separator)).join('\n') + close;
const square = (comment) => lists('[]', '[]', comment);

/** A language, the kind of cell, and a function from rows to text. */
const SPELLINGS = [
  ['javascript', numbers, square("// don't use a[0][1] (yet")],
  ['javascript', symbols, quotedCells(square('/* ] */'), "'")],
  ['javascript', symbols, lines('`\n', '\n`', '')],
  ['javascript', numbers, prefixed(square(), '// ')],
  ['javascript', symbols, (rows) => `/**\n${prefixed(quotedCells(square(), '"'), ' * ')(rows, 1)}\n */`],
  ['python', numbers, lists('()', '()', '# "one" [[')],
  ['python', numbers, prefixed(square('# row'), '>>> f(', '... ')],
  [
    'python',
    symbols,
    (rows, style) => lists('[]', '""', '# x', '')(rows, 1).replaceAll('"\n', style % 2 ? '",\n' : '", '),
  ],
  ['python', symbols, lines('"""\n', '\n"""', ' ')],
  ['java', numbers, lists(['new int[][]{', '}'], ['new int[]{', '}'], '// }')],
  ['cpp', symbols, quotedCells(lists('{}', '{}', '// {'), "'")],
  ['rust', numbers, lists(['vec![', ']'], ['vec![', ']'], "// it's")],
  ['kotlin', numbers, lists(['arrayOf(', ')'], ['intArrayOf(', ')'], '// )')],
  ['ruby', symbols, lines('<<~MAP\n', '\nMAP', '')],
  ['plaintext', numbers, lists('[]', '[]', undefined, ' ')],
  [
    'matlab',
    numbers,
    (rows, style) => `[${rows.map((row) => row.join(' ')).join(['; ', '\n', '; % c\n'][style % 3])}]`,
  ],
  [
    'latex',
    numbers,
    (rows) => `\\begin{bmatrix}${rows.map((row) => row.join(' & ')).join(' \\\\\n')}\\end{bmatrix}`,
  ],
  ['yaml', numbers, (rows) => `grid:\n${rows.map((row) => `  - [${row.join(', ')}]`).join('\n')}`],
  ['markdown', symbols, lines('```\n', '\n```', '')],
];

const surroundings = fc
  .array(
    fc.constantFrom(
      'total = a[i][j] + 1',
      'other = [[7, 7], [7, 7]]',
      'say("[[", "(")',
      '',
      'call(x, [1, 2])',
      "name = 'it'",
      'if (done) { stop() }',
    ),
    { maxLength: 5 },
  )
  .map((statements) => statements.join('\n'));

/** `start` and `end` bound the spelled grid in `text`. */
export const spelledGrids = fc.constantFrom(...SPELLINGS).chain(([languageId, cell, write]) =>
  fc
    .tuple(
      rectangles(cell, 6, 2).filter((rows) => new Set(rows.flat()).size > 1),
      fc.nat(5),
      surroundings,
      surroundings,
      fc.constantFrom('\n', '\r\n'),
    )
    .map(([rows, style, above, below, lineBreak]) => {
      const [head, body, tail] = [`${above}\nbegin = 0\n`, write(rows, style), `\nend = 0\n${below}`].map(
        (part) => part.replaceAll('\n', lineBreak),
      );
      return {
        languageId,
        rows,
        text: head + body + tail,
        start: head.length,
        end: head.length + body.length,
      };
    }),
);
