import { IS_WINDOWS } from '../programs';
import { cpp } from './cpp';
import { interpreted } from './interpreted';
import { debugJavaScript, debugPython } from './interpreted-debugging';
import { java } from './java';
import { recordJavaScript } from './javascript-recorder';
import { recordPython } from './python-recorder';
import type { Toolchain } from './toolchain';

const NODE = {
  setting: 'nodePath',
  // The editor's own comes last. In the desktop app it is Electron, which the variable turns into Node.
  programs: ['node', process.execPath],
  env: { ELECTRON_RUN_AS_NODE: '1' },
  // In kilobytes, and within what `withFileLimit` asks of the system.
  options: ['--no-warnings', ...(IS_WINDOWS ? [] : ['--stack-size=60000'])],
  extension: 'js',
  driverFolder: 'javascript',
  isWarm: true,
  heapOption: (megabytes: number) => `--max-old-space-size=${Math.ceil(megabytes)}`,
  record: recordJavaScript,
  debug: debugJavaScript,
};

export const TOOLCHAINS: readonly Toolchain[] = [
  interpreted({
    id: 'python',
    name: 'Python',
    setting: 'pythonPath',
    programs: IS_WINDOWS ? ['python', 'py', 'python3'] : ['python3', 'python'],
    // No __pycache__ beside what the solution imports.
    options: ['-B'],
    extension: 'py',
    driverFolder: 'python',
    // Windows cannot fork.
    isWarm: !IS_WINDOWS,
    env: { PYTHONIOENCODING: 'utf-8' },
    booleans: ['False', 'True'],
    record: recordPython,
    debug: debugPython,
  }),
  interpreted({ id: 'javascript', name: 'JavaScript', ...NODE }),
  interpreted({
    id: 'ruby',
    name: 'Ruby',
    setting: 'rubyPath',
    programs: ['ruby'],
    options: ['-W0', '-EUTF-8'],
    extension: 'rb',
    driverFolder: 'ruby',
    isWarm: process.platform === 'linux',
    // `#{…}` in a string would be code.
    quote: (text) => JSON.stringify(text).replace(/#(?=[{$@])/g, '\\#'),
  }),
  java,
  cpp,
  interpreted({ id: 'typescript', name: 'TypeScript', ...NODE }),
];
