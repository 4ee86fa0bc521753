// For recorder.js: hears what a program writes to standard output.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { StringDecoder } = require('node:string_decoder');

const decoder = new StringDecoder();
/** One way of writing may go through another. */
let isWriting = false;

/** Runs what writes to standard output, but is not the program's. @template Result @param {() => Result} action */
function unheard(action) {
  const wasWriting = isWriting;
  isWriting = true;
  try {
    return action();
  } finally {
    isWriting = wasWriting;
  }
}

/** @param {unknown} data @returns {Buffer} */
const bytesOf = (data) =>
  ArrayBuffer.isView(data)
    ? Buffer.from(data.buffer, data.byteOffset, data.byteLength)
    : Buffer.from(String(data));

/** @param {(text: string) => void} listener */
function hearOutput(listener) {
  /**
   * @param {object} owner @param {string} name
   * @param {(given: unknown[], result: unknown) => Buffer | false} writtenBy
   */
  const hear = (owner, name, writtenBy) => {
    const write = Reflect.get(owner, name);
    Reflect.set(owner, name, (/** @type {unknown[]} */ ...given) => {
      const result = unheard(() => Reflect.apply(write, owner, given));
      const bytes = !isWriting && writtenBy(given, result);
      if (bytes) listener(decoder.write(bytes));
      return result;
    });
  };
  hear(process.stdout, '_write', ([chunk]) => bytesOf(chunk));
  hear(fs, 'writeSync', ([file, data, from], count) => {
    const offset = typeof data === 'string' ? 0 : Number(Object(from).offset ?? from) || 0;
    return file === 1 && bytesOf(data).subarray(offset, offset + Number(count));
  });
  for (const name of ['writeFileSync', 'appendFileSync'])
    hear(fs, name, ([file, data]) => (file === 1 || file === '/dev/stdout') && bytesOf(data));
  syncBuiltinESMExports();
}

module.exports = { hearOutput, unheard };
