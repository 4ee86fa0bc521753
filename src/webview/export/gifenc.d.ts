// What is used of a package that has no types of its own.
declare module 'gifenc' {
  /** Red, green and blue for each colour. */
  type ColourTable = number[][];

  interface FrameOptions {
    /** That of the first frame is the whole file's. */
    palette?: ColourTable;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  /** Its files loop for ever. */
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): ColourTable;
  export function nearestColorIndex(table: ColourTable, colour: number[]): number;
}
