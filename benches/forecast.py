"""The forecast beside the solver that a user would write, on games with draws."""

import random
from collections import deque
from collections.abc import Hashable
from itertools import combinations
from statistics import geometric_mean
from time import process_time

import nim_heaps as nim
from boards import show
from in_a_row import Options, connect_four, in_a_row


def mu_torere(state: tuple[str, str]) -> list[tuple[str, str]]:
    """Slide a piece to the gap, on a ring of eight and a centre, which only a piece beside an enemy may enter."""
    board, me = state
    gap, you = board.index("."), "o" if me == "x" else "x"
    if gap == 8:
        places = [i for i in range(8) if you in (board[(i + 7) % 8], board[(i + 1) % 8])]
    else:
        places = [(gap + 7) % 8, (gap + 1) % 8, 8]
    filled = board.replace(".", me)
    return [(f"{filled[:i]}.{filled[i + 1 :]}", you) for i in places if board[i] == me]


def sim() -> Options:
    """Colour the edges between six points, and never close a triangle of your own. All first moves are alike."""
    bits = {edge: 1 << i for i, edge in enumerate(combinations(range(6), 2))}
    triangles = [sum(bits[edge] for edge in combinations(points, 2)) for points in combinations(range(6), 3)]
    is_safe = [all(edges & triangle != triangle for triangle in triangles) for edges in range(2**15)]
    safe = [[bit for bit in bits.values() if not mine & bit and is_safe[mine | bit]] for mine in range(2**15)]
    return lambda s: [(s[1], s[0] | bit) for bit in safe[s[0]] if not s[1] & bit] if any(s) else [(0, 1)]


def ring(places: int) -> Options:
    """Each player has 30 steps of their own, and whoever lands on place 0 wins."""
    steps = [random.Random(seed).sample(range(1, places), 30) for seed in (1, 2)]
    return lambda s: [((s[0] + step) % places, 1 - s[1]) for step in steps[s[1]]] if s[0] else []


def plain(options: Options, start: Hashable) -> dict[Hashable, int | None]:
    """Lists every state, and works back from the ends."""
    sources: dict[Hashable, list[Hashable]] = {start: []}
    hopes, lengths, states = {}, {}, [start]
    decided: deque[Hashable] = deque()
    for state in states:
        following = options(state)
        hopes[state] = len(following)
        if not following:
            lengths[state] = 0
            decided.append(state)
        for after in following:
            if after not in sources:
                sources[after] = []
                states.append(after)
            sources[after].append(state)
    while decided:
        after = decided.popleft()
        for state in sources[after]:
            if state not in lengths:
                hopes[state] -= 1
                if lengths[after] % 2 == 0 or hopes[state] == 0:
                    lengths[state] = lengths[after] + 1
                    decided.append(state)
    return {state: lengths.get(state) for state in states}


def ratio(options: Options, start: Hashable, every_state: bool) -> float:
    ours, theirs = [], []
    for _ in range(3):
        first = process_time()
        lengths = plain(options, start)
        second = process_time()
        game = nim.Custom(options)
        for state in lengths if every_state else [start]:
            assert game.forecast([state]).length == lengths[state]
        ours.append(process_time() - second)
        theirs.append(second - first)
    return min(ours) / min(theirs)


def main() -> None:
    games: dict[str, tuple[Options, Hashable]] = {
        "tic-tac-toe": (in_a_row(3, (3, 3)), (0, 0)),
        "Connect Four 4x4": (connect_four(4, 4), (0, 0)),
        "Mu Torere": (mu_torere, ("xxxxoooo.", "x")),
        "Sim": (sim(), (0, 0)),
        "a ring of 7,000": (ring(7000), (1, 0)),
    }
    starts = []
    for name, game in games.items():
        starts.append(ratio(*game, every_state=False))
        print(f"Python, forecast of {name}, time / plain solver: {starts[-1]:.2f}")
        show(f"Python, every state of {name}, time / plain solver", ratio(*game, every_state=True), 3)
    show("Python, forecasts, geometric mean, time / plain solver", geometric_mean(starts), 0.8)


if __name__ == "__main__":
    main()
