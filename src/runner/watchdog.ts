import { Child } from './child';

/** Each line lists the process groups that are running. The pipe closes however the editor ends. */
const SCRIPT = `while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
command -p rm -rf -- "$1"`;

/**
 * Ends a check's processes and removes its folder if the editor is killed. It is a shell, so that killing
 * every process of the editor by name spares it. Windows needs none: there, Node's children end with it.
 */
export class Watchdog {
  readonly child: Child;

  constructor(folder: string) {
    this.child = new Child(['/bin/sh', '-c', SCRIPT, 'matrix-lens-watchdog', folder], '/', {});
  }

  watch(children: Iterable<Child>): void {
    this.child.process.stdin?.write(`${Array.from(children, ({ process }) => process.pid).join(' ')}\n`);
  }
}
