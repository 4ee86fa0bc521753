// 1. Press F5, and choose Node.js if asked.
// 2. At the pause, right-click `paths`, and
//    choose Watch as Grid.
// 3. Step with F10 to see the table fill.
// 4. Press F5 to go on to the search below.

function countPaths(rows, columns) {
  const paths = Array.from({ length: rows }, () => Array(columns).fill(1));
  debugger;
  for (let i = 1; i < rows; i++) {
    for (let j = 1; j < columns; j++) {
      paths[i][j] = paths[i - 1][j] + paths[i][j - 1];
    }
  }
  return paths[rows - 1][columns - 1];
}

// 5. Paused here, watch `maze` and `steps`,
//    and close `paths` in the panel.
// 6. Under Variables, right-click `queue`,
//    and choose Overlay on Grid.
// 7. Each F5 takes one cell from the queue.
function shortestWay(maze) {
  const steps = maze.map((row) => Array(row.length).fill(-1));
  const queue = [[0, 0]];
  steps[0][0] = 0;
  while (queue.length > 0) {
    debugger;
    spread(maze, steps, queue);
  }
  return steps.at(-1).at(-1);
}

function spread(maze, steps, queue) {
  const [r, c] = queue.shift();
  const neighbours = [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]; // prettier-ignore
  for (const [y, x] of neighbours) {
    if (maze[y]?.[x] !== '.' || steps[y][x] >= 0) continue;
    steps[y][x] = steps[r][c] + 1;
    queue.push([y, x]);
  }
}

console.log(countPaths(4, 5));
console.log(shortestWay(['..#...', '#...#.', '..#.#.', '.##...']));
