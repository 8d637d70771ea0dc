// The keyboard on the board. The focus moves only when a key asks for that, or when its element can no longer hold it.
import { get } from "./page.js";
import { MOST_STONES, placeOf } from "./row.js";

/** @typedef {{row: number, stone: number}} At */

const END_OF_FIRST_ROW = { row: 0, stone: MOST_STONES };
/** A stone may have the focus unasked, so Space scrolls there as it does elsewhere, by this much of the window. */
const PAGE = 0.875;

/** Every stone that is drawn, in order. */
function stones() {
  const drawn = /** @type {NodeListOf<HTMLElement>} */ (get("board").querySelectorAll(".stones:not([hidden]) > .stone"));
  return Array.from(drawn, (element) => ({ element, .../** @type {At} */ (placeOf(element)) }));
}

/**
 * The nearest stone in the nearest row.
 * @param {At} at
 */
function nearest({ row, stone }, among = stones()) {
  const distance = (/** @type {At} */ other) => Math.abs(other.row - row) * 2 * MOST_STONES + Math.abs(other.stone - stone);
  return among.sort((a, b) => distance(a) - distance(b)).at(0)?.element;
}

/**
 * Focuses the stone nearest to a place, or to the end of the first row, and leaves the page where it is.
 * @param {At} at
 */
export function focusNear(at = END_OF_FIRST_ROW) {
  nearest(at)?.focus({ preventScroll: true });
}

/**
 * If the stone that had the focus is gone, gives it to one nearby. That of a button that is now disabled goes to the
 * board or the form as a whole. A further Enter then does nothing, and Tab leads to the next move.
 * @param {Element | null} focused
 */
export function keepFocus(focused) {
  if (focused?.matches("#board :disabled")) focusNear(placeOf(focused));
  if (focused?.matches("#bar :disabled")) get("board").focus({ preventScroll: true });
  if (focused?.matches("#typed :disabled")) get("typed").focus({ preventScroll: true });
}

/**
 * Scrolls to an element, and says whether it was in view already.
 * @param {Element} element
 */
export function reveal(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const wasInView = document.elementFromPoint(left + width / 2, top + height / 2) === element;
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  return wasInView;
}

/**
 * Where a key leads from a stone. Undefined if the key is left to the browser.
 * @param {string} key
 * @param {At} at
 * @returns {HTMLElement | undefined}
 */
function along(key, at) {
  const all = stones();
  const inRow = all.filter(({ row }) => row === at.row);
  if (key === "ArrowUp") return nearest(at, all.filter(({ row }) => row < at.row));
  if (key === "ArrowDown") return nearest(at, all.filter(({ row }) => row > at.row));
  if (key === "ArrowLeft") return (inRow.findLast(({ stone }) => stone < at.stone) ?? inRow.at(0))?.element;
  if (key === "ArrowRight") return (inRow.find(({ stone }) => stone > at.stone) ?? inRow.at(-1))?.element;
  if (key === "Home") return inRow.at(0)?.element;
  if (key === "End") return inRow.at(-1)?.element;
  return undefined;
}

/**
 * Where an arrow leads from the buttons, or from nowhere: to the choice or the hint, if there is one.
 * @param {KeyboardEvent} event
 */
function ontoBoard({ key, target }) {
  const isFromBar = target instanceof Element && target.matches("#board, #bar button, #presets button, #start") && key.startsWith("Arrow");
  const isFromNowhere = target === document.body && ["ArrowLeft", "ArrowRight"].includes(key);
  if (!isFromBar && !isFromNowhere) return undefined;
  const marked = get("board").querySelector(".chosen") ?? get("board").querySelector(".hinted");
  return nearest(placeOf(marked) ?? END_OF_FIRST_ROW);
}

addEventListener("keydown", (event) => {
  // A held Enter would choose, play, and choose again.
  if (event.key === "Enter" && event.repeat) return event.preventDefault();
  // These are the browser's, as Alt+Left is for Back.
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const at = placeOf(event.target);
  if (at && event.key === " ") {
    event.preventDefault();
    return scrollBy(0, (event.shiftKey ? -PAGE : PAGE) * innerHeight);
  }
  const next = at ? along(event.key, at) : ontoBoard(event);
  if (!next) return;
  next.focus();
  reveal(next);
  event.preventDefault();
});
// Firefox presses a button when Space comes up.
addEventListener("keyup", (event) => event.key === " " && placeOf(event.target) && event.preventDefault());
