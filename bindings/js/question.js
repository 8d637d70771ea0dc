// One position of the caller's rules, and the library's loop of work for it.
import { brief } from "./listing.js";
import { NimError, check, enter, growAhead, halves, withOwnRoom, wordAt, words } from "./native.js";
import { keyOf } from "./numbering.js";
import { list } from "./numbers.js";
import { Status } from "./status.js";

/** @import { Heap } from "./numbering.js" */
/** @import { Searcher } from "./searcher.js" */

/** A step lists no more words than this. One of `prepare` also ends after so many milliseconds. */
const STEP = 2 ** 16;
const PATIENCE = 8;

/** A `nim_next` is a word for the heap, and one whose first two bytes are these flags. */
const NEXT_WORDS = 2;
const WANTS_OPTIONS = 0x1;
const READY = 0x100;

export class Question {
  /** @type {bigint[]} The heaps as the library knows them. They hold from the end of work until the game forgets. */
  numbers = [];
  #numberedAfter = -1;
  #searcher;
  #ticket;
  /** @type {Map<Heap, Heap>} The position's own heaps, by the keys that are numbers. */
  #given = new Map();
  #hasBigint;
  #hasNumber;

  /**
   * @param {Searcher} searcher
   * @param {Iterable<unknown>} heaps
   */
  constructor(searcher, heaps) {
    searcher.lister.refuseIfListing();
    void searcher.handle.pointer; // A freed game throws before any work.
    this.#searcher = searcher;
    this.#ticket = searcher.nextTicket();
    this.handle = searcher.handle;
    this.heaps = list(heaps, (heap) => /** @type {Heap} */ (heap));
    for (const heap of this.heaps) if (typeof keyOf(heap) === "number") this.#given.set(keyOf(heap), heap);
    this.#hasBigint = this.heaps.some((heap) => typeof heap === "bigint");
    this.#hasNumber = this.heaps.some((heap) => typeof heap === "number");
  }

  get isNumbered() {
    return this.#numberedAfter === this.#searcher.timesForgotten;
  }

  /**
   * Works until the goal is met, or the clock of `performance.now()` has passed `end`.
   * @param {number} goal
   */
  solve(goal, end = Infinity) {
    while (end === Infinity || performance.now() < end) if (this.#step(goal, end)) break;
    return this;
  }

  /**
   * Works until the goal is met, and yields how many heaps are listed after each step.
   * @param {number} goal
   */
  *steps(goal) {
    while (!this.#step(goal, performance.now() + PATIENCE)) yield this.#searcher.heapsListed;
  }

  /**
   * Says whether the goal is met.
   * @param {number} goal
   * @param {number} end
   */
  #step(goal, end) {
    const searcher = this.#searcher;
    searcher.lister.refuseIfListing();
    try {
      if (!this.isNumbered) this.numbers = this.heaps.map((heap) => searcher.numbering.numberOf(keyOf(heap)));
      this.#numberedAfter = searcher.timesForgotten;
      const isMet = withOwnRoom(NEXT_WORDS + this.numbers.length, (room) => this.#workAndList(goal, end, room));
      if (!isMet) growAhead();
      return isMet;
    } catch (error) {
      if (error instanceof NimError && error.status === Status.NO_MEMORY) searcher.giveUp();
      throw error;
    }
  }

  /**
   * @param {number} goal
   * @param {number} end
   * @param {number} next room for a `nim_next`, and then the position
   */
  #workAndList(goal, end, next) {
    const searcher = this.#searcher;
    const { kind, lister } = searcher;
    const { numbers } = this;
    const position = next + 8 * NEXT_WORDS;
    words(position, numbers.length).set(numbers);
    if (!searcher.attend(this.#ticket)) return false;
    for (let listed = 0; ; ) {
      const { pointer } = this.handle;
      const status = enter((exports) => kind.work(exports, pointer, numbers, position, goal, next));
      const remembers = searcher.attend(this.#ticket);
      if (status !== Status.OK) this.#refuse(status, next);
      if (!remembers) return false;
      const flags = halves()[(next >>> 2) + 2];
      if (!(flags & WANTS_OPTIONS) || listed >= STEP) return Boolean(flags & READY);
      if (end !== Infinity && listed > 0 && performance.now() > end) return false;
      if (lister.define(this.#inItsType(this.#keyAt(next)), wordAt(next))) {
        searcher.heapsListed++;
        listed += 1 + (lister.used >>> 1);
      } else {
        searcher.attend(this.#ticket, Infinity);
        listed = STEP;
      }
    }
  }

  /**
   * The rules get a heap in the type that the position has it in, or else in which they last gave it.
   * @param {Heap} key
   */
  #inItsType(key) {
    const { numbering } = this.#searcher;
    if (typeof key !== "number" || (numbering.hasOnlyNumbers && !this.#hasBigint)) return key;
    return this.#given.get(key) ?? numbering.asGiven(key);
  }

  /** @param {number} at */
  #keyAt(at) {
    return this.#searcher.numbering.keyAt(halves()[at >>> 2], halves()[(at >>> 2) + 1]);
  }

  /**
   * The heap that has a number, in the type that answers have.
   * @param {number} low
   * @param {number} high
   */
  heapAt(low, high) {
    const { numbering } = this.#searcher;
    const key = numbering.keyAt(low, high);
    if (this.#hasBigint) return Number.isInteger(key) ? BigInt(key) : key;
    return this.#hasNumber ? key : numbering.asGiven(key);
  }

  /**
   * @param {number} status
   * @param {number} next
   */
  #refuse(status, next) {
    const { kind, lister } = this.#searcher;
    if (status === Status.CYCLE) throw new NimError(status, kind.cycle(brief(this.#keyAt(next))));
    if (status === Status.MEMORY_LIMIT) {
      const advice = "Raise the limit with { memory: 3 * 2 ** 30 }, or lift it with { memory: null }";
      throw new NimError(status, `this question does not fit the game's limit of ${lister.memoryLimit} bytes, and the game is now empty. ${advice}${kind.toNeedLess}`);
    }
    if (status === Status.TOO_COMPLEX) {
      throw new NimError(status, "misere play of this position is too complex: smaller ones are still answered");
    }
    check(status);
  }
}
