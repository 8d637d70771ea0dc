// The class Quotient, which index.d.ts describes. It is a copy, so it outlives its game and needs no freeing.
import { NimError, check, wordAt, withRoom, words } from "./native.js";
import { UNLIMITED, list, whole } from "./numbers.js";
import { Status } from "./status.js";

/** @import { Handle } from "./handle.js" */

/** The words of a `nim_quotient`. */
const QUOTIENT_WORDS = 5;

export class Quotient {
  /** Row x holds the products of x. */
  #products;
  /** The class of each heap. With a period, they end with its first cycle. */
  #classes;

  /** @param {Handle} handle */
  constructor(handle) {
    const describe = (/** @type {number} */ capacity) =>
      withRoom([], QUOTIENT_WORDS + capacity, (out) => {
        check(handle.call("quotient", out, out + 8 * QUOTIENT_WORDS, capacity));
        return [...words(out, QUOTIENT_WORDS + capacity)];
      });
    const [order, lostCount, reach, preperiod, period] = describe(0);
    this.order = Number(order);
    this.lost = Object.freeze(describe(Number(lostCount)).slice(QUOTIENT_WORDS).map(Number));
    this.reach = reach === UNLIMITED ? Infinity : Number(reach);
    this.period = period ? Object.freeze({ preperiod: Number(preperiod), period: Number(period) }) : null;

    const heapCount = Number(period ? preperiod + period : reach + 1n);
    this.#classes = tabulate(handle, heapCount, (heap) => [[heap], []]);
    this.#products = tabulate(handle, this.order ** 2, (cell) => [[], [Math.floor(cell / this.order), cell % this.order]]);
    Object.freeze(this); // As for a Handle.
  }

  /** @param {Iterable<unknown>} heaps */
  classOf(heaps) {
    return list(heaps, whole).reduce((product, heap) => this.times(product, this.#classOfHeap(heap)), 0);
  }

  /** @param {bigint} heap */
  #classOfHeap(heap) {
    if (heap < this.#classes.length) return this.#classes[Number(heap)];
    if (!this.period) throw new NimError(Status.OUT_OF_REACH, `this quotient is proved only for heaps up to ${this.reach}`);
    const { preperiod, period } = this.period;
    return this.#classes[preperiod + Number((heap - BigInt(preperiod)) % BigInt(period))];
  }

  /**
   * @param {unknown} first
   * @param {unknown} second
   */
  times(first, second) {
    const [row, column] = [first, second].map((given) => Number(whole(given)));
    if (Math.max(row, column) >= this.order) check(Status.BAD_CLASS);
    return this.#products[row * this.order + column];
  }
}

/**
 * A table of classes from the library.
 * @param {Handle} handle
 * @param {number} length
 * @param {(index: number) => [number[], number[]]} factors the heaps and the classes of an entry, two at most
 */
function tabulate(handle, length, factors) {
  return withRoom([], 3, (at) =>
    Uint16Array.from({ length }, (_, index) => {
      const [heaps, classes] = factors(index);
      words(at, 2).set([...heaps, ...classes].map(BigInt));
      check(handle.call("class_of", at, heaps.length, at + 8 * heaps.length, classes.length, at + 16));
      return Number(wordAt(at + 16));
    }),
  );
}
