// Numbers and takes as people type them.
import { grouped } from "./words.js";

const MOST_HEAPS = 1000;
/** The library's limit. Ranges in a list are spelt out, so they are held to it first. */
const MOST_TAKES = 2 ** 20;

const TOO_LARGE = "A number must be below 2^64.";

/** Such as 10^18, 10**18, 1e18 or 1.5e3, with any plus that follows it. */
const POWER = /(?<!\d[.,]?|\^)(\d+)(?: ?(?:\^|\*\*) ?(\d+)|(?:\.(\d+))?e\+?(\d+))(?![\d^]|\.\d)( ?\+)?/gi;

/**
 * Evens out what keyboards and word processors vary: wide digits, dashes, brackets and invisible characters. It
 * writes powers out.
 * @param {string} given
 */
function tidy(given) {
  // Evening out would turn 10¹⁸ into 1018, and ½ into 1⁄2.
  const text = given.replace(/(?<=\d)[⁰¹²³⁴-⁹]+/g, (raised) => `^${raised.normalize("NFKC")}`);
  const odd = /\S*\p{No}\S*/u.exec(text.slice(Math.max(0, text.search(/\p{No}/u) - 20)).slice(0, 40));
  if (odd) throw new Error(`Write “${odd[0]}” out in plain digits.`);
  const even = text.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/[\p{Pd}−]/gu, "-");
  return even.trim().replace(/^[[{(]|[\]})]$/g, "").replace(POWER, inDigits);
}

/**
 * @param {string} power
 * @param {(string | undefined)[]} groups
 */
function inDigits(power, ...[base = "", exponent, decimals = "", zeros, plus]) {
  if (plus) throw new Error(`Does “${power.slice(0, 30)}” begin a sum or a list? Write a sum out in digits, and a list with spaces.`);
  if (base.length > 20 || Number(exponent ?? zeros) > 64) throw new Error(TOO_LARGE);
  if (exponent) return String(BigInt(base) ** BigInt(exponent));
  return decimals.length > Number(zeros) ? power : String(BigInt(base + decimals.padEnd(Number(zeros), "0")));
}

/** @param {string} word */
function readWord(word) {
  if (!/^\+?\d+$/.test(word)) throw new Error(`“${word.slice(0, 30)}” is not a whole number in digits.`);
  if (word.length > 40 || BigInt(word) >= 2n ** 64n) throw new Error(TOO_LARGE);
  return BigInt(word);
}

/** @param {string} tidied */
function refuseGroupedDigits(tidied) {
  const [digits] = /(?<=^|[\s-]|\.\.|to)\d{1,3}(,\d{3})+(?![\d,])|(?<!\d)\d+([\s,]\d{3}){0,6}[\s,]0\d\d\b([\s,]\d{3}\b)*/i.exec(tidied) ?? [];
  if (!digits) return;
  const shown = digits.slice(0, 40);
  const groups = shown.split(/\D/);
  throw new Error(`Is “${shown}” one number or several? For one, write ${groups.join("")}. For several, write ${groups.map(BigInt).join(" ")}.`);
}

/**
 * The page and its links write a list as 3+4+5.
 * @param {string} tidied
 */
function withoutPluses(tidied) {
  return tidied.replace(/(?<=\d)\s*\+\s*(?=\d)/g, ";");
}

/**
 * Throws at digits that may be grouped, whatever stands before them, as in 3;1,500. Stored links have such lists, and
 * so this is for the form alone.
 * @param {string} text
 */
export function refuseUnclearList(text) {
  refuseGroupedDigits(tidy(text).replace(/[;+]/g, " "));
}

/**
 * The number in a box that holds only one, so that its digits may be grouped. Undefined if the box is empty.
 * @param {string} text
 */
export function readNumber(text) {
  const word = tidy(text);
  if (!word) return undefined;
  return readWord(/^\d{1,3}([, ]\d{3})+$/.test(word) ? word.replace(/[, ]/g, "") : word);
}

/** @param {string} text */
export function readHeaps(text) {
  const tidied = tidy(text).replace(/\band\b/gi, " ");
  refuseGroupedDigits(tidied);
  const heaps = (withoutPluses(tidied).match(/[^\s,;]+/g) ?? []).map(readWord);
  if (heaps.length === 0 || heaps.length > MOST_HEAPS) throw new Error(`Give from 1 to ${grouped(MOST_HEAPS)} heaps.`);
  return heaps;
}

/** A range such as 1-3, 1..3, 1 to 3 or 2-, with its two ends, or else any word. */
const RANGE_OR_WORD = /(\d+) ?(?:-|\.{2,3}|to) ?(\d*)(?![^\s,;])|[^\s,;]+/gi;

/**
 * Throws at a dash that touches only one of its numbers: 3 -4 may be a range, or a 3 and a negative take. Stored
 * links have such takes, which `readTakes` reads as a range, so this is for the form alone.
 * @param {string} text
 */
export function refuseUnclearTakes(text) {
  refuseUnclearList(text);
  const [unclear] = /(?<!\d)\d+(\s+-|-\s+)\d+/.exec(tidy(text)) ?? [];
  if (unclear) throw new Error(`Is “${unclear.slice(0, 30)}” a range? Write one with no spaces, as in 1-3. No take may be negative.`);
}

/** @typedef {{min: bigint, max: bigint | undefined}} Range */

/**
 * One range, whose end may be open, or a list of amounts and ranges.
 * @param {string} text
 * @returns {Range | bigint[]}
 */
export function readTakes(text) {
  const spaced = tidy(text).replace(/\s+/g, " ");
  if (spaced.toLowerCase() === "any") return { min: 1n, max: undefined };
  if (/^[04]?[.·•][0-7]+$/.test(spaced)) throw new Error("That looks like an octal code. Under “A turn”, choose “follows an octal code”.");
  const bare = spaced.replace(/(?<=\d) or more$/i, "-").replace(/\b(or|and)\b/gi, " ");
  refuseGroupedDigits(bare);
  const words = [...withoutPluses(bare).matchAll(RANGE_OR_WORD)];
  const ranges = words.map(([word, min = word, max = word]) => ({ min: readWord(min), max: max ? readWord(max) : undefined }));
  const isOneRange = words.length === 1 && words[0][1] !== undefined;
  if (isOneRange) return ranges[0];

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
