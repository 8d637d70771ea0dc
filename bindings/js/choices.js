// Reads the moves of a position of a `Custom` from the library, in the caller's terms.
import { paged } from "./handle.js";
import { NimError, check, halves, size, withRoom } from "./native.js";
import { UNLIMITED } from "./numbers.js";
import { GOAL_MOVES, GOAL_OPTIONS, Status } from "./status.js";

/** @import { Question } from "./question.js" */

const CHOICE_WORDS = 2;
/** A `nim_forecast` is the length, a choice, and half a word that is an index into these. */
const FORECAST_WORDS = 4;
const OUTCOMES = ["loss", "win", "draw", "unknown"];

export class Choices {
  #question;
  /** @type {Map<bigint, {list: Uint32Array, starts: number[]}>} The lists that are read, and where each option starts. */
  #lists = new Map();
  /** The numbers that those go with. */
  #numbers;

  /** @param {Question} question whose work is done */
  constructor(question) {
    this.#question = question;
    this.#numbers = question.numbers;
  }

  /**
   * Other questions may come between two moves of a list, and make the game forget.
   * @param {number} heap
   */
  #listOf(heap) {
    const question = this.#question;
    if (!question.isNumbered) question.solve(GOAL_OPTIONS);
    if (this.#numbers !== question.numbers) this.#lists.clear();
    this.#numbers = question.numbers;
    const number = this.#numbers[heap];
    const read = this.#lists.get(number) ?? this.#readList(number);
    this.#lists.set(number, read);
    return read;
  }

  /** @param {bigint} number */
  #readList(number) {
    const read = (/** @type {number} */ room) => withRoom([], 1 + room, (out) => {
      check(this.#question.handle.call("options", number, out + 8, room, out));
      return { length: size(out), list: halves().slice(out / 4 + 2, out / 4 + 2 + 2 * room) };
    });
    const { list } = read(read(0).length);
    const starts = [];
    for (let at = 0; at < list.length; at += 2 + 2 * list[at]) starts.push(at);
    return { list, starts };
  }

  /**
   * @param {number} heap
   * @param {number} option
   */
  #choice(heap, option) {
    const { list, starts } = this.#listOf(heap);
    const first = starts[option] + 2;
    const part = (/** @type {number} */ at) => this.#question.heapAt(list[at], list[at + 1]);
    return { heap, leaves: Array.from({ length: list[first - 2] }, (_, i) => part(first + 2 * i)), option };
  }

  /**
   * @param {string} name
   * @param {bigint[]} args
   */
  oneMove(name, ...args) {
    const { handle, numbers } = this.#question;
    const words = handle.oneMove(name, CHOICE_WORDS, numbers, ...args);
    return words && this.#choice(Number(words[0]), Number(words[1]));
  }

  /** @param {BigUint64Array} words */
  #asForecast([length, heap, option, code]) {
    return {
      outcome: OUTCOMES[Number(BigInt.asUintN(32, code))],
      length: length === UNLIMITED ? null : Number(length),
      move: length === 0n ? null : this.#choice(Number(heap), Number(option)),
    };
  }

  forecast() {
    const { handle, numbers } = this.#question;
    return this.#asForecast(/** @type {BigUint64Array} */ (handle.oneMove("forecast", FORECAST_WORDS, numbers)));
  }

  /** @param {number} [most] */
  grades(most) {
    const { handle, numbers } = this.#question;
    return handle.grades(FORECAST_WORDS, numbers, most).map((words) => this.#asForecast(words));
  }

  *winningMoves() {
    const pages = paged(CHOICE_WORDS, this.#numbers.length, (after, capacity) => this.#pageOfWinningMoves(after, capacity));
    for (const [heap, option] of pages) yield this.#choice(Number(heap), Number(option));
  }

  /**
   * @param {BigUint64Array | undefined} after
   * @param {number} capacity
   */
  #pageOfWinningMoves(after, capacity) {
    const question = this.#question;
    const read = () => question.handle.page("winning_moves", CHOICE_WORDS, question.numbers, after, capacity);
    try {
      if (question.isNumbered) return read();
    } catch (error) {
      // A searched sum may have been dropped.
      if (!(error instanceof NimError && error.status === Status.OUT_OF_REACH)) throw error;
    }
    question.solve(GOAL_MOVES);
    return read();
  }

  *legalMoves() {
    for (const heap of this.#numbers.keys()) {
      for (let option = 0; option < this.#listOf(heap).starts.length; option++) yield this.#choice(heap, option);
    }
  }
}
