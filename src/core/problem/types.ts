import type { Expression } from './constraint';
import { atomsOf, isAtom, lettersOf, rowsOf, shapeOf, type Atom, type Datum } from './datum';
import type { CellType, InputVariable } from './problem';
import type { Tokens } from './tokens';

// The types of a Problem's variables, as in `integer[][] grid`, `ragged string[] words` and `(character, integer)[] moves`.

const CELL_TYPES = ['integer', 'float', 'boolean', 'character', 'string'] as const;

export function readVariable(tokens: Tokens): InputVariable {
  const isRagged = tokens.accept('ragged') !== undefined;
  const isTuple = tokens.accept('(') !== undefined;
  const cell = (): CellType => tokens.expect(...CELL_TYPES);
  const cells = isTuple ? tokens.list(cell) : [cell()];
  if (isTuple) tokens.expect(')');
  let depth = Number(isTuple);
  while (depth < 2 && tokens.accept('[ ]')) depth++;
  return { name: tokens.name(), depth, cells, isRagged };
}

export function writeType({ depth, cells, isRagged }: Omit<InputVariable, 'name'>): string {
  const type =
    cells.length > 1 ? `(${cells.join(', ')})${'[]'.repeat(depth - 1)}` : cells[0] + '[]'.repeat(depth);
  return isRagged ? `ragged ${type}` : type;
}

/** The line `arguments: integer[][] grid, integer k`. */
export function writeArguments(variables: readonly InputVariable[]): string {
  return `arguments: ${variables.map((variable) => `${writeType(variable)} ${variable.name}`).join(', ')}`;
}

/** The type that some values of one argument have between them. */
export function typeOfValues(values: readonly Datum[]): Omit<InputVariable, 'name'> {
  const { depth, cell } = shapeOf(values);
  const rows = [[], values as Atom[][], (values as Atom[][][]).flat()][Math.min(depth, 2)];
  const isMixed = new Set(atomsOf(values).map((atom) => typeof atom)).size > 1;
  if (isMixed && rows.length > 0) {
    return {
      depth,
      cells: rows[0].map((_, place) => shapeOf(rows.flatMap((row) => row.slice(place, place + 1))).cell),
    };
  }
  const hasRows = depth + Number(cell === 'string') === 2;
  const isRagged = hasRows && values.some((value) => atomsOf(value).length > 0 && !rowsOf(value));
  return { depth, cells: [cell], isRagged };
}

function isOfCellType(atom: Datum, cell: CellType): boolean {
  if (cell === 'integer') return Number.isSafeInteger(atom);
  if (cell === 'character') return typeof atom === 'string' && lettersOf(atom).length === 1;
  return typeof atom === (cell === 'float' ? 'number' : cell);
}

export function isOfType(datum: Datum, { depth, cells, isRagged }: InputVariable): boolean {
  const fits = (item: Datum, left: number, place: number): boolean => {
    if (left === 0) return isOfCellType(item, cells[cells.length > 1 ? place : 0]);
    if (isAtom(item) || (left === 1 && cells.length > 1 && item.length !== cells.length)) return false;
    return item.every((each, at) => fits(each, left - 1, at));
  };
  if (!fits(datum, depth, 0)) return false;
  const hasRows = depth === 2 || (depth === 1 && cells.length === 1 && cells[0] === 'string');
  if (!hasRows || isRagged || isAtom(datum)) return true;
  const lengths = datum.map((row) => (isAtom(row) ? lettersOf(String(row)) : row).length);
  return lengths.every((length) => length === lengths[0]);
}

/** What an expression gives. Undefined where a path has a subscript too many. */
export function typeOf(
  expression: Expression,
  variables: readonly InputVariable[],
): CellType | 'list' | undefined {
  if (expression.kind === 'list') return 'list';
  if (expression.kind === 'value') return shapeOf([expression.value]).cell;
  if (expression.kind !== 'path') return 'integer';
  const { subscripts, isLength } = expression;
  const { depth, cells } = variables[expression.variable];
  const place = cells.length > 1 ? subscripts.at(depth - 1) : undefined;
  const cell = place?.kind === 'value' ? cells.at(Number(place.value)) : cells[0];
  const left = depth + Number(cell === 'string') - subscripts.length;
  if (isLength) return left > 0 ? 'integer' : undefined;
  if (subscripts.length < depth) return 'list';
  if (subscripts.length === depth) return cell;
  return left === 0 ? 'character' : undefined;
}

/** A value as a cell of this type holds it. Statements write 1 for `'1'` and for `true`. Undefined if it has no such form. */
export function converted(atom: Atom, type: CellType): Atom | undefined {
  if (type === 'boolean')
    return typeof atom === 'boolean' || atom === 0 || atom === 1 ? Boolean(atom) : undefined;
  if (type === 'integer' || type === 'float')
    return atom === '' || Number.isNaN(Number(atom)) || atom === ' ' ? undefined : Number(atom);
  return isOfCellType(String(atom), type) ? String(atom) : undefined;
}
