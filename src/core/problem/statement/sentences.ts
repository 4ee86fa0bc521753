import type { Constraint } from '../constraint';
import { LineError } from '../fault';
import { readConstraints } from '../grammar';
import { readProblem } from '../text';
import { aliasKey, tuplesIn, withOwnNames } from './aliases';
import { ENGLISH } from './english';
import { KOREAN } from './korean';
import { LONGEST_SENTENCE, type Sentence, type StatementPage } from './page';
import { matcherOf, type PhraseScope } from './phrase';
import { hasKnownSubscripts, relationLines } from './relation';

const LANGUAGES = [ENGLISH, KOREAN].map((book) => ({ ...book, match: matcherOf(book) }));
const languageOf = (text: string): (typeof LANGUAGES)[number] => LANGUAGES[Number(/[가-힣]/.test(text))];

/** This bounds the work on one statement. What lies beyond it is listed as unread. */
const MOST_CLAUSES = 2000;
/** `m == grid.length`, which other lines may need. */
const NAMES_A_SIZE = /\.length ?=|(?<![<>!])= ?\w{1,40}(?:\[\w\])?\.length/;

/** An example's explanation may be all that says that there are several answers. */
const ALSO_RIGHT =
  /\b(?:also (?:be )?(?:accepted|acceptable|correct|an? (?:valid|correct) answer)|other (?:valid|correct|accepted) answer)/i;

/** `Return all words on the board` asks for a set, unless the statement speaks of an order somewhere. */
const ASKS_FOR_ALL =
  /\b(?:return|find) (?:all|(?:an?|the) (?:\S+ )?(?:list|array) (?:of|containing|with) (?!size|length))/i;
const SPEAKS_OF_ORDER =
  /\b(?:order(?:ed)?|sorted|lexicographic\w*|\w+ ?th (?:query|operation|row|column))\b/i;

/** Lines that the grammar has accepted, and the scope with the names that they define. */
interface Reading {
  readonly lines: readonly string[];
  readonly scope: PhraseScope;
}

/** Turns sentences into the lines of a Problem. */
class SentenceReader {
  readonly lines: string[] = [];
  private readonly constraints = new Set<string>();
  private clauses = 0;

  constructor(
    private scope: PhraseScope,
    private readonly aliases: ReadonlyMap<string, string>,
  ) {}

  /** Writes the lines that the grammar accepts and that say something new. */
  write(lines: readonly string[]): void {
    for (const line of lines) {
      const { size } = this.scope.defined;
      const meanings = meaningsOf(line, this.scope) ?? [];
      if (this.scope.defined.size > size || meanings.some((each) => !this.constraints.has(each)))
        this.lines.push(line);
      for (const meaning of meanings) this.constraints.add(meaning);
    }
  }

  /** Whether all of a sentence was read. If not, its first clauses are kept only where what follows cannot change them. */
  read(sentence: string): boolean {
    if (sentence.length > LONGEST_SENTENCE) return false;
    const text = sentence.replace(/(?<! )\.$/, '').replace(/^\(([^()]*)\)$/, '$1');
    const { joint, hedge, independent } = languageOf(text);
    const joints = hedge.test(text) ? [] : [...text.matchAll(joint)];
    const starts = [0, ...joints.map((each) => each.index + each[0].length)];
    const ends = [...joints.map(({ index }) => index), text.length];
    const lines: string[] = [];
    let { scope } = this;
    let first = 0;
    // From each clause on, the longest run of clauses that can be read.
    for (let last = ends.length - 1; last >= first; last--) {
      const reading = this.clause(text.slice(starts[first], ends[last]), scope);
      if (!reading) continue;
      lines.push(...reading.lines);
      scope = reading.scope;
      first = last + 1;
      last = ends.length;
    }
    const isWhole = first === ends.length;
    if (isWhole || independent?.test(text.slice(ends[first - 1]))) this.write(lines);
    return isWhole;
  }

  private clause(words: string, known: PhraseScope): Reading | undefined {
    if (++this.clauses > MOST_CLAUSES) return undefined;
    const text = withOwnNames(words, known, this.aliases);
    for (const lines of [relationLines(text, known), ...languageOf(text).match(text, known)]) {
      const scope = { ...known, defined: new Map(known.defined) };
      if (!lines?.every((line) => meaningsOf(line, scope))) continue;
      // The grammar would take `rows == 3`, where nothing says what `rows` is, for a new name.
      if (scope.defined.size === known.defined.size || lines.join().includes('.length'))
        return { lines, scope };
    }
    return undefined;
  }
}

/** The same for `n == grid[i].length` and `grid[r].length == n`. */
function keyOf(constraint: Constraint): string {
  const isEquality = constraint.kind === 'compare' && constraint.comparator === '==';
  const parts = isEquality ? [constraint.left, constraint.right] : [constraint];
  const indexes: string[] = [];
  const numbered = (key: string, value: unknown): unknown => {
    if (key !== 'name' || typeof value !== 'string') return value;
    return indexes.includes(value) ? indexes.indexOf(value) : indexes.push(value) - 1;
  };
  return parts
    .map((part) => JSON.stringify(part, numbered))
    .sort()
    .join();
}

/** A text for each thing that a line says, or undefined if the grammar refuses it. The names that it defines join the scope. */
function meaningsOf(line: string, scope: PhraseScope): string[] | undefined {
  if (line.startsWith('answers: ')) return [line];
  if (!hasKnownSubscripts(line, scope)) return undefined;
  try {
    return readConstraints(line, scope).map(keyOf);
  } catch (error) {
    if (error instanceof LineError) return undefined;
    throw error;
  }
}

/**
 * The lines that a page adds to a Problem. `known` is the Problem so far, from its `arguments:` or `input:` line on.
 * Each of `constraints` is read or listed as unread, and so is each promise in the story and the output section.
 */
export function readSentences(
  page: StatementPage,
  known: readonly string[],
  constraints: readonly Sentence[],
  aliases: ReadonlyMap<string, string> = new Map(),
): string[] {
  const { variables, layout, isProgram } = readProblem(known.at(0) ?? '').problem;
  const readable = (sentences: readonly Sentence[]): Sentence[] =>
    sentences.filter(({ text }) => text.length <= LONGEST_SENTENCE);
  const story = readable(page.story);
  const tuples = tuplesIn([...story, ...readable(constraints)], isProgram ? [] : variables);
  const scope: PhraseScope = {
    variables,
    defined: new Map(),
    isProgram,
    story: story.map(({ text }) => text).join('\n'),
    statement: [page.input, page.constraints, story]
      .flatMap(readable)
      .map(({ text }) => text)
      .join('\n'),
    tuples: [...tuples.lengths.keys()],
  };
  const reader = new SentenceReader(
    scope,
    new Map([...tuples.aliases, ...aliases].map(([name, path]) => [aliasKey(name), path])),
  );
  reader.write([...(layout?.implied ?? []), ...known.slice(1)]);
  const start = reader.lines.length;

  // Sizes get their names first from the constraints and then from the story, so that any line can use them.
  const isRead = ({ text, lead = '' }: Sentence): boolean =>
    !languageOf(lead).hedge.test(lead) && reader.read(text);
  const others = constraints.filter((sentence) => !(NAMES_A_SIZE.test(sentence.text) && isRead(sentence)));
  const promises = [...page.story, ...page.output].filter((sentence) => {
    const { promise, claimsIn } = languageOf(sentence.text);
    const claims = (sentence.text.length <= LONGEST_SENTENCE && claimsIn?.(sentence)) || [];
    const missed = claims.filter(({ text, isPromise }) => !reader.read(text) && isPromise);
    return (promise.test(sentence.text) && !reader.read(sentence.text)) || missed.length > 0;
  });
  reader.write([...tuples.lengths.values()]);
  const unread = [...promises, ...others.filter((sentence) => !isRead(sentence))];
  const lines = reader.lines.slice(start);
  const answers = lines.filter((line) => line.startsWith('answers: '));
  if (answers.length === 0 && page.examples.some((line) => ALSO_RIGHT.test(line)))
    answers.push('answers: several');
  if (answers.length === 0 && ASKS_FOR_ALL.test(scope.story) && !SPEAKS_OF_ORDER.test(scope.story))
    answers.push('assumed: answers: any order');
  return [
    ...lines.filter((line) => !answers.includes(line)),
    ...unread.map(({ written }) => `unread: ${written}`),
    ...answers,
  ];
}
