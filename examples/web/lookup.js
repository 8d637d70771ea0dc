// Looks up one heap of any size.
import { get, say } from "./page.js";
import { readNumber } from "./reading.js";
import { count, grouped, sentence } from "./words.js";
import { prepare, prepareBriefly } from "./work.js";

/** @import { Study } from "./study.js" */

/** No plot goes further. */
const LAST_SHOWN = 1_000_000;

let lookingUp = new AbortController();

export function clearLookup() {
  lookingUp.abort();
  lookingUp = new AbortController();
  say("found", "");
}

/** @param {Study} study */
export async function lookUp({ rules, normal, played, isLost }) {
  clearLookup();
  const { signal } = lookingUp;
  let text = "";
  try {
    const heap = readNumber(get("lookup-heap").value);
    if (heap === undefined) return say("found", "Type the size of a heap first.");
    say("found", "Computing…");
    await prepare(normal, [heap], signal, rules.mayTake);
    text = `A heap of ${count(heap, "stone")} has the nim-value ${grouped(normal.value([heap]))}${rules.misere ? " in normal play" : ""}. `;
    await prepareBriefly(rules, played, [heap], signal);
    const isWon = played.canWin([heap]);
    if (heap <= LAST_SHOWN) isLost[Number(heap)] = !isWon;
    text += `${rules.misere ? "In misère play it" : "It"} is ${isWon ? "won" : "lost"} for the player to move.`;
  } catch (error) {
    text += sentence(error);
  }
  if (!signal.aborted) say("found", text);
}
