// One game between a person and the computer: its positions, and its moves in words.

/** @import { Game } from "nim-heaps" */
/** @typedef {import("nim-heaps").Move<bigint>} Move */
/** @typedef {{heaps: bigint[], yours: boolean, last?: Move}} Turn */

export class Match {
  /** @type {Turn[]} */
  #turns;

  /**
   * @param {Game} game
   * @param {bigint[]} heaps
   * @param {boolean} youStart
   */
  constructor(game, heaps, youStart) {
    this.game = game;
    this.#turns = [{ heaps, yours: youStart }];
  }

  get first() {
    return this.#turns[0];
  }

  get now() {
    return this.#turns[this.#turns.length - 1];
  }

  get over() {
    return this.game.legalMoves(this.now.heaps).next().done === true;
  }

  /**
   * The part that a move splits off is the right end of its row, and becomes the next row.
   * @param {Move} move
   */
  play(move) {
    const heaps = this.game.play(this.now.heaps, move);
    if (move.split) heaps.splice(move.heap + 1, 0, ...heaps.splice(-1));
    this.#turns.push({ heaps, yours: !this.now.yours, last: move });
  }

  /** @param {number} skill the chance of the best move, from 0 to 1 */
  reply(skill) {
    const { heaps } = this.now;
    const move = Math.random() < skill ? this.game.bestMove(heaps) : this.game.randomMove(heaps);
    if (move) this.play(move);
  }

  get canUndo() {
    return this.#turns.slice(0, -1).some((turn) => turn.yours);
  }

  /** Goes back to before your last move. */
  undo() {
    if (!this.canUndo) return;
    do this.#turns.pop();
    while (!this.now.yours);
  }
}

/**
 * @param {Move} move
 * @param {boolean} past
 */
export function inWords({ heap, take, split }, past) {
  const taking = `${past ? "took" : "take"} ${take} from heap ${heap + 1}`;
  if (!split) return taking;
  return take ? `${taking} and split off ${split}` : `split ${split} off heap ${heap + 1}`;
}
