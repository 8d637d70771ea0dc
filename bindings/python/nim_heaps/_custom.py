"""Games with the caller's rules."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from types import MemberDescriptorType
from typing import Any, Literal, SupportsIndex, TypeVar

from ._native import _Numbered
from ._support import brief, iterate, pages
from ._types import Choice, Forecast, IllegalMoveError

Options = Callable[[Any], Iterable[Any]]
GivenChoice = tuple[SupportsIndex, Sequence[Hashable]]
T = TypeVar("T")


class Custom:
    """Any impartial game, from a function that lists what a turn may leave in a heap's place.

    A heap is any hashable value, and may stand for any state of a game. `options(heap)` returns or yields
    the options: each is one heap, or a list of any number of heaps. A position is a list of heaps, and a
    turn changes one. With `misere`, whoever cannot move wins.

    A question searches only until it knows the answer, and calls `options` at most once for each heap in the
    life of the game. It tries options in your order, and the repository's docs/guide.md says which order
    is quick. Threads may share a game.
    """

    __module__ = "nim_heaps"

    def __init__(self, options: Options, misere: bool = False) -> None:
        if not callable(options):
            raise TypeError(f"options is a function that lists a heap's options, not {brief(options)}")
        self._options = options
        self._numbered = _Numbered(options, misere)
        self._misere = bool(misere)

    @property
    def misere(self) -> bool:
        """Whether the player who cannot move wins."""
        return self._misere

    def prepare(
        self,
        heaps: Iterable[Hashable],
        progress: Callable[[int], object] | None = None,
        goal: Literal["winner", "move", "moves", "value", "forecast"] | None = None,
    ) -> None:
        """Does work beforehand, and calls `progress(heaps listed)` between steps.

        With no goal it lists every heap that can follow. That finds any cycle, and no later question about
        that play calls `options`. A goal does only the work of one question: "winner" for `can_win`, "move"
        for `best_move`, "moves" for `winning_moves`, "value" or "forecast".

        Ctrl-C or an exception from `progress` stops it, and the work is kept.
        """
        self._ask(self._numbered.prepare, heaps, goal, progress)

    def value(self, heaps: Iterable[Hashable]) -> int:
        """The position's normal-play nim-value."""
        return self._ask(self._numbered.value, heaps)

    def can_win(self, heaps: Iterable[Hashable]) -> bool:
        """Whether the player to move can force a win."""
        return self._ask(self._numbered.can_win, heaps)

    def forecast(self, heaps: Iterable[Hashable]) -> Forecast:
        """Who wins, how long best play lasts, and the move that an opponent should make.

        Play may go round in circles, and a tie is a heap whose only option is itself.
        """
        return self._ask(self._numbered.forecast, heaps)

    def best_move(self, heaps: Iterable[Hashable]) -> Choice | None:
        """The first winning move, or from a lost position the first legal one. None in a finished game.

        For an opponent, use `forecast`.
        """
        return next(iter(self._ask(self._numbered.best_move, heaps)), None)

    def random_move(self, heaps: Iterable[Hashable], seed: SupportsIndex | None = None) -> Choice | None:
        """One of the legal moves, each as likely, and the same for the same seed. None in a finished game."""
        return next(iter(self._ask(self._numbered.random_move, heaps, seed)), None)

    def winning_moves(self, heaps: Iterable[Hashable]) -> Iterator[Choice]:
        """An iterator over the moves that leave the opponent lost, in the order that `options` gave them."""
        return self._ask(partial(pages, self._numbered.page), heaps, True)

    def legal_moves(self, heaps: Iterable[Hashable]) -> Iterator[Choice]:
        """An iterator over the legal moves, in the order that `options` gave them."""
        return self._ask(partial(pages, self._numbered.page), heaps, False)

    def is_legal(self, heaps: Iterable[Hashable], choice: GivenChoice) -> bool:
        """Whether the rules allow the move. What it leaves may be in any order."""
        index, leaves = _read(choice)
        position = _position(heaps)
        if not 0 <= index < len(position):
            return False
        wanted = Counter(leaves)
        options = Custom.legal_moves(self, [position[index]])
        return any(len(option.leaves) == len(leaves) and Counter(option.leaves) == wanted for option in options)

    def play(self, heaps: Iterable[Hashable], choice: GivenChoice) -> list[Any]:
        """The position after a move, as a new list, with what is left in that heap's place."""
        index, leaves = _read(choice)
        position = _position(heaps)
        if not self.is_legal(position, (index, leaves)):
            raise IllegalMoveError("illegal move: the rules do not allow it in this position")
        position[index : index + 1] = leaves
        return position

    def _ask(self, question: Callable[..., T], heaps: Iterable[Hashable], *arguments: object) -> T:
        try:
            return question(_position(heaps), *arguments)
        except TypeError as error:
            if type(error) is not TypeError or not isinstance(heaps, tuple):
                raise
            advice = f"{brief(heaps)} was read as several heaps: if it is one, pass [{brief(heaps)}]"
            raise TypeError(f"{error}. {advice}") from error

    # A pickle holds the attributes but for the work, in a form that is kept for good.
    def __getstate__(self) -> dict[str, Any]:
        slots = {name: getattr(self, name) for name in _slots(self) if hasattr(self, name)}
        return {name: value for name, value in vars(self).items() if name != "_numbered"} | slots

    def __setstate__(self, state: dict[str, Any]) -> None:
        slots = _slots(self)
        for name, value in state.items():
            if name in slots:
                object.__setattr__(self, name, value)
            else:
                vars(self)[name] = value
        self._numbered = _Numbered(self._options, self._misere)

    def __repr__(self) -> str:
        name = getattr(self._options, "__name__", "...")
        return f"Custom({name}{', misere=True' if self._misere else ''})"


def _slots(game: Custom) -> set[str]:
    """The names that a subclass has in its `__slots__`."""
    attributes = (item for base in type(game).__mro__ for item in vars(base).items())
    return {name for name, attribute in attributes if isinstance(attribute, MemberDescriptorType)}


def _position(heaps: Iterable[Hashable]) -> list[Any]:
    if isinstance(heaps, str | bytes):
        raise TypeError(f"a position is a list of heaps, such as [{brief(heaps)}]")
    return list(iterate(heaps))


def _read(choice: GivenChoice) -> tuple[int, Sequence[Hashable]]:
    match choice:
        case (index, tuple() | list() as leaves):
            return operator.index(index), leaves
    raise TypeError("a move is a heap's index and a tuple of the heaps that it leaves, such as (2, (1, 6))")
