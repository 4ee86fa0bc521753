const numbers = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
for (let tests = numbers.shift(); tests > 0; tests--) {
  const [width, height, count] = numbers.splice(0, 3);
  const field = Array.from({ length: height }, () => Array(width).fill(false));
  for (let left = count; left > 0; left--) {
    const [x, y] = numbers.splice(0, 2);
    field[y][x] = true;
  }
  const clear = (y, x) => {
    if (!field[y]?.[x]) return 0;
    field[y][x] = false;
    for (const [down, across] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) clear(y + down, x + across);
    return 1;
  };
  let worms = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) worms += clear(y, x);
  console.log(worms);
}
