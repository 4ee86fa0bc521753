import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { cancellation, Halt } from '../../core/check/halt';
import { rowsOf } from '../../core/problem/datum';
import { literalIn, readCode, type Code, type Literal, type Signature } from '../../core/syntax';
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
export async function matrixAsArgument(
  { grid, site }: Operand,
  code: Code,
  document: vscode.TextDocument,
): Promise<Literal> {
  const span = site?.document === document && {
    start: document.offsetAt(site.range.start),
    end: document.offsetAt(site.range.end),
  };
  const written = span ? await literalIn(code, span) : undefined;
  if (rowsOf(written)?.length === grid.rows) return written ?? null;
  const name = grid.values.find(({ kind }) => kind === 'name');
  if (name) throw new Halt(['unknown-value', name.text]);
  const values = grid.values.map(literalOf);
  const rows = toRows(grid, (index) => values[grid.cells[index]]).map((row, at) =>
    row.slice(0, grid.lengths?.[at]),
  );
  const isText =
    site &&
    site.matrix.form !== 'nested' &&
    values.every((value) => typeof value === 'string' && /^.$/u.test(value));
  return isText ? rows.map((row) => (row as string[]).join('')) : rows;
}

const GRID_NAME = /grid|mat|board|map|maze|field|image|table/i;

/** The parameter that is named as the matrix is, or else the first that looks like a grid. */
function gridParameter({ parameters }: Signature, matrixName: string | undefined): number {
  const tests = [
    (index: number) => parameters[index].name === matrixName,
    (index: number) =>
      /\[\]\s*\[\]|(?:list|vector)\s*[[<].*(?:list|vector|str)/i.test(parameters[index].type),
    (index: number) => GRID_NAME.test(parameters[index].name),
  ];
  return tests.map((test) => [...parameters.keys()].find(test)).find((index) => index !== undefined) ?? 0;
}

/** A literal as JavaScript or the solution's language has it. */
async function typedValue(text: string, languageId: string): Promise<Literal | undefined> {
  for (const language of ['javascript', languageId]) {
    const value = await literalIn(await readCode(text, language), { start: 0, end: text.length });
    if (value !== undefined) return value;
  }
  return undefined;
}

async function askForValue(
  signature: Signature,
  name: string,
  proposed: Literal | undefined,
  languageId: string,
): Promise<Literal> {
  const typed = await vscode.window.showInputBox({
    title: plain(signature.fullName),
    prompt: plain(t('What is {0}?', name)),
    value: proposed === undefined ? '' : JSON.stringify(proposed),
    ignoreFocusOut: true,
    validateInput: async (text) =>
      (await typedValue(text, languageId)) === undefined
        ? t('Write a number, true or false, a "string" or a [list].')
        : undefined,
  });
  if (typed === undefined) throw cancellation();
  return (await typedValue(typed, languageId)) ?? null;
}

/** Asks for each argument beside the matrix. It proposes those of a call that passes the matrix, or else `earlier`. */
export async function argumentsFor(
  signature: Signature,
  matrix: Operand,
  code: Code,
  document: vscode.TextDocument,
  earlier?: readonly Literal[],
): Promise<{ values: Literal[]; grid: number }> {
  const own = await matrixAsArgument(matrix, code, document);
  const text = JSON.stringify(own);
  const calls = code.calls.filter(({ callee }) => callee === signature.name).map(({ values }) => values);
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
    values.push(
      index === grid ? own : await askForValue(signature, name, proposed?.at(index), code.languageId),
    );
  }
  return { values, grid };
}
