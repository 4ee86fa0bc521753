import { t } from '@vscode/l10n';
import { positionOf } from '../positions';
import { excerpt } from '../wording';

// Every sentence of the checker. It works with codes and arguments, and they are worded only for a person or the API.
// Verdicts are stored with them, so a code keeps its arguments for good.

/** The sizes of an input's grids, such as `3×3 + 4×4`, or else its number of items. */
type InputSize = string | number;

export const inputSizeText = (given: InputSize): string =>
  typeof given === 'string' ? given : t('size {0}', given);
/** An answer is quoted as text, which is empty where there was none. */
export const answerText = (text: string): string => text || t('nothing');
const EDGES: Partial<Record<string, () => string>> = {
  dice: () =>
    t(
      'every face; empty and full boards; faces that straddle blocks; wide and tall boards; all 512 blocks; the highest sum',
    ),
  mines: () =>
    t(
      'no mines; only mines; a mine in each corner; eight neighbours; wide and tall boards; the largest board',
    ),
  lock: () =>
    t(
      'every turn; a key hanging off each corner and side; collisions, open holes and mirror images; empty and full keys; a key smaller than the lock; the largest size, opening and not',
    ),
};

const SHAPES: Partial<Record<string, () => string>> = {
  uniform: () => t('all one value'),
  'odd-cell': () => t('one odd cell'),
  snake: () => t('a snake'),
  spiral: () => t('a spiral'),
  chequerboard: () => t('a chequerboard'),
  sorted: () => t('sorted values'),
  'many-tests': () => t('as many small tests as it may have'),
  noise: () => t('random values'),
};

/** `narrow` says whether it has as few `rows` or `columns` as it may. */
function shapeText(shape: string, narrow: string): string {
  const words = SHAPES[shape]?.() ?? t('cuts of this input');
  if (narrow === '') return words;
  return narrow === 'rows' ? t('{0}, as wide as it can be', words) : t('{0}, as tall as it can be', words);
}

const duration = (seconds: number): string =>
  seconds >= 1 ? t('{0} s', seconds.toFixed(1)) : t('{0} ms', Math.max(1, Math.round(seconds * 1000)));

export const countOfCases = (count: number): string => (count === 1 ? t('1 case') : t('{0} cases', count));

const OF_CASES = {
  passed: (cases: number, least: InputSize, most: InputSize, random: number, puzzle: string) =>
    t(
      '{0} passed, from {1} to {2}: the examples, edge cases ({3}) and {4} at random. That is evidence, not proof.',
      countOfCases(cases),
      inputSizeText(least),
      inputSizeText(most),
      EDGES[puzzle]?.() ?? t('the least sizes and the bounds'),
      random,
    ),
  'no-reference': () =>
    t(
      'With no reference, answers were compared on the examples only. The other cases show only that it does not crash or run too long.',
    ),
  largest: (cases: number) =>
    t('It was tried at the largest sizes, in hostile shapes, on {0}.', countOfCases(cases)),
  'largest-left': (cases: number) => t('There was no time for {0} more.', cases),
  capped: (input: InputSize) =>
    t(
      'The Problem allows inputs larger than {0}, which is the most that can be tried.',
      inputSizeText(input),
    ),
  'no-limits': () => t('The Problem states no limits, so no large input was tried.'),
  'compared-up-to': (input: InputSize) =>
    t(
      'Answers were compared up to {0}, since the reference could not do the largest inputs.',
      inputSizeText(input),
    ),
  slowest: (seconds: number, input: InputSize) =>
    t('The slowest took {0}, at {1}.', duration(seconds), inputSizeText(input)),
  'near-limit': (seconds: number, input: InputSize) =>
    t(
      'It took {0} on a {1} input, which may be too slow for the judge.',
      duration(seconds),
      inputSizeText(input),
    ),
  'stated-limit': (seconds: number) => t('The limit for this language is {0} s.', seconds),
  'usual-limit': (seconds: number) =>
    t('The Problem states no limit, so {0} s is taken for this language.', seconds),
  'over-memory': (megabytes: number) => t('It needs more than {0} MB of memory.', megabytes),
  shape: shapeText,
  'of-shape': (shape: string, narrow: string) => t('Its shape: {0}.', shapeText(shape, narrow)),
  cancelled: (cases: number) => t('Cancelled after {0}.', countOfCases(cases)),
  wrong: (input: InputSize) => t('Wrong on a {0} input.', inputSizeText(input)),
  'wrong-example': (number: number) => t('Wrong on example {0}.', number),
  'other-output': (number: number) => t('Its answer to example {0} is not the stated one.', number),
  differs: (input: InputSize) => t('It differs from the reference on a {0} input.', inputSizeText(input)),
  failed: (input: InputSize) => t('Failed on a {0} input.', inputSizeText(input)),
  slow: (seconds: number, input: InputSize, cases: number) =>
    t(
      'No answer within {0} s on a {1} input, after {2} had passed.',
      seconds,
      inputSizeText(input),
      countOfCases(cases),
    ),
  returned: (actual: string, expected: string) =>
    t('It returned {0}; the right answer is {1}.', answerText(actual), answerText(expected)),
  printed: (actual: string, expected: string) =>
    t('It printed {0}; the right answer is {1}.', answerText(actual), answerText(expected)),
  answered: (actual: string, expected: string) =>
    t('It answered {0}, where the reference answers {1}.', answerText(actual), answerText(expected)),
  'solver-answers': (actual: string, expected: string) =>
    t('It returned {0}, where Matrix Lens answers {1}.', answerText(actual), expected),
  'not-boolean': (actual: string) =>
    t('It returned {0}, where the answer is {1}.', answerText(actual), t('true or false')),
  'not-number': (actual: string) =>
    t('It returned {0}, where the answer is {1}.', answerText(actual), t('a number')),
  'not-matrix': (actual: string, sides: string) =>
    t('It returned {0}, where the answer is {1}.', answerText(actual), t('a {0} matrix of numbers', sides)),
  'wrong-cells': (count: number, row: number, column: number, actual: string, expected: string) =>
    t(
      'Wrong cells: {0}. Row {1}, column {2} is {3} and should be {4}.',
      count,
      positionOf(row),
      positionOf(column),
      actual,
      expected,
    ),
  'different-cells': (count: number, row: number, column: number, actual: string, expected: string) =>
    t(
      'Different cells: {0}. Row {1}, column {2} is {3}, where the reference has {4}.',
      count,
      positionOf(row),
      positionOf(column),
      actual,
      expected,
    ),
  'not-accepted': (actual: string) =>
    t('Your function “accept” refuses its answer, {0}.', answerText(actual)),
  'order-alone': () => t('The answers differ only in their order.'),
  'by-chance': () =>
    t('This case passed when it was tried again, so the result depends on chance or timing.'),
  'may-break': (line: string) =>
    t('The input may break a line of the statement that was not understood: “{0}”', excerpt(line, 160)),
  'may-be-right': () =>
    t(
      'The statement allows several answers, so this one may be right too. A function “accept” can judge it.',
    ),
  changed: (name: string) => t('It changed {0}.', name),

  error: (words: string) => t('It crashed: {0}', words),
  exit: (words: string) => t('It ended the program instead of returning: {0}', words),
  input: () => t('It read standard input, but the case comes in its arguments.'),
  memory: () => t('It ran out of memory.'),
  flood: (limit: string) => t('It printed more than {0} of output and was stopped.', limit),
  files: (limit: string) => t('It wrote more than {0} to files and was stopped.', limit),
  timeout: (seconds: number) => t('It gave no answer within {0} s.', seconds),

  leaks: () =>
    t(
      'It needs a fresh process for each case, since state is leaking between calls. A judge that reuses one would fail it.',
    ),
  supplied: (imports: string) => t('It needs imports that only some judges supply: {0}.', imports),
  doubt: (line: string) => t('It fails only on input that breaks an assumption, “{0}”.', line),
  'no-holes': () =>
    t(
      'The statement is silent on a lock with no holes, and published solutions differ, so this is no mistake.',
    ),
  'ask-allowed': () => t('Does the problem allow this input?'),
  'ask-no-holes': () => t('Must a lock with no holes open in your problem?'),
  'too-few': (tried: number) =>
    t(
      'Only {0} could be tried, which is too few for a pass. Tighten the Problem, or write a function “generate_input” that makes allowed inputs.',
      countOfCases(tried),
    ),
  'nothing-to-compare': () =>
    t('It did not crash, but there is no reference and no example has an output, so no answer was compared.'),
};

const OF_REFERENCE = {
  'reference-unusable': (name: string) => t('The reference, {0}, cannot be used.', name),
  'reference-fails': (name: string, example: number) =>
    t('The reference, {0}, fails on example {1}.', name, example),
  'reference-wrong': (name: string, example: number, actual: string, expected: string) =>
    t(
      'The reference, {0}, answers {1} to example {2}, whose output is {3}.',
      name,
      answerText(actual),
      example,
      answerText(expected),
    ),
  'reference-odd': (name: string, value: string) =>
    t(
      'The reference, {0}, returns {1}. Only numbers, booleans, strings and lists of them can be compared.',
      name,
      value,
    ),
  'reference-silent': (name: string, argument: string) =>
    t(
      'The reference, {0}, returns nothing and leaves {1} as it was, so there is nothing to compare.',
      name,
      argument,
    ),
  'reference-varies': (name: string) =>
    t('The reference, {0}, gives different answers to the same input.', name),
  'reference-skipped': (name: string, skipped: number, cases: number) =>
    t('The reference, {0}, failed on {1} of {2}, which were skipped.', name, skipped, countOfCases(cases)),
  'reference-leaks': (name: string) =>
    t('The reference, {0}, keeps state between calls, so each had a fresh process.', name),
  'reference-constant': (value: string) =>
    t('The reference answered {0} every time, so this pass says little.', answerText(value)),
  'reference-is-solution': (name: string) => t('The reference, {0}, is the solution itself.', name),
  'reference-same-file': (file: string) => t('A program’s reference must be another file than {0}.', file),
  'reference-gone': (path: string) => t('The reference, {0}, cannot be opened.', path),
  'hook-fails': (name: string, file: string) => t('“{0}” in {1} failed.', name, file),
  'hook-given': (input: string) => t('It was given {0}.', input),
  'hook-refuses': (name: string, example: number) =>
    t('“{0}” refuses example {1}, which the problem allows.', name, example),
  'hook-misfits': (name: string, value: string) =>
    t('“{0}” gave no input that keeps the Problem. Its first was {1}.', name, answerText(value)),
};

const OF_PROBLEM = {
  'problem-line': (line: number) => t('Line {0} of the Problem:', line),
  unexpected: (text: string) =>
    text === '' ? t('It ends too soon.') : t('“{0}” is not expected here.', excerpt(text)),
  'unknown-name': (name: string) =>
    t('“{0}” is no part of the input, and no line above gives it a meaning.', excerpt(name)),
  'wrong-type': (text: string) => t('The types in “{0}” do not go together.', excerpt(text, 80)),
  'separate-indexes': () =>
    t('One cell or item must have all the indexes of a line, as grid[i][j] has i and j.'),
  repeated: (text: string) => t('“{0}” stands twice.', excerpt(text)),
  'no-form': () => t('It needs a line “arguments:” or “input:”, or a statement with an example.'),
  'too-many-lines': (most: number) => t('A Problem may have at most {0} constraints.', most),
  'unreadable-example': () => t('This is not understood. Write values as in JSON, with commas between them.'),
  'example-count': (given: number, wanted: number) =>
    t('The example’s arguments number {0}, and the Problem’s {1}.', given, wanted),
  'example-type': (name: string, type: string) =>
    t(
      'In this example, {0} is no {1}. Trees, linked lists and integers from 2⁵³ up are not supported.',
      name,
      type,
    ),
  'example-layout': (line: number) => t('Line {0} of this example is not laid out as “input:” says.', line),
  'example-breaks': (example: number, line: string) =>
    t('Example {0} breaks “{1}”, so one of the two is mistaken or was misread.', example, excerpt(line, 120)),
  conflict: (lines: string) =>
    t('No input was found that keeps “{0}” with the other lines.', excerpt(lines, 200)),
  'no-layout': () =>
    t(
      'The examples pass, but the layout of the input was not understood, so no other input was tried. Write it after “input:”, or write a function “generate_input”.',
    ),
  'unknown-solver': (id: string) =>
    t('There is no solver “{0}” for these arguments and examples.', excerpt(id)),
  'no-statement': (origin: string) =>
    t(
      'There is no statement or example in {0}. Copy the problem’s page, with its constraints and examples, and check again.',
      origin,
    ),
  'too-long': (origin: string) =>
    t('The text in {0} is over 1 MB, which is too long for a statement.', origin),
  'no-example': (file: string) =>
    t(
      '{0} has no statement or example. Copy the problem’s page, or call the function with an example in the file.',
      file,
    ),
  'bad-argument': (argument: number, example: number, origin: string, value: string) =>
    t('Argument {0} of example {1}, from {2}, is {3}.', argument, example, origin, value),
  'design-problem': () =>
    t(
      'This problem calls the methods of a class in turn. Only a single function or a whole program can be checked.',
    ),
  interactive: () => t('This problem is interactive, and only its judge can answer a solution’s questions.'),
  'has-null': () => t('A null suggests a tree or a linked list, which are not supported.'),
  unsupported: () => t('Only numbers, booleans, strings, flat lists and grids are supported.'),
  unsafe: () => t('An integer in an argument must be below 2⁵³.'),
  'bad-sample': (sample: number, origin: string, line: number, text: string) =>
    t('In sample {0}, from {1}, line {2} is not understood: “{3}”.', sample, origin, line, excerpt(text)),
  'two-outputs': (origin: string, output: string, otherOrigin: string, other: string) =>
    t(
      'One input has two outputs: “{1}” in {0}, and “{3}” in {2}. Mend or delete the wrong one.',
      origin,
      output,
      otherOrigin,
      other,
    ),
  'sample-misfits': (name: string) =>
    t('Left out {0}, which does not have the form of this problem’s examples.', name),
  'sample-breaks': (name: string, line: string) =>
    t('Left out {0}, which breaks “{1}”.', name, excerpt(line, 120)),
  'bad-field': (field: string) => t('“{0}” is not valid here.', excerpt(field, 80)),
  'other-arguments': () => t('Its arguments are not those of the examples.'),
  'bad-rules': (file: string) => t('{0} cannot be used. Mend it or delete it.', file),
};

const OF_FILES = {
  /** A line of the solution. It follows edits. */
  line: (line: number) => t('Line {0}:', line),
  'other-line': (line: number) => t('Line {0}:', line),
  /** A tool's own words, or what an earlier release has worded. */
  text: (text: string) => text,
  'in-file': (file: string) => `${file}:`,
  compile: () => t('It does not compile:'),
  load: () => t('The file did not load.'),
  'slow-load': (seconds: number) =>
    t('The file’s top level was still running after {0} s, before any case.', seconds),
  'no-main': (file: string) => t('{0} has no main method.', file),
  'only-program': (file: string) =>
    t('{0} can be checked only as a program that reads standard input.', file),
  'no-such-function': (file: string, name: string) =>
    t('No function in {0} is named “{1}”.', file, excerpt(name)),
  'no-fitting-function': (file: string, types: string) => t('No function in {0} takes ({1}).', file, types),
  'function-misfits': (name: string, file: string, declared: string, types: string) =>
    t(
      '“{0}” in {1} takes ({2}), and cannot be given ({3}).',
      excerpt(name),
      file,
      excerpt(declared, 120),
      types,
    ),
  'which-puzzle': () => t('Is this the right puzzle?'),
  linked: (name: string, file: string, type: string) =>
    t('“{0}” in {1} takes a {2}. Trees and linked lists are not supported.', name, file, type),
  'takes-object': (name: string, file: string, type: string) =>
    t('“{0}” in {1} takes a {2}, which only its judge can make.', name, file, type),
  misfit: (file: string, words: string) =>
    t('The arguments do not fit the function in {0}: {1}.', file, excerpt(words, 120)),
  'not-found': (program: string) => t('{0} was not found.', program),
  stub: (program: string, words: string) =>
    t(
      'Your code was not run, because {0} is only a stub or does not work: “{1}”',
      program,
      excerpt(words, 160),
    ),
  install: (setting: string) => t('Install it, or give its path in the setting {0}.', setting),
  'not-started': (program: string, words: string) => t('The system would not start {0}: {1}', program, words),
  'newer-compiler': (feature: string, compilers: string, setting: string) =>
    t(
      'It uses {0}, which needs {1}. Give the path of such a compiler in the setting {2}.',
      feature,
      compilers,
      setting,
    ),
  'tool-memory': (tool: string, limit: string) =>
    t('{0} needed more than {1} of memory, and was stopped.', tool, limit),
  'tool-files': (tool: string, limit: string) =>
    t('{0} wrote more than {1} to files, and was stopped.', tool, limit),
  'tool-seconds': (tool: string, seconds: number) =>
    t('{0} was still running after {1} s, and was stopped.', tool, seconds),
  'bad-placeholder': (given: string, known: string) =>
    t('The setting matrixLens.check.commands has {0}. It knows only {1}.', given, known),
  'bad-commands': (language: string) =>
    t(
      'In the setting matrixLens.check.commands, {0} needs “run”, and may have “build”. Each is a list: a program, then its arguments.',
      language,
    ),
  'no-language': (file: string, language: string) =>
    t(
      '{0} is in no language that can be run. Add {1} to the setting matrixLens.check.commands.',
      file,
      language,
    ),
};

const PLAIN_CAUSES: Partial<Record<string, (line: number, text: string) => string>> = {
  syntax: (line) => t('This run was not recorded, since line {0} could not be parsed.', line),
  compile: (line) =>
    t('This run was not recorded, since line {0} does not compile with the recorder in it.', line),
  construct: (line, text) => t('This run was not recorded, because of {0} on line {1}.', text, line),
};

const OF_RECORDING = {
  'not-recorded': (cause: string, line: number, text: string) => {
    if (cause === 'language') return t('Runs in this language are not recorded.');
    const words = line > 0 ? PLAIN_CAUSES[cause]?.(line, text) : undefined;
    return words ?? t('This run was not recorded, since the code could not be rewritten.');
  },
  'printed-steps': () => t('The boards that it prints are its steps.'),
  'most-writes': (most: number, line: number) =>
    t('Recording stopped at line {0}, after {1} writes. The run went on.', line, most.toLocaleString('en')),
  'most-recorded': (megabytes: number, line: number) =>
    t('Recording stopped at line {0}, after {1} MB. The run went on.', line, megabytes),
  'too-large-to-record': (names: string, most: number) =>
    t('Left out, since a recording holds at most {1} cells: {0}.', names, most.toLocaleString('en')),
};

const OF_COMMANDS = {
  'no-solution': (languages: string) => t('Open a solution in one of these languages first: {0}.', languages),
  untrusted: () => t('This command runs your code, so it needs a trusted workspace.'),
  fault: (words: string) => t('The check could not run: {0}', words),
  'bad-request': () => t('The argument cannot be used.'),
  'request-fields': (solvers: string) =>
    t(
      'The argument takes “solver”, one of {0}, or else “statement” or “reference”, and optionally “function”, a name.',
      solvers,
    ),
  'run-fields': () =>
    t('It takes “arguments”, a list, and optionally “function”, a name; or else “stdin”, a text.'),
  'several-functions': (names: string) =>
    t('Several functions take these arguments. Name one in “function”: {0}.', names),
  'no-input': () =>
    t(
      'There is nothing to run it on. Put the cursor in a matrix, copy the problem’s page or a sample, or save one beside the file as input.txt.',
    ),
  'example-gone': (number: number, origin: string) =>
    t('Example {0} is no longer in {1}. Run the command again.', number, origin),
  'matrix-broken': () => t('The matrix can no longer be read.'),
  'empty-reference': () => t('“reference” needs “uri”, “function” or both.'),
  'examples-and-stdin': () => t('Give “examples” for a function or “stdin” for a program, not both.'),
  'case-lost': () => t('This case was too large to keep. Run the command again.'),
  'no-debugger': () => t('Debug This Case is for Python, JavaScript, TypeScript, C++ and Java.'),
  'unknown-value': (name: string) =>
    t('The matrix holds {0}, whose value is not known without running the file.', name),
};

const WORDS = { ...OF_CASES, ...OF_REFERENCE, ...OF_PROBLEM, ...OF_FILES, ...OF_RECORDING, ...OF_COMMANDS };

/** A sentence as its code and arguments, such as `['wrong', '2×3']`. */
export type Reason = {
  [Code in keyof typeof WORDS]: readonly [Code, ...Parameters<(typeof WORDS)[Code]>];
}[keyof typeof WORDS];

export function wordsOf(reasons: readonly Reason[]): string {
  return reasons
    .map(([code, ...details]) => (WORDS[code] as (...given: unknown[]) => string)(...details))
    .join(' ');
}

/** Whether a stored value is one that can be worded. */
export function isReason(value: unknown): value is Reason {
  if (!Array.isArray(value) || typeof value[0] !== 'string' || !Object.hasOwn(WORDS, value[0])) return false;
  try {
    return typeof wordsOf([value as unknown as Reason]) === 'string';
  } catch {
    return false;
  }
}
