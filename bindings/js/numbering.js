// Numbers the heaps of a Custom game, each after all that it can lead to.
import { Handle } from "./handle.js";
import { END, Lists } from "./lists.js";
import { NimError, check, memory, withRoom } from "./native.js";
import { Status } from "./status.js";

/** @typedef {number | bigint | string} Heap */
/**
 * A heap whose options have been listed. `list` has each option's parts and then null. Those before `done`
 * have become numbers.
 * @typedef {{heap: Heap, list: (Heap | null)[], done: number}} Frame
 */

/** These stop a game that never ends, and a list that never does. */
const MOST_MOVES = 2 ** 21;
const MOST_PARTS = 2 ** 24;
/** A Map holds no more. */
const MOST_HEAPS = 2 ** 24;
/** So many heaps and parts make one step. */
const STEP = 2 ** 16;

/**
 * 5 and 5n are one heap, as they are everywhere else in the package.
 * @param {unknown} heap
 * @returns {Heap}
 */
function keyOf(heap) {
  if (typeof heap === "string" || (typeof heap === "number" && !Number.isNaN(heap))) return heap;
  if (typeof heap === "bigint") return Number.isSafeInteger(Number(heap)) ? Number(heap) : heap;
  const kind = Array.isArray(heap) ? "an array within an array" : heap === null || Number.isNaN(heap) ? heap : typeof heap;
  throw new TypeError(`a heap is a number, a bigint or a string, not ${kind}`);
}

/** @param {Heap} heap */
function brief(heap) {
  return typeof heap === "string" ? JSON.stringify(heap.slice(0, 200)) : String(heap);
}

export class Numbering {
  #options;
  /** @type {Map<Heap, number>} */
  #numbers = new Map();
  /** @type {Heap[]} */
  #heaps = [];
  #lists = new Lists();
  #isListing = false;

  /**
   * @param {(heap: any) => Iterable<unknown>} options
   * @param {boolean} misere
   */
  constructor(options, misere) {
    this.#options = options;
    this.handle = withRoom([], 1, (out) => new Handle("nim_custom_", "new", out, Number(misere)));
    Object.freeze(this); // As for a Handle.
  }

  get size() {
    return this.#heaps.length;
  }

  /** @param {number} number */
  countOptions(number) {
    return this.#lists.countOptions(number);
  }

  /**
   * @param {number} number
   * @param {number} option
   */
  leaves(number, option) {
    return Array.from(this.#lists.parts(number, option), (part) => this.#heaps[part]);
  }

  /**
   * Whether an option of a numbered heap has these leaves, in any order.
   * @param {number} number
   * @param {unknown[]} leaves
   */
  hasOption(number, leaves) {
    const wanted = Int32Array.from(leaves, (leaf) => this.#numbers.get(keyOf(leaf)) ?? END).sort();
    for (let option = 0; option < this.countOptions(number); option++) {
      const parts = this.#lists.parts(number, option).sort();
      if (parts.length === wanted.length && parts.every((part, i) => part === wanted[i])) return true;
    }
    return false;
  }

  /**
   * Gives the numbers of `heaps`, and yields how many are known after each step. It walks depth first, on a
   * stack of its own. After a failure, the heaps that were finished keep their numbers.
   * @param {unknown[]} heaps
   * @returns {Generator<number, number[]>}
   */
  *numbers(heaps) {
    if (this.#isListing) throw new NimError(Status.BAD_OPTION, "a game cannot be asked while it is calling its own options");
    void this.handle.pointer; // A freed game throws before any work.
    heaps.forEach(keyOf);
    const list = /** @type {Heap[]} */ ([...heaps]);
    /** @type {Frame[]} The first stands for the position, which is not added. */
    const stack = [{ heap: "", list, done: 0 }];
    const onStack = new Set();

    for (let work = 0; ; work++) {
      if (work >= STEP) {
        yield this.size;
        work = 0;
      }
      const frame = stack[stack.length - 1];
      if (frame.done === frame.list.length) {
        if (stack.length === 1) return /** @type {number[]} */ (list);
        this.#add(frame);
        onStack.delete(keyOf(frame.heap));
        stack.pop();
        continue;
      }
      const part = frame.list[frame.done];
      const number = part === null ? END : this.#numbers.get(keyOf(part));
      if (number !== undefined) {
        frame.list[frame.done++] = number;
        continue;
      }

      const heap = /** @type {Heap} */ (part);
      if (onStack.has(keyOf(heap))) {
        throw new NimError(Status.BAD_OPTION, `the heap ${brief(heap)} can lead back to itself, so play need not end`);
      }
      if (onStack.size > MOST_MOVES) throw tooLarge("play may last 2^21 moves, so perhaps this game never ends");
      onStack.add(keyOf(heap));
      const next = { heap, list: this.#list(heap), done: 0 };
      stack.push(next);
      work += next.list.length;
    }
  }

  /**
   * Calls `options`. A null ends each option.
   * @param {Heap} heap
   */
  #list(heap) {
    this.#isListing = true;
    try {
      const options = this.#options.call(undefined, heap);
      if (typeof options !== "object" || typeof options?.[Symbol.iterator] !== "function") {
        throw new TypeError(`options(${brief(heap)}) must return an array of options, or yield each`);
      }
      const list = [];
      let count = 0;
      for (const option of options) {
        for (const part of Array.isArray(option) ? option : [option]) {
          keyOf(part);
          if (list.push(part) - count > MOST_PARTS) throw tooLarge("one heap's list may have 2^24 parts");
        }
        list.push(null);
        if (++count > MOST_PARTS) throw tooLarge("one heap's list may have 2^24 options");
      }
      return list;
    } finally {
      this.#isListing = false;
    }
  }

  /** @param {Frame} frame all of whose parts have become numbers */
  #add(frame) {
    const { heap } = frame;
    const list = /** @type {number[]} */ (frame.list);
    // Another question may have finished it between two steps of this one.
    if (this.#numbers.has(keyOf(heap))) return;
    if (this.size === MOST_HEAPS) throw tooLarge("a game may have 2^24 heaps");
    this.#lists.reserve(list);
    withRoom([], list.length, (at) => {
      // Each number is written as two halves, which is far quicker than making a bigint of it.
      const halves = new Int32Array(memory(), at, 2 * list.length);
      list.forEach((number, i) => {
        halves[2 * i] = number;
        halves[2 * i + 1] = number >> 31;
      });
      check(this.handle.call("add", at, list.length));
    });
    this.#numbers.set(keyOf(heap), this.size);
    this.#heaps.push(heap);
    this.#lists.push(list);
  }
}

/** @param {string} limit */
function tooLarge(limit) {
  return new NimError(Status.TOO_LARGE, `past a limit: ${limit}`);
}
