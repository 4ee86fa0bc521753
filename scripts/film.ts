// Screenshots with a caption each, saved as a GIF.
import { writeFileSync } from 'node:fs';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';

const CAPTION_HEIGHT = 44;

/** Runs in a browser, which can decode a PNG and draw text. Gives red, green, blue and alpha for each pixel. */
async function captioned({ png, caption, band }) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height + band).getContext('2d');
  context.fillStyle = '#0b57a4';
  context.fillRect(0, 0, width, band);
  context.drawImage(image, 0, band);
  Object.assign(context, { fillStyle: 'white', font: '20px sans-serif', textBaseline: 'middle' });
  context.fillText(caption, 16, band / 2);
  return context.getImageData(0, 0, width, height + band).data;
}

export class Film {
  private readonly frames = [];

  constructor(private readonly page) {}

  /** The editor's part of the window as it is now, to be shown for so many seconds. */
  async take(caption, seconds) {
    const { x, width, y, height } = await this.page.locator('.part.editor').boundingBox();
    // Lists open above the editor.
    const clip = { x, y: 0, width: Math.floor(width), height: Math.floor(y + height) };
    const png = (await this.page.screenshot({ clip })).toString('base64');
    this.frames.push({ png, caption, seconds, width: clip.width, height: clip.height + CAPTION_HEIGHT });
  }

  async save(path, browser) {
    const blank = await browser.newPage();
    const encoder = GIFEncoder();
    for (const { png, caption, seconds, width, height } of this.frames) {
      const pixels = await blank.evaluate(captioned, { png, caption, band: CAPTION_HEIGHT });
      const palette = quantize(pixels, 256);
      encoder.writeFrame(applyPalette(pixels, palette), width, height, { palette, delay: seconds * 1000 });
    }
    encoder.finish();
    writeFileSync(path, encoder.bytes());
    await blank.close();
  }
}
