// Checks what callers pass, since WebAssembly would wrap or round it without a word.

export const UNLIMITED = 2n ** 64n - 1n;
/** The longest array taken or given. Far longer ones end the process instead of throwing. */
export const MOST = 2 ** 24;

/**
 * @param {unknown} value
 * @returns {bigint}
 */
export function whole(value) {
  if (typeof value === "bigint") {
    if (value < 0n || value > UNLIMITED) throw new RangeError(`${value} is not from 0 to 2^64 - 1`);
    return value;
  }
  if (typeof value !== "number") throw new TypeError(`expected a number or a bigint, not a value of type ${typeof value}`);
  if (!Number.isInteger(value) || value < 0) throw new RangeError(`${value} is not a whole number from 0 up`);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${value} is above 2^53 - 1, so give it as a bigint`);
  return BigInt(value);
}

/** @param {unknown} value */
export function wholeOrUnlimited(value) {
  return value === Infinity ? UNLIMITED : whole(value);
}

/** @param {unknown} seed */
export function seedOrRandom(seed) {
  return whole(seed ?? Math.floor(Math.random() * 2 ** 53));
}

/**
 * A heap of the classic game.
 * @param {unknown} value
 */
export function classicHeap(value) {
  if (typeof value === "number" && value >>> 0 === value) return value;
  const heap = Number(whole(value));
  if (heap >= 2 ** 32) throw new RangeError("this call takes heaps below 2^32: Game.range(1, 3) takes larger ones");
  return heap;
}

/**
 * @template T
 * @param {Iterable<unknown>} iterable
 * @param {(item: unknown) => T} convert
 */
export function list(iterable, convert) {
  if (typeof iterable !== "object" || typeof iterable?.[Symbol.iterator] !== "function") {
    throw new TypeError("expected an array or other iterable of numbers, such as [5, 7]");
  }
  const items = [];
  for (const item of iterable) {
    if (items.push(convert(item)) > MOST) throw new RangeError("past a limit: at most 2^24 numbers at once");
  }
  return items;
}

/** @typedef {{heaps: bigint[], like: (number: bigint) => number | bigint}} Position */

/**
 * The heaps, and what gives a number their type.
 * @param {Iterable<unknown>} iterable
 * @returns {Position}
 */
export function position(iterable) {
  let big = false;
  const heaps = list(iterable, (heap) => {
    big ||= typeof heap === "bigint";
    return whole(heap);
  });
  return { heaps, like: big ? BigInt : Number };
}

/**
 * The heaps below `first`, or from `first` to below `second`.
 * @param {unknown} first
 * @param {unknown} second
 */
export function span(first, second) {
  const { heaps: [start, stop], like } = position(second === undefined ? [0, first] : [first, second]);
  const count = Math.max(0, Number(stop - start));
  if (count > MOST) throw new RangeError("past a limit: at most 2^24 heaps at once");
  return { start, stop, count, like };
}

/**
 * A number of a move, or undefined if it is an integer that no move has.
 * @param {unknown} value
 */
export function indexOrNone(value) {
  const isInteger = typeof value === "bigint" || Number.isSafeInteger(value);
  return isInteger && (Number(value) < 0 || /** @type {bigint} */ (value) > UNLIMITED) ? undefined : whole(value);
}

/**
 * Whether options are an object with none but these names. A misspelt or misplaced one would be ignored.
 * @param {unknown} options
 * @param {string[]} names
 * @returns {options is Record<string, unknown>}
 */
function hasOnly(options, names) {
  if (typeof options !== "object" || options === null || Symbol.iterator in options) return false;
  return Object.keys(options).every((name) => names.includes(name));
}

/**
 * @param {unknown} options
 * @param {string[]} others the names that this call takes besides
 */
export function isMisere(options = {}, ...others) {
  // It may be a getter, or inherited, and so not among the keys.
  const { misere = false } = hasOnly(options, ["misere", ...others]) ? options : { misere: null };
  const besides = others.map((name) => `, and ${name}`).join("");
  if (typeof misere !== "boolean") throw new TypeError(`the options are { misere: true } or { misere: false }${besides}`);
  return misere;
}

/**
 * The bytes that a game may hold, or undefined for the default.
 * @param {unknown} options
 * @param {string[]} others the names that this call takes besides
 */
export function memoryLimit(options = {}, ...others) {
  if (!hasOnly(options, ["memory", ...others])) throw new TypeError("the option is { memory }, in bytes");
  const { memory } = options;
  if (memory === undefined) return undefined;
  return memory === null ? Infinity : Math.floor(amount(memory, "memory is a number of bytes above 0, such as 2 ** 30, or null", 1));
}

/**
 * When the time is up, by the clock of `performance.now()`, or undefined if there is no limit.
 * @param {unknown} options
 */
export function endOfTime(options = {}) {
  if (!hasOnly(options, ["seconds"]) || "aborted" in options) throw new TypeError("the option is { seconds }");
  const { seconds } = options;
  return seconds == null ? undefined : performance.now() + 1000 * amount(seconds, "seconds is a number from 0 up", 0);
}

/**
 * @param {unknown} value
 * @param {string} rule
 * @param {number} least
 */
function amount(value, rule, least) {
  if (typeof value !== "number" && typeof value !== "bigint") throw new TypeError(`${rule}, not a value of type ${typeof value}`);
  if (!(value >= least)) throw new RangeError(`${rule}, not ${value}`);
  return Number(value);
}

/**
 * Checks the options of long work.
 * @param {unknown} options
 * @param {string[]} others the names that this call takes besides
 */
export function checkPacing(options = {}, ...others) {
  const names = [...others, "signal", "onProgress"];
  const isObject = hasOnly(options, names) && !("aborted" in options); // A bare signal has no keys.
  if (isObject && (options.onProgress == null || typeof options.onProgress === "function")) return;
  throw new TypeError(`the options are { ${names.join(", ")} }. For a time limit, pass { signal: AbortSignal.timeout(ms) }`);
}
