const STOPS = ['[', '{', '(', '\\', '\n'];
const IS_STOP = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(STOPS.includes(String.fromCharCode(code))),
);
const NEAR = 32;
const CHUNK = 512;

/** The offset of the last opening bracket, backslash or line feed before `end`, or -1. */
export function scanBack(text: string, end: number): number {
  const near = Math.max(0, end - NEAR);
  for (let at = end - 1; at >= near; at--) {
    const code = text.charCodeAt(at);
    if (code < 128 && IS_STOP[code] === 1) return at;
  }
  // In a long row, the engine's forward search is many times quicker than a look at each character.
  for (let to = near; to > 0; to -= CHUNK) {
    const from = Math.max(0, to - CHUNK);
    const chunk = text.slice(from, to);
    let last = -1;
    for (const stop of STOPS) if (chunk.includes(stop, last + 1)) last = chunk.lastIndexOf(stop);
    if (last >= 0) return from + last;
  }
  return -1;
}
