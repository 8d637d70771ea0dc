// The page's elements, and the bar that shows long work.

/** @import { Game } from "nim-heaps" */

/** @param {string} id */
export function get(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * Text only ever enters the page as text.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  get(id).textContent = text;
}

/** @type {AbortController | undefined} */
let running;
get("cancel").addEventListener("click", () => running?.abort());

/**
 * Computes until a heap is in reach, in place of any earlier work. Rejects with an AbortError if stopped.
 * @param {Game} game
 * @param {number} heap
 */
export async function compute(game, heap) {
  running?.abort();
  const mine = (running = new AbortController());
  const onProgress = (/** @type {number} */ reach) => {
    get("work").hidden = reach >= heap;
    say("work-text", `Computing: heap ${reach} of ${heap}`);
    get("progress").setAttribute("value", String(reach / heap));
  };
  try {
    await game.extend(heap, { signal: mine.signal, onProgress });
  } finally {
    if (running === mine) get("work").hidden = true;
  }
}

/** @param {unknown} error */
export function wasStopped(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {unknown} error */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text[0].toUpperCase() + text.slice(1).replace(/[^.?]$/, "$&.");
}
