// Runs a match, turn by turn: joins the board, the buttons and the opponent.
import { Board } from "./board.js";
import { focusNear, keepFocus } from "./keys.js";
import { reply } from "./opponent.js";
import { get, say } from "./page.js";
import { Turn } from "./turn.js";
import { fillTyped, layTyped, readTyped, resetTyped } from "./typed.js";
import { showWhy } from "./why.js";
import { grouped, sentence } from "./words.js";

/** @import { Match, Place } from "./match.js" */

/** @type {Turn | undefined} */
let turn;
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
  say("take", "Take");
  for (const id of ["ways", "last", "board", "why-text"]) say(id, "");
  for (const id of ["how", "typed", "why"]) get(id).hidden = true;
  for (const id of ["take", "split", "hint", "undo"]) get(id).disabled = true;
}

/**
 * @param {Match} match whose position is ready
 * @param {() => void} changed called with each new position
 */
export function begin(match, changed) {
  const { hasRows, mayTake, maySplit, sentence } = match.rules;
  onChange = changed;
  say("rule", sentence);
  const ways = [
    mayTake && (hasRows ? "Choose the stones to take, then press Take." : "Choose a stone, to take it and all after it, then press Take."),
    maySplit && "To split, choose the stone that should start the new run, then press Split.",
    "No move starts at a pale stone.",
  ];
  say("ways", ways.filter(Boolean).join(" "));
  get("how").hidden = get("why").hidden = false;
  get("take").hidden = !mayTake;
  get("split").hidden = !maySplit;
  board.lay(match);
  layTyped(match, !board.drawsEveryStone);
  nextTurn(match);
  // Without rows, play starts at the end of a heap.
  if (!hasRows && match.moves.length === 0) board.show({ row: 0, from: match.rows[0] - 1n });
  if (document.activeElement === document.body) focusNear();
}

/**
 * @param {Match} match
 * @param {string} [message]
 */
function nextTurn(match, message) {
  turn?.end.abort();
  turn = new Turn(match, message);
  onChange();
  resetTyped(turn);
  draw();
  const last = match.moves.at(-1);
  if (last) board.show(last);
  void showWhy(turn);
  if (!match.yours && !match.over) void reply(turn).then((move) => play(move?.place, move?.message));
}

function draw() {
  if (!turn) return;
  const { match, chooser } = turn;
  const focused = document.activeElement;
  const last = match.moves.at(-1);
  const take = turn.planned("take");
  board.draw(turn);
  say("last", last ? `${match.yours ? "The computer" : "You"} ${match.inWords(last, "took")}.` : "");
  say("status", turn.status);
  say("take", take ? `Take ${grouped(take.take)}` : "Take");
  get("take").disabled = !take;
  get("split").disabled = !turn.planned("split");
  get("hint").disabled = get("typed-play").disabled = !chooser;
  get("undo").disabled = !match.youHaveMoved;
  keepFocus(focused);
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

/**
 * @param {number} row
 * @param {bigint} stone
 * @param {boolean} byKey
 */
function pick(row, stone, byKey) {
  if (!turn) return;
  const move = byKey && turn.confirmedBy(row, stone);
  if (move) return play(move);
  turn.pick(row, stone);
  fillTyped(turn);
  draw();
}

async function hint() {
  const mine = turn;
  if (!mine) return;
  const { match } = mine;
  try {
    await mine.prepare();
    const [move] = match.rules.game.winningMoves(match.heaps);
    mine.clear();
    if (move) {
      mine.hint = match.placeOf(move);
      board.show(mine.hint);
    } else {
      mine.message = "Hint: every move loses against best play.";
    }
    fillTyped(mine);
  } catch (error) {
    mine.message = sentence(error);
  }
  draw();
}

/** @param {Event} event */
function playTyped(event) {
  event.preventDefault();
  if (!turn?.chooser) return;
  try {
    const place = readTyped(turn);
    if (place) return play(place);
  } catch (error) {
    turn.message = sentence(error);
  }
  draw();
}

function clearChoice() {
  turn?.clear();
  draw();
}

get("take").addEventListener("click", () => play(turn?.planned("take")));
get("split").addEventListener("click", () => play(turn?.planned("split")));
get("hint").addEventListener("click", hint);
get("why").addEventListener("toggle", () => turn && showWhy(turn));
get("typed").addEventListener("submit", playTyped);
get("typed").addEventListener("input", clearChoice);
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !turn) return;
  clearChoice();
  fillTyped(turn);
});
get("undo").addEventListener("click", () => {
  if (!turn) return;
  turn.match.undo();
  nextTurn(turn.match);
});
