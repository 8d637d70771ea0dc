"""Positions past the quotient, questions that take long, and saved games."""

import copy
import logging
import pickle
import signal
import struct
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import nim_heaps as nim
import pytest
from nim_heaps import Game

SAVES = Path(__file__).parents[3] / "tests/saves"


def moves(heaps):
    """Those of 0.354, each with what it leaves."""
    for i, heap in enumerate(heaps):
        for take, digit in (1, 3), (2, 5), (3, 4):
            for split in range((heap - take) // 2 + 1):
                if digit & (4 if split else 2 if take < heap else 1):
                    after = (*heaps[:i], heap - take - split, split, *heaps[i + 1 :])
                    yield (i, take, split), tuple(sorted(filter(None, after)))


@cache
def wins(heaps):
    after = [wins(result) for _, result in moves(heaps)]
    return not after or not all(after)


def winning(heaps):
    return [move for move, result in moves(heaps) if not wins(result)]


def test_threads_and_lazy_lists_stay_right_while_other_positions_are_prepared():
    game = Game.octal("0.354", misere=True)
    positions = [(heap, 1, heap % 7) for heap in range(5, 24)]
    lists = [game.winning_moves(heaps) for heaps in positions]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(game.can_win, positions * 5)) == list(map(wins, positions * 5))
    assert list(map(list, lists)) == list(map(winning, positions))


def test_progress_may_ask_about_another_position():
    game, seen = Game.octal("0.354", misere=True), []

    def progress(reach):
        seen.append(reach)
        assert len(seen) < 2000 and game.can_win([len(seen) % 9 + 5]) is wins((len(seen) % 9 + 5,))

    game.prepare([58], progress)
    assert len(seen) > 5 and seen[-1] == game.reach == 4
    assert game.best_move([58]) == Game.octal("0.354", misere=True).best_move([58])


def test_lost_heaps_are_prepared_and_searched():
    game = Game.octal("0.354", misere=True)
    for start in 0, 3, 7:
        assert game.lost_heaps(start, 24) == [heap for heap in range(start, 24) if not wins((heap,))]
    assert Game.range(1, 3).lost_heaps(1, 3_000_000) == list(range(4, 3_000_000, 4))
    assert Game.range(1, 3).lost_heaps(2**64 - 6, 2**64 - 1) == [2**64 - 4]
    assert Game.grundy().lost_heaps(1222, 9000) == [1222] and game.lost_heaps(9, 3) == []
    with pytest.raises(nim.TooComplexError):
        game.lost_heaps(1000)
    with pytest.raises(nim.TooLargeError, match="at once"):
        Game.range(1).lost_heaps(10**18)


def test_quotients():
    """Figures: Plambeck and Siegel."""
    kayles = Game.octal("0.77", misere=True)
    q = kayles.quotient()
    assert (q.order, len(q.lost), q.reach, q.period) == (40, 9, nim.UNLIMITED, (71, 12))
    assert q.lost == tuple(sorted(q.lost)) and q.class_of([]) == 0
    assert q.times(q.class_of([5]), q.class_of([10**18])) == q.class_of([5, 10**18])
    assert [heap for heap in range(21) if q.class_of([heap]) in q.lost] == kayles.lost_heaps(21) == [1, 4, 9, 12, 20]

    dawson = Game.octal("0.07", misere=True)
    first = dawson.quotient()
    before = repr(first)
    dawson.extend(33)
    assert repr(dawson.quotient()) == "<Quotient of 638 classes, 109 lost, for heaps up to 33>" != before == repr(first)
    with pytest.raises(nim.ReachError, match=f"up to {first.reach}"):
        first.class_of([33])
    with pytest.raises(nim.NumberError, match="no such class"):
        q.times(0, 40)
    with pytest.raises(nim.RulesError, match="written as an octal code"):
        Game.set([1, 3, 4], misere=True).quotient()


@pytest.mark.parametrize("code", ["0.77", "0.07"])
def test_a_quotient_pickles(code):
    def tables(q):
        heaps, classes = range(min(q.reach, 200) + 1), range(q.order)
        return repr(q), q.lost, q.period, [q.class_of([heap]) for heap in heaps], [q.times(x, x // 2) for x in classes]

    quotient = Game.octal(code, misere=True).quotient()
    assert tables(pickle.loads(pickle.dumps(quotient))) == tables(quotient)


def test_a_stored_quotient_loads():
    """Misere 0.3, where a turn takes one stone: an odd number of stones is lost."""
    saved = b"nim-game" + struct.pack("<IBH4H2BQQ2H", 1, 255, 2, 0, 1, 1, 0, 0, 1, 2, 2, 0, 1)
    saved += zlib.crc32(saved).to_bytes(4, "little")
    stored = b"c__builtin__\ngetattr\n(cnim_heaps\nQuotient\nV_load\ntR(C" + bytes([len(saved)]) + saved + b"tR."
    quotient = pickle.loads(stored)
    assert (quotient.lost, quotient.period, quotient.class_of([10**18, 3])) == ((1,), (0, 2), 1)
    with pytest.raises(nim.SaveError):
        Game.from_bytes(saved)


def test_values_never_start_a_search():
    misere, normal = Game.octal("0.354", misere=True), Game.octal("0.354")
    assert misere.values(10_000).tolist() == normal.values(10_000).tolist()
    assert misere.value([20_000, 7]) == normal.value([20_000, 7]) == normal.value([20_000]) ^ normal.value([7])
    assert list(misere.moves_to([30_000], 0)) == list(normal.moves_to([30_000], 0))


def test_a_long_question_warns_once(caplog):
    class Stop(logging.Handler):
        def emit(self, record):
            raise InterruptedError(record.getMessage())

    game, logger, stop = Game.octal("0.007"), logging.getLogger("nim_heaps"), Stop()
    logger.addHandler(stop)
    try:
        with pytest.raises(InterruptedError, match="Ctrl-C.*prepare") as caught:
            game.can_win([1_000_000])  # A minute or two, if nothing stops it.
    finally:
        logger.removeHandler(stop)
    assert f"reach of {game.reach}" in str(caught.value)
    caplog.clear()
    game.can_win([game.reach + 100])
    assert not caplog.records


def test_a_long_search_does_not_warn_of_years(caplog):
    """The signal only makes the search seem long."""
    before = signal.signal(signal.SIGALRM, lambda *_: time.sleep(3.1))
    try:
        game = Game.octal("0.354", misere=True)
        signal.setitimer(signal.ITIMER_REAL, 0.01)
        game.can_win([58])
        assert signal.getitimer(signal.ITIMER_REAL)[0] == 0 and not caplog.records
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def test_refusals_advise_only_what_can_help():
    with pytest.raises(nim.ReachError, match=r"heap 1048576; extend\(10000000000\) hunts"):
        Game.octal("0.354").can_win([10**10])
    for game in Game.grundy(), Game.set([1, 2**40]):
        with pytest.raises(nim.ReachError, match="no table can prove one"):
            game.can_win([10**10])


def test_earlier_questions_do_not_spoil_a_hunt():
    game = Game.set([*range(1, 346 * 3000, 346), 1_040_001])
    assert [game.can_win([heap]) for heap in (1_000_000, 1_050_000, 10**18)] == [False] * 3


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("range", "Game.range(2, 5, misere=True)"),
        ("set", "Game.set([1, 4, 10], misere=True)"),
        ("octal", "Game.octal('0.77')"),
        ("grundy-misere", "Game.grundy(misere=True)"),
    ],
)
def test_the_stored_saves(name, text):
    stored = (SAVES / f"{name}.nim").read_bytes()
    assert eval(text).to_bytes() == stored
    for data in stored, bytearray(stored), memoryview(stored):
        game = Game.from_bytes(data)
        assert (repr(game), game.misere, game.to_bytes()) == (text, "misere" in text, stored)
    with pytest.raises(nim.SaveError, match="cut short"):
        Game.from_bytes(stored[:-1])
    with pytest.raises(TypeError):
        Game.from_bytes(name)


def test_pickles_and_copies_carry_the_work():
    """Figures: Flammenkamp's tables."""
    solved, stuck = Game.octal(".127"), Game.octal("0.07", misere=True)
    solved.extend(100_000)
    stuck.extend(31)
    for twin in copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game)):
        assert (repr(twin(solved)), twin(solved).period) == ("Game.octal('.127')", (46_578, 4))
        assert twin(stuck).reach == 31
        twin(stuck).extend(32)
        assert stuck.reach == 31


def test_a_pickle_of_release_1_2_loads():
    saved = (SAVES / "grundy.nim").read_bytes()
    stored = b"c__builtin__\ngetattr\n(cnim_heaps\nGame\nVgrundy\ntR(tRB" + len(saved).to_bytes(4, "little")
    assert pickle.loads(stored + saved + b"b.").reach == 5000


def test_pickles_and_copies_carry_the_lost_heaps():
    game = Game.set([1, 2, 9999999])
    with pytest.raises(nim.ReachError, match=r"prepare_lost_heaps\(2\*\*30\)"):
        game.can_win([10**18])
    game.prepare_lost_heaps(2**30)
    for twin in copy.copy(game), pickle.loads(pickle.dumps(game)), Game.from_bytes(game.to_bytes()):
        assert twin.best_move([10**18]) == game.best_move([10**18])
