import { t } from '@vscode/l10n';
import type { PageMessage } from '../../protocol';
import { toPng } from '../chrome/png';
import { iconButton } from '../dom';
import type { Shot } from './shot';

/** What saving needs from the page. */
export interface ExportPage {
  /** Stops playing and asks for a step, which then comes to `show`. */
  readonly goTo: (index: number) => void;
  readonly post: (message: PageMessage) => void;
}

/** The toolbar's control for saving what is shown as an image. */
export class Exporter {
  readonly elements = [iconButton(t('Save as PNG'), () => void this.savePng(), 'save')];
  private shot: Shot | undefined;

  constructor(private readonly page: ExportPage) {}

  /** To be called with every scene that is drawn, and with none when the page is emptied. */
  show(shot: Shot | undefined): void {
    this.shot = shot;
  }

  private async savePng(): Promise<void> {
    if (!this.shot) return;
    const { scene, theme, caption } = this.shot;
    this.page.post({ type: 'save', format: 'png', bytes: await toPng(scene, theme, caption) });
  }
}
