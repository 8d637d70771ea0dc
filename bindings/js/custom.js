// The class Custom, which index.d.ts describes.
import { Handle, STATE, allowUsing } from "./handle.js";
import { Lister } from "./listing.js";
import { check, withRoom } from "./native.js";
import { keyOf } from "./numbering.js";
import { checkPacing, indexOrNone, isMisere, list, seedOrRandom } from "./numbers.js";
import { finish, pace } from "./pause.js";
import { Question } from "./question.js";
import { GOAL_EVERYTHING, GOAL_FORECAST, GOAL_MOVE, GOAL_MOVES, GOAL_VALUE, GOAL_WINNER, Status } from "./status.js";

/** @import { PrepareOptions } from "./index.d.ts" */
/** @typedef {{heap: unknown, leaves: unknown[]}} GivenChoice */

const GOALS = new Map([
  [undefined, GOAL_EVERYTHING],
  ["winner", GOAL_WINNER],
  ["move", GOAL_MOVE],
  ["moves", GOAL_MOVES],
  ["value", GOAL_VALUE],
  ["forecast", GOAL_FORECAST],
]);

export class Custom {
  /**
   * @param {(heap: any) => Iterable<unknown>} options
   * @param {unknown} [settings]
   */
  constructor(options, settings) {
    if (typeof options !== "function") throw new TypeError("a custom game needs a function that lists a heap's options");
    const play = Number(isMisere(settings));
    const handle = withRoom([], 1, (out) => new Handle("nim_custom_", "new_on_demand", out, play));
    // Frozen, as a Handle is.
    Object.defineProperty(this, STATE, { value: Object.freeze({ handle, lister: new Lister(handle, options) }) });
    allowUsing(Custom.prototype);
  }

  free() {
    stateOf(this).handle.free();
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {PrepareOptions} [options]
   */
  async prepare(heaps, options) {
    checkPacing(options, "goal");
    const goal = GOALS.get(options?.goal);
    if (goal === undefined) throw new TypeError('the goal is "winner", "move", "moves", "value" or "forecast"');
    await pace(new Question(stateOf(this), heaps).work(goal, true), options);
  }

  /** @param {Iterable<unknown>} heaps */
  value(heaps) {
    return Number(stateOf(this).handle.value(solved(this, heaps, GOAL_VALUE).numbers));
  }

  /** @param {Iterable<unknown>} heaps */
  canWin(heaps) {
    return stateOf(this).handle.canWin(solved(this, heaps, GOAL_WINNER).numbers);
  }

  /** @param {Iterable<unknown>} heaps */
  forecast(heaps) {
    return solved(this, heaps, GOAL_FORECAST).forecast();
  }

  /** @param {Iterable<unknown>} heaps */
  bestMove(heaps) {
    return solved(this, heaps, GOAL_MOVE).oneMove("best_move");
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {unknown} [seed]
   */
  randomMove(heaps, seed) {
    return new Question(stateOf(this), heaps).listed().oneMove("random_move", seedOrRandom(seed));
  }

  /** @param {Iterable<unknown>} heaps */
  winningMoves(heaps) {
    return solved(this, heaps, GOAL_MOVES).winningMoves();
  }

  /** @param {Iterable<unknown>} heaps */
  legalMoves(heaps) {
    return new Question(stateOf(this), heaps).listed().legalMoves();
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {GivenChoice} choice
   */
  isLegal(given, { heap, leaves }) {
    const heaps = list(given, (each) => each);
    const index = Number(indexOrNone(heap) ?? Infinity);
    if (!Array.isArray(leaves)) throw new TypeError("a move is a heap's index and what it leaves, such as { heap: 2, leaves: [1, 6] }");
    if (index >= heaps.length) return false;
    const wanted = inAnyOrder(leaves);
    for (const move of new Question(stateOf(this), [heaps[index]]).legalMoves()) {
      if (move.leaves.length === leaves.length && inAnyOrder(move.leaves) === wanted) return true;
    }
    return false;
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {GivenChoice} choice
   */
  play(given, choice) {
    const heaps = list(given, (each) => each);
    if (!this.isLegal(heaps, choice)) check(Status.ILLEGAL_MOVE);
    const index = Number(choice.heap);
    return [...heaps.slice(0, index), ...choice.leaves, ...heaps.slice(index + 1)];
  }
}

/**
 * @param {Custom} game
 * @returns {{handle: Handle, lister: Lister}}
 */
function stateOf(game) {
  return /** @type {any} */ (game)[STATE];
}

/**
 * @param {Custom} game
 * @param {Iterable<unknown>} heaps
 * @param {number} goal
 */
function solved(game, heaps, goal) {
  const question = new Question(stateOf(game), heaps);
  finish(question.work(goal));
  return question;
}

/**
 * Text that is the same for the same heaps.
 * @param {unknown[]} heaps
 */
function inAnyOrder(heaps) {
  return JSON.stringify(heaps.map(keyOf).map((key) => `${typeof key} ${key}`).sort());
}
