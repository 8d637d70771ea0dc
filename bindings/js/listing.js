// Calls the caller's rules, and writes what they give as the list that the library takes.
import { NimError, SCRATCH_WORDS, check, enter, halves, scratch, withOwnRoom } from "./native.js";
import { Numbering, tooLarge } from "./numbering.js";
import { MAX_LIST, Status } from "./status.js";

/** @import { Handle } from "./handle.js" */
/** @import { Heap } from "./numbering.js" */

/**
 * What differs between a `Custom` and a `Scored`.
 * @typedef {object} Kind
 * @property {string} rules what the caller's function is called
 * @property {number} halvesInItem the size of one item of the library's list
 * @property {string} listLimit
 * @property {(heap: string) => string} cycle the message for a cycle
 * @property {string} toNeedLess any advice for a question that does not fit the memory
 * @property {(lister: Lister, listed: Iterable<unknown>, heap: Heap) => void} read adds all that the rules gave
 * @property {(exports: Record<string, any>, game: number, heap: bigint, list: number, length: number) => number} define
 * @property {(exports: Record<string, any>, game: number, heaps: bigint[], copy: number, goal: number, next: number) => number} work
 * @property {(exports: Record<string, any>, game: number, ticket: number, bytes: number) => number} attend
 */

const SHORT_LIST = 2 * SCRATCH_WORDS;

/** @param {unknown} heap */
export function brief(heap) {
  return typeof heap === "string" ? JSON.stringify(heap.slice(0, 200)) : String(heap);
}

export class Lister {
  numbering = new Numbering();
  /** The list that is being read, as the halves of its words. The rules may move the module's memory. */
  list = new Uint32Array(SHORT_LIST);
  used = 0;
  /** Whether that list is kept. Past the limit of memory it is only read to its end. */
  #isWhole = true;
  #dropped = 0;
  #isListing = false;
  #rules;

  /**
   * @param {Kind} kind
   * @param {Handle} handle
   * @param {Function} rules
   * @param {number} memoryLimit
   */
  constructor(kind, handle, rules, memoryLimit) {
    this.kind = kind;
    this.handle = handle;
    this.#rules = rules;
    this.memoryLimit = memoryLimit;
  }

  refuseIfListing() {
    if (this.#isListing) throw new NimError(Status.BAD_OPTION, `a game cannot be asked while it is calling its own ${this.kind.rules}`);
  }

  /**
   * Lists a heap, and says whether its list fitted the memory.
   * @param {Heap} heap
   * @param {bigint} number
   */
  define(heap, number) {
    this.#isListing = true;
    try {
      this.#read(heap);
      if (!this.#isWhole) return false;
      if (this.used <= SHORT_LIST) this.#pass(number, scratch());
      else withOwnRoom(this.used >>> 1, (room) => this.#pass(number, room));
      return true;
    } finally {
      this.#isListing = false;
      if (this.list.length > SHORT_LIST) this.list = new Uint32Array(SHORT_LIST);
    }
  }

  /**
   * @param {bigint} number
   * @param {number} room
   */
  #pass(number, room) {
    const { kind, list, used } = this;
    const memory = halves();
    const start = room >>> 2;
    // Making a view costs as much as copying this many.
    if (used > 64) memory.set(list.subarray(0, used), start);
    else for (let i = 0; i < used; i++) memory[start + i] = list[i];
    const { pointer } = this.handle;
    check(enter((exports) => kind.define(exports, pointer, number, room, used / kind.halvesInItem)));
  }

  /**
   * Reads the rules to their end, so no two calls of them overlap.
   * @param {Heap} heap
   */
  #read(heap) {
    const { rules } = this.kind;
    const listed = this.#rules.call(undefined, heap);
    if (typeof listed !== "object" || typeof listed?.[Symbol.iterator] !== "function") {
      throw new TypeError(`${rules}(${brief(heap)}) must return an array of ${rules}, or yield each`);
    }
    if (listed instanceof Map) {
      throw new TypeError(`${rules}(${brief(heap)}) returned a Map: return its keys() or its values(), whichever are the ${rules}`);
    }
    this.used = this.#dropped = 0;
    this.#isWhole = true;
    this.kind.read(this, listed, heap);
  }

  /** @param {unknown} heap */
  pushHeap(heap) {
    const at = this.#reserve();
    if (!this.#isWhole) return;
    const { numbering } = this;
    numbering.write(numbering.keyOfPart(heap), this.list, at);
    this.#isWhole = this.#fits(this.list.length);
  }

  /** @param {number} whole from -(2^53 - 1) to 2^53 - 1 */
  pushNumber(whole) {
    const at = this.#reserve();
    this.list[at] = whole;
    this.list[at + 1] = Math.floor(whole / 2 ** 32);
  }

  /** @param {bigint} whole */
  pushBigint(whole) {
    const at = this.#reserve();
    new BigInt64Array(this.list.buffer)[at / 2] = whole;
  }

  /** Gives the place of the next word. */
  #reserve() {
    if (this.used === this.list.length) this.#makeRoom();
    this.used += 2;
    return this.used - 2;
  }

  /**
   * Whether a list of so many halves is within the limit of memory, beside the heaps that are numbered.
   * @param {number} length
   */
  #fits(length) {
    return this.numbering.bytes + length * Uint32Array.BYTES_PER_ELEMENT <= this.memoryLimit;
  }

  #makeRoom() {
    const most = MAX_LIST * this.kind.halvesInItem;
    if (this.#dropped + this.used >= most) throw tooLarge(this.kind.listLimit);
    const length = Math.min(2 * this.used, most);
    this.#isWhole &&= this.#fits(length);
    if (this.#isWhole) {
      const longer = new Uint32Array(length);
      longer.set(this.list);
      this.list = longer;
    } else {
      this.#dropped += this.used;
      this.used = 0;
    }
  }
}
