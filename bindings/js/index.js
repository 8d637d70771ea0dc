// The package's interface, which index.d.ts describes. It converts and forwards.
import { call, check, memory, text, withRoom } from "./native.js";
import { MOST, classicHeap, list } from "./numbers.js";

export { Custom } from "./custom.js";
export { fibonacciTake, mooreMove, wythoffMove } from "./formulas.js";
export { Game } from "./game.js";
export { NimError } from "./native.js";
export { Scored } from "./scored.js";
export { Status } from "./status.js";

/** @returns {string} */
export function version() {
  return text(call("nim_version"));
}

/** @param {unknown} stones */
export function canWin(stones) {
  return call("nim_can_win", classicHeap(stones)) !== 0;
}

/**
 * @param {unknown} stones
 * @returns {number | null}
 */
export function winningTake(stones) {
  return call("nim_winning_take", classicHeap(stones)) || null;
}

/** @param {Iterable<unknown>} given */
export function canWinMany(given) {
  const heaps = given instanceof Uint32Array && given.length <= MOST ? given : list(given, classicHeap);
  return withRoom([], heaps.length, (at) => {
    const wins = at + 4 * heaps.length;
    new Uint32Array(memory(), at, heaps.length).set(heaps);
    check(call("nim_can_win_many", at, heaps.length, wins));
    // A plain loop is many times as fast as Array.from.
    const bytes = new Uint8Array(memory(), wins, heaps.length);
    const answers = new Array(heaps.length);
    for (let i = 0; i < bytes.length; i++) answers[i] = bytes[i] !== 0;
    return answers;
  });
}
