// The obvious, slow solutions that the fast ones are held against.
import fc from 'fast-check';

export const SEEDED = { seed: 60059, numRuns: 300 };

export const rectangles = (cell, most = 7, least = 1) =>
  fc
    .tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }))
    .chain(([rows, columns]) =>
      fc.array(fc.array(cell, { minLength: columns, maxLength: columns }), {
        minLength: rows,
        maxLength: rows,
      }),
    );

export const bit = fc.constantFrom(0, 1);

const FACES = {
  '.../.#./...': 1,
  '#../.../..#': 2,
  '..#/.../#..': 2,
  '#../.#./..#': 3,
  '..#/.#./#..': 3,
  '#.#/.../#.#': 4,
  '#.#/.#./#.#': 5,
  '#.#/#.#/#.#': 6,
  '###/.../###': 6,
};
export const FACE_ROWS = Object.keys(FACES).map((face) =>
  face.split('/').map((row) => [...row].map((cell) => Number(cell === '#'))),
);

export function plainDice(rows) {
  const valueAt = (top, left) =>
    FACES[
      rows
        .slice(top, top + 3)
        .map((row) =>
          row
            .slice(left, left + 3)
            .map((cell) => '.#'[cell])
            .join(''),
        )
        .join('/')
    ] ?? 0;
  return Array.from({ length: rows.length / 3 }, (_, band) =>
    Array.from({ length: rows[0].length / 3 }, (_, block) => valueAt(band * 3, block * 3)),
  );
}

export function plainMines(rows) {
  const steps = [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => [down, across]))
    .filter(([down, across]) => down || across);
  return rows.map((cells, row) =>
    cells.map((_, column) => steps.filter(([down, across]) => rows[row + down]?.[column + across]).length),
  );
}

export const turn = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]).reverse());

/** Every placement that touches the lock, in order, with its tally. */
export function plainPlacements(key, lock) {
  const all = [];
  for (let turns = 0; turns < 4; turns++, key = turn(key)) {
    for (let row = 1 - key.length; row < lock.length; row++) {
      for (let column = 1 - key[0].length; column < lock[0].length; column++) {
        const each = { turns, row, column, filled: 0, open: 0, collisions: 0, overlap: 0 };
        lock.forEach((cells, r) =>
          cells.forEach((cell, c) => {
            const over = key[r - row]?.[c - column];
            if (over !== undefined) each.overlap++;
            if (cell === 0) each[over ? 'filled' : 'open']++;
            else if (over) each.collisions++;
          }),
        );
        all.push(each);
      }
    }
  }
  return all;
}

export function plainFits(key, lock) {
  return plainPlacements(key, lock)
    .filter(({ filled, open, collisions }) => filled > 0 && open + collisions === 0)
    .map(({ turns, row, column }) => ({ turns, row, column }));
}

/** The lock that a key opens at one placement. */
export function lockFor(key, { turns, row, column }, rows, columns) {
  for (let count = 0; count < turns; count++) key = turn(key);
  return Array.from({ length: rows }, (_, r) =>
    Array.from({ length: columns }, (_, c) => 1 - (key[r - row]?.[c - column] ?? 0)),
  );
}
