// Draws the heaps as rows of stones, each a button.

/** @import { Turn } from "./match.js" */
/** @typedef {{heap: number, from: number, to: number}} Run the stones of one row, from one up to another */

/** A larger heap is shown as a number. */
export const MOST_STONES = 100;

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} text
 */
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export class Board {
  #root;

  /**
   * @param {HTMLElement} root
   * @param {(heap: number, stone: number) => void} onPick
   */
  constructor(root, onPick) {
    this.#root = root;
    root.addEventListener("click", ({ target }) => {
      const place = placeOf(target);
      if (place) onPick(...place);
    });
    root.addEventListener("keydown", (event) => {
      const place = placeOf(event.target);
      if (place && this.#arrow(event.key, ...place)) event.preventDefault();
    });
  }

  /**
   * @param {Turn} turn
   * @param {Run | null} chosen
   */
  draw({ heaps, yours, last }, chosen) {
    const focused = placeOf(document.activeElement);
    const rows = heaps.map((stones, heap) => {
      const line = element("div", "stones", stones > MOST_STONES ? `${stones} stones` : "");
      for (let stone = 0; stones <= MOST_STONES && stone < stones; stone++) {
        const button = element("button", "stone");
        const isChosen = chosen?.heap === heap && chosen.from <= stone && stone < chosen.to;
        button.classList.toggle("chosen", isChosen);
        Object.assign(button.dataset, { heap, stone });
        button.ariaLabel = `Heap ${heap + 1}, stone ${stone + 1} of ${stones}`;
        button.ariaPressed = String(isChosen);
        button.tabIndex = BigInt(stone + 1) === stones ? 0 : -1;
        line.append(button);
      }
      // The outlines of the stones that the computer has just taken.
      if (yours && last?.heap === heap && stones + last.take <= MOST_STONES) {
        for (let stone = 0; stone < last.take; stone++) line.append(element("span", "ghost"));
      }
      const row = element("div", "heap");
      row.append(element("span", "note", `Heap ${heap + 1}`), line);
      return row;
    });
    this.#root.replaceChildren(...rows);
    if (focused && !this.#focus(...focused)) this.#root.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * Focuses the nearest stone of a row, if it has any.
   * @param {number} heap
   * @param {number} stone
   */
  #focus(heap, stone) {
    const stones = this.#root.children[heap]?.querySelectorAll("button") ?? [];
    stones[Math.max(0, Math.min(stone, stones.length - 1))]?.focus();
    return stones.length > 0;
  }

  /**
   * @param {string} key
   * @param {number} heap
   * @param {number} stone
   */
  #arrow(key, heap, stone) {
    const along = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (along) return this.#focus(heap, stone + along);
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    for (let row = heap; down && this.#root.children[(row += down)]; ) {
      if (this.#focus(row, stone)) return true;
    }
    return false;
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {[number, number] | null}
 */
function placeOf(target) {
  const isStone = target instanceof HTMLElement && target.matches(".stone");
  return isStone ? [Number(target.dataset.heap), Number(target.dataset.stone)] : null;
}
