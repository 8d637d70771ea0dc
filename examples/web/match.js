// One game between a person and the computer. The library knows only sizes; here stones keep their places.
import { count, grouped } from "./words.js";
import { prepare } from "./work.js";

/** @import { Rules } from "./rules.js" */
/** @typedef {import("nim-heaps").Move<bigint>} Move */
/** @typedef {{row: number, from: bigint, to: bigint}} Run stones that touch, which the library calls a heap */
/** @typedef {{row: number, from: bigint, take: bigint}} Place a move; one that takes nothing splits before `from` */

export class Match {
  /** @type {Place[]} */
  moves = [];
  /** @type {Run[]} */
  runs = [];

  /**
   * @param {Rules} rules
   * @param {bigint[]} rows the heaps at the start
   * @param {boolean} second whether the computer moves first
   */
  constructor(rules, rows, second) {
    this.rules = rules;
    this.rows = rows;
    this.second = second;
    this.replay([]);
  }

  /**
   * Plays these moves from the start. Throws if one is against the rules.
   * @param {Place[]} moves
   */
  replay(moves) {
    this.moves = [];
    this.runs = this.rows.map((to, row) => ({ row, from: 0n, to })).filter((run) => run.to > 0n);
    for (const place of moves) {
      if (!this.isLegal(place)) throw new Error(`Move ${grouped(this.moves.length + 1)} of this link is against the rules.`);
      this.play(place);
    }
  }

  get heaps() {
    return this.runs.map(({ from, to }) => to - from);
  }

  get yours() {
    return (this.moves.length % 2 === 1) === this.second;
  }

  get over() {
    return this.rules.game.legalMoves(this.heaps).next().done === true;
  }

  /** Your moves are this one and every second one after it. */
  get #yourFirst() {
    return Number(this.second);
  }

  get youHaveMoved() {
    return this.moves.length > this.#yourFirst;
  }

  get computersLast() {
    return this.moves.at(this.yours ? -1 : -2);
  }

  /**
   * Makes the game ready for questions about the position.
   * @param {AbortSignal} signal
   */
  prepare(signal) {
    return prepare(this.rules.game, this.heaps, signal, this.rules.mayTake);
  }

  /**
   * The run that holds a stone.
   * @param {number} row
   * @param {bigint} stone
   */
  runAt(row, stone) {
    return this.runs.find((run) => run.row === row && run.from <= stone && stone < run.to);
  }

  /**
   * Where a move of the library's is made: what it splits off is the right end of its run.
   * @param {Move} move
   * @returns {Place}
   */
  placeOf({ heap, take, split }) {
    const { row, to } = this.runs[heap];
    return { row, from: to - split - take, take };
  }

  /** @param {Place} place */
  isLegal({ row, from, take }) {
    const run = this.runAt(row, from);
    if (!run || from + take > run.to) return false;
    const right = run.to - from - take;
    // Without rows, stones are taken from the right. Only stones on both sides make a split.
    if (!this.rules.hasRows && right > 0n) return false;
    return this.rules.game.isLegal([run.to - run.from], { heap: 0, take, split: from > run.from ? right : 0n });
  }

  /** @param {Place} place a legal one */
  play(place) {
    const run = /** @type {Run} */ (this.runAt(place.row, place.from));
    const parts = [{ ...run, to: place.from }, { ...run, from: place.from + place.take }];
    this.runs.splice(this.runs.indexOf(run), 1, ...parts.filter(({ from, to }) => from < to));
    this.moves.push(place);
  }

  /** Goes back to before your last move. */
  undo() {
    this.replay(this.moves.slice(0, this.yours ? -2 : -1));
  }

  /** @param {number} row */
  rowName(row) {
    return `${this.rules.hasRows ? "row" : "heap"} ${grouped(row + 1)}`;
  }

  /**
   * @param {Place} place
   * @param {"take" | "took"} verb
   */
  inWords({ row, from, take }, verb) {
    if (take === 0n) return `split ${this.rowName(row)} after stone ${grouped(from)}`;
    let stones = count(take, "stone");
    if (this.rules.hasRows) {
      const [first, last] = [from + 1n, from + take].map(grouped);
      stones = take === 1n ? `stone ${first}` : `stones ${first} ${take === 2n ? "and" : "to"} ${last}`;
    }
    return `${verb} ${stones} from ${this.rowName(row)}`;
  }
}
