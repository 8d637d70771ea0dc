// The WebAssembly instance: its calls, its memory and its statuses.
import hex from "./wasm.js";

export const OUT_OF_REACH = 5;
export const ILLEGAL_MOVE = 7;
export const GAME_OVER = 8;
export const TOO_COMPLEX = 11;
const NO_MEMORY = 9;
const INTERNAL = 10;

/** Small calls share this many words, so they work when memory has run out. */
const SCRATCH_WORDS = 1024;

export class NimError extends Error {
  name = "NimError";

  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @type {{exports: Record<string, any>, scratch: number, bug: string} | undefined} */
let instance;
let trapped = false;

// Compiling is not awaited: a top-level await would shut out workers that a bundler builds.
function start() {
  const bytes = new Uint8Array(hex.length / 2).map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
  /** @type {Record<string, any>} */
  const exports = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  instance = { exports, scratch: exports.nim_wasm_allocate(SCRATCH_WORDS) >>> 0, bug: "" };
  instance.bug = text(exports.nim_status_message(INTERNAL));
  return instance;
}

/**
 * Calls an export. A panic is a trap here, after which the instance cannot be trusted.
 * @param {string} name
 * @param {(number | bigint)[]} args
 * @returns {any}
 */
export function call(name, ...args) {
  const { exports, bug } = instance ?? start();
  try {
    if (!trapped) return exports[name](...args);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    trapped = true;
  }
  throw new NimError(INTERNAL, bug);
}

/**
 * Frees a game, unless the instance is lost anyway. The collector calls this, so it must not throw.
 * @param {number} game
 */
export function release(game) {
  if (!trapped) call("nim_game_free", game);
}

/** @param {number} status */
export function check(status, detail = "") {
  if (status !== 0) throw new NimError(status, text(call("nim_status_message", status)) + detail);
}

/**
 * The module's memory. Any call may replace it, so no view of it is kept.
 * @returns {ArrayBuffer}
 */
export function memory() {
  return (instance ?? start()).exports.memory.buffer;
}

/**
 * @param {number} at
 * @param {number} count
 */
export function words(at, count) {
  return new BigUint64Array(memory(), at, count);
}

/**
 * Reads a pointer or a `size_t`.
 * @param {number} at
 */
export function size(at) {
  return new Uint32Array(memory(), at, 1)[0];
}

/** @param {number} pointer */
export function text(pointer) {
  const bytes = new Uint8Array(memory(), pointer >>> 0);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * Copies `input` to the module's memory, and gives `use` its address and that of `spare` more words.
 * @template T
 * @param {ArrayLike<bigint>} input
 * @param {number} spare
 * @param {(input: number, spare: number) => T} use
 */
export function withRoom(input, spare, use) {
  const count = input.length + spare;
  const { scratch } = instance ?? start();
  const room = count <= SCRATCH_WORDS ? scratch : call("nim_wasm_allocate", count) >>> 0;
  if (room === 0) check(NO_MEMORY);
  try {
    words(room, input.length).set(input);
    return use(room, room + 8 * input.length);
  } finally {
    if (room !== scratch) call("nim_wasm_free", room, count);
  }
}
