const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const regexp = require('eslint-plugin-regexp');
const globals = require('globals');
const typescript = require('typescript-eslint');

/** Imports point inward, to `core`. */
const ban = (files, group, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
});

const OUTSIDE_CORE = ['vscode', 'node:*', '**/editor/**', '**/runner/**', '**/webview/**'];

module.exports = defineConfig(
  { ignores: ['dist', 'out', '.vscode-test', 'test/solutions'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  { files: ['examples/*.js'], rules: { 'no-debugger': 'off' } },
  // The checker calls these functions.
  { files: ['test/problems/*.js'], rules: { 'no-unused-vars': 'off' } },
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
    },
  },
  // A pattern that backtracks, or that starts again at every character of a run, is quadratic in a person's text.
  {
    files: ['src/**/*.ts'],
    plugins: { regexp },
    rules: { 'regexp/no-super-linear-backtracking': 'error', 'regexp/no-super-linear-move': 'error' },
  },
  ban(['src/core/**'], OUTSIDE_CORE),
  ban(['src/core/read/**', 'src/core/pairing/**'], [...OUTSIDE_CORE, '**/solvers/**', '**/check/**']),
  ban(['src/webview/**'], ['vscode', 'node:*', '**/editor/**', '**/runner/**']),
  ban(['src/runner/**'], ['vscode', '**/editor/**', '**/webview/**']),
  ban(['src/editor/**', 'src/*.ts'], ['node:*', '**/runner/**', '**/webview/**'], ['src/editor/check/**']),
  ban(['src/editor/check/**'], ['**/webview/**']),
);
