// Prints grids as bare rows in a random spelling, among random titles, rules and chatter.
import fc from 'fast-check';
import { rectangles } from './plain';

const signs = (alphabet) => fc.constantFrom(...alphabet);
const numbers = fc.oneof(signs('01'), fc.integer({ min: -20, max: 300 }).map(String));
const DRAWN = ['01', '#.', '*.', '#.SE', '*-', 'XO.', '#.@$ab', '.|-/\\', '0123456789', 'ABCDEFGH'].map(
  signs,
);
const SPACED = [signs('01'), numbers, signs('#.SE'), fc.constantFrom('0.5', '-1.25', 'inf', '3.0')];

const joined = (separator) => (rows) => rows.map((row) => row.join(separator));
const padded = (rows) => rows.map((row) => row.map((cell) => cell.padStart(6)).join(''));
const labelled = (write) => (rows) => write(rows).map((line, row) => (row ? '       ' : 'Input: ') + line);
const sized = (write) => (rows) => [`${rows.length} ${rows[0].length}`, ...write(rows)];

function dataFrame(rows) {
  const names = ['rain', 'New York', 'sun', 'x', 'wind speed', 'n'].slice(0, rows[0].length);
  const labels = ['Old Harbour', 'Hill', 'East End', 'Bay', 'Upper Mill Lane', 'Ford'];
  const line = (label, cells) => label.padEnd(15) + cells.map((cell) => cell.padStart(12)).join('');
  const index =
    rows.length % 2
      ? [
          line(
            'town',
            names.map(() => ''),
          ),
        ]
      : [];
  return [line('', names), ...index, ...rows.map((row, at) => line(labels[at], row))];
}

/** The kinds of cell that a spelling can hold, and a function from rows to lines. */
const SPELLINGS = [
  [DRAWN, joined('')],
  [DRAWN, joined('')],
  [DRAWN, labelled(joined(''))],
  [DRAWN, sized(joined(''))],
  [SPACED, joined(' ')],
  [SPACED, padded],
  [SPACED, labelled(joined(' '))],
  [SPACED, sized(joined(' '))],
  [SPACED, joined(', ')],
  [[numbers, fc.constantFrom('', '1', '2', '7')], joined(',')],
  [[numbers, fc.constantFrom('1,5', '2,25', '3')], joined(';')],
  [[numbers, fc.constantFrom('1,5', '2,25', '3')], joined('\t')],
  [[numbers], (rows) => rows.map((row) => `[${row.join(', ')}]`)],
  [[numbers], (rows) => rows.map((row) => `| ${row.join(' | ')} |`)],
  [[numbers], dataFrame],
];

/** `#` stands for a step's number. */
const TITLES = [
  'Step #',
  'Generation #:',
  't=#',
  'after # rounds',
  'Case ##',
  '== Turn # ==',
  'STEP #',
  'Before:',
  'board',
];
const RULES = ['-'.repeat(20), '='.repeat(12), '*'.repeat(30), '#'.repeat(40), '-'.repeat(9), '====='];
const CHATTER = [
  'visiting node 3, queue has 2 items',
  'move 1 2',
  'pos = (2, 3)',
  'x: 1, y: 0',
  'Score: 100',
  'done',
  'best so far: 12',
  '[debug] no path from 0 to 4',
  '',
];

const noise = fc.uniqueArray(
  fc.oneof(...[TITLES, RULES, CHATTER].map((lines) => fc.constantFrom(...lines))),
  {
    maxLength: 4,
  },
);
const numbered = (lines, step) =>
  lines.map((line) => (RULES.includes(line) ? line : line.replace(/#(?!#)/, step)));

/** A language, the lines around a passage, and what begins each line of it. */
const PASSAGES = [
  ['plaintext', [], [], ''],
  ['log', [], [], '    '],
  ['markdown', ['An example:', '', '```'], ['```', '', 'That is all.'], ''],
  ['python', ['def f():', '    r"""'], ['    """', '    return 0'], '    '],
  ['java', ['int a;'], ['int b;'], '// '],
];

/** A first row may be a size line or a header, by its first cell. An empty last column may be none. */
const isUnambiguous = (rows) =>
  rows[0][0] !== String(rows.length - 1) &&
  rows[0][0] !== '' &&
  new Set(rows.flat()).size > 1 &&
  rows.every((row) => row.some((cell) => cell !== '')) &&
  rows.some((row) => row.at(-1) !== '');

/** Texts of `count` grids in one spelling. `starts` has an offset in the last row of each. */
export const printedGrids = (count) =>
  fc.constantFrom(...SPELLINGS).chain(([kinds, write]) =>
    fc.constantFrom(...kinds).chain((cell) =>
      fc
        .record({
          grids: fc.array(rectangles(cell, 6, 2).filter(isUnambiguous), {
            minLength: count,
            maxLength: count,
          }),
          gaps: fc.array(noise, { minLength: count + 1, maxLength: count + 1 }),
          title: fc.constantFrom(...TITLES.slice(0, 7)),
          passage: fc.constantFrom(...PASSAGES),
          lineBreak: fc.constantFrom('\n', '\r\n'),
        })
        .map(({ grids, gaps, title, passage: [languageId, head, foot, lead], lineBreak }) => {
          const print = (lines, before = lead) => lines.map((line) => before + line + lineBreak).join('');
          // Beside bars, a rule as wide as a board may be its edge.
          if (grids.flat(2).includes('|'))
            gaps = gaps.map((lines) => lines.filter((line) => line !== '====='));
          let text = print(head, '');
          const starts = grids.map((rows, step) => {
            text +=
              print(numbered([...gaps[step], ...(count > 1 ? [title] : [])], step + 98)) + print(write(rows));
            return text.length - lineBreak.length - 1;
          });
          return {
            languageId,
            grids,
            starts,
            text: text + print(numbered(gaps[count], 7)) + print(foot, ''),
          };
        }),
    ),
  );
