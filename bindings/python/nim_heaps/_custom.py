"""Games with the caller's rules."""

import operator
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, SupportsIndex

from ._native import Game, _Numbered
from ._support import brief, iterate
from ._types import Choice, IllegalMoveError

Options = Callable[[Any], Iterable[Any]]
GivenChoice = tuple[SupportsIndex, Sequence[Hashable]]


class Custom:
    """Any impartial game, from a function that lists what a turn may leave in a heap's place.

    A heap is any hashable value, and may stand for any state of a game. `options(heap)` returns or yields
    the options: each is one heap, or a list of any number of heaps. A position is a list of heaps, and a
    turn changes one. With `misere`, whoever cannot move wins.

    A question calls `options` once for each new heap that it can lead to. Threads may share a game.
    """

    __module__ = "nim_heaps"

    def __init__(self, options: Options, misere: bool = False) -> None:
        if not callable(options):
            raise TypeError(f"options is a function that lists a heap's options, not {brief(options)}")
        self._options = options
        self._numbered = _Numbered(misere)
        self._misere = bool(misere)

    @property
    def misere(self) -> bool:
        """Whether the player who cannot move wins."""
        return self._misere

    def prepare(self, heaps: Iterable[Hashable], progress: Callable[[int], object] | None = None) -> None:
        """Does the work that a question about the position would, and calls `progress(heaps known)` between steps.

        Ctrl-C or an exception from `progress` stops it, and the heaps that were finished are kept.
        """
        self._numbered.can_win(self._numbers(heaps, progress), progress)

    def value(self, heaps: Iterable[Hashable]) -> int:
        """The position's normal-play nim-value."""
        return self._numbered.value(self._numbers(heaps))

    def can_win(self, heaps: Iterable[Hashable]) -> bool:
        """Whether the player to move can force a win."""
        return self._numbered.can_win(self._numbers(heaps), None)

    def best_move(self, heaps: Iterable[Hashable]) -> Choice | None:
        """The first winning move, or from a lost position the first legal one. None in a finished game."""
        numbers = self._numbers(heaps)
        return next(self._winning(numbers, 1), None) or next(self._legal(numbers), None)

    def random_move(self, heaps: Iterable[Hashable], seed: SupportsIndex | None = None) -> Choice | None:
        """One of the legal moves, each as likely, and the same for the same seed. None in a finished game."""
        numbers = self._numbers(heaps)
        # Nim on the numbers of options has one move for each move of this game.
        pick = Game.range(1).random_move([self._numbered.count_options(number) for number in numbers], seed)
        return None if pick is None else self._choice(numbers, pick.heap, pick.take - 1)

    def winning_moves(self, heaps: Iterable[Hashable]) -> Iterator[Choice]:
        """An iterator over the moves that leave the opponent lost, in the order that `options` gave them."""
        return self._winning(self._numbers(heaps), sys.maxsize)

    def legal_moves(self, heaps: Iterable[Hashable]) -> Iterator[Choice]:
        """An iterator over the legal moves, in the order that `options` gave them."""
        return self._legal(self._numbers(heaps))

    def is_legal(self, heaps: Iterable[Hashable], choice: GivenChoice) -> bool:
        """Whether the rules allow the move. What it leaves may be in any order."""
        index, leaves = _read(choice)
        position = _position(heaps)
        if not 0 <= index < len(position):
            return False
        wanted = Counter(leaves)
        options = self._legal(self._numbers([position[index]]))
        return any(len(option.leaves) == len(leaves) and Counter(option.leaves) == wanted for option in options)

    def play(self, heaps: Iterable[Hashable], choice: GivenChoice) -> list[Any]:
        """The position after a move, as a new list, with what is left in that heap's place."""
        index, leaves = _read(choice)
        position = _position(heaps)
        if not self.is_legal(position, (index, leaves)):
            raise IllegalMoveError("illegal move: the rules do not allow it in this position")
        position[index : index + 1] = leaves
        return position

    def _numbers(self, heaps: Iterable[Hashable], progress: Callable[[int], object] | None = None) -> list[int]:
        try:
            return self._numbered.numbers(_position(heaps), self._options, progress)
        except TypeError as error:
            if type(error) is not TypeError or not isinstance(heaps, tuple):
                raise
            advice = f"{brief(heaps)} was read as several heaps: if it is one, pass [{brief(heaps)}]"
            raise TypeError(f"{error}. {advice}") from error

    def _choice(self, numbers: list[int], index: int, option: int) -> Choice:
        return Choice(index, tuple(self._numbered.leaves(numbers[index], option)))

    def _winning(self, numbers: list[int], most: int) -> Iterator[Choice]:
        flat = self._numbered.winning_moves(numbers, most)
        return (self._choice(numbers, flat[at], flat[at + 1]) for at in range(0, len(flat), 2))

    def _legal(self, numbers: list[int]) -> Iterator[Choice]:
        for index, number in enumerate(numbers):
            for option in range(self._numbered.count_options(number)):
                yield self._choice(numbers, index, option)

    # A pickle holds the attributes but for the work, in a form that is kept for good.
    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_numbered"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._numbered = _Numbered(self._misere)

    def __repr__(self) -> str:
        name = getattr(self._options, "__name__", "...")
        return f"Custom({name}{', misere=True' if self._misere else ''})"


def _position(heaps: Iterable[Hashable]) -> list[Any]:
    if isinstance(heaps, str | bytes):
        raise TypeError(f"a position is a list of heaps, such as [{brief(heaps)}]")
    return list(iterate(heaps))


def _read(choice: GivenChoice) -> tuple[int, Sequence[Hashable]]:
    match choice:
        case (index, tuple() | list() as leaves):
            return operator.index(index), leaves
    raise TypeError("a move is a heap's index and a tuple of the heaps that it leaves, such as (2, (1, 6))")
