"""Six games that never split: `Custom` beside the three-line search that a user would write instead."""

import sys
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from statistics import geometric_mean
from time import process_time
from typing import Any

import nim_heaps as nim

Options = Callable[[Any], Iterator[Hashable]]
Board = tuple[Options, Hashable]


def cram(rows: int, columns: int) -> Board:
    """Place a domino on two free cells. A state is the mask of the free cells."""
    cells = range(rows * columns)
    dominoes = [3 << cell for cell in cells if (cell + 1) % columns]
    dominoes += [(1 << columns | 1) << cell for cell in cells[:-columns]]

    def options(free: int) -> Iterator[int]:
        for domino in dominoes:
            if free & domino == domino:
                yield free - domino

    return options, 2 ** len(cells) - 1


def chomp(bar: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Eat a square and all above and right of it, but not the corner. A state is each row's length."""
    for row in range(len(bar)):
        for keep in range(0 if row else 1, bar[row]):
            yield (*bar[:row], *[min(length, keep) for length in bar[row:]])


def wythoff(heaps: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Take from one heap, or as many from both."""
    x, y = heaps
    for from_x, from_y, most in (1, 0, x), (0, 1, y), (1, 1, min(x, y)):
        for take in range(1, most + 1):
            yield x - from_x * take, y - from_y * take


def queens(side: int) -> Board:
    """Place a queen where none attacks it. A state is the mask of the safe squares."""

    def is_apart(a: int, b: int) -> bool:
        rows, columns = a // side - b // side, a % side - b % side
        return 0 not in (rows, columns, rows - columns, rows + columns)

    squares = range(side * side)
    spared = [sum(1 << other for other in squares if is_apart(square, other)) for square in squares]

    def options(safe: int) -> Iterator[int]:
        for square in squares:
            if safe >> square & 1:
                yield safe & spared[square]

    return options, 2 ** len(squares) - 1


def race(state: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Add an unused number from 1 to 18, and win on reaching the total. A state is what is used, and still to go."""
    used, left = state
    for number in range(1, 19 if left > 0 else 0):
        if not used >> number & 1:
            yield used + (1 << number), left - number


def fibonacci(state: tuple[int, int]) -> Iterator[tuple[int, int]]:
    """Take at most twice the last take. A state is the stones, and the most that may be taken."""
    for take in range(1, min(state) + 1):
        yield state[0] - take, 2 * take


def plain(options: Options, start: Hashable) -> bool:
    @cache
    def wins(state: Hashable) -> bool:
        return any(not wins(after) for after in options(state))

    return wins(start)


def ratio(options: Options, start: Hashable) -> float:
    ours, theirs = [], []
    for _ in range(5):
        first = process_time()
        expected = plain(options, start)
        second = process_time()
        assert nim.Custom(options).can_win([start]) == expected
        ours.append(process_time() - second)
        theirs.append(second - first)
    return min(ours) / min(theirs)


def show(what: str, figure: float, target: float) -> float:
    print(f"{what:<66} {figure:7.2f}  (at most {target}{'' if figure <= target else ': MISSED'})", flush=True)
    return figure


def main() -> None:
    sys.setrecursionlimit(10**5)
    boards: dict[str, tuple[Board, float]] = {
        "Cram 4x5": (cram(4, 5), 2),
        "Chomp 7x8": ((chomp, (8,) * 7), 2),
        "Wythoff (120, 180)": ((wythoff, (120, 180)), 2),
        "queens 9x9": (queens(9), 2),
        "race 18 to 120": ((race, (0, 120)), 2),
        "Fibonacci Nim 300": ((fibonacci, (300, 299)), 4),
    }
    what = "Python, {}, time / plain search".format
    ratios = [show(what(name), ratio(*board), target) for name, (board, target) in boards.items()]
    show(what("geometric mean"), geometric_mean(ratios), 1.5)


if __name__ == "__main__":
    main()
