import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { HOOK_NAMES, plainName } from '../../core/check/functions';
import { shapesOf } from '../../core/check/load';
import type { ArgumentShape } from '../../core/problem/datum';
import type { Problem } from '../../core/problem/problem';
import { readCode } from '../../core/syntax';
import { reveal } from '../ui/notify';

interface Template {
  readonly comment: string;
  readonly parameter: (name: string, shape: ArgumentShape) => string;
  /** Its lines. The last but `after` is the one to replace, and fails until it is. */
  readonly lines: (parameters: string) => string[];
  readonly after: number;
}

const JAVA_TYPES = {
  integer: 'long',
  float: 'double',
  boolean: 'boolean',
  character: 'char',
  string: 'String',
};
const CPP_TYPES = {
  integer: 'long long',
  float: 'double',
  boolean: 'bool',
  character: 'char',
  string: 'std::string',
};

const SCRIPT: Template = {
  comment: '//',
  parameter: (name) => name,
  lines: (parameters) => [`function validInput(${parameters}) {`, "  throw new Error('TODO');", '}'],
  after: 1,
};

const TEMPLATES: Partial<Record<string, Template>> = {
  python: {
    comment: '#',
    parameter: (name) => name,
    lines: (parameters) => [`def valid_input(${parameters}):`, '    raise NotImplementedError'],
    after: 0,
  },
  // A parameter that starts with a capital would be a constant.
  ruby: {
    comment: '#',
    parameter: (name) => name.replace(/^[A-Z]/, '_$&'),
    lines: (parameters) => [`def valid_input(${parameters})`, "  raise 'TODO'", 'end'],
    after: 1,
  },
  javascript: SCRIPT,
  typescript: SCRIPT,
  java: {
    comment: '//',
    parameter: (name, { depth, cell }) => `${JAVA_TYPES[cell]}${'[]'.repeat(depth)} ${name}`,
    lines: (parameters) => [
      'class Validator {',
      `    boolean validInput(${parameters}) {`,
      '        throw new UnsupportedOperationException();',
      '    }',
      '}',
    ],
    after: 2,
  },
  cpp: {
    comment: '//',
    parameter: (name, { depth, cell }) =>
      `${'std::vector<'.repeat(depth)}${CPP_TYPES[cell]}${'>'.repeat(depth)} ${name}`,
    lines: (parameters) => [
      '#include <string>',
      '#include <vector>',
      `bool valid_input(${parameters}) {`,
      '    throw "TODO";',
      '}',
    ],
    after: 1,
  },
};

export const canHoldValidInput = ({ languageId }: vscode.TextDocument): boolean =>
  TEMPLATES[languageId] !== undefined;

/** Goes to a file's `valid_input`, and first adds one to fill in if it has none. */
export async function openValidInput(document: vscode.TextDocument, problem: Problem): Promise<void> {
  const { functions } = await readCode(document.getText(), document.languageId);
  const existing = functions.find(({ name }) => plainName(name) === HOOK_NAMES.isValid);
  const template = TEMPLATES[document.languageId];
  if (existing || !template) return reveal(document, document.lineAt((existing?.line ?? 1) - 1).range);
  const names = problem.isProgram ? ['text'] : problem.variables.map(({ name }) => name);
  const parameters = shapesOf(problem).map((shape, index) => template.parameter(names[index], shape));
  const unread = problem.lines.filter(({ mark }) => mark === 'unread').map(({ text }) => `- ${text}`);
  // A backslash or a line separator could end a comment, or carry it on.
  const comments = [t('Return whether the problem allows this input.'), ...unread].map(
    (words) => `${template.comment} ${words.replace(/[\\\s]+/g, ' ')}`,
  );
  const edit = new vscode.WorkspaceEdit();
  const { range, isEmptyOrWhitespace } = document.lineAt(document.lineCount - 1);
  edit.insert(
    document.uri,
    range.end,
    [isEmptyOrWhitespace ? '' : '\n', ...comments, ...template.lines(parameters.join(', ')), ''].join('\n'),
  );
  if (!(await vscode.workspace.applyEdit(edit))) return;
  const body = document.lineAt(document.lineCount - 2 - template.after);
  await reveal(
    document,
    body.range.with(body.range.start.translate(0, body.firstNonWhitespaceCharacterIndex)),
  );
}
