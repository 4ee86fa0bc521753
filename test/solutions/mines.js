import { ok } from 'node:assert';

const around = (matrix, row, column) =>
  [-1, 0, 1].flatMap((r) => [-1, 0, 1].filter((c) => (r || c) && matrix[row + r]?.[column + c])).length;

export default (matrix) => {
  ok(typeof matrix[0][0] === 'boolean');
  return matrix.map((cells, row) => Uint8Array.from(cells, (_, column) => around(matrix, row, column)));
};
