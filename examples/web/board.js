// Draws each heap as one line of places, made once for a game. A place holds a stone or a gap.
import { covers } from "./choosing.js";
import { element } from "./page.js";
import { count, grouped } from "./words.js";

/** @import { Chooser } from "./choosing.js" */
/** @import { Match, Place } from "./match.js" */
/** @typedef {{chooser?: Chooser, chosen?: Place, hint?: Place}} Marks with no chooser, nothing is offered */

/** A longer row is given in numbers. */
export const MOST_STONES = 100;

export class Board {
  #root;
  /** @type {{label: HTMLElement, line: HTMLElement, places: HTMLElement[]}[]} */
  #rows = [];

  /**
   * @param {HTMLElement} root
   * @param {(row: number, stone: bigint, byKey: boolean) => void} onPick
   */
  constructor(root, onPick) {
    this.#root = root;
    root.addEventListener("click", ({ target, detail }) => {
      const at = placeOf(target);
      if (at) onPick(at.row, BigInt(at.stone), detail === 0);
    });
    addEventListener("keydown", (event) => {
      const at = placeOf(event.target);
      if (at && this.#arrow(event.key, at.row, at.stone)) event.preventDefault();
      if (event.target === document.body && ["ArrowLeft", "ArrowRight"].includes(event.key)) this.focusNear(0, 0);
    });
  }

  /** @param {bigint[]} rows */
  lay(rows) {
    this.#rows = rows.map(() => ({ label: element("div", "note"), line: element("div", "stones"), places: [] }));
    const lines = element("div", "lines");
    for (const { label, line } of this.#rows) lines.appendChild(element("div", "heap")).append(label, line);
    this.#root.replaceChildren(lines);
  }

  /**
   * @param {Match} match
   * @param {Marks} marks
   */
  draw(match, marks) {
    this.#rows.forEach((_, row) => this.#drawRow(match, row, marks));
    this.#root.classList.toggle("to-the-end", !match.rules.hasRows);
    this.#root.style.setProperty("--places", String(Math.max(1, ...this.#rows.map(({ places }) => places.length))));
  }

  /**
   * @param {Match} match
   * @param {number} row
   * @param {Marks} marks
   */
  #drawRow(match, row, { chooser, chosen, hint }) {
    const { label, line, places } = this.#rows[row];
    const runs = match.runs.filter((run) => run.row === row);
    const last = match.computersLast;
    const sizes = runs.map(({ from, to }) => to - from);
    const left = sizes.length > 1 ? `${sizes.map(grouped).join(" + ")} stones` : count(sizes[0] ?? 0, "stone");
    const name = match.rowName(row).replace(/^./, (letter) => letter.toUpperCase());
    label.textContent = `${name}: ${left}`;

    // A long row is drawn once all that is left of it lies among its first places.
    const fits = (runs.at(-1)?.to ?? match.rows[row]) <= MOST_STONES || places.length > 0;
    const hasMore = runs.some(({ to }) => to > MOST_STONES);
    line.hidden = !fits || hasMore;
    label.classList.toggle("last", line.hidden && last?.row === row);
    while (fits && places.length < Math.min(Number(match.rows[row]), MOST_STONES)) {
      const place = line.appendChild(element("button", ""));
      Object.assign(place.dataset, { row, stone: places.length });
      places.push(place);
    }
    if (line.hidden) return;

    const isSplit = (/** @type {Place | undefined} */ place) => place?.take === 0n || !match.rules.mayTake;
    places.forEach((place, index) => {
      const stone = BigInt(index);
      const run = runs.find(({ from, to }) => from <= stone && stone < to);
      const isOffered = Boolean(run && chooser?.choose(run, stone));
      const [isChosen, isHinted, isLast] = [chosen, hint, last].map((move) => covers(move, row, stone));
      const classes = {
        stone: run,
        gap: !run,
        offered: isOffered,
        chosen: isChosen,
        hinted: isHinted,
        last: isLast && !isSplit(last),
        // These draw a line before the stone.
        cut: run?.from === stone && runs.some(({ to }) => to === stone),
        "cut-last": isLast && isSplit(last),
        "cut-next": (isChosen && isSplit(chosen)) || (isHinted && isSplit(hint)),
      };
      place.className = Object.entries(classes).flatMap(([name, isOn]) => (isOn ? [name] : [])).join(" ");
      place.toggleAttribute("disabled", !run);
      place.ariaLabel = `${name}, ${run ? "stone" : "gap"} ${index + 1} of ${grouped(match.rows[row])}`;
      place.ariaPressed = String(isChosen);
      place.tabIndex = -1;
    });
    // Tab goes from row to row, and the arrows along one.
    const stop = places.findLast((place) => place.matches(".offered")) ?? places.findLast((place) => place.matches(".stone"));
    if (stop) stop.tabIndex = 0;
  }

  /**
   * Scrolls the board sideways to a stone, and perhaps the window too.
   * @param {{row: number, from: bigint}} place
   * @param {boolean} movesWindow
   */
  show({ row, from }, movesWindow) {
    const { label, line, places } = this.#rows[row];
    const target = (!line.hidden && places[Number(from)]) || label;
    const [stone, board] = [target, this.#root].map((shown) => shown.getBoundingClientRect());
    if (stone.left < board.left || stone.right > board.right) this.#root.scrollLeft += stone.left - board.left - board.width / 2;
    if (movesWindow) target.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Focuses the stone nearest to a place, in the nearest row that has any.
   * @param {number} row
   * @param {number} stone
   */
  focusNear(row, stone) {
    const rows = [...this.#rows.keys()].sort((a, b) => Math.abs(a - row) - Math.abs(b - row));
    for (const other of rows) {
      const nearest = this.#nearest(other, stone);
      if (nearest) return nearest.focus({ preventScroll: true });
    }
  }

  /**
   * @param {number} row
   * @param {number} stone
   */
  #stones(row, stone) {
    const { line, places } = this.#rows[row];
    const standing = line.hidden ? [] : places.filter((place) => place.matches(".stone"));
    return standing.map((place) => ({ place, offset: Number(place.dataset.stone) - stone }));
  }

  /**
   * @param {number} row
   * @param {number} stone
   * @returns {HTMLElement | undefined}
   */
  #nearest(row, stone) {
    return this.#stones(row, stone).sort((a, b) => Math.abs(a.offset) - Math.abs(b.offset))[0]?.place;
  }

  /**
   * Moves the focus, and says whether the key is one that does.
   * @param {string} key
   * @param {number} row
   * @param {number} stone
   */
  #arrow(key, row, stone) {
    const stones = this.#stones(row, stone);
    const along = {
      ArrowLeft: stones.findLast(({ offset }) => offset < 0),
      ArrowRight: stones.find(({ offset }) => offset > 0),
      Home: stones[0],
      End: stones.at(-1),
    };
    if (key in along) {
      along[/** @type {keyof along} */ (key)]?.place.focus();
      return true;
    }
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    for (let other = row; down && this.#rows[(other += down)]; ) {
      const nearest = this.#nearest(other, stone);
      nearest?.focus();
      if (nearest) return true;
    }
    return false;
  }
}

/** @param {EventTarget | null} target */
function placeOf(target) {
  const isStone = target instanceof HTMLElement && target.matches(".stone");
  return isStone ? { row: Number(target.dataset.row), stone: Number(target.dataset.stone) } : undefined;
}
