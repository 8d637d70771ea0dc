// Turns the heaps or states of the caller's rules into the numbers that the library takes, and back.
import { Names } from "./names.js";
import { NimError } from "./native.js";
import { Status } from "./status.js";

/** @typedef {number | bigint | string} Heap */

const MOST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const LEAST_SAFE = -MOST_SAFE;

/**
 * A whole number is its own number if it can be. Its high half is then below this, or above it if it is negative.
 * Any other heap is kept as a name, and has this high half.
 */
const NAMED = 2 ** 32 - 2 ** 21 - 1;
const FIRST_NAMED = BigInt(NAMED) << 32n;
const FIRST_UNSAFE = 2 ** 21;

/** What a name's text stands for. */
const STRING = 0;
const FRACTION = 1;
const BIGINT = 2;

/** A Set holds no more. Each counts for enough bytes that the default limit is met first. */
const MOST_UNUSUAL = 2 ** 24;
const UNUSUAL_BYTES = 160;

/** One word, to split a bigint into halves and to join them. */
const word = new BigUint64Array(1);
const wordHalves = new Uint32Array(word.buffer);

/**
 * 5 and 5n are one heap, as they are everywhere else in the package. Its key is 5.
 * @param {unknown} heap
 * @returns {Heap}
 */
export function keyOf(heap) {
  if (typeof heap === "string" || (typeof heap === "number" && Math.abs(heap) <= Number.MAX_SAFE_INTEGER)) return heap;
  if (typeof heap === "number" && !Number.isNaN(heap)) {
    throw new RangeError(`the heap ${heap} is past 2^53 - 1, where numbers are rounded, so compute it as a bigint`);
  }
  if (typeof heap === "bigint") return heap <= MOST_SAFE && heap >= LEAST_SAFE ? Number(heap) : heap;
  const kind = Array.isArray(heap) ? "an array within an array" : heap === null || Number.isNaN(heap) ? heap : typeof heap;
  throw new TypeError(`a heap is a number, a bigint or a string, not ${kind}`);
}

/** @param {string} limit */
export function tooLarge(limit) {
  return new NimError(Status.TOO_LARGE, `past a limit: ${limit}`);
}

export class Numbering {
  /** @type {Names | undefined} */
  #names;
  /** @type {string | undefined} The type in which the rules first gave a whole number. */
  #usualType;
  /** @type {Set<Heap>} The keys that they last gave in the other type. */
  #unusual = new Set();
  /** Whether they have given whole numbers, and none as a bigint. */
  hasOnlyNumbers = false;

  /** What counts towards the game's limit. */
  get bytes() {
    return (this.#names?.bytes ?? 0) + UNUSUAL_BYTES * this.#unusual.size;
  }

  /** Takes back every number. */
  clear() {
    this.#names?.free();
    this.#names = this.#usualType = undefined;
    this.#unusual.clear();
    this.hasOnlyNumbers = false;
  }

  /**
   * Writes a key's number as two halves.
   * @param {Heap} key
   * @param {Uint32Array} list
   * @param {number} at
   */
  write(key, list, at) {
    if (typeof key === "number" && Number.isInteger(key)) {
      // The array drops the bits past 32.
      list[at] = key;
      list[at + 1] = Math.floor(key / 2 ** 32);
    } else if (typeof key === "bigint" && key > 0n && key < FIRST_NAMED) {
      word[0] = key;
      list[at] = wordHalves[0];
      list[at + 1] = wordHalves[1];
    } else {
      list[at] = this.#name(key);
      list[at + 1] = NAMED;
    }
  }

  /** @param {Heap} key */
  #name(key) {
    this.#names ??= new Names();
    if (typeof key === "string") return this.#names.add(key, STRING);
    if (typeof key === "number") return this.#names.add(String(key), FRACTION);
    // Hex is the quickest to write, but cannot be read back with a sign.
    return this.#names.add(key < 0n ? String(key) : `0x${key.toString(16)}`, BIGINT);
  }

  /** @param {Heap} key */
  numberOf(key) {
    this.write(key, wordHalves, 0);
    return word[0];
  }

  /**
   * The key of a number, given its two halves.
   * @param {number} low
   * @param {number} high
   * @returns {Heap}
   */
  keyAt(low, high) {
    if (high < FIRST_UNSAFE || high > NAMED) return (high | 0) * 2 ** 32 + low;
    if (high < NAMED) {
      wordHalves[0] = low;
      wordHalves[1] = high;
      return word[0];
    }
    const { text, tag } = /** @type {Names} */ (this.#names).get(low);
    if (tag === STRING) return text;
    return tag === FRACTION ? Number(text) : BigInt(text);
  }

  /**
   * Notes the type in which the rules gave a heap, so that they get it back in that type. Gives its key.
   * @param {unknown} heap
   */
  keyOfPart(heap) {
    if (typeof heap === "string" || (this.hasOnlyNumbers && Number.isSafeInteger(heap))) return /** @type {Heap} */ (heap);
    const key = keyOf(heap);
    if (!Number.isInteger(key)) return key;
    this.#usualType ??= typeof heap;
    if (typeof heap !== this.#usualType) {
      if (this.#unusual.size === MOST_UNUSUAL) throw tooLarge("rules that mix numbers and bigints may give 2^24 of each");
      this.#unusual.add(key);
    } else if (this.#unusual.size > 0) {
      this.#unusual.delete(key);
    }
    this.hasOnlyNumbers = this.#usualType === "number" && this.#unusual.size === 0;
    return key;
  }

  /**
   * A heap as the rules last gave it.
   * @param {Heap} key
   */
  asGiven(key) {
    if (!Number.isInteger(key)) return key;
    const isUsual = this.#unusual.size === 0 || !this.#unusual.has(key);
    return isUsual === (this.#usualType === "bigint") ? BigInt(key) : key;
  }
}
