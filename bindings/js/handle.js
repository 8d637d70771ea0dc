// A game in the module's memory, and the calls that both kinds of game make in the same way.
import { call, check, flag, growAhead, release, size, withRoom, wordAt, words } from "./native.js";

/** @type {FinalizationRegistry<[string, number]>} */
const forgotten = new FinalizationRegistry(([name, pointer]) => release(name, pointer));

/** Pages of moves grow to this many, or to one for each heap. */
const FULL_PAGE = 256;

/** @type {Record<string, Record<string, string>>} Each call's full name. Joining one anew costs as much as a call. */
const FULL_NAMES = { nim_game_: {}, nim_custom_: {} };

export class Handle {
  #pointer;
  #prefix;
  #fullNames;

  /**
   * Runs a constructor, whose last argument is where to put the game.
   * @param {"nim_game_" | "nim_custom_"} prefix what the names of its calls start with
   * @param {string} name
   * @param {number} out
   * @param {(number | bigint)[]} args
   */
  constructor(prefix, name, out, ...args) {
    check(call(prefix + name, ...args, out));
    this.#prefix = prefix;
    this.#fullNames = FULL_NAMES[prefix];
    this.#pointer = size(out);
    forgotten.register(this, [this.#fullName("free"), this.#pointer], this);
    growAhead();
    // Frameworks leave a frozen object as it is. Vue would wrap it in a proxy, which has no private fields.
    Object.freeze(this);
  }

  free() {
    forgotten.unregister(this);
    release(this.#fullName("free"), this.#pointer);
    this.#pointer = 0;
  }

  /** @param {string} name */
  #fullName(name) {
    return (this.#fullNames[name] ??= this.#prefix + name);
  }

  get pointer() {
    if (this.#pointer === 0) throw new TypeError("this game has been freed");
    return this.#pointer;
  }

  /**
   * @param {string} name
   * @param {(number | bigint)[]} args
   */
  call(name, ...args) {
    return call(this.#fullName(name), this.pointer, ...args);
  }

  /** @param {bigint[]} heaps */
  canWin(heaps) {
    return withRoom(heaps, 1, (at, out) => {
      check(this.call("can_win", at, heaps.length, out));
      return flag(out);
    });
  }

  /** @param {bigint[]} heaps */
  value(heaps) {
    return withRoom(heaps, 1, (at, out) => {
      check(this.call("value", at, heaps.length, out));
      return wordAt(out);
    });
  }

  /**
   * The moves of a list, each as its words. Each page reads the whole position, so pages grow until that
   * is a small part of their cost.
   * @param {string} name
   * @param {number} width the words of one move
   * @param {bigint[]} heaps
   * @param {bigint[]} args
   */
  *moves(name, width, heaps, ...args) {
    /** @type {BigUint64Array | undefined} */
    let after;
    for (let capacity = 1; ; capacity = Math.min(2 * capacity, Math.max(FULL_PAGE, heaps.length))) {
      const page = withRoom(heaps, 1 + width * capacity, (at, written) => {
        const moves = written + 8;
        if (after) words(moves, width).set(after);
        check(this.call(name, at, heaps.length, ...args, after ? moves : 0, moves, capacity, written));
        return words(moves, width * size(written)).slice();
      });
      for (let at = 0; at < page.length; at += width) yield page.subarray(at, at + width);
      if (page.length < width * capacity) return;
      after = page.subarray(-width);
    }
  }
}

/** The key under which a game keeps its state. Unlike a private field, it is found through a proxy too. */
export const STATE = Symbol("state");

/** For `using`. Where the engine lacks this symbol, compilers look for it under this name. */
export const DISPOSE = /** @type {{dispose?: symbol}} */ (Symbol).dispose ?? Symbol.for("Symbol.dispose");
