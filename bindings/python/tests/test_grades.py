"""Grades, and a move in time. The library's tests stop the work after every step; these check the package's part."""

import importlib.util
import os
import random
from functools import cache
from pathlib import Path

import nim_heaps as nim
import pytest

spec = importlib.util.spec_from_file_location(
    "connect_four", Path(os.environ["REPOSITORY"], "bindings/python/examples/connect_four.py")
)
connect_four = importlib.util.module_from_spec(spec)
spec.loader.exec_module(connect_four)


@pytest.mark.parametrize("seed", range(8))
def test_grades_agree_with_the_game_tree(seed):
    draw = random.Random(seed)
    lists = [draw.choices(range(n), k=draw.randint(0, 4 * bool(n))) for n in range(60)]

    def graded(n):
        lengths = [(length(after) + 1, option) for option, after in enumerate(lists[n])]
        return sorted(lengths, key=lambda grade: (0, grade[0]) if grade[0] % 2 else (1, -grade[0]))

    @cache
    def length(n):
        return graded(n)[0][0] if lists[n] else 0

    game = nim.Custom(lists.__getitem__)
    for n in draw.sample(range(60), 60):
        for seconds in draw.sample([None, 30, float("inf")], 3):
            grades = game.grades([n], seconds=seconds)
            assert [(grade.length, grade.move.option) for grade in grades] == graded(n)
            assert [grade.outcome for grade in grades] == ["win" if moves % 2 else "loss" for moves, _ in graded(n)]
            assert game.forecast([n], seconds=seconds) == (grades[0] if grades else ("loss", 0, None))


def test_no_time_gives_the_legal_moves_and_what_is_known():
    listed = []
    game = nim.Custom(lambda n: listed.append(n) or range(n))
    assert game.grades([2], seconds=0) == [("unknown", None, (0, (0,))), ("unknown", None, (0, (1,)))]
    assert game.forecast([2], seconds=0) == ("unknown", None, (0, (0,))) and listed == [2]
    game.prepare([2], goal="grades")
    assert game.grades([2], seconds=0) == [("win", 1, (0, (0,))), ("loss", 2, (0, (1,)))]


@pytest.mark.parametrize(("seconds", "error"), [(-1, ValueError), (float("nan"), ValueError), ("1", TypeError)])
def test_a_bad_time(seconds, error):
    for call in nim.Custom(range).grades, nim.Custom(range).forecast:
        with pytest.raises(error):
            call([3], seconds=seconds)


def test_the_limit_ends_a_timed_search_and_the_one_defence_is_found():
    board = connect_four.START
    for column in 1, 4, 1, 3, 1:
        board = connect_four.moves(board)[column]
    grades = nim.Custom(connect_four.options, memory=4 << 20).grades([board], seconds=120)
    assert grades[0].move.leaves == (connect_four.moves(board)[1],)
    assert [grade[:2] for grade in grades] == [("unknown", None)] + [("loss", 2)] * 6


def test_an_opponent_with_little_memory_plays_a_whole_game():
    draw, game, board = random.Random(1), nim.Custom(connect_four.options, memory=2 << 20), connect_four.START
    for _ in range(21):
        [board] = game.forecast([board], seconds=60).move.leaves
        if not connect_four.options(board):
            return
        board = draw.choice(connect_four.options(board))
    pytest.fail("it did not beat random play")
