// A game's rules: as the library plays them, and in words.
import { Game } from "nim-heaps";
import { readTakes } from "./reading.js";
import { count, grouped, listed } from "./words.js";

/** @import { Rules as ReadRules, Whole } from "nim-heaps" */
/** @import { Settings } from "./address.js" */

/** @type {Record<string, string>} */
const NAMED_CODES = {
  "077": "Kayles: take one stone, or two that touch, from anywhere in a row",
  "007": "Dawson's Kayles: take two stones that touch, from anywhere in a row",
};

const NO_LIMIT = 2n ** 64n - 1n;
/** So many takes in a row are written as a range. */
const LEAST_RANGE = 4;

/** What each digit of an octal code lets its take leave. */
const PLACES = [
  "",
  "when that is the whole run",
  "from an end of a longer run",
  "from an end of a run, or as the whole run",
  "from inside a run, leaving stones on both sides",
  "from inside a run, leaving stones on both sides, or as the whole run",
  "from anywhere in a longer run",
  "from anywhere in a run",
];

export class Rules {
  /**
   * Throws if they make no game.
   * @param {Pick<Settings, "kind" | "rules" | "misere">} settings
   */
  constructor({ kind, rules, misere }) {
    this.settings = { kind, rules, misere };
    this.misere = misere;
    /** Stones then lie in rows, and it matters which are taken. */
    this.hasRows = kind !== "takes";
    this.game = this.newGame(misere);

    const read = this.game.rules;
    const digits = kind === "code" ? read.numbers.map(Number) : [];
    this.mayTake = kind !== "grundy";
    /** Whether a move may split a run and take nothing. */
    this.maySplit = kind === "grundy" || digits[0] === 4;
    this.turn = "Split a run of stones into two of unequal size";
    if (kind === "takes") this.turn = `Take ${takesInWords(read)} from one heap`;
    if (kind === "code") this.turn = NAMED_CODES[digits.join("")] ?? codeInWords(digits);
    this.sentence = `${this.turn}; whoever makes the last move ${misere ? "loses" : "wins"}.`;
  }

  /** @param {boolean} misere */
  newGame(misere) {
    const { kind, rules } = this.settings;
    if (kind === "grundy") return Game.grundy({ misere });
    if (kind === "code") return Game.octal(rules, { misere });
    const takes = readTakes(rules);
    return Array.isArray(takes) ? Game.set(takes, { misere }) : Game.range(takes.min, takes.max, { misere });
  }
}

/**
 * Names every amount. Ranges keep that about as short as what was typed.
 * @param {Whole[]} amounts ascending
 */
function stones(amounts) {
  if (amounts.length === 1) return count(amounts[0], "stone");
  /** @type {bigint[][]} */
  const streaks = [];
  for (const amount of amounts.map(BigInt)) {
    const streak = streaks.at(-1);
    if (streak?.at(-1) === amount - 1n) streak.push(amount);
    else streaks.push([amount]);
  }
  const items = streaks.flatMap((streak) =>
    streak.length < LEAST_RANGE ? streak.map(grouped) : `${grouped(streak[0])} to ${grouped(streak[streak.length - 1])}`,
  );
  return `${listed(items, "disjunction")} stones`;
}

/** @param {ReadRules} rules */
function takesInWords({ kind, numbers }) {
  if (kind === "set") return stones(numbers);
  const [min, max] = numbers;
  if (max === NO_LIMIT) return min === 1 ? "any number of stones" : `${grouped(min)} or more stones`;
  return min === max ? count(min, "stone") : `${grouped(min)} to ${grouped(max)} stones`;
}

/** @param {number[]} digits */
function codeInWords(digits) {
  const ways = digits[0] ? ["split a run in two, taking nothing"] : [];
  for (const digit of new Set(digits.slice(1).filter(Boolean))) {
    const takes = [...digits.keys()].filter((take) => take > 0 && digits[take] === digit);
    ways.push(`take ${stones(takes)} ${PLACES[digit]}`);
  }
  return ways.length ? `Among stones that touch (a run), ${ways.join("; or ")}` : "No move is ever allowed";
}
