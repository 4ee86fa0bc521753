const USUALLY_KEPT = 4000;

/** What a program printed: the beginning and the end of it, however much there was. */
export class Transcript {
  bytes = 0;
  private head: Buffer[] = [];
  private tail: Buffer[] = [];
  private tailBytes = 0;

  /** It keeps so many bytes of each. */
  constructor(private readonly kept = USUALLY_KEPT) {}

  add(chunk: Buffer): void {
    const room = Math.max(0, this.kept - this.bytes);
    this.bytes += chunk.length;
    if (room > 0) this.head.push(Buffer.from(chunk.subarray(0, room)));
    if (chunk.length <= room) return;
    this.tail.push(chunk.subarray(room));
    this.tailBytes += chunk.length - room;
    if (this.tailBytes < 2 * this.kept) return;
    this.tail = [Buffer.from(Buffer.concat(this.tail).subarray(-this.kept))];
    this.tailBytes = this.kept;
  }

  clear(): void {
    this.bytes = this.tailBytes = 0;
    this.head = [];
    this.tail = [];
  }

  text(): string {
    if (this.bytes === 0) return '';
    const gap = Buffer.from(this.bytes > 2 * this.kept ? '\n…\n' : '');
    const tail = Buffer.concat(this.tail).subarray(-this.kept);
    return Buffer.concat([...this.head, gap, tail])
      .toString()
      .replaceAll('\r\n', '\n');
  }
}
