// The panel of a game's numbers: it decides how far a study goes, and when it is shown.
import { listValues, sayLost, sayPeriod, sayQuotient } from "./listing.js";
import { clearLookup, lookUp } from "./lookup.js";
import { get, say } from "./page.js";
import { plot } from "./plot.js";
import { Study } from "./study.js";
import { CANCELLED, grouped, sentence } from "./words.js";
import { LAST_HUNTED, workEnded } from "./work.js";

/** @import { Period } from "nim-heaps" */
/** @import { Rules } from "./rules.js" */

/** Past its quotient a misère game is searched this far unasked, which is quick for any short code. */
const FIRST_SEARCHED = 40;
/** Until a span is chosen, the plot opens at the first of these that holds a whole period, or else at the least. */
const FIRST_SPANS = [40, 120, 1000, 10000];
/** A search shows its findings so often. */
const FINDINGS_MS = 500;

/** @type {Study | undefined} */
let study;
/** @type {{values: Float64Array, period: Period | null, shortfall: string} | undefined} What the plot shows. */
let shown;
let showing = new AbortController();

/** @param {string} why there is nothing to show */
export function clearValues(why) {
  showing.abort();
  clearLookup();
  study?.free();
  study = shown = undefined;
  get("numbers").hidden = true;
  say("caption", why);
}

/** @param {Rules} rules */
export function beginValues(rules) {
  if (study?.rules === rules) return;
  study = new Study(rules);
  const { preperiod = 0, period = 0 } = study.normal.period ?? {};
  get("span").value = history.state?.span ?? String(FIRST_SPANS.find((span) => span >= preperiod + Number(period)) ?? FIRST_SPANS[0]);
  void show();
}

/** Computes what the span needs, and perhaps more, and shows it. Work that falls short still shows what it found. */
async function show({ hunts = false, searches = false } = {}) {
  const mine = study;
  if (!mine) return;
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const span = Number(get("span").value);
  shown = undefined;
  get("numbers").classList.add("pending");
  say("caption", "Computing…");

  let shortfall = "";
  try {
    await mine.computeValues(hunts ? LAST_HUNTED : span, signal);
    await mine.decide(span, signal);
    const search = mine.search(searches ? span : Math.min(span, FIRST_SEARCHED), signal);
    const pause = () => new Promise((resume) => setTimeout(resume, FINDINGS_MS, true));
    while (await Promise.race([search, pause()])) await present(mine, signal, "The search goes on.");
  } catch (error) {
    shortfall = sentence(error);
  }
  await present(mine, signal, shortfall);
}

/**
 * Shows what is known, and computes nothing.
 * @param {Study} study
 * @param {AbortSignal} signal
 * @param {string} shortfall why that is not all, if there is a reason
 */
async function present(study, signal, shortfall) {
  const span = Number(get("span").value);
  let values;
  try {
    values = await study.read(span, signal);
    signal.throwIfAborted();
  } catch (error) {
    if (!signal.aborted) say("caption", sentence(error));
    return;
  }
  const last = values.length - 1;
  const legend = [
    "Red heaps are lost for the player to move, and dark ones are won.",
    study.decided <= last && "Heaps that are pale in the plot, and have a “?” in the table, are undecided: they may be lost too.",
    shortfall,
    last < span && `The plot ends at heap ${grouped(last)}.`,
  ];
  say("caption", legend.filter(Boolean).join(" "));
  sayLost(study, last);
  listValues(study, values);
  get("numbers").hidden = false;
  get("numbers").classList.remove("pending");
  shown = { values, period: study.normal.period, shortfall };
  redraw();
  refresh();
}

/** Shows what is proved by now. A look-up, a new position or a move may each have proved a period. */
function refresh() {
  if (!study || !shown) return;
  sayPeriod(study);
  sayQuotient(study);
  const { period } = study.normal;
  if (period && !shown.period) {
    shown.period = period;
    redraw();
  }
}

function redraw() {
  if (study && shown) void plot(shown.values, study.isLost, shown.period);
}

get("span").addEventListener("change", () => {
  // It stays with this game's entry in the history. In a link it would start long work for someone else.
  history.replaceState({ span: get("span").value }, "");
  void show();
});
get("further").addEventListener("click", () => show({ hunts: true }));
get("search").addEventListener("click", () => show({ searches: true }));
get("lookup").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (study) await lookUp(study);
  if (study && shown) await present(study, showing.signal, shown.shortfall.replace(CANCELLED, ""));
});
addEventListener("resize", redraw);
workEnded.addEventListener("end", refresh);
