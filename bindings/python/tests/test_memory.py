"""The limit of memory of a game with the caller's rules."""

import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import nim_heaps as nim
import pytest

MEASURE = """
import resource, nim_heaps as nim
def resident():
    return int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize()
game, before = nim.{game}, resident()
try:
    game.{question}
except nim.NoMemoryError as error:
    peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
    print(peak - before, resident() - before, error)
"""
LIMIT = 64 << 20


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("Custom(lambda n: [2 * n, 2 * n + 1]", "forecast([1])"),
        ("Custom(lambda s: [s + 'a', s + 'b']", "forecast([''])"),
        ("Custom(lambda t: [(2 * t[0], t[1] + 1), (2 * t[0] + 1, t[1] + 1)]", "grades([(1, 1000)])"),
        ("Custom(lambda n: [n - 1, n - 2, n - 3]", "can_win([0])"),
        ("Custom(lambda n: [[]]", "forecast(range(64))"),
        ("Custom(range", "can_win([10**7])"),
        ("Scored(lambda n: [(2 * n, n % 7), (2 * n + 1, n % 5)] if n < 2**60 else []", "margin(1)"),
    ],
)
def test_a_game_that_is_too_large_is_refused_near_its_limit(game, question):
    program = MEASURE.format(game=f"{game}, memory={LIMIT})", question=question)
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60, check=True)
    peak, held, message = output.stdout.split(maxsplit=2)
    assert int(peak) <= 1.5 * LIMIT and int(held) <= LIMIT / 8
    assert "memory=" in message and ("can_win" in message) == game.startswith("Custom")


def countdown(heap):
    name, n = heap
    return [(name, n - take) for take in (1, 2, 3) if take <= n]


def test_small_questions_for_ever_are_all_answered():
    listed = []
    game = nim.Custom(lambda heap: listed.append(heap) or countdown(heap), memory=1 << 20)
    for name in range(3000):
        assert game.best_move([(name, 101)]).leaves == ((name, 100),)
        assert game.forecast([(name, 40)]).length == 20
    listed.clear()
    assert not game.can_win([(0, 100)]) and listed, "the game never forgot"


def test_threads_that_do_not_fit_together_all_end():
    game = nim.Custom(countdown, memory=32 << 20)
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(lambda name: game.value([(name, 100_000 + name)]), range(3))) == [0, 1, 2]


def test_threads_wait_for_one_whose_progress_is_slow():
    game = nim.Custom(countdown, memory=8 << 20)

    def value(name):
        heaps = [(name, 25_000 + name)]
        deadline = time.monotonic() + 100

        def progress(_):
            assert time.monotonic() < deadline
            if name % 2:
                time.sleep(0.1)

        game.prepare(heaps, progress, "value")
        return game.value(heaps)

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(value, range(6))) == [0, 1, 2, 3, 0, 1]


def test_a_memory_error_from_the_rules_is_the_packages():
    def options(n):
        if n == 7:
            raise MemoryError
        return range(n)

    game = nim.Custom(options)
    with pytest.raises(nim.NoMemoryError):
        game.value([9])
    assert game.value([5]) == 5


def test_a_pickle_keeps_the_limit():
    for memory in 1e5, 100_000:
        with pytest.raises(nim.NoMemoryError, match="100000 bytes"):
            pickle.loads(pickle.dumps(nim.Custom(countdown, memory=memory))).value([(0, 10**5)])
    assert pickle.loads(pickle.dumps(nim.Custom(countdown, memory=None))).value([(0, 10**5)]) == 0
    stored = b"ccopy_reg\n_reconstructor\n(cnim_heaps\nCustom\nc__builtin__\nobject\nNtR"
    stored += b"(dV_options\nc__builtin__\nxrange\nsV_misere\nI00\nsV_memory_limit\nI9000\nsb."
    with pytest.raises(nim.NoMemoryError, match="9000 bytes"):
        pickle.loads(stored).value([5000])


@pytest.mark.parametrize(("memory", "error"), [(-1, nim.NumberError), ("2 GB", TypeError), (float("nan"), TypeError)])
def test_a_bad_limit(memory, error):
    for kind in nim.Custom, nim.Scored:
        with pytest.raises(error):
            kind(range, memory=memory)
