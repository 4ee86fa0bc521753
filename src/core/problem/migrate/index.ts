// What release 2811843 stored, as lines of a Problem.

export { decisionsOfAnswers } from './answers';
export { RulesFileError } from './file';
export { problemOfRules } from './rules';
