import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** The text of every call of `t` in the source. */
export function messagesInSource() {
  const messages = new Set();
  for (const file of readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts'))) {
    const visit = (node) => {
      if (ts.isCallExpression(node) && node.expression.text === 't') {
        if (!ts.isStringLiteral(node.arguments[0]))
          throw new Error(`${file} translates something that is no literal.`);
        messages.add(node.arguments[0].text);
      }
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(join('src', file), 'utf8'), ts.ScriptTarget.Latest));
  }
  return [...messages];
}
