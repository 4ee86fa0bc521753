// How a program's input is written: the `input:` line of a Problem, and the texts that it describes.

export { withBlankLines } from './blanks';
export { discoverLayout } from './discover';
export { readLayout, type InputLayout } from './grammar';
export { readTests, writeTest } from './tests';
