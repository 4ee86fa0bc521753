// An expression to watch is in the debugger's own language, which may have no grammar.

export const IDENTIFIER = String.raw`[\p{L}_$][\p{L}\d_$]*`;
/** A name with the members before it, as in `self.board` and `this->dp`. */
const PATH = new RegExp(String.raw`${IDENTIFIER}(?:(?:\.|->|::)${IDENTIFIER})*`, 'gu');
const TAIL = /^[\p{L}\d_$]*/u;

/** The name at a column of a line, with what owns it and without what follows it. */
export function nameAt(line: string, column: number): string | undefined {
  for (const { index, 0: path } of line.matchAll(PATH)) {
    if (column < index || column > index + path.length) continue;
    const name = line.slice(index, column) + (TAIL.exec(line.slice(column))?.[0] ?? '');
    // On `self` itself, the member is what is meant.
    return /^(?:self|this)$/.test(name) ? path : name;
  }
  return undefined;
}

/** The variable that an expression such as `state.board[0]` starts from. */
export const rootOf = (expression: string): string =>
  new RegExp(IDENTIFIER, 'u').exec(expression.replace(/^\*?\(.*\(\*\).*?\)/, ''))?.[0] ?? '';

const WORD = new RegExp(IDENTIFIER, 'gu');
const MOST_WORDS = 2000;

/** The words of some code, each once. Those nearest to a line, which counts from 0, come first. */
export function wordsNear(code: string, line: number): string[] {
  const lines = code.split('\n').map((text, index) => ({ text, distance: Math.abs(index - line) }));
  const words = lines.sort((a, b) => a.distance - b.distance).flatMap(({ text }) => text.match(WORD) ?? []);
  return [...new Set(words)].slice(0, MOST_WORDS);
}
