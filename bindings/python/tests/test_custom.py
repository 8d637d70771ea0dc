"""Games with the caller's rules: the game tree, published results, and bad input."""

import copy
import gc
import pickle
import random
import time
import weakref
from collections import Counter, namedtuple
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, reduce
from itertools import count, product, repeat
from operator import xor

import cattrs
import nim_heaps as nim
import numpy as np
import pydantic
import pytest
from nim_heaps import Choice, Custom


def lasker(n):
    yield from range(n)
    yield from ([a, n - a] for a in range(1, n // 2 + 1))


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_random_games_agree_with_the_game_tree(seed, misere):
    draw, names = random.Random(seed), "abcdef"
    lists = {
        name: [draw.choices(names[:i], k=draw.randint(0, 3 * bool(i))) for _ in range(draw.randint(0, 3))]
        for i, name in enumerate(names)
    }
    listed, calls_left = [], [0]

    def options(name):
        calls_left[0] -= 1
        if calls_left[0] < 0:
            raise InterruptedError
        listed.append(name)
        return lists[name]

    game = Custom(options, misere=misere)

    def results(heaps):
        for i, heap in enumerate(heaps):
            for parts in lists[heap]:
                yield Choice(i, tuple(parts)), [*heaps[:i], *parts, *heaps[i + 1 :]]

    @cache
    def search(heaps):
        return any(not wins(result) for _, result in results(heaps)) if heaps else misere

    def wins(heaps):
        return search(tuple(sorted(heap for heap in heaps if lists[heap])))

    @cache
    def value(heap):
        reached = {reduce(xor, map(value, parts), 0) for parts in lists[heap]}
        return next(least for least in count() if least not in reached)

    def ask_and_stop(heaps):
        """Some question, with `options` raising once it has been called a few times."""
        calls_left[0] = draw.randrange(3)
        with suppress(InterruptedError):
            game.prepare(heaps, goal=draw.choice([None, "winner", "move", "moves", "value"]))
        calls_left[0] = len(names)

    for heaps in draw.sample([[], *map(list, product(names, names[:4]))], 25):
        legal = [choice for choice, _ in results(heaps)]
        winning = [choice for choice, result in results(heaps) if not wins(result)]
        questions = [
            (game.can_win, wins(heaps)),
            (game.value, reduce(xor, map(value, heaps), 0)),
            (game.best_move, next(iter(winning or legal), None)),
            (lambda heaps: list(game.winning_moves(heaps)), winning),
            (lambda heaps: list(game.legal_moves(heaps)), legal),
        ]
        for question, expected in draw.sample(questions, len(questions)):
            ask_and_stop(draw.choices(names, k=2))
            assert question(heaps) == expected
        assert game.random_move(heaps) in (legal or [None])
        for choice, result in results(heaps):
            assert game.play(heaps, choice) == result
    assert len(listed) == len(set(listed))


@pytest.mark.parametrize("misere", [False, True])
def test_it_lists_no_heap_that_the_plain_search_would_not(misere):
    def options(n):
        listed.add(n)
        return [n - take for take in (n % 7 + 1, 2, n % 11 + 3, 9) if take <= n]

    @cache
    def wins(n):
        after = options(n)
        return any(not wins(left) for left in after) if after else misere

    listed = set()
    expected, plain = wins(300), listed
    listed = set()
    assert Custom(options, misere).can_win([300]) is expected and listed <= plain


def test_each_call_does_only_its_own_work():
    listed = []
    game = Custom(lambda n: listed.append(n) or range(n))
    assert len(list(game.legal_moves([90, 80]))) == 170 and game.play([70], (0, [5])) == [5]
    assert game.random_move([60]) and listed == [90, 80, 70, 60]
    game.prepare([50], goal="move")
    assert game.best_move([50]) == (0, (0,)) and listed[4:] == [50, 0]
    game.prepare([50])
    assert sorted(listed) == [*range(51), 60, 70, 80, 90]
    with pytest.raises(ValueError, match='"winner", "move"'):
        game.prepare([5], goal="win")
    for call in game.prepare, nim.Game.grundy().prepare:
        with pytest.raises(TypeError, match="goal="):
            call([5], "winner")


def test_a_winner_is_not_sent_round_in_circles():
    game = Custom({"a": ["b", "end"], "b": ["a"], "end": []}.get)
    assert [game.can_win([heap]) for heap in ("end", "a", "b")] == [False, True, False]
    with pytest.raises(nim.RulesError, match="can lead back"):
        game.best_move(["a"])


def test_a_choice_knows_its_option():
    game = Custom(lasker)
    best = game.best_move([2, 5, 7])
    heap, leaves = best
    assert (heap, best.option, best) == (2, 7, Choice(2, (1, 6))) and list(lasker(7))[7] == [*leaves]
    assert [choice.option for choice in game.legal_moves([700, 2])] == [*range(1050), *range(3)]
    assert game.random_move([9], 5).option == nim.Game.range(1).random_move([13], 5).take - 1
    assert pickle.loads(pickle.dumps(best)).option == 7
    assert pickle.loads(b"\x80\x02cnim_heaps\nChoice\nK\x02K\x01K\x06\x86\x86\x81.") == best


def test_a_choice_is_a_pair_to_other_tools():
    best = Custom(lasker).best_move([2, 5, 7])
    assert best._replace(heap=0) == (0, (1, 6)) and best._replace(heap=0).option == 7
    assert cattrs.structure(cattrs.unstructure(best), Choice) == best
    adapter = pydantic.TypeAdapter(Choice)
    assert adapter.dump_json(best) == b"[2,[1,6]]" and adapter.validate_json("[2,[1,6]]") == best


def test_a_cycle_that_is_never_met_does_no_harm():
    game = Custom(lambda n: [0, n] if n else [])
    assert game.best_move([1]) == (0, (0,))
    with pytest.raises(nim.RulesError, match="heap 1 can lead back"):
        game.prepare([1])


def test_options_may_change_a_board_in_place():
    board = []

    def options(taken):
        assert not board
        board.extend(taken)
        for cell in sorted({*range(5)} - {*taken}):
            board.append(cell)
            yield frozenset(board)
            board.pop()
        board.clear()

    assert Custom(options).value([frozenset()]) == 1


Pair = namedtuple("Pair", "left right")


@pytest.mark.parametrize("heap", ["+++", (1, 0, 1), ((1, 0), (0, 1), (1, 1)), b"abc"])
def test_a_split_written_as_a_tuple_is_refused(heap):
    def splits(write):
        return Custom(lambda t: [write((t[:i], t[i + 1 :])) for i in range(len(t))] if t == heap else [])

    with pytest.raises(nim.RulesError, match="For several, give the list .* For one, give"):
        splits(tuple).can_win([heap])
    for write, count_left in (list, 2), (Pair._make, 1), (lambda pair: [pair], 1):
        assert len(splits(write).best_move([heap]).leaves) == count_left


@pytest.mark.parametrize(
    ("heap", "option"),
    [((3, 0), (2, 0)), (((1,), (2,)), ((), ())), ((), ((0, 0), (1, 1))), ("ab", ("a", 1)), ((("x",), 0), ((), 1))],
)
def test_a_tuple_that_can_be_only_one_heap_is_one(heap, option):
    assert Custom(lambda given: [option] if given == heap else []).best_move([heap]) == (0, (option,))


@pytest.mark.parametrize("wrap", [lambda n: n, lambda n: (n, "x"), lambda n: Pair(frozenset([n]), 0)])
@pytest.mark.parametrize("kind", [int, np.uint8])
def test_numpy_numbers_become_pythons(wrap, kind):
    heaps = {wrap(n): n for n in range(8)}

    def options(heap):
        n = heaps[heap]
        assert repr(heap) == repr(wrap(n))
        return [wrap(kind(m)) for m in (n - 1, n - 3, n - 4) if m >= 0]

    game = Custom(options)
    assert game.value(map(wrap, np.array([7], np.uint8))) == game.value([wrap(7)]) == 0
    assert repr(game.best_move([wrap(np.uint8(6))]).leaves) == repr((wrap(2),))


@dataclass(frozen=True)
class Pile:
    n: int


def take_1_3_or_4(pile):
    return [Pile(m) for m in (pile.n - 1, pile.n - 3, pile.n - 4) if m >= 0]


def test_an_overflow_in_the_rules_is_an_error_and_spoils_nothing():
    game, settings = Custom(take_1_3_or_4), np.geterr()
    for n in range(1, 12):
        with pytest.raises(nim.NumberError, match="overflowed"):
            Custom(take_1_3_or_4).forecast([Pile(np.uint8(n))])
    with pytest.raises(nim.NumberError, match="overflowed"):
        game.forecast([Pile(np.uint8(9))])
    assert game.forecast([Pile(9)]).outcome == "loss"
    # This question succeeds, and leaves NumPy's numbers in the game.
    assert len(list(game.legal_moves([Pile(np.uint8(30))]))) == 3
    assert [n for n in reversed(range(31)) if game.value([Pile(n)]) == 0] == [30, 28, 23, 21, 16, 14, 9, 7, 2, 0]
    game = Custom(take_1_3_or_4)
    list(game.legal_moves([Pile(np.uint8(6))]))
    assert game.value([Pile(6)]) == 2 and np.geterr() == settings


def test_rules_may_choose_to_wrap():
    def options(n):
        with np.errstate(over="ignore"):
            return [int(np.uint8(n) + np.uint8(1))] if n else []

    assert Custom(options).forecast([250]).length == 6


def test_a_heap_keeps_what_python_has_no_twin_for():
    class Board(tuple):
        pass

    board = Board([np.int8(3)])
    board.name = "first"
    for heap in board, np.bytes_(b"a\0"), np.float64("nan"), (np.float32("nan"), np.int8(1)):
        seen = []
        assert Custom(lambda given, seen=seen: seen.append(given) or []).value([heap, heap]) == 0
        assert seen == [heap] and getattr(seen[0], "name", None) == getattr(heap, "name", None)


def test_heaps_with_one_hash_are_told_apart():
    same = 2**61 - 1
    game = Custom(lambda n: [n - same] if n >= same else [])
    assert [game.forecast([k * same + 1]).length for k in (5, 2, 9)] == [5, 2, 9]


def test_a_listing_that_raises_leaves_nothing_behind():
    def options(n):
        yield from [n - 1] * (n > 0)
        yield from range(n - 1)

    for position in [10.0], [10.0, 9]:
        game = Custom(options)
        with pytest.raises(TypeError):
            game.value(position)
        assert game.value([10]) == 10


def test_a_position_in_a_form_that_the_rules_cannot_read_spoils_nothing():
    game = Custom(range)
    with pytest.raises(TypeError):
        game.value([5.0, 7.0])
    assert game.value([5]) == 5 and repr(game.best_move([9, 7])) == "Choice(heap=0, leaves=(7,))"


def test_unrelated_rules_do_not_make_a_misere_sum_too_complex():
    def options(heap):
        code, n = heap
        for take, digit in enumerate(map(int, code[:n]), 1):
            left = n - take
            parts = [part for part in range(left // 2 + 1) if digit & (4 if part else 2 if left else 1)]
            yield from ([(code, part), (code, left - part)] for part in parts)

    game, rows = Custom(options, misere=True), [*range(1, 21)] * 3
    game.can_win([("354", 8)] * 2)
    assert game.can_win([("77", row) for row in rows]) is nim.Game.octal("0.77", misere=True).can_win(rows)


def test_built_in_games_agree_with_their_rules():
    def kayles(n):
        return [[a, n - take - a] for take in (1, 2) for a in range(n - take + 1)]

    for misere in False, True:
        for options, game in [
            (kayles, nim.Game.octal("0.77", misere)),
            (lambda n: [n - take for take in (1, 3, 4) if take <= n], nim.Game.set([1, 3, 4], misere)),
        ]:
            custom = Custom(options, misere)
            for heaps in product(range(25), [0, 4, 11]):
                assert (custom.can_win(heaps), custom.value(heaps)) == (game.can_win(heaps), game.value(heaps))


def test_laskers_nim():
    """Figures: Ferguson, Game Theory, part I."""
    game = Custom(lasker)
    assert [game.value([n]) for n in range(13)] == [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11]
    assert game.best_move([2, 5, 7]) == Choice(heap=2, leaves=(1, 6))
    assert game.play([2, 7, 5], (1, [6, 1])) == [2, 6, 1, 5]
    assert not any(game.is_legal([7], move) for move in [(0, (7,)), (0, ()), (1, (1,)), (-1, (1,)), (0, (1, 5))])
    assert len({game.random_move([9], seed) for seed in range(200)}) == 13
    assert game.random_move([99], 5) == game.random_move([99], 5)


def test_wythoffs_game_and_fibonacci_nim():
    def wythoff(state):
        a, b = state
        return [
            (a - i, b - j)
            for take in range(1, 20)
            for i, j in ((take, 0), (0, take), (take, take))
            if i <= a and j <= b
        ]

    game = Custom(wythoff)
    lost = [(a, b) for a in range(1, 9) for b in range(a, 14) if not game.can_win([(a, b)])]
    assert lost == [(1, 2), (3, 5), (4, 7), (6, 10), (8, 13)]

    game = Custom(lambda state: [(state[0] - take, 2 * take) for take in range(1, min(state) + 1)])
    assert [n for n in range(1, 60) if not game.can_win([(n, n - 1)])] == [1, 2, 3, 5, 8, 13, 21, 34, 55]


def test_options_is_called_once_for_each_heap_that_is_reached():
    calls = Counter()

    def halve(n):
        calls[n] += 1
        return [n // 2, [n // 2, n // 3]] if n else []

    game = Custom(halve)
    game.best_move([10**18, 10**18 // 2])
    list(game.legal_moves([10**18]))
    assert set(calls.values()) == {1} and len(calls) < 2000


@pytest.mark.parametrize("misere", [False, True])
def test_depth_costs_no_stack(misere):
    assert Custom(lambda n: [n - 1] if n else [], misere).can_win([10**6]) is misere


def raises(n):
    raise KeyError(n)


@pytest.mark.parametrize(
    ("bad", "error", "message"),
    [
        (lambda n: [7 if n == 9 else n + 1], nim.RulesError, "heap 7 can lead back"),
        (lambda n: repeat([0, 1]), nim.TooLargeError, "2.24 parts"),
        (lambda n: repeat([]), nim.TooLargeError, "2.24 options"),
        (lambda n: [{}], TypeError, "unhashable"),
        (lambda n: [[[1]]], TypeError, "unhashable"),
        (lambda n: None, TypeError, r"options\(7\) returned None"),
        (raises, KeyError, "7"),
    ],
)
def test_bad_rules_get_a_clear_error_and_lose_nothing(bad, error, message):
    small = []

    def options(n):
        if n > 6:
            return bad(n)
        small.append(n)
        return range(n)

    game = Custom(lambda n: [5, 7] if n == "top" else options(n))
    for _ in range(2):
        with pytest.raises(error, match=message):
            game.can_win(["top"])
    assert game.value([5]) == 5 and sorted(small) == list(range(6))


def test_play_that_never_ends_is_refused_and_the_game_goes_on():
    game = Custom(lambda n: [n + 1] if n > 6 else range(n))
    with pytest.raises(nim.TooLargeError, match="never ends"):
        game.can_win([7])
    assert game.value([5]) == 5


def test_a_state_given_as_a_position_is_named_as_the_cause():
    def rook(square):
        x, y = square
        return [(less, y) for less in range(x)] + [(x, less) for less in range(y)]

    with pytest.raises(TypeError, match=r"if it is one, pass \[\(3, 5\)\]"):
        Custom(rook).can_win((3, 5))
    assert Custom(rook).value(((3, 5),)) == 3 ^ 5


def test_bad_arguments():
    game = Custom(lasker)
    for call in [
        lambda: game.can_win(5),
        lambda: game.can_win("57"),
        lambda: game.can_win([[5]]),
        lambda: game.can_win(Counter([5])),
        lambda: game.play([5], (0, 1)),
        lambda: Custom([1, 2]),
        lambda: Custom(lasker, misere="no"),
    ]:
        with pytest.raises(TypeError):
            call()
    with pytest.raises(nim.IllegalMoveError):
        game.play([5], Choice(0, (5,)))


def test_options_may_not_ask_its_own_game():
    game = Custom(lambda n: [game.value([0])] if n == 3 else range(n))
    with pytest.raises(nim.RulesError, match="its own options"):
        game.prepare([4])
    assert game.value([2]) == 2


def test_progress_stops_the_work_and_keeps_it():
    calls = count()

    def options(n):
        next(calls)
        return lasker(n)

    def stop(heaps_listed):
        if heaps_listed > 400:
            raise InterruptedError

    game = Custom(options)
    with pytest.raises(InterruptedError):
        game.prepare([900], stop)
    assert game.value([900]) == 899 and next(calls) == 901


def test_progress_may_wait_for_a_thread_that_asks_the_game():
    game, values = Custom(lasker), []
    with ThreadPoolExecutor(1) as other:
        game.prepare([600], lambda _: values.append(other.submit(game.value, [601]).result(60)))
    assert values and set(values) == {601}


def test_a_long_question_warns_once(caplog):
    game = Custom(lambda n: time.sleep(0.1) or [n - 1] * (n > 0))
    assert game.can_win([35]) and game.can_win([37])
    assert [record.getMessage()[:15] for record in caplog.records] == ["still searching"]


def test_threads_share_a_game():
    shared, alone = Custom(lasker, misere=True), Custom(lasker, misere=True)
    positions = [[heap, 5] for heap in range(60)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(shared.best_move, positions)) == list(map(alone.best_move, positions))


def test_it_pickles_if_its_function_does():
    game = pickle.loads(pickle.dumps(Custom(lasker, misere=True)))
    assert (repr(game), game.misere, game.can_win([1])) == ("Custom(lasker, misere=True)", True, False)
    stored = b"ccopy_reg\n_reconstructor\n(cnim_heaps\nCustom\nc__builtin__\nobject\nNtR"
    stored += b"(dV_options\nc__builtin__\nxrange\nsV_misere\nI00\nsb."
    assert pickle.loads(stored).value([5]) == 5


class Slotted(Custom):
    __slots__ = ("__secret", "name", "unset")

    def __init__(self):
        super().__init__(lasker)
        self.name, self.__secret, self.other = "Lasker", 7, 8

    def attributes(self):
        return self.name, self.__secret, self.other, hasattr(self, "unset"), self.value([7])


def test_a_subclass_keeps_its_slots():
    for twin in copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game)):
        assert twin(Slotted()).attributes() == ("Lasker", 7, 8, False, 8)


def test_a_game_that_its_own_rules_and_heaps_refer_to_is_freed():
    class Owner:
        def options(self, heap):
            return []

    owner = Owner()
    owner.game = Custom(owner.options)
    owner.game.can_win([(owner, owner.game)])
    alive = weakref.ref(owner.game)
    del owner
    gc.collect()
    assert alive() is None


def test_the_forecast_hurries_holds_out_and_knows_a_draw():
    lists = {
        "a": ["b", "end"],
        "b": ["c"],
        "c": ["end"],
        "end": [],
        "d": ["c", "a", "e"],
        "e": ["b"],
        "tie": ["c", "tie"],
    }
    game = Custom(lists.__getitem__)
    assert game.forecast(["a"]) == nim.Forecast("win", 1, Choice(0, ("end",)))
    assert game.forecast(["d"]) == ("loss", 4, (0, ("e",))) and game.forecast(["d"]).move.option == 2
    assert game.forecast(["end", "tie"]) == ("draw", None, (1, ("tie",)))
    assert game.forecast(["b", "c"]) == ("win", 3, (0, ("c",)))
    assert game.forecast([]) == ("loss", 0, None)
    assert Custom(lists.__getitem__, misere=True).forecast(["end"]) == ("win", 0, None)
    assert pickle.loads(pickle.dumps(game.forecast(["a"]))) == game.forecast(["a"])
    with pytest.raises(nim.RulesError, match="forecast"):
        game.can_win(["tie"])


def test_a_forecast_can_be_stopped_and_keeps_its_lists():
    listed = Counter()

    def options(n):
        listed[n] += 1
        return [n - 1] if n else []

    def stop(count):
        raise InterruptedError

    game = Custom(options)
    with pytest.raises(InterruptedError):
        game.prepare([200_000], stop, goal="forecast")
    assert game.forecast([200_000]).length == 200_000 and not game.can_win([200_000])
    assert set(listed.values()) == {1}
    with pytest.raises(nim.TooLargeError, match="64 different heaps"):
        game.forecast(range(70))
