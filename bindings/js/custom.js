// The class Custom, which index.d.ts describes.
import { Choices } from "./choices.js";
import { Handle, allowUsing } from "./handle.js";
import { check, withRoom } from "./native.js";
import { keyOf } from "./numbering.js";
import { checkPacing, endOfTime, indexOrNone, isMisere, list, memoryLimit, seedOrRandom } from "./numbers.js";
import { pace } from "./pause.js";
import { Question } from "./question.js";
import { Searcher, searcherOf } from "./searcher.js";
import { GOAL_EVERYTHING, GOAL_FORECAST, GOAL_GRADES, GOAL_IN_TIME, GOAL_MOVE, GOAL_MOVES, GOAL_OPTIONS, GOAL_VALUE, GOAL_WINNER, Status } from "./status.js";

/** @import { Kind } from "./listing.js" */
/** @import { PrepareOptions } from "./index.d.ts" */
/** @typedef {{heap: unknown, leaves: unknown[]}} GivenChoice */

const GOALS = new Map([
  [undefined, GOAL_EVERYTHING],
  ["winner", GOAL_WINNER],
  ["move", GOAL_MOVE],
  ["moves", GOAL_MOVES],
  ["value", GOAL_VALUE],
  ["forecast", GOAL_FORECAST],
  ["grades", GOAL_GRADES],
]);

/** @type {Kind} Each option is its number of parts, and then the parts. */
const WITH_OPTIONS = {
  rules: "options",
  halvesInItem: 2,
  listLimit: "one heap's list may have 2^25 items in all, such as 2^24 options and 2^24 parts",
  cycle: (heap) => `the heap ${heap} can lead back to itself, so play need not end: forecast knows draws`,
  toNeedLess: ". For a sum of heaps, canWin needs no whole positions, and so far less than a forecast",
  define: (exports, game, heap, list, length) => exports.nim_custom_define(game, heap, list, length),
  work: (exports, game, heaps, copy, goal, next) => exports.nim_custom_work(game, copy, heaps.length, goal, next),
  attend: (exports, game, ticket, bytes) => exports.nim_custom_attend(game, ticket, bytes),

  read(lister, options) {
    for (const option of options) {
      const { list, used } = lister;
      if (typeof option === "number" && option >>> 0 === option && used + 4 <= list.length && lister.numbering.hasOnlyNumbers) {
        // The commonest option by far. This is only a short cut for the last branch.
        list[used] = 1;
        list[used + 1] = 0;
        list[used + 2] = option;
        list[used + 3] = 0;
        lister.used = used + 4;
      } else if (Array.isArray(option)) {
        lister.pushNumber(option.length);
        for (let i = 0, count = option.length; i < count; i++) lister.pushHeap(option[i]);
      } else {
        lister.pushNumber(1);
        lister.pushHeap(option);
      }
    }
  },
};

export class Custom {
  /**
   * @param {(heap: any) => Iterable<unknown>} options
   * @param {unknown} [settings]
   */
  constructor(options, settings) {
    if (typeof options !== "function") throw new TypeError("a custom game needs a function that lists a heap's options");
    const play = Number(isMisere(settings, "memory"));
    const memory = memoryLimit(settings, "misere");
    const handle = withRoom([], 1, (out) => new Handle("nim_custom_", "new_on_demand", out, play));
    new Searcher(WITH_OPTIONS, handle, options, memory).keepIn(this);
    allowUsing(Custom.prototype);
  }

  free() {
    searcherOf(this).free();
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {PrepareOptions} [options]
   */
  async prepare(heaps, options) {
    checkPacing(options, "goal");
    const goal = GOALS.get(options?.goal);
    if (goal === undefined) throw new TypeError('the goal is "winner", "move", "moves", "value", "forecast" or "grades"');
    const isInTime = goal === GOAL_GRADES && options?.signal;
    await pace(ask(this, heaps).steps(isInTime ? goal + GOAL_IN_TIME : goal), options);
  }

  /** @param {Iterable<unknown>} heaps */
  value(heaps) {
    const { handle, numbers } = ask(this, heaps).solve(GOAL_VALUE);
    return Number(handle.value(numbers));
  }

  /** @param {Iterable<unknown>} heaps */
  canWin(heaps) {
    const { handle, numbers } = ask(this, heaps).solve(GOAL_WINNER);
    return handle.canWin(numbers);
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {unknown} [options]
   */
  forecast(heaps, options) {
    const end = endOfTime(options);
    const choices = searched(this, heaps, GOAL_FORECAST, end);
    return end === undefined ? choices.forecast() : (choices.grades(1)[0] ?? choices.forecast());
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {unknown} [options]
   */
  grades(heaps, options) {
    return searched(this, heaps, GOAL_GRADES, endOfTime(options)).grades();
  }

  /** @param {Iterable<unknown>} heaps */
  bestMove(heaps) {
    return searched(this, heaps, GOAL_MOVE).oneMove("best_move");
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {unknown} [seed]
   */
  randomMove(heaps, seed) {
    return searched(this, heaps, GOAL_OPTIONS).oneMove("random_move", seedOrRandom(seed));
  }

  /** @param {Iterable<unknown>} heaps */
  winningMoves(heaps) {
    return searched(this, heaps, GOAL_MOVES).winningMoves();
  }

  /** @param {Iterable<unknown>} heaps */
  legalMoves(heaps) {
    return searched(this, heaps, GOAL_OPTIONS).legalMoves();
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
    for (const move of searched(this, [heaps[index]], GOAL_OPTIONS).legalMoves()) {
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
 * @param {Iterable<unknown>} heaps
 */
function ask(game, heaps) {
  return new Question(searcherOf(game), heaps);
}

/**
 * The position's moves, after the work for a goal. That stops at any `end`.
 * @param {Custom} game
 * @param {Iterable<unknown>} heaps
 * @param {number} goal
 * @param {number} [end]
 */
function searched(game, heaps, goal, end) {
  const question = ask(game, heaps);
  return new Choices(end === undefined ? question.solve(goal) : question.solve(goal + GOAL_IN_TIME, end).solve(GOAL_OPTIONS));
}

/**
 * Text that is the same for the same heaps.
 * @param {unknown[]} heaps
 */
function inAnyOrder(heaps) {
  return JSON.stringify(heaps.map(keyOf).map((key) => `${typeof key} ${key}`).sort());
}
