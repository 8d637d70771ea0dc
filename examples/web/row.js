// Draws one heap or row as a label and a line of places. A place holds a stone or a gap.
import { covers } from "./choosing.js";
import { element } from "./page.js";
import { count, grouped } from "./words.js";

/** @import { Place, Run } from "./match.js" */
/** @import { Turn } from "./turn.js" */

/** A longer row is given in numbers. */
export const MOST_STONES = 100;

export class Row {
  root = element("div", "heap");
  #label = this.root.appendChild(element("div", "note"));
  #line = this.root.appendChild(element("div", "stones"));
  /** @type {HTMLElement[]} They are made once, so that one keeps the focus from turn to turn. */
  #places = [];
  #row;
  #room;

  /**
   * @param {number} row
   * @param {number} room how many places it may draw
   */
  constructor(row, room) {
    this.#row = row;
    this.#room = room;
  }

  get length() {
    return this.#places.length;
  }

  /**
   * A stone's place, or the label if that is not drawn.
   * @param {bigint} stone
   */
  elementAt(stone) {
    return (!this.#line.hidden && this.#places[Number(stone)]) || this.#label;
  }

  /** @param {Turn} turn */
  draw(turn) {
    const { match } = turn;
    const row = this.#row;
    const runs = match.runs.filter((run) => run.row === row);
    const sizes = runs.map(({ from, to }) => to - from);
    const left = sizes.length > 1 ? `${sizes.map(grouped).join(" + ")} stones` : count(sizes[0] ?? 0, "stone");
    const name = match.rowName(row).replace(/^./, (letter) => letter.toUpperCase());
    this.#label.replaceChildren(`${name}: `, element("span", "", left));

    // A long row is drawn once all that is left of it lies among its first places.
    const end = runs.at(-1)?.to ?? (this.length || match.rows[row]);
    this.#line.hidden = end > this.#room;
    this.#label.classList.toggle("last", this.#line.hidden && match.computersLast?.row === row);
    if (this.#line.hidden) return;

    while (this.length < this.#room) {
      const place = this.#line.appendChild(element("button", ""));
      Object.assign(place.dataset, { row, stone: this.length });
      this.#places.push(place);
    }
    const total = grouped(match.rows[row]);
    this.#places.forEach((place, index) => {
      const marks = marksOf(turn, runs, row, BigInt(index));
      place.className = Object.entries(marks).flatMap(([mark, isOn]) => (isOn ? [mark] : [])).join(" ");
      place.toggleAttribute("disabled", marks.gap);
      place.ariaLabel = `${name}, ${marks.stone ? "stone" : "gap"} ${index + 1} of ${total}`;
      place.ariaDescription = marks.stone && !marks.offered ? "no move starts here" : null;
      place.ariaPressed = String(marks.chosen);
      place.tabIndex = -1;
    });
    // Tab goes from row to row, and the arrows along one.
    const lastOf = (/** @type {string} */ kind) => this.#places.findLast((place) => place.matches(kind));
    const stop = lastOf(".offered") ?? lastOf(".stone");
    if (stop) stop.tabIndex = 0;
  }
}

/**
 * The classes of one place.
 * @param {Turn} turn
 * @param {Run[]} runs those of its row
 * @param {number} row
 * @param {bigint} stone
 */
function marksOf({ match, chooser, chosen, hint }, runs, row, stone) {
  const last = match.computersLast;
  const run = runs.find(({ from, to }) => from <= stone && stone < to);
  const [isChosen, isHinted, isLast] = [chosen, hint, last].map((move) => covers(move, row, stone));
  const isSplit = (/** @type {Place | undefined} */ place) => place?.take === 0n || !match.rules.mayTake;
  return {
    stone: Boolean(run),
    gap: !run,
    offered: Boolean(run && chooser?.choose(run, stone)),
    chosen: isChosen,
    hinted: isHinted,
    last: isLast && !isSplit(last),
    // These draw a line before the stone.
    cut: run?.from === stone && runs.some(({ to }) => to === stone),
    "cut-last": isLast && isSplit(last),
    "cut-next": (isChosen && isSplit(chosen)) || (isHinted && isSplit(hint)),
  };
}

/**
 * Where an element lies on the board, if it is a place.
 * @param {EventTarget | null} target
 */
export function placeOf(target) {
  const isPlace = target instanceof HTMLElement && target.matches(".stones > *");
  return isPlace ? { row: Number(target.dataset.row), stone: Number(target.dataset.stone) } : undefined;
}
