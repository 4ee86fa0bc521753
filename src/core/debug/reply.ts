import type { Cell, Value } from '../grid';
import { partsOfText } from '../keyed';
import { languageOf } from '../languages';
import { valueOf } from '../read/text/literals';
import type { Assembly } from './assembly';
import { MishapError, notARowAt, type Mishap, type ValueShape } from './snapshot';

// A probe's reply has no quote or backslash, so no adapter's way of printing a string can change it:
//
//   reply  = "<<" integer,… ("|" table)… ">>"        An integer that could not be had is empty.
//   table  = rows,columns,layers,depth ";" twins (";" row)…  or  "!" cause "," TEXT
//            or  count,0,0,0,kind,TEXT ";;" cell,…   Some items of a `flat` list, or of a `keyed` value, and its type.
//   twins  = row,earlier row,…                       Each pair is one list. With `columns`, only from row 0.
//   row    = cell,…  or  "=" TEXT  or  "!" TEXT      Cells, a row string, or the type of what is no row.
//   cell   = a literal  or  "$" TEXT  or  "?" TEXT   A string, or the type of what is no plain value.
//   TEXT   = UTF-16 code units in hexadecimal
//
// An item of a keyed value is three cells: its row, its column, and its value. A key that is a string
// is in the first, and the second is empty.

/** Some rows of a value, in order. */
export interface Band {
  readonly shape: ValueShape;
  readonly sharedRows: readonly (readonly number[])[];
  readonly rows: readonly string[];
  /** Present where the value has items in place of rows. `shape.rows` counts them, and one row holds some. */
  readonly series?: { readonly isKeyed: boolean; readonly type: string };
}

export interface ProbeReply {
  readonly integers: readonly (number | undefined)[];
  readonly bands: readonly (Band | Mishap)[];
}

const textOf = (digits: string): string =>
  digits.replace(/..../g, (unit) => String.fromCharCode(parseInt(unit, 16)));

function groupsOf(twins: string): number[][] {
  const groups = new Map<number, number[]>();
  for (const [, row, earlier] of twins.matchAll(/\b(\d+),(\d+)/g)) {
    const group = groups.get(Number(earlier)) ?? [Number(earlier)];
    groups.set(Number(earlier), group);
    group.push(Number(row));
  }
  return [...groups.values()];
}

function bandOf(table: string): Band | Mishap {
  const [header, twins = '', ...rows] = table.split(';');
  const fields = header.split(',');
  if (fields[0] === '!absent') return { code: 'out-of-scope' };
  if (fields[0] === '!missing') return { code: 'out-of-scope', isItem: true };
  if (fields[0] === '!acts') return { code: 'side-effect' };
  if (fields[0] === '!value') return { code: 'no-grid', cause: 'value', type: textOf(fields[1]) };
  if (fields[0] === '!error') return { code: 'refused', reason: textOf(fields[1]) };
  const [count, columns, layers, depth] = fields.map(Number);
  const shape: ValueShape = { rows: count, columns, ...(layers > 0 && { layers: [layers, depth] }) };
  const series = fields.length > 4 ? { isKeyed: fields[4] === 'keyed', type: textOf(fields[5]) } : undefined;
  return { shape, sharedRows: groupsOf(twins), rows, ...(series && { series }) };
}

/** Undefined for a reply that is not whole. Adapters cut the end off, or put dots for the middle. */
export function parseReply(printed: string): ProbeReply | undefined {
  const body = /^["'`]?<<([^<>]*)>>["'`]?$/.exec(printed.trim())?.[1];
  if (body === undefined || /\.\.\.|…/.test(body)) return undefined;
  const [integers, ...tables] = body.split('|');
  return {
    integers: integers.split(',').map((text) => (text === '' ? undefined : Number(text))),
    bands: tables.map(bandOf),
  };
}

/** The reply to a question that has some text for its answer: `<<` TEXT `>>`. */
export const parseText = (printed: string): string => textOf(/<<([\da-f]*)>>/.exec(printed)?.[1] ?? '');

function cellValue(token: string): Value {
  if (token.startsWith('$')) return { kind: 'string', text: textOf(token.slice(1)) };
  return token === 'empty' ? { kind: 'null', text: token } : valueOf(token, languageOf());
}

/** The value of a cell, which is to be a plain one. */
export function plainCell(token: string, at: Cell): Value {
  if (token.startsWith('?'))
    throw new MishapError({ code: 'no-grid', cause: 'cell', type: textOf(token.slice(1)), at });
  return cellValue(token);
}

/** The parts of a key, from its two cells. */
export const keyParts = (first: string, second: string): string[] =>
  second === '' ? partsOfText(textOf(first.slice(1))) : [first, second];

export function addRow(assembly: Assembly, row: number, text: string): void {
  if (text.startsWith('!')) {
    const type = textOf(text.slice(1));
    throw new MishapError(notARowAt(row, type));
  }
  if (text.startsWith('=')) {
    const indexOf = (character: string): number =>
      assembly.indexOf(/\d/.test(character) ? character : `=${character}`, () => rowCharacter(character));
    assembly.setRow(row, Uint32Array.from(textOf(text.slice(1)), indexOf));
    return;
  }
  const tokens = text === '' ? [] : text.split(',');
  const cells = new Uint32Array(tokens.length);
  for (const [column, token] of tokens.entries())
    cells[column] = assembly.indexOf(token, () => plainCell(token, { row, column }));
  assembly.setRow(row, cells);
}

/** A character of a row string. As in text, a digit is a number. */
export const rowCharacter = (text: string): Value => ({ kind: /\d/.test(text) ? 'number' : 'string', text });
