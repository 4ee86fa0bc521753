// Loaded before every test file, and by the benchmark.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { useParser } from '../../src/core/syntax/parser';
import { treeSitter } from '../../src/core/syntax/treeSitter';

const { resolve } = createRequire(__filename);

useParser(treeSitter((fileName) => readFile(resolve(`@vscode/tree-sitter-wasm/wasm/${fileName}`))));
