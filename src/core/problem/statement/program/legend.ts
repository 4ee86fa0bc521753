import { distinctIn, type Atom, type Datum } from '../../datum';
import { cellRows } from '../../evaluate';
import type { InputVariable } from '../../problem';
import { writeAtom } from '../../tokens';
import { converted } from '../../types';
import type { Sentence } from '../page';
import { cellOf } from './names';
import { wordingOf } from './section';

// Sentences that say what symbols stand for: `0은 빈 칸, 1은 벽이다`. Between them they list what a cell may hold.

/** What parts `'.' is a floor` from `'#' is a wall`. */
const GLOSS_END = /, | and |(?<=[고며]) /;

const unquoted = (symbol: string): string => (/^['"]/.test(symbol) ? symbol[1] : symbol);

/** The symbols of a sentence that does no more than explain them. `names` are the variables, which are no symbols. */
export function symbolsIn(text: string, names: readonly string[]): string[] {
  const { symbol, meaning, narrowing } = wordingOf(text);
  const sentence = text.replace(/(?<=[\p{L})])\.$/u, '');
  const symbols = (sentence.match(symbol) ?? []).filter((each) => !names.includes(each));
  // `1: 1번 바이러스` repeats its symbol as a label, and `대문자 'T'` only spells one.
  const others = sentence.replace(symbol, '_').replace(/\d번|[A-Za-z]_\w+|[대소]문자 _/g, '');
  if (!meaning.test(sentence) || narrowing.test(others) || /\(_, /.test(others)) return [];
  return symbols.flatMap((each) => {
    const ends = /^(\d) ?~ ?(\d)$/.exec(each)?.slice(1).map(Number);
    if (ends) return Array.from({ length: ends[1] - ends[0] + 1 }, (_, at) => String(ends[0] + at));
    return unquoted(each);
  });
}

/**
 * The lines for the legend of one variable, and the sentences that they account for.
 * `values` are the variable's in the samples, and `known` the lines that the other sentences give.
 */
export function readLegend(
  sentences: readonly Sentence[],
  variable: InputVariable,
  { names, values, known }: { names: readonly string[]; values: readonly Datum[]; known: readonly string[] },
): { lines: string[]; read: Sentence[] } {
  const { name, cells } = variable;
  const cell = cellOf(variable);
  const seen = values.map((value) => cellRows(value).flat());
  const entries = sentences.flatMap((sentence) => {
    const type = cells[0] === 'string' ? 'character' : cells[0];
    const symbols = symbolsIn(sentence.text, names).map((each) => converted(each, type));
    return symbols.length > 0 && symbols.every((each) => each !== undefined) ? { sentence, symbols } : [];
  });
  const symbols: Atom[] = distinctIn(entries.flatMap((entry) => entry.symbols));
  const isStated = known.some((line) => line.includes(cell) && !line.endsWith(' distinct'));
  // A legend that a sample goes beyond names only some of the values.
  const isWhole = symbols.length > 1 && seen.every((all) => all.every((each) => symbols.includes(each)));
  const lines = isWhole && !isStated ? [`${cell} is ${symbols.map(writeAtom).join(', ')}`] : [];

  const isCounted = (symbol: Atom): boolean =>
    known.some(
      (line) =>
        line.endsWith(` ${writeAtom(symbol)} in ${name}`) || line.includes(`(${name}, ${writeAtom(symbol)})`),
    );
  const isOnce = (symbol: Atom): boolean =>
    seen.every((all) => all.filter((each) => each === symbol).length === 1);
  // Statements often leave it unsaid that there is one start. Samples show that, and without them it is in doubt.
  const lone = entries.filter(
    ({ sentence, symbols: own }) => wordingOf(sentence.text).lone.test(sentence.text) && !own.some(isCounted),
  );
  const common = entries.flatMap(({ sentence: { text } }) => {
    const glosses = text.split(GLOSS_END).filter((gloss) => wordingOf(text).common.test(gloss));
    return glosses.flatMap((gloss) => gloss.match(wordingOf(text).symbol) ?? []).map(unquoted);
  });
  const once =
    seen.length > 0 && (symbols.length > 2 || lone.length > 0)
      ? symbols.filter((each) => isOnce(each) && !isCounted(each) && !common.includes(String(each)))
      : [];
  lines.push(...once.map((symbol) => `assumed: exactly one ${writeAtom(symbol)} in ${name}`));
  if (seen.length === 0) lines.push(...lone.map(({ sentence }) => `unread: ${sentence.written}`));
  return { lines, read: entries.map(({ sentence }) => sentence) };
}
