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

/** A way to write a string beside the usual quotes. `read/text/syntax.ts` has the rule for each. */
export type StringForm =
  | 'heredoc' // <<~TEXT
  | 'spacedHeredoc' // << TEXT, where that is no shift
  | 'yamlBlock' // key: |
  | 'template' // `${code}`
  | 'rawBacktick'
  | 'rawTriple' // """ with no escapes
  | 'rawQuotes' // three or more, and as many to close
  | 'cppRaw' // R"(…)"
  | 'rustRaw' // r#"…"#
  | 'verbatim' // @"…"
  | 'longBracket' // [[…]]
  | 'dataSection' // after __END__
  | 'html' // outside PHP's <? and ?>
  | 'attribute' // name="…" in a tag
  | 'percent' // %q(…)
  | 'quoteOperator' // q(…), s/…/…/
  | 'sigil' // ~s(…)
  | 'quoteName' // $" and ?", which open nothing
  | 'embeddedDocument'; // =begin … =end, =pod … =cut

/** What the reader and the writer need to know of a language. A new language is a row of `LANGUAGES`. */
export interface Language {
  readonly lineComments: readonly string[];
  readonly blockComment?: readonly [open: string, close: string];
  readonly nestedComments?: boolean;
  /** Text and program output: anything may be pasted in it, and nothing in it is a real comment. */
  readonly prose?: boolean;
  /** What `'` opens, where that is not an ordinary string. */
  readonly apostrophe?: 'character' | 'raw';
  /** A string in ordinary quotes may run over several lines. */
  readonly longStrings?: boolean;
  readonly stringForms?: readonly StringForm[];
  readonly regexLiterals?: boolean;
  /** `010` is eight. */
  readonly octal?: boolean;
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
  /** The whole file is one table, with a record on each line. */
  readonly records?: boolean;
  /** A line that is indented less than its definition ends it, even inside brackets. */
  readonly offside?: boolean;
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
const script: Language = { ...slashes, octal: true, regexLiterals: true, stringForms: ['template'] };
const hash: Language = { lineComments: ['#'], literals: SQUARE };
const ruby: Language = { ...hash, octal: true, longStrings: true, regexLiterals: true };
const RUBY_FORMS: readonly StringForm[] = ['heredoc', 'dataSection', 'quoteName', 'embeddedDocument'];
const prose: Language = {
  ...slashes,
  lineComments: ['//', '#'],
  prose: true,
  doubleBraces: true,
  listCalls: `array|c|rbind|${SCALA_CALLS}`,
};

const LANGUAGES: Readonly<Record<string, Language>> = {
  'javascript javascriptreact typescriptreact': { ...script, tags: true },
  typescript: script,
  'jsonc json5 groovy': slashes,
  'dart swift': { ...slashes, nestedComments: true },
  json: { ...slashes, prose: true },
  'csv tsv': { ...prose, lineBound: true, records: true },
  'jsonl ini properties dotenv dockerfile makefile bat': { ...prose, lineBound: true },
  'c java objective-c': { ...compiled, octal: true },
  'zig d': compiled,
  csharp: { ...compiled, stringForms: ['verbatim', 'rawQuotes'] },
  'cpp cuda-cpp objective-cpp': { ...compiled, octal: true, doubleBraces: true, stringForms: ['cppRaw'] },
  go: { ...compiled, octal: true, stringForms: ['rawBacktick'], literals: GO },
  rust: {
    ...compiled,
    nestedComments: true,
    longStrings: true,
    stringForms: ['rustRaw'],
    literals: literals('vec![', ']'),
  },
  kotlin: { ...compiled, nestedComments: true, stringForms: ['rawTriple'], literals: KOTLIN },
  scala: {
    ...compiled,
    nestedComments: true,
    stringForms: ['rawTriple'],
    listCalls: SCALA_CALLS,
    literals: literals('Array(', ')'),
  },
  php: {
    ...slashes,
    lineComments: ['//', '#'],
    longStrings: true,
    stringForms: ['heredoc', 'html'],
    octal: true,
    listCalls: 'array',
  },
  python: { ...hash, literals: literals('[', ']', { truth: ['False', 'True'], nothing: 'None' }) },
  'ruby crystal': { ...ruby, stringForms: [...RUBY_FORMS, 'percent'] },
  perl: { ...ruby, stringForms: [...RUBY_FORMS, 'quoteOperator'] },
  elixir: { ...hash, longStrings: true, stringForms: ['sigil', 'quoteName'] },
  coffeescript: { ...hash, longStrings: true, regexLiterals: true },
  'toml nim gdscript': hash,
  yaml: { ...hash, apostrophe: 'raw', stringForms: ['yamlBlock'] },
  'shellscript powershell': {
    ...hash,
    longStrings: true,
    stringForms: ['spacedHeredoc'],
    apostrophe: 'raw',
    lineBound: true,
  },
  r: {
    ...hash,
    longStrings: true,
    listCalls: 'c|list|rbind',
    literals: literals('rbind(', ')', { inner: ['c(', ')'], truth: ['FALSE', 'TRUE'] }),
  },
  julia: {
    ...hash,
    blockComment: ['#=', '=#'],
    longStrings: true,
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
  lua: { lineComments: ['--'], blockComment: ['--[[', ']]'], stringForms: ['longBracket'], literals: BRACES },
  'haskell elm': {
    lineComments: ['--'],
    blockComment: ['{-', '-}'],
    offside: true,
    apostrophe: 'character',
    literals: literals('[', ']', { truth: ['False', 'True'] }),
  },
  sql: { ...slashes, lineComments: ['--'], apostrophe: 'raw', longStrings: true },
  'clojure lisp scheme racket': {
    lineComments: [';'],
    apostrophe: 'character',
    longStrings: true,
    literals: SQUARE,
  },
  fsharp: {
    lineComments: ['//'],
    blockComment: ['(*', '*)'],
    apostrophe: 'character',
    longStrings: true,
    stringForms: ['verbatim', 'rawTriple'],
    semicolon: 'cells',
    offside: true,
    literals: SQUARE,
  },
  vb: { lineComments: ["'"], literals: literals('{', '}', { truth: ['False', 'True'] }) },
  'html vue svelte astro': { ...prose, stringForms: ['template', 'attribute'] },
  'plaintext log': prose,
  'markdown mdx': { ...prose, wikiLinks: true },
};

const BY_ID = new Map(
  Object.entries(LANGUAGES).flatMap(([ids, language]) => ids.split(' ').map((id) => [id, language] as const)),
);

/** Its quotes may well run over several lines. */
const unknown: Language = { ...prose, longStrings: true, stringForms: ['template'] };

/** An unknown language is read as prose. */
export function languageOf(id = 'plaintext'): Language {
  return BY_ID.get(id) ?? unknown;
}
