import type { Printed } from './runner';

// Node's TAP reporter writes each value whole, with a line for each item:
//
//     expected:
//       0:
//         0: 1

const ITEM = /^( *)(\d+):(?: (.*))?$/;

/** The list below a line, written with brackets, and the line after it. Undefined for anything but rows or their cells. */
function listBelow(lines: readonly string[], head: number): { text: string; end: number } | undefined {
  const rowIndent = lines[head].search(/\S/) + 2;
  const rows: (string | string[])[] = [];
  let end = head + 1;
  for (; end < lines.length && lines[end].search(/\S/) >= rowIndent; end++) {
    const item = ITEM.exec(lines[end]);
    const isRow = item?.[1].length === rowIndent;
    const list = isRow ? rows : rows.at(-1);
    const value = item?.at(3)?.replace(/^~$/, 'null');
    // A row that stands twice is written only once.
    if (value === '<Circular>' || typeof list !== 'object' || Number(item?.[2]) !== list.length)
      return undefined;
    if (value !== undefined) list.push(value);
    else if (isRow) rows.push([]);
    else return undefined;
  }
  const written = rows.map((row) => (typeof row === 'string' ? row : `[${row.join(', ')}]`));
  return end < lines.length && rows.length > 0 ? { text: `[${written.join(', ')}]`, end } : undefined;
}

/** The actual value and the expected one, if both are there to their ends. */
export function readTapValues(lines: readonly string[]): Printed | undefined {
  const head = lines.findIndex((line) => /^ *expected:$/.test(line));
  const expected = head < 0 ? undefined : listBelow(lines, head);
  const actual =
    expected && /^ *actual:$/.test(lines[expected.end]) ? listBelow(lines, expected.end) : undefined;
  return expected && actual && { sides: [[actual.text, expected.text]], length: actual.end };
}
