import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RAISE_STACK } from '../disk';
import { IS_WINDOWS } from '../programs';
import type { Debug } from './interpreted';
import { INPUT_FILE } from './toolchain';

/**
 * js-debug gives a program no input, and takes out of its environment the variable that turns the editor's own
 * Electron into Node. So it starts this script, which sees to both.
 */
const NODE_STARTER = IS_WINDOWS
  ? {
      name: 'start-node.cmd',
      shell: [] as const,
      text: `@set ELECTRON_RUN_AS_NODE=1\r\n@"%CHECK_NODE%" %* < ${INPUT_FILE}\r\n`,
    }
  : {
      name: 'start-node.sh',
      shell: ['/bin/sh'] as const,
      text: `{ ${RAISE_STACK}; } 2>/dev/null\nELECTRON_RUN_AS_NODE=1 exec "$CHECK_NODE" "$@" < ${INPUT_FILE}\n`,
    };

export const debugJavaScript: Debug = ({ command: [node, ...parameters], env }, { scratch }, path) => {
  const { name, shell, text } = NODE_STARTER;
  scratch.write(name, text);
  // The driver names a function's file itself.
  if (env.CHECK_REQUEST === undefined) {
    const copy = parameters[parameters.length - 1];
    scratch.write(copy, `${scratch.read(copy) ?? ''}\n//# sourceURL=${pathToFileURL(path).href}\n`);
  }
  return {
    command: [...shell, join(scratch.folder, name), ...parameters],
    env: { ...env, CHECK_NODE: node },
  };
};

export const debugPython: Debug = (
  { command: [python, ...parameters], env },
  { drivers, fileName },
  path,
) => ({
  command: [python, ...parameters.slice(0, -1), join(drivers, 'debugged.py')],
  env: { ...env, CHECK_SCRIPT: parameters.at(-1), CHECK_FRAMES: path, CHECK_FILE_NAME: fileName },
});
