// The address is the page's state. Starting a game changes it, opening it sets up all else, and each move
// is written back to it.
import { version } from "nim-heaps";
import { fromAddress, toAddress } from "./address.js";
import { PRESETS, keepingEdits, readForm, showForm } from "./form.js";
import { focusNear } from "./keys.js";
import { clearLookup } from "./lookup.js";
import { Match } from "./match.js";
import "./more.js";
import { element, get, say } from "./page.js";
import { readHeaps, refuseUnclearList, refuseUnclearTakes } from "./reading.js";
import { Rules } from "./rules.js";
import { begin, clear } from "./table.js";
import { beginValues, clearValues } from "./values.js";
import { sentence } from "./words.js";
import { cancelAll, prepareBriefly } from "./work.js";

/** @import { Settings } from "./address.js" */

/** @typedef {{settings: Settings, match: Match}} Shown */
/** @type {Shown | undefined} The game in the address, if that could be read. */
let current;
let opening = new AbortController();
/** Stops the work for a game that is to replace the current one. */
let starting = new AbortController();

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
  return new Match(read, rows, settings.second);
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
  get("restart").disabled = get("copy").disabled = !next;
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
  say("heaps-error", "");
  const { signal } = opening;
  try {
    await match.prepare(signal);
  } catch (error) {
    if (signal.aborted) return;
    clear(match.rules.sentence, sentence(error));
    clearValues("There is no game to show.");
    return say("heaps-error", sentence(error));
  }
  begin(match, () => {
    settings.moves = match.moves;
    record(settings);
    queueMicrotask(heedWhoMovesFirst);
  });
  beginValues(match.rules);
}

/** The box holds for this game whenever you have no move in it, and otherwise says that it is for the next. */
function heedWhoMovesFirst() {
  const second = get("second").checked;
  const differs = current !== undefined && current.match.second !== second;
  get("later").hidden = !(differs && current?.match.youHaveMoved);
  if (!differs || !current || current.match.youHaveMoved) return;
  // Whatever is being typed in the form stays.
  const settings = { ...current.settings, second, moves: [] };
  record(settings);
  void open(settings, newMatch(settings));
}

/**
 * Rewrites the address, after which a link that was copied is out of date.
 * @param {Settings} settings
 */
function record(settings) {
  history.replaceState(history.state, "", toAddress(settings));
  say("copied", "");
}

function openAddress() {
  starting.abort();
  // The form has a place for the rules and the heaps, but for no other part of a link.
  let advice = "Mend it in the address bar";
  try {
    const settings = fromAddress(location.hash);
    showForm(settings);
    advice = "Mend it in the form";
    const match = newMatch(settings);
    advice = "Press Start to play it from the beginning";
    match.replay(settings.moves);
    void open(settings, match);
  } catch (error) {
    changeTo(undefined);
    clear(`This link makes no game. ${advice}, or choose a game above.`, sentence(error));
  }
}

/**
 * Starts a game as a new entry in the history. Until it is ready the old one goes on, and so a start that is
 * refused or cancelled loses nothing.
 * @param {Settings} settings
 */
async function start(settings, isTyped = false) {
  starting.abort();
  starting = new AbortController();
  const { signal } = starting;
  let match;
  try {
    match = newMatch(settings);
    await (isTyped ? prepareBriefly(match.rules, match.rules.game, match.heaps, signal) : match.prepare(signal));
  } catch (error) {
    // Only a refusal by `newMatch` has been told already.
    if (match && !signal.aborted) say("heaps-error", sentence(error));
    if (match?.rules !== current?.match.rules) match?.rules.game.free();
    return false;
  }
  settings.heaps = match.rows.join(" ");
  settings.skill = readForm().skill;
  settings.second = match.second = readForm().second;
  const studied = match.rules === current?.match.rules ? history.state : null;
  if (toAddress(settings) !== location.hash) history.pushState(studied, "", toAddress(settings));
  await open(settings, match);
  return true;
}

/** @param {Event} event */
async function startTyped(event) {
  event.preventDefault();
  starting.abort();
  const settings = readForm();
  showForm(settings);
  try {
    if (settings.kind === "takes") inField("rules-error", () => refuseUnclearTakes(settings.rules));
    inField("heaps-error", () => refuseUnclearList(settings.heaps));
  } catch {
    return;
  }
  const focused = document.activeElement;
  const hasStarted = await start(settings, true);
  // On a phone the form lies far below the board. Go there, unless the user has turned to something else meanwhile.
  if (hasStarted && document.activeElement === focused && get("board").getBoundingClientRect().top < 0) {
    get("table").scrollIntoView();
    focusNear();
  }
}

function restart() {
  if (current) void start({ ...current.settings, moves: [] });
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    say("copied", "Copied.");
  } catch {
    say("copied", "The browser refused. Copy the link from its address bar.");
  }
}

// This fails now, with the page's message, if the browser cannot run the library.
version();

for (const { name, ...preset } of PRESETS) {
  const button = get("presets").appendChild(element("button", "", name));
  button.addEventListener("click", () => {
    clearLookup();
    cancelAll();
    showForm({ ...readForm(), ...preset });
    void start(readForm());
  });
}
get("setup").addEventListener("submit", startTyped);
get("copy").addEventListener("click", copyLink);
get("restart").addEventListener("click", restart);
get("second").addEventListener("change", heedWhoMovesFirst);
get("skill").addEventListener("change", () => {
  if (!current) return;
  current.settings.skill = get("skill").valueAsNumber;
  record(current.settings);
});
addEventListener("popstate", openAddress);
// A browser may reset the controls of a page that it kept whole.
addEventListener("pageshow", ({ persisted }) => persisted && openAddress());
keepingEdits(() => {
  // A link that cannot be read leaves the form as it is.
  showForm(fromAddress(""));
  openAddress();
});
