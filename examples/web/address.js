// The page's one state, and the address that holds it.
//
// Links are kept for good: #takes=1-3, #code=0.77 or #grundy, then &heaps=3+4+5. If they apply, there follow
// &misere, &second (the computer moved first), &skill=50, and &moves=1-19-3+1-18-1, each a row, a stone and a take.

/** @import { Place } from "./match.js" */

/**
 * @typedef {object} Settings
 * @property {string} kind "takes", "code" or "grundy"
 * @property {string} rules the takes or the code, as typed
 * @property {boolean} misere
 * @property {string} heaps those at the start, as typed
 * @property {boolean} second
 * @property {number} skill from 0 to 100
 * @property {Place[]} moves
 */

const KINDS = ["takes", "code", "grundy"];
const NAMES = [...KINDS, "heaps", "misere", "second", "skill", "moves"];

/** @param {Settings} settings */
export function toAddress({ kind, rules, heaps, misere, second, skill, moves }) {
  const parts = [kind === "grundy" ? kind : new URLSearchParams({ [kind]: rules }), new URLSearchParams({ heaps })];
  if (misere) parts.push("misere");
  if (second) parts.push("second");
  if (skill !== 100) parts.push(`skill=${skill}`);
  if (moves.length) parts.push(`moves=${moves.map(({ row, from, take }) => `${row + 1}-${from + 1n}-${take}`).join("+")}`);
  return `#${parts.join("&")}`;
}

/**
 * Throws at anything that it does not know, since a link that is half understood would be another game.
 * @param {string} hash
 * @returns {Settings}
 */
export function fromAddress(hash) {
  const given = new URLSearchParams(hash.slice(1));
  // The damage may be lost in decoding, as with a %2B for a plus. So a message shows the link as it is written.
  const written = (/** @type {string} */ name) => hash.slice(1).split("&").findLast((part) => new URLSearchParams(part).has(name)) ?? "";
  const refuse = (/** @type {string} */ name, part = written(name), where = "") =>
    new Error(`This link has “${part.slice(0, 60)}”${where}, which the page does not understand.`);
  const isOn = (/** @type {string} */ name) => {
    if (!/^(|1|true|0|false)$/.test(given.get(name) ?? "")) throw refuse(name);
    return !/^(0|false)$/.test(given.get(name) ?? "0");
  };
  for (const name of given.keys()) {
    if (!NAMES.includes(name)) throw refuse(name);
    if (given.getAll(name).length > 1) throw refuse(name, undefined, ` after another “${name}”`);
  }

  const [kind = "takes", otherKind] = KINDS.filter((name) => (name === "grundy" ? isOn(name) : given.has(name)));
  if (otherKind) throw refuse(otherKind, undefined, ` beside “${kind}”`);
  const skill = given.get("skill") ?? "100";
  if (!/^([1-9]0|100|0)$/.test(skill)) throw refuse("skill");
  const moves = (given.get("moves")?.split(" ") ?? []).map((move, index) => {
    const [, row, stone, take] = /^(\d{1,4})-(\d{1,20})-(\d{1,20})$/.exec(move) ?? [];
    if (!take) throw refuse("moves", written("moves").replace(/^[^=]*=?/, "").split(/\+|%20/)[index], ` as move ${index + 1}`);
    return { row: Number(row) - 1, from: BigInt(stone) - 1n, take: BigInt(take) };
  });
  return {
    kind,
    rules: kind === "grundy" ? "" : (given.get(kind) ?? "1-3"),
    heaps: given.get("heaps") ?? "21",
    misere: isOn("misere"),
    second: isOn("second"),
    skill: Number(skill),
    moves,
  };
}
