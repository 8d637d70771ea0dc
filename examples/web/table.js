// Playing: clicks and typed moves in, the board and the messages out.
import { Board, MOST_STONES } from "./board.js";
import { Match, inWords } from "./match.js";
import { get, say, sentence } from "./page.js";
import { describe, readNumbers, toAddress } from "./settings.js";

/** @import { Game } from "nim-heaps" */
/** @import { Run } from "./board.js" */
/** @import { Move } from "./match.js" */
/** @import { Settings } from "./settings.js" */

/** Long enough to see your own move before the reply. */
const THINKING_MS = 500;

/** @type {Record<string, string>} */
const HOW = {
  takes: "Click a stone to take it and all that follow it.",
  code: "Click the first and the last stone to take, then press Take.",
  grundy: "Click the stone that should start the new heap.",
};

/** @type {Match} */
let match;
/** @type {Settings} */
let settings;
/** @type {Run | null} */
let chosen = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let thinking;

const board = new Board(get("board"), pick);

/**
 * @param {Settings} newSettings
 * @param {Game} game
 * @param {bigint[]} heaps
 * @param {boolean} youStart
 */
export function begin(newSettings, game, heaps, youStart) {
  [settings, match] = [newSettings, new Match(game, heaps, youStart)];
  say("rule", describe(settings));
  say("how", `${HOW[settings.kind]} The arrow keys and Enter work too.`);
  get("board").classList.toggle("to-the-end", settings.kind === "takes");
  get("typed-split-label").hidden = settings.kind === "takes";
  get("take").hidden = settings.kind !== "code";
  get("split").hidden = settings.kind !== "code" || !game.isLegal([2], { heap: 0, take: 0, split: 1 });
  nextTurn();
}

function nextTurn() {
  clearTimeout(thinking);
  const { heaps, yours, last } = match.now;
  say("last", last ? `${yours ? "The computer" : "You"} ${inWords(last, true)}.` : "");
  choose(null);
  get("undo").disabled = !match.canUndo;
  get("hint").disabled = !isYourMove();
  get("typed").hidden = heaps.every((stones) => stones <= MOST_STONES);

  if (match.over) {
    say("status", `No move is left. ${yours === match.game.canWin(heaps) ? "You win!" : "The computer wins."}`);
  } else if (yours) {
    say("status", "Your move.");
    history.replaceState(null, "", toAddress({ ...settings, heaps: heaps.join(" ") }));
  } else {
    say("status", "The computer's move…");
    thinking = setTimeout(() => {
      match.reply(get("skill").valueAsNumber / 100);
      nextTurn();
    }, THINKING_MS);
  }
}

function isYourMove() {
  return match.now.yours && !match.over;
}

/** @param {Run | null} run */
function choose(run) {
  chosen = run;
  board.draw(match.now, chosen);
  get("take").disabled = !run;
  get("split").disabled = !run;
}

/**
 * The move that takes a run of stones. Only stones on both sides of it make a split.
 * @param {Run} run
 * @returns {Move}
 */
function taking({ heap, from, to }) {
  return { heap, take: BigInt(to - from), split: from > 0 ? match.now.heaps[heap] - BigInt(to) : 0n };
}

/** @param {Move} move */
function attempt(move) {
  if (!isYourMove()) return;
  if (match.game.isLegal(match.now.heaps, move)) {
    match.play(move);
    nextTurn();
  } else {
    choose(null);
    say("status", `The rules do not let you ${inWords(move, false)}.`);
  }
}

/**
 * @param {number} heap
 * @param {number} stone
 */
function pick(heap, stone) {
  if (!isYourMove()) return;
  if (settings.kind === "takes") return attempt(taking({ heap, from: stone, to: Number(match.now.heaps[heap]) }));
  if (settings.kind === "grundy") return attempt(taking({ heap, from: stone, to: stone }));
  if (chosen?.heap !== heap) return choose({ heap, from: stone, to: stone + 1 });
  if (chosen.from <= stone && stone < chosen.to) return choose(null);
  choose({ heap, from: Math.min(chosen.from, stone), to: Math.max(chosen.to, stone + 1) });
}

function hint() {
  const { heaps } = match.now;
  const [move] = match.game.winningMoves(heaps);
  if (!move) return say("status", "Hint: every move loses against best play. Play on, and hope for a slip.");
  say("status", `Hint: ${inWords(move, false)}.`);
  if (heaps[move.heap] > MOST_STONES) return;
  const from = Number(heaps[move.heap] - move.take - move.split);
  choose({ heap: move.heap, from, to: from + (Number(move.take) || 1) });
}

/** @param {Event} event */
function playTyped(event) {
  event.preventDefault();
  try {
    const [heap, take, split] = ["heap", "take", "split"].map((name) => {
      const field = get(`typed-${name}`);
      const numbers = field.closest("[hidden]") ? [] : readNumbers(field.value);
      if (numbers.length > 1) throw new Error("Type one number in each box.");
      return numbers[0] ?? 0n;
    });
    if (heap < 1n || heap > match.now.heaps.length) throw new Error(`There is no heap ${heap}.`);
    attempt({ heap: Number(heap) - 1, take, split });
  } catch (error) {
    say("status", sentence(error));
  }
}

/** @param {Move} move */
function confirm(move) {
  attempt(move);
  // The button has just been disabled, and would take the keyboard's place with it.
  get("board").querySelector("button")?.focus({ preventScroll: true });
}

get("take").addEventListener("click", () => chosen && confirm(taking(chosen)));
get("split").addEventListener("click", () => chosen && confirm(taking({ ...chosen, to: chosen.from })));
get("typed").addEventListener("submit", playTyped);
get("hint").addEventListener("click", hint);
get("undo").addEventListener("click", () => {
  match.undo();
  nextTurn();
});
get("restart").addEventListener("click", () => begin(settings, match.game, match.first.heaps, !get("second").checked));
