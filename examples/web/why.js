// Why a position is won or lost, by its nim-values.
import { element, get } from "./page.js";
import { count, grouped, listed, sentence } from "./words.js";

/** @import { Match, Move } from "./match.js" */
/** @import { Turn } from "./turn.js" */

/** A longer sum is given by its result alone. */
const MOST_TERMS = 30;

/**
 * @param {Match} match
 * @param {bigint[]} heaps
 */
function sum({ rules: { game } }, heaps) {
  const terms = heaps.length > 1 && heaps.length <= MOST_TERMS ? heaps.map((heap) => game.value([heap])) : [];
  const total = grouped(game.value(heaps));
  return terms.length ? `${terms.map(grouped).join(" ⊕ ")} = ${total}` : total;
}

/**
 * A winning move in words, with the heaps or runs that it makes. Also gives the position after it.
 * @param {Match} match
 * @param {Move} move
 */
function follow(match, move) {
  const { heaps, rules } = match;
  const size = heaps[move.heap];
  const parts = [size - move.take - move.split, move.split].filter(Boolean);
  const valued = parts.map((part) => `${count(part, "stone")} (nim-value ${grouped(rules.game.value([part]))})`);
  const left = listed(valued, "conjunction") || "nothing";
  const words = `${match.inWords(match.placeOf(move), "take")}. That ${rules.hasRows ? "run" : "heap"} of ${grouped(size)} becomes ${left}`;
  return { words, after: heaps.toSpliced(move.heap, 1, ...parts) };
}

/**
 * Paragraphs about the position, which is ready, and not over.
 * @param {Match} match
 */
function explain(match) {
  const { heaps, rules } = match;
  const { game } = rules;
  const sizes = [...new Set(heaps)];
  const each = sizes.map((size) => `${count(size, "stone")} → ${grouped(game.value([size]))}`).join("; ");
  const lines = [
    `Nim-values${rules.misere ? " in normal play" : ""}: ${each}.`,
    `Their XOR (binary addition with no carry) is ${sum(match, heaps)}.`,
  ];

  const [move] = game.winningMoves(heaps);
  const { words, after } = move ? follow(match, move) : { words: "", after: [] };
  if (!rules.misere) {
    lines.push(
      move
        ? `That is not 0, so you can win: ${words}. The XOR is then ${sum(match, after)}, which every reply changes.`
        : "At 0 every move loses: each makes the XOR something else, and the computer can bring it back to 0.",
    );
    return lines;
  }

  lines.push(
    rules.hasRows
      ? "In misère play of this game the XOR need not decide who wins, so the computer goes by the moves themselves."
      : "In misère play of this game, the player to move loses at 1 while no value is above 1, and otherwise at 0.",
  );
  if (!move) lines.push("Here every move loses against best play.");
  else lines.push(`You can win: ${words}.${rules.hasRows ? "" : ` The XOR is then ${sum(match, after)}.`}`);
  return lines;
}

/**
 * Fills the panel, if it is open.
 * @param {Turn} turn
 */
export async function showWhy(turn) {
  if (!get("why").hasAttribute("open")) return;
  // The last text stays while the computer moves, so that the page does not jump.
  get("why-text").classList.toggle("pending", !turn.match.over);
  if (!turn.chooser && !turn.match.over) return;
  let lines = ["The game is over."];
  try {
    if (turn.chooser) {
      await turn.prepare();
      lines = explain(turn.match);
    }
  } catch (error) {
    lines = [sentence(error)];
  }
  if (turn.end.signal.aborted) return;
  get("why-text").replaceChildren(...lines.map((line) => element("p", "", line)));
  get("why-text").classList.remove("pending");
}
