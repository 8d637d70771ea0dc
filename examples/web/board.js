// The board: it lays out a game's rows, says which stone was clicked, and scrolls to a move.
import { reveal } from "./keys.js";
import { element } from "./page.js";
import { MOST_STONES, Row, placeOf } from "./row.js";

/** @import { Match } from "./match.js" */
/** @import { Turn } from "./turn.js" */

/** Every turn draws each place again, so the rows past so many places are given in numbers. */
const MOST_PLACES = 2000;

export class Board {
  #root;
  /** @type {Row[]} */
  #rows = [];
  drawsEveryStone = true;

  /**
   * @param {HTMLElement} root
   * @param {(row: number, stone: bigint, byKey: boolean) => void} onPick
   */
  constructor(root, onPick) {
    this.#root = root;
    root.addEventListener("click", ({ target, detail }) => {
      const at = placeOf(target);
      if (!at) return;
      // A key may be pressed on a stone that is out of view. Then it only shows the stone.
      const byKey = detail === 0;
      if (!byKey || reveal(/** @type {Element} */ (target))) onPick(at.row, BigInt(at.stone), byKey);
    });
  }

  /** @param {Match} match */
  lay({ rows, rules }) {
    let places = 0;
    this.#rows = rows.map((stones, row) => {
      const wanted = Math.min(Number(stones), MOST_STONES);
      places += wanted;
      return new Row(row, places <= MOST_PLACES ? wanted : 0);
    });
    this.drawsEveryStone = places <= MOST_PLACES && rows.every((stones) => stones <= MOST_STONES);
    const lines = element("div", "lines");
    lines.append(...this.#rows.map(({ root }) => root));
    this.#root.replaceChildren(lines);
    this.#root.classList.toggle("to-the-end", !rules.hasRows);
  }

  /** @param {Turn} turn */
  draw(turn) {
    for (const row of this.#rows) row.draw(turn);
    this.#root.style.setProperty("--places", String(Math.max(1, ...this.#rows.map(({ length }) => length))));
  }

  /**
   * Scrolls the board to a stone. The page itself stays still, since a finger may be on it.
   * @param {{row: number, from: bigint}} place
   */
  show({ row, from }) {
    const stone = this.#rows[row].elementAt(from).getBoundingClientRect();
    const board = this.#root.getBoundingClientRect();
    if (stone.left < board.left || stone.right > board.right) this.#root.scrollLeft += stone.left - board.left - board.width / 2;
    if (stone.top < board.top || stone.bottom > board.bottom) this.#root.scrollTop += stone.top - board.top - board.height / 2;
  }
}
