import type { Size } from '../grid';
import { unlessRefused, type Adapter } from './adapter';

// The memory of a fixed array. Only equality of bytes is asked, so no type or byte order has to be known.

const BYTES_PER_REQUEST = 3 << 18;
const MOST_BYTES = 1 << 26;

declare function atob(base64: string): string;

/** The array's bytes, one to a character. Undefined where the debugger does not give them. */
export async function bytesOf(adapter: Adapter, expression: string): Promise<string | undefined> {
  const reference = (await unlessRefused(adapter.evaluate(`&${expression}`)))?.memoryReference;
  if (reference === undefined) return undefined;
  const size = Number((await unlessRefused(adapter.evaluate(`sizeof(${expression})`)))?.value);
  if (!(size <= MOST_BYTES)) return undefined;
  let bytes = '';
  for (let offset = 0; offset < size; offset += BYTES_PER_REQUEST) {
    const count = Math.min(BYTES_PER_REQUEST, size - offset);
    bytes += atob((await unlessRefused(adapter.memory(reference, offset, count))) ?? '');
    if (bytes.length !== offset + count) return undefined;
  }
  return bytes;
}

/** The length of each row, less the cells at its end that are like the one in `unusedColumn` of the last row. */
export function usedLengths(bytes: string, { rows, columns }: Size, unusedColumn: number): number[] {
  const width = bytes.length / rows / columns;
  const start = ((rows - 1) * columns + unusedColumn) * width;
  const unused = bytes.slice(start, start + width);
  const blankRow = unused.repeat(columns);
  return Array.from({ length: rows }, (_, row) => {
    const text = bytes.slice(row * blankRow.length, (row + 1) * blankRow.length);
    let length = text === blankRow ? 0 : columns;
    while (length > 0 && text.startsWith(unused, (length - 1) * width)) length--;
    return length;
  });
}
