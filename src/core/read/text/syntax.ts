import type { Span } from '../../failure';
import type { Language, StringForm } from '../../languages';
import { opensElement } from './jsx';
import { endOfMatch, escapePattern } from './source';

// How each language opens and closes its strings and comments. `lexer.ts` walks a text with these rules.

/** `data` is text that the program carries outside any quotes, and `markup` is JSX outside its braces. */
type RegionKind = 'string' | 'regex' | 'data' | 'markup' | 'line-comment' | 'block-comment';

/** A stretch that is not code. One that is still open ends where the lexing did. */
export interface Region extends Span {
  readonly kind: RegionKind;
  readonly opener: string;
  readonly open: boolean;
}

/** An opener that a rule's pattern has matched. */
export interface Opened {
  readonly text: string;
  readonly opener: string;
  /** Where the region's contents begin. */
  readonly from: number;
  /** The last few characters of code before the opener. */
  readonly lead: string;
  /** Where the code that begins at an offset meets its closing brace, or -1. */
  endOfBraces(from: number): number;
}

export interface Rule {
  readonly kind: RegionKind;
  /** A regular expression with no capturing group. It is quickest where it begins with a plain character. */
  readonly opener: string;
  /** Its contents begin on the next line, and the rest of the opener's line is code. */
  readonly below?: boolean;
  /** -1 where the text ends first, and undefined where the opener turns out to open nothing. */
  end(opened: Opened): number | undefined;
}

function endAfter(text: string, closer: string, from: number): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? -1 : at + closer.length;
}

function endOfNested(text: string, from: number, open: string, close: string): number {
  const marks = new RegExp(`${escapePattern(close)}|${escapePattern(open)}`, 'g');
  marks.lastIndex = from;
  for (let depth = 1, mark; (mark = marks.exec(text));) {
    depth += mark[0] === close ? -1 : 1;
    if (depth === 0) return marks.lastIndex;
  }
  return -1;
}

interface Quoting {
  readonly raw?: boolean;
  /** A line break ends it, closed or not. */
  readonly oneLine?: boolean;
  /** What opens code inside it. */
  readonly interpolation?: string;
  /** Its quote, or what opens code, stands for itself when written twice. */
  readonly doubling?: boolean;
}

/** A string that its own opening quote closes. */
function quoted(opener: string, { raw, oneLine, interpolation, doubling }: Quoting = {}): Rule {
  const end = (opened: Opened): number => {
    const { text, opener: quote } = opened;
    for (let at = opened.from; at < text.length; at++) {
      if (doubling && text[at] === text[at + 1] && [quote, interpolation].includes(text[at])) {
        at++;
        continue;
      }
      if (text.startsWith(quote, at)) return at + quote.length;
      if (oneLine && text[at] === '\n') return at;
      if (!raw && text[at] === '\\') at += text[at + 1] === '\r' ? 2 : 1;
      else if (interpolation && text.startsWith(interpolation, at)) {
        at = opened.endOfBraces(at + interpolation.length);
        if (at < 0) break;
      }
    }
    return -1;
  };
  return { kind: 'string', opener, end };
}

/** `<<EOF`, `<<~MAP`, `<<<'TEXT'`. */
export const HEREDOC = String.raw`<<<?[~-]? ?['"]?[A-Za-z_]\w*['"]?`;
/** The `"tag(` of C++'s `R"tag(…)tag"`. */
export const CPP_RAW = String.raw`(?<=R)"\w*\(`;
/** Lua's `[[` and `[==[`. */
export const LONG_BRACKET = String.raw`\[=*\[`;

export const tagOf = (opener: string): string => /\w+/.exec(opener)?.[0] ?? '';
export const cppRawCloser = (opener: string): string => `)${tagOf(opener)}"`;
export const longBracketCloser = (opener: string): string => opener.replaceAll('[', ']');

const heredoc = (opener: string): Rule => ({
  kind: 'string',
  opener,
  below: true,
  // With no line that is the tag, it is a shift.
  end: ({ text, from, opener: found }) =>
    endOfMatch(new RegExp(String.raw`^[ \t]*${tagOf(found)}(?=[;,)]|\r?$)`, 'gm'), text, from),
});

/** The lines that are indented at least as far as the first. */
function endOfIndented({ text, from }: Opened): number | undefined {
  const indent = /^\s*\n( +)/.exec(text.slice(from, from + 400))?.[1];
  if (indent === undefined) return undefined;
  const outdented = new RegExp(String.raw`(?=\s{0,400}\n(?!${indent}) *\S)`, 'g');
  return endOfMatch(outdented, text, from) ?? text.trimEnd().length;
}

const PAIRS: Readonly<Record<string, string | undefined>> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** The end of a string whose delimiter, of the writer's choice, is just before an offset. */
function endOfDelimited(text: string, from: number, nests = true): number {
  const open = text[from - 1];
  const close = PAIRS[open] ?? open;
  for (let at = from, depth = 1; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === close && --depth === 0) return at + 1;
    else if (nests && text[at] === open) depth++;
  }
  return -1;
}

/** Perl's `s`, `tr` and `y` have a second part, which after brackets has delimiters of its own. */
function endOfQuoteOperator({ text, from, opener }: Opened): number {
  const end = endOfDelimited(text, from);
  if (end < 0 || !/^[sty]/.test(opener)) return end;
  const second = PAIRS[text[from - 1]] ? endOfMatch(/\s*\S/y, text, end) : end;
  return second === undefined ? -1 : endOfDelimited(text, second);
}

const endOfPage = ({ text, from }: Opened): number => endOfMatch(/<\?(?!xml)/g, text, from) ?? -1;

/** A PHP file begins as a page. Text with neither a first tag nor a `<?php` is taken for a snippet of code. */
const FIRST_PAGE: Rule = { kind: 'data', opener: String.raw`^(?=\s*<|[^]*?<\?(?:php|=))`, end: endOfPage };

/** `lexer.ts` follows an element through the code in its braces. */
const ELEMENT: Rule = {
  kind: 'markup',
  opener: String.raw`<(?=[A-Za-z_$>\u00c0-\uffff])`,
  end: ({ text, from, lead }) => (opensElement(text, from, lead) ? from : undefined),
};

const STRING_FORMS: Readonly<Record<StringForm, Rule | readonly Rule[]>> = {
  heredoc: heredoc(String.raw`(?!<<<?[~-]? )${HEREDOC}`),
  spacedHeredoc: heredoc(HEREDOC),
  yamlBlock: {
    kind: 'string',
    opener: String.raw`(?<=[:-] )[|>][+\-\d]{0,2}(?= *(?:#.*)?\r?\n)`,
    below: true,
    end: endOfIndented,
  },
  template: quoted('`', { interpolation: '${' }),
  rawBacktick: quoted('`', { raw: true }),
  rawTriple: quoted('"""', { raw: true }),
  rawQuotes: quoted('"{3,}', { raw: true }),
  cppRaw: {
    kind: 'string',
    opener: CPP_RAW,
    end: ({ text, from, opener }) => endAfter(text, cppRawCloser(opener), from),
  },
  rustRaw: {
    kind: 'string',
    opener: String.raw`(?<=\bb?r#{0,8})"`,
    end: ({ text, from, lead }) => endAfter(text, `"${/(?<!#)#*$/.exec(lead)?.[0] ?? ''}`, from),
  },
  verbatim: [
    quoted(String.raw`"(?<=(?:@\$|\$@)")`, { raw: true, doubling: true, interpolation: '{' }),
    quoted('"(?<=@")', { raw: true, doubling: true }),
  ],
  longBracket: {
    kind: 'string',
    opener: LONG_BRACKET,
    end: ({ text, from, opener }) => endAfter(text, longBracketCloser(opener), from),
  },
  dataSection: { kind: 'data', opener: String.raw`__(?<=\n__)(?:END|DATA)__(?=\r?\n)`, end: () => -1 },
  html: { kind: 'data', opener: String.raw`\?>`, end: endOfPage },
  attribute: quoted(String.raw`["'](?<=[\w\])]=.)`, { raw: true }),
  percent: {
    kind: 'string',
    opener: String.raw`%(?<![\w)\]]%)(?:[qQwWiIrsx]?[([{<]|[qQwWiIrsx][^\w\s])`,
    end: ({ text, from }) => endOfDelimited(text, from),
  },
  quoteOperator: {
    kind: 'string',
    // Not a variable, a method, a file test or a hash's key.
    opener: String.raw`(?<![\w$@%&*#:-]|->|\bsub )(?:q[qwrx]?|[msy]|tr)(?:[/|!#'"~^%@]| ?[([{<])`,
    end: endOfQuoteOperator,
  },
  sigil: {
    kind: 'string',
    opener: String.raw`~(?:[a-z]|[A-Z][A-Z\d]*)(?!"""|''')[([{</|"']`,
    end: ({ text, from }) => endOfDelimited(text, from, false),
  },
  quoteName: {
    kind: 'string',
    opener: String.raw`(?:\$|\?(?<=[\s(,[]\?)\\?)["'\x60](?!\w)`,
    end: ({ from }) => from,
  },
  embeddedDocument: {
    kind: 'data',
    opener: String.raw`=(?<![^\n]=)(?:begin|pod|head\d|over|item|for|encoding)\b`,
    // Perl's `=begin html` ends with `=end html`, and its document goes on to `=cut`.
    end: ({ text, from, opener }) =>
      endOfMatch(/^=cut\b.*/gm, text, from) ??
      (opener === '=begin' ? endOfMatch(/^=end\b.*/gm, text, from) : undefined) ??
      -1,
  },
};

/** What follows the first slash of `/a[/]b\//`. */
const REGEX_BODY = /(?:\\.|\[(?:\\.|[^\]\\\n]){0,4000}\]|[^/\\\n[]){1,20000}\//y;
/** A slash after an operator or one of these words begins a value, and after anything else it divides. */
const BEFORE_VALUE =
  /(?:^|[=(,:;!&|?~{[*%]|=>|(?<![+-])[+-]|(?<![\w.$])(?:return|typeof|case|yield|await|void|in|of|do|else|default|when|if|elsif|unless|while|split|grep|and|or|not))$/;
/** As in `if (ready) /a/g.test(text)` and Ruby's `/a/ =~ text`, where only what follows tells it from a division. */
const REGEX_USE = /[a-z]*(?:\.(?:test|exec|match)\b| *[=!]~)/y;

const REGEX: Rule = {
  kind: 'regex',
  opener: '/',
  end({ text, from, lead }) {
    const end = endOfMatch(REGEX_BODY, text, from);
    if (end === undefined || BEFORE_VALUE.test(lead)) return end;
    return endOfMatch(REGEX_USE, text, end) ? end : undefined;
  },
};

/** Comment markers that also stand in other things, each with a pattern that leaves those out. */
const GUARDED_MARKERS: Readonly<Record<string, string | undefined>> = {
  '//': '//(?<!://)', // https://
  '#': String.raw`#(?!(?<=\w ?#)\d|(?<=\br#)"|(?<=\$#))`, // Case #1, r#" and $#
};

function commentRules({ blockComment, nestedComments, lineComments, prose, stringForms }: Language): Rule[] {
  // PHP's `?>` ends a line comment too.
  const closer = stringForms?.includes('html') ? /(?=\n|\?>)/g : undefined;
  const end = ({ text, from }: Opened): number =>
    closer ? (endOfMatch(closer, text, from) ?? -1) : text.indexOf('\n', from);
  const lines = lineComments.map((marker): Rule => {
    const opener = GUARDED_MARKERS[marker] ?? escapePattern(marker);
    return { kind: 'line-comment', opener, end };
  });
  if (!blockComment) return lines;
  const [open, close] = blockComment;
  const block: Rule = {
    kind: 'block-comment',
    // In prose, `src/*` is a path.
    opener: escapePattern(open) + (prose ? String.raw`(?<!\w..)` : ''),
    end: ({ text, from }) =>
      nestedComments ? endOfNested(text, from, open, close) : endAfter(text, close, from),
  };
  return [block, ...lines];
}

/** Not after a word or a bracket, as in `it's` and `A'`, unless the word is a string's prefix or a keyword. */
const OPENING_APOSTROPHE = String.raw`'(?:(?<![\w\])]')|(?<=\b(?:[bfruLBFRU]|[bf]r|r[bf]|return|case|typeof|else|in)'))`;
/** In prose, nor as in `{{ name }}'s` and `<b>Al</b>'s`. */
const PROSE_APOSTROPHE = String.raw`${OPENING_APOSTROPHE}(?!(?<=[}>]')[a-z]{1,2}\s)`;
/** `'a'` and `'\n'`, but not a lifetime. */
const CHARACTER = String.raw`'(?=(?:\\[^'\n]{1,9}|\\'|[^\\\n]|[\ud800-\udbff].)')`;

function quoteRules({ apostrophe, longStrings, prose }: Language): Rule[] {
  const single = prose ? PROSE_APOSTROPHE : OPENING_APOSTROPHE;
  const oneLine = !longStrings;
  return [
    quoted(apostrophe ? '"""' : `"""|'''`),
    quoted('"', { oneLine }),
    quoted(apostrophe === 'character' ? CHARACTER : single, {
      oneLine,
      raw: apostrophe === 'raw',
    }),
    quoted('`', { oneLine: true }),
  ];
}

/** Where two rules match at one place, the earlier one holds. */
export function rulesOf(language: Language): Rule[] {
  return [
    ...commentRules(language),
    ...(language.stringForms ?? []).flatMap((form) => STRING_FORMS[form]),
    ...quoteRules(language),
    ...(language.regexLiterals ? [REGEX] : []),
  ];
}

/** With the rules that hold only for a text that is lexed from the document's start. */
export function documentRulesOf(language: Language): Rule[] {
  return [
    ...(language.stringForms?.includes('html') ? [FIRST_PAGE] : []),
    ...rulesOf(language),
    ...(language.tags ? [ELEMENT] : []),
  ];
}
