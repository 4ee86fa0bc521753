import type { Names } from '../expression';
import { LineError } from '../fault';
import { readConstraints } from '../grammar';
import { readProblem } from '../text';
import { ENGLISH } from './english';
import { KOREAN } from './korean';
import { LONGEST_SENTENCE, type Sentence } from './page';
import { matcherOf } from './phrase';

const LANGUAGES = [ENGLISH, KOREAN].map((book) => ({ ...book, match: matcherOf(book) }));
const languageOf = (text: string): (typeof LANGUAGES)[number] => LANGUAGES[Number(/[가-힣]/.test(text))];

/** Turns sentences into the lines of a Problem. */
export class SentenceReader {
  readonly lines: string[] = [];
  private names: Names;

  /** `known` is the Problem so far, from its `arguments:` or `input:` line on. */
  constructor(
    known: readonly string[],
    private readonly aliases: ReadonlyMap<string, string> = new Map(),
  ) {
    const { variables, layout } = readProblem(known[0]).problem;
    this.names = { variables, defined: new Map() };
    for (const line of [...(layout?.implied ?? []), ...known.slice(1)]) this.accepts([line]);
  }

  /** Reads a sentence that is a constraint, or lists it as unread. */
  constraint({ written, text }: Sentence): void {
    if (text.length > LONGEST_SENTENCE || !this.read(text)) this.lines.push(`unread: ${written}`);
  }

  story(sentence: Sentence): void {
    if (languageOf(sentence.text).promise.test(sentence.text)) this.constraint(sentence);
  }

  /** Reads the longest run of clauses that it can from each clause on, and says whether that was all of them. */
  private read(sentence: string): boolean {
    const text = sentence.replace(/\.$/, '').replace(/^\(([^()]*)\)$/, '$1');
    const { joint, hedge } = languageOf(text);
    const joints = hedge.test(text) ? [] : [...text.matchAll(joint)];
    const starts = [0, ...joints.map((each) => each.index + each[0].length)];
    const ends = [...joints.map(({ index }) => index), text.length];
    for (let first = 0; first < starts.length; first++) {
      const start = starts[first];
      first = ends.findLastIndex((end) => end > start && this.clause(text.slice(start, end)));
      if (first < 0) return false;
    }
    return true;
  }

  private clause(words: string): boolean {
    const aliases = new Map([...this.aliases].map(([name, path]) => [name.replaceAll('_', ''), path]));
    const text = words.replace(
      /'[^']*'|[A-Za-z]\w*/g,
      (name) => aliases.get(name.replaceAll('_', '')) ?? name,
    );
    const readings = [...(/[<>=]/.test(text) ? [[text]] : []), ...languageOf(text).match(text, this.names)];
    const lines = readings.find((each) => this.accepts(each));
    this.lines.push(...(lines ?? []));
    return lines !== undefined;
  }

  /** Whether the grammar reads all the lines. If so, the names that they define are known from now on. */
  private accepts(lines: readonly string[]): boolean {
    const names = { ...this.names, defined: new Map(this.names.defined) };
    try {
      for (const line of lines) if (!line.startsWith('answers: ')) readConstraints(line, names);
    } catch (error) {
      if (error instanceof LineError) return false;
      throw error;
    }
    this.names = names;
    return true;
  }
}
