// What TypeScript callers rely on, checked as this file compiles.
import { Custom, Game, NimError, Scored, Status, canWin, canWinMany, version, winningTake, type Choice, type Move } from "nim-heaps";

const game: Game = Game.range(1, Infinity, { misere: true });
export const classic: [boolean, number | null, boolean[], string] = [canWin(4), winningTake(5n), canWinMany([1]), version()];
export const small: Move | null = game.bestMove([5, 7]);
export const large: bigint | undefined = game.bestMove([5n])?.take;
export const next: number[] = game.play(new Uint32Array(2), { heap: 0, take: 1 });
export const listed: Move[] = [...game.winningMoves([1]), ...game.legalMoves([1]), ...game.movesTo([1], 0)];
export const values: number[] = game.values(50, 100);
export const done: Promise<void> = game.extend(1e6, { onProgress: (reach: number) => reach });
export const status = (error: unknown): number => (error instanceof NimError ? error.status : 0);
// @ts-expect-error A heap is no string.
game.canWin(["5"]);
export const prepared: Promise<void> = Game.fromBytes(game.toBytes()).prepare([5n], { signal: AbortSignal.abort() });
export const value: [number, bigint, number] = [game.value([5]), game.value([5n]), Status.TOO_COMPLEX];
export const choice: Choice | null = new Custom((n: number) => [n - 1, [1, 2]]).bestMove([5]);
export const board: string[] = new Custom((board: string) => [board], { misere: true }).play(["x"], { heap: 0, leaves: [] });
export const solved: Promise<void> = new Custom((n: number) => [n - 1]).prepare([5], { goal: "winner" });
export const lost: [number[], bigint[], number] = [game.lostHeaps(9), game.lostHeaps(1n, 9n), game.quotient().classOf([5n])];
export const file = new Blob([game.toBytes()]);
const limited = new Custom((n: number) => [n - 1], { misere: true, memory: null });
export const certain: ("win" | "loss" | "draw")[] = limited.grades([5]).map((grade) => grade.outcome);
export const isOpen: boolean = limited.forecast([5], { seconds: 1 }).outcome === "unknown";
const scored = new Scored((row: string) => [[row.slice(1), 1], [row.slice(2), 2n, true]], { memory: 2 ** 20 });
export const turn: [boolean, string | undefined] = [scored.margin("abc") > 0, scored.bestMove("abc")?.state];
