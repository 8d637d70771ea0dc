// One position of a Custom game: the library's loop of work for it, and its moves in the caller's terms.
import { brief } from "./listing.js";
import { NimError, check, enter, growAhead, halves, withOwnRoom, wordAt, words } from "./native.js";
import { keyOf } from "./numbering.js";
import { list } from "./numbers.js";
import { Status } from "./status.js";

/** @import { Handle } from "./handle.js" */
/** @import { Lister } from "./listing.js" */
/** @import { Heap } from "./numbering.js" */

/** A step lists no more numbers than this. One of `prepare` also ends after so many milliseconds. */
const STEP = 2 ** 16;
const PATIENCE = 8;

/** A `nim_next` is a word for the heap, and one whose first two bytes are these flags. */
const NEXT_WORDS = 2;
const WANTS_OPTIONS = 0x1;
const READY = 0x100;
const CHOICE_WORDS = 2;
/** A `nim_forecast` is the length, a choice, and half a word that is an index into these. */
const FORECAST_WORDS = 4;
const OUTCOMES = ["loss", "win", "draw"];

export class Question {
  #handle;
  #lister;
  /** @type {Map<Heap, Heap>} The position's own heaps, by the keys that are numbers. */
  #given = new Map();
  #hasBigint;
  /** @type {(key: Heap) => Heap} Gives a heap the type that answers have. */
  #like;
  /** @type {{heap: number} & ReturnType<Lister["optionsOf"]> | undefined} The options that were read last. */
  #read;

  /**
   * @param {{handle: Handle, lister: Lister}} game
   * @param {Iterable<unknown>} heaps
   */
  constructor({ handle, lister }, heaps) {
    lister.refuseIfListing();
    void handle.pointer; // A freed game throws before any work.
    this.#handle = handle;
    this.#lister = lister;
    this.heaps = list(heaps, (heap) => /** @type {Heap} */ (heap));
    this.numbers = this.heaps.map((heap) => lister.numbering.numberOf(keyOf(heap)));
    for (const heap of this.heaps) if (typeof keyOf(heap) === "number") this.#given.set(keyOf(heap), heap);

    const has = (/** @type {string} */ type) => this.heaps.some((heap) => typeof heap === type);
    this.#hasBigint = has("bigint");
    if (this.#hasBigint) this.#like = (key) => (Number.isSafeInteger(key) ? BigInt(key) : key);
    else if (has("number")) this.#like = (key) => key;
    else this.#like = (key) => lister.numbering.asGiven(key);
  }

  /**
   * Works until the goal is met, and yields how many heaps are listed after each step.
   * @param {number} goal
   * @param {boolean} isTimed
   */
  *work(goal, isTimed = false) {
    while (!withOwnRoom(NEXT_WORDS + this.numbers.length, (room) => this.#step(goal, isTimed, room))) {
      growAhead();
      yield this.#lister.heapsListed;
    }
  }

  /**
   * Says whether the goal is met.
   * @param {number} goal
   * @param {boolean} isTimed
   * @param {number} next room for a `nim_next`, and then the position
   */
  #step(goal, isTimed, next) {
    const end = isTimed ? performance.now() + PATIENCE : 0;
    const position = next + 8 * NEXT_WORDS;
    words(position, this.numbers.length).set(this.numbers);
    for (let listed = 0; ; ) {
      const { pointer } = this.#handle;
      const status = enter((exports) => exports.nim_custom_work(pointer, position, this.numbers.length, goal, next));
      if (status !== Status.OK) this.#refuse(status, next);
      const flags = halves()[(next >>> 2) + 2];
      if (!(flags & WANTS_OPTIONS) || listed >= STEP) return Boolean(flags & READY);
      if (isTimed && listed > 0 && performance.now() > end) return false;
      const key = this.#keyAt(next);
      const heap = typeof key === "number" ? this.#inItsType(key) : key;
      listed += 1 + this.#lister.define(heap, wordAt(next));
    }
  }

  /**
   * `options` gets a heap in the type that the position has it in, or else in which it last gave it.
   * @param {number} key
   */
  #inItsType(key) {
    const { numbering } = this.#lister;
    if (!numbering.hasBigints && !this.#hasBigint) return key;
    return this.#given.get(key) ?? numbering.asGiven(key);
  }

  /** @param {number} at */
  #keyAt(at) {
    return this.#lister.numbering.keyAt(halves()[at >>> 2], halves()[(at >>> 2) + 1]);
  }

  /**
   * @param {number} status
   * @param {number} next
   */
  #refuse(status, next) {
    if (status === Status.CYCLE) {
      throw new NimError(status, `the heap ${brief(this.#keyAt(next))} can lead back to itself, so play need not end: forecast knows draws`);
    }
    if (status === Status.TOO_COMPLEX) {
      throw new NimError(status, "misere play of this position is too complex: smaller ones are still answered");
    }
    check(status);
  }

  /** Lists the position's own heaps, and no others. */
  listed() {
    this.heaps.forEach((heap, index) => this.#lister.lengthOf(heap, this.numbers[index]));
    return this;
  }

  /**
   * @param {number} heap
   * @param {number} option
   */
  #choice(heap, option) {
    return { heap, leaves: this.#optionsOf(heap).parts(option).map(this.#like), option };
  }

  /** @param {number} heap */
  #optionsOf(heap) {
    if (this.#read?.heap !== heap) this.#read = { heap, ...this.#lister.optionsOf(this.heaps[heap], this.numbers[heap]) };
    return this.#read;
  }

  /**
   * @param {string} name
   * @param {bigint[]} args
   */
  oneMove(name, ...args) {
    const words = this.#handle.oneMove(name, CHOICE_WORDS, this.numbers, ...args);
    return words && this.#choice(Number(words[0]), Number(words[1]));
  }

  forecast() {
    const [length, heap, option, code] = /** @type {BigUint64Array} */ (this.#handle.oneMove("forecast", FORECAST_WORDS, this.numbers));
    const outcome = OUTCOMES[Number(BigInt.asUintN(32, code))];
    return { outcome, length: outcome === "draw" ? null : Number(length), move: length === 0n ? null : this.#choice(Number(heap), Number(option)) };
  }

  *winningMoves() {
    for (const [heap, option] of this.#handle.moves("winning_moves", CHOICE_WORDS, this.numbers)) yield this.#choice(Number(heap), Number(option));
  }

  *legalMoves() {
    for (const heap of this.heaps.keys()) {
      for (let option = 0; option < this.#optionsOf(heap).count; option++) yield this.#choice(heap, option);
    }
  }
}
