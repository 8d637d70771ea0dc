"""Lists of moves, which are read a page at a time."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import nim_heaps as nim
import pytest


class Touchy(int):
    """A heap that stands for Ctrl-C: each page hashes it, which fails when it is told to."""

    interrupts = False

    def __hash__(self):
        if Touchy.interrupts:
            Touchy.interrupts = False
            raise KeyboardInterrupt
        return super().__hash__()


def test_a_list_goes_on_after_ctrl_c():
    moves, options, interruptions = nim.Custom(range).legal_moves([Touchy(2000)]), [], 0
    for _ in range(3000):
        Touchy.interrupts = len(options) % 2 == 1 and interruptions < len(options) // 200
        try:
            options.append(next(moves).option)
        except KeyboardInterrupt:
            interruptions += 1
        except StopIteration:
            break
    Touchy.interrupts = False
    assert options == list(range(2000)) and interruptions > 0


@pytest.mark.parametrize("game", [nim.Custom(range), nim.Game.range(1)])
def test_threads_share_a_list(game):
    heaps = [3000] * 20
    moves = game.legal_moves(heaps)
    with ThreadPoolExecutor(4) as threads:
        shares = list(threads.map(list, [moves] * 4))
    assert sorted(move for share in shares for move in share) == sorted(game.legal_moves(heaps))


@pytest.mark.parametrize("listing", [nim.Custom.winning_moves, nim.Custom.legal_moves])
def test_an_open_list_outlasts_a_refusal(listing):
    def options(n):
        return [2 * n, 2 * n - 1] if n < 0 else range(n)

    heaps = [1] * 501
    game = nim.Custom(options, memory=1 << 20)
    moves = listing(game, heaps)
    first = list(islice(moves, 3))
    with pytest.raises(nim.NoMemoryError):
        game.forecast([-1])
    assert [*first, *moves] == [(heap, (0,)) for heap in range(501)]
