"""Inside other people's programs: forks, exits, little memory, and no NumPy. Each runs in its own process."""

import os
import subprocess
import sys
import textwrap

import nim_heaps
import pytest

# tests/packages.sh names one Python of each other version that it finds. The module suits them all.
PYTHONS = [sys.executable, *os.environ.get("OTHER_PYTHONS", "").split()]


def run(program, python=sys.executable, first="pass"):
    home = os.path.dirname(os.path.dirname(nim_heaps.__file__))
    prelude = f"import os, sys, threading, time; sys.path.append({home!r}); {first}; import nim_heaps as nim\n"
    command = [python, "-c", prelude + textwrap.dedent(program)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize(
    ("game", "heaps", "question"),
    [
        ("nim.Game.octal('0.007')", "[10**7]", "game.values(9000 + 500 * turn).tolist()"),
        ("nim.Game.octal('4.77', True)", "[150]", "list(game.winning_moves([20, turn]))"),
        ("nim.Custom(range)", "[20_000]", "game.best_move([1500, turn])"),
    ],
)
def test_a_child_of_a_fork_answers_as_a_game_of_its_own_does(game, heaps, question):
    """The worker takes one step for each fork, so it is never done before the last."""
    run(f"""
        import signal
        def ask(game, turn):
            return {question}
        expected = [ask({game}, turn) for turn in range(8)]
        game, steps = {game}, threading.Barrier(2, timeout=30)
        threading.Thread(target=game.prepare, args=[{heaps}, lambda _: steps.wait()], daemon=True).start()
        for turn in range(8):
            steps.wait()
            time.sleep(0.0003 * turn)
            if (child := os.fork()) == 0:
                signal.alarm(30)
                os._exit(ask(game, turn) != expected[turn])
            assert os.waitpid(child, 0)[1] == 0
    """)


def test_rules_that_run_no_python_code_let_other_threads_run():
    run("""
        game, listed = nim.Custom(range), []
        threading.Thread(target=game.prepare, args=[[15_000], listed.append], daemon=True).start()
        while not listed:
            time.sleep(0.001)
        assert game.value([3]) == 3 and listed[-1] < 14_000
    """)


def test_a_fork_while_two_threads_use_a_custom_game_leaves_the_child_right():
    run("""
        import itertools, signal
        game, many = nim.Custom(lambda n: [n - take for take in (1, 2, 3) if take <= n]), [5] * 300_000
        game.value(many)
        def number():
            for heap in itertools.count(0, 50):
                game.value([heap])
                done[0] = heap
        def ask():
            while True:
                game.value(many)
        done = [0]
        for work in number, ask:
            threading.Thread(target=work, daemon=True).start()
        for _ in range(20):
            time.sleep(0.01)
            if (child := os.fork()) == 0:
                signal.alarm(30)
                os._exit(any(game.value([heap]) != heap % 4 for heap in range(done[0], done[0] + 200)))
            assert os.waitpid(child, 0)[1] == 0
    """)


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize(
    "work",
    [
        "nim.Game.octal('0.007').extend(10**6, progress=dawdle)",
        "nim.Game.octal('0.007').prepare([10**6], progress=dawdle)",
        "nim.Game.grundy().can_win(dawdle() for _ in range(9))",
        "nim.Game.set(dawdle() for _ in range(9))",
        "nim.can_win(Slow())",
        "nim.Custom(dawdle).can_win([1])",
        "nim.Custom(lambda n: (dawdle() for _ in range(9))).can_win([1])",
        "nim.Custom(range).can_win([Slow()])",
        "nim.Game.grundy().can_win(Dies() for _ in range(9))",
        "nim.Game.grundy().is_legal([1], never_finished())",
        "nim.Game.octal('0.007').extend(10**6, progress=lambda reach: Dies())",
        "nim.Custom(lambda n: (Dies() for _ in range(9))).can_win([1])",
        "nim.Custom(lambda n: [] if n != 1 else [Dies()]).can_win([1])",
        "weakref.ref(games[0], dawdle) in [games.clear()]",
    ],
)
def test_the_program_may_end_while_a_daemon_thread_is_called_back(work, python):
    run(
        f"""
        inside = threading.Event()
        def dawdle(*_):
            inside.set()
            while True:
                time.sleep(0.001)
        class Slow:
            __index__ = __hash__ = dawdle
        class Dies:
            __del__ = dawdle
            __index__ = __hash__ = lambda self: 0
            __eq__ = lambda self, other: type(other) is Dies
        def never_finished():
            try:
                yield from range(9)
            finally:
                dawdle()
        import weakref
        games = [nim.Game.grundy()]
        class Lingers:
            def __del__(self, sleep=time.sleep):
                sleep(0.1)  # Python is ending by now, and the other thread wakes.
        sys.lingers = Lingers()
        threading.Thread(target=lambda: {work}, daemon=True).start()
        assert inside.wait(30)
        """,
        python,
    )


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize(
    ("holder", "game", "expected"),
    [
        ("last", "nim.Custom(range)", "Choice(heap=0, leaves=(0,))"),
        ("last", "nim.Game.range(1)", "Move(heap=0, take=3, split=0)"),
        ("sys.last", "nim.Game.range(1)", "Move(heap=0, take=3, split=0)"),
    ],
)
def test_a_finaliser_may_ask_at_exit(holder, game, expected, python):
    """What `sys` holds goes last of all, when Python has emptied every module that is written in Python."""
    program = f"""
        class Last:
            def __del__(self, game={game}, kayles=nim.Game.octal("0.77"), error=nim.Error, write=os.write):
                try:
                    kayles.can_win([-1])
                except error:
                    write(1, f"{{game.best_move([3])}} {{kayles.period}}".encode())
        {holder} = Last()
    """
    assert run(program, python) == f"{expected} Period(preperiod=71, period=12)"


@pytest.mark.parametrize("python", PYTHONS)
def test_a_finaliser_may_ask_a_game_that_a_daemon_thread_was_searching(python):
    program = """
        inside = threading.Event()
        game = nim.Custom(lambda n: range(n) if n < 9 else inside.set() or time.sleep(60))
        class Last:
            def __del__(self, game=game, write=os.write):
                write(1, b"%d" % game.value([5]))
        threading.Thread(target=game.value, args=[[9]], daemon=True).start()
        assert inside.wait(30)
        sys.modules["other"] = type(sys)("other")  # The thread keeps this module alive.
        sys.modules["other"].last = Last()
    """
    assert run(program, python) == "5"


@pytest.mark.parametrize("hook", ["game.extend(game.reach + 1)", "lock.acquire(); lock.release()"])
def test_an_earlier_fork_hook_may_use_a_game_or_wait_for_one(hook):
    run(
        f"""
        import faulthandler
        faulthandler.dump_traceback_later(30, exit=True)
        game, lock = nim.Game.octal("0.007"), threading.Lock()
        def before():
            {hook}
        def work():
            while True:
                with lock:
                    game.extend(game.reach + 200)
                    game.extend(game.reach + 200)
                time.sleep(0.001)
        threading.Thread(target=work, daemon=True).start()
        for _ in range(20):
            time.sleep(0.003)
            if (child := os.fork()) == 0:
                os._exit(not game.can_win([3]))
            assert os.waitpid(child, 0)[1] == 0
        """,
        first="os.register_at_fork(before=lambda: before())",
    )


@pytest.mark.parametrize("python", PYTHONS)
def test_every_built_in_mapping_is_refused(python):
    run(
        """
        import builtins, collections, types
        # Python 3.15 has the last.
        for kind in dict, collections.OrderedDict, types.MappingProxyType, getattr(builtins, "frozendict", dict):
            try:
                nim.Game.grundy().can_win(kind({3: 2}))
            except TypeError as error:
                assert "keys or its values" in str(error)
            else:
                sys.exit(f"{kind} was read")
        """,
        python,
    )


@pytest.mark.parametrize(
    ("work", "expected"),
    [
        ("game.play(heaps, (0, 1, 1))[0]", 998),
        ("len(repr(nim.Game.set(heaps[:2**20])))", len(f"Game.set({list(range(1000, 1000 + 2**20))})")),
        ("next(game.legal_moves(heaps)).take", 1),
        ("nim.Game.from_bytes(saved).to_bytes() == saved", True),
        ("custom.value([500_001])", 1),
    ],
)
def test_little_memory_is_a_memory_error(work, expected):
    """The limit rises until the work fits, so memory runs out at several of its stages."""
    run(f"""
        import resource
        game, heaps = nim.Game.octal("0.77"), list(range(1000, 1000 + 2**22))
        saved = nim.Game.set(heaps[:2**20]).to_bytes()
        custom = nim.Custom(lambda n: [n - 1] if n else [])
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        failures = 0
        for megabytes in range(2, 500, 8):
            resource.setrlimit(resource.RLIMIT_AS, (used + megabytes * 2**20, -1))
            try:
                answer = {work}
                break
            except MemoryError:
                failures += 1
            assert game.can_win([1]) and custom.value([5]) == 1
        assert failures > 0, "memory never ran out"
        assert answer == {expected}
    """)


@pytest.mark.parametrize("rules", ["[n + 1, n + 2]", "[(n[0] + 1, 0), (n[0], n[1] + 1)]", "[[n + 1, 3 * n], n + 2]"])
def test_a_game_that_is_too_large_is_a_memory_error_wherever_memory_ends(rules):
    """The rules then change, which shows that the failed question has kept none of its lists."""
    run(f"""
        import resource, signal
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        for kilobytes in range(1000, 20_000, 700):
            if (child := os.fork()) == 0:
                signal.alarm(20)
                game, is_small = nim.Custom(lambda n: [n - 1] * (n > 0) if is_small else {rules}), False
                resource.setrlimit(resource.RLIMIT_AS, (used + kilobytes * 1024, -1))
                try:
                    game.can_win([(1, 1) if "n[0]" in {rules!r} else 1])
                except MemoryError:
                    is_small = True
                    os._exit(game.value([500]) != 0)
                os._exit(1)
            assert os.waitpid(child, 0)[1] == 0, kilobytes
    """)


def test_without_numpy_only_its_calls_fail():
    run("""
        sys.modules["numpy"] = None
        assert nim.Game.grundy().can_win([3]) and nim.Custom(range).can_win([3])
        for call in lambda: nim.can_win_many([1]), lambda: nim.Game.grundy().values(5):
            try:
                call()
            except ImportError:
                continue
            sys.exit("no ImportError")
    """)
