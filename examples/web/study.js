// What is computed about one game's single heaps: their nim-values, and which are lost.
import { NimError, Status } from "nim-heaps";
import { inPieces, run } from "./work.js";

/** @import { Quotient } from "nim-heaps" */
/** @import { Rules } from "./rules.js" */

export class Study {
  /** @type {boolean[]} It ends at the last heap that is decided. */
  isLost = [];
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
   * Decides the heaps up to `last` as far as a quotient goes, and past that searches each up to `lastSearched`.
   * @param {number} last
   * @param {number} lastSearched
   * @param {AbortSignal} signal
   */
  decide(last, lastSearched, signal) {
    const { played, isLost } = this;
    return run(last, signal, async (options) => {
      await played.extend(last, options).catch((error) => {
        if (!(error instanceof NimError && error.status === Status.TOO_COMPLEX)) throw error;
      });
      await this.#readLost(last, signal);
      while (isLost.length <= lastSearched) {
        const heap = isLost.length;
        await played.prepare([heap], options);
        signal.throwIfAborted();
        isLost.push(!played.canWin([heap]));
      }
    });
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
    const { played, isLost } = this;
    return inPieces(isLost.length, Math.min(last, played.reach) + 1, signal, (start, stop) => {
      isLost.push(...Array(stop - start).fill(false));
      for (const heap of played.lostHeaps(start, stop)) isLost[heap] = true;
    });
  }
}
