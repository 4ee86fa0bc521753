import { discoverLayout } from '../../layout';
import { LONGEST_SENTENCE, type Sentence, type StatementPage } from '../page';
import { readSentences } from '../sentences';
import { fitLayout, type FittedLayout, type NamedPart } from './fit';
import { readLegend, symbolsIn } from './legend';
import { aliasesOf, cellOf, namedParts } from './names';
import { readSection, withFlatSubscripts, wordingOf, type InputSection, type LooseSentence } from './section';

export interface ProgramReading {
  /** The `input:` line. */
  readonly form: string;
  /** Further lines of the Problem. They are written as they are. */
  readonly lines: readonly string[];
  /** The sentences of the input and the constraints that are not accounted for. Each is then read, or listed as unread. */
  readonly rest: readonly Sentence[];
  /** What the statement's names stand for, in every section: `A_i_j` for `A[i][j]`. Underscores are ignored in a name. */
  readonly aliases?: ReadonlyMap<string, string>;
}

/** No input section is longer. This bounds the work on one that is. */
const MOST_SENTENCES = 200;
const MOST_PARTS = 12;
/** The characters in all the samples, if a layout is to be guessed from them. */
const LONGEST_GUESSED = 200_000;
/** A line by which a cell can be more than one digit: `grid[i][j] <= 100`, or `grid[i][j] is -1, 0`. */
const BEYOND_A_DIGIT = /\[[ij]\] <=? (?:\d\d|[A-Za-z])|-\d+ <=? \w+\[i\]|\] is .*(?:-\d|\d\d)/;

/** All that `자연수 N, M` says. */
const ONLY_A_SIGN = /^[01] <= [\w, ]+$/;

/** Whether the layout has a part as short lines with a count, such as `Q lines of 2 numbers`. */
const isTuples = ({ variable = '' }: NamedPart, form: string): boolean =>
  new RegExp(`\\b${variable} as [A-Za-z][^,]* lines of [2-6] numbers`).test(form);

/** Gives each sentence a subject that the phrase table knows: `각 칸의 높이는 …` becomes `grid[i][j]는 …`. */
function withSubjects(
  sentences: readonly LooseSentence[],
  parts: readonly NamedPart[],
  { text: form, layout: { variables } }: FittedLayout,
): LooseSentence[] {
  return sentences.map((sentence) => {
    const part = sentence.part < 0 ? undefined : parts[sentence.part];
    if (!part || sentence.text.length > LONGEST_SENTENCE) return sentence;
    const variable = variables.find(({ name }) => name === part.variable);
    const path = variable ? cellOf(variable) : part.names.join(', ');
    const text = sentence.text.replaceAll('§', path);
    // What is said of tuples, such as that they are distinct, may not be so of their numbers.
    const isWhole = variable ? !isTuples(part, form) : text.startsWith('이 값');
    return { ...sentence, text: isWhole ? wordingOf(text).withSubject(text, path, part.nouns) : text };
  });
}

/**
 * Whether nothing in `said` speaks of a part's values, as when a saved page has lost its limits.
 * Samples show what the cells of a grid hold, but not how a number may vary with the others.
 */
function isUnbounded(part: NamedPart, { text, tests }: FittedLayout, said: string): boolean {
  const { variable, names } = part;
  if (variable && (said.includes(`${variable}[i]`) || (tests.length > 0 && !isTuples(part, text))))
    return false;
  return (
    (variable !== undefined && names.length <= 1) ||
    names.some((name) => !new RegExp(`\\b${name}(?:_?i)?\\b`).test(said))
  );
}

/** The reading under one layout. `known` is all the lines that it gives. */
function readUnder(
  page: StatementPage,
  section: InputSection,
  parts: readonly NamedPart[],
  fitted: FittedLayout,
  statement: string,
): ProgramReading & { readonly known: readonly string[] } {
  const { variables } = fitted.layout;
  const form = `input: ${fitted.text}`;
  const aliases = aliasesOf(parts, variables, statement);
  const blocks = parts.flatMap(({ variable }, at) => (variable ? at : []));
  const limits = page.constraints.map((sentence) => ({
    ...sentence,
    text: withFlatSubscripts(sentence.text),
    part: blocks.length === 1 ? blocks[0] : -1,
  }));
  const sentences = withSubjects([...section.loose, ...limits], parts, fitted);
  const draft = readSentences(page, [form], sentences, aliases);
  const known = draft.filter((line) => !line.startsWith('unread: '));
  const names = [...variables.map(({ name }) => name), ...aliases.keys()];
  const legends = blocks.flatMap((at) => {
    const index = variables.findIndex(({ name }) => name === parts[at].variable);
    const own = isTuples(parts[at], form) ? [] : sentences.filter(({ part }) => part === at);
    return readLegend(own, variables[index], {
      names,
      values: fitted.tests.map((test) => test[index]),
      known,
    });
  });
  const lines = legends.flatMap((legend) => legend.lines);
  const explained = new Set(legends.flatMap(({ read }) => read));
  const rest = sentences.filter(
    (each) => !(explained.has(each) && draft.includes(`unread: ${each.written}`)),
  );

  const said = [...known, ...lines, ...rest.map(({ text }) => text)]
    .filter((line) => !ONLY_A_SIGN.test(line))
    .join('\n');
  lines.push(
    ...parts.filter((part) => isUnbounded(part, fitted, said)).map(({ written }) => `unread: ${written}`),
  );
  return { form, lines, rest, aliases, known: [...known, ...lines] };
}

function readLaidOut(page: StatementPage, samples: readonly string[]): ProgramReading | undefined {
  const all = [...page.input, ...page.constraints];
  if (all.length > MOST_SENTENCES) return undefined;
  const textOf = (sentences: readonly Sentence[]): string =>
    sentences.map(({ text }) => withFlatSubscripts(text.slice(0, LONGEST_SENTENCE))).join('\n');
  const statement = textOf([...all, ...page.story]);
  const section = readSection(page.input);
  if (section.parts.length === 0 || section.parts.length > MOST_PARTS) return undefined;
  const stated = namedParts(section, textOf(page.constraints));
  const attempt = (parts: readonly NamedPart[]): ReturnType<typeof readUnder> | undefined => {
    const layout = fitLayout(parts, section, statement, samples);
    return layout && readUnder(page, section, parts, layout, statement);
  };
  if (samples.length > 0) return attempt(stated);
  if (section.hasGap) return undefined;

  // With no samples, the values may show whether cells are packed: symbols are, and numbers of two digits cannot be.
  const names = stated.flatMap((part) => part.names);
  const hasSymbols = section.loose
    .flatMap(({ text }) => text.match(/'\D'/g) ?? symbolsIn(text, names))
    .some((symbol) => !/\d/.test(symbol));
  const grids = stated.filter((part) => part.variable && part.names.length <= 1);
  if (hasSymbols && grids.some(({ spacing }) => spacing === 'spaced')) return undefined;
  if (grids.length !== 1 || grids[0].spacing) return attempt(stated);
  const spacing = hasSymbols ? 'packed' : 'spaced';
  const reading = attempt(stated.map((part) => (part === grids[0] ? { ...part, spacing } : part)));
  return hasSymbols || reading?.known.some((line) => BEYOND_A_DIGIT.test(line)) ? reading : undefined;
}

/** Where the words give no layout, the samples may. Its names are not the statement's, so no sentence can be read. */
function readUnnamed({ input, constraints }: StatementPage, samples: readonly string[]): ProgramReading {
  const { length } = samples.join('');
  const found = length > 0 && length <= LONGEST_GUESSED ? discoverLayout(samples) : undefined;
  const lines = [...input, ...constraints].map(({ written }) => `unread: ${written}`);
  // Any line is a word, so a layout that needs words has explained nothing.
  const isSound = typeof found === 'string' && !/\bwords?\b/.test(found);
  return { form: isSound ? `assumed: input: ${found}` : 'input: text', lines, rest: [] };
}

/** Reads how a program's input is laid out. The page's samples include those that were given beside the statement. */
export function readProgram(page: StatementPage): ProgramReading {
  const samples = page.samples.map(({ input }) => input);
  const reading = readLaidOut(page, samples) ?? readUnnamed(page, samples);
  // A special judge that is not there to allow for rounding accepts more than one answer.
  const isSeveral = page.isSpecialJudge && !page.output.some(({ text }) => text.includes('오차'));
  return isSeveral ? { ...reading, lines: [...reading.lines, 'answers: several'] } : reading;
}
