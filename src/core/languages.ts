/** How a language writes a result. */
export interface Literals {
  readonly truth: readonly [no: string, yes: string];
  readonly nothing: string;
  readonly outer: readonly [open: string, close: string];
  readonly inner: readonly [open: string, close: string];
  /** The last item needs its comma if a line break follows. */
  readonly finalComma?: boolean;
  /** What opens lists of text, where `outer` and `inner` name a number type. */
  readonly ofText?: { readonly strings: string; readonly outer: string; readonly inner: string };
}

/** What the reader and the writer need to know of a language. A new language is a row of `LANGUAGES`. */
export interface Language {
  readonly lineComments: readonly string[];
  readonly blockComment?: readonly [open: string, close: string];
  /** Text and program output: anything may be pasted in it, and nothing in it is a real comment. */
  readonly prose?: boolean;
  /** What `'` opens, where that is not an ordinary string. */
  readonly apostrophe?: 'character' | 'raw';
  /** A string in double quotes may run over several lines. */
  readonly longStrings?: boolean;
  readonly heredocs?: boolean;
  readonly regexLiterals?: boolean;
  /** Tags may stand in expressions, with text between them. */
  readonly tags?: boolean;
  /** A row may be `{{1, 0}}`, as in a `std::array`. */
  readonly doubleBraces?: boolean;
  /** Calls that build a list here but may be anything elsewhere, as a regular expression. */
  readonly listCalls?: string;
  /** What `;` separates inside square brackets. */
  readonly semicolon?: 'rows' | 'cells';
  /** Inside brackets, a line that ends in a comma goes on. */
  readonly commaContinues?: boolean;
  /** `[[5]]` is a link. */
  readonly wikiLinks?: boolean;
  /** A line break ends a record or a command, even inside brackets. */
  readonly lineBound?: boolean;
  readonly literals: Literals;
}

function literals(open: string, close: string, more: Partial<Literals> = {}): Literals {
  return { truth: ['false', 'true'], nothing: 'null', outer: [open, close], inner: [open, close], ...more };
}

const SQUARE = literals('[', ']');
const BRACES = literals('{', '}');
const GO = literals('{', '}', {
  outer: ['[][]int{', '}'],
  nothing: 'nil',
  finalComma: true,
  ofText: { strings: '[]string{', outer: '[][]byte{', inner: '{' },
});
const KOTLIN = literals('arrayOf(', ')', {
  inner: ['intArrayOf(', ')'],
  ofText: { strings: 'arrayOf(', outer: 'arrayOf(', inner: 'charArrayOf(' },
});
const SCALA_CALLS = 'Array|List|Seq|Vector|ArrayBuffer';

const slashes: Language = { lineComments: ['//'], blockComment: ['/*', '*/'], literals: SQUARE };
const compiled: Language = { ...slashes, apostrophe: 'character', literals: BRACES };
const hash: Language = { lineComments: ['#'], literals: SQUARE };
const prose: Language = {
  ...slashes,
  lineComments: ['//', '#'],
  prose: true,
  doubleBraces: true,
  listCalls: `array|c|rbind|${SCALA_CALLS}`,
};

const LANGUAGES: Readonly<Record<string, Language>> = {
  'javascript javascriptreact typescriptreact': { ...slashes, regexLiterals: true, tags: true },
  typescript: { ...slashes, regexLiterals: true },
  'jsonc json5 dart swift groovy': slashes,
  json: { ...slashes, prose: true },
  'jsonl csv tsv ini properties dotenv dockerfile makefile bat': { ...prose, lineBound: true },
  'c java csharp objective-c zig d': compiled,
  'cpp cuda-cpp objective-cpp': { ...compiled, doubleBraces: true },
  go: { ...compiled, literals: GO },
  rust: { ...compiled, longStrings: true, literals: literals('vec![', ']') },
  kotlin: { ...compiled, literals: KOTLIN },
  scala: { ...compiled, listCalls: SCALA_CALLS, literals: literals('Array(', ')') },
  php: { ...slashes, heredocs: true, longStrings: true, lineComments: ['//', '#'], listCalls: 'array' },
  python: { ...hash, literals: literals('[', ']', { truth: ['False', 'True'], nothing: 'None' }) },
  'ruby crystal perl': { ...hash, heredocs: true },
  'elixir coffeescript toml nim gdscript': hash,
  yaml: { ...hash, apostrophe: 'raw' },
  'shellscript powershell': {
    ...hash,
    heredocs: true,
    longStrings: true,
    apostrophe: 'raw',
    lineBound: true,
  },
  r: {
    ...hash,
    listCalls: 'c|list|rbind',
    literals: literals('rbind(', ')', { inner: ['c(', ')'], truth: ['FALSE', 'TRUE'] }),
  },
  julia: {
    ...hash,
    blockComment: ['#=', '=#'],
    apostrophe: 'character',
    semicolon: 'rows',
    commaContinues: true,
  },
  'matlab octave': {
    lineComments: ['%'],
    blockComment: ['%{', '%}'],
    apostrophe: 'raw',
    semicolon: 'rows',
    literals: literals('[', ']', { inner: ['', ';'] }),
  },
  'latex tex': { lineComments: ['%'], apostrophe: 'character', literals: SQUARE },
  lua: { lineComments: ['--'], blockComment: ['--[[', ']]'], literals: BRACES },
  'haskell elm': {
    lineComments: ['--'],
    blockComment: ['{-', '-}'],
    apostrophe: 'character',
    literals: literals('[', ']', { truth: ['False', 'True'] }),
  },
  sql: { ...slashes, lineComments: ['--'], apostrophe: 'raw' },
  'clojure lisp scheme racket': { lineComments: [';'], apostrophe: 'character', literals: SQUARE },
  fsharp: {
    lineComments: ['//'],
    blockComment: ['(*', '*)'],
    apostrophe: 'character',
    semicolon: 'cells',
    literals: SQUARE,
  },
  vb: { lineComments: ["'"], literals: literals('{', '}', { truth: ['False', 'True'] }) },
  'markdown mdx': { ...prose, wikiLinks: true },
};

const BY_ID = new Map(
  Object.entries(LANGUAGES).flatMap(([ids, language]) => ids.split(' ').map((id) => [id, language] as const)),
);

/** An unknown language is read as prose. */
export function languageOf(id = ''): Language {
  return BY_ID.get(id) ?? prose;
}
