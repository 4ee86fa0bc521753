import add from '@vscode/codicons/src/icons/add.svg';
import again from '@vscode/codicons/src/icons/debug-rerun.svg';
import back from '@vscode/codicons/src/icons/chevron-left.svg';
import close from '@vscode/codicons/src/icons/close.svg';
import copy from '@vscode/codicons/src/icons/copy.svg';
import debug from '@vscode/codicons/src/icons/debug-alt.svg';
import difference from '@vscode/codicons/src/icons/bug.svg';
import download from '@vscode/codicons/src/icons/save.svg';
import edit from '@vscode/codicons/src/icons/edit.svg';
import fail from '@vscode/codicons/src/icons/error.svg';
import fit from '@vscode/codicons/src/icons/screen-full.svg';
import forward from '@vscode/codicons/src/icons/chevron-right.svg';
import goTo from '@vscode/codicons/src/icons/go-to-file.svg';
import history from '@vscode/codicons/src/icons/history.svg';
import locate from '@vscode/codicons/src/icons/target.svg';
import more from '@vscode/codicons/src/icons/ellipsis.svg';
import next from '@vscode/codicons/src/icons/arrow-down.svg';
import order from '@vscode/codicons/src/icons/list-ordered.svg';
import pass from '@vscode/codicons/src/icons/pass.svg';
import passBack from '@vscode/codicons/src/icons/debug-step-back.svg';
import passOn from '@vscode/codicons/src/icons/debug-step-over.svg';
import pause from '@vscode/codicons/src/icons/debug-pause.svg';
import pin from '@vscode/codicons/src/icons/pin.svg';
import pinned from '@vscode/codicons/src/icons/pinned.svg';
import play from '@vscode/codicons/src/icons/play.svg';
import previous from '@vscode/codicons/src/icons/arrow-up.svg';
import save from '@vscode/codicons/src/icons/device-camera.svg';
import step from '@vscode/codicons/src/icons/arrow-right.svg';
import swap from '@vscode/codicons/src/icons/arrow-swap.svg';
import table from '@vscode/codicons/src/icons/table.svg';
import turnLeft from '@vscode/codicons/src/icons/discard.svg';
import turnRight from '@vscode/codicons/src/icons/redo.svg';
import warning from '@vscode/codicons/src/icons/warning.svg';
import watch from '@vscode/codicons/src/icons/eye.svg';
import zoomIn from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOut from '@vscode/codicons/src/icons/zoom-out.svg';

// prettier-ignore
const ICONS = {
  add, again, back, close, copy, debug, difference, download, edit, fail, fit, forward, goTo, history,
  locate, more, next, order, pass, passBack, passOn, pause, pin, pinned, play, previous, save, step, swap,
  table, turnLeft, turnRight, warning, watch, zoomIn, zoomOut,
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): Element {
  const svg = new DOMParser().parseFromString(ICONS[name], 'image/svg+xml').documentElement;
  svg.setAttribute('aria-hidden', 'true');
  svg.setAttribute('class', 'icon');
  return svg;
}
