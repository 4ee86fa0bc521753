function exist(board, word) {
  const cells = board.flatMap((row, r) => row.map((letter, c) => ({ r, c, letter })));
  const follows = (path, next) =>
    !path.includes(next) && (path.length === 0 || Math.abs(path.at(-1).r - next.r) + Math.abs(path.at(-1).c - next.c) === 1);
  let paths = [[]];
  for (const wanted of word)
    paths = paths.flatMap((path) => cells.filter((next) => next.letter === wanted && follows(path, next)).map((next) => [...path, next]));
  return paths.length > 0;
}
