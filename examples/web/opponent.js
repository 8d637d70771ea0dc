// The computer's moves.
import { get } from "./page.js";

/** @import { Turn } from "./turn.js" */

/** Long enough to see your own move before the reply. */
const THINKING_MS = 500;

/**
 * The computer's move, and a message if it had to guess. Undefined if the turn has ended meanwhile.
 * @param {Turn} turn
 */
export async function reply(turn) {
  await new Promise((resume) => setTimeout(resume, THINKING_MS));
  let playsBest = Math.random() * 100 < get("skill").valueAsNumber;
  let message;
  try {
    if (playsBest) await turn.prepare();
  } catch {
    playsBest = false;
    message = "The computer's work was cut short, so it guessed. Your move.";
  }
  if (turn.end.signal.aborted) return undefined;
  const { rules, heaps } = turn.match;
  const move = playsBest ? rules.game.bestMove(heaps) : rules.game.randomMove(heaps);
  return move ? { place: turn.match.placeOf(move), message } : undefined;
}
