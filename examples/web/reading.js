// Numbers and takes as people type them.
import { grouped } from "./words.js";

const MOST_HEAPS = 1000;
/** The library's limit. Ranges in a list are spelt out, so they are held to it first. */
const MOST_TAKES = 2 ** 20;

/**
 * Evens out what keyboards and word processors vary: wide digits, dashes, brackets and invisible characters.
 * @param {string} text
 */
function tidy(text) {
  // Evening out would turn 10¹⁸ into 1018.
  const raised = /\S*\p{No}\S*/u.exec(text.slice(Math.max(0, text.search(/\p{No}/u) - 20)).slice(0, 40));
  if (raised) throw new Error(`Write “${raised[0]}” out in plain digits.`);
  const even = text.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/[\p{Pd}−]/gu, "-");
  return even.trim().toLowerCase().replace(/^[[{(]|[\]})]$/g, "");
}

/** @param {string} word */
function readWord(word) {
  if (!/^\+?\d+$/.test(word)) throw new Error(`“${word.slice(0, 30)}” is not a whole number in digits.`);
  if (word.length > 40 || BigInt(word) >= 2n ** 64n) throw new Error("A number must be below 2^64.");
  return BigInt(word);
}

/** @param {string} tidied */
function splitWords(tidied) {
  if (/(^|[\s-])\d{1,3}(,\d{3})+(?![\d,])|\d[\s,]0\d\d\b/.test(tidied)) {
    throw new Error("Is that one number or several? Put spaces between numbers, and nothing within one.");
  }
  return tidied.match(/[^\s,;]+/g) ?? [];
}

/**
 * The number in a box that holds only one, so that its digits may be grouped. An empty box holds 0.
 * @param {string} text
 */
export function readNumber(text) {
  const word = tidy(text) || "0";
  return readWord(/^\d{1,3}([, ]\d{3})+$/.test(word) ? word.replace(/[, ]/g, "") : word);
}

/** @param {string} text */
export function readHeaps(text) {
  const heaps = splitWords(tidy(text).replace(/\band\b/g, " ")).map(readWord);
  if (heaps.length === 0 || heaps.length > MOST_HEAPS) throw new Error(`Give from 1 to ${grouped(MOST_HEAPS)} heaps.`);
  return heaps;
}

/** @typedef {{min: bigint, max: bigint | undefined}} Range */

/**
 * One range, whose end may be open, or a list of amounts and ranges.
 * @param {string} text
 * @returns {Range | bigint[]}
 */
export function readTakes(text) {
  const spaced = tidy(text).replace(/\s+/g, " ");
  if (spaced === "any") return { min: 1n, max: undefined };
  const words = splitWords(spaced.replace(/ or more$/, "-").replace(/\b(or|and)\b/g, " ").replace(/ ?(-|\.{2,3}|to) ?/g, "-"));
  const ranges = words.map((word) => {
    const [, min, max] = /^(\d+)-(\d*)$/.exec(word) ?? [word, word, word];
    return { min: readWord(min), max: max ? readWord(max) : undefined };
  });
  if (words.length === 1 && words[0].includes("-")) return ranges[0];

  /** @type {bigint[]} */
  const takes = [];
  for (const { min, max } of ranges) {
    if (max === undefined) throw new Error("A range with no end must stand alone.");
    if (max < min) throw new Error("Write a range from its smaller end, as in 1-3.");
    if (max - min >= MOST_TAKES - takes.length) throw new Error(`A list may have ${grouped(MOST_TAKES)} takes.`);
    for (let take = min; take <= max; take++) takes.push(take);
  }
  return takes;
}
