// Numbers and errors in the page's words.
import { NimError, Status } from "nim-heaps";

export const grouped = new Intl.NumberFormat("en").format;

/**
 * @param {number | bigint} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${grouped(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;
}

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} type
 */
export function listed(items, type) {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** @param {unknown} error */
export function wasStopped(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

export const CANCELLED = "The work was cancelled.";

const REFUSALS = {
  [Status.BAD_TAKES]: "Give at least one take, none of them 0, and a range from its smaller end, as in 1-3.",
  [Status.BAD_CODE]: "That is not an octal code: write 0 or 4, a point, then digits from 0 to 7, as in 0.77. For takes such as 1-3, choose “takes stones” under “A turn”.",
  [Status.TOO_LARGE]: "That is past a limit: a list may have 1,048,576 takes, and a code 255 digits.",
  [Status.OUT_OF_REACH]: "A heap that large needs a period, and none was found for this game. Try fewer stones.",
  [Status.TOO_COMPLEX]: "Misère play of this position is too complex.",
};

/** @param {unknown} error */
export function sentence(error) {
  if (wasStopped(error)) return CANCELLED;
  if (error instanceof NimError && error.status in REFUSALS) return REFUSALS[error.status];
  const text = error instanceof Error ? error.message : String(error);
  return text[0].toUpperCase() + text.slice(1).replace(/[^.?]$/, "$&.");
}
