// The class Custom, which index.d.ts describes.
import { Game } from "./game.js";
import { DISPOSE, STATE } from "./handle.js";
import { NimError, check } from "./native.js";
import { Numbering } from "./numbering.js";
import { isMisere, list, whole } from "./numbers.js";
import { finish } from "./pause.js";
import { Status } from "./status.js";

/** @import { ExtendOptions } from "./index.d.ts" */
/** @typedef {{heap: unknown, leaves: unknown[]}} GivenChoice */

const CHOICE_WORDS = 2;

export class Custom {
  /**
   * @param {(heap: any) => Iterable<unknown>} options
   * @param {unknown} [settings]
   */
  constructor(options, settings) {
    if (typeof options !== "function") throw new TypeError("a custom game needs a function that lists a heap's options");
    Object.defineProperty(this, STATE, { value: new Numbering(options, isMisere(settings)) });
  }

  free() {
    stateOf(this).handle.free();
  }

  [DISPOSE]() {
    this.free();
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {ExtendOptions} [options]
   */
  async prepare(heaps, options) {
    await stateOf(this).handle.searches.pace(preparing(this, position(heaps)), options);
  }

  /** @param {Iterable<unknown>} heaps */
  value(heaps) {
    return Number(stateOf(this).handle.value(numbered(this, heaps).map(BigInt)));
  }

  /** @param {Iterable<unknown>} heaps */
  canWin(heaps) {
    return stateOf(this).handle.canWin(finish(preparing(this, position(heaps))));
  }

  /** @param {Iterable<unknown>} given */
  bestMove(given) {
    const heaps = position(given);
    const numbers = finish(preparing(this, heaps));
    const moves = stateOf(this).handle.moves("winning_moves", CHOICE_WORDS, numbers);
    const [winning] = asChoices(this, numbers, moves);
    return winning ?? this.legalMoves(heaps).next().value ?? null;
  }

  /**
   * @param {Iterable<unknown>} heaps
   * @param {unknown} [seed]
   */
  randomMove(heaps, seed) {
    const state = stateOf(this);
    const numbers = numbered(this, heaps);
    // Nim on the numbers of options has one move for each move of this game.
    const nim = Game.range(1);
    try {
      const pick = nim.randomMove(numbers.map((number) => state.countOptions(number)), seed);
      return pick && { heap: pick.heap, leaves: state.leaves(numbers[pick.heap], Number(pick.take) - 1) };
    } finally {
      nim.free();
    }
  }

  /** @param {Iterable<unknown>} heaps */
  winningMoves(heaps) {
    const numbers = finish(preparing(this, position(heaps)));
    // A search holds only until another position is prepared, so its moves are all read now.
    return asChoices(this, numbers, [...stateOf(this).handle.moves("winning_moves", CHOICE_WORDS, numbers)]);
  }

  /** @param {Iterable<unknown>} heaps */
  legalMoves(heaps) {
    return allChoices(this, numbered(this, heaps));
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {GivenChoice} choice
   */
  isLegal(given, { heap, leaves }) {
    const heaps = position(given);
    const index = Number(whole(heap));
    if (!Array.isArray(leaves)) throw new TypeError("a move is a heap's index and what it leaves, such as { heap: 2, leaves: [1, 6] }");
    if (index >= heaps.length) return false;
    const [number] = numbered(this, [heaps[index]]);
    return stateOf(this).hasOption(number, leaves);
  }

  /**
   * @param {Iterable<unknown>} given
   * @param {GivenChoice} choice
   */
  play(given, choice) {
    const heaps = position(given);
    if (!this.isLegal(heaps, choice)) check(Status.ILLEGAL_MOVE);
    const index = Number(choice.heap);
    return [...heaps.slice(0, index), ...choice.leaves, ...heaps.slice(index + 1)];
  }
}

/**
 * @param {Custom} game
 * @returns {Numbering}
 */
function stateOf(game) {
  return /** @type {any} */ (game)[STATE];
}

/** @param {Iterable<unknown>} heaps */
function position(heaps) {
  return list(heaps, (heap) => heap);
}

/**
 * @param {Custom} game
 * @param {Iterable<unknown>} heaps
 */
function numbered(game, heaps) {
  return finish(stateOf(game).numbers(position(heaps)));
}

/**
 * Gives the numbers of the heaps, once their position is ready.
 * @param {Custom} game
 * @param {unknown[]} heaps
 */
function* preparing(game, heaps) {
  const state = stateOf(game);
  const numbers = (yield* state.numbers(heaps)).map(BigInt);
  while (!state.handle.prepare(numbers, checkStep)) yield state.size;
  return numbers;
}

/** @param {number} status */
function checkStep(status) {
  if (status === Status.TOO_COMPLEX) {
    throw new NimError(status, "misere play of this position is too complex: smaller ones are still answered");
  }
  check(status);
}

/**
 * @param {Custom} game
 * @param {bigint[]} numbers
 * @param {Iterable<BigUint64Array>} moves
 */
function* asChoices(game, numbers, moves) {
  for (const [index, option] of moves) {
    const heap = Number(index);
    yield { heap, leaves: stateOf(game).leaves(Number(numbers[heap]), Number(option)) };
  }
}

/**
 * @param {Custom} game
 * @param {number[]} numbers
 */
function* allChoices(game, numbers) {
  const state = stateOf(game);
  for (const [heap, number] of numbers.entries()) {
    for (let option = 0; option < state.countOptions(number); option++) yield { heap, leaves: state.leaves(number, option) };
  }
}
