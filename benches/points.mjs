// points.mjs PACKAGE: margins beside the better of two searches that a user would write.
import { pathToFileURL } from "node:url";
import { bestTimes } from "./measure.mjs";

/** @type {typeof import("nim-heaps")} */
const { Scored } = await import(pathToFileURL(`${process.argv[2]}/index.js`).href);

/** @typedef {(state: number) => [number, number, boolean][]} Turns */

/**
 * A state is the lines that are drawn. Lines that close a box come first.
 * @param {number} rows
 * @param {number} columns
 * @returns {Turns}
 */
function dotsAndBoxes(rows, columns) {
  const across = (rows + 1) * columns;
  const boxes = Array.from({ length: rows * columns }, (_, i) => ((1 | (1 << columns)) << i) | (3 << (across + i + Math.floor(i / columns))));
  const lines = Array.from({ length: across + rows * (columns + 1) }, (_, i) => ({ line: 1 << i, near: boxes.filter((box) => (box >> i) & 1) }));
  return (drawn) => {
    /** @type {ReturnType<Turns>} */
    const turns = [];
    for (const { line, near } of lines) {
      if (drawn & line) continue;
      let closed = 0;
      for (const box of near) closed += Number(((drawn | line) & box) === box);
      turns.push([drawn | line, closed, closed > 0]);
    }
    return turns.sort((a, b) => b[1] - a[1]);
  };
}

/**
 * A state is 1,024 times the piles that are gone from the front, and those gone from the back.
 * @param {number} count
 * @returns {Turns}
 */
function fromEitherEnd(count) {
  let seed = 1;
  const piles = Array.from({ length: count }, () => 1 + ((seed = (seed * 48271) % (2 ** 31 - 1)) % 1e6));
  return (state) => {
    const first = state >> 10;
    const last = count - 1 - (state & 1023);
    return first > last ? [] : [[state + 1024, piles[first], false], [state + 1, piles[last], false]];
  };
}

/** @param {Turns} turns */
function alphaBeta(turns) {
  const table = new Map();
  /** @type {(state: number, alpha: number, beta: number) => number} */
  const margin = (state, alpha, beta) => {
    const [least, most] = table.get(state) ?? [-Infinity, Infinity];
    if (least >= beta || least === most) return least;
    if (most <= alpha) return most;
    const listed = turns(state);
    alpha = Math.max(alpha, least);
    beta = Math.min(beta, most);
    let best = listed.length ? -Infinity : 0;
    for (const [after, points, again] of listed) {
      const floor = Math.max(alpha, best);
      best = Math.max(best, again ? points + margin(after, floor - points, beta - points) : points - margin(after, points - beta, points - floor));
      if (best >= beta) break;
    }
    table.set(state, listed.length ? [best > alpha ? best : least, best < beta ? best : most] : [0, 0]);
    return best;
  };
  return margin(0, -Infinity, Infinity);
}

/** @param {Turns} turns */
function memoised(turns) {
  const known = new Map();
  /** @type {(state: number) => number} */
  const margin = (state) => {
    let best = known.get(state);
    if (best !== undefined) return best;
    for (const [after, points, again] of turns(state)) best = Math.max(best ?? -Infinity, again ? points + margin(after) : points - margin(after));
    known.set(state, best ?? 0);
    return best ?? 0;
  };
  return margin(0);
}

/** @param {Turns} turns */
function ours(turns) {
  const game = new Scored(turns);
  const margin = game.margin(0);
  game.free();
  return margin;
}

/** @type {[string, Turns, typeof memoised][]} */
const GAMES = [
  ["dots and boxes 2x3", dotsAndBoxes(2, 3), alphaBeta],
  ["600 piles from either end", fromEitherEnd(600), memoised],
];

for (const [name, turns, theirs] of GAMES) {
  if (ours(turns) !== theirs(turns)) throw new Error("the margins differ");
  const best = bestTimes([() => ours(turns), () => theirs(turns)], 20);
  console.log(`JavaScript, margin of ${name}, time / ${theirs.name}: ${(best[0] / best[1]).toFixed(2)}`);
}
