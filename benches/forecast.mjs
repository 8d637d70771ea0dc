// forecast.mjs PACKAGE: the forecast beside the solver that a user would write: alpha-beta for a board, and
// working back from the ends where play goes round in circles.
import { pathToFileURL } from "node:url";
import { bestTimes } from "./measure.mjs";

/** @type {typeof import("nim-heaps")} */
const { Custom } = await import(pathToFileURL(`${process.argv[2]}/index.js`).href);

/** @typedef {(state: number) => number[]} Options */

const TIE = -1;
const WIN = 1000;

const BOTTOM = (2n ** 49n - 1n) / 127n;
const COLUMNS = [3n, 2n, 4n, 1n, 5n, 0n, 6n].map((column) => 63n << (7n * column));
const SMEARS = [1n, 2n, 4n].map((step) => [step, BOTTOM * (127n >> step)]);

/**
 * A state is the mover's cells and then the other's. The cells that lie on the most lines come first.
 * @param {number} size The cells in a winning row.
 * @param {number} width
 * @param {number} height
 * @param {boolean} falls Whether pieces fall to the bottom of their column. The columns then come from the left.
 * @returns {Options}
 */
function inARow(size, width, height, falls) {
  const gap = height + 1;
  const half = 2 ** (width * gap);
  const steps = [1, gap - 1, gap, gap + 1];
  const starts = (/** @type {number} */ mask, /** @type {number} */ step) => {
    const pairs = mask & (mask >> step);
    return pairs & (pairs >> ((size - 2) * step));
  };
  const cells = Array.from({ length: width * height }, (_, i) => 1 << (Math.floor(i / height) * gap + (i % height)));
  const full = cells.reduce((mask, cell) => mask | cell);
  const linesThrough = (/** @type {number} */ cell) => steps.flatMap((step) => cells.filter((start) => start & starts(full, step) & ~starts(full ^ cell, step))).length;
  const columns = cells.filter((_, i) => i % height === 0);
  cells.sort((a, b) => linesThrough(b) - linesThrough(a));
  return (state) => {
    if (state === TIE) return [TIE];
    const yours = state % half;
    const mine = (state - yours) / half;
    for (const step of steps) if (starts(yours, step)) return [];
    const options = [];
    for (const place of falls ? columns : cells) {
      const cell = falls ? ((mine | yours) + place) & (place * (2 ** height - 1)) : place & ~(mine | yours);
      if (cell) options.push(yours * half + (mine | cell));
    }
    return options.length ? options : [TIE];
  };
}

/**
 * Connect Four 7x6, which needs bigints. A state is the mover's pieces, and a mark above the top of each column.
 * @param {bigint} state
 */
function connectFour(state) {
  if (state === 0n) return [state];
  const marks = marksOf(state);
  const yours = (marks - BOTTOM) & ~state;
  for (const step of [1n, 6n, 7n, 8n]) {
    const pairs = yours & (yours >> step);
    if (pairs & (pairs >> (2n * step))) return [];
  }
  const options = COLUMNS.map((column) => marks & column).filter(Boolean).map((cell) => yours + marks + cell);
  return options.length ? options : [0n];
}

/** @param {bigint} state */
function marksOf(state) {
  let filled = state;
  for (const [step, kept] of SMEARS) filled |= (filled >> step) & kept;
  return (filled + BOTTOM) >> 1n;
}

/**
 * Alpha-beta with a table of bounds, which holds where all ways to a state are as long.
 * @param {Options} options
 * @param {number} start
 */
function alphaBeta(options, start) {
  const table = new Map([[TIE, [0, 0]]]);
  /** @type {(state: number, alpha: number, beta: number, moves: number) => number} */
  const score = (state, alpha, beta, moves) => {
    const [least, most] = table.get(state) ?? [moves - WIN, WIN - moves - 1];
    if (least >= beta || least === most) return least;
    if (most <= alpha) return most;
    alpha = Math.max(alpha, least);
    beta = Math.min(beta, most);
    let best = moves - WIN;
    for (const after of options(state)) {
      best = Math.max(best, -score(after, -beta, -Math.max(alpha, best), moves + 1));
      if (best >= beta) break;
    }
    table.set(state, [best > alpha || best === least ? best : least, best < beta ? best : most]);
    return best;
  };
  const found = score(start, -WIN - 1, WIN, 0);
  return found ? WIN - Math.abs(found) : null;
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

/**
 * Prints and gives our time, as a share of theirs.
 * @param {string} name
 * @param {typeof plain} theirs
 * @param {Options} options
 */
function race(name, theirs, options, start = 0) {
  if (ours(options, start) !== theirs(options, start)) throw new Error("the lengths differ");
  const best = bestTimes([() => ours(options, start), () => theirs(options, start)], 3, 3000);
  console.log(`JavaScript, forecast of ${name}, time / ${theirs.name}: ${(best[0] / best[1]).toFixed(2)}`);
  return best[0] / best[1];
}

const product =
  race("Connect Four 4x4", alphaBeta, inARow(4, 4, 4, true)) *
  race("Connect Four 5x4", alphaBeta, inARow(4, 5, 4, true)) *
  race("three in a row 4x4", alphaBeta, inARow(3, 4, 4, false));
console.log(`JavaScript, geometric mean of those: ${Math.cbrt(product).toFixed(2)} (at most 1, and none above 1.5)`);
race("four in a row 4x4", alphaBeta, inARow(4, 4, 4, false));
race("tic-tac-toe", alphaBeta, inARow(3, 3, 3, false));
race("a ring of 7,000", plain, ring(7000), 2);

/** @type {bigint[]} */
const boards = [];
new Custom((/** @type {bigint} */ board) => (boards.push(board), connectFour(board))).grades([BOTTOM], { seconds: 1 });
const pieces = (/** @type {bigint} */ board) => (marksOf(board) - BOTTOM).toString(2).replaceAll("0", "").length;
// The sweep that is cut off lists one move more than is certain.
const horizon = boards.reduce((most, board) => Math.max(most, pieces(board)), 0) - 1;
console.log(`JavaScript, horizon of one second on Connect Four 7x6: ${horizon}`);
