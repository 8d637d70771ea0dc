// The class Game, which index.d.ts describes.
import { Handle, STATE, allowUsing } from "./handle.js";
import { NimError, check, flag, memory, size, withBytes, withRoom, words } from "./native.js";
import { UNLIMITED, checkPacing, indexOrNone, isMisere, list, position, seedOrRandom, span, whole, wholeOrUnlimited } from "./numbers.js";
import { finish, pace } from "./pause.js";
import { Quotient } from "./quotient.js";
import { Status } from "./status.js";

/** @import { ExtendOptions, GivenMove } from "./index.d.ts" */
/** @import { Position } from "./numbers.js" */

const MOVE_WORDS = 3;
/** By their `NIM_KIND_` values. */
const KINDS = ["range", "set", "octal", "grundy"];

export class Game {
  /** @param {Handle} handle */
  constructor(handle) {
    if (!(handle instanceof Handle)) throw new TypeError("make a game with Game.range, Game.set, Game.octal or Game.grundy");
    Object.defineProperty(this, STATE, { value: handle });
    allowUsing(Game.prototype);
  }

  /**
   * @param {unknown} minTake
   * @param {unknown} [maxTake]
   * @param {unknown} [options]
   */
  static range(minTake, maxTake, options) {
    const args = [whole(minTake), wholeOrUnlimited(maxTake ?? Infinity), Number(isMisere(options))];
    if (arguments.length < 2 && args[0] > 1) {
      const advice = `write Game.range(1, ${minTake}) to take up to ${minTake}, or Game.range(${minTake}, Infinity) to take at least ${minTake}`;
      throw new NimError(Status.BAD_TAKES, advice);
    }
    return withRoom([], 1, (out) => construct("new_range", out, ...args));
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {unknown} [options]
   */
  static set(given, options) {
    const takes = list(given, whole);
    const play = Number(isMisere(options));
    return withRoom(takes, 1, (at, out) => construct("new_set", out, at, takes.length, play));
  }

  /**
   * @param {unknown} code
   * @param {unknown} [options]
   */
  static octal(code, options) {
    if (typeof code !== "string") throw new TypeError('an octal code is a string, such as "0.77"');
    const name = isMisere(options) ? "new_octal_misere" : "new_octal";
    // C would stop reading at a NUL, so it gets another character that no code has. It would also take a
    // lone character for UTF-16, so a space follows.
    const bytes = new TextEncoder().encode(`${code.replaceAll("\0", "?")} \0`);
    return withBytes(bytes, (at, out) => construct(name, out, at));
  }

  /** @param {unknown} [options] */
  static grundy(options) {
    const name = isMisere(options) ? "new_grundy_misere" : "new_grundy";
    return withRoom([], 1, (out) => construct(name, out));
  }

  /** @param {ArrayBufferView | ArrayBuffer} given */
  static fromBytes(given) {
    if (typeof given?.byteLength !== "number") throw new TypeError("a saved game is a Uint8Array or an ArrayBuffer");
    const bytes = ArrayBuffer.isView(given)
      ? new Uint8Array(given.buffer, given.byteOffset, given.byteLength)
      : new Uint8Array(given);
    return withBytes(bytes, (at, out) => construct("load", out, at, bytes.length));
  }

  toBytes() {
    const length = withRoom([], 1, (out) => {
      check(handleOf(this).call("save", 0, 0, out));
      return size(out);
    });
    return withRoom([], 1 + Math.ceil(length / 8), (out) => {
      check(handleOf(this).call("save", out + 8, length, out));
      return new Uint8Array(memory(), out + 8, length).slice();
    });
  }

  free() {
    handleOf(this).free();
  }

  /** @param {Iterable<unknown>} given */
  canWin(given) {
    return handleOf(this).canWin(prepared(this, given).heaps);
  }

  /** @param {Iterable<unknown>} given */
  bestMove(given) {
    const { heaps, like } = prepared(this, given);
    return asMove(handleOf(this).oneMove("best_move", MOVE_WORDS, heaps), like);
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {unknown} [seed]
   */
  randomMove(given, seed) {
    const { heaps, like } = position(given);
    return asMove(handleOf(this).oneMove("random_move", MOVE_WORDS, heaps, seedOrRandom(seed)), like);
  }

  /** @param {Iterable<unknown>} given */
  winningMoves(given) {
    const { heaps, like } = prepared(this, given);
    const moves = handleOf(this).moves("winning_moves", MOVE_WORDS, heaps);
    // Past the reach, the game may drop its answer when it is asked about other positions.
    return asMoves(largest(heaps) > reachOf(this) ? [...moves] : moves, like);
  }

  /** @param {Iterable<unknown>} given */
  legalMoves(given) {
    reachOf(this); // A freed game throws now, not at the first move.
    const { heaps, like } = position(given);
    return asMoves(handleOf(this).moves("legal_moves", MOVE_WORDS, heaps), like);
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {unknown} value
   */
  movesTo(given, value) {
    const goal = whole(value);
    const { heaps, like } = position(given);
    finish(preparing(this, "prepare_values", largest(heaps)));
    return asMoves(handleOf(this).moves("moves_to", MOVE_WORDS, heaps, goal), like);
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {GivenMove} move
   */
  isLegal(heaps, move) {
    return isLegal(this, position(heaps).heaps, move);
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {GivenMove} move
   */
  play(given, move) {
    const { heaps, like } = position(given);
    if (!isLegal(this, heaps, move)) check(Status.ILLEGAL_MOVE);
    const [heap, take, split] = [move.heap, move.take, move.split ?? 0].map(whole);
    heaps[Number(heap)] -= take + split;
    if (split) heaps.push(split);
    return heaps.map(like);
  }

  /** @param {Iterable<unknown>} given */
  value(given) {
    const { heaps, like } = position(given);
    finish(preparing(this, "prepare_values", largest(heaps)));
    return like(handleOf(this).value(heaps));
  }

  /**
   * @param {unknown} first
   * @param {unknown} [second]
   */
  values(first, second) {
    const { start, stop, count, like } = span(first, second);
    if (count > 0) finish(preparing(this, "prepare_values", stop - 1n));
    return withRoom([], count, (out) => {
      check(handleOf(this).call("values", start, count, out));
      return Array.from(words(out, count), like);
    });
  }

  /**
   * @param {unknown} first
   * @param {unknown} [second]
   */
  lostHeaps(first, second) {
    const { start, stop, count, like } = span(first, second);
    // The last comes first, since it is the likeliest to be refused.
    if (count > 0) prepared(this, [stop - 1n]);
    if (count > 0) finish(preparing(this, "prepare_lost_heaps", stop - 1n));
    /** @type {bigint[]} */
    const lost = [];
    withRoom([], Math.ceil(count / 8), (out) => {
      check(handleOf(this).call("lost_heaps", start, count, out));
      new Uint8Array(memory(), out, count).forEach((isLost, i) => isLost && lost.push(start + BigInt(i)));
    });
    return lost.map(like);
  }

  quotient() {
    return new Quotient(handleOf(this));
  }

  get period() {
    const [preperiod, period] = withRoom([], 2, (out) => {
      check(handleOf(this).call("period", out, out + 8));
      return [...words(out, 2)];
    });
    if (period === 0n) return null;
    return { preperiod: Number(preperiod), period: period < 2n ** 53n ? Number(period) : period };
  }

  get rules() {
    // A `nim_rules` is three fields of four bytes, and then a flag.
    const [kind, play, count, mayProve] = withRoom([], 2, (out) => {
      check(handleOf(this).call("rules", out, 0, 0));
      return [size(out), size(out + 4), size(out + 8), Number(flag(out + 12))];
    });
    const numbers = withRoom([], 2 + count, (out) => {
      check(handleOf(this).call("rules", out, out + 16, count));
      return Array.from(words(out + 16, count), (number) => (number < 2n ** 53n ? Number(number) : number));
    });
    return { kind: KINDS[kind], numbers, misere: play === 1, mayProvePeriod: mayProve === 1 };
  }

  get reach() {
    return asReach(reachOf(this));
  }

  get lostHeapsReach() {
    return asReach(reachOf(this, "lost_heaps_reach"));
  }

  /**
   * @param {unknown} heap
   * @param {ExtendOptions} [options]
   */
  async extend(heap, options) {
    checkPacing(options);
    await pace(extending(this, wholeOrUnlimited(heap)), options);
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {ExtendOptions} [options]
   */
  async prepare(given, options) {
    checkPacing(options);
    await pace(preparing(this, "prepare", position(given).heaps), options);
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {ExtendOptions} [options]
   */
  async prepareWinner(given, options) {
    checkPacing(options);
    await pace(preparing(this, "prepare_winner", position(given).heaps), options);
  }

  /**
   * @param {unknown} heap
   * @param {ExtendOptions} [options]
   */
  async prepareLostHeaps(heap, options) {
    checkPacing(options);
    await pace(preparing(this, "prepare_lost_heaps", wholeOrUnlimited(heap)), options);
  }
}

/**
 * @param {Game} game
 * @returns {Handle}
 */
function handleOf(game) {
  return /** @type {any} */ (game)[STATE];
}

/**
 * @param {string} name
 * @param {number} out
 * @param {(number | bigint)[]} args
 */
function construct(name, out, ...args) {
  return new Game(new Handle("nim_game_", name, out, ...args));
}

/** @param {Game} game */
function reachOf(game, name = "reach") {
  return BigInt.asUintN(64, handleOf(game).call(name));
}

/** @param {bigint} reach */
function asReach(reach) {
  return reach === UNLIMITED ? Infinity : Number(reach);
}

/** @param {bigint[]} heaps */
function largest(heaps) {
  return heaps.reduce((most, heap) => (heap > most ? heap : most), 0n);
}

/**
 * Checks the status of a step towards `heap`, and says what can help.
 * @param {Game} game
 * @param {bigint} heap
 * @param {number} status
 */
function checkStep(game, heap, status) {
  if (status === Status.OUT_OF_REACH) {
    const { kind, mayProvePeriod } = game.rules;
    const bySieve = kind === "set" ? `prepareLostHeaps(2 ** 30) hunts further for one heap's winner, and ` : "";
    const advice = mayProvePeriod ? `${bySieve}extend(${heap}n) hunts further` : "no table can prove one for this game";
    throw new NimError(status, `heap ${heap} is too large for a table. No period is proved up to heap ${game.lostHeapsReach}; ${advice}`);
  }
  check(status, status === Status.TOO_COMPLEX ? `. The reach is ${game.reach}` : "");
}

/**
 * @param {Game} game
 * @param {bigint} heap
 */
function* extending(game, heap) {
  while (reachOf(game) < heap) {
    checkStep(game, heap, handleOf(game).call("step", heap));
    yield game.reach;
  }
  // Earlier steps may have passed the heap without looking for a period.
  check(handleOf(game).call("extend", heap));
}

/**
 * Takes steps towards a position, or else towards a heap, until the library says that it is ready.
 * @param {Game} game
 * @param {string} name
 * @param {bigint[] | bigint} wanted
 */
function* preparing(game, name, wanted) {
  const heaps = Array.isArray(wanted) ? wanted : [wanted];
  const step = (/** @type {number} */ at, /** @type {number} */ ready) => {
    const args = Array.isArray(wanted) ? [at, heaps.length] : [wanted];
    checkStep(game, largest(heaps), handleOf(game).call(name, ...args, ready));
    return flag(ready);
  };
  const isForLostHeaps = name === "prepare_lost_heaps" || (name === "prepare_winner" && heaps.length === 1);
  while (!withRoom(heaps, 1, step)) yield isForLostHeaps ? game.lostHeapsReach : game.reach;
}

/**
 * Reads a position, and makes its winner and winning moves ready.
 * @param {Game} game
 * @param {Iterable<unknown>} given
 */
function prepared(game, given) {
  const read = position(given);
  if (largest(read.heaps) > reachOf(game)) finish(preparing(game, "prepare_winner", read.heaps));
  return read;
}

/**
 * @param {BigUint64Array | null} move
 * @param {Position["like"]} like
 */
function asMove(move, like) {
  return move && { heap: Number(move[0]), take: like(move[1]), split: like(move[2]) };
}

/**
 * @param {Iterable<BigUint64Array>} moves
 * @param {Position["like"]} like
 */
function* asMoves(moves, like) {
  for (const move of moves) yield asMove(move, like);
}

/**
 * @param {Game} game
 * @param {bigint[]} heaps
 * @param {GivenMove} move
 */
function isLegal(game, heaps, { heap, take, split = 0 }) {
  const move = [heap, take, split].map(indexOrNone).filter((number) => number !== undefined);
  return move.length === MOVE_WORDS && withRoom(heaps, MOVE_WORDS, (at, room) => {
    words(room, MOVE_WORDS).set(move);
    return handleOf(game).call("check_move", at, heaps.length, room) === Status.OK;
  });
}
