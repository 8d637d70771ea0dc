"""Games with points: a search that does not prune, published results, and bad input."""

import pickle
import random
from functools import cache
from itertools import repeat

import nim_heaps as nim
import numpy as np
import pytest
from nim_heaps import Scored, Turn


def from_either_end(coins):
    if coins:
        yield coins[1:], coins[0]
        yield coins[:-1], coins[-1]


@pytest.mark.parametrize("most", [3, 2**55])
@pytest.mark.parametrize("seed", range(6))
def test_random_games_agree_with_the_game_tree(seed, most):
    draw = random.Random(seed)
    lists = {
        f"s{n}": [
            (f"s{draw.randrange(n)}", draw.randint(-most, most), draw.random() < 0.3)
            for _ in range(draw.randint(0, 4 * bool(n)))
        ]
        for n in range(80)
    }

    @cache
    def grades(state):
        turns = [
            Turn(option, after, points, again, points + (margin(after) if again else -margin(after)))
            for option, (after, points, again) in enumerate(lists[state])
        ]
        return sorted(turns, key=lambda turn: -turn.margin)

    def margin(state):
        return grades(state)[0].margin if lists[state] else 0

    game = Scored(lists.__getitem__)
    for state in draw.sample(sorted(lists), 80):
        expected = [
            (game.margin, margin(state)),
            (game.best_move, next(iter(grades(state)), None)),
            (game.grades, grades(state)),
        ]
        for question, answer in draw.sample(expected, 3):
            assert question(state) == answer


def test_coins_in_a_row():
    """Figures: the samples of AtCoder's Educational DP Contest, task L."""
    game = Scored(from_either_end)
    assert [game.margin(coins) for coins in [(10, 80, 90, 30), (10, 100, 10), (4, 2, 9, 7, 1, 5)]] == [10, -80, 2]
    assert game.best_move((10, 80, 90, 30)) == Turn(1, (10, 80, 90), 30, False, 10)


@pytest.mark.parametrize("turn", [[0, 5, True], (0, np.int8(5), np.True_), (0, np.uint64(5), 1)])
def test_a_turn_as_people_write_it(turn):
    best = Scored(lambda n: [turn] * n).best_move(1)
    assert repr(best) == "Turn(option=0, state=0, points=5, again=True, margin=5)"


def raises(n):
    raise KeyError(n)


@pytest.mark.parametrize(
    ("bad", "error", "message"),
    [
        (lambda n: [0], TypeError, r"turns\(7\) gave 0: a turn is"),
        (lambda n: ["ab"], TypeError, "a turn is"),
        (lambda n: [(0,)], TypeError, "a turn is"),
        (lambda n: [(0, 1, 5)], TypeError, "a turn is"),
        (lambda n: [(0, 1, True, 1)], TypeError, "a turn is"),
        (lambda n: [(0, 0.5)], TypeError, "points are integers"),
        (lambda n: [(0, 2**63)], nim.NumberError, "points must be"),
        (lambda n: [(0, np.int8(127) + np.int8(1))], nim.NumberError, "overflowed"),
        (lambda n: [(1, 2**63 - 1, True)], nim.TooLargeError, "a margin must be"),
        (lambda n: [([], 1)], TypeError, "unhashable"),
        (lambda n: [(7, 1)], nim.RulesError, "state 7 can lead back"),
        (lambda n: [(n + 1, 1)], nim.TooLargeError, "never ends"),
        (lambda n: repeat((0, 1)), nim.TooLargeError, "2.25 turns"),
        (lambda n: None, TypeError, r"turns\(7\) returned None"),
        (raises, KeyError, "7"),
    ],
)
def test_bad_rules_get_a_clear_error_and_the_game_goes_on(bad, error, message):
    game = Scored(lambda n: bad(n) if n > 6 else [(n - 1, n)] * (n > 0))
    with pytest.raises(error, match=message):
        game.margin(7)
    assert game.margin(5) == 5 - 4 + 3 - 2 + 1


def test_progress_stops_the_work_and_keeps_it():
    def stop(listed):
        raise InterruptedError

    listed = []
    game = Scored(lambda n: listed.append(n) or [(n - 1, 1)] * (n > 0))
    with pytest.raises(InterruptedError):
        game.prepare(100_001, stop, goal="margin")
    assert 0 < len(listed) < 100_000
    assert game.margin(100_001) == 1 and len(listed) == 100_002
    with pytest.raises(ValueError, match='"margin", "move"'):
        game.prepare(5, goal="value")


def test_it_pickles_as_its_function_and_its_limit():
    game = pickle.loads(pickle.dumps(Scored(from_either_end, memory=1 << 20)))
    assert repr(game) == "Scored(from_either_end)" and game.margin((1, 5)) == 4
    with pytest.raises(nim.NoMemoryError, match="1048576 bytes"):
        game.margin(tuple(random.Random(1).choices(range(99), k=300)))
    assert pickle.loads(pickle.dumps(game.best_move((1, 5)))) == (1, (1,), 5, False, 4)
    stored = b"ccopy_reg\n_reconstructor\n(cnim_heaps\nScored\nc__builtin__\nobject\nNtR"
    stored += b"(dV_turns\nc__builtin__\nlist\nsV_memory_limit\nNsb."
    assert pickle.loads(stored).margin((((), 3),)) == 3
