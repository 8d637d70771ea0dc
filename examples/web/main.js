// Choosing a game: the presets, the form and the address, and the plot that goes with the choice.
import { NimError } from "nim-heaps";
import { compute, get, say, sentence, wasStopped } from "./page.js";
import { plot } from "./plot.js";
import { PRESETS, fromAddress, newGame, readHeaps } from "./settings.js";
import { begin } from "./table.js";

/** @import { Game } from "nim-heaps" */
/** @import { Settings } from "./settings.js" */

/** The page computes no further than this heap. A larger one needs a period. */
const BUDGET = 2 ** 24;
const TOO_COMPLEX = 11;

/** @type {Game | undefined} */
let game;
/** @type {AbortController | undefined} */
let plotting;
let starts = 0;

/** @param {Settings} settings */
function showForm({ kind, rules, heaps, misere }) {
  get("kind").value = kind;
  get("rules").value = rules;
  get("heaps").value = heaps;
  get("misere").checked = misere;
  get("rules-field").hidden = kind === "grundy";
  say("rules-label", kind === "code" ? "Code, such as 0.77" : "Takes: 1-3, 1 3 4 or any");
  say("rules-error", "");
  say("heaps-error", "");
}

/** @returns {Settings} */
function readForm() {
  const kind = get("kind").value;
  const rules = kind === "grundy" ? "" : get("rules").value.trim();
  return { kind, rules, heaps: get("heaps").value, misere: get("misere").checked };
}

/**
 * Computes as far towards a heap as the game and the player allow, and says why it fell short.
 * @param {Game} game
 * @param {number} heap
 */
async function reachFor(game, heap) {
  try {
    await compute(game, Math.min(heap, BUDGET));
    return "No period was found";
  } catch (error) {
    if (wasStopped(error)) return "The work was cancelled";
    if (error instanceof NimError && error.status === TOO_COMPLEX) return "Misère play of this game grows too complex";
    if (error instanceof NimError) return sentence(error).slice(0, -1);
    throw error;
  }
}

/**
 * Starts a game, or says beside a field why not and leaves the old game as it is.
 * @param {Settings} settings
 * @param {boolean} youStart
 */
async function start(settings, youStart) {
  const mine = ++starts;
  showForm(settings);
  let [field, next] = ["rules-error", /** @type {Game | undefined} */ (undefined)];
  try {
    next = newGame(settings);
    field = "heaps-error";
    const heaps = readHeaps(settings.heaps);
    const largest = Math.max(...heaps.map(Number));
    const cause = await reachFor(next, largest);
    if (mine !== starts) return;
    if (next.reach < largest) throw new Error(`${cause}, so a heap may have at most ${next.reach} stones.`);

    begin(settings, next, heaps, youStart);
    [game, next] = [next, game];
    PRESETS.forEach(({ kind, rules, misere }, i) => {
      const same = kind === settings.kind && rules === settings.rules && misere === settings.misere;
      get("presets").children[i].ariaPressed = String(same);
    });
    // The plot opens wide enough for two periods, if they are short.
    const { preperiod = 0, period = 0 } = game.period ?? {};
    get("span").value = preperiod + 2 * Number(period) > 40 ? "120" : "40";
    void showValues();
  } catch (error) {
    say(field, sentence(error));
  } finally {
    next?.free();
  }
}

/** @param {boolean} further whether to compute what is not yet in reach */
async function showValues(further = true) {
  plotting?.abort();
  const [{ signal }, shown] = [(plotting = new AbortController()), game];
  if (!shown) return;
  const wanted = Number(get("span").value);
  const cause = further && shown.reach < wanted ? await reachFor(shown, wanted) : "";
  if (signal.aborted) return;

  const { period, reach } = shown;
  const cut = reach < wanted ? ` ${cause ? `${cause}, so the` : "The"} plot ends at heap ${reach}.` : "";
  const cycle = period
    ? `The values (of normal play) repeat every ${period.period} heaps, from heap ${period.preperiod}.`
    : "No period is known so far.";
  try {
    await plot(/** @type {HTMLCanvasElement} */ (document.getElementById("plot")), shown, Math.min(wanted, reach), signal);
    say("caption", `Red heaps are lost for the player to move. ${cycle}${cut}`);
  } catch (error) {
    if (!wasStopped(error)) say("caption", sentence(error));
  }
}

for (const preset of PRESETS) {
  const button = Object.assign(document.createElement("button"), { textContent: preset.name });
  button.addEventListener("click", () => start(preset, !get("second").checked));
  get("presets").append(button);
}
get("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  void start(readForm(), !get("second").checked);
});
get("kind").addEventListener("change", () => {
  const form = readForm();
  showForm({ ...form, rules: PRESETS.find(({ kind }) => kind === form.kind)?.rules ?? "" });
});
get("skill").addEventListener("input", () => say("skill-shown", get("skill").value));
get("span").addEventListener("change", () => showValues());
addEventListener("resize", () => get("work").hidden && showValues(false));
addEventListener("hashchange", () => start(fromAddress(location.hash), true));

// A bad or slow link still leaves a game to play.
const linked = location.hash;
await start(PRESETS[0], true);
if (linked) {
  history.replaceState(null, "", linked);
  await start(fromAddress(linked), true);
}
