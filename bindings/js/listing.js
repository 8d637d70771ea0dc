// Calls a Custom game's `options`, and passes what it gives to the library.
import { NimError, SCRATCH_WORDS, check, enter, halves, scratch, size, withOwnRoom, withRoom } from "./native.js";
import { Numbering, OTHERS_HIGH_HALF, isOwnNumber, tooLarge } from "./numbering.js";
import { MAX_LIST, Status } from "./status.js";

/** @import { Handle } from "./handle.js" */
/** @import { Heap } from "./numbering.js" */

/** @param {Heap} heap */
export function brief(heap) {
  return typeof heap === "string" ? JSON.stringify(heap.slice(0, 200)) : String(heap);
}

export class Lister {
  numbering = new Numbering();
  heapsListed = 0;
  #handle;
  #options;
  #isListing = false;
  /** The list that is being read, as the halves of its numbers. `options` may move the module's memory. */
  #list = new Uint32Array(2 * SCRATCH_WORDS);
  #used = 0;

  /**
   * @param {Handle} handle
   * @param {(heap: any) => Iterable<unknown>} options
   */
  constructor(handle, options) {
    this.#handle = handle;
    this.#options = options;
  }

  refuseIfListing() {
    if (this.#isListing) throw new NimError(Status.BAD_OPTION, "a game cannot be asked while it is calling its own options");
  }

  /**
   * Lists a heap, and gives the length of its list.
   * @param {Heap} heap
   * @param {bigint} number
   */
  define(heap, number) {
    this.#isListing = true;
    try {
      this.#read(heap);
    } finally {
      this.#isListing = false;
    }
    const length = this.#used >>> 1;
    if (length <= SCRATCH_WORDS) {
      this.#pass(number, scratch());
    } else {
      withOwnRoom(length, (room) => this.#pass(number, room));
      this.#list = new Uint32Array(2 * SCRATCH_WORDS);
    }
    this.heapsListed++;
    return length;
  }

  /**
   * @param {bigint} number
   * @param {number} room
   */
  #pass(number, room) {
    const used = this.#used;
    const list = this.#list;
    const memory = halves();
    const start = room >>> 2;
    // Making a view costs as much as copying this many.
    if (used > 64) memory.set(list.subarray(0, used), start);
    else for (let i = 0; i < used; i++) memory[start + i] = list[i];
    const { pointer } = this.#handle;
    check(enter((exports) => exports.nim_custom_define(pointer, number, room, used >>> 1)));
  }

  /**
   * Reads the options to their end, so no two calls of `options` overlap.
   * @param {Heap} heap
   */
  #read(heap) {
    const options = this.#options.call(undefined, heap);
    if (typeof options !== "object" || typeof options?.[Symbol.iterator] !== "function") {
      throw new TypeError(`options(${brief(heap)}) must return an array of options, or yield each`);
    }
    if (options instanceof Map) {
      throw new TypeError(`options(${brief(heap)}) returned a Map: return its keys() or its values(), whichever are the options`);
    }
    this.#used = 0;
    for (const option of options) {
      const used = this.#used;
      const list = this.#list;
      if (typeof option === "number" && option >>> 0 === option && used + 4 <= list.length && !this.numbering.hasBigints) {
        // The commonest option by far. This is only a short cut for the last branch.
        list[used] = 1;
        list[used + 1] = 0;
        list[used + 2] = option;
        list[used + 3] = 0;
        this.#used = used + 4;
      } else if (Array.isArray(option)) {
        this.#push(option.length, 0);
        for (let i = 0, count = option.length; i < count; i++) this.#pushPart(option[i]);
      } else {
        this.#push(1, 0);
        this.#pushPart(option);
      }
    }
  }

  /** @param {unknown} part */
  #pushPart(part) {
    const key = this.numbering.keyOfPart(part);
    if (isOwnNumber(key)) this.#push(key, key / 2 ** 32);
    else this.#push(this.numbering.indexOfOther(key), OTHERS_HIGH_HALF);
  }

  /**
   * The array drops a fraction, and the bits past 32.
   * @param {number} low
   * @param {number} high
   */
  #push(low, high) {
    const used = this.#used;
    if (used === this.#list.length) this.#grow();
    const list = this.#list;
    list[used] = low;
    list[used + 1] = high;
    this.#used = used + 2;
  }

  #grow() {
    if (this.#used === 2 * MAX_LIST) throw tooLarge("one heap's list may have 2^25 items in all, such as 2^24 options and 2^24 parts");
    const longer = new Uint32Array(2 * this.#used);
    longer.set(this.#list);
    this.#list = longer;
  }

  /**
   * The length of a heap's list. It lists the heap if that is needed.
   * @param {Heap} heap
   * @param {bigint} number
   */
  lengthOf(heap, number) {
    const known = withRoom([], 1, (out) => (this.#handle.call("options", number, 0, 0, out) === Status.OK ? size(out) : null));
    return known ?? this.define(heap, number);
  }

  /**
   * The options of a heap, each as the keys of its parts.
   * @param {Heap} heap
   * @param {bigint} number
   */
  optionsOf(heap, number) {
    const length = this.lengthOf(heap, number);
    const list = withRoom([], 1 + length, (out) => {
      check(this.#handle.call("options", number, out + 8, length, out));
      return halves().slice(out / 4 + 2, out / 4 + 2 + 2 * length);
    });

    /** @type {number[]} */
    const starts = [];
    for (let at = 0; at < list.length; at += 2 + 2 * list[at]) starts.push(at);
    const part = (/** @type {number} */ at) => this.numbering.keyAt(list[at], list[at + 1]);
    return {
      count: starts.length,
      parts: (/** @type {number} */ option) => Array.from({ length: list[starts[option]] }, (_, i) => part(starts[option] + 2 + 2 * i)),
    };
  }
}
