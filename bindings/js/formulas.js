// Three games with a formula, which index.d.ts describes.
import { call, check, withRoom, words } from "./native.js";
import { position, whole } from "./numbers.js";

/** @import { Position } from "./numbers.js" */

/**
 * The takes that a call has written, or null if they are all 0.
 * @param {number} at
 * @param {Position} position
 */
function takesAt(at, { heaps, like }) {
  const takes = words(at, heaps.length);
  return takes.some(Boolean) ? Array.from(takes, like) : null;
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function wythoffMove(a, b) {
  const pair = position([a, b]);
  return withRoom([], 2, (out) => {
    check(call("nim_wythoff_move", ...pair.heaps, out));
    return takesAt(out, pair);
  });
}

/**
 * @param {unknown} n
 * @param {unknown} [most]
 */
export function fibonacciTake(n, most) {
  const { heaps: [stones], like } = position([n]);
  return like(BigInt.asUintN(64, call("nim_fibonacci_take", stones, most == null ? stones - 1n : whole(most))));
}

/**
 * @param {Iterable<unknown>} given
 * @param {unknown} k
 */
export function mooreMove(given, k) {
  const [read, most] = [position(given), whole(k)];
  return withRoom(read.heaps, read.heaps.length, (at, out) => {
    check(call("nim_moore_move", at, read.heaps.length, most, out));
    return takesAt(out, read);
  });
}
