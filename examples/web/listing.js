// Writes out a study: its lost heaps, its values, its period and its quotient.
import { element, get, say } from "./page.js";
import { count, grouped } from "./words.js";
import { LAST_HUNTED } from "./work.js";

/** @import { Period } from "nim-heaps" */
/** @import { Study } from "./study.js" */

/** So many values and lost heaps are written out. Any other can be looked up. */
const MOST_VALUES = 1000;
const MOST_LOST = 200;

/**
 * @param {Study} study
 * @param {number} last
 */
export function sayLost({ rules, isLost, decided: known }, last) {
  const decided = Math.min(last, known - 1);
  const lost = [];
  for (let heap = 0; heap <= decided && lost.length <= MOST_LOST; heap++) if (isLost[heap]) lost.push(grouped(heap));
  if (lost.length > MOST_LOST) lost[MOST_LOST] = "and more";
  const rest = decided < last ? " Larger heaps are undecided." : "";
  say("lost", `Lost heaps up to ${grouped(decided)}${rules.misere ? ", in misère play" : ""}: ${lost.join("; ") || "none"}.${rest}`);
  get("search").hidden = decided === last;
}

/**
 * @param {Study} study
 * @param {Float64Array} values
 */
export function listValues({ rules, isLost }, values) {
  const last = Math.min(values.length - 1, MOST_VALUES);
  say("listed", `Each heap up to ${grouped(last)}, above its nim-value${rules.misere ? " in normal play" : ""}:`);
  get("list").replaceChildren();
  for (let heap = 0; heap <= last; heap++) {
    let outcome = "undecided";
    if (heap in isLost) outcome = isLost[heap] ? "lost" : "won";
    const cell = get("list").appendChild(element("div", outcome));
    cell.title = outcome;
    cell.append(element("dt", "", grouped(heap)), element("dd", "", grouped(values[heap])));
  }
}

/** @param {Period} period */
function repeats({ preperiod, period }) {
  return `repeat every ${Number(period) === 1 ? "heap" : count(period, "heap")}, from heap ${grouped(preperiod)}`;
}

/** @param {Study} study */
export function sayPeriod({ rules, normal: { period, reach } }) {
  let text = `No period is proved up to heap ${grouped(reach)}.`;
  if (!rules.mayTake) text = "No period is known for Grundy's game, and no table could prove one.";
  if (reach === Infinity) text = "There is no period: among heaps below 2^64, the values never start over.";
  if (period) text = `The values of normal play ${repeats(period)}.`;
  say("period", text);
  get("further").hidden = !rules.mayTake || reach >= LAST_HUNTED;
}

/** @param {Study} study */
export function sayQuotient({ quotient }) {
  get("quotient").hidden = !quotient;
  if (!quotient) return;
  const { order, lost, reach, period } = quotient;
  const sentences = [
    `${reach === Infinity ? "The" : `For heaps up to ${grouped(reach)}, the`} misère quotient has order ${grouped(order)}.`,
    `That is how many classes of positions play differently, and the player to move loses in ${grouped(lost.length)} of them.`,
    period ? `The classes of single heaps ${repeats(period)}.` : "No period of the classes is proved.",
  ];
  say("quotient", sentences.join(" "));
}
