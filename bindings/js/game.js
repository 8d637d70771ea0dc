// The class Game, which index.d.ts describes.
import {
  GAME_OVER,
  ILLEGAL_MOVE,
  NimError,
  OUT_OF_REACH,
  TOO_COMPLEX,
  call,
  check,
  memory,
  release,
  size,
  withRoom,
  words,
} from "./native.js";
import { MOST, UNLIMITED, isMisere, list, moveWords, position, whole, wholeOrUnlimited } from "./numbers.js";

/** @import { ExtendOptions, GivenMove } from "./index.d.ts" */
/** @import { Position } from "./numbers.js" */

const MAX_TABLE = 2n ** 30n;
/** How far a question about a heap above MAX_TABLE hunts for a period. */
const HUNT = 2n ** 20n;
const PRIVATE = Symbol();

const forgotten = new FinalizationRegistry(release);

/**
 * Runs a constructor, whose last argument is where to put the game.
 * @param {string} name
 * @param {number} out
 * @param {(number | bigint)[]} args
 */
function construct(name, out, ...args) {
  check(call(name, ...args, out));
  return new Game(PRIVATE, size(out));
}

/**
 * @param {number} at
 * @param {Position["like"]} like
 */
function readMove(at, like) {
  const move = words(at, 3);
  return { heap: Number(move[0]), take: like(move[1]), split: like(move[2]) };
}

export class Game {
  #pointer;

  /**
   * @param {symbol} key
   * @param {number} pointer
   */
  constructor(key, pointer) {
    if (key !== PRIVATE) throw new TypeError("make a game with Game.range, Game.set, Game.octal or Game.grundy");
    this.#pointer = pointer;
    forgotten.register(this, pointer, this);
  }

  /**
   * @param {unknown} minTake
   * @param {unknown} [maxTake]
   * @param {unknown} [options]
   */
  static range(minTake, maxTake, options) {
    const args = [whole(minTake), wholeOrUnlimited(maxTake ?? Infinity), Number(isMisere(options))];
    return withRoom([], 1, (out) => construct("nim_game_new_range", out, ...args));
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {unknown} [options]
   */
  static set(given, options) {
    const takes = list(given, whole);
    const play = Number(isMisere(options));
    return withRoom(takes, 1, (at, out) => construct("nim_game_new_set", out, at, takes.length, play));
  }

  /**
   * @param {unknown} code
   * @param {unknown} [options]
   */
  static octal(code, options) {
    if (typeof code !== "string") throw new TypeError('an octal code is a string, such as "0.77"');
    const name = isMisere(options) ? "nim_game_new_octal_misere" : "nim_game_new_octal";
    // C would stop reading at a NUL, so it gets another character that no code has.
    const bytes = new TextEncoder().encode(`${code.replaceAll("\0", "?")}\0`);
    return withRoom([], 1 + Math.ceil(bytes.length / 8), (out) => {
      new Uint8Array(memory()).set(bytes, out + 8);
      return construct(name, out, out + 8);
    });
  }

  /** @param {unknown} [options] */
  static grundy(options) {
    const name = isMisere(options) ? "nim_game_new_grundy_misere" : "nim_game_new_grundy";
    return withRoom([], 1, (out) => construct(name, out));
  }

  free() {
    forgotten.unregister(this);
    release(this.#pointer);
    this.#pointer = 0;
  }

  /**
   * @param {string} name
   * @param {(number | bigint)[]} args
   */
  #call(name, ...args) {
    if (this.#pointer === 0) throw new TypeError("this game has been freed");
    return call(name, this.#pointer, ...args);
  }

  /** @param {Iterable<unknown>} given */
  canWin(given) {
    const { heaps } = this.#covered(given);
    return withRoom(heaps, 1, (at, out) => {
      check(this.#call("nim_game_can_win", at, heaps.length, out));
      return new Uint8Array(memory(), out, 1)[0] !== 0;
    });
  }

  /** @param {Iterable<unknown>} heaps */
  bestMove(heaps) {
    return this.#move("nim_game_best_move", this.#covered(heaps));
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {unknown} [seed]
   */
  randomMove(heaps, seed) {
    return this.#move("nim_game_random_move", position(heaps), whole(seed ?? Math.floor(Math.random() * 2 ** 53)));
  }

  /**
   * @param {string} name
   * @param {Position} position
   * @param {bigint[]} args
   */
  #move(name, { heaps, like }, ...args) {
    return withRoom(heaps, 3, (at, out) => {
      const status = this.#call(name, at, heaps.length, ...args, out);
      if (status === GAME_OVER) return null;
      check(status);
      return readMove(out, like);
    });
  }

  /** @param {Iterable<unknown>} heaps */
  winningMoves(heaps) {
    return this.#moves("nim_game_winning_moves", this.#covered(heaps));
  }

  /** @param {Iterable<unknown>} heaps */
  legalMoves(heaps) {
    this.#reach(); // A freed game throws now, not at the first move.
    return this.#moves("nim_game_legal_moves", position(heaps));
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {unknown} value
   */
  movesTo(heaps, value) {
    const goal = whole(value);
    return this.#moves("nim_game_moves_to", this.#covered(heaps), goal);
  }

  /**
   * Each page reads the whole position, so pages grow until that is a small part of their cost.
   * @param {string} name
   * @param {Position} position
   * @param {bigint[]} args
   */
  *#moves(name, { heaps, like }, ...args) {
    /** @type {bigint[]} */
    let after = [];
    for (let capacity = 1; ; capacity = Math.min(2 * capacity, Math.max(256, heaps.length))) {
      const page = withRoom(heaps, 1 + 3 * capacity, (at, written) => {
        const moves = written + 8;
        words(moves, 3).set(after);
        check(this.#call(name, at, heaps.length, ...args, after.length ? moves : 0, moves, capacity, written));
        return Array.from({ length: size(written) }, (_, i) => readMove(moves + 24 * i, like));
      });
      after = page.slice(-1).flatMap(moveWords);
      yield* page;
      if (page.length < capacity) return;
    }
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {GivenMove} move
   */
  isLegal(heaps, move) {
    const status = this.#checkMove(position(heaps).heaps, moveWords(move));
    if (status !== ILLEGAL_MOVE) check(status);
    return status === 0;
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {GivenMove} move
   */
  play(given, move) {
    const { heaps, like } = position(given);
    const [heap, take, split] = moveWords(move);
    check(this.#checkMove(heaps, [heap, take, split]));
    heaps[Number(heap)] -= take + split;
    if (split) heaps.push(split);
    return heaps.map(like);
  }

  /**
   * @param {bigint[]} heaps
   * @param {bigint[]} move
   * @returns {number}
   */
  #checkMove(heaps, move) {
    return withRoom(heaps, 3, (at, room) => {
      words(room, 3).set(move);
      return this.#call("nim_game_check_move", at, heaps.length, room);
    });
  }

  /**
   * @param {unknown} first
   * @param {unknown} [second]
   */
  values(first, second) {
    const { heaps: [start, stop], like } = position(second === undefined ? [0, first] : [first, second]);
    const count = Math.max(0, Number(stop - start));
    if (count > MOST) throw new RangeError("past a limit: at most 2^24 values at once");
    if (count > 0) this.#covered([stop - 1n]);
    return withRoom([], count, (out) => {
      check(this.#call("nim_game_values", start, count, out));
      return Array.from(words(out, count), like);
    });
  }

  get period() {
    const [preperiod, period] = withRoom([], 2, (out) => {
      check(this.#call("nim_game_period", out, out + 8));
      return [...words(out, 2)];
    });
    if (period === 0n) return null;
    return { preperiod: Number(preperiod), period: period < 2n ** 53n ? Number(period) : period };
  }

  get reach() {
    const reach = this.#reach();
    return reach === UNLIMITED ? Infinity : Number(reach);
  }

  #reach() {
    return BigInt.asUintN(64, this.#call("nim_game_reach"));
  }

  /**
   * @param {unknown} given
   * @param {ExtendOptions} options
   */
  async extend(given, { signal, onProgress } = {}) {
    const heap = wholeOrUnlimited(given);
    signal?.throwIfAborted();
    while (this.#reach() < heap) {
      this.#step(heap, heap);
      onProgress?.(this.reach);
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
    }
    // Earlier steps may have passed the heap without looking for a period.
    check(this.#call("nim_game_extend", heap));
  }

  /**
   * A step towards `target`, whose failure matters only if `needed` is still out of reach.
   * @param {bigint} target
   * @param {bigint} needed
   */
  #step(target, needed) {
    const status = this.#call("nim_game_step", target);
    if (this.#reach() < needed) check(status, status === TOO_COMPLEX ? `. The reach is ${this.reach}` : "");
  }

  /**
   * Reads a position, and brings it in reach.
   * @param {Iterable<unknown>} given
   */
  #covered(given) {
    const read = position(given);
    const heap = read.heaps.reduce((largest, heap) => (heap > largest ? heap : largest), 0n);
    const reach = this.#reach();
    if (heap <= reach) return read;

    const needed = heap <= MAX_TABLE ? heap : HUNT;
    // Each stop scans the table, so questions about rising heaps must not stop at each.
    const ahead = reach + reach / 8n;
    const target = needed === heap && ahead > heap ? ahead : needed;
    while (this.#reach() < needed) this.#step(target, needed);
    if (heap <= this.#reach()) return read;
    throw new NimError(
      OUT_OF_REACH,
      `a heap is above the game's reach. No period is proved up to heap ${this.reach}; extend(${heap}n) hunts further`,
    );
  }
}
