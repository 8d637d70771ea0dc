// The rules and the position: as people type them, and as the address holds them.
import { Game } from "nim-heaps";

/**
 * @typedef {object} Settings
 * @property {string} kind "takes", "code" or "grundy"
 * @property {string} rules the takes or the code
 * @property {string} heaps
 * @property {boolean} misere
 */

const MOST_HEAPS = 200;

/** @type {(Settings & {name: string, turn?: string})[]} */
export const PRESETS = [
  { name: "Classic", kind: "takes", rules: "1-3", heaps: "21", misere: false },
  { name: "Nim", kind: "takes", rules: "any", heaps: "3 4 5", misere: false },
  { name: "Marienbad", kind: "takes", rules: "any", heaps: "1 3 5 7", misere: true },
  { name: "Kayles", kind: "code", rules: "0.77", heaps: "12", misere: false, turn: "Take one stone, or two that touch, from anywhere in a row" },
  { name: "Dawson's Kayles", kind: "code", rules: "0.07", heaps: "13", misere: false, turn: "Take two stones that touch, from anywhere in a row" },
  { name: "Grundy's game", kind: "grundy", rules: "", heaps: "13", misere: false, turn: "Split a heap into two of unequal size" },
];

/**
 * The rule in one sentence.
 * @param {Settings} settings
 */
export function describe({ kind, rules, misere }) {
  const known = PRESETS.find((preset) => preset.kind === kind && preset.rules === rules)?.turn;
  const turn = known ?? (kind === "code" ? `Play the octal game ${rules}` : `Take ${amounts(rules)} from one heap`);
  return `${turn}; whoever makes the last move ${misere ? "loses" : "wins"}.`;
}

/** @param {string} rules */
function amounts(rules) {
  const takes = readTakes(rules);
  if (Array.isArray(takes)) {
    const shown = takes.length > 12 ? [...takes.slice(0, 12), "another listed number of"] : takes;
    return `${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(shown.map(String))} stones`;
  }
  if (takes.max !== Infinity) return `${takes.min} to ${takes.max} stones`;
  return takes.min === 1n ? "any number of stones" : `${takes.min} or more stones`;
}

/**
 * Evens out what keyboards and word processors vary: wide digits, dashes and invisible characters.
 * @param {string} text
 */
function tidy(text) {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "").replace(/[\p{Pd}−]/gu, "-").trim().toLowerCase();
}

/** @param {string} text */
export function readNumbers(text) {
  const bare = tidy(text).replace(/^[[{(]|[\]})]$/g, "");
  if (/(^|\s)\d{1,3}(,\d{3})+(?![\d,])|\d[\s,]0\d\d\b/.test(bare)) {
    throw new Error("Is that one number or several? Put spaces between numbers, and nothing within one.");
  }
  return (bare.match(/[^\s,;]+/g) ?? []).map((word) => {
    if (!/^\+?\d+$/.test(word)) throw new Error(`“${word.slice(0, 30)}” is not a whole number in digits.`);
    if (word.length > 40 || BigInt(word) >= 2n ** 64n) throw new Error("A number must be below 2^64.");
    return BigInt(word);
  });
}

/** @param {string} text */
export function readHeaps(text) {
  const heaps = readNumbers(text);
  if (heaps.length === 0 || heaps.length > MOST_HEAPS) throw new Error(`Give from 1 to ${MOST_HEAPS} heaps.`);
  return heaps;
}

/** @param {string} text */
function readTakes(text) {
  if (tidy(text) === "any") return { min: 1n, max: Infinity };
  const range = /^(\d+)\s*(?:-|\.{2,3}|to)\s*(\d*)$/.exec(tidy(text));
  if (!range) return readNumbers(text);
  return { min: readNumbers(range[1])[0], max: readNumbers(range[2])[0] ?? Infinity };
}

/** @param {Settings} settings */
export function newGame({ kind, rules, misere }) {
  if (kind === "grundy") return Game.grundy({ misere });
  if (kind === "code") return Game.octal(rules, { misere });
  const takes = readTakes(rules);
  return Array.isArray(takes) ? Game.set(takes, { misere }) : Game.range(takes.min, takes.max, { misere });
}

// Links are kept for good: #takes=1-3, #code=0.77 or #grundy, then &heaps=3+4+5, and &misere if it is.

/** @param {Settings} settings */
export function toAddress({ kind, rules, heaps, misere }) {
  const game = kind === "grundy" ? kind : new URLSearchParams({ [kind]: rules });
  return `#${game}&${new URLSearchParams({ heaps })}${misere ? "&misere" : ""}`;
}

/**
 * @param {string} hash
 * @returns {Settings}
 */
export function fromAddress(hash) {
  const given = new URLSearchParams(hash.slice(1));
  const kind = ["code", "grundy"].find((name) => given.has(name)) ?? "takes";
  const misere = !["0", "false"].includes(given.get("misere") ?? "0");
  return { kind, rules: given.get(kind) ?? PRESETS[0].rules, heaps: given.get("heaps") ?? PRESETS[0].heaps, misere };
}
