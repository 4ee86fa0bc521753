'use strict';
const FACES = [0o020, 0o401, 0o104, 0o421, 0o124, 0o505, 0o525, 0o555, 0o707];

function solution(matrix) {
  let total = 0;
  while (matrix.length > 0) {
    const band = matrix.splice(0, 3);
    while (band[0].length > 0) {
      const cells = band.flatMap((row) => row.splice(0, 3));
      console.log(cells.join(''));
      if (FACES.includes(parseInt(cells.join(''), 2))) total += cells.filter(Boolean).length;
    }
  }
  return total;
}

console.log(solution([[0, 0, 0], [0, 1, 0], [0, 0, 0]]));
module.exports = { solution };
