// A start for a Node program, with koffi. Heaps are BigInts: a Number is exact only up to 2^53.
//
//   npm install && node game.js
import assert from "node:assert/strict";
import koffi from "koffi";

const UNLIMITED = 2n ** 64n - 1n;
const Play = { NORMAL: 0, MISERE: 1 };

const lib = koffi.load("libnim.so.1");
koffi.opaque("nim_game");
koffi.struct("nim_move", { heap: "uint64_t", take: "uint64_t", split: "uint64_t" });
// koffi's bool is one byte, as ours is. An int would read four.
const canWin = lib.func("bool nim_can_win(uint32_t n)");
const statusMessage = lib.func("const char *nim_status_message(int32_t status)");
const newRange = lib.func("int32_t nim_game_new_range(uint64_t, uint64_t, int32_t, _Out_ nim_game **)");
const bestMove = lib.func("int32_t nim_game_best_move(nim_game *, const uint64_t *, size_t, _Out_ nim_move *)");
const free = lib.func("void nim_game_free(nim_game *)");

class NimError extends Error {
  name = "NimError";

  /** @param {number} status */
  constructor(status) {
    super(statusMessage(status));
    this.status = status;
  }
}

/** @param {number} status */
function check(status) {
  if (status !== 0) throw new NimError(status);
}

/** koffi would wrap a number that does not fit, without a word. @param {bigint} number */
function unsigned(number) {
  if (number < 0n || number > UNLIMITED) throw new RangeError(`${number} is not from 0 to 2^64 - 1`);
  return number;
}

class Game {
  /** @type {unknown} */
  #game;

  /** @param {bigint} minTake @param {bigint} maxTake @param {number} play */
  constructor(minTake, maxTake, play = Play.NORMAL) {
    const out = [null];
    check(newRange(unsigned(minTake), unsigned(maxTake), play, out));
    this.#game = out[0];
  }

  /** @param {bigint[]} heaps @returns {{heap: number, take: bigint, split: bigint}} */
  bestMove(heaps) {
    const move = { heap: 0, take: 0, split: 0 };
    check(bestMove(this.#game, BigUint64Array.from(heaps, unsigned), heaps.length, move));
    // koffi gives a Number or a BigInt, by size.
    return { heap: move.heap, take: BigInt(move.take), split: BigInt(move.split) };
  }

  close() {
    free(this.#game);
    this.#game = null;
  }
}

assert.deepEqual([canWin(4), canWin(5)], [false, true]);
console.log("4 stones lose, 5 win");

// Nim proper: take any amount. Two heaps are won by making them equal.
const game = new Game(1n, UNLIMITED);
try {
  const heaps = [7n, 10n ** 18n + 1n];
  const move = game.bestMove(heaps);
  assert.deepEqual(move, { heap: 1, take: heaps[1] - heaps[0], split: 0n });
  console.log(`take ${move.take} from heap ${move.heap}`);
} finally {
  game.close();
}

try {
  new Game(3n, 1n).close();
  assert.fail("a bad rule was accepted");
} catch (error) {
  if (!(error instanceof NimError)) throw error;
  console.log(`refused: ${error.message}`);
}
