// The numbers of a game: each heap's nim-value, the lost heaps, and the period.
import { element, get, say } from "./page.js";
import { inPieces, plot } from "./plot.js";
import { readNumber } from "./reading.js";
import { count, grouped, sentence } from "./words.js";
import { LAST_HUNTED, prepare, run } from "./work.js";

/** @import { Game } from "nim-heaps" */
/** @import { Rules } from "./rules.js" */

/** So many values and lost heaps are written out. Any other can be looked up. */
const MOST_VALUES = 1000;
const MOST_LOST = 200;
/** Past its quotient a misère game is searched this far unasked, which is quick for any short code. */
const FIRST_SEARCHED = 40;

/**
 * @typedef {object} Study
 * @property {Rules} rules
 * @property {Game} normal gives the values, which a misère game computes only as far as it is solved
 * @property {Game} played gives the winners. If it searches it is not the match's, whose moves would have to wait.
 * @property {boolean[]} isLost for each heap that is decided so far
 * @property {AbortController} showing
 * @property {AbortController} lookingUp
 * @property {() => Promise<void>} [redraw]
 */

/** @type {Study | undefined} */
let study;

/** @param {string} why there is nothing to show */
export function clearValues(why) {
  if (study) {
    study.showing.abort();
    study.lookingUp.abort();
    for (const game of [study.normal, study.played]) if (game !== study.rules.game) game.free();
  }
  study = undefined;
  get("numbers").hidden = true;
  say("found", "");
  say("caption", why);
}

/**
 * @param {Rules} rules
 * @param {boolean} keepsSpan
 */
export function beginValues(rules, keepsSpan) {
  if (study?.rules === rules) return;
  const searches = rules.misere && rules.hasRows;
  const [normal, played] = [false, true].map((misere) => (searches ? rules.newGame(misere) : rules.game));
  study = { rules, normal, played, isLost: [], showing: new AbortController(), lookingUp: new AbortController() };
  // The plot opens wide enough for two periods, if they are short.
  const { preperiod = 0, period = 0 } = normal.period ?? {};
  if (!keepsSpan) get("span").value = preperiod + 2 * Number(period) > 40 ? "120" : "40";
  void show();
}

/** Computes what the span needs, and perhaps more, and shows it. Work that falls short still shows what it found. */
async function show({ hunts = false, searches = false } = {}) {
  const mine = study;
  if (!mine) return;
  mine.showing.abort();
  const { signal } = (mine.showing = new AbortController());
  const span = Number(get("span").value);
  get("numbers").classList.add("pending");
  say("caption", "Computing…");

  let shortfall = "";
  try {
    const goal = hunts ? LAST_HUNTED : span;
    await run(goal, signal, (options) => mine.normal.extend(goal, options));
    await search(mine, searches ? span : Math.min(span, FIRST_SEARCHED), signal);
  } catch (error) {
    shortfall = ` ${sentence(error).replace(" Try fewer stones.", "")}`;
  }
  try {
    signal.throwIfAborted();
    await present(mine, Math.min(span, mine.normal.reach), signal);
    const isCut = mine.normal.reach < span;
    const plotEnd = isCut ? ` The plot ends at heap ${grouped(mine.normal.reach)}.` : "";
    say("caption", `Red heaps are lost for the player to move.${shortfall}${plotEnd}`);
  } catch (error) {
    if (!signal.aborted) say("caption", sentence(error));
  }
}

/**
 * Decides the heaps up to `last` one by one, where the reach does not cover them.
 * @param {Study} study
 * @param {number} last
 * @param {AbortSignal} signal
 */
function search({ played, isLost }, last, signal) {
  return run(last, signal, async (options) => {
    while (played.reach < last && isLost.length <= last) {
      await played.prepare([isLost.length], options);
      signal.throwIfAborted();
      isLost.push(!played.canWin([isLost.length]));
    }
  });
}

/**
 * @param {Study} study
 * @param {number} last a heap whose value is known
 * @param {AbortSignal} signal
 */
async function present(study, last, signal) {
  const { rules, normal, played, isLost } = study;
  const values = new Float64Array(last + 1);
  await inPieces(last + 1, signal, (start, stop) => {
    values.set(normal.values(start, stop), start);
    while (isLost.length < stop && isLost.length <= played.reach) isLost.push(!played.canWin([isLost.length]));
  });

  const decided = Math.min(last, isLost.length - 1);
  const lost = [];
  for (let heap = 0; heap <= decided && lost.length <= MOST_LOST; heap++) if (isLost[heap]) lost.push(grouped(heap));
  if (lost.length > MOST_LOST) lost[MOST_LOST] = "and more";
  const rest = decided < last ? " Larger heaps are not decided, and are drawn pale." : "";
  say("lost", `Lost heaps up to ${grouped(decided)}${rules.misere ? ", in misère play" : ""}: ${lost.join("; ") || "none"}.${rest}`);
  get("search").hidden = decided === last;
  sayPeriod(study);

  const written = Math.min(last, MOST_VALUES);
  say("listed", `Each heap up to ${grouped(written)}, above its nim-value${rules.misere ? " in normal play" : ""}:`);
  get("list").replaceChildren();
  for (let heap = 0; heap <= written; heap++) {
    const cell = get("list").appendChild(element("div", isLost[heap] ? "lost" : ""));
    cell.append(element("dt", "", grouped(heap)), element("dd", "", grouped(values[heap])));
  }

  get("numbers").hidden = false;
  get("numbers").classList.remove("pending");
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("plot"));
  const { period } = normal;
  study.redraw = () => plot(canvas, values, isLost, period, signal);
  await study.redraw();
}

/** @param {Study} study */
function sayPeriod({ rules, normal: { period, reach } }) {
  let text = `No period is proved up to heap ${grouped(reach)}.`;
  if (!rules.mayTake) text = "No period is known for Grundy's game, and no table could prove one.";
  if (reach === Infinity) text = "There is no period: among heaps below 2^64, the values never start over.";
  if (period) {
    const every = Number(period.period) === 1 ? "heap" : count(period.period, "heap");
    text = `The values of normal play repeat every ${every}, from heap ${grouped(period.preperiod)}.`;
  }
  say("period", text);
  get("further").hidden = !rules.mayTake || reach >= LAST_HUNTED;
}

/** @param {Event} event */
async function lookUp(event) {
  event.preventDefault();
  if (!study) return;
  study.lookingUp.abort();
  const { signal } = (study.lookingUp = new AbortController());
  const { rules, normal, played } = study;
  let text = "";
  try {
    const heap = readNumber(get("lookup-heap").value);
    if (heap === undefined) return say("found", "Type the size of a heap first.");
    say("found", "Computing…");
    await prepare(normal, [heap], signal, rules.mayTake);
    text = `A heap of ${count(heap, "stone")} has the nim-value ${grouped(normal.value([heap]))}${rules.misere ? " in normal play" : ""}. `;
    await prepare(played, [heap], signal, rules.mayTake);
    text += `${rules.misere ? "In misère play it" : "It"} is ${played.canWin([heap]) ? "won" : "lost"} for the player to move.`;
  } catch (error) {
    text += sentence(error);
  }
  if (!signal.aborted) say("found", text);
}

get("span").addEventListener("change", () => show());
get("further").addEventListener("click", () => show({ hunts: true }));
get("search").addEventListener("click", () => show({ searches: true }));
get("lookup").addEventListener("submit", lookUp);
// A plot that is dropped for a newer one needs no word.
addEventListener("resize", () => study?.redraw?.().catch(() => {}));
