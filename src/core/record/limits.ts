export const MOST_WRITES = 5_000_000;
/** For the log, and for each of what a recorder and the replay keep in memory. */
export const MOST_RECORDED_BYTES = 256 << 20;
/** Of all grids together. An array of 2005×2005 has a quarter of them. */
export const MOST_RECORDED_CELLS = 1 << 24;
