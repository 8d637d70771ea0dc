// The class Custom, which index.d.ts describes.
import { Game } from "./game.js";
import { Handle, STATE, allowUsing } from "./handle.js";
import { Lister } from "./listing.js";
import { check, withRoom } from "./native.js";
import { keyOf } from "./numbering.js";
import { checkPacing, indexOrNone, isMisere, list } from "./numbers.js";
import { Queue, finish } from "./pause.js";
import { Question } from "./question.js";
import { GOAL_EVERYTHING, GOAL_MOVE, GOAL_MOVES, GOAL_VALUE, GOAL_WINNER, Status } from "./status.js";

/** @import { PrepareOptions } from "./index.d.ts" */
/** @typedef {{heap: unknown, leaves: unknown[]}} GivenChoice */

const CHOICE_WORDS = 2;
const GOALS = new Map([
  [undefined, GOAL_EVERYTHING],
  ["winner", GOAL_WINNER],
  ["move", GOAL_MOVE],
  ["moves", GOAL_MOVES],
  ["value", GOAL_VALUE],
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
    Object.defineProperty(this, STATE, { value: Object.freeze({ handle, lister: new Lister(handle, options), queue: new Queue() }) });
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
    if (goal === undefined) throw new TypeError('the goal is "winner", "move", "moves" or "value"');
    await stateOf(this).queue.pace(new Question(stateOf(this), heaps).work(goal, true), options);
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
  bestMove(heaps) {
    const question = solved(this, heaps, GOAL_MOVE);
    const [winning] = asChoices(question, winningMoves(this, question));
    if (winning) return winning;
    const heap = question.heaps.findIndex((_, index) => question.movesOf(index).count > 0);
    return heap < 0 ? null : question.movesOf(heap).move(0);
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {unknown} [seed]
   */
  randomMove(heaps, seed) {
    const question = new Question(stateOf(this), heaps);
    const counts = countMoves(question);
    // Nim on the numbers of options has one move for each move of this game.
    const nim = Game.range(1);
    try {
      const pick = nim.randomMove(counts, seed);
      return pick && question.movesOf(pick.heap).move(Number(pick.take) - 1);
    } finally {
      nim.free();
    }
  }

  /** @param {Iterable<unknown>} heaps */
  winningMoves(heaps) {
    const question = solved(this, heaps, GOAL_MOVES);
    return asChoices(question, winningMoves(this, question));
  }

  /** @param {Iterable<unknown>} heaps */
  legalMoves(heaps) {
    const question = new Question(stateOf(this), heaps);
    return allChoices(question, countMoves(question));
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
    const { count, keys } = new Question(stateOf(this), [heaps[index]]).movesOf(0);
    const wanted = leaves.map(keyOf);
    for (let option = 0; option < count; option++) if (areAlike(keys(option), wanted)) return true;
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
 * @returns {{handle: Handle, lister: Lister, queue: Queue}}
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
 * Its first page has one move, which is all that the goal of a best move makes known.
 * @param {Custom} game
 * @param {Question} question
 */
function winningMoves(game, question) {
  return stateOf(game).handle.moves("winning_moves", CHOICE_WORDS, question.numbers);
}

/** @param {Question} question */
function countMoves(question) {
  return question.heaps.map((_, heap) => question.movesOf(heap).count);
}

/**
 * @param {Question} question
 * @param {Iterable<BigUint64Array>} moves
 */
function* asChoices(question, moves) {
  let last;
  for (const [heap, option] of moves) {
    if (last === undefined || last.heap !== heap) last = { heap, ...question.movesOf(Number(heap)) };
    yield last.move(Number(option));
  }
}

/**
 * @param {Question} question
 * @param {number[]} counts
 */
function* allChoices(question, counts) {
  for (const [heap, count] of counts.entries()) {
    const { move } = question.movesOf(heap);
    for (let option = 0; option < count; option++) yield move(option);
  }
}

/**
 * Whether two lists have the same keys, in any order.
 * @param {unknown[]} ours
 * @param {unknown[]} theirs
 */
function areAlike(ours, theirs) {
  if (ours.length !== theirs.length) return false;
  const sorted = (/** @type {unknown[]} */ keys) => keys.map((key) => `${typeof key} ${key}`).sort();
  const wanted = sorted(theirs);
  return sorted(ours).every((key, at) => key === wanted[at]);
}
