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
  /** @type {{row: number, stone: bigint}[]} The stones that were picked one after another, none of them twice. */
  #picked = [];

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
    if (row !== this.chosen?.row || stone !== this.#picked.at(-1)?.stone) return undefined;
    const [take, split] = [this.planned("take"), this.planned("split")];
    const isHintedSplit = this.hint?.take === 0n && covers(this.hint, row, stone);
    return isHintedSplit ? (split ?? take) : (take ?? split);
  }

  /**
   * Changes the choice, after a click on a stone.
   * @param {number} row
   * @param {bigint} stone
   */
  pick(row, stone) {
    const run = this.match.runAt(row, stone);
    if (!this.chooser || !run) return;
    const { hasRows } = this.match.rules;
    const clears = covers(this.chosen, row, stone) && (hasRows || stone === this.chosen?.from);
    if (clears || this.#wasPicked(row, stone)) this.#picked = [];
    if (!clears) this.#picked.push({ row, stone });
    // Without rows, a stone stands for all after it too. But people also pick each of the stones that they want.
    let first = run.to;
    while (!hasRows && this.#wasPicked(row, first - 1n)) first--;
    const all = first < stone ? this.chooser.choose(run, first) : undefined;
    this.chosen = clears ? undefined : (all ?? this.chooser.choose(run, stone, this.chosen));
    this.message = undefined;
    if (!clears && !this.chosen) this.refuse(run.to - run.from);
    if (this.chosen && !this.planned("take") && !this.planned("split")) this.message = "Choose more of the stones beside it.";
  }

  /**
   * @param {number} row
   * @param {bigint} stone
   */
  #wasPicked(row, stone) {
    return this.#picked.some((picked) => picked.row === row && picked.stone === stone);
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
    this.#picked = [];
  }
}
