// The WebAssembly instance: its calls, its memory and its statuses.
import { Status } from "./status.js";
import hex from "./wasm.js";

/** Small calls share this many words, so they work when memory has run out. */
export const SCRATCH_WORDS = 1024;

/** The most bytes that are taken before they are needed. */
const MOST_AHEAD = 2 ** 25;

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
let grownTo = 0;

// Compiling is not awaited: a top-level await would shut out workers that a bundler builds.
function start() {
  const bytes = new Uint8Array(hex.length / 2).map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
  /** @type {Record<string, any>} */
  const exports = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  instance = { exports, scratch: exports.nim_wasm_allocate(SCRATCH_WORDS) >>> 0, bug: "" };
  instance.bug = text(exports.nim_status_message(Status.INTERNAL));
  return instance;
}

/**
 * Calls an export. A panic is a trap here, after which the instance cannot be trusted.
 * @param {string} name
 * @param {(number | bigint)[]} args
 * @returns {any}
 */
export function call(name, ...args) {
  const exports = usableExports();
  try {
    return exports[name](...args);
  } catch (error) {
    throw failure(error);
  }
}

// A search makes these two calls for each heap. Going through `call` would take a third of its time.

/** @type {(game: number, heaps: number, count: number, goal: number, next: number) => number} */
export const work = (game, heaps, count, goal, next) => {
  const exports = usableExports();
  try {
    return exports.nim_custom_work(game, heaps, count, goal, next);
  } catch (error) {
    throw failure(error);
  }
};

/** @type {(game: number, heap: bigint, list: number, length: number) => number} */
export const define = (game, heap, list, length) => {
  const exports = usableExports();
  try {
    return exports.nim_custom_define(game, heap, list, length);
  } catch (error) {
    throw failure(error);
  }
};

function usableExports() {
  const { exports, bug } = instance ?? start();
  if (trapped) throw new NimError(Status.INTERNAL, bug);
  return exports;
}

/** @param {unknown} error what an export threw */
function failure(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return error;
  trapped = true;
  return new NimError(Status.INTERNAL, instance?.bug ?? "");
}

/**
 * Frees a game, unless the instance is lost anyway. The collector calls this, so it must not throw.
 * @param {string} name
 * @param {number} game
 */
export function release(name, game) {
  if (!trapped) call(name, game);
}

/**
 * The allocator grows the memory by only what it needs, and each growth is slow. So once it has, this has it
 * take a larger piece, which it keeps for later.
 */
export function growAhead() {
  if (memory().byteLength === grownTo) return;
  const count = Math.min(memory().byteLength / 4, MOST_AHEAD) / 8;
  const room = call("nim_wasm_allocate", count);
  if (room !== 0) call("nim_wasm_free", room, count);
  grownTo = memory().byteLength;
}

/** @param {number} status */
export function messageOf(status) {
  return text(call("nim_status_message", status));
}

/** @param {number} status */
export function check(status, detail = "") {
  if (status !== Status.OK) throw new NimError(status, messageOf(status) + detail);
}

/**
 * The module's memory. Any call may replace it, and so empty every view of it.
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

let allHalves = new Uint32Array();
let allWords = new BigUint64Array();

/** All the memory in halves of words, the low half first. They are far quicker to write than bigints. */
export function halves() {
  // A view is emptied when its memory is replaced.
  if (allHalves.length === 0) allHalves = new Uint32Array(memory());
  return allHalves;
}

/** @param {number} at */
export function wordAt(at) {
  if (allWords.length === 0) allWords = new BigUint64Array(memory());
  return allWords[at >>> 3];
}

/**
 * Reads a pointer or a `size_t`.
 * @param {number} at
 */
export function size(at) {
  return halves()[at >>> 2];
}

/**
 * Reads a `bool`.
 * @param {number} at
 */
export function flag(at) {
  return new Uint8Array(memory(), at, 1)[0] !== 0;
}

/** @param {number} pointer */
export function text(pointer) {
  const bytes = new Uint8Array(memory(), pointer >>> 0);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** The address of the shared words. Any other call may write over them. */
export function scratch() {
  return (instance ?? start()).scratch;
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
  /** @param {number} room */
  const fillAndUse = (room) => {
    if (input.length > 0) words(room, input.length).set(input);
    return use(room, room + 8 * input.length);
  };
  return count <= SCRATCH_WORDS ? fillAndUse(scratch()) : withOwnRoom(count, fillAndUse);
}

/**
 * Gives `use` the address of so many words, which other calls leave alone.
 * @template T
 * @param {number} count
 * @param {(room: number) => T} use
 */
export function withOwnRoom(count, use) {
  const room = call("nim_wasm_allocate", count) >>> 0;
  if (room === 0) check(Status.NO_MEMORY);
  try {
    return use(room);
  } finally {
    call("nim_wasm_free", room, count);
  }
}

/**
 * Copies `bytes` to the module's memory, and gives `use` their address and that of one more word.
 * @template T
 * @param {Uint8Array} bytes
 * @param {(bytes: number, spare: number) => T} use
 */
export function withBytes(bytes, use) {
  // A count of words must fit 32 bits.
  if (bytes.length >= 2 ** 32) check(Status.NO_MEMORY);
  return withRoom([], 1 + Math.ceil(bytes.length / 8), (spare) => {
    new Uint8Array(memory()).set(bytes, spare + 8);
    return use(spare + 8, spare);
  });
}
