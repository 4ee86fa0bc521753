import { indexesIn, type Expression } from '../constraint';
import { ExpressionReader } from '../expression';
import { LineError } from '../fault';
import type { CellType, InputLayout, InputVariable, LayoutPart } from '../problem';
import { Tokens } from '../tokens';
import { typeOf } from '../types';

// The words after `input:`, such as `T tests, each N M, then grid as N lines of M characters`.

/** What may stand alone, as in `word name` or `(number, character)`. */
const CELLS = { number: 'integer', float: 'float', character: 'character', word: 'string' } as const;

/** What a line may be full of, as in `M digits`. */
const RUNS = {
  numbers: { cells: ['integer'], separator: ' ' },
  floats: { cells: ['float'], separator: ' ' },
  words: { cells: ['string'], separator: ' ' },
  'spaced characters': { cells: ['character'], separator: ' ' },
  digits: { cells: ['integer'], separator: '' },
  characters: { cells: ['character'], separator: '' },
} satisfies Record<string, LayoutPart>;

const keysOf = <Table extends object>(table: Table): (keyof Table & string)[] =>
  Object.keys(table) as (keyof Table & string)[];

const isName = (token: string): boolean => /^[\p{L}_]/u.test(token);

/** Packed characters are held as a string, and any other line of cells as a list. */
export const isStringRow = ({ cells, separator }: LayoutPart): boolean =>
  separator === '' && cells[0] === 'character';

class LayoutReader {
  private readonly tokens: Tokens;
  private readonly variables: InputVariable[] = [];
  private readonly implied: string[] = [];
  private readonly taken = new Set<string>();
  /** Subscripts for the implied lines that are the name of nothing else. */
  private readonly subscripts: string[];

  constructor(private readonly text: string) {
    this.tokens = new Tokens(text);
    const words = new Set(text.split(/\W+/));
    const unused = (name: string): string => (words.has(name) ? unused(`${name}_`) : name);
    this.subscripts = ['i', 'j'].map((name) => `[${unused(name)}]`);
  }

  layout(): InputLayout {
    const { tokens, variables, implied } = this;
    const isCounted = tokens.peek(1) === 'tests' && tokens.peek(3) === 'each';
    if (isCounted) {
      implied.push(`${this.newName()} == 1`);
      tokens.expect('tests , each');
    }
    const parts = [this.part()];
    while (tokens.accept(', then')) parts.push(this.part());
    if (variables.length === 0) tokens.refuse();
    if (isCounted || !tokens.accept(', repeated until')) {
      tokens.expectEnd();
      return { variables, implied, parts, isCounted };
    }
    if (tokens.peek() === '') tokens.refuse();
    const closing = this.text.slice(tokens.column).trim().split(/\s+/);
    const opening = variables.slice(0, parts[0].isValues ? parts[0].cells.length : 0);
    // A test must not begin with the line that ends the input.
    if (opening.length === closing.length && closing.every((word) => /^-?\d+$/.test(word)))
      implied.push(`[${opening.map(({ name }) => name).join(', ')}] != [${closing.join(', ')}]`);
    return { variables, implied, parts, isCounted, terminator: closing.join(' ') };
  }

  private part(): LayoutPart {
    if (this.tokens.accept('a blank line')) return { isValues: true, cells: [], separator: ' ' };
    return this.tokens.peek(1) === 'as' ? this.block() : this.values();
  }

  /** `N M`, or `row character direction`. */
  private values(): LayoutPart {
    const { tokens } = this;
    const cells: CellType[] = [];
    do {
      const type = isName(tokens.peek(1)) ? tokens.accept('float', 'character', 'word') : undefined;
      const cell = CELLS[type ?? 'number'];
      this.declare({ name: this.newName(), depth: 0, cells: [cell] }, cell === 'string');
      cells.push(cell);
    } while (isName(tokens.peek()) && tokens.peek() !== 'with');
    return { isValues: true, cells, separator: tokens.accept('with commas') ? ',' : ' ' };
  }

  /** `A as N numbers`, or `grid as N lines of M digits`. */
  private block(): LayoutPart {
    const { tokens } = this;
    const name = this.newName();
    tokens.expect('as');
    const first = this.count(name);
    const row = name + this.subscripts[0];
    const line = tokens.accept('lines of') ? { ...this.line(row), height: first } : this.run(first);
    const part: LayoutPart = tokens.accept('with commas') ? { ...line, separator: ',' } : line;
    const levels = Number(part.height !== undefined) + Number(!!part.width || part.cells.length > 1);
    const hasWords = part.cells.length === 1 && part.cells[0] === 'string';
    if (isStringRow(part)) this.declare({ name, depth: levels - 1, cells: ['string'] }, false);
    else
      this.declare({ name, depth: levels, cells: part.cells, isRagged: hasWords && levels === 1 }, hasWords);
    if (part.separator === '' && !isStringRow(part))
      this.implied.push(`0 <= ${name}${this.subscripts.slice(0, levels).join('')} <= 9`);
    return part;
  }

  /** After `lines of`: `M digits`, `a word`, or `(number, character)`. */
  private line(row: string): LayoutPart {
    const { tokens } = this;
    const cell = (): CellType => CELLS[tokens.expect(...keysOf(CELLS))];
    const opener = keysOf(CELLS).some((word) => word === tokens.peek(1)) && tokens.accept('a', '(');
    if (!opener) return this.run(this.count(row));
    if (opener === 'a') return { cells: [cell()], separator: ' ' };
    const cells = tokens.list(cell);
    tokens.expect(')');
    return { cells, separator: ' ' };
  }

  private run(width: Expression): LayoutPart {
    return { ...RUNS[this.tokens.expect(...keysOf(RUNS))], width };
  }

  /** The length of a list, from the numbers that come before it: `N - 1`. */
  private count(list: string): Expression {
    const { tokens, variables } = this;
    const { column } = tokens;
    const count = new ExpressionReader(tokens, { variables, defined: new Map() }).read();
    const unknown = indexesIn([count]).at(0);
    if (unknown !== undefined) throw new LineError('unknown-name', [unknown], tokens.columnsOf(unknown));
    if (typeOf(count, variables) !== 'integer') throw tokens.errorSince(column, 'wrong-type');
    this.implied.push(`${list}.length == ${this.text.slice(column, tokens.column).trim()}`);
    return count;
  }

  private newName(): string {
    const { column } = this.tokens;
    const name = this.tokens.name();
    if (this.taken.has(name)) throw this.tokens.errorSince(column, 'repeated');
    this.taken.add(name);
    return name;
  }

  /** An empty word could not be read back. */
  private declare(variable: InputVariable, hasWords: boolean): void {
    this.variables.push(variable);
    if (hasWords)
      this.implied.push(`1 <= ${variable.name}${this.subscripts.slice(0, variable.depth).join('')}.length`);
  }
}

/** Reads what follows `input:`, and throws a LineError. */
export function readLayout(text: string): InputLayout {
  return new LayoutReader(text).layout();
}
