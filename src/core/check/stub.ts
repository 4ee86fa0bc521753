import { t } from '@vscode/l10n';
import type { ArgumentShape } from '../problem/datum';
import type { Problem } from '../problem/problem';
import { shapesOf } from './load';

// A `valid_input` for the person to fill in, in each language that has functions.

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
    // Beside bare methods a class would be an inner one, which needs an object round it.
    lines: (parameters) => [
      'interface Validator {',
      `    static boolean validInput(${parameters}) {`,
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

/** Its lines, and the index of the one to replace. Undefined for a language that can have none. */
export function validInputStub(
  languageId: string,
  problem: Problem,
): { lines: string[]; body: number } | undefined {
  const template = TEMPLATES[languageId];
  if (!template) return undefined;
  const names = problem.isProgram ? ['text'] : problem.variables.map(({ name }) => name);
  const parameters = shapesOf(problem).map((shape, index) => template.parameter(names[index], shape));
  const unread = problem.lines.filter(({ mark }) => mark === 'unread').map(({ text }) => `- ${text}`);
  // A backslash or a line separator could end a comment, or carry it on.
  const comments = [t('Return whether the problem allows this input.'), ...unread].map(
    (words) => `${template.comment} ${words.replace(/[\\\s]+/g, ' ')}`,
  );
  const lines = [...comments, ...template.lines(parameters.join(', '))];
  return { lines, body: lines.length - 1 - template.after };
}
