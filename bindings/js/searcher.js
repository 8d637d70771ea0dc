// What a `Custom` and a `Scored` hold: a game in the module, and the numbers that it knows the caller's heaps by.
import { STATE } from "./handle.js";
import { Lister } from "./listing.js";
import { call, check, enter } from "./native.js";
import { UNLIMITED } from "./numbers.js";

/** @import { Handle } from "./handle.js" */
/** @import { Kind } from "./listing.js" */

export class Searcher {
  /** How often the game had forgotten when the numbering began. */
  timesForgotten = 0;
  heapsListed = 0;
  #tickets = 0;

  /**
   * @param {Kind} kind
   * @param {Handle} handle
   * @param {Function} rules
   * @param {number} memoryLimit
   */
  constructor(kind, handle, rules, memoryLimit = call("nim_wasm_default_memory")) {
    check(handle.call("limit_memory", memoryLimit < 2 ** 64 ? BigInt(memoryLimit) : UNLIMITED));
    this.kind = kind;
    this.handle = handle;
    this.lister = new Lister(kind, handle, rules, memoryLimit);
    this.numbering = this.lister.numbering;
  }

  /** @param {object} game */
  keepIn(game) {
    // Frozen, as a Handle is.
    Object.defineProperty(game, STATE, { value: Object.freeze({ searcher: this }) });
  }

  free() {
    this.handle.free();
    this.numbering.clear();
    this.timesForgotten++;
  }

  /** The library knows a question by its ticket, when its numbers have changed. */
  nextTicket() {
    return this.#tickets++;
  }

  /**
   * Tells the library which question is at work, and what the package holds. If the game has forgotten since the last
   * call, this takes back every number, and gives false.
   * @param {number} ticket
   */
  attend(ticket, bytes = this.numbering.bytes) {
    const { pointer } = this.handle;
    const times = enter((exports) => this.kind.attend(exports, pointer, ticket, bytes));
    if (times === this.timesForgotten) return true;
    this.timesForgotten = times;
    this.heapsListed = 0;
    this.numbering.clear();
    return false;
  }

  giveUp() {
    this.handle.call("give_up");
    this.attend(0);
  }
}

/**
 * @param {object} game
 * @returns {Searcher}
 */
export function searcherOf(game) {
  return /** @type {any} */ (game)[STATE].searcher;
}
