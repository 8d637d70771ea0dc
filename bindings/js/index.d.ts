/** A whole number from 0: a number up to 2^53 - 1, or a bigint up to 2^64 - 1. */
export type Whole = number | bigint;

/** Answers are numbers, or bigints if any heap was given as one. */
export type Like<N extends Whole> = N extends bigint ? bigint : number;

/**
 * One turn: from the heap at index `heap`, remove `take` stones and set `split` apart as a new heap.
 * The library names the smaller part as `split`, so of two moves that are mirror images it lists only one.
 */
export interface Move<N extends Whole = number> {
  heap: number;
  take: N;
  split: N;
}

/** A move as it may be given: `split` is 0 if left out. */
export interface GivenMove {
  heap: Whole;
  take: Whole;
  split?: Whole;
}

/** From heap `preperiod` on, the nim-values, or the classes of a quotient, repeat every `period` heaps. A period above 2^53 - 1 is a bigint. */
export interface Period {
  preperiod: number;
  period: Whole;
}

/**
 * A misere quotient. It sorts positions into classes: two are in one class if, whatever heaps are put beside
 * them, the same player wins both. It does not change when its game goes on or is freed.
 */
export interface Quotient {
  /** The number of classes. They are numbered from 0, which is the class of the empty position. */
  readonly order: number;
  /** The classes in which the player to move loses, ascending. */
  readonly lost: readonly number[];
  /** It is proved for all positions of heaps up to this, which may be `Infinity`. */
  readonly reach: number;
  /** How the classes of single heaps repeat, or null if that is not proved. */
  readonly period: Period | null;
  /** A position's class. A heap past the reach throws with `Status.OUT_OF_REACH`. */
  classOf(heaps: Iterable<Whole>): number;
  /** The class of two positions side by side, given the class of each. */
  times(first: Whole, second: Whole): number;
}

/** What a game was made from. */
export interface Rules {
  kind: "range" | "set" | "octal" | "grundy";
  /**
   * A range's least and greatest take (2^64 - 1 for no limit), a set's takes in ascending order, or a code's
   * digits from the one before the point. One above 2^53 - 1 is a bigint.
   */
  numbers: Whole[];
  misere: boolean;
  /** No period is proved so far, but `extend` could prove one. */
  mayProvePeriod: boolean;
}

export interface Options {
  /** Whoever cannot move wins, so taking the last stone loses. */
  misere?: boolean;
}

export interface ExtendOptions {
  /** Stops the work between steps. What is computed is kept. */
  signal?: AbortSignal;
  /** Called between steps with a game's reach, or with how many heaps or states are listed. */
  onProgress?: (reach: number) => void;
}

export interface PrepareOptions extends ExtendOptions {
  /** Does only one question's work: that of `canWin`, `bestMove`, `winningMoves`, `value`, `forecast` or `grades`. */
  goal?: "winner" | "move" | "moves" | "value" | "forecast" | "grades";
}

export interface ScoredPrepareOptions extends ExtendOptions {
  /** Each goal serves those before it too, and "grades" is the default. */
  goal?: "margin" | "move" | "grades";
}

export interface MemoryOptions {
  /**
   * The bytes that the game may hold: 2 GiB unless given, and `null` is no limit. Past it the game forgets and goes
   * on. A question that does not fit alone throws with `Status.MEMORY_LIMIT`.
   */
  memory?: number | bigint | null;
}

export interface TimeOptions {
  /** Stops after so long, or at the limit of memory, with what is certain by then. Asking again goes further. */
  seconds?: number;
}

/** A refusal by the library. A bad number is a `RangeError`, and a wrong type a `TypeError`. */
export class NimError extends Error {
  constructor(status: number, message: string);
  /** The number of the `NIM_ERR_` status in the C header. */
  readonly status: number;
}

/** The statuses that a `NimError` may have. Each is a `NIM_ERR_` constant of the C header. */
export const Status: Readonly<
  Record<
    | "OK"
    | "NULL_POINTER"
    | "BAD_TAKES"
    | "BAD_CODE"
    | "BAD_PLAY"
    | "OUT_OF_REACH"
    | "TOO_LARGE"
    | "ILLEGAL_MOVE"
    | "GAME_OVER"
    | "NO_MEMORY"
    | "INTERNAL"
    | "TOO_COMPLEX"
    | "BAD_OPTION"
    | "BAD_SAVE"
    | "CYCLE"
    | "ENDLESS"
    | "DEFINED_TWICE"
    | "BAD_GOAL"
    | "WRONG_KIND"
    | "NO_QUOTIENT"
    | "BAD_CLASS"
    | "MEMORY_LIMIT",
    number
  >
>;

/** `Uint8Array<ArrayBuffer>`, written so that TypeScript before 5.7 reads it too. */
type Bytes = ReturnType<Uint8Array["slice"]>;

/** A method that frees, for `using`, if TypeScript's libraries have `Symbol.dispose`. */
type Disposes = SymbolConstructor extends { dispose: infer Key extends symbol } ? Record<Key, () => void> : object;
export interface Game extends Disposes {}
export interface Custom<H extends Heap> extends Disposes {}
export interface Scored<S extends Heap> extends Disposes {}

/** The library's version. */
export function version(): string;

/** Whether the player to move wins one heap below 2^32, taking 1 to 3 a turn. The last stone wins. */
export function canWin(stones: Whole): boolean;

/** The take that wins the game of `canWin`, or null from a lost heap. */
export function winningTake(stones: Whole): number | null;

/** `canWin` for each of up to 2^24 heaps. */
export function canWinMany(heaps: Iterable<Whole>): boolean[];

/** What a winning move takes from each heap in Wythoff's game, or null. A turn takes from one heap, or as many from both. */
export function wythoffMove<N extends Whole>(a: N, b: N): [Like<N>, Like<N>] | null;

/**
 * The least take that wins Fibonacci Nim, or 0. This turn may take up to `most` of the `n` stones, which at the
 * start is all but one. Each later turn may take up to twice the last take.
 */
export function fibonacciTake<N extends Whole>(n: N, most?: Whole | null): Like<N>;

/** What a winning move takes from each heap in Moore's Nim, or null. A turn takes from at least one heap and at most `k`. */
export function mooreMove<N extends Whole = number>(heaps: Iterable<N>, k: Whole): Like<N>[] | null;

/**
 * A set of rules. A position is any iterable of up to 2^24 heap sizes, and a turn changes one heap.
 * A game computes as far as its questions need; `prepare` does that without blocking.
 */
export class Game {
  private constructor();

  /**
   * A turn takes from `minTake` to `maxTake` stones, and `Infinity` is no limit. `range(1)` is Nim proper. Any
   * other lone take throws, since it could mean "up to" or "at least".
   */
  static range(minTake: Whole, maxTake?: Whole, options?: Options): Game;
  /** A turn takes one of `takes`. List an endless set up to the largest heap that you ask about. */
  static set(takes: Iterable<Whole>, options?: Options): Game;
  /**
   * The octal game with a code such as "0.77" (Kayles). Digit k after the point says what taking k
   * stones may leave, as a sum: 1 for nothing, 2 for one heap, 4 for two heaps. In misere play many
   * codes are solved only for small heaps. Past those a position is searched, and one that is too large
   * for that throws a `NimError` with `Status.TOO_COMPLEX`.
   */
  static octal(code: string, options?: Options): Game;
  /** Grundy's game: a turn splits a heap into two of unequal size. */
  static grundy(options?: Options): Game;

  /** The game that `toBytes` gave these bytes for, with its tables. */
  static fromBytes(bytes: ArrayBufferView | ArrayBuffer): Game;
  /** The rules and the tables, in the same bytes on every platform and in every language. */
  toBytes(): Bytes;

  /** Whether the player to move can force a win. */
  canWin(heaps: Iterable<Whole>): boolean;
  /** The first winning move, or from a lost position the first legal one. Null in a finished game. */
  bestMove<N extends Whole = number>(heaps: Iterable<N>): Move<Like<N>> | null;
  /** One of the legal moves, each as likely, and the same for the same seed. Null in a finished game. */
  randomMove<N extends Whole = number>(heaps: Iterable<N>, seed?: Whole | null): Move<Like<N>> | null;
  /** The moves that leave the opponent lost, in order, each found on demand. */
  winningMoves<N extends Whole = number>(heaps: Iterable<N>): Generator<Move<Like<N>>, void>;
  /** The legal moves, in order. */
  legalMoves<N extends Whole = number>(heaps: Iterable<N>): Generator<Move<Like<N>>, void>;
  /** The moves after which the position's normal-play nim-value is `value`. */
  movesTo<N extends Whole = number>(heaps: Iterable<N>, value: Whole): Generator<Move<Like<N>>, void>;
  /** Whether the rules allow the move. If it leaves two parts, its split may name either. */
  isLegal(heaps: Iterable<Whole>, move: GivenMove): boolean;
  /** The position after a move, as a new array. A part that is split off goes last. */
  play<N extends Whole = number>(heaps: Iterable<N>, move: GivenMove): Like<N>[];

  /** The position's normal-play nim-value: the XOR of its heaps' values. */
  value<N extends Whole = number>(heaps: Iterable<N>): Like<N>;
  /**
   * The normal-play nim-values of the heaps below `stop`, from 0 or from `start`: at most 2^24 at once. In
   * misere play a value of 0 does not mean a loss: use `lostHeaps`.
   */
  values<N extends Whole>(stop: N): Like<N>[];
  values<N extends Whole>(start: N, stop: N): Like<N>[];
  /** The single heaps in such a range that are lost for the player to move, in this game's own play. */
  lostHeaps<N extends Whole>(stop: N): Like<N>[];
  lostHeaps<N extends Whole>(start: N, stop: N): Like<N>[];
  /**
   * The misere quotient, as far as the game has got: `extend` takes it further. Only octal games and Grundy's
   * game have one, and only in misere play. Any other throws with `Status.NO_QUOTIENT`.
   */
  quotient(): Quotient;
  /** The least period of the normal-play nim-values, or null if none is proved so far. Misere play may repeat otherwise. */
  readonly period: Period | null;
  /** The rules as the library read them. A game from `fromBytes` tells you this way what it is. */
  readonly rules: Rules;
  /** The largest heap that the game can answer for with no more work: `Infinity` once that is every heap. */
  readonly reach: number;
  /** The same for `lostHeaps`. */
  readonly lostHeapsReach: number;
  /** Computes until `heap`, which may be any size, is in reach, and lets other tasks run between steps. */
  extend(heap: Whole, options?: ExtendOptions): Promise<void>;
  /** Does the work for every question about the position, and lets other tasks run between steps. */
  prepare(heaps: Iterable<Whole>, options?: ExtendOptions): Promise<void>;
  /** The same for only the winner and the winning moves. For one heap of a set game that is far less work. */
  prepareWinner(heaps: Iterable<Whole>, options?: ExtendOptions): Promise<void>;
  /**
   * The same for `lostHeaps` up to `heap`, and `onProgress` is told how far those are known. In a set game that
   * is far less work, and also serves the winner and the moves of each such heap alone.
   */
  prepareLostHeaps(heap: Whole, options?: ExtendOptions): Promise<void>;

  /** Frees the game now, without waiting for the collector. Using it afterwards throws. */
  free(): void;
}

/** A heap of a `Custom` game, which may stand for any state. `5` and `5n` are the same heap. Past 2^53 - 1, use a bigint. */
export type Heap = number | bigint | string;

/** One turn of a `Custom` game: the heap at index `heap` becomes the heaps in `leaves`. */
export interface Choice<H extends Heap = number> {
  heap: number;
  leaves: H[];
}

/** A choice that a game gave. `option` is its place in what `options` listed, from 0. */
export interface Chosen<H extends Heap = number> extends Choice<H> {
  option: number;
}

/** Best play, in which the winner hurries and the loser holds out. */
export interface Forecast<H extends Heap = number, Outcome = "win" | "loss" | "draw"> {
  /** For the player to move. In a draw, best play never ends. */
  outcome: Outcome;
  /** The moves of both players. Null in a draw, or if the time ran out before it was certain. */
  length: number | null;
  /** The first move that wins soonest, or else that draws, or else that loses latest. Null in a finished game. */
  move: Chosen<H> | null;
}

/** A forecast that was given a time, and so may not know the outcome. */
export type TimedForecast<H extends Heap = number> = Forecast<H, "win" | "loss" | "draw" | "unknown">;

/**
 * A game that is won or lost, from a function that lists what a turn may leave in a heap's place. A question
 * searches only until it knows the answer, and the game keeps what it finds. The repository's docs/own-rules.md
 * has more. Whole numbers in a move's `leaves` are bigints if any heap of the position is one.
 */
export class Custom<H extends Heap = number> {
  /** Each option is one heap, or an array of any number of heaps. */
  constructor(options: (heap: H) => Iterable<H | readonly H[]>, settings?: Options & MemoryOptions);

  /**
   * Does work beforehand, and lets other tasks run between steps. With no `goal` it lists every heap that
   * can follow, which finds any cycle. With the goal "grades" and a `signal` it works as `seconds` does, so
   * afterwards ask for the grades with `{ seconds: 0 }`.
   */
  prepare(heaps: Iterable<H>, options?: PrepareOptions): Promise<void>;
  /** The position's normal-play nim-value. */
  value(heaps: Iterable<H>): number;
  /** Whether the player to move can force a win. */
  canWin(heaps: Iterable<H>): boolean;
  /** What an opponent should play. Play may go round in circles, and a tie is a heap whose only option is itself. */
  forecast(heaps: Iterable<H>): Forecast<H>;
  /** The forecast if it is certain in time, and otherwise the first of the `grades` so far. */
  forecast(heaps: Iterable<H>, options: TimeOptions): TimedForecast<H>;
  /** For each legal move, the forecast if it is played. The best comes first. */
  grades(heaps: Iterable<H>): Forecast<H>[];
  grades(heaps: Iterable<H>, options: TimeOptions): TimedForecast<H>[];
  /** The first winning move, or from a lost position the first legal one. Null in a finished game. An opponent wants `forecast`. */
  bestMove(heaps: Iterable<H>): Chosen<H> | null;
  /** One of the legal moves, each as likely, and the same for the same seed. Null in a finished game. */
  randomMove(heaps: Iterable<H>, seed?: Whole | null): Chosen<H> | null;
  /** The moves that leave the opponent lost, in the order that `options` gave them. */
  winningMoves(heaps: Iterable<H>): Generator<Chosen<H>, void>;
  /** The legal moves, in the order that `options` gave them. */
  legalMoves(heaps: Iterable<H>): Generator<Chosen<H>, void>;
  /** Whether the rules allow the move. What it leaves may be in any order. */
  isLegal(heaps: Iterable<H>, choice: Choice<H>): boolean;
  /** The position after a move, as a new array, with what is left in that heap's place. */
  play(heaps: Iterable<H>, choice: Choice<H>): H[];

  /** Frees the game now, without waiting for the collector. Using it afterwards throws. */
  free(): void;
}

/** Points and margins are signed 64-bit integers. In an answer they are numbers, or bigints past 2^53 - 1. */
export type Points = number | bigint;

/** One turn of a `Scored` game, as `turns` gave it. `option` is its place in that list, from 0. */
export interface Turn<S extends Heap = number> {
  option: number;
  state: S;
  points: Points;
  again: boolean;
  /** The margin of the state that it is played from, if it is played. */
  margin: Points;
}

/**
 * A game of two players with points, from a function that lists a state's turns. A state is seen from the player to
 * move, and holds no score. One with no turns ends the game, and play must end.
 */
export class Scored<S extends Heap = number> {
  /** In each turn the mover gains the points, and the state follows. The other player moves next, unless `again` is true. */
  constructor(turns: (state: S) => Iterable<readonly [state: S, points: Points, again?: boolean]>, settings?: MemoryOptions);

  /** Does a question's work beforehand, and lets other tasks run between steps. */
  prepare(state: S, options?: ScoredPrepareOptions): Promise<void>;
  /** The mover's points from here on, less the other player's, when each makes their own as large as possible. */
  margin(state: S): Points;
  /** The first turn that gives the margin. Null in a finished game. */
  bestMove(state: S): Turn<S> | null;
  /** Every turn, the best first. Turns that tie keep their order. */
  grades(state: S): Turn<S>[];

  /** Frees the game now, without waiting for the collector. Using it afterwards throws. */
  free(): void;
}
