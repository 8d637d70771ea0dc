"""`Scored` beside the better of the two searches that a user would write: alpha-beta, or one that is memoised."""

import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product
from statistics import geometric_mean
from typing import Any

import nim_heaps as nim
from boards import show
from in_a_row import Options, Pair
from pruning import race

Turn = tuple[Any, int, bool]
Game = tuple[Options, Any]
FAR = 10**12


def kalah(pits: int, seeds: int) -> Game:
    """A state is the mover's pits and then the other's. Extra turns come first, and then those that gain most."""

    def turns(state: tuple[int, ...]) -> list[Turn]:
        found: list[Turn] = []
        for pit in reversed(range(pits)):
            if hand := state[pit]:
                ring = [*state[:pits], 0, *state[pits:]]
                ring[pit] = 0
                for step in range(1, hand + 1):
                    ring[(pit + step) % len(ring)] += 1
                last = (pit + hand) % len(ring)
                if last < pits and ring[last] == 1:
                    ring[pits] += 1 + ring[-1 - last]
                    ring[last] = ring[-1 - last] = 0
                near, store, far = ring[:pits], ring[pits], ring[pits + 1 :]
                if any(near) and any(far):
                    found.append((tuple(near + far if last == pits else far + near), store, last == pits))
                else:
                    found.append(((0,) * len(state), store + sum(near) - sum(far), False))
        return sorted(found, key=lambda turn: (not turn[2], -turn[1]))

    return turns, (seeds,) * 2 * pits


def dots_and_boxes(rows: int, columns: int) -> Game:
    """A state has a bit for each line that is drawn. The level lines come before the upright ones."""
    level = (rows + 1) * columns
    boxes = [
        (2**columns + 1 << y * columns + x) + (3 << level + y * (columns + 1) + x)
        for y, x in product(range(rows), range(columns))
    ]
    beside = {1 << i: [box for box in boxes if box >> i & 1] for i in range(level + rows * (columns + 1))}

    def turns(drawn: int) -> list[Turn]:
        free = ((drawn | line, near) for line, near in beside.items() if not drawn & line)
        gains = [(after, sum(after & box == box for box in near)) for after, near in free]
        return sorted(((after, gain, gain > 0) for after, gain in gains), key=lambda turn: -turn[1])

    return turns, 0


def othello(side: int) -> Game:
    """A state is the mover's discs and the other's. A turn gains the change in their difference."""
    gap = side + 1
    cells = [1 << y * gap + x for y, x in product(range(side), repeat=2)]
    steps = list(product((1, gap - 1, gap, gap + 1), (int.__lshift__, int.__rshift__)))

    def flipped_by(cell: int, mine: int, yours: int) -> int:
        flipped = 0
        for step, shift in steps:
            run, ahead = 0, shift(cell, step)
            while ahead & yours:
                run, ahead = run | ahead, shift(ahead, step)
            if ahead & mine:
                flipped |= run
        return flipped

    def placings(mine: int, yours: int) -> list[Turn]:
        flips = ((cell, flipped_by(cell, mine, yours)) for cell in cells if not (mine | yours) & cell)
        return [((yours ^ run, mine | run | cell), 1 + 2 * run.bit_count(), False) for cell, run in flips if run]

    def turns(state: Pair) -> list[Turn]:
        mine, yours = state
        return placings(mine, yours) or ([((yours, mine), 0, False)] if placings(yours, mine) else [])

    first = (side // 2 - 1) * (gap + 1)
    return turns, (2 + 2**gap << first, 1 + 2 * 2**gap << first)


def from_the_front(count: int) -> Game:
    """Take the first one, two or three piles."""
    piles = random.Random(count).choices(range(-1000, 1001), k=count)
    return lambda gone: [(to, sum(piles[gone:to]), False) for to in range(gone + 1, min(gone + 3, count) + 1)], 0


def from_either_end(count: int) -> Game:
    piles = random.Random(count).choices(range(1, 10**6 + 1), k=count)

    def turns(state: Pair) -> list[Turn]:
        left, right = state
        if left > right:
            return []
        return [((left + 1, right), piles[left], False), ((left, right - 1), piles[right], False)]

    return turns, (0, count - 1)


def alpha_beta(turns: Options, start: object) -> int:
    table: dict[object, Pair] = {}

    def margin(state: object, alpha: int, beta: int) -> int:
        least, most = table.get(state, (-FAR, FAR))
        if least >= beta or least == most:
            return least
        if most <= alpha:
            return most
        if not (listed := turns(state)):
            table[state] = 0, 0
            return 0
        alpha, beta, best = max(alpha, least), min(beta, most), -FAR
        for after, points, again in listed:
            low = max(alpha, best)
            if again:
                best = max(best, points + margin(after, low - points, beta - points))
            else:
                best = max(best, points - margin(after, points - beta, points - low))
            if best >= beta:
                break
        table[state] = best if best > alpha else least, best if best < beta else most
        return best

    return margin(start, -FAR, FAR)


def memoised(turns: Options, start: Any) -> int:
    @cache
    def margin(state: Any) -> int:
        gains = (points + margin(after) if again else points - margin(after) for after, points, again in turns(state))
        return max(gains, default=0)

    return margin(start)


def ours(turns: Options, start: Any) -> int:
    return nim.Scored(turns).margin(start)


def main() -> None:
    boards = [
        race("Kalah (4, 3)", ours, alpha_beta, *kalah(4, 3)),
        race("Kalah (5, 3)", ours, alpha_beta, *kalah(5, 3)),
        race("dots and boxes 2x3", ours, alpha_beta, *dots_and_boxes(2, 3)),
        race("Othello 4x4", ours, alpha_beta, *othello(4)),
    ]
    rows = [
        race("50,000 piles from the front", ours, memoised, *from_the_front(50_000)),
        race("600 piles from either end", ours, memoised, *from_either_end(600)),
    ]
    show("Python, points, geometric mean, time / plain search", geometric_mean(r[0] for r in boards + rows), 0.6)
    show("Python, points, boards' geometric mean, calls / alpha-beta", geometric_mean(r[1] for r in boards), 0.55)


if __name__ == "__main__":
    # The memoised search goes 50,000 deep.
    sys.setrecursionlimit(10**6)
    threading.stack_size(256 << 20)
    ThreadPoolExecutor().submit(main).result()
