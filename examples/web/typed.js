// The form for a move in numbers, for rows whose stones are not drawn.
import { get, say } from "./page.js";
import { readNumber } from "./reading.js";
import { count, grouped } from "./words.js";

/** @import { Match } from "./match.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @param {Match} match
 * @param {boolean} isNeeded
 */
export function layTyped({ rules: { hasRows, mayTake } }, isNeeded) {
  get("typed").hidden = !isNeeded;
  get("typed-take-label").hidden = !mayTake;
  get("typed-split-label").hidden = !hasRows;
  const notes = [
    "Where the stones are too many to draw, give your move here.",
    hasRows && "“Split off” is how many stones at the right end are left as a run of their own.",
    hasRows && mayTake && "You take the stones just before those.",
  ];
  say("typed-note", notes.filter(Boolean).join(" "));
}

/** @param {Turn} turn a new one */
export function resetTyped(turn) {
  const { match } = turn;
  const labels = match.runs.map(({ row, from, to }) => {
    const stones = match.rules.hasRows ? `stones ${grouped(from + 1n)} to ${grouped(to)}` : count(to, "stone");
    return `${match.rowName(row)}, ${stones}`;
  });
  get("typed-heap").replaceChildren(...labels.map((label, heap) => new Option(label, String(heap))));
  fillTyped(turn);
}

/**
 * Shows the move that the buttons would play, if any, so that Play never plays another.
 * @param {Turn} turn
 */
export function fillTyped(turn) {
  const { match } = turn;
  const place = turn.planned("take") ?? turn.planned("split");
  const run = place && match.runAt(place.row, place.from);
  if (run) get("typed-heap").value = String(match.runs.indexOf(run));
  get("typed-take").value = run ? String(place.take) : "";
  get("typed-split").value = run ? String(run.to - place.from - place.take) : "";
}

/**
 * The typed move if it is legal. If not, the turn's message says why. Throws at what is no number.
 * @param {Turn} turn
 */
export function readTyped(turn) {
  const { match } = turn;
  const heap = Number(get("typed-heap").value);
  const [take, split] = ["typed-take", "typed-split"].map((id) => readNumber(get(id).value) ?? 0n);
  const place = match.placeOf({ heap, take, split });
  const size = match.heaps[heap];
  if (take + split <= size && match.isLegal(place)) return place;
  turn.refuse(size);
  return undefined;
}
