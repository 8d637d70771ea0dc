// All that lasts only until the position changes: the stones that are chosen, a hint, and a message.
import { Chooser, covers } from "./choosing.js";
import { count } from "./words.js";

/** @import { Match, Place } from "./match.js" */

export class Turn {
  /** Stops the turn's work. */
  end = new AbortController();
  /** @type {Place | undefined} */
  chosen;
  /** @type {Place | undefined} */
  hint;
  /** @type {bigint | undefined} The stone of the choice that was picked last. */
  #lastPicked;

  /**
   * @param {Match} match
   * @param {string} [message]
   */
  constructor(match, message) {
    this.match = match;
    this.message = message;
    /** There is one only if the move is yours. */
    this.chooser = match.yours && !match.over ? new Chooser(match) : undefined;
  }

  get status() {
    const { match } = this;
    if (match.over) return `No move is left. ${match.yours === match.rules.misere ? "You win!" : "The computer wins."}`;
    if (this.message) return this.message;
    if (this.hint) return `Hint: ${match.inWords(this.hint, "take")}.`;
    return this.chooser ? "Your move." : "The computer's move…";
  }

  prepare() {
    return this.match.prepare(this.end.signal);
  }

  /**
   * The move that a button would play, if any: the chosen one, or else the hinted one.
   * @param {"take" | "split"} button
   */
  planned(button) {
    const { chosen, hint } = this;
    if (!chosen) return hint && (hint.take === 0n) === (button === "split") ? hint : undefined;
    if (button === "split" && chosen.take !== 1n) return undefined;
    const move = button === "split" ? { ...chosen, take: 0n } : chosen;
    return this.match.isLegal(move) ? move : undefined;
  }

  /**
   * The move that Enter on a stone would play. Only a second Enter on the same stone plays one.
   * @param {number} row
   * @param {bigint} stone
   */
  confirmedBy(row, stone) {
    if (row !== this.chosen?.row || stone !== this.#lastPicked) return undefined;
    const [take, split] = [this.planned("take"), this.planned("split")];
    const isHintedSplit = this.hint?.take === 0n && covers(this.hint, row, stone);
    return isHintedSplit ? (split ?? take) : (take ?? split);
  }

  /**
   * Changes the choice, after a click on a stone.
   * @param {number} row
   * @param {bigint} stone
   * @param {boolean} byKey
   */
  pick(row, stone, byKey) {
    const run = this.match.runAt(row, stone);
    if (!this.chooser || !run) return;
    // Without rows, a stone within the choice starts a smaller one. But people tap each stone of a hint in turn.
    const { chosen, hint } = this;
    const isHintChosen = !this.match.rules.hasRows && covers(chosen, row, stone) && chosen?.from === hint?.from && row === hint?.row;
    if (isHintChosen && !byKey && stone !== hint?.from && stone !== this.#lastPicked) {
      this.#lastPicked = stone;
      return;
    }
    const clears = covers(this.chosen, row, stone) && (this.match.rules.hasRows || stone === this.chosen?.from);
    this.chosen = clears ? undefined : this.chooser.choose(run, stone, this.chosen);
    this.#lastPicked = stone;
    this.message = undefined;
    if (!clears && !this.chosen) this.refuse(run.to - run.from);
    if (this.chosen && !this.planned("take") && !this.planned("split")) this.message = "Choose more of the stones beside it.";
  }

  /**
   * Says what is allowed, after a try at a move in so many stones.
   * @param {bigint} size
   */
  refuse(size) {
    const { game, turn } = this.match.rules;
    const hasNone = game.legalMoves([size]).next().done;
    this.message = hasNone ? `There is no move in ${count(size, "stone")}.` : `That is no move in ${count(size, "stone")}. ${turn}.`;
  }

  clear() {
    this.chosen = this.hint = this.message = undefined;
  }
}
