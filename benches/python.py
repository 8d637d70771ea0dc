"""The Python package's calls, beside a plain Python function and NumPy."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from timeit import Timer

import nim_heaps as nim
import numpy as np
from boards import show


def plain(stones: int) -> bool:
    return stones % 4 != 0


def lasker(n: int) -> Iterator[int | list[int]]:
    yield from range(n)
    yield from ([a, n - a] for a in range(1, n // 2 + 1))


def cached_lasker(last: int) -> int:
    @cache
    def value(n: int) -> int:
        reached = {value(left) for left in range(n)} | {value(a) ^ value(n - a) for a in range(1, n // 2 + 1)}
        return next(least for least in count() if least not in reached)

    return value(last)


def race(what: str, ours: str, baseline: str, calls: int, target: float, **names: object) -> None:
    timers = [Timer(code, globals=names) for code in (ours, baseline)]
    rounds = [[timer.timeit(calls) for timer in timers] for _ in range(30 if calls > 1 else 9)]
    ratio = min(times[0] for times in rounds) / min(times[1] for times in rounds)
    show(what, ratio, target)


def main() -> None:
    race("Python can_win, time / plain function", "f(21)", "plain(21)", 100_000, 2, f=nim.can_win, plain=plain)
    for game in nim.Game.range(1), nim.Game.octal("0.77"):
        what = f"Python {game}.best_move, 3 heaps, time / plain function"
        race(what, "game.best_move(heaps)", "plain(21)", 20_000, 20, game=game, heaps=[5, 7, 11], plain=plain)
    for power in 10, 16, 24:
        heaps = np.random.default_rng(1).integers(2**32, size=2**power, dtype=np.uint32)
        what = f"Python can_win_many, 2^{power} heaps, time / NumPy"
        race(what, "f(heaps)", "(heaps & 3) != 0", max(1, 2**20 >> power), 1, f=nim.can_win_many, heaps=heaps)
    assert nim.Custom(lasker).value([2000]) == cached_lasker(2000)
    what, ours = "Python Custom, Lasker's Nim to 2000, time / functools.cache", "Custom(lasker).value([2000])"
    race(what, ours, "cached(2000)", 1, 1, Custom=nim.Custom, lasker=lasker, cached=cached_lasker)


if __name__ == "__main__":
    main()
