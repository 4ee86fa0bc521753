// For warm.js: the parts of Node that programs use, made anew for each run so that no run can change them for the next.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const readline = require('node:readline');
const { Readable, Writable } = require('node:stream');
const { format } = require('node:util');

const INPUT = 'input.txt';
/** As Node reads a file that is its standard input. */
const CHUNK_BYTES = 1 << 16;
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis);
const ENVIRONMENT = { ...process.env };

/** Copies of these methods, which a program may do with as it likes. @param {object} owner @param {string} names */
function copies(owner, names) {
  return Object.fromEntries(names.split(' ').map((name) => [name, Reflect.get(owner, name).bind(owner)]));
}

/** One run of a program. If it asks for anything that has no stand-in, it ends, and is left to a new process. */
class Run {
  /** @type {number | string | undefined} */
  ending;
  streams = [fs.openSync(INPUT, 'r'), fs.openSync('stdout', 'a'), fs.openSync('stderr', 'a')];
  /** @type {(() => void)[]} What cancels the work that it has left for later. */
  cancels = [];
  /** @type {Readable | undefined} */
  input;

  /** @param {string} program @param {Record<string, unknown>} realm The global object that it will run in. */
  constructor(program, realm) {
    const modules = this.modules(program);
    this.process = modules.process;
    this.module = this.only({ exports: {} }, module);
    const load = (/** @type {string} */ name) =>
      Reflect.get(modules, name.replace(/^node:/, '')) ?? this.refuse(name);
    this.require = this.only(Object.assign(load, { main: this.module }), require);
    Object.assign(realm, this.timers(), {
      global: realm,
      process: this.process,
      console: this.only(
        { log: this.logger(1), info: this.logger(1), error: this.logger(2), warn: this.logger(2) },
        console,
      ),
      Buffer: this.only(copies(Buffer, 'from alloc allocUnsafe concat byteLength isBuffer'), Buffer),
      performance: this.only(copies(performance, 'now'), performance),
    });
    for (const name of NODE_GLOBALS.filter((each) => !(each in realm))) {
      const refuse = () => this.refuse(name);
      Object.defineProperty(realm, name, { get: refuse, set: refuse });
    }
  }

  /** The first reason counts. @param {number | string} reason */
  end(reason) {
    this.ending ??= reason;
    for (const cancel of this.cancels.splice(0)) cancel();
  }

  /** Closes its files, and says how it ended. */
  finish() {
    this.end(this.ending ?? this.process.exitCode ?? 0);
    for (const stream of this.streams) fs.closeSync(stream);
    return this.ending;
  }

  /** @param {number | string} reason @returns {never} */
  stop(reason) {
    this.end(reason);
    throw new Error('The program has ended.');
  }

  /** @param {string | symbol} name */
  refuse(name) {
    return this.stop(`no stand-in for ${String(name)}`);
  }

  /**
   * Refuses the members of `real` that `own` lacks, and every member once the run has ended.
   * @template {object} Own @param {Own} own @param {object} real @returns {Own}
   */
  only(own, real) {
    return new Proxy(own, {
      get: (_, name) =>
        this.ending !== undefined || (name in real && !(name in own))
          ? this.refuse(name)
          : Reflect.get(own, name),
    });
  }

  /** A function of `fs`, for which the standard streams are those of this run. @param {Function} action */
  onFile(action) {
    return (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) => {
      if (this.ending !== undefined) this.stop(this.ending);
      if (typeof file === 'number') return action(this.streams[file] ?? this.refuse('a descriptor'), ...rest);
      if (file === '/dev/stdin') return action(INPUT, ...rest);
      return /^\/(dev|proc)\//.test(String(file)) ? this.refuse(String(file)) : action(file, ...rest);
    };
  }

  /** @param {number} stream */
  logger(stream) {
    return (/** @type {unknown[]} */ ...values) =>
      void this.onFile(fs.writeSync)(stream, `${format(...values)}\n`);
  }

  /** @param {number} fd */
  output(fd) {
    const write = this.onFile(fs.writeSync);
    return Object.assign(new Writable({ write: (chunk, _, done) => (write(fd, chunk), done()) }), { fd });
  }

  stdin() {
    const input = new Readable({
      highWaterMark: CHUNK_BYTES,
      read: () => {
        const turn = setImmediate(() => {
          const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
          const length = fs.readSync(this.streams[0], chunk);
          input.push(length > 0 ? chunk.subarray(0, length) : null);
        });
        this.cancels.push(() => clearImmediate(turn));
      },
    });
    return Object.assign(input, { fd: 0 });
  }

  timers() {
    /** @type {(set: Function, clear: Function) => Function} */
    const cancellable =
      (set, clear) =>
      (/** @type {unknown[]} */ ...given) => {
        if (this.ending !== undefined) this.stop(this.ending);
        const timer = set(...given);
        this.cancels.push(() => clear(timer));
        return timer;
      };
    return {
      setTimeout: cancellable(setTimeout, clearTimeout),
      setInterval: cancellable(setInterval, clearInterval),
      setImmediate: cancellable(setImmediate, clearImmediate),
      ...copies(globalThis, 'clearTimeout clearInterval clearImmediate queueMicrotask'),
    };
  }

  /** @param {string} program */
  modules(program) {
    const stdin = () => (this.input ??= this.stdin());
    const own = {
      ...copies(process, 'nextTick cwd'),
      platform: process.platform,
      argv: [process.execPath, program],
      env: { ...ENVIRONMENT },
      /** @type {number | undefined} */
      exitCode: undefined,
      exit: (/** @type {number | undefined} */ code) => this.stop(code ?? this.process.exitCode ?? 0),
      stdout: this.output(1),
      stderr: this.output(2),
      get stdin() {
        return stdin();
      },
    };
    const files = ['readFileSync', 'readSync', 'writeFileSync', 'appendFileSync', 'writeSync', 'existsSync'];
    return {
      process: this.only(own, process),
      fs: this.only(Object.fromEntries(files.map((name) => [name, this.onFile(Reflect.get(fs, name))])), fs),
      readline: this.only(copies(readline, 'createInterface'), readline),
      path: this.only(copies(path, 'join resolve dirname basename'), path),
      os: this.only({ EOL: os.EOL }, os),
    };
  }
}

module.exports = { Run };
