// The class Scored, which index.d.ts describes.
import { Handle, allowUsing } from "./handle.js";
import { brief } from "./listing.js";
import { check, withRoom, wordAt } from "./native.js";
import { checkPacing, memoryLimit } from "./numbers.js";
import { pace } from "./pause.js";
import { Question } from "./question.js";
import { Searcher, searcherOf } from "./searcher.js";
import { GOAL_GRADES, GOAL_MOVE, GOAL_VALUE } from "./status.js";

/** @import { ScoredPrepareOptions } from "./index.d.ts" */
/** @import { Kind } from "./listing.js" */

const GOALS = new Map([
  ["margin", GOAL_VALUE],
  ["move", GOAL_MOVE],
  ["grades", GOAL_GRADES],
]);

/** A `nim_grade` is the option, the margin and a `nim_turn`. */
const GRADE_WORDS = 5;

/** @type {Kind} A `nim_turn` is the state, the points, and a word whose first byte says whether the mover moves again. */
const WITH_TURNS = {
  rules: "turns",
  halvesInItem: 6,
  listLimit: "a state may have 2^25 turns",
  cycle: (state) => `the state ${state} can lead back to itself, but in a game with points play must end`,
  toNeedLess: "",
  define: (exports, game, state, turns, count) => exports.nim_scored_define(game, state, turns, count),
  work: (exports, game, states, _, goal, next) => exports.nim_scored_work(game, states[0], goal, next),
  attend: (exports, game, ticket, bytes) => exports.nim_scored_attend(game, ticket, bytes),

  read(lister, turns, state) {
    for (const turn of turns) {
      if (!isTurn(turn)) throw new TypeError(`turns(${brief(state)}) must give each turn as [state, points], or [state, points, true] to move again`);
      const points = turn[1];
      lister.pushHeap(turn[0]);
      if (Number.isSafeInteger(points)) lister.pushNumber(points);
      else lister.pushBigint(checkedPoints(points, state));
      lister.pushNumber(turn[2] ? 1 : 0);
    }
  },
};

/**
 * @param {unknown} turn
 * @returns {turn is [unknown, number, unknown]}
 */
function isTurn(turn) {
  return Array.isArray(turn) && (turn.length === 2 || (turn.length === 3 && [false, true, 0, 1, undefined].includes(turn[2])));
}

/**
 * @param {unknown} points anything but a safe integer
 * @param {unknown} state
 */
function checkedPoints(points, state) {
  if (typeof points === "bigint" && BigInt.asIntN(64, points) === points) return points;
  const fault = `turns(${brief(state)}) gave the points ${brief(points)}`;
  if (typeof points === "bigint") throw new RangeError(`${fault}, which are not from -(2^63) to 2^63 - 1`);
  if (typeof points !== "number") throw new TypeError(`${fault}, which are no number or bigint`);
  if (Number.isInteger(points)) throw new RangeError(`${fault}, which are past 2^53 - 1, so compute them as a bigint`);
  throw new RangeError(`${fault}, but points are integers, so count fractions in a smaller unit`);
}

export class Scored {
  /**
   * @param {(state: any) => Iterable<unknown>} turns
   * @param {unknown} [settings]
   */
  constructor(turns, settings) {
    if (typeof turns !== "function") throw new TypeError("a scored game needs a function that lists a state's turns");
    const memory = memoryLimit(settings);
    const handle = withRoom([], 1, (out) => new Handle("nim_scored_", "new", out));
    new Searcher(WITH_TURNS, handle, turns, memory).keepIn(this);
    allowUsing(Scored.prototype);
  }

  free() {
    searcherOf(this).free();
  }

  /**
   * @param {unknown} state
   * @param {ScoredPrepareOptions} [options]
   */
  async prepare(state, options) {
    checkPacing(options, "goal");
    const goal = GOALS.get(options?.goal ?? "grades");
    if (goal === undefined) throw new TypeError('the goal is "margin", "move" or "grades"');
    await pace(ask(this, state).steps(goal), options);
  }

  /** @param {unknown} state */
  margin(state) {
    const { handle, numbers } = ask(this, state).solve(GOAL_VALUE);
    return withRoom([], 1, (out) => {
      check(handle.call("margin", numbers[0], out));
      return signed(wordAt(out));
    });
  }

  /** @param {unknown} state */
  bestMove(state) {
    const question = ask(this, state).solve(GOAL_MOVE);
    const grade = question.handle.oneMove("best_move", GRADE_WORDS, question.numbers);
    return grade && asTurn(question, grade);
  }

  /** @param {unknown} state */
  grades(state) {
    const question = ask(this, state).solve(GOAL_GRADES);
    return question.handle.grades(GRADE_WORDS, question.numbers).map((grade) => asTurn(question, grade));
  }
}

/**
 * @param {Scored} game
 * @param {unknown} state
 */
function ask(game, state) {
  return new Question(searcherOf(game), [state]);
}

/**
 * @param {Question} question
 * @param {BigUint64Array} grade
 */
function asTurn(question, [option, margin, state, points, again]) {
  return {
    option: Number(option),
    state: question.heapAt(Number(BigInt.asUintN(32, state)), Number(state >> 32n)),
    points: signed(points),
    again: BigInt.asUintN(8, again) !== 0n,
    margin: signed(margin),
  };
}

/**
 * A number, or a bigint if a number would round it.
 * @param {bigint} word
 */
function signed(word) {
  const exact = BigInt.asIntN(64, word);
  return Number.isSafeInteger(Number(exact)) ? Number(exact) : exact;
}
