// sieve.mjs PACKAGE: the winner of one heap in the set games of sets.h, beside the sieve that a user would write.
import { pathToFileURL } from "node:url";

/** @type {typeof import("nim-heaps")} */
const { Game } = await import(pathToFileURL(`${process.argv[2]}/index.js`).href);

/**
 * @param {number} last
 * @param {(n: number, earlier: number[]) => number} nth
 */
function upTo(last, nth) {
  /** @type {number[]} */
  const takes = [];
  for (let take; (take = nth(takes.length + 1, takes)) <= last; ) takes.push(take);
  return takes;
}

/** @param {number} last */
function primes(last) {
  const isComposite = new Uint8Array(last + 1);
  const found = [];
  for (let n = 2; n <= last; n++) {
    if (isComposite[n]) continue;
    found.push(n);
    for (let multiple = n * n; multiple <= last; multiple += n) isComposite[multiple] = 1;
  }
  return found;
}

let seed = 1;
const random = Array.from({ length: 100 }, (_, i) => 1 + ((seed = (seed * 48271) % (2 ** 31 - 1)) % (i < 10 ? 299 : 499999)));

/** @type {[string, number, number[]][]} */
const SETS = [
  ["the squares", 1e7, upTo(1e7, (n) => n ** 2)],
  ["the cubes", 1e7, upTo(1e7, (n) => n ** 3)],
  ["the triangular numbers", 4e6, upTo(4e6, (n) => (n * (n + 1)) / 2)],
  ["the primes", 1e6, primes(1e6)],
  ["the primes less 1", 1e7, primes(1e7).map((prime) => prime - 1)],
  ["the Fibonacci numbers", 1e7, upTo(1e7, (n, earlier) => (n < 3 ? n : earlier[n - 2] + earlier[n - 3]))],
  ["100 random takes", 4e6, random.sort((a, b) => a - b)],
  ["{1, 3, 4, 6000000}", 1e7, [1, 3, 4, 6e6]],
  ["{1, 2, 99999999}", 2e8, [1, 2, 99999999]],
];

/**
 * @param {number[]} takes
 * @param {number} last
 */
function sieve(takes, last) {
  const won = new Uint8Array(last + 1);
  for (let heap = 0; heap <= last; heap++) {
    if (!won[heap]) for (let i = 0; i < takes.length && heap + takes[i] <= last; i++) won[heap + takes[i]] = 1;
  }
  return won[last] === 1;
}

/** @type {typeof sieve} */
function ours(takes, last) {
  const game = Game.set(takes);
  const wins = game.canWin([last]);
  game.free();
  return wins;
}

let product = 1;
for (const [name, heap, takes] of SETS) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < 4; round++) {
    const wins = [ours, sieve].map((solve, i) => {
      const start = performance.now();
      const answer = solve(takes, heap);
      best[i] = Math.min(best[i], performance.now() - start);
      return answer;
    });
    if (wins[0] !== wins[1]) throw new Error("the winners differ");
  }
  console.log(`WebAssembly, ${name}, speed / JavaScript's sieve: ${(best[1] / best[0]).toFixed(2)}`);
  product *= best[1] / best[0];
}
console.log(`WebAssembly, one heap, geometric mean, speed / JavaScript's sieve: ${(product ** (1 / SETS.length)).toFixed(2)}`);
