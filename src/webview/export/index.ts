import { t } from '@vscode/l10n';
import type { PageMessage } from '../../protocol';
import { clamp } from '../canvas/geometry';
import { spreadOver } from './choice';
import { toGif } from './gif';
import { sheetOfScene, sheetOfSteps } from './leaves';
import { SaveMenu } from './menu';
import { toPng, toStrip } from './png';
import { SavingDialog } from './progress';
import { nextTurn } from './sheet';
import type { Shot } from './shot';

const MOST_FRAMES = 120;
const LEAST_FRAMES = 8;
/** The scenes of a GIF are all held at once, so large grids get fewer frames. */
const MOST_CELLS_HELD = 30_000_000;
/** A host that can no longer find its frames, as when their text is broken, does not answer. */
const PATIENCE_MILLISECONDS = 20_000;
/** The part of the progress bar that is for going through the steps. */
const GATHERING = 0.4;

/** What saving needs from the page. */
export interface ExportPage {
  /** Stops playing and asks for a step, which then comes to `show`. */
  readonly goTo: (index: number) => void;
  readonly post: (message: PageMessage) => void;
}

/** Its message is for the person. */
class Interruption extends Error {}

/** The toolbar's control for saving what is shown as an image. */
export class Exporter {
  private readonly menu = new SaveMenu({
    png: () => void this.savePng(),
    gif: () => void this.saveSteps('gif', this.framesOfGif()),
    strip: (indexes) => void this.saveSteps('strip', indexes),
  });
  readonly elements = this.menu.elements;
  private shot: Shot | undefined;
  private onShot: (() => void) | undefined;

  constructor(private readonly page: ExportPage) {}

  /** To be called with every scene that is drawn, and with none when the page is emptied. */
  show(shot: Shot | undefined): void {
    this.shot = shot;
    this.menu.show(shot?.frame?.count ?? 0);
    this.onShot?.();
  }

  private async savePng(): Promise<void> {
    if (this.shot)
      this.page.post({ type: 'save', format: 'png', bytes: await toPng(sheetOfScene(this.shot)) });
  }

  private framesOfGif(): number[] {
    const sizes = this.shot?.scene.exhibits.map(({ picture }) => picture.size) ?? [];
    const cells = sizes.reduce((sum, { rows, columns }) => sum + rows * columns, 1);
    const most = clamp(Math.floor(MOST_CELLS_HELD / cells), LEAST_FRAMES, MOST_FRAMES);
    return spreadOver(this.shot?.frame?.count ?? 0, most);
  }

  private async saveSteps(format: 'gif' | 'strip', indexes: readonly number[]): Promise<void> {
    const start = this.shot;
    if (!start?.frame) return;
    const dialog = new SavingDialog(format === 'gif' ? t('Making the GIF…') : t('Making the strip…'));
    const advance = async (share: number): Promise<void> => {
      dialog.show(GATHERING + (1 - GATHERING) * share);
      await nextTurn();
      dialog.signal.throwIfAborted();
    };
    try {
      const sheet = sheetOfSteps(await this.gather(start, indexes, dialog));
      const bytes = await (format === 'gif' ? toGif : toStrip)(sheet, advance);
      await advance(1);
      dialog.close();
      this.page.post({ type: 'save', format, bytes });
    } catch (error) {
      if (dialog.signal.aborted) return;
      dialog.fail(error instanceof Interruption ? error.message : t('Matrix Lens ran into an error.'));
      if (!(error instanceof Interruption)) throw error;
    }
  }

  /** Goes through the steps, and then back to the one that was shown. */
  private async gather(start: Shot, indexes: readonly number[], dialog: SavingDialog): Promise<Shot[]> {
    const shots: Shot[] = [];
    try {
      for (const index of indexes) {
        dialog.show((GATHERING * shots.length) / indexes.length);
        dialog.signal.throwIfAborted();
        shots.push(await this.visit(start, index, dialog.signal));
      }
      return shots;
    } finally {
      if (start.frame && this.isStill(start)) this.page.goTo(start.frame.index);
    }
  }

  /** Whether the page shows the same timeline. */
  private isStill({ identity, frame }: Shot): boolean {
    return this.shot?.identity === identity && this.shot.frame?.count === frame?.count;
  }

  private visit(start: Shot, index: number, signal: AbortSignal): Promise<Shot> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<Shot>((resolve, reject) => {
      const stop = (reason: string): void => reject(new Interruption(reason));
      this.onShot = () => {
        if (!this.isStill(start)) stop(t('Nothing was saved, since the steps changed meanwhile.'));
        else if (this.shot?.frame?.index === index) resolve(this.shot);
      };
      const giveUp = (): void => stop(t('Nothing was saved, since step {0} could not be shown.', index + 1));
      timer = setTimeout(giveUp, PATIENCE_MILLISECONDS);
      signal.onabort = giveUp;
      this.page.goTo(index);
      this.onShot();
    }).finally(() => {
      clearTimeout(timer);
      this.onShot = undefined;
    });
  }
}
