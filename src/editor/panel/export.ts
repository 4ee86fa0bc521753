import type { SaveFormat } from '../../protocol';
import { inWorkspace, saveAs } from './actions';

const FILES: Record<SaveFormat, { name: string; filters: Record<string, string[]> }> = {
  png: { name: 'matrix.png', filters: { PNG: ['png'] } },
  gif: { name: 'matrix.gif', filters: { GIF: ['gif'] } },
  strip: { name: 'matrix-steps.png', filters: { PNG: ['png'] } },
};

/** Asks where an image from the page is to go, and writes it. */
export function saveImage(format: SaveFormat, bytes: Uint8Array): Promise<void> {
  const { name, filters } = FILES[format];
  return saveAs(bytes, { defaultUri: inWorkspace(name), filters });
}
