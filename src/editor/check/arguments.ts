import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Code } from '../../core/check/code/code';
import { callsIn, valuesIn } from '../../core/check/code/examples';
import { literalAt, type Literal } from '../../core/check/code/literal';
import type { Signature } from '../../core/check/code/signatures';
import { rowsOf } from '../../core/problem/datum';
import { isGridName } from '../../core/check/rules/names';
import { Halt } from '../../core/check/submission';
import { toRows, type Value } from '../../core/grid';
import { exactNumber } from '../../core/numbers';
import type { Operand } from '../document/operand';
import { plain } from '../ui/notify';

// A matrix as one argument of a function, and the others as a person types them.

function literalOf(value: Value): Literal {
  if (value.kind === 'number') return Number(exactNumber(value));
  if (value.kind === 'boolean') return value.text === 'true';
  return value.kind === 'null' ? null : value.text;
}

/** Row strings stay strings. A constant such as `INF` has no value here, so it is refused. */
function matrixAsArgument({ grid, site }: Operand, code: Code, document: vscode.TextDocument): Literal {
  const span = site?.document === document && {
    start: document.offsetAt(site.range.start),
    end: document.offsetAt(site.range.end),
  };
  const written = span ? literalAt(code, span) : undefined;
  if (rowsOf(written)?.length === grid.rows) return written ?? null;
  const name = grid.values.find(({ kind }) => kind === 'name');
  if (name)
    throw new Halt(
      'not-run',
      t('The matrix holds {0}, whose value is not known without running the file.', name.text),
    );
  const values = grid.values.map(literalOf);
  const rows = toRows(grid, (index) => values[grid.cells[index]]);
  const isText =
    site &&
    site.matrix.form !== 'nested' &&
    values.every((value) => typeof value === 'string' && /^.$/u.test(value));
  return isText ? rows.map((row) => (row as string[]).join('')) : rows;
}

/** The parameter that is named as the matrix is, or else the first that looks like a grid. */
function gridParameter({ parameters }: Signature, matrixName: string | undefined): number {
  const tests = [
    (index: number) => parameters[index].name === matrixName,
    (index: number) =>
      /\[\]\s*\[\]|(?:list|vector)\s*[[<].*(?:list|vector|str)/i.test(parameters[index].type),
    (index: number) => isGridName(parameters[index].name),
  ];
  return tests.map((test) => [...parameters.keys()].find(test)).find((index) => index !== undefined) ?? 0;
}

async function askForValue(
  signature: Signature,
  name: string,
  proposed: Literal | undefined,
): Promise<Literal> {
  const read = (text: string): Literal[] | undefined => {
    const values = valuesIn(text);
    return values?.length === 1 ? values : undefined;
  };
  const typed = await vscode.window.showInputBox({
    title: plain(signature.fullName),
    prompt: plain(t('What is {0}?', name)),
    value: proposed === undefined ? '' : JSON.stringify(proposed),
    ignoreFocusOut: true,
    validateInput: (text) =>
      read(text) ? undefined : t('Write a number, true or false, a "string" or a [list].'),
  });
  if (typed === undefined) throw new Halt('cancelled');
  return read(typed)?.[0] ?? null;
}

/** Asks for each argument beside the matrix. It proposes those of a call that passes the matrix, or else `earlier`. */
export async function argumentsFor(
  signature: Signature,
  matrix: Operand,
  code: Code,
  document: vscode.TextDocument,
  earlier?: readonly Literal[],
): Promise<{ values: Literal[]; grid: number }> {
  const own = matrixAsArgument(matrix, code, document);
  const text = JSON.stringify(own);
  const calls = callsIn(code, [signature]).map(({ values }) => values);
  const passing = calls.find((values) => values.some((value) => JSON.stringify(value) === text));
  const grid =
    passing?.findIndex((value) => JSON.stringify(value) === text) ?? gridParameter(signature, matrix.name);
  const proposed = passing ?? earlier ?? calls.at(0);
  const count = Math.max(
    grid + 1,
    passing?.length ?? 0,
    signature.parameters.filter(({ isOptional }) => !isOptional).length,
  );
  const values: Literal[] = [];
  for (const [index, { name }] of signature.parameters.slice(0, count).entries()) {
    values.push(index === grid ? own : await askForValue(signature, name, proposed?.at(index)));
  }
  return { values, grid };
}
