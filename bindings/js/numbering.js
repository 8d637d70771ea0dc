// Turns the heaps of a Custom game into the numbers that the library takes, and back.
import { NimError } from "./native.js";
import { Status } from "./status.js";

/** @typedef {number | bigint | string} Heap */

/** A whole number from 0 to 2^53 - 1 is its own number. Other heaps are counted from here, as they are met. */
export const OTHERS_HIGH_HALF = 2 ** 31;
const FIRST_OTHER = BigInt(OTHERS_HIGH_HALF) << 32n;

const MOST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const LEAST_SAFE = -MOST_SAFE;

/** A Map or a Set holds no more. */
const MOST_HEAPS = 2 ** 24;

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

/**
 * @param {unknown} key
 * @returns {key is number}
 */
export function isOwnNumber(key) {
  return typeof key === "number" && key >= 0 && Number.isSafeInteger(key);
}

/** @param {string} limit */
export function tooLarge(limit) {
  return new NimError(Status.TOO_LARGE, `past a limit: ${limit}`);
}

export class Numbering {
  /** @type {Map<Heap, number>} */
  #indexOfOther = new Map();
  /** @type {Map<Heap, number>} By their digits, since V8 hashes only the lowest 64 bits of a bigint. */
  #indexOfWide = new Map();
  /** @type {Heap[]} */
  #others = [];
  /** @type {Set<Heap>} The keys that are numbers, but that `options` last gave as bigints. */
  #bigints = new Set();
  /** Whether that has ever held one. */
  hasBigints = false;

  /**
   * The index of a key that is not its own number.
   * @param {Heap} key
   */
  indexOfOther(key) {
    const isWide = typeof key === "bigint" && BigInt.asUintN(64, key) !== key;
    const indexes = isWide ? this.#indexOfWide : this.#indexOfOther;
    const name = isWide ? key.toString(32) : key;
    let index = indexes.get(name);
    if (index === undefined) {
      if (this.#others.length === MOST_HEAPS) throw tooLarge("a game may have 2^24 heaps");
      index = this.#others.push(key) - 1;
      indexes.set(name, index);
    }
    return index;
  }

  /** @param {Heap} key */
  numberOf(key) {
    return isOwnNumber(key) ? BigInt(key) : FIRST_OTHER + BigInt(this.indexOfOther(key));
  }

  /**
   * The key of a number, given its two halves.
   * @param {number} low
   * @param {number} high
   */
  keyAt(low, high) {
    return high === OTHERS_HIGH_HALF ? this.#others[low] : high * 2 ** 32 + low;
  }

  /**
   * Notes the type in which `options` gave a heap, so that it gets it back in that type. Gives its key.
   * @param {unknown} heap
   */
  keyOfPart(heap) {
    const key = keyOf(heap);
    if (typeof key !== "number") return key;
    if (typeof heap === "bigint") {
      if (this.#bigints.size === MOST_HEAPS) throw tooLarge("a game may have 2^24 heaps");
      this.#bigints.add(key);
      this.hasBigints = true;
    } else if (this.hasBigints) {
      this.#bigints.delete(key);
    }
    return key;
  }

  /**
   * A heap as `options` last gave it.
   * @param {Heap} key
   */
  asGiven(key) {
    return this.hasBigints && this.#bigints.has(key) ? BigInt(key) : key;
  }
}
