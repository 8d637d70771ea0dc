// Playing a match: choices and typed moves in, the board and the messages out.
import { Board, MOST_STONES } from "./board.js";
import { Chooser, covers } from "./choosing.js";
import { element, get, say } from "./page.js";
import { readNumber } from "./reading.js";
import { explain } from "./why.js";
import { count, grouped, sentence } from "./words.js";
import { prepare } from "./work.js";

/** @import { Match, Place } from "./match.js" */

/** Long enough to see your own move before the reply. */
const THINKING_MS = 500;

/**
 * All that lasts only until the position changes.
 * @typedef {object} Turn
 * @property {Match} match
 * @property {Chooser} [chooser] only if the move is yours
 * @property {AbortController} end stops the turn's work
 * @property {Place} [chosen]
 * @property {Place} [hint]
 * @property {string} [message]
 */

/** @type {Turn | undefined} */
let turn;
/** @type {(match: Match) => void} */
let onChange = () => {};
const board = new Board(get("board"), pick);

/**
 * Clears the table, for a game that is not ready or cannot be played.
 * @param {string} rule
 * @param {string} status
 */
export function clear(rule, status) {
  turn?.end.abort();
  turn = undefined;
  say("rule", rule);
  say("status", status);
  for (const id of ["how", "last", "board", "why-text"]) say(id, "");
  for (const id of ["typed", "why"]) get(id).hidden = true;
  for (const id of ["take", "split", "hint", "undo"]) get(id).disabled = true;
}

/**
 * @param {Match} match whose position is ready
 * @param {(match: Match) => void} changed called with each new position
 * @param {boolean} takesFocus
 */
export function begin(match, changed, takesFocus) {
  const { hasRows, mayTake, maySplit, sentence } = match.rules;
  onChange = changed;
  say("rule", sentence);
  const ways = [
    mayTake && (hasRows ? "Choose the stones to take, then press Take." : "Choose a stone, to take it and all to its right, then press Take."),
    maySplit && "To split, choose the stone that should start the new run, then press Split.",
    "Keys: arrows, Enter to choose and again to play, Escape to clear.",
  ];
  say("how", ways.filter(Boolean).join(" "));
  get("why").hidden = false;
  get("take").hidden = get("typed-take-label").hidden = !mayTake;
  get("split").hidden = !maySplit;
  get("typed-split-label").hidden = !hasRows;
  get("typed").hidden = match.rows.every((stones) => stones <= MOST_STONES);
  board.lay(match.rows);
  nextTurn(match);
  // Without rows, play starts at the right end.
  if (!hasRows && match.moves.length === 0) board.show({ row: 0, from: match.rows[0] - 1n }, false);
  if (takesFocus) board.focusNear(0, MOST_STONES);
}

/**
 * @param {Match} match
 * @param {string} [message]
 */
function nextTurn(match, message) {
  const hadFocus = document.activeElement?.matches("#board *, #take, #split, #hint, #undo");
  turn?.end.abort();
  const isYours = match.yours && !match.over;
  turn = { match, chooser: isYours ? new Chooser(match) : undefined, end: new AbortController(), message };
  onChange(match);

  const labels = match.runs.map(({ row, from, to }) => {
    const stones = match.rules.hasRows ? `stones ${grouped(from + 1n)} to ${grouped(to)}` : count(to, "stone");
    return `${match.rowName(row)}, ${stones}`;
  });
  get("typed-heap").replaceChildren(...labels.map((label, heap) => new Option(label, String(heap))));
  get("typed-take").value = get("typed-split").value = "";
  draw();

  const last = match.moves.at(-1);
  if (last) board.show(last, Boolean(hadFocus));
  // A stone that was taken, or a button that is now disabled, cannot keep the keyboard's place.
  if (hadFocus && !document.activeElement?.matches("#undo:enabled")) board.focusNear(last?.row ?? 0, Number(last?.from ?? MOST_STONES));
  void showWhy();
  if (!match.yours && !match.over) void reply(turn);
}

function draw() {
  if (!turn) return;
  const { match, chooser } = turn;
  board.draw(match, turn);
  const last = match.moves.at(-1);
  say("last", last ? `${match.yours ? "The computer" : "You"} ${match.inWords(last, "took")}.` : "");
  get("take").disabled = !planned("take");
  get("split").disabled = !planned("split");
  get("hint").disabled = get("typed-play").disabled = !chooser;
  get("undo").disabled = !match.youHaveMoved;

  let status = chooser ? "Your move." : "The computer's move…";
  if (match.over) status = `No move is left. ${match.yours === match.rules.misere ? "You win!" : "The computer wins."}`;
  else if (turn.message) status = turn.message;
  say("status", status);
}

/**
 * The move that a button would play, if any: the chosen one, or else the hinted one.
 * @param {"take" | "split"} button
 */
function planned(button) {
  const place = turn?.chosen ?? turn?.hint;
  if (!turn || !place) return undefined;
  if (place === turn.hint) return (place.take === 0n) === (button === "split") ? place : undefined;
  if (button === "split" && place.take !== 1n) return undefined;
  const move = button === "split" ? { ...place, take: 0n } : place;
  return turn.match.isLegal(move) ? move : undefined;
}

/**
 * @param {Place | undefined} place
 * @param {string} [message]
 */
function play(place, message) {
  if (!turn || !place) return;
  turn.match.play(place);
  nextTurn(turn.match, message);
}

/** @param {Turn} turn */
function ready({ match, end }) {
  return prepare(match.rules.game, match.heaps, end.signal, match.rules.mayTake);
}

/** @param {Turn} turn */
async function reply(turn) {
  const { match, end } = turn;
  await new Promise((resume) => setTimeout(resume, THINKING_MS));
  let playsBest = Math.random() * 100 < get("skill").valueAsNumber;
  let message;
  try {
    if (playsBest) await ready(turn);
  } catch {
    playsBest = false;
    message = "The computer's work was cut short, so it guessed. Your move.";
  }
  if (end.signal.aborted) return;
  const move = playsBest ? match.rules.game.bestMove(match.heaps) : match.rules.game.randomMove(match.heaps);
  if (move) play(match.placeOf(move), message);
}

/**
 * @param {Match} match
 * @param {bigint} size
 */
function whatIsAllowed({ rules }, size) {
  if (rules.game.legalMoves([size]).next().done) return `There is no move in ${count(size, "stone")}.`;
  return `That is no move in ${count(size, "stone")}. ${rules.turn}.`;
}

/**
 * @param {number} row
 * @param {bigint} stone
 * @param {boolean} byKey
 */
function pick(row, stone, byKey) {
  const run = turn?.match.runAt(row, stone);
  if (!turn?.chooser || !run) return;
  const isChosen = covers(turn.chosen, row, stone);
  const move = planned("take") ?? planned("split");
  if (byKey && isChosen && move) return play(move);

  if (covers(turn.hint, row, stone)) {
    turn.chosen = turn.hint;
    return draw();
  }
  // Without rows, a stone within the choice starts a smaller one.
  const clears = isChosen && (turn.match.rules.hasRows || stone === turn.chosen?.from);
  const soFar = turn.chosen === turn.hint ? undefined : turn.chosen;
  turn.hint = undefined;
  turn.chosen = clears ? undefined : turn.chooser.choose(run, stone, soFar);
  turn.message = undefined;
  if (!clears && !turn.chosen) turn.message = whatIsAllowed(turn.match, run.to - run.from);
  if (turn.chosen && !planned("take") && !planned("split")) turn.message = "Choose more of the stones beside it.";
  draw();
}

async function hint() {
  const mine = turn;
  if (!mine) return;
  const { match } = mine;
  try {
    await ready(mine);
    const [move] = match.rules.game.winningMoves(match.heaps);
    mine.chosen = undefined;
    mine.message = "Hint: every move loses against best play. Play on, and hope for a slip.";
    if (move) {
      mine.hint = match.placeOf(move);
      mine.message = `Hint: ${match.inWords(mine.hint, "take")}.`;
      get("typed-heap").value = String(move.heap);
      get("typed-take").value = String(move.take);
      get("typed-split").value = String(move.split);
      board.show(mine.hint, true);
    }
  } catch (error) {
    mine.message = sentence(error);
  }
  draw();
}

async function showWhy() {
  const mine = turn;
  if (!mine || !get("why").hasAttribute("open")) return;
  // The last text stays while the computer moves, so that the page does not jump.
  get("why-text").classList.toggle("pending", !mine.match.over);
  if (!mine.chooser && !mine.match.over) return;
  let lines = ["The game is over."];
  try {
    if (mine.chooser) {
      await ready(mine);
      lines = explain(mine.match);
    }
  } catch (error) {
    lines = [sentence(error)];
  }
  if (mine !== turn) return;
  get("why-text").replaceChildren(...lines.map((line) => element("p", "", line)));
  get("why-text").classList.remove("pending");
}

/** @param {Event} event */
function playTyped(event) {
  event.preventDefault();
  if (!turn?.chooser) return;
  const { match } = turn;
  try {
    const heap = Number(get("typed-heap").value);
    const move = { heap, take: readNumber(get("typed-take").value) ?? 0n, split: readNumber(get("typed-split").value) ?? 0n };
    if (match.rules.game.isLegal(match.heaps, move)) return play(match.placeOf(move));
    turn.message = whatIsAllowed(match, match.heaps[heap]);
  } catch (error) {
    turn.message = sentence(error);
  }
  draw();
}

function clearChoice() {
  if (!turn) return;
  turn.chosen = turn.hint = turn.message = undefined;
  draw();
}

get("take").addEventListener("click", () => play(planned("take")));
get("split").addEventListener("click", () => play(planned("split")));
get("hint").addEventListener("click", hint);
get("why").addEventListener("toggle", showWhy);
get("typed").addEventListener("submit", playTyped);
get("typed").addEventListener("input", clearChoice);
addEventListener("keydown", ({ key }) => key === "Escape" && clearChoice());
get("undo").addEventListener("click", () => {
  if (!turn) return;
  turn.match.undo();
  nextTurn(turn.match);
});
