"""Every answer, against a search of the game tree that knows no theory."""

from functools import cache
from itertools import count, product

import nim_heaps as nim
import pytest


def taking(takes):
    return lambda heap: [(take, 0) for take in takes if take <= heap]


def octal(code):
    def cuts(heap):
        for take, digit in enumerate(map(int, code.replace(".", "")[: heap + 1])):
            if digit & (2 if take < heap else 1):
                yield take, 0
            if digit & 4:
                yield from ((take, part) for part in range(1, (heap - take) // 2 + 1))

    return cuts


def unequal(heap):
    return [(0, part) for part in range(1, (heap + 1) // 2)]


GAMES = [
    (nim.Game.range, (2, 4), taking([2, 3, 4])),
    (nim.Game.range, (1,), taking(range(1, 99))),
    (nim.Game.set, ([4, 1, 3],), taking([1, 3, 4])),
    (nim.Game.octal, ("0.77",), octal("0.77")),
    (nim.Game.octal, ("4.12",), octal("4.12")),
    (nim.Game.grundy, (), unequal),
]


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize(("make", "rules", "cuts"), GAMES)
def test_answers(make, rules, cuts, misere):
    game = make(*rules, misere=misere)

    def results(heaps):
        for i, heap in enumerate(heaps):
            for take, split in cuts(heap):
                yield (i, take, split), (*heaps[:i], heap - take - split, *heaps[i + 1 :], *[split][:split])

    @cache
    def wins(heaps):
        after = [wins(tuple(sorted(result))) for _, result in results(heaps)]
        return not all(after) if after else misere

    @cache
    def value(heaps):
        reached = {value(tuple(sorted(result))) for _, result in results(heaps)}
        return next(least for least in count() if least not in reached)

    assert game.values(12).tolist() == [value((heap,)) for heap in range(12)]
    assert game.lost_heaps(12) == [heap for heap in range(12) if not wins((heap,))]
    for heaps in [(), *product(range(10), range(7), range(3))]:
        after = dict(results(heaps))
        winning = [move for move in after if not wins(after[move])]
        assert game.can_win(heaps) is wins(heaps)
        assert list(game.legal_moves(heaps)) == list(after)
        assert list(game.winning_moves(heaps)) == winning
        assert list(game.moves_to(heaps, 2)) == [move for move in after if value(after[move]) == 2]
        assert game.best_move(heaps) == next(iter(winning or after), None)
        assert game.random_move(heaps) in (after or [None])
        for move in product(range(4), range(5), [0]):
            assert game.is_legal(heaps, move) is (move in after)
        for move, result in after.items():
            assert game.play(heaps, move) == list(result)


def test_the_classic_game():
    won = []
    for heap in range(100):
        take = next((take for take in (1, 2, 3) if take <= heap and not won[heap - take]), None)
        won.append(take is not None)
        assert (nim.can_win(heap), nim.winning_take(heap)) == (won[heap], take)
    assert nim.can_win_many(range(100)).tolist() == won


@pytest.mark.parametrize("misere", [False, True])
def test_one_heap_of_a_set_game_needs_no_values(misere):
    takes, last = [2, 5, 70, 9000, 31_000], 50_000
    won = [misere] * 2 + [False] * 2 * last
    for heap in range(last + 1):
        for take in takes * (not won[heap]):
            won[heap + take] = True
    game = nim.Game.set(takes, misere=misere)
    assert game.can_win([last]) == won[last]
    assert [move.take for move in game.winning_moves([last])] == [take for take in takes if not won[last - take]]
    assert game.lost_heaps(last) == [heap for heap in range(last) if not won[heap]]
    assert game.reach == 4096

    told = []
    nim.Game.set([1, 3, 4, 10**8], misere=misere).prepare_lost_heaps(5 * 10**7, told.append)
    assert len(told) > 1 and told == sorted(set(told))
    periodic = nim.Game.set([2, 5, 9000], misere=misere)
    periodic.prepare_winner([10**18])
    assert (periodic.reach, periodic.lost_heaps_reach) == (4096, nim.UNLIMITED)
