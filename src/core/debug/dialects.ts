import { Adapter } from './adapter';
import { CodeLldbAdapter } from './codelldb';
import { CppdbgAdapter } from './cppdbg';
import { JavaAdapter } from './java';

/** How to talk to one kind of debugger. A new one is a row of `DIALECTS`. */
export interface Dialect {
  /** The language whose comments and strings its source files have. */
  readonly languageId: string;
  readonly arithmetic: 'python' | 'javascript' | 'c';
  /** What asks it for values, and puts its answers in the form that the others give. */
  readonly Adapter: typeof Adapter;
  /** The files of `src/probes` that find a value and serialise it, and how to call them. Without one, the value is walked. */
  readonly probe?: {
    readonly files: readonly string[];
    /** The context of `evaluate` that gives a long string whole. */
    readonly context: string;
    /** An expression for the probe's functions by name, which leaves no name behind. */
    load(sources: readonly string[]): string;
    /** The frame's variables as arguments, given the words of its file. The debugger's own list runs getters. */
    scopes(words: readonly string[]): string;
    /** A function that evaluates an expression only when the probe can catch its error. */
    defer(expression: string): string;
  };
  /** Whether a local holds garbage until its declaration has run. */
  readonly hasGarbage?: boolean;
  /** Whether evaluating a vector visits every item, so that its size must be looked at first. */
  readonly isEager?: boolean;
  /** Whether it makes up the lengths of an array such as `int dp[n][m]`. */
  readonly guessesLengths?: boolean;
  /** Whether its scopes leave out globals or static fields, so that their names must be taken from the source. */
  readonly hidesGlobals?: boolean;
}

const PYTHON: Dialect = {
  languageId: 'python',
  arithmetic: 'python',
  Adapter,
  probe: {
    files: ['follow.py', 'probe.py'],
    context: 'clipboard',
    load: (sources) =>
      `(lambda n: [__import__("builtins").exec(s, n) for s in ${JSON.stringify(sources)}] and n)({})`,
    scopes: () => '__import__("builtins").locals(), __import__("builtins").globals()',
    defer: (expression) => `lambda: (${expression})`,
  },
};

/** The words that JavaScript may not take for a variable's name. */
const RESERVED =
  /^(?:arguments|await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|export|extends|finally|for|function|if|implements|import|in|instanceof|interface|let|new|package|private|protected|public|return|static|super|switch|this|throw|try|typeof|var|void|while|with|yield)$/;

const JAVASCRIPT: Dialect = {
  languageId: 'javascript',
  arithmetic: 'javascript',
  Adapter,
  probe: {
    files: ['follow.js', 'probe.js'],
    // For `clipboard`, js-debug wraps an expression in code whose own `i`, `n` and `r` hide the program's.
    context: 'copy',
    load: (sources) =>
      sources.reduce(
        (earlier, source) =>
          `((module, require) => {\n${source}\nreturn module.exports; })({}, () => ${earlier})`,
        'null',
      ),
    scopes: (words) =>
      `() => this, [${words.flatMap((word) => (RESERVED.test(word) ? [] : `["name", () => ${word}, "${word}"]`)).join()}]`,
    defer: (expression) => `() => (${expression})`,
  },
};

const OTHER: Dialect = { languageId: 'cpp', arithmetic: 'c', Adapter };
const NATIVE: Dialect = { ...OTHER, hasGarbage: true, hidesGlobals: true };

/** By the type of a debug session. */
const DIALECTS: readonly (readonly [RegExp, Dialect])[] = [
  [/python|debugpy/i, PYTHON],
  [/^(?:pwa-)?(?:node|chrome|msedge|extensionHost)/, JAVASCRIPT],
  [/^cppdbg$/, { ...NATIVE, Adapter: CppdbgAdapter, isEager: true }],
  [/gdb/, { ...NATIVE, isEager: true }],
  [/^lldb$/, { ...NATIVE, Adapter: CodeLldbAdapter, guessesLengths: true }],
  [/lldb/, { ...NATIVE, guessesLengths: true }],
  [/^cppvsdbg$/, NATIVE],
  [/^java$/, { ...OTHER, languageId: 'java', Adapter: JavaAdapter, hidesGlobals: true }],
];

export function dialectOf(sessionType: string): Dialect {
  return DIALECTS.find(([pattern]) => pattern.test(sessionType))?.[1] ?? OTHER;
}
