// Long work, and the bar that shows it and cancels it.
import { NimError, Status } from "nim-heaps";
import { get, say } from "./page.js";
import { CANCELLED, count, grouped, sentence } from "./words.js";

/** @import { ExtendOptions, Game } from "nim-heaps" */
/** @import { Rules } from "./rules.js" */

/** The page hunts for a period no further than this heap. */
export const LAST_HUNTED = 2 ** 24;
/** Work that ends sooner shows no bar. */
const PATIENCE_MS = 150;
/** Work that has got no further for so long is a search. */
const STILL_MS = 1000;
/** A misère search may go on for ten seconds, only to be refused. What is typed first gets no more than this. */
const BRIEF_MS = 2000;
/** The library has no table past this heap. */
const LAST_IN_TABLE = 2 ** 30;
/** The heaps that are read or drawn before the page gets a turn. */
const PIECE = 5000;

/** Sends "end" after any work, which may have proved a period. */
export const workEnded = new EventTarget();

/** @typedef {{stop: AbortController, text?: string, share?: number}} Job */
/** @type {Job[]} The bar shows the latest that has said how it goes. */
let jobs = [];

function showJob() {
  const job = jobs.findLast(({ text }) => text);
  get("work").hidden = !job;
  say("work-text", job?.text ?? "");
  if (job?.share === undefined) get("progress").removeAttribute("value");
  else get("progress").setAttribute("value", String(job.share));
}

get("cancel").addEventListener("click", () => jobs.findLast(({ text }) => text)?.stop.abort());

export function cancelAll() {
  for (const { stop } of jobs) stop.abort();
}

/** A cancellation is told only until the next thing is done. */
function dropCancelled() {
  for (const told of document.querySelectorAll("p")) {
    if (told.textContent?.includes(CANCELLED)) told.textContent = told.textContent.replace(CANCELLED, "").trim();
  }
}

for (const type of ["click", "input"]) addEventListener(type, dropCancelled, { capture: true });

/**
 * Runs work towards a heap. Rejects with an AbortError if it is cancelled, or `signal` drops it.
 * @param {number} heap
 * @param {AbortSignal} signal
 * @param {(options: ExtendOptions) => Promise<void>} work
 */
export async function run(heap, signal, work) {
  signal.throwIfAborted();
  /** @type {Job} */
  const job = { stop: new AbortController() };
  const start = performance.now();
  let [lastReach, lastRise] = [-1, start];
  const onProgress = (/** @type {number} */ reach) => {
    const now = performance.now();
    if (reach !== lastReach) [lastReach, lastRise] = [reach, now];
    if (now - start < PATIENCE_MS) return;
    // A search cannot tell how much is left.
    const isRising = now - lastRise < STILL_MS && reach < heap;
    const searching = `Searching: ${Math.floor((now - start) / 1000)} s. It may be refused as too complex.`;
    job.text = isRising ? `Computing: heap ${grouped(reach)} of ${grouped(heap)}` : searching;
    job.share = isRising ? reach / heap : undefined;
    showJob();
  };
  const drop = () => job.stop.abort();
  signal.addEventListener("abort", drop);
  jobs.push(job);
  try {
    await work({ signal: job.stop.signal, onProgress });
    signal.throwIfAborted();
  } finally {
    signal.removeEventListener("abort", drop);
    jobs = jobs.filter((other) => other !== job);
    showJob();
    workEnded.dispatchEvent(new Event("end"));
  }
}

/**
 * Does the page's own work on the heaps from `first` up to `end`, and lets the page respond in between.
 * @param {number} first
 * @param {number} end
 * @param {AbortSignal} signal
 * @param {(start: number, stop: number) => void} work
 */
export async function inPieces(first, end, signal, work) {
  for (let start = first; start < end; start += PIECE) {
    if (start > first) await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    work(start, Math.min(end, start + PIECE));
  }
}

/**
 * Makes a game ready for a position.
 * @param {Game} game
 * @param {bigint[]} heaps
 * @param {AbortSignal} signal
 * @param {boolean} mayHavePeriod
 */
export async function prepare(game, heaps, signal, mayHavePeriod) {
  const largest = heaps.reduce((most, heap) => Math.max(most, Number(heap)), 0);
  try {
    await run(largest > LAST_IN_TABLE ? LAST_HUNTED : largest, signal, (options) => game.prepare(heaps, options));
  } catch (error) {
    if (error instanceof NimError && error.status === Status.TOO_COMPLEX) throw new Error(`${sentence(error)} ${whatWorks(game)}`);
    const needsPeriod = error instanceof NimError && error.status === Status.OUT_OF_REACH;
    if (!needsPeriod || !mayHavePeriod) throw error;
    // The library hunts only so far by itself. Here the wait shows, and can be cancelled.
    await run(LAST_HUNTED, signal, (options) => game.extend(LAST_HUNTED, options));
    await game.prepare(heaps, { signal });
  }
}

/** @param {Game} game */
function whatWorks(game) {
  return `Any heaps of up to ${count(game.reach, "stone")} will work.`;
}

let lastPutOff = "";

/**
 * As `prepare`, but a long misère search is put off until it is asked for twice.
 * @param {Rules} rules
 * @param {Game} game
 * @param {bigint[]} heaps
 * @param {AbortSignal} signal
 */
export async function prepareBriefly({ misere, hasRows, mayTake, turn }, game, heaps, signal) {
  const asked = `${turn} ${heaps}`;
  if (!misere || !hasRows || asked === lastPutOff) return prepare(game, heaps, signal, mayTake);
  const time = AbortSignal.timeout(BRIEF_MS);
  await prepare(game, heaps, AbortSignal.any([signal, time]), mayTake).catch((error) => {
    if (!time.aborted || signal.aborted) throw error;
    lastPutOff = asked;
    throw new Error(`Misère play of this position takes long, and may be too complex. ${whatWorks(game)} To try it all the same, press the button again.`);
  });
}
