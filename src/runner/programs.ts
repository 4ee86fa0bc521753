import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these programs that exists. Each is a full path, or a name to look up in PATH. */
export function findProgram(names: readonly string[]): string | undefined {
  // A relative entry of PATH would depend on the folder that the editor happened to start in.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return names
    .flatMap((name) => (basename(name) === name ? folders.map((folder) => join(folder, name)) : [name]))
    .map((path) => (IS_WINDOWS && !/\.exe$/i.test(path) ? `${path}.exe` : path))
    .find(isProgram);
}
