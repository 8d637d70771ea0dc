// A game in the module's memory, and the calls that several kinds of game make in the same way.
import { NimError, call, check, currentLife, flag, growAhead, size, withRoom, wordAt, words } from "./native.js";
import { MOST } from "./numbers.js";
import { Status } from "./status.js";

/** @import { Life } from "./native.js" */

/**
 * Frees a game, unless it is lost anyway.
 * @param {[Life, string, number]} game
 */
function release([life, name, pointer]) {
  if (!life.isInCall) call(name, pointer);
}

const forgotten = new FinalizationRegistry(release);

/** Pages of moves grow to this many, or to one for each heap. */
const FULL_PAGE = 256;

/** Most positions have fewer moves than this. */
const FEW_GRADES = 128;

/** @type {Record<string, Record<string, string>>} Each call's full name. Joining one anew costs as much as a call. */
const FULL_NAMES = { nim_game_: {}, nim_custom_: {}, nim_scored_: {}, nim_names_: {} };

export class Handle {
  #pointer;
  #life = currentLife();
  #prefix;
  #fullNames;

  /**
   * Runs a constructor, whose last argument is where to put the game.
   * @param {"nim_game_" | "nim_custom_" | "nim_scored_" | "nim_names_"} prefix what the names of its calls start with
   * @param {string} name
   * @param {number} out
   * @param {(number | bigint)[]} args
   */
  constructor(prefix, name, out, ...args) {
    check(call(prefix + name, ...args, out));
    this.#prefix = prefix;
    this.#fullNames = FULL_NAMES[prefix];
    this.#pointer = size(out);
    forgotten.register(this, [this.#life, this.#fullName("free"), this.#pointer], this);
    growAhead();
    // Frameworks leave a frozen object as it is. Vue would wrap it in a proxy, which has no private fields.
    Object.freeze(this);
  }

  free() {
    forgotten.unregister(this);
    const pointer = this.#pointer;
    this.#pointer = 0;
    release([this.#life, this.#fullName("free"), pointer]);
  }

  /** @param {string} name */
  #fullName(name) {
    return (this.#fullNames[name] ??= this.#prefix + name);
  }

  get pointer() {
    if (this.#pointer === 0) throw new TypeError("this game has been freed");
    if (this.#life.isInCall) {
      throw new NimError(Status.INTERNAL, "this game is lost: a call into WebAssembly was cut short by a stack overflow or a bug. Make it again");
    }
    return this.#pointer;
  }

  /**
   * @param {string} name
   * @param {(number | bigint)[]} args
   */
  call(name, ...args) {
    return call(this.#fullName(name), this.pointer, ...args);
  }

  /**
   * The arguments that name a position. A game with points takes its one state as it is.
   * @param {bigint[]} heaps
   * @param {number} copy where they are in the module's memory
   */
  #position(heaps, copy) {
    return this.#prefix === "nim_scored_" ? heaps : [copy, heaps.length];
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
   * The words of a move, or null in a finished game.
   * @param {string} name
   * @param {number} width
   * @param {bigint[]} heaps
   * @param {bigint[]} args
   */
  oneMove(name, width, heaps, ...args) {
    return withRoom(heaps, width, (at, out) => {
      const status = this.call(name, ...this.#position(heaps, at), ...args, out);
      if (status === Status.GAME_OVER) return null;
      check(status);
      return words(out, width).slice();
    });
  }

  /**
   * The moves of a list, each as its words.
   * @param {string} name
   * @param {number} width the words of one move
   * @param {bigint[]} heaps
   * @param {bigint[]} args
   */
  moves(name, width, heaps, ...args) {
    return paged(width, heaps.length, (after, capacity) => this.page(name, width, heaps, after, capacity, ...args));
  }

  /**
   * The words of one page of such a list.
   * @param {string} name
   * @param {number} width
   * @param {bigint[]} heaps
   * @param {BigUint64Array | undefined} after
   * @param {number} capacity
   * @param {bigint[]} args
   */
  page(name, width, heaps, after, capacity, ...args) {
    return withRoom(heaps, 1 + width * capacity, (at, written) => {
      const moves = written + 8;
      if (after) words(moves, width).set(after);
      check(this.call(name, at, heaps.length, ...args, after ? moves : 0, moves, capacity, written));
      return words(moves, width * size(written)).slice();
    });
  }

  /**
   * So many of the best grades, or all, each as its words.
   * @param {number} width
   * @param {bigint[]} heaps
   */
  grades(width, heaps, most = Infinity) {
    for (let capacity = Math.min(most, FEW_GRADES); ; capacity = Math.min(8 * capacity, MOST + 1)) {
      const all = withRoom(heaps, 1 + width * capacity, (at, written) => {
        check(this.call("grades", ...this.#position(heaps, at), written + 8, capacity, written));
        return words(written + 8, width * size(written)).slice();
      });
      const length = all.length / width;
      if (length > MOST) throw new RangeError("past a limit: at most 2^24 grades at once");
      if (length < capacity || length === most) return Array.from({ length }, (_, i) => all.subarray(i * width, (i + 1) * width));
    }
  }
}

/**
 * Yields the words of each move of a list. Each page reads the whole position, so pages grow until that is a small
 * part of their cost.
 * @param {number} width the words of one move
 * @param {number} heaps how many the position has
 * @param {(after: BigUint64Array | undefined, capacity: number) => BigUint64Array} readPage
 */
export function* paged(width, heaps, readPage) {
  /** @type {BigUint64Array | undefined} */
  let after;
  for (let capacity = 1; ; capacity = Math.min(2 * capacity, Math.max(FULL_PAGE, heaps))) {
    const page = readPage(after, capacity);
    for (let at = 0; at < page.length; at += width) yield page.subarray(at, at + width);
    if (page.length < width * capacity) return;
    after = page.subarray(-width);
  }
}

/** The key under which a game keeps its state. Unlike a private field, it is found through a proxy too. */
export const STATE = Symbol("state");

/**
 * Lets `using` free a class's games. Each constructor calls this, since a polyfill may bring the symbol at any
 * time. Where there is none, compilers look for one under its name.
 * @param {{free(): void}} prototype
 */
export function allowUsing(prototype) {
  const key = /** @type {{dispose?: symbol}} */ (Symbol).dispose ?? Symbol.for("Symbol.dispose");
  if (key in prototype) return;
  Object.defineProperty(prototype, key, { value: dispose, writable: true, configurable: true });
}

/** @this {{free(): void}} */
function dispose() {
  this.free();
}
