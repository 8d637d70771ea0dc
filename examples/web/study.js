// What is computed about one game's single heaps: their nim-values, and which are lost.
import { NimError, Status } from "nim-heaps";
import { inPieces, run } from "./work.js";

/** @import { Quotient } from "nim-heaps" */
/** @import { Rules } from "./rules.js" */

/** A search asks for so many heaps at a time, since one that is far too large would be refused at once. */
const SEARCHED_AT_ONCE = 50;

export class Study {
  /** @type {boolean[]} It has the first `decided` heaps, and any that were looked up. */
  isLost = [];
  decided = 0;
  /** The last heap that a search has come to. */
  #searched = 0;
  /** @type {Quotient | undefined} */
  #quotient;

  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.hasQuotient = rules.misere && rules.hasRows;
    /** Gives the values, with none of the work of misère play. */
    this.normal = this.hasQuotient ? rules.newGame(false) : rules.game;
    /** Gives the winners. If it may search, it is not the match's game, whose moves would have to wait. */
    this.played = this.hasQuotient ? rules.newGame(true) : rules.game;
  }

  /** The misère quotient so far, if the game has one. Reading a large one is slow, so the last is kept. */
  get quotient() {
    if (this.hasQuotient && this.#quotient?.reach !== this.played.reach) this.#quotient = this.played.quotient();
    return this.#quotient;
  }

  free() {
    if (this.hasQuotient) for (const game of [this.normal, this.played]) game.free();
  }

  /**
   * Computes the values up to a heap, or to their period.
   * @param {number} last
   * @param {AbortSignal} signal
   */
  computeValues(last, signal) {
    return run(last, signal, (options) => this.normal.extend(last, options));
  }

  /**
   * Decides the heaps up to `last`, as far as a quotient goes.
   * @param {number} last
   * @param {AbortSignal} signal
   */
  decide(last, signal) {
    return run(last, signal, (options) => this.played.extend(last, options)).catch((error) => {
      if (!(error instanceof NimError && error.status === Status.TOO_COMPLEX)) throw error;
    });
  }

  /**
   * Searches the heaps past the quotient, up to `last`.
   * @param {number} last
   * @param {AbortSignal} signal
   */
  search(last, signal) {
    return run(0, signal, async (options) => {
      const onProgress = (/** @type {number} */ heap) => options.onProgress?.((this.#searched = heap));
      while (this.#known < last) {
        const heap = Math.min(last, this.#known + SEARCHED_AT_ONCE);
        await this.played.prepareLostHeaps(heap, { ...options, onProgress });
        signal.throwIfAborted();
        this.#searched = heap;
      }
    });
  }

  get #known() {
    return Math.max(this.played.reach, this.#searched);
  }

  /**
   * The values up to a heap, as far as they are computed. It also brings `isLost` up to date.
   * @param {number} last
   * @param {AbortSignal} signal
   */
  async read(last, signal) {
    await this.#readLost(last, signal);
    const values = new Float64Array(Math.min(last, this.normal.reach) + 1);
    await inPieces(0, values.length, signal, (start, stop) => values.set(this.normal.values(start, stop), start));
    return values;
  }

  /**
   * @param {number} last
   * @param {AbortSignal} signal
   */
  #readLost(last, signal) {
    signal.throwIfAborted();
    return inPieces(this.decided, Math.min(last, this.#known) + 1, signal, (start, stop) => {
      for (let heap = start; heap < stop; heap++) this.isLost[heap] = false;
      for (const heap of this.played.lostHeaps(start, stop)) this.isLost[heap] = true;
      this.decided = Math.max(this.decided, stop);
    });
  }
}
