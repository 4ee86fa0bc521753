import { entriesIn } from './entries';

/**
 * A Problem's text with a person's decisions, which are lines too. `confirmed: X` and `ignored: X` take the place of
 * the line X, whatever its mark. One that has no such line is added above the examples, unless it only ignores.
 */
export function withDecisions(text: string, decisions: readonly string[]): string {
  return decisions.reduce((current, decision) => {
    const lines = current.trimEnd().split(/\r\n?|\n/);
    const entries = entriesIn(current);
    const made = entriesIn(decision).at(0);
    const same = entries.filter(
      ({ line, value }) =>
        line.text === made?.line.text &&
        (line.mark === 'unread' || made.key !== 'allowed' || value === made.value),
    );
    if (made?.key !== 'allowed') for (const { line } of same) lines[line.number - 1] = decision;
    if (same.length === 0 && made?.line.mark !== 'ignored') {
      const firstExample = entries.find(({ key }) => key === 'example')?.line.number ?? lines.length + 1;
      lines.splice(firstExample - 1, 0, decision);
    }
    return `${lines.join('\n')}\n`;
  }, text);
}
