// node boards.mjs PACKAGE strings|numbers: six games that never split, with Custom and with the search that a
// user would write.
import { pathToFileURL } from "node:url";
import { bestTimes } from "./measure.mjs";

/** @type {typeof import("nim-heaps")} */
const { Custom } = await import(pathToFileURL(`${process.argv[2]}/index.js`).href);

/** @typedef {{options: (state: any) => Iterable<number | bigint | string>, start: number | bigint | string, target?: number}} Board */

const upTo = (/** @type {number} */ length) => Array.from({ length }, (_, i) => i);

/** @typedef {{pair: (a: number, b: number) => number | string, unpair: (state: any) => number[]}} Pairs */
/** @type {Record<string, Pairs>} A heap cannot be a pair of numbers, so users write one in either of these ways. */
const PAIRS = {
  strings: { pair: (a, b) => `${a},${b}`, unpair: (state) => state.split(",").map(Number) },
  numbers: { pair: (a, b) => (a << 10) | b, unpair: (state) => [state >> 10, state & 1023] },
};

const cells = upTo(20);
const dominoes = [...cells.filter((cell) => cell % 5 < 4).map((cell) => 3 << cell), ...upTo(15).map((cell) => 33 << cell)];

const squares = upTo(81).map((square) => ({ row: Math.floor(square / 9), column: square % 9, bit: 1n << BigInt(square) }));
const queens = squares.map(({ row, column, bit }) => {
  const apart = squares.filter((to) => to.row !== row && to.column !== column && Math.abs(to.row - row) !== Math.abs(to.column - column));
  return { bit, spared: apart.reduce((mask, to) => mask | to.bit, 0n) };
});

/** @type {(pairs: Pairs) => Record<string, Board>} The rules are those of boards.py. */
const boards = ({ pair, unpair }) => ({
  "Cram 4x5": {
    *options(free) {
      for (const domino of dominoes) if ((free & domino) === domino) yield free ^ domino;
    },
    start: 2 ** 20 - 1,
  },
  "Chomp 7x8": {
    *options(/** @type {string} */ bar) {
      const rows = [...bar].map(Number);
      for (let row = 0; row < rows.length; row++) {
        for (let keep = row ? 0 : 1; keep < rows[row]; keep++) yield rows.map((length, at) => (at < row ? length : Math.min(length, keep))).join("");
      }
    },
    start: "8888888",
  },
  "Wythoff (120, 180)": {
    *options(heaps) {
      const [x, y] = unpair(heaps);
      for (let take = 1; take <= x; take++) yield pair(x - take, y);
      for (let take = 1; take <= y; take++) yield pair(x, y - take);
      for (let take = 1; take <= Math.min(x, y); take++) yield pair(x - take, y - take);
    },
    start: pair(120, 180),
  },
  "queens 9x9": {
    *options(/** @type {bigint} */ safe) {
      for (const { bit, spared } of queens) if (safe & bit) yield safe & spared;
    },
    start: 2n ** 81n - 1n,
  },
  "race 18 to 120": {
    *options(state) {
      const [used, left] = unpair(state);
      for (let n = 1; n <= 18 && left > 0; n++) if (!((used >> n) & 1)) yield pair(used | (1 << n), Math.max(0, left - n));
    },
    start: pair(0, 120),
  },
  "Fibonacci Nim 300": {
    *options(state) {
      const [stones, most] = unpair(state);
      for (let take = 1; take <= Math.min(stones, most); take++) yield pair(stones - take, 2 * take);
    },
    start: pair(300, 299),
    target: 4,
  },
});

/** @param {Board} board */
function plain({ options, start }) {
  const known = new Map();
  /** @returns {boolean} */
  function wins(/** @type {unknown} */ state) {
    let isWon = known.get(state);
    if (isWon === undefined) {
      isWon = false;
      for (const after of options(state)) if ((isWon = !wins(after))) break;
      known.set(state, isWon);
    }
    return isWon;
  }
  return wins(start);
}

/** @param {Board} board */
function ours({ options, start }) {
  const game = new Custom(options);
  const wins = game.canWin([start]);
  game.free();
  return wins;
}

/**
 * Our time over the plain search's. Also that of only reading the same lists to their ends, as Custom must.
 * @param {Board} board
 */
function race(board) {
  /** @type {unknown[]} */
  const listed = [];
  const wins = ours({ ...board, options: (state) => (listed.push(state), board.options(state)) });
  if (wins !== plain(board)) throw new Error("the winners differ");
  const read = () => {
    for (const state of listed) for (const option of board.options(state)) void option;
  };

  const best = bestTimes([() => plain(board), () => ours(board), read], 5, 3000);
  return { ratio: best[1] / best[0], reading: best[2] / best[0] };
}

const form = process.argv[3];

/**
 * @param {string} name
 * @param {{ratio: number, reading: number}} figures
 * @param {number} target
 */
function show(name, { ratio, reading }, target) {
  const what = `JavaScript, ${form}, ${name}, time / plain search`.padEnd(66);
  const verdict = `at most ${target}${ratio <= target ? "" : ": MISSED"}`;
  console.log(`${what} ${ratio.toFixed(2).padStart(7)}  (${verdict}); reading alone ${reading.toFixed(2)}`);
}

const mean = { ratio: 1, reading: 1 };
for (const [name, board] of Object.entries(boards(PAIRS[form]))) {
  const figures = race(board);
  show(name, figures, board.target ?? 2);
  mean.ratio *= figures.ratio ** (1 / 6);
  mean.reading *= figures.reading ** (1 / 6);
}
show("geometric mean", mean, 1.5);
