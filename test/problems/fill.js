function floodFill(image, sr, sc, color) {
  const old = image[sr][sc];
  if (old === color) return image;
  const paint = (r, c) => {
    if (r < 0 || c < 0 || r >= image.length || c >= image[0].length || image[r][c] !== old) return;
    image[r][c] = color;
    paint(r + 1, c);
    paint(r - 1, c);
    paint(r, c + 1);
    paint(r, c - 1);
  };
  paint(sr, sc);
  return image;
}

function brute(image, sr, sc, color) {
  const reached = new Set([`${sr},${sc}`]);
  for (const key of reached) {
    const [r, c] = key.split(',').map(Number);
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
      if (image[y]?.[x] === image[sr][sc]) reached.add(`${y},${x}`);
  }
  return image.map((row, r) => row.map((cell, c) => (reached.has(`${r},${c}`) ? color : cell)));
}
