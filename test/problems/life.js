function gameOfLife(board) {
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board[0].length; c++) {
      let alive = -(board[r][c] & 1);
      for (let y = r - 1; y <= r + 1; y++) for (let x = c - 1; x <= c + 1; x++) alive += board[y]?.[x] & 1;
      if (alive === 3 || (alive === 2 && board[r][c] === 1)) board[r][c] |= 2;
    }
  }
  for (const row of board) row.forEach((cell, c) => (row[c] = cell >> 1));
}

function brute(board) {
  const live = board.flatMap((row, r) => row.flatMap((cell, c) => (cell ? [[r, c]] : [])));
  const around = (r, c) => live.filter(([y, x]) => Math.max(Math.abs(y - r), Math.abs(x - c)) === 1).length;
  board.forEach((row, r) => row.forEach((cell, c) => (row[c] = Number([3, 3 - cell].includes(around(r, c))))));
}
