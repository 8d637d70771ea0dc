// Which stones a click may choose. In every game a choice is some stones that touch, on the way to a move.

/** @import { Match, Place, Run } from "./match.js" */

export class Chooser {
  #match;
  /** @type {Map<bigint, [bigint, bigint][]>} */
  #spansBySize = new Map();

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  /**
   * The stones of each move in a run, counted from its start. A split goes by the stone after it.
   * @param {Run} run
   */
  #spans({ from, to }) {
    const size = to - from;
    let spans = this.#spansBySize.get(size);
    if (!spans) {
      spans = [];
      for (const { take, split } of this.#match.rules.game.legalMoves([size])) {
        const starts = this.#match.rules.hasRows ? [split, size - split - take] : [size - take];
        for (const start of starts) spans.push([start, start + (take || 1n)]);
      }
      this.#spansBySize.set(size, spans);
    }
    return spans;
  }

  /**
   * What choosing a stone of a run gives: with the stones chosen so far if some move has them all, or else by
   * itself. Undefined if no move starts that way.
   * @param {Run} run
   * @param {bigint} stone
   * @param {Place} [chosen]
   * @returns {Place | undefined}
   */
  choose(run, stone, chosen) {
    const { row } = run;
    const spans = this.#spans(run);
    if (!this.#match.rules.hasRows) {
      const isMove = spans.some(([start]) => run.from + start === stone);
      return isMove ? { row, from: stone, take: run.to - stone } : undefined;
    }
    const ranges = [[stone, stone + 1n]];
    if (chosen?.row === row) ranges.unshift(stone < chosen.from ? [stone, chosen.from + chosen.take] : [chosen.from, stone + 1n]);
    for (const [from, to] of ranges) {
      if (spans.some(([start, end]) => run.from + start <= from && to <= run.from + end)) return { row, from, take: to - from };
    }
    return undefined;
  }
}

/**
 * Whether a stone is one of a move's.
 * @param {Place | undefined} place
 * @param {number} row
 * @param {bigint} stone
 */
export function covers(place, row, stone) {
  return place?.row === row && place.from <= stone && stone < place.from + (place.take || 1n);
}
