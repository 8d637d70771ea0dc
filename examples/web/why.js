// Why a position is won or lost, by its nim-values.
import { count, grouped } from "./words.js";

/** @import { Match } from "./match.js" */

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
 * Paragraphs about the position, which is ready, and not over.
 * @param {Match} match
 */
export function explain(match) {
  const { heaps, rules } = match;
  const { game } = rules;
  const sizes = [...new Set(heaps)];
  const each = sizes.map((size) => `${count(size, "stone")} → ${grouped(game.value([size]))}`).join("; ");
  const lines = [
    `Nim-values${rules.misere ? " in normal play" : ""}: ${each}.`,
    `Their XOR (binary addition with no carry) is ${sum(match, heaps)}.`,
  ];

  const [move] = game.winningMoves(heaps);
  const words = move && match.inWords(match.placeOf(move), "take");
  const after = move ? game.play(heaps, move).filter(Boolean) : [];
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
