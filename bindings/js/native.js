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

/**
 * An exception can stop a call into the module at any point: a stack overflow, or a trap after a panic. The
 * instance then cannot be trusted, so it is dropped with its games, and the next call starts another. Nothing
 * has to catch the exception for that, which at the end of the stack might fail too. `isInCall` just stays set.
 * @typedef {{isInCall: boolean}} Life
 */

/**
 * @typedef {object} Instance
 * @property {Life} life apart, so that a lost game does not keep the memory
 * @property {Record<string, any>} exports
 * @property {number} scratch
 * @property {number} grownTo
 * @property {Uint16Array} units
 * @property {Uint32Array} halves
 * @property {BigUint64Array} words
 */

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Instance | undefined} */
let latest;

function instance() {
  return latest && !latest.life.isInCall ? latest : start();
}

// Compiling is not awaited: a top-level await would shut out workers that a bundler builds.
function start() {
  compiled ??= new WebAssembly.Module(new Uint8Array(hex.length / 2).map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16)));
  /** @type {Record<string, any>} */
  const exports = new WebAssembly.Instance(compiled).exports;
  const scratch = exports.nim_wasm_allocate(SCRATCH_WORDS) >>> 0;
  latest = { life: { isInCall: false }, exports, scratch, grownTo: 0, units: new Uint16Array(), halves: new Uint32Array(), words: new BigUint64Array() };
  return latest;
}

/** The life of the instance that calls go to now. */
export function currentLife() {
  return instance().life;
}

/**
 * Calls an export.
 * @param {string} name
 * @param {(number | bigint)[]} args
 * @returns {any}
 */
export function call(name, ...args) {
  return enter((exports) => exports[name](...args));
}

/**
 * Makes one call into the module. A search uses this directly, since looking up a name costs as much as its call.
 * @template T
 * @param {(exports: Record<string, any>) => T} makeCall
 */
export function enter(makeCall) {
  const { life, exports } = instance();
  life.isInCall = true;
  try {
    const result = makeCall(exports);
    life.isInCall = false;
    return result;
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? new NimError(Status.INTERNAL, messageOf(Status.INTERNAL)) : error;
  }
}

/**
 * The allocator grows the memory by only what it needs, and each growth is slow. So once it has, this has it
 * take a larger piece, which it keeps for later.
 */
export function growAhead() {
  if (memory().byteLength === instance().grownTo) return;
  const count = Math.min(memory().byteLength / 4, MOST_AHEAD) / 8;
  const room = call("nim_wasm_allocate", count);
  if (room !== 0) call("nim_wasm_free", room, count);
  instance().grownTo = memory().byteLength;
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
  return instance().exports.memory.buffer;
}

/**
 * @param {number} at
 * @param {number} count
 */
export function words(at, count) {
  return new BigUint64Array(memory(), at, count);
}

/** All the memory in halves of words, the low half first. They are far quicker to write than bigints. */
export function halves() {
  // A view is emptied when its memory is replaced.
  const current = instance();
  if (current.halves.length === 0) current.halves = new Uint32Array(memory());
  return current.halves;
}

/** All the memory in the code units of a string. */
export function units() {
  const current = instance();
  if (current.units.length === 0) current.units = new Uint16Array(memory());
  return current.units;
}

/** @param {number} at */
export function wordAt(at) {
  const current = instance();
  if (current.words.length === 0) current.words = new BigUint64Array(memory());
  return current.words[at >>> 3];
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
  return instance().scratch;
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
  const life = currentLife();
  const room = call("nim_wasm_allocate", count) >>> 0;
  if (room === 0) check(Status.NO_MEMORY);
  try {
    return use(room);
  } finally {
    if (!life.isInCall) call("nim_wasm_free", room, count);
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
