// forecast.mjs PACKAGE: the forecast beside the solver that a user would write, on games with draws.
import { pathToFileURL } from "node:url";

/** @type {typeof import("nim-heaps")} */
const { Custom } = await import(pathToFileURL(`${process.argv[2]}/index.js`).href);

/** @typedef {(state: number) => number[]} Options */

/**
 * A state is the mover's cells and then the other's, and a full board is a tie.
 * @param {number} size The cells in a winning row, and along a side.
 * @param {boolean} falls Whether pieces fall to the bottom of their column.
 * @returns {Options}
 */
function inARow(size, falls) {
  const gap = size + 1;
  const half = 2 ** (size * gap);
  const steps = [1, gap - 1, gap, gap + 1];
  return (state) => {
    const yours = state % half;
    const mine = (state - yours) / half;
    for (const step of steps) {
      const pairs = yours & (yours >> step);
      if (pairs & (pairs >> ((size - 2) * step))) return [];
    }
    const options = [];
    for (let x = 0; x < size; x++) {
      for (let y = 0; y < size; y++) {
        const cell = 1 << (x * gap + y);
        if ((mine | yours) & cell) continue;
        options.push(yours * half + (mine | cell));
        if (falls) break;
      }
    }
    return options.length ? options : [state];
  };
}

/**
 * Each player has 30 steps of their own, and whoever lands on place 0 wins. A state is twice the place, and the turn.
 * @param {number} places
 * @returns {Options}
 */
function ring(places) {
  let seed = 1;
  const draw = () => 1 + ((seed = (seed * 48271) % (2 ** 31 - 1)) % (places - 1));
  const steps = [0, 1].map(() => Array.from({ length: 30 }, draw));
  return (state) => (state < 2 ? [] : steps[state & 1].map((step) => (((state >> 1) + step) % places) * 2 + 1 - (state & 1)));
}

/**
 * Lists every state, and works back from the ends.
 * @param {Options} options
 * @param {number} start
 */
function plain(options, start) {
  /** @type {Map<number, number[]>} */
  const sources = new Map([[start, []]]);
  const hopes = new Map();
  /** @type {Map<number, number>} */
  const lengths = new Map();
  for (const state of sources.keys()) {
    const following = options(state);
    hopes.set(state, following.length);
    if (following.length === 0) lengths.set(state, 0);
    for (const after of following) {
      const known = sources.get(after);
      if (known) known.push(state);
      else sources.set(after, [state]);
    }
  }
  for (const [after, length] of lengths) {
    for (const state of sources.get(after) ?? []) {
      if (lengths.has(state)) continue;
      const left = hopes.get(state) - 1;
      hopes.set(state, left);
      if (length % 2 === 0 || left === 0) lengths.set(state, length + 1);
    }
  }
  return lengths.get(start) ?? null;
}

/** @type {typeof plain} */
function ours(options, start) {
  const game = new Custom(options);
  const { length } = game.forecast([start]);
  game.free();
  return length;
}

/** @type {[string, Options, number][]} */
const GAMES = [
  ["tic-tac-toe", inARow(3, false), 0],
  ["Connect Four 4x4", inARow(4, true), 0],
  ["a ring of 7,000", ring(7000), 2],
];

for (const [name, options, start] of GAMES) {
  if (ours(options, start) !== plain(options, start)) throw new Error("the lengths differ");
  const best = [Infinity, Infinity];
  // V8 needs many rounds to optimise a short game.
  for (let round = 0, begun = performance.now(); round < 5 || performance.now() - begun < 3000; round++) {
    [ours, plain].forEach((solve, i) => {
      const before = performance.now();
      solve(options, start);
      best[i] = Math.min(best[i], performance.now() - before);
    });
  }
  const ratio = best[0] / best[1];
  const what = `JavaScript, forecast of ${name}, time / plain solver`.padEnd(66);
  console.log(`${what} ${ratio.toFixed(2).padStart(7)}  (at most 1${ratio <= 1 ? "" : ": MISSED"})`);
}
