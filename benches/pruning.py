"""The forecast and the grades beside the alpha-beta that a user would write for a board."""

from collections.abc import Callable
from itertools import count
from statistics import geometric_mean
from time import process_time
from typing import Any

import nim_heaps as nim
from boards import show
from in_a_row import TIE, Options, Pair, connect_four, hex_board, in_a_row

WIN = 1000
START = (0, 0)
Solver = Callable[[Options, Any], object]


def alpha_beta(options: Options) -> Callable[[Pair, int], int | None]:
    """Gives a search for the length of play. Its table holds where all ways to a state are as long."""
    table = {TIE: (0, 0)}

    def score(state: Pair, alpha: int, beta: int, moves: int) -> int:
        least, most = table.get(state, (moves - WIN, WIN - moves - 1))
        if least >= beta or least == most:
            return least
        if most <= alpha:
            return most
        alpha, beta, best = max(alpha, least), min(beta, most), moves - WIN
        for after in options(state):
            best = max(best, -score(after, -beta, -max(alpha, best), moves + 1))
            if best >= beta:
                break
        table[state] = best if best > alpha or best == least else least, best if best < beta else most
        return best

    return lambda state, moves: WIN - abs(found) if (found := score(state, -WIN - 1, WIN, moves)) else None


def plain_grades(options: Options, start: Pair) -> list[int | None]:
    search = alpha_beta(options)
    return [search(after, 1) for after in options(start)]


def our_grades(options: Options, start: Pair) -> list[int | None]:
    lengths = {grade.move.option: grade.length for grade in nim.Custom(options).grades([start]) if grade.move}
    return [lengths[option] for option in sorted(lengths)]


def measure(solve: Solver, rules: Options, start: object) -> tuple[object, float, int]:
    """The answer, the least time of two runs, and the calls of the rules."""
    times = []
    for _ in range(2):
        begun = process_time()
        solve(rules, start)
        times.append(process_time() - begun)
    calls = count()
    answer = solve(lambda state: (next(calls), rules(state))[1], start)
    return answer, min(times), next(calls)


def race(name: str, ours: Solver, theirs: Solver, rules: Options, start: object) -> tuple[float, float]:
    """Our time and our calls, as shares of theirs."""
    answer, time, calls = measure(ours, rules, start)
    expected, plain_time, plain_calls = measure(theirs, rules, start)
    assert answer == expected, name
    print(f"Python, {name}: {time / plain_time:.2f} of the time, {calls / plain_calls:.2f} of the calls", flush=True)
    return time / plain_time, calls / plain_calls


def race_forecast(name: str, options: Options, start: Pair = START) -> tuple[float, float]:
    def ours(rules: Options, state: Pair) -> int | None:
        return nim.Custom(rules).forecast([state]).length

    return race(f"forecast of {name}", ours, lambda rules, state: alpha_beta(rules)(state, 0), options, start)


def horizon() -> int:
    """How many moves ahead one second searches the empty 7x6 board. The sweep that is cut off lists one more."""
    options, boards = connect_four(7, 6), []

    def noting(state: Pair) -> list[Pair]:
        boards.append(state)
        return options(state)

    nim.Custom(noting).grades([START], seconds=1)
    return max((mine | yours).bit_count() for mine, yours in boards) - 1


def main() -> None:
    boards = {
        "Connect Four 4x4": connect_four(4, 4),
        "Connect Four 5x4": connect_four(5, 4),
        "three in a row 4x4": in_a_row(3, (4, 4)),
        "four in a row 4x4": in_a_row(4, (4, 4)),
        "Hex 4x4": hex_board(4),
    }
    times, calls = zip(*(race_forecast(name, options) for name, options in boards.items()), strict=True)
    show("Python, forecasts, geometric mean, time / alpha-beta", geometric_mean(times), 0.4)
    show("Python, forecasts, geometric mean, calls / alpha-beta", geometric_mean(calls), 0.35)
    graded = [race(f"grades of {name}", our_grades, plain_grades, rules, START)[0] for name, rules in boards.items()]
    show("Python, grades, geometric mean, time / alpha-beta", geometric_mean(graded), 0.5)
    race_forecast("tic-tac-toe", in_a_row(3, (3, 3)))
    race_forecast("Connect Four 4x5", connect_four(4, 5))
    # The alpha-beta passes 5 GB on this one.
    begun = process_time()
    assert nim.Custom(in_a_row(3, (3, 3, 3))).forecast([START]).length == 7
    print(f"Python, forecast of three in a row 3x3x3: {process_time() - begun:.2f} s")
    print(f"Python, horizon of one second on Connect Four 7x6: {horizon()}")


if __name__ == "__main__":
    main()
