// Loaded before every test file, and by the benchmark.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { useGrammars } from '../../src/core/syntax';

const { resolve } = createRequire(__filename);

useGrammars((fileName) => readFile(resolve(`@vscode/tree-sitter-wasm/wasm/${fileName}`)));
