"""Input, errors, long work and pickles."""

import copy
import os
import pickle
import pickletools
import signal
import threading
import weakref
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from itertools import count, islice
from math import isqrt
from pathlib import Path

import nim_heaps as nim
import numpy as np
import pandas as pd
import pytest
from nim_heaps import Game, Move

REPOSITORY = Path(__file__).parents[3]
NIM = Game.range(1)


def test_every_export_has_a_twin():
    twins = {"version": "__version__", "status_message": "Error", "check_move": "is_legal", "step": "extend"}
    twins |= {"save": "to_bytes", "load": "from_bytes", "prepare_values": "values"}
    twins |= {"class_of": "quotient"}
    # The constructors and the package's own loop call these.
    hidden = "new", "new_on_demand", "limit_memory", "add", "define", "options", "work", "give_up", "free"
    for export in (REPOSITORY / "packaging/exports.txt").read_text().split():
        if export.startswith(("nim_custom_", "nim_scored_")):
            name = export.split("_", 2)[2]
            assert name in hidden or hasattr(nim.Custom if "_custom_" in export else nim.Scored, name), export
            continue
        name = export.removeprefix("nim_").removeprefix("game_").removeprefix("new_").removesuffix("_misere")
        assert name == "free" or hasattr(Game if "_game_" in export else nim, twins.get(name, name)), export


def test_the_version_is_the_librarys():
    assert nim.__version__ == version("nim-heaps")
    assert f'\nversion = "{nim.__version__}"\n' in (REPOSITORY / "Cargo.toml").read_text()


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", ">u2", "i4", "u4", ">u4", "i8", "u8", "O"])
def test_numpy_arrays_of_any_type_and_stride(dtype):
    heaps = np.arange(24).astype(dtype)
    for view in heaps, heaps[::-5], heaps[:0]:
        assert NIM.best_move(view) == NIM.best_move(view.tolist())
        assert nim.can_win_many(view).tolist() == [heap % 4 != 0 for heap in view.tolist()]
    assert repr(Game.set(heaps[1:5:2])) == "Game.set([1, 3])"
    assert nim.winning_take(heaps[5]) == 1


def test_arrays_keep_their_shape():
    table = np.arange(15, dtype=np.uint32).reshape(3, 5)
    unaligned = np.frombuffer(b"\0" + table.tobytes(), np.uint32, offset=1)
    for heaps in table, table.T, unaligned, np.arange(2**21, dtype=np.uint32):
        wins = nim.can_win_many(heaps)
        assert wins.dtype == bool and np.array_equal(wins, heaps % 4 != 0)


CALLS = [
    nim.can_win,
    nim.winning_take,
    nim.fibonacci_take,
    lambda bad: nim.wythoff_move(1, bad),
    lambda bad: nim.moore_move([1, bad], 2),
    lambda bad: nim.can_win_many([1, bad]),
    lambda bad: nim.can_win_many(np.array([1, bad])),
    Game.range,
    lambda bad: Game.range(1, bad),
    lambda bad: Game.set([1, bad]),
    lambda bad: NIM.can_win([bad]),
    lambda bad: NIM.best_move([bad]),
    lambda bad: NIM.legal_moves([bad]),
    lambda bad: NIM.winning_moves([bad]),
    lambda bad: NIM.moves_to([1], bad),
    lambda bad: NIM.random_move([1], bad),
    lambda bad: NIM.is_legal([bad], (0, 1, 0)),
    lambda bad: NIM.play([1], (bad, 1, 0)),
    NIM.values,
    NIM.lost_heaps,
    NIM.extend,
]


@pytest.mark.parametrize("call", CALLS)
def test_bad_numbers_are_refused(call):
    for bad in -1, 2**64, np.int64(-1):
        with pytest.raises(nim.NumberError):
            call(bad)
    for bad in 1.5, "1":
        with pytest.raises(TypeError):
            call(bad)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: nim.can_win(2**32), nim.NumberError, "below 2"),
        (lambda: nim.can_win_many(np.array([2**32])), nim.NumberError, "below 2"),
        (lambda: Game.octal("0.7\x007"), nim.RulesError, "not an octal code"),
        (lambda: Game.octal("0.\ud800"), nim.RulesError, "not an octal code"),
        (lambda: Game.octal(0.77), TypeError, "str"),
        (lambda: Game.octal("0." + "1" * 256), nim.TooLargeError, "limit: an octal code may have 255 digits$"),
        (lambda: Game.set(count(1)), nim.TooLargeError, "limit: a set may have 2.20 takes$"),
        (lambda: Game.range(3, 1), ValueError, "bad takes"),
        (lambda: Game.range(3, misere=True), nim.RulesError, r"range\(1, 3\) .*range\(3, None\)"),
        (lambda: Game.range(1, 3, misere="no"), TypeError, "bool"),
        (lambda: NIM.can_win(5), TypeError, r"pass a list, such as \[5\]"),
        (lambda: NIM.play([5], Move(0, 6)), nim.IllegalMoveError, "illegal move"),
        (lambda: NIM.play([5], (0,)), TypeError, "three numbers"),
        (lambda: NIM.can_win(Counter({3: 2})), TypeError, "keys or its values"),
        (lambda: nim.can_win_many({3: 2}), TypeError, "keys or its values"),
        (lambda: NIM.can_win(pd.DataFrame([[4, 5]])), TypeError, "rows and columns"),
        (lambda: nim.can_win_many(pd.DataFrame([[4, 5]])), TypeError, "rows and columns"),
        (lambda: nim.can_win_many(np.ma.array([4, 5], "u4", mask=[0, 1])), TypeError, "masked"),
        (lambda: NIM.values(300, dtype="u1"), nim.NumberError, "do not fit"),
        (lambda: NIM.values(2**63, 2**63 + 1), nim.NumberError, "do not fit int64: pass dtype="),
        (lambda: NIM.values(3000, dtype="f2"), nim.NumberError, "do not fit"),
        (lambda: NIM.values(3, dtype=str), TypeError, "dtype"),
        (lambda: NIM.values(2**63), MemoryError, "out of memory"),
        (lambda: Game.set([1, 2**40]).can_win([2**30 + 1]), nim.ReachError, "no table can prove one"),
    ],
)
def test_errors_name_their_cause(call, error, message):
    with pytest.raises(error, match=message) as caught:
        call()
    assert type(pickle.loads(pickle.dumps(caught.value))) is type(caught.value)


def test_a_move_with_a_number_out_of_range_is_not_legal():
    for bad in -1, 2**64, np.int64(-1):
        assert [NIM.is_legal([5], move) for move in [(bad, 1), (0, bad), (0, 1, bad)]] == [False] * 3
    with pytest.raises(TypeError):
        NIM.is_legal([5], (0, 1.5))


def test_lists_are_lazy_and_exact_at_any_size():
    assert list(islice(NIM.legal_moves([2**64 - 1]), 1000)) == [(0, take, 0) for take in range(1, 1001)]
    assert NIM.best_move([2**64 - 1, 1]) == Move(heap=0, take=2**64 - 2, split=0)
    assert NIM.values(2**64 - 3, 2**64 - 1, "u8").tolist() == [2**64 - 3, 2**64 - 2]
    assert np.array_equal(NIM.values(5, 3_000_000), np.arange(5, 3_000_000))
    assert (NIM.values(5, 3).size, NIM.period, NIM.reach) == (0, None, nim.UNLIMITED)
    assert NIM.random_move([2**64 - 1], seed=0).take == 1 + 0xE220A8397B1DCDAF  # SplitMix64's first output
    assert len({NIM.random_move([2**60]) for _ in range(9)}) == 9


def test_habits():
    kayles = Game.octal("0.77")
    assert np.diff(kayles.values(5)).tolist() == [1, 1, 1, -2]
    assert Game.from_bytes(kayles.to_bytes()).rules == nim.Rules("octal", [0, 7, 7], False, False)
    assert Game.range(3, None, True).rules[:3] == ("range", [3, nim.UNLIMITED], True)
    assert np.array_equal(NIM.values(7, 2**21, dtype=np.int32), np.arange(7, 2**21))
    assert kayles.play([5], (0, 1)) == [4]
    assert weakref.ref(kayles)() is kayles
    assert (kayles.misere, Game.range(1, misere=True).misere) == (False, True)
    assert nim.can_win_many(pd.Series([4, 5], index=[1, 4])).tolist() == [False, True]
    assert repr(Game.set({1: "a", 3: "b"})) == "Game.set([1, 3])"


def test_questions_extend_the_game():
    """Figures: Flammenkamp's tables."""
    game = Game.octal("0.16")
    assert (game.values(229_790, 229_791).tolist(), game.reach, game.period) == ([23], 229_790, None)
    game.can_win([10**18])
    assert game.period == nim.Period(preperiod=105_351, period=149_459)


@pytest.fixture
def ctrl_c():
    """A shell starts its background jobs with SIGINT ignored, and Python then sets no handler."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: os.kill(os.getpid(), signal.SIGINT)
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_stops_long_work_and_keeps_it(ctrl_c):
    game, last = Game.octal("0.007"), 400_000  # Some seconds of work, if nothing stops it.

    def interrupt():  # It can run only if the work lets go of the GIL.
        while game.reach == 4096:
            pass
        ctrl_c()

    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=interrupt, daemon=True).start()
        game.can_win([last])
    assert 4096 < game.reach < last


def test_progress_may_use_the_game_and_stop_it():
    game, seen = Game.octal("0.007"), []

    def progress(reach):
        seen.append((reach, game.reach))
        if len(seen) == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        game.extend(400_000, progress=progress)
    assert all(told == real for told, real in seen) and 4096 < seen[0][0] < seen[2][0] == game.reach


def test_threads_share_a_game_while_it_extends():
    shared, alone = Game.grundy(), Game.grundy()
    positions = [[heap, 77] for heap in range(1000, 150_000, 997)]
    with ThreadPoolExecutor(4) as threads:
        extending = threads.submit(shared.extend, 200_000)
        assert list(threads.map(shared.best_move, positions)) == list(map(alone.best_move, positions))
        extending.result()


def test_a_misere_game_is_searched_until_it_is_too_complex():
    """Figures: Plambeck and Siegel, and CGSuite's tests."""
    game = Game.octal("0.07", misere=True)
    for heap in 1000, 10**18:
        with pytest.raises(nim.TooComplexError, match="reach is 33") as refusal:
            game.can_win([heap])
    assert type(pickle.loads(pickle.dumps(refusal.value))) is nim.TooComplexError
    assert not game.can_win([17]) and not game.can_win([35])
    assert Game.octal("0.644", misere=True).best_move([10**18])


# Pickles as release 1.1.0 wrote them, with protocol 0. They must always load.
STORED = {
    "Game.range(1)": b"Vrange\ntR(I1\nNtR.",
    "Game.range(3, None)": b"Vrange\ntR(I3\nNtR.",
    "Game.range(2, 5, misere=True)": b"Vrange\ntR(I2\nI5\nI01\ntR.",
    "Game.set([1, 3], misere=True)": b"Vset\ntR((lI1\naI3\naI01\ntR.",
    "Game.octal('0.07')": b"Voctal\ntR(V0.07\ntR.",
    "Game.octal('0.77', misere=True)": b"Voctal\ntR(V0.77\nI01\ntR.",
    "Game.grundy()": b"Vgrundy\ntR(tR.",
    "Game.grundy(misere=True)": b"Vgrundy\ntR(I01\ntR.",
}


@pytest.mark.parametrize(("text", "stored"), STORED.items())
def test_a_game_pickles_and_prints_as_its_rules(text, stored):
    game, stored = eval(text), b"c__builtin__\ngetattr\n(cnim_heaps\nGame\n" + stored
    assert pickletools.optimize(pickle.dumps(game, 0)).startswith(stored[:-1])
    for twin in game, pickle.loads(stored), pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
        assert repr(twin) == text
        assert [twin.can_win([heap]) for heap in range(20)] == [game.can_win([heap]) for heap in range(20)]


def test_three_games_with_a_formula():
    n = 7 * 10**18
    small = (n + isqrt(5 * n * n)) // 2
    assert nim.wythoff_move(small + n, small) is None and nim.wythoff_move(small + n + 9, small) == (9, 0)
    assert [n for n in range(30) if not nim.fibonacci_take(n)] == [0, 1, 2, 3, 5, 8, 13, 21]
    assert (nim.fibonacci_take(20, most=1), nim.fibonacci_take(21, 21)) == (0, 21)
    assert nim.moore_move([7, 7, 7], 2) is None and nim.moore_move(np.array([3, 5]), k=2) == [3, 5]
    with pytest.raises(nim.RulesError, match="k must be"):
        nim.moore_move([1], 0)
