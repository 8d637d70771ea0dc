// The address is the page's state. Starting a game changes it, opening it sets up all else, and each move
// is written back to it.
import { version } from "nim-heaps";
import { fromAddress, toAddress } from "./address.js";
import { PRESETS, readForm, showForm, showSkill } from "./form.js";
import { Match } from "./match.js";
import { element, get, say } from "./page.js";
import { readHeaps } from "./reading.js";
import { Rules } from "./rules.js";
import { begin, clear } from "./table.js";
import { beginValues, clearValues } from "./values.js";
import { sentence } from "./words.js";
import { prepare } from "./work.js";

/** @import { Settings } from "./address.js" */

/** @typedef {{settings: Settings, match: Match}} Shown */
/** @type {Shown | undefined} The game in the address, if that could be read. */
let current;
let opening = new AbortController();

/**
 * Throws if the settings make no game, and says why beside the field at fault.
 * @param {Settings} settings
 */
function newMatch(settings) {
  const { kind, rules, misere } = settings;
  const old = current?.match.rules;
  const isSame = old?.settings.kind === kind && old.settings.rules === rules && old.misere === misere;
  const rows = inField("heaps-error", () => readHeaps(settings.heaps));
  const read = isSame ? old : inField("rules-error", () => new Rules(settings));
  return new Match(read, rows, settings.second, settings.moves);
}

/**
 * @template T
 * @param {string} id
 * @param {() => T} read
 */
function inField(id, read) {
  try {
    return read();
  } catch (error) {
    say(id, sentence(error));
    throw error;
  }
}

/**
 * Drops the current game and its work. Its rules, with all that is computed, stay if the next has them too.
 * @param {Shown | undefined} next
 */
function changeTo(next) {
  opening.abort();
  opening = new AbortController();
  clear(next?.match.rules.sentence ?? "", "Getting ready…");
  if (current?.match.rules !== next?.match.rules || !next) {
    clearValues(next ? "Pending: the game is being computed…" : "There is no game to show.");
    current?.match.rules.game.free();
  }
  current = next;
  get("restart").disabled = !next;
  PRESETS.forEach(({ kind, rules, misere }, i) => {
    const isShown = kind === next?.settings.kind && rules === next.settings.rules && misere === next.settings.misere;
    get("presets").children[i].ariaPressed = String(isShown);
  });
}

/**
 * @param {Settings} settings
 * @param {Match} match
 */
async function open(settings, match) {
  changeTo({ settings, match });
  const { signal } = opening;
  const [focused, span] = [document.activeElement, get("span").value];
  try {
    await prepare(match.rules.game, match.heaps, signal, match.rules.mayTake);
  } catch (error) {
    if (signal.aborted) return;
    clear(match.rules.sentence, sentence(error));
    clearValues("There is no game to show.");
    return say("heaps-error", sentence(error));
  }
  const record = () => {
    settings.moves = match.moves;
    history.replaceState(null, "", toAddress(settings));
  };
  // The keyboard goes to the board, and the plot to its own span, unless the wait was used to choose others.
  begin(match, record, document.activeElement === focused && focused !== get("second"));
  beginValues(match.rules, get("span").value !== span);
}

function openAddress() {
  try {
    const settings = fromAddress(location.hash);
    showForm(settings);
    void open(settings, newMatch(settings));
  } catch (error) {
    if (!get("rules-label").textContent) showForm(fromAddress(""));
    changeTo(undefined);
    clear("This link makes no game. Choose one above, or mend it in the form.", sentence(error));
  }
}

/**
 * Starts a game as a new entry in the history. If the settings make none, the old one stays as it is.
 * @param {Settings} settings
 */
function start(settings) {
  let match;
  showForm(settings);
  try {
    match = newMatch(settings);
  } catch {
    return;
  }
  settings.heaps = match.rows.join(" ");
  if (toAddress(settings) !== location.hash) history.pushState(null, "", toAddress(settings));
  void open(settings, match);
  const { top } = get("table").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) get("table").scrollIntoView();
}

function restart() {
  if (current) start({ ...current.settings, second: get("second").checked, moves: [] });
}

// This fails now, with the page's message, if the browser cannot run the library.
version();

for (const { name, ...preset } of PRESETS) {
  const button = get("presets").appendChild(element("button", "", name));
  button.addEventListener("click", () => start({ ...readForm(), ...preset }));
}
get("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  start(readForm());
});
get("restart").addEventListener("click", restart);
get("second").addEventListener("change", () => {
  if (!current || current.match.youHaveMoved) return;
  // Whatever is being typed in the form stays.
  const settings = { ...current.settings, second: get("second").checked, moves: [] };
  history.replaceState(null, "", toAddress(settings));
  void open(settings, newMatch(settings));
});
get("skill").addEventListener("input", showSkill);
get("skill").addEventListener("change", () => {
  if (!current) return;
  current.settings.skill = get("skill").valueAsNumber;
  history.replaceState(null, "", toAddress(current.settings));
});
addEventListener("popstate", openAddress);
// A browser may reset the controls of a page that it kept whole.
addEventListener("pageshow", ({ persisted }) => persisted && openAddress());
openAddress();
