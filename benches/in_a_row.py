"""Boards on which the players place marks. A state is the mover's cells and the other's, and all start at (0, 0)."""

from collections.abc import Callable
from itertools import product
from typing import Any

Options = Callable[[Any], list[Any]]
Pair = tuple[int, int]
TIE = (-1, -1)


def connect_four(width: int, height: int) -> Options:
    gap = height + 1
    columns = [(1 << x * gap, (2**height - 1) << x * gap) for x in range(width)]

    def options(state: Pair) -> list[Pair]:
        if state == TIE:
            return [TIE]
        mine, yours = state
        if any((pairs := yours & yours >> step) & pairs >> 2 * step for step in (1, gap - 1, gap, gap + 1)):
            return []
        return [(yours, mine | cell) for low, column in columns if (cell := (mine | yours) + low & column)] or [TIE]

    return options


def in_a_row(size: int, shape: tuple[int, ...]) -> Options:
    """The cells that lie on the most lines come first."""
    bit_of = {place: 1 << index for index, place in enumerate(product(*map(range, shape)))}
    lines = set()
    for first, step in product(bit_of, product((-1, 0, 1), repeat=len(shape))):
        places = {tuple(x + i * dx for x, dx in zip(first, step, strict=True)) for i in range(size)}
        if len(places & bit_of.keys()) == size:
            lines.add(sum(bit_of[place] for place in places))
    cells = sorted(bit_of.values(), key=lambda cell: -sum(bool(line & cell) for line in lines))

    def options(state: Pair) -> list[Pair]:
        if state == TIE:
            return [TIE]
        mine, yours = state
        if any(yours & line == line for line in lines):
            return []
        return [(yours, mine | cell) for cell in cells if not (mine | yours) & cell] or [TIE]

    return options


def hex_board(side: int) -> Options:
    """The first player joins the top to the bottom. The cells on the short diagonal come first."""
    gap = side + 1
    places = sorted(product(range(side), repeat=2), key=lambda p: (abs(p[0] + p[1] + 1 - side), abs(p[0] - p[1])))
    cells = [1 << y * gap + x for y, x in places]
    row, column = 2**side - 1, sum(1 << y * gap for y in range(side))
    edges = [(column, column << side - 1), (row, row << (side - 1) * gap)]

    def options(state: Pair) -> list[Pair]:
        mine, yours = state
        start, goal = edges[(mine | yours).bit_count() % 2]
        old, new = 0, yours & start
        while new != old:
            old = new
            new |= yours & (old << 1 | old >> 1 | old << side | old >> side | old << gap | old >> gap)
        return [] if new & goal else [(yours, mine | cell) for cell in cells if not (mine | yours) & cell]

    return options
